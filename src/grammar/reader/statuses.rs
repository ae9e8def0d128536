//! Conditions and other states, with how long they last and what they do meanwhile.

use augury_model::{
    Condition, Effect, Ending, Feature, Lasts, Modifier, Quality, Regeneration, Status, Takes,
    Target, Term, Trigger,
};

use super::{Fit, Piece, Reader};
use crate::clause::{Clause, Outcome, Who};

impl Piece {
    pub(super) fn status(&self) -> Option<&Status> {
        match &self.effect {
            Effect::Status(status) if status.conditions != [Condition::Prone] => Some(status),
            _ => None,
        }
    }

    pub(super) fn status_mut(&mut self) -> Option<&mut Status> {
        match &mut self.effect {
            Effect::Status(status) if status.conditions != [Condition::Prone] => Some(status),
            _ => None,
        }
    }

    pub(super) fn is_called(&self, state: &str) -> bool {
        let has = |it: &Status| it.conditions.iter().any(|it| it.word() == state);
        let is_named = state.is_empty() || self.labels.iter().any(|it| it == state);
        self.status().is_some_and(|it| is_named || has(it))
    }

    /// Nothing that has been read ends it within a fight.
    pub(super) fn is_endless(&self) -> bool {
        self.status().is_some_and(|it| {
            let ends = |it: &Ending| *it != Ending::UserIncapacitated;
            matches!(it.lasts, Lasts::Fight | Lasts::Minute)
                && !it.ends_on.iter().any(ends)
                && it.escape_dc.is_none()
                && it.regurgitate.is_none()
                && !it.conditions.contains(&Condition::Grappled)
        })
    }

    /// It has no end of its own, and would usually have one.
    pub(super) fn is_loose(&self) -> bool {
        let stacks = self.status().is_some_and(|it| it.stacks);
        let stays = ["exhaustion", "petrified", "swallowed", "cursed", "diseased"];
        self.is_endless() && !self.is_timed && !stacks && !stays.iter().any(|it| self.is_called(it))
    }
}

fn merge(into: &mut Status, more: Status) {
    let is_new = |it: &Condition| !into.conditions.contains(it);
    let conditions: Vec<_> = more.conditions.into_iter().filter(is_new).collect();
    into.conditions.extend(conditions);
    into.modifiers.extend(more.modifiers);
    into.grants.extend(more.grants);
}

