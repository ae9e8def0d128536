//! The study's generic monsters, hordes and parties.

use super::{Entity, Kind};
use crate::model::Challenge;

/// From CR 1/8 to 30.
const MONSTER_HP: [u32; 33] = [
    20, 35, 50, 75, 90, 105, 120, 135, 150, 165, 180, 195, 210, 225, 240, 255, 270, 285, 300, 315,
    330, 345, 360, 405, 450, 500, 540, 585, 630, 675, 720, 765, 810,
];
const MONSTER_DAMAGE: [u32; 33] = [
    2, 5, 8, 12, 15, 25, 30, 35, 20, 23, 28, 30, 32, 24, 26, 28, 30, 32, 25, 27, 29, 31, 33, 28,
    32, 36, 39, 43, 47, 50, 54, 57, 61,
];

/// How many of these levels or ratings have been reached.
fn steps(level: u32, at: &[u32]) -> u32 {
    at.iter().filter(|&&step| level >= step).count() as u32
}

fn monster_ac(cr: u32) -> u32 {
    13 + steps(cr, &[4, 5, 8, 10, 13, 17])
}

fn entity(
    name: String,
    kind: Kind,
    cr: f64,
    [ac, hp, att_num, hit_mod, dam_avg]: [u32; 5],
) -> Entity {
    let [ac, hp, hit_mod, dam_avg] = [ac, hp, hit_mod, dam_avg].map(f64::from);
    Entity {
        name,
        kind,
        cr: Some(cr),
        ac,
        hp,
        init: 0.0,
        att_num,
        hit_mod,
        dam_avg,
    }
}

/// In order of challenge rating.
pub fn monsters() -> impl Iterator<Item = Entity> {
    Challenge::all()
        .skip(1)
        .zip(MONSTER_HP)
        .zip(MONSTER_DAMAGE)
        .map(|((rating, hp), damage)| {
            let cr = rating.number() as u32;
            let attacks = 1 + steps(cr, &[6, 11, 16, 21]);
            let to_hit = 3 + steps(cr, &[3, 4, 5, 8, 11, 16, 17, 21, 24, 27, 30]);
            entity(
                format!("CR {rating}"),
                Kind::Monster,
                rating.number(),
                [monster_ac(cr), hp, attacks, to_hit, damage],
            )
        })
}

/// CR 1 monsters as one entity. As in the study, a horde of n has the AC of a CR n monster.
pub fn hordes() -> impl Iterator<Item = Entity> {
    (1..=30).map(|size| {
        entity(
            format!("Horde {size}"),
            Kind::Horde,
            size.into(),
            [monster_ac(size), 75 * size, size, 3, 12],
        )
    })
}

pub fn fighters() -> impl Iterator<Item = Entity> {
    (1..=20_u32).map(|level| {
        let hp = 4 + 8 * level + level.saturating_sub(5) + level.saturating_sub(13);
        let (ac, attacks) = (18 + steps(level, &[6, 11]), 1 + steps(level, &[5, 11, 20]));
        let (to_hit, damage) = (
            5 + steps(level, &[5, 6, 9, 13, 17]),
            7 + steps(level, &[6, 14]),
        );
        entity(
            format!("Fighters {level}"),
            Kind::Fighters,
            level.into(),
            [ac, 4 * hp, 4 * attacks, to_hit, damage],
        )
    })
}

pub fn wizards() -> impl Iterator<Item = Entity> {
    (1..=20_u32).map(|level| {
        let hp = 2 + 4 * level + level.saturating_sub(6) + level.saturating_sub(15);
        let (to_hit, damage) = (
            5 + steps(level, &[5, 7, 9, 13, 16, 17]),
            5 + 4 * steps(level, &[5, 11, 17]),
        );
        entity(
            format!("Wizards {level}"),
            Kind::Wizards,
            level.into(),
            [12, 4 * hp, 4, to_hit, damage],
        )
    })
}
