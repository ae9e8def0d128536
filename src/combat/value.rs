//! What a move would achieve here and now, in points of damage.

use super::Fight;
use super::choice::Menu;
use super::effects::{Blow, Deed};
use super::fighter::{Fighter, Life};
use super::plan::{Id, Op, other};
use super::worth::LASTING_ROUNDS;
use crate::model::{Condition, Effect, Ending, Movement, Quality, Side, Takes, Term, Trigger, Whom};

/// Getting a dying friend up comes before all else.
pub const RESCUE: f32 = 500.0;
/// A bonus action does it best, as it leaves the action free.
pub const QUICK_RESCUE: f32 = 30.0;

/// How much a point of healing counts. A creature tops itself up sooner with what is no use to others.
#[inline]
pub fn urgency(it: &Fighter, is_own_means: bool) -> f32 {
    match it.hp {
        hp if hp * 2 >= it.max_hp => 0.0,
        hp if hp * 4 < it.max_hp || is_own_means => 1.0,
        _ => 0.4,
    }
}

impl<'p> Fight<'p> {
    /// What using a move now is expected to achieve.
    pub(super) fn value(&mut self, deed: Deed<'p>) -> f32 {
        let (who, play) = (deed.user, deed.play);
        let (feet_left, mut value) = (self.turn.feet_left, 0.0);
        if !play.own.is_empty() {
            let scene = Blow::new(deed, self.turn.last_target.unwrap_or(who));
            let is_chosen = play.feature.when == Trigger::Chosen;
            if play.aimed.is_empty() && is_chosen && !self.passes_all(&play.feature.only_if, &scene) {
                return 0.0;
            }
            value += self.own_value(deed, &play.own);
        }
        if !play.aimed.is_empty() {
            let aimed = self.aimed_value(deed);
            value += aimed;
            if aimed > 0.0 && play.afterwards > 0.0 {
                value += play.afterwards * ((self.rounds_left(who) - 1.0) / LASTING_ROUNDS).clamp(0.0, 1.0);
            }
        }
        self.turn.feet_left = feet_left;
        // What recharges is wasted while it waits.
        if play.recharges { value * 1.5 } else { value }
    }

    fn aimed_value(&mut self, deed: Deed<'p>) -> f32 {
        let (who, target) = (deed.user, &deed.play.feature.target);
        if target.area.is_some() || target.count > 1 {
            let first = self.caught.len();
            let value = self.catch(deed).value;
            let hp: i32 = self.caught[first..].iter().map(|&caught| self[caught].hp).fold(0, i32::saturating_add);
            let is_enemy = |caught: &&Id| self[**caught].side.index() == self.enemy_side(who);
            let weakest =
                self.caught[first..].iter().filter(is_enemy).map(|&caught| self[caught].hp).min().unwrap_or(i32::MAX);
            self.caught.truncate(first);
            return match deed.play.hp_pool {
                0.0 => value,
                pool if weakest as f32 > pool => 0.0,
                pool => value * (pool / hp.max(1) as f32).min(1.0),
            };
        }
        match target.who {
            Whom::Itself if self.is_fair_game(deed, who) => self.help(deed, who),
            Whom::Itself => 0.0,
            Whom::Ally => self.best_ally(deed).map_or(0.0, |(_, value)| value),
            Whom::Enemy => {
                let Some(enemy) = self.expected_target(deed) else { return 0.0 };
                let is_awkward = deed.play.is_ranged_attack && self.is_awkward_shot(deed, enemy, self.feet_left(who));
                // A back-ranker does not go looking for a melee.
                let is_rash = deed.play.is_melee && self[who].hangs_back() && !self.is_threatened(who);
                let value = self.harm(deed, enemy)
                    * if is_awkward {
                        0.6
                    } else if is_rash {
                        0.4
                    } else {
                        1.0
                    };
                if target.rays > 1 {
                    (value * f32::from(target.rays)).min(self.enemy_hp(who).max(value))
                } else {
                    value
                }
            }
        }
    }

