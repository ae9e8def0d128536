//! Statuses: putting them on, timing them and taking them off.

use super::Referee;
use super::action::Blow;
use super::d20::Edge;
use super::dice::{DiceSource, Roll};
use super::event::Happening;
use super::policy::Policy;
use crate::plan::{HELPLESS, Id, Modifiers, StatusId, StatusKind, Throw, set};
use crate::state::{Active, Battle, Due, Life};
use augury_model::{Ability, Condition, Edition, Ending, Lasts, Quality, Term};

impl<'p, D: DiceSource, P: Policy<'p>> Referee<'p, D, P> {
    pub fn impose(&mut self, id: StatusId, from: Id, on: Id) {
        let status = &self.plan.status_kinds[id];
        let (combatant, conditions) = (&self[on], status.modifiers.conditions);
        let is_here = combatant.is_up() || (combatant.is_down() && status.modifiers.triggers == 0);
        let source_is_gone = !self[from].is_able() && status.needs_its_source();
        let form = combatant
            .stat_block
            .form_under(id)
            .filter(|_| combatant.is_up());
        if !is_here
            || source_is_gone
            || form.is_some() != status.terms.form.is_some()
            || !self.has_room(id, from, on)
        {
            return;
        } else if status.is_foiled_by(&combatant.modifiers) {
            return self.note(on, Happening::IsImmune(status.terms.conditions[0]));
        }
        let felt = conditions & !combatant.modifiers.immune_to;
        let is_twin = |active: &Active| active.status == id && active.from == from;
        let is_repeat = (status.is_only_conditions()
            && felt & !combatant.modifiers.conditions == 0)
            || (!status.adds_up() && self.statuses.on(on).any(is_twin));
        let is_news = combatant.is_up() && !is_repeat;
        if is_news && !self.plan.moves[status.origin].is_an_aura() {
            self.note(
                on,
                Happening::GainsStatus {
                    status: id,
                    conditions: felt,
                },
            );
        }
        self[on].prone |= felt & set!(Condition: Prone | Unconscious) != 0;
        if felt & Condition::Petrified.bit() as u16 != 0 {
            return self.set_life(on, Life::Stone);
        } else if status.modifiers
            == (Modifiers {
                conditions: Condition::Prone.bit() as u16,
                ..Default::default()
            })
        {
            return self.refresh(on);
        }
        if status.modifiers.has(Quality::Swallowed) {
            self.end_statuses(on, |active, status| {
                active.on == on && status.modifiers.is(Condition::Grappled)
            });
        }
        let due = self.due(status.terms.lasts, from, on);
        let twin = self.statuses.on(on).copied().find(is_twin);
        match twin.filter(|_| !status.adds_up()) {
            Some(twin) => self.statuses.renew(&twin, due),
            None => {
                self.serial += 1;
                let serial = self.serial;
                self.statuses.add(Active {
                    status: id,
                    on,
                    from,
                    serial,
                    due,
                });
                self[on].status_count += 1;
                self[from].status_count += 1;
                self[from].concentration_count += u16::from(status.concentration);
            }
        }
        if let Some((block, form)) = form.zip(status.terms.form.as_ref()) {
            self.take_form(on, block, form.hit_points);
        }
        self[on].decoys = self[on].decoys.max(status.modifiers.decoys);
        self.refresh(on);
        if self[on].modifiers.exhaustion >= 6 {
            self.kill(on);
        } else if self[on].modifiers.is_helpless() {
            self.disengage(on);
            self.release(on);
        }
    }

    /// Of those that are on `who` or come from it.
    pub fn end_statuses(&mut self, who: Id, ends: impl Fn(&Active, &StatusKind) -> bool) {
        let plan = self.plan;
        while let Some(&active) = self
            .statuses
            .of(who)
            .iter()
            .find(|it| ends(it, &plan.status_kinds[it.status]))
        {
            let Active {
                status: id,
                on,
                from,
                ..
            } = active;
            self.statuses.remove(&active);
            let status = &plan.status_kinds[id];
            self[on].status_count -= 1;
            self[from].status_count -= 1;
            self[from].concentration_count -= u16::from(status.concentration);
            self[on].prone |= status.modifiers.has(Quality::Swallowed);
            if let Some(form) = &status.terms.form {
                self.resume_own_form(on, form.hit_points);
            }
            self.refresh(on);
            let conditions = status.modifiers.conditions;
            let goes_on =
                status.is_only_conditions() && conditions & !self[on].modifiers.conditions == 0;
            let is_tracked = P::IS_A_DM && !plan.moves[status.origin].is_an_aura();
            if (status.is_lasting() || status.modifiers.is_helpless() || is_tracked)
                && self[on].is_up()
                && !goes_on
            {
                self.note(on, Happening::LosesStatus(id));
            }
            if let Some(block) = status.summons {
                self.dismiss(from, block);
            }
        }
    }

    pub fn end_status(&mut self, who: Id, serial: u32) {
        self.end_statuses(who, |active, _| active.serial == serial);
    }

    #[inline]
    pub fn end_on(&mut self, who: Id, ending: Ending) {
        if self[who].status_count > 0 {
            self.end_statuses(who, |active, status| {
                active.on == who && status.is_ended_by(ending)
            });
        }
    }

    pub fn expire(&mut self, who: Id, at_end: bool) {
        let now = Due {
            whose: who,
            turn: self[who].turns_begun,
            at_end,
        };
        self.end_statuses(who, |active, _| {
            active
                .due
                .is_some_and(|due| due == now || (due.whose == who && due.turn < now.turn))
        });
    }

    pub fn break_concentration(&mut self, who: Id) {
        self.end_statuses(who, |active, status| {
            active.from == who && status.concentration
        });
    }

    /// Ends what a combatant can no longer keep up, now that it is incapacitated or worse.
    pub fn release(&mut self, who: Id) {
        let (gone, fallen) = (
            self[who].is_lost() || self[who].life == Life::Gone,
            !self[who].is_up(),
        );
        self.end_statuses(who, |active, status| {
            // Fear and charm have no hold once their source is out of the fight.
            let needs_presence = status.modifiers.has(Quality::Swallowed)
                || status.modifiers.is(Condition::Frightened)
                || status.modifiers.is(Condition::Charmed);
            (active.from == who && (status.needs_its_source() || (fallen && needs_presence)))
                || (active.on == who && (gone || (fallen && status.terms.form.is_some())))
        });
    }

    /// With `only_one`, what makes it helpless goes first.
    pub fn cure(&mut self, who: Id, conditions: u16, only_one: bool) {
        let curable = self
            .statuses
            .on(who)
            .map(|it| &self.plan.status_kinds[it.status])
            .filter(|it| it.is_cured_by(conditions));
        let present = curable.fold(0, |bits, it| bits | it.modifiers.conditions) & conditions;
        let worst = if present & HELPLESS != 0 {
            present & HELPLESS
        } else {
            present
        };
        let cured = if only_one {
            worst & worst.wrapping_neg()
        } else {
            conditions
        };
        self.end_statuses(who, |active, status| {
            active.on == who && status.is_cured_by(cured)
        });
    }

    pub fn dispel(&mut self, target: Id) {
        while let Some(serial) = self.dispellable(target).map(|active| active.serial) {
            self.end_status(target, serial);
        }
    }

    pub fn repeat_saves(&mut self, who: Id, ending: Ending) {
        let (mut serial, newest) = (0, self.serial);
        while let Some(active) = self
            .next_status(who, serial)
            .filter(|active| active.serial <= newest)
        {
            serial = active.serial;
            let status = &self.plan.status_kinds[active.status];
            let Some(throw) = status.throw.filter(|_| status.is_ended_by(ending)) else {
                continue;
            };
            // A save that can make things worse comes at the end of the next turn, not of the one
            // that brought it on.
            if !status.worsens_to.is_empty()
                && self.turn.actor == who
                && active.serial > self.serial_at_turn_start
            {
                continue;
            }
            let called = Roll::SaveToEnd(throw.ability, active.status);
            if self.save_with(who, throw, called, false, false).saved {
                if self.plan.moves[status.origin].then_immune {
                    self.make_immune(status.origin, active.from, who);
                }
                self.end_status(who, serial);
            } else if !status.worsens_to.is_empty() {
                self.note(who, Happening::FailsSecondSave(active.status));
                let blow = Blow::new(self.action(active.from, status.origin), who);
                self.set_off(|fight| fight.run(blow, &status.worsens_to));
                // It has given way to something worse, which is no relief to tell of.
                let events = self.events.take();
                self.end_status(who, serial);
                self.events = events;
            }
        }
    }

    pub fn try_to_escape(&mut self, who: Id, serial: u32) {
        let Some((active, dc)) = self.bonds(who).find(|(active, _)| active.serial == serial) else {
            return;
        };
        let edge = Edge::of(false, self[who].modifiers.is(Condition::Poisoned));
        let escapes = self.check_passes(who, "get free", edge, self.escape_bonus(&active), dc);
        self.note(
            who,
            Happening::Struggles {
                status: active.status,
                escapes,
            },
        );
        if escapes {
            self.end_status(who, serial);
        }
    }

    pub fn regurgitate_if_hurt(&mut self, who: Id) {
        let inside = self.statuses.on(who);
        let gullet = inside
            .filter_map(|active| {
                Some((
                    active.from,
                    self.plan.status_kinds[active.status]
                        .terms
                        .regurgitate
                        .as_ref()?,
                ))
            })
            .next();
        if let Some((swallower, limit)) =
            gullet.filter(|(_, limit)| self.turn.dealt_inside >= limit.damage.max(1).into())
            && (limit.no_save
                || !self
                    .save(
                        swallower,
                        Throw::plain(Ability::Constitution, limit.dc.into()),
                    )
                    .saved)
        {
            self.note(swallower, Happening::Regurgitates);
            self.end_statuses(swallower, |active, status| {
                active.from == swallower && status.modifiers.has(Quality::Swallowed)
            });
        }
    }
}

