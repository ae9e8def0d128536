//! Puts an entry's clauses together as features. A clause that does not fit where it stands is
//! refused, and then counts as not understood.

mod aiming;
mod assembly;
mod doubt;
mod effects;
mod routines;
mod saves;
mod statuses;

use augury_model::{
    Condition, Damage, Effect, Feature, KnownSpell, Limit, Save, Takes, Term, Test, Trigger, Use,
};

use crate::clause::{Aim, Clause, Outcome, Swing, Who};
use crate::owner::Owner;
use crate::sentence::Sentence;
use aiming::Aiming;

/// A sentence, and a clause in it.
pub type Place = (usize, usize);

/// The clause that does not fit.
type Fit<T = ()> = Result<T, Place>;

#[derive(Default)]
pub struct Meaning {
    pub features: Vec<Feature>,
    pub spells: Vec<KnownSpell>,
    pub rough: Vec<&'static str>,
    pub is_counted: bool,
    /// Its multiattack has an attack that is not among its actions.
    pub names_a_stranger: bool,
}

/// One effect, and what it depends on.
struct Piece {
    effect: Effect,
    outcome: Outcome,
    tests: Vec<Test>,
    otherwise: Vec<Effect>,
    on_itself: bool,
    /// What the entry calls this status.
    labels: Vec<String>,
    is_timed: bool,
    place: Place,
}

struct Throw {
    save: Save,
    tests: Vec<Test>,
    /// How many pieces come before it.
    after: usize,
    place: Place,
    is_repeated: bool,
    /// What a success does has been said.
    is_settled: bool,
    /// A failure does something, though not within the fight.
    may_be_idle: bool,
}

/// What becomes one feature. An entry has several if it has several triggers.
#[derive(Default)]
struct Part {
    takes: Takes,
    when: Trigger,
    only_if: Vec<Test>,
    limits: Vec<Limit>,
    aiming: Aiming,
    swing: Option<Swing>,
    /// A piece's damage when the weapon is thrown.
    at_range: Vec<(usize, Damage)>,
    throw: Option<Throw>,
    pieces: Vec<Piece>,
    routines: Vec<Vec<Use>>,
    holds: Option<(u8, Place)>,
    /// Where it first does something.
    place: Option<Place>,
}

/// What holds for one sentence.
#[derive(Default)]
struct Line {
    /// Whoever it names as its subject.
    named: Option<Who>,
    tests: Vec<Test>,
    /// Its first piece.
    start: usize,
    /// The first piece since the last "and", which a clause that follows them qualifies.
    group: usize,
    /// The first piece since the last "plus".
    addend: usize,
    has_effect: bool,
    group_has_effect: bool,
    has_outcome: bool,
    is_aimed: bool,
    is_otherwise: bool,
    /// Its last clause was scenery.
    is_describing: bool,
    leads_on: bool,
    each_turn: Option<Trigger>,
    /// A duration that comes before its status.
    lasts: Option<(Clause, Place)>,
    /// The status that new conditions join.
    open: Option<usize>,
    /// The status that it is about, as in "while poisoned".
    extends: Option<usize>,
    /// Damage in place of what was named, whose condition is still to come.
    instead: Option<(Vec<Damage>, Place)>,
}

struct Reader<'a> {
    monster: &'a Owner<'a>,
    blank: &'a Feature,
    meaning: Meaning,
    part: Part,
    line: Line,
    subject: Who,
    outcome: Outcome,
    /// The piece that a later "it can repeat the save" is about.
    status: Option<usize>,
    /// The states that it goes back to, and so explains.
    explained: Vec<String>,
    /// It speaks of "the target", so it must say who that is.
    names_target: bool,
    here: Place,
}

/// Gives up clauses until the rest fit. `blank` has the entry's name, cost and limits.
pub fn read(sentences: &mut [Sentence], blank: &Feature, monster: &Owner) -> Meaning {
    loop {
        match attempt(sentences, blank, monster) {
            Ok(meaning) => return meaning,
            Err((sentence, clause)) => {
                sentences[sentence].give_up(clause);
            }
        }
    }
}

fn attempt(sentences: &[Sentence], blank: &Feature, monster: &Owner) -> Fit<Meaning> {
    doubt::check_sentences(sentences)?;
    let mut reader = Reader {
        monster,
        blank,
        meaning: Meaning::default(),
        part: Part {
            takes: blank.takes,
            ..Part::default()
        },
        line: Line::default(),
        subject: Who::Owner,
        outcome: Outcome::Always,
        status: None,
        explained: Vec::new(),
        names_target: false,
        here: (0, 0),
    };
    for (number, sentence) in sentences.iter().enumerate() {
        reader.start_line();
        for (place, (clause, _)) in sentence.clauses.iter().enumerate() {
            reader.here = (number, place);
            reader.take(clause)?;
        }
        reader.end_line()?;
    }
    reader.check_statuses(sentences)?;
    reader.time_auras();
    reader.check_ends()?;
    reader.finish_part()?;
    Ok(reader.meaning)
}

