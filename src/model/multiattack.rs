//! How many attacks a creature makes, as one number that the DM can change.

use super::{Creature, Effect, Feature, Takes, Use};

const MULTIATTACK: &str = "Multiattack";

fn uses(feature: &mut Feature) -> impl DoubleEndedIterator<Item = &mut Use> {
    feature.effects.iter_mut().filter_map(|it| match it {
        Effect::Use(using) => Some(using),
        _ => None,
    })
}

fn count(feature: &Feature) -> u32 {
    uses(&mut feature.clone())
        .map(|it| u32::from(it.times))
        .sum()
}

impl Creature {
    fn multiattack(&self) -> Option<usize> {
        let is_it = |it: &Feature| [it.key(), &it.name].contains(&MULTIATTACK) && count(it) > 0;
        self.features.iter().position(is_it)
    }

    pub fn attacks_a_turn(&self) -> u32 {
        self.multiattack().map_or(1, |it| count(&self.features[it]))
    }

    /// A multiattack keeps the attacks that it names: it gains more of its commonest, and loses that
    /// first.
    pub fn set_attacks_a_turn(&mut self, wanted: u8) {
        let Some(place) = self.multiattack() else {
            let using = Use {
                one_of: Vec::new(),
                times: wanted,
            };
            let feature = Feature {
                takes: Takes::Action,
                effects: vec![Effect::Use(using)],
                ..Feature::named(MULTIATTACK)
            };
            self.features.extend((wanted > 1).then_some(feature));
            return self.tell_features_apart();
        };
        let feature = &mut self.features[place];
        while count(feature) != u32::from(wanted.max(1)) {
            let change = if count(feature) < u32::from(wanted) {
                1
            } else {
                -1
            };
            if let Some(commonest) = uses(feature).max_by_key(|it| it.times) {
                commonest.times = commonest.times.saturating_add_signed(change);
            }
        }
        (feature.effects).retain(|it| !matches!(it, Effect::Use(Use { times: 0, .. })));
        if feature.wording.is_empty() && feature.effects == [Effect::Use(Use::default())] {
            self.features.remove(place);
        }
    }
}
