use std::{borrow::Cow, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Roller;
use crate::{Problem, refuse};

const MOST_DICE: u32 = 1_000;
const MOST_SIDES: u32 = 1_000;
const MOST_BONUS: i64 = 100_000;

/// A sum of dice and a number, such as `2d6+1d4-1`. A plain number is one too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    /// Count and sides. A negative count is subtracted.
    terms: Vec<(i16, u16)>,
    bonus: i32,
}

impl Dice {
    pub fn new(count: u16, sides: u16, bonus: i32) -> Self {
        Self {
            terms: if count == 0 {
                Vec::new()
            } else {
                vec![(count as i16, sides)]
            },
            bonus,
        }
    }

    pub fn flat(bonus: i32) -> Self {
        Self::new(0, 0, bonus)
    }

    pub fn terms(&self) -> &[(i16, u16)] {
        &self.terms
    }

    pub fn bonus(&self) -> i32 {
        self.bonus
    }

    pub fn is_zero(&self) -> bool {
        self.terms.is_empty() && self.bonus == 0
    }

    pub fn mean(&self) -> f64 {
        let dice: f64 = self
            .terms
            .iter()
            .map(|&(count, sides)| f64::from(count) * (f64::from(sides) + 1.0))
            .sum();
        dice / 2.0 + f64::from(self.bonus)
    }

    pub fn highest(&self) -> i32 {
        let best = |&(count, sides): &(i16, u16)| {
            i32::from(count) * if count > 0 { i32::from(sides) } else { 1 }
        };
        self.terms.iter().map(best).sum::<i32>() + self.bonus
    }

    /// These dice with `other` added `times` over, as when a spell is upcast.
    pub fn plus(&self, other: &Dice, times: u8) -> Dice {
        let mut sum = self.clone();
        sum.bonus += other.bonus * i32::from(times);
        for &(count, sides) in &other.terms {
            sum.add_term(count.saturating_mul(times.into()), sides);
        }
        sum
    }

    /// Twice the dice and the same bonus, as on a critical hit.
    pub fn doubled(&self) -> Dice {
        Dice {
            bonus: self.bonus,
            ..self.plus(self, 1)
        }
    }

    fn add_term(&mut self, count: i16, sides: u16) {
        match self
            .terms
            .iter_mut()
            .find(|term| term.1 == sides && (term.0 < 0) == (count < 0))
        {
            _ if count == 0 => {}
            Some(term) => term.0 = term.0.saturating_add(count),
            None => self.terms.push((count, sides)),
        }
    }

    pub fn roll(&self, roller: &mut Roller) -> i32 {
        self.roll_with(|sides| roller.die(sides))
    }

    #[inline]
    pub fn roll_with(&self, mut die: impl FnMut(u32) -> i32) -> i32 {
        let mut total = self.bonus;
        for &(count, sides) in &self.terms {
            let rolled: i32 = (0..count.unsigned_abs()).map(|_| die(sides.into())).sum();
            total += if count < 0 { -rolled } else { rolled };
        }
        total
    }

    /// The lowest total, and the exact chance of it and of each total above it.
    pub fn odds(&self) -> (i32, Vec<f64>) {
        let (mut lowest, mut odds) = (self.bonus, vec![1.0]);
        for &(count, sides) in &self.terms {
            lowest += i32::from(count) * if count > 0 { 1 } else { i32::from(sides) };
            let sides = usize::from(sides);
            for _ in 0..count.unsigned_abs() {
                // One more die is a moving average of the odds so far.
                let mut window = 0.0;
                let next = (0..odds.len() + sides - 1).map(|total| {
                    window += odds.get(total).unwrap_or(&0.0);
                    window -= total.checked_sub(sides).map_or(0.0, |gone| odds[gone]);
                    f64::max(window / sides as f64, 0.0)
                });
                odds = next.collect();
            }
        }
        (lowest, odds)
    }
}

impl FromStr for Dice {
    type Err = Problem;

