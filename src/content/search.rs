//! Finding monsters: by what a DM types, and by filters.

use std::cmp::Reverse;

use super::typed;
use crate::model::{
    Ability, Challenge, CreatureType, DamageType, Environment, Gait, Listing, Role, Size, Term,
};

/// They tie a search's words together, as in "undead that fly".
const FILLERS: [&str; 10] = [
    "damage", "from", "in", "monster", "monsters", "save", "saves", "that", "the", "with",
];

/// One thing that a monster can be asked to have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Want {
    Environment(Environment),
    Kind(CreatureType),
    Size(Size),
    Role(Role),
    Gait(Gait),
    Deals(DamageType),
    Save(Ability),
    /// From the first to the second.
    Rated(Challenge, Challenge),
    /// At most this many things are ignored.
    Whole(u32),
    Incomplete,
}

impl Want {
    pub fn is_met_by(self, it: &Listing) -> bool {
        match self {
            Want::Environment(place) => it.environments.contains(&place),
            Want::Kind(kind) => it.kind == kind,
            Want::Size(size) => it.size == size,
            Want::Role(role) => it.roles.contains(&role),
            Want::Gait(gait) => it.gaits.contains(&gait),
            Want::Deals(kind) => it.deals.contains(&kind),
            Want::Save(ability) => it.saves.contains(&ability),
            Want::Rated(one, other) => it
                .cr
                .is_some_and(|cr| (one.min(other)..=one.max(other)).contains(&cr)),
            Want::Whole(most) => it.ignored <= most,
            Want::Incomplete => it.ignored > 0,
        }
    }

    /// All that one word, in lower case, may stand for.
    fn called(word: &str) -> Vec<Want> {
        let known = match word {
            "fly" | "flying" | "flier" | "flyer" => Some(Want::Gait(Gait::Fly)),
            "swim" | "swimming" | "swimmer" => Some(Want::Gait(Gait::Swim)),
            "climb" | "climbing" | "climber" => Some(Want::Gait(Gait::Climb)),
            "burrow" | "burrowing" | "burrower" => Some(Want::Gait(Gait::Burrow)),
            "artillery" | "ranged" => Some(Want::Role(Role::Archer)),
            "spellcaster" => Some(Want::Role(Role::Caster)),
            "healer" | "support" => Some(Want::Role(Role::Leader)),
            "boss" => Some(Want::Role(Role::Legendary)),
            "tank" => Some(Want::Role(Role::Soldier)),
            "whole" => Some(Want::Whole(0)),
            "ignored" => Some(Want::Incomplete),
            _ => None,
        };
        let is_kind = |it: &&CreatureType| word.len() > 2 && it.word().starts_with(word);
        let is_save = |it: &&Ability| [it.word(), &it.word()[..3]].contains(&word);
        let wants = [
            known,
            Environment::called(word).map(Want::Environment),
            CreatureType::ALL
                .iter()
                .find(is_kind)
                .copied()
                .map(Want::Kind),
            Size::named(word).map(Want::Size),
            Role::named(word).map(Want::Role),
            Gait::named(word).map(Want::Gait),
            DamageType::named(word).map(Want::Deals),
            Ability::ALL.iter().find(is_save).copied().map(Want::Save),
        ];
        wants.into_iter().flatten().collect()
    }

    /// "3", "3-6", "3+", "<3" or ">=1/2".
    fn rated(text: &str) -> Option<Want> {
        let (low, high) = match text.split_once('-') {
            Some(ends) => ends,
            None if text.starts_with('<') => ("0", text.trim_start_matches(['<', '='])),
            None if text.starts_with('>') || text.ends_with('+') => {
                (text.trim_matches(['>', '=', '+']), "30")
            }
            None => (text, text),
        };
        // While the second is still to be typed.
        let high = if high.is_empty() { "30" } else { high };
        let (low, high): (Challenge, Challenge) = (low.parse().ok()?, high.parse().ok()?);
        let is_strict = |sign| usize::from(text.starts_with(sign) && !text.contains('='));
        let nth = |place| Challenge::all().nth(place);
        Some(Want::Rated(
            nth(low.index() + is_strict('>'))?,
            nth(high.index().checked_sub(is_strict('<'))?)?,
        ))
    }
}

/// One typed word. It is met by a monster's name, by its source, or by any of `wants`.
#[derive(Clone, Debug, PartialEq)]
struct Word {
    spellings: Vec<String>,
    wants: Vec<Want>,
}

/// How well a monster fits, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    WholeName,
    StartOfName,
    WordOfName,
    /// By what it is and does.
    Nature,
    /// As "fly" is in "Butterfly".
    PartOfWord,
}

/// Every word and every filter must be met.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    words: Vec<Word>,
    /// What was typed, as a name.
    names: Vec<String>,
    pub filters: Vec<Want>,
    /// A book's id, or that of another source.
    pub source: Option<String>,
    pub order: Order,
}

/// Words in lower case, with one space before each.
fn spaced(name: &str) -> String {
    format!(" {}", super::bestiary::id(name).replace('-', " "))
}

