//! Everything that the DM has made, and the steps by which this tab changed it.

use std::sync::Arc;

use super::command::{Change, Transaction};
use super::storage::Ledger;
use super::{Command, Document, Record, Records, link, merge, title};
use crate::Problem;
use crate::model::Encounter;

const MOST_STEPS: usize = 1_000;

pub struct Library {
    pub(super) records: Records,
    pub(super) ledger: Ledger,
    pub(super) new_id: Arc<dyn Fn() -> String + Send + Sync>,
    past: Vec<Step>,
    future: Vec<Step>,
    steps_taken: u64,
}

/// Names a step, so that it can be undone after others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepNumber(u64);

struct Step {
    number: StepNumber,
    /// The id of the document that was open. Each has its own Undo.
    scope: String,
    changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    Whole,
    /// What has been changed again since, in another place or another tab, stays.
    InPart,
    /// There was no such step.
    Nothing,
}

impl Library {
    /// `new_id` never gives an id twice, in any tab, and its ids sort by age.
    pub fn new(new_id: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self {
            records: Records::default(),
            ledger: Ledger::default(),
            new_id: Arc::new(new_id),
            past: Vec::new(),
            future: Vec::new(),
            steps_taken: 0,
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Offers a document that is saved only once it is edited or used.
    pub fn sketch(&mut self, id: &str, document: Document) {
        let record = Record::new(id, document);
        self.records.spare.insert(id.into(), record.into());
    }

    /// Finds or saves an encounter that came by link, and gives its id. It never takes the place of
    /// the DM's own work, nor piles up copies.
    pub fn receive(&mut self, mut encounter: Encounter) -> Result<String, Problem> {
        let Records { kept, spare, .. } = &self.records;
        for name in [
            encounter.name.clone(),
            format!("{} (shared)", title(&encounter.name)),
        ] {
            encounter.name = name;
            let namesakes: Vec<(&String, Encounter)> = (kept.iter())
                .chain(spare.iter().filter(|it| !kept.contains_key(it.0)))
                .filter(|(_, it)| !it.deleted && *it.document.name() == encounter.name)
                .filter_map(|(id, _)| Some((id, self.records.encounter(id)?)))
                .collect();
            if let Some((id, _)) = namesakes.iter().find(|it| link::is_same(&it.1, &encounter)) {
                return Ok(id.to_string());
            } else if !namesakes.iter().any(|it| kept.contains_key(it.0)) {
                break;
            }
        }
        let id = (self.new_id)();
        self.note(Command::Put(id.clone(), Document::Encounter(encounter)))?;
        Ok(id)
    }

    /// Runs them as one step to undo, or none of them. `None` if nothing changed.
    pub fn apply(
        &mut self,
        scope: &str,
        commands: Vec<Command>,
    ) -> Result<Option<StepNumber>, Problem> {
        let changes = self.run(commands)?;
        if changes.is_empty() {
            return Ok(None);
        }
        self.steps_taken += 1;
        let (number, scope) = (StepNumber(self.steps_taken), scope.to_string());
        self.future.retain(|step| step.scope != scope);
        self.past
            .drain(..self.past.len().saturating_sub(MOST_STEPS));
        self.past.push(Step {
            number,
            scope,
            changes,
        });
        Ok(Some(number))
    }

    /// For what the DM did not do, and so would not undo.
    pub fn note(&mut self, command: Command) -> Result<(), Problem> {
        self.run(vec![command]).map(drop)
    }

    /// Makes the last step part of this one, if this came just before it: a name is typed in one step.
    pub fn join(&mut self, earlier: StepNumber) {
        if let [.., first, last] = &mut self.past[..]
            && (first.number, &first.scope) == (earlier, &last.scope)
        {
            last.changes.splice(..0, first.changes.drain(..));
            self.past.remove(self.past.len() - 2);
        }
    }

    pub fn can_undo(&self, scope: &str) -> bool {
        self.past.iter().any(|step| step.scope == scope)
    }

    pub fn can_redo(&self, scope: &str) -> bool {
        self.future.iter().any(|step| step.scope == scope)
    }

    pub fn undo(&mut self, scope: &str) -> Undone {
        self.step_back(false, &|step| step.scope == scope)
    }

    pub fn undo_step(&mut self, number: StepNumber) -> Undone {
        self.step_back(false, &|step| step.number == number)
    }

    pub fn redo(&mut self, scope: &str) -> Undone {
        self.step_back(true, &|step| step.scope == scope)
    }

    /// An encounter as Undo would leave it.
    pub fn before_last_edit(&self, id: &str) -> Option<Encounter> {
        let step = self.past.iter().rfind(|step| step.scope == id)?;
        let mut transaction = Transaction::on(&self.records, &*self.new_id);
        transaction.reverse(step);
        transaction.records.encounter(id)
    }

    fn run(&mut self, commands: Vec<Command>) -> Result<Vec<Change>, Problem> {
        let new_id = self.new_id.clone();
        let mut transaction = Transaction::on(&self.records, &*new_id);
        for command in commands {
            transaction.run(command)?;
        }
        Ok(self.commit(transaction))
    }

    fn commit(
        &mut self,
        Transaction {
            records, changes, ..
        }: Transaction,
    ) -> Vec<Change> {
        self.records = records;
        self.must_save(changes.iter().map(|it| it.id.clone()).collect());
        changes
    }

    fn step_back(&mut self, is_redo: bool, is_it: &dyn Fn(&Step) -> bool) -> Undone {
        let from = if is_redo {
            &mut self.future
        } else {
            &mut self.past
        };
        let Some(step) = from.iter().rposition(is_it).map(|it| from.remove(it)) else {
            return Undone::Nothing;
        };
        let new_id = self.new_id.clone();
        let mut transaction = Transaction::on(&self.records, &*new_id);
        let undone = transaction.reverse(&step);
        let changes = self.commit(transaction);
        let to = if is_redo {
            &mut self.past
        } else {
            &mut self.future
        };
        to.extend((!changes.is_empty()).then_some(Step { changes, ..step }));
        undone
    }
}

impl<'a> Transaction<'a> {
    fn on(records: &Records, new_id: &'a dyn Fn() -> String) -> Self {
        Self {
            records: records.clone(),
            changes: Vec::new(),
            new_id,
        }
    }

    /// Takes back what a step changed, and nothing else. What it made goes to the bin.
    fn reverse(&mut self, step: &Step) -> Undone {
        let mut undone = Undone::Whole;
        for Change { id, before, after } in step.changes.iter().rev() {
            let Ok(now) = self.record(id) else { continue };
            let (record, has_clash) = match (before, after) {
                (Some(before), Some(after)) => {
                    let merged = merge(&**after, &**before, &now);
                    (merged.value, merged.has_clash)
                }
                (None, _) => (
                    Record {
                        deleted: true,
                        ..now
                    },
                    false,
                ),
                (_, None) => {
                    self.set(id, Some(now.into()));
                    continue;
                }
            };
            if self.keep(record).is_err() || has_clash {
                undone = Undone::InPart;
            }
        }
        undone
    }
}
