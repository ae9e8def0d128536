use serde::{Deserialize, Serialize};

use super::{
    Abilities, Casting, Challenge, Creature, CreatureType, Defences, Feature, KnownSpell, MOST_HP,
    Size, unset,
};

/// How the DM's creature differs from the stock one. They survive a change of level or of edition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Edits {
    /// A difference, not a total, so that a character still gains hit points with each level.
    #[serde(skip_serializing_if = "unset")]
    pub extra_hp: i32,
    #[serde(skip_serializing_if = "unset")]
    pub cr: Option<Challenge>,
    #[serde(skip_serializing_if = "unset")]
    pub size: Option<Size>,
    #[serde(rename = "type")]
    #[serde(skip_serializing_if = "unset")]
    pub kind: Option<CreatureType>,
    #[serde(skip_serializing_if = "unset")]
    pub ac: Option<u8>,
    #[serde(skip_serializing_if = "unset")]
    pub initiative: Option<i8>,
    #[serde(skip_serializing_if = "unset")]
    pub speed: Option<u16>,
    #[serde(skip_serializing_if = "unset")]
    pub fly: Option<u16>,
    #[serde(skip_serializing_if = "unset")]
    pub scores: Abilities<Option<u8>>,
    #[serde(skip_serializing_if = "unset")]
    pub saves: Abilities<Option<i8>>,
    #[serde(skip_serializing_if = "unset")]
    pub defences: Option<Defences>,
    #[serde(skip_serializing_if = "unset")]
    pub sees_invisible: Option<bool>,
    #[serde(skip_serializing_if = "unset")]
    pub legendary_actions: Option<u8>,
    #[serde(skip_serializing_if = "unset")]
    pub spell_dc: Option<u8>,
    #[serde(skip_serializing_if = "unset")]
    pub spell_to_hit: Option<i8>,
    #[serde(skip_serializing_if = "unset")]
    pub spell_modifier: Option<i8>,
    #[serde(skip_serializing_if = "unset")]
    pub caster_level: Option<u8>,
    #[serde(skip_serializing_if = "unset")]
    pub slots: Option<Vec<u8>>,
    /// Each replaces the stock feature with its key, or is added.
    #[serde(skip_serializing_if = "unset")]
    pub features: Vec<Feature>,
    #[serde(skip_serializing_if = "unset")]
    pub spells: Vec<KnownSpell>,
    /// The keys of stock features, and the names of spells, that are taken away.
    #[serde(skip_serializing_if = "unset")]
    pub without: Vec<String>,
}

fn changed<T: PartialEq + Clone>(stock: &T, edited: &T) -> Option<T> {
    (stock != edited).then(|| edited.clone())
}

fn set<T: Clone>(field: &mut T, edit: &Option<T>) {
    if let Some(value) = edit {
        field.clone_from(value);
    }
}

fn additions<T: PartialEq + Clone>(stock: &[T], edited: &[T]) -> Vec<T> {
    edited
        .iter()
        .filter(|item| !stock.contains(item))
        .cloned()
        .collect()
}

/// Puts each edit in the place of the stock item with its key, or at the end.
fn merge<T: Clone>(items: &mut Vec<T>, edits: &[T], key: impl Fn(&T) -> &str) {
    let mut replaced = vec![false; items.len()];
    for edit in edits {
        match (0..replaced.len()).find(|&place| !replaced[place] && key(&items[place]) == key(edit))
        {
            Some(place) => (items[place], replaced[place]) = (edit.clone(), true),
            None => items.push(edit.clone()),
        }
    }
}

impl Edits {
    pub fn tell_features_apart(&mut self) {
        super::naming::tell_apart(&mut self.features);
    }

    pub fn between(stock: &Creature, edited: &Creature) -> Self {
        let (old, new) = (&stock.stats, &edited.stats);
        let keys = |creature: &Creature| -> Vec<String> {
            let features = creature.features.iter().map(|it| it.key().to_string());
            features
                .chain(creature.spells.iter().map(|spell| spell.name.clone()))
                .collect()
        };
        Self {
            extra_hp: new.hp as i32 - old.hp as i32,
            cr: changed(&stock.cr, &edited.cr).flatten(),
            size: changed(&old.size, &new.size),
            kind: changed(&old.kind, &new.kind),
            ac: changed(&old.ac, &new.ac),
            initiative: changed(&old.initiative, &new.initiative),
            speed: changed(&old.speed, &new.speed),
            fly: changed(&old.fly, &new.fly),
            scores: Abilities::each(|ability| changed(&old.scores[ability], &new.scores[ability])),
            saves: Abilities::each(|ability| changed(&old.saves[ability], &new.saves[ability])),
            defences: changed(&old.defences, &new.defences),
            sees_invisible: changed(&old.sees_invisible, &new.sees_invisible),
            legendary_actions: changed(&old.legendary_actions, &new.legendary_actions),
            spell_dc: changed(&old.casting.save_dc, &new.casting.save_dc),
            spell_to_hit: changed(&old.casting.to_hit, &new.casting.to_hit),
            spell_modifier: changed(&old.casting.modifier, &new.casting.modifier),
            caster_level: changed(&old.casting.caster_level, &new.casting.caster_level),
            slots: changed(&old.casting.slots, &new.casting.slots),
            features: additions(&stock.features, &edited.features),
            spells: additions(&stock.spells, &edited.spells),
            without: additions(&keys(edited), &keys(stock)),
        }
    }

    pub fn apply(&self, creature: &mut Creature) {
        creature.cr = self.cr.or(creature.cr);
        let stats = &mut creature.stats;
        if self.extra_hp != 0 {
            let hp = stats.hp.saturating_add_signed(self.extra_hp);
            stats.set_hp(hp.clamp(1, MOST_HP + 1));
        }
        set(&mut stats.size, &self.size);
        set(&mut stats.kind, &self.kind);
        set(&mut stats.ac, &self.ac);
        set(&mut stats.initiative, &self.initiative);
        set(&mut stats.speed, &self.speed);
        set(&mut stats.fly, &self.fly);
        stats.scores =
            Abilities::each(|ability| self.scores[ability].unwrap_or(stats.scores[ability]));
        stats.saves =
            Abilities::each(|ability| self.saves[ability].unwrap_or(stats.saves[ability]));
        set(&mut stats.defences, &self.defences);
        set(&mut stats.sees_invisible, &self.sees_invisible);
        set(&mut stats.legendary_actions, &self.legendary_actions);
        let Casting {
            save_dc,
            to_hit,
            modifier,
            caster_level,
            slots,
        } = &mut stats.casting;
        set(save_dc, &self.spell_dc);
        set(to_hit, &self.spell_to_hit);
        set(modifier, &self.spell_modifier);
        set(caster_level, &self.caster_level);
        set(slots, &self.slots);
        creature
            .features
            .retain(|feature| !self.without.iter().any(|key| key == feature.key()));
        creature
            .spells
            .retain(|spell| !self.without.contains(&spell.name));
        merge(&mut creature.features, &self.features, Feature::key);
        merge(&mut creature.spells, &self.spells, |spell| &spell.name);
    }
}
