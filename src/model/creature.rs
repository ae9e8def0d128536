use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Ability, Attack, Challenge, Condition, CreatureType, DamageType, Effect, Feature, Limit,
    Modifier, Profile, SecondPhase, Size, Support, Takes, Term, Trigger, unset,
};
use crate::dice::Dice;

pub const MOST_HP: u32 = 100_000;

/// Anything that fights: a monster, an ally or a player character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Creature {
    pub name: String,
    /// A player character's level. A character makes death saves; anything else dies at 0 HP.
    #[serde(skip_serializing_if = "unset")]
    pub level: Option<u8>,
    #[serde(skip_serializing_if = "unset")]
    pub cr: Option<Challenge>,
    pub stats: Stats,
    #[serde(skip_serializing_if = "unset")]
    pub profile: Profile,
    #[serde(skip_serializing_if = "unset")]
    pub features: Vec<Feature>,
    /// Spells by name. The spellbook turns them into features, by the rules of the encounter's
    /// edition.
    #[serde(skip_serializing_if = "unset")]
    pub spells: Vec<KnownSpell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    pub size: Size,
    #[serde(rename = "type")]
    pub kind: CreatureType,
    pub ac: u8,
    pub hp: u32,
    #[serde(skip_serializing_if = "unset")]
    pub hit_dice: Option<Dice>,
    pub initiative: i8,
    pub speed: u16,
    #[serde(skip_serializing_if = "unset")]
    pub fly: u16,
    pub scores: Abilities<u8>,
    /// The whole bonus to each saving throw.
    pub saves: Abilities<i8>,
    #[serde(skip_serializing_if = "unset")]
    pub defences: Defences,
    /// Has blindsight or truesight.
    #[serde(skip_serializing_if = "unset")]
    pub sees_invisible: bool,
    #[serde(skip_serializing_if = "unset")]
    pub legendary_actions: u8,
    #[serde(skip_serializing_if = "unset")]
    pub casting: Casting,
    #[serde(skip_serializing_if = "unset")]
    pub second_phase: Option<SecondPhase>,
}

impl Default for Stats {
    fn default() -> Self {
        Self {
            size: Size::Medium,
            kind: CreatureType::Humanoid,
            ac: 10,
            hp: 10,
            hit_dice: None,
            initiative: 0,
            speed: 30,
            fly: 0,
            scores: Abilities::each(|_| 10),
            saves: Abilities::default(),
            defences: Defences::default(),
            sees_invisible: false,
            legendary_actions: 0,
            casting: Casting::default(),
            second_phase: None,
        }
    }
}

impl Stats {
    /// With those of its second phase.
    pub fn hp_in_all(&self) -> u32 {
        let more = self.second_phase.map_or(0, |it| it.regains);
        self.hp.saturating_add(more)
    }

    /// The hit dice keep their distance from it.
    pub fn set_hp(&mut self, hp: u32) {
        let most = i64::from(MOST_HP);
        let extra = Dice::flat((i64::from(hp) - i64::from(self.hp)).clamp(-most, most) as i32);
        self.hit_dice = self.hit_dice.as_ref().map(|dice| dice.plus(&extra, 1));
        self.hp = hp;
    }
}

/// One value for each ability, from Strength to Charisma.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Abilities<T>(pub [T; 6]);

impl<T> Abilities<T> {
    pub fn each(mut value: impl FnMut(Ability) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Ability::ALL[index])))
    }
}

impl<T> std::ops::Index<Ability> for Abilities<T> {
    type Output = T;

    fn index(&self, ability: Ability) -> &T {
        &self.0[ability.index()]
    }
}

impl<T> std::ops::IndexMut<Ability> for Abilities<T> {
    fn index_mut(&mut self, ability: Ability) -> &mut T {
        &mut self.0[ability.index()]
    }
}

