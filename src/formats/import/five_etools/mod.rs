//! 5etools homebrew. Its tags are expanded to the words of a printed stat block.

mod copies;
mod tags;

use serde_json::Value;
use tags::untag;

use super::draft::{Draft, ability, short};
use super::fields::{amount, at, has, is_on, list, number, pairs, text, word};
use crate::Problem;
use crate::formats::statblock::layout::Section;
use crate::model::{Ability, Edition, Quality, Size, Takes, Term};

const SECTIONS: [(&str, Section); 6] = [
    ("trait", Some(Takes::Nothing)),
    ("action", Some(Takes::Action)),
    ("bonus", Some(Takes::Bonus)),
    ("reaction", Some(Takes::Reaction)),
    ("legendary", Some(Takes::Legendary)),
    ("mythic", None),
];

pub fn fits(object: &Value) -> bool {
    has(object, "name")
        && (has(object, "_copy") || has(object, "ac|hp") && has(object, "source|str"))
}

/// `file` holds the creatures that it may be a copy of, and `lairs` the file's legendary groups.
pub fn read(
    object: &Value,
    file: &[Value],
    lairs: &[Value],
    edition: Edition,
) -> Result<Draft, Problem> {
    let mut draft = Draft::named(&word(object, "name"))?;
    let (monster, is_heir) = &copies::resolve(object, file, &mut draft, edition, 0)?;
    numbers(monster, &mut draft, |keys| !is_heir || has(monster, keys))?;
    let line = |key| defences(at(monster, key), key);
    draft.defences(
        &line("resist"),
        &(line("immune") + &line("conditionImmune")),
        &line("vulnerable"),
    );
    draft.senses(&untag(&word(monster, "senses")));
    draft.skills(at(monster, "skill"));
    draft.languages(&untag(&word(monster, "languages")));
    draft.environments(&word(monster, "environment"));
    entries(monster, &mut draft);
    let lair = word(monster, "legendaryGroup");
    match lairs.iter().find(|it| word(it, "name") == lair) {
        Some(lair) => draft.entry(
            Some(Takes::Lair),
            "",
            &untag(&prose(at(lair, "lairActions"))),
        ),
        None if lair.is_empty() => {}
        None => draft
            .notes
            .push(format!("Its lair, “{lair}”, is not in this file.")),
    }
    Ok(draft)
}

fn numbers(
    monster: &Value,
    draft: &mut Draft,
    is_given: impl Fn(&str) -> bool,
) -> Result<(), Problem> {
    let letter = list(at(monster, "size"))
        .first()
        .map(text)
        .unwrap_or_default()
        .to_lowercase();
    let is_it = |size: &&Size| !letter.is_empty() && size.word().starts_with(&letter);
    let size = Size::ALL.iter().find(is_it).map_or("", |size| size.word());
    draft.kind(&format!(
        "{size} {}",
        word(monster, "type.type.choose|type.type|type")
    ));
    if is_given("ac") {
        let first = list(at(monster, "ac")).first();
        draft.ac(first.and_then(|ac| number(ac).or(number(at(ac, "ac|special")))))?;
    }
    if is_given("hp") {
        draft.hp(
            number(at(monster, "hp.average|hp.special|hp")),
            &word(monster, "hp.formula"),
        )?;
    }
    if is_given("str|dex|con|int|wis|cha") {
        draft.scores(|ability| number(at(monster, short(ability))))?;
    }
    draft.cr(&word(monster, "cr.cr|cr"));
    pairs(at(monster, "save")).try_for_each(|(name, bonus)| draft.save(name, number(bonus)))?;
    let trained = draft.proficiency() * amount(monster, "initiative.proficiency");
    let trained = (trained != 0).then(|| draft.modifier(Ability::Dexterity) + trained);
    draft.initiative(number(at(monster, "initiative.initiative|initiative")).or(trained))?;
    if at(monster, "initiative.advantageMode") == "adv" {
        draft.gains("Advantage on initiative", Quality::QuickInitiative);
    }
    draft.speed(at(monster, "speed"))
}

fn entries(monster: &Value, draft: &mut Draft) {
    if has(monster, "legendaryActions") {
        draft.creature.stats.legendary_actions =
            amount(monster, "legendaryActions").clamp(0, 10) as u8;
    }
    if has(monster, "legendaryHeader") {
        draft.entry(
            Some(Takes::Legendary),
            "",
            &untag(&prose(at(monster, "legendaryHeader"))),
        );
    }
    for (key, section) in SECTIONS {
        let is_here = |casting: &&Value| {
            word(casting, "displayAs") == key || (key == "trait" && !has(casting, "displayAs"))
        };
        for casting in list(at(monster, "spellcasting")).iter().filter(is_here) {
            draft.entry(
                section,
                &untag(&word(casting, "name")),
                &untag(&spellcasting(casting)),
            );
        }
        for entry in list(at(monster, key)) {
            add(draft, section, entry);
        }
    }
}