    fn own_value(&mut self, deed: Deed<'p>, ops: &'p [Op]) -> f32 {
        let (who, mut value) = (deed.user, 0.0);
        let threat = self[who].profile.threat;
        let is_cornered = self[who].hangs_back() && self.is_threatened(who) && self.way_back(who, 30).abs() > 10;
        for op in ops {
            value += match op {
                Op::Use { one_of, times } if *times > 0 => {
                    self.weigh_parts(deed, one_of).map_or(0.0, |(part, value)| {
                        value
                            * if part.play.costs.is_empty() && !self[who].boons.has(Quality::OneAttack) {
                                f32::from(*times)
                            } else {
                                1.0
                            }
                    })
                }
                Op::If { then, otherwise, .. } => (self.own_value(deed, then) + self.own_value(deed, otherwise)) / 2.0,
                Op::Summon { profile, count, delay, .. } if self.unsummoned(who, *profile).is_some() => {
                    let rounds = (self.rounds_left(who) - delay.mean() as f32).clamp(0.0, LASTING_ROUNDS);
                    self.plan.profiles[*profile].threat * count.mean() as f32 * rounds
                }
                Op::Simple(Effect::ExtraAction) => self
                    .best(who, Menu::Actions, |deed| {
                        deed.play.swings_weapon && deed.play.own.iter().all(|op| matches!(op, Op::Use { .. }))
                    })
                    .map_or(0.0, |choice| choice.value.min(self.enemy_hp(who) / 2.0)),
                Op::Simple(Effect::Move(Movement::Disengage)) if is_cornered && self.feet_left(who) > 10 => {
                    threat * 0.4 + 1.0
                }
                Op::Simple(Effect::Move(Movement::Dash)) if self.closes_the_gap(who, self.speed(who)) => threat * 0.5,
                Op::Simple(Effect::Advance(feet)) if self.speed(who) > 0 => {
                    let gain = if ops.len() == 1 && self.turn.actions > 0 && self.closes_the_gap(who, (*feet).into()) {
                        threat * 0.5
                    } else {
                        0.0
                    };
                    self.turn.feet_left += i32::from(*feet);
                    gain
                }
                Op::Simple(Effect::Teleport(feet)) => match deed.play.feature.takes {
                    _ if self
                        .sources(who, |rule| rule.status.escape_dc.is_some() && rule.boons.is(Condition::Restrained))
                        .next()
                        .is_some() =>
                    {
                        threat * 0.6
                    }
                    Takes::Action => 0.0,
                    _ if is_cornered || self.closes_the_gap(who, (*feet).into()) => threat * 0.4,
                    _ => 0.0,
                },
                _ => 0.0,
            };
        }
        value
    }

    /// Whether a front-ranker needs these extra feet, and they help.
    fn closes_the_gap(&self, who: Id, feet: i32) -> bool {
        let short_by = self.nearest_enemy(who).map_or(0, |enemy| self.gap(who, enemy) - 10 - self.feet_left(who) + 5);
        !self[who].hangs_back() && self.turn.actions > 0 && (1..=feet).contains(&short_by)
    }

    fn enemy_hp(&self, who: Id) -> f32 {
        self.hp_of(self.enemy_side(who))
    }

    fn hp_of(&self, side: usize) -> f32 {
        self.standing[side].iter().map(|&who| self[who].hp).sum::<i32>() as f32
    }

    /// How long the fight looks like lasting.
    fn rounds_left(&self, who: Id) -> f32 {
        let (own, firepower) = (self[who].side, |side: Side| self.plan.firepower[side.index()].max(1.0));
        (self.enemy_hp(who) / firepower(own)).min(self.hp_of(own.index()) / firepower(other(own)) + 1.0)
    }

    /// How many of a side are up and not banished.
    pub(super) fn present(&self, side: usize) -> usize {
        self.standing[side].iter().filter(|&&who| !self[who].boons.has(Quality::Banished)).count()
    }

    /// Whether an enemy's aura is likely to hurt it as its turn starts.
    fn stands_in_an_aura(&self, who: Id) -> bool {
        let mut watchers = self.plan.watchers[other(self[who].side).index()].iter();
        watchers
            .any(|&foe| self[foe].is_able() && self.listens(foe, Trigger::EnemyTurnStart) && self.is_near(foe, who, 15))
    }

    pub(super) fn is_already_under(&self, deed: Deed, target: Id) -> bool {
        let Some(rule) = deed.play.status.map(|rule| &self.plan.rules[rule]) else { return false };
        let boons = &self[target].boons;
        let adds_nothing = rule.boons.conditions != 0
            && rule.boons.conditions & !boons.conditions == 0
            && !rule.boons.has(Quality::Swallowed);
        let is_repeat = || self.sources(target, |other| other.namesake == rule.namesake).next().is_some();
        !rule.status.stacks && rule.boons.exhaustion == 0 && (adds_nothing || is_repeat())
    }

