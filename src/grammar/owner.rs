//! What a sentence needs to know of the monster that it is about.

use augury_model::{Creature, Takes, Term, modifier};
use peg::RuleResult;

use crate::weight::Weight;
use crate::words::{self, Kind, Word, Words, matched};
use crate::{Entry, rules, title};

/// A name, and the words that stand for it.
pub struct Name {
    pub written: String,
    stems: Vec<String>,
}

impl Name {
    fn new(written: &str) -> Self {
        Self {
            written: written.into(),
            stems: words::stems(written),
        }
    }

    fn starts(&self, words: &[Word]) -> bool {
        // A plural may be misspelt, or end in a way that the stems do not share.
        let fits = |(stem, word): (&String, &Word)| {
            let extra = word.text.strip_prefix(stem.as_str());
            extra.is_some_and(|it| {
                it.is_empty() || word.is_plural && stem.len() > 3 && it.len() <= 2
            })
        };
        (1..=words.len()).contains(&self.stems.len()) && self.stems.iter().zip(words).all(fits)
    }
}

/// Names to look for. The longest that fits is taken.
#[derive(Default)]
pub struct Names(Vec<Name>);

impl Names {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self(names.into_iter().map(Name::new).collect())
    }

    pub(crate) fn at(&self, words: &Words, place: usize) -> RuleResult<String> {
        let fitting = self
            .0
            .iter()
            .rev()
            .filter(|it| it.starts(&words.0[place..]));
        let longest = fitting.max_by_key(|it| it.stems.len());
        matched(longest.map(|it| (place + it.stems.len(), it.written.clone())))
    }
}

pub struct Owner<'a> {
    pub speed: u16,
    pub flies: bool,
    pub hp: u32,
    /// For a grapple whose DC is not given.
    pub grip: u8,
    pub actions: Names,
    pub melee: Vec<String>,
    pub ranged: Vec<String>,
    pub spells: &'a Names,
    nicknames: Vec<String>,
}

const NEVER_NICKNAMES: &str = "target creature attacker it its of and or with in on to at that this \
    each one effect spell attack hp not is has can";

impl<'a> Owner<'a> {
    pub fn new(creature: &Creature, entries: &[Entry], spells: &'a Names) -> Self {
        let stats = &creature.stats;
        let strength = modifier(stats.scores[augury_model::Ability::Strength]);
        let mut owner = Self {
            speed: stats.speed.max(stats.fly),
            flies: stats.fly > 0,
            hp: stats.hp,
            grip: (8 + creature.proficiency() + i32::from(strength)).clamp(1, 99) as u8,
            actions: Names::default(),
            melee: Vec::new(),
            ranged: Vec::new(),
            spells,
            nicknames: words::stems(&creature.name),
        };
        let is_action = |takes| matches!(takes, Takes::Action | Takes::Bonus);
        for feature in creature.features.iter().filter(|it| is_action(it.takes)) {
            owner.actions.0.push(Name::new(feature.base_name()));
            if let Some(attack) = feature.attack().filter(|_| feature.takes == Takes::Action) {
                [&mut owner.melee, &mut owner.ranged][usize::from(attack.ranged)]
                    .push(feature.name.clone());
            }
        }
        for entry in entries {
            let said = words::of(&entry.text);
            owner.nicknames.extend(nickname(&entry.text, &said));
            owner.note_action(entry, &said);
        }
        // "The giant" is the monster, but "each humanoid" or "a beast" is its target.
        let kind = stats.kind.word();
        owner
            .nicknames
            .extend((!["humanoid", "beast"].contains(&kind)).then(|| kind.into()));
        (owner.nicknames).retain(|it| NEVER_NICKNAMES.split(' ').all(|never| never != it));
        owner.add_short_names();
        owner
    }

    fn note_action(&mut self, entry: &Entry, said: &[Word]) {
        let name = title::name(&entry.name);
        let swing = rules::attacks::swing(&Words(said), self).ok().flatten();
        // An attack is an action, even among the traits.
        let takes = match entry.section {
            Some(Takes::Nothing) if swing.is_some() => Takes::Action,
            Some(takes @ (Takes::Action | Takes::Bonus)) => takes,
            _ => return,
        };
        if !["Multiattack", "Spellcasting"].contains(&name) {
            self.actions.0.push(Name::new(name));
        }
        if let Some(swing) = swing.filter(|_| takes == Takes::Action) {
            self.melee.extend(swing.reach.map(|_| name.into()));
            self.ranged.extend(swing.range.map(|_| match swing.reach {
                Some(_) => format!("{name} (ranged)"),
                None => name.into(),
            }));
        }
    }

    /// "Its stinger" is Tail Stinger, if no other action has that word.
    fn add_short_names(&mut self) {
        let names = &self.actions.0;
        let ends = names
            .iter()
            .flat_map(|it| [(it, it.stems.last()), (it, it.stems.first())]);
        let short = ends.filter_map(|(name, stem)| {
            let stem =
                stem.filter(|it| Weight::of(it) <= Weight::Topic && !self.nicknames.contains(it))?;
            let mut alike = names.iter().filter(|it| it.stems.contains(stem));
            alike.all(|it| it.written == name.written).then(|| Name {
                written: name.written.clone(),
                stems: vec![stem.clone()],
            })
        });
        let short: Vec<Name> = short.collect();
        self.actions.0.extend(short);
    }

    pub fn words(&self, text: &str) -> Vec<Word> {
        let mut words = words::of(text);
        for word in &mut words {
            // "The horse" is a warhorse.
            let is_short_for = |it: &String| {
                word.is_definite
                    && word.text.len() > 3
                    && word.is_scenery()
                    && it.ends_with(&word.text)
            };
            word.is_owners = self
                .nicknames
                .iter()
                .any(|it| *it == word.text || is_short_for(it));
        }
        // "The deep one priest" and "the shadow fey duelist" are one name each, from end to end.
        for start in 0..words.len() {
            let is_in_name = |it: &&Word| {
                !it.after_pause
                    && !it.is_definite
                    && (it.is_owners || it.kind == Kind::Number(1) || is_kind(it))
            };
            let length = words[start + 1..]
                .iter()
                .take(3)
                .take_while(is_in_name)
                .count();
            let last = words[start + 1..=start + length]
                .iter()
                .rposition(|it| it.is_owners);
            if let Some(last) =
                last.filter(|_| words[start].is_definite && words[start].is_scenery())
            {
                let is_name = words[start].is_owners || is_kind(&words[start + 1]);
                for word in words[start..=start + 1 + last]
                    .iter_mut()
                    .filter(|_| is_name)
                {
                    (word.is_owners, word.is_definite) = (true, true);
                }
            }
        }
        words
    }
}

fn is_kind(word: &Word) -> bool {
    augury_model::CreatureType::named(&word.text).is_some()
}

/// Whoever an entry opens with, as in "The beast makes…" or "Marl makes…".
fn nickname(text: &str, said: &[Word]) -> Option<String> {
    let verbs = "makes|attacks with|attacks once|attacks twice|can|has advantage|not require|casts";
    let first = said.first().filter(|it| it.is_scenery())?;
    let is_subject = !text.starts_with("A ") && Words(said).any(1, verbs).is_some();
    is_subject.then(|| first.text.clone())
}
