//! The encounter that is open: its edits, their history, and saving them.

use augury::content::typed;
use augury::documents::{self, Document};
use augury::model::{Edition, Encounter, Step, Who};
use leptos::prelude::*;

use crate::parts::Bound;
use crate::store::{Library, new_id};
use crate::{browser, route};

const LAST_OPEN: &str = "open";
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy)]
pub struct Desk {
    pub library: Library,
    pub id: RwSignal<String>,
    encounter: RwSignal<Encounter>,
    pub past: RwSignal<Vec<Encounter>>,
    pub future: RwSignal<Vec<Encounter>>,
    /// The text field of the last edit: typing in one field is one step to undo.
    typing_in: StoredValue<Option<web_sys::Element>, LocalStorage>,
}

fn example() -> Encounter {
    let side = |text| typed::side(text, Edition::Of2014, |_| None).unwrap_or_default();
    let mut party = side("fighter 3, cleric 3, rogue 3, wizard 3");
    party
        .iter_mut()
        .zip(["Brannoc", "Ilsa", "Wren", "Odo"])
        .for_each(|(hero, name)| hero.name = name.into());
    Encounter {
        name: "Ambush at the ford".into(),
        party,
        foes: side("bugbear, 5 goblins, 2 worgs"),
        seed: 1,
        ..Encounter::default()
    }
}

impl Desk {
    /// Opens what was open last, or the example, which is saved only once it is edited.
    pub fn new(library: Library) -> Self {
        let desk = Self {
            library,
            id: RwSignal::new(new_id()),
            encounter: RwSignal::new(example()),
            past: RwSignal::default(),
            future: RwSignal::default(),
            typing_in: StoredValue::new_local(None),
        };
        desk.open_latest();
        Effect::new(move |_| (library.refreshed.track(), desk.follow_other_tab()));
        desk
    }

    pub fn open_latest(self) {
        let saved = untrack(|| {
            self.library
                .all(|document| matches!(document, Document::Encounter(_)).then_some(()))
        });
        let last = browser::recall(LAST_OPEN).filter(|id| self.library.get(id).is_some());
        match last.or(saved.into_iter().next().map(|(id, ())| id)) {
            Some(id) => self.open(&id),
            None => self.show(new_id(), example()),
        }
    }

    pub fn encounter(self) -> Bound<Encounter> {
        Bound {
            value: self.encounter.into(),
            set: Callback::new(move |edited| self.change(edited)),
        }
    }

    /// The open encounter, without following its changes.
    pub fn open_now(self) -> Encounter {
        self.encounter.get_untracked()
    }

    /// Its saved party and creatures come as the library has them now.
    pub fn saved(self, id: &str) -> Option<Encounter> {
        let Document::Encounter(mut encounter) = self.library.get(id)? else {
            return None;
        };
        self.refresh_party(&mut encounter);
        self.refresh_creatures(&mut encounter);
        Some(encounter)
    }

    fn refresh_party(self, encounter: &mut Encounter) {
        if let Some(Document::Party { name, members }) = self.library.get(&encounter.party_id) {
            (encounter.party_name, encounter.party) = (name, members);
        }
    }

    /// A document as the app shows it, with all that it follows brought up to date.
    pub fn current(self, id: &str) -> Option<Document> {
        Some(match self.library.get(id)? {
            Document::Encounter(_) => Document::Encounter(self.saved(id)?),
            Document::Party { name, members } => {
                let mut holder = Encounter {
                    party: members,
                    ..Encounter::default()
                };
                self.refresh_creatures(&mut holder);
                Document::Party {
                    name,
                    members: holder.party,
                }
            }
            Document::Day(mut day) => {
                for step in &mut day.steps {
                    if let Step::Fight { id, encounter } = step
                        && let Some(saved) = self.saved(id)
                    {
                        **encounter = documents::standalone(saved);
                    }
                }
                Document::Day(day)
            }
            other => other,
        })
    }

    /// The ids of the days that have an encounter, newest first.
    pub fn days_with(self, id: &str) -> Vec<String> {
        let has_it = |step: &Step| matches!(step, Step::Fight { id: fought, .. } if fought == id);
        let days = untrack(|| {
            self.library.all(|it| {
                matches!(it, Document::Day(day) if day.steps.iter().any(has_it)).then_some(())
            })
        });
        days.into_iter().map(|day| day.0).collect()
    }

    /// The days that have an encounter keep it as it was last.
    pub fn delete(self, id: &str) {
        for (day, current) in self
            .days_with(id)
            .into_iter()
            .filter_map(|day| self.current(&day).map(|it| (day, it)))
        {
            self.library.put(&day, current);
        }
        self.library.remove(id);
        if id == self.id.get_untracked() {
            self.open_latest();
        }
    }

    pub fn open(self, id: &str) {
        if let Some(encounter) = self.saved(id) {
            browser::remember(LAST_OPEN, id);
            self.show(id.into(), encounter);
        }
    }

