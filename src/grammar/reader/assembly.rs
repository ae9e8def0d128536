//! From the pieces of a part to features.

use augury_model::{
    Attack, Branch, Condition, Effect, Feature, Lasts, Modifier, Quality, Status, Takes, Target,
    Test, Trigger, Whom,
};

use super::{Fit, Line, Part, Piece, Place, Reader};
use crate::clause::{Outcome, Swing};

/// The distance of a trigger that names none.
const ANY_DISTANCE: u16 = 300;

fn guarded(tests: &[Test], then: Vec<Effect>, otherwise: Vec<Effect>) -> Vec<Effect> {
    if tests.is_empty() || then.is_empty() {
        return then;
    }
    vec![Effect::If(Branch {
        tests: tests.into(),
        percent: None,
        then,
        otherwise,
    })]
}

fn is_movement(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::Advance(_) | Effect::Teleport(_) | Effect::Move(_)
    )
}

fn is_kind(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::Heal(_) | Effect::TempHp(_) | Effect::Cure(_)
    )
}

fn is_boon(status: &Status) -> bool {
    use Modifier::*;
    let helps = |it: &Modifier| match it {
        Ac(bonus) | ToHit(bonus) | Saves(bonus) | WeaponDamage(bonus) | AttackDie(bonus)
        | SaveDie(bonus) => *bonus > 0,
        Speed(feet) => *feet > 0,
        Has(it) => matches!(
            it,
            Quality::Advantage
                | Quality::MeleeAdvantage
                | Quality::Obscured
                | Quality::MagicResistance
        ),
        SaveAdvantage(_) | AdvantageAgainst(_) | Resists(_) | ImmuneTo(_) => true,
        _ => false,
    };
    let is_unhindered = status
        .conditions
        .iter()
        .all(|it| *it == Condition::Invisible);
    is_unhindered && status.grants.is_empty() && status.modifiers.iter().all(helps)
}

impl Part {
    /// It is always so, and takes no action.
    pub(super) fn is_standing(&self) -> bool {
        self.takes == Takes::Nothing && self.when == Trigger::Chosen && self.swing.is_none()
    }

    fn is_all_on_itself(&self) -> bool {
        self.swing.is_none() && self.throw.is_none() && self.pieces.iter().all(|it| it.on_itself)
    }

    fn effects_of(&self, outcome: Outcome, pieces: &[Piece]) -> Vec<Effect> {
        let is_empty = |it: &Piece| {
            it.status()
                .is_some_and(|it| it.conditions.len() + it.modifiers.len() + it.grants.len() == 0)
        };
        let pieces: Vec<&Piece> = pieces
            .iter()
            .filter(|it| it.outcome == outcome && !is_empty(it))
            .collect();
        let effect = |it: &&Piece| match it.effect.clone() {
            effect if !it.on_itself || self.is_all_on_itself() && self.routines.is_empty() => {
                effect
            }
            effect
                if is_movement(&effect) && outcome == Outcome::Always && self.swing.is_none() =>
            {
                effect
            }
            effect => Effect::OnItself(vec![effect]),
        };
        let run = |run: &[&Piece]| {
            let otherwise = run.iter().flat_map(|it| it.otherwise.clone()).collect();
            guarded(&run[0].tests, run.iter().map(effect).collect(), otherwise)
        };
        pieces
            .chunk_by(|a, b| a.tests == b.tests)
            .flat_map(run)
            .collect()
    }

    fn effects(&self) -> Fit<Vec<Effect>> {
        let Some(throw) = &self.throw else {
            return Ok(self.effects_of(Outcome::Always, &self.pieces));
        };
        let of = |outcome| self.effects_of(outcome, &self.pieces);
        let mut save = throw.save.clone();
        (save.fail, save.fail_by_five) = (of(Outcome::Fail), of(Outcome::FailByFive));
        save.success = of(Outcome::Success);
        let saves = !save.fail.is_empty() || !save.fail_by_five.is_empty();
        let is_idle = throw.may_be_idle || self.pieces.iter().any(|it| it.is_called("diseased"));
        if !saves && !is_idle {
            return Err(throw.place);
        }
        let (before, after) = self.pieces.split_at(throw.after.min(self.pieces.len()));
        let save = saves.then_some(Effect::Save(save)).into_iter().collect();
        Ok([
            self.effects_of(Outcome::Always, before),
            guarded(&throw.tests, save, Vec::new()),
            self.effects_of(Outcome::Always, after),
        ]
        .concat())
    }

