//! The smallest changes that bring a fight into a target.

use serde::{Deserialize, Serialize};

use super::counts::{self, Trial};
use super::lever::{self, Lever};
use super::search::Search;
use super::suggestions::OFFERED;
use super::{Suggestion, Suggestions, Target, scenario};
use crate::model::{Encounter, Layout};
use crate::stats::Work;
use crate::{Problem, refuse};

const MOST_GROUPS: usize = 4;
const ROOMS: [Layout; 4] = [
    Layout::Corridor,
    Layout::Doorway,
    Layout::ArrowSlits,
    Layout::Dark,
];
/// The search of counts plays this many sides at a time, and at most this many in all.
const SIDES: (usize, usize) = (4, 64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Balance {
    pub encounter: Encounter,
    pub target: Target,
    /// The places of the foes that must stay as they are.
    pub pinned: Vec<usize>,
    pub seed: u64,
    stage: Stage,
    /// By the stages before this one.
    found: Suggestions,
}

/// In the order that a DM would try them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    /// One group's number, a wave, another monster, the room or the foes' tactics.
    Singles,
    /// These numbers of all the groups together.
    Counts(Vec<Vec<u32>>),
    /// Two changes, and changed stat blocks.
    Pairs,
}

/// A lever to search, after another has been set.
type Attempt = (Option<(Lever, i32)>, Lever);

impl Balance {
    pub fn new(encounter: Encounter, target: Target, pinned: Vec<usize>, seed: u64) -> Self {
        Self {
            encounter,
            target,
            pinned,
            seed,
            stage: Stage::Singles,
            found: Suggestions::default(),
        }
    }

    fn search(&self) -> Search {
        Search {
            target: self.target,
            seed: self.seed,
        }
    }

    /// The groups that may change, weakest first.
    fn free(&self) -> Vec<usize> {
        let mut free = lever::present(&self.encounter);
        free.retain(|it| !self.pinned.contains(it));
        free.sort_by_cached_key(|&place| lever::foe(&self.encounter, place).stats.hp);
        free
    }

    /// Those whose numbers are searched, in the fight's order.
    fn counted(&self) -> Vec<usize> {
        let mut places = Vec::from_iter(self.free().into_iter().take(MOST_GROUPS));
        places.sort();
        places
    }

    fn attempts(&self) -> Vec<Attempt> {
        let free = self.free();
        let (Some(&least), Some(&boss)) = (free.first(), free.last()) else {
            return Vec::new();
        };
        let mut ends = vec![least, boss];
        ends.dedup();
        if self.stage == Stage::Singles {
            let counts = self.counted().into_iter().map(Lever::Count);
            let levers = counts
                .chain([Lever::Wave(least)])
                .chain(ends.into_iter().map(Lever::Swap))
                .chain(ROOMS.map(Lever::Room))
                .chain([Lever::GangUp]);
            return levers.map(|lever| (None, lever)).collect();
        }
        let mut scaled = vec![vec![boss], free.clone()];
        scaled.dedup();
        let alone = scaled.into_iter().map(|it| (None, Lever::Scale(it)));
        let (count, all) = (self.encounter.foes[least].count as i32, Lever::Scale(free));
        let mut steps = vec![
            -(count + 1) / 2,
            -(count * 3 + 2) / 4,
            -count,
            1 - count,
            (count + 1) / 2,
            count * 2,
        ];
        steps.sort_by_key(|it| (it.abs(), *it));
        steps.dedup();
        let swaps = [-1, 1, -2, 2].map(|step| (Lever::Swap(boss), step));
        let firsts = steps.into_iter().map(|step| (Lever::Count(least), step));
        let rooms = ROOMS[..2].iter().map(|&it| (Lever::Room(it), -1));
        let counts = rooms
            .chain(swaps.clone())
            .map(|first| (first, Lever::Count(least)));
        let waves = firsts.clone().map(|first| (first, Lever::Wave(least)));
        let scales = firsts.chain(swaps).map(|first| (first, all.clone()));
        let gang_up = |lever| ((Lever::GangUp, 1), lever);
        let ganged = self.counted().into_iter().map(Lever::Count).map(gang_up);
        let if_possible = |((first, step), lever): ((Lever, i32), Lever)| {
            let is_possible = step != 0 && first.steps(&self.encounter).contains(&step);
            is_possible.then_some((Some((first, step)), lever))
        };
        // A stat block is changed last.
        let pairs = ganged.chain(counts).chain(waves).filter_map(if_possible);
        let scales = [gang_up(all.clone())].into_iter().chain(scales);
        pairs
            .chain(alone)
            .chain(scales.filter_map(if_possible))
            .collect()
    }

    /// Pulls each lever in turn, and plays what comes of it on fresh dice.
    fn suggest(&self, pulls: &[(Lever, i32)]) -> Result<Option<Suggestion>, Problem> {
        let (mut encounter, mut words, mut kind, mut size) =
            (self.encounter.clone(), Vec::new(), String::new(), 0.0);
        for (lever, step) in pulls.iter().filter(|it| it.1 != 0) {
            words.push(lever.in_words(&encounter, *step));
            size += lever.size(&self.encounter, *step);
            kind += lever.kind();
            lever.pull(&mut encounter, *step);
        }
        let change = words.join(" ");
        let is_new = !change.is_empty() && self.found.all.iter().all(|it| it.change != change);
        let confirm = || self.search().confirm(encounter, change, kind, size);
        is_new.then(confirm).transpose()
    }

