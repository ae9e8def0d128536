//! Spell slots by level.

use serde::Deserialize;

use crate::model::Edition;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slots {
    Full,
    Half,
    HalfRoundedUp,
    Third,
    Pact,
}

/// How many of each level, from 1st up, for the levels in each class.
pub fn slots(classes: &[(Slots, u8)], edition: Edition) -> Vec<u8> {
    let has_its_own = |it: &&(Slots, u8)| alone(it.0, it.1, edition) > 0;
    let casters: Vec<_> = classes.iter().filter(has_its_own).collect();
    let mut slots = of_a_full_caster(match casters[..] {
        [&(kind, level)] => alone(kind, level, edition),
        _ => casters.iter().map(|it| shared(it.0, it.1, edition)).sum(),
    });
    for (place, &count) in pact_slots(classes)
        .iter()
        .enumerate()
        .filter(|it| *it.1 > 0)
    {
        slots.resize(slots.len().max(place + 1), 0);
        slots[place] += count;
    }
    slots
}

/// Those that a short rest brings back.
pub fn pact_slots(classes: &[(Slots, u8)]) -> [u8; 9] {
    let mut slots = [0; 9];
    for &(_, level) in classes.iter().filter(|it| it.0 == Slots::Pact && it.1 > 0) {
        let gained = [1, 2, 11, 17].iter().filter(|&&least| level >= least);
        slots[usize::from(level.div_ceil(2).min(5)) - 1] += gained.count() as u8;
    }
    slots
}

/// The caster level of one who has slots from no other class.
fn alone(kind: Slots, level: u8, edition: Edition) -> u8 {
    match kind {
        Slots::Full => level,
        Slots::Half if level == 1 && edition == Edition::Of2014 => 0,
        Slots::Half | Slots::HalfRoundedUp => level.div_ceil(2),
        Slots::Third if level >= 3 => level.div_ceil(3),
        Slots::Third | Slots::Pact => 0,
    }
}

fn shared(kind: Slots, level: u8, edition: Edition) -> u8 {
    match kind {
        Slots::Half if edition == Edition::Of2014 => level / 2,
        Slots::Third => level / 3,
        _ => alone(kind, level, edition),
    }
}

fn of_a_full_caster(caster_level: u8) -> Vec<u8> {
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
