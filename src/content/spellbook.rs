//! Spells, for characters and monsters alike.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::template::Context;
use crate::model::{
    Ability, Creature, Edition, Feature, KnownSpell, Magic, Modifier, Quality, Support, Takes, Trigger, modifier,
};

pub struct Spell {
    pub name: String,
    pub level: u8,
    /// It grows with the slot.
    upcasts: bool,
    template: Value,
}

struct Book {
    /// Those that cannot change a fight.
    harmless: Vec<String>,
    spells: Vec<Spell>,
}

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        harmless: Vec<String>,
        spells: Vec<serde_json::Map<String, Value>>,
    }
    let file: File = serde_json::from_str(include_str!("../../data/spells.json")).expect("data/spells.json is valid");
    let spell = |mut fields: serde_json::Map<String, Value>| {
        let level = fields.remove("level").and_then(|level| level.as_u64()).expect("a spell has a level") as u8;
        let template = Value::Object(fields);
        let upcasts = template
            .to_string()
            .split(|it: char| !it.is_alphabetic() && it != '_')
            .any(|word| word == "up" || word == "slot");
        Spell { name: template["name"].as_str().unwrap_or_default().into(), level, upcasts, template }
    };
    Book { harmless: file.harmless, spells: file.spells.into_iter().map(spell).collect() }
});

/// In order of level.
pub fn all() -> &'static [Spell] {
    &BOOK.spells
}

pub fn find(name: &str) -> Option<&'static Spell> {
    all().iter().find(|spell| spell.name.eq_ignore_ascii_case(name))
}

/// The creature with its spells turned into features, one for each slot level that makes a difference.
pub fn prepare(mut creature: Creature, edition: Edition) -> Creature {
    let spells: Vec<Feature> = creature.spells.iter().flat_map(|known| features(known, &creature, edition)).collect();
    creature.features.extend(spells);
    creature.spells.clear();
    creature
}

/// A spell as this creature casts it, weakest first. Never empty.
pub fn features(known: &KnownSpell, caster: &Creature, edition: Edition) -> Vec<Feature> {
    let Some(spell) = find(&known.name) else {
        let is_harmless = BOOK.harmless.iter().any(|name| name.eq_ignore_ascii_case(&known.name));
        let support = if is_harmless { Support::Harmless } else { Support::Ignored(String::new()) };
        return vec![Feature { support, ..Feature::named(&known.name) }];
    };
    let uses_slot = !known.innate && spell.level > 0;
    let mut levels = vec![known.level.unwrap_or(0).clamp(spell.level, 9)];
    if uses_slot && spell.upcasts && known.level.is_none() {
        let owned =
            (1..=9).zip(&caster.stats.casting.slots).filter(|&(level, &count)| level >= spell.level && count > 0);
        let owned: Vec<u8> = owned.map(|(level, _)| level).collect();
        levels = if owned.is_empty() { levels } else { owned };
    }
    let cast = |level: u8| {
        let mut feature: Feature =
            context(spell, level, caster, edition).read(&spell.template).expect("a spell always applies");
        if level > spell.level && uses_slot {
            feature.name = format!("{} (level {level})", spell.name);
        }
        feature.spell = Some(Magic { level, slot: uses_slot });
        feature.limits.extend(known.limits.iter().cloned());
        match known.takes {
            Some(Takes::Nothing) if feature.when == Trigger::Chosen => {
                (feature.takes, feature.when) = (Takes::Nothing, Trigger::Part)
            }
            Some(Takes::Nothing) | None => {}
            Some(takes) => feature.takes = takes,
        }
        feature
    };
    levels.into_iter().map(cast).collect()
}

fn context(spell: &Spell, level: u8, caster: &Creature, edition: Edition) -> Context {
    let modifiers = || caster.features.iter().flat_map(|feature| &feature.modifiers);
    let has = |quality| modifiers().any(|modifier| *modifier == Modifier::Has(quality)).into();
    let bonus = modifiers().map(|modifier| match modifier {
        Modifier::CantripDamage(bonus) if spell.level == 0 => i32::from(*bonus),
        Modifier::SpellDamage(bonus) if spell.level > 0 => i32::from(*bonus),
        _ => 0,
    });
    let casting = &caster.stats.casting;
    let caster_level = if casting.caster_level == 0 { caster.level.unwrap_or(1) } else { casting.caster_level };
    let numbers = vec![
        ("slot", level.into()),
        ("up", (level - spell.level).into()),
        ("tier", 1 + [5, 11, 17].iter().filter(|&&least| caster_level >= least).count() as i32),
        ("dc", casting.save_dc.into()),
        ("hit", casting.to_hit.into()),
        ("mod", casting.modifier.into()),
        ("dex", modifier(caster.stats.scores[Ability::Dexterity]).into()),
        ("bonus", bonus.sum::<i32>().clamp(-1_000, 1_000)),
        ("life", has(Quality::LifeHealing)),
        ("potent", has(Quality::PotentCantrips)),
    ];
    Context { edition, numbers }
}
