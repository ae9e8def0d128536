//! What an entry does, read clause by clause. Whatever is left unread and sounds as if it matters
//! is reported.

use std::ops::Range;

use regex_lite::Captures;

use super::phrases::{CLAUSES, COMPILED, Clause, Zone};
use super::reader::{Piece, Reader};
use super::{aiming, count_word, named_in, number};
use crate::Problem;
use crate::dice::Dice;
use crate::model::{
    Ability, Condition, Damage, DamageType, Drain, Effect, Ending, Feature, Lasts, Modifier,
    Quality, Regurgitate, Save, Status, Support, Target, Term, Test, Trigger,
};

pub struct Reading {
    pub effects: Vec<Effect>,
    pub support: Support,
    /// Where the first effect is named. The words before it say whom it falls on.
    pub start: Option<usize>,
    pub has_edge_on_held: bool,
}

pub fn read(text: &str, at_range: bool) -> Result<Reading, Problem> {
    let (mut reader, mut unread, mut start, mut place) =
        (Reader::default(), String::new(), None, 0);
    let mut rider = None;
    let mut next: Vec<Option<Captures>> = COMPILED
        .iter()
        .map(|pattern| pattern.captures(text))
        .collect();
    loop {
        let span = |found: &Captures| found.get(0).map_or(0..0, |whole| whole.range());
        for (found, pattern) in next.iter_mut().zip(COMPILED.iter()) {
            if found
                .as_ref()
                .is_some_and(|found| span(found).start < place)
            {
                *found = pattern.captures_at(text, place);
            }
        }
        let earliest = next
            .iter()
            .zip(CLAUSES)
            .filter_map(|(found, row)| Some((found.as_ref()?, row.1)))
            .min_by_key(|it| span(it.0).start);
        let Some((found, clause)) = earliest else {
            break;
        };
        let span = span(found);
        if start.is_some() && reader.zone != Some(Zone::Success) {
            let gap = &text[place..span.start];
            unread.extend([" ", gap]);
            rider = rider.or(unread_rider(text, place..span.start));
            reader.is_doubtful |= text[..place].ends_with(". ")
                && (gap.starts_with("if ") || gap.starts_with("on a crit"))
                && !re!(r"^[^,]*(?:\bsav|fail|succe|no unoccupied|any of this damage)")
                    .is_match(&text[place..]);
        }
        let sentence = text[..span.start]
            .rsplit(". ")
            .next()
            .unwrap_or_default()
            .to_string()
            + text[span.start..].split(". ").next().unwrap_or_default();
        // Before the first effect, a condition describes the target.
        let is_preamble = start.is_none()
            && matches!(clause, Clause::Conditions | Clause::Guard | Clause::While)
            && re!(r"dc \d+ \w+ sav|throw: dc").is_match(&text[span.end..]);
        if !is_preamble {
            reader.take(clause, found, &sentence, at_range)?;
        }
        if start.is_none() && (reader.save.is_some() || !reader.pieces.is_empty()) {
            start = Some(if reader.save.is_some() {
                span.end
            } else {
                span.start
            });
        }
        place = span.end;
    }
    if reader.zone != Some(Zone::Success) {
        unread += &text[place..];
        rider = rider.or(start.and(unread_rider(text, place..text.len())));
    }
    // The limit may come before the swallowing does.
    let swallows_one = text.contains("only one creature swallowed");
    for piece in reader.pieces.iter_mut().filter(|_| swallows_one) {
        if let Effect::Status(status) = &mut piece.effect
            && status
                .modifiers
                .contains(&Modifier::Has(Quality::Swallowed))
        {
            status.holds = Some(1);
        }
    }
    let matters = re!(concat!(
        r"\b(?:\d+d\d+|<condition>|(?:dis)?advantage|halves|penalty|can make|dc \d+|",
        r"possessed|following effects|temporary hit points|three times|d\d+)\b",
    ))
    .find(&unread);
    let left_out = matters
        .map(|word| word.as_str())
        .or(rider)
        .map(|words| format!("the part that says “{words}”"));
    let is_idle =
        reader.save.is_some() && reader.pieces.iter().all(|piece| piece.zone == Zone::Always);
    let left_out = left_out
        .or((is_idle && !re!("curse|disease").is_match(text))
            .then(|| "what a failed save does".into()));
    let support = match (reader.left_out.map(String::from).or(left_out), reader.rough) {
        (Some(part), _) => Support::Ignored(part),
        (None, Some(how)) => Support::Approximated(how.into()),
        (None, None) => Support::Simulated,
    };
    Ok(Reading {
        has_edge_on_held: reader.has_edge_on_held,
        effects: reader.finish(),
        support,
        start,
    })
}

