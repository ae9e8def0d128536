//! The jobs of the labs that study other games.

use crate::job::jobs;
use crate::labs::{arena, duel};

jobs! {
    "duel/optimiser" => duel::Optimiser,
    "duel/heat-map" => duel::HeatMap,
    "duel/budgets" => duel::BudgetCurve,
    "duel/matchup" => duel::Matchup,
    "duel/story" => duel::Story,
    "arena/matchup" => arena::Matchup,
    "arena/download" => arena::Download,
    "arena/tournament" => arena::Tournament,
    "arena/sweep" => arena::Sweep,
    "arena/balancer" => arena::Balancer,
    "arena/challenge" => arena::Challenge,
}
