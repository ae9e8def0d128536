//! Features that go off by themselves or as reactions.

use super::Fight;
use super::effects::{Blow, Deed, Portion};
use super::harm::Wounds;
use super::plan::{Id, MoveId, Op, Throw, other};
use super::status::Active;
use super::turn::Turn;
use crate::model::{Ability, Condition, Edition, Effect, Quality, Spending, Takes, Term, Trigger, Whom};

/// Thorns that answer thorns must stop somewhere.
pub const DEEPEST: u8 = 4;

impl<'p> Fight<'p> {
    #[inline]
    pub(super) fn listens(&self, who: Id, trigger: Trigger) -> bool {
        u64::from(self[who].boons.triggers) & trigger.bit() != 0
    }

    /// Calls `respond` with each of a combatant's moves on this trigger that it can afford and whose tests pass.
    pub(super) fn each_trigger(
        &mut self,
        who: Id,
        trigger: Trigger,
        scene: Option<Blow<'p>>,
        mut respond: impl FnMut(&mut Self, Deed<'p>),
    ) {
        if self.depth >= DEEPEST {
            return;
        }
        self.depth += 1;
        let (plan, newest) = (self.plan, self.serial);
        let mut offer = |fight: &mut Self, ids: &[MoveId], payer: Id| {
            for &id in ids.iter().filter(|&&id| plan.moves[id].feature.when == trigger) {
                let deed = Deed { payer, ..fight.deed(who, id) };
                let blow = scene.map_or(Blow::new(deed, who), |scene| Blow { deed, ..scene });
                let has_time = match deed.play.feature.takes {
                    Takes::Reaction => fight[who].can_react(),
                    Takes::Bonus => fight.turn.actor == who && fight.turn.bonus,
                    _ => true,
                };
                let affordable =
                    (0..=deed.play.higher).map(|step| fight.variant(deed, step)).find(|&it| fight.can_pay(it));
                // An area's tests are asked of each creature in it.
                if has_time
                    && let Some(deed) = affordable
                    && (deed.play.feature.target.area.is_some() || fight.passes_all(&deed.play.feature.only_if, &blow))
                {
                    respond(fight, deed);
                }
            }
        };
        offer(self, &self[who].profile.repertoire.triggered, who);
        let mut serial = 0;
        while let Some(active) = self.next_status(who, serial).filter(|active| active.serial <= newest) {
            serial = active.serial;
            if !self.is_repeat(&active) {
                offer(self, &plan.rules[active.rule].repertoire.triggered, active.from);
            }
        }
        self.depth -= 1;
    }

    /// Set alight by two creatures, it burns once. Each that clings to it still does its own harm.
    fn is_repeat(&self, active: &Active) -> bool {
        let rule = &self.plan.rules[active.rule];
        let is_earlier =
            |other: &Active| other.on == active.on && other.rule == active.rule && other.serial < active.serial;
        !rule.status.stacks && !rule.boons.is(Condition::Grappled) && self.statuses.iter().any(is_earlier)
    }

    pub(super) fn variant(&self, deed: Deed<'p>, step: usize) -> Deed<'p> {
        Deed { id: deed.id + step, play: &self.plan.moves[deed.id + step], ..deed }
    }

    /// Spends the reaction or bonus action and the uses that a triggered move takes. False if it is countered.
    pub(super) fn spend(&mut self, deed: Deed<'p>) -> bool {
        match deed.play.feature.takes {
            Takes::Reaction => self[deed.user].reactions = self[deed.user].reactions.saturating_sub(1),
            Takes::Bonus => self.turn.bonus = false,
            _ => {}
        }
        self.commit(deed, None)
    }

    /// A trigger that no blow set off. `about` is whom it concerns.
    #[inline]
    pub(super) fn fire(&mut self, who: Id, trigger: Trigger, about: Id) {
        if self.listens(who, trigger) {
            self.respond(who, trigger, Blow::new(self.deed(who, 0), about));
        }
    }

    #[inline]
    pub(super) fn fire_at(&mut self, who: Id, trigger: Trigger, scene: Blow<'p>) {
        if self.listens(who, trigger) {
            self.respond(who, trigger, scene);
        }
    }

    fn respond(&mut self, who: Id, trigger: Trigger, scene: Blow<'p>) {
        self.each_trigger(who, trigger, Some(scene), |fight, deed| {
            let (play, fighter) = (deed.play, &fight[who]);
            let target = &play.feature.target;
            let is_suffered = target.who == Whom::Itself && (deed.payer != who || play.own.is_empty());
            let can = match trigger {
                Trigger::Dies => true,
                Trigger::Struck if play.feature.takes == Takes::Nothing => true,
                _ if is_suffered => fighter.is_up() || fighter.is_down(),
                _ => fighter.is_able() && !fighter.boons.has(Quality::Banished),
            };
            if !can {
                return;
            }
            // Outside its own turn it has no movement, and must not use the actor's.
            let outer = fight.turn;
            if outer.actor != who || play.feature.takes != Takes::Bonus {
                fight.turn =
                    Turn { actor: who, feet_left: 0, ..if outer.actor == who { outer } else { Turn::idle(who) } };
            }
            fight.carry_out(deed, scene);
            if outer.actor != who || play.feature.takes != Takes::Bonus {
                fight.turn = outer;
            }
        });
    }

    fn carry_out(&mut self, deed: Deed<'p>, scene: Blow<'p>) {
        let (who, play) = (deed.user, deed.play);
        let target = &play.feature.target;
        let at = match target.who {
            Whom::Itself => Some(who),
            _ if target.area.is_some() || target.count > 1 || scene.target == who => None,
            _ => Some(scene.target),
        };
        match at {
            _ if play.aimed.is_empty() => {
                if (play.feature.takes == Takes::Nothing || self.value(deed) > 0.0) && self.spend(deed) {
                    self.run_own(deed, &play.own, Some(scene.target).filter(|&at| at != who));
                }
            }
            Some(at) => {
                let in_range = at == who
                    || (self[at].is_up() && self.is_near(who, at, target.range.into()) && self.is_fair_game(deed, at));
                let is_wasted = (play.then_immune && self.has_shrugged(deed, at))
                    || (at != who && !play.is_plain && self.harm(deed, at) <= self.price(deed));
                if in_range && !is_wasted && self.spend(deed) {
                    self.run_own(deed, &play.own, Some(scene.target));
                    self.strike(Blow::new(deed, at));
                }
            }
            None if play.feature.takes == Takes::Nothing => {
                self.perform(deed, None);
            }
            None => {
                if self.value(deed) > self.price(deed) && self.spend(deed) {
                    self.strike_many(deed, true);
                }
            }
        }
    }

    /// Adds the attacker's on-hit features to a hit. Those that cost something must be worth it.
    pub(super) fn add_riders(&mut self, blow: &mut Blow<'p>, wounds: &mut Wounds) {
        let (attack, target) = (blow.deed, blow.target);
        self.each_trigger(attack.user, Trigger::Hits, Some(*blow), |fight, rider| {
            let still_standing = (fight[target].hp - wounds.total()).max(0) as f32;
            let net = |deed: Deed<'p>| {
                let worth = fight.plan.worth(deed.id, fight[target].column);
                let damage = (worth.damage * if blow.crit { 2.0 } else { 1.0 }).min(still_standing);
                let is_new = still_standing > 0.0 && !fight.is_already_under(deed, target);
                // What the next blow will fell is not worth hampering.
                let life = (still_standing / fight[attack.user].profile.threat.max(1.0)).min(1.0);
                damage - (if is_new { (worth.brief + worth.lasting) * life } else { 0.0 }) - fight.price(deed)
            };
            let variants =
                (0..=rider.play.higher).map(|step| fight.variant(rider, step)).filter(|&deed| fight.can_pay(deed));
            let Some(best) = variants.reduce(|best, deed| if net(deed) > net(best) { deed } else { best }) else {
                return;
            };
            let is_free = fight.price(best) == 0.0 && best.play.feature.takes == Takes::Nothing;
            if best.play.aimed.is_empty() {
                fight.later.extend(best.play.own.iter().map(|op| (op, best)));
                if !fight.spend(best) {
                    fight.later.truncate(fight.later.len() - best.play.own.len());
                }
            } else if (is_free || net(best) > 0.0) && fight.spend(best) {
                // Dice that only a crit adds are not doubled.
                let only_on_crit = best.play.feature.only_if.contains(&crate::model::Test::Crit);
                let portion = if blow.crit && !only_on_crit { Portion::Critical } else { Portion::Whole };
                fight.gather(&mut Blow { deed: best, ..*blow }, &best.play.aimed, portion, wounds);
                fight.later.extend(best.play.own.iter().map(|op| (op, best)));
            }
        });
    }

    /// Whether the target, or a guardian, turns a hit into a miss.
    #[inline]
    pub(super) fn parries(&mut self, blow: &Blow<'p>, total: i32) -> bool {
        let target = blow.target;
        if self.listens(target, Trigger::AboutToBeHit) && self.parry(target, Trigger::AboutToBeHit, blow, total) {
            return true;
        }
        let guardians = &self.plan.watchers[self[target].side.index()];
        guardians.iter().any(|&guardian| {
            self.listens(guardian, Trigger::AllyAboutToBeHit)
                && self.parry(guardian, Trigger::AllyAboutToBeHit, blow, total)
        })
    }

    fn parry(&mut self, who: Id, trigger: Trigger, blow: &Blow<'p>, total: i32) -> bool {
        let (target, mut parried) = (blow.target, false);
        let short_by = total - self[target].ac() + 1;
        self.each_trigger(who, trigger, Some(Blow { target: blow.deed.user, ..*blow }), |fight, deed| {
            let Some(Effect::Parry(dice)) = deed.play.first_effect() else { return };
            let in_range = who == target || fight.gap(who, target) <= deed.play.feature.target.range.into();
            let hoards =
                fight.spending(who) == Spending::Sparing && !deed.play.is_plain && !fight[target].is_bloodied();
            if parried
                || !in_range
                || hoards
                || !fight[target].is_up()
                || dice.mean() < short_by.into()
                || !fight.spend(deed)
            {
                return;
            }
            parried = fight.roll(who, dice) >= short_by;
            tell!(fight, Result, target, "{}", if parried { "is missed after all." } else { "is hit all the same." });
            fight.run(Blow::new(deed, target), &deed.play.aimed[1..]);
            if parried {
                let outer = std::mem::replace(&mut fight.turn, Turn::idle(who));
                fight.run_own(deed, &deed.play.own, Some(blow.deed.user));
                fight.turn = outer;
            }
        });
        parried
    }

    pub(super) fn soften(&mut self, blow: &Blow<'p>, wounds: &mut Wounds) {
        let scene = Blow { target: blow.deed.user, kinds: wounds.kinds, damage: wounds.total(), ..*blow };
        self.each_trigger(blow.target, Trigger::AboutToBeHurt, Some(scene), |fight, deed| {
            match deed.play.first_effect() {
                _ if wounds.total() == 0 => {}
                Some(Effect::HalveDamage) if fight.spend(deed) => wounds.halve(),
                Some(Effect::Deflect(dice)) if fight.spend(deed) => wounds.reduce(fight.roll(deed.user, dice)),
                _ => {}
            }
        });
    }

    /// Whether an enemy stops this spell. Nobody spends a counterspell on the weakest ones.
    pub(super) fn is_countered(&mut self, spell: Deed<'p>, level: u8) -> bool {
        let (caster, mut countered) = (spell.user, false);
        if level < 2 || self[caster].boons.is(Condition::Invisible) {
            return false;
        }
        for &who in &self.plan.watchers[other(self[caster].side).index()] {
            if countered || !self.listens(who, Trigger::EnemyCasts) {
                continue;
            }
            self.each_trigger(who, Trigger::EnemyCasts, Some(Blow::new(spell, caster)), |fight, deed| {
                let Some(Op::Simple(Effect::Counter(counter))) = deed.play.aimed.first() else { return };
                let sees = fight.gap(who, caster) <= deed.play.feature.target.range.into()
                    && !fight[who].boons.is(Condition::Blinded);
                let own_level = fight.level_cast(deed);
                if countered || !sees || !fight.spend(deed) {
                    return;
                }
                countered = match fight.plan.edition {
                    Edition::Of2014 => {
                        own_level >= level || fight.die(who, 20) + i32::from(counter.modifier) >= 10 + i32::from(level)
                    }
                    Edition::Of2024 => {
                        !fight
                            .save(
                                caster,
                                Throw { magical: true, ..Throw::plain(Ability::Constitution, counter.dc.into()) },
                            )
                            .0
                    }
                };
                tell!(fight, Result, caster, "’s spell {}.", if countered { "fails" } else { "goes off all the same" });
            });
        }
        countered
    }
}
