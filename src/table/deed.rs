//! What the DM can declare, and what the rules make of it.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::calls::{Call, Calls, TableDice};
use super::dm::Dm;
use super::offers::{Aim, aim_of, known_moves};
use super::{LiveFight, Marking, Pending, Span};
use crate::combat::plan::{Id, Plan};
use crate::combat::rules::{Event, Happening, Illegal, Intent, Referee};
use crate::combat::{Line, Mood, Tactician};
use crate::dice::Dice;
use crate::model::{Condition, DamageType, Group, MOST_HP, Side};
use crate::planning::scenario_for;
use crate::{Problem, refuse};

/// Each `String` that is not named for something else is a combatant's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Deed {
    /// Begins the fight, ends the turn, or lets a legendary or lair action go by.
    Pass,
    Use {
        who: String,
        feature: String,
        at: Vec<String>,
    },
    Dodge(String),
    StandUp(String),
    /// From the mark at this place in its list.
    Escape(String, usize),
    /// The hazard at this place in the room's list.
    Disarm(String, usize),
    Damage {
        /// With whether each takes only half.
        at: Vec<(String, bool)>,
        amount: Dice,
        /// With none, it is taken as it is.
        kind: Option<DamageType>,
        is_magical: bool,
    },
    Heal {
        at: Vec<String>,
        amount: Dice,
    },
    Mark {
        on: Vec<String>,
        from: String,
        what: Marking,
        lasts: Span,
    },
    /// The mark at this place in its list.
    Unmark(String, usize),
    /// Ends all that gives it this condition.
    Cure(String, Condition),
    DropConcentration(String),
    Stabilise(String),
    Kill(String),
    Leave(Vec<String>),
    /// As if it had never been in the fight.
    Remove(String),
    BringIn(Vec<String>),
    /// With no initiative, in tenths, theirs is rolled.
    Join {
        side: Side,
        groups: Vec<Group>,
        initiative: Option<i32>,
    },
}

pub(super) type Table<'a, 'p> = Referee<'p, TableDice<'a, 'p>, Dm<'a, 'p>>;

/// What a deed comes to.
pub(super) struct Resolved {
    /// Only its encounter, its moment and whether it is altered.
    pub after: LiveFight,
    pub calls: Vec<Call>,
    pub lines: Vec<Line>,
    /// In brief.
    pub results: Vec<String>,
}

pub(super) fn seat(plan: &Plan, id: &str) -> Result<Id, Problem> {
    plan.with_id(id)
        .ok_or_else(|| Problem::new("That creature is not in this fight."))
}

pub(super) fn seats(plan: &Plan, ids: &[String]) -> Result<Vec<Id>, Problem> {
    ids.iter().map(|it| seat(plan, it)).collect()
}

impl LiveFight {
    pub(super) fn resolve(
        &self,
        Pending {
            deed,
            seed,
            rulings,
        }: &Pending,
    ) -> Result<Resolved, Problem> {
        let (mut after, seed) = (self.bare()?, u64::from(*seed));
        let mut tags = after.moment.tags();
        let joining;
        let mut deed = deed;
        match deed {
            Deed::Join {
                side,
                groups,
                initiative,
            } => {
                joining = Deed::BringIn(after.enrol(*side, groups, *initiative, seed)?);
                tags = after.moment.tags();
                deed = &joining;
            }
            Deed::Mark {
                what: Marking::Tag(tag),
                ..
            } if !tags.contains(tag) => tags.push(tag.clone()),
            Deed::Mark {
                what: Marking::Feature(name),
                from,
                ..
            } => after.teach(from, name)?,
            Deed::BringIn(_) | Deed::Remove(_) => after.is_altered = true,
            _ => {}
        }
        let scenario = scenario_for(&after.encounter, Some(tags))?;
        let (plan, before) = (&scenario.plan, scenario.battle_at(&after.moment)?);
        let calls = RefCell::new(Calls::new(plan, rulings, seed));
        let dm = Dm {
            calls: &calls,
            adviser: Tactician::new(plan, &scenario.playbook),
            aim: None,
            is_for_an_area: false,
            fallen: Vec::new(),
        };
        let mut table = Referee::new(before.clone(), TableDice(&calls), dm);
        table.events = Some(Vec::new());
        let mut lines = carry_out(&mut table, deed)?;
        if table.round > 0 {
            table.call_waves();
        }
        after.moment = table.write_down(&after.moment);
        if let Deed::Remove(id) = deed {
            after
                .moment
                .row_mut(id)
                .into_iter()
                .for_each(|it| it.is_removed = true);
        }
        let events = table.events.take().unwrap_or_default();
        let told = |is_wanted: fn(&Event) -> bool| {
            events
                .iter()
                .filter(move |it| is_wanted(it))
                .filter_map(|it| it.in_words(plan))
        };
        let hurt = plan
            .ids()
            .filter(|&it| before[it].hp != table[it].hp || before[it].temp_hp > table[it].temp_hp);
        let hp = |it: Id| {
            let [was, is] = [&before[it], &table[it]].map(|it| it.hp + it.temp_hp);
            format!("{}: {was} to {is} HP.", plan.name(it))
        };
        let results = hurt
            .map(hp)
            .chain(told(is_a_result).map(|it| it.text))
            .collect();
        lines.extend(told(|it| !is_a_step(it)));
        drop(table);
        Ok(Resolved {
            after,
            calls: calls.into_inner().all,
            lines,
            results,
        })
    }
}

