//! Why a fight is dangerous. Each claim is measured, by taking that thing away on the same dice.

mod scouting;
mod words;

use scouting::Scouting;
use serde::{Deserialize, Serialize};
pub use words::Explanation;

use super::{Tally, batch_size, lever, scenario};
use crate::Problem;
use crate::content::roster;
use crate::model::{Encounter, Light, Risks, Room, Side, Spacing, Spending, Surprise};
use crate::stats::{Rate, Work};

/// Each version of the fight gets this many of a forecast's batches.
const PASSES: u32 = 2;
const MOST_GROUPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub encounter: Encounter,
    pub seed: u64,
    /// From the first stage, which watches some fights to find what is worth taking away.
    scouted: Option<Scouting>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reasons {
    scouting: Scouting,
    /// The fight as it is comes first.
    trials: Vec<(Change, Risks<Rate>)>,
    /// The forecast's own odds, from more fights, to be quoted in place of the first trial's.
    #[serde(skip)]
    pub headline: Option<Risks<Rate>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Change {
    Nothing,
    /// A feature or a spell of the group at this place.
    Without(Side, usize, String),
    /// A group of foes.
    Gone(usize),
    /// The fight is in the open.
    NoRoom,
    /// The party has a torch.
    Light,
    SpreadOut,
    SpendFreely,
    Run,
    Ambush,
}

impl Change {
    fn made_to(&self, mut it: Encounter) -> Encounter {
        match self {
            Change::Nothing => {}
            Change::Without(side, place, name) => {
                let edition = it.edition;
                let group = &mut it.side_mut(*side)[*place];
                let own = roster::as_written(group, edition).unwrap_or_default();
                let features = own
                    .features
                    .iter()
                    .filter(|it| it.base_name() == name)
                    .map(|it| it.key());
                let spells = own
                    .spells
                    .iter()
                    .map(|it| it.name.as_str())
                    .filter(|it| it.eq_ignore_ascii_case(name));
                let keys = Vec::from_iter(features.chain(spells).map(String::from));
                group
                    .edits
                    .features
                    .retain(|it| !keys.iter().any(|key| key == it.key()));
                group.edits.spells.retain(|it| !keys.contains(&it.name));
                group.edits.without.extend(keys);
            }
            Change::Gone(place) => it.foes[*place].count = 0,
            Change::NoRoom => {
                it.setting.room = Room::default();
                it.groups_mut().for_each(|it| it.script.post = None);
            }
            Change::Light if it.setting.room.light == Light::Dark => {
                it.setting.room.light = Light::Torch
            }
            Change::Light => {}
            Change::SpreadOut if it.setting.room.is_narrow() => {}
            Change::SpreadOut => it.setting.spacing.party = Some(Spacing::Scattered),
            Change::SpendFreely => it.setting.spending = Spending::Free,
            Change::Run => it.setting.party_retreats = true,
            Change::Ambush if it.setting.surprised == Surprise::Party => {
                it.setting.surprised = Surprise::Nobody
            }
            Change::Ambush => it.setting.surprised = Surprise::Foes,
        }
        it
    }
}

impl Why {
    pub fn new(encounter: Encounter, seed: u64) -> Self {
        Self {
            encounter,
            seed,
            scouted: None,
        }
    }

    fn changes(&self, scouting: &Scouting) -> Vec<Change> {
        let mut changes = vec![Change::Nothing];
        if scouting.is_dangerous() {
            let foes = lever::present(&self.encounter);
            changes.extend(
                scouting
                    .suspects
                    .iter()
                    .map(|it| Change::Without(it.side, it.place, it.name.clone())),
            );
            // Without its boss, a hunt would be for someone else.
            let is_a_hunt = self.encounter.setting.goal.is_a_hunt();
            let quarry = roster::key(&self.encounter, Side::Foes)
                .filter(|_| is_a_hunt)
                .map(|it| it.0);
            changes.extend(
                foes.iter()
                    .take(MOST_GROUPS)
                    .filter(|&&it| foes.len() > 1 && Some(it) != quarry)
                    .map(|&it| Change::Gone(it)),
            );
            let counters = [
                Change::NoRoom,
                Change::Light,
                Change::SpreadOut,
                Change::SpendFreely,
                Change::Run,
                Change::Ambush,
            ];
            changes.extend(
                counters
                    .into_iter()
                    .filter(|it| it.made_to(self.encounter.clone()) != self.encounter),
            );
        }
        changes
    }
}

impl Work for Why {
    type Report = Reasons;

    fn batches(&self) -> u32 {
        self.scouted
            .as_ref()
            .map_or(1, |it| PASSES * self.changes(it).len() as u32)
    }

    fn run(&self, batch: u32) -> Result<Reasons, Problem> {
        let Some(scouting) = self.scouted.clone() else {
            let scouting = Scouting::of(&self.encounter, self.seed)?;
            return Ok(Reasons {
                scouting,
                ..Reasons::default()
            });
        };
        let change = self
            .changes(&scouting)
            .swap_remove((batch / PASSES) as usize);
        let (pass, size) = (u64::from(batch % PASSES), batch_size(&self.encounter));
        let scenario = scenario(&change.made_to(self.encounter.clone()))?;
        let tally = Tally::of(&scenario, self.seed, pass * size..(pass + 1) * size);
        Ok(Reasons {
            scouting,
            trials: vec![(change, tally.risks())],
            headline: None,
        })
    }

    fn merge(reasons: &mut Reasons, next: Reasons) {
        for (change, more) in next.trials {
            match reasons.trials.last_mut().filter(|it| it.0 == change) {
                Some((_, rates)) => *rates = *rates + more,
                None => reasons.trials.push((change, more)),
            }
        }
    }

    fn next_stage(&self, found: &Reasons) -> Option<Self> {
        self.scouted.is_none().then(|| Self {
            scouted: Some(found.scouting.clone()),
            ..self.clone()
        })
    }
}
