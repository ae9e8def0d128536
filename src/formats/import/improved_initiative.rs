//! Improved Initiative: one stat block, a list of them, or the app's whole backup.

use serde_json::{Map, Value};

use super::draft::{Draft, build_in, short, within};
use super::fields::{amount, at, has, is_on, list, number, text, word};
use crate::Problem;
use crate::model::{Abilities, Ability, Build, Edition, Quality, Takes};

pub fn fits(object: &Value) -> bool {
    has(object, "HP.Value|StatBlock.HP.Value")
        && has(object, "Abilities|StatBlock.Abilities|AC.Value")
}

/// The stat blocks of a backup. Older ones hold JSON inside strings.
pub fn in_backup(backup: &Map<String, Value>) -> Option<Vec<Value>> {
    let is_block =
        re!(r"^(?:ImprovedInitiative\.)?(?:Creatures|PersistentCharacters|PlayerCharacters)\.");
    let open = |value: &Value| {
        value
            .as_str()
            .and_then(|json| crate::formats::json::read(json).ok())
            .unwrap_or(value.clone())
    };
    let blocks: Vec<Value> = backup
        .iter()
        .filter(|(key, _)| is_block.is_match(key))
        .map(|(_, value)| open(value))
        .collect();
    (!blocks.is_empty()).then_some(blocks)
}

pub fn read(object: &Value, edition: Edition) -> Result<Draft, Problem> {
    let block = if has(object, "StatBlock") {
        at(object, "StatBlock")
    } else {
        object
    };
    let mut draft = Draft::named(&word(object, "Name|StatBlock.Name"))?;
    let score = |ability| number(at(block, &format!("Abilities.{}", short(ability))));
    let is_character = word(block, "Player") == "player";
    let level = within(
        "its level",
        if is_character {
            amount(block, "Challenge").max(1)
        } else {
            1
        },
        1,
        20,
    )?;
    let needs_a_class = is_character && list(at(block, "Actions")).is_empty();
    let build = needs_a_class.then(|| build_in(&word(block, "Type"), Some(level)).ok().flatten());
    match build.flatten() {
        Some((build, note)) => {
            let class = build.class.clone();
            let scores = Abilities::each(|it| score(it).map(|score| score.clamp(1, 30) as u8));
            draft = Draft::of_class(&draft.creature.name, Build { scores, ..build }, edition)?;
            draft.has_stand_in_attacks = true;
            draft.notes.extend(note);
            draft.notes.push(format!(
                "The file lists no attacks, so it has a stock {class}’s attacks and features."
            ));
        }
        None if is_character => {
            draft.scores(score)?;
            draft.creature.level = Some(level);
        }
        None => {
            draft.scores(score)?;
            draft.cr(&word(block, "Challenge"));
            draft.kind(&word(block, "Type"));
        }
    }
    draft.ac(number(at(block, "AC.Value")))?;
    draft.hp(number(at(block, "HP.Value")), &word(block, "HP.Notes"))?;
    draft.initiative(Some(
        draft.modifier(Ability::Dexterity) + amount(block, "InitiativeModifier"),
    ))?;
    draft.speed(at(block, "Speed"))?;
    for save in list(at(block, "Saves")) {
        draft.save(&word(save, "Name"), number(at(save, "Modifier")))?;
    }
    // The app splits a line at its commas, so a list is joined again before it is read.
    let immune = format!(
        "{}; {}",
        word(block, "DamageImmunities"),
        word(block, "ConditionImmunities")
    );
    draft.defences(
        &word(block, "DamageResistances"),
        &immune,
        &word(block, "DamageVulnerabilities"),
    );
    draft.senses(&text(at(block, "Senses")));
    draft.skills(at(block, "Skills"));
    draft.languages(&word(block, "Languages"));
    if is_on(block, "InitiativeAdvantage") || word(block, "InitiativeSpecialRoll") == "advantage" {
        draft.gains("Advantage on initiative", Quality::QuickInitiative);
    }
    let sections = [
        ("Traits", Some(Takes::Nothing)),
        ("Actions", Some(Takes::Action)),
        ("BonusActions", Some(Takes::Bonus)),
        ("Reactions", Some(Takes::Reaction)),
        ("LegendaryActions", Some(Takes::Legendary)),
        ("MythicActions", None),
    ];
    for (key, section) in sections {
        for entry in list(at(block, key)) {
            let usage = word(entry, "Usage");
            let usage = if usage.is_empty() {
                usage
            } else {
                format!(" ({})", usage.trim_matches(['(', ')']))
            };
            draft.entry(
                section,
                &(word(entry, "Name") + &usage),
                &word(entry, "Content"),
            );
        }
    }
    Ok(draft)
}
