//! A feature in stat-block words, on its way to the parser and back into its creature.

use super::merge;
use crate::model::{Creature, Feature};

#[derive(Clone, Debug)]
pub struct Rewording {
    /// The creature as the parser needs it: by names, and without what is being reworded.
    pub rest: Creature,
    /// The feature that is being reworded, then its variants: "Javelin", "Javelin (thrown)".
    old: Vec<Feature>,
}

impl Rewording {
    /// Of the feature with this key, or with none, of a new one.
    pub fn of(creature: &Creature, key: Option<&str>) -> Self {
        let mut rest = creature.clone();
        let found = rest.features.iter().position(|it| Some(it.key()) == key);
        let mut old = Vec::from_iter(found.map(|place| rest.features.remove(place)));
        if let Some(first) = old.first().cloned() {
            old.extend(rest.features.extract_if(.., |it| it.is_variant_of(&first)));
        }
        Self {
            rest: rest.named(),
            old,
        }
    }

    /// `read` is [`Self::rest`] as the parser gave it back. The creature may have been edited since.
    pub fn finish(&self, mut read: Creature, creature: &mut Creature, new_id: &dyn Fn() -> String) {
        let fresh = read.features.split_off(self.rest.features.len());
        for gone in self.old.iter().skip(fresh.len()) {
            creature.remove_feature(gone.key());
        }
        for (place, mut feature) in fresh.into_iter().enumerate() {
            let old = self.old.get(place);
            // The limits came from brackets that the name no longer shows.
            if let Some(old) = old.filter(|_| feature.limits.is_empty()) {
                feature.limits.clone_from(&old.limits);
            }
            match old {
                Some(old) => creature.put_feature(old.key(), feature),
                None => drop(creature.add_feature(feature, new_id)),
            }
        }
        // Some entries are numbers, or a list of spells.
        creature.stats = merge(&self.rest.stats, &read.stats, &creature.stats).value;
        creature.spells = merge(&self.rest.spells, &read.spells, &creature.spells).value;
    }
}
