//! What happens at the table and reaches more than one record: a fight's start and end, and rests.

use super::command::Transaction;
use super::{Campaign, Chapter, Document, Edit, Party, Records, party_of, title};
use crate::dice::Roller;
use crate::model::{Day, Edition, Encounter, Group, Step};
use crate::planning::{Member, day_fights, members};
use crate::table::{LiveFight, Origin, Standings};
use crate::{Problem, refuse};

#[derive(Clone, Debug)]
pub enum Play {
    /// The fight with this id. Its party keeps its wounds and its XP, and gets a name if it has none.
    End(String),
    Reopen(String),
    Rest {
        party: String,
        step: Step,
        edition: Edition,
        seed: u64,
    },
    /// Makes a campaign with this id, of the encounter with that one and its party.
    Found {
        campaign: String,
        encounter: String,
    },
    /// Adds an encounter or a day to a campaign. Its fights take the campaign's party.
    Add {
        campaign: String,
        of: String,
    },
    /// The day with this id takes its next step, which is a rest.
    RestInDay {
        day: String,
        seed: u64,
    },
}

impl Records {
    /// The library's party that keeps the state of an encounter's characters: its own, or else the
    /// newest that has most of them.
    pub fn keeper(&self, encounter: &Encounter, own: &str) -> Option<&str> {
        let heroes = Vec::from_iter(encounter.party.iter().filter(|it| it.is_a_character()));
        let has_them = |party: &Party| {
            let mut members = party.members.clone();
            self.fill_in(&mut members);
            let known = heroes
                .iter()
                .filter(|own| members.iter().any(|it| it.is_the_same_as(own)));
            known.count() * 2 > heroes.len()
        };
        let shared = || {
            self.listed()
                .find(|it| matches!(&it.document, Document::Party(it) if has_them(it)))
        };
        let own = self
            .record(own)
            .map(|it| &**it)
            .filter(|_| self.party(own).is_some());
        own.or_else(shared).map(|it| it.id.as_str())
    }

    /// An encounter, or a day's fight, as it is run: where it came from, and how its party stands.
    pub fn to_run(&self, id: &str, step: usize) -> Option<(Encounter, Origin, Standings)> {
        let (encounter, mut origin) = match self.standalone(id)? {
            Document::Encounter(it) => (
                it,
                Origin {
                    encounter: id.into(),
                    ..Origin::default()
                },
            ),
            Document::Day(day) => {
                let Document::Day(stored) = &self.record(id)?.document else {
                    return None;
                };
                let encounter = if let Step::Saved(id) = stored.steps.get(step)? {
                    id.clone()
                } else {
                    String::new()
                };
                (
                    day_fights(&day).swap_remove(step)?,
                    Origin {
                        encounter,
                        day: id.into(),
                        step,
                        ..Origin::default()
                    },
                )
            }
            _ => return None,
        };
        // A day's fight may have been planned for another party.
        let has_them = |own: &Encounter| {
            own.party
                .iter()
                .any(|own| encounter.party.iter().any(|it| it.id == own.id))
        };
        let own = self
            .seated(&origin.encounter)
            .filter(has_them)
            .map(|it| it.party_id)
            .unwrap_or_default();
        origin.party = self.keeper(&encounter, &own).unwrap_or_default().into();
        let standings = self.party(&origin.party).map(|it| it.standings.clone());
        Some((encounter, origin, standings.unwrap_or_default()))
    }

    /// Everyone in a party, absent or not.
    pub fn members(&self, party: &str, edition: Edition) -> Result<Vec<Member>, Problem> {
        let mut groups = self
            .party(party)
            .map(|it| it.members.clone())
            .unwrap_or_default();
        self.fill_in(&mut groups);
        members(&groups, edition)
    }
}

