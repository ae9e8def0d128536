//! The one job that the first screen waits for.

use crate::job::jobs;
use crate::planning;

jobs! {
    First:
    "forecast" => planning::Forecast,
}
