//! A character's classes and hit points, and anyone's spells.

use serde_json::Value;

use super::{Actor, system};

use crate::dice::Dice;
use crate::formats::import::draft::{ability, class_in, within};
use crate::formats::import::fields::{amount, at, has, is_on, list, number, word};
use crate::model::{Abilities, Ability, Build, Edition, Feature, KnownSpell, Limit, Per, Support};
use crate::{Problem, refuse};

/// Class features that the sheet's numbers hold already.
const IN_THE_NUMBERS: &str = concat!(
    r"(?i)^(?:fighting style(?: \(.*|: defense)?$|defense|unarmored|spellcasting|",
    r"pact magic|ability score|.* archetype|.* subclass|darkvision|languages)",
);

fn hit_die(class: &Value) -> i64 {
    word(system(class), "hd.denomination|hitDice")
        .trim_start_matches('d')
        .parse()
        .map_or(8, |sides: u8| sides.into())
}

impl Actor<'_> {
    /// It gets those of its classes' stock features that its sheet names.
    pub fn character(&mut self, edition: Edition) -> Result<(), Problem> {
        let Some(first) = self.items("class").next() else {
            refuse!("it has no class yet.")
        };
        let levels = |class: &Value| amount(system(class), "levels");
        let level: u8 = within(
            "its level",
            self.items("class").map(levels).map(i64::abs).sum(),
            1,
            20,
        )?;
        self.draft.creature.level = Some(level);
        let by_level = self
            .items("class")
            .map(|class| self.rolled_hp(class, std::ptr::eq(class, first)))
            .sum::<i64>();
        let each =
            self.draft.modifier(Ability::Constitution) + self.bonus("attributes.hp.bonuses.level");
        let summed =
            by_level + each * i64::from(level) + self.bonus("attributes.hp.bonuses.overall");
        self.draft.hp(
            number(at(self.system, "attributes.hp.max"))
                .filter(|&hp| hp > 0)
                .or(Some(summed)),
            "",
        )?;
        self.draft.creature.stats.hit_dice =
            Some(Dice::new(level.into(), hit_die(first).max(1) as u16, 0));
        let feats: Vec<String> = self.items("feat").map(|feat| word(feat, "name")).collect();
        let scores = Abilities::each(|it| Some(self.draft.creature.stats.scores[it].clamp(1, 30)));
        let is_same = |feat: &str, feature: &Feature| {
            feat.to_lowercase()
                .contains(&feature.base_name().to_lowercase())
        };
        for class in self.items("class") {
            let Some(name) = class_in(&word(class, "name")) else {
                self.draft.notes.push(format!(
                    "{} is not an SRD class, so its features are left out.",
                    word(class, "name")
                ));
                continue;
            };
            let stock = crate::content::character::creature(
                &Build {
                    scores,
                    ..Build::new(&name, levels(class).max(1) as u8)
                },
                edition,
            )?;
            let has_it =
                |it: &Feature| feats.iter().any(|feat| is_same(feat, it)) && it.attack().is_none();
            self.draft
                .creature
                .features
                .extend(stock.features.into_iter().filter(has_it));
            if stock.stats.casting.slots.len() > self.draft.creature.stats.casting.slots.len() {
                self.draft.creature.stats.casting = stock.stats.casting;
            }
        }
        for feat in &feats {
            let features = &mut self.draft.creature.features;
            if !features.iter().any(|it| is_same(feat, it)) && !re!(IN_THE_NUMBERS).is_match(feat) {
                features.push(Feature {
                    support: Support::Ignored(String::new()),
                    ..Feature::named(feat)
                });
            }
        }
        Ok(())
    }

    /// Each level's hit points are "max", "avg" or a roll.
    fn rolled_hp(&self, class: &Value, is_first: bool) -> i64 {
        let advancement = at(system(class), "advancement");
        let mut steps = list(advancement).iter().chain(
            advancement
                .as_object()
                .into_iter()
                .flat_map(|it| it.values()),
        );
        let chosen = steps
            .find(|it| at(it, "type") == "HitPoints")
            .map_or(&Value::Null, |it| at(it, "value"));
        let gained = |level: i64| match at(chosen, &level.to_string()) {
            choice if choice == "max" || (choice.is_null() && is_first && level == 1) => {
                hit_die(class)
            }
            choice => number(choice).unwrap_or(hit_die(class) / 2 + 1),
        };
        (1..=amount(system(class), "levels")).map(gained).sum()
    }

    pub fn spell_modifier(&self) -> i64 {
        match ability(&word(self.system, "attributes.spellcasting")) {
            _ if self.is_character() && self.draft.creature.stats.casting.save_dc > 0 => {
                self.draft.creature.stats.casting.modifier.into()
            }
            casts_with => casts_with.map_or(0, |it| self.draft.modifier(it)),
        }
    }

    pub fn spell_dc(&self) -> i64 {
        8 + self.draft.proficiency() + self.spell_modifier() + self.bonus("bonuses.spell.dc")
    }

    pub fn casting(&mut self) {
        // A cached spell belongs to the feature that casts it.
        let spells = self
            .items("spell")
            .filter(|spell| !has(spell, "flags.dnd5e.cachedFor"));
        let method = |spell: &Value| word(system(spell), "method|preparation.mode");
        let is_prepared = |spell: &Value| is_on(system(spell), "prepared|preparation.prepared");
        let is_optional = |spell: &Value| {
            amount(system(spell), "level") > 0
                && ["prepared", "spell"].contains(&method(spell).as_str())
        };
        let prepares =
            self.is_character() && spells.clone().any(|it| is_optional(it) && is_prepared(it));
        for spell in spells.filter(|it| !prepares || !is_optional(it) || is_prepared(it)) {
            let (innate, uses) = (
                ["innate", "atwill"].contains(&method(spell).as_str()),
                amount(system(spell), "uses.max"),
            );
            let limits = if innate && uses > 0 {
                vec![Limit::new(uses.min(99) as u8, Per::Day)]
            } else {
                Vec::new()
            };
            self.draft.spells.push(KnownSpell {
                innate,
                limits,
                ..KnownSpell::prepared(&word(spell, "name"))
            });
        }
        if self.draft.spells.is_empty() {
            return;
        }
        let count = |level| {
            amount(
                self.system,
                &format!("spells.spell{level}.override|spells.spell{level}.value"),
            )
            .clamp(0, 20) as u8
        };
        let mut listed: Vec<u8> = (1..=9).map(count).collect();
        listed.truncate(
            listed
                .iter()
                .rposition(|&count| count > 0)
                .map_or(0, |last| last + 1),
        );
        let small = |number: i64| number.clamp(-20, 60) as i8;
        let (dc, modifier, proficiency) = (
            self.spell_dc(),
            self.spell_modifier(),
            self.draft.proficiency(),
        );
        let casting = &mut self.draft.creature.stats.casting;
        (casting.save_dc, casting.modifier, casting.to_hit) = (
            small(dc).max(1) as u8,
            small(modifier),
            small(modifier + proficiency),
        );
        casting.caster_level =
            amount(self.system, "attributes.spell.level|details.spellLevel").clamp(0, 20) as u8;
        if listed.len() > casting.slots.len() {
            casting.slots = listed;
        }
    }
}
