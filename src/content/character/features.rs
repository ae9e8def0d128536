//! A character's attacks and features.

use super::Sheet;
use crate::Problem;
use crate::content::gear::Weapon;
use crate::content::perks::{Kind, Numbers, Perk};
use crate::content::recipe::{Context, FeatureRecipe, InHand};
use crate::model::{Effect, Feature, Limit, Per, Support, Takes, Test};

const NICK: &str = "Nick";

impl Sheet<'_> {
    pub(super) fn features(&self) -> Result<Vec<Feature>, Problem> {
        let mut all = self.weapons()?;
        for path in &self.choices.paths {
            let (context, mut own) = (self.context.at(path.level), Vec::new());
            self.add(&path.class.features, &context, &mut own)?;
            match path.subclass {
                Some(subclass) if path.has_subclass => {
                    self.add(&subclass.features, &context, &mut own)?
                }
                _ => {}
            }
            own.into_iter().for_each(|it| keep_the_better(&mut all, it));
        }
        for perk in self.perks_in_use() {
            self.add_perk(perk, &mut all)?;
        }
        let idle = self
            .choices
            .perks
            .iter()
            .filter(|it| !self.choices.suits(it));
        all.extend(idle.map(|it| marked(&it.name, Support::Harmless)));
        for name in &self.choices.others {
            let borrowed = self.borrowed(name)?;
            replace(
                &mut all,
                borrowed.unwrap_or_else(|| vec![marked(name, Support::Ignored(String::new()))]),
            );
        }
        Ok(all)
    }

    fn weapons(&self) -> Result<Vec<Feature>, Problem> {
        let mut all = Vec::<Feature>::new();
        for &weapon in &self.choices.weapons {
            let wielded = self.wield(weapon);
            for feature in wielded.features(wielded.modifier, &self.context)? {
                keep_the_better(&mut all, feature);
            }
        }
        if let Some(weapon) = self.choices.off_hand {
            all.push(self.off_hand(weapon)?);
        }
        Ok(all)
    }

    fn off_hand(&self, weapon: &'static Weapon) -> Result<Feature, Problem> {
        let wielded = self.wield(weapon);
        let is_strong = self.numbers.iter().any(|it| it.strong_off_hand);
        let modifier = if is_strong {
            wielded.modifier
        } else {
            wielded.modifier.min(0)
        };
        let nicks = wielded.is_mastered
            && [weapon, self.choices.weapons[0]]
                .iter()
                .any(|it| it.mastery == NICK);
        Ok(Feature {
            name: format!("Off-hand {}", weapon.name),
            takes: if nicks { Takes::Nothing } else { Takes::Bonus },
            only_if: vec![Test::UsedWeapon],
            limits: nicks
                .then(|| Limit::new(1, Per::Turn))
                .into_iter()
                .collect(),
            ..wielded.features(modifier, &self.context)?.remove(0)
        })
    }

    /// Each takes the place of any earlier one with its name.
    pub(super) fn add(
        &self,
        recipes: &[FeatureRecipe],
        context: &Context,
        all: &mut Vec<Feature>,
    ) -> Result<(), Problem> {
        for recipe in recipes {
            let Some(mut feature) = recipe.fill_if_open(context)? else {
                continue;
            };
            if let Some(hand) = recipe.with_weapon {
                let wielded = self.wield(match hand {
                    InHand::Main => self.choices.weapons[0],
                    InHand::Melee => self.melee_weapon(),
                });
                let weapon = wielded.features(wielded.modifier, context)?.remove(0);
                feature = feature.made_with(&weapon).unwrap_or_default();
            }
            if let Some(whole) = all
                .iter_mut()
                .find(|it| recipe.part_of.as_ref() == Some(&it.name))
            {
                let modifiers = std::mem::take(&mut feature.modifiers);
                match whole.effects.first_mut() {
                    Some(Effect::Status(status)) => status.modifiers.extend(modifiers),
                    _ => whole.modifiers.extend(modifiers),
                }
                feature.support = Support::Counted(format!("It is part of {}", whole.name));
            }
            replace(all, vec![feature]);
        }
        Ok(())
    }

    fn add_perk(&self, perk: &Perk, all: &mut Vec<Feature>) -> Result<(), Problem> {
        let mut own = Vec::new();
        self.add(&perk.features, &self.context, &mut own)?;
        let count = self.times_taken(perk);
        for limit in own
            .iter_mut()
            .flat_map(|it| &mut it.limits)
            .filter(|it| it.per.needs_rest())
        {
            limit.uses = limit.uses.saturating_mul(count.clamp(1, 255) as u8);
        }
        if perk.kind != Kind::Species && own.is_empty() {
            let numbers = Numbers {
                points: 0,
                ..perk.numbers.fill_or_default(&self.context)?
            };
            let does_something = numbers != Numbers::default()
                || !perk.spells.fill_or_default(&self.context)?.is_empty();
            let support = if does_something {
                Support::Counted(perk.about.clone())
            } else {
                Support::Harmless
            };
            own.push(marked(&perk.name, support));
        }
        replace(all, own);
        Ok(())
    }
}

fn marked(name: &str, support: Support) -> Feature {
    Feature {
        support,
        ..Feature::named(name)
    }
}

fn replace(all: &mut Vec<Feature>, new: Vec<Feature>) {
    for feature in new {
        match all.iter_mut().find(|it| it.name == feature.name) {
            Some(old) => *old = feature,
            None => all.push(feature),
        }
    }
}

/// What two classes both give, such as Extra Attack, does not add up.
fn keep_the_better(all: &mut Vec<Feature>, feature: Feature) {
    let attacks = |it: &Feature| match &it.effects[..] {
        [Effect::Use(using)] => using.times,
        _ => 0,
    };
    match all.iter_mut().find(|it| it.name == feature.name) {
        Some(old) if attacks(&feature) > attacks(old) => *old = feature,
        Some(_) => {}
        None => all.push(feature),
    }
}
