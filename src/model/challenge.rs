use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Problem;

const FRACTIONS: [(&str, &str, f64); 4] = [
    ("0", "0", 0.0),
    ("1/8", "⅛", 0.125),
    ("1/4", "¼", 0.25),
    ("1/2", "½", 0.5),
];

const XP: [u32; 34] = [
    10, 25, 50, 100, 200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900, 7_200, 8_400,
    10_000, 11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000,
    75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];

/// A challenge rating: 0, 1/8, 1/4, 1/2, or 1 to 30.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Challenge(u8);

impl Challenge {
    pub fn all() -> impl Iterator<Item = Challenge> + Clone {
        (0..XP.len() as u8).map(Challenge)
    }

    /// Its place in [`Challenge::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn number(self) -> f64 {
        FRACTIONS
            .get(self.index())
            .map_or(f64::from(self.0) - 3.0, |fraction| fraction.2)
    }

    /// The rating closest to any number; the lower of two that are as close.
    pub fn nearest(number: f64) -> Challenge {
        let gap = |rating: &Challenge| (rating.number() - number).abs();
        Self::all()
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .unwrap_or_default()
    }

    pub fn xp(self) -> u32 {
        XP[self.index()]
    }

    pub fn proficiency(self) -> i32 {
        2 + (self.number().max(1.0) as i32 - 1) / 4
    }
}

impl FromStr for Challenge {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let text = typed
            .split('/')
            .map(str::trim)
            .collect::<Vec<_>>()
            .join("/")
            .replace(',', ".");
        let fraction = FRACTIONS
            .iter()
            .find(|fraction| fraction.0 == text || fraction.1 == text);
        let number = fraction.map(|fraction| fraction.2).or(text.parse().ok());
        Self::all()
            .find(|rating| Some(rating.number()) == number)
            .ok_or_else(|| {
                Problem::new(format!(
                    "“{}” is not a challenge rating: use 0, 1/8, 1/4, 1/2 or 1 to 30.",
                    typed.trim()
                ))
            })
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match FRACTIONS.get(self.index()) {
            Some(fraction) => out.write_str(fraction.0),
            None => write!(out, "{}", self.0 - 3),
        }
    }
}

impl TryFrom<String> for Challenge {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<Challenge> for String {
    fn from(rating: Challenge) -> String {
        rating.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_is_a_quarter_however_it_is_written() {
        for typed in ["1/4", " 1 / 4", "0.25", "0,25", ".25", "¼"] {
            assert_eq!(
                typed.parse::<Challenge>().map(Challenge::xp),
                Ok(50),
                "{typed}"
            );
        }
        assert!("31".parse::<Challenge>().is_err() && "1/3".parse::<Challenge>().is_err());
    }
}
