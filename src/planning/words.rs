//! The forecast in words.

use super::Tally;
use crate::combat::Outcome;
use crate::content::roster;
use crate::model::{Encounter, Risks, Setting, Support};
use crate::stats::Rate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Safe,
    Tense,
    Risky,
    Deadly,
    Overwhelming,
    StandOff,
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
        let (grade, what, share) = match () {
            () if stalemate >= 0.25 => (Grade::StandOff, "Neither side can finish it", stalemate),
            () if win < 0.5 => (
                Grade::Overwhelming,
                "The party loses",
                1.0 - win - stalemate,
            ),
            () if wipe >= 0.1 => (Grade::Deadly, "The whole party falls", wipe),
            () if death >= 0.2 => (Grade::Deadly, "Someone dies", death),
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
        _ if setting.party_retreats => "if they run when it turns",
        _ if setting.party_morale.is_some() => "if fought until they give up",
        _ => "if fought to the end",
    }
}

/// A heading for the odds with retreat turned the other way.
pub fn other_way(setting: &Setting) -> &'static str {
    if setting.party_retreats {
        "If they stay"
    } else {
        "If they run"
    }
}

pub fn losses(rates: &Risks<Rate>) -> String {
    format!(
        "A PC dies {}; a wipe {}.",
        rates.death.in_brief(),
        rates.wipe.in_brief()
    )
}

/// "in 2 fights of 5": the plainest fraction that is close.
fn how_often(share: f64) -> String {
    if share < 0.01 {
        return "in fewer than 1 fight of 100".into();
    } else if share > 0.975 {
        return "nearly every time".into();
    }
    let nearest = |of: u32| ((share * f64::from(of)).round().max(1.0), of);
    let is_close = |&(times, of): &(f64, u32)| {
        (times / f64::from(of) - share).abs() <= (share.min(1.0 - share) * 0.2).min(0.035)
    };
    let (times, of) = [2, 3, 4, 5, 10, 6, 8, 20, 15, 25, 30, 50]
        .map(nearest)
        .into_iter()
        .find(is_close)
        .unwrap_or(nearest(100));
    format!(
        "in {times} {} of {of}",
        if times == 1.0 { "fight" } else { "fights" }
    )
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
            (0.41, "in 2 fights of 5"),
            (0.5, "in 1 fight of 2"),
            (0.052, "in 1 fight of 20"),
            (0.04, "in 1 fight of 25"),
            (0.9, "in 9 fights of 10"),
        ];
        for (share, words) in cases {
            assert_eq!(how_often(share), words);
        }
    }
}