impl Search {
    /// Such as "red drag", "underdark archers", "undead cr 3-6" or "fire dex save".
    pub fn typed(text: &str) -> Self {
        let mut search = Self::default();
        let mut named = Vec::new();
        for (word, is_rating) in words(text) {
            let spellings = typed::singulars(spaced(&word).trim_start());
            let spellings = Vec::from_iter(spellings.into_iter().filter(|it| !it.is_empty()));
            let rated = Want::rated(&word);
            match rated {
                Some(rated) if is_rating => search.filters.push(rated),
                _ if FILLERS.contains(&word.as_str()) => named.push(word),
                None if spellings.is_empty() => {}
                _ => {
                    let wants = spellings.iter().flat_map(|it| Want::called(it));
                    let wants = wants.chain(rated).collect();
                    search.words.push(Word { spellings, wants });
                    named.push(word);
                }
            }
        }
        let names = typed::singulars(&super::bestiary::id(&named.join(" ")));
        search.names = names.iter().map(|it| spaced(it)).collect();
        search
    }

    pub fn is_blank(&self) -> bool {
        self.words.is_empty() && self.filters.is_empty()
    }

    /// `source` is the title of its book.
    pub fn fit(&self, it: &Listing, source: &str) -> Option<Fit> {
        if !self.filters.iter().all(|want| want.is_met_by(it)) {
            return None;
        } else if self.words.is_empty() {
            return Some(Fit::Nature);
        }
        let name = spaced(&it.name);
        if self.names.contains(&name) {
            return Some(Fit::WholeName);
        } else if name.starts_with(&self.names[0]) {
            return Some(Fit::StartOfName);
        }
        let fit = |word: &Word| {
            let (typed, singulars) = (&word.spellings[..], word.spellings.get(1..));
            let is_word = |own: &str| {
                typed.first().is_some_and(|it| own.starts_with(it))
                    || singulars.is_some_and(|all| all.iter().any(|it| it == own))
            };
            let is_source = |own: &str| typed.iter().any(|it| own.eq_ignore_ascii_case(it));
            let is_number = |it: &String| it.starts_with(|it: char| it.is_ascii_digit());
            if name.split(' ').any(is_word) {
                Some(Fit::WordOfName)
            } else if word.wants.iter().any(|want| want.is_met_by(it))
                // "Tome of Beasts" is no reason to list a book under "beast".
                || word.wants.is_empty() && source.split(' ').any(is_source)
            {
                Some(Fit::Nature)
            } else {
                let part = typed.first().filter(|it| !is_number(it))?;
                name.contains(part).then_some(Fit::PartOfWord)
            }
        };
        let mut fits = self.words.iter().map(fit);
        fits.try_fold(Fit::WordOfName, |worst, fit| Some(worst.max(fit?)))
    }
}

/// Each in lower case, with whether it follows "CR". A range is one word, however it is spaced.
fn words(text: &str) -> Vec<(String, bool)> {
    let text = text
        .to_lowercase()
        .replace(['–', '—'], "-")
        .replace("..", "-");
    let is_figure = |it: char| it.is_numeric() || "<>=".contains(it);
    let mut words = Vec::<(String, bool)>::new();
    for word in text
        .split([' ', ',', ':', '\t'])
        .filter(|it| !it.is_empty())
    {
        let rating = word
            .strip_prefix("cr")
            .filter(|it| it.is_empty() || it.starts_with(is_figure));
        match (rating, words.last_mut()) {
            (Some(rating), _) => words.push((rating.into(), true)),
            (_, Some((range, true))) if word == "to" => range.push('-'),
            (_, Some((range, true)))
                if word.starts_with(['-', '+', '/'])
                    || word.starts_with(is_figure) && !range.ends_with(char::is_numeric) =>
            {
                range.push_str(word)
            }
            _ if word.starts_with(is_figure) => words.push((word.into(), false)),
            _ => words.extend(word.split('-').map(|part| (part.into(), false))),
        }
    }
    words
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    /// By how well it fits, and then by CR.
    #[default]
    Best,
    Name,
    Weakest,
    Strongest,
    Kind,
    Size,
    Environment,
    Role,
    Gait,
    Damage,
    Save,
    Source,
    Wholeness,
}

impl Order {
    /// What comes first has the least. Names settle the rest.
    pub fn key(self, it: &Listing, fit: Fit, source: usize) -> (usize, Reverse<usize>, usize) {
        fn first<T: Term>(terms: &[T]) -> usize {
            terms.first().map_or(usize::MAX, |it| it.index())
        }
        let cr = it.cr.map_or(0, Challenge::index);
        let lead = match self {
            Order::Name => return Default::default(),
            Order::Strongest => return (0, Reverse(cr), 0),
            Order::Best => fit as usize,
            Order::Weakest => 0,
            Order::Kind => it.kind.index(),
            Order::Size => it.size.index(),
            Order::Environment => first(&it.environments),
            Order::Role => first(&it.roles),
            Order::Gait => first(&it.gaits),
            Order::Damage => first(&it.deals),
            Order::Save => first(&it.saves),
            Order::Source => source,
            Order::Wholeness => it.ignored as usize,
        };
        (lead, Reverse(0), cr)
    }
}
