use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::combat::{Fight, Line, Verdict};
use crate::model::Encounter;
use crate::stats::Work;

/// One of a forecast's fights, told blow by blow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub encounter: Encounter,
    pub seed: u64,
    pub fight: u64,
}

impl Work for Replay {
    type Report = (Verdict, Vec<Line>);

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Self::Report, Problem> {
        Ok(Fight::new(&*super::scenario(&self.encounter)?).tell(self.seed, self.fight))
    }

    fn merge(_: &mut Self::Report, _: Self::Report) {}
}
