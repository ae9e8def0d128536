//! The spells that a character knows.

use super::{Path, Sheet};
use crate::content::perks::GrantedSpell;
use crate::content::slots::{Slots, slots};
use crate::content::spellbook;
use crate::model::{Ability, KnownSpell, Limit, Per};
use crate::{Problem, refuse};

/// How one class, or one perk, casts what it grants.
struct Source {
    highest_slot: u8,
    ability: Option<Ability>,
    /// Its levels as a warlock, which give it one spell of each level above the fifth.
    pact_level: u8,
    /// How many of the item it carries.
    count: u8,
}

impl Sheet<'_> {
    pub(super) fn spells(&self) -> Result<Vec<KnownSpell>, Problem> {
        let mut known = Vec::new();
        for path in &self.choices.paths {
            let (context, source) = (self.context.at(path.level), self.source(path)?);
            let mut granted = path.class.spells.fill_or_default(&context)?;
            for kit in path.class.kits(self.build.stock) {
                granted.extend(kit.fill(&context)?.spells);
            }
            if let Some(subclass) = path.subclass.filter(|_| path.has_subclass) {
                granted.extend(subclass.spells.fill_or_default(&context)?);
            }
            self.learn(granted, &source, &mut known)?;
        }
        let highest_slot = slots(&self.slot_levels()?, self.context.edition).len() as u8;
        for perk in self.perks_in_use() {
            let count = self.times_taken(perk);
            let source = Source {
                highest_slot,
                ability: None,
                pact_level: 0,
                count: count.clamp(1, 255) as u8,
            };
            self.learn(
                perk.spells.fill_or_default(&self.context)?,
                &source,
                &mut known,
            )?;
        }
        Ok(known)
    }

    /// A class learns the spells that it could cast if it were its only one.
    fn source(&self, path: &Path) -> Result<Source, Problem> {
        let numbers = self.numbers_of(path)?;
        let kind = numbers.iter().find_map(|it| it.slots);
        let own = Vec::from_iter(kind.map(|it| (it, path.level)));
        Ok(Source {
            highest_slot: slots(&own, self.context.edition).len() as u8,
            ability: numbers.iter().find_map(|it| it.casts_with),
            pact_level: if kind == Some(Slots::Pact) {
                path.level
            } else {
                0
            },
            count: 1,
        })
    }

    fn learn(
        &self,
        granted: Vec<GrantedSpell>,
        source: &Source,
        known: &mut Vec<KnownSpell>,
    ) -> Result<(), Problem> {
        let usual = self.casts_with()?;
        for entry in granted {
            let (name, uses, level, dc) = match entry {
                GrantedSpell::WithSlots(name) => (name, None, None, None),
                GrantedSpell::Detailed { name, uses, at, dc } => (name, uses, at, dc),
            };
            let Some(spell) = spellbook::find(&name) else {
                refuse!("There is no spell called “{name}”.")
            };
            let is_arcanum = spell.level > 5 && source.pact_level >= 2 * spell.level - 1;
            let uses = uses.or(is_arcanum.then_some(1));
            let limit = uses
                .filter(|&it| it > 0)
                .map(|it| Limit::new(it.saturating_mul(source.count), Per::Day));
            let new = KnownSpell {
                innate: uses.is_some(),
                level,
                limits: limit.into_iter().collect(),
                dc,
                ability: source.ability.filter(|&it| it != usual),
                ..KnownSpell::prepared(&name)
            };
            let is_known = known
                .iter()
                .any(|it| it.name == name && it.innate == new.innate);
            if !is_known && (new.innate || spell.level <= source.highest_slot) {
                // What costs no slot is used first.
                let twin = known.iter().position(|it| it.name == name && new.innate);
                known.insert(twin.unwrap_or(known.len()), new);
            }
        }
        Ok(())
    }
}
