//! Obsidian's Fantasy Statblocks: YAML in a `statblock` fence, or in a note's front matter.

use std::collections::BTreeMap;

use serde_json::Value;
use yaml_rust2::{Event, parser::Parser};

use super::Drafts;
use super::draft::Draft;
use super::fields::{at, has, list, number, pairs, text, word};

use crate::formats::json;
use crate::model::{Edition, Takes, Term};
use crate::{Problem, refuse};

pub fn fits(object: &Value) -> bool {
    at(object, "stats").is_array()
}

/// `None` if it holds no such YAML.
pub fn read(note: &str, edition: Edition) -> Option<Drafts> {
    if !note.contains(':') {
        return None;
    }
    let note = note.replace('\u{a0}', " ");
    let fences = re!(r"(?ims)^[> ]*(?:```+|~~~+) ?statblock[^\n]*\n(.*?)(?:^[> ]*(?:```|~~~)|\z)");
    let unquoted = |yaml: &str| re!(r"(?m)^(?:> ?)+").replace_all(yaml, "").into_owned();
    let has_fence = note.to_lowercase().contains("statblock");
    let mut blocks: Vec<String> = if has_fence {
        fences
            .captures_iter(&note)
            .map(|it| unquoted(&it[1]))
            .collect()
    } else {
        Vec::new()
    };
    let front = note
        .trim_start()
        .strip_prefix("---")
        .and_then(|rest| rest.split("\n---").next())
        .unwrap_or(&note);
    let is_creature = |yaml: &str| {
        re!(r#"(?im)^ *"?name"?:"#).is_match(yaml)
            && re!(r#"(?im)^ *"?(?:stats|hp|ac)"?:"#).is_match(yaml)
    };
    // A fence may only point at the front matter's creature.
    if front.len() < 200_000 && is_creature(front) && !blocks.iter().any(|yaml| is_creature(yaml)) {
        blocks = vec![front.into()];
    }
    let mut earlier = BTreeMap::new();
    let one = |(place, yaml): (usize, &String)| {
        let block =
            from_yaml(yaml).map_err(|problem| problem.at(format!("Stat block {}", place + 1)))?;
        let block = extended(block, &earlier);
        earlier.insert(word(&block, "name").to_lowercase(), block.clone());
        creature(&block, edition).map_err(|problem| problem.at(super::label(&block, place)))
    };
    (!blocks.is_empty()).then(|| blocks.iter().enumerate().map(one).collect())
}

/// On top of the blocks that it extends, of those above it in the note.
fn extended(mut block: Value, earlier: &BTreeMap<String, Value>) -> Value {
    let names = list(at(&block, "extends|monster|creature"))
        .iter()
        .map(|it| text(it).to_lowercase());
    let parents: Vec<&Value> = names.filter_map(|it| earlier.get(&it)).collect();
    let (Some(own), false) = (block.as_object_mut(), parents.is_empty()) else {
        return block;
    };
    own.retain(|key, _| !["extends", "monster", "creature"].contains(&key.as_str()));
    for (key, value) in parents.into_iter().rev().flat_map(pairs) {
        match own.get_mut(key) {
            Some(Value::Array(items)) if key.ends_with(['+', '-']) => {
                items.extend(list(value).iter().cloned())
            }
            Some(_) => {}
            None => _ = own.insert(key.clone(), value.clone()),
        }
    }
    block
}

/// Every scalar stays text. An alias is left empty, since a few lines of them can stand for
/// gigabytes.
fn from_yaml(yaml: &str) -> Result<Value, Problem> {
    let (mut parser, mut open) = (
        Parser::new_from_str(yaml),
        Vec::<(Value, Option<String>)>::new(),
    );
    loop {
        let event = parser
            .next_token()
            .map_err(|error| Problem::new(format!("its YAML cannot be read: {error}.")))?
            .0;
        let whole = match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                let is_list = matches!(event, Event::SequenceStart(..));
                open.push((
                    if is_list {
                        Value::Array(Vec::new())
                    } else {
                        Value::Object(Default::default())
                    },
                    None,
                ));
                json::check_depth(open.len())?;
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => open.pop().unwrap_or_default().0,
            Event::Scalar(text, ..) if !["~", "null"].contains(&text.as_str()) => {
                Value::String(text)
            }
            Event::Scalar(..) | Event::Alias(_) => Value::Null,
            Event::StreamEnd => return Ok(Value::Null),
            _ => continue,
        };
        match open.last_mut() {
            None => return Ok(whole),
            Some((Value::Array(items), _)) => items.push(whole),
            Some((object, key)) => match key.take() {
                Some(key) => object[key] = whole,
                None => *key = Some(text(&whole)),
            },
        }
    }
}

pub fn creature(block: &Value, edition: Edition) -> Result<Draft, Problem> {
    let mut draft = Draft::named(&word(block, "name|monster|creature"))?;
    // Of several that it extends, the last has the last word.
    let parents = list(at(block, "monster|creature|extends"));
    let parent = parents.last().map(text).unwrap_or_default();
    let is_heir = draft.inherit(&parent, edition);
    if !is_heir && !parent.is_empty() && !has(block, "hp") {
        refuse!(
            "it is based on “{parent}”, which is neither in the SRD nor above it in this file."
        );
    } else if !is_heir && has(block, "abilityMods|stress") {
        refuse!(
            "its layout, “{}”, is for another game.",
            word(block, "layout")
        );
    }
    let is_given = |keys| !is_heir || has(block, keys);
    draft.kind(&format!("{} {}", word(block, "size"), word(block, "type")));
    if is_given("ac") {
        draft.ac(number(at(block, "ac|ac_class")))?;
    }
    if is_given("hp|hit_dice") {
        draft.hp(number(at(block, "hp")), &word(block, "hit_dice|hp"))?;
    }
    if is_given("stats") {
        draft.scores(|ability| {
            list(at(block, "stats"))
                .get(ability.index())
                .and_then(number)
        })?;
    }
    for save in list(at(block, "saves")) {
        pairs(save).try_for_each(|(name, bonus)| draft.save(name, number(bonus)))?;
        draft.save(&word(save, "name"), number(at(save, "desc")))?;
    }
    draft.initiative(number(at(block, "initiative|modifier")))?;
    draft.cr(&word(block, "cr"));
    draft.speed(at(block, "speed"))?;
    let immune = format!(
        "{}; {}",
        word(block, "damage_immunities|immunities"),
        word(block, "condition_immunities")
    );
    let vulnerable = word(block, "damage_vulnerabilities|vulnerabilities");
    draft.defences(
        &word(block, "damage_resistances|resistances"),
        &immune,
        &vulnerable,
    );
    draft.senses(&word(block, "senses"));
    draft.skills(at(block, "skillsaves|skills"));
    draft.languages(&word(block, "languages"));
    draft.environments(&word(block, "environment|environments|habitat"));
    entries(block, &mut draft);
    Ok(draft)
}

fn entries(block: &Value, draft: &mut Draft) {
    let line = |line: &Value| {
        pairs(line)
            .map(|(heading, spells)| format!("{heading}: {}", text(spells)))
            .next()
            .unwrap_or(text(line))
    };
    let spells: Vec<String> = list(at(block, "spells")).iter().map(line).collect();
    if !spells.is_empty() {
        draft.entry(Some(Takes::Nothing), "Spellcasting", &spells.join("\n"));
    }
    if has(block, "legendary_description") {
        draft.entry(
            Some(Takes::Legendary),
            "",
            &word(block, "legendary_description"),
        );
    }
    let sections = [
        ("traits", Some(Takes::Nothing)),
        ("actions", Some(Takes::Action)),
        ("bonus_actions", Some(Takes::Bonus)),
        ("reactions", Some(Takes::Reaction)),
        ("legendary_actions", Some(Takes::Legendary)),
        ("mythic_actions", None),
        ("lair_actions", Some(Takes::Lair)),
    ];
    for (key, section) in sections {
        // A list replaces the inherited one, `actions+` adds to it, and `actions-` takes from it.
        if has(block, key) {
            draft.forget(section, None);
        }
        let gone: Vec<String> = list(at(block, &format!("{key}-")))
            .iter()
            .map(text)
            .collect();
        gone.iter()
            .for_each(|name| draft.forget(section, Some(name)));
        for entry in list(at(block, key))
            .iter()
            .chain(list(at(block, &format!("{key}+"))))
            .filter(|it| !gone.contains(&text(it)))
        {
            match list(entry) {
                [name, description @ ..] if entry.is_array() => {
                    draft.entry(section, &text(name), &text(&description.into()))
                }
                _ if entry.is_string() => draft.entry(section, "", &text(entry)),
                _ => draft.entry(section, &word(entry, "name"), &word(entry, "desc")),
            }
        }
    }
}