impl Transaction<'_> {
    pub fn play(&mut self, play: Play) -> Result<(), Problem> {
        match play {
            Play::End(id) => self.settle(&id, true),
            Play::Reopen(id) => self.settle(&id, false),
            Play::Rest {
                party,
                step,
                edition,
                seed,
            } => self.rest(&party, &step, edition, seed),
            Play::Found {
                campaign,
                encounter,
            } => {
                let party_id = self.name_the_party(&encounter)?;
                let name = "A new campaign".into();
                self.put(
                    &campaign,
                    Document::Campaign(Campaign {
                        name,
                        party_id,
                        ..Campaign::default()
                    }),
                )?;
                self.play(Play::Add {
                    campaign,
                    of: encounter,
                })
            }
            Play::Add { campaign: id, of } => {
                let Document::Campaign(mut campaign) = self.record(&id)?.document else {
                    refuse!("That is not a campaign.");
                };
                for encounter in self.records.encounters_in(&of) {
                    self.lend_party(&encounter, &campaign.party_id)?;
                }
                campaign.chapters.push(Chapter {
                    id: (self.new_id)(),
                    of,
                    ..Chapter::default()
                });
                self.put(&id, Document::Campaign(campaign))
            }
            Play::RestInDay { day: id, seed } => {
                let mut day = self.day(&id)?;
                let first = (0..day.steps.len()).find_map(|it| self.records.to_run(&id, it));
                if let Some(((fight, origin, _), step)) = first.zip(day.steps.get(day.played))
                    && !origin.party.is_empty()
                {
                    self.rest(&origin.party, step, fight.edition, seed)?;
                }
                day.played += 1;
                self.put(&id, Document::Day(day))
            }
        }
    }

    fn day(&self, id: &str) -> Result<Day, Problem> {
        match self.record(id)?.document {
            Document::Day(day) => Ok(day),
            _ => refuse!("That is not a day."),
        }
    }

    fn party(&self, id: &str) -> Result<Party, Problem> {
        (self.records.party(id).cloned())
            .ok_or_else(|| Problem::new("That party is no longer in the library."))
    }

    fn rest(&mut self, id: &str, step: &Step, edition: Edition, seed: u64) -> Result<(), Problem> {
        let (mut party, mut roller) = (self.party(id)?, Roller::new(seed, 0));
        for member in self.records.members(id, edition)? {
            party
                .standings
                .entry(member.id.clone())
                .and_modify(|it| member.rest(step, it, &mut roller));
        }
        self.put(id, Document::Party(party))
    }

    /// Its own characters go to the bin as a party, unless they are this one's. Its allies stay.
    fn lend_party(&mut self, id: &str, party: &str) -> Result<(), Problem> {
        let (Document::Encounter(mut it), members) =
            (self.record(id)?.document, self.party(party)?.members)
        else {
            return Ok(());
        };
        let is_member = |own: &Group| members.iter().any(|it| it.id == own.id);
        let seats = Vec::from_iter(it.party.iter().filter(|it| is_member(it)).map(Group::seat));
        it.party.retain(|it| !is_member(it));
        let mut filled_in = it.party.clone();
        self.records.fill_in(&mut filled_in);
        let mut allies = it.party.clone();
        allies.retain(|own| {
            filled_in
                .iter()
                .any(|it| it.id == own.id && !it.is_a_character())
        });
        if it.party_id == party {
            return Ok(());
        }
        it.party.retain(|it| !allies.contains(it));
        self.put(id, Document::Encounter(it))?;
        self.edit(id, Edit::UseParty(Some(party.into())))?;
        if let Document::Encounter(it) = self.record(id)?.document {
            self.put(
                id,
                Document::Encounter(Encounter {
                    party: allies,
                    seats,
                    ..it
                }),
            )?;
        }
        Ok(())
    }

    /// Gives the id of an encounter's party, which is put in the library if it is not there yet.
    fn name_the_party(&mut self, encounter: &str) -> Result<String, Problem> {
        let seated = |it: &Self| {
            it.records
                .seated(encounter)
                .ok_or_else(|| Problem::new("That is not an encounter."))
        };
        let it = seated(self)?;
        if self.records.party(&it.party_id).is_none() {
            let whole = self.records.encounter(encounter).unwrap_or_default();
            self.edit(encounter, Edit::NameParty(party_name(&whole)))?;
        }
        Ok(seated(self)?.party_id)
    }

    /// The id of the party that keeps this fight's characters.
    fn keeper_for(&mut self, fight: &LiveFight) -> Result<String, Problem> {
        if let Some(id) = self.records.keeper(&fight.encounter, &fight.origin.party) {
            return Ok(id.into());
        }
        let has_them = |own: &Encounter| {
            own.party.iter().any(|own| {
                fight
                    .encounter
                    .party
                    .iter()
                    .any(|it| it.is_the_same_as(own))
            })
        };
        if self
            .records
            .encounter(&fight.origin.encounter)
            .as_ref()
            .is_some_and(has_them)
        {
            return self.name_the_party(&fight.origin.encounter);
        }
        let members = fight.encounter.sequel(0).party.into_iter().map(|it| Group {
            absent: false,
            ..it
        });
        let (id, party) = (
            (self.new_id)(),
            Party::new(party_name(&fight.encounter), members.collect()),
        );
        self.put(&id, Document::Party(party)).map(|()| id)
    }

    fn settle(&mut self, id: &str, is_over: bool) -> Result<(), Problem> {
        let Document::Fight(mut fight) = self.record(id)?.document else {
            refuse!("That is not a fight.");
        };
        if fight.is_over == is_over {
            return Ok(());
        } else if is_over {
            fight.origin.party = self.keeper_for(&fight)?;
        }
        let known = self.party(&fight.origin.party).ok();
        let mut party = known.clone().unwrap_or_default();
        match is_over {
            true => fight.end(&mut party.standings)?,
            false => fight.reopen(&mut party.standings)?,
        }
        if known.is_some() {
            self.put(&fight.origin.party, Document::Party(party))?;
        }
        let Origin {
            day: day_id, step, ..
        } = &fight.origin;
        if let Some(mut day) = self
            .day(day_id)
            .ok()
            .filter(|it| it.played == step + usize::from(!is_over))
        {
            day.played = step + usize::from(is_over);
            self.put(day_id, Document::Day(day))?;
        }
        self.put(id, Document::Fight(fight))
    }
}

fn party_name(encounter: &Encounter) -> String {
    let first = encounter.party.iter().find(|it| !it.name.trim().is_empty());
    match first {
        _ if !encounter.party_name.trim().is_empty() => encounter.party_name.clone(),
        Some(it) => format!("{}’s party", title(&it.name)),
        None => party_of(&encounter.name),
    }
}
