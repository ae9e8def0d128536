//! Splits an entry into sentences, and each into clauses that leave no word out.

use std::ops::Range;

use augury_model::Effect;

use crate::clause::{Avoids, Clause};
use crate::owner::Owner;
use crate::rules;

use crate::words::{Kind, Word, Words};

/// No sentence of a stat block is longer. It keeps the time in step with a file's size.
const MOST_WORDS: usize = 120;

pub struct Sentence<'a> {
    pub words: &'a [Word],
    /// Each with the place of its first word.
    pub clauses: Vec<(Clause, usize)>,
    /// The words from here on are not understood.
    pub understood: usize,
    /// It would pass as flavour, if it is no mechanic.
    pub may_be_flavour: bool,
    /// A save in brackets at its end, which still counts if a rider before it is not understood.
    last_save: Vec<(Clause, usize)>,
}

pub fn all<'a>(words: &'a [Word], monster: &Owner, is_trait: bool) -> Vec<Sentence<'a>> {
    let sentences = words.split(|word| word.kind == Kind::Stop);
    let read = |words| Sentence::read(words, monster, is_trait);
    sentences.filter(|it| !it.is_empty()).map(read).collect()
}

struct Search<'a> {
    words: &'a [Word],
    monster: &'a Owner<'a>,
    /// By whether an effect has been read yet.
    tried: Vec<[bool; 2]>,
    path: Vec<(Clause, usize)>,
    furthest: (Vec<(Clause, usize)>, usize),
}

impl Search<'_> {
    /// A word that runs on from a condition narrows it, as in "when it dies unmourned".
    fn would_qualify(&self, place: usize) -> bool {
        let start = self.path.last().map(|it| it.1);
        let mut last = self.path.iter().filter(|it| Some(it.1) == start);
        let word = &self.words[place];
        !(word.after_pause || word.is_definite || word.is_owners)
            && last.any(|it| matches!(it.0, Clause::When(..) | Clause::If(_)))
    }

    /// An attack that is only spoken of, as in "stung by the wasp's Sting attack", is not made.
    fn is_mention(&self, place: usize) -> bool {
        let mut before = self.words[..place].iter().rev();
        let lead = before.find(|it| !it.is_owners && it.text != "its");
        let is_led =
            lead.is_some_and(|it| ["by", "from", "has", "of", "with"].contains(&it.text.as_str()));
        let is_verb = Words(self.words)
            .any(place, "can|makes|uses|attacks|casts")
            .is_some();
        is_led && !is_verb && !self.words[place].after_pause
    }

    /// Whether the rest can be read to its end. Each place is tried once.
    fn reaches_end(&mut self, place: usize) -> bool {
        if place > self.furthest.1 {
            self.furthest = (self.path.clone(), place);
        }
        let has_begun = self.path.iter().any(|it| {
            it.0.is_effect() && !matches!(it.0, Clause::Is(_)) || matches!(it.0, Clause::Save(..))
        });
        if place == self.words.len() {
            return true;
        } else if std::mem::replace(&mut self.tried[place][usize::from(has_begun)], true) {
            return false;
        }
        let depth = self.path.len();
        let mut readings = rules::readings(Words(&self.words[place..]), self.monster, place == 0);
        let would_qualify = self.would_qualify(place);
        readings.retain(|it| match it.0[..] {
            [Clause::Scenery] => !has_begun && !would_qualify,
            [Clause::Is(_)] => it.1 > 1 || !would_qualify,
            [Clause::Routine(_), ..] => !self.is_mention(place),
            _ => true,
        });
        readings.into_iter().any(|(clauses, length)| {
            self.path.truncate(depth);
            self.path.extend(clauses.into_iter().map(|it| (it, place)));
            self.reaches_end(place + length)
        })
    }
}

fn last_save(words: &[Word], monster: &Owner) -> Vec<(Clause, usize)> {
    let Some(place) = words.iter().rposition(|it| it.bracketed && it.text == "dc") else {
        return Vec::new();
    };
    let readings = rules::readings(Words(&words[place..]), monster, false).into_iter();
    let mut whole = readings.filter(|it| place + it.1 == words.len());
    let save = whole.find(|it| matches!(it.0[0], Clause::SaveAgainst(..)));
    save.into_iter()
        .flat_map(|it| it.0)
        .map(|it| (it, place))
        .collect()
}

