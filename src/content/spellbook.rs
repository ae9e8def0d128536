//! Spells, for characters and monsters alike.

use std::sync::LazyLock;

use serde::Deserialize;

use super::formula::Amount;
use super::perks::{self, is_same_name};
use super::recipe::{Context, FeatureRecipe, PerEdition, Recipe, packed, shipped};
use crate::Problem;
use crate::model::{
    Ability, Creature, Edition, Effect, Feature, KnownSpell, Magic, Modifier, Movement, Quality,
    Support, Takes, Target, Trigger, Whom, modifier,
};

/// A record in data/spells/.
#[derive(Deserialize)]
pub struct Spell {
    pub name: String,
    pub level: u8,
    /// It grows with the slot.
    upcasts: Option<PerEdition<bool>>,
    /// Its other familiar names.
    #[serde(default)]
    also: Vec<String>,
    /// Its effects join the hit of its caster's melee weapon.
    #[serde(default)]
    with_weapon: bool,
    /// Another way to cast it.
    or_else: Option<FeatureRecipe>,
    #[serde(flatten)]
    recipe: Recipe<Feature>,
}

impl Spell {
    /// Whether each word of a search is in one of its names.
    pub fn matches(&self, search: &str) -> bool {
        perks::has_each_word(
            self.also.iter().chain([&self.name]).map(String::as_str),
            search,
        )
    }

    fn upcasts(&self, edition: Edition) -> bool {
        self.upcasts.is_some_and(|it| it.of(edition))
    }

    fn cast_at(
        &self,
        level: u8,
        known: &KnownSpell,
        caster: &Creature,
        edition: Edition,
    ) -> Result<Vec<Feature>, Problem> {
        let context = context(self, level, known, caster, edition);
        let mut feature = Feature {
            name: self.name.clone(),
            ..self.recipe.fill(&context)?
        };
        if self.with_weapon {
            let is_melee = |it: &&Feature| {
                it.takes == Takes::Action && it.attack().is_some_and(|it| !it.ranged)
            };
            let weapon = caster.features.iter().find(is_melee);
            feature = weapon
                .and_then(|it| feature.made_with(it))
                .ok_or_else(|| Problem::new("It has no melee weapon to cast this with."))?;
        }
        let other = self
            .or_else
            .as_ref()
            .map(|it| it.fill_if_open(&context))
            .transpose()?;
        Ok(std::iter::once(feature).chain(other.flatten()).collect())
    }
}

static SPELLS: LazyLock<Vec<Spell>> = LazyLock::new(|| shipped(packed!("spells")));
/// Those that cannot change a fight.
static HARMLESS: LazyLock<Vec<String>> = LazyLock::new(|| shipped(packed!("harmless-spells")));

/// In order of level.
pub fn all() -> &'static [Spell] {
    &SPELLS
}

/// Every name that is known, whether or not its spell can change a fight.
pub fn names() -> impl Iterator<Item = &'static str> {
    let simulated = all().iter().flat_map(|it| it.also.iter().chain([&it.name]));
    simulated.chain(HARMLESS.iter()).map(String::as_str)
}

pub fn find(name: &str) -> Option<&'static Spell> {
    let exact = all()
        .iter()
        .find(|spell| spell.name.eq_ignore_ascii_case(name));
    let is_it = |spell: &&Spell| {
        spell
            .also
            .iter()
            .chain([&spell.name])
            .any(|it| is_same_name(it, name))
    };
    exact.or_else(|| all().iter().find(is_it))
}

/// The creature with its spells turned into features, one for each slot level that makes a
/// difference.
pub fn prepare(mut creature: Creature, edition: Edition) -> Creature {
    let spells: Vec<Feature> = creature
        .spells
        .iter()
        .flat_map(|known| features(known, &creature, edition))
        .collect();
    creature.features.extend(spells);
    creature.spells.clear();
    creature
}

/// A spell as this creature casts it, weakest first. Never empty.
pub fn features(known: &KnownSpell, caster: &Creature, edition: Edition) -> Vec<Feature> {
    let Some(spell) = find(&known.name) else {
        let is_harmless = HARMLESS.iter().any(|name| is_same_name(name, &known.name));
        let support = if is_harmless {
            Support::Harmless
        } else {
            Support::Ignored(String::new())
        };
        return vec![Feature {
            support,
            ..Feature::named(&known.name)
        }];
    };
    let uses_slot = !known.innate && spell.level > 0;
    let mut levels = vec![known.level.unwrap_or(0).clamp(spell.level, 9)];
    if uses_slot && spell.upcasts(edition) && known.level.is_none() {
        let owned = (1..=9)
            .zip(&caster.stats.casting.slots)
            .filter(|&(level, &count)| level >= spell.level && count > 0);
        let owned: Vec<u8> = owned.map(|(level, _)| level).collect();
        levels = if owned.is_empty() { levels } else { owned };
    }
    let has_slot = |level: u8| {
        caster
            .stats
            .casting
            .slots
            .iter()
            .skip(usize::from(level) - 1)
            .any(|&it| it > 0)
    };
    let ways = |level: u8| {
        let ways = match uses_slot && !has_slot(level) {
            true => Err(Problem::new("It has no slot to cast this with.")),
            false => spell.cast_at(level, known, caster, edition),
        };
        let ignored = |why: Problem| {
            vec![Feature {
                support: Support::Ignored(String::new()),
                wording: why.to_string(),
                ..Feature::named(&spell.name)
            }]
        };
        ways.unwrap_or_else(ignored)
            .into_iter()
            .map(move |it| (level, it))
    };
    let cast = |(level, mut feature): (u8, Feature)| {
        let is_its_other_way = feature.name != spell.name;
        if level > spell.level && uses_slot {
            feature.name = format!("{} (level {level})", feature.name);
        }
        if !known.creature.is_empty() {
            feature.recast(&known.creature);
        }
        feature.spell = Some(Magic {
            level,
            slot: uses_slot,
            with_weapon: spell.with_weapon,
        });
        feature
            .limits
            .extend(known.limits.iter().cloned().map(|mut limit| {
                if is_its_other_way && limit.pool.is_empty() {
                    limit.pool.clone_from(&spell.name);
                }
                limit
            }));
        feature.scale(caster.stats.casting.power.into());
        if known.only_on_itself {
            keep_to_itself(&mut feature);
        }
        match known.takes {
            Some(Takes::Nothing) if feature.when == Trigger::Chosen => {
                (feature.takes, feature.when) = (Takes::Nothing, Trigger::Part)
            }
            Some(Takes::Nothing) | None => {}
            Some(takes) => feature.takes = takes,
        }
        feature
    };
    let mut all: Vec<Feature> = levels.into_iter().flat_map(ways).map(cast).collect();
    if known.only_on_itself && all.iter().any(|it| it.target.who == Whom::Itself) {
        all.retain(|it| it.target.who == Whom::Itself);
    }
    all
}

