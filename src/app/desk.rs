//! The encounter that is open.

use augury::Problem;
use augury::content::typed;
use augury::documents::{Command, Document, Edit, Record, StepNumber};
use augury::model::{Edition, Encounter};
use leptos::prelude::*;

use crate::store::{Library, new_id};
use crate::{browser, notices, route};

const LAST_OPEN: &str = "open";

#[derive(Clone, Copy)]
pub struct Desk {
    pub library: Library,
    pub id: RwSignal<String>,
    /// As it is shown and simulated.
    pub encounter: Memo<Encounter>,
    /// The same, with the ids of what is the library's.
    pub seated: Memo<Encounter>,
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
    pub fn new(library: Library) -> Self {
        let id = RwSignal::new(String::new());
        let desk = Self {
            library,
            id,
            encounter: Memo::new(move |_| {
                library
                    .read(|all| all.encounter(&id.read()))
                    .unwrap_or_default()
            }),
            seated: Memo::new(move |_| {
                library
                    .read(|all| all.seated(&id.read()))
                    .unwrap_or_default()
            }),
        };
        desk.open_latest();
        desk
    }

    /// Opens what was open last, or the newest, or the example, which is saved only once it is edited.
    pub fn open_latest(self) {
        let last = browser::recall(LAST_OPEN);
        let saved = self.library.peek(|all| {
            let is_it = |it: &&Record| matches!(it.document, Document::Encounter(_));
            let encounters = || all.listed().filter(is_it).map(|it| &it.id);
            let found = encounters().find(|&id| Some(id) == last.as_ref());
            found.or_else(|| encounters().next()).cloned()
        });
        self.id.set(saved.unwrap_or_else(|| {
            let id = new_id();
            self.library.sketch(&id, Document::Encounter(example()));
            id
        }));
    }

    /// Whether it is still the untouched example.
    pub fn is_example(self) -> bool {
        !self
            .library
            .peek(|all| all.is_kept(&self.id.read_untracked()))
    }

    /// The open encounter, without following its changes.
    pub fn open_now(self) -> Encounter {
        self.encounter.get_untracked()
    }

    pub fn open(self, id: &str) {
        browser::remember(LAST_OPEN, id);
        self.id.set(id.into());
    }

    /// The same party, with nobody to fight yet.
    pub fn start_afresh(self) {
        let open = self
            .library
            .peek(|all| all.record(&self.id.read_untracked()).cloned());
        if let Some(Document::Encounter(open)) = open.as_ref().map(|it| &it.document) {
            let seed = augury::dice::new_seed().unwrap_or(1) as u32;
            self.open(&self.library.add(Document::Encounter(open.sequel(seed))));
            route::go("plan");
        }
    }

    /// With nobody on either side.
    pub fn start_empty(self) {
        let seed = augury::dice::new_seed().unwrap_or(1) as u32;
        let empty = Encounter {
            edition: self.open_now().edition,
            seed,
            ..Encounter::default()
        };
        self.open(&self.library.add(Document::Encounter(empty)));
    }

    /// From a link.
    pub fn receive(self, encounter: Result<Encounter, Problem>) {
        match encounter.and_then(|it| self.library.receive(it)) {
            Ok(id) => self.open(&id),
            Err(problem) => notices::warn(problem.to_string()),
        }
    }

    pub fn try_edit(self, edit: Edit) -> Result<Option<StepNumber>, Problem> {
        self.edit_with(Vec::new(), vec![edit])
    }

    /// Warns if it is refused.
    pub fn edit(self, edit: Edit) -> Option<StepNumber> {
        let edited = self.try_edit(edit);
        edited
            .inspect_err(|it| notices::warn(it.to_string()))
            .ok()?
    }

    /// One step to undo, with the commands that the edits need first.
    pub fn edit_with(
        self,
        mut commands: Vec<Command>,
        edits: Vec<Edit>,
    ) -> Result<Option<StepNumber>, Problem> {
        let id = self.id.get_untracked();
        commands.extend(
            edits
                .into_iter()
                .map(|edit| Command::Edit(id.clone(), edit)),
        );
        browser::remember(LAST_OPEN, &id);
        self.library.apply(&id, commands)
    }
}
