//! The ways to make a fight harder or easier that a DM can run as they stand. A positive step is
//! harder.

use std::ops::RangeInclusive;

use crate::content::roster;
use crate::model::{Creature, Encounter, Feature, Group, MOST_COMBATANTS, MOST_HP, Modifier};

const ADJUSTMENT: &str = "Adjusted Damage";
/// A wave arrives in round 3.
const LATE: u8 = 2;

/// Each names groups of foes by their places.
#[derive(Clone, Debug, PartialEq)]
pub enum Lever {
    Count(usize),
    /// In steps of 5%.
    Hp(Vec<usize>),
    /// On each weapon hit.
    Damage(Vec<usize>),
    Armour(Vec<usize>),
    /// More of them come later, or some of them are held back.
    Wave(usize),
}

pub fn present(encounter: &Encounter) -> Vec<usize> {
    (0..encounter.foes.len())
        .filter(|&place| encounter.foes[place].is_present())
        .collect()
}

fn foe(encounter: &Encounter, place: usize) -> Creature {
    roster::creature(&encounter.foes[place], encounter.edition).unwrap_or_default()
}

/// The mean damage of its best weapon.
fn blow(creature: &Creature) -> f64 {
    creature
        .attacks()
        .iter()
        .map(|(_, attack)| attack.mean_damage())
        .fold(0.0, f64::max)
}

fn adjustment(creature: &Creature) -> i32 {
    let modifiers = creature
        .features
        .iter()
        .filter(|it| it.name == ADJUSTMENT)
        .flat_map(|it| &it.modifiers);
    modifiers
        .map(|it| {
            if let Modifier::WeaponDamage(bonus) = it {
                i32::from(*bonus)
            } else {
                0
            }
        })
        .sum()
}

impl Lever {
    pub fn steps(&self, encounter: &Encounter) -> RangeInclusive<i32> {
        let count = |place: &usize| encounter.foes[*place].count as i32;
        let room = |place| {
            (i64::from(MOST_COMBATANTS) - encounter.head_count() as i64)
                .clamp(0, i64::from(count(place)) * 3 + 12) as i32
        };
        let is_alone = present(encounter).len() == 1;
        match self {
            Lever::Count(place) => i32::from(is_alone) - count(place)..=room(place),
            Lever::Wave(place) if encounter.foes[*place].late > 0 => 0..=0,
            Lever::Wave(place) => i32::from(is_alone) - count(place)..=room(place),
            Lever::Hp(_) => -16..=60,
            Lever::Armour(_) => -4..=4,
            Lever::Damage(places) => {
                let foes = || {
                    places
                        .iter()
                        .map(|&place| foe(encounter, place))
                        .filter(|it| blow(it) > 0.0)
                };
                let weakest = foes()
                    .map(|it| blow(&it) + f64::from(adjustment(&it)))
                    .reduce(f64::min)
                    .unwrap_or(0.0);
                -(weakest * 0.75).clamp(0.0, 60.0) as i32..=(weakest * 5.0).clamp(0.0, 100.0) as i32
            }
        }
    }

    pub fn pull(&self, encounter: &mut Encounter, step: i32) {
        match self {
            _ if step == 0 => {}
            Lever::Count(place) => {
                encounter.foes[*place].count =
                    encounter.foes[*place].count.saturating_add_signed(step)
            }
            Lever::Wave(place) => {
                encounter.foes.push(Group {
                    count: step.unsigned_abs(),
                    late: LATE,
                    ..encounter.foes[*place].clone()
                });
                encounter.foes[*place].count -= step.min(0).unsigned_abs();
            }
            Lever::Hp(places) | Lever::Damage(places) | Lever::Armour(places) => {
                for &place in places {
                    let (creature, edits) =
                        (foe(encounter, place), &mut encounter.foes[place].edits);
                    let hp = creature.stats.hp as i32;
                    match self {
                        Lever::Hp(_) => {
                            edits.extra_hp +=
                                ((hp * (100 + 5 * step) + 50) / 100).clamp(1, MOST_HP as i32) - hp
                        }
                        Lever::Armour(_) => {
                            edits.ac = Some(creature.stats.ac.saturating_add_signed(step as i8))
                        }
                        _ => {
                            let modifiers = vec![Modifier::WeaponDamage(
                                (adjustment(&creature) + step).clamp(-120, 120) as i8,
                            )];
                            edits.features.retain(|it| it.name != ADJUSTMENT);
                            edits.features.push(Feature {
                                modifiers,
                                ..Feature::named(ADJUSTMENT)
                            });
                        }
                    }
                }
            }
        }
    }

