//! Playing a fight just long enough to hold it against a target.

use super::lever::Lever;
use super::{Danger, Suggestion, Tally, Target, batch_size, scenario};
use crate::Problem;
use crate::model::Encounter;

/// In eighths of a forecast's batch: where a try, and the confirming of a find, may stop.
const TRYING: [u64; 3] = [2, 6, 16];
const CONFIRMING: [u64; 4] = [8, 24, 48, 96];
/// Only a clear miss is given up on sooner.
const SOONEST_SURE: u64 = 24;
/// Far along the seed, so that the tries, their confirming and a forecast share no fight.
const FIRST_TRY: u64 = 1 << 40;
const FIRST_CONFIRMING: u64 = 1 << 41;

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
        stops: &[u64],
        is_clear: impl Fn(&Danger) -> bool,
    ) -> Result<Danger, Problem> {
        let (scenario, size) = (scenario(encounter)?, batch_size(encounter));
        let play = |from: u64, eighths: u64| {
            Tally::of(
                &scenario,
                self.seed,
                first + from..first + eighths * size / 8,
            )
        };
        let mut tally = play(0, stops[0]);
        for &stop in &stops[1..] {
            if !is_clear(&Danger::from(&tally)) {
                tally.add(play(tally.fights, stop));
            }
        }
        Ok(Danger::from(&tally))
    }

    pub fn try_out(&self, encounter: &Encounter) -> Result<Danger, Problem> {
        let aim = self.target.inner();
        // With too many wipes and too few drops at once, the pressure is nil but the miss is clear.
        self.danger(encounter, FIRST_TRY, &TRYING, |it| {
            aim.miss(it) > it.noise()
        })
    }

    /// The smallest step that reaches the middle of the target, or the nearest to it; and by how
    /// much it misses.
    pub fn step(&self, encounter: &Encounter, lever: &Lever) -> Result<(i32, f64), Problem> {
        let aim = self.target.inner();
        let at = |step: i32| {
            let mut pulled = encounter.clone();
            lever.pull(&mut pulled, step);
            Ok::<_, Problem>((step, self.try_out(&pulled)?))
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
        let enough = SOONEST_SURE * batch_size(&encounter) / 8;
        let is_clear = |it: &Danger| {
            self.target.miss(it) > it.noise()
                || (it.rates.win.trials >= enough && self.target.surely_holds(it))
        };
        let danger = self.danger(&encounter, FIRST_CONFIRMING, &CONFIRMING, is_clear)?;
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