    /// The value of a move against one enemy.
    pub(super) fn harm(&self, deed: Deed, target: Id) -> f32 {
        let (it, play) = (&self[target], deed.play);
        let worth = self.plan.worth(deed.id, it.column);
        if it.is_down() {
            return worth.lands
                * if it.life == Life::Regrowing {
                    it.profile.threat * 2.0
                } else {
                    worth.damage.min(it.profile.threat + 5.0)
                };
        } else if play.then_immune && self.has_shrugged(deed, target) {
            return 0.0;
        }
        let mut value = worth.damage.min(worth.lands * (it.hp + it.temp_hp) as f32);
        if it.boons.regeneration_stopped_by != 0
            && !it.burnt
            && play.damage_kinds & u64::from(it.boons.regeneration_stopped_by) != 0
        {
            value += worth.lands * f32::from(it.boons.regeneration);
        }
        if worth.dispels && self.dispellable(target).is_some() {
            value += it.profile.threat;
        }
        let is_sidelined = it.boons.is_helpless()
            || it.boons.qualities & super::boons::set!(Quality: NoActions | Turned | Dominated) != 0;
        if worth.brief + worth.lasting < 0.0 && !is_sidelined && !self.is_already_under(deed, target) {
            let rule = play.status.map(|rule| &self.plan.rules[rule]);
            // Sending the last enemy away only puts the fight off.
            let stalls =
                rule.is_some_and(|rule| rule.boons.has(Quality::Banished)) && self.present(it.side.index()) == 1;
            let is_soon_woken =
                rule.is_some_and(|rule| rule.ends_on & Ending::Damage.bit() != 0) && self.stands_in_an_aura(target);
            let grabs = rule.is_some_and(|rule| rule.boons.is(Condition::Grappled));
            let is_willing = grabs && self.holds_in(deed.user, target, Condition::Charmed);
            if !stalls
                && !is_soon_woken
                && !is_willing
                && play.status.is_none_or(|rule| self.has_room(rule, deed.user, target))
            {
                // What is about to be cut down is not worth holding, nor is what holding alone will never beat.
                let life = (it.hp as f32 / self.plan.firepower[other(it.side).index()].max(1.0)
                    * self.standing[it.side.index()].len() as f32)
                    .max(0.3);
                let shrugs = if it.profile.resists_like_a_legend { 0.4 } else { 1.0 };
                let patience = if play.prepares && !grabs && self.standing[self[deed.user].side.index()].len() == 1 {
                    0.3
                } else {
                    1.0
                };
                value -= (worth.brief * life.min(1.0) + worth.lasting * (life / LASTING_ROUNDS).min(1.0))
                    * shrugs
                    * patience;
            }
        }
        value
    }

    /// The value of a move to one friend.
    pub(super) fn help(&self, deed: Deed, ally: Id) -> f32 {
        let (it, play) = (&self[ally], deed.play);
        let worth = self.plan.worth(deed.id, it.column);
        let heal = if it.boons.has(Quality::NoHealing) { 0.0 } else { worth.heal.min((it.max_hp - it.hp) as f32) };
        if it.is_down() {
            let quick = if play.feature.takes == Takes::Bonus { QUICK_RESCUE } else { 0.0 };
            let steadies = worth.stabilises && it.life == Life::Dying;
            return if heal > 0.0 {
                RESCUE + quick + heal * 0.3
            } else if steadies {
                f32::from(it.failures) * 12.0
            } else {
                0.0
            };
        }
        let hp_value = self.plan.hp_value[it.side.index()];
        let urgency = urgency(it, ally == deed.user && play.feature.spell.is_none());
        let mut value = heal * urgency * hp_value + (worth.temp_hp - it.temp_hp as f32).max(0.0) * hp_value * 0.5;
        if u64::from(it.boons.conditions) & worth.cures != 0 {
            value += it.profile.threat * if it.boons.is_helpless() { 2.0 } else { 0.6 };
        }
        let can_use_it = it.is_able() && (ally != deed.user || !self.is_idle_buff(deed));
        if worth.brief + worth.lasting != 0.0 && can_use_it && !self.is_already_under(deed, ally) {
            value += worth.brief + worth.lasting * (self.rounds_left(ally) / LASTING_ROUNDS).min(1.0);
        }
        value
    }

    /// A boost to this turn's attacks, with no attack to follow it.
    fn is_idle_buff(&self, deed: Deed) -> bool {
        let who = deed.user;
        let is_brief = self.plan.worth(deed.id, self[who].column).lasting == 0.0;
        let sharpens = deed.play.status.is_some_and(|rule| {
            let boons = &self.plan.rules[rule].boons;
            boons.qualities & super::boons::set!(Quality: Advantage | MeleeAdvantage) != 0
                || u64::from(boons.triggers) & Trigger::Hits.bit() != 0
        });
        let has_target = || {
            self[who].profile.weapons.iter().any(|&id| {
                let weapon = self.deed(who, id);
                (weapon.play.is_melee || self[who].hangs_back()) && self.expected_target(weapon).is_some()
            })
        };
        is_brief && sharpens && (self.turn.actions == 0 || !has_target())
    }
}
