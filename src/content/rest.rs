//! What hit dice and rests give back.

use crate::model::Edition;

/// The hit points from one hit die that shows `roll`.
pub fn healed_by_hit_die(roll: i32, constitution_modifier: i8, edition: Edition) -> i32 {
    (roll + i32::from(constitution_modifier)).max(if edition == Edition::Of2024 { 1 } else { 0 })
}

/// The most hit dice that a long rest brings back.
pub fn hit_dice_regained(level: u8, edition: Edition) -> u8 {
    if edition == Edition::Of2024 {
        level
    } else {
        (level / 2).max(1)
    }
}

pub fn in_words(level: u8, sides: i32, constitution_modifier: i8, edition: Edition) -> String {
    let total: i32 = (1..=sides)
        .map(|roll| healed_by_hit_die(roll, constitution_modifier, edition))
        .sum();
    let (each, regained) = (
        f64::from(total) / f64::from(sides),
        hit_dice_regained(level, edition),
    );
    format!(
        "Hit dice: {level}d{sides}. Each heals {each:.1} HP on average, and a long rest \
         brings back {regained}."
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use Edition::{Of2014, Of2024};

    #[test]
    fn a_long_rest_brings_back_at_least_one_hit_die() {
        assert_eq!([1, 5].map(|level| hit_dice_regained(level, Of2014)), [1, 2]);
        assert_eq!(hit_dice_regained(5, Of2024), 5);
    }

    #[test]
    fn a_poor_hit_die_heals_nothing_in_2014_and_1_in_2024() {
        assert_eq!(
            [Of2014, Of2024].map(|edition| healed_by_hit_die(1, -2, edition)),
            [0, 1]
        );
    }
}
