//! Choosing one target: the tactics.

use super::Fight;
use super::boons::set;
use super::effects::{Blow, Deed};
use super::fighter::Life;
use super::plan::Id;
use super::space::SHUFFLE;
use crate::model::{Condition, Ending, Quality, Tactics, Term, Test, Whom};

const OUT_OF_PLAY: u64 = set!(Quality: Banished | Swallowed);

/// What limits a creature's choice of target just now.
#[derive(Clone, Copy)]
struct View<'p> {
    deed: Deed<'p>,
    /// Everyone is in reach and fair game, so nothing need be checked.
    is_open: bool,
    feet: i32,
    is_blocked: bool,
    /// It will run no risk, and wake nobody, to reach a target.
    is_choosy: bool,
}

impl<'p> Fight<'p> {
    #[inline]
    fn tactics(&self, who: Id) -> Tactics {
        self.plan.tactics(self[who].side)
    }

    /// Whether the rules let the move be used on this target, wherever it stands.
    #[inline(always)]
    pub(super) fn is_fair_game(&self, deed: Deed<'p>, target: Id) -> bool {
        let (user, it) = (&self[deed.user].boons, &self[target].boons);
        let is_entangled = (user.qualities | it.qualities) & OUT_OF_PLAY != 0 || user.is(Condition::Charmed);
        let has_strings = deed.play.has_live_tests
            || (deed.play.is_attack && deed.play.status.is_some() && self[deed.user].ties + self[target].ties > 0)
            || (!deed.play.feature.only_if.is_empty() && self.plan.worth(deed.id, self[target].column).is_barred);
        !(is_entangled || has_strings) || self.is_fair_game_after_all(deed, target)
    }

    #[inline(never)]
    fn is_fair_game_after_all(&self, deed: Deed<'p>, target: Id) -> bool {
        let (who, play) = (deed.user, deed.play);
        if self[who].ties + self[target].ties > 0 && who != target {
            let is_inside =
                |a: Id, b: Id| self.sources(a, |rule| rule.boons.has(Quality::Swallowed)).any(|source| source == b);
            let is_hostile = play.feature.target.who == Whom::Enemy;
            if self[target].boons.qualities & OUT_OF_PLAY != 0
                || (self[who].boons.has(Quality::Swallowed) && !is_inside(who, target))
                || (is_hostile && self.holds_in(target, who, Condition::Charmed))
                // A jaw that is full can bite only what it holds.
                || (play.is_attack && play.status.is_some_and(|rule| {
                    self.plan.rules[rule].boons.is(Condition::Grappled) && !self.has_room(rule, who, target)
                }))
            {
                return false;
            }
        }
        play.feature.only_if.is_empty()
            || play.feature.when != crate::model::Trigger::Chosen
                && play.feature.when != crate::model::Trigger::Part
                && play.feature.target.area.is_none()
            || self.passes_all(&play.feature.only_if, &Blow::new(deed, target))
    }

    /// Whether hurting it would undo what keeps it out of the fight.
    #[inline(always)]
    pub(super) fn is_best_left_alone(&self, target: Id) -> bool {
        let boons = &self[target].boons;
        (boons.is_helpless() || boons.qualities & set!(Quality: Turned | Dominated | NoActions) != 0)
            && self.would_wake(target)
    }

    #[inline(never)]
    fn would_wake(&self, target: Id) -> bool {
        let wakes = |rule: &super::plan::Rule| {
            rule.ends_on & (Ending::Damage.bit() | Ending::SaveWhenHurt.bit()) != 0
                && rule.throw.is_none_or(|it| it.is_grave)
                && (rule.boons.is_helpless()
                    || rule.boons.qualities & set!(Quality: Turned | Dominated | NoActions) != 0)
        };
        self.sources(target, wakes).any(|source| self[source].side != self[target].side)
    }

    #[inline(always)]
    fn can_target(&self, view: &View<'p>, target: Id) -> bool {
        view.is_open || self.can_target_slowly(view, target)
    }

