//! Player characters, built from a class and a level.

use std::sync::LazyLock;

use serde::Deserialize;

use super::formula::Amount;
use super::recipe::{Context, FeatureRecipe, Recipe, packed, shipped};
use super::slots::{Slots, slots};
use super::spellbook;
use crate::model::{
    Abilities, Ability, Build, Casting, Creature, Edition, Feature, KnownSpell, Limit, Per, Stats,
    modifier,
};
use crate::{Problem, refuse};

/// The level from which a stock character has a +1 weapon.
const MAGIC_WEAPON_LEVEL: u8 = 8;

/// A file in data/classes/.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: String,
    pub subclass: String,
    pub hit_die: i32,
    saves: Vec<Ability>,
    scores: Scores,
    ac: Recipe<i32>,
    speed: Recipe<u16>,
    extra_hp: Option<Recipe<i32>>,
    /// The least die that its light weapons roll.
    martial_die: Option<Recipe<i32>>,
    /// The first is its main one.
    pub weapons: Vec<String>,
    /// Weapon mastery, in the 2024 rules.
    #[serde(default)]
    has_mastery: bool,
    casts_with: Option<Ability>,
    slots: Option<Slots>,
    #[serde(default)]
    spells: Vec<ClassSpell>,
    features: Vec<FeatureRecipe>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scores {
    strength: Recipe<u8>,
    dexterity: Recipe<u8>,
    constitution: Recipe<u8>,
    intelligence: Recipe<u8>,
    wisdom: Recipe<u8>,
    charisma: Recipe<u8>,
}

/// When the class learns it.
#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a spell's name, alone or with from_level"
)]
enum ClassSpell {
    WithItsSlot(String),
    Later { name: String, from_level: u8 },
}

impl Scores {
    fn fill(&self, context: &Context) -> Result<Abilities<u8>, Problem> {
        Ok(Abilities([
            self.strength.fill(context)?,
            self.dexterity.fill(context)?,
            self.constitution.fill(context)?,
            self.intelligence.fill(context)?,
            self.wisdom.fill(context)?,
            self.charisma.fill(context)?,
        ]))
    }
}

impl Class {
    pub fn has_pact_slots(&self) -> bool {
        self.slots == Some(Slots::Pact)
    }
}

static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| shipped(packed!("classes")));
static WEAPONS: LazyLock<Vec<FeatureRecipe>> = LazyLock::new(|| shipped(packed!("weapons")));
static EXTRAS: LazyLock<Vec<FeatureRecipe>> = LazyLock::new(|| shipped(packed!("extras")));

pub fn all() -> &'static [Class] {
    &CLASSES
}

pub fn find(name: &str) -> Option<&'static Class> {
    all()
        .iter()
        .find(|class| class.name.eq_ignore_ascii_case(name))
}

/// Those whose gates are open.
fn features(recipes: &[FeatureRecipe], context: &Context) -> Result<Vec<Feature>, Problem> {
    recipes
        .iter()
        .filter_map(|it| it.fill_if_open(context).transpose())
        .collect()
}

pub fn weapons() -> impl Iterator<Item = &'static str> {
    WEAPONS.iter().map(|it| it.name.as_str())
}

/// What a build's `extras` can name: potions, feats, and "Rogue: Sneak Attack" for each feature of
/// each class.
pub fn extras(edition: Edition) -> Vec<String> {
    let mut names: Vec<String> = EXTRAS.iter().map(|extra| extra.name.clone()).collect();
    for class in all() {
        let context = context(
            &Build::new(&class.name, 20),
            class,
            Abilities::each(|_| 10),
            edition,
        );
        let own = context
            .and_then(|it| features(&class.features, &it))
            .unwrap_or_default();
        let simulated = own
            .into_iter()
            .filter(|feature| !feature.effects.is_empty() || !feature.modifiers.is_empty());
        names.extend(simulated.map(|feature| format!("{}: {}", class.name, feature.base_name())));
    }
    names.dedup();
    names
}

fn context(
    build: &Build,
    class: &Class,
    scores: Abilities<u8>,
    edition: Edition,
) -> Result<Context<'static>, Problem> {
    let bonus = build
        .magic_weapon
        .unwrap_or((build.level >= MAGIC_WEAPON_LEVEL).into())
        .min(10);
    let mut names = vec![
        ("level", Amount::Number(build.level.into())),
        (
            "proficiency",
            Amount::Number(2 + (i32::from(build.level) - 1) / 4),
        ),
        ("weapon_bonus", Amount::Number(bonus.into())),
        ("has_magic_weapon", Amount::Truth(bonus > 0)),
    ];
    let modifiers = scores.0.map(|score| Amount::Number(modifier(score).into()));
    names.extend(
        ["str", "dex", "con", "int", "wis", "cha"]
            .into_iter()
            .zip(modifiers),
    );
    let has_mastery = class.has_mastery && edition == Edition::Of2024;
    let mut context = Context {
        edition,
        level: build.level,
        has_mastery,
        names,
    };
    let martial_die = class
        .martial_die
        .as_ref()
        .map_or(Ok(0), |die| die.fill(&context))?;
    context
        .names
        .push(("martial_die", Amount::Number(martial_die)));
    Ok(context)
}