    /// The share by which it changes the foes, to put the smallest changes first.
    pub fn size(&self, encounter: &Encounter, step: i32) -> f64 {
        let weight = |place: &usize| {
            f64::from(foe(encounter, *place).stats.hp) * f64::from(encounter.foes[*place].count)
        };
        let whole: f64 = present(encounter).iter().map(weight).sum();
        let each = |place: &usize| match self {
            Lever::Count(_) => 1.0 / f64::from(encounter.foes[*place].count),
            Lever::Wave(_) => 1.2 / f64::from(encounter.foes[*place].count),
            // A changed stat block is more for the DM to remember than one goblin fewer.
            Lever::Hp(_) => 0.05 * 1.5,
            Lever::Armour(_) => 0.1 * 1.5,
            Lever::Damage(_) => 1.5 / blow(&foe(encounter, *place)).max(1.0),
        };
        f64::from(step.abs())
            * self
                .places()
                .iter()
                .map(|place| each(place) * weight(place))
                .sum::<f64>()
            / whole
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Lever::Count(_) => "count ",
            Lever::Hp(_) => "HP ",
            Lever::Damage(_) => "damage ",
            Lever::Armour(_) => "AC ",
            Lever::Wave(_) => "wave ",
        }
    }

    /// The same lever on those of its groups that are still in the fight, if any are.
    pub fn among(mut self, present: &[usize]) -> Option<Self> {
        if let Lever::Hp(places) | Lever::Damage(places) | Lever::Armour(places) = &mut self {
            places.retain(|place| present.contains(place));
        }
        self.places()
            .iter()
            .any(|place| present.contains(place))
            .then_some(self)
    }

    fn places(&self) -> &[usize] {
        match self {
            Lever::Count(place) | Lever::Wave(place) => std::slice::from_ref(place),
            Lever::Hp(places) | Lever::Damage(places) | Lever::Armour(places) => places,
        }
    }

    pub fn in_words(&self, encounter: &Encounter, step: i32) -> String {
        let (first, mut pulled) = (self.places()[0], encounter.clone());
        self.pull(&mut pulled, step);
        let names: Vec<String> = self
            .places()
            .iter()
            .map(|&place| foe(encounter, place).name)
            .collect();
        let who = if names.len() > 1 && names.len() == present(encounter).len() {
            "All foes".into()
        } else {
            names.join(" and ")
        };
        let (count, many) = (encounter.foes[first].count, step.unsigned_abs());
        let words = match self {
            Lever::Count(_) if pulled.foes[first].count == 0 => format!("No {who}"),
            Lever::Count(_) => format!("{who}: {} instead of {count}", pulled.foes[first].count),
            Lever::Wave(_) if step > 0 => format!("{who}: {many} more in round 3"),
            Lever::Wave(_) if many == count => format!("{who}: held back until round 3"),
            Lever::Wave(_) => format!("{who}: {many} of the {count} held back until round 3"),
            Lever::Hp(_) if names.len() == 1 => {
                format!(
                    "{who}: {} HP instead of {}",
                    foe(&pulled, first).stats.hp,
                    foe(encounter, first).stats.hp
                )
            }
            Lever::Hp(_) => format!(
                "{who}: {}% {} HP",
                5 * many,
                if step > 0 { "more" } else { "less" }
            ),
            Lever::Armour(_) => format!("{who}: {}{many} AC", if step > 0 { '+' } else { '−' }),
            Lever::Damage(_) => {
                format!(
                    "{who}: {many} {} damage on each weapon hit",
                    if step > 0 { "more" } else { "less" }
                )
            }
        };
        words + "."
    }
}
