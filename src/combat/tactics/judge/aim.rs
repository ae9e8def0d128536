//! Choosing one target.

use std::cell::OnceCell;

use super::{Aim, Gain, Judge, MOST_WEIGHED, best_by};
use crate::plan::Id;
use crate::rules::{Action, DiceSource};
use crate::space::SHUFFLE;
use crate::state::{Battle, Life};
use crate::tactics::bounds::Bounds;
use augury_model::{Quality, Tactics, Term, Test, Whom};

/// What limits a creature's choice of target just now.
struct View<'p> {
    action: Action<'p>,
    /// Everyone is in reach and fair game, so nothing need be checked.
    is_open: bool,
    feet: i32,
    /// Worked out only if someone behind the front rank comes into question.
    is_blocked: OnceCell<bool>,
    /// It will run no risk, and wake nobody, to reach a target.
    is_choosy: bool,
}

/// The first listed of those with the least HP. One key for both keeps the loop free of branches.
#[inline(always)]
fn weakest(battle: &Battle, targets: impl Iterator<Item = Id>) -> Option<Id> {
    let key = targets.fold(u32::MAX, |least, target| {
        least.at_most((battle[target].hp as u32) << 10 | u32::from(target.0))
    });
    (key != u32::MAX).then_some(Id(key as u16 & 1_023))
}

/// The weakest of a side, whether or not it can be reached.
#[inline(always)]
pub fn frailest(battle: &Battle, side: usize) -> Option<Id> {
    let standing = &battle.standing[side];
    weakest(
        battle,
        standing[..standing.len().at_most(MOST_WEIGHED)]
            .iter()
            .copied(),
    )
}