    fn attempt(&self, (first, lever): Attempt) -> Result<Suggestions, Problem> {
        let mut encounter = self.encounter.clone();
        first
            .iter()
            .for_each(|(lever, step)| lever.pull(&mut encounter, *step));
        let Some(lever) = lever.among(&lever::present(&encounter)) else {
            return Ok(Suggestions::default());
        };
        let (step, _) = self.search().step(&encounter, &lever)?;
        let pulls = Vec::from_iter(first.into_iter().chain([(lever, step)]));
        Ok(self.suggest(&pulls)?.into_iter().collect())
    }

    fn pulls_to(&self, counts: &[u32]) -> Vec<(Lever, i32)> {
        let pull = |(place, count): (usize, &u32)| {
            (
                Lever::Count(place),
                *count as i32 - self.encounter.foes[place].count as i32,
            )
        };
        self.counted().into_iter().zip(counts).map(pull).collect()
    }

    /// Where nothing meets the target, the numbers that came nearest are still worth offering.
    fn with_nearest_side(&self) -> Result<Suggestions, Problem> {
        let mut found = self.found.clone();
        let nearest = found.tried.iter().min_by(|a, b| a.miss.total_cmp(&b.miss));
        if let Some(side) = nearest.filter(|_| !found.is_met()) {
            found
                .all
                .extend(self.suggest(&self.pulls_to(&side.counts))?);
        }
        found.before_pairs = Some(found.all.len());
        Ok(found)
    }

    fn play_side(&self, counts: &[u32]) -> Result<Suggestions, Problem> {
        let (mut encounter, pulls) = (self.encounter.clone(), self.pulls_to(counts));
        pulls
            .iter()
            .for_each(|(lever, step)| lever.pull(&mut encounter, *step));
        let danger = self.search().try_out(&encounter)?;
        let (is_too_strong, is_too_weak) = self.target.is_past(&danger);
        let miss = self.target.miss(&danger);
        let is_near = miss < danger.noise() / 4.0;
        let pressure = self.target.inner().pressure(&danger);
        Ok(Suggestions {
            all: Vec::from_iter(if is_near { self.suggest(&pulls)? } else { None }),
            tried: vec![Trial {
                counts: counts.into(),
                is_too_strong,
                is_too_weak,
                pressure,
                miss,
            }],
            before_pairs: None,
        })
    }
}

impl Work for Balance {
    type Report = Suggestions;

    fn batches(&self) -> u32 {
        1 + match &self.stage {
            Stage::Counts(sides) => sides.len(),
            _ => self.attempts().len(),
        } as u32
    }

    fn run(&self, batch: u32) -> Result<Suggestions, Problem> {
        self.target.check()?;
        scenario(&self.encounter)?;
        match (&self.stage, (batch as usize).checked_sub(1)) {
            (Stage::Counts(sides), Some(place)) => self.play_side(&sides[place]),
            (_, Some(place)) => self.attempt(self.attempts().swap_remove(place)),
            (Stage::Singles, None) if self.free().is_empty() => {
                refuse!("Every foe is pinned, so there is nothing to change.")
            }
            (Stage::Singles, None) => {
                let as_it_is = self.search().confirm(
                    self.encounter.clone(),
                    "No change.".into(),
                    String::new(),
                    0.0,
                )?;
                Ok(Suggestions::from_iter([as_it_is]))
            }
            (Stage::Pairs, None) => self.with_nearest_side(),
            (Stage::Counts(_), None) => Ok(self.found.clone()),
        }
    }

    fn merge(found: &mut Suggestions, next: Suggestions) {
        found.all.extend(next.all);
        found.tried.extend(next.tried);
    }

    fn is_settled(&self, found: &Suggestions) -> bool {
        found.all.iter().any(|it| it.is_sure && it.size == 0.0)
            || (self.stage == Stage::Pairs && found.sure() >= OFFERED)
    }

    fn next_stage(&self, found: &Suggestions) -> Option<Self> {
        if self.stage == Stage::Pairs || self.is_settled(found) || found.sure() >= OFFERED {
            return None;
        }
        let by_counts = |it: &&Suggestion| {
            it.is_sure
                && it
                    .kind
                    .split_inclusive(' ')
                    .all(|it| it == Lever::Count(0).kind())
        };
        let wants_counts = self.counted().len() > 1
            && found.tried.len() < SIDES.1
            && !found.all.iter().any(|it| by_counts(&it));
        let sides = wants_counts
            .then(|| counts::next(&self.encounter, &self.counted(), &found.tried, SIDES.0));
        Some(Self {
            stage: sides
                .filter(|it| !it.is_empty())
                .map_or(Stage::Pairs, Stage::Counts),
            found: found.clone(),
            ..self.clone()
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        let done = f64::from(batches) / f64::from(self.batches());
        let (before, own) = match &self.stage {
            Stage::Singles => (0.0, done),
            Stage::Counts(sides) => (
                1.0,
                (self.found.tried.len() as f64 + done * sides.len() as f64) / SIDES.1 as f64,
            ),
            Stage::Pairs => (2.0, done),
        };
        (before + own) / 3.0
    }
}
