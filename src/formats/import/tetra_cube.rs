//! Tetra-cube's `.monster` files, which leave AC, HP and many bonuses to be worked out.

use regex_lite::Captures;
use serde_json::Value;

use super::draft::{Draft, ability, short};
use super::fields::{amount, at, has, is_on, list, number, word};
use crate::Problem;
use crate::model::{Ability, Takes, Term};

/// Each armour's base, and the most Dexterity that it adds.
const ARMOUR: [(&str, i64, i64); 14] = [
    ("none", 10, 99),
    ("mage armor", 10, 99),
    ("padded", 11, 99),
    ("leather", 11, 99),
    ("studded", 12, 99),
    ("hide", 12, 2),
    ("chain shirt", 13, 2),
    ("scale mail", 14, 2),
    ("breastplate", 14, 2),
    ("half plate", 15, 2),
    ("ring mail", 14, 0),
    ("chain mail", 16, 0),
    ("splint", 17, 0),
    ("plate", 18, 0),
];

pub fn fits(object: &Value) -> bool {
    has(object, "strPoints")
}

pub fn read(file: &Value) -> Result<Draft, Problem> {
    let mut draft = Draft::named(&word(file, "name"))?;
    draft.kind(&format!("{} {}", word(file, "size"), word(file, "type")));
    draft.scores(|ability| number(at(file, &format!("{}Points", short(ability)))))?;
    let is_custom = word(file, "cr") == "*";
    draft.cr(&word(file, if is_custom { "customCr" } else { "cr" }));
    let proficiency = if is_custom {
        amount(file, "customProf")
    } else {
        draft.proficiency()
    };
    draft.ac(armour_class(file, draft.modifier(Ability::Dexterity)))?;
    if is_on(file, "customHP") {
        draft.hp(number(at(file, "hpText")), &word(file, "hpText"))?;
    } else {
        let (count, sides) = (
            amount(file, "hitDice"),
            [4, 6, 8, 10, 12, 20][draft.creature.stats.size.index()],
        );
        draft.hp(
            None,
            &format!(
                "{count}d{sides}{:+}",
                count * draft.modifier(Ability::Constitution)
            ),
        )?;
    }
    let speeds = format!(
        "{}, fly {}, swim {}, climb {}, burrow {}",
        amount(file, "speed"),
        amount(file, "flySpeed"),
        amount(file, "swimSpeed"),
        amount(file, "climbSpeed"),
        amount(file, "burrowSpeed")
    );
    draft.speed(
        &if is_on(file, "customSpeed") {
            word(file, "speedDesc")
        } else {
            speeds
        }
        .into(),
    )?;
    for name in list(at(file, "sthrows"))
        .iter()
        .map(|save| word(save, "name"))
    {
        draft.save(
            &name,
            ability(&name).map(|it| draft.modifier(it) + proficiency),
        )?;
    }
    let listed = |kind: &str| {
        let damage = list(at(file, "damagetypes"))
            .iter()
            .chain(list(at(file, "specialdamage")));
        damage
            .filter(|it| word(it, "type") == kind)
            .map(|it| word(it, "name") + "; ")
            .collect::<String>()
    };
    draft.defences(
        &listed("r"),
        &(listed("i") + &word(file, "conditions")),
        &listed("v"),
    );
    draft.sense_ranges(|it| amount(file, it));
    draft.languages(&word(file, "languages"));
    let skill = |it: &Value| {
        let times = if word(it, "note").contains("ex") {
            2
        } else {
            1
        };
        let bonus =
            ability(&word(it, "stat")).map_or(0, |it| draft.modifier(it)) + proficiency * times;
        serde_json::json!({ "name": word(it, "name"), "modifier": bonus })
    };
    let skills = list(at(file, "skills")).iter().map(skill).collect();
    draft.skills(&skills);
    if is_on(file, "isLegendary") && !list(at(file, "legendaries")).is_empty() {
        draft.entry(
            Some(Takes::Legendary),
            "",
            &word(file, "legendariesDescription"),
        );
    }
    let sections = [
        ("abilities", "", Some(Takes::Nothing)),
        ("actions", "", Some(Takes::Action)),
        ("bonusActions", "", Some(Takes::Bonus)),
        ("reactions", "", Some(Takes::Reaction)),
        ("legendaries", "isLegendary", Some(Takes::Legendary)),
        ("mythics", "isMythic", None),
        ("lairs", "isLair", Some(Takes::Lair)),
    ];
    for (key, _, section) in sections
        .into_iter()
        .filter(|it| it.1.is_empty() || is_on(file, it.1))
    {
        for entry in list(at(file, key)) {
            let text = expand(
                &word(entry, "desc"),
                &draft,
                proficiency,
                &word(file, "shortName|name").to_lowercase(),
            );
            draft.entry(section, &word(entry, "name"), &text);
        }
    }
    Ok(draft)
}

fn armour_class(file: &Value, dexterity: i64) -> Option<i64> {
    let (name, shield) = (
        word(file, "armorName").to_lowercase(),
        amount(file, "shieldBonus"),
    );
    match name.as_str() {
        "other" => number(at(file, "otherArmorDesc")),
        "natural armor" => Some(10 + dexterity + amount(file, "natArmorBonus") + shield),
        _ => {
            let (_, base, most) = ARMOUR
                .into_iter()
                .find(|armour| name.starts_with(armour.0) || name.is_empty())?;
            Some(base + if most == 0 { 0 } else { dexterity.min(most) } + shield)
        }
    }
}

/// `[MON]`, `[CHA]`, `[3D6]`, `[STR ATK]`, `[DEX 2D8]` and `[WIS SAVE + 1]`.
fn expand(text: &str, draft: &Draft, proficiency: i64, name: &str) -> String {
    let text = re!(r"(?i)\[MON(?:STER)?(S?)\]").replace_all(text, |found: &Captures| {
        format!("{name}{}", found[1].to_lowercase())
    });
    let macros = re!(r"(?i)\[(str|dex|con|int|wis|cha)? ?(atk|save|\d*d\d+)? ?([-+] ?\d+)?\]");
    let expanded = macros.replace_all(&text, |found: &Captures| {
        let part = |place| found.get(place).map_or("", |it| it.as_str());
        let bonus = ability(part(1)).map_or(0, |it| draft.modifier(it))
            + number(&part(3).into()).unwrap_or(0);
        match part(2).to_lowercase().as_str() {
            "" => format!("{bonus:+}"),
            "atk" => format!("{:+}", bonus + proficiency),
            "save" => (8 + bonus + proficiency).to_string(),
            dice => format!("{dice}{bonus:+}")
                .parse()
                .map_or(found[0].into(), |dice| {
                    crate::formats::homebrewery::amount(&dice)
                }),
        }
    });
    expanded.into_owned()
}