    #[inline(always)]
    fn can_target_slowly(&self, view: &View<'p>, target: Id) -> bool {
        let (deed, who, play) = (view.deed, view.deed.user, view.deed.play);
        let step = self.gap(who, target) - i32::from(play.long_range);
        if step > view.feet || target == who || !self.plan.worth(deed.id, self[target].column).harms() {
            return false;
        }
        if play.is_melee && !self.is_adjacent(who, target) && !self.can_get_at(view, target, step) {
            return false;
        }
        let is_far_shot = play.is_ranged_attack && self.gap(who, target) - view.feet > play.feature.target.range.into();
        !(view.is_choosy && (is_far_shot || self.is_best_left_alone(target))) && self.is_fair_game(deed, target)
    }

    /// Whether it can, and would, walk `step` feet into a melee with the target.
    fn can_get_at(&self, view: &View<'p>, target: Id, step: i32) -> bool {
        let who = view.deed.user;
        let is_screened = view.is_blocked && self[target].hangs_back();
        let leaves_melee = step > SHUFFLE && self.is_threatened(who);
        let is_feared = step > 0 && self.holds_in(target, who, Condition::Frightened);
        let is_risky = view.is_choosy && (is_screened || leaves_melee) && self.tactics(who) != Tactics::Ruthless;
        !(is_feared || is_risky || !self.can_close_with(who, target) || (is_screened && view.feet == 0))
    }

