//! What the DM has mended in an import, which outlasts a change to the text that it was read from.

use super::merge;
use crate::model::{Group, Who};

#[derive(Default)]
pub struct Mends {
    /// Each as it was read, and as it is now: `None` once it has been left out.
    all: Vec<(Group, Option<Group>)>,
}

/// Either its name or its numbers may have been retyped.
fn is_same_creature(one: &Group, other: &Group) -> bool {
    match (&one.who, &other.who) {
        (Who::Homebrew(one), Who::Homebrew(other)) => {
            one.name == other.name || one.stats == other.stats
        }
        _ => (&one.who, &one.name) == (&other.who, &other.name),
    }
}

impl Mends {
    pub fn note(&mut self, as_read: &Group, now: Option<Group>) {
        self.all.retain(|it| it.0 != *as_read);
        self.all.push((as_read.clone(), now));
    }

    /// What has been read afresh, with the mends of what they were before. Where the text has changed
    /// the same thing, it wins.
    pub fn carry_over(&mut self, fresh: &[Group]) -> Vec<Option<Group>> {
        for (as_read, now) in &mut self.all {
            let successor = fresh.iter().find(|it| is_same_creature(as_read, it));
            if let Some(successor) = successor.filter(|_| !fresh.contains(as_read)) {
                *now = now
                    .as_ref()
                    .map(|now| merge(&*as_read, now, successor).value);
                as_read.clone_from(successor);
            }
        }
        let mended = |group: &Group| match self.all.iter().rfind(|it| it.0 == *group) {
            Some((_, now)) => now.clone(),
            None => Some(group.clone()),
        };
        fresh.iter().map(mended).collect()
    }
}