impl<'a> Sentence<'a> {
    fn read(words: &'a [Word], monster: &Owner, is_trait: bool) -> Self {
        let mut search = Search {
            words,
            monster,
            tried: vec![[false; 2]; words.len()],
            path: Vec::new(),
            furthest: (Vec::new(), 0),
        };
        let is_short = words.len() <= MOST_WORDS;
        let is_whole = is_short && search.reaches_end(0);
        // How far it can jump is flavour, until it spends an action on it.
        let matters = |it: &(Clause, usize)| match it.0 {
            Clause::Is(_) | Clause::Suffers(_) => false,
            Clause::Does(Effect::Advance(_)) => !is_trait,
            _ => it.0.is_effect(),
        };
        let may_be_flavour = is_short
            && !search.furthest.0.iter().any(matters)
            && rules::is_flavour(Words(words), monster);
        let mut sentence = Self {
            words,
            clauses: search.furthest.0,
            understood: search.furthest.1,
            last_save: if is_short {
                last_save(words, monster)
            } else {
                Vec::new()
            },
            may_be_flavour,
        };
        if !is_whole {
            sentence.give_up(sentence.clauses.len());
        }
        sentence
    }

    pub fn is_whole(&self) -> bool {
        self.understood == self.words.len()
    }

    pub fn unread(&self) -> Words<'a> {
        let resumes = self
            .clauses
            .iter()
            .map(|it| it.1)
            .find(|&it| it > self.understood);
        Words(&self.words[self.understood..resumes.unwrap_or(self.words.len())])
    }

    /// Where the words that are not understood lie in the entry's text.
    pub fn unread_span(&self) -> Option<Range<usize>> {
        let unread = self.unread().0;
        Some(unread.first()?.span.start..unread.last()?.span.end)
    }

    /// Takes it as flavour if it can be. Otherwise a clause and all after it are not understood,
    /// and so is any effect before them that they may qualify.
    pub fn give_up(&mut self, clause: usize) {
        if std::mem::take(&mut self.may_be_flavour) {
            (self.clauses, self.understood) = (vec![(Clause::Flavour, 0)], self.words.len());
            return;
        }
        if self
            .clauses
            .get(clause)
            .is_some_and(|it| self.last_save.contains(it))
        {
            self.last_save.clear();
        }
        let understood = self.understood;
        self.clauses.retain(|it| it.1 < understood);
        self.cut(clause);
        let is_apart = |it: &Self| it.unread().any(0, "and|plus|then").is_some();
        self.drop_loose_ends();
        let governs = self
            .unread()
            .any(0, "if|unless|when|while|provided|only|as long as");
        while !is_apart(self) || governs.is_some() {
            // What a hit always deals is kept: it is the weapon, not a rider.
            let kept = self.weapon_damage().map_or(0, |it| it + 1);
            match (self.clauses.iter().skip(kept)).rposition(|it| it.0.is_effect()) {
                Some(place) => self.cut(kept + place),
                None => break,
            }
            self.drop_loose_ends();
        }
        let is_past = self
            .last_save
            .first()
            .is_some_and(|it| it.1 > self.understood);
        // A save against the rider that is left out is no save against the damage.
        let spares_damage =
            |it: &(Clause, _)| matches!(it.0, Clause::SaveAgainst(.., Avoids::AllButDamage));
        let is_damage =
            |it: &Clause| matches!(it, Clause::Does(Effect::Damage(_)) | Clause::Plus(_));
        let is_saved = |it: &(Clause, _)| {
            it.0.is_effect() && !(is_damage(&it.0) && self.last_save.iter().any(spares_damage))
        };
        if is_past && is_apart(self) && self.clauses.iter().any(is_saved) {
            self.clauses.extend(self.last_save.iter().cloned());
        }
        let has = |is_it: &dyn Fn(&Clause) -> bool| self.clauses.iter().any(|it| is_it(&it.0));
        let is_halved = self.unread().mention("or half damage|half as much")
            && self.unread().mention("success|successful");
        if is_halved && has(&is_damage) && has(&|it| matches!(it, Clause::Save(..))) {
            self.clauses.push((Clause::Half, self.words.len()));
        }
    }

    fn cut(&mut self, clause: usize) {
        if let Some(&(_, place)) = self.clauses.get(clause) {
            self.understood = place;
            self.clauses.retain(|it| it.1 < place);
        }
    }

    fn drop_loose_ends(&mut self) {
        while let Some(&(_, place)) = self.clauses.last() {
            let last = self
                .clauses
                .iter()
                .position(|it| it.1 == place)
                .unwrap_or(0);
            let phrase = || self.clauses[last..].iter().map(|it| &it.0);
            let ends_a_group = self.clauses[..last]
                .last()
                .is_some_and(|it| it.0.is_effect());
            let is_loose = |it: &Clause| it.leads_on() || !ends_a_group && it.frames();
            if !phrase().all(is_loose) {
                break;
            }
            self.cut(last);
        }
    }

    fn weapon_damage(&self) -> Option<usize> {
        let first = self.clauses.iter().position(|it| it.0.is_effect())?;
        let is_damage = matches!(self.clauses[first].0, Clause::Does(Effect::Damage(_)));
        let follows_hit = Words(self.words).any(0, "hit").is_some()
            || matches!(self.clauses[0].0, Clause::Attack(_))
            || first == 0;
        (is_damage && follows_hit).then_some(first)
    }
}
