//! The XML of Fight Club 5e and Game Master 5: characters, and a compendium's monsters.

use roxmltree::{Document, Node};
use serde_json::Value;

use super::Drafts;
use super::draft::{Draft, short};
use super::fields::number;
use super::sheet::{Carried, Sheet};
use crate::content::{gear, perks};
use crate::model::{Ability, Edition, Size, Takes, Term};
use crate::{Problem, refuse};

/// The `category` of a `mod` to an ability score.
const TO_A_SCORE: i64 = 1;

pub fn fits(text: &str) -> bool {
    re!(r"^\s*<(?:\?xml|!--|(?:pc|compendium|characters|campaign|data)\b)")
        .is_match(&text[..text.floor_char_boundary(200)])
        && re!(r"<(?:pc|compendium|characters|campaign|data)[ >]").is_match(text)
}

pub fn read(text: &str, edition: Edition) -> Result<Drafts, Problem> {
    let document = Document::parse(text.trim())
        .map_err(|why| Problem::new(format!("This XML cannot be read: {why}.")))?;
    let is_one = |it: &Node| {
        it.has_tag_name("monster")
            || (it.has_tag_name("character") && child(*it, "abilities").is_some())
    };
    let found: Vec<Node> = document.descendants().filter(is_one).collect();
    if found.is_empty() {
        refuse!("This Fight Club XML holds no character or monster.");
    }
    let read = |node: Node| {
        let draft = if node.has_tag_name("monster") {
            monster(node)
        } else {
            character(node, edition)
        };
        draft.map_err(|why| {
            why.at(Some(word(node, "name"))
                .filter(|it| !it.is_empty())
                .unwrap_or("An entry".into()))
        })
    };
    Ok(found.into_iter().map(read).collect())
}

fn children<'a, 'x>(node: Node<'a, 'x>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |it| it.has_tag_name(tag))
}

fn child<'a, 'x>(node: Node<'a, 'x>, tag: &'static str) -> Option<Node<'a, 'x>> {
    children(node, tag).next()
}

fn texts(node: Node, tag: &'static str) -> Vec<String> {
    children(node, tag)
        .filter_map(|it| Some(it.text()?.trim().into()))
        .collect()
}

fn word(node: Node, tag: &'static str) -> String {
    texts(node, tag).join(", ")
}

fn amount(node: Node, tag: &'static str) -> Option<i64> {
    number(&word(node, tag).into())
}

fn monster(node: Node) -> Result<Draft, Problem> {
    let mut draft = Draft::named(&word(node, "name"))?;
    draft.kind(&word(node, "type"));
    let size = Size::ALL.iter().find(|it| {
        word(node, "size")
            .to_lowercase()
            .starts_with(&it.word()[..1])
    });
    draft.creature.stats.size = size.copied().unwrap_or_default();
    draft.cr(&word(node, "cr"));
    draft.ac(amount(node, "ac"))?;
    draft.hp(amount(node, "hp"), &word(node, "hp"))?;
    draft.scores(|it| amount(node, short(it)))?;
    draft.initiative(amount(node, "init"))?;
    draft.speed(&word(node, "speed").into())?;
    for save in re!(r"([A-Za-z]+) *([-+]?\d+)").captures_iter(&word(node, "save")) {
        draft.save(&save[1], number(&Value::from(&save[2])))?;
    }
    let immune = format!(
        "{}; {}",
        word(node, "immune"),
        word(node, "conditionImmune")
    );
    draft.defences(&word(node, "resist"), &immune, &word(node, "vulnerable"));
    draft.senses(&word(node, "senses"));
    draft.skills(
        &re!(r" (\d)")
            .replace_all(&word(node, "skill"), " +$1")
            .into(),
    );
    draft.languages(&word(node, "languages"));
    draft.environments(&word(node, "environment"));
    let sections = [
        ("trait", Takes::Nothing),
        ("action", Takes::Action),
        ("bonus", Takes::Bonus),
        ("reaction", Takes::Reaction),
        ("legendary", Takes::Legendary),
    ];
    for (tag, takes) in sections {
        for entry in children(node, tag).filter(|it| !word(*it, "name").is_empty()) {
            let name = word(entry, "name");
            let as_bonus = name
                .strip_suffix(" (Bonus Action)")
                .map(|name| (Takes::Bonus, name));
            let (takes, name) = as_bonus.unwrap_or((takes, &name));
            let takes = if word(entry, "name").eq_ignore_ascii_case("lair actions")
                || entry.attribute("category") == Some("lair")
            {
                Takes::Lair
            } else {
                takes
            };
            draft.entry(
                Some(takes),
                &with_recharge(name, &word(entry, "recharge")),
                &texts(entry, "text").join("\n"),
            );
        }
    }
    Ok(draft)
}

