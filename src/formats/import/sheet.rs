//! A character's sheet, from any tool, matched by name to the records that Augury has.

use std::sync::LazyLock;

use super::draft::{Draft, within};
use crate::content::character::{self, Choices};
use crate::content::gear::{self, NOTHING, SHIELD, Weapon};
use crate::content::perks::{self, Kind, is_same_name};
use crate::content::recipe::{packed, shipped};
use crate::content::{classes, spellbook, typed_character::Reading};
use crate::model::{
    Abilities, Ability, Build, ClassLevels, Creature, Edition, Feature, KnownSpell, Limit, Per,
    Support, Term,
};
use crate::{Problem, refuse};

static NEEDS_NO_LINE: LazyLock<Vec<String>> =
    LazyLock::new(|| shipped(packed!("harmless-features")));

/// Stock choices, which a sheet that lists its features has only if it says so.
const OPTIONAL: [&str; 4] = [
    "Agonizing Blast",
    "Quickened Spell",
    "Stone's Endurance",
    "Thirsting Blade",
];

#[derive(Default)]
pub struct Sheet {
    name: String,
    build: Build,
    classes: Vec<ClassLevels>,
    /// Those that Augury lacks, with their levels.
    other_classes: Vec<(String, u8)>,
    /// Its features and magic items that have no record of their own.
    listed: Vec<String>,
    /// What is in the numbers that the file gives.
    counted: Vec<String>,
    /// The main one first.
    weapons: Vec<Carried>,
    spells: Vec<KnownSpell>,
    /// It has a weapon, known or not.
    pub is_armed: bool,
}

pub struct Carried {
    /// As the sheet has it.
    pub name: String,
    pub weapon: &'static Weapon,
    pub bonus: u8,
    pub is_in_hand: bool,
}

/// "Fighting Style: Archery" is Archery, and "Channel Divinity (2/rest)" is Channel Divinity.
fn readings(name: &str) -> impl Iterator<Item = &str> + Clone {
    let bare = name.split(" (").next().unwrap_or_default();
    let parts = bare.split([':', ',']).map(str::trim).rev();
    [name, bare]
        .into_iter()
        .chain(parts)
        .filter(|it| !it.is_empty())
}

fn needs_no_line(name: &str) -> bool {
    let is_a_heading = re!(concat!(
        r"(?i)^ability score|^unarmored|",
        r" (?:spells|spell list|subclass|archetype|tradition|college|domain|circle|origin|patron|oath|path)$"
    ));
    let heading = readings(name).last().unwrap_or_default();
    // What follows these headings is a choice that may matter.
    let is_a_choice = name.contains(':')
        && re!("(?i)^(?:metamagic|maneuver|eldritch inv|hunter's prey|channel)").is_match(name);
    !is_a_choice
        && (is_a_heading.is_match(heading)
            || NEEDS_NO_LINE.iter().any(|it| is_same_name(it, heading)))
}

impl Sheet {
    pub fn new(name: &str, score: impl Fn(Ability) -> Option<i64>) -> Result<Self, Problem> {
        let mut build = Build {
            species: NOTHING.into(),
            armour: NOTHING.into(),
            other_hand: NOTHING.into(),
            magic_weapon: Some(0),
            without: perks::shelf(Kind::Style)
                .iter()
                .map(|it| it.name.clone())
                .collect(),
            scores: Abilities::each(|_| Some(10)),
            ..Build::default()
        };
        for &ability in Ability::ALL {
            if let Some(score) = score(ability) {
                build.scores[ability] = Some(within(&ability.title(), score, 1, 30)?);
            }
        }
        Ok(Self {
            name: Draft::named(name)?.creature.name,
            build,
            ..Self::default()
        })
    }

    /// The first one first.
    pub fn class(&mut self, name: &str, subclass: &str, level: i64) -> Result<(), Problem> {
        let level = within("its level", level, 1, 20)?;
        let Some(class) = classes::find(&Reading::of(name)?.build.class) else {
            self.other_classes.push((name.into(), level));
            return Ok(());
        };
        let named = Reading::of(&format!("{name} {subclass}"))?.build.subclass;
        let subclass = [named.as_str(), subclass, NOTHING]
            .into_iter()
            .find(|it| !it.is_empty());
        self.classes.push(ClassLevels {
            class: class.name.to_lowercase(),
            level,
            subclass: subclass.unwrap_or_default().into(),
        });
        Ok(())
    }

    pub fn species(&mut self, name: &str) {
        let known = perks::find(Kind::Species, name).map(|it| it.name.clone());
        let within_it = || {
            Reading::of(name)
                .map(|it| it.build.species)
                .ok()
                .filter(|it| !it.is_empty())
        };
        if !name.is_empty() {
            self.build.species = known.or_else(within_it).unwrap_or(name.into());
        }
    }

