//! Is Super Rock Paper Scissors balanced, and which strategy breaks it?

/// An enum whose variants are listed in `ALL`, and are typed, shown and stored by name.
macro_rules! named {
    ($(#[$doc:meta])* $kind:ident, $noun:literal: $($(#[$note:meta])* $variant:ident = $name:literal,)+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String", into = "&str")]
        pub enum $kind { $($(#[$note])* $variant),+ }

        impl $kind {
            pub const ALL: [$kind; [$($name),+].len()] = [$($kind::$variant),+];
            const NAMES: [&str; Self::ALL.len()] = [$($name),+];
        }

        impl From<$kind> for &str {
            fn from(value: $kind) -> Self {
                $kind::NAMES[value as usize]
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str((*self).into())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = crate::Problem;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                crate::labs::arena::look_up($noun, &Self::NAMES, name).map(|index| Self::ALL[index])
            }
        }

        impl TryFrom<String> for $kind {
            type Error = crate::Problem;

            fn try_from(name: String) -> Result<Self, Self::Error> {
                name.parse()
            }
        }
    };
}

mod balancer;
mod bots;
mod challenge;
mod download;
mod game;
mod learner;
mod matchup;
mod player;
mod rules;
mod sweep;
mod tournament;
mod training;

pub use balancer::{Balance, Balancer};
pub use bots::{Bot, Strategy};
pub use challenge::{Challenge, Choice, Position};
pub use download::{Download, Format, Text};
pub use game::{Event, Game, Round, Verdict};
pub use learner::Model;
pub use matchup::{Matchup, Side, Tally};
pub use player::{Act, Card, Hand, Move, Player, Stat, View, Weapon};
pub use rules::{Dial, Habits, Mirror, Rules};
pub use sweep::{Sweep, Swept};
pub use tournament::{Standings, Tournament};
pub use training::{Generation, Training};

use crate::{Problem, refuse};

fn look_up(noun: &str, names: &[&str], name: &str) -> Result<usize, Problem> {
    match names
        .iter()
        .position(|known| known.eq_ignore_ascii_case(name.trim()))
    {
        Some(index) => Ok(index),
        None => refuse!(
            "There is no {noun} called \"{name}\". Choose from: {}.",
            names.join(", ")
        ),
    }
}
