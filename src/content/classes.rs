//! Player characters, built from a class and a level.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::{spellbook, template::Context};
use crate::model::{
    Abilities, Ability, Build, Casting, Creature, Edition, Feature, KnownSpell, Limit, Per, Stats, modifier,
};
use crate::{Problem, refuse};

/// The level from which a stock character has a +1 weapon.
const MAGIC_WEAPON_LEVEL: u8 = 8;

#[derive(Deserialize)]
struct Book {
    weapons: Vec<Value>,
    extras: Vec<Value>,
    classes: Vec<Class>,
}

#[derive(Deserialize)]
pub struct Class {
    pub name: String,
    pub subclass: String,
    pub hit_die: i32,
    saves: Vec<Ability>,
    scores: Value,
    ac: Value,
    speed: Value,
    extra_hp: Option<Value>,
    /// The least die that its light weapons roll.
    martial_die: Option<Value>,
    /// The first is its main one.
    pub weapons: Vec<String>,
    mastery: bool,
    casts_with: Option<Ability>,
    slots: Option<Slots>,
    /// Known once it has the slots, or from the level in front of the name.
    #[serde(default)]
    spells: Vec<String>,
    features: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Slots {
    Full,
    Half,
    Pact,
}

impl Class {
    pub fn has_pact_slots(&self) -> bool {
        self.slots == Some(Slots::Pact)
    }
}

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/classes.json")).expect("data/classes.json is valid")
});

pub fn all() -> &'static [Class] {
    &BOOK.classes
}

pub fn find(name: &str) -> Option<&'static Class> {
    all().iter().find(|class| class.name.eq_ignore_ascii_case(name))
}

fn name_of(template: &Value) -> &str {
    template["name"].as_str().unwrap_or_default()
}

pub fn weapons() -> impl Iterator<Item = &'static str> {
    BOOK.weapons.iter().map(name_of)
}

/// What a build's `extras` can name: potions, feats, and "Rogue: Sneak Attack" for each feature of each class.
pub fn extras(edition: Edition) -> Vec<String> {
    let mut names: Vec<String> = BOOK.extras.iter().map(|extra| name_of(extra).into()).collect();
    for class in all() {
        let context = context(&Build::new(&class.name, 20), class, Abilities::each(|_| 10), edition);
        let features = class.features.iter().filter_map(|template| context.read::<Feature>(template));
        let simulated = features.filter(|feature| !feature.effects.is_empty() || !feature.modifiers.is_empty());
        names.extend(simulated.map(|feature| format!("{}: {}", class.name, feature.base_name())));
    }
    names.dedup();
    names
}

fn context(build: &Build, class: &Class, scores: Abilities<u8>, edition: Edition) -> Context {
    let magic = build.magic_weapon.unwrap_or((build.level >= MAGIC_WEAPON_LEVEL).into()).min(10);
    let mut numbers = vec![
        ("lvl", build.level.into()),
        ("pb", 2 + (i32::from(build.level) - 1) / 4),
        ("magic", magic.into()),
        ("mastery", (class.mastery && edition == Edition::Of2024).into()),
    ];
    numbers.extend(
        ["str", "dex", "con", "int", "wis", "cha"].into_iter().zip(scores.0.map(|score| modifier(score).into())),
    );
    let mut context = Context { edition, numbers };
    let martial = class.martial_die.as_ref().and_then(|die| context.read(die));
    context.numbers.push(("martial", martial.unwrap_or(0)));
    context
}

