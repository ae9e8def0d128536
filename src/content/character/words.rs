//! A build in the players' words.

use super::Choices;
use crate::content::{bestiary, roster, spellbook};
use crate::model::{Build, Creature, Edition, Effect, Feature, Group, ShortList, Who};

/// "Paladin 6/Sorcerer 3".
pub(super) fn name(choices: &Choices) -> String {
    let each = choices
        .paths
        .iter()
        .map(|it| format!("{} {}", it.class.name, it.level));
    each.collect::<Vec<_>>().join("/")
}

/// "Wood Elf Gloom Stalker ranger".
pub fn title(build: &Build, edition: Edition) -> String {
    let Ok(choices) = Choices::of(build, edition) else {
        return build.class.clone();
    };
    let paths = choices.paths.iter().map(|it| {
        let class = it.class.name.to_lowercase();
        it.subclass
            .filter(|_| it.has_subclass)
            .map_or(class.clone(), |it| {
                if choices.paths.len() > 1 {
                    it.name.clone()
                } else {
                    format!("{} {class}", it.name)
                }
            })
    });
    let species = choices
        .species
        .map_or(String::new(), |it| format!("{} ", it.name));
    let title = species + &paths.collect::<Vec<_>>().join("/");
    title[..1].to_uppercase() + &title[1..]
}

/// A feature or a spell whose creature the DM can pick.
#[derive(Clone, Debug, PartialEq)]
pub struct Pickable {
    pub name: String,
    pub usual: String,
    /// Those of the usual one's type and no higher rating, the strongest first.
    pub options: Vec<&'static Creature>,
}

pub fn pickable(group: &Group, edition: Edition) -> Vec<Pickable> {
    let mut group = group.clone();
    if let Who::Character(build) = &mut group.who {
        build.creatures.clear();
    }
    let creature = &roster::creature(&group, edition).unwrap_or_default();
    let own = creature
        .features
        .iter()
        .map(|it| (it.name.clone(), it.clone()));
    let cast = creature.spells.iter().flat_map(|known| {
        let features = spellbook::features(known, creature, edition);
        features
            .into_iter()
            .find(|it| it.creature().is_some())
            .map(|it| (known.name.clone(), it))
    });
    let offer = |(name, feature): (String, Feature)| {
        let usual = bestiary::find(edition, &bestiary::id(feature.creature()?))?;
        // A spell's beast may be as strong as whoever takes its shape.
        let is_a_form = feature.spell.is_some()
            && feature
                .effects
                .iter()
                .all(|it| matches!(it, Effect::Status(_)));
        let most = usual
            .cr?
            .number()
            .max(creature.level.filter(|_| is_a_form).unwrap_or(0).into());
        let fits = |it: &&Creature| {
            it.stats.kind == usual.stats.kind
                && !it.name.starts_with("Swarm")
                && it.cr.is_some_and(|cr| cr.number() <= most)
        };
        let mut options: Vec<_> = bestiary::all(edition).iter().filter(fits).collect();
        options.order_by_key(|it| std::cmp::Reverse(it.cr));
        Some(Pickable {
            name,
            usual: usual.name.clone(),
            options,
        })
    };
    own.chain(cast).filter_map(offer).collect()
}
