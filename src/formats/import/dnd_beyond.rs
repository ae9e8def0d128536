//! D&D Beyond's character JSON. It stores choices and modifiers, and no final numbers.

use serde_json::Value;

use super::draft::Draft;
use super::fields::{amount, at, has, is_on, list, number, pairs, word};
use super::sheet::{Carried, Sheet};
use crate::Problem;
use crate::content::{gear, perks};
use crate::model::{Ability, Edition, Term};

/// Kinds of `characterValues`, and of armour.
const AC_OVERRIDE: i64 = 1;
const AC_BONUSES: [i64; 2] = [2, 3];
const MEDIUM: i64 = 2;
const HEAVY: i64 = 3;
const SHIELD: i64 = 4;
const SCORE_LIMIT: i64 = 20;

fn character(object: &Value) -> &Value {
    if has(object, "stats") {
        object
    } else {
        at(object, "data|character")
    }
}

pub fn fits(object: &Value) -> bool {
    has(character(object), "stats")
        && has(character(object), "baseHitPoints")
        && has(character(object), "classes")
}

struct Character<'a> {
    whole: &'a Value,
    /// Those that are in force.
    modifiers: Vec<&'a Value>,
}

pub fn read(object: &Value, edition: Edition) -> Result<Draft, Problem> {
    let it = Character::of(character(object));
    let mut sheet = Sheet::new(&word(it.whole, "name"), |ability| it.score(ability))?;
    sheet.species(&word(it.whole, "race.fullName"));
    it.list_features(&mut sheet)?;
    it.list_inventory(&mut sheet);
    it.list_spells(&mut sheet);
    let level = sheet.level();
    let mut draft = sheet.draft(edition)?;
    let each = draft.modifier(Ability::Constitution) + it.bonus("hit-points-per-level");
    let summed =
        amount(it.whole, "baseHitPoints") + amount(it.whole, "bonusHitPoints") + each * level;
    draft.hp(
        number(at(it.whole, "overrideHitPoints")).or(Some(summed)),
        "",
    )?;
    draft.ac(Some(it.armour_class(&draft)))?;
    it.set_saves(&mut draft)?;
    let named = |kind| Vec::from_iter(it.of_type(kind).map(|it| word(it, "subType"))).join(", ");
    draft.defences(
        &named("resistance"),
        &named("immunity"),
        &named("vulnerability"),
    );
    Ok(draft)
}

fn is_in_use(item: &Value) -> bool {
    is_on(item, "equipped") && (is_on(item, "isAttuned") || !is_on(item, "definition.canAttune"))
}

impl<'a> Character<'a> {
    fn of(whole: &'a Value) -> Self {
        let is_worn = |modifier: &&Value| {
            let mut items = list(at(whole, "inventory")).iter();
            items.any(|it| at(it, "definition.id") == at(modifier, "componentId") && is_in_use(it))
        };
        let each = |(source, modifiers): (&'a String, &'a Value)| {
            list(modifiers)
                .iter()
                .filter(move |it| source != "item" || is_worn(it))
        };
        Self {
            whole,
            modifiers: pairs(at(whole, "modifiers")).flat_map(each).collect(),
        }
    }

