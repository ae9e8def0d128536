use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Problem, formats::Cell, model::within};

pub(super) const SCORES: RangeInclusive<i32> = 1..=100;
/// From 1/1/1 to 100/100/100.
pub(super) const POINTS: RangeInclusive<i32> = -360..=3_600;

/// A duellist's Strength, Dexterity and Health, written "10/10/10".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Build {
    pub(super) st: i32,
    pub(super) dx: i32,
    pub(super) ht: i32,
}

impl Build {
    pub const AVERAGE: Build = Build {
        st: 10,
        dx: 10,
        ht: 10,
    };

    pub fn new(st: i32, dx: i32, ht: i32) -> Result<Self, Problem> {
        [("ST", st), ("DX", dx), ("HT", ht)]
            .into_iter()
            .try_for_each(|(name, score)| within(name, score, SCORES))?;
        Ok(Self { st, dx, ht })
    }

    /// The build at a point of a search's trace.
    pub fn at(point: &[i32]) -> Result<Self, Problem> {
        match *point {
            [st, dx, ht] => Self::new(st, dx, ht),
            _ => Err(Problem::new(
                "A build is three whole numbers, ST/DX/HT, such as 10/10/10.",
            )),
        }
    }

    /// ST, DX and HT.
    pub fn scores(self) -> [i32; 3] {
        [self.st, self.dx, self.ht]
    }

    pub fn points(self) -> i32 {
        10 * (self.st - 10) + 20 * (self.dx - 10) + 10 * (self.ht - 10)
    }

    /// Four times Speed, which keeps it whole.
    pub(super) fn quickness(self) -> i32 {
        self.dx + self.ht
    }

    pub fn dodge(self) -> i32 {
        rounded(12 + self.quickness(), 4)
    }

    /// Every build of this Strength that costs no more than `points`.
    pub(super) fn affordable(st: i32, points: i32) -> impl Iterator<Item = Build> {
        let with_health = move |ht| SCORES.map(move |dx| Build { st, dx, ht });
        SCORES.flat_map(move |ht| with_health(ht).take_while(move |build| build.points() <= points))
    }

    /// The highest Strength that `points` can buy, and at least 1.
    pub(super) fn strongest(points: i32) -> i32 {
        SCORES
            .take_while(|&st| Build { st, dx: 1, ht: 1 }.points() <= points)
            .last()
            .unwrap_or(1)
    }
}

/// A quotient, with halves rounded to even.
pub(super) fn rounded(number: i32, divisor: i32) -> i32 {
    (f64::from(number) / f64::from(divisor)).round_ties_even() as i32
}

impl fmt::Display for Build {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}/{}", self.st, self.dx, self.ht)
    }
}

impl FromStr for Build {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let scores: Result<Vec<i32>, _> =
            text.split('/').map(|score| score.trim().parse()).collect();
        Self::at(&scores.unwrap_or_default())
    }
}

impl TryFrom<String> for Build {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<Build> for String {
    fn from(build: Build) -> String {
        build.to_string()
    }
}

/// A build and its exact win rate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub build: Build,
    pub win_rate: f64,
}

impl Rated {
    pub(super) const COLUMNS: [&str; 3] = ["ST/DX/HT", "Points", "Win rate"];

    /// Decimals rather than a percent: the best builds differ in the fifth place.
    pub(super) fn cells(self) -> Vec<Cell> {
        vec![
            Cell::text(self.build),
            Cell::whole(self.build.points()),
            Cell::Number(self.win_rate, 6),
        ]
    }
}
