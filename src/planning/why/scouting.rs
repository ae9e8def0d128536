//! Watches some fights blow by blow: who falls first, and what is used.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::combat::{Fight, rules::Happening};
use crate::content::roster;
use crate::model::{Effect, Encounter, Feature, Side, Support, Term};
use crate::planning::{Tally, batch_size, scenario};

/// Of the foes' features, and of the party's.
const MOST_SUSPECTS: [usize; 2] = [4, 1];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scouting {
    pub tally: Tally,
    /// How often one of each of the party's groups was the first to drop.
    pub first_down: Vec<u32>,
    pub suspects: Vec<Suspect>,
}

/// A feature that is often used, and is more than a plain attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspect {
    pub side: Side,
    pub place: usize,
    pub name: String,
    /// One failed save takes its victim out of the fight.
    pub is_save_or_lose: bool,
    pub departure: String,
}

fn is_save_or_lose(feature: &Feature) -> bool {
    let is_loss = |it: &Effect| match it {
        Effect::Status(it) => it.conditions.iter().any(|it| it.incapacitates()),
        effect => matches!(effect, Effect::Kill | Effect::DropToZero | Effect::Exile),
    };
    let mut found = false;
    for effect in feature
        .effects
        .iter()
        .filter(|_| feature.attack().is_none())
    {
        effect.walk(&mut |it| {
            found |= matches!(it, Effect::Save(save) if save.fail.iter().any(is_loss))
        });
    }
    found
}

/// Without it, its owner still has something to do.
fn is_special(feature: &Feature) -> bool {
    let is_routine = feature
        .effects
        .iter()
        .any(|it| matches!(it, Effect::Use(_)));
    let has_save = feature
        .effects
        .iter()
        .any(|it| matches!(it, Effect::Save(_)));
    !is_routine
        && (has_save
            || !feature.limits.is_empty()
            || feature.spell.as_ref().is_some_and(|it| it.level > 0))
}

impl Scouting {
    pub fn of(encounter: &Encounter, seed: u64) -> Result<Self, Problem> {
        let (scenario, fights) = (scenario(encounter)?, 0..batch_size(encounter) / 2);
        let (plan, mut fight) = (&scenario.plan, Fight::new(&scenario));
        // A squad is a group that is present.
        let present = |&side: &Side| {
            roster::labels(encounter.side(side), encounter.edition)
                .into_iter()
                .map(move |it| (side, it.0))
        };
        let groups = Vec::from_iter(Side::ALL.iter().flat_map(present));
        let mut first_down = vec![0; groups.iter().filter(|it| it.0 == Side::Party).count()];
        // A plan keeps its moves' effects only in compiled form.
        let lineup = roster::lineup(encounter)?;
        let written = |squad: usize, name: &str| {
            lineup
                .squads
                .get(squad)?
                .creature
                .features
                .iter()
                .find(|it| it.name == name)
        };
        let mut used = BTreeMap::<(usize, &str), (u32, &Feature)>::new();
        for index in fights.clone() {
            let events = fight.watch(seed, index).1;
            let squad = |who| plan.seat(who).stat_block;
            let first = events.iter().find(|it| {
                matches!(it.what, Happening::Drops | Happening::Dies)
                    && squad(it.who) < first_down.len()
            });
            first.inspect(|it| first_down[squad(it.who)] += 1);
            for event in &events {
                if let Happening::Uses { what, .. } = event.what
                    && let Some(feature) = written(squad(event.who), &plan.moves[what].feature.name)
                {
                    used.entry((squad(event.who), feature.base_name()))
                        .or_insert((0, feature))
                        .0 += 1;
                }
            }
        }
        let mut used = Vec::from_iter(used.into_iter().filter(|it| is_special(it.1.1)));
        // What hurts or hinders comes before a ward that is raised every round.
        used.sort_by_key(|(_, (times, it))| {
            (it.target.who != crate::model::Whom::Enemy, Reverse(*times))
        });
        let suspect = |((squad, name), (_, feature)): ((usize, &str), (u32, &Feature))| Suspect {
            side: groups[squad].0,
            place: groups[squad].1,
            name: name.into(),
            is_save_or_lose: is_save_or_lose(feature),
            departure: match &feature.support {
                Support::Approximated(how) => how.clone(),
                _ => String::new(),
            },
        };
        let (foes, mut party): (Vec<_>, Vec<_>) = used
            .into_iter()
            .map(suspect)
            .partition(|it| it.side == Side::Foes);
        party.retain(|it| it.is_save_or_lose);
        let suspects = [foes, party]
            .into_iter()
            .zip(MOST_SUSPECTS)
            .flat_map(|(all, most)| all.into_iter().take(most));
        Ok(Self {
            tally: Tally::of(&scenario, seed, fights),
            first_down,
            suspects: suspects.collect(),
        })
    }

    pub fn is_dangerous(&self) -> bool {
        self.tally.risks().drop.share() >= 0.05
    }
}
