//! A creature as an importer fills it in, before its sentences are read.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Found, fields, markup};
use crate::content::{bestiary, character, typed_character::Reading};
use crate::formats::statblock::layout::{Block, Entry, Section};
use crate::formats::statblock::{entry, header, named_in};
use crate::model::{
    Abilities, Ability, Build, Challenge, Creature, Edition, Edits, Effect, Environment, Feature,
    Group, KnownSpell, MOST_HP, Modifier, Quality, Stock, Takes, Term, Who, modifier,
};
use crate::{Problem, refuse};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub creature: Creature,
    pub entries: Vec<Entry>,
    /// Listed apart from its sentences. They count only if the sentences name none.
    pub spells: Vec<KnownSpell>,
    pub notes: Vec<String>,
    pub has_stand_in_attacks: bool,
    /// The stock character that it started from.
    pub build: Option<Build>,
}

/// A number that the game has room for.
pub fn within<T: TryFrom<i64>>(
    what: &str,
    number: i64,
    least: i64,
    most: i64,
) -> Result<T, Problem> {
    let fitting = T::try_from(number)
        .ok()
        .filter(|_| (least..=most).contains(&number));
    let most = crate::formats::thousands(most as u64);
    fitting.ok_or_else(|| Problem::new(format!("{what} must be from {least} to {most}.")))
}

pub fn short(ability: Ability) -> &'static str {
    &ability.word()[..3]
}

/// From "dex", "DEX" or "Dexterity".
pub fn ability(name: &str) -> Option<Ability> {
    Ability::ALL
        .iter()
        .copied()
        .find(|&ability| name.trim().to_lowercase().starts_with(short(ability)))
}

impl Draft {
    pub fn named(name: &str) -> Result<Self, Problem> {
        if name.trim().is_empty() {
            refuse!("it has no name.");
        }
        Ok(Self::from(Creature {
            name: name.trim().into(),
            ..Creature::default()
        }))
    }

    pub fn of_block(block: Block) -> Result<Self, Problem> {
        let creature =
            header::read(&block.name, &block.header).map_err(|problem| problem.at(&block.name))?;
        Ok(Self {
            entries: block.entries,
            ..Self::from(creature)
        })
    }

    /// A stock character, whose numbers the file goes on to replace.
    pub fn of_class(name: &str, build: Build, edition: Edition) -> Result<Self, Problem> {
        let creature = Creature {
            name: name.trim().into(),
            ..character::creature(&build, edition)?
        };
        Ok(Self {
            build: Some(build),
            ..Self::from(creature)
        })
    }

    /// From words such as "Large monstrosity (titan), neutral".
    pub fn kind(&mut self, words: &str) {
        let (words, stats) = (
            words.to_lowercase().replace("monstrosities", "monstrosity"),
            &mut self.creature.stats,
        );
        stats.size = named_in(&words).first().copied().unwrap_or(stats.size);
        stats.kind = named_in(&words).first().copied().unwrap_or(stats.kind);
    }

    pub fn ac(&mut self, ac: Option<i64>) -> Result<(), Problem> {
        let Some(ac) = ac else {
            refuse!("its Armor Class is missing, or is not a number.")
        };
        self.creature.stats.ac = within("its Armor Class", ac, 0, 100)?;
        Ok(())
    }

    /// Hit dice are kept only if they come to about the hit points, since some tools leave out the
    /// bonus.
    pub fn hp(&mut self, hp: Option<i64>, hit_dice: &str) -> Result<(), Problem> {
        let hit_dice = hit_dice.replace(['−', '–'], "-");
        let dice = re!("<dice>")
            .find(&hit_dice)
            .map(|dice| dice.as_str().parse::<crate::dice::Dice>())
            .transpose()?;
        let Some(hp) = hp.or(dice.as_ref().map(|dice| dice.mean().max(1.0) as i64)) else {
            refuse!("its Hit Points are missing, or are not a number.")
        };
        let stats = &mut self.creature.stats;
        stats.hp = within("hit points", hp, 1, MOST_HP.into())?;
        stats.hit_dice = dice.filter(|dice| (dice.mean() - hp as f64).abs() <= 1.0);
        Ok(())
    }

    /// Also sets the saves and the initiative, to the modifiers.
    pub fn scores(&mut self, score: impl Fn(Ability) -> Option<i64>) -> Result<(), Problem> {
        let stats = &mut self.creature.stats;
        for &ability in Ability::ALL {
            if let Some(score) = score(ability) {
                stats.scores[ability] = within(&ability.title(), score, 0, 99)?;
            }
        }
        stats.saves = Abilities::each(|ability| modifier(stats.scores[ability]));
        stats.initiative = stats.saves[Ability::Dexterity];
        Ok(())
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        modifier(self.creature.stats.scores[ability]).into()
    }