pub fn character(build: &Build, edition: Edition) -> Result<Creature, Problem> {
    let Some(class) = find(&build.class) else { refuse!("There is no class called “{}”.", build.class) };
    if !(1..=20).contains(&build.level) {
        refuse!("A character's level is from 1 to 20.");
    } else if build.scores.0.iter().flatten().any(|score| !(1..=30).contains(score)) {
        refuse!("An ability score is from 1 to 30.");
    }
    let stock: Abilities<u8> =
        context(build, class, Abilities::each(|_| 10), edition).read(&class.scores).unwrap_or_default();
    let scores = Abilities::each(|ability| build.scores[ability].unwrap_or(stock[ability]));
    let context = context(build, class, scores, edition);
    let (level, number) = (i32::from(build.level), |template: &Value| context.read::<i32>(template).unwrap_or(0));
    let mut creature =
        Creature { name: format!("{} {level}", class.name), level: Some(build.level), ..Creature::default() };
    let proficiency = creature.proficiency() as i8;
    let per_level = class.hit_die / 2 + 1 + i32::from(modifier(scores[Ability::Constitution]));
    creature.stats = Stats {
        ac: number(&class.ac).max(1) as u8,
        hp: (class.hit_die / 2 - 1 + level * per_level.max(1) + class.extra_hp.as_ref().map_or(0, number)) as u32,
        initiative: modifier(scores[Ability::Dexterity]),
        speed: number(&class.speed) as u16,
        scores,
        saves: Abilities::each(|ability| {
            modifier(scores[ability]) + if class.saves.contains(&ability) { proficiency } else { 0 }
        }),
        ..Stats::default()
    };
    // One without spells of its own casts what it is given with its best mental score.
    let mental =
        [Ability::Intelligence, Ability::Wisdom, Ability::Charisma].into_iter().max_by_key(|&ability| scores[ability]);
    let casting_modifier = modifier(scores[class.casts_with.or(mental).unwrap_or_default()]);
    creature.stats.casting = Casting {
        save_dc: (8 + proficiency + casting_modifier) as u8,
        to_hit: proficiency + casting_modifier,
        modifier: casting_modifier,
        caster_level: 0,
        slots: class.slots.map_or(Vec::new(), |kind| slots(kind, build.level, edition)),
    };
    creature.spells = spells(class, build.level, creature.stats.casting.slots.len() as u8);

    let main = if build.weapon.is_empty() { &class.weapons[0] } else { &build.weapon };
    for name in std::iter::once(main).chain(class.weapons[1..].iter().filter(|name| *name != main)) {
        let Some(weapon) = BOOK.weapons.iter().find(|weapon| name_of(weapon) == name) else {
            refuse!("There is no weapon called “{name}”.")
        };
        creature.features.extend(context.read(weapon));
    }
    creature.features.extend(class.features.iter().filter_map(|template| context.read(template)));
    for name in &build.extras {
        let extra = extra(name, build, scores, edition)?;
        creature.features.retain(|own| extra.iter().all(|extra| extra.name != own.name));
        creature.features.extend(extra);
    }
    Ok(creature)
}

/// Another class's feature comes at the character's level, or at the lowest level that has it.
fn extra(name: &str, build: &Build, scores: Abilities<u8>, edition: Edition) -> Result<Vec<Feature>, Problem> {
    let borrowed = name.split_once(": ").and_then(|(class, feature)| Some((find(class)?, feature)));
    let (class, templates, name) = match borrowed {
        Some((class, feature)) => (class, &class.features, feature),
        None if BOOK.extras.iter().any(|extra| name_of(extra) == name) => (&all()[0], &BOOK.extras, name),
        None => refuse!("There is no feat or item called “{name}”."),
    };
    let at = |level| {
        let context = context(&Build { level, ..build.clone() }, class, scores, edition);
        templates
            .iter()
            .filter_map(|template| context.read::<Feature>(template))
            .filter(|it| it.base_name() == name)
            .collect::<Vec<_>>()
    };
    let ignored = || {
        vec![Feature {
            support: crate::model::Support::Ignored(format!("it is not in the {edition} rules")),
            ..Feature::named(name)
        }]
    };
    Ok((build.level..=20).map(at).find(|features| !features.is_empty()).unwrap_or_else(ignored))
}

fn slots(kind: Slots, level: u8, edition: Edition) -> Vec<u8> {
    let caster_level = match kind {
        Slots::Half if level == 1 && edition == Edition::Of2014 => 0,
        Slots::Half => level.div_ceil(2),
        _ => level,
    };
    if kind == Slots::Pact {
        let mut slots = vec![0; usize::from(level.div_ceil(2).min(5))];
        *slots.last_mut().expect("the level is at least 1") =
            [1, 2, 11, 17].iter().filter(|&&least| level >= least).count() as u8;
        return slots;
    }
    // For each spell level, the caster levels at which a slot of it is gained.
    const GAINED: [&[u8]; 9] =
        [&[1, 1, 2, 3], &[3, 3, 4], &[5, 5, 6], &[7, 8, 9], &[9, 10, 18], &[11, 19], &[13, 20], &[15], &[17]];
    let counts = GAINED.iter().map(|levels| levels.iter().filter(|&&least| caster_level >= least).count() as u8);
    counts.take_while(|&count| count > 0).collect()
}

fn spells(class: &Class, level: u8, highest_slot: u8) -> Vec<KnownSpell> {
    let known = class.spells.iter().filter_map(|entry| {
        let (from, name) =
            entry.split_once(' ').and_then(|(from, name)| Some((from.parse().ok()?, name))).unwrap_or((1, entry));
        let spell = spellbook::find(name).expect("a class's spells are in the spellbook");
        // A warlock's Mystic Arcanum.
        let is_arcanum = class.slots == Some(Slots::Pact) && spell.level > 5 && level >= 2 * spell.level - 1;
        let limits = if is_arcanum { vec![Limit::new(1, Per::Day)] } else { Vec::new() };
        (level >= from && (spell.level <= highest_slot || is_arcanum)).then(|| KnownSpell {
            innate: is_arcanum,
            limits,
            ..KnownSpell::prepared(name)
        })
    });
    known.collect()
}
