use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::{Entity, Kind, duellist::Duellist, entity::MOST_ENTITIES, generic};
use crate::{
    Problem,
    content::bestiary,
    dice::Roller,
    model::{Creature, Edition},
    refuse,
};

/// Who takes part: any mix of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Population {
    /// How many random entities.
    pub random: u32,
    pub ranges: Ranges,
    /// Generic monsters, CR 1/8 to 30.
    pub monsters: bool,
    /// Hordes of 1 to 30 CR 1 monsters.
    pub hordes: bool,
    /// Parties of four, levels 1 to 20.
    pub fighters: bool,
    pub wizards: bool,
    /// An edition's monsters, reduced to the six numbers.
    pub bestiary: Option<Edition>,
    /// The DM's creatures, reduced likewise.
    pub creatures: Vec<Creature>,
    /// From a CSV file.
    pub own: Vec<Entity>,
}

/// A random entity's least and greatest whole numbers, and the spread of its initiative around 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ranges {
    pub ac: (i32, i32),
    pub hp: (i32, i32),
    pub att_num: (i32, i32),
    pub hit_mod: (i32, i32),
    pub dam_avg: (i32, i32),
    pub init_sd: f64,
}

impl Default for Population {
    fn default() -> Self {
        Self {
            random: 100,
            ..Self::of(Vec::new())
        }
    }
}

impl Default for Ranges {
    fn default() -> Self {
        Self {
            ac: (13, 19),
            hp: (10, 809),
            att_num: (1, 5),
            hit_mod: (3, 14),
            dam_avg: (2, 61),
            init_sd: 1.66,
        }
    }
}

impl Population {
    /// These entities and no others.
    pub fn of(own: Vec<Entity>) -> Self {
        let ranges = Ranges::default();
        Self {
            random: 0,
            ranges,
            monsters: false,
            hordes: false,
            fighters: false,
            wizards: false,
            bestiary: None,
            creatures: Vec::new(),
            own,
        }
    }

    /// The study's monsters, hordes and parties.
    pub fn mixed() -> Self {
        Self {
            monsters: true,
            hordes: true,
            fighters: true,
            wizards: true,
            ..Self::of(Vec::new())
        }
    }

    fn generic(&self) -> impl Iterator<Item = Entity> {
        let monsters = self.monsters.then(generic::monsters).into_iter().flatten();
        monsters
            .chain(self.hordes.then(generic::hordes).into_iter().flatten())
            .chain(self.fighters.then(generic::fighters).into_iter().flatten())
            .chain(self.wizards.then(generic::wizards).into_iter().flatten())
    }

    pub fn size(&self) -> usize {
        let monsters = self
            .bestiary
            .map_or(0, |edition| bestiary::all(edition).len());
        (self.generic().count() + monsters + self.creatures.len() + self.own.len())
            .saturating_add(self.random as usize)
    }

    /// Whether anyone has a stated challenge rating.
    pub fn has_ratings(&self) -> bool {
        self.generic().next().is_some()
            || self.bestiary.is_some()
            || self.creatures.iter().any(|creature| creature.cr.is_some())
            || self.own.iter().any(|entity| entity.cr.is_some())
    }

    fn reduced(&self) -> Result<Vec<Entity>, Problem> {
        let monsters = self
            .bestiary
            .map(Duellist::monsters)
            .transpose()?
            .unwrap_or_default();
        let own = self.creatures.iter().map(|it| {
            Ok(Entity::of(
                &Duellist::new(it, self.bestiary.unwrap_or_default())?.creature,
                Kind::Own,
            ))
        });
        monsters
            .iter()
            .map(|monster| Ok(Entity::of(&monster.creature, Kind::Bestiary)))
            .chain(own)
            .collect()
    }

    /// Everyone, checked. The seed decides the random ones.
    pub fn entities(&self, seed: u64) -> Result<Vec<Entity>, Problem> {
        if self.size() > MOST_ENTITIES {
            refuse!("A contest holds at most 2,000 entities.");
        }
        let given = [self.reduced()?, self.own.clone()].concat();
        for entity in &given {
            entity.check().map_err(|problem| problem.at(&entity.name))?;
        }
        if self.random > 0 {
            self.ranges
                .check()
                .map_err(|problem| problem.at("Random entities"))?;
        }
        let random = (0..self.random).map(|number| self.ranges.draw(seed, number));
        Ok(self.generic().chain(random).chain(given).collect())
    }
}

impl Ranges {
    fn entity(&self, init: f64, pick: impl FnMut((i32, i32)) -> i32) -> Entity {
        let picked = [self.ac, self.hp, self.att_num, self.hit_mod, self.dam_avg].map(pick);
        let [ac, hp, _, hit_mod, dam_avg] = picked.map(f64::from);
        let att_num = picked[2] as u32;
        Entity {
            name: String::new(),
            kind: Kind::Random,
            cr: None,
            ac,
            hp,
            init,
            att_num,
            hit_mod,
            dam_avg,
        }
    }

    fn check(&self) -> Result<(), Problem> {
        for (least, most) in [self.ac, self.hp, self.att_num, self.hit_mod, self.dam_avg] {
            if least > most {
                refuse!("The range {least} to {most} runs backwards.");
            }
        }
        if self.att_num.0 < 0 {
            refuse!("att_num cannot be negative.");
        }
        if !(0.0..=10.0).contains(&self.init_sd) {
            refuse!("Initiative's standard deviation must be from 0 to 10.");
        }
        self.entity(0.0, |range| range.0)
            .check()
            .and(self.entity(0.0, |range| range.1).check())
    }

    fn draw(&self, seed: u64, number: u32) -> Entity {
        // Stream 0 belongs to the match of the same number.
        let mut roller = Roller::stream(Roller::key(seed, number.into()), 1);
        // Box and Muller's normal, with a logarithm and a cosine that are the same on every
        // platform.
        let normal =
            (-2.0 * libm::log(1.0 - roller.fraction())).sqrt() * libm::cos(TAU * roller.fraction());
        let pick =
            |(least, most): (i32, i32)| least + roller.below(most.abs_diff(least) + 1) as i32;
        Entity {
            name: format!("Random {}", number + 1),
            ..self.entity(normal * self.init_sd, pick)
        }
    }
}