    pub fn proficiency(&self) -> i64 {
        self.creature.proficiency().into()
    }

    pub fn save(&mut self, name: &str, bonus: Option<i64>) -> Result<(), Problem> {
        if let Some((ability, bonus)) = ability(name).zip(bonus) {
            self.creature.stats.saves[ability] = within("a saving throw", bonus, -50, 100)?;
        }
        Ok(())
    }

    pub fn initiative(&mut self, bonus: Option<i64>) -> Result<(), Problem> {
        if let Some(bonus) = bonus {
            self.creature.stats.initiative = within("its initiative", bonus, -50, 100)?;
        }
        Ok(())
    }

    /// From "30 ft., fly 60 ft.", or from `{walk: 30, fly: 60}`.
    pub fn speed(&mut self, speeds: &Value) -> Result<(), Problem> {
        let mode = |(mode, feet): (&String, &Value)| {
            Some(format!(
                "{mode} {}",
                fields::number(fields::at(feet, "number")).or(fields::number(feet))?
            ))
        };
        let modes: Vec<String> = fields::pairs(speeds).filter_map(mode).collect();
        let words = if modes.is_empty() {
            fields::text(speeds)
        } else {
            modes.join(", ")
        }
        .to_lowercase();
        if words.contains(|letter: char| letter.is_ascii_digit()) {
            header::set_speeds(&mut self.creature, &words)?;
        }
        Ok(())
    }

    /// Each of resistances, immunities (to damage or conditions) and vulnerabilities, in stat-block
    /// words.
    pub fn defences(&mut self, resists: &str, immune: &str, vulnerable: &str) {
        for (label, words) in [
            ("resist", resists),
            ("immun", immune),
            ("vulner", vulnerable),
        ] {
            header::defend(&mut self.creature, label, &markup::plain(words));
        }
    }

    pub fn senses(&mut self, words: &str) {
        if !words.is_empty() {
            header::set_senses(&mut self.creature, &markup::plain(words));
        }
    }

    /// From the range of each, by its name.
    pub fn sense_ranges(&mut self, feet: impl Fn(&str) -> i64) {
        let senses =
            ["blindsight", "darkvision", "tremorsense", "truesight"].map(|it| (it, feet(it)));
        let senses = senses
            .iter()
            .filter(|it| it.1 > 0)
            .map(|(sense, feet)| format!("{sense} {feet} ft."));
        self.senses(&senses.collect::<Vec<_>>().join(", "));
    }

    /// From words, from `{stealth: 6}`, or from a list of either or of names with their bonuses.
    pub fn skills(&mut self, skills: &Value) {
        let skill = |name: &str, bonus: &Value| {
            let (first, rest) = name.split_at_checked(1)?;
            Some(format!(
                "{}{} {:+}",
                first.to_uppercase(),
                rest.replace('_', " "),
                fields::number(bonus)?
            ))
        };
        let each = |it: &Value| match it {
            Value::String(words) => vec![words.clone()],
            _ if fields::has(it, "name") => {
                skill(&fields::word(it, "name"), fields::at(it, "modifier|desc"))
                    .into_iter()
                    .collect()
            }
            _ => fields::pairs(it)
                .filter_map(|(name, bonus)| skill(name, bonus))
                .collect(),
        };
        let skills: Vec<String> = fields::list(skills).iter().flat_map(each).collect();
        if !skills.is_empty() {
            self.creature.profile.skills = header::listed(&skills.join(", "));
        }
    }

    pub fn languages(&mut self, words: &str) {
        if !words.is_empty() {
            self.creature.profile.languages = header::listed(&markup::plain(words));
        }
    }

    pub fn environments(&mut self, words: &str) {
        if !words.is_empty() {
            self.creature.profile.environments = Environment::listed(words);
        }
    }

    pub fn gains(&mut self, name: &str, quality: Quality) {
        self.creature.features.push(Feature {
            modifiers: vec![Modifier::Has(quality)],
            ..Feature::named(name)
        });
    }

    /// The SRD monster of this name, to build on.
    pub fn inherit(&mut self, parent: &str, edition: Edition) -> bool {
        let mut editions = std::iter::once(&edition).chain(Edition::ALL);
        let found = editions.find_map(|&it| bestiary::find(it, &bestiary::id(parent)));
        if let Some(parent) = found {
            self.creature = Creature {
                name: std::mem::take(&mut self.creature.name),
                ..parent.clone()
            };
        }
        found.is_some()
    }

