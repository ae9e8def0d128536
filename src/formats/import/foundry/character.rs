//! A character's classes, features, items and hit points.

use serde_json::Value;

use super::{Actor, system};
use crate::Problem;
use crate::content::{gear, perks};
use crate::dice::Dice;
use crate::formats::import::fields::{amount, at, has, is_on, list, number, pairs, word};
use crate::formats::import::sheet::{Carried, Sheet};
use crate::model::{Ability, Edition};

fn hit_die(class: &Value) -> i64 {
    word(system(class), "hd.denomination|hitDice")
        .trim_start_matches('d')
        .parse()
        .map_or(8, |sides: u8| sides.into())
}

impl Actor<'_> {
    pub fn character(&mut self, edition: Edition) -> Result<(), Problem> {
        let scores = self.draft.creature.stats.scores;
        let mut sheet = Sheet::new(&self.draft.creature.name, |it| Some(scores[it].into()))?;
        let mut classes: Vec<&Value> = self.items("class").collect();
        classes.sort_by_key(|it| at(it, "_id") != at(self.system, "details.originalClass"));
        for class in &classes {
            let is_its = |it: &&Value| {
                word(system(it), "classIdentifier")
                    .eq_ignore_ascii_case(&word(class, "system.identifier|name"))
            };
            let subclass = self
                .items("subclass")
                .find(is_its)
                .map_or(word(system(class), "subclass"), |it| word(it, "name"));
            sheet.class(
                &word(class, "name"),
                &subclass,
                amount(system(class), "levels"),
            )?;
        }
        sheet.species(
            &self
                .items("race")
                .next()
                .map_or(word(self.system, "details.race"), |it| word(it, "name")),
        );
        list(at(self.whole, "items"))
            .iter()
            .for_each(|item| self.take_item(item, &mut sheet));
        self.list_spells(&mut sheet);
        let level = sheet.level();
        self.draft = sheet.draft(edition)?;

        let by_level: i64 = classes
            .iter()
            .enumerate()
            .map(|(place, class)| self.rolled_hp(class, place == 0))
            .sum();
        let each =
            self.draft.modifier(Ability::Constitution) + self.bonus("attributes.hp.bonuses.level");
        let summed = by_level + each * level + self.bonus("attributes.hp.bonuses.overall");
        self.draft.hp(
            number(at(self.system, "attributes.hp.max"))
                .filter(|&hp| hp > 0)
                .or(Some(summed)),
            "",
        )?;
        if self.draft.build.is_none() {
            self.draft.creature.stats.hit_dice = Some(Dice::new(
                level as u16,
                hit_die(classes[0]).max(1) as u16,
                0,
            ));
        }
        Ok(())
    }

    fn take_item(&self, item: &Value, sheet: &mut Sheet) {
        let (name, fields) = (self.name_of(item), system(item));
        let is_counted = self.changes_numbers(item);
        match word(item, "type").as_str() {
            "feat" if word(fields, "type.value") == "background" => {}
            "feat" => sheet.has(&name, 1, is_counted),
            "weapon" => {
                sheet.is_armed = true;
                if self.is_magic(item)
                    && pairs(at(fields, "activities")).any(|it| at(it.1, "type") != "attack")
                {
                    sheet.has(&format!("{name}’s other powers"), 1, false);
                }
                let base = gear::weapon(&word(fields, "type.baseItem|baseItem"))
                    .or(gear::weapon(&re!(r",? ?\+\d ?").replace(&name, "")));
                if let Some(weapon) = base.filter(|_| !name.to_lowercase().contains("offhand")) {
                    let bonus = amount(fields, "magicalBonus").clamp(0, 10) as u8;
                    sheet.carries(Carried {
                        name: word(item, "name"),
                        weapon,
                        bonus,
                        is_in_hand: is_on(fields, "equipped"),
                    });
                }
            }
            "equipment"
                if is_on(fields, "equipped")
                    && (sheet.wears(&word(fields, "type.baseItem")) || sheet.wears(&name)) => {}
            "equipment" | "consumable" | "container" | "tool" | "loot"
                if self.is_magic(item) && !self.is_spelt_out(item) =>
            {
                sheet.has(&name, amount(fields, "quantity"), is_counted)
            }
            _ => {}
        }
    }

    /// An enchantment may rename it: "{} of Protection".
    fn name_of(&self, item: &Value) -> String {
        let changes = self.effects_of(item).flat_map(|it| list(at(it, "changes")));
        let renamings = changes.filter(|it| at(it, "key") == "name");
        renamings.fold(word(item, "name"), |name, it| {
            word(it, "value").replace("{}", &name)
        })
    }

    fn is_magic(&self, item: &Value) -> bool {
        let name = self.name_of(item);
        has(system(item), "rarity")
            || name != word(item, "name")
            || perks::find_takeable(&name).is_some()
    }

    /// A magic item with no record, whose own fields say what harm it does.
    pub fn is_spelt_out(&self, item: &Value) -> bool {
        let is_gear = ["equipment", "consumable"].contains(&word(item, "type").as_str());
        is_gear
            && self.is_magic(item)
            && perks::find_takeable(&self.name_of(item)).is_none()
            && self.does_harm(item)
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
}
