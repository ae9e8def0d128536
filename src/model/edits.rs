use serde::{Deserialize, Serialize};

use super::{
    Abilities, Casting, Challenge, Creature, CreatureType, Defences, Feature, KnownSpell, MOST_HP,
    SecondPhase, Size, Stats, unset,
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
    pub spell_power: Option<i8>,
    #[serde(skip_serializing_if = "unset")]
    pub slots: Option<Vec<u8>>,
    /// One that starts nowhere and gives nothing takes the stock one away.
    #[serde(skip_serializing_if = "unset")]
    pub second_phase: Option<SecondPhase>,
    /// For a character, these take the place of the totals above.
    #[serde(skip_serializing_if = "unset")]
    pub extra: Bonuses,
    /// Each replaces the stock feature with its key, or is added.
    #[serde(skip_serializing_if = "unset")]
    pub features: Vec<Feature>,
    #[serde(skip_serializing_if = "unset")]
    pub spells: Vec<KnownSpell>,
    /// The keys of stock features, and the names of spells, that are taken away.
    #[serde(skip_serializing_if = "unset")]
    pub without: Vec<String>,
}

/// What a character has beyond what its level gives, which it keeps as that changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bonuses {
    #[serde(skip_serializing_if = "unset")]
    pub initiative: i8,
    #[serde(skip_serializing_if = "unset")]
    pub saves: Abilities<i8>,
    #[serde(skip_serializing_if = "unset")]
    pub spell_dc: i8,
    #[serde(skip_serializing_if = "unset")]
    pub spell_to_hit: i8,
    #[serde(skip_serializing_if = "unset")]
    pub spell_modifier: i8,
    /// By level, from 1st up.
    #[serde(skip_serializing_if = "unset")]
    pub slots: [i8; 9],
}

impl Bonuses {
    fn apply(&self, stats: &mut Stats) {
        stats.initiative = stats.initiative.saturating_add(self.initiative);
        stats.saves = Abilities::each(|it| stats.saves[it].saturating_add(self.saves[it]));
        let casting = &mut stats.casting;
        casting.save_dc = casting.save_dc.saturating_add_signed(self.spell_dc);
        casting.to_hit = casting.to_hit.saturating_add(self.spell_to_hit);
        casting.modifier = casting.modifier.saturating_add(self.spell_modifier);
        for (place, &more) in self.slots.iter().enumerate().filter(|it| *it.1 != 0) {
            casting.slots.resize(casting.slots.len().max(place + 1), 0);
            casting.slots[place] = casting.slots[place].saturating_add_signed(more);
        }
    }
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
        let mut edits = Self {
            extra: Bonuses::default(),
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
            second_phase: changed(&old.second_phase, &new.second_phase)
                .map(Option::unwrap_or_default),
            spell_dc: changed(&old.casting.save_dc, &new.casting.save_dc),
            spell_to_hit: changed(&old.casting.to_hit, &new.casting.to_hit),
            spell_modifier: changed(&old.casting.modifier, &new.casting.modifier),
            caster_level: changed(&old.casting.caster_level, &new.casting.caster_level),
            spell_power: changed(&old.casting.power, &new.casting.power),
            slots: changed(&old.casting.slots, &new.casting.slots),
            features: additions(&stock.features, &edited.features),
            spells: additions(&stock.spells, &edited.spells),
            without: additions(&keys(edited), &keys(stock)),
        };
        edits.keep_as_bonuses(stock);
        edits
    }

    /// Turns a character's totals into their distance from these.
    pub fn keep_as_bonuses(&mut self, stock: &Creature) {
        if stock.level.is_none() {
            return;
        }
        fn convert<T: Into<i16>>(total: &mut Option<T>, stock: T, bonus: &mut i8) {
            if let Some(total) = total.take() {
                *bonus = (total.into() - stock.into()).clamp(-128, 127) as i8;
            }
        }
        let (stats, casting, extra) = (&stock.stats, &stock.stats.casting, &mut self.extra);
        convert(
            &mut self.initiative,
            stats.initiative,
            &mut extra.initiative,
        );
        convert(&mut self.spell_dc, casting.save_dc, &mut extra.spell_dc);
        convert(
            &mut self.spell_to_hit,
            casting.to_hit,
            &mut extra.spell_to_hit,
        );
        convert(
            &mut self.spell_modifier,
            casting.modifier,
            &mut extra.spell_modifier,
        );
        for ((total, stock), bonus) in self
            .saves
            .0
            .iter_mut()
            .zip(stats.saves.0)
            .zip(&mut extra.saves.0)
        {
            convert(total, stock, bonus);
        }
        if let Some(slots) = self.slots.take() {
            for (place, bonus) in extra.slots.iter_mut().enumerate() {
                let count = |slots: &[u8]| slots.get(place).copied().unwrap_or(0);
                convert(&mut Some(count(&slots)), count(&casting.slots), bonus);
            }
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
        if let Some(phase) = self.second_phase {
            stats.second_phase = Some(phase).filter(|it| !unset(it));
        }
        let Casting {
            save_dc,
            to_hit,
            modifier,
            caster_level,
            slots,
            power,
        } = &mut stats.casting;
        set(save_dc, &self.spell_dc);
        set(to_hit, &self.spell_to_hit);
        set(modifier, &self.spell_modifier);
        set(caster_level, &self.caster_level);
        set(slots, &self.slots);
        set(power, &self.spell_power);
        self.extra.apply(stats);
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
