//! What a search for a fight has found, and which of it to offer.

use serde::{Deserialize, Serialize};

use super::Danger;
use super::counts::Trial;
use super::lever::Lever;
use crate::model::Encounter;

pub(super) const OFFERED: usize = 3;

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
pub struct Suggestions {
    pub all: Vec<Suggestion>,
    /// What the search of counts has played.
    pub tried: Vec<Trial>,
    /// How many were found before pairs of changes were tried, once they are.
    pub(super) before_pairs: Option<usize>,
}

impl FromIterator<Suggestion> for Suggestions {
    fn from_iter<T: IntoIterator<Item = Suggestion>>(all: T) -> Self {
        Self {
            all: all.into_iter().collect(),
            ..Self::default()
        }
    }
}

impl Suggestion {
    /// It changes a stat block.
    pub fn scales(&self) -> bool {
        self.kind.contains(Lever::Scale(Vec::new()).kind())
    }
}

impl Suggestions {
    /// About three that meet the target, different in kind, smallest first. Failing that, the
    /// nearest.
    pub fn best(&self) -> Vec<&Suggestion> {
        let mut all: Vec<&Suggestion> = self.all.iter().collect();
        all.sort_by(|a, b| {
            a.miss
                .total_cmp(&b.miss)
                .then(a.scales().cmp(&b.scales()))
                .then(b.is_sure.cmp(&a.is_sure))
                .then(a.size.total_cmp(&b.size))
        });
        let (is_met, mut best) = (self.is_met(), Vec::<&Suggestion>::new());
        all.retain(|it| !is_met || it.miss == 0.0);
        for must_differ in [true, false] {
            for &it in &all {
                let is_alike = |other: &&Suggestion| {
                    other.encounter == it.encounter
                        || other.change == it.change
                        || (must_differ && other.kind == it.kind)
                };
                best.extend((best.len() < OFFERED && !best.iter().any(is_alike)).then_some(it));
            }
        }
        best.sort_by_key(|it| all.iter().position(|other| std::ptr::eq(*other, *it)));
        best
    }

    /// What can be offered while the search goes on: the first simple change that is sure or, if
    /// there is none, the first of any kind that meets the target.
    pub fn early(&self) -> Option<&Suggestion> {
        let mut simple = self
            .all
            .iter()
            .take(self.before_pairs.unwrap_or(usize::MAX));
        let any = || self.all.iter().find(|it| it.miss == 0.0);
        (simple.find(|it| it.is_sure)).or_else(|| self.before_pairs.and(any()))
    }

    /// The best, with the early one kept on top, where a finger may be on its way to it.
    pub fn offered(&self) -> Vec<&Suggestion> {
        let mut best = self.best();
        let Some(early) = self.early() else {
            return best;
        };
        let twin = (best
            .iter()
            .position(|it| it.encounter == early.encounter || it.change == early.change))
        .or_else(|| {
            best.iter()
                .position(|it| it.kind == early.kind && best.len() == OFFERED)
        });
        twin.map(|place| best.remove(place));
        best.insert(0, early);
        best.truncate(OFFERED);
        best
    }

    pub fn is_met(&self) -> bool {
        self.all.iter().any(|it| it.miss == 0.0)
    }

    pub(super) fn sure(&self) -> usize {
        self.best().iter().filter(|it| it.is_sure).count()
    }
}
