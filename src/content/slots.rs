//! Spell slots by level.

use serde::Deserialize;

use crate::model::Edition;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slots {
    Full,
    Half,
    Pact,
}

/// How many of each level, from 1st up.
pub fn slots(kind: Slots, level: u8, edition: Edition) -> Vec<u8> {
    let caster_level = match kind {
        Slots::Half if level == 1 && edition == Edition::Of2014 => 0,
        Slots::Half => level.div_ceil(2),
        _ => level,
    };
    if kind == Slots::Pact {
        let mut slots = vec![0; usize::from(level.div_ceil(2).min(5))];
        *slots.last_mut().expect("the level is at least 1") = [1, 2, 11, 17]
            .iter()
            .filter(|&&least| level >= least)
            .count() as u8;
        return slots;
    }
    // For each spell level, the caster levels at which a slot of it is gained.
    const GAINED: [&[u8]; 9] = [
        &[1, 1, 2, 3],
        &[3, 3, 4],
        &[5, 5, 6],
        &[7, 8, 9],
        &[9, 10, 18],
        &[11, 19],
        &[13, 20],
        &[15],
        &[17],
    ];
    let counts = GAINED.iter().map(|levels| {
        levels
            .iter()
            .filter(|&&least| caster_level >= least)
            .count() as u8
    });
    counts.take_while(|&count| count > 0).collect()
}
