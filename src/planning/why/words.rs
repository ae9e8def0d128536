//! What the trials found, in a DM's words.

use super::scouting::Suspect;
use super::{Change, Reasons};
use crate::content::roster;
use crate::model::{Encounter, Feature, Risk, Side, Surprise, Takes};
use crate::stats::{Rate, percent};

/// The gravest of these that is this common is the one explained.
const RISKS: [(Risk, &str, f64); 3] = [
    (Risk::Wipe, "wipes", 0.05),
    (Risk::Death, "deaths", 0.05),
    (Risk::Drop, "drops", 0.1),
];
/// In the chance of a win.
const DECISIVE: f64 = 0.2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// The cause, the likely victim and the best counter.
    pub why: Vec<String>,
    pub warnings: Vec<String>,
    /// Who shines, and who has nothing to do.
    pub spotlight: Vec<String>,
}

/// The share of the risk that goes, or none if that could be luck.
fn cut(before: Rate, after: Rate) -> f64 {
    let variance = |it: Rate| it.share() * (1.0 - it.share()) / it.trials as f64;
    let gap = before.share() - after.share();
    let is_real = gap > 2.0 * (variance(before) + variance(after)).sqrt();
    if is_real { gap / before.share() } else { 0.0 }
}

fn label(encounter: &Encounter, side: Side, place: usize) -> String {
    let labels = roster::labels(encounter.side(side), encounter.edition);
    labels
        .into_iter()
        .find(|it| it.0 == place)
        .map(|it| it.1)
        .unwrap_or_default()
}

/// "The Mage’s Cone of Cold", or "Odo’s Sleep".
fn whose(encounter: &Encounter, side: Side, place: usize, feature: &str) -> String {
    let is_named = side == Side::Party || !encounter.side(side)[place].name.is_empty();
    format!(
        "{}{}’s {feature}",
        if is_named { "" } else { "The " },
        label(encounter, side, place)
    )
}

impl Reasons {
    /// `encounter` is the one that they were found for.
    pub fn in_words(&self, encounter: &Encounter) -> Explanation {
        let base = self.trials.first().map(|it| it.1);
        let risk = base.and_then(|base| RISKS.into_iter().find(|it| base[it.0].share() >= it.2));
        let why = risk.map(|(risk, noun, _)| {
            [
                self.cause(encounter, risk, noun),
                self.victim(),
                self.counter(encounter, risk, noun),
            ]
        });
        let mut warnings = self.unhurt(encounter);
        warnings.extend(
            self.scouting
                .suspects
                .iter()
                .filter_map(|it| self.decisive(encounter, it)),
        );
        warnings.extend(left_out(encounter));
        Explanation {
            why: why.into_iter().flatten().flatten().collect(),
            warnings,
            spotlight: self.spotlight(),
        }
    }

    fn as_it_is(&self, risk: Risk) -> String {
        self.headline.unwrap_or(self.trials[0].1)[risk].in_words()
    }

