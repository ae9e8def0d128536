//! Who can see whom.

use crate::plan::Id;
use crate::state::Battle;
use augury_model::{Condition, Quality};

impl Battle<'_> {
    /// Blindsight and truesight count as seeing.
    #[inline]
    pub fn can_see(&self, who: Id, other: Id) -> bool {
        let (me, it) = (&self[who], &self[other]);
        let is_dark = (me.modifiers.has(Quality::InDarkness)
            || it.modifiers.has(Quality::InDarkness))
            && !me.modifiers.has(Quality::SeesInDarkness);
        let is_hidden = is_dark
            || (self.plan.is_staged && self.is_lost_in_the_dark(who, other))
            || me.modifiers.is(Condition::Blinded)
            || it.modifiers.is(Condition::Invisible)
            || (me.looks_away && it.stat_block.has_gaze);
        !is_hidden || me.sees_all()
    }

    /// With its own eyes, which is all that a gaze can catch.
    pub fn looks_at(&self, who: Id, other: Id) -> bool {
        let it = &self[who];
        self.can_see(who, other)
            && !it.looks_away
            && !it.modifiers.is(Condition::Blinded)
            && !it.modifiers.is(Condition::Unconscious)
    }
}
