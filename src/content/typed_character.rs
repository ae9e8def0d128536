//! A character as a DM types it: "wood elf gloom stalker ranger 5 with Sharpshooter".

use super::classes::{self, Class};
use super::gear::{self, SHIELD};
use super::perks::{self, Kind, Perk, is_same_name};
use crate::model::{Build, ClassLevels, Stock, Term};
use crate::{Problem, refuse};

/// Words that a name may have around it, as in "oath of vengeance".
const FILLER: &[&str] = &[
    "a",
    "an",
    "the",
    "of",
    "with",
    "and",
    "in",
    "level",
    "lvl",
    "lv",
    "path",
    "college",
    "domain",
    "circle",
    "oath",
    "way",
    "warrior",
    "school",
    "patron",
    "sorcery",
    "conclave",
    "archetype",
    "feat",
    "fighting",
    "style",
    "armor",
    "armour",
    "wielding",
    "+",
    "l",
    "st",
    "nd",
    "rd",
    "th",
];
const LONGEST_NAME: usize = 6;
const USUAL_SUBCLASS_LEVEL: u8 = 3;
const MOST_WORDS: usize = 200;

#[derive(Clone, Copy)]
enum Word {
    Number(u32),
    /// "+1".
    Magic(u8),
    Class(&'static Class),
    Perk(&'static Perk),
    Weapon(&'static str),
    Armour(&'static str),
    Shield,
    Stock(Stock),
}

/// What some words say of a character. A level of 0 is one that they leave out.
#[derive(Default)]
pub struct Reading {
    pub build: Build,
    /// As typed.
    pub unknown: Vec<String>,
}

impl Reading {
    pub fn of(text: &str) -> Result<Self, Problem> {
        let mut reading = Self {
            build: Build::of(Stock::Typical, "", 0),
            unknown: Vec::new(),
        };
        reading.read_on(text)?;
        Ok(reading)
    }

    pub fn has_class(&self) -> bool {
        !self.build.class.is_empty()
    }

    pub fn has_level(&self) -> bool {
        self.build.total_level() > 0
    }

    /// Whether there are words, and none of them says anything of a character.
    pub fn is_only_unknown(&self) -> bool {
        !self.unknown.is_empty() && self.build == Build::of(Stock::Typical, "", 0)
    }

    pub fn misspells_a_class(&self) -> bool {
        nearest(&self.unknown.join(" ")).is_some_and(|it| classes::find(it).is_some())
    }

    /// Takes in more words about the same character.
    pub fn read_on(&mut self, text: &str) -> Result<(), Problem> {
        let mut classes = self.build.classes();
        classes.retain(|it| !it.class.is_empty());
        let (words, mut number) = (self.words(text), None);
        for word in words {
            match word {
                Word::Number(level) => match classes.last_mut().filter(|it| it.level == 0) {
                    Some(last) => last.level = as_level(level)?,
                    None => self
                        .unknown
                        .extend(number.replace(level).map(|it| it.to_string())),
                },
                Word::Class(class) => _ = levels_in(class, &mut classes, number.take())?,
                Word::Perk(perk) => match perk.kind {
                    Kind::Subclass => {
                        let class = classes::find(&perk.class).expect("a subclass has a class");
                        levels_in(class, &mut classes, number.take())?
                            .subclass
                            .clone_from(&perk.name);
                    }
                    Kind::Species => self.build.species.clone_from(&perk.name),
                    Kind::Feat => self
                        .build
                        .feats
                        .get_or_insert_default()
                        .push(perk.name.clone()),
                    Kind::Item | Kind::Style | Kind::Extra => {
                        let count = if classes.is_empty() {
                            None
                        } else {
                            number.take()
                        };
                        let names = std::iter::repeat_n(
                            perk.name.clone(),
                            count.unwrap_or(1).min(20) as usize,
                        );
                        self.build.extras.extend(names);
                    }
                },
                Word::Magic(bonus) => self.build.magic_weapon = Some(bonus),
                Word::Weapon(name) if self.build.weapon.is_empty() => {
                    self.build.weapon = name.into()
                }
                Word::Weapon(name) => self.build.other_hand = name.into(),
                Word::Shield => self.build.other_hand = SHIELD.into(),
                Word::Armour(name) => self.build.armour = name.into(),
                Word::Stock(stock) => self.build.stock = stock,
            }
        }
        self.unknown.extend(
            number
                .filter(|_| !classes.is_empty())
                .map(|it| it.to_string()),
        );
        self.build.set_classes(classes);
        Ok(())
    }

    /// The longest name wins, so that "light crossbow" is no Light cleric.
    fn words(&mut self, text: &str) -> Vec<Word> {
        let text = spaced(text);
        let all: Vec<&str> = text.split_whitespace().take(MOST_WORDS).collect();
        let (mut rest, mut words) = (&all[..], Vec::new());
        while let Some(&first) = rest.first() {
            let mut lengths = (1..=rest.len().min(LONGEST_NAME)).rev();
            let found = lengths.find_map(|length| Some((length, word(&rest[..length].join(" "))?)));
            let is_filler = FILLER.iter().any(|it| it.eq_ignore_ascii_case(first))
                || perks::letters(first).count() == 0;
            match found {
                Some((_, word)) => words.push(word),
                None if is_filler => {}
                None => self.unknown.push(first.into()),
            }
            rest = &rest[found.map_or(1, |it| it.0)..];
        }
        words
    }

    /// Refuses what is not a whole character.
    pub fn finish(self) -> Result<Build, Problem> {
        let classes = self.build.classes();
        if !self.unknown.is_empty() {
            let unknown = self.unknown.join(" ");
            let near = nearest(&unknown).map_or(String::new(), |it| format!(" Did you mean {it}?"));
            refuse!(
                "“{unknown}” is no class, species, subclass, feat or item that Augury knows.{near}"
            );
        } else if let Some(ClassLevels { class, .. }) = classes.iter().find(|it| it.level == 0) {
            refuse!("Give the {class} a level, as in “{class} 3”.");
        }
        as_level(self.build.total_level().into())?;
        Ok(self.build)
    }
}

/// The characters that unfinished words may come to. With no level, each has this one.
pub fn completions(text: &str, level: u8) -> Vec<Build> {
    let whole = |text: &str| {
        let mut reading = Reading::of(text).ok().filter(Reading::has_class)?;
        if !reading.has_level() {
            let least = if reading.build.subclass.is_empty() {
                1
            } else {
                USUAL_SUBCLASS_LEVEL
            };
            reading.build.level = level.max(least);
        }
        reading.finish().ok()
    };
    if let Some(build) = whole(text) {
        return vec![build];
    }
    let start = Reading::of(text)
        .map(|it| it.unknown.join(" "))
        .unwrap_or_default();
    let begun: String = perks::letters(&start).collect();
    let subclasses = perks::shelf(Kind::Subclass)
        .iter()
        .filter(|_| !begun.is_empty());
    let names = classes::all()
        .iter()
        .map(|it| &it.name)
        .chain(subclasses.map(|it| &it.name));
    let fitting = names.filter(|it| perks::letters(it).collect::<String>().starts_with(&begun));
    let completed = |name: &String| {
        if start.is_empty() {
            format!("{text} {name}")
        } else {
            text.replace(&start, name)
        }
    };
    fitting.filter_map(|name| whole(&completed(name))).collect()
}

fn as_level(number: u32) -> Result<u8, Problem> {
    if !(1..=20).contains(&number) {
        refuse!("A character's level is from 1 to 20.");
    }
    Ok(number as u8)
}

fn levels_in<'a>(
    class: &Class,
    classes: &'a mut Vec<ClassLevels>,
    level: Option<u32>,
) -> Result<&'a mut ClassLevels, Problem> {
    let name = class.name.to_lowercase();
    let place = classes
        .iter()
        .position(|it| it.class == name)
        .unwrap_or_else(|| {
            classes.push(ClassLevels {
                class: name,
                ..ClassLevels::default()
            });
            classes.len() - 1
        });
    if let Some(level) = level {
        classes[place].level = as_level(level)?;
    }
    Ok(&mut classes[place])
}

fn all_perks() -> impl Iterator<Item = &'static Perk> {
    [Kind::Subclass, Kind::Species]
        .into_iter()
        .flat_map(perks::shelf)
        .chain(perks::takeable())
}

fn word(text: &str) -> Option<Word> {
    if text.bytes().all(|it| it.is_ascii_digit()) {
        return Some(Word::Number(text.parse().unwrap_or(u32::MAX)));
    } else if let Some(bonus @ 1..=3) = text
        .strip_prefix('+')
        .and_then(|it| it.trim_end_matches(" weapon").parse().ok())
    {
        return Some(Word::Magic(bonus));
    }
    let named = |text: &str| {
        let class = classes::all()
            .iter()
            .find(|it| is_same_name(&it.name, text));
        (class.map(Word::Class))
            .or_else(|| all_perks().find(|it| it.answers_to(text)).map(Word::Perk))
            .or_else(|| gear::weapon(text).map(|it| Word::Weapon(&it.name)))
            .or_else(|| gear::armour(text).map(|it| Word::Armour(&it.name)))
            .or_else(|| is_same_name(text, SHIELD).then_some(Word::Shield))
            .or_else(|| Stock::named(&text.replace("mize", "mise")).map(Word::Stock))
    };
    // "Potions of healing" has its plural in the middle.
    let lower = text.to_lowercase();
    named(text)
        .or_else(|| named(lower.strip_suffix('s')?))
        .or_else(|| named(&lower.replace("s of ", " of ")))
}

/// With spaces for its marks, and around its numbers: "5th-level", "paladin6/sorcerer3".
fn spaced(text: &str) -> String {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in text.replace(['/', '(', ')', '&', '-', '.'], " ").chars() {
        let is_number = |it: char| it.is_ascii_digit() || it == '+';
        if letter == '+' || is_number(letter) != is_number(last) {
            spaced.push(' ');
        }
        spaced.push(letter);
        last = letter;
    }
    spaced
}

fn nearest(typed: &str) -> Option<&'static str> {
    let typed: String = perks::letters(typed).take(60).collect();
    let likeness =
        |name: &str| strsim::jaro_winkler(&perks::letters(name).collect::<String>(), &typed);
    let names = all_perks()
        .map(|it| &it.name)
        .chain(classes::all().iter().map(|it| &it.name));
    let best = names
        .map(|it| (likeness(it), it))
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    (best.0 > 0.85).then_some(best.1.as_str())
}
