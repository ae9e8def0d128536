//! A monster as the bestiary lists it: what it is found and sorted by.

use serde::{Deserialize, Serialize};

use super::{Ability, Challenge, CreatureType, DamageType, Environment, Size, terms::terms, unset};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Listing {
    pub name: String,
    #[serde(skip_serializing_if = "unset")]
    pub cr: Option<Challenge>,
    /// A player character's.
    #[serde(skip_serializing_if = "unset")]
    pub level: Option<u8>,
    #[serde(rename = "type")]
    pub kind: CreatureType,
    pub size: Size,
    pub ac: u8,
    pub hp: u32,
    #[serde(skip_serializing_if = "unset")]
    pub environments: Vec<Environment>,
    #[serde(skip_serializing_if = "unset")]
    pub roles: Vec<Role>,
    #[serde(skip_serializing_if = "unset")]
    pub gaits: Vec<Gait>,
    #[serde(skip_serializing_if = "unset")]
    pub deals: Vec<DamageType>,
    /// The saving throws that it calls for.
    #[serde(skip_serializing_if = "unset")]
    pub saves: Vec<Ability>,
    /// How many of its features and spells are left out, in whole or in part.
    #[serde(skip_serializing_if = "unset")]
    pub ignored: u32,
}

impl Listing {
    /// "CR 2 giant · AC 11 · 59 HP".
    pub fn summary(&self) -> String {
        let rating = match (self.level, self.cr) {
            (Some(level), _) => format!("Level {level}"),
            (_, Some(cr)) => format!("CR {cr}"),
            _ => "Unrated".into(),
        };
        format!("{rating} {} · AC {} · {} HP", self.kind, self.ac, self.hp)
    }
}

terms!(Role {
    Archer = "archer",
    Blaster = "blaster",
    #[default] Brute = "brute",
    Caster = "caster",
    Controller = "controller",
    Leader = "leader",
    Legendary = "legendary",
    Skirmisher = "skirmisher",
    Soldier = "soldier",
});

terms!(Gait { Burrow = "burrows", Climb = "climbs", #[default] Fly = "flies", Swim = "swims" });
