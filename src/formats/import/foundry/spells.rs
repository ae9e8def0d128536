//! The spells that an actor has ready, and its numbers for them.

use serde_json::Value;

use super::{Actor, system};
use crate::formats::import::draft::ability;
use crate::formats::import::fields::{amount, at, has, is_on, number, word};
use crate::formats::import::sheet::Sheet;
use crate::model::{KnownSpell, Limit, Per};

fn method(spell: &Value) -> String {
    word(system(spell), "method|preparation.mode")
}

fn is_innate(spell: &Value) -> bool {
    ["innate", "atwill"].contains(&method(spell).as_str())
}

impl Actor<'_> {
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

    fn ready_spells(&self) -> Vec<&Value> {
        // A cached spell belongs to the feature that casts it.
        let spells = self
            .items("spell")
            .filter(|spell| !has(spell, "flags.dnd5e.cachedFor"));
        let is_prepared = |spell: &Value| is_on(system(spell), "prepared|preparation.prepared");
        let is_optional = |spell: &Value| {
            amount(system(spell), "level") > 0
                && ["prepared", "spell"].contains(&method(spell).as_str())
        };
        let prepares =
            self.is_character() && spells.clone().any(|it| is_optional(it) && is_prepared(it));
        spells
            .filter(|it| !prepares || !is_optional(it) || is_prepared(it))
            .collect()
    }

    pub fn list_spells(&self, sheet: &mut Sheet) {
        for spell in self.ready_spells() {
            let (name, uses) = (
                word(spell, "name"),
                self.flat(&word(system(spell), "uses.max")),
            );
            if uses > 0 || is_innate(spell) {
                sheet.casts(&name, Some(uses));
            }
            if !is_innate(spell) {
                sheet.casts(&name, None);
            }
        }
    }

    /// Its slots follow from its classes, unless the sheet overrules them.
    pub fn characters_casting(&mut self) {
        let small = |bonus: i64| bonus.clamp(-20, 20) as i8;
        let (dc, to_hit) = (
            small(self.bonus("bonuses.spell.dc")),
            small(self.bonus("bonuses.rsak.attack")),
        );
        let has_classes = self.draft.build.is_some();
        let casting = &mut self.draft.creature.stats.casting;
        casting.save_dc = casting.save_dc.saturating_add_signed(dc);
        casting.to_hit = casting.to_hit.max(casting.save_dc as i8 - 8 - dc + to_hit);
        for level in 1..=9 {
            let slots = at(self.system, &format!("spells.spell{level}"));
            if let Some(count) = number(at(
                slots,
                if has_classes {
                    "override"
                } else {
                    "override|value"
                },
            ))
            .filter(|&it| it > 0)
            {
                casting.slots.resize(casting.slots.len().max(level), 0);
                casting.slots[level - 1] = count.min(20) as u8;
            }
        }
    }

    pub fn monsters_casting(&mut self) {
        let known = |spell: &Value| {
            let uses = amount(system(spell), "uses.max");
            let limit =
                (is_innate(spell) && uses > 0).then(|| Limit::new(uses.min(99) as u8, Per::Day));
            KnownSpell {
                innate: is_innate(spell),
                limits: limit.into_iter().collect(),
                ..KnownSpell::prepared(&word(spell, "name"))
            }
        };
        self.draft.spells = self.ready_spells().into_iter().map(known).collect();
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
