//! The fight that is being run: each change is saved at once, and can be undone.

use augury::Problem;
use augury::documents::Document;
use augury::planning::{Change, LiveFight, Member};
use leptos::prelude::*;

use crate::{browser, store::Library};

pub const LAST_RUN: &str = "table";
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy)]
pub struct Tracker {
    library: Library,
    id: StoredValue<String>,
    pub all: StoredValue<Vec<Member>>,
    pub fight: RwSignal<LiveFight>,
    pub past: RwSignal<Vec<LiveFight>>,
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
        let Document::Fight(fight) = library.get(id)? else {
            return None;
        };
        browser::remember(LAST_RUN, id);
        Some(fight.members().map(|all| {
            let tracker = Self {
                library,
                id: StoredValue::new(id.into()),
                all: StoredValue::new(all),
                fight: RwSignal::new(fight),
                past: RwSignal::default(),
                picked: RwSignal::default(),
                is_healing: RwSignal::new(false),
                saves_due: RwSignal::default(),
                opened: RwSignal::new(None),
            };
            Effect::new(move |_| (library.refreshed.track(), tracker.follow_other_tab()));
            tracker
        }))
    }

    fn follow_other_tab(self) {
        if let Some(Document::Fight(fight)) = self.library.get(&self.id.read_value())
            && fight != *self.fight.read_untracked()
            && fight.moment.combatants.len() == self.all.read_value().len()
        {
            if fight.moment != self.fight.read_untracked().moment {
                self.past.set(Vec::new());
            }
            self.fight.set(fight);
        }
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
            self.past.update(|past| {
                past.drain(..past.len().saturating_sub(MOST_STEPS));
                past.push(before);
            });
            self.keep(after);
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

    pub fn undo(self) {
        if let Some(fight) = self.past.try_update(Vec::pop).flatten() {
            self.saves_due.set(Vec::new());
            self.keep(fight);
        }
    }

    /// Saves it without a step to undo.
    pub fn keep(self, fight: LiveFight) {
        self.library
            .put(&self.id.read_value(), Document::Fight(fight.clone()));
        self.saves_due
            .update(|due| due.retain(|it| !fight.moment.combatants[it.0].concentration.is_empty()));
        self.fight.set(fight);
    }
}
