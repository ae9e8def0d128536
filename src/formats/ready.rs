//! The commonest home-made features, as the few things that a DM would say about each.

use crate::dice::Dice;
use crate::model::{
    Ability, Area, Attack, Condition, DamageType, Effect, Ending, Feature, Lasts, Limit, Modifier,
    Per, Quality, Save, Shape, Status, Takes, Target, Test, Trigger, Whom,
};

/// A reach beyond this is a range.
const LONGEST_REACH: u16 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Attack,
    Save,
    Buff,
    Reaction,
}

/// How long a condition holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Until {
    #[default]
    NextTurn,
    Saved,
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Answer {
    #[default]
    RaiseAc,
    TakeLess,
    StrikeBack,
    AddToSave,
}

/// Each kind reads only some of these. Dice of 0, a DC of 0 and 0 uses each mean that there is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ready {
    pub kind: Kind,
    pub name: String,
    /// The stat block's own words, which it keeps.
    pub wording: String,
    pub takes: Takes,
    /// What sets off a save that takes nothing.
    pub when: Trigger,
    pub uses: u8,
    pub per: Per,
    pub range: u16,
    pub long_range: u16,
    pub is_magical: bool,
    pub to_hit: i8,
    pub dice: Dice,
    pub damage_type: DamageType,
    pub extra_dice: Dice,
    pub extra_type: DamageType,
    pub condition: Option<Condition>,
    pub until: Until,
    pub ability: Ability,
    pub dc: u8,
    pub half: bool,
    pub shape: Option<Shape>,
    pub feet: u16,
    /// How many a buff falls on. With 0, itself.
    pub friends: u8,
    pub ac: i8,
    pub temp_hp: Dice,
    pub advantage: bool,
    pub concentration: bool,
    pub answer: Answer,
}

impl Ready {
    pub fn new(kind: Kind) -> Self {
        let blank = Self {
            kind,
            takes: Takes::Action,
            range: 5,
            feet: 15,
            ability: Ability::Constitution,
            extra_type: DamageType::Fire,
            ..Self::default()
        };
        match kind {
            Kind::Attack => Self {
                name: "Attack".into(),
                to_hit: 5,
                dice: Dice::new(1, 8, 3),
                damage_type: DamageType::Slashing,
                ..blank
            },
            Kind::Save => Self {
                name: "Blast".into(),
                range: 30,
                ability: Ability::Dexterity,
                dc: 13,
                dice: Dice::new(3, 6, 0),
                damage_type: DamageType::Fire,
                half: true,
                ..blank
            },
            Kind::Buff => Self {
                name: "Buff".into(),
                takes: Takes::Bonus,
                range: 30,
                ac: 2,
                uses: 1,
                ..blank
            },
            Kind::Reaction => Self {
                name: "Reaction".into(),
                takes: Takes::Reaction,
                dice: Dice::flat(3),
                ..blank
            },
        }
    }

    /// `None` for a feature that has more to it than a ready form can show.
    pub fn of(feature: &Feature) -> Option<Self> {
        [Kind::Attack, Kind::Buff, Kind::Reaction, Kind::Save]
            .into_iter()
            .find_map(|kind| {
                let (target, limit) = (&feature.target, feature.limits.first());
                let mut it = Self {
                    name: feature.name.clone(),
                    wording: feature.wording.clone(),
                    takes: feature.takes,
                    when: feature.when,
                    uses: limit.map_or(0, |it| it.uses),
                    per: limit.map_or(Per::Day, |it| it.per),
                    range: target.range,
                    is_magical: feature.magical,
                    shape: target.area.as_ref().map(|it| it.shape),
                    feet: target.area.as_ref().map_or(15, |it| it.feet),
                    friends: if target.who == Whom::Ally {
                        target.count
                    } else {
                        0
                    },
                    concentration: feature.concentration,
                    dice: Dice::default(),
                    dc: 0,
                    ac: 0,
                    to_hit: 0,
                    ..Self::new(kind)
                };
                feature
                    .effects
                    .iter()
                    .for_each(|effect| effect.walk(&mut |effect| it.note(effect)));
                let same = Feature {
                    id: feature.id.clone(),
                    ..it.feature()
                };
                (same == *feature && !same.effects.is_empty()).then_some(it)
            })
    }

