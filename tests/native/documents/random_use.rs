//! Two tabs used at random: nothing is lost, and nothing changes but what was edited.
//!
//! Every name that is typed is a token of its own, so that its fate can be followed.

use std::collections::{BTreeMap, BTreeSet};

use augury::content::roster;
use augury::dice::Roller;
use augury::documents::{self, Command, Document, Edit, Play, StepNumber};
use augury::model::{Creature, Edition, Encounter, Feature, Group, Seat, Side, Step, Who};

use super::{Storage, Tab};

const SEQUENCES: u64 = 2_000;
const ACTS: u32 = 24;

/// A record's id, a group's or none, and what about it.
type Fact = (String, String, &'static str);
/// What a tab would show.
type View = BTreeMap<Fact, String>;

fn view(tab: &Tab) -> View {
    let (all, mut view) = (tab.0.records(), View::new());
    for record in all.all() {
        let mut show = |group: &str, what, value: String| {
            view.insert((record.id.clone(), group.into(), what), value)
        };
        let numbers = |it: Creature| {
            let attack = it.attacks().first().map(|it| it.0.name.clone());
            [
                ("name", it.name.clone()),
                ("hp", it.stats.hp.to_string()),
                ("speed", it.stats.speed.to_string()),
                ("attack", attack.unwrap_or_default()),
            ]
        };
        show("", "deleted", record.deleted.to_string());
        show("", "name", record.document.name().clone());
        let groups = match all.standalone(&record.id).unwrap() {
            Document::Creature(it) => {
                numbers(it)
                    .into_iter()
                    .for_each(|(what, value)| drop(show("", what, value)));
                continue;
            }
            Document::Encounter(it) => [it.party, it.foes].concat(),
            Document::Party(it) => it.members,
            _ => continue,
        };
        for group in groups {
            show(&group.id, "seat", format!("{} {}", group.count, group.late));
            for (what, value) in numbers(roster::as_written(&group, Edition::Of2014).unwrap()) {
                show(&group.id, what, value);
            }
        }
    }
    view
}

fn changes(before: &View, after: &View) -> BTreeSet<Fact> {
    let facts = before.keys().chain(after.keys());
    facts
        .filter(|it| before.get(*it) != after.get(*it))
        .cloned()
        .collect()
}

fn tokens(view: &View) -> BTreeSet<String> {
    let words = view.values().flat_map(|it| it.split(' '));
    words
        .filter(|it| it.starts_with('#'))
        .map(String::from)
        .collect()
}

/// Which facts an act may change.
type Licence = Box<dyn Fn(&Fact) -> bool>;

struct World {
    dice: Roller,
    storage: Storage,
    tabs: [Tab; 2],
    /// Each tab's steps, with the tokens that each brought.
    steps: [Vec<(StepNumber, BTreeSet<String>)>; 2],
    backups: Vec<String>,
    /// The tokens that no DM has typed over, removed or undone.
    wanted: BTreeSet<String>,
    serial: u16,
}

impl World {
    fn new(seed: u64, storage: &Storage) -> Self {
        Self {
            dice: Roller::new(seed, 0),
            tabs: ["x", "y"].map(|name| Tab::open(name, storage).0),
            storage: storage.clone(),
            steps: Default::default(),
            backups: Vec::new(),
            wanted: BTreeSet::new(),
            serial: 100,
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.dice.die(count as u32) as usize - 1
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    fn record(&mut self, who: usize, is_kind: fn(&Document) -> bool) -> Option<String> {
        let listed = self.tabs[who]
            .0
            .records()
            .listed()
            .filter(|it| is_kind(&it.document));
        self.pick(&Vec::from_iter(listed.map(|it| it.id.clone())))
    }

    fn act(&mut self) {
        let who = self.below(2);
        let before = view(&self.tabs[who]);
        self.serial += 1;
        match self.below(20) {
            0..12 => drop(self.edit(who, &before)),
            12..14 => drop(self.undo(who, &before)),
            14 => self.backups.push(self.tabs[who].0.backup()),
            _ => self.meet_storage(who, &before),
        }
    }

    fn edit(&mut self, who: usize, before: &View) -> Option<()> {
        let (step, licence) = match self.below(4) {
            0 => self.in_library(who, before),
            1 => self.in_lineup(who),
            _ => self.in_sheet(who),
        }?;
        let after = view(&self.tabs[who]);
        for fact in changes(before, &after) {
            assert!(
                licence(&fact),
                "{fact:?} went from {:?} to {:?}",
                before.get(&fact),
                after.get(&fact)
            );
        }
        let (old, new) = (tokens(before), tokens(&after));
        let gone = |it: &String| !new.contains(it) && old.contains(it);
        self.wanted.retain(|it| !gone(it));
        let token = format!("#{}", self.serial);
        self.wanted.extend(new.contains(&token).then_some(token));
        self.steps[who].push((step?, &new - &old));
        if self.below(6) == 0 {
            self.tabs[who].0.undo_step(self.steps[who].pop()?.0);
            let undone = view(&self.tabs[who]);
            // What it made is in the bin now.
            let is_new = |id: &String| !before.contains_key(&(id.clone(), String::new(), "name"));
            assert_eq!(
                changes(before, &undone).iter().find(|it| !is_new(&it.0)),
                None
            );
            self.wanted
                .retain(|it| old.contains(it) || !new.contains(it));
        }
        Some(())
    }

    fn in_library(&mut self, who: usize, before: &View) -> Option<(Option<StepNumber>, Licence)> {
        let (id, before) = (self.record(who, |_| true)?, before.clone());
        let is_new = move |fact: &Fact| !before.contains_key(fact);
        let binned = self.tabs[who].0.records().all().filter(|it| it.deleted);
        let binned = Vec::from_iter(binned.map(|it| it.id.clone()));
        let flag_of = |id: String| Box::new(move |it: &Fact| it.0 == id && it.2 == "deleted");
        let (command, licence): (_, Licence) = match self.below(9) {
            0 | 1 => (Command::Delete(id.clone()), flag_of(id)),
            2 => self
                .pick(&binned)
                .map(|id| (Command::Restore(id.clone()), flag_of(id) as Licence))?,
            3 => (
                Command::EmptyBin,
                Box::new(move |it| binned.contains(&it.0)),
            ),
            4 => (Command::Copy(id), Box::new(is_new)),
            5 => (
                Command::Shelve(super::books::book(self.below(3) as u32 + 1)),
                Box::new(is_new),
            ),
            6 => {
                let campaign = format!("c{}", self.serial);
                let encounter = self.record(who, |it| matches!(it, Document::Encounter(_)))?;
                (
                    Command::Play(Play::Found {
                        campaign,
                        encounter,
                    }),
                    Box::new(is_new),
                )
            }
            7 => {
                let (step, edition) = (Step::LongRest, Edition::Of2014);
                let party = self.record(who, |it| matches!(it, Document::Party(_)))?;
                let rest = Play::Rest {
                    party,
                    step,
                    edition,
                    seed: 0,
                };
                (Command::Play(rest), Box::new(|_| false))
            }
            _ => {
                let backup = self.pick(&self.backups.clone())?;
                let licence = move |it: &Fact| is_new(it) || it.2 == "deleted";
                (
                    Command::Import(documents::read(&backup).unwrap()),
                    Box::new(licence),
                )
            }
        };
        Some((self.tabs[who].run(command), licence))
    }

    /// The records in which a group of this encounter is the same group.
    fn homes(&self, who: usize, it: &Encounter, id: &str, is_party: bool) -> Vec<String> {
        let all = self.tabs[who].0.records();
        let shares = |other: &str| {
            other == it.party_id
                || all
                    .seated(other)
                    .is_some_and(|other| other.party_id == it.party_id)
        };
        let is_shared = is_party && all.get(&it.party_id).is_some();
        let ids = all.all().map(|it| it.id.clone());
        ids.filter(|other| other == id || (is_shared && shares(other)))
            .collect()
    }

    fn in_lineup(&mut self, who: usize) -> Option<(Option<StepNumber>, Licence)> {
        let id = self.record(who, |it| matches!(it, Document::Encounter(_)))?;
        let seated = self.tabs[who].0.records().seated(&id)?;
        let (token, here) = (format!("#{}", self.serial), id.clone());
        let foes = Vec::from_iter(seated.foes.iter().map(|it| it.id.clone()));
        let known = BTreeSet::from_iter(self.tabs[who].0.records().all().map(|it| it.id.clone()));
        let (edit, licence): (_, Licence) = match self.below(5) {
            0 => (
                Edit::Name(token),
                Box::new(move |it| *it == (here.clone(), String::new(), "name")),
            ),
            1 => {
                let party = seated.party_id;
                (
                    Edit::NameParty(token),
                    Box::new(move |it| {
                        !known.contains(&it.0) || *it == (party.clone(), String::new(), "name")
                    }),
                )
            }
            2 => {
                let party = self.record(who, |it| matches!(it, Document::Party(_)));
                (
                    Edit::UseParty(party),
                    Box::new(move |it| {
                        !known.contains(&it.0) || (it.0 == here && !foes.contains(&it.1))
                    }),
                )
            }
            _ => {
                let side = [Side::Party, Side::Foes][self.below(2)];
                let creature = self.record(who, |it| matches!(it, Document::Creature(_)));
                let goblin = Who::Monster {
                    edition: Edition::Of2014,
                    id: "goblin".into(),
                };
                let added = creature
                    .filter(|_| self.below(2) == 0)
                    .map_or(goblin, Who::Saved);
                let homes = self.homes(who, &seated, &id, side == Side::Party);
                let licence = move |it: &Fact| {
                    homes.contains(&it.0)
                        && (seated.group(&it.1).is_none() || (it.0 == here && it.2 == "seat"))
                };
                (
                    Edit::Add(side, vec![Group::of(1, added)]),
                    Box::new(licence),
                )
            }
        };
        Some((self.tabs[who].edit(&id, edit), licence))
    }

    fn in_sheet(&mut self, who: usize) -> Option<(Option<StepNumber>, Licence)> {
        let id = self.record(who, |it| matches!(it, Document::Encounter(_)))?;
        let seated = self.tabs[who].0.records().seated(&id)?;
        let stored = self.pick(&Vec::from_iter(seated.groups().cloned()))?;
        let group = self.tabs[who].encounter(&id).group(&stored.id)?.clone();
        // One who joined in another tab while the party was being named is in this fight only.
        let party = self.tabs[who].0.records().party(&seated.party_id);
        let is_member = party.is_some_and(|it| it.members.iter().any(|it| it.id == stored.id));
        let homes = self.homes(who, &seated, &id, is_member);
        let mut places =
            BTreeSet::from_iter(homes.into_iter().map(|home| (home, group.id.clone())));
        let only = |places: BTreeSet<(String, String)>, what: &'static str| -> Licence {
            Box::new(move |it| {
                (what.is_empty() || it.2 == what) && places.contains(&(it.0.clone(), it.1.clone()))
            })
        };
        let here = BTreeSet::from([(id.clone(), group.id.clone())]);
        let (choice, serial, token) = (self.below(7), self.serial, format!("#{}", self.serial));
        let tab = &mut self.tabs[who];
        let (what, value) = match choice {
            0 => return Some((tab.edit(&id, Edit::Remove(group.id)), only(places, ""))),
            1 => {
                return Some((
                    tab.edit(
                        &id,
                        Edit::Seat(Seat {
                            late: serial as u8,
                            ..group.seat()
                        }),
                    ),
                    only(here, "seat"),
                ));
            }
            2 | 3 => {
                (seated.foes.first()? == &stored).then_some(())?;
                return Some((tab.balance(&id, serial.into()), only(here, "hp")));
            }
            4 => ("speed", serial.to_string()),
            5 => ("name", token),
            _ => ("attack", token),
        };
        let all = tab.0.records();
        if let Who::Saved(creature) = &stored.who
            && all.get(creature).is_some()
        {
            places.insert((creature.clone(), String::new()));
            for record in all.all() {
                let members = all.party(&record.id).map(|it| it.members.clone());
                let groups = members.or(all
                    .seated(&record.id)
                    .map(|it| [it.party, it.foes].concat()));
                let users = groups
                    .into_iter()
                    .flatten()
                    .filter(|it| it.who == stored.who);
                places.extend(users.map(|it| (record.id.clone(), it.id)));
            }
        }
        let step = tab.edit_group(&id, &group, |it| match what {
            "speed" => it.stats.speed = serial,
            "name" => it.name.clone_from(&value),
            _ => {
                let attack = it.attacks()[0].0.clone();
                it.put_feature(
                    attack.key(),
                    Feature {
                        name: value.clone(),
                        ..attack.clone()
                    },
                );
            }
        });
        let after = view(tab);
        for (record, group) in &places {
            let fact = (record.clone(), group.clone(), what);
            assert_eq!(after.get(&fact), Some(&value), "{fact:?}");
        }
        Some((step, only(places, what)))
    }

    /// Any step, however old, takes back only what it brought.
    fn undo(&mut self, who: usize, before: &View) -> Option<()> {
        let (step, brought) = self.pick(&self.steps[who].clone())?;
        self.tabs[who].0.undo_step(step);
        let gone = &tokens(before) - &tokens(&view(&self.tabs[who]));
        assert!(
            (&gone & &self.wanted).is_subset(&brought),
            "{gone:?} went with {brought:?}"
        );
        self.wanted.retain(|it| !gone.contains(it));
        Some(())
    }

    fn meet_storage(&mut self, who: usize, before: &View) {
        match self.below(8) {
            0..3 => drop(self.tabs[who].read(&self.storage)),
            3..6 => drop(self.tabs[who].save(&mut self.storage)),
            6 => {
                self.tabs[who].save(&mut self.storage);
                self.tabs[who].read(&self.storage);
                self.tabs[who].save(&mut self.storage);
                let reloaded = Tab::open(&format!("r{}", self.serial), &self.storage).0;
                assert_eq!(view(&reloaded), view(&self.tabs[who]));
                (self.tabs[who], self.steps[who]) = (reloaded, Vec::new());
            }
            _ => {
                let mut elsewhere = Tab::open("e", &Storage::new()).0;
                elsewhere.run(Command::Import(
                    documents::read(&self.tabs[who].0.backup()).unwrap(),
                ));
                assert_eq!(view(&elsewhere), *before);
            }
        }
    }

    fn finish(mut self) {
        for who in [0, 1, 0, 1, 0] {
            self.tabs[who].read(&self.storage);
            self.tabs[who].save(&mut self.storage);
        }
        let last = view(&Tab::open("z", &self.storage).0);
        assert_eq!(
            &self.wanted - &tokens(&last),
            BTreeSet::new(),
            "these were lost"
        );
        assert!(self.tabs.iter().all(|tab| view(tab) == last));
    }
}

#[test]
fn nothing_is_lost_and_nothing_changes_but_what_was_edited() {
    let (mut tab, mut storage) = (Tab::furnished(), Storage::new());
    tab.edit("crypt", Edit::NameParty("Lanterns".into()));
    tab.save(&mut storage);
    let fails = |seed: &u64| {
        let run = || {
            let mut world = World::new(*seed, &storage);
            (0..ACTS).for_each(|_| world.act());
            world.finish();
        };
        std::panic::catch_unwind(run).is_err()
    };
    let failed = Vec::from_iter((0..SEQUENCES).filter(fails));
    assert!(failed.is_empty(), "with the seeds {failed:?}");
}
