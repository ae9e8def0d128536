//! Foundry VTT actors, from system version 1.6 on. Few final numbers are stored, so they are worked
//! out.

mod character;
mod enrichers;
mod items;
mod numbers;
mod spells;

use serde_json::Value;

use super::draft::{Draft, ability, short};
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

/// A distance, in feet whatever its owner's units are. The rules take 1.5 metres as 5 feet.
fn feet(owner: &Value, paths: &str) -> i64 {
    match word(owner, "units").as_str() {
        "m" => {
            (word(owner, paths).parse().unwrap_or(0.0_f64) / 1.5)
                .round()
                .min(1e6) as i64
                * 5
        }
        _ => amount(owner, paths),
    }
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
    }

    /// What is on its card, and in no fight.
    fn profile(&mut self) {
        let senses = at(self.system, "attributes.senses");
        self.draft
            .sense_ranges(|it| feet(senses, &format!("{it}|ranges.{it}")));
        let places = list(at(self.system, "details.habitat.value"))
            .iter()
            .map(|it| word(it, "type"));
        self.draft.environments(
            &places.fold(word(self.system, "details.environment"), |all, it| {
                format!("{all},{it}")
            }),
        );
        let languages = at(self.system, "traits.languages");
        self.draft.languages(&format!(
            "{}, {}",
            word(languages, "value"),
            word(languages, "custom")
        ));
        let skill = |name: &&str| {
            let skill = at(
                self.system,
                &format!(
                    "skills.{}",
                    if *name == "perception" {
                        "prc"
                    } else {
                        &name[..3]
                    }
                ),
            );
            let bonus = self.draft.modifier(ability(&word(skill, "ability"))?)
                + self.draft.proficiency() * amount(skill, "value");
            is_on(skill, "value").then(|| serde_json::json!({ "name": name, "modifier": bonus }))
        };
        let skills = [
            "acrobatics",
            "athletics",
            "deception",
            "insight",
            "perception",
            "stealth",
        ];
        let skills = skills.iter().filter_map(skill).collect();
        self.draft.skills(&skills);
    }

    fn speeds(&mut self, movement: &Value) -> Result<(), Problem> {
        let ways = ["walk", "fly", "swim", "climb", "burrow"]
            .into_iter()
            .filter(|it| has(movement, it));
        let speeds: Vec<String> = ways
            .map(|it| format!("{it} {}", feet(movement, it)))
            .collect();
        self.draft.speed(&if speeds.is_empty() {
            movement.clone()
        } else {
            speeds.join(", ").into()
        })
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
        actor.speeds(at(owner, "movement"))?;
    }
    if has(system, "attributes.movement.walk|attributes.speed.value") {
        actor.speeds(at(system, "attributes.movement|attributes.speed.value"))?;
    }
    if actor.is_character() {
        let speed = &mut actor.draft.creature.stats.speed;
        *speed = by_its_choices.max(*speed);
    }
    actor.defences();
    actor.profile();
    actor.draft.creature.stats.legendary_actions =
        amount(system, "resources.legact.max").clamp(0, 10) as u8;
    if !actor.is_character() {
        actor.monsters_casting();
    }
    actor.entries();
    Ok(actor.draft)
}
