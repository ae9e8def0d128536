//! Foundry VTT actors, from system version 1.6 on. Few final numbers are stored, so they are worked
//! out.

mod character;
mod enrichers;
mod items;
mod numbers;
mod spells;

use serde_json::Value;

use super::draft::{Draft, short};
use super::fields::{amount, at, has, is_on, list, number, word};
use crate::model::{Abilities, Ability, Edition, Size, Term};
use crate::{Problem, refuse};

pub fn fits(object: &Value) -> bool {
    has(object, "type")
        && has(object, "system|data")
        && has(object, "items|system.abilities|data.abilities")
}

/// The first versions say `data`.
fn system(thing: &Value) -> &Value {
    at(thing, "system|data")
}

struct Actor<'a> {
    whole: &'a Value,
    system: &'a Value,
    draft: Draft,
}

impl<'a> Actor<'a> {
    fn items(&self, kind: &'a str) -> impl Iterator<Item = &'a Value> + Clone + use<'a> {
        list(at(self.whole, "items"))
            .iter()
            .filter(move |item| at(item, "type") == kind)
    }

    fn is_character(&self) -> bool {
        at(self.whole, "type") == "character"
    }

    fn marks_its_saves(&self) -> bool {
        Ability::ALL
            .iter()
            .any(|&it| is_on(self.system, &format!("abilities.{}.proficient", short(it))))
    }

    fn defences(&mut self) {
        let line = |key: &str| {
            let traits = at(self.system, &format!("traits.{key}"));
            let is_qualified = list(at(traits, "bypasses")).iter().any(|it| it == "mgc");
            let added = self
                .changes(&format!("traits.{key}.value"))
                .into_iter()
                .map(|it| word(it, "value"));
            let types = added
                .fold(word(traits, "value"), |all, more| format!("{all}, {more}"))
                .replace(
                    "physical",
                    "; bludgeoning, piercing, slashing from nonmagical attacks;",
                );
            format!(
                "{types} {}; {};",
                if is_qualified {
                    "from nonmagical attacks"
                } else {
                    ""
                },
                word(traits, "custom")
            )
        };
        self.draft
            .defences(&line("dr"), &(line("di") + &line("ci")), &line("dv"));
        let sees = |sense| {
            is_on(
                self.system,
                &format!("attributes.senses.{sense}|attributes.senses.ranges.{sense}"),
            )
        };
        self.draft.creature.stats.sees_invisible = sees("blindsight") || sees("truesight");
    }
}

pub fn read(whole: &Value, edition: Edition) -> Result<Draft, Problem> {
    let mut actor = Actor {
        whole,
        system: system(whole),
        draft: Draft::named(&word(whole, "name"))?,
    };
    let system = actor.system;
    if !actor.is_character() && at(whole, "type") != "npc" {
        refuse!("it is a Foundry {}, not a creature.", word(whole, "type"));
    }
    let scores = Abilities::each(|ability| actor.score(ability));
    actor.draft.scores(|ability| scores[ability])?;
    actor
        .draft
        .kind(&word(system, "details.type.value|details.type"));
    let size = ["tiny", "sm", "med", "lg", "huge", "grg"]
        .iter()
        .position(|&size| at(system, "traits.size") == size);
    actor.draft.creature.stats.size = size.map_or(Size::Medium, |place| Size::ALL[place]);
    if actor.is_character() {
        let size = actor.draft.creature.stats.size;
        actor.character(edition)?;
        actor.draft.creature.stats.size = size;
        actor.characters_casting();
    } else {
        actor.draft.cr(&word(system, "details.cr"));
        actor.draft.hp(
            number(at(system, "attributes.hp.max|attributes.hp.value")),
            &word(system, "attributes.hp.formula"),
        )?;
    }
    actor.draft.ac(actor.armour_class())?;
    for &ability in Ability::ALL {
        let own = format!("abilities.{}", short(ability));
        // A sheet that marks no save as trained has those of its class.
        if actor.is_character() && !actor.marks_its_saves() {
            break;
        }
        let trained = actor.draft.proficiency() * amount(system, &format!("{own}.proficient"));
        let extra =
            actor.bonus(&format!("{own}.bonuses.save")) + actor.bonus("bonuses.abilities.save");
        actor.draft.save(
            ability.word(),
            Some(actor.draft.modifier(ability) + trained + extra),
        )?;
    }
    let usual = actor.draft.modifier(Ability::Dexterity) + actor.bonus("attributes.init.bonus");
    let has_a_bonus = usual != actor.draft.modifier(Ability::Dexterity);
    actor.draft.initiative(has_a_bonus.then_some(usual))?;
    let by_its_choices = actor.draft.creature.stats.speed;
    for owner in actor.items("race").map(self::system) {
        actor.draft.speed(at(owner, "movement"))?;
    }
    if has(system, "attributes.movement.walk|attributes.speed.value") {
        actor
            .draft
            .speed(at(system, "attributes.movement|attributes.speed.value"))?;
    }
    if actor.is_character() {
        let speed = &mut actor.draft.creature.stats.speed;
        *speed = by_its_choices.max(*speed);
    }
    actor.defences();
    actor.draft.creature.stats.legendary_actions =
        amount(system, "resources.legact.max").clamp(0, 10) as u8;
    if !actor.is_character() {
        actor.monsters_casting();
    }
    actor.entries();
    Ok(actor.draft)
}
