//! The arithmetic of hit points and dying.

use augury_model::Edition;

/// Death saves of one kind that end the dying.
pub const DEATH_SAVES: u8 = 3;
pub const DEATH_SAVE_DC: i32 = 10;

/// Where some damage goes.
#[derive(Clone, Copy)]
pub struct Loss {
    pub temp_hp: i32,
    pub hp: i32,
    /// What is left over at 0 HP.
    pub excess: i32,
}

impl Loss {
    #[inline]
    pub fn of(damage: i32, hp: i32, temp_hp: i32) -> Self {
        let temp_hp = damage.min(temp_hp);
        let hp = (damage - temp_hp).min(hp);
        Self {
            temp_hp,
            hp,
            excess: damage - temp_hp - hp,
        }
    }
}

/// Whether the damage left over at 0 HP kills a character outright.
pub fn is_massive(excess: i32, max_hp: i32) -> bool {
    excess >= max_hp
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeathSave {
    /// With 1 HP.
    Recovers,
    Succeeds,
    Fails(u8),
}

impl DeathSave {
    pub fn of(d20: i32, total: i32) -> Self {
        match d20 {
            20 => Self::Recovers,
            1 => Self::Fails(2),
            _ if total < DEATH_SAVE_DC => Self::Fails(1),
            _ => Self::Succeeds,
        }
    }
}

pub fn concentration_dc(damage: i32, edition: Edition) -> i32 {
    let most = if edition == Edition::Of2024 {
        30
    } else {
        i32::MAX
    };
    (damage / 2).clamp(10, most)
}
