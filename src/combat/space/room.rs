//! What the room does to reach, sight and aim.

use crate::plan::{AttackOp, Id, Move};
use crate::state::Battle;
use augury_model::{DamageType, Ground, Light, Post, Quality, Side, Term};

/// A torch's bright and dim light together, in feet.
const TORCHLIGHT: i32 = 40;

impl Battle<'_> {
    /// Its post, until it walks off.
    #[inline]
    pub fn post(&self, who: Id) -> Post {
        match self.plan.is_staged && !self[who].position.has_left_cover {
            true => self.true_block(who).post,
            false => Post::Open,
        }
    }

    /// There is no way from its post into the fight. A party that runs finds a way out.
    #[inline]
    pub fn is_walled_in(&self, who: Id) -> bool {
        self.post(who).is_out_of_reach() && !(self.is_retreating && self[who].side == Side::Party)
    }

    /// What the target adds to its AC and Dexterity saves against something from `who`.
    #[inline(always)]
    pub fn cover(&self, who: Id, target: Id) -> i32 {
        match self.post(target).cover() {
            0 => 0,
            _ if self[who].side == self[target].side || self.is_adjacent(who, target) => 0,
            cover => cover,
        }
    }

    #[inline(always)]
    pub fn ac_against(&self, who: Id, what: &Move, target: Id) -> i32 {
        let finds_the_gap =
            || what.is_melee || (what.is_weapon() && self[who].modifiers.has(Quality::FarShot));
        let cover = self.cover(who, target);
        self[target].ac()
            + if cover == 0 || finds_the_gap() {
                0
            } else {
                cover
            }
    }

    /// Whether the room lets it walk, or fly, up to the target.
    pub(super) fn has_way_to(&self, who: Id, target: Id) -> bool {
        let flies = self[who].modifiers.has(Quality::Flying);
        let post = self.post(target);
        if self.is_walled_in(who) || (post.is_out_of_reach() && (post == Post::Slits || !flies)) {
            return false;
        }
        let Some(abreast) = self.plan.setting.room.abreast.filter(|_| !flies) else {
            return true;
        };
        let fill_the_front = |of: Id, stands_there: &dyn Fn(Id) -> bool| {
            let side = self.standing[self[of].side.index()].iter();
            let mut there =
                side.filter(|&&it| stands_there(it) && !self[it].modifiers.has(Quality::Flying));
            there.nth(usize::from(abreast) - 1).is_some()
        };
        let is_shut_out =
            |it: Id| !self.is_in_melee(it) && fill_the_front(it, &|it| self.is_in_melee(it));
        let is_behind_a_wall = !self.is_in_melee(target)
            && self[target].is_in_back_rank()
            && fill_the_front(target, &|it| self.holds_the_line(it));
        !(is_shut_out(who) || is_shut_out(target) || is_behind_a_wall)
    }

    fn is_in_melee(&self, who: Id) -> bool {
        let it = &self[who].position;
        self[who].is_up() && (it.attackers > 0 || it.engaged.is_some_and(|foe| self[foe].is_up()))
    }

    /// Whether the lack of light hides the other from it.
    #[inline(never)]
    pub(super) fn is_lost_in_the_dark(&self, who: Id, other: Id) -> bool {
        let (me, it, feet) = (&self[who], &self[other], self.distance(who, other));
        let is_lit = match self.plan.setting.room.light {
            Light::Lit => true,
            Light::Torch => {
                it.side == Side::Party || (me.side == Side::Party && feet <= TORCHLIGHT)
            }
            Light::Dark => false,
        };
        let is_made_out = feet.max(5) <= i32::from(me.stat_block.darkvision);
        let is_seen = is_lit
            || me.modifiers.has(Quality::SeesInDarkness)
            || (is_made_out && !it.modifiers.has(Quality::HiddenFromDarkvision));
        !is_seen
    }

    /// Under water every shot is clumsy, and so is a walker's blow with anything but a point.
    #[inline]
    pub fn is_slowed_by_water(&self, who: Id, what: &Move, attack: &AttackOp) -> bool {
        self.plan.setting.room.ground == Ground::Underwater
            && what.is_weapon()
            && (attack.ranged
                || !(self[who].stat_block.swims || attack.kind == DamageType::Piercing))
    }
}