/// The model's guess at who moves where, which the DM's map knows better.
fn is_a_step(event: &Event) -> bool {
    matches!(
        event.what,
        Happening::PushesPast | Happening::BacksAway | Happening::TakesOff
    )
}

/// What a preview's rolls and hit points do not show.
fn is_a_result(event: &Event) -> bool {
    use Happening as H;
    !is_a_step(event)
        && !matches!(
            event.what,
            H::Uses { .. }
                | H::Attacks { .. }
                | H::Saves { .. }
                | H::Concentrates { .. }
                | H::TakesDamage { .. }
                | H::Heals { .. }
                | H::MaxHpRises(_)
                | H::Relies(_)
                | H::Recharges { .. }
                | H::TakesLegendaryAction
                | H::TakesLairAction
        )
}

/// Gives what must be told besides the referee's events.
fn carry_out(table: &mut Table, deed: &Deed) -> Result<Vec<Line>, Problem> {
    let plan = table.plan;
    let serial =
        |table: &Table, who, place| table.statuses.on(who).nth(place).map_or(0, |it| it.serial);
    let mut lines = Vec::new();
    match deed {
        Deed::Pass => table.pass(),
        Deed::Use { who, feature, at } => {
            use_feature(table, seat(plan, who)?, feature, seats(plan, at)?)?
        }
        Deed::Dodge(who) => table.act(seat(plan, who)?, Intent::Dodge),
        Deed::StandUp(who) => table.act(seat(plan, who)?, Intent::StandUp),
        Deed::Escape(who, place) => {
            let who = seat(plan, who)?;
            let serial = serial(table, who, *place);
            table.act(who, Intent::Escape { serial });
        }
        Deed::Disarm(who, hazard) if *hazard < plan.hazards.len() => {
            table.act(seat(plan, who)?, Intent::Disarm(*hazard))
        }
        Deed::Disarm(..) => refuse!("This room has no such hazard."),
        Deed::Damage {
            at,
            amount,
            kind,
            is_magical,
        } => {
            let amount = roll(table, amount);
            for (who, is_half) in at {
                table.wound(
                    seat(plan, who)?,
                    amount >> u8::from(*is_half),
                    *kind,
                    *is_magical,
                );
            }
        }
        Deed::Heal { at, amount } => {
            let amount = roll(table, amount);
            seats(plan, at)?
                .into_iter()
                .for_each(|it| table.mend(it, amount));
        }
        Deed::Mark {
            on,
            from,
            what,
            lasts,
        } => {
            for on in seats(plan, on)? {
                let told = |table: &Table| {
                    table
                        .events
                        .iter()
                        .flatten()
                        .filter_map(|it| it.in_words(plan))
                        .count()
                };
                let before = told(table);
                what.put_on(table, seat(plan, from)?, on, *lasts)?;
                lines.extend(
                    (told(table) == before)
                        .then(|| line(table, on, &format!("is marked: {}", what.name()))),
                );
            }
        }
        Deed::Unmark(who, place) => {
            let who = seat(plan, who)?;
            let serial = serial(table, who, *place);
            table.end_status(who, serial);
        }
        Deed::Cure(who, Condition::Prone) => table.stand_up(seat(plan, who)?),
        Deed::Cure(who, condition) => {
            let who = seat(plan, who)?;
            table.end_statuses(who, |active, status| {
                active.on == who && status.modifiers.is(*condition)
            });
        }
        Deed::DropConcentration(who) => table.break_concentration(seat(plan, who)?),
        Deed::Stabilise(who) => table.stabilise(seat(plan, who)?),
        Deed::Kill(who) => table.kill(seat(plan, who)?),
        Deed::Leave(all) => seats(plan, all)?
            .into_iter()
            .for_each(|it| table.send_away(it)),
        Deed::Remove(who) => {
            let who = seat(plan, who)?;
            lines.push(line(table, who, "is taken off the list"));
            table.leave_the_field(who);
        }
        Deed::BringIn(all) => seats(plan, all)?
            .into_iter()
            .for_each(|it| table.bring_in(it)),
        // They have been given rows, and are brought in.
        Deed::Join { .. } => {}
    }
    Ok(lines)
}

fn roll(table: &mut Table, amount: &Dice) -> i32 {
    table
        .roll(table.whose_turn, amount)
        .clamp(0, MOST_HP as i32)
}

fn line(table: &Table, who: Id, words: &str) -> Line {
    Line {
        round: table.round,
        side: table[who].side,
        mood: Mood::Result,
        text: format!("{} {words}.", table.plan.name(who)),
    }
}

fn use_feature(table: &mut Table, who: Id, name: &str, at: Vec<Id>) -> Result<(), Problem> {
    let Some(action) = known_moves(table, who)
        .into_iter()
        .find(|it| it.what.name() == name)
    else {
        refuse!("{}", Illegal::NotItsMove);
    };
    if let Some(why) = super::offers::why_not(table, action) {
        refuse!("{name}: {why}.");
    }
    table.policy.fallen = at
        .iter()
        .copied()
        .filter(|&it| !table[it].is_up())
        .collect();
    table.policy.is_for_an_area = matches!(aim_of(table, action), Aim::Several(_));
    table.policy.aim = Some((who, at));
    table.act(who, action.into());
    Ok(())
}
