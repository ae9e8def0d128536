//! Edits to an encounter. Each goes to the owner of what it changes: this fight, the party, or the
//! library's creature.

use super::command::Transaction;
use super::{Document, Party, Record, merge, party_of};
use crate::content::{character, roster};
use crate::model::{
    Build, Creature, Edition, Edits, Encounter, Group, MOST_COMBATANTS, Seat, Setting, Side, Stock,
    Who,
};
use crate::planning::change_edition;
use crate::{Problem, refuse};

/// Characters get a row each, to be named and fitted to a sheet, unless there are more than this.
const MOST_HEROES: u32 = 8;

/// A `String` that comes first is a group's id.
#[derive(Clone, Debug)]
pub enum Edit {
    Name(String),
    Edition(Edition),
    Setting(Setting),
    Add(Side, Vec<Group>),
    Remove(String),
    Seat(Seat),
    Build(String, Box<Build>),
    /// For every character in the party.
    Stock(Stock),
    /// A character keeps this AC whatever it wears. With none, its armour decides.
    Ac(String, Option<u8>),
    /// As [`roster::as_written`] gives it, with a change.
    Creature(String, Box<Creature>),
    /// Drops what differs from the stock creature, or from the library's.
    Revert(String),
    SaveCreature(String),
    /// The foes and the setting as balancing left them. The library's creatures are not changed.
    Balanced(Vec<Group>, Setting),
    /// It becomes its side's boss or ward, in place of any other.
    Key(String),
    /// This puts it in the library.
    NameParty(String),
    /// The library's party with this id, or with none, an empty one.
    UseParty(Option<String>),
}

