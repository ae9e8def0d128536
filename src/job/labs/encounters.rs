//! The jobs of the labs that study encounters.

use crate::job::jobs;
use crate::labs::{attacks, calibration, contest};

jobs! {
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
}