impl<'p> Judge<'_, 'p> {
    #[inline]
    pub fn tactics(&self, who: Id) -> Tactics {
        self.plan.setting.tactics(self[who].side)
    }

    #[inline(always)]
    fn can_target(&self, view: &View<'p>, target: Id) -> bool {
        view.is_open || self.can_target_slowly(view, target)
    }

    #[inline(always)]
    fn can_target_slowly(&self, view: &View<'p>, target: Id) -> bool {
        let (action, who, what) = (view.action, view.action.user(), view.action.what);
        let step = self.short_by(who, what, target);
        if step > view.feet || target == who || !self.worth(action.id(), target).harms {
            return false;
        }
        if what.is_melee && !self.is_adjacent(who, target) && !self.can_get_at(view, target, step) {
            return false;
        }
        let is_far_shot = what.is_ranged_attack
            && !self[who].modifiers.has(Quality::FarShot)
            && self.distance(who, target) - view.feet > what.feature.target.range.into();
        !(view.is_choosy && (is_far_shot || self.is_best_left_alone(target)))
            && self.may_target(action, target)
    }

    /// Whether it can, and would, walk `step` feet into a melee with the target.
    #[inline(always)]
    fn can_get_at(&self, view: &View<'p>, target: Id, step: i32) -> bool {
        let who = view.action.user();
        let is_screened = || {
            self[target].is_in_back_rank() && *view.is_blocked.get_or_init(|| self.is_blocked(who))
        };
        let is_wary = view.is_choosy && self.tactics(who) != Tactics::Ruthless;
        let leaves_melee = || step > SHUFFLE && self.is_threatened(who);
        self.can_close(who, target, step)
            && !(is_wary && leaves_melee())
            && !((is_wary || view.feet == 0) && is_screened())
    }

    #[inline(always)]
    fn view(&self, action: Action<'p>) -> View<'p> {
        let is_open = self.plan.is_free_for_all()
            && !self.plan.is_staged
            && self.book.notes[action.id()].suits_all
            && self.statuses.is_empty();

        View {
            action,
            is_open,
            feet: self.feet_to_spend(action.user()).at_least(0),
            is_blocked: OnceCell::new(),
            is_choosy: true,
        }
    }

    /// Picks a target, rolling for it if the tactics do.
    pub fn pick_target(&mut self, dice: &mut impl DiceSource, action: Action<'p>) -> Option<Id> {
        let who = action.user();
        if action.what.feature.target.who == Whom::Ally {
            return match self.settled_aim(action) {
                Some(Aim::Friend(friend)) => Some(friend),
                _ => self.best_ally(action).map(|(friend, _)| friend),
            };
        }
        let tactics = self.tactics(who);
        if tactics == Tactics::Smart {
            let target = match self.settled_aim(action) {
                Some(Aim::Enemy(target)) if self[target].is_up() => target,
                _ => (self.kept_aim(action))
                    .or_else(|| self.only_target(action))
                    .or_else(|| Some(self.best_target(action)?.0))?,
            };
            self.memory.aim = Some((who, action.id(), target));
            return Some(target);
        }
        let (target, view) = self.likely_target(action)?;
        let is_by_chance = tactics == Tactics::Spread
            || (tactics == Tactics::Natural && self.memory.quarries[who.index()] != Some(target));
        if !is_by_chance
            || !self[target].is_up()
            || (self.is_hunted(target) && self.plays_for_the_goal(who))
            || self.is_picked_by_value(action)
        {
            return Some(target);
        }
        let enemies = &self.standing[self.enemy_side(who)];
        let target = if view.is_open || enemies.len() > MOST_WEIGHED {
            let (before, after) = enemies.split_at(dice.lot(who, enemies.len() as u32) as usize);
            after
                .iter()
                .chain(before)
                .copied()
                .find(|&it| self.can_target(&view, it))
        } else {
            let place = dice.lot(who, self.targets(&view).count() as u32);
            self.targets(&view).nth(place as usize)
        };
        self.memory.quarries[who.index()] = target;
        target
    }

    #[inline]
    fn targets(&self, view: &View<'p>) -> impl Iterator<Item = Id> {
        self.standing[self.enemy_side(view.action.user())]
            .iter()
            .copied()
            .filter(move |&target| self.can_target(view, target))
            .take(MOST_WEIGHED)
    }

    /// A move that deals no damage, or is dearly bought, goes where it does most, whatever the
    /// tactics.
    #[inline]
    fn is_picked_by_value(&self, action: Action) -> bool {
        let what = action.what;
        what.prepares || what.slot_level().is_some() && what.feature.target.rays <= 1
    }

    /// The target that the tactics give, or one as good as any where they roll for it.
    #[inline]
    fn likely_target(&self, action: Action<'p>) -> Option<(Id, View<'p>)> {
        let view = self.view(action);
        if let Some(target) = self.fallen_target(&view).or_else(|| self.favourite(&view)) {
            return Some((target, view));
        }
        let view = View {
            is_choosy: false,
            ..view
        };
        Some((self.favourite(&view)?, view))
    }

    pub fn expected_target(&self, action: Action<'p>) -> Option<Id> {
        self.likely_target(action).map(|(target, _)| target)
    }

    /// What it gains, on the target that the tactics give.
    #[inline(always)]
    pub fn expected_gain(&self, action: Action<'p>) -> Option<(Id, Gain)> {
        if self.tactics(action.user()) == Tactics::Smart {
            return self.best_target(action);
        }
        let target = self.expected_target(action)?;
        Some((target, self.harm(action, target)))
    }

    /// The target of the last such blow, if it is as open to another.
    #[inline]
    pub fn kept_aim(&self, action: Action<'p>) -> Option<Id> {
        let (who, id, target) = self.memory.aim?;
        let it = &self[target];
        let is_kept = (who, id) == (action.user(), action.id())
            && it.is_up()
            && !action.what.prepares
            && !it.modifiers.is_helpless();
        (is_kept && self.can_aim_at(action, target)).then_some(target)
    }

    /// Whatever it takes to get there.
    #[inline(never)]
    pub fn can_aim_at(&self, action: Action<'p>, target: Id) -> bool {
        let view = View {
            action,
            is_open: false,
            feet: self.feet_to_spend(action.user()).at_least(0),
            is_blocked: OnceCell::new(),
            is_choosy: false,
        };
        self.can_target_slowly(&view, target)
    }

    /// Whoever it does most to, after the blows that it would take on the way.
    #[inline(always)]
    fn best_target(&self, action: Action<'p>) -> Option<(Id, Gain)> {
        match self.lone_enemy(action.user()) {
            // Nobody else is there to strike at it on the way.
            Some(enemy) if !action.what.is_melee || !self[enemy].is_in_back_rank() => {
                let gain = self
                    .can_aim_at(action, enemy)
                    .then(|| self.harm(action, enemy))?;
                (gain.first > 0.0).then_some((enemy, gain))
            }
            _ => self.best_of_the_targets(action),
        }
    }

    #[inline(never)]
    fn best_of_the_targets(&self, action: Action<'p>) -> Option<(Id, Gain)> {
        let view = View {
            is_choosy: false,
            ..self.view(action)
        };
        let (who, what) = (action.user(), action.what);
        let (mut best, mut last) = (None::<(Id, Gain)>, None);
        let is_dear = !what.is_plain && !what.is_at_will();
        for target in self
            .fallen_target(&view)
            .into_iter()
            .chain(self.targets(&view))
        {
            let is_wasted = is_dear && self.is_vermin(who, target);
            if is_wasted || last.is_some_and(|last| self.is_as_good(action, last, target)) {
                continue;
            }
            last = Some(target);
            let mut gain = self.harm(action, target);
            if what.is_melee && !view.is_open {
                gain.first -= self.cost_of_reaching(&view, target);
            }
            if gain.first > best.map_or(0.0, |it| it.1.first) {
                best = Some((target, gain));
            }
        }
        best
    }

    /// Of two that are alike but for their wounds, a blow is for the weaker.
    #[inline]
    fn is_as_good(&self, action: Action<'p>, one: Id, other: Id) -> bool {
        let (hp, other_hp) = (self[one].hp, self[other].hp);
        let finishes_off = || {
            !action.what.prepares
                && !self.book.notes[action.id()].hangs_on_hp
                && self.worth(action.id(), one).damage < hp as f32
        };
        self.stand_alike(action.user(), one, other)
            && (hp == other_hp || (hp < other_hp && finishes_off()))
    }

    fn cost_of_reaching(&self, view: &View<'p>, target: Id) -> f32 {
        let who = view.action.user();
        if self.is_adjacent(who, target) || !self.provokes(who) {
            return 0.0;
        }
        let is_screened =
            self[target].is_in_back_rank() && *view.is_blocked.get_or_init(|| self.is_blocked(who));
        let step = self.distance(who, target) - i32::from(view.action.what.long_range);
        match self.is_threatened(who) {
            true if is_screened || step > SHUFFLE => self.parting_blows(who),
            false if is_screened => self.blows_from(who, self.guard_against(who).into_iter()),
            _ => 0.0,
        }
    }

    /// Two enemies between whom there is nothing to choose.
    #[inline]
    pub fn are_alike(&self, who: Id, a: Id, b: Id) -> bool {
        self[a].hp == self[b].hp && self.stand_alike(who, a, b)
    }

    #[inline]
    fn stand_alike(&self, who: Id, a: Id, b: Id) -> bool {
        let (first, second) = (&self[a], &self[b]);
        (first.block, first.temp_hp, first.prone) == (second.block, second.temp_hp, second.prone)
            && first.status_count + second.status_count == 0
            && !first.is_dodging
            && !second.is_dodging
            && self.distance(a, b) == 0
            && self.is_adjacent(who, a) == self.is_adjacent(who, b)
            && self.has_ally_beside(who, a) == self.has_ally_beside(who, b)
    }

    #[inline]
    fn favourite(&self, view: &View<'p>) -> Option<Id> {
        let (action, who) = (view.action, view.action.user());
        if self.is_picked_by_value(action) {
            return best_by(self.targets(view), |target| self.harm(action, target).first)
                .map(|(target, _)| target);
        }
        if self.plays_for_the_goal(who)
            && let Some(hunted) = self.targets(view).find(|&it| self.is_hunted(it))
        {
            return Some(hunted);
        }
        match self.tactics(who) {
            Tactics::Focus => {
                // The weakest of all is usually in reach, which saves asking about the rest.
                let frailest = frailest(self, self.enemy_side(who))?;
                if self.can_target(view, frailest) {
                    Some(frailest)
                } else {
                    weakest(self, self.targets(view))
                }
            }
            Tactics::Spread => self.targets(view).next(),
            Tactics::Natural => {
                let is_enemy = |quarry: Id| {
                    self[quarry].is_up() && self[quarry].side.index() == self.enemy_side(who)
                };
                let quarry = self.memory.quarries[who.index()]
                    .filter(|&quarry| is_enemy(quarry) && self.can_target(view, quarry));
                quarry.or_else(|| self.targets(view).next())
            }
            Tactics::Ruthless | Tactics::Smart => {
                best_by(self.targets(view), |target| self.priority(action, target))
                    .map(|(target, _)| target)
            }
        }
    }

    /// The threat removed for each blow spent.
    fn priority(&self, action: Action, target: Id) -> f32 {
        let it = &self[target];
        let share_of_life = self
            .worth(action.id(), target)
            .mean_damage()
            .at_least(self.weights().least_damage)
            / (it.hp + it.temp_hp) as f32;
        (self.threat(target) + 1.0)
            * share_of_life.at_most(1.0)
            * if it.is_concentrating() {
                self.weights().concentrating_target
            } else {
                1.0
            }
    }

    /// Someone at 0 HP who is worth a blow: a troll to burn, or a dying character to finish.
    #[inline(always)]
    fn fallen_target(&self, view: &View<'p>) -> Option<Id> {
        match &self.fallen[self.enemy_side(view.action.user())][..] {
            [] => None,
            fallen => self.target_among(fallen, view),
        }
    }

    #[inline(never)]
    fn target_among(&self, fallen: &[Id], view: &View<'p>) -> Option<Id> {
        let (action, who) = (view.action, view.action.user());
        let needs_the_dying = action.what.feature.only_if.contains(&Test::TargetDying);
        let finishes = self.tactics(who) == Tactics::Ruthless
            && action.what.is_attack
            && action.what.slot_level().is_none();
        fallen.iter().copied().take(MOST_WEIGHED).find(|&target| {
            let it = &self[target];
            let is_wanted = match it.life {
                Life::Regrowing => {
                    !it.regeneration_stopped
                        && action.what.damage_kinds
                            & u64::from(it.modifiers.regeneration_stopped_by)
                            != 0
                }
                _ => {
                    needs_the_dying || (finishes && action.what.is_melee && it.life == Life::Dying)
                }
            };
            is_wanted && self.can_target_slowly(view, target)
        })
    }

    /// The enemies whom a move that takes several targets could take.
    pub fn enemies_in_range(&self, action: Action<'p>) -> impl Iterator<Item = Id> {
        let view = View {
            is_choosy: false,
            ..self.view(action)
        };
        let enemies = self.standing[self.enemy_side(action.user())]
            .iter()
            .copied();
        let is_in_range = move |&target: &Id| {
            self.can_target(&view, target)
                && self.distance(action.user(), target) <= action.what.long_range.into()
        };
        let most = MOST_WEIGHED.max(action.what.feature.target.count.into());
        enemies.filter(is_in_range).take(most)
    }
}
