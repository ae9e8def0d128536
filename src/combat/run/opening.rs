//! What is cast before the two sides meet, worked out once where it is the same in every fight.

use super::{Fight, Scenario};
use crate::plan::Move;
use crate::state::{Active, Outset};
use augury_model::{ShortList, Trigger, Whom};

/// A fresh outset, with Aid, Mage Armor and the like already up.
pub struct Opening<'p> {
    outset: Outset<'p>,
    statuses: Vec<Active>,
    serial: u32,
}

impl<'p> Opening<'p> {
    /// None if nothing happens then, or if the dice could have a say in it.
    #[cold]
    fn of(scenario: &'p Scenario) -> Option<Self> {
        let plan = &scenario.plan;
        let at_the_start =
            || (plan.moves.iter()).filter(|it| it.feature.when == Trigger::FightStart);
        // Enemies are picked by where they happen to stand.
        let is_for_friends = |it: &Move| {
            it.feature.target.who != Whom::Enemy && it.own.is_empty() && !it.then_immune
        };
        at_the_start().next()?;
        if plan.setting.rolled_hp || !at_the_start().all(is_for_friends) {
            return None;
        }
        let mut fight = Fight::new(scenario);
        fight.reset(0, 0);
        fight.roll_initiative();
        let dice = fight.dice.clone();
        fight.sound_the_start();
        let (is_sure, battle) = (fight.dice == dice, fight.referee.battle);
        let mut statuses = Vec::from(battle.statuses);
        statuses.order_by_key(|it| it.serial);
        is_sure.then_some(Self {
            outset: Outset {
                combatants: battle.combatants,
                uses: battle.uses,
                ..fight.outset
            },
            statuses,
            serial: battle.serial,
        })
    }
}

impl Fight<'_> {
    /// As `begin`, by the short way where there is one.
    #[inline]
    pub(super) fn begin_quickly(&mut self, seed: u64, index: u64) {
        if self.outset.is_worn || self.events.is_some() {
            return self.begin(seed, index);
        }
        self.shuffle(seed, index);
        let it = &mut self.referee;
        let Some(opening) = self.opening.get_or_init(|| Opening::of(self.scenario)) else {
            return it.start(&self.outset);
        };
        it.battle.reset(&opening.outset);
        it.serial = opening.serial;
        opening
            .statuses
            .iter()
            .for_each(|&active| it.statuses.add(active));
        it.roll_initiative();
        it.start_the_first_round();
    }
}
