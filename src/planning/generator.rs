//! Whole encounters for a party, to a target or to a grade of the books.

use serde::{Deserialize, Serialize};

use super::lever::Lever;
use super::party_members;
use super::search::Search;
use super::suggestions::OFFERED;
use super::{BookRating, Suggestion, Suggestions, Target};
use crate::content::{bestiary, roster};
use crate::dice::Roller;
use crate::model::{
    Challenge, Creature, CreatureType, Edition, Encounter, Environment, Group, Who,
};
use crate::stats::Work;
use crate::{Problem, refuse};

const MOST_ATTEMPTS: u32 = 12;
/// A pinned foe may have too few neighbours for a choice, so later attempts look further.
const NEIGHBOURLY_ATTEMPTS: u32 = 7;
/// More of one monster than this is a chore to run.
const MOST_OF_ONE: u32 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    Risk(Target),
    /// As [`BookRating`] names it, in the encounter's edition.
    Grade(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generator {
    /// Its foes are the pinned ones, which every result keeps.
    pub encounter: Encounter,
    pub aim: Aim,
    pub kind: Option<CreatureType>,
    /// Without one, each result keeps to one that its monsters share.
    pub environment: Option<Environment>,
    pub ratings: (Challenge, Challenge),
    pub seed: u64,
}

/// What cannot leave the water is met only with what can swim.
fn can_meet(one: &Creature, other: &Creature) -> bool {
    let can_join =
        |it: &Creature, host: &Creature| !host.profile.only_swims() || it.profile.swim > 0;
    can_join(one, other) && can_join(other, one)
}

/// Those that share a home with `company`, or all that can meet it if none does.
fn neighbours(pool: &[&'static Creature], company: Option<&Creature>) -> Vec<&'static Creature> {
    let mut able = pool.to_vec();
    let Some(company) = company else { return able };
    able.retain(|it| can_meet(it, company));
    let homes = &company.profile.environments;
    let is_near = |it: &&Creature| it.profile.environments.iter().any(|it| homes.contains(it));
    if able.iter().any(is_near) {
        able.retain(is_near);
    }
    able
}

impl Generator {
    fn pinned(&self) -> Vec<Creature> {
        let creature = |it| roster::creature(it, self.encounter.edition).ok();
        self.encounter.foes.iter().filter_map(creature).collect()
    }

    fn pool(&self) -> Vec<&'static Creature> {
        let pinned = self.pinned();
        let fits = |it: &&Creature| {
            it.cr
                .is_some_and(|cr| (self.ratings.0..=self.ratings.1).contains(&cr))
                && self.kind.is_none_or(|kind| it.stats.kind == kind)
                && self.environment.is_none_or(|place| it.profile.environments.contains(&place))
                // A shark needs a fight in the water.
                && (!it.profile.only_swims() || self.environment == Some(Environment::Water) || !pinned.is_empty())
                && pinned.iter().all(|other| other.name != it.name && can_meet(it, other))
                && it
                    .attacks()
                    .iter()
                    .any(|(_, attack)| attack.mean_damage() > 0.0)
        };
        bestiary::all(self.encounter.edition)
            .iter()
            .filter(fits)
            .collect()
    }

    /// One of the monsters nearest to some XP, with a leader of its type more often than not. Their
    /// numbers are still to be found.
    fn draw(
        &self,
        pool: &[&'static Creature],
        budget: f64,
        attempt: u32,
        roller: &mut Roller,
    ) -> Encounter {
        let (wants_leader, share) = (
            roller.chance(0.6),
            [0.08, 0.15, 0.25][roller.below(3) as usize],
        );
        let mut nearest = |xp: f64, company: Option<&Creature>| {
            let is_narrow = attempt < NEIGHBOURLY_ATTEMPTS || self.encounter.foes.is_empty();
            let kind = company.map(|it| it.stats.kind);
            let pool = neighbours(pool, company.filter(|_| is_narrow));
            let distance = |it: &Creature| {
                let ratio = f64::from(it.cr.unwrap_or_default().xp()) / xp;
                (ratio.max(1.0 / ratio)
                    * if kind.is_none_or(|kind| it.stats.kind == kind) {
                        1.0
                    } else {
                        2.5
                    })
                .max(1.6)
            };
            let least = pool.iter().map(|it| distance(it)).fold(f64::MAX, f64::min);
            let near: Vec<_> = pool
                .iter()
                .filter(|it| distance(it) <= least * 1.3)
                .collect();
            *near[roller.below(near.len() as u32) as usize]
        };
        let (mut encounter, edition) = (self.encounter.clone(), self.encounter.edition);
        let boss = self.pinned().into_iter().next();
        let leader = nearest(budget * 0.4, None);
        let has_leader = wants_leader && boss.is_none();
        let follower = nearest(
            budget * share,
            boss.as_ref().or(has_leader.then_some(leader)),
        );
        for monster in [leader]
            .into_iter()
            .filter(|it| has_leader && it.name != follower.name)
            .chain([follower])
        {
            encounter.foes.push(Group::of(
                1,
                Who::Monster {
                    edition,
                    id: bestiary::id(&monster.name),
                },
            ));
        }
        encounter
    }

    fn to_grade(
        &self,
        grade: &str,
        mut draw: impl FnMut(f64) -> Encounter,
    ) -> Result<Option<Suggestion>, Problem> {
        let drawn = (0..60)
            .map(|attempt| draw([0.3, 0.6, 1.0][attempt % 3]))
            .flat_map(|encounter| {
                (1..=MOST_OF_ONE).rev().map(move |count| {
                    let mut encounter = encounter.clone();
                    encounter
                        .foes
                        .iter_mut()
                        .last()
                        .into_iter()
                        .for_each(|group| group.count = count);
                    encounter
                })
            });
        let mut graded = drawn.filter(|it| {
            BookRating::of(it).is_some_and(|book| {
                book.grade(it.edition) == grade
                    && (it.edition == Edition::Of2024 || !book.is_far_beyond())
            })
        });
        let search = Search {
            target: Target::default(),
            seed: self.seed,
        };
        graded
            .next()
            .map(|encounter| self.suggest(&search, encounter, String::new()))
            .transpose()
    }

    fn to_risk(
        &self,
        target: Target,
        mut draw: impl FnMut(f64) -> Encounter,
    ) -> Result<Option<Suggestion>, Problem> {
        target.check()?;
        let (search, mut scale) = (
            Search {
                target,
                seed: self.seed,
            },
            1.0,
        );
        for attempt in 0..4 {
            let mut encounter = draw(scale);
            let last = encounter.foes.len() - 1;
            let (more, miss) = search.step(&encounter, &Lever::Count(last))?;
            if attempt < 3 && (more >= MOST_OF_ONE as i32 || (more <= 0 && miss > 0.1)) {
                scale *= if more > 0 { 2.0 } else { 0.5 };
                continue;
            }
            Lever::Count(last).pull(&mut encounter, more.max(0));
            // Whole monsters are coarse steps, so a little scaling closes the gap.
            let scale = Lever::Scale((self.encounter.foes.len()..=last).collect());
            let step = search.step(&encounter, &scale)?.0.clamp(-5, 5);
            let note = if step == 0 {
                String::new()
            } else {
                format!(" {}", scale.in_words(&encounter, step))
            };
            scale.pull(&mut encounter, step);
            return self.suggest(&search, encounter, note).map(Some);
        }
        Ok(None)
    }

    fn suggest(
        &self,
        search: &Search,
        encounter: Encounter,
        note: String,
    ) -> Result<Suggestion, Problem> {
        let names = roster::in_words(&encounter.foes, encounter.edition);
        let size = if note.is_empty() { 1.0 } else { 2.0 };
        search.confirm(encounter, format!("{names}.{note}"), names, size)
    }
}

impl Work for Generator {
    type Report = Suggestions;

    fn batches(&self) -> u32 {
        MOST_ATTEMPTS
    }

    fn run(&self, batch: u32) -> Result<Suggestions, Problem> {
        let (pool, mut roller) = (self.pool(), Roller::new(self.seed, batch.into()));
        if pool.is_empty() {
            refuse!("The bestiary has no monster of that type and place within those CRs.");
        }
        let party = party_members(&self.encounter)?;
        if party.iter().all(|it| it.level.is_none()) && matches!(self.aim, Aim::Grade(_)) {
            refuse!("The books grade a fight by its characters’ levels, and this party has none.");
        }
        let levels: Vec<u8> = party.iter().map(|it| it.level.unwrap_or(1)).collect();
        let budget = f64::from(crate::content::xp::budgets(&levels)[2].max(1));
        let draw = |scale: f64| self.draw(&pool, budget * scale, batch, &mut roller);
        let found = match &self.aim {
            Aim::Risk(target) => self.to_risk(*target, draw),
            Aim::Grade(grade) => self.to_grade(grade, draw),
        };
        Ok(found?.into_iter().collect())
    }

    fn merge(found: &mut Suggestions, next: Suggestions) {
        found.all.extend(next.all);
    }

    fn is_settled(&self, found: &Suggestions) -> bool {
        found.sure() >= OFFERED
    }
}