    /// A class feature, a trait, a feat or a magic item. With `is_counted`, the file's numbers hold it.
    pub fn has(&mut self, name: &str, count: i64, is_counted: bool) {
        let perk = readings(name).find_map(perks::find_takeable);
        let scroll = re!(r"(?i)^(?:spell )?scroll(?: of|:| \() ?([^)]+)").captures(name);
        // A halfling's luck has the feat's name in 2014.
        let is_a_trait = name == "Lucky"
            && self.build.species == "Halfling"
            && !self.listed.iter().any(|it| it == "Halfling Luck");
        match (perk, scroll) {
            _ if is_a_trait => self.listed.push("Halfling Luck".into()),
            _ if needs_no_line(name) && perk.is_none_or(|it| it.kind != Kind::Style) => {}
            (None, Some(scroll)) => self.casts(&scroll[1], Some(count)),
            (perk, _) if is_counted && perk.is_none_or(|it| !it.is_only_numbers()) => {
                self.counted.push(name.into())
            }
            (Some(perk), _) if perk.kind == Kind::Feat => self
                .build
                .feats
                .get_or_insert_default()
                .push(perk.name.clone()),
            (Some(perk), _) => (self.build.extras).extend(std::iter::repeat_n(
                perk.name.clone(),
                count.clamp(1, 20) as usize,
            )),
            (None, None) => self.listed.push(name.into()),
        }
    }

    /// For a sheet that names a subclass only in a feature, as "Divine Domain: Life Domain".
    pub fn feature_of_a_subclass(&mut self, name: &str) {
        let named = name
            .split_once(": ")
            .filter(|it| needs_no_line(it.0))
            .and_then(|it| Reading::of(it.1).ok());
        let named = named
            .filter(|it| it.unknown.is_empty() && !it.build.subclass.is_empty())
            .map(|it| it.build);
        match named.and_then(|named| {
            Some((
                self.classes.iter_mut().find(|it| it.class == named.class)?,
                named.subclass,
            ))
        }) {
            Some((class, subclass)) => class.subclass = subclass,
            None => self.has(name, 1, false),
        }
    }

    /// Whether it is armour or a shield.
    pub fn wears(&mut self, name: &str) -> bool {
        let plain = re!(r",? ?\+\d ?").replace(name, "");
        if let Some(armour) = gear::armour(&plain) {
            self.build.armour.clone_from(&armour.name);
        } else if is_same_name(&plain, SHIELD) {
            self.build.other_hand = SHIELD.into();
        } else {
            return false;
        }
        true
    }

    pub fn carries(&mut self, carried: Carried) {
        self.is_armed = true;
        if self
            .weapons
            .iter()
            .all(|it| it.weapon.name != carried.weapon.name)
        {
            self.weapons.push(carried);
            self.weapons.sort_by_key(|it| {
                (
                    !it.is_in_hand,
                    std::cmp::Reverse(it.weapon.heft() + 4 * i32::from(it.bonus)),
                )
            });
        }
    }

    /// With slots, or so many times a day without. With 0 times, at will.
    pub fn casts(&mut self, name: &str, times: Option<i64>) {
        let name = spellbook::find(name).map_or(name, |it| &it.name);
        let limit = times
            .filter(|&it| it > 0)
            .map(|it| Limit::new(it.min(99) as u8, Per::Day));
        let spell = KnownSpell {
            innate: times.is_some(),
            limits: limit.into_iter().collect(),
            ..KnownSpell::prepared(name)
        };
        if !self
            .spells
            .iter()
            .any(|it| it.name == spell.name && it.innate == spell.innate)
        {
            self.spells.push(spell);
        }
    }

    pub fn level(&self) -> i64 {
        let levels = self
            .classes
            .iter()
            .map(|it| it.level)
            .chain(self.other_classes.iter().map(|it| it.1));
        levels.map(i64::from).sum()
    }

    /// Its numbers follow from its choices, until the importer sets those that the file gives.
    pub fn draft(mut self, edition: Edition) -> Result<Draft, Problem> {
        if self.level() == 0 {
            refuse!("it has no class yet.");
        }
        let level = within("its level", self.level(), 1, 20)?;
        let has_a_class = !self.classes.is_empty();
        self.build.set_classes(if has_a_class {
            self.classes.clone()
        } else {
            vec![ClassLevels {
                class: "fighter".into(),
                level,
                subclass: NOTHING.into(),
            }]
        });
        if let Some(main) = self.weapons.first() {
            (self.build.weapon, self.build.magic_weapon) =
                (main.weapon.name.clone(), Some(main.bonus));
        }
        let mut draft = Draft::of_class(&self.name, self.build.clone(), edition)?;
        if !has_a_class {
            draft.creature.features.clear();
        }
        self.arm(&mut draft, edition)?;
        self.match_features(&mut draft.creature, edition)?;
        self.match_spells(&mut draft.creature);
        for (class, _) in &self.other_classes {
            draft.notes.push(format!(
                "Augury has no {class}, so that class’s features and slots are left out."
            ));
            (draft.build, draft.creature.level) = (None, Some(level));
        }
        Ok(draft)
    }