    fn from_str(typed: &str) -> Result<Self, Problem> {
        let text = typed
            .to_lowercase()
            .replace(['−', '–', '—'], "-")
            .replace('-', "+-");
        let text = text.trim().strip_prefix('+').unwrap_or(text.trim());
        if text.is_empty() {
            refuse!("Type dice or a number, such as 2d6+3.");
        }
        let unreadable = || {
            Problem::new(format!(
                "“{}” is not a dice expression. Try one like 2d6+3.",
                typed.trim()
            ))
        };
        let number = |digits: &str| match digits.trim() {
            digits if !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()) => {
                Ok(digits.parse().unwrap_or(u32::MAX))
            }
            _ => Err(unreadable()),
        };
        let (mut dice, mut bonus, mut rolled) = (Dice::default(), 0_i64, 0_u32);
        for term in text.split('+').map(str::trim) {
            let (sign, term) = term
                .strip_prefix('-')
                .map_or((1, term), |rest| (-1, rest.trim()));
            let Some((count, sides)) = term.split_once('d') else {
                bonus += i64::from(sign) * i64::from(number(term)?);
                continue;
            };
            let (count, sides) = (
                if count.is_empty() { 1 } else { number(count)? },
                number(sides)?,
            );
            rolled = rolled.saturating_add(count);
            if rolled > MOST_DICE {
                refuse!("An expression can roll at most 1,000 dice.");
            }
            if !(1..=MOST_SIDES).contains(&sides) {
                refuse!("A die has from 1 to 1,000 sides.");
            }
            dice.add_term(sign * count as i16, sides as u16);
        }
        if bonus.abs() > MOST_BONUS {
            refuse!("An expression can add or take away at most 100,000.");
        }
        Ok(Dice {
            bonus: bonus as i32,
            ..dice
        })
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (place, (count, sides)) in self.terms.iter().enumerate() {
            if place == 0 {
                write!(out, "{count}d{sides}")?
            } else {
                write!(out, "{count:+}d{sides}")?
            }
        }
        match self.bonus {
            bonus if self.terms.is_empty() => write!(out, "{bonus}"),
            0 => Ok(()),
            bonus => write!(out, "{bonus:+}"),
        }
    }
}

impl TryFrom<String> for Dice {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> String {
        dice.to_string()
    }
}

impl schemars::JsonSchema for Dice {
    fn schema_name() -> Cow<'static, str> {
        "Dice".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "string", "format": "dice" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(text: &str) -> Dice {
        text.parse().unwrap()
    }

    #[test]
    fn reads_dice_as_people_type_them() {
        for (typed, clean) in [
            (" 2D6 + 3 ", "2d6+3"),
            ("d8−1", "1d8-1"),
            ("1d6+2+1d6", "2d6+2"),
            ("-1d4", "-1d4"),
        ] {
            assert_eq!(dice(typed).to_string(), clean);
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let cases = [
            ("", "Type dice"),
            ("2d", "not a dice expression"),
            ("1d6 3", "not a dice expression"),
            ("1d6+", "not a dice expression"),
            ("600d6+401d4", "1,000 dice"),
            ("99999999999999d6", "1,000 dice"),
            ("1d0", "1,000 sides"),
            ("100001", "100,000"),
        ];
        for (typed, cause) in cases {
            assert!(
                typed
                    .parse::<Dice>()
                    .unwrap_err()
                    .to_string()
                    .contains(cause),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_crit_doubles_the_dice_and_not_the_bonus() {
        assert_eq!(dice("1d8+2d6+3").doubled(), dice("2d8+4d6+3"));
    }

    #[test]
    fn exact_odds_are_the_familiar_ones() {
        let (lowest, odds) = dice("2d6+1").odds();
        assert_eq!((lowest, odds.len()), (3, 11));
        assert!((odds[5] - 6.0 / 36.0).abs() < 1e-15 && (odds[10] - 1.0 / 36.0).abs() < 1e-15);
        assert_eq!(dice("5-1d4").odds(), (1, vec![0.25; 4]));
    }
}
