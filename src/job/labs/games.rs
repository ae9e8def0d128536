//! The jobs of the labs that study other games.

use crate::job::jobs;

jobs! {}