    /// Its own weapons take the place of the stock ones.
    fn arm(&self, draft: &mut Draft, edition: Edition) -> Result<(), Problem> {
        if !self.is_armed {
            draft
                .notes
                .push("The sheet lists no weapon, so it has its class’s usual ones.".into());
            return Ok(());
        }
        let stock = Choices::of(&self.build, edition)?.weapons;
        let features = &mut draft.creature.features;
        features.retain(|it| stock.iter().all(|weapon| weapon.name != it.name));
        for (place, carried) in self.weapons.iter().enumerate() {
            let build = Build {
                weapon: carried.weapon.name.clone(),
                magic_weapon: Some(carried.bonus),
                ..self.build.clone()
            };
            let mut weapon = character::creature(&build, edition)?.features.remove(0);
            if weapon.name != carried.name {
                weapon.id = std::mem::replace(&mut weapon.name, carried.name.clone());
            }
            features.insert(place, weapon);
        }
        Ok(())
    }

    /// What the other edition alone has comes by that edition's rules.
    fn match_features(&self, creature: &mut Creature, edition: Edition) -> Result<(), Problem> {
        let is_it = |feature: &Feature, name: &str| {
            readings(name).any(|it| is_same_name(feature.base_name(), it))
        };
        let is_listed = |feature: &Feature| self.listed.iter().any(|name| is_it(feature, name));
        let own_names = [&self.build.species]
            .into_iter()
            .chain(self.classes.iter().map(|it| &it.subclass));
        let is_its_own = |feature: &Feature| own_names.clone().any(|it| *it == feature.name);
        let is_only_usual = |it: &Feature| {
            matches!(it.support, Support::Ignored(_)) || OPTIONAL.contains(&it.name.as_str())
        };
        if !self.listed.is_empty() {
            creature
                .features
                .retain(|it| !is_only_usual(it) || is_listed(it) || is_its_own(it));
        }
        let other = character::creature(&self.build, Edition::ALL[1 - edition.index()])?;
        for name in &self.listed {
            let is_a_spell = readings(name).any(|it| {
                self.spells
                    .iter()
                    .chain(&creature.spells)
                    .any(|spell| spell.name == it)
            });
            if !is_a_spell && !creature.features.iter().any(|it| is_it(it, name)) {
                let found = other.features.iter().find(|it| is_it(it, name)).cloned();
                let ignored = Feature {
                    support: Support::Ignored(String::new()),
                    ..Feature::named(name)
                };
                creature.features.push(found.unwrap_or(ignored));
            }
        }
        let counted = |name: &String| Feature {
            support: Support::Counted("It is in the sheet’s numbers".into()),
            ..Feature::named(name)
        };
        creature.features.extend(self.counted.iter().map(counted));
        Ok(())
    }

    /// Its own list takes the place of its class's. What its species, feats and items cast stays.
    fn match_spells(&self, creature: &mut Creature) {
        let has_slots = !creature.stats.casting.slots.is_empty();
        let stock = std::mem::take(&mut creature.spells);
        let comes_anyway = |it: &&KnownSpell| {
            let is_arcanum = spellbook::find(&it.name).is_some_and(|it| it.level > 5);
            (it.innate && !is_arcanum) || it.name == "Divine Smite"
        };
        creature
            .spells
            .extend(stock.iter().filter(comes_anyway).cloned());
        for own in &self.spells {
            let is_cantrip = spellbook::find(&own.name).is_some_and(|it| it.level == 0);
            let is_twin = |it: &KnownSpell| {
                it.name == own.name
                    && (it.innate == own.innate || spellbook::find(&own.name).is_none())
            };
            let is_uncastable = !own.innate
                && !is_cantrip
                && !has_slots
                && self
                    .spells
                    .iter()
                    .any(|it| it.name == own.name && it.innate);
            if !creature.spells.iter().any(is_twin) && !is_uncastable {
                let ability = stock
                    .iter()
                    .find(|it| it.name == own.name)
                    .and_then(|it| it.ability);
                creature.spells.push(KnownSpell {
                    ability,
                    ..own.clone()
                });
            }
        }
    }
}