    fn worsen(&mut self) -> Fit {
        let is_worse = |it: &&Piece| it.outcome == Outcome::FailAgain;
        let Some(first) = self.pieces.iter().find(is_worse).map(|it| it.place) else {
            return Ok(());
        };
        let worse = self.effects_of(Outcome::FailAgain, &self.pieces);
        let failed = self
            .pieces
            .iter_mut()
            .filter(|it| it.outcome == Outcome::Fail);
        let status = failed.filter_map(Piece::status_mut).next();
        let status = status.filter(|_| worse.iter().all(|it| matches!(it, Effect::Status(_))));
        let status = status.ok_or(first)?;
        (status.worsens_to, status.lasts) = (worse, Lasts::Fight);
        Ok(())
    }

    fn hold(&mut self, grip: u8) -> Fit {
        for status in self.pieces.iter_mut().filter_map(Piece::status_mut) {
            if status.conditions.contains(&Condition::Grappled) {
                status.escape_dc.get_or_insert(grip);
            }
        }
        let Some((count, place)) = self.holds else {
            return Ok(());
        };
        let last = |state| self.pieces.iter().rposition(|it| it.is_called(state));
        let held = ["swallowed", "grappled", ""].into_iter().find_map(last);
        let status = held.and_then(|it| self.pieces[it].status_mut());
        status.ok_or(place)?.holds = Some(count);
        Ok(())
    }
}