/// A whole sentence, or a last "and …", that speaks of the target and from which nothing was read.
fn unread_rider(text: &str, gap: Range<usize>) -> Option<&str> {
    let (before, words, after) = (&text[..gap.start], &text[gap.clone()], &text[gap.end..]);
    let words = re!(r"^,? and ")
        .find(words)
        .map(|and| &words[and.end()..])
        .or(before.ends_with(". ").then_some(words))?;
    let is_whole = after.is_empty() || after.starts_with('.');
    // These go with a neighbouring sentence, or take longer than a fight.
    let is_idle = re!(concat!(
        r"^on a success|^the wound|^this reduction|is cursed|the following effect|",
        r"the disease|telepathic",
    ));
    (is_whole && re!(r"\bthe target\b|^this attack\b").is_match(words) && !is_idle.is_match(words))
        .then(|| words.trim_end_matches('.'))
}

/// "7 (2d6)", "2d6" or "7".
fn amount(text: &str) -> Result<Dice, Problem> {
    text.rsplit('(')
        .next()
        .unwrap_or_default()
        .trim_end_matches(')')
        .parse()
}

impl Reader {
    fn take(
        &mut self,
        clause: Clause,
        found: &Captures,
        sentence: &str,
        at_range: bool,
    ) -> Result<(), Problem> {
        let group = |number: usize| found.get(number).map(|it| it.as_str());
        let first = found
            .iter()
            .skip(1)
            .flatten()
            .next()
            .map_or("", |it| it.as_str());
        if self.zone() == Zone::Success
            && !matches!(
                clause,
                Clause::Half | Clause::ThenImmune | Clause::Zone(_) | Clause::Stop
            )
        {
            return Ok(());
        }
        match clause {
            Clause::Harm | Clause::Conditions | Clause::Kill | Clause::DropToZero
                if self.is_doubtful =>
            {
                self.left_out = Some("what depends on an “if” that Augury cannot read");
            }
            Clause::Skip => {}
            Clause::Rough(how) => self.rough = Some(how),
            Clause::LeftOut(part) => self.left_out = Some(part),
            Clause::Stop => {
                if !sentence.contains("following") {
                    self.tests.clear();
                }
                self.is_doubtful = false;
                (self.is_extending, self.is_otherwise, self.lasts) = (false, false, None);
                if self.zone() == Zone::Success && sentence.contains("successful") {
                    self.zone = Some(Zone::Fail);
                }
            }
            Clause::Save if self.save.is_some() => {
                self.rough = Some("its later saves are taken as failed")
            }
            Clause::Save => {
                let (ability, dc) = group(1)
                    .zip(group(2))
                    .or(group(4).zip(group(3)))
                    .unwrap_or_default();
                let save = Save {
                    ability: Ability::named(ability).unwrap_or_default(),
                    dc: number(dc)?,
                    ..Save::default()
                };
                self.save = Some((save, std::mem::take(&mut self.tests), self.pieces.len()));
                (self.zone, self.status, self.is_extending) = (Some(Zone::Fail), None, false);
            }
            Clause::Zone(zone) if self.save.is_some() => {
                if matches!(zone, Zone::FailByFive | Zone::Second) {
                    self.lasts = self
                        .status
                        .map(|_| self.status().lasts)
                        .filter(|_| zone == Zone::FailByFive);
                    (self.status, self.is_extending) = (None, false);
                }
                self.zone = Some(zone);
            }
            Clause::Zone(_) => {}
            Clause::Half => self.save.iter_mut().for_each(|save| save.0.half = true),
            Clause::Lesser => {
                self.save.iter_mut().for_each(|save| save.0.half = true);
                self.rough = Some("a success takes half the damage");
            }
            Clause::ThenImmune => {
                if let Some((save, ..)) = &mut self.save {
                    (save.then_immune, save.to_all_alike) = (true, found[0].contains(" of all "));
                }
            }
            Clause::Guard => {
                (self.tests, self.is_extending) = (aiming::tests(&found[0]), false);
                let has = re!(r"\bis (?:already )?(<condition>)")
                    .captures(&found[0])
                    .filter(|_| self.tests.is_empty());
                self.tests
                    .extend(has.map(|has| Test::TargetHas(named_in(&has[1]))));
            }
            Clause::Extra => {
                let effect = Effect::Damage(Damage {
                    dice: amount(&found[1])?,
                    kind: group(2).and_then(DamageType::named),
                });
                let (mut tests, has) = (aiming::tests(&found[3]), named_in::<Condition>(&found[3]));
                if tests.is_empty() && !has.is_empty() && !re!(r"n't|\bnot\b").is_match(&found[3]) {
                    tests.push(Test::TargetHas(has));
                }
                if tests.is_empty() && !found[3].ends_with("is a creature") {
                    self.left_out = Some("the extra damage, whose condition Augury cannot read");
                } else {
                    self.pieces.push(Piece {
                        zone: self.zone(),
                        tests,
                        effect,
                        otherwise: Vec::new(),
                    });
                }
            }
            Clause::Otherwise if self.zone() == Zone::FailByFive => {
                (self.zone, self.status) = (Some(Zone::Fail), None)
            }
            Clause::Otherwise => self.is_otherwise = true,
            Clause::Alternative => {
                let (other, tests) = (
                    Effect::damage(
                        amount(&found[1])?,
                        DamageType::named(&found[2]).unwrap_or_default(),
                    ),
                    aiming::tests(&found[3]),
                );
                match self.pieces.last_mut() {
                    Some(piece) if !tests.is_empty() => {
                        piece.otherwise = vec![std::mem::replace(&mut piece.effect, other)];
                        piece.tests = tests;
                    }
                    Some(piece) if at_range && found[3].contains("at range") => {
                        piece.effect = other
                    }
                    _ => {}
                }
            }
            Clause::Harm => {
                let kind = group(3)
                    .and_then(DamageType::named)
                    .or(group(5).map(|_| DamageType::Necrotic));
                let effect = Effect::Damage(Damage {
                    dice: amount(group(2).or(group(5)).unwrap_or_default())?,
                    kind,
                });
                if re!(r"at the (?:start|end) of each of [^,]*turns")
                    .is_match(&re!(r"repeats? the sav.*").replace(sentence, ""))
                    && (self.status.is_some() || group(5).is_some())
                    && self
                        .pieces
                        .iter()
                        .any(|it| it.zone == self.zone() || self.save.is_some())
                {
                    self.ongoing(effect, &re!(r"repeats? the sav.*").replace(sentence, ""));
                } else if group(4).is_some() {
                    self.pieces.push(Piece {
                        zone: self.zone(),
                        tests: vec![Test::HadAdvantage],
                        effect,
                        otherwise: Vec::new(),
                    });
                } else {
                    self.push(effect);
                }
            }
            Clause::Conditions => named_in(first)
                .into_iter()
                .for_each(|condition| self.condition(condition)),
            Clause::Is(condition) => {
                if self.status.is_none() || !self.status().conditions.contains(&condition) {
                    self.new_status().conditions.push(condition);
                }
                if found[0].starts_with("attaches") {
                    self.status().holds = Some(1);
                    self.rough = Some("attaching counts as a grapple");
                }
            }
            Clause::While => self.is_extending = self.status.is_some(),
            Clause::Lasts(lasts) => match self.status {
                Some(_) if self.is_extending || !sentence.starts_with("until") => {
                    self.status().lasts = lasts
                }
                _ => self.lasts = Some(lasts),
            },
            Clause::Ends(ending) if self.status.is_some() => {
                let endings = &mut self.status().ends_on;
                endings.extend((!endings.contains(&ending)).then_some(ending));
            }
            Clause::Ends(_) => {}
            Clause::Has(quality) => _ = self.has(quality),
            // Without a save, what it controls is something that it has raised or called.
            Clause::Dominated if self.save.is_none() => {
                self.left_out = Some("the creature under its control")
            }
            Clause::Dominated => _ = self.has(Quality::Dominated),
            Clause::Feebler => {
                let loss = amount(first)?.mean() as i8;
                self.status()
                    .modifiers
                    .push(Modifier::WeaponDamage(loss.saturating_neg()));
                self.rough = Some("it takes its average off each weapon hit");
            }
            Clause::Escape if self.status.is_some() => {
                let (dc, status) = (
                    if first.is_empty() {
                        None
                    } else {
                        Some(number(first)?)
                    },
                    self.status(),
                );
                status.escape_dc = status
                    .escape_dc
                    .or(dc)
                    .or(Some(if found[0].contains("douse") { 1 } else { 10 }));
                if found[0].contains("destroyed") {
                    self.rough = Some("cutting free counts as a DC 10 escape");
                }
            }
            Clause::Holds if self.status.is_some() => {
                self.status()
                    .holds
                    .get_or_insert(count_word(first).unwrap_or(1));
            }
            Clause::Regurgitate if self.status.is_some() => {
                self.status().regurgitate = Some(Regurgitate {
                    damage: number(&found[1])?,
                    dc: number(&found[2])?,
                });
            }
            Clause::Escape | Clause::Holds | Clause::Regurgitate => {}
            Clause::Edge => self.has_edge_on_held = true,
            Clause::Swallow => {
                self.new_status();
                self.has(Quality::Swallowed);
            }
            Clause::Wound => {
                let status = if found[0].starts_with("due") {
                    self.status()
                } else {
                    self.new_status()
                };
                status.ends_on.push(Ending::Healing);
                self.rough = Some("only healing closes the wound, and it does not deepen");
            }
            Clause::Burning => {
                self.new_status().escape_dc = Some(1);
                if found[0].contains("burning") {
                    self.ongoing(Effect::damage(Dice::new(1, 4, 0), DamageType::Fire), "");
                }
            }
            Clause::Push => self.push(Effect::Push(
                number::<i16>(&found[2])?
                    * if ["push", "flung"].contains(&first) {
                        1
                    } else {
                        -1
                    },
            )),
            Clause::Drain => {
                // It follows the damage, which a success only halves.
                if self.save.as_ref().is_some_and(|save| save.0.half) {
                    self.zone = Some(Zone::Always);
                }
                self.push(Effect::Drain(Drain {
                    kind: DamageType::named(first),
                }))
            }
            Clause::Leech => {
                let drained = self.pieces.iter().find_map(|piece| {
                    if let Effect::Drain(of) = &piece.effect {
                        Some(of.clone())
                    } else {
                        None
                    }
                });
                self.push(Effect::Leech(drained.unwrap_or_default()));
            }
            Clause::Heal if self.save.is_some() || !self.pieces.is_empty() => {
                self.push(Effect::OnItself(vec![Effect::Heal(amount(first)?)]))
            }
            Clause::Heal => self.push(Effect::Heal(amount(first)?)),
            Clause::TempHp => self.push(Effect::TempHp(amount(first)?)),
            Clause::Cure if found[0].contains("poisons") => {
                self.push(Effect::Cure(vec![Condition::Poisoned]))
            }
            Clause::Cure => self.push(Effect::Cure(vec![
                Condition::Poisoned,
                Condition::Blinded,
                Condition::Deafened,
            ])),
            Clause::Kill => self.push(Effect::Kill),
            Clause::DropToZero => self.push(Effect::DropToZero),
            Clause::Slower => {
                let feet: i16 = number(first)?;
                self.status().modifiers.push(Modifier::Speed(-feet));
            }
            Clause::Armour => {
                let penalty: i8 = number(first)?;
                self.status().modifiers.push(Modifier::Ac(-penalty));
            }
            Clause::Corrode => {
                *self.new_status() = Status {
                    modifiers: vec![Modifier::Ac(-1)],
                    stacks: true,
                    ..Status::default()
                };
                self.rough = Some("any target loses 1 AC, whatever it wears");
            }
            Clause::SapStrength => self.push(Effect::SapStrength(amount(first)?)),
            Clause::Stable => {
                self.at_zero(Effect::Stabilise);
                self.at_zero(Effect::Status(Status {
                    conditions: vec![Condition::Poisoned, Condition::Paralyzed],
                    ..Status::default()
                }));
            }
            Clause::TurnsAtZero => {
                self.new_status().grants.push(Feature {
                    when: Trigger::TurnStart,
                    target: Target::itself(),
                    effects: vec![Effect::Exile],
                    only_if: vec![Test::TargetDying],
                    ..Feature::named("The curse")
                });
                self.rough = Some(
                    "a cursed character who lies at 0 HP as its turn starts is lost, and fights for nobody",
                );
            }
            Clause::DiesAtZero => self.at_zero(Effect::Kill),
            Clause::NextAttack => self
                .has(Quality::Disadvantage)
                .ends_on
                .push(Ending::Attacking),
            Clause::NextAgainst => {
                let status = self.has(Quality::Exposed);
                (status.lasts, status.ends_on) =
                    (Lasts::UsersTurnStart, vec![Ending::BeingAttacked]);
            }
            Clause::Weakened => {
                if found[0].contains("based") {
                    self.has(Quality::MeleeDisadvantage);
                    self.rough = Some("every melee attack counts as based on Strength");
                }
                self.status()
                    .modifiers
                    .push(Modifier::SaveDisadvantage(vec![Ability::Strength]));
            }
        }
        Ok(())
    }
}
