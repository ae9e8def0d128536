//! Carrying out a move.

use super::Fight;
use super::fighter::Life;
use super::harm::Wounds;
use super::plan::{Id, Move, MoveId, Op};
use crate::dice::Dice;
use crate::model::{Condition, DamageType, Effect, Ending, Movement, Quality, Takes, Term, Test, Trigger, Whom};

/// A move in someone's hands.
#[derive(Clone, Copy, Debug)]
pub struct Deed<'p> {
    pub user: Id,
    /// Whose pools pay for it: the source of the status that granted it, or else the user.
    pub payer: Id,
    pub id: MoveId,
    pub play: &'p Move,
    /// It is done through a bonus action, whatever it takes by itself.
    pub quickened: bool,
}

impl Deed<'_> {
    pub fn takes(&self) -> Takes {
        if self.quickened { Takes::Bonus } else { self.play.feature.takes }
    }
}

/// A deed as it falls on one target: what tests can ask about.
#[derive(Clone, Copy, Debug)]
pub struct Blow<'p> {
    pub deed: Deed<'p>,
    pub target: Id,
    /// The attack that it is part of.
    pub attack: Option<&'p Move>,
    pub crit: bool,
    pub advantage: bool,
    pub disadvantage: bool,
    /// Its damage is rolled once for several targets.
    pub shared: bool,
    /// The type of damage that names none.
    pub kind: DamageType,
    /// The types and total of the damage done.
    pub kinds: u16,
    pub damage: i32,
}

impl<'p> Blow<'p> {
    #[inline]
    pub fn new(deed: Deed<'p>, target: Id) -> Self {
        let kind = DamageType::default();
        Self {
            deed,
            target,
            attack: None,
            crit: false,
            advantage: false,
            disadvantage: false,
            shared: false,
            kind,
            kinds: 0,
            damage: 0,
        }
    }
}

/// How much of a damage roll lands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Portion {
    Whole,
    Critical,
    /// Half the damage, and nothing else.
    Half,
    /// Half the damage and all the rest, as with Evasion on a failed save.
    Evaded,
}