    fn note(&mut self, effect: &Effect) {
        match effect {
            Effect::Attack(attack) => {
                (self.to_hit, self.long_range) = (attack.to_hit, attack.long_range)
            }
            Effect::Save(save) => {
                (self.ability, self.dc, self.half) = (save.ability, save.dc, save.half)
            }
            Effect::Damage(damage) if self.dice.is_zero() && self.kind != Kind::Buff => {
                (self.dice, self.damage_type) =
                    (damage.dice.clone(), damage.kind.unwrap_or_default());
                self.answer = Answer::StrikeBack;
            }
            Effect::Damage(damage) => {
                (self.extra_dice, self.extra_type) =
                    (damage.dice.clone(), damage.kind.unwrap_or_default())
            }
            Effect::TempHp(dice) => self.temp_hp = dice.clone(),
            Effect::Parry(dice) => (self.answer, self.dice) = (Answer::RaiseAc, dice.clone()),
            Effect::Deflect(dice) => (self.answer, self.dice) = (Answer::TakeLess, dice.clone()),
            Effect::AddToRoll(dice) => (self.answer, self.dice) = (Answer::AddToSave, dice.clone()),
            Effect::Status(status) => {
                self.condition = status.conditions.first().copied();
                self.until = match status.lasts {
                    _ if !status.ends_on.is_empty() => Until::Saved,
                    Lasts::Fight => Until::Over,
                    _ => Until::NextTurn,
                };
                for modifier in &status.modifiers {
                    match modifier {
                        Modifier::Ac(bonus) => self.ac = *bonus,
                        Modifier::ToHit(bonus) => self.to_hit = *bonus,
                        _ => self.advantage = true,
                    }
                }
            }
            _ => {}
        }
    }

    pub fn feature(&self) -> Feature {
        let base = Feature {
            takes: self.takes,
            target: Target::enemy_within(self.range),
            limits: (self.uses > 0)
                .then(|| Limit::new(self.uses, self.per))
                .into_iter()
                .collect(),
            magical: self.is_magical,
            wording: self.wording.clone(),
            ..Feature::named(&self.name)
        };
        match self.kind {
            Kind::Attack => Feature {
                effects: vec![self.attack()],
                ..base
            },
            Kind::Save => {
                // What an enemy sets off falls on that enemy.
                let is_answer = matches!(self.when, Trigger::Struck | Trigger::EnemyTurnStart);
                let shape = self.shape.filter(|_| !is_answer);
                let area = shape.map(|shape| Area {
                    shape,
                    feet: self.feet,
                    ..Area::default()
                });
                let starts_here =
                    matches!(shape, Some(Shape::Cone | Shape::Line | Shape::Emanation));
                let target = Target {
                    area,
                    ..Target::enemy_within(if starts_here { 0 } else { self.range.max(5) })
                };
                let fail = damage(&self.dice, self.damage_type)
                    .into_iter()
                    .chain(self.status())
                    .collect();
                let is_melee = self.when == Trigger::Struck;
                Feature {
                    when: self.when,
                    target,
                    effects: if self.dc > 0 {
                        vec![self.save(fail, self.half)]
                    } else {
                        fail
                    },
                    only_if: Vec::from_iter(is_melee.then_some(Test::MeleeAttack)),
                    ..base
                }
            }
            Kind::Buff => self.buff(base),
            Kind::Reaction => self.reaction(base),
        }
    }

    fn attack(&self) -> Effect {
        let rider = self.status().map(|it| {
            if self.dc > 0 {
                self.save(vec![it], false)
            } else {
                it
            }
        });
        let hit = [
            damage(&self.dice, self.damage_type),
            damage(&self.extra_dice, self.extra_type),
            rider,
        ];
        Effect::Attack(Attack {
            to_hit: self.to_hit,
            hit: hit.into_iter().flatten().collect(),
            ranged: self.range >= LONGEST_REACH,
            long_range: if self.range >= LONGEST_REACH {
                self.long_range
            } else {
                0
            },
            ..Attack::default()
        })
    }

    fn save(&self, fail: Vec<Effect>, half: bool) -> Effect {
        Effect::Save(Save {
            ability: self.ability,
            dc: self.dc,
            fail,
            half,
            ..Save::default()
        })
    }

    fn status(&self) -> Option<Effect> {
        let (lasts, ends_on) = match self.until {
            Until::NextTurn => (Lasts::TargetsTurnEnd, Vec::new()),
            Until::Saved => (Lasts::Minute, vec![Ending::SaveEachTurn]),
            Until::Over => (Lasts::Fight, Vec::new()),
        };
        Some(Effect::Status(Status {
            lasts,
            ends_on,
            ..Status::of(self.condition?)
        }))
    }

