//! Choices that need no weighing, as against a lone enemy whom only one weapon reaches.

use super::Judge;
use crate::plan::{Id, MoveId, Op};
use crate::rules::Action;
use crate::tactics::playbook::Menu;
use augury_model::{Quality, Tactics, Whom};

/// With more moves than this, it is seldom left with only one.
const FEW: usize = 5;

impl<'p> Judge<'_, 'p> {
    /// The one thing that it can do with its action, if that costs nothing.
    #[inline]
    pub fn only_action(&self, who: Id) -> Option<Action<'p>> {
        let (it, menu) = (&self[who], &self.style(who).menus.actions);
        if let (&[only], 0) = (&menu[..], it.status_count) {
            return Some(self.action(who, only)).filter(|it| it.what.is_plain);
        }
        let lone = self.lone_enemy(who);
        // The smart weigh whom to strike anyway, and whether to step clear first.
        let would_weigh =
            self.tactics(who) == Tactics::Smart && (lone.is_none() || self.is_threatened(who));
        let has_many = menu.len() > FEW || it.modifiers.has_grants;
        if would_weigh || has_many || it.modifiers.has(Quality::Shapeshifted) {
            return None;
        }
        let (page, mut only) = (
            self.style(who).shortlists.pages(Menu::Actions).first()?,
            None,
        );
        for id in page.moves(self.in_question(who, page)) {
            let action = self.action(who, id);
            if self.would_use(action)
                && lone.is_none_or(|enemy| self.may_reach(action, enemy))
                && (only.replace(action).is_some() || !self.is_a_plain_attack(action))
            {
                return None;
            }
        }
        only
    }

    /// Of the moves that a multiattack offers, the only one that reaches the only enemy.
    #[inline]
    pub fn only_part(&self, whole: Action<'p>, one_of: &'p [MoveId]) -> Option<(Action<'p>, Id)> {
        let enemy = self.lone_enemy(whole.user())?;
        let parts = self
            .parts(whole, one_of)
            .iter()
            .map(|&id| self.part(whole, id));
        let mut usable = parts.filter(|&it| self.would_use(it) && self.may_reach(it, enemy));
        let only = usable
            .next()
            .filter(|it| it.what.is_plain && it.what.is_attack && is_aimed(it))?;
        usable.next().is_none().then_some((only, enemy))
    }

    #[inline]
    pub fn only_target(&self, action: Action<'p>) -> Option<Id> {
        let enemy = self.lone_enemy(action.user())?;
        (action.what.is_attack && self.can_aim_at(action, enemy)).then_some(enemy)
    }

    #[inline(always)]
    pub fn lone_enemy(&self, who: Id) -> Option<Id> {
        let side = self.enemy_side(who);
        match self.standing[side][..] {
            [enemy] if self.fallen[side].is_empty() => Some(enemy),
            _ => None,
        }
    }

    /// One attack or several, at no cost and on no condition.
    fn is_a_plain_attack(&self, action: Action) -> bool {
        let what = action.what;
        what.is_plain && what.feature.only_if.is_empty() && (what.is_attack || what.uses_weapon)
    }

    /// False only of what is aimed at one enemy, and cannot be aimed at this one.
    fn may_reach(&self, action: Action<'p>, enemy: Id) -> bool {
        let reaches = |it: Action<'p>| !is_aimed(&it) || self.can_aim_at(it, enemy);
        match (&action.what.own[..], &action.what.aimed[..]) {
            ([Op::Use { one_of, .. }], []) => {
                (self.parts(action, one_of).iter()).any(|&id| reaches(self.part(action, id)))
            }
            _ => reaches(action),
        }
    }
}

/// At one enemy, with nothing done first.
#[inline(always)]
fn is_aimed(action: &Action) -> bool {
    let what = action.what;
    what.own.is_empty() && what.feature.target.who == Whom::Enemy && !what.has_many_targets()
}
