//! The smallest changes that bring a fight into a target.

use serde::{Deserialize, Serialize};

use super::lever::{self, Lever};
use super::{Danger, Tally, Target, batch_size, scenario};
use crate::content::roster;
use crate::model::Encounter;
use crate::stats::Work;
use crate::{Problem, refuse};

pub(super) const OFFERED: usize = 3;
/// In eighths of a forecast's batch: where a try, and the confirming of a find, may stop.
const TRYING: [u64; 3] = [2, 6, 16];
const CONFIRMING: [u64; 3] = [24, 48, 96];
/// Far along the seed, so that the tries, their confirming and a forecast share no fight.
const FIRST_TRY: u64 = 1 << 40;
const FIRST_CONFIRMING: u64 = 1 << 41;
const MOST_GROUPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Balance {
    pub encounter: Encounter,
    pub target: Target,
    /// The places of the foes that must stay as they are.
    pub pinned: Vec<usize>,
    pub seed: u64,
    /// What single changes found, when pairs of them are being tried.
    pub singles: Option<Suggestions>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub change: String,
    pub encounter: Encounter,
    /// Measured on dice that the search never saw.
    pub danger: Danger,
    /// 0 within the target.
    pub miss: f64,
    /// Inside the target by more than the sampling error.
    pub is_sure: bool,
    /// 0 for the fight as it is.
    pub size: f64,
    /// Suggestions of one kind are much alike.
    pub kind: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Suggestions(pub Vec<Suggestion>);

impl Suggestions {
    /// About three that meet the target, different in kind, smallest first. Failing that, the
    /// nearest.
    pub fn best(&self) -> Vec<&Suggestion> {
        let mut all: Vec<&Suggestion> = self.0.iter().collect();
        all.sort_by(|a, b| {
            b.is_sure
                .cmp(&a.is_sure)
                .then(a.miss.total_cmp(&b.miss))
                .then(a.size.total_cmp(&b.size))
        });
        let (is_met, mut best) = (self.is_met(), Vec::<&Suggestion>::new());
        all.retain(|it| !is_met || it.miss == 0.0);
        for must_differ in [true, false] {
            for &it in &all {
                let is_alike = |other: &&Suggestion| {
                    other.change == it.change || (must_differ && other.kind == it.kind)
                };
                best.extend((best.len() < OFFERED && !best.iter().any(is_alike)).then_some(it));
            }
        }
        best.sort_by_key(|it| all.iter().position(|other| std::ptr::eq(*other, *it)));
        best
    }

    pub fn is_met(&self) -> bool {
        self.0.iter().any(|it| it.miss == 0.0)
    }

    pub(super) fn sure(&self) -> usize {
        self.best().iter().filter(|it| it.is_sure).count()
    }
}

/// Tries encounters against a target, all on the same dice.
pub(super) struct Search {
    pub target: Target,
    pub seed: u64,
}

impl Search {
    /// Plays on from one stop to the next, until the answer is clear.
    fn danger(
        &self,
        encounter: &Encounter,
        first: u64,
        stops: [u64; 3],
        is_clear: impl Fn(&Danger) -> bool,
    ) -> Result<Danger, Problem> {
        let (scenario, size) = (scenario(encounter)?, batch_size(encounter));
        let [soonest, later @ ..] = stops.map(|eighths| first + eighths * size / 8);
        let mut tally = Tally::of(&scenario, self.seed, first..soonest);
        for stop in later {
            if !is_clear(&Danger::from(&tally)) {
                tally.add(Tally::of(&scenario, self.seed, first + tally.fights..stop));
            }
        }
        Ok(Danger::from(&tally))
    }

    /// The smallest step that reaches the middle of the target, or the nearest to it; and by how
    /// much it misses.
    pub fn step(&self, encounter: &Encounter, lever: &Lever) -> Result<(i32, f64), Problem> {
        let aim = self.target.inner();
        let at = |step: i32| {
            let mut pulled = encounter.clone();
            lever.pull(&mut pulled, step);
            let is_far = |it: &Danger| aim.pressure(it).abs() > it.noise();
            Ok::<_, Problem>((step, self.danger(&pulled, FIRST_TRY, TRYING, is_far)?))
        };
        let (steps, mut short) = (lever.steps(encounter), at(0)?);
        let lean = aim.pressure(&short.1);
        let (end, falls_short) = (
            if lean > 0.0 {
                *steps.start()
            } else {
                *steps.end()
            },
            |it: &Danger| aim.pressure(it) * lean > 0.0,
        );
        // Doubling finds a small change without trying the huge ones, which are slow to simulate.
        let mut far = short;
        while falls_short(&far.1) && far.0 != end {
            (short, far) = (
                far,
                at((far.0.abs() * 2).max(1).min(end.abs()) * end.signum())?,
            );
        }
        while !falls_short(&far.1) && (far.0 - short.0).abs() > 1 {
            let middle = at((far.0 + short.0) / 2)?;
            *(if falls_short(&middle.1) {
                &mut short
            } else {
                &mut far
            }) = middle;
        }
        let (step, danger) = if aim.miss(&short.1) < aim.miss(&far.1) {
            short
        } else {
            far
        };
        Ok((step, aim.miss(&danger)))
    }

    pub fn confirm(
        &self,
        mut encounter: Encounter,
        change: String,
        kind: String,
        size: f64,
    ) -> Result<Suggestion, Problem> {
        encounter.foes.retain(|group| group.count > 0);
        let is_clear =
            |it: &Danger| self.target.miss(it) > it.noise() || self.target.surely_holds(it);
        let danger = self.danger(&encounter, FIRST_CONFIRMING, CONFIRMING, is_clear)?;
        Ok(Suggestion {
            change,
            encounter,
            danger,
            miss: self.target.miss(&danger),
            is_sure: self.target.surely_holds(&danger),
            size,
            kind,
        })
    }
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
            singles: None,
        }
    }

    fn attempts(&self) -> Vec<Attempt> {
        let foes = &self.encounter.foes;
        let mut free: Vec<usize> = lever::present(&self.encounter)
            .into_iter()
            .filter(|it| !self.pinned.contains(it))
            .collect();
        let hp = |&place: &usize| {
            roster::creature(&foes[place], self.encounter.edition).map_or(0, |it| it.stats.hp)
        };
        free.sort_by_cached_key(|place| !hp(place));
        let (Some(&boss), Some(&least)) = (free.first(), free.last()) else {
            return Vec::new();
        };
        let all = || free.clone();
        if self.singles.is_none() {
            let mut levers: Vec<Lever> = free
                .iter()
                .rev()
                .take(MOST_GROUPS)
                .map(|&place| Lever::Count(place))
                .collect();
            levers.extend([
                Lever::Hp(vec![boss]),
                Lever::Damage(vec![boss]),
                Lever::Wave(least),
            ]);
            levers.extend(
                [Lever::Hp(all()), Lever::Damage(all())]
                    .into_iter()
                    .filter(|_| free.len() > 1),
            );
            return levers.into_iter().map(|lever| (None, lever)).collect();
        }
        // Tough and gentle foes make a long, safe fight; frail and fierce ones drop a PC without
        // risking a wipe.
        let mut pairs: Vec<Attempt> = [-6, 8, -10, 20, -13, 40, -16]
            .map(|step| (Some((Lever::Hp(all()), step)), Lever::Damage(all())))
            .into();
        let (steps, count) = (
            Lever::Count(least).steps(&self.encounter),
            foes[least].count as i32,
        );
        let mut counts = vec![
            count * 2 + 1,
            (count + 1) / 2,
            -(count * 7 + 4) / 8,
            -(count * 3 + 2) / 4,
            -(count + 1) / 2,
        ];
        counts.dedup();
        for step in counts.into_iter().filter(|step| steps.contains(step)) {
            let rest = if step < 0 {
                Lever::Damage(all())
            } else {
                Lever::Hp(all())
            };
            pairs.insert(0, (Some((Lever::Count(least), step)), rest));
        }
        let hits = Lever::Damage(all()).steps(&self.encounter);
        pairs.extend(
            [hits.start() / 2, hits.end() / 8, *hits.end() / 4]
                .map(|step| (Some((Lever::Damage(all()), step)), Lever::Hp(all()))),
        );
        pairs
    }
}

