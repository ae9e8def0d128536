//! Statuses: putting them on, timing them and taking them off.

use super::Fight;
use super::effects::Blow;
use super::fighter::Life;
use super::plan::{Id, Rule, RuleId, Throw};
use crate::model::{Ability, Condition, Ending, Lasts, Quality, Term, modifier};

/// A status on someone.
#[derive(Clone, Copy, Debug)]
pub struct Active {
    pub rule: RuleId,
    pub on: Id,
    pub from: Id,
    /// Rises along the list, so that the list can be walked while it changes.
    pub serial: u32,
    due: Option<Due>,
}

/// The start or the end of someone's nth turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Due {
    whose: Id,
    turn: u16,
    at_end: bool,
}

impl<'p> Fight<'p> {
    pub(super) fn impose(&mut self, id: RuleId, from: Id, on: Id) {
        let rule = &self.plan.rules[id];
        let (fighter, conditions) = (&self[on], rule.boons.conditions);
        let is_here = fighter.is_up() || (fighter.is_down() && rule.boons.triggers == 0);
        let source_is_gone =
            !self[from].is_able() && (rule.concentration || rule.ends_on & Ending::UserIncapacitated.bit() != 0);
        if !is_here || source_is_gone || !self.has_room(id, from, on) {
            return;
        } else if shrugs_off(rule, fighter.boons.immune_to) {
            return tell!(self, Result, on, "is immune to being {}.", rule.status.conditions[0]);
        }
        let felt = conditions & !fighter.boons.immune_to;
        if self.plan.moves[rule.origin].feature.modifiers.is_empty() {
            tell!(self, Result, on, "{}", status_in_words(rule, felt));
        }
        self[on].prone |= felt & Condition::Prone.bit() as u16 != 0;
        if felt & Condition::Petrified.bit() as u16 != 0 {
            return self.set_life(on, Life::Stone);
        } else if rule.boons
            == (super::boons::Boons { conditions: Condition::Prone.bit() as u16, ..Default::default() })
        {
            return self.refresh(on);
        }
        if rule.boons.has(Quality::Swallowed) {
            self.end_statuses(|active, rule| active.on == on && rule.boons.is(Condition::Grappled));
        }
        let due = self.due(rule.status.lasts, from, on);
        let twin = self.statuses.iter_mut().find(|active| active.rule == id && active.on == on && active.from == from);
        match twin.filter(|_| !rule.status.stacks && rule.boons.exhaustion == 0) {
            Some(twin) => twin.due = due,
            None => {
                self.serial += 1;
                self.statuses.push(Active { rule: id, on, from, serial: self.serial, due });
                self[on].ties += 1;
                self[from].ties += 1;
                self[from].sustained += u16::from(rule.concentration);
            }
        }
        self[on].decoys = self[on].decoys.max(rule.boons.decoys);
        self.refresh(on);
        if self[on].boons.exhaustion >= 6 {
            self.kill(on);
        } else if self[on].boons.is_helpless() {
            self[on].prone |= self[on].boons.is(Condition::Unconscious);
            self.disengage(on);
            self.release(on);
        }
    }

    fn due(&self, lasts: Lasts, from: Id, on: Id) -> Option<Due> {
        let (whose, turns, at_end) = match lasts {
            Lasts::Fight => return None,
            Lasts::Minute => (from, 10, false),
            Lasts::ThisTurn if [from, on].contains(&self.whose_turn) => (self.whose_turn, 0, true),
            Lasts::ThisTurn | Lasts::UsersTurnStart => (from, 1, false),
            Lasts::UsersTurnEnd => (from, 1, true),
            Lasts::TargetsTurnStart => (on, 1, false),
            Lasts::TargetsTurnEnd => (on, 1, true),
        };
        Some(Due { whose, turn: self[whose].turns_begun + turns, at_end })
    }

    /// Whether a grip that holds only so many can take this one, and nobody stacks up statuses without end.
    pub(super) fn has_room(&self, rule: RuleId, from: Id, on: Id) -> bool {
        let held = self.statuses.iter().filter(|active| active.rule == rule && active.from == from && active.on != on);
        self[on].ties < 2_000 && self.plan.rules[rule].status.holds.is_none_or(|most| held.count() < most.into())
    }

