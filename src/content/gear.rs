//! Weapons, their masteries, and armour.

use std::sync::LazyLock;

use serde::Deserialize;

use super::formula::Amount;
use super::perks::is_same_name;
use super::recipe::{Context, FeatureRecipe, Recipe, packed, shipped};
use crate::Problem;
use crate::dice::Dice;
use crate::model::{Attack, DamageType, Effect, Feature, Takes, Target, Term};

/// What a hand can hold that is no weapon.
pub const SHIELD: &str = "Shield";
pub const NOTHING: &str = "None";

/// Of a weapon, or of how it is held and what is worn with it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Property {
    Finesse,
    Light,
    Heavy,
    TwoHanded,
    Polearm,
    Crossbow,
    Monk,
    /// It is shot, by Dexterity.
    Ranged,
    /// It is always thrown, by Strength.
    Thrown,
    /// A melee weapon in one hand, and none in the other.
    OneHanded,
    /// A melee weapon in both hands.
    Great,
    Paired,
    Shield,
    Armoured,
    HeavilyArmoured,
    Unarmoured,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: String,
    dice: Dice,
    #[serde(rename = "type")]
    kind: DamageType,
    /// Its reach, or its range and long range.
    #[serde(default)]
    feet: Vec<u16>,
    #[serde(default)]
    pub is: Vec<Property>,
    pub mastery: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mastery {
    name: String,
    #[serde(default)]
    hit: Recipe<Vec<Effect>>,
    #[serde(default)]
    miss: Recipe<Vec<Effect>>,
    #[serde(default)]
    features: Vec<FeatureRecipe>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weight {
    None,
    Light,
    Medium,
    Heavy,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armour {
    pub name: String,
    ac: i32,
    pub weight: Weight,
}

static WEAPONS: LazyLock<Vec<Weapon>> = LazyLock::new(|| shipped(packed!("weapons")));
static MASTERIES: LazyLock<Vec<Mastery>> = LazyLock::new(|| shipped(packed!("masteries")));
static ARMOURS: LazyLock<Vec<Armour>> = LazyLock::new(|| shipped(packed!("armour")));

pub fn weapons() -> &'static [Weapon] {
    &WEAPONS
}

pub fn weapon(name: &str) -> Option<&'static Weapon> {
    // "Crossbow, Hand".
    let turned = name.rsplit(',').collect::<String>();
    weapons().iter().find(|it| is_same_name(&it.name, &turned))
}

pub fn armours() -> &'static [Armour] {
    &ARMOURS
}

/// "Studded Leather Armor" is studded leather.
pub fn armour(name: &str) -> Option<&'static Armour> {
    let is_it = |it: &&Armour| {
        ["", "armor", "armour"]
            .iter()
            .any(|word| is_same_name(&format!("{}{word}", it.name), name))
    };
    armours().iter().find(is_it)
}

impl Armour {
    pub fn ac(&self, dexterity: i32) -> i32 {
        self.ac
            + match self.weight {
                Weight::None | Weight::Light => dexterity,
                Weight::Medium => dexterity.min(2),
                Weight::Heavy => 0,
            }
    }
}

/// A weapon in someone's hands.
#[derive(Clone, Copy)]
pub(super) struct Wielded {
    pub weapon: &'static Weapon,
    pub modifier: i32,
    pub proficiency: i32,
    pub bonus: i32,
    pub is_magical: bool,
    pub least_die: i32,
    pub is_mastered: bool,
}

impl Weapon {
    pub fn has(&self, property: Property) -> bool {
        self.is.contains(&property)
    }

    pub fn is_melee(&self) -> bool {
        !self.has(Property::Ranged) && !self.has(Property::Thrown)
    }

    /// Twice its mean damage.
    pub fn heft(&self) -> i32 {
        (2.0 * self.dice.mean()) as i32
    }

    /// "1d8 slashing".
    pub fn in_words(&self) -> String {
        format!("{} {}", self.dice, self.kind)
    }

    fn reach(&self) -> u16 {
        self.feet.first().copied().unwrap_or(5)
    }
}

impl Wielded {
    /// Count and sides.
    fn dice(&self) -> (i32, i32) {
        let (count, sides) = self.weapon.dice.terms()[0];
        let least = if self.weapon.has(Property::Monk) {
            self.least_die
        } else {
            0
        };
        (count.into(), i32::from(sides).max(least))
    }

    fn attack_bonus(&self) -> i32 {
        self.proficiency + self.modifier + self.bonus
    }

    /// Lets formulas speak of it.
    pub fn name_in(&self, context: &mut Context) {
        let (count, sides) = self.dice();
        context.name("weapon", self.weapon.name.as_str());
        context.name("weapon_attack", self.attack_bonus());
        context.name(
            "weapon_dice",
            Amount::Dice {
                count,
                sides,
                bonus: 0,
            },
        );
        context.name("weapon_die", sides);
        context.name("weapon_modifier", self.modifier);
        context.name("weapon_bonus", self.bonus);
        context.name("weapon_type", self.weapon.kind.word());
        context.name("weapon_reach", i32::from(self.weapon.reach()));
        context.name("has_magic_weapon", Amount::Truth(self.is_magical));
    }

    /// Its attack, with so much of the modifier in its damage, and then what its mastery adds.
    pub fn features(
        &self,
        damage_modifier: i32,
        context: &Context,
    ) -> Result<Vec<Feature>, Problem> {
        let (weapon, (count, sides)) = (self.weapon, self.dice());
        let dice = Dice::new(count as u16, sides as u16, damage_modifier + self.bonus);
        let mut attack = Attack {
            to_hit: self.attack_bonus() as i8,
            hit: vec![Effect::damage(dice, weapon.kind)],
            ranged: !weapon.is_melee(),
            long_range: weapon.feet.get(1).copied().unwrap_or(0),
            ..Attack::default()
        };
        let mut more = Vec::new();
        if let Some(mastery) = MASTERIES
            .iter()
            .find(|it| self.is_mastered && it.name == weapon.mastery)
        {
            let mut context = context.clone();
            self.name_in(&mut context);
            attack.hit.extend(mastery.hit.fill_or_default(&context)?);
            attack.miss = mastery.miss.fill_or_default(&context)?;
            for recipe in &mastery.features {
                more.extend(recipe.fill_if_open(&context)?);
            }
        }
        let feature = Feature {
            takes: Takes::Action,
            target: Target::enemy_within(weapon.reach()),
            effects: vec![Effect::Attack(attack)],
            magical: self.is_magical,
            ..Feature::named(&weapon.name)
        };
        Ok(std::iter::once(feature).chain(more).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weapon_has_a_mastery_that_is_known() {
        for weapon in weapons() {
            assert!(
                MASTERIES.iter().any(|it| it.name == weapon.mastery),
                "{}",
                weapon.name
            );
        }
    }
}
