//! Reading as work for a worker, which keeps the parsers out of the page.

use serde::{Deserialize, Serialize};

use super::{Imported, recognise};
use crate::formats::statblock;
use crate::model::{Creature, Edition, Takes};
use crate::stats::Work;
use crate::{Problem, refuse};

const MOST_CREATURES: usize = 10_000;

fn check_count(creatures: usize) -> Result<(), Problem> {
    if creatures > MOST_CREATURES {
        refuse!("This holds more than 10,000 creatures. Split it into smaller files.");
    }
    Ok(())
}

/// A file or a paste, in any format. One pass finds its creatures, and then their sentences are
/// read in batches.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import {
    stage: Stage,
    /// Whose classes and monsters stand in for what the file leaves out.
    edition: Edition,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Stage {
    Finding(String),
    Reading(Imported),
}

impl Import {
    pub fn new(text: String, edition: Edition) -> Self {
        Self {
            stage: Stage::Finding(text),
            edition,
        }
    }

    fn find(&self, text: &str) -> Result<Imported, Problem> {
        // Stat blocks can be counted far sooner than they can be read.
        check_count(text.matches("\nArmor Class").count())?;
        let (format, drafts) = recognise(text, self.edition)?;
        check_count(drafts.len())?;
        let mut imported = Imported {
            format: format.into(),
            ..Imported::default()
        };
        for draft in drafts {
            match draft {
                Ok(draft) => imported.drafts.push(draft),
                Err(fault) => imported.faults.push(fault),
            }
        }
        Ok(imported)
    }
}

impl Work for Import {
    type Report = Imported;

    fn batches(&self) -> u32 {
        // Each batch is sent all the drafts, so there are few.
        match &self.stage {
            Stage::Finding(_) => 1,
            Stage::Reading(found) => (found.drafts.len() / 50 + 1).min(12) as u32,
        }
    }

    fn run(&self, batch: u32) -> Result<Imported, Problem> {
        let found = match &self.stage {
            Stage::Finding(text) => return self.find(text),
            Stage::Reading(found) => found,
        };
        let mut imported = Imported {
            format: found.format.clone(),
            faults: if batch == 0 {
                found.faults.clone()
            } else {
                Vec::new()
            },
            ..Imported::default()
        };
        let share = found.drafts.len().div_ceil(self.batches() as usize).max(1);
        for draft in found
            .drafts
            .chunks(share)
            .nth(batch as usize)
            .unwrap_or_default()
        {
            match draft.clone().finish(self.edition) {
                Ok(found) => imported.found.push(found),
                Err(fault) => imported.faults.push(fault),
            }
        }
        Ok(imported)
    }

    fn merge(imported: &mut Imported, next: Imported) {
        imported.found.extend(next.found);
        imported.faults.extend(next.faults);
    }

    fn next_stage(&self, found: &Imported) -> Option<Self> {
        (!found.drafts.is_empty()).then(|| Self {
            stage: Stage::Reading(found.clone()),
            edition: self.edition,
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        let done = f64::from(batches) / f64::from(self.batches());
        match self.stage {
            Stage::Finding(_) => done * 0.2,
            Stage::Reading(_) => 0.2 + done * 0.8,
        }
    }
}

/// One entry in stat-block words, added to a creature.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reword {
    pub creature: Creature,
    pub takes: Takes,
    pub text: String,
}

impl Work for Reword {
    type Report = Creature;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Creature, Problem> {
        let mut creature = self.creature.clone();
        statblock::add_entry(&mut creature, self.takes, &self.text).map(|()| creature)
    }

    fn merge(_: &mut Creature, _: Creature) {}
}