/// The app keeps a limit apart from the name, as "D5", "3/DAY" or "SHORT".
fn with_recharge(name: &str, recharge: &str) -> String {
    match recharge.to_uppercase().as_str() {
        _ if recharge.is_empty() || name.contains('(') => name.into(),
        "SHORT" | "LONG" => format!("{name} (1/{recharge} Rest)"),
        code => format!(
            "{name} ({})",
            code.strip_prefix('D')
                .map_or(code.into(), |it| format!("Recharge {it}"))
        ),
    }
}

fn character(node: Node, edition: Edition) -> Result<Draft, Problem> {
    let mut sheet = Sheet::new(&word(node, "name"), |ability| score(node, ability))?;
    sheet.species(&child(node, "race").map_or(String::new(), |it| word(it, "name")));
    for class in children(node, "class") {
        sheet.class(
            &word(class, "name"),
            "",
            amount(class, "level").unwrap_or(1),
        )?;
    }
    for owner in children(node, "race")
        .chain(children(node, "class"))
        .chain([node])
    {
        children(owner, "feat").for_each(|it| sheet.feature_of_a_subclass(&word(it, "name")));
        let is_ready = |it: &Node| {
            amount(*it, "level").unwrap_or(0) == 0 || amount(*it, "prepared") == Some(1)
        };
        let prepares = children(owner, "spell").any(|it| amount(it, "prepared") == Some(1));
        children(owner, "spell")
            .filter(|it| !prepares || is_ready(it))
            .for_each(|it| sheet.casts(&word(it, "name"), None));
    }
    let mut magic_ac = 0;
    // Where nothing is marked as worn or held, all is.
    let has_slots = children(node, "item").any(|it| child(it, "slot").is_some());
    for item in node.descendants().filter(|it| it.has_tag_name("item")) {
        let (name, is_in_hand) = (
            word(item, "name"),
            !has_slots || child(item, "slot").is_some(),
        );
        let bonus = re!(r"\+(\d)")
            .captures(&name)
            .map_or(0, |it| it[1].parse().unwrap_or(0));
        if let Some(weapon) = gear::weapon(&re!(r",? ?\+\d ?").replace(&name, "")) {
            sheet.carries(Carried {
                name,
                weapon,
                bonus,
                is_in_hand,
            });
        } else if is_in_hand && sheet.wears(&name) {
            magic_ac += i64::from(bonus);
        } else if amount(item, "magic") == Some(1) || perks::find_takeable(&name).is_some() {
            sheet.has(&name, amount(item, "quantity").unwrap_or(1), false);
        }
    }
    let mut draft = sheet.draft(edition)?;
    draft.hp(
        amount(node, "hpMax").or(Some(draft.creature.stats.hp.into())),
        "",
    )?;
    draft.ac(Some(i64::from(draft.creature.stats.ac) + magic_ac))?;
    Ok(draft)
}

/// What was rolled, and what its species and feats add.
fn score(node: Node, ability: Ability) -> Option<i64> {
    let rolled: i64 = word(node, "abilities")
        .split(',')
        .nth(ability.index())?
        .trim()
        .parse()
        .ok()?;
    let is_to_it = |it: &Node| {
        it.has_tag_name("mod")
            && amount(*it, "category") == Some(TO_A_SCORE)
            && amount(*it, "type").unwrap_or(0) == ability.index() as i64
    };
    Some(
        node.descendants()
            .filter(is_to_it)
            .filter_map(|it| amount(it, "value"))
            .fold(rolled, i64::saturating_add),
    )
}
