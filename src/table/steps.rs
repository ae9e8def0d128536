//! One step at a time: a deed is rolled, looked over, and lands. Undo takes it back.

use serde::{Deserialize, Serialize};

use super::calls::{Call, Rulings};
use super::deed::Resolved;
use super::{Deed, LiveFight};
use crate::combat::Line;
use crate::model::{Encounter, Moment, unset};
use crate::{Problem, refuse};

/// Undo is stored with the fight, so it reaches less far in a large one.
const MOST_STEPS: usize = 30;
const MOST_ROWS: usize = 1_500;
const MOST_LINES: usize = 3_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pending {
    pub deed: Deed,
    pub seed: u32,
    #[serde(default, skip_serializing_if = "unset")]
    pub rulings: Rulings,
}

/// What a step replaced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Earlier {
    moment: Moment,
    /// If the step changed it.
    #[serde(skip_serializing_if = "unset")]
    encounter: Option<Box<Encounter>>,
    #[serde(skip_serializing_if = "unset")]
    pending: Option<Pending>,
    /// How many the step added to the log.
    #[serde(skip_serializing_if = "unset")]
    lines: usize,
    #[serde(skip_serializing_if = "unset")]
    was_altered: bool,
}

/// What would come of the pending deed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    pub title: String,
    pub calls: Vec<Call>,
    pub results: Vec<String>,
}

impl LiveFight {
    /// Without its history, and with its moment in today's form.
    pub(super) fn bare(&self) -> Result<Self, Problem> {
        Ok(Self {
            encounter: self.encounter.clone(),
            moment: self.read(|_, moment| moment.clone())?,
            changes: self.changes,
            opening: self.opening.clone(),
            // Format 1 did not count the damage that was taken.
            is_altered: self.is_altered || self.moment.combatants.iter().any(|it| it.id.is_empty()),
            ..Self::default()
        })
    }

    fn check_is_free(&self) -> Result<(), Problem> {
        if self.is_over {
            refuse!("This fight has ended.");
        } else if self.pending.is_some() {
            refuse!("Apply or cancel what has been rolled first.");
        }
        Ok(())
    }

    /// It lands at once, unless there is a roll or a question for the DM to look over.
    pub fn declare(&mut self, deed: Deed, seed: u64) -> Result<(), Problem> {
        self.check_is_free()?;
        let pending = Pending {
            deed,
            seed: seed as u32,
            rulings: Rulings::new(),
        };
        let resolved = self.resolve(&pending)?;
        let is_only_its_aim = |it: &Call| {
            matches!(pending.deed, Deed::Use { .. }) && it.aim.is_some() && it.rolled.is_none()
        };
        match &resolved.calls[..] {
            [] => self.take(resolved),
            [only] if is_only_its_aim(only) => self.take(resolved),
            _ => self.pending = Some(pending),
        }
        Ok(())
    }

    pub fn preview(&self) -> Option<Result<Preview, Problem>> {
        let pending = self.pending.as_ref()?;
        let title = match &pending.deed {
            Deed::Use { feature, .. } => feature,
            Deed::Pass if self.moment.round == 0 => "Before the fight",
            Deed::Pass => "Before the next turn",
            Deed::Damage { .. } => "Damage",
            Deed::Heal { .. } => "Healing",
            _ => "What follows",
        };
        let preview = |Resolved { calls, results, .. }| Preview {
            title: title.into(),
            calls,
            results,
        };
        Some(self.resolve(pending).map(preview))
    }

    /// New dice take the place of an earlier word on how they came out.
    pub fn overrule(&mut self, key: &str, value: String) {
        if let Some(Pending { rulings, .. }) = &mut self.pending {
            if let Some(call) = key.strip_suffix("/roll").or(key.strip_suffix("/edge")) {
                rulings.remove(&format!("{call}/result"));
            }
            rulings.insert(key.into(), value);
        }
    }

    pub fn land(&mut self) -> Result<(), Problem> {
        if let Some(pending) = &self.pending {
            self.take(self.resolve(pending)?);
        }
        Ok(())
    }

    /// A change that calls on no rule, such as to initiative or to the slots that are left.
    pub fn amend(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), Problem> {
        self.check_is_free()?;
        let mut after = self.bare()?;
        change(&mut after);
        let after = after.bare()?;
        self.take(Resolved {
            after,
            calls: Vec::new(),
            lines: Vec::new(),
            results: Vec::new(),
        });
        Ok(())
    }

    /// Adds a line to the log, as part of the last step.
    pub(super) fn remark(&mut self, line: Line) {
        if let Some(step) = self.past.last_mut() {
            step.lines += 1;
            self.log.push(line);
        }
    }

    fn take(
        &mut self,
        Resolved {
            after, mut lines, ..
        }: Resolved,
    ) {
        let (pending, is_new) = (self.pending.take(), after.encounter != self.encounter);
        if after.moment == self.moment && !is_new && lines.is_empty() {
            return;
        }
        let encounter = std::mem::replace(&mut self.encounter, after.encounter);
        self.past.push(Earlier {
            moment: std::mem::replace(&mut self.moment, after.moment),
            encounter: is_new.then(|| encounter.into()),
            pending,
            lines: lines.len(),
            was_altered: std::mem::replace(&mut self.is_altered, after.is_altered),
        });
        let kept = MOST_STEPS
            .min(MOST_ROWS / self.moment.combatants.len().max(1))
            .max(1);
        self.past.drain(..self.past.len().saturating_sub(kept));
        self.log.append(&mut lines);
        self.log.drain(..self.log.len().saturating_sub(MOST_LINES));
        self.changes += 1;
    }

    /// What was looked over before it landed comes back with the same dice, to be put right.
    pub fn undo(&mut self) {
        if self.pending.take().is_some() {
            return;
        }
        let Some(it) = self.past.pop() else { return };
        (self.moment, self.pending, self.is_altered) = (it.moment, it.pending, it.was_altered);
        if let Some(encounter) = it.encounter {
            self.encounter = *encounter;
        }
        self.log.truncate(self.log.len().saturating_sub(it.lines));
        self.changes = self.changes.saturating_sub(1);
        self.odds.retain(|it| it.change <= self.changes);
    }
}
