//! A weaker or a stronger monster: all of it, by one share.

use super::{Creature, Effect, Feature, MOST_HP, Modifier, Support};
use crate::dice::Dice;

/// More or fewer of the same dice, with a bonus only where they alone come out too far off.
fn scaled(dice: &Dice, percent: i32) -> Dice {
    let factor = 1.0 + f64::from(percent) / 100.0;
    let term = |&(count, sides): &(i16, u16)| {
        Dice::new(
            (f64::from(count.max(1)) * factor)
                .round()
                .clamp(1.0, 1_000.0) as u16,
            sides,
            0,
        )
    };
    let added = dice.terms().iter().filter(|it| it.0 > 0).map(term);
    let rolled = added.fold(Dice::flat(0), |sum, it| sum.plus(&it, 1));
    let wanted = (dice.mean() * factor).max(dice.mean().min(1.0));
    let rest = wanted - rolled.mean();
    let is_near = dice.bonus() == 0 && rest.abs() <= wanted * 0.08;
    rolled.plus(
        &Dice::flat(if is_near { 0 } else { rest.round() as i32 }),
        1,
    )
}

fn scale_all(effects: &mut [Effect], percent: i32) {
    for effect in effects {
        let inner: Vec<&mut Vec<Effect>> = match effect {
            Effect::Damage(super::Damage { dice, .. })
            | Effect::Heal(dice)
            | Effect::TempHp(dice) => {
                *dice = scaled(dice, percent);
                continue;
            }
            Effect::Attack(it) => vec![&mut it.hit, &mut it.miss],
            Effect::Save(it) => vec![&mut it.fail, &mut it.fail_by_five, &mut it.success],
            Effect::If(it) => vec![&mut it.then, &mut it.otherwise],
            Effect::OnItself(effects) => vec![effects],
            Effect::Status(it) => it.grants.iter_mut().map(|it| &mut it.effects).collect(),
            _ => continue,
        };
        inner.into_iter().for_each(|it| scale_all(it, percent));
    }
}

impl Feature {
    /// Its damage and its healing.
    pub fn scale(&mut self, percent: i32) {
        if percent == 0 {
            return;
        }
        let old = self.clone();
        scale_all(&mut self.effects, percent);
        for modifier in &mut self.modifiers {
            if let Modifier::Regenerates(it) = modifier {
                it.hp = scaled(&Dice::flat(it.hp.into()), percent)
                    .bonus()
                    .try_into()
                    .unwrap_or(u16::MAX);
            }
        }
        // Its words have the old numbers.
        if *self != old && !matches!(self.support, Support::Ignored(_)) {
            self.wording.clear();
        }
    }
}

impl Creature {
    /// Its hit points, and all its damage and healing. Its spells follow as they are prepared.
    pub fn scale(&mut self, percent: i32) {
        let by = |number: i64| (number * i64::from(100 + percent) + 50) / 100;
        self.stats
            .set_hp(by(self.stats.hp.into()).clamp(1, MOST_HP.into()) as u32);
        if let Some(phase) = &mut self.stats.second_phase {
            phase.regains = by(phase.regains.into()).min(MOST_HP.into()) as u32;
        }
        self.features.iter_mut().for_each(|it| it.scale(percent));
        if !self.spells.is_empty() {
            let power = &mut self.stats.casting.power;
            *power = (by(100 + i64::from(*power)) - 100).clamp(-90, 120) as i8;
        }
    }
}
