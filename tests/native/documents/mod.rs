//! The library: who owns each fact, Undo, two tabs, and what was stored by earlier releases.

mod books;
mod campaigns;
mod features;
mod formats;
mod importing;
mod owners;
mod random_use;
mod searching;
mod tabs;
mod typed;
mod version_1;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};

use augury::content::roster;
use augury::documents::{Command, Document, Edit, Library, News, StepNumber};
use augury::formats::import::Import;
use augury::model::{Creature, Edition, Encounter, Group, Side, Who};
use augury::stats::Work;

/// What a browser stores: a text for each id.
type Storage = BTreeMap<String, String>;

const WARDEN: &str = "Bog Warden
Large plant, neutral evil
Armor Class 15
Hit Points 93 (11d10 + 33)
Speed 30 ft.
STR 18 (+4) DEX 10 (+0) CON 16 (+3) INT 6 (-2) WIS 12 (+1) CHA 6 (-2)
Challenge 5 (1,800 XP)
Actions
Multiattack. The warden makes three attacks: two with its slam and one with its vine.
Slam. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) bludgeoning damage.
Vine. Melee Weapon Attack: +7 to hit, reach 15 ft., one target. Hit: 8 (1d8 + 4) slashing damage.";

fn pasted(text: &str) -> Group {
    let import = Import::new(text.into(), Edition::Of2014);
    import.finish().unwrap().found.remove(0).group
}

fn warden() -> Creature {
    roster::as_written(&pasted(WARDEN), Edition::Of2014).unwrap()
}

/// One tab of the app.
struct Tab(Library);

impl Tab {
    /// `name` keeps its ids apart from other tabs'.
    fn open(name: &str, storage: &Storage) -> (Self, News) {
        let (name, count) = (name.to_string(), AtomicU32::new(0));
        let mut tab = Self(Library::new(move || {
            format!("{:04}{name}", count.fetch_add(1, Ordering::Relaxed))
        }));
        let news = tab.read(storage);
        (tab, news)
    }

    /// With the warden in its library, and in the encounters "crypt" and "solo".
    fn furnished() -> Self {
        let mut tab = Self::open("a", &Storage::new()).0;
        tab.run(Command::Put("warden".into(), Document::Creature(warden())));
        for id in ["crypt", "solo"] {
            let encounter = Encounter {
                name: id.into(),
                ..Encounter::default()
            };
            tab.run(Command::Put(id.into(), Document::Encounter(encounter)));
            tab.add(id, Side::Foes, "bog warden");
        }
        tab.add("crypt", Side::Party, "fighter 5, rogue 5");
        tab
    }

    fn read(&mut self, storage: &Storage) -> News {
        self.0.take_in_all(storage.clone().into_iter().collect())
    }

    /// As the page does it. Gives the names of the copies that it had to make.
    fn save(&mut self, storage: &mut Storage) -> Vec<String> {
        let mut rivals = Vec::new();
        for _ in 0..3 {
            let writes = self.0.writes();
            let is_expected = writes
                .iter()
                .all(|it| it.expects(storage.get(&it.id).map(String::as_str)));
            if is_expected && storage.len() == self.0.stored_count() {
                for write in &writes {
                    match &write.text {
                        Some(text) => storage.insert(write.id.clone(), text.clone()),
                        None => storage.remove(&write.id),
                    };
                }
                self.0.written(writes);
                assert!(self.0.is_saved());
                return rivals;
            }
            rivals.extend(self.read(storage).rivals);
        }
        panic!("a tab that has read storage still cannot write to it")
    }

    fn run(&mut self, command: Command) -> Option<StepNumber> {
        self.0.apply("library", vec![command]).unwrap()
    }

    fn edit(&mut self, id: &str, edit: Edit) -> Option<StepNumber> {
        self.0
            .apply(id, vec![Command::Edit(id.into(), edit)])
            .unwrap()
    }

    fn add(&mut self, id: &str, side: Side, text: &str) -> Option<StepNumber> {
        let groups = self.0.records().side(text, Edition::Of2014).unwrap();
        self.edit(id, Edit::Add(side, groups))
    }

    fn encounter(&self, id: &str) -> Encounter {
        self.0.records().encounter(id).unwrap()
    }

    fn foe(&self, id: &str) -> Creature {
        roster::creature(&self.encounter(id).foes[0], Edition::Of2014).unwrap()
    }

    /// In the group's sheet.
    fn edit_group(
        &mut self,
        id: &str,
        group: &Group,
        change: impl FnOnce(&mut Creature),
    ) -> Option<StepNumber> {
        let mut creature = roster::as_written(group, Edition::Of2014).unwrap();
        change(&mut creature);
        self.edit(id, Edit::Creature(group.id.clone(), creature.into()))
    }

    fn edit_foe(&mut self, id: &str, change: impl FnOnce(&mut Creature)) -> Option<StepNumber> {
        self.edit_group(id, &self.encounter(id).foes[0], change)
    }

    fn creature(&self, id: &str) -> Creature {
        match &self.0.records().record(id).unwrap().document {
            Document::Creature(creature) => creature.clone(),
            other => panic!("{} is not a creature", other.name()),
        }
    }

    /// In the Library.
    fn edit_creature(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Creature),
    ) -> Option<StepNumber> {
        let mut creature = self.creature(id);
        change(&mut creature);
        self.run(Command::Put(id.into(), Document::Creature(creature)))
    }

    /// As Balance would, to the first foe.
    fn balance(&mut self, id: &str, extra_hp: i32) -> Option<StepNumber> {
        let Encounter {
            mut foes, setting, ..
        } = self.encounter(id);
        foes[0].edits.extra_hp = extra_hp;
        self.edit(id, Edit::Balanced(foes, setting))
    }

    /// Sorted.
    fn names(&self, is_deleted: bool) -> Vec<String> {
        let records = self.0.records().all().filter(|it| it.deleted == is_deleted);
        let mut names: Vec<String> = records.map(|it| it.document.name().clone()).collect();
        names.sort();
        names
    }
}

fn level(group: &Group) -> u8 {
    match &group.who {
        Who::Character(build) => build.level,
        _ => panic!("not a character"),
    }
}