/// A named item in an entry's list, such as one of a dragon's breaths, is an entry of its own.
fn add(draft: &mut Draft, section: Option<Takes>, entry: &Value) {
    let is_choice = |part: &&Value| {
        has(part, "items")
            && list(at(part, "items"))
                .iter()
                .all(|it| word(it, "name").ends_with("Breath"))
    };
    let (choices, own): (Vec<&Value>, Vec<&Value>) =
        list(at(entry, "entries|entry")).iter().partition(is_choice);
    let words: Vec<String> = own.into_iter().map(prose).collect();
    draft.entry(
        section,
        &untag(&word(entry, "name")),
        &untag(&words.join(" ")),
    );
    choices
        .iter()
        .flat_map(|it| list(at(it, "items")))
        .for_each(|item| add(draft, section, item));
}

fn prose(entry: &Value) -> String {
    match entry {
        Value::Array(parts) => parts.iter().map(prose).collect::<Vec<_>>().join(" "),
        Value::Object(_) if has(entry, "attackType") => format!(
            "{{@atk {}}} {} Hit: {}",
            word(entry, "attackType").to_lowercase(),
            prose(at(entry, "attackEntries")),
            prose(at(entry, "hitEntries"))
        ),
        Value::Object(_) if at(entry, "type") == "list" => list(at(entry, "items"))
            .iter()
            .map(|it| format!(" • {}", prose(it)))
            .collect(),
        Value::Object(_) if has(entry, "name") => {
            format!(
                "{}. {}",
                word(entry, "name").trim_end_matches('.'),
                prose(at(entry, "entries|entry|items"))
            )
        }
        Value::Object(_) => prose(at(entry, "entries|entry|items")),
        _ => text(entry),
    }
}

/// Each item is a clause, so that a note such as "from nonmagical attacks" stays with its own
/// types.
fn defences(items: &Value, key: &str) -> String {
    let clause = |item: &Value| match item.is_object() {
        true => {
            let (nested, plain): (Vec<Value>, _) = list(at(item, key))
                .iter()
                .cloned()
                .partition(Value::is_object);
            let (before, after) = (word(item, "preNote"), word(item, "special|note"));
            format!(
                "{before} {} {after}; {}",
                text(&plain.into()),
                defences(&nested.into(), key)
            )
        }
        false => text(item) + "; ",
    };
    list(items).iter().map(clause).collect()
}

fn spellcasting(casting: &Value) -> String {
    let mut words = prose(at(casting, "headerEntries"));
    if !words.contains("{@dc")
        && let Some(ability) = ability(&word(casting, "ability"))
    {
        words += &format!(" Its spellcasting ability is {}.", ability.title());
    }
    let is_shown = |key: &str| {
        !list(at(casting, "hidden"))
            .iter()
            .any(|hidden| hidden == key)
    };
    let names = |spells: &Value| {
        list(spells)
            .iter()
            .filter(|it| !is_on(it, "hidden"))
            .map(prose)
            .collect::<Vec<_>>()
            .join(", ")
    };
    if has(casting, "will") && is_shown("will") {
        words += &format!(" At will: {}", names(at(casting, "will")));
    }
    for (lowest, spells) in pairs(at(casting, "recharge")).filter(|_| is_shown("recharge")) {
        words += &format!(" Recharge {lowest}: {}", names(spells));
    }
    for key in [
        "daily", "rest", "restLong", "weekly", "monthly", "yearly", "charges",
    ]
    .into_iter()
    .filter(|key| is_shown(key))
    {
        for (uses, spells) in pairs(at(casting, key)) {
            words += &format!(
                " {}/day each: {}",
                uses.trim_end_matches('e'),
                names(spells)
            );
        }
    }
    for (level, spells) in pairs(at(casting, "spells")) {
        let heading = if level == "0" {
            "Cantrips".into()
        } else {
            format!("{level}th level ({} slots)", amount(spells, "slots"))
        };
        words += &format!(
            " {}: {}",
            heading
                .replace("1th", "1st")
                .replace("2th", "2nd")
                .replace("3th", "3rd"),
            names(at(spells, "spells"))
        );
    }
    format!("{words}. {}", prose(at(casting, "footerEntries")))
}
