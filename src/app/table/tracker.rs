//! The fight that is being run: each change is saved at once, and can be undone.

use augury::Problem;
use augury::documents::{Command, Document};
use augury::planning::{Change, LiveFight, Member};
use leptos::prelude::*;

use crate::{browser, store::Library};

pub const LAST_RUN: &str = "table";

#[derive(Clone, Copy)]
pub struct Tracker {
    library: Library,
    pub id: StoredValue<String>,
    pub all: StoredValue<Vec<Member>>,
    pub fight: Memo<LiveFight>,
    /// Whom the next amount falls on, and whether each takes only half.
    pub picked: RwSignal<Vec<(usize, bool)>>,
    pub is_healing: RwSignal<bool>,
    /// Concentration saves still to be rolled: whose, and the DC.
    pub saves_due: RwSignal<Vec<(usize, u32)>>,
    /// Whose sheet is open.
    pub opened: RwSignal<Option<usize>>,
}

impl Tracker {
    pub fn open(library: Library, id: &str) -> Option<Result<Self, Problem>> {
        let Document::Fight(first) = library.peek(|all| all.standalone(id))? else {
            return None;
        };
        browser::remember(LAST_RUN, id);
        let (id, members) = (StoredValue::new(id.to_string()), first.members());
        let fight =
            Memo::new(
                move |_| match library.read(|all| all.standalone(&id.read_value())) {
                    Some(Document::Fight(it))
                        if it.moment.combatants.len() == first.moment.combatants.len() =>
                    {
                        it
                    }
                    _ => first.clone(),
                },
            );
        Some(members.map(|all| Self {
            library,
            id,
            all: StoredValue::new(all),
            fight,
            picked: RwSignal::default(),
            is_healing: RwSignal::new(false),
            saves_due: RwSignal::default(),
            opened: RwSignal::new(None),
        }))
    }

    pub fn with<T>(self, read: impl FnOnce(&LiveFight, &[Member]) -> T) -> T {
        read(&self.fight.read(), &self.all.read_value())
    }

    pub fn name(self, who: usize) -> String {
        self.all.read_value()[who].name.clone()
    }

    pub fn change(self, change: &dyn Fn(&mut LiveFight, &[Member])) {
        let (before, mut after) = (self.fight.get_untracked(), self.fight.get_untracked());
        after.is_over = false;
        change(&mut after, &self.all.read_value());
        if after != before {
            after.changes += 1;
            self.saves_due.update(|due| {
                due.retain(|it| !after.moment.combatants[it.0].concentration.is_empty())
            });
            self.library.run(&self.id.get_value(), self.put(after));
        }
    }

    /// One step to undo, however many it falls on.
    pub fn apply(self, changes: &[(usize, Change)]) {
        self.change(&|fight, all| {
            for &(who, change) in changes {
                let due = fight.apply(all, who, change).map(|dc| (who, dc));
                self.saves_due.update(|saves| saves.extend(due));
            }
        });
    }

    pub fn can_undo(self) -> bool {
        self.library.can_undo(&self.id.read_value())
    }

    pub fn undo(self) {
        self.saves_due.set(Vec::new());
        self.library.undo(&self.id.get_value());
        let mut fight = self.fight.get_untracked();
        fight.odds.retain(|reading| reading.change <= fight.changes);
        self.keep(fight);
    }

    /// Saves it without a step to undo.
    pub fn keep(self, fight: LiveFight) {
        self.library.note(self.put(fight));
    }

    fn put(self, fight: LiveFight) -> Command {
        Command::Put(self.id.get_value(), Document::Fight(fight))
    }
}
