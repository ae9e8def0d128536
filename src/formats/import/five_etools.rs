//! 5etools homebrew. Its tags are expanded to the words of a printed stat block.

use regex_lite::Captures;
use serde_json::Value;

use super::draft::{Draft, ability, short};
use super::fields::{amount, at, has, list, number, pairs, text, word};
use crate::model::{Ability, Size, Takes, Term};
use crate::{Problem, refuse};

pub fn fits(object: &Value) -> bool {
    has(object, "name")
        && (has(object, "_copy") || has(object, "ac|hp") && has(object, "source|str"))
}

/// `file` holds the creatures that it may be a copy of.
pub fn read(object: &Value, file: &[Value]) -> Result<Draft, Problem> {
    let mut draft = Draft::named(&word(object, "name"))?;
    let monster = &resolve(object, file, &mut draft.notes, 0)?;
    let letter = list(at(monster, "size"))
        .first()
        .map(text)
        .unwrap_or_default()
        .to_lowercase();
    let size = Size::ALL
        .iter()
        .find(|size| !letter.is_empty() && size.word().starts_with(&letter))
        .map_or("", |size| size.word());
    draft.kind(&format!(
        "{size} {}",
        word(monster, "type.type.choose|type.type|type")
    ));
    draft.ac(list(at(monster, "ac"))
        .first()
        .and_then(|ac| number(ac).or(number(at(ac, "ac|special")))))?;
    draft.hp(
        number(at(monster, "hp.average|hp.special|hp")),
        &word(monster, "hp.formula"),
    )?;
    draft.scores(|ability| number(at(monster, short(ability))))?;
    draft.cr(&word(monster, "cr.cr|cr"));
    pairs(at(monster, "save")).try_for_each(|(name, bonus)| draft.save(name, number(bonus)))?;
    let usual = draft.modifier(Ability::Dexterity)
        + draft.proficiency() * amount(monster, "initiative.proficiency");
    draft.initiative(number(at(monster, "initiative.initiative|initiative")).or(Some(usual)))?;
    draft.speed(at(monster, "speed"))?;
    let line = |key| defences(at(monster, key), key);
    draft.defences(
        &line("resist"),
        &(line("immune") + &line("conditionImmune")),
        &line("vulnerable"),
    );
    draft.senses(&word(monster, "senses"));
    draft.creature.stats.legendary_actions = amount(monster, "legendaryActions").clamp(0, 10) as u8;
    let sections = [
        ("trait", Some(Takes::Nothing)),
        ("action", Some(Takes::Action)),
        ("bonus", Some(Takes::Bonus)),
        ("reaction", Some(Takes::Reaction)),
        ("legendary", Some(Takes::Legendary)),
        ("mythic", None),
    ];
    for (key, section) in sections {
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
            add(&mut draft, section, entry);
        }
    }
    if has(monster, "legendaryGroup") {
        draft
            .notes
            .push("Its lair actions are kept apart from it in the file, and were not read.".into());
    }
    Ok(draft)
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
            ["preNote", key, "special", "note"]
                .map(|part| word(item, part))
                .join(" ")
                + "; "
        }
        false => text(item) + "; ",
    };
    list(items).iter().map(clause).collect()
}

fn spellcasting(casting: &Value) -> String {
    let mut words = prose(at(casting, "headerEntries"));
    let is_shown = |key: &str| {
        !list(at(casting, "hidden"))
            .iter()
            .any(|hidden| hidden == key)
    };
    let names = |spells: &Value| {
        list(spells)
            .iter()
            .map(prose)
            .collect::<Vec<_>>()
            .join(", ")
    };
    if has(casting, "will") && is_shown("will") {
        words += &format!(" At will: {}", names(at(casting, "will")));
    }
    for key in ["daily", "rest", "restLong"]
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
    words
}

fn untag(tagged: &str) -> String {
    let (innermost, mut text) = (re!(r"\{@(\w+) ?([^{}]*)\}"), tagged.to_string());
    for _ in 0..8 {
        text = innermost
            .replace_all(&text, |found: &Captures| tag(&found[1], &found[2]))
            .into_owned();
    }
    text
}