/// "Ogre: 40 HP instead of 59, and 2 more damage on each weapon hit."
fn together(changes: &[String]) -> String {
    match changes
        .iter()
        .map(|change| change.rsplit_once(": "))
        .collect::<Vec<_>>()[..]
    {
        [Some((who, first)), Some((same, second))] if who == same => {
            format!("{who}: {}, and {second}", first.trim_end_matches('.'))
        }
        _ => changes.join(" "),
    }
}

impl Work for Balance {
    type Report = Suggestions;

    fn batches(&self) -> u32 {
        1 + self.attempts().len() as u32
    }

    fn run(&self, batch: u32) -> Result<Suggestions, Problem> {
        self.target.check()?;
        let (search, mut encounter) = (
            Search {
                target: self.target,
                seed: self.seed,
            },
            self.encounter.clone(),
        );
        scenario(&encounter)?;
        let Some((first, lever)) = batch
            .checked_sub(1)
            .and_then(|place| self.attempts().into_iter().nth(place as usize))
        else {
            if self.attempts().is_empty() {
                refuse!("Every foe is pinned, so there is nothing to change.");
            }
            let as_it_is = || {
                Ok(Suggestions(vec![search.confirm(
                    encounter,
                    "No change.".into(),
                    String::new(),
                    0.0,
                )?]))
            };
            return self.singles.clone().map_or_else(as_it_is, Ok);
        };
        let (mut words, mut kind, mut size) = (Vec::new(), String::new(), 0.0);
        let mut pull = |encounter: &mut Encounter, lever: &Lever, step: i32| {
            if step != 0 {
                words.push(lever.in_words(encounter, step));
                kind += lever.kind();
                size += lever.size(encounter, step);
                lever.pull(encounter, step);
            }
        };
        first
            .iter()
            .for_each(|(lever, step)| pull(&mut encounter, lever, *step));
        let lever = lever.among(&lever::present(&encounter));
        let Some(lever) = lever else {
            return Ok(Suggestions::default());
        };
        let (step, _) = search.step(&encounter, &lever)?;
        pull(&mut encounter, &lever, step);
        if words.is_empty() {
            return Ok(Suggestions::default());
        }
        Ok(Suggestions(vec![search.confirm(
            encounter,
            together(&words),
            kind,
            size,
        )?]))
    }

    fn merge(all: &mut Suggestions, next: Suggestions) {
        all.0.extend(next.0);
    }

    fn is_settled(&self, found: &Suggestions) -> bool {
        found.0.iter().any(|it| it.is_sure && it.size == 0.0)
            || (self.singles.is_some() && found.sure() >= OFFERED)
    }

    fn next_stage(&self, found: &Suggestions) -> Option<Self> {
        let needs_more =
            self.singles.is_none() && !self.is_settled(found) && found.sure() < OFFERED;
        needs_more.then(|| Self {
            singles: Some(found.clone()),
            ..self.clone()
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        (f64::from(u8::from(self.singles.is_some()))
            + f64::from(batches) / f64::from(self.batches()))
            / 2.0
    }
}