impl Reader<'_> {
    pub(super) fn finish_part(&mut self) -> Fit {
        self.explain_states()?;
        self.unite_statuses();
        let mut part = std::mem::take(&mut self.part);
        self.line = Line::default();
        (self.status, self.outcome) = (None, Outcome::Always);
        part.hold(self.monster.grip)?;
        let Some(place) = part.place else {
            return Ok(());
        };
        part.worsen()?;
        let here = std::mem::replace(&mut self.here, place);
        let features = match part.swing.clone() {
            Some(swing) => self.attacks(&mut part, &swing)?,
            None if part.is_standing() => self.standing(&part)?,
            None if !part.routines.is_empty() => self.alternatives(&part)?,
            None => vec![self.compulsion(&mut part)?],
        };
        features.into_iter().try_for_each(|it| self.add(it))?;
        self.here = here;
        Ok(())
    }

    /// Gives a feature the entry's name and limits.
    pub(super) fn add(&mut self, mut feature: Feature) -> Fit {
        let blank = self.blank;
        let is_standing = feature.effects.is_empty();
        let is_unlimited = blank.limits.len() + blank.only_if.len() + feature.limits.len() == 0;
        self.need(!is_standing || is_unlimited && !feature.modifiers.is_empty())?;
        self.need(feature.takes != Takes::Reaction || feature.when != Trigger::Chosen)?;
        let is_alike = |it: &&mut Feature| it.effects.is_empty() && it.target == feature.target;
        if is_standing && let Some(first) = self.meaning.features.iter_mut().find(is_alike) {
            first.modifiers.append(&mut feature.modifiers);
            return Ok(());
        }
        let features = &self.meaning.features;
        if feature.name.is_empty() && !features.is_empty() {
            feature.name = match feature.when {
                Trigger::Chosen => format!(" (part {})", features.len() + 1),
                when => format!(" (when {when})"),
            };
        }
        feature.name.insert_str(0, &blank.name);
        if feature.takes == blank.takes || features.is_empty() {
            let is_new = |it: &&augury_model::Limit| !feature.limits.contains(it);
            let limits: Vec<_> = blank.limits.iter().filter(is_new).cloned().collect();
            feature.limits.splice(..0, limits);
            feature.only_if.extend(blank.only_if.iter().cloned());
        }
        self.meaning.features.push(feature);
        Ok(())
    }

    fn feature(part: &Part) -> Feature {
        Feature {
            takes: part.takes,
            when: part.when,
            limits: part.limits.clone(),
            only_if: [&part.only_if[..], &part.aiming.tests].concat(),
            ..Feature::default()
        }
    }

    /// Two, where a weapon is both swung and thrown.
    fn attacks(&mut self, part: &mut Part, swing: &Swing) -> Fit<Vec<Feature>> {
        if part.when == Trigger::Chosen && part.takes == Takes::Nothing {
            part.takes = Takes::Action;
        }
        let ways = [(false, swing.reach.map(|it| (it, 0))), (true, swing.range)];
        let mut features = Vec::new();
        for (ranged, distance) in ways {
            let Some((range, long_range)) = distance else {
                continue;
            };
            for (place, damage) in part.at_range.iter().filter(|_| ranged) {
                part.pieces[*place].effect = Effect::Damage(damage.clone());
            }
            let attack = Attack {
                to_hit: swing.to_hit,
                hit: part.effects()?,
                miss: part.effects_of(Outcome::Miss, &part.pieces),
                ranged,
                long_range,
                advantage_if: swing.advantage_if.clone(),
            };
            features.push(Feature {
                name: if features.is_empty() { "" } else { " (ranged)" }.into(),
                target: match part.aiming.is_all {
                    true => part.aiming.target(Whom::Enemy, range).ok_or(self.here)?,
                    false => Target {
                        count: part.aiming.count.unwrap_or(1),
                        ..Target::enemy_within(range)
                    },
                },
                effects: vec![Effect::Attack(attack)],
                magical: swing.is_spell,
                ..Self::feature(part)
            });
        }
        Ok(features)
    }

    fn alternatives(&mut self, part: &Part) -> Fit<Vec<Feature>> {
        // Only what it holds is sure to be the target of both the attack and what follows it.
        let after = part
            .pieces
            .iter()
            .find(|it| !it.on_itself)
            .map(|it| it.place);
        let after = after.or(part.throw.as_ref().map(|it| it.place));
        after
            .filter(|_| !part.aiming.is_bound())
            .map_or(Ok(()), Err::<(), Place>)?;
        self.need(!part.aiming.is_all && !part.aiming.is_friendly)?;
        let (moves, rest): (Vec<_>, Vec<_>) = part.effects()?.into_iter().partition(is_movement);
        let feature = |(number, steps): (usize, &Vec<augury_model::Use>)| {
            let steps = steps
                .iter()
                .filter(|it| it.times > 0)
                .cloned()
                .map(Effect::Use);
            Feature {
                name: if number == 0 {
                    String::new()
                } else {
                    format!(" (option {})", number + 1)
                },
                effects: moves
                    .iter()
                    .cloned()
                    .chain(steps)
                    .chain(rest.clone())
                    .collect(),
                ..Self::feature(part)
            }
        };
        Ok(part.routines.iter().enumerate().map(feature).collect())
    }

    /// A save, or harm or help that needs no roll.
    fn compulsion(&mut self, part: &mut Part) -> Fit<Feature> {
        // A condition on all of it decides whether it is used.
        let first = part
            .throw
            .as_ref()
            .filter(|it| it.after == 0)
            .map(|it| &it.tests);
        let common = first
            .or(part.pieces.first().map(|it| &it.tests))
            .cloned()
            .unwrap_or_default();
        if part.throw.is_none()
            && part
                .pieces
                .iter()
                .all(|it| it.tests == common && it.otherwise.is_empty())
        {
            part.pieces.iter_mut().for_each(|it| it.tests.clear());
            part.only_if.extend(common);
        } else if let Some(throw) = part.throw.as_mut().filter(|it| it.after == 0) {
            part.only_if.append(&mut throw.tests);
        }
        let effects = part.effects()?;
        self.need(!effects.is_empty())?;
        let target = match part.is_all_on_itself() {
            true if effects.iter().all(is_movement) => Target::default(),
            true if part.when == Trigger::AllyAboutToBeHit => {
                part.aiming.target(Whom::Ally, 5).ok_or(self.here)?
            }
            // Something nearby that it feeds on or hides behind may not be there.
            true if part.when == Trigger::Chosen && part.aiming.within.is_some() => {
                return Err(self.here);
            }
            true => self
                .need(!part.aiming.is_friendly && !part.aiming.is_all)
                .map(|()| Target::itself())?,
            false => self.target(part)?,
        };
        Ok(Feature {
            target,
            effects,
            ..Self::feature(part)
        })
    }

    fn target(&mut self, part: &Part) -> Fit<Target> {
        use Trigger::*;
        let aiming = &part.aiming;
        let others = || part.pieces.iter().filter(|it| !it.on_itself);
        let is_gift = part.throw.is_none() && others().all(|it| it.status().is_some_and(is_boon));
        let helps = others().any(|it| is_kind(&it.effect)) || aiming.is_friendly || is_gift;
        let harms = part.throw.is_some() || others().any(|it| it.damage().is_some());
        self.need(!(helps && harms))?;
        let usual_range = match part.when {
            Struck | Missed if part.only_if.contains(&Test::MeleeAttack) => 10,
            Struck | Missed | Damaged if !aiming.is_said() => ANY_DISTANCE,
            Hits | EnemyCloses => 5,
            _ if aiming.has_distance() => 5,
            // A bare effect with no word of a target is the DM's shorthand.
            Chosen if aiming.is_said() || !self.names_target => {
                self.rough("no range is given, so it must be beside its target");
                5
            }
            _ => return Err(self.here),
        };
        let who = if helps { Whom::Ally } else { Whom::Enemy };
        let target = aiming.target(who, usual_range).ok_or(self.here)?;
        Ok(match part.when {
            EnemyTurnStart => {
                self.need(!helps)?;
                Target::enemy_within(target.area.map_or(target.range, |it| it.feet))
            }
            Hits => self
                .need(target.area.is_none())
                .map(|()| Target::default())?,
            _ => target,
        })
    }

    /// A trait: modifiers that always hold, or hold while something is so.
    fn standing(&mut self, part: &Part) -> Fit<Vec<Feature>> {
        self.need(part.throw.is_none() && part.routines.is_empty())?;
        if !part.aiming.tests.is_empty() {
            self.rough("it helps allies of every kind");
        }
        part.pieces
            .iter()
            .map(|piece| self.standing_piece(part, piece).ok_or(piece.place))
            .collect()
    }

    fn standing_piece(&self, part: &Part, piece: &Piece) -> Option<Feature> {
        let status = piece
            .status()
            .filter(|it| !piece.is_timed && it.ends_on.is_empty())?;
        let always = |modifiers: Vec<Modifier>| Feature {
            modifiers,
            limits: part.limits.clone(),
            ..Feature::default()
        };
        let from = |when, only_if| Feature {
            when,
            only_if,
            target: Target::itself(),
            effects: vec![Effect::Status(Status::clone(status))],
            ..Feature::default()
        };
        let is_plain = status.conditions.is_empty() && status.grants.is_empty();
        if !piece.on_itself {
            let aiming = &part.aiming;
            let is_aura = aiming.is_friendly && aiming.is_all && is_plain;
            let target = aiming.target(Whom::Ally, 0)?;
            let is_fussy = aiming.tests.iter().all(|it| matches!(it, Test::Not(_)));
            return (is_aura && is_fussy && piece.tests.is_empty()).then(|| Feature {
                target,
                ..always(status.modifiers.clone())
            });
        }
        let is_edge = is_plain && status.modifiers == [Modifier::Has(Quality::Advantage)];
        let is_ambush = matches!(
            status.modifiers[..],
            [Modifier::AdvantageIf(
                Test::TargetSurprised | Test::TargetYetToAct
            )]
        );
        Some(match &piece.tests[..] {
            _ if part.aiming.is_said() => return None,
            [] if is_plain => always(status.modifiers.clone()),
            [Test::FirstRound] if is_ambush => always(status.modifiers.clone()),
            [] | [Test::Sunlight] => from(Trigger::FightStart, piece.tests.clone()),
            [test] if is_edge => always(vec![Modifier::AdvantageIf(test.clone())]),
            [Test::Bloodied] => {
                let is_fresh = !Test::Under(self.blank.name.clone());
                from(Trigger::Damaged, vec![Test::Bloodied, is_fresh])
            }
            _ => return None,
        })
    }
}