    /// Works out a combatant's boons afresh.
    pub(super) fn refresh(&mut self, who: Id) {
        let mut boons = self[who].profile.boons;
        let mine =
            || self.statuses.iter().filter(|active| active.on == who).map(|active| &self.plan.rules[active.rule]);
        for (place, rule) in mine().enumerate().filter(|_| self[who].ties > 0) {
            // The same effect from two sources counts once.
            let repeats = !rule.status.stacks && rule.boons.exhaustion == 0;
            if !(repeats
                && mine().take(place).any(|earlier| earlier.namesake == rule.namesake && earlier.boons == rule.boons))
            {
                boons = boons.and(&rule.boons);
            }
        }
        if boons.exhaustion > 0 {
            boons = boons.exhausted(self.plan.edition);
        }
        let is_unmarked = mine().next().is_none();
        let (edition, fighter) = (self.plan.edition, &mut self[who]);
        let prone = Condition::Prone.bit() as u16;
        boons.conditions = (boons.conditions & !prone | if fighter.prone { prone } else { 0 }) & !boons.immune_to;
        fighter.aloft &= boons.has(Quality::Flying)
            && !boons.is(Condition::Prone)
            && !boons.is_pinned(edition)
            && !boons.is_helpless();
        fighter.decoys = fighter.decoys.min(boons.decoys);
        (fighter.boons, fighter.is_quiet) = (boons, is_unmarked && fighter.strength_lost == 0 && boons.are_quiet());
    }

    pub(super) fn end_statuses(&mut self, ends: impl Fn(&Active, &Rule) -> bool) {
        let plan = self.plan;
        while let Some(place) = self.statuses.iter().position(|active| ends(active, &plan.rules[active.rule])) {
            let Active { rule, on, from, .. } = self.statuses.remove(place);
            let rule = &plan.rules[rule];
            self[on].ties -= 1;
            self[from].ties -= 1;
            self[from].sustained -= u16::from(rule.concentration);
            self[on].prone |= rule.boons.has(Quality::Swallowed);
            self.refresh(on);
            let is_lasting = matches!(rule.status.lasts, Lasts::Fight | Lasts::Minute) || rule.boons.is_helpless();
            if is_lasting && self[on].is_up() {
                tell!(self, Result, on, "is no longer affected by {}.", rule.name);
            }
        }
    }

    fn end_status(&mut self, serial: u32) {
        self.end_statuses(|active, _| active.serial == serial);
    }

    #[inline]
    pub(super) fn end_on(&mut self, who: Id, ending: Ending) {
        if self[who].ties > 0 {
            self.end_statuses(|active, rule| active.on == who && rule.ends_on & ending.bit() != 0);
        }
    }

    pub(super) fn expire(&mut self, who: Id, at_end: bool) {
        let now = Due { whose: who, turn: self[who].turns_begun, at_end };
        self.end_statuses(|active, _| {
            active.due.is_some_and(|due| due == now || (due.whose == who && due.turn < now.turn))
        });
    }

    pub(super) fn break_concentration(&mut self, who: Id) {
        self.end_statuses(|active, rule| active.from == who && rule.concentration);
    }

    /// Ends what a combatant can no longer keep up, now that it is incapacitated or worse.
    pub(super) fn release(&mut self, who: Id) {
        let (gone, fallen) = (matches!(self[who].life, Life::Dead | Life::Stone), !self[who].is_up());
        self.end_statuses(|active, rule| {
            let needs_source = rule.concentration || rule.ends_on & Ending::UserIncapacitated.bit() != 0;
            // Fear and charm have no hold once their source is out of the fight.
            let needs_presence = rule.boons.has(Quality::Swallowed)
                || rule.boons.is(Condition::Frightened)
                || rule.boons.is(Condition::Charmed);
            (active.from == who && (needs_source || (fallen && needs_presence))) || (active.on == who && gone)
        });
    }

    pub(super) fn dispel(&mut self, target: Id) {
        while let Some(serial) = self.dispellable(target).map(|active| active.serial) {
            self.end_status(serial);
        }
    }

    /// A spell on the target that its own side put there.
    pub(super) fn dispellable(&self, target: Id) -> Option<&Active> {
        self.statuses.iter().find(|active| {
            let rule = &self.plan.rules[active.rule];
            let is_lasting = matches!(rule.status.lasts, Lasts::Fight | Lasts::Minute);
            active.on == target && rule.is_spell && is_lasting && self[active.from].side == self[target].side
        })
    }

    /// The first status on `who` after the one numbered `serial`.
    pub(super) fn next_status(&self, who: Id, serial: u32) -> Option<Active> {
        self.statuses.iter().find(|active| active.on == who && active.serial > serial).copied()
    }

