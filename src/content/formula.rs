//! The arithmetic in a record, such as `8 + proficiency + wis` or `(8 + upcast)d6 + bonus`.

use std::str::FromStr;

use crate::{Problem, refuse};

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(i32),
    Name(String),
    /// A number, where dice are expected.
    Flat(Box<Formula>),
    Pair(Operator, Box<[Formula; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Dice,
    Min,
    Max,
}

/// What a formula, or a name in it, comes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    Number(i32),
    Dice { count: i32, sides: i32, bonus: i32 },
    Truth(bool),
    Text(String),
}

impl From<i32> for Amount {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Amount {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// From the loosest to the tightest.
const SIGNS: [&[(char, Operator)]; 3] = [
    &[('+', Operator::Plus), ('-', Operator::Minus)],
    &[('*', Operator::Times), ('/', Operator::Over)],
    &[('d', Operator::Dice)],
];

impl FromStr for Formula {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let mut rest = text;
        let formula = operands(&mut rest, 0).filter(|_| rest.trim().is_empty());
        formula.ok_or_else(|| Problem::new(format!("“{}” is not a formula.", text.trim())))
    }
}

fn take(rest: &mut &str, sign: char) -> Option<()> {
    *rest = rest.trim_start().strip_prefix(sign)?;
    Some(())
}

fn operands(rest: &mut &str, level: usize) -> Option<Formula> {
    let Some(signs) = SIGNS.get(level) else {
        return operand(rest);
    };
    let mut formula = operands(rest, level + 1)?;
    while let Some(&(_, operator)) = signs.iter().find(|it| take(rest, it.0).is_some()) {
        formula = Formula::Pair(operator, Box::new([formula, operands(rest, level + 1)?]));
    }
    Some(formula)
}

fn operand(rest: &mut &str) -> Option<Formula> {
    let text = rest.trim_start();
    let is_number = text.starts_with(|it: char| it.is_ascii_digit());
    let belongs = |it: char| {
        if is_number {
            it.is_ascii_digit()
        } else {
            it.is_ascii_lowercase() || it == '_'
        }
    };
    let word;
    (word, *rest) = text.split_at(text.find(|it| !belongs(it)).unwrap_or(text.len()));
    let mut after = |sign| take(rest, sign).and_then(|()| operands(rest, 0));
    let bracketed = match word {
        "" => after('(')?,
        "flat" => Formula::Flat(Box::new(after('(')?)),
        "min" => Formula::Pair(Operator::Min, Box::new([after('(')?, after(',')?])),
        "max" => Formula::Pair(Operator::Max, Box::new([after('(')?, after(',')?])),
        _ if is_number => return word.parse().ok().map(Formula::Number),
        _ => return Some(Formula::Name(word.into())),
    };
    take(rest, ')').map(|()| bracketed)
}

impl Formula {
    pub fn work_out(&self, names: &[(&str, Amount)]) -> Result<Amount, Problem> {
        match self {
            Formula::Number(number) => Ok(Amount::Number(*number)),
            Formula::Name(name) => match names.iter().find(|known| known.0 == name) {
                Some((_, amount)) => Ok(amount.clone()),
                None => refuse!("nothing is called “{name}” here."),
            },
            Formula::Flat(inner) => match inner.work_out(names)? {
                Amount::Number(number) => Ok(Amount::Text(number.to_string())),
                other => refuse!("flat takes a number, not {other:?}."),
            },
            Formula::Pair(operator, pair) => {
                let (left, right) = (pair[0].work_out(names)?, pair[1].work_out(names)?);
                let result = operator.apply(&left, &right);
                result.ok_or_else(|| {
                    Problem::new(format!(
                        "{left:?} {operator:?} {right:?} cannot be worked out."
                    ))
                })
            }
        }
    }
}

impl Operator {
    /// Division rounds down, for the numbers that the game divides.
    fn apply(self, left: &Amount, right: &Amount) -> Option<Amount> {
        let &Amount::Number(right) = right else {
            return None;
        };
        let on = |left: i32| match self {
            Operator::Plus => left.checked_add(right),
            Operator::Minus => left.checked_sub(right),
            Operator::Times => left.checked_mul(right),
            Operator::Over => left.checked_div_euclid(right),
            Operator::Min => Some(left.min(right)),
            Operator::Max => Some(left.max(right)),
            Operator::Dice => None,
        };
        match (self, left) {
            (Operator::Dice, &Amount::Number(count)) => Some(Amount::Dice {
                count,
                sides: right,
                bonus: 0,
            }),
            (
                Operator::Plus | Operator::Minus,
                &Amount::Dice {
                    count,
                    sides,
                    bonus,
                },
            ) => Some(Amount::Dice {
                count,
                sides,
                bonus: on(bonus)?,
            }),
            (_, &Amount::Number(left)) => on(left).map(Amount::Number),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worked_out(text: &str) -> Result<Amount, String> {
        let names = [("upcast", Amount::Number(2)), ("dex", Amount::Number(-1))];
        text.parse::<Formula>()
            .and_then(|it| it.work_out(&names))
            .map_err(|it| it.to_string())
    }

    #[test]
    fn it_follows_the_usual_order_of_operations() {
        assert_eq!(worked_out("2 + 3 * upcast - 7 / 2"), Ok(Amount::Number(5)));
        assert_eq!(worked_out("max(dex, 1) * min(9, 4)"), Ok(Amount::Number(4)));
        assert_eq!(
            worked_out("(8 + upcast)d6 + dex + 4"),
            Ok(Amount::Dice {
                count: 10,
                sides: 6,
                bonus: 3
            })
        );
    }

    #[test]
    fn a_faulty_one_says_what_is_wrong() {
        for (text, why) in [
            ("2 +", "not a formula"),
            ("max(1)", "not a formula"),
            ("2 2", "not a formula"),
            ("wisdom", "“wisdom”"),
            ("1 / 0", "worked out"),
            ("1d6 * 2", "worked out"),
        ] {
            assert!(worked_out(text).unwrap_err().contains(why), "{text}");
        }
    }
}