/// What would send an enemy away for good takes its caster away instead.
fn keep_to_itself(feature: &mut Feature) {
    let mut exiles = false;
    for effect in &feature.effects {
        effect.walk(&mut |it| exiles |= *it == Effect::Exile);
    }
    if exiles {
        feature.effects = vec![Effect::Move(Movement::Depart)];
        feature.support = Support::Approximated("it is used only to flee".into());
    } else if feature.target.who == Whom::Ally {
        feature.target = Target::itself();
    }
}

fn context(
    spell: &Spell,
    level: u8,
    known: &KnownSpell,
    caster: &Creature,
    edition: Edition,
) -> Context<'static> {
    let modifiers = || {
        caster
            .features
            .iter()
            .flat_map(|feature| &feature.modifiers)
    };
    let has = |quality| modifiers().any(|modifier| *modifier == Modifier::Has(quality));
    let bonus = modifiers().map(|modifier| match modifier {
        Modifier::CantripDamage(bonus) if spell.level == 0 => i32::from(*bonus),
        Modifier::SpellDamage(bonus) if spell.level > 0 => i32::from(*bonus),
        Modifier::DamageWith { spell: name, bonus } if name.eq_ignore_ascii_case(&spell.name) => {
            i32::from(*bonus)
        }
        _ => 0,
    });
    let casting = &caster.stats.casting;
    let caster_level = if casting.caster_level == 0 {
        caster.level.unwrap_or(1)
    } else {
        casting.caster_level
    };
    let shift = known.ability.map_or(0, |it| {
        i32::from(modifier(caster.stats.scores[it])) - i32::from(casting.modifier)
    });
    let numbers = [
        ("slot", level.into()),
        ("upcast", (level - spell.level).into()),
        (
            "cantrip_dice",
            1 + [5, 11, 17]
                .iter()
                .filter(|&&least| caster_level >= least)
                .count() as i32,
        ),
        (
            "spell_dc",
            known
                .dc
                .map_or(i32::from(casting.save_dc) + shift, i32::from),
        ),
        ("spell_attack", i32::from(casting.to_hit) + shift),
        ("casting_modifier", i32::from(casting.modifier) + shift),
        (
            "dex",
            modifier(caster.stats.scores[Ability::Dexterity]).into(),
        ),
        ("bonus", bonus.sum::<i32>().clamp(-1_000, 1_000)),
        (
            "life_bonus",
            if has(Quality::LifeHealing) {
                2 + i32::from(level)
            } else {
                0
            },
        ),
    ];
    let mut names = Vec::from(numbers.map(|(name, number)| (name, Amount::Number(number))));
    names.push((
        "has_potent_cantrips",
        Amount::Truth(has(Quality::PotentCantrips)),
    ));
    Context {
        edition,
        level: caster_level,

        names,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::character;
    use crate::model::{Build, Term};

    #[test]
    fn every_spell_reads_at_every_slot_and_grows_only_if_it_says_so() {
        for &edition in Edition::ALL {
            let caster = character::creature(&Build::new("wizard", 20), edition).unwrap();
            for spell in all() {
                let at = |level| {
                    spell
                        .cast_at(level, &KnownSpell::default(), &caster, edition)
                        .unwrap_or_else(|why| panic!("{}: {why}", spell.name))
                };
                let stronger = (spell.level..=9).filter(|&level| at(level) != at(spell.level));
                assert_eq!(
                    stronger.count() > 0,
                    spell.upcasts(edition),
                    "whether {} upcasts in {edition}",
                    spell.name
                );
            }
        }
    }

    #[test]
    fn a_spell_is_listed_once_in_order_of_level() {
        assert!(all().is_sorted_by_key(|spell| spell.level));
        for spell in all() {
            assert!(
                std::ptr::eq(find(&spell.name).unwrap(), spell) && !HARMLESS.contains(&spell.name),
                "{} is listed twice",
                spell.name
            );
        }
    }
}