    /// Those that hold always.
    fn of_type(&self, kind: &'a str) -> impl Iterator<Item = &'a Value> {
        self.modifiers
            .iter()
            .copied()
            .filter(move |it| at(it, "type") == kind && !has(it, "restriction"))
    }

    fn values(&self, kind: &'a str, of: &str) -> Vec<i64> {
        self.of_type(kind)
            .filter(|it| at(it, "subType") == of)
            .map(|it| amount(it, "value"))
            .collect()
    }

    fn bonus(&self, to: &str) -> i64 {
        self.values("bonus", to).iter().sum()
    }

    fn score(&self, ability: Ability) -> Option<i64> {
        let stat = |key| {
            let found = list(at(self.whole, key))
                .iter()
                .find(|it| amount(it, "id") == ability.index() as i64 + 1);
            number(at(found?, "value"))
        };
        let name = format!("{}-score", ability.word());
        let base = stat("stats")?;
        let improved = (base + self.bonus(&name))
            .min((SCORE_LIMIT + self.bonus("ability-score-maximum")).max(base));
        let least = self.values("set", &name).into_iter().max().unwrap_or(0);
        stat("overrideStats").or(Some(
            (improved + stat("bonusStats").unwrap_or(0)).max(least),
        ))
    }

    fn list_features(&self, sheet: &mut Sheet) -> Result<(), Problem> {
        let mut classes: Vec<&Value> = list(at(self.whole, "classes")).iter().collect();
        classes.sort_by_key(|it| !is_on(it, "isStartingClass"));
        let mut features: Vec<&Value> = list(at(self.whole, "race.racialTraits")).iter().collect();
        for class in classes {
            let level = amount(class, "level");
            sheet.class(
                &word(class, "definition.name"),
                &word(class, "subclassDefinition.name"),
                level,
            )?;
            let own = list(at(class, "classFeatures")).iter();
            features.extend(own.filter(|it| amount(it, "definition.requiredLevel") <= level));
        }
        features.extend(
            list(at(self.whole, "options.class"))
                .iter()
                .chain(list(at(self.whole, "feats"))),
        );
        features
            .into_iter()
            .for_each(|it| sheet.has(&word(it, "definition.name"), 1, false));
        Ok(())
    }

    fn list_inventory(&self, sheet: &mut Sheet) {
        for item in list(at(self.whole, "inventory")) {
            let (fields, name) = (at(item, "definition"), word(item, "definition.name"));
            let granted = list(at(fields, "grantedModifiers"));
            let is_magic = is_on(fields, "magic") || perks::find_takeable(&name).is_some();
            let is_usable =
                is_in_use(item) || is_on(fields, "isConsumable") || !is_on(fields, "canEquip");
            if let Some(weapon) =
                gear::weapon(&word(fields, "type")).filter(|_| at(fields, "filterType") == "Weapon")
            {
                let bonus = granted
                    .iter()
                    .filter(|it| at(it, "subType") == "magic")
                    .map(|it| amount(it, "value"))
                    .sum::<i64>();
                // "Flame Tongue Longsword" has more to it than "Longsword, +1".
                let power = name.replace(&word(fields, "type"), "");
                let power = power.trim_matches(|it: char| !it.is_alphabetic());
                if is_magic && is_usable && !power.is_empty() {
                    sheet.has(
                        if perks::find_takeable(power).is_some() {
                            power
                        } else {
                            &name
                        },
                        1,
                        false,
                    );
                }
                sheet.carries(Carried {
                    name,
                    weapon,
                    bonus: bonus.clamp(0, 10) as u8,
                    is_in_hand: is_on(item, "equipped"),
                });
            } else if at(fields, "filterType") == "Armor" {
                _ = is_on(item, "equipped") && sheet.wears(&word(fields, "baseArmorName|name"));
            } else if (is_magic || at(fields, "filterType") == "Weapon") && is_usable {
                let is_read = re!("armor-class$|^saving-throws$|-score$");
                let is_counted = granted.iter().any(|it| {
                    at(it, "type") == "resistance" || is_read.is_match(&word(it, "subType"))
                });
                sheet.has(&name, amount(item, "quantity"), is_counted);
            }
        }
    }

    fn list_spells(&self, sheet: &mut Sheet) {
        for class in list(at(self.whole, "classSpells")) {
            let spells = list(at(class, "spells"));
            let prepares = spells.iter().any(|it| is_on(it, "prepared"));
            let is_ready = |it: &&Value| {
                !prepares
                    || is_on(it, "prepared")
                    || is_on(it, "alwaysPrepared")
                    || amount(it, "definition.level") == 0
            };
            spells
                .iter()
                .filter(is_ready)
                .for_each(|it| sheet.casts(&word(it, "definition.name"), None));
        }
        let granted = pairs(at(self.whole, "spells"))
            .filter(|it| it.0 != "item")
            .flat_map(|it| list(it.1));
        for spell in granted {
            let needs_no_slot =
                !is_on(spell, "usesSpellSlot") && amount(spell, "definition.level") > 0;
            sheet.casts(
                &word(spell, "definition.name"),
                needs_no_slot.then(|| amount(spell, "limitedUse.maxUses")),
            );
        }
    }

    fn armour_class(&self, draft: &Draft) -> i64 {
        let typed = |kind: i64| {
            list(at(self.whole, "characterValues"))
                .iter()
                .find(|it| amount(it, "typeId") == kind)
                .map(|it| amount(it, "value"))
        };
        let worn = list(at(self.whole, "inventory"))
            .iter()
            .filter(|it| is_on(it, "equipped"))
            .map(|it| at(it, "definition"));
        let (shields, armours): (Vec<&Value>, Vec<&Value>) = worn
            .filter(|it| has(it, "armorTypeId"))
            .partition(|it| amount(it, "armorTypeId") == SHIELD);
        let dexterity = draft.modifier(Ability::Dexterity);
        let base = match armours.first() {
            Some(armour) => {
                let dexterity = match amount(armour, "armorTypeId") {
                    HEAVY => 0,
                    MEDIUM => dexterity.min(2),
                    _ => dexterity,
                };
                amount(armour, "armorClass") + dexterity + self.bonus("armored-armor-class")
            }
            None => {
                let ways = self
                    .of_type("set")
                    .filter(|it| at(it, "subType") == "unarmored-armor-class");
                let by = |it: &Value| {
                    Ability::ALL
                        .get((amount(it, "statId") as usize).wrapping_sub(1))
                        .map_or(0, |&it| draft.modifier(it))
                };
                10 + dexterity
                    + ways
                        .map(|it| amount(it, "value") + by(it))
                        .max()
                        .unwrap_or(0)
                    + self.bonus("unarmored-armor-class")
            }
        };
        let shield = shields.first().map_or(0, |it| amount(it, "armorClass"));
        let extra: i64 = AC_BONUSES.into_iter().filter_map(typed).sum();
        typed(AC_OVERRIDE).unwrap_or(base + shield + self.bonus("armor-class") + extra)
    }

    /// On top of those that its first class gives.
    fn set_saves(&self, draft: &mut Draft) -> Result<(), Problem> {
        for &ability in Ability::ALL {
            let is_of_a_feat = |it: &&Value| {
                at(it, "type") == "proficiency"
                    && word(it, "subType") == format!("{}-saving-throws", ability.word())
            };
            let is_trained = list(at(self.whole, "modifiers.feat"))
                .iter()
                .any(|it| is_of_a_feat(&it));
            let trained =
                draft.modifier(ability) + if is_trained { draft.proficiency() } else { 0 };
            let usual = i64::from(draft.creature.stats.saves[ability]);
            draft.save(
                ability.word(),
                Some(usual.max(trained) + self.bonus("saving-throws")),
            )?;
        }
        Ok(())
    }
}
