//! The labs' jobs.

use crate::job::jobs;
use crate::labs::{arena, attacks, calibration, contest, duel};

jobs! {
    Labs:
    "attacks/case" => attacks::OneCase,
    "attacks/curves" => attacks::Curves,
    "attacks/survival" => attacks::Survival,
    "attacks/converter" => attacks::Converter,
    "contest/file" => contest::EntityFile,
    "contest/round-robin" => contest::Contest,
    "contest/reruns" => contest::Reruns,
    "contest/ratings" => contest::Ratings,
    "contest/rematch" => contest::Rematch,
    "contest/likeness" => contest::Likeness,
    "contest/sparring" => contest::Sparring,
    "calibration/file" => calibration::ConfigFile,
    "calibration/study" => calibration::Calibration,
    "calibration/fight" => calibration::OneFight,
    "calibration/rows" => calibration::FightRows,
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
