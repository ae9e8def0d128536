use serde::{Deserialize, Serialize};

use super::Timeline;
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
    type Report = (Verdict, Vec<Line>, Timeline);

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Self::Report, Problem> {
        let scenario = super::scenario(&self.encounter)?;
        let (plan, mut fight) = (&scenario.plan, Fight::new(&scenario));
        fight.reset(self.seed, self.fight);
        let start = fight
            .combatants
            .iter()
            .map(|it| if it.is_up() { it.hp as u32 } else { 0 });
        let start = Vec::from_iter(start);
        let (verdict, events) = fight.watch(self.seed, self.fight);
        let told = Vec::from_iter(events.into_iter().map(|it| (it, it.in_words(plan))));
        let timeline = Timeline::of(plan, &start, &told);
        Ok((
            verdict,
            told.into_iter().filter_map(|it| it.1).collect(),
            timeline,
        ))
    }

    fn merge(_: &mut Self::Report, _: Self::Report) {}
}
