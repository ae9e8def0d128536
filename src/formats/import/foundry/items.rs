//! Weapons and features, written out as stat-block sentences. Their fields give the numbers, and
//! their descriptions whatever else they do.

use serde_json::Value;

use super::{Actor, feet, system};
use crate::dice::Dice;
use crate::formats::homebrewery::amount as in_print;
use crate::formats::import::draft::ability;
use crate::formats::import::fields::{amount, at, has, is_on, list, number, pairs, text, word};
use crate::formats::import::markup;
use crate::model::{Ability, Takes, Term};

/// One way to use an item. Before version 4 an item has just one, whose fields are the item's own.
#[derive(Clone, Copy)]
pub struct Activity<'a> {
    pub actor: &'a Actor<'a>,
    pub item: &'a Value,
    pub fields: &'a Value,
}

impl Actor<'_> {
    pub fn does_harm(&self, item: &Value) -> bool {
        let activity = Activity::first(self, item);
        (activity.is_attack() || activity.save().is_some()) && !activity.parts().is_empty()
    }

    pub fn entries(&mut self) {
        let is_used = |item: &&Value| {
            at(item, "type") == "weapon"
                || (at(item, "type") == "feat" && !self.is_character())
                || (self.is_character() && self.is_spelt_out(item))
        };
        let mut items: Vec<&Value> = list(at(self.whole, "items"))
            .iter()
            .filter(is_used)
            .collect();
        // A character's weapon in hand comes first. One for the off hand takes no action of its
        // own.
        items.sort_by_key(|item| self.is_character() && !is_on(system(item), "equipped"));
        items.retain(|item| {
            word(item, "name") != "Legendary Actions"
                && !word(item, "name").to_lowercase().contains("offhand")
        });
        let entries: Vec<_> = items
            .into_iter()
            .map(|item| Activity::first(self, item).entry())
            .collect();
        entries
            .into_iter()
            .for_each(|(section, name, text)| self.draft.entry(section, &name, &text));
    }
}

impl<'a> Activity<'a> {
    fn first(actor: &'a Actor<'a>, item: &'a Value) -> Self {
        let own = Self {
            actor,
            item,
            fields: system(item),
        };
        let any = pairs(at(own.fields, "activities"))
            .next()
            .map(|(_, fields)| Self { fields, ..own });
        own.of_type("attack")
            .or(own.of_type("save"))
            .or(any)
            .unwrap_or(own)
    }

    pub fn of_type(self, kind: &str) -> Option<Self> {
        let found =
            pairs(at(system(self.item), "activities")).find(|(_, it)| at(it, "type") == kind);
        found.map(|(_, fields)| Self { fields, ..self })
    }

    fn is_attack(self) -> bool {
        at(self.fields, "type") == "attack" || word(self.fields, "actionType").ends_with("ak")
    }

    fn has_property(self, code: &str) -> bool {
        let properties = at(system(self.item), "properties");
        is_on(properties, code) || list(properties).iter().any(|it| it == code)
    }

    fn is_ranged(self) -> bool {
        let kind = word(self.fields, "attack.type.value|actionType");
        kind.starts_with('r')
            || (kind.is_empty() && word(system(self.item), "type.value").ends_with('R'))
    }

    fn is_spell(self) -> bool {
        at(self.fields, "attack.type.classification") == "spell"
            || word(self.fields, "actionType").ends_with("sak")
    }

    fn modifier(self) -> i64 {
        let (named, of) = (word(self.fields, "attack.ability|ability"), |ability| {
            self.actor.draft.modifier(ability)
        });
        // Since version 4 a natural weapon takes the better ability, as a finesse weapon does.
        let is_natural = has(system(self.item), "activities")
            && at(system(self.item), "type.value") == "natural";
        match ability(&named) {
            Some(ability) => of(ability),
            None if named == "none" => 0,
            None if named == "spellcasting" || self.is_spell() => self.actor.spell_modifier(),
            None if self.has_property("fin") || is_natural => {
                of(Ability::Strength).max(of(Ability::Dexterity))
            }
            None => of(if self.is_ranged() {
                Ability::Dexterity
            } else {
                Ability::Strength
            }),
        }
    }

    /// What the actor adds to every attack of this kind, and the item's own magic.
    fn extra(self, to: &str) -> i64 {
        let kind = format!(
            "{}{}ak",
            if self.is_ranged() { 'r' } else { 'm' },
            if self.is_spell() { 's' } else { 'w' }
        );
        self.actor.bonus(&format!("bonuses.{kind}.{to}"))
            + amount(system(self.item), "magicalBonus")
    }

