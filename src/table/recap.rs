//! How a fight ended, what each did in it, and the XP.

use super::{LiveFight, State};
use crate::Problem;
use crate::combat::state::{Battle, Life};
use crate::model::{Goal, Side, Term, Wear};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    GoalMet,
    /// The foes are beaten, but too late or at too high a price.
    GoalMissed,
    GotAway,
    Fallen,
}

impl Ending {
    pub fn in_words(self) -> &'static str {
        match self {
            Ending::Won => "The party has won.",
            Ending::GoalMet => "The party has met its goal.",
            Ending::GoalMissed => "The foes are beaten, but the party missed its goal.",
            Ending::GotAway => "The party has got away.",
            Ending::Fallen => "The whole party has fallen.",
        }
    }
}

/// A foe that may regenerate is not beaten, unless the DM has called an end.
pub(super) fn ending(battle: &Battle, is_called: bool) -> Option<Ending> {
    let may_rise = |side: Side| {
        battle.fallen[side.index()]
            .iter()
            .any(|&it| battle[it].life == Life::Regrowing)
    };
    let is_beaten = |side| battle.is_beaten(side) && (is_called || !may_rise(side));
    if is_beaten(Side::Party) {
        let is_safe =
            battle.plan.setting.goal == Goal::Escape && battle.party().all(|it| it.hp > 0);
        Some(match battle.is_wiped_out() {
            true => Ending::Fallen,
            false if is_safe => Ending::GoalMet,
            false => Ending::GotAway,
        })
    } else if is_beaten(Side::Foes) || battle.has_met_its_goal() {
        Some(match battle.has_missed_its_goal(None) {
            true => Ending::GoalMissed,
            false if is_beaten(Side::Foes) => Ending::Won,
            false => Ending::GoalMet,
        })
    } else {
        None
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recap {
    /// With none, it was broken off.
    pub ending: Option<Ending>,
    pub rounds: u16,
    pub party: Vec<Share>,
    /// The names of the foes who were killed, or who fled or gave up.
    pub beaten: Vec<String>,
    pub xp: u32,
    /// The damage that the party took, as a share of its hit points.
    pub taken: f64,
}

/// One of the party's part in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub id: String,
    pub name: String,
    pub dealt: u32,
    pub taken: u32,
    pub has_dropped: bool,
    pub has_died: bool,
    /// At 0 HP and alive, as the fight ended.
    pub is_down: bool,
    pub xp: u32,
    pub(super) wear: Wear,
    pub(super) exhaustion: u8,
}

/// The damage that a party has taken, as a share of its hit points. Allies count only where there
/// are no characters.
pub(super) fn share_taken(battle: &Battle) -> f64 {
    let plan = battle.plan;
    let has_characters = battle.party().any(|it| it.stat_block.is_character);
    let party = plan.ids().filter(|&who| {
        let block = battle.true_block(who);
        block.side == Side::Party
            && block.is_character == has_characters
            && plan.seat(who).summoner.is_none()
    });
    let (taken, hp) = party.fold((0.0, 0.0), |sum, who| {
        (
            sum.0 + f64::from(battle[who].taken),
            sum.1 + f64::from(battle.true_block(who).stats.hp),
        )
    });
    taken / f64::max(hp, 1.0)
}

impl LiveFight {
    /// XP is for the foes who were beaten, or for all who came if the goal is met. The characters who
    /// took part share it.
    pub fn recap(&self) -> Result<Recap, Problem> {
        self.read(|battle, moment| {
            let (plan, ending) = (battle.plan, ending(battle, true));
            let mut recap = Recap {
                ending,
                rounds: battle.round,
                taken: share_taken(battle),
                ..Recap::default()
            };
            let mut sharers = Vec::new();
            for (who, row) in plan
                .ids()
                .zip(&moment.combatants)
                .filter(|it| plan.seat(it.0).summoner.is_none())
            {
                let (it, state) = (&battle[who], State::of(battle, who, row));
                if row.is_removed || matches!(state, State::Waiting | State::Held) {
                    continue;
                } else if it.side == Side::Party {
                    sharers.extend(
                        (it.stat_block.is_character && !it.was_dead).then_some(recap.party.len()),
                    );
                    let summoned = plan.ids().filter(|&it| plan.seat(it).summoner == Some(who));
                    recap.party.push(Share {
                        id: row.id.clone(),
                        name: plan.name(who).into(),
                        dealt: summoned
                            .fold(it.dealt, |sum, it| sum.saturating_add(battle[it].dealt)),
                        taken: it.taken,
                        has_dropped: it.dropped && !it.was_dead,
                        has_died: it.is_lost() && !it.was_dead,
                        is_down: it.is_down(),
                        xp: 0,
                        wear: Wear {
                            // What raised or drained its maximum is over.
                            hp_lost: (battle.true_block(who).stats.hp)
                                .saturating_sub(it.own_hp.map_or(it.hp, |own| own.0) as u32),
                            dead: it.is_lost() || row.wear.dead,
                            ..row.wear.clone()
                        },
                        exhaustion: it.modifiers.exhaustion,
                    });
                } else if state != State::Up || ending == Some(Ending::GoalMet) {
                    let cr = plan.table.creatures[plan.seat(who).stat_block].cr;
                    recap.xp = recap.xp.saturating_add(cr.map_or(0, |it| it.xp()));
                    recap.beaten.push(plan.name(who).into());
                }
            }
            sharers
                .iter()
                .for_each(|&it| recap.party[it].xp = recap.xp / sharers.len() as u32);
            recap
        })
    }
}