    /// Puts even the untouched example in the library. Returns its id.
    pub fn save(self) -> String {
        self.keep(self.open_now(), false);
        self.id.get_untracked()
    }

    /// The history goes, since undoing would take back the other tab's work.
    fn follow_other_tab(self) {
        let id = self.id.get_untracked();
        if let Some(encounter) = self
            .saved(&id)
            .filter(|it| *it != *self.encounter.read_untracked())
        {
            self.show(id, encounter);
        }
    }

    pub fn refresh_creatures(self, encounter: &mut Encounter) {
        for group in encounter.party.iter_mut().chain(&mut encounter.foes) {
            if let Some(Document::Creature(creature)) = self.library.get(&group.library_id) {
                group.who = Who::Homebrew(Box::new(creature));
            }
        }
    }

    fn show(self, id: String, encounter: Encounter) {
        self.id.set(id);
        self.encounter.set(encounter);
        self.past.set(Vec::new());
        self.future.set(Vec::new());
        self.typing_in.set_value(None);
    }

    /// Saves it beside the others, and opens it.
    pub fn start(self, encounter: Encounter) {
        let id = new_id();
        self.library.put(&id, Document::Encounter(encounter));
        self.open(&id);
        route::go("plan");
    }

    /// The same party, with nobody to fight yet.
    pub fn start_afresh(self) {
        let seed = augury::dice::new_seed().unwrap_or(1) as u32;
        let open = self.encounter.get_untracked();
        self.start(Encounter {
            name: String::new(),
            foes: Vec::new(),
            setting: Default::default(),
            seed,
            ..open
        });
    }

    /// From a link. It never takes the place of the DM's own work, nor piles up copies.
    pub fn receive(self, encounter: Encounter) {
        let document = Document::Encounter(documents::standalone(encounter));
        let twin = self
            .library
            .records
            .read_untracked()
            .iter()
            .find(|record| record.document == document)
            .map(|it| it.id.clone());
        let id = twin.unwrap_or_else(new_id);
        self.library.put(&id, document);
        self.open(&id);
    }

    pub fn change(self, edited: Encounter) {
        let before = self.encounter.get_untracked();
        if edited == before {
            return;
        }
        let field = document().active_element().filter(|it| {
            it.matches("label.field input, input.title")
                .unwrap_or(false)
        });
        if field.is_none() || field != self.typing_in.get_value() {
            self.past.update(|past| {
                past.push(before);
                past.drain(..past.len().saturating_sub(MOST_STEPS));
            });
        }
        self.typing_in.set_value(field);
        self.future.set(Vec::new());
        self.keep(edited, true);
    }

    fn keep(self, mut encounter: Encounter, is_new_step: bool) {
        // Only what this edit changed or made is written. What it merely brings back, as an undo
        // may, comes as the library has it now; and what is deleted from the library stays deleted.
        let before = self.encounter.get_untracked();
        if encounter.party_id != before.party_id && !encounter.party_id.is_empty() {
            self.refresh_party(&mut encounter);
        } else if (!encounter.party_id.is_empty() || !encounter.party_name.trim().is_empty())
            && (&before.party, &before.party_name) != (&encounter.party, &encounter.party_name)
        {
            if encounter.party_id.is_empty() {
                encounter.party_id = new_id();
            }
            let party = Document::Party {
                name: encounter.party_name.clone(),
                members: encounter.party.clone(),
            };
            self.library.put(&encounter.party_id, party);
        }
        for group in encounter
            .party
            .iter()
            .chain(&encounter.foes)
            .filter(|group| !group.library_id.is_empty())
        {
            let mut earlier = before
                .party
                .iter()
                .chain(&before.foes)
                .filter(|old| old.library_id == group.library_id)
                .peekable();
            let is_edited = match earlier.peek() {
                Some(_) => earlier.all(|old| old.who != group.who),
                None => is_new_step && self.library.get(&group.library_id).is_none(),
            };
            if let (true, Who::Homebrew(creature)) = (is_edited, &group.who) {
                self.library
                    .put(&group.library_id, Document::Creature((**creature).clone()));
            }
        }
        self.refresh_creatures(&mut encounter);
        let id = self.id.get_untracked();
        self.library
            .put(&id, Document::Encounter(encounter.clone()));
        browser::remember(LAST_OPEN, &id);
        self.encounter.set(encounter);
    }

    pub fn undo(self) {
        self.step(self.past, self.future);
    }

    pub fn redo(self) {
        self.step(self.future, self.past);
    }

    fn step(self, from: RwSignal<Vec<Encounter>>, to: RwSignal<Vec<Encounter>>) {
        if let Some(encounter) = from.try_update(Vec::pop).flatten() {
            to.update(|steps| steps.push(self.encounter.get_untracked()));
            self.typing_in.set_value(None);
            self.keep(encounter, false);
        }
    }
}