    pub fn to_hit(self) -> i64 {
        let (own, proficient) = (
            self.actor
                .flat(&word(self.fields, "attack.bonus|attackBonus")),
            at(system(self.item), "proficient"),
        );
        let trained = if proficient == false || proficient == 0 {
            0
        } else {
            self.actor.draft.proficiency()
        };
        if is_on(self.fields, "attack.flat") {
            own
        } else {
            own + trained + self.modifier() + self.extra("attack")
        }
    }

    /// "Melee Weapon Attack: +4 to hit, reach 5 ft."
    pub fn attack(self) -> String {
        let is_own = is_on(self.fields, "range.override")
            || !has(system(self.item), "range.value|range.reach");
        let range = at(
            if is_own {
                self.fields
            } else {
                system(self.item)
            },
            "range",
        );
        let own_reach = has(range, "reach").then(|| feet(range, "reach"));
        let (feet, long) = (feet(range, "value"), feet(range, "long"));
        let far = if long > feet {
            format!("range {feet}/{long} ft.")
        } else {
            format!("range {} ft.", feet.max(5))
        };
        let is_thrown = !self.is_ranged() && (self.has_property("thr") || long > 0) && feet > 5;
        let reach = own_reach.unwrap_or(if self.has_property("rch") {
            10
        } else if is_thrown {
            5
        } else {
            feet.max(5)
        });
        let (kind, aim) = match self.is_ranged() {
            true => ("Ranged", far),
            false if is_thrown => ("Melee or Ranged", format!("reach {reach} ft. or {far}")),
            false => ("Melee", format!("reach {reach} ft.")),
        };
        format!(
            "{kind} {} Attack: {:+} to hit, {aim}",
            if self.is_spell() { "Spell" } else { "Weapon" },
            self.to_hit()
        )
    }

    /// Each roll, with its type.
    fn parts(self) -> Vec<(Dice, String)> {
        let (own, base) = (
            list(at(self.fields, "damage.parts|healing")),
            at(system(self.item), "damage.base"),
        );
        let has_base = self.is_attack()
            && at(self.fields, "damage.includeBase") != false
            && has(base, "number|bonus|custom.formula");
        let read = |(place, part): (usize, &Value)| {
            let mut formula = match list(part) {
                [formula, _] => text(formula),
                _ if is_on(part, "custom.enabled") => word(part, "custom.formula"),
                _ => format!(
                    "{}d{}+0+{}",
                    amount(part, "number"),
                    amount(part, "denomination").max(1),
                    word(part, "bonus").trim_start_matches('+')
                ),
            };
            formula = formula.trim_end_matches('+').into();
            let is_rolled = formula.contains('d') && !formula.starts_with("0d");
            if place == 0 && has_base && is_rolled && !formula.contains("@mod") {
                formula += "+@mod";
            }
            let extra = if place == 0 && self.is_attack() {
                self.extra("damage")
            } else {
                0
            };
            let kind = list(part)
                .get(1)
                .or(list(at(part, "types")).first())
                .map(text)
                .unwrap_or_default();
            Some((
                self.actor
                    .roll(&format!("{formula}{extra:+}"), self.modifier())?,
                kind,
            ))
        };
        has_base
            .then_some(base)
            .into_iter()
            .chain(own)
            .enumerate()
            .filter_map(read)
            .collect()
    }

    /// "7 (1d8 + 3) slashing damage plus 3 (1d6) fire", without the types that `said` has already.
    pub fn damage(self, said: &str) -> String {
        let parts = self.parts().into_iter().enumerate();
        let parts = parts.filter(|(place, (dice, kind))| {
            *place == 0
                || !said
                    .to_lowercase()
                    .contains(&format!("{} {kind} damage", in_print(dice)))
        });
        parts
            .map(|(_, (dice, kind))| format!("{} {kind}", in_print(&dice)))
            .collect::<Vec<_>>()
            .join(" damage plus ")
    }

    pub fn save(self) -> Option<(Ability, i64)> {
        let save = at(self.of_type("save").unwrap_or(self).fields, "save");
        let basis = word(save, "dc.calculation|scaling");
        let dc = match ability(&basis) {
            Some(ability) => {
                8 + self.actor.draft.proficiency() + self.actor.draft.modifier(ability)
            }
            None if basis.starts_with("spell") => self.actor.spell_dc(),
            None => self.actor.flat(&word(save, "dc.formula|dc")),
        };
        Some((ability(&word(save, "ability"))?, dc))
    }