pub fn modifier(score: u8) -> i8 {
    (score / 2) as i8 - 5
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Defences {
    #[serde(skip_serializing_if = "unset")]
    pub resists: Vec<DamageType>,
    #[serde(skip_serializing_if = "unset")]
    pub resists_nonmagical: Vec<DamageType>,
    #[serde(skip_serializing_if = "unset")]
    pub immune_to: Vec<DamageType>,
    #[serde(skip_serializing_if = "unset")]
    pub immune_to_nonmagical: Vec<DamageType>,
    #[serde(skip_serializing_if = "unset")]
    pub vulnerable_to: Vec<DamageType>,
    #[serde(skip_serializing_if = "unset")]
    pub condition_immunities: Vec<Condition>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Casting {
    pub save_dc: u8,
    pub to_hit: i8,
    /// The spellcasting ability's modifier.
    pub modifier: i8,
    /// Sets the strength of cantrips.
    #[serde(skip_serializing_if = "unset")]
    pub caster_level: u8,
    /// How many slots of each level, from 1st up.
    #[serde(skip_serializing_if = "unset")]
    pub slots: Vec<u8>,
    /// Percent more damage and healing from its spells.
    #[serde(skip_serializing_if = "unset")]
    pub power: i8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct KnownSpell {
    pub name: String,
    /// Cast without a slot: at will, or within its limits.
    #[serde(skip_serializing_if = "unset")]
    pub innate: bool,
    /// The level that it is always cast at.
    #[serde(skip_serializing_if = "unset")]
    pub level: Option<u8>,
    #[serde(skip_serializing_if = "unset")]
    pub limits: Vec<Limit>,
    #[serde(skip_serializing_if = "unset")]
    pub only_on_itself: bool,
    /// In place of the spell's own casting time.
    #[serde(skip_serializing_if = "unset")]
    pub takes: Option<Takes>,
    /// In place of its caster's usual spellcasting ability.
    #[serde(skip_serializing_if = "unset")]
    pub ability: Option<Ability>,
    /// In place of its caster's.
    #[schemars(title = "DC")]
    #[serde(skip_serializing_if = "unset")]
    pub dc: Option<u8>,
    /// In place of the creature that it usually summons, or turns its target into.
    #[serde(skip_serializing_if = "unset")]
    pub creature: String,
}

impl KnownSpell {
    /// Cast with slots.
    pub fn prepared(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }
}

impl Creature {
    pub fn proficiency(&self) -> i32 {
        match self.level {
            Some(level) => 2 + (i32::from(level) - 1) / 4,
            None => self.cr.unwrap_or_default().proficiency(),
        }
    }

    /// As a stat block gives them: "30 ft., fly 60 ft.".
    pub fn speeds(&self) -> String {
        let (stats, profile) = (&self.stats, &self.profile);
        let others = [
            ("burrow", profile.burrow),
            ("climb", profile.climb),
            ("fly", stats.fly),
            ("swim", profile.swim),
        ];
        let others = others
            .iter()
            .filter(|it| it.1 > 0)
            .map(|(way, feet)| format!(", {way} {feet} ft."));
        format!(
            "{} ft.{}",
            profile.crawl.unwrap_or(stats.speed),
            others.collect::<String>()
        )
    }

    /// With what it always puts on before a fight.
    pub fn ac_in_a_fight(&self) -> u8 {
        let is_put_on = |it: &&Feature| it.when == Trigger::FightStart && it.only_if.is_empty();
        let put_on = self
            .features
            .iter()
            .filter(is_put_on)
            .flat_map(|it| &it.effects)
            .filter_map(|it| match it {
                Effect::Status(status) => Some(&status.modifiers),
                _ => None,
            });
        let floors = put_on.flatten().filter_map(|it| match it {
            Modifier::AcAtLeast(ac) => Some(*ac),
            _ => None,
        });
        floors.fold(self.stats.ac, u8::max)
    }

    /// Each attack once: a weapon that is also thrown, or a spell that is also upcast, is not
    /// repeated.
    pub fn attacks(&self) -> Vec<(&Feature, &Attack)> {
        let mut attacks: Vec<(&Feature, &Attack)> = Vec::new();
        for feature in &self.features {
            let is_new = attacks
                .iter()
                .all(|(listed, _)| listed.base_name() != feature.base_name());
            attacks.extend(
                feature
                    .attack()
                    .filter(|_| is_new)
                    .map(|attack| (feature, attack)),
            );
        }
        attacks
    }

    /// It can keep up an attack from 60 feet or more.
    pub fn can_shoot(&self) -> bool {
        let is_shot = |it: &Feature| {
            it.target.range >= 60
                && it.limits.is_empty()
                && it.spell.as_ref().is_none_or(|it| !it.slot)
                && it.attack().is_some()
        };
        self.features.iter().any(is_shot)
    }

    /// The features that could matter in a fight and are left out, in whole or in part.
    pub fn ignored(&self) -> impl Iterator<Item = &Feature> {
        self.features
            .iter()
            .filter(|feature| matches!(feature.support, Support::Ignored(_)))
    }
}