pub fn character(build: &Build, edition: Edition) -> Result<Creature, Problem> {
    let Some(class) = find(&build.class) else {
        refuse!("There is no class called “{}”.", build.class)
    };
    if !(1..=20).contains(&build.level) {
        refuse!("A character's level is from 1 to 20.");
    } else if build
        .scores
        .0
        .iter()
        .flatten()
        .any(|score| !(1..=30).contains(score))
    {
        refuse!("An ability score is from 1 to 30.");
    }
    let stock = class
        .scores
        .fill(&context(build, class, Abilities::each(|_| 10), edition)?)?;
    let scores = Abilities::each(|ability| build.scores[ability].unwrap_or(stock[ability]));
    let context = context(build, class, scores, edition)?;
    let level = i32::from(build.level);
    let extra_hp = class
        .extra_hp
        .as_ref()
        .map_or(Ok(0), |it| it.fill(&context))?;
    let mut creature = Creature {
        name: format!("{} {level}", class.name),
        level: Some(build.level),
        ..Creature::default()
    };
    let proficiency = creature.proficiency() as i8;
    let per_level = class.hit_die / 2 + 1 + i32::from(modifier(scores[Ability::Constitution]));
    creature.stats = Stats {
        ac: class.ac.fill(&context)?.max(1) as u8,
        hp: (class.hit_die / 2 - 1 + level * per_level.max(1) + extra_hp) as u32,
        initiative: modifier(scores[Ability::Dexterity]),
        speed: class.speed.fill(&context)?,
        scores,
        saves: Abilities::each(|ability| {
            modifier(scores[ability])
                + if class.saves.contains(&ability) {
                    proficiency
                } else {
                    0
                }
        }),
        ..Stats::default()
    };
    // One without spells of its own casts what it is given with its best mental score.
    let mental = [Ability::Intelligence, Ability::Wisdom, Ability::Charisma]
        .into_iter()
        .max_by_key(|&ability| scores[ability]);
    let casting_modifier = modifier(scores[class.casts_with.or(mental).unwrap_or_default()]);
    creature.stats.casting = Casting {
        save_dc: (8 + proficiency + casting_modifier) as u8,
        to_hit: proficiency + casting_modifier,
        modifier: casting_modifier,
        caster_level: 0,
        slots: class
            .slots
            .map_or(Vec::new(), |kind| slots(kind, build.level, edition)),
    };
    creature.spells = spells(class, build.level, creature.stats.casting.slots.len() as u8)?;

    let main = if build.weapon.is_empty() {
        &class.weapons[0]
    } else {
        &build.weapon
    };
    for name in std::iter::once(main).chain(class.weapons[1..].iter().filter(|name| *name != main))
    {
        let Some(weapon) = WEAPONS.iter().find(|weapon| weapon.name == *name) else {
            refuse!("There is no weapon called “{name}”.")
        };
        creature.features.extend(weapon.fill_if_open(&context)?);
    }
    creature
        .features
        .extend(features(&class.features, &context)?);
    for name in &build.extras {
        let extra = extra(name, build, scores, edition)?;
        creature
            .features
            .retain(|own| extra.iter().all(|extra| extra.name != own.name));
        creature.features.extend(extra);
    }
    Ok(creature)
}

/// Another class's feature comes at the character's level, or at the lowest level that has it.
fn extra(
    name: &str,
    build: &Build,
    scores: Abilities<u8>,
    edition: Edition,
) -> Result<Vec<Feature>, Problem> {
    let borrowed = name
        .split_once(": ")
        .and_then(|(class, feature)| Some((find(class)?, feature)));
    let (class, recipes, name) = match borrowed {
        Some((class, feature)) => (class, &class.features, feature),
        None if EXTRAS.iter().any(|extra| extra.name == name) => (&all()[0], &*EXTRAS, name),
        None => refuse!("There is no feat or item called “{name}”."),
    };
    for level in build.level..=20 {
        let mut found = features(
            recipes,
            &context(
                &Build {
                    level,
                    ..build.clone()
                },
                class,
                scores,
                edition,
            )?,
        )?;
        found.retain(|it| it.base_name() == name);
        if !found.is_empty() {
            return Ok(found);
        }
    }
    let support = crate::model::Support::Ignored(format!("it is not in the {edition} rules"));
    Ok(vec![Feature {
        support,
        ..Feature::named(name)
    }])
}

fn spells(class: &Class, level: u8, highest_slot: u8) -> Result<Vec<KnownSpell>, Problem> {
    let mut known = Vec::new();
    for entry in &class.spells {
        let name = match entry {
            ClassSpell::Later { from_level, .. } if level < *from_level => continue,
            ClassSpell::WithItsSlot(name) | ClassSpell::Later { name, .. } => name,
        };
        let Some(spell) = spellbook::find(name) else {
            refuse!("There is no spell called “{name}”.")
        };
        // A warlock's Mystic Arcanum.
        let is_arcanum =
            class.slots == Some(Slots::Pact) && spell.level > 5 && level >= 2 * spell.level - 1;
        let limits = if is_arcanum {
            vec![Limit::new(1, Per::Day)]
        } else {
            Vec::new()
        };
        if spell.level <= highest_slot || is_arcanum {
            known.push(KnownSpell {
                innate: is_arcanum,
                limits,
                ..KnownSpell::prepared(name)
            });
        }
    }
    Ok(known)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Term;

    #[test]
    fn every_class_weapon_and_extra_reads_at_every_level() {
        for (&edition, class) in Edition::ALL
            .iter()
            .flat_map(|it| all().iter().map(move |class| (it, class)))
        {
            for level in 1..=20 {
                let build = Build::new(&class.name, level);
                let read = character(&build, edition).and_then(|it| {
                    let context = context(&build, class, it.stats.scores, edition)?;
                    features(&WEAPONS, &context).and(features(&EXTRAS, &context))
                });
                assert_eq!(read.err(), None, "{} {level}, in {edition}", class.name);
            }
        }
    }
}
