//! A combatant's rolls, each from its own stream of dice.

use super::Fight;
use super::plan::Id;
use crate::dice::Dice;

impl Fight<'_> {
    /// Every die that the rules call for comes through here.
    #[inline(always)]
    pub(super) fn die(&mut self, who: Id, sides: u32) -> i32 {
        #[cfg(test)]
        if let Some(script) = &mut self.script {
            return script.roll(sides, &self.story);
        }
        self[who].roller.die(sides)
    }

    #[inline]
    pub(super) fn roll(&mut self, who: Id, dice: &Dice) -> i32 {
        dice.roll_with(|sides| self.die(who, sides))
    }

    #[inline]
    pub(super) fn d20(&mut self, who: Id, advantage: bool, disadvantage: bool) -> i32 {
        let first = self.die(who, 20);
        match (advantage, disadvantage) {
            (true, false) => first.max(self.die(who, 20)),
            (false, true) => first.min(self.die(who, 20)),
            _ => first,
        }
    }

    /// A die that is added less one that is subtracted, as from a blessing and a bane.
    #[inline]
    pub(super) fn extra_dice(&mut self, who: Id, [plus, minus]: [u8; 2]) -> i32 {
        let mut roll = |sides: u8| if sides == 0 { 0 } else { self.die(who, sides.into()) };
        roll(plus) - roll(minus)
    }
}