    /// "60-foot cone".
    pub fn area(self) -> Option<String> {
        let shape =
            word(self.fields, "target.template.type|target.type").replace("radius", "emanation");
        let feet = feet(at(self.fields, "target.template|target"), "size|value");
        re!("cone|line|sphere|cube|cylinder|emanation")
            .is_match(&shape)
            .then(|| format!("{feet}-foot {shape}"))
    }

    fn forced_save(self, whom: &str) -> Option<String> {
        let (ability, dc) = self.save()?;
        let halves = at(self.fields, "damage.onSave") != "none";
        let half = if halves { " Success: Half damage." } else { "" };
        Some(format!(
            "{} Saving Throw: DC {dc}{whom}. Failure: {} damage.{half}",
            ability.title(),
            self.damage("")
        ))
    }

    fn entry(self) -> (Option<Takes>, String, String) {
        let described = markup::plain(&self.enrich(&word(system(self.item), "description.value")));
        // The system's own line for the chat log.
        let described =
            re!(r"The [\w '-]+ attacks with (?:its|their) [^.]*\.").replace_all(&described, "");
        let text = if self.is_attack() {
            let hit = re!(r"(?i)\bhit: ?(?:<amount> (?:<type> )?damage)?(.*)").captures(&described);
            // A description may leave the attack to the fields, and give only what else a hit does.
            let is_rider = !self.actor.is_character()
                && described.contains("DC ")
                && !described.contains("to hit");
            let alone = if is_rider {
                format!(". {described}")
            } else {
                ".".into()
            };
            let rider = hit.as_ref().map_or(alone.as_str(), |hit| &hit[1]);
            let damage = Some(self.damage(rider))
                .filter(|it| !it.is_empty())
                .map_or(String::new(), |it| it + " damage");
            // A second activity may hold a save that the description leaves out.
            let second = self
                .of_type("save")
                .filter(|it| !rider.contains("DC ") && !it.parts().is_empty());
            let second = second.and_then(|it| it.forced_save("")).unwrap_or_default();
            format!("{} Hit: {damage}{rider} {second}", self.attack())
        } else if (self.actor.is_character() || !described.contains("DC "))
            && !self.parts().is_empty()
        {
            let range = Some(feet(at(self.fields, "range"), "value")).filter(|&it| it > 0);
            let whom = match self.area() {
                Some(area) => format!(", each creature in a {area}"),
                None => format!(", one creature within {} feet", range.unwrap_or(30)),
            };
            self.forced_save(&whom).unwrap_or(described.into_owned())
        } else {
            described.into_owned()
        };
        let section = match word(self.fields, "activation.type").as_str() {
            "mythic" => None,
            "action" => Some(Takes::Action),
            "bonus" => Some(Takes::Bonus),
            "legendary" => Some(Takes::Legendary),
            "lair" => Some(Takes::Lair),
            kind if kind.starts_with("reaction") => Some(Takes::Reaction),
            _ if word(self.item, "name") == "Multiattack" => Some(Takes::Action),
            _ => Some(Takes::Nothing),
        };
        (
            section,
            word(self.item, "name") + &self.limit(section),
            text,
        )
    }

    /// The bracket that a printed stat block would have after the name.
    fn limit(self, section: Option<Takes>) -> String {
        let (item, name) = (system(self.item), word(self.item, "name"));
        let uses = at(
            if has(item, "uses.max") || word(self.fields, "type") == "cast" {
                item
            } else {
                self.fields
            },
            "uses",
        );
        let recovery = list(at(uses, "recovery")).first().unwrap_or(&Value::Null);
        let (most, period) = (
            self.actor.flat(&word(uses, "max")),
            word(recovery, "period") + &word(uses, "per"),
        );
        let cost = amount(self.fields, "activation.value|activation.cost");
        match () {
            () if name.contains('(') => String::new(),
            () if name == "Legendary Resistance" => {
                format!(
                    " ({}/Day)",
                    amount(self.actor.system, "resources.legres.max").max(most)
                )
            }
            () if period == "recharge" => format!(
                " (Recharge {})",
                number(at(recovery, "formula")).unwrap_or(6)
            ),
            () if is_on(item, "recharge.value") => {
                format!(" (Recharge {})", amount(item, "recharge.value"))
            }
            () if most > 0 => format!(
                " ({most}/{})",
                if period == "sr" {
                    "Short Rest"
                } else if period.starts_with("turn") {
                    "Turn"
                } else {
                    "Day"
                }
            ),
            () if section == Some(Takes::Legendary) && cost > 1 => {
                format!(" (Costs {cost} Actions)")
            }
            () => String::new(),
        }
    }
}
