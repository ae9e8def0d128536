//! From the outset to the first turn.

use super::Referee;
use super::d20::Edge;
use super::dice::DiceSource;
use super::policy::Policy;
use crate::plan::{Id, Move};
use crate::state::{Initiative, Outset, ROUND_LIMIT};
use augury_model::{Condition, Edition, MOST_HP, Moment, Quality, Term, Trigger, Whom};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Starts a new fight, and stops short of its first turn.
    pub fn start(&mut self, outset: &Outset<'p>) {
        self.set_up(outset);
        self.roll_initiative();
        if let Some(moment) = &outset.moment {
            self.take_up(moment);
        }
        self.sound_the_start();
        if outset.moment.is_some() {
            // What the start of a fight gives has been counted at the table already.
            self.combatants
                .iter_mut()
                .zip(&outset.combatants)
                .for_each(|(it, before)| (it.hp, it.temp_hp) = (before.hp, before.temp_hp));
        }
        if self.beaten_side().is_some() {
            self.round += 1;
        } else {
            self.start_round();
        }
    }

    /// Puts everyone in place, with their hit points.
    pub fn set_up(&mut self, outset: &Outset<'p>) {
        self.battle.reset(outset);
        if !self.plan.setting.rolled_hp || outset.moment.is_some() {
            return;
        }
        for (who, it) in self.plan.ids().zip(&mut self.battle.combatants) {
            if let Some(dice) = &it.stat_block.stats.hit_dice
                && !it.stat_block.is_character
                && it.hp == it.max_hp
            {
                it.hp = dice
                    .roll_with(|sides| self.dice.lot(who, sides) as i32 + 1)
                    .clamp(1, MOST_HP as i32);
                it.max_hp = it.hp;
            }
        }
    }

    pub fn roll_initiative(&mut self) {
        let (plan, mut last) = (self.plan, None);
        self.order.clear();
        for who in plan.ids() {
            let tie_break = self.dice.lot(who, Initiative::TIE_BREAKS - 1);
            let it = &mut self[who];
            let is_caught_out = it.is_up() && plan.setting.surprised.catches(it.side);
            it.surprised = is_caught_out && plan.edition == Edition::Of2014;
            it.tie_break = tie_break as u16;
            let (stat_block, block) = (it.stat_block, it.block);
            let (count, tie_break) = match last {
                Some((earlier, rolled))
                    if earlier == block
                        && plan.setting.group_initiative
                        && !stat_block.is_character =>
                {
                    rolled
                }
                _ => {
                    let edge = Edge::of(
                        stat_block.modifiers.has(Quality::QuickInitiative),
                        is_caught_out && plan.edition == Edition::Of2024,
                    );
                    (
                        self.d20(who, edge) + i32::from(stat_block.stats.initiative),
                        tie_break,
                    )
                }
            };
            last = Some((block, (count, tie_break)));
            self.order
                .push(Initiative::new(count, tie_break, Some(who)));
        }
        if plan.has_lair {
            // On 20, losing ties.
            self.order
                .push(Initiative::new(20, Initiative::TIE_BREAKS - 1, None));
        }
        for (place, hazard) in plan.setting.room.hazards.iter().enumerate() {
            self.order
                .push(Initiative::of_hazard(hazard.initiative.into(), place));
        }
        Initiative::sort(&mut self.order);
    }

    /// Takes up the table's order, round and conditions.
    fn take_up(&mut self, moment: &Moment) {
        for place in &mut self.order {
            if let Some(row) = place
                .who()
                .and_then(|who| moment.combatants.get(who.index()))
            {
                *place = Initiative::new(row.initiative.clamp(-200, 290).into(), 0, place.who());
            }
        }
        self.order.sort_unstable();
        self.next = self
            .order
            .iter()
            .position(|it| it.who().map(Id::index) == Some(moment.turn))
            .unwrap_or(0);
        self.round = moment.round.clamp(1, ROUND_LIMIT) - 1;
        self.combatants
            .iter_mut()
            .for_each(|it| it.surprised &= it.turns_begun == 0);
        self.put_on_marks(moment);
    }

    /// Puts on the moment's conditions, and the spells that casters are keeping up on themselves.
    fn put_on_marks(&mut self, moment: &Moment) {
        let plan = self.plan;
        for (who, standing) in plan.ids().zip(&moment.combatants) {
            let is_kept_up = |it: &&Move| {
                it.feature.base_name() == standing.concentration
                    && it.feature.target.who == Whom::Itself
            };
            let spell = plan.moves[self[who].stat_block.moves.clone()]
                .iter()
                .find(is_kept_up)
                .and_then(|it| it.status);
            let marked = standing
                .conditions
                .iter()
                .filter_map(|it: &Condition| plan.conditions.get(it.index()).copied());
            spell
                .into_iter()
                .chain(marked)
                .for_each(|status| self.impose(status, who, who));
        }
    }

    /// Sets off what happens when the fight starts.
    pub fn sound_the_start(&mut self) {
        for who in self.plan.ids() {
            if self[who].is_up() && self.plan.seat(who).summoner.is_none() {
                self.fire(who, Trigger::FightStart, who);
            }
        }
    }
}
