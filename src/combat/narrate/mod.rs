//! Events in words.

mod statuses;

use serde::{Deserialize, Serialize};

use crate::plan::{Id, MoveId, Op, Plan, StatusId};
use crate::rules::{Edge, Event, Happening};
use augury_model::{DamageType, Modifier, Quality, Side, Takes, Term, Trigger, Whom};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// 0 is before the first turn.
    pub round: u16,
    /// The side of whoever it is about.
    pub side: Side,
    pub mood: Mood,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    /// Someone does something.
    Action,
    /// What comes of it.
    Result,
    /// Someone drops, dies or gets back up.
    Fate,
    /// A turn starts.
    Turn,
}

impl Event {
    /// Nothing, for what a teller would pass over.
    pub fn in_words(&self, plan: &Plan) -> Option<Line> {
        let (mood, words) = told(plan, self.who, self.what)?;
        let space = if words.starts_with('’') { "" } else { " " };
        let side = plan.stat_blocks[plan.seat(self.who).stat_block].side;
        Some(Line {
            round: self.round,
            side,
            mood,
            text: format!("{}{space}{words}.", plan.name(self.who)),
        })
    }
}

/// What follows the creature's name.
pub fn told(plan: &Plan, who: Id, what: Happening) -> Option<(Mood, String)> {
    use Happening as H;
    let does = |words: &str| (Mood::Action, words.to_string());
    let result = |words: &str| (Mood::Result, words.to_string());
    let fate = |words: &str| (Mood::Fate, words.to_string());
    let name_of = |id: StatusId| &plan.status_kinds[id].name;
    Some(match what {
        H::StartsTurn => (Mood::Turn, "’s turn".into()),
        H::Joins => fate("joins the fight"),
        H::Vanishes => fate("vanishes"),
        H::GivesUp { flees: true } => fate("calls on the rest to flee"),
        H::GivesUp { flees: false } => fate("calls on the rest to surrender"),
        H::Yields { flees: true } => fate("flees"),
        H::Yields { flees: false } => fate("surrenders"),
        H::StartsSecondPhase { hp } => fate(&format!("enters its second phase, with {hp} HP")),
        H::Teeters => result("teeters at the edge"),
        H::IsCaughtBy { hazard } => does(&format!(
            "is in the way of {}",
            plan.moves[plan.hazards[hazard]].name()
        )),
        H::Disarms { hazard, works } => {
            let verb = if works { "disarms" } else { "fails to disarm" };
            does(&format!(
                "{verb} {}",
                plan.moves[plan.hazards[hazard]].name()
            ))
        }
        H::CallsARetreat => fate("calls a retreat"),
        H::Runs { feet, dashes: true } => does(&format!("runs for it ({feet} feet)")),
        H::Runs {
            feet,
            dashes: false,
        } => does(&format!("disengages and backs off ({feet} feet)")),
        H::PicksUp { friend } => does(&format!("picks up {}", plan.name(friend))),
        H::GetsAway { with: None } => fate("gets away"),
        H::GetsAway { with: Some(friend) } => {
            fate(&format!("gets away with {}", plan.name(friend)))
        }
        H::IsAbandoned => fate("is left to the foes"),
        H::IsExiled => fate("is lost to the fight for good"),
        H::Dodges => does("dodges"),
        H::SpreadsOut => does("moves clear of the others"),
        H::LooksAway => does("looks away"),
        H::TakesOff => does("takes to the air"),
        H::Shakes { friend } => does(&format!("shakes {} awake", plan.name(friend))),
        H::GivesFirstAid { friend, works } => {
            let verb = if works { "binds" } else { "fails to bind" };
            does(&format!("{verb} {}’s wounds", plan.name(friend)))
        }
        H::StandsUp => does("stands up"),
        H::Dashes { feet } => does(&format!("dashes {feet} feet")),
        H::BacksAway => does("backs away"),
        H::PushesPast => does("pushes past the front rank"),
        H::IsShoved { feet, pulled: true } => result(&format!("is pulled {feet} feet")),
        H::IsShoved {
            feet,
            pulled: false,
        } => result(&format!("is pushed {feet} feet")),
        H::TakesLegendaryAction => does("takes a legendary action"),
        H::TakesLairAction => does("takes a lair action"),
        H::GetsOpportunityAttack => does("gets an opportunity attack"),
        H::Uses { what, target } => {
            let target = target
                .filter(|&target| target != who)
                .map(|target| plan.name(target));
            announcement(plan, what, target)?
        }
        H::Recharges { pool } => {
            let pool = &plan.stat_blocks[plan.seat(who).stat_block].pools[pool];
            result(&format!("recharges {}", pool.name))
        }
        H::Balks { target } => does(&format!(
            "cannot bring itself to attack {}",
            plan.name(target)
        )),
        H::Attacks {
            what,
            target,
            d20,
            total,
            ac,
            edge,
            hit,
            crit,
        } => {
            let verb = match (crit, hit) {
                (true, _) => "crits",
                (_, true) => "hits",
                _ => "misses",
            };
            let edge = match edge {
                Edge::Neither => "",
                Edge::Advantage => ", advantage",
                Edge::Disadvantage => ", disadvantage",
            };
            let roll = match d20 {
                1 | 20 => format!("natural {d20}"),
                _ => format!("{total} against AC {ac}"),
            };
            let (target, weapon) = (plan.name(target), plan.moves[what].name());
            does(&format!("{verb} {target} with {weapon} ({roll}{edge})"))
        }
        H::TriesAgain { hits: true } => result("hits after all"),
        H::TriesAgain { hits: false } => result("misses all the same"),
        H::Relies(quality) => {
            let moves = &plan.moves[plan.stat_blocks[plan.seat(who).stat_block].features.clone()];
            let source = moves
                .iter()
                .find(|it| it.feature.modifiers.contains(&Modifier::Has(quality)))?;
            match quality {
                Quality::SteadyConcentration => {
                    result(&format!("has advantage from {}", source.name()))
                }
                _ => does(&format!(
                    "takes -5 to hit for +10 damage ({})",
                    source.name()
                )),
            }
        }
        H::WasADouble => result("is not there: it was a double"),
        H::Parries { works: true } => result("is missed after all"),
        H::Parries { works: false } => result("is hit all the same"),
        H::FacesCounterspell { works: true } => result("’s spell fails"),
        H::FacesCounterspell { works: false } => result("’s spell goes off all the same"),
        H::IgnoresSpell => result("is untouched by the spell"),
        H::Saves { ability, dc, saved } => {
            let verb = if saved { "makes" } else { "fails" };
            result(&format!("{verb} a DC {dc} {} save", ability.short()))
        }
        H::Concentrates { dc, kept: true } => result(&format!("keeps concentrating (DC {dc})")),
        H::Concentrates { dc, kept: false } => result(&format!("loses concentration (DC {dc})")),
        H::TakesNoDamage => result("takes no damage"),
        H::TakesDamage {
            amount,
            kinds,
            ongoing,
            hp,
            temp_hp,
        } => {
            let kinds = match kinds {
                0 => "damage".into(),
                kinds => words_of::<DamageType>(kinds).join(" and "),
            };
            // A wound is named for what dealt it.
            let name = |id: MoveId| {
                plan.status_kinds
                    .iter()
                    .find(|it| it.repertoire.triggered.contains(&id))
                    .map_or(plan.moves[id].name(), |it| &it.name)
            };
            let cause = ongoing.map(name).filter(|it| !it.is_empty());
            let cause = cause.map_or(String::new(), |it| format!(" from {it}"));
            let more = if temp_hp > 0 {
                format!(", and {temp_hp} temporary")
            } else {
                String::new()
            };
            result(&format!(
                "takes {amount} {kinds}{cause} ({hp} HP left{more})"
            ))
        }
        H::Heals { amount, hp } => result(&format!("regains {amount} HP ({hp} now)")),
        H::CannotHeal => result("cannot regain hit points"),
        H::DoesNotRegenerate => result("does not regenerate this turn"),
        H::GainsTempHp(amount) => result(&format!("gains {amount} temporary HP")),
        H::MaxHpFalls(hp) => result(&format!("’s maximum HP falls to {hp}")),
        H::MaxHpRises(hp) => result(&format!("is bolstered ({hp} HP at most)")),
        H::TakesForm(block) => result(&format!(
            "takes the shape of the {}",
            plan.stat_blocks[block].name.to_lowercase()
        )),
        H::CarriesOver { amount, hp } => {
            result(&format!("takes the other {amount} itself ({hp} HP left)"))
        }
        H::LosesStrength(amount) => result(&format!("loses {amount} Strength")),
        H::Drops => fate("drops"),
        H::GoesDown => fate("goes down"),
        H::StaysUp { hp } => fate(&format!("stays up, with {hp} HP")),
        H::GetsUp => fate("is back in the fight"),
        H::RollsTwentyOnDeathSave => result("rolls a natural 20 on a death save"),
        H::MakesDeathSave { total } => result(&format!("makes a death save ({total} of 3)")),
        H::FailsDeathSaves { count, total } => {
            let saves = if count == 1 {
                "a death save"
            } else {
                "two death saves"
            };
            result(&format!("fails {saves} ({total} of 3)"))
        }
        H::IsStable => fate("is stable"),
        H::Dies => fate("dies"),
        H::IsRevived => fate("comes back to life"),
        H::IsImmune(condition) => result(&format!("is immune to being {condition}")),
        H::GainsStatus { status, conditions } => result(&statuses::gained(
            plan,
            who,
            &plan.status_kinds[status],
            conditions,
        )?),
        H::LosesStatus(id) => result(&statuses::lost(&plan.status_kinds[id])?),
        H::FailsSecondSave(id) => result(&format!("fails a second save against {}", name_of(id))),
        H::Struggles { status, escapes } => {
            let verb = if escapes {
                "gets free of"
            } else {
                "struggles against"
            };
            does(&format!("{verb} {}", name_of(status)))
        }
        H::Regurgitates => result("brings up all that it has swallowed"),
    })
}

