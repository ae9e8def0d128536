//! Obsidian's Fantasy Statblocks: YAML in a `statblock` fence, or in a note's front matter.

use serde_json::Value;
use yaml_rust2::{Event, parser::Parser};

use super::Drafts;
use super::draft::Draft;
use super::fields::{at, has, list, number, pairs, text, word};
use crate::content::bestiary;
use crate::formats::json;
use crate::model::{Creature, Edition, Takes, Term};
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
    let one = |(place, yaml): (usize, &String)| {
        let block =
            from_yaml(yaml).map_err(|problem| problem.at(format!("Stat block {}", place + 1)))?;
        creature(&block, edition).map_err(|problem| problem.at(super::label(&block, place)))
    };
    (!blocks.is_empty()).then(|| blocks.iter().enumerate().map(one).collect())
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
    let parent = word(block, "monster|creature|extends");
    let inherited = std::iter::once(&edition)
        .chain(Edition::ALL)
        .find_map(|&it| bestiary::find(it, &bestiary::id(&parent)));
    let mut draft = Draft::named(&word(block, "name|monster|creature"))?;
    match inherited {
        Some(parent) => {
            draft.creature = Creature {
                name: draft.creature.name,
                ..parent.clone()
            }
        }
        None if !parent.is_empty() && !has(block, "hp") => {
            refuse!("it is based on “{parent}”, which is not in the SRD.")
        }
        None if has(block, "abilityMods|stress") => {
            refuse!(
                "its layout, “{}”, is for another game.",
                word(block, "layout")
            )
        }
        None => {}
    }
    let is_given = |keys| inherited.is_none() || has(block, keys);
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
        // A list replaces the inherited one, and `actions+` adds to it.
        if has(block, key) {
            let kind = |takes: Takes| {
                if takes.legendary_cost() > 0 {
                    Takes::Legendary
                } else {
                    takes
                }
            };
            draft
                .creature
                .features
                .retain(|feature| Some(kind(feature.takes)) != section);
        }
        for entry in list(at(block, key))
            .iter()
            .chain(list(at(block, &format!("{key}+"))))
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