    #[inline]
    fn view(&self, deed: Deed<'p>) -> View<'p> {
        let is_open = deed.play.suits_all && self.plan.is_free_for_all() && self.statuses.is_empty();
        let is_blocked = !is_open && deed.play.is_melee && self.is_blocked(deed.user);
        View { deed, is_open, feet: self.feet_left(deed.user).max(0), is_blocked, is_choosy: true }
    }

    /// The first listed of those with the least HP. One key for both keeps the loop free of branches.
    #[inline(always)]
    pub(super) fn weakest(&self, targets: impl Iterator<Item = Id>) -> Option<Id> {
        let key =
            targets.fold(u32::MAX, |least, target| least.min((self[target].hp as u32) << 10 | u32::from(target.0)));
        (key != u32::MAX).then_some(Id(key as u16 & 1_023))
    }

    /// Picks a target, rolling for it if the tactics do.
    pub(super) fn pick_target(&mut self, deed: Deed<'p>) -> Option<Id> {
        let who = deed.user;
        if deed.play.feature.target.who == Whom::Ally {
            return self.best_ally(deed).map(|(ally, _)| ally);
        }
        let (target, view) = self.likely_target(deed)?;
        let tactics = self.tactics(who);
        let is_by_chance =
            tactics == Tactics::Spread || (tactics == Tactics::Natural && self[who].quarry != Some(target));
        if !is_by_chance || !self[target].is_up() || self.is_picked_by_value(deed) {
            return Some(target);
        }
        let side = self.enemy_side(who);
        let count = if view.is_open { self.standing[side].len() } else { self.targets(&view).count() };
        let place = self[who].roller.below(count as u32) as usize;
        let target = if view.is_open { Some(self.standing[side][place]) } else { self.targets(&view).nth(place) };
        self[who].quarry = target;
        target
    }

    #[inline]
    fn targets(&self, view: &View<'p>) -> impl Iterator<Item = Id> {
        self.standing[self.enemy_side(view.deed.user)]
            .iter()
            .copied()
            .filter(move |&target| self.can_target(view, target))
    }

    /// A move that deals no damage, or is dearly bought, goes where it does most, whatever the tactics.
    #[inline]
    fn is_picked_by_value(&self, deed: Deed) -> bool {
        let play = deed.play;
        play.prepares || play.slot_level().is_some() && play.feature.target.rays <= 1
    }

    /// The target that the tactics give, or one as good as any where they roll for it.
    #[inline]
    fn likely_target(&self, deed: Deed<'p>) -> Option<(Id, View<'p>)> {
        let view = self.view(deed);
        if let Some(target) = self.fallen_target(&view).or_else(|| self.favourite(&view)) {
            return Some((target, view));
        }
        let view = View { is_choosy: false, ..view };
        Some((self.favourite(&view)?, view))
    }

    pub(super) fn expected_target(&self, deed: Deed<'p>) -> Option<Id> {
        self.likely_target(deed).map(|(target, _)| target)
    }

    #[inline]
    fn favourite(&self, view: &View<'p>) -> Option<Id> {
        let (deed, who) = (view.deed, view.deed.user);
        if self.is_picked_by_value(deed) {
            return best_by(self.targets(view), |target| self.harm(deed, target)).map(|(target, _)| target);
        }
        match self.tactics(who) {
            Tactics::Focus => {
                // The weakest of all is usually in reach, which saves asking about the rest.
                let weakest = self.weakest(self.standing[self.enemy_side(who)].iter().copied())?;
                if self.can_target(view, weakest) { Some(weakest) } else { self.weakest(self.targets(view)) }
            }
            Tactics::Spread => self.targets(view).next(),
            Tactics::Natural => {
                let is_enemy = |quarry: Id| self[quarry].is_up() && self[quarry].side.index() == self.enemy_side(who);
                let quarry = self[who].quarry.filter(|&quarry| is_enemy(quarry) && self.can_target(view, quarry));
                quarry.or_else(|| self.targets(view).next())
            }
            Tactics::Ruthless => {
                best_by(self.targets(view), |target| self.priority(deed, target)).map(|(target, _)| target)
            }
        }
    }

    /// The threat removed for each blow spent.
    fn priority(&self, deed: Deed, target: Id) -> f32 {
        let it = &self[target];
        let share_of_life = self.plan.worth(deed.id, it.column).damage.max(0.1) / (it.hp + it.temp_hp) as f32;
        (it.profile.threat + 1.0) * share_of_life.min(1.0) * if it.sustained > 0 { 1.5 } else { 1.0 }
    }

    /// Someone at 0 HP who is worth a blow: a troll to burn, or a dying character to finish.
    #[inline]
    fn fallen_target(&self, view: &View<'p>) -> Option<Id> {
        let (deed, who) = (view.deed, view.deed.user);
        let fallen = &self.fallen[self.enemy_side(who)];
        if fallen.is_empty() {
            return None;
        }
        let needs_the_dying = deed.play.feature.only_if.contains(&Test::TargetDying);
        let finishes =
            self.tactics(who) == Tactics::Ruthless && deed.play.is_attack && deed.play.slot_level().is_none();
        fallen.iter().copied().find(|&target| {
            let it = &self[target];
            let is_wanted = match it.life {
                Life::Regrowing => {
                    !it.burnt && deed.play.damage_kinds & u64::from(it.boons.regeneration_stopped_by) != 0
                }
                _ => needs_the_dying || (finishes && deed.play.is_melee && it.life == Life::Dying),
            };
            is_wanted && self.can_target_slowly(view, target)
        })
    }

    /// Those whom a move that takes several targets could take.
    pub(super) fn candidates(&self, deed: Deed<'p>) -> impl Iterator<Item = Id> {
        let view = View { is_choosy: false, ..self.view(deed) };
        let is_hostile = deed.play.feature.target.who == Whom::Enemy;
        let side = if is_hostile { self.enemy_side(deed.user) } else { self[deed.user].side.index() };
        let fallen = if is_hostile { &[] } else { &self.fallen[side][..] };
        self.standing[side].iter().chain(fallen).copied().filter(move |&target| match is_hostile {
            true => self.can_target(&view, target) && self.gap(deed.user, target) <= deed.play.long_range.into(),
            false => self.can_help(deed, target, if deed.play.feature.target.count > 1 { 0 } else { view.feet }),
        })
    }

    fn can_help(&self, deed: Deed<'p>, ally: Id, feet: i32) -> bool {
        let step = self.gap(deed.user, ally) - i32::from(deed.play.feature.target.range.max(5));
        // Only a dying friend is worth walking out of a melee for.
        let is_rash = step > SHUFFLE && self.is_threatened(deed.user) && self[ally].is_up();
        step <= feet && !is_rash && self.is_fair_game(deed, ally)
    }

    pub(super) fn best_ally(&self, deed: Deed<'p>) -> Option<(Id, f32)> {
        best_by(self.candidates(deed), |ally| self.help(deed, ally))
    }
}

/// The first of those that score highest, if that is above 0.
pub fn best_by<T: Copy>(items: impl Iterator<Item = T>, mut score: impl FnMut(T) -> f32) -> Option<(T, f32)> {
    let mut best = None;
    for item in items {
        let score = score(item);
        if score > best.map_or(0.0, |(_, best)| best) {
            best = Some((item, score));
        }
    }
    best
}