impl<'p> Fight<'p> {
    #[inline]
    pub(super) fn deed(&self, user: Id, id: MoveId) -> Deed<'p> {
        Deed { user, payer: user, id, play: &self.plan.moves[id], quickened: false }
    }

    /// Aims a move, pays for it and carries it out. Returns whether anything came of it.
    pub(super) fn perform(&mut self, deed: Deed<'p>, at: Option<Id>) -> bool {
        let play = deed.play;
        if !play.own.is_empty() {
            if !self.commit(deed, None) {
                return true;
            }
            let acted = self.run_own(deed, &play.own, at);
            return (!play.aimed.is_empty() && self[deed.user].is_able() && self.aim_and_strike(deed, at, true))
                || acted;
        }
        self.aim_and_strike(deed, at, false)
    }

    #[inline]
    fn aim_and_strike(&mut self, deed: Deed<'p>, at: Option<Id>, mut paid: bool) -> bool {
        let target = &deed.play.feature.target;
        if target.area.is_some() || target.count > 1 {
            return self.strike_many(deed, paid);
        }
        let mut acted = false;
        for _ in 0..target.rays.max(1) {
            let chosen = match target.who {
                Whom::Itself => Some(deed.user),
                _ => {
                    at.filter(|&at| self[at].is_up() && self.is_fair_game(deed, at)).or_else(|| self.pick_target(deed))
                }
            };
            let Some(chosen) = chosen else { break };
            acted = true;
            if !self.approach(deed, chosen) || !(paid || self.commit(deed, Some(chosen))) {
                break;
            }
            paid = true;
            self.strike(Blow::new(deed, chosen));
        }
        acted
    }

    pub(super) fn strike_many(&mut self, deed: Deed<'p>, paid: bool) -> bool {
        let (first, rolls) = (self.caught.len(), self.shared_rolls.len());
        let step = self.catch(deed).step;
        let any = self.caught.len() > first;
        if any && self.advance(deed.user, step) && (paid || self.commit(deed, None)) {
            self.apply_hp_pool(deed, first);
            for place in first..self.caught.len() {
                self.strike(Blow { shared: !deed.play.is_attack, ..Blow::new(deed, self.caught[place]) });
            }
        }
        self.caught.truncate(first);
        self.shared_rolls.truncate(rolls);
        any
    }

    /// Everything that the move does to one target.
    #[inline]
    pub(super) fn strike(&mut self, blow: Blow<'p>) {
        let (play, target) = (blow.deed.play, &self[blow.target]);
        if let Some(magic) = play.feature.spell.as_ref().filter(|_| target.side != self[blow.deed.user].side)
            && (magic.level < target.boons.spells_fail_below
                || (play.is_ranged_attack && target.boons.has(Quality::DeflectsRays)))
        {
            tell!(self, Result, blow.target, "is untouched by the spell.");
            return;
        }
        let user = blow.deed.user;
        if !play.is_attack && self[user].ties > 0 && target.side != self[user].side {
            // Hiding and sanctuary end with any harm that it does, not only with an attack roll.
            self.end_statuses(|active, rule| {
                let shelters = rule.boons.is(Condition::Invisible) || rule.boons.ward > 0;
                active.on == user && shelters && rule.ends_on & Ending::Attacking.bit() != 0
            });
        }
        match &play.aimed[..] {
            [Op::Attack(attack)] => self.attack(blow, attack),
            ops => self.run(blow, ops),
        }
    }

    pub(super) fn run(&mut self, mut blow: Blow<'p>, ops: &'p [Op]) {
        let (mark, mut wounds) = (self.later.len(), Wounds::default());
        self.gather(&mut blow, ops, Portion::Whole, &mut wounds);
        self.land(&mut blow, &mut wounds, mark);
    }

    /// Rolls the damage and the saves, and sets all else aside until the damage has landed as one.
    pub(super) fn gather(&mut self, blow: &mut Blow<'p>, ops: &'p [Op], portion: Portion, wounds: &mut Wounds) {
        for op in ops {
            match op {
                Op::Damage(dice, kind) => {
                    let amount = self.roll_damage(blow, dice, portion);
                    wounds.add(kind.unwrap_or(blow.kind), amount);
                }
                // Whether the blow drops its target is known only once the damage has landed.
                Op::If { tests, .. } if portion != Portion::Half && tests.contains(&Test::TargetDying) => {
                    self.later.push((op, blow.deed))
                }
                Op::If { tests, percent, then, otherwise } => {
                    let branch = if self.holds(tests, *percent, blow) { then } else { otherwise };
                    self.gather(blow, branch, portion, wounds);
                }
                _ if portion == Portion::Half => {}
                Op::Save(save) => self.force_save(blow, save, wounds),
                op => self.later.push((op, blow.deed)),
            }
        }
    }

    #[inline]
    fn roll_damage(&mut self, blow: &Blow<'p>, dice: &'p Dice, portion: Portion) -> i32 {
        let user = blow.deed.user;
        let earlier =
            self.shared_rolls.iter().find(|roll| blow.shared && std::ptr::eq(roll.0, dice)).map(|roll| roll.1);
        let amount = earlier.unwrap_or_else(|| self.roll(user, dice));
        if blow.shared && earlier.is_none() {
            self.shared_rolls.push((dice, amount));
        }
        match portion {
            Portion::Whole => amount,
            Portion::Critical => amount + self.roll(user, dice) - dice.bonus(),
            Portion::Half | Portion::Evaded => amount / 2,
        }
    }

    #[inline]
    pub(super) fn land(&mut self, blow: &mut Blow<'p>, wounds: &mut Wounds, mark: usize) {
        if wounds.kinds != 0 {
            self.hurt(blow, wounds);
        }
        for place in mark..self.later.len() {
            let (op, deed) = self.later[place];
            self.follow(Blow { deed, ..*blow }, op, wounds);
        }
        self.later.truncate(mark);
    }

    /// An effect that is neither damage nor a save.
    fn follow(&mut self, blow: Blow<'p>, op: &'p Op, wounds: &Wounds) {
        let (user, target) = (blow.deed.user, blow.target);
        match op {
            Op::Attack(attack) if self[target].life != Life::Dead => self.attack(blow, attack),
            Op::If { tests, percent, then, otherwise } => {
                let branch = if self.holds(tests, *percent, &blow) { then } else { otherwise };
                self.run(blow, branch);
            }
            Op::Status(rule) => self.impose(*rule, user, target),
            Op::OnItself(ops) if self[user].is_up() => self.run(Blow { target: user, shared: false, ..blow }, ops),
            Op::Simple(Effect::Leech(of)) if self[user].is_up() => self.heal(user, wounds.of(of.kind)),
            Op::Simple(effect) if self[target].is_up() || self[target].is_down() => self.befall(blow, effect, wounds),
            Op::Use { .. } | Op::Summon { .. } => {
                self.run_own(blow.deed, std::slice::from_ref(op), Some(target));
            }
            _ => {}
        }
    }

    fn befall(&mut self, blow: Blow<'p>, effect: &'p Effect, wounds: &Wounds) {
        let (user, target) = (blow.deed.user, blow.target);
        match effect {
            Effect::Heal(dice) => {
                let amount = self.roll(user, dice);
                self.heal(target, amount);
            }
            Effect::TempHp(dice) => {
                let amount = self.roll(user, dice);
                if amount > self[target].temp_hp && !self[target].boons.has(Quality::NoHealing) {
                    tell!(self, Result, target, "gains {amount} temporary HP.");
                    self[target].temp_hp = amount;
                }
            }
            Effect::Push(feet) => self.shove(user, target, (*feet).into()),
            Effect::Drain(of) => self.drain(target, wounds.of(of.kind)),
            Effect::SapStrength(dice) => {
                let lost = self.roll(user, dice);
                self.sap_strength(target, lost);
            }
            Effect::Cure(conditions) => {
                let cured = Condition::bits(conditions) as u16;
                self.end_statuses(|active, rule| active.on == target && rule.boons.conditions & cured != 0);
            }
            Effect::Dispel => self.dispel(target),
            Effect::Stabilise => self.stabilise(target),
            Effect::BreakConcentration => self.break_concentration(target),
            Effect::DropToZero if self[target].is_up() => self.fall(&blow, 0),
            Effect::Kill => self.kill(target),
            effect => {
                self.move_by(user, effect);
            }
        }
    }

    /// The effects that need no target.
    pub(super) fn run_own(&mut self, deed: Deed<'p>, ops: &'p [Op], at: Option<Id>) -> bool {
        let (user, mut acted) = (deed.user, false);
        for op in ops {
            match op {
                Op::Use { one_of, times } => {
                    for _ in 0..*times {
                        let part = if self[user].is_able() { self.best_part(deed, one_of) } else { None };
                        let Some(part) = part else { break };
                        acted |= self.perform(part, at);
                    }
                }
                Op::If { tests, percent, then, otherwise } => {
                    let target = at.or(self.turn.last_target);
                    let holds = self.holds(tests, *percent, &Blow::new(deed, target.unwrap_or(user)));
                    acted |= self.run_own(deed, if holds { then } else { otherwise }, target);
                }
                Op::Summon { profile, count, delay, splits } => {
                    let (count, delay) = (self.roll(user, count), self.roll(user, delay));
                    self.summon(user, *profile, count, delay.clamp(0, 200) as u16, *splits);
                    acted = true;
                }
                Op::Simple(effect) => acted |= self.move_by(user, effect),
                _ => {}
            }
        }
        acted
    }

    /// The effects that change what a creature can do with its turn.
    fn move_by(&mut self, user: Id, effect: &Effect) -> bool {
        let is_acting = self.turn.actor == user;
        match effect {
            Effect::Teleport(feet) => self.teleport(user, (*feet).into()),
            _ if !is_acting => return false,
            Effect::Move(Movement::Dash) => self.turn.feet_left += self.speed(user),
            Effect::Move(Movement::Disengage) => {
                self.turn.disengaged = true;
                if self[user].hangs_back() {
                    self.keep_distance(user);
                }
            }
            Effect::Advance(feet) if self.speed(user) > 0 => self.turn.feet_left += i32::from(*feet),
            Effect::ExtraAction => self.turn.actions = self.turn.actions.saturating_add(1),
            _ => return false,
        }
        true
    }

    fn summon(&mut self, user: Id, profile: usize, count: i32, delay: u16, splits: bool) {
        for _ in 0..count {
            let Some(who) = self.unsummoned(user, profile) else { return };
            if splits {
                let half = self[user].hp / 2;
                if half == 0 {
                    return;
                }
                (self[user].hp, self[who].hp, self[who].max_hp) = (half, half, half);
            }
            self[who].arrives = self.round.max(1) + delay;
            if delay == 0 {
                self[who].x = self[user].x;
                self.arrive(who);
            }
        }
    }

    pub(super) fn unsummoned(&self, user: Id, profile: usize) -> Option<Id> {
        let is_free = |&who: &Id| self[who].column == profile && self[who].arrives == 0;
        self.plan.ids().filter(is_free).find(|&who| self.plan.seat(who).summoner == Some(user))
    }

    /// Announces a move and pays for it. Returns false if it is countered.
    #[inline]
    pub(super) fn commit(&mut self, deed: Deed<'p>, target: Option<Id>) -> bool {
        if self.story.is_some() {
            self.announce(deed, target);
        }
        deed.play.is_plain || self.pay(deed)
    }

    #[cold]
    fn announce(&mut self, deed: Deed<'p>, target: Option<Id>) {
        let (play, feature) = (deed.play, &deed.play.feature);
        let only_uses_others =
            play.aimed.is_empty() && play.own.iter().all(|op| matches!(op, Op::Use { .. } | Op::If { .. }));
        let is_aura = !feature.modifiers.is_empty();
        let is_ongoing = deed.payer != deed.user && feature.when != Trigger::Chosen;
        if is_aura
            || is_ongoing
            || (play.is_plain && (play.is_attack || (only_uses_others && feature.takes != Takes::Bonus)))
        {
            return;
        }
        let verb = if play.is_cast() { "casts" } else { "uses" };
        match target.filter(|&target| target != deed.user && !play.is_attack) {
            Some(target) => tell!(self, Deed, deed.user, "{verb} {} on {}.", play.name(), self.name(target)),
            None => tell!(self, Deed, deed.user, "{verb} {}.", play.name()),
        }
    }
}