/// An aura, ongoing damage and a plain attack are told only by what comes of them.
fn announcement(plan: &Plan, id: MoveId, target: Option<&str>) -> Option<(Mood, String)> {
    let (what, feature) = (&plan.moves[id], &plan.moves[id].feature);
    let only_uses_others = what.aimed.is_empty()
        && (what.own.iter()).all(|op| matches!(op, Op::Use { .. } | Op::If { .. }));
    let is_granted = !plan.stat_blocks[what.owner].features.contains(&id);
    let is_ongoing = is_granted
        && (feature.when == Trigger::Hits
            || (feature.when != Trigger::Chosen && feature.target.who != Whom::Enemy));
    let is_answer = !matches!(feature.when, Trigger::Chosen | Trigger::Part)
        && feature.takes == Takes::Reaction;
    let is_routine =
        what.is_attack || (only_uses_others && feature.takes != Takes::Bonus && !is_answer);
    if (!feature.modifiers.is_empty() && feature.limits.is_empty())
        || is_ongoing
        || (what.is_plain && is_routine && what.own.len() + what.aimed.len() > 0)
    {
        return None;
    }
    let (name, verb) = (what.name(), if what.is_cast() { "casts" } else { "uses" });
    Some(match (feature.when, target.filter(|_| !what.is_attack)) {
        (Trigger::Hits, _) => (Mood::Result, format!("adds {name}")),
        (Trigger::EnemyTurnStart, Some(target)) => {
            (Mood::Action, format!("’s {name} reaches {target}"))
        }
        (_, Some(target)) => {
            // The target says as much.
            let name = name.trim_end_matches(" a friend");
            (Mood::Action, format!("{verb} {name} on {target}"))
        }
        (_, None) => (Mood::Action, format!("{verb} {name}")),
    })
}

fn words_of<T: Term>(bits: u16) -> Vec<&'static str> {
    T::ALL
        .iter()
        .filter(|term| term.bit() & u64::from(bits) != 0)
        .map(|term| term.word())
        .collect()
}
