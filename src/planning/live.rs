//! A fight at the table: what the DM reports, and the rules' bookkeeping for it.

use serde::{Deserialize, Serialize};

use super::{Member, members};
use crate::combat::Edge;
use crate::combat::rules::vitals::{self, DEATH_SAVES, DeathSave, Loss};
use crate::dice::Roller;
use crate::model::{Condition, Edition, Encounter, Moment, Showing, Side, TrackerRow};
use crate::{Problem, refuse};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LiveFight {
    /// A copy: the plan can change without changing the fight.
    pub encounter: Encounter,
    pub moment: Moment,
    /// Counts what the DM has reported.
    pub changes: u32,
    pub odds: Vec<Reading>,
    pub is_over: bool,
}

/// The odds after some number of changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    pub change: u32,
    pub round: u16,
    pub win: f32,
    pub death: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Up,
    Waiting,
    Dying,
    Stable,
    Regrowing,
    Dead,
    Gone,
}

/// What can happen to one combatant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Damage(u32),
    Healing(u32),
    TempHp(u32),
    /// The d20, or 10 for any success and 9 for any failure.
    DeathSave(u8),
    Condition(Condition),
}

fn signed(amount: u32) -> i32 {
    amount.try_into().unwrap_or(i32::MAX)
}

impl LiveFight {
    /// Rolls initiative. Members of the party keep the wear of their namesakes in `earlier`.
    pub fn start(
        encounter: Encounter,
        seed: u64,
        earlier: Option<&LiveFight>,
    ) -> Result<Self, Problem> {
        let all = members(&encounter)?;
        if !all.iter().any(|it| it.side == Side::Party)
            || !all.iter().any(|it| it.side == Side::Foes)
        {
            refuse!("A fight needs someone on each side.");
        }
        let mut fight = Self {
            encounter,
            ..Self::default()
        };
        fight.moment.combatants = vec![TrackerRow::default(); all.len()];
        if let Some(earlier) = earlier {
            let before: Vec<_> = members(&earlier.encounter)?
                .into_iter()
                .zip(&earlier.moment.combatants)
                .collect();
            for (member, standing) in all
                .iter()
                .zip(&mut fight.moment.combatants)
                .filter(|it| it.0.side == Side::Party)
            {
                let Some((_, was)) = before
                    .iter()
                    .find(|(it, _)| (it.side, &it.name) == (Side::Party, &member.name))
                else {
                    continue;
                };
                standing.wear = was.wear.clone();
                // Whoever lived through it has come round by the next.
                standing.wear.dead |=
                    member.level.is_none() && !member.regrows && was.wear.hp_lost >= member.hp;
                standing.wear.hp_lost = was
                    .wear
                    .hp_lost
                    .min(member.hp.saturating_sub((!standing.wear.dead).into()));
                standing.conditions = was
                    .conditions
                    .iter()
                    .copied()
                    .filter(|&it| it == Condition::Exhaustion)
                    .collect();
            }
        }
        fight.roll_initiative(&all, seed);
        Ok(fight)
    }

    pub fn roll_initiative(&mut self, all: &[Member], seed: u64) {
        let (mut roller, mut roll) = (Roller::new(seed, 0), 0);
        for (place, member) in all.iter().enumerate() {
            let follows = place > 0
                && (all[place - 1].side, all[place - 1].group) == (member.side, member.group);
            if !(follows && self.encounter.setting.group_initiative && member.level.is_none()) {
                let is_slow =
                    self.encounter.edition == Edition::Of2024 && self.is_surprised(member);
                roll =
                    Edge::of(member.has_quick_initiative, is_slow).roll(|| roller.die(20)) as i16;
            }
            self.moment.combatants[place].initiative = roll + i16::from(member.initiative);
        }
        self.restart_round(all);
    }

    /// In the first round, if its side was caught out.
    pub fn is_surprised(&self, member: &Member) -> bool {
        self.encounter.setting.surprised.catches(member.side)
            && self.moment.round <= 1
            && member.arrives == 1
    }

    /// Whether the party has won, and nobody is still dying or regenerating.
    pub fn is_won(&self, all: &[Member]) -> bool {
        self.winner(all) == Some(Side::Party)
            && (0..all.len())
                .all(|who| !matches!(self.state(all, who), State::Dying | State::Regrowing))
    }

    /// Hands the first turn to whoever now leads the order.
    pub fn restart_round(&mut self, all: &[Member]) {
        self.moment.round = self.moment.round.max(1);
        self.moment.turn = self
            .moment
            .order()
            .into_iter()
            .find(|&it| self.has_turns(all, it))
            .unwrap_or(0);
    }

    pub fn hp(&self, all: &[Member], who: usize) -> u32 {
        let wear = &self.moment.combatants[who].wear;
        if wear.dead {
            0
        } else {
            all[who].hp.saturating_sub(wear.hp_lost)
        }
    }

    pub fn state(&self, all: &[Member], who: usize) -> State {
        let (member, standing) = (&all[who], &self.moment.combatants[who]);
        match self.hp(all, who) {
            _ if standing.has_left => State::Gone,
            _ if standing.wear.dead => State::Dead,
            0 if member.level.is_some() && standing.successes >= DEATH_SAVES => State::Stable,
            0 if member.level.is_some() => State::Dying,
            0 if member.regrows => State::Regrowing,
            0 => State::Dead,
            _ if member.arrives > self.moment.round && !standing.is_called => State::Waiting,
            _ => State::Up,
        }
    }