impl Battle<'_> {
    pub fn due(&self, lasts: Lasts, from: Id, on: Id) -> Option<Due> {
        let (whose, turns, at_end) = match lasts {
            Lasts::Fight => return None,
            Lasts::Minute => (from, 10, false),
            Lasts::ThisTurn if [from, on].contains(&self.whose_turn) => (self.whose_turn, 0, true),
            Lasts::ThisTurn | Lasts::UsersTurnStart => (from, 1, false),
            Lasts::UsersTurnEnd => (from, 1, true),
            Lasts::TargetsTurnStart => (on, 1, false),
            Lasts::TargetsTurnEnd => (on, 1, true),
        };
        Some(Due {
            whose,
            turn: self[whose].turns_begun + turns,
            at_end,
        })
    }

    /// Works out a combatant's modifiers afresh.
    pub fn refresh(&mut self, who: Id) {
        let mut modifiers = self[who].stat_block.modifiers;
        let mine = || {
            self.statuses
                .on(who)
                .map(|active| &self.plan.status_kinds[active.status])
        };
        for (place, status) in mine().enumerate() {
            // The same effect from two sources counts once.
            let is_alike = |earlier: &StatusKind| {
                earlier.namesake == status.namesake && earlier.modifiers == status.modifiers
            };
            if status.adds_up() || !mine().take(place).any(is_alike) {
                modifiers = modifiers.and(&status.modifiers);
            }
        }
        if modifiers.exhaustion > 0 {
            modifiers = modifiers.exhausted(self.plan.edition);
        }
        let is_unmarked = mine().next().is_none();
        let (edition, combatant) = (self.plan.edition, &mut self[who]);
        let prone = Condition::Prone.bit() as u16;
        modifiers.conditions = (modifiers.conditions & !prone
            | if combatant.prone { prone } else { 0 })
            & !modifiers.immune_to;
        modifiers.qualities |= if combatant.is_dodging {
            Quality::Dodging.bit()
        } else {
            0
        };
        let can_fly = modifiers.has(Quality::Flying)
            && !modifiers.is(Condition::Prone)
            && !modifiers.is_pinned(edition)
            && !modifiers.is_helpless();
        if !can_fly {
            combatant.position.land();
        }
        combatant.decoys = combatant.decoys.min(modifiers.decoys);
        combatant.fights_plainly = is_unmarked
            && !combatant.looks_away
            && combatant.strength_lost == 0
            && modifiers.leave_attacks_plain();
        combatant.modifiers = modifiers;
    }

    /// The statuses on it that a check can end, with their DCs.
    pub fn bonds(&self, who: Id) -> impl Iterator<Item = (Active, i32)> {
        let on_it = self.statuses.on(who);
        on_it.filter_map(|&active| {
            Some((
                active,
                self.plan.status_kinds[active.status]
                    .terms
                    .escape_dc?
                    .into(),
            ))
        })
    }

    /// A character is taken to be skilled in whichever of Athletics and Acrobatics suits it. Only
    /// a grapple can be slipped: a web or a vine takes Strength, and in 2014 no skill helps.
    pub fn escape_bonus(&self, bond: &Active) -> i32 {
        let stat_block = self[bond.on].stat_block;
        let [strength, dexterity] =
            [Ability::Strength, Ability::Dexterity].map(|it| stat_block.stats.scores[it]);
        let (score, is_skilled) = if self.plan.status_kinds[bond.status].is_a_hold() {
            (strength.max(dexterity), true)
        } else {
            (
                strength,
                self.plan.edition == Edition::Of2024 && strength >= dexterity,
            )
        };
        let skill = if is_skilled && stat_block.is_character {
            stat_block.proficiency
        } else {
            0
        };
        i32::from(augury_model::modifier(score)) + skill
    }
}
