//! Which outcome of a save each effect belongs to.

use augury_model::{Ability, Save};

use super::{Fit, Reader, Throw};
use crate::clause::{Avoids, Outcome, Who};

impl Reader<'_> {
    fn throw(&mut self, ability: Ability, dc: u8, after: usize) -> Fit {
        self.need(self.part.throw.is_none() && self.line.extends.is_none())?;
        self.need(self.outcome == Outcome::Always && self.line.each_turn.is_none())?;
        self.part.place.get_or_insert(self.here);
        self.part.throw = Some(Throw {
            save: Save {
                ability,
                dc,
                ..Save::default()
            },
            tests: Vec::new(),
            after,
            place: self.here,
            is_repeated: false,
            is_settled: false,
            may_be_idle: false,
        });
        self.outcome = Outcome::Fail;
        Ok(())
    }

    pub(super) fn save(&mut self, ability: Ability, dc: u8) -> Fit {
        self.need(self.subject == Who::Target || self.line.named.is_none())?;
        self.throw(ability, dc, self.part.pieces.len())?;
        let tests = std::mem::take(&mut self.line.tests);
        self.part
            .throw
            .iter_mut()
            .for_each(|it| it.tests.clone_from(&tests));
        self.start_group();
        self.subject = Who::Target;
        (self.line.named, self.line.open, self.status) = (Some(Who::Target), None, None);
        self.line.has_outcome = true;
        Ok(())
    }

    /// The sentence's effects so far turn out to be behind a save.
    pub(super) fn save_against(&mut self, ability: Ability, dc: u8, avoids: Avoids) -> Fit {
        let pieces = &self.part.pieces;
        let is_damage = |place: usize| pieces[place].damage().is_some();
        let is_weapon = self.part.swing.is_some() && self.line.start == 0;
        let mut first = self.line.start;
        if avoids == Avoids::AllButDamage || is_weapon && avoids == Avoids::All {
            let rider = (first..pieces.len()).find(|&it| !is_damage(it));
            first = rider.unwrap_or(self.line.addend.max(first + usize::from(is_weapon)));
        } else if is_weapon {
            first = (1..pieces.len())
                .rfind(|&it| is_damage(it))
                .ok_or(self.here)?;
        }
        self.need(first < pieces.len() && pieces[first..].iter().all(|it| !it.on_itself))?;
        self.throw(ability, dc, first)?;
        (self.part.pieces[first..].iter_mut()).for_each(|it| it.outcome = Outcome::Fail);
        if let Some(throw) = &mut self.part.throw {
            (throw.save.half, throw.is_settled) = (avoids == Avoids::HalfTheDamage, true);
        }
        Ok(())
    }

    pub(super) fn half(&mut self) -> Fit {
        let throw = self.part.throw.as_mut().ok_or(self.here)?;
        let fits = !throw.is_repeated;
        (throw.save.half, throw.is_settled) = (true, true);
        self.need(fits)
    }

    pub(super) fn outcome(&mut self, outcome: Outcome) -> Fit {
        if outcome == Outcome::Miss {
            self.need(self.part.swing.is_some() && !self.line.has_effect)?;
            (self.outcome, self.line.has_outcome) = (outcome, true);
            return Ok(());
        }
        let throw = self.part.throw.as_mut().ok_or(self.here)?;
        // "A poisoned creature that fails" is one that was poisoned before.
        if outcome == Outcome::Fail && !throw.is_repeated && self.line.extends.is_some() {
            return Err(self.here);
        }
        throw.is_settled |= outcome == Outcome::Success;
        let outcome = match outcome {
            Outcome::Fail if throw.is_repeated => Outcome::FailAgain,
            outcome => outcome,
        };
        if let Some((lesser, _)) = self.line.instead.take() {
            return self.lesser(outcome, lesser.iter().map(|it| it.dice.mean()).sum());
        } else if self.line.group_has_effect {
            let group = &mut self.part.pieces[self.line.group..];
            group.iter_mut().for_each(|it| it.outcome = outcome);
        } else if outcome != self.outcome {
            self.line.open = None;
        }
        if !self.line.group_has_effect || outcome == Outcome::Fail {
            self.outcome = outcome;
        }
        self.start_group();
        (self.subject, self.line.has_outcome) = (Who::Target, true);
        Ok(())
    }

    /// "Or 7 (2d6) damage on a success".
    fn lesser(&mut self, outcome: Outcome, mean: f64) -> Fit {
        let failed = self
            .part
            .pieces
            .iter()
            .filter(|it| it.outcome == Outcome::Fail);
        let full: f64 = failed.filter_map(|it| Some(it.damage()?.dice.mean())).sum();
        self.need(outcome == Outcome::Success && (full / 2.0 - mean).abs() <= 2.0)?;
        self.rough("a success takes half the damage");
        self.half()
    }

    /// Once both outcomes are told, a new sentence must say which it belongs to.
    pub(super) fn check_outcome(&mut self, on_itself: bool) -> Fit {
        let Some(throw) = &self.part.throw else {
            return Ok(());
        };
        let is_apart = !self.line.has_outcome && throw.place.0 != self.here.0;
        if is_apart && on_itself {
            self.outcome = Outcome::Always;
        } else if is_apart && self.outcome == Outcome::FailByFive {
            return Err(self.here);
        }
        let is_unclear = is_apart && throw.is_settled && self.line.extends.is_none();
        let is_of_repeat = throw.is_repeated && self.outcome == Outcome::Success;
        self.need(!is_of_repeat && (!is_unclear || self.outcome == Outcome::Always))
    }
}
