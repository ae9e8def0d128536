//! Reading as work for a worker, which keeps the parsers out of the page.

use serde::{Deserialize, Serialize};

use super::{Imported, Share, recognise};
use crate::Problem;
use crate::formats::statblock;
use crate::model::{Creature, Edition, Takes};
use crate::stats::Work;

/// A file or a paste, in any format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import {
    pub text: String,
    /// Whose classes and monsters stand in for what the file leaves out.
    pub edition: Edition,
}

impl Work for Import {
    type Report = Imported;

    fn batches(&self) -> u32 {
        // Each batch has to find the creatures again, so there are few.
        (self.text.len() / 100_000 + 1).min(12) as u32
    }

    fn run(&self, batch: u32) -> Result<Imported, Problem> {
        let share = Share {
            part: batch as usize,
            parts: self.batches() as usize,
        };
        let (format, drafts) = recognise(&self.text, self.edition, share)?;
        let mut imported = Imported {
            format: format.into(),
            ..Imported::default()
        };
        for draft in drafts {
            match draft.and_then(|draft| draft.finish(self.edition)) {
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
