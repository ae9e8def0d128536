//! What a fight is about, and what the DM has planned to happen in it.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Morale, Post, terms::terms, unset};
use crate::{Problem, refuse};

pub const LAST_ROUND: u8 = 50;

/// What the party must do to win. Beating every foe is enough for any that has not been missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    Defeat,
    /// Someone still stands as this round ends.
    Survive(u8),
    /// By the end of this round.
    DefeatBy(u8),
    /// The boss.
    Kill,
    KillBy(u8),
    /// The ward lives through the fight.
    Protect,
    /// Everyone gets away alive, by the way that they came in.
    Escape,
}

impl Goal {
    pub fn rounds(self) -> Option<u8> {
        match self {
            Goal::Survive(rounds) | Goal::DefeatBy(rounds) | Goal::KillBy(rounds) => Some(rounds),
            _ => None,
        }
    }

    /// The same kind of goal, with this round where it has one.
    pub fn by(self, round: u8) -> Self {
        match self {
            Goal::Survive(_) => Goal::Survive(round),
            Goal::DefeatBy(_) => Goal::DefeatBy(round),
            Goal::KillBy(_) => Goal::KillBy(round),
            goal => goal,
        }
    }

    #[inline]
    pub fn is_a_hunt(self) -> bool {
        matches!(self, Goal::Kill | Goal::KillBy(_))
    }

    #[inline]
    pub fn deadline(self) -> Option<u16> {
        match self {
            Goal::DefeatBy(round) | Goal::KillBy(round) => Some(round.into()),
            _ => None,
        }
    }

    /// `whom` is the boss, or the ward.
    pub fn in_words(self, whom: &str) -> String {
        match self {
            Goal::Defeat => "Defeat the foes".into(),
            Goal::Survive(1) => "Survive 1 round".into(),
            Goal::Survive(rounds) => format!("Survive {rounds} rounds"),
            Goal::DefeatBy(round) => format!("Defeat the foes by round {round}"),
            Goal::Kill => format!("Kill {whom}"),
            Goal::KillBy(round) => format!("Kill {whom} by round {round}"),
            Goal::Protect => format!("Keep {whom} alive"),
            Goal::Escape => "Get everyone out alive".into(),
        }
    }
}

/// A goal as it is typed, such as `survive=4` or `kill=mage`.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedGoal {
    pub goal: Goal,
    /// Empty if it names nobody.
    pub name: String,
}

impl FromStr for TypedGoal {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let (kind, rest) = text.split_once('=').unwrap_or((text, ""));
        let round = |text: &str| match text.trim().parse() {
            Ok(round @ 1..=LAST_ROUND) => Ok(round),
            _ => Err(Problem::new(format!(
                "A goal’s round is from 1 to {LAST_ROUND}."
            ))),
        };
        let (goal, name) = match (kind.trim().to_lowercase().as_str(), rest.split_once('=')) {
            ("defeat", _) if rest.is_empty() => (Goal::Defeat, ""),
            ("escape", _) if rest.is_empty() => (Goal::Escape, ""),
            ("survive", _) => (Goal::Survive(round(rest)?), ""),
            ("defeat-by", _) => (Goal::DefeatBy(round(rest)?), ""),
            ("kill", _) => (Goal::Kill, rest),
            ("kill-by", None) => (Goal::KillBy(round(rest)?), ""),
            ("kill-by", Some((by, name))) => (Goal::KillBy(round(by)?), name),
            ("protect", _) => (Goal::Protect, rest),
            _ => refuse!(
                "A goal is defeat, survive=N, defeat-by=N, kill=NAME, kill-by=N=NAME, protect=NAME or escape."
            ),
        };
        Ok(Self {
            goal,
            name: name.trim().into(),
        })
    }
}

/// A group's part in the story of one fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Script {
    /// Without one, it stands where the room puts it.
    #[serde(skip_serializing_if = "unset")]
    pub post: Option<Post>,
    /// Among the foes it is the boss, and in the party the ward.
    #[serde(skip_serializing_if = "unset")]
    pub is_key: bool,
    /// Foes wait for this, and not for a round.
    #[serde(skip_serializing_if = "unset")]
    pub cue: Option<Cue>,
    /// Without one, foes give up when their side does.
    #[serde(skip_serializing_if = "unset")]
    pub nerve: Option<Nerve>,
}

terms!(Cue {
    #[default] FirstDeath = "when a foe dies",
    FoesHalved = "when the foes are at half HP",
    BossHalved = "when the boss is at half HP",
    SecondPhase = "at the boss’s second phase",
    BossFalls = "when the boss falls",
});

/// How one foe who has come into the fight stands, as far as a cue asks.
#[derive(Clone, Copy)]
pub struct Showing {
    pub hp: i64,
    pub full_hp: i64,
    pub is_boss: bool,
    pub is_in_second_phase: bool,
}

impl Cue {
    pub fn has_come(self, mut foes: impl Iterator<Item = Showing> + Clone) -> bool {
        let mut bosses = foes.clone().filter(|it| it.is_boss);
        let is_within = |group: &mut dyn Iterator<Item = Showing>, percent: i64| {
            let (left, full) = group.fold((0, 0), |sum, it| (sum.0 + it.hp, sum.1 + it.full_hp));
            full > 0 && left * 100 <= full * percent
        };
        match self {
            Cue::FirstDeath => foes.any(|it| it.hp == 0),
            Cue::FoesHalved => is_within(&mut foes, 50),
            // One blow may take it past half and into its second phase.
            Cue::BossHalved => {
                bosses.clone().any(|it| it.is_in_second_phase) || is_within(&mut bosses, 50)
            }
            Cue::SecondPhase => {
                bosses.clone().any(|it| it.is_in_second_phase) || is_within(&mut bosses, 0)
            }
            Cue::BossFalls => is_within(&mut bosses, 0),
        }
    }
}

/// When one group of foes gives up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nerve {
    Never,
    /// By its own hit points.
    At(Morale),
    /// It flees once the boss has fallen.
    WithoutTheBoss,
}

/// A boss's second wind: it regains hit points, what recharges and its Legendary Resistance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SecondPhase {
    /// It starts with this percent of its hit points left, or fewer.
    pub at_percent: u8,
    pub regains: u32,
}

impl SecondPhase {
    /// The note on a trait that it stands for.
    pub const ALL_IT_DOES: &str = "it starts the second phase, and does nothing else";

    /// One that gives nothing back does not outlast a killing blow.
    pub fn starts_at(self, hp: i64, full_hp: i64) -> bool {
        hp * 100 <= full_hp * i64::from(self.at_percent) && (hp > 0 || self.regains > 0)
    }

    pub fn in_words(self) -> String {
        let when = match self.at_percent {
            0 => "At 0 HP".into(),
            percent => format!("At {percent}% of its HP"),
        };
        let hp = match self.regains {
            0 => String::new(),
            hp => format!("{hp} HP, "),
        };
        format!("{when} it regains {hp}what recharges and its Legendary Resistance.")
    }
}