    pub(super) fn repeat_saves(&mut self, who: Id, ending: Ending) {
        let (mut serial, newest) = (0, self.serial);
        while let Some(active) = self.next_status(who, serial).filter(|active| active.serial <= newest) {
            serial = active.serial;
            let rule = &self.plan.rules[active.rule];
            let Some(throw) = rule.throw.filter(|_| rule.ends_on & ending.bit() != 0) else { continue };
            // A save that can make things worse comes at the end of the next turn, not of the one that brought it on.
            if !rule.worsens_to.is_empty() && self.turn.actor == who && active.serial > self.serial_at_turn_start {
                continue;
            }
            if self.save(who, throw).0 {
                if self.plan.moves[rule.origin].then_immune {
                    self.shrugged.push((rule.origin, active.from, who));
                }
                self.end_status(serial);
            } else if !rule.worsens_to.is_empty() {
                tell!(self, Result, who, "fails a second save against {}.", rule.name);
                self.run(Blow::new(self.deed(active.from, rule.origin), who), &rule.worsens_to);
                self.end_status(serial);
            }
        }
    }

    /// Spends the action on breaking free, if that is worth more than the best other use of it.
    pub(super) fn try_to_escape(&mut self, who: Id, alternative: f32) -> bool {
        let profile = self[who].profile;
        let best_score = profile.stats.scores[Ability::Strength].max(profile.stats.scores[Ability::Dexterity]);
        let bonus = i32::from(modifier(best_score)) + if profile.is_character { profile.proficiency } else { 0 };
        let mut serial = 0;
        while let Some(active) = self.next_status(who, serial) {
            serial = active.serial;
            let rule = &self.plan.rules[active.rule];
            let Some(dc) = rule.status.escape_dc else { continue };
            let chance = (21 + bonus - i32::from(dc)).clamp(0, 20) as f32 / 20.0;
            // Whatever holds it can grab it again, so freedom is worth about a round.
            let rounds = if rule.boons.is(Condition::Grappled) { 1.0 } else { 2.0 };
            let relief = -self.plan.swing(active.rule, self[who].column, profile.side) * rounds;
            if chance > 0.0 && chance * relief.max(0.1) > alternative {
                let escapes = self.d20(who, false, self[who].boons.is(Condition::Poisoned)) + bonus >= dc.into();
                tell!(self, Deed, who, "{} {}.", if escapes { "gets free of" } else { "struggles against" }, rule.name);
                if escapes {
                    self.end_status(serial);
                }
                return true;
            }
        }
        false
    }

    pub(super) fn regurgitate_if_hurt(&mut self, who: Id) {
        let inside = self.statuses.iter().filter(|active| active.on == who);
        let gullet = inside
            .filter_map(|active| Some((active.from, self.plan.rules[active.rule].status.regurgitate.as_ref()?)))
            .next();
        if let Some((swallower, limit)) =
            gullet.filter(|(_, limit)| self.turn.dealt_inside >= limit.damage.max(1).into())
            && !self.save(swallower, Throw::plain(Ability::Constitution, limit.dc.into())).0
        {
            tell!(self, Result, swallower, "brings up all that it has swallowed.");
            self.end_statuses(|active, rule| active.from == swallower && rule.boons.has(Quality::Swallowed));
        }
    }

    /// Whether `from` has `on` in some condition.
    pub(super) fn holds_in(&self, from: Id, on: Id, condition: Condition) -> bool {
        self[on].boons.is(condition) && self.sources(on, |rule| rule.boons.is(condition)).any(|source| source == from)
    }

    pub(super) fn sources(&self, on: Id, of: impl Fn(&Rule) -> bool) -> impl Iterator<Item = Id> {
        let statuses = if self[on].ties > 0 { &self.statuses[..] } else { &[] };
        statuses
            .iter()
            .filter(move |active| active.on == on && of(&self.plan.rules[active.rule]))
            .map(|active| active.from)
    }
}

/// A status hangs on its first condition: what is immune to poison is not paralysed "while poisoned".
pub fn shrugs_off(rule: &Rule, immune_to: u16) -> bool {
    !rule.boons.has(Quality::Swallowed)
        && rule.status.conditions.first().is_some_and(|first| first.bit() as u16 & immune_to != 0)
}

#[cold]
fn status_in_words(rule: &Rule, felt: u16) -> String {
    let conditions = Condition::ALL.iter().filter(|condition| condition.bit() as u16 & felt != 0);
    let mut words: Vec<&str> = conditions.map(|condition| condition.word()).collect();
    if rule.boons.has(Quality::Swallowed) {
        words.insert(0, "swallowed");
    }
    match words[..] {
        [] => format!("is affected by {}.", rule.name),
        ["exhaustion"] => "gains a level of exhaustion.".into(),
        _ => format!("is {}.", words.join(" and ")),
    }
}