    fn has_turns(&self, all: &[Member], who: usize) -> bool {
        matches!(
            self.state(all, who),
            State::Up | State::Dying | State::Regrowing
        )
    }

    /// The side that has won, once the other has nobody up or on the way.
    pub fn winner(&self, all: &[Member]) -> Option<Side> {
        let fights_on = |side| {
            (0..all.len()).any(|who| {
                all[who].side == side && matches!(self.state(all, who), State::Up | State::Waiting)
            })
        };
        [(Side::Party, Side::Foes), (Side::Foes, Side::Party)]
            .into_iter()
            .find(|sides| !fights_on(sides.0))
            .map(|sides| sides.1)
    }

    pub fn next_turn(&mut self, all: &[Member]) {
        let order = self.moment.order();
        let now = order
            .iter()
            .position(|&who| who == self.moment.turn)
            .unwrap_or(0);
        for place in now + 1..=now + order.len() {
            self.moment.round = self
                .moment
                .round
                .saturating_add((place == order.len()).into());
            self.moment.turn = order[place % order.len()];
            if self.has_turns(all, self.moment.turn) {
                break;
            }
        }
        self.moment.combatants[self.moment.turn].legendary_spent = 0;
    }

    /// Returns the DC of the concentration save that it calls for, if any.
    pub fn apply(&mut self, all: &[Member], who: usize, change: Change) -> Option<u32> {
        let (hp, member) = (self.hp(all, who), &all[who]);
        let it = &mut self.moment.combatants[who];
        match change {
            Change::Damage(0) | Change::Healing(0) => return None,
            Change::Damage(damage) => {
                let loss = Loss::of(signed(damage), signed(hp), signed(it.wear.temp_hp));
                it.wear.temp_hp -= loss.temp_hp as u32;
                it.wear.hp_lost = member.hp - hp + loss.hp as u32;
                let left = member.hp - it.wear.hp_lost;
                if let Some(phase) = member
                    .second_phase
                    .filter(|_| !it.is_in_second_phase && hp > 0)
                    && phase.starts_at(left.into(), member.hp.into())
                {
                    it.is_in_second_phase = true;
                    it.wear.hp_lost = it.wear.hp_lost.saturating_sub(phase.regains);
                }
                if member.level.is_some() && hp == 0 && loss.excess > 0 {
                    (it.successes, it.failures) = (
                        if it.successes >= DEATH_SAVES {
                            0
                        } else {
                            it.successes
                        },
                        it.failures.saturating_add(1),
                    );
                }
                it.wear.dead |=
                    member.level.is_some() && vitals::is_massive(loss.excess, signed(member.hp));
            }
            // Healing the dead is how the DM reports a revival, or mends a slip.
            Change::Healing(healing) => {
                (it.wear.hp_lost, it.wear.dead) = ((member.hp - hp).saturating_sub(healing), false);
                (it.successes, it.failures) = (0, 0);
            }
            Change::TempHp(amount) => it.wear.temp_hp = it.wear.temp_hp.max(amount),
            Change::DeathSave(d20) => match DeathSave::of(d20.into(), d20.into()) {
                DeathSave::Recovers => return self.apply(all, who, Change::Healing(1)),
                DeathSave::Succeeds => it.successes = it.successes.saturating_add(1),
                DeathSave::Fails(count) => it.failures = it.failures.saturating_add(count),
            },
            Change::Condition(condition) if it.conditions.contains(&condition) => {
                it.conditions.retain(|&old| old != condition)
            }
            Change::Condition(condition) => it.conditions.push(condition),
        }
        it.wear.dead |= it.failures >= DEATH_SAVES;
        it.failures = if it.successes >= DEATH_SAVES {
            0
        } else {
            it.failures
        };
        if it.wear.hp_lost >= member.hp
            || it
                .conditions
                .iter()
                .any(|condition| condition.incapacitates())
        {
            it.concentration.clear();
        }

        let dc = match change {
            Change::Damage(damage) if !it.concentration.is_empty() => {
                Some(vitals::concentration_dc(signed(damage), self.encounter.edition) as u32)
            }
            _ => None,
        };
        self.call_waves(all);
        dc
    }

    fn call_waves(&mut self, all: &[Member]) {
        let foes = || (0..all.len()).filter(|&who| all[who].side == Side::Foes);
        let showing = |who: usize| Showing {
            hp: if self.state(all, who) == State::Up {
                self.hp(all, who).into()
            } else {
                0
            },
            full_hp: all[who].hp.into(),
            is_boss: all[who].is_boss,
            is_in_second_phase: self.moment.combatants[who].is_in_second_phase,
        };
        let there = Vec::from_iter(
            foes()
                .filter(|&it| self.state(all, it) != State::Waiting)
                .map(showing),
        );
        for who in foes() {
            self.moment.combatants[who].is_called |= all[who]
                .cue
                .is_some_and(|it| it.has_come(there.iter().copied()));
        }
    }

    /// Its members, if the stored state still fits them.
    pub fn members(&self) -> Result<Vec<Member>, Problem> {
        let all = members(&self.encounter)?;
        if all.len() != self.moment.combatants.len() || self.moment.turn >= all.len() {
            refuse!("This fight is damaged: its combatants do not match its encounter.");
        }
        Ok(all)
    }
}
