//! From the outset to the first turn.

use super::Referee;
use super::d20::Edge;
use super::dice::DiceSource;
use super::policy::Policy;
use crate::state::{Battle, Initiative, Outset};
use augury_model::{Edition, MOST_HP, Quality, Trigger};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    /// Starts a new fight, and stops short of its first turn.
    pub fn start(&mut self, outset: &Outset<'p>) {
        self.set_up(outset);
        self.roll_initiative();
        self.open_the_fight();
    }

    /// Once initiative is rolled.
    #[inline]
    pub fn open_the_fight(&mut self) {
        self.sound_the_start();
        self.start_the_first_round();
    }

    #[inline]
    pub fn start_the_first_round(&mut self) {
        if self.beaten_side().is_some() {
            self.round += 1;
        } else {
            self.start_round();
        }
    }

    /// Puts everyone in place, with their hit points.
    pub fn set_up(&mut self, outset: &Outset<'p>) {
        self.battle.reset(outset);
        if !self.plan.setting.rolled_hp {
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
        self.settle_the_order();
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

impl Battle<'_> {
    /// Once each creature has its place, the lair and the hazards take theirs. They lose ties.
    #[inline]
    pub fn settle_the_order(&mut self) {
        let plan = self.plan;
        if plan.has_lair {
            self.order
                .push(Initiative::new(20, Initiative::TIE_BREAKS - 1, None));
        }
        for (place, hazard) in plan.setting.room.hazards.iter().enumerate() {
            self.order
                .push(Initiative::of_hazard(hazard.initiative.into(), place));
        }
        Initiative::sort(&mut self.order);
    }
}