fn tag(name: &str, body: &str) -> String {
    let parts: Vec<&str> = body.split('|').collect();
    let reach = ["Melee", "Ranged"]
        .into_iter()
        .zip(['m', 'r'])
        .filter(|it| body.contains(it.1))
        .map(|it| it.0);
    let reach = reach.collect::<Vec<_>>().join(" or ");
    match name {
        "atk" => format!(
            "{reach} {} Attack:",
            if body.contains('s') {
                "Spell"
            } else {
                "Weapon"
            }
        ),
        "atkr" => format!("{reach} Attack Roll:"),
        "hit" => number(&parts[0].into()).map_or(body.into(), |bonus| format!("{bonus:+}")),
        "h" => "Hit: ".into(),
        "m" => "Miss: ".into(),
        "hom" => "Hit or Miss: ".into(),
        "dc" => format!("DC {}", parts[0]),
        "recharge" => match body.chars().next().filter(|it| ('1'..'6').contains(it)) {
            Some(lowest) => format!("(Recharge {lowest}-6)"),
            None => "(Recharge 6)".into(),
        },
        "actSave" => format!(
            "{} Saving Throw:",
            ability(body).unwrap_or_default().title()
        ),
        "actSaveFail" => ["Failure:", "First Failure:", "Second Failure:"]
            [body.parse().unwrap_or(0_usize).min(2)]
        .into(),
        "actSaveFailBy" => format!("Failure by {body} or More:"),
        "actSaveSuccess" => "Success:".into(),
        "actSaveSuccessOrFail" => "Failure or Success:".into(),
        "actTrigger" => "Trigger:".into(),
        "actResponse" => "Response:".into(),
        "chance" => format!("{} percent", parts[0]),
        "damage" | "dice" | "filter" | "book" | "adventure" => parts[0].into(),
        _ => parts
            .get(2)
            .filter(|shown| !shown.is_empty())
            .map_or(parts[0].split(" [").next().unwrap_or_default(), |shown| {
                shown
            })
            .into(),
    }
}

/// The creature that `_copy` names, with this one's fields and changes on top.
fn resolve(
    object: &Value,
    file: &[Value],
    notes: &mut Vec<String>,
    depth: usize,
) -> Result<Value, Problem> {
    if !has(object, "_copy") {
        return Ok(object.clone());
    }
    let name = word(object, "_copy.name");
    let is_parent =
        |it: &&Value| !std::ptr::eq(*it, object) && word(it, "name").eq_ignore_ascii_case(&name);
    let Some(parent) = file.iter().find(is_parent) else {
        refuse!("it is a copy of “{name}”, which is not in this file.")
    };
    if depth == 32 {
        refuse!("it is a copy of a copy, over 32 times or in a circle.");
    }
    let mut monster = resolve(parent, file, notes, depth + 1)?;
    pairs(object).for_each(|(key, value)| monster[key] = value.clone());
    let mut is_whole = !has(object, "_copy._templates|_copy._trait");
    for (key, changes) in pairs(at(object, "_copy._mod")) {
        for change in list(changes) {
            let mut entries = list(at(&monster, key)).to_vec();
            let gone = list(at(change, "replace|names"));
            match word(change, "mode").as_str() {
                // The creature's name in its sentences changes no number.
                "replaceTxt" => {
                    is_whole &= !word(change, "with").contains(|it: char| it.is_ascii_digit())
                }
                mode if mode.ends_with("Arr") && !["*", "_"].contains(&key.as_str()) => {
                    entries.retain(|entry| !gone.iter().any(|name| text(name) == text(entry)));
                    entries.extend(
                        list(at(change, "items"))
                            .iter()
                            .filter(|_| mode != "removeArr")
                            .cloned(),
                    );
                    monster[key] = entries.into();
                }
                _ => is_whole = false,
            }
        }
    }
    notes.extend(
        (!is_whole).then(|| {
            format!("Some of the ways in which it differs from “{name}” were not applied.")
        }),
    );
    Ok(monster)
}