impl Reader<'_> {
    fn need(&self, fits: bool) -> Fit {
        fits.then_some(()).ok_or(self.here)
    }

    fn rough(&mut self, how: &'static str) {
        if !self.meaning.rough.contains(&how) {
            self.meaning.rough.push(how);
        }
    }

    fn start_line(&mut self) {
        let start = self.part.pieces.len();
        // All that follows a charge depends on it.
        let mut tests = std::mem::take(&mut self.line.tests);
        tests.retain(|it| self.line.leads_on || matches!(it, Test::Charged(_)));
        self.line = Line {
            tests,
            start,
            group: start,
            addend: start,
            ..Line::default()
        };
    }

    fn start_group(&mut self) {
        let start = self.part.pieces.len();
        (self.line.group, self.line.addend) = (start, start);
        self.line.group_has_effect = false;
    }

    fn end_line(&mut self) -> Fit {
        if let Some((_, place)) = self.line.instead {
            return Err(place);
        }
        self.close_statuses()
    }

    fn take(&mut self, clause: &Clause) -> Fit {
        let awaits = matches!(
            clause,
            Clause::If(_) | Clause::AtRange(_) | Clause::Plus(_) | Clause::Outcome(_)
        );
        if let Some((_, place)) = self.line.instead
            && !awaits
            && !matches!(clause, Clause::Rough(_))
        {
            return Err(place);
        }
        match clause {
            Clause::And => {
                self.start_group();
                self.subject = self.line.named.unwrap_or(self.subject);
            }
            // What is done "every 24 hours" is not done now.
            Clause::Later if self.line.group_has_effect && self.line.extends.is_none() => {
                return Err(self.here);
            }
            Clause::Idle | Clause::Later => {
                (self.part.throw.iter_mut()).for_each(|it| it.may_be_idle = true)
            }
            Clause::Flavour | Clause::AtRange(false) if self.line.instead.is_none() => {}
            Clause::Flavour | Clause::AtRange(false) => return Err(self.here),
            Clause::Scenery => self.scenery()?,
            Clause::Can => self.need(self.part.place.is_none())?,
            Clause::Counted => self.meaning.is_counted = true,
            // A swarm's attack has no reach, and needs no word on that.
            Clause::Rough(crate::rules::IN_ITS_SPACE) if self.part.swing.is_some() => {}
            Clause::Rough(how) => self.rough(how),
            Clause::Subject(Who::It) => {}
            // It is the object of a description: "the hag glares at the target".
            Clause::Subject(Who::Target) if self.line.is_describing => self.subject = Who::Target,
            Clause::Subject(who) => {
                (self.subject, self.line.named) = (*who, Some(*who));
                self.names_target |= *who == Who::Target;
            }
            Clause::Aim(aim) => self.aim(aim)?,
            Clause::When(trigger, tests) => self.when(*trigger, tests)?,
            Clause::If(tests) => self.guard(tests)?,
            Clause::Following => self.line.leads_on = true,
            Clause::Otherwise => self.otherwise()?,
            Clause::EachTurn(trigger) => self.each_turn(*trigger)?,
            Clause::Takes(takes) => {
                self.need(self.part.takes == Takes::Nothing || self.part.takes == *takes)?;
                self.part.takes = *takes;
            }
            Clause::Limit(limit) => self.part.limits.push(limit.clone()),
            Clause::Attack(swing) => self.attack(swing)?,
            Clause::Save(ability, dc) => self.save(*ability, *dc)?,
            Clause::SaveAgainst(ability, dc, avoids) => {
                self.save_against(*ability, *dc, *avoids)?
            }
            Clause::Outcome(outcome) => self.outcome(*outcome)?,
            Clause::Half => self.half()?,
            Clause::ThenImmune { to_all_alike } => {
                let save = &mut self.part.throw.as_mut().ok_or(self.here)?.save;
                (save.then_immune, save.to_all_alike) = (true, *to_all_alike);
            }
            Clause::Does(effect) => self.does(effect.clone())?,
            Clause::Plus(damage) => self.plus(damage)?,
            Clause::Or(damage) => self.or(damage.as_ref())?,
            Clause::AtRange(true) => self.at_range()?,
            Clause::Suffers(conditions) => self.suffers(conditions)?,
            Clause::Has(modifiers) => self.joined()?.modifiers.extend(modifiers.iter().cloned()),
            Clause::Is(_) if self.scenery().is_ok() => return Ok(()),
            Clause::Is(state) => self.is(state)?,
            Clause::Bearer(state) if self.part.place.is_none() => self.aim_at_bearer(state)?,
            // "A weakened creature" is whoever it has just given a status.
            Clause::Bearer(state)
                if Condition::named(state).is_none()
                    && !self.part.pieces.iter().any(|it| it.is_called(state)) =>
            {
                self.during("")?
            }
            Clause::While(state) | Clause::Bearer(state) => self.during(state)?,
            Clause::Lasts(_) | Clause::LastsItsTurn { .. } => self.lasts(clause)?,
            Clause::Ends(ending) => self.ends(*ending)?,
            Clause::Grants(feature) => self.current()?.grants.push(Feature::clone(feature)),
            Clause::Escape(dc) => self.escape(*dc)?,
            Clause::Holds(count) => _ = self.part.holds.get_or_insert((*count, self.here)),
            Clause::Regurgitate(it) => self.current()?.regurgitate = Some(it.clone()),
            Clause::EdgeOnHeld => {
                let swing = self.part.swing.as_mut().ok_or(self.here)?;
                swing.advantage_if.push(Test::TargetHeld);
            }
            Clause::StoppedBy(kinds) => self.regeneration()?.stopped_by.extend(kinds),
            Clause::DiesOnlyUnhealed => self.regeneration()?.from_zero = true,
            Clause::Routine(routines) => self.routine(routines)?,
            Clause::OrRoutine(routines) => self.or_routine(routines)?,
            Clause::Replace(swap) => self.replace(swap)?,
            Clause::Casts(spells) => self.meaning.spells.extend(spells.iter().cloned()),
            Clause::Whole(feature) => self.whole(feature)?,
        }
        self.line.is_describing = *clause == Clause::Scenery;
        if clause.is_effect() {
            (self.line.has_effect, self.line.group_has_effect) = (true, true);
        }
        Ok(())
    }

    /// Words of description may lead up to the first effect, or say what the monster itself does.
    fn scenery(&self) -> Fit {
        let has_begun = self.part.place.is_some();
        let is_of_itself = self.line.named == Some(Who::Owner);
        let is_of_nobody = self.line.named.is_none() && !has_begun;
        self.need(!self.line.has_effect && !self.line.has_outcome && (is_of_itself || is_of_nobody))
    }

    fn aim(&mut self, aim: &Aim) -> Fit {
        let is_whom = matches!(aim, Aim::Count(_) | Aim::All);
        // "Deals 7 fire damage to each creature" names its effect first.
        // Later on, "each creature" and "a creature" are those already aimed at.
        if self.part.place.is_some_and(|it| it.0 < self.here.0)
            && self.part.aiming.is_said()
            && matches!(aim, Aim::All | Aim::Count(1))
        {
            (self.subject, self.line.named) = (Who::Target, Some(Who::Target));
            return Ok(());
        }
        let is_first_aim = self.line.start == 0 && self.part.swing.is_none();
        let is_early = self.part.pieces.iter().all(|it| it.on_itself) && self.part.throw.is_none();
        if let (false, Aim::Only(test), true) =
            (is_early || is_first_aim, aim, self.part.swing.is_some())
        {
            return self.guard(std::slice::from_ref(test));
        }
        self.need((is_early || is_first_aim) && self.line.extends.is_none())?;
        self.part.aiming.add(aim).ok_or(self.here)?;
        if is_whom || matches!(aim, Aim::Only(_)) {
            self.subject = Who::Target;
            self.line.is_aimed = true;
            if self.line.named.is_none() || self.line.has_effect {
                self.line.named = Some(Who::Target);
            }
        }
        Ok(())
    }

    fn aim_at_bearer(&mut self, state: &str) -> Fit {
        let test = match Condition::named(state).ok_or(self.here)? {
            Condition::Grappled => Test::TargetHeld,
            condition => Test::TargetHas(vec![condition]),
        };
        self.aim(&Aim::Count(1))?;
        self.aim(&Aim::Only(test))
    }

    fn when(&mut self, trigger: Trigger, tests: &[Test]) -> Fit {
        let follows_routine = trigger == Trigger::Hits && !self.part.routines.is_empty();
        let is_free = matches!(self.blank.takes, Takes::Nothing | Takes::Reaction);
        let is_on_its_turn = matches!(trigger, Trigger::Hits | Trigger::Fells);
        let is_bonus = self.blank.takes == Takes::Bonus && is_on_its_turn;
        self.need(follows_routine || is_free || is_bonus && self.part.place.is_none())?;
        // "It deals 7 more damage when it hits" names its effect first.
        let is_of_save = self.part.throw.is_some() && self.part.pieces.is_empty();
        let is_trailing = is_of_save || self.line.start == 0 && self.line.group_has_effect;
        if self.part.place.is_some() && !is_trailing {
            self.need(
                !self.line.has_effect && (follows_routine || self.blank.takes == Takes::Nothing),
            )?;
            self.need(
                self.status.is_none_or(|it| self.part.pieces[it].on_itself)
                    || trigger == Trigger::Struck,
            )?;
            self.finish_part()?;
        }
        self.need(self.part.when == Trigger::Chosen)?;
        self.part.when = trigger;
        self.part.only_if.extend(tests.iter().cloned());
        Ok(())
    }

    fn attack(&mut self, swing: &Swing) -> Fit {
        self.need(self.part.place.is_none() && self.line.tests.is_empty())?;
        self.part.swing = Some(swing.clone());
        self.part.place = Some(self.here);
        (self.subject, self.line.named) = (Who::Target, Some(Who::Target));
        Ok(())
    }
}
