//! A party, with its encounters and days in order.

use serde::{Deserialize, Serialize};

use super::{Document, Record, Records};
use crate::model::{Encounter, Group, Step, member_id, unset};
use crate::table::{LiveFight, Strength};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    pub name: String,
    pub party_id: String,
    #[serde(skip_serializing_if = "unset")]
    pub notes: String,
    pub chapters: Vec<Chapter>,
    /// Its forecasts take the party to be so many levels higher.
    #[serde(skip_serializing_if = "unset")]
    pub levels: i8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chapter {
    pub id: String,
    /// The id of an encounter or a day.
    pub of: String,
    #[serde(skip_serializing_if = "unset")]
    pub notes: String,
    #[serde(skip_serializing_if = "unset")]
    pub treasure: String,
}

impl Records {
    /// With their ids, newest first.
    pub fn fights(&self) -> impl Iterator<Item = (&str, &LiveFight)> {
        self.listed().filter_map(|record| match &record.document {
            Document::Fight(fight) => Some((record.id.as_str(), &**fight)),
            _ => None,
        })
    }

    /// The ids of an encounter, or of a day's.
    pub fn encounters_in(&self, id: &str) -> Vec<String> {
        match self.record(id).map(|it| &it.document) {
            Some(Document::Encounter(_)) => vec![id.into()],
            Some(Document::Day(day)) => (day.steps.iter())
                .filter_map(|step| {
                    if let Step::Saved(id) = step {
                        Some(id.clone())
                    } else {
                        None
                    }
                })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The newest that has this day or encounter, by itself or in a day.
    pub fn campaign_with(&self, id: &str) -> Option<(&str, &Campaign)> {
        let has_it =
            |it: &Chapter| it.of == id || self.encounters_in(&it.of).iter().any(|it| it == id);
        self.listed().find_map(|record| match &record.document {
            Document::Campaign(it) if it.chapters.iter().any(has_it) => {
                Some((record.id.as_str(), it))
            }
            _ => None,
        })
    }

    /// The fight that a chapter has had. An encounter that comes up twice has one for each time,
    /// and its last chapter has the latest.
    pub fn fight_of(&self, campaign: &Campaign, chapter: &str) -> Option<(&str, &LiveFight)> {
        let of = &campaign.chapters.iter().find(|it| it.id == chapter)?.of;
        let alike = Vec::from_iter(campaign.chapters.iter().filter(|it| it.of == *of));
        let place = alike.iter().position(|it| it.id == chapter)?;
        let is_its_own =
            |it: &LiveFight| it.origin.encounter == *of && it.origin.party == campaign.party_id;
        let fights = Vec::from_iter(self.fights().filter(|it| is_its_own(it.1)));
        let later = fights.len().checked_sub(place + 1)?;
        Some(fights[if place + 1 == alike.len() { 0 } else { later }])
    }

    /// The ids of an encounter's characters who have died at the table, and are not marked absent.
    pub fn dead_in(&self, seated: &Encounter) -> Vec<String> {
        let standings = self.party(&seated.party_id).map(|it| &it.standings);
        let is_dead = |it: &&Group| {
            let standing = standings.and_then(|all| all.get(&member_id(&it.id, 1)));
            it.is_present() && it.count == 1 && standing.is_some_and(|it| it.wear.dead)
        };
        let dead = seated.party.iter().filter(is_dead);
        dead.map(|it| it.id.clone()).collect()
    }

    /// From this party's finished fights: how many of them count, and what they say.
    pub fn strength(&self, party: &str) -> (usize, Option<Strength>) {
        let own = self.fights().filter(|it| it.1.origin.party == party);
        let lessons = Vec::from_iter(own.filter_map(|it| it.1.lesson()));
        (lessons.len(), Strength::of(&lessons))
    }

    /// What a file needs for this record to be whole. A campaign keeps its ties, so that its
    /// encounters still share one party, and comes with the fights that they have had.
    pub fn exported(&self, id: &str) -> Vec<Record> {
        let Some(Document::Campaign(campaign)) = self.record(id).map(|it| &it.document) else {
            return Vec::from_iter(self.standalone(id).map(|it| Record::new(id, it)));
        };
        let (mut all, mut wanted) = (Vec::<Record>::new(), vec![id.to_string()]);
        wanted.extend(
            self.fights()
                .filter(|it| it.1.origin.party == campaign.party_id)
                .map(|it| it.0.into()),
        );
        while let Some(id) = wanted.pop() {
            if let Some(record) = self
                .record(&id)
                .filter(|_| all.iter().all(|it| it.id != id))
            {
                wanted.extend(record.document.ties());
                all.push((**record).clone());
            }
        }
        all
    }
}
