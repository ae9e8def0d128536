//! The jobs of the labs that study encounters.

use crate::job::jobs;
use crate::labs::attacks;

jobs! {
    "attacks/case" => attacks::OneCase,
}
