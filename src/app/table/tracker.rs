//! The fight that is being run: each change is saved at once, with the way to undo it.

use std::sync::Arc;

use augury::Problem;
use augury::documents::{Command, Document, Record};
use augury::table::{Aim, Deed, LiveFight, Offer, Row, Scene};
use leptos::prelude::*;

use crate::{notices, store::Library};

#[derive(Clone, Copy)]
pub struct Tracker {
    pub library: Library,
    pub id: StoredValue<String>,
    pub fight: Memo<LiveFight>,
    pub scene: Memo<Scene>,
    /// The ids of those whom the next amount falls on, and whether each takes only half.
    pub picked: RwSignal<Vec<(String, bool)>>,
    pub is_healing: RwSignal<bool>,
    /// What has been tapped, and needs its targets.
    pub aiming: RwSignal<Option<Offer>>,
    pub sheet: RwSignal<Option<Opened>>,
}

#[derive(Clone, PartialEq)]
pub enum Opened {
    Combatant(String),
    Joining,
    Coach,
    Players,
}

pub fn fight_in(record: &Record) -> Option<&LiveFight> {
    match &record.document {
        Document::Fight(fight) => Some(fight),
        _ => None,
    }
}

pub fn new_seed() -> u64 {
    augury::dice::new_seed().unwrap_or(1)
}

impl Tracker {
    pub fn open(library: Library, id: &str) -> Option<Result<Self, Problem>> {
        let first = library.peek(|all| Some(fight_in(all.record(id)?)?.scene()))?;
        let id = StoredValue::new(id.to_string());
        // The record is shared, so a change to any other is told from one to this at no cost.
        let record = Memo::new_with_compare(
            move |_| library.read(|all| all.record(&id.read_value()).cloned()),
            |old, new| !matches!((old, new), (Some(Some(old)), Some(Some(new))) if Arc::ptr_eq(old, new)),
        );
        let fight = Memo::new(move |_| {
            record
                .read()
                .as_deref()
                .and_then(fight_in)
                .cloned()
                .unwrap_or_default()
        });
        Some(first.map(|_| Self {
            library,
            id,
            fight,
            scene: Memo::new(move |_| fight.read().scene().unwrap_or_default()),
            picked: RwSignal::default(),
            is_healing: RwSignal::new(false),
            aiming: RwSignal::default(),
            sheet: RwSignal::default(),
        }))
    }

    pub fn row(self, id: &str) -> Row {
        self.scene.read().row(id).cloned().unwrap_or_default()
    }

    pub fn is_pending(self) -> bool {
        self.fight.read().pending.is_some()
    }

    /// Says so if it is refused.
    pub fn change(self, change: &dyn Fn(&mut LiveFight) -> Result<(), Problem>) {
        (self.try_change(change)).unwrap_or_else(|problem| notices::say(problem.to_string()))
    }

    pub fn try_change(
        self,
        change: &dyn Fn(&mut LiveFight) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let mut fight = self.fight.get_untracked();
        change(&mut fight)?;
        // The rolls to look over are behind the sheet.
        if fight.pending.is_some() && self.sheet.read_untracked().is_some() {
            self.sheet.set(None);
        }
        self.library.note(Command::Put(
            self.id.get_value(),
            Document::Fight(fight.into()),
        ));
        Ok(())
    }

    /// For a change that cannot be refused.
    pub fn touch(self, change: &dyn Fn(&mut LiveFight)) {
        self.change(&|fight| {
            change(fight);
            Ok(())
        })
    }

    pub fn declare(self, deed: Deed) {
        self.put_down();
        self.change(&|fight| fight.declare(deed.clone(), new_seed()));
    }

    /// Closes the pad, and drops what was being aimed.
    pub fn put_down(self) {
        self.picked.set(Vec::new());
        self.aiming.set(None);
    }

    pub fn take_up(self, offer: Offer) {
        self.put_down();
        match (offer.aim, &offer.ways[..]) {
            (Aim::Nobody, [(_, only)]) if offer.is_simulated => self.declare(only.clone()),
            _ => self.aiming.set(Some(offer)),
        }
    }
}
