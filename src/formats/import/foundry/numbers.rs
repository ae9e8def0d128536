//! What Foundry works out when it opens a sheet: formulas, active effects and Armor Class.

use regex_lite::Captures;
use serde_json::Value;

use super::{Actor, system};
use crate::dice::Dice;
use crate::formats::import::draft::{ability, short};
use crate::formats::import::fields::{amount, at, has, is_on, list, number, pairs, word};
use crate::model::Ability::{self, *};

/// What a change does to a number.
const ADD: i64 = 2;
const UPGRADE: i64 = 4;
const OVERRIDE: i64 = 5;

impl Actor<'_> {
    /// A formula such as `2d6 + @mod` or `@prof * 2`.
    pub fn roll(&self, formula: &str, modifier: i64) -> Option<Dice> {
        let text = re!(r"@[\w.-]*\w").replace_all(formula, |name: &Captures| match &name[0] {
            "@mod" => modifier.to_string(),
            "@prof" | "@attributes.prof" => self.draft.proficiency().to_string(),
            "@details.level" => self.draft.creature.level.unwrap_or(0).to_string(),
            path if path.starts_with("@classes.") => {
                let is_it = |it: &&Value| {
                    path == format!("@classes.{}.levels", word(system(it), "identifier"))
                };
                self.items("class")
                    .find(is_it)
                    .map_or(path.into(), |it| word(system(it), "levels"))
            }
            path if path.starts_with("@scale.") => {
                self.scale(&path["@scale.".len()..]).unwrap_or(path.into())
            }
            path => {
                let named = path
                    .strip_prefix("@abilities.")
                    .filter(|it| it.ends_with(".mod"))
                    .and_then(ability);
                named.map_or(path.into(), |it| self.draft.modifier(it).to_string())
            }
        });
        let text = re!(r"\[[^\]]*\]|[\s()]|(\d)(?:rr?|min)[<=]*\d+").replace_all(&text, "$1");
        let text = re!(r"(^|[-+])(\d{1,4})\*(\d{1,4})\b").replace_all(&text, |found: &Captures| {
            format!(
                "{}{}",
                &found[1],
                found[2].parse().unwrap_or(0) * found[3].parse().unwrap_or(0_i64)
            )
        });
        text.replace("--", "+")
            .replace("+-", "-")
            .replace("++", "+")
            .parse()
            .ok()
    }

    /// A value that grows with a class's level: `monk.die`.
    fn scale(&self, path: &str) -> Option<String> {
        let mut parts = path.split('.');
        let (owner, name, part) = (parts.next()?, parts.next()?, parts.next());
        let called =
            |id: &'static str| move |it: &&Value| word(system(it), id).eq_ignore_ascii_case(owner);
        let items = || list(at(self.whole, "items")).iter();
        let item = items().find(called("identifier"))?;
        let class = self.items("class").find(|it| {
            at(system(it), "identifier") == at(system(item), "classIdentifier|identifier")
        });
        let level = class.map_or(self.draft.creature.level.unwrap_or(1).into(), |it| {
            amount(system(it), "levels")
        });
        let advancement = at(system(item), "advancement");
        let mut steps = list(advancement)
            .iter()
            .chain(pairs(advancement).map(|it| it.1));
        let is_it = |it: &&Value| {
            word(it, "configuration.identifier|title")
                .to_lowercase()
                .replace(' ', "-")
                == name
        };
        let rows = pairs(at(steps.find(is_it)?, "configuration.scale"));
        let reached = rows.filter_map(|(from, row)| {
            Some((from.parse::<i64>().ok().filter(|&it| it <= level)?, row))
        });
        let row = reached.max_by_key(|it| it.0)?.1;
        Some(match part {
            Some("die") => format!("1d{}", amount(row, "faces")),
            Some(part) => word(row, part),
            None if has(row, "faces") => {
                format!("{}d{}", amount(row, "number").max(1), amount(row, "faces"))
            }
            None => word(row, "value"),
        })
    }

    /// With what its effects make of it.
    pub fn score(&self, ability: Ability) -> Option<i64> {
        let path = format!("abilities.{}.value", short(ability));
        let changed =
            |score: i64, change: &Value| match (amount(change, "mode"), amount(change, "value")) {
                (ADD, more) => score + more,
                (UPGRADE, least) => score.max(least),
                (OVERRIDE, other) => other,
                _ => score,
            };
        Some(
            self.changes(&path)
                .into_iter()
                .fold(number(at(self.system, &path))?, changed),
        )
    }

    /// Those that are in force on whoever carries it, or on the item itself.
    pub fn effects_of<'v>(&self, item: &'v Value) -> impl Iterator<Item = &'v Value> + use<'v> {
        list(at(item, "effects"))
            .iter()
            .filter(|it| is_on(it, "transfer") && !is_on(it, "disabled"))
    }

    /// Whether its effects are in the numbers that are read.
    pub fn changes_numbers(&self, item: &Value) -> bool {
        let is_read = re!(
            r"\.(?:abilities\.\w+\.(?:value|bonuses\.save)|attributes\.(?:ac|hp|init)\.|traits\.d[ri]\.|bonuses\.(?:[mr][ws]ak|spell|abilities\.save))"
        );
        let mut changes = self.effects_of(item).flat_map(|it| list(at(it, "changes")));
        at(system(item), "equipped") != false
            && changes.any(|it| is_read.is_match(&word(it, "key")))
    }

    /// The fixed part of a formula.
    pub fn flat(&self, formula: &str) -> i64 {
        self.roll(formula, 0).map_or(0, |dice| dice.bonus().into())
    }

    /// The changes that its active effects make at a path. An item's effect may also be copied onto
    /// the actor.
    pub fn changes(&self, path: &str) -> Vec<&Value> {
        let is_worn =
            |item: &&Value| at(system(item), "equipped") != false && at(item, "type") != "spell";
        let carried = list(at(self.whole, "items"))
            .iter()
            .filter(is_worn)
            .flat_map(|item| list(at(item, "effects")));
        let all = list(at(self.whole, "effects"))
            .iter()
            .chain(carried.filter(|it| is_on(it, "transfer")));
        let mut effects: Vec<&Value> = Vec::new();
        for effect in all {
            let is_copy = effects
                .iter()
                .any(|it| word(it, "name|label") == word(effect, "name|label"));
            effects.extend((!is_copy).then_some(effect));
        }
        let changes = effects
            .into_iter()
            .filter(|it| !is_on(it, "disabled"))
            .flat_map(|it| list(at(it, "changes")));
        changes
            .filter(|change| {
                word(change, "key")
                    .split_once('.')
                    .is_some_and(|key| key.1 == path)
            })
            .collect()
    }

    /// The bonus at a path, with what its active effects add.
    pub fn bonus(&self, path: &str) -> i64 {
        let added = self
            .changes(path)
            .into_iter()
            .filter(|change| amount(change, "mode") == ADD);
        self.flat(&word(self.system, path))
            + added
                .map(|change| self.flat(&word(change, "value")))
                .sum::<i64>()
    }

    pub fn armour_class(&self) -> Option<i64> {
        let ac = at(self.system, "attributes.ac");
        let method = self
            .changes("attributes.ac.calc")
            .last()
            .map_or(word(ac, "calc"), |it| word(it, "value"));
        let worn = || {
            self.items("equipment")
                .map(system)
                .filter(|it| is_on(it, "equipped"))
        };
        let kind = |it: &Value| word(it, "type.value|armor.type");
        let rating = |it: &Value| amount(it, "armor.value") + amount(it, "armor.magicalBonus");
        let plus = |abilities: &[Ability]| {
            abilities
                .iter()
                .map(|&it| self.draft.modifier(it))
                .sum::<i64>()
        };
        let armour =
            worn().find(|it| ["light", "medium", "heavy", "natural"].contains(&kind(it).as_str()));
        let dexterity = match armour {
            Some(armour) if kind(armour) == "heavy" => 0,
            Some(armour) => {
                plus(&[Dexterity]).min(number(at(armour, "armor.dex")).unwrap_or(i64::MAX))
            }
            None => plus(&[Dexterity]),
        };
        let usual = armour.map_or(10, rating) + dexterity;
        let base = match method.as_str() {
            "" | "flat" => return number(at(ac, "flat|value")).or(Some(usual)),
            "natural" => number(at(ac, "flat"))?,
            "mage" | "draconic" => 13 + plus(&[Dexterity]),
            "unarmoredMonk" => 10 + plus(&[Dexterity, Wisdom]),
            "unarmoredBarb" => 10 + plus(&[Dexterity, Constitution]),
            "unarmoredBard" => 10 + plus(&[Dexterity, Charisma]),
            "custom" => self
                .roll(&word(ac, "formula"), 0)
                .map_or(usual, |dice| dice.bonus().into()),
            _ => usual,
        };
        Some(
            base + worn().find(|it| kind(it) == "shield").map_or(0, rating)
                + self.bonus("attributes.ac.bonus"),
        )
    }
}