    /// Of some changes, the one that cuts a risk most, with that share and what is left.
    fn best(&self, risk: Risk, is_it: fn(&Change) -> bool) -> Option<(&Change, f64, Rate)> {
        let before = self.trials.first()?.1[risk];
        let tried = self.trials.iter().filter(|it| is_it(&it.0));
        let cuts = tried.map(|(change, after)| (change, cut(before, after[risk]), after[risk]));
        cuts.filter(|it| it.1 >= 0.25)
            .max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn cause(&self, encounter: &Encounter, risk: Risk, noun: &str) -> Option<String> {
        let feature = self.best(risk, |it| matches!(it, Change::Without(Side::Foes, ..)));
        let group = self.best(risk, |it| matches!(it, Change::Gone(_)));
        let room = self.best(risk, |it| *it == Change::NoRoom);
        let lesser = [feature, room]
            .into_iter()
            .flatten()
            .max_by(|a, b| a.1.total_cmp(&b.1));
        let (change, share, after) = lesser.filter(|it| it.1 >= 0.5).or(group).or(lesser)?;
        let before = self.as_it_is(risk);
        Some(match change {
            Change::Without(side, place, name) => {
                let part = if share >= 0.5 { "most" } else { "many" };
                format!(
                    "{} causes {part} of the {noun}.",
                    whose(encounter, *side, *place, name)
                )
            }
            Change::Gone(place) => {
                let (name, count) = (
                    label(encounter, Side::Foes, *place),
                    encounter.foes[*place].count,
                );
                let (who, them) = match count {
                    1 => (name, "it"),
                    _ => (format!("{name} group"), "them"),
                };
                let after = after.in_words();
                format!(
                    "The {who} is the main danger: without {them}, {noun} go from {before} to {after}."
                )
            }
            Change::NoRoom => {
                format!(
                    "The room is the main danger: in the open, {noun} go from {before} to {}.",
                    after.in_words()
                )
            }
            _ => return None,
        })
    }

    fn victim(&self) -> Option<String> {
        let (firsts, squads) = (&self.scouting.first_down, &self.scouting.tally.squads);
        let (place, most) = firsts.iter().enumerate().max_by_key(|it| it.1)?;
        let share = f64::from(*most) / f64::from(firsts.iter().sum::<u32>().max(1));
        let how = if share > 0.5 {
            "usually falls first"
        } else {
            "is the likeliest to fall first"
        };
        (firsts.len() > 1 && share * firsts.len() as f64 >= 1.3)
            .then(|| format!("{} {how}.", squads[place].name))
    }

    fn counter(&self, encounter: &Encounter, risk: Risk, noun: &str) -> Option<String> {
        // What the party can do whatever happens comes before giving up, and that before luck.
        let (change, _, after) = (self.best(risk, |it| {
            matches!(it, Change::Light | Change::SpreadOut | Change::SpendFreely)
        }))
        .or_else(|| self.best(risk, |it| matches!(it, Change::Run | Change::Ambush)))?;
        let deed = match change {
            Change::Light => "Lighting a torch",
            Change::SpreadOut => "Spreading out",
            Change::SpendFreely => "Spending slots freely",
            Change::Run => "Running when it turns",
            _ if encounter.setting.surprised == Surprise::Party => "Not being surprised",
            _ => "Surprising the foes",
        };
        Some(format!(
            "{deed} cuts {noun} from {} to {}.",
            self.as_it_is(risk),
            after.in_words()
        ))
    }

    fn unhurt(&self, encounter: &Encounter) -> Vec<String> {
        let tally = &self.scouting.tally;
        let foes = tally.squads.iter().filter(|it| it.side == Side::Foes);
        let groups = encounter.foes.iter().filter(|it| it.is_present());
        let is_unhurt = |it: &(&crate::planning::tally::SquadTally, _)| {
            it.0.taken == 0 && tally.win().times == 0
        };
        let unhurt = foes
            .zip(groups)
            .filter(is_unhurt)
            .filter(|it| it.1.arrival().is_none());
        unhurt
            .map(|it| format!("Nobody in the party ever hurts the {}.", it.0.name))
            .collect()
    }

    fn decisive(&self, encounter: &Encounter, it: &Suspect) -> Option<String> {
        let change = Change::Without(it.side, it.place, it.name.clone());
        let (with, without) = (
            self.trials.first()?.1.win,
            self.trials.iter().find(|it| it.0 == change)?.1.win,
        );
        let name = whose(encounter, it.side, it.place, &it.name);
        match () {
            () if (with.share() - without.share()).abs() < DECISIVE => None,
            () if it.is_save_or_lose => Some(format!(
                "One save can decide this fight. {name} takes wins from {} to {}.",
                without.in_words(),
                self.as_it_is(Risk::Win)
            )),
            () if it.departure.is_empty() => None,
            () => Some(format!(
                "{name} matters, and is approximated: {}.",
                it.departure
            )),
        }
    }

    fn spotlight(&self) -> Vec<String> {
        let tally = &self.scouting.tally;
        let party = Vec::from_iter(tally.squads.iter().filter(|it| it.side == Side::Party));
        let (total, heads) = party
            .iter()
            .fold((0, 0), |sum, it| (sum.0 + it.dealt, sum.1 + it.count));
        let share = |it: &crate::planning::tally::SquadTally| {
            it.dealt as f64 / total as f64 / f64::from(it.count)
        };
        if party.len() < 2 || total == 0 {
            return Vec::new();
        }
        let star = party.iter().max_by(|a, b| share(a).total_cmp(&share(b)));
        let star = star.map(|it| {
            format!(
                "{} deals the most: {} of the damage.",
                it.name,
                percent(share(it))
            )
        });
        // Someone who deals little may be casting or healing.
        let idle = party.iter().filter(|it| {
            share(it) * f64::from(heads) < 0.2
                && (it.slots_spent + it.uses_spent) * 2 < tally.fights
        });
        star.into_iter()
            .chain(idle.map(|it| format!("{} has little to do.", it.name)))
            .collect()
    }
}

/// What is ignored of the foes, where it takes an action, or has dice or a DC.
fn left_out(encounter: &Encounter) -> Option<String> {
    let matters = |it: &&Feature| {
        let is_roll = |it: &[u8]| {
            it[0].is_ascii_digit() && it[1] == b'd' && it[2].is_ascii_digit() || it == b"DC "
        };
        it.takes != Takes::Nothing
            || it
                .unread
                .iter()
                .any(|it| it.as_bytes().windows(3).any(is_roll))
    };
    let mut names = Vec::new();
    for group in encounter.foes.iter().filter(|it| it.is_present()) {
        let foe = roster::fighter(group, encounter.edition).ok()?;
        for name in foe
            .ignored()
            .filter(matters)
            .map(|it| format!("{} ({})", it.base_name(), foe.name))
        {
            names.extend((!names.contains(&name)).then_some(name));
        }
    }
    (!names.is_empty()).then(|| {
        format!(
            "The fight may be harder than this. Not wholly simulated: {}.",
            names.join(", ")
        )
    })
}