impl Reader<'_> {
    /// What comes and goes together is one status, with one save to end it.
    pub(super) fn unite_statuses(&mut self) {
        let pieces = &mut self.part.pieces;
        let terms = |it: &Piece| {
            let status = it
                .status()
                .filter(|it| it.ends_on.contains(&Ending::SaveEachTurn))?;
            Some((
                it.outcome,
                it.tests.clone(),
                it.on_itself,
                status.lasts,
                status.ends_on.clone(),
            ))
        };
        for later in 1..pieces.len() {
            let own = terms(&pieces[later]);
            let twin = pieces[..later]
                .iter()
                .position(|it| own.is_some() && terms(it) == own);
            if let Some(twin) = twin {
                let more = pieces[later]
                    .status_mut()
                    .map(std::mem::take)
                    .unwrap_or_default();
                pieces[twin]
                    .status_mut()
                    .into_iter()
                    .for_each(|it| merge(it, more.clone()));
            }
        }
    }

    /// An aura falls anew each round, so one that names no duration is not taken to be endless.
    pub(super) fn time_auras(&mut self) {
        let is_aura = self.part.when == Trigger::EnemyTurnStart;
        let loose = self
            .part
            .pieces
            .iter_mut()
            .filter(|it| is_aura && it.is_loose());
        let timed = loose
            .filter_map(Piece::status_mut)
            .map(|it| it.lasts = Lasts::TargetsTurnStart);
        if timed.count() > 0 {
            self.rough("no duration is given, so it lasts a round");
        }
    }

    fn status_at(&mut self, place: Option<usize>) -> Fit<&mut Status> {
        let piece = place.and_then(|it| self.part.pieces.get_mut(it));
        piece.and_then(Piece::status_mut).ok_or(self.here)
    }

    /// The status that was last spoken of.
    pub(super) fn current(&mut self) -> Fit<&mut Status> {
        self.status_at(self.status)
    }

    /// The status that a new condition is part of.
    pub(super) fn joined(&mut self) -> Fit<&mut Status> {
        let on_itself = self.subject == Who::Owner;
        self.need(!self.line.is_otherwise && self.line.each_turn.is_none())?;
        let is_same = |it: &usize| self.part.pieces[*it].on_itself == on_itself;
        if let Some(extended) = self.line.extends {
            self.need(is_same(&extended))?;
            if self.shares_cause(extended) {
                return self.status_at(Some(extended));
            }
        }
        if self.line.open.filter(is_same).is_none() {
            let place = self.push(Effect::Status(Status::default()), on_itself)?;
            (self.line.open, self.status) = (Some(place), Some(place));
            if let Some(extended) = self.line.extends {
                self.last_as_long(place, extended);
            } else if let Some((lasts, _)) = self.line.lasts.clone() {
                self.time(place, &lasts);
            }
        }
        self.status_at(self.line.open)
    }

    /// What this sentence adds happens whenever that status does.
    fn shares_cause(&self, place: usize) -> bool {
        let piece = &self.part.pieces[place];
        let has_its_outcome = !self.line.has_outcome || piece.outcome == self.outcome;
        has_its_outcome && self.line.tests.iter().all(|it| piece.tests.contains(it))
    }

    fn last_as_long(&mut self, place: usize, other: usize) {
        let other = self.part.pieces[other]
            .status()
            .cloned()
            .unwrap_or_default();
        let piece = &mut self.part.pieces[place];
        piece.is_timed = true;
        if let Some(status) = piece.status_mut() {
            (status.lasts, status.escape_dc) = (other.lasts, other.escape_dc);
            status.ends_on.extend(other.ends_on);
        }
    }

    pub(super) fn suffers(&mut self, conditions: &[Condition]) -> Fit {
        for &condition in conditions {
            if condition == Condition::Prone {
                self.need(self.subject == Who::Target)?;
                self.line.extends = None;
                self.does(Effect::Status(Status::of(condition)))?;
                continue;
            }
            // A level of exhaustion outlasts whatever comes with it.
            let is_apart = condition == Condition::Exhaustion;
            self.line.open = self.line.open.filter(|_| !is_apart);
            merge(self.joined()?, Status::of(condition));
            self.line.open = self.line.open.filter(|_| !is_apart);
        }
        Ok(())
    }

    pub(super) fn is(&mut self, state: &str) -> Fit {
        self.need(self.line.extends.is_none())?;
        self.joined()?;
        let place = self.line.open.ok_or(self.here)?;
        self.part.pieces[place].labels.push(state.into());
        Ok(())
    }

    pub(super) fn during(&mut self, state: &str) -> Fit {
        self.explained.push(state.into());
        let fresh = self.line.open.filter(|_| self.line.group_has_effect);
        let pieces = &self.part.pieces[..fresh.unwrap_or(self.part.pieces.len())];
        let Some(place) = pieces.iter().rposition(|it| it.is_called(state)) else {
            // "Is grappled and restrained until the grapple ends" is one status already.
            return self.need(fresh.is_some_and(|it| self.part.pieces[it].is_called(state)));
        };
        match fresh {
            Some(fresh) if self.shares_cause(place) => self.fold(fresh, place),
            Some(fresh) => self.last_as_long(fresh, place),
            None => {
                let who = [Who::Target, Who::Owner][usize::from(pieces[place].on_itself)];
                (self.line.extends, self.status) = (Some(place), Some(place));
                (self.subject, self.line.named) = (who, Some(who));
            }
        }
        Ok(())
    }

    /// Makes a status part of an earlier one.
    fn fold(&mut self, later: usize, place: usize) {
        let piece = self.part.pieces.remove(later);
        self.part.pieces[place].labels.extend(piece.labels);
        if let (Effect::Status(more), Some(into)) =
            (piece.effect, self.part.pieces[place].status_mut())
        {
            merge(into, more);
        }
        let count = self.part.pieces.len();
        (self.line.open, self.status) = (None, Some(place));
        (self.line.start, self.line.group) =
            (self.line.start.min(count), self.line.group.min(count));
        self.line.addend = self.line.addend.min(count);
        (self.part.throw.iter_mut()).for_each(|it| it.after = it.after.min(count));
    }

    fn time(&mut self, place: usize, clause: &Clause) {
        let piece = &mut self.part.pieces[place];
        let lasts = match (clause, piece.on_itself) {
            (Clause::Lasts(lasts), _) => *lasts,
            (Clause::LastsItsTurn { to_its_end: true }, true) => Lasts::UsersTurnEnd,
            (Clause::LastsItsTurn { to_its_end: true }, false) => Lasts::TargetsTurnEnd,
            (_, true) => Lasts::UsersTurnStart,
            (_, false) => Lasts::TargetsTurnStart,
        };
        piece.is_timed = true;
        piece
            .status_mut()
            .into_iter()
            .for_each(|it| it.lasts = lasts);
    }

    pub(super) fn lasts(&mut self, clause: &Clause) -> Fit {
        let is_of_temp_hp = matches!(
            self.part.pieces.last().map(|it| &it.effect),
            Some(Effect::TempHp(_))
        );
        match self.line.open.take() {
            Some(place) => self.time(place, clause),
            None if is_of_temp_hp && self.line.group_has_effect => {
                if !matches!(clause, Clause::Lasts(Lasts::Fight | Lasts::Minute)) {
                    self.rough("the temporary HP do not expire");
                }
            }
            None if self.line.group_has_effect => {
                let place = self.status.filter(|&it| !self.part.pieces[it].is_timed);
                self.time(place.ok_or(self.here)?, clause);
            }
            None => self.line.lasts = Some((clause.clone(), self.here)),
        }
        Ok(())
    }

    pub(super) fn ends(&mut self, ending: Ending) -> Fit {
        let current = self.status.ok_or(self.here)?;
        let mut ended = vec![current];
        if matches!(ending, Ending::SaveEachTurn | Ending::SaveWhenHurt) {
            self.part.throw.as_mut().ok_or(self.here)?.is_repeated = true;
            (self.line.extends, self.line.open) = (None, None);
            self.start_group();
            let is_saved = |it: &Piece| matches!(it.outcome, Outcome::Fail | Outcome::FailByFive);
            self.need(is_saved(&self.part.pieces[current]))?;
            let pieces = self.part.pieces.iter().enumerate();
            let lasts = |it: &Piece| it.status().map(|it| it.lasts);
            let is_alike =
                |it: &Piece| it.is_timed && lasts(it) == lasts(&self.part.pieces[current]);
            let others = pieces.filter(|(_, it)| is_saved(it) && it.is_endless() && is_alike(it));
            ended.extend(others.map(|it| it.0));
        }
        for place in ended {
            let endings = &mut self.status_at(Some(place))?.ends_on;
            endings.extend((!endings.contains(&ending)).then_some(ending));
        }
        Ok(())
    }

    pub(super) fn escape(&mut self, dc: u8) -> Fit {
        self.current()?.escape_dc.get_or_insert(dc);
        // What clings on names the check that gets it off last.
        let statuses = self.part.pieces.iter_mut().filter_map(Piece::status_mut);
        let clings = |it: &&mut Status| {
            it.escape_dc == Some(1) && it.conditions.contains(&Condition::Grappled)
        };
        statuses
            .filter(clings)
            .for_each(|it| it.escape_dc = Some(dc));
        Ok(())
    }

    pub(super) fn each_turn(&mut self, when: Trigger) -> Fit {
        let is_trait = self.part.takes == Takes::Nothing && self.part.when == Trigger::Chosen;
        if is_trait && self.status.is_none() && self.part.swing.is_none() && self.line.start == 0 {
            self.part.when = when;
            return Ok(());
        }
        self.line.each_turn = Some(when);
        if self.line.group_has_effect {
            let group = self.part.pieces.split_off(self.line.group);
            self.need(!group.is_empty() && group.iter().all(|it| it.damage().is_some()))?;
            group
                .into_iter()
                .try_for_each(|it| self.ongoing(it.effect))?;
            self.line.each_turn = None;
        }
        Ok(())
    }

    pub(super) fn ongoing(&mut self, damage: Effect) -> Fit {
        let when = self.line.each_turn.take().ok_or(self.here)?;
        let is_its_own = |it: &usize| self.part.pieces[*it].on_itself;
        let is_worse = |it: &usize| self.outcome == Outcome::FailByFive && !self.shares_cause(*it);
        if self
            .status
            .filter(|it| !is_its_own(it) && !is_worse(it))
            .is_none()
        {
            self.subject = Who::Target;
            self.joined()?;
        }
        self.line.each_turn = Some(when);
        let labels = self.status.map(|it| self.part.pieces[it].labels.clone());
        self.explained.extend(labels.into_iter().flatten());
        let grants = &mut self.current()?.grants;
        if grants.last().is_none_or(|it| it.when != when) {
            grants.push(Feature {
                when,
                target: Target::itself(),
                ..Feature::named("Ongoing damage")
            });
        }
        grants
            .iter_mut()
            .last()
            .into_iter()
            .for_each(|it| it.effects.push(damage.clone()));
        Ok(())
    }

    pub(super) fn regeneration(&mut self) -> Fit<&mut Regeneration> {
        let here = self.here;
        let regenerates = self
            .current()?
            .modifiers
            .iter_mut()
            .find_map(|it| match it {
                Modifier::Regenerates(it) => Some(it),
                _ => None,
            });
        regenerates.ok_or(here)
    }

    /// At a sentence's end, what was left hanging must find its place.
    pub(super) fn close_statuses(&mut self) -> Fit {
        let pieces = &self.part.pieces;
        let is_once = |it: &&Piece| it.damage().is_some() && self.line.extends.is_some();
        if let Some(piece) = pieces[self.line.start..].iter().find(is_once) {
            return Err(piece.place);
        }
        if let Some((lasts, place)) = self.line.lasts.take() {
            let is_used = pieces[self.line.start..].iter().any(|it| it.is_timed);
            let loose: Vec<usize> = (0..pieces.len())
                .filter(|&it| pieces[it].status().is_some() && !pieces[it].is_timed)
                .collect();
            if !is_used && (loose.is_empty() || self.line.has_effect && self.line.extends.is_none())
            {
                return Err(place);
            } else if !is_used {
                loose.into_iter().for_each(|it| self.time(it, &lasts));
            }
        }
        // "Is poisoned for 1 minute and can't take reactions".
        let pieces = &self.part.pieces;
        let mut statuses =
            (self.line.start..pieces.len()).filter(|&it| pieces[it].status().is_some());
        if let (Some(later), Some(place)) = (statuses.next_back(), statuses.next_back()) {
            let cause = |it: usize| (pieces[it].outcome, &pieces[it].tests, pieces[it].on_itself);
            let stays = pieces[place].is_called("exhaustion");
            if pieces[later].is_loose() && cause(later) == cause(place) && !stays {
                self.fold(later, place);
            }
        }
        Ok(())
    }

    /// Gives a state that the entry never explains its usual meaning, if it has one.
    pub(super) fn explain_states(&mut self) -> Fit {
        use Quality::*;
        for place in (0..self.part.pieces.len()).rev() {
            let piece = &self.part.pieces[place];
            let (labels, at) = (piece.labels.clone(), piece.place);

            for label in labels {
                let (qualities, how): (&[Quality], _) = match label.as_str() {
                    _ if self
                        .explained
                        .iter()
                        .any(|it| it.is_empty() || *it == label) =>
                    {
                        continue;
                    }
                    "slowed" => (
                        &[HalfSpeed, NoReactions, ActionOrBonus, OneAttack],
                        "it slows as the spell does",
                    ),
                    "rattled" => (
                        &[NoReactions],
                        "a rattled creature only loses its reactions",
                    ),
                    "diseased" => (&[], "the disease does no more within the fight"),
                    "swallowed" => continue,
                    _ => return Err(at),
                };
                let status = self.status_at(Some(place))?;
                status
                    .modifiers
                    .extend(qualities.iter().copied().map(Modifier::Has));
                status
                    .modifiers
                    .extend((label == "slowed").then_some(Modifier::Ac(-2)));
                self.rough(how);
            }
        }
        Ok(())
    }
}