impl Transaction<'_> {
    pub fn edit(&mut self, id: &str, edit: Edit) -> Result<(), Problem> {
        let (Document::Encounter(mut stored), Some(mut it)) =
            (self.record(id)?.document, self.records.seated(id))
        else {
            refuse!("That is not an encounter.");
        };
        match edit {
            Edit::Name(name) => it.name = name,
            Edit::Setting(setting) => it.setting = setting,
            // A named party's allies are in other encounters too, and stay as they are.
            Edit::Edition(edition) => {
                change_edition(&mut stored, edition);
                return self.put(id, Document::Encounter(stored));
            }
            Edit::Add(side, groups) => {
                groups
                    .into_iter()
                    .for_each(|group| self.add(it.side_mut(side), group));
                it.check_head_count()?;
                if it.groups().count() > MOST_COMBATANTS as usize {
                    refuse!("A fight can have at most 500 groups, the absent among them.");
                }
            }
            Edit::Remove(id) => {
                it.party.retain(|group| group.id != id);
                it.foes.retain(|group| group.id != id);
            }
            Edit::Seat(seat) => group(&mut it, &seat.id)?.take_seat(&seat),
            Edit::Build(id, build) => {
                character::creature(&build, it.edition)?;
                group(&mut it, &id)?.who = Who::Character(*build);
            }
            Edit::Stock(stock) => it.party.iter_mut().for_each(|group| group.restock(stock)),
            Edit::Ac(id, ac) => group(&mut it, &id)?.edits.ac = ac,
            Edit::Creature(id, edited) => {
                let edition = it.edition;
                self.edit_creature(group(&mut it, &id)?, *edited, edition)?;
            }
            Edit::Revert(id) => {
                let group = group(&mut it, &id)?;
                group.edits = Edits::default();
                if let Who::Character(build) = &mut group.who {
                    *build = build.bare();
                }
            }
            Edit::SaveCreature(id) => {
                let edition = it.edition;
                self.save_creature(group(&mut it, &id)?, edition)?;
            }
            Edit::Balanced(foes, setting) => {
                (it.foes, it.setting) = (self.balanced(&it.foes, foes), setting)
            }
            Edit::Key(id) => {
                group(&mut it, &id)?;
                let is_foe = it.foes.iter().any(|it| it.id == id);
                let side = it.side_mut(if is_foe { Side::Foes } else { Side::Party });
                side.iter_mut()
                    .for_each(|it| it.script.is_key = it.id == id);
            }
            Edit::NameParty(name) => {
                it.party_name = name;
                if self.records.get(&it.party_id).is_none() && !it.party_name.trim().is_empty() {
                    it.party_id = (self.new_id)();
                    self.put(&it.party_id, Document::Party(Party::default()))?;
                    stored.party.clear();
                    stored.seats.clear();
                }
            }
            Edit::UseParty(party) if party.as_ref() == Some(&it.party_id) => {}
            Edit::UseParty(party) => {
                // Nothing else holds a party that has no name.
                if !stored.party.is_empty() {
                    let (name, members) = (party_of(&stored.name), stored.party);
                    let record =
                        Record::new((self.new_id)(), Document::Party(Party::new(name, members)));
                    self.keep(Record {
                        deleted: true,
                        ..record
                    })?;
                }
                stored.party_id = party.unwrap_or_default();
                (stored.party, stored.party_name, stored.seats) = Default::default();
                return self.put(id, Document::Encounter(stored));
            }
        }
        self.unseat(&mut it, stored)?;
        self.put(id, Document::Encounter(it))
    }

    fn add(&self, groups: &mut Vec<Group>, mut group: Group) {
        let is_twin = |old: &&mut Group| {
            Group {
                id: group.id.clone(),
                count: group.count,
                ..(**old).clone()
            } == group
        };
        let mut rows = 1;
        if matches!(group.who, Who::Character(_)) && group.count <= MOST_HEROES {
            rows = std::mem::replace(&mut group.count, 1);
        } else if let Some(twin) = groups.iter_mut().find(is_twin) {
            twin.count = twin.count.saturating_add(group.count);
            return;
        }
        groups.extend((0..rows).map(|_| Group {
            id: (self.new_id)(),
            ..group.clone()
        }));
    }

    fn edit_creature(
        &mut self,
        group: &mut Group,
        edited: Creature,
        edition: Edition,
    ) -> Result<(), Problem> {
        let who = group.who.clone();
        self.records.fill_in([&mut *group]);
        let filled_in = group.who.clone();
        edit_creature(group, edited, edition)?;
        // A creature in the bin is left as it was, and the encounter goes on with its own copy.
        if let (Who::Saved(id), Who::Homebrew(creature)) = (&who, &group.who) {
            if self.records.get(id).is_some() {
                self.put(id, Document::Creature((**creature).clone()))?;
            } else if group.who != filled_in {
                return Ok(());
            }
            group.who = who;
        }
        Ok(())
    }

    fn save_creature(&mut self, group: &mut Group, edition: Edition) -> Result<(), Problem> {
        self.records.fill_in([&mut *group]);
        let (id, creature) = ((self.new_id)(), roster::as_written(group, edition)?);
        self.put(&id, Document::Creature(creature))?;
        (group.who, group.name, group.edits) = (Who::Saved(id), String::new(), Edits::default());
        Ok(())
    }

    /// A wave is a copy of its group, down to the id.
    fn balanced(&self, old: &[Group], mut foes: Vec<Group>) -> Vec<Group> {
        let mut taken = std::collections::BTreeSet::new();
        for foe in &mut foes {
            if let Some(old) = old.iter().find(|old| old.id == foe.id) {
                foe.who = old.who.clone();
            }
            if foe.id.is_empty() || !taken.insert(foe.id.clone()) {
                foe.id = (self.new_id)();
            }
        }
        foes
    }

    /// Gives the party back its members, and leaves the encounter their seats.
    fn unseat(&mut self, it: &mut Encounter, stored: Encounter) -> Result<(), Problem> {
        let Some(old) = self.records.party(&it.party_id).cloned() else {
            it.seats = stored.seats;
            return Ok(());
        };
        // Those that another tab added while this one named the party are in this fight only.
        let (guests, mut members): (Vec<Group>, Vec<Group>) = (it.party.iter().cloned())
            .partition(|group| stored.party.iter().any(|guest| guest.id == group.id));
        let mut seats = stored.seats;
        for member in &mut members {
            let (seat, known) = (
                member.seat(),
                old.members.iter().find(|it| it.id == member.id),
            );
            let usual = known.map(Group::seat).unwrap_or(Seat {
                id: seat.id.clone(),
                count: seat.count,
                ..Seat::default()
            });
            member.take_seat(&usual);
            let place = seats.iter().position(|it| it.id == seat.id);
            let places = place.map_or(seats.len()..seats.len(), |place| place..place + 1);
            seats.splice(places, (seat != usual).then_some(seat));
        }
        let party = Party {
            name: it.party_name.clone(),
            members,
            standings: old.standings.clone(),
        };
        if party != old && self.records.get(&it.party_id).is_none() {
            it.party_id.clear();
            return Ok(());
        }
        (it.party, it.party_name, it.seats) = (guests, String::new(), seats);
        self.put(&it.party_id, Document::Party(party))
    }
}

fn group<'a>(encounter: &'a mut Encounter, id: &str) -> Result<&'a mut Group, Problem> {
    let found = encounter.groups_mut().find(|group| group.id == id);
    found.ok_or_else(|| Problem::new("That creature is no longer in the fight."))
}

/// Homebrew takes the change itself, unless it is to something that differs in this fight. Anything
/// else keeps only its differences from stock.
pub fn edit_creature(group: &mut Group, edited: Creature, edition: Edition) -> Result<(), Problem> {
    let shown = roster::as_written(group, edition)?;
    let mut own = roster::stock(&group.who, edition)?;
    let differed = Edits::between(&own, &shown);
    if let Who::Homebrew(creature) = &mut group.who {
        own = merge(&shown, &edited, &own).value;
        // Only the creature has hit dice, so new ones go to it, less this fight's extra HP.
        if edited.stats.hp == shown.stats.hp && edited.stats.hit_dice != shown.stats.hit_dice {
            let mut stats = edited.stats.clone();
            stats.set_hp(own.stats.hp);
            own.stats.hit_dice = stats.hit_dice;
        }
        **creature = own.clone();
    }
    // An edit that makes no difference at this level, or in this edition, may at another.
    group.edits = merge(&differed, &group.edits, &Edits::between(&own, &edited)).value;
    if edited.name != shown.name {
        group.name = Some(edited.name)
            .filter(|it| *it != own.name)
            .unwrap_or_default();
    }
    Ok(())
}
