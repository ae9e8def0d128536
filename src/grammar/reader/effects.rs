//! Effects that happen at once, and the conditions on them.

use augury_model::dice::Dice;
use augury_model::{Damage, Drain, Effect, Feature, Takes, Test, Trigger};

use super::{Fit, Piece, Reader};
use crate::clause::{Outcome, Who};

fn halved(damage: &Damage) -> Damage {
    let half = |&(count, sides): &(i16, u16)| Dice::new((count / 2).unsigned_abs(), sides, 0);
    let dice = damage.dice.terms().iter().map(half);
    let dice = dice.fold(Dice::flat(0), |sum, it| sum.plus(&it, 1));
    let rest = (damage.dice.mean() / 2.0 - dice.mean()).floor() as i32;
    Damage {
        dice: dice.plus(&Dice::flat(rest), 1),
        ..damage.clone()
    }
}

impl Piece {
    pub(super) fn damage(&self) -> Option<&Damage> {
        match &self.effect {
            Effect::Damage(damage) => Some(damage),
            _ => None,
        }
    }
}

impl Reader<'_> {
    pub(super) fn push(&mut self, effect: Effect, on_itself: bool) -> Fit<usize> {
        self.check_outcome(on_itself)?;
        self.part.place.get_or_insert(self.here);
        self.part.pieces.push(Piece {
            effect,
            outcome: self.outcome,
            tests: self.line.tests.clone(),
            otherwise: Vec::new(),
            on_itself,
            labels: Vec::new(),
            is_timed: false,
            place: self.here,
        });
        Ok(self.part.pieces.len() - 1)
    }

    pub(super) fn does(&mut self, effect: Effect) -> Fit {
        let is_unnamed = self.line.named.is_none();
        let is_owners = self.subject == Who::Owner;
        let on_itself = match &effect {
            Effect::Parry(_) | Effect::ForceReroll | Effect::Deflect(_) | Effect::HalveDamage => {
                self.forestall(&effect).map(|()| true)?
            }
            Effect::Advance(_) | Effect::Teleport(_) | Effect::Move(_) => {
                self.need(is_owners || is_unnamed || self.part.when != Trigger::Chosen)?;
                true
            }
            Effect::Heal(_) | Effect::TempHp(_) => is_owners,
            Effect::Leech(_) => false,
            // Harm to the monster itself is no part of any feature.
            _ => self
                .need(!is_owners || is_unnamed && self.part.when != Trigger::Damaged)
                .map(|()| false)?,
        };
        match effect {
            Effect::Damage(_) if self.line.each_turn.is_some() => self.ongoing(effect),
            _ if self.line.each_turn.is_some()
                || self.line.extends.is_some() && !is_damage(&effect) =>
            {
                Err(self.here)
            }
            Effect::Drain(_) | Effect::Leech(_) => self.follow_damage(effect),
            _ if self.line.is_otherwise => {
                let guarded = self.part.pieces.iter_mut().rfind(|it| !it.tests.is_empty());
                guarded.ok_or(self.here)?.otherwise.push(effect);
                Ok(())
            }
            _ => self.push(effect, on_itself).map(drop),
        }
    }

    /// What changes a blow must come before the blow lands.
    fn forestall(&mut self, effect: &Effect) -> Fit {
        use Trigger::*;
        let is_on_roll = matches!(effect, Effect::Parry(_) | Effect::ForceReroll);
        self.need(self.part.place.is_none())?;
        self.part.when = match (self.part.when, is_on_roll) {
            (Struck | AboutToBeHit, true) => AboutToBeHit,
            (AllyAboutToBeHit, true) => AllyAboutToBeHit,
            (Struck, false) => AboutToBeHurt,
            (Damaged, false) => AboutToBeDamaged,
            _ => return Err(self.here),
        };
        self.meaning
            .rough
            .retain(|it| *it != crate::rules::ONLY_A_HIT);
        Ok(())
    }

    /// It goes by the damage dealt, which a success may only halve.
    fn follow_damage(&mut self, mut effect: Effect) -> Fit {
        self.need(self.part.pieces.iter().any(|it| it.damage().is_some()))?;
        let drained = self.part.pieces.iter().find_map(|it| match &it.effect {
            Effect::Drain(of) => Some(of.clone()),
            _ => None,
        });
        if let (Effect::Leech(of @ Drain { kind: None }), Some(drained)) = (&mut effect, drained) {
            *of = drained;
        }
        let is_settled = self.part.throw.as_ref().is_some_and(|it| it.save.half);
        if is_settled && !self.line.has_outcome {
            self.outcome = Outcome::Always;
        }
        self.push(effect, false).map(drop)
    }

    pub(super) fn plus(&mut self, damage: &Damage) -> Fit {
        if let Some((instead, _)) = &mut self.line.instead {
            instead.push(damage.clone());
            return Ok(());
        }
        self.line.addend = self.part.pieces.len();
        self.does(Effect::Damage(damage.clone()))
    }

    pub(super) fn or(&mut self, damage: Option<&Damage>) -> Fit {
        let named = self.part.pieces[self.line.start..].iter();
        let named: Vec<&Damage> = named.filter_map(Piece::damage).collect();
        self.need(!named.is_empty())?;
        let instead = match damage {
            Some(damage) => vec![damage.clone()],
            None => named.into_iter().map(halved).collect(),
        };
        self.line.instead = Some((instead, self.here));
        Ok(())
    }

    /// Each damage that was offered instead, with the piece that it replaces.
    fn replaced(&mut self) -> Fit<Vec<(usize, Damage)>> {
        let (instead, _) = self.line.instead.take().ok_or(self.here)?;
        let count = instead.len();
        let pieces = &self.part.pieces;
        let named = || (self.line.start..pieces.len()).filter(|&it| pieces[it].damage().is_some());
        let place = |(number, damage): (usize, Damage)| {
            let is_alike =
                |&it: &usize| pieces[it].damage().is_some_and(|it| it.kind == damage.kind);
            let in_step = named().nth(number).filter(|_| named().count() == count);
            let place = in_step.or(named().find(is_alike)).or(named().nth(number));
            let place = place.filter(|&it| pieces[it].otherwise.is_empty());
            Ok((place.ok_or(self.here)?, damage))
        };
        instead.into_iter().enumerate().map(place).collect()
    }

    pub(super) fn at_range(&mut self) -> Fit {
        self.part.at_range = self.replaced()?;
        Ok(())
    }

    pub(super) fn guard(&mut self, tests: &[Test]) -> Fit {
        if tests == [Test::HitsThisTurn(1)] {
            self.need(!self.part.routines.is_empty() || self.part.swing.is_some())?;
            self.rough("any hit of its turn counts");
        }
        if self.line.instead.is_some() {
            self.need(!tests.is_empty())?;
            for (place, damage) in self.replaced()? {
                let piece = &mut self.part.pieces[place];
                piece.otherwise =
                    vec![std::mem::replace(&mut piece.effect, Effect::Damage(damage))];
                piece.tests.extend(tests.iter().cloned());
            }
        } else if self.line.group_has_effect && self.line.start == self.part.pieces.len() {
            // "It makes one Bite attack against a creature that it is grappling".
            let is_one_step = matches!(&self.part.routines[..], [steps] if steps.len() == 1);
            self.need(is_one_step || tests.is_empty())?;
            self.part.aiming.tests.extend(tests.iter().cloned());
        } else if self.line.group_has_effect {
            // Conditions that were joined in one status share what follows them.
            let first = self.line.open.unwrap_or(usize::MAX).min(self.line.addend);
            let is_joined = self.line.extends.is_some();
            self.need(tests.is_empty() || first < self.part.pieces.len() && !is_joined)?;
            for piece in &mut self.part.pieces[first..] {
                piece.tests.extend(tests.iter().cloned());
            }
            self.line.open = None;
        } else {
            // Being brought to 0 HP follows from the damage, however the save went.
            if tests == [Test::TargetDying] {
                (self.outcome, self.line.has_outcome) = (Outcome::Always, true);
            }
            self.line.tests.extend(tests.iter().cloned());
            self.line.open = None;
        }
        Ok(())
    }

    pub(super) fn otherwise(&mut self) -> Fit {
        if self.outcome == Outcome::FailByFive {
            (self.outcome, self.line.has_outcome) = (Outcome::Fail, true);
        } else {
            self.need(
                self.part
                    .pieces
                    .last()
                    .is_some_and(|it| !it.tests.is_empty()),
            )?;
            self.line.is_otherwise = true;
        }
        Ok(())
    }

    pub(super) fn whole(&mut self, feature: &Feature) -> Fit {
        let is_chosen = feature.when == Trigger::Chosen && !feature.effects.is_empty();
        let takes = match (feature.takes, self.part.takes) {
            (Takes::Nothing, takes) if is_chosen || takes == Takes::Reaction => takes,
            (takes, _) => takes,
        };
        let is_unguarded = self.line.tests.is_empty();
        let has_time = !is_chosen || !matches!(takes, Takes::Nothing | Takes::Reaction);
        let is_follow_up = takes == Takes::Bonus && self.part.place.is_some();
        self.need(is_unguarded && has_time && (is_follow_up || self.part.when == Trigger::Chosen))?;
        self.need(!feature.effects.is_empty() || self.blank.takes == Takes::Nothing)?;
        if self.part.place.is_some() {
            self.finish_part()?;
        }
        let limits = self
            .part
            .limits
            .iter()
            .chain(&feature.limits)
            .cloned()
            .collect();
        self.add(Feature {
            takes,
            limits,
            ..feature.clone()
        })
    }
}

fn is_damage(effect: &Effect) -> bool {
    matches!(effect, Effect::Damage(_))
}
