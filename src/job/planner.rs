//! The jobs of the planner and the table, after the forecast.

use crate::job::jobs;
use crate::{planning, table};

jobs! {
    Pages:
    "variants" => planning::Variants,
    "why" => planning::Why,
    "replay" => planning::Replay,
    "attacks-to-kill" => planning::AttacksToKill,
    "medians" => planning::Medians,
    "comparison" => planning::Comparison,
    "balance" => planning::Balance,
    "generator" => planning::Generator,
    "day" => planning::DayForecast,
    "coach" => table::Coach,
    "expectation" => table::Expecting,
}