    /// Drops inherited features: those of one section, or only the one named.
    pub fn forget(&mut self, section: Section, name: Option<&str>) {
        let is_it = |it: &Feature| {
            let takes = if it.takes.legendary_cost() > 0 {
                Takes::Legendary
            } else {
                it.takes
            };
            match name {
                Some(name) => it.is_called(name.split('(').next().unwrap_or_default()),
                None => Some(takes) == section,
            }
        };
        self.creature.features.retain(|it| !is_it(it));
    }

    /// Anything but a rating, such as a dash, leaves it unrated.
    pub fn cr(&mut self, rating: &str) {
        let found = re!(r"^\d+(?: ?/ ?\d+|[.,]\d+)?|^[½¼⅛]").find(rating.trim());
        self.creature.cr = found
            .and_then(|it| it.as_str().parse::<Challenge>().ok())
            .or(self.creature.cr);
    }

    pub fn entry(&mut self, section: Section, name: &str, text: &str) {
        let name = markup::plain(name);
        self.entries.push(Entry::new(
            section,
            name.trim_end_matches(['.', ':']),
            &markup::plain(text),
        ));
    }

    pub fn finish(mut self, edition: Edition) -> Result<Found, Problem> {
        let (name, inherited) = (self.creature.name.clone(), self.creature.spells.len());
        let known = self.creature.features.len();
        entry::read_all(&self.entries, &mut self.creature).map_err(|problem| problem.at(&name))?;
        if self.creature.level.is_some() {
            take_the_files_attacks(&mut self.creature.features, known);
        }
        if self.creature.spells.len() == inherited {
            self.creature.spells.extend(self.spells);
        }
        if self.creature.spells.is_empty()
            && self.creature.features.iter().all(|it| {
                it.attack().is_none() && (it.effects.is_empty() || it.name == "Multiattack")
            })
        {
            self.notes
                .push("It has no attack that Augury can read, so it will only stand there.".into());
        }
        let group = match self.build {
            Some(build) => Group {
                name,
                edits: Edits::between(&character::creature(&build, edition)?, &self.creature),
                ..Group::of(1, Who::Character(build))
            },
            None => Group::of(1, Who::Homebrew(Box::new(self.creature))),
        };
        Ok(Found {
            group,
            notes: self.notes,
            has_stand_in_attacks: self.has_stand_in_attacks,
        })
    }
}

/// An attack that the file spells out takes the place of its namesake among the first `known`, and
/// keeps that one's mastery.
fn take_the_files_attacks(features: &mut Vec<Feature>, known: usize) {
    for mut own in features.split_off(known) {
        let Some(old) = features[..known].iter_mut().find(|it| it.name == own.name) else {
            features.push(own);
            continue;
        };
        if let (Some(Effect::Attack(new)), Some(usual)) = (own.effects.first_mut(), old.attack()) {
            new.hit.extend(usual.hit.iter().skip(1).cloned());
            new.miss.extend(usual.miss.iter().cloned());
        }
        *old = Feature {
            id: old.id.clone(),
            magical: old.magical || own.magical,
            ..own
        };
    }
}

impl From<Creature> for Draft {
    fn from(creature: Creature) -> Self {
        Self {
            creature,
            ..Self::default()
        }
    }
}

/// The character that some words describe, as in "Hill Dwarf Cleric" or "Fighter 2 / Wizard 3", with a
/// note on what of them is left out.
pub fn build_in(
    words: &str,
    level: Option<u8>,
) -> Result<Option<(Build, Option<String>)>, Problem> {
    let mut reading = Reading::of(words)?;
    if !reading.has_class() {
        return Ok(None);
    }
    match (reading.build.total_level(), level) {
        (0, Some(level)) if reading.build.multiclass.is_empty() => reading.build.level = level,
        (0, Some(_)) => refuse!("give the levels in each class, as in “Fighter 2 / Wizard 3”."),
        (sum, Some(level)) if sum != level => {
            refuse!("its classes’ levels come to {sum}, not {level}.")
        }
        _ => {}
    }
    let unknown = std::mem::take(&mut reading.unknown).join(" ");
    let note = (!unknown.is_empty())
        .then(|| format!("Augury does not know “{unknown}”, so that is left out."));
    Ok(Some((
        Build {
            stock: Stock::Plain,
            ..reading.finish()?
        },
        note,
    )))
}