    fn buff(&self, base: Feature) -> Feature {
        let modifiers = [
            (self.ac != 0).then_some(Modifier::Ac(self.ac)),
            (self.to_hit != 0).then_some(Modifier::ToHit(self.to_hit)),
            self.advantage.then_some(Modifier::Has(Quality::Advantage)),
        ];
        let rider = |damage| Feature {
            when: Trigger::Hits,
            effects: vec![damage],
            ..Feature::named(&self.name)
        };
        let status = Status {
            modifiers: modifiers.into_iter().flatten().collect(),
            grants: damage(&self.extra_dice, self.extra_type)
                .map(rider)
                .into_iter()
                .collect(),
            lasts: Lasts::Minute,
            ..Status::default()
        };
        let temp_hp = (!self.temp_hp.is_zero()).then(|| Effect::TempHp(self.temp_hp.clone()));
        let target = match self.friends {
            0 => Target::itself(),
            count => Target {
                who: Whom::Ally,
                count,
                ..Target::enemy_within(30)
            },
        };
        Feature {
            target,
            effects: std::iter::once(Effect::Status(status))
                .chain(temp_hp)
                .collect(),
            concentration: self.concentration,
            ..base
        }
    }

    fn reaction(&self, base: Feature) -> Feature {
        let dice = self.dice.clone();
        let base = Feature {
            takes: Takes::Reaction,
            target: Target::itself(),
            ..base
        };
        let (when, effect) = match self.answer {
            Answer::RaiseAc => (Trigger::AboutToBeHit, Effect::Parry(dice)),
            Answer::TakeLess => (Trigger::AboutToBeDamaged, Effect::Deflect(dice)),
            Answer::AddToSave => (Trigger::FailsSave, Effect::AddToRoll(dice)),
            Answer::StrikeBack => {
                let effects = vec![Effect::damage(dice, self.damage_type)];
                return Feature {
                    when: Trigger::Struck,
                    target: Target::enemy_within(10),
                    effects,
                    only_if: vec![Test::MeleeAttack],
                    ..base
                };
            }
        };
        Feature {
            when,
            effects: vec![effect],
            ..base
        }
    }
}

fn damage(dice: &Dice, kind: DamageType) -> Option<Effect> {
    (!dice.is_zero()).then(|| Effect::damage(dice.clone(), kind))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::describe;

    #[test]
    fn each_form_says_what_was_filled_in_and_opens_again() {
        let d6 = Dice::new(1, 6, 0);
        let cases = [
            (
                Ready {
                    extra_dice: d6.clone(),
                    condition: Some(Condition::Poisoned),
                    dc: 12,
                    until: Until::Saved,
                    ..Ready::new(Kind::Attack)
                },
                "7 (1d8+3) slashing, 3 (1d6) fire, DC 12 Con save or poisoned for 1 minute",
            ),
            (
                Ready {
                    shape: Some(Shape::Cone),
                    ..Ready::new(Kind::Save)
                },
                "15-ft cone: DC 13 Dex save or 10 (3d6) fire (half",
            ),
            (
                Ready {
                    friends: 3,
                    temp_hp: d6.clone(),
                    ..Ready::new(Kind::Buff)
                },
                "3 allies within 30 ft: +2 AC for 1 minute, gains 3",
            ),
            (
                Ready {
                    extra_dice: d6.clone(),
                    ac: 0,
                    ..Ready::new(Kind::Buff)
                },
                "When it hits: 3 (1d6) fire",
            ),
            (Ready::new(Kind::Reaction), "When it would be hit: +3 AC"),
            (
                Ready {
                    answer: Answer::StrikeBack,
                    dice: d6,
                    ..Ready::new(Kind::Reaction)
                },
                "3 (1d6) bludgeoning",
            ),
        ];
        for (ready, words) in cases {
            let feature = ready.feature();
            assert!(
                describe::feature(&feature).contains(words),
                "{}",
                describe::feature(&feature)
            );
            assert_eq!(
                Ready::of(&feature).map(|it| (it.kind, it.feature())),
                Some((ready.kind, feature))
            );
        }
    }

    #[test]
    fn a_feature_with_more_to_it_has_no_ready_form() {
        let feature = Feature {
            only_if: vec![Test::Bloodied],
            ..Ready::new(Kind::Attack).feature()
        };
        assert_eq!(Ready::of(&feature), None);
    }
}
