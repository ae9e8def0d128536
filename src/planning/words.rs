//! The forecast in words.

use super::Tally;
use crate::combat::Outcome;
use crate::content::roster;
use crate::model::{Encounter, Goal, Risks, Setting, Side, Support};
use crate::stats::Rate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Safe,
    Tense,
    Risky,
    Deadly,
    Overwhelming,
    StandOff,
    LongShot,
}

impl Grade {
    pub fn word(self) -> &'static str {
        [
            "Safe",
            "Tense",
            "Risky",
            "Deadly",
            "Overwhelming",
            "A stand-off",
            "A long shot",
        ][self as usize]
    }
}

impl Tally {
    /// The grade, and the fact that earns it, with no full stop.
    pub fn verdict(&self) -> (Grade, String) {
        let Risks {
            win,
            drop: down,
            death,
            wipe,
        } = self.risks().map(|rate| rate.share());
        let stalemate = self.rate(Outcome::Stalemate).share();
        let missed = self.rate(Outcome::GoalMissed).share();
        let (grade, what, share) = match () {
            () if stalemate >= 0.25 => (Grade::StandOff, "Neither side can finish it", stalemate),
            () if win < 0.5 && missed * 2.0 > 1.0 - win => {
                (Grade::LongShot, "The party misses its goal", 1.0 - win)
            }
            () if win < 0.5 => (
                Grade::Overwhelming,
                "The party loses",
                1.0 - win - stalemate,
            ),
            () if wipe >= 0.1 => (Grade::Deadly, "The whole party falls", wipe),
            () if death >= 0.2 => (Grade::Deadly, "Someone dies", death),
            () if win < 0.8 && missed * 2.0 > 1.0 - win => {
                (Grade::Risky, "The party misses its goal", 1.0 - win)
            }
            () if win < 0.8 => (
                Grade::Risky,
                "The party retreats",
                self.rate(Outcome::Retreat).share(),
            ),
            () if down >= 0.3 || death >= 0.05 => (Grade::Risky, "Someone drops", down),
            () if down >= 0.05 => (Grade::Tense, "Someone drops", down),
            () => (Grade::Safe, "Someone drops", down),
        };
        (grade, format!("{what} {}", how_often(share)))
    }
}

/// What a forecast takes the party to do when the fight goes badly, to follow its verdict.
pub fn proviso(setting: &Setting) -> &'static str {
    match setting {
        _ if setting.goal == Goal::Escape => "if they run from a hard fight",
        _ if setting.party_retreats => "if they run when it turns",
        _ if setting.party_morale.is_some() => "if fought until they give up",
        _ if matches!(setting.goal, Goal::Survive(_)) => "if they stand their ground",
        _ => "if fought to the end",
    }
}

/// A heading for the odds with retreat turned the other way.
pub fn other_way(setting: &Setting) -> &'static str {
    if setting.party_retreats {
        "If the party stays"
    } else {
        "If the party runs"
    }
}

pub fn losses(rates: &Risks<Rate>) -> String {
    format!(
        "A PC dies {}; a wipe {}.",
        rates.death.in_brief(),
        rates.wipe.in_brief()
    )
}

/// The goal and the room, where they are not the usual ones.
pub fn staging(encounter: &Encounter) -> Vec<String> {
    let has_goal = encounter.setting.goal != Goal::Defeat;
    let goal = has_goal.then(|| format!("Goal: {}.", roster::goal(encounter)));
    goal.into_iter()
        .chain(encounter.setting.room.in_words())
        .collect()
}

/// All else that a forecast of it rests on, for someone who has only the paper.
pub fn circumstances(encounter: &Encounter) -> Vec<String> {
    let it = &encounter.setting;
    let mut all = vec![
        format!("{} rules.", encounter.edition),
        match it.distance {
            0 => "Everyone starts within reach.".into(),
            feet => format!("The sides start {feet} ft apart."),
        },
        format!(
            "Tactics: {} party, {} foes.",
            it.party_tactics, it.foe_tactics
        ),
    ];
    for (side, name, is, s) in [
        (Side::Party, "party", "is", "s"),
        (Side::Foes, "foes", "are", ""),
    ] {
        all.extend(
            it.surprised
                .catches(side)
                .then(|| format!("The {name} {is} surprised.")),
        );
        all.extend(it.morale(side).map(|it| {
            format!(
                "The {name} {}{s} at {}% HP.",
                if it.flees { "flee" } else { "surrender" },
                it.at_percent
            )
        }));
    }
    all.extend(it.sunlight.then(|| "It is in sunlight.".into()));
    all.extend(staging(encounter));
    all
}

/// "about 1 time in 4": the nearest of the odds that people say.
fn how_often(share: f64) -> String {
    const SAID: [(u32, u32); 18] = [
        (1, 100),
        (1, 50),
        (1, 30),
        (1, 20),
        (1, 15),
        (1, 10),
        (1, 8),
        (1, 6),
        (1, 5),
        (1, 4),
        (1, 3),
        (2, 5),
        (1, 2),
        (3, 5),
        (2, 3),
        (3, 4),
        (4, 5),
        (9, 10),
    ];
    let gap = |&(times, of): &(u32, u32)| (f64::from(times) / f64::from(of) - share).abs();
    match SAID.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))) {
        _ if share < 0.007 => "almost never".into(),
        _ if share > 0.94 => "nearly every time".into(),
        None | Some((1, 2)) => "about half the time".into(),
        Some((times, of)) => format!("about {} in {of}", crate::formats::counted(times, "time")),
    }
}

/// For each creature in the fight that has any, the features that could matter and are not
/// simulated.
pub fn left_out(encounter: &Encounter) -> Vec<(String, Vec<String>)> {
    let present = encounter
        .party
        .iter()
        .chain(&encounter.foes)
        .filter(|group| group.is_present());
    let mut lists = Vec::new();
    for creature in present.filter_map(|group| roster::fighter(group, encounter.edition).ok()) {
        let name = |it: &crate::model::Feature| {
            if it.support == Support::Ignored(String::new()) {
                it.name.clone()
            } else {
                format!("part of {}", it.name)
            }
        };
        let list = (
            creature.name.clone(),
            creature.ignored().map(name).collect::<Vec<_>>(),
        );
        if !list.1.is_empty() && !lists.contains(&list) {
            lists.push(list);
        }
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_told_as_a_plain_fraction() {
        let cases = [
            (0.41, "about 2 times in 5"),
            (0.47, "about half the time"),
            (0.052, "about 1 time in 20"),
            (0.003, "almost never"),
            (0.9, "about 9 times in 10"),
        ];
        for (share, words) in cases {
            assert_eq!(how_often(share), words);
        }
    }
}
