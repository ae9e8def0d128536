//! Spreadsheets: a party, or Kobold Fight Club's list of monsters.

use super::Drafts;
use super::draft::{Draft, build_in, short, within};
use crate::content::{bestiary, character::Choices};
use crate::formats::spreadsheet::{Row, Sheet};
use crate::model::{Ability, Creature, Edition, Effect, Feature, Support, Takes, Term, Use};
use crate::{Problem, refuse};

const NAME: &str = "name|character|character name|pc";
const SHARED: [&str; 3] = [
    "ac|armor class|armour class",
    "hp|hit points|max hp|hp max",
    "initiative|init",
];
const CHARACTER: [&str; 14] = [
    "class",
    "subclass",
    "species|race",
    "feats",
    "speed",
    "to hit|attack bonus|attack",
    "damage",
    "attacks|attacks a turn",
    "str|strength",
    "dex|dexterity",
    "con|constitution",
    "int|intelligence",
    "wis|wisdom",
    "cha|charisma",
];

/// `None` if no row near the top looks like a row of headings.
pub fn read(text: &str, edition: Edition) -> Option<Result<(&'static str, Drafts), Problem>> {
    let cells = |line: &str| {
        line.split([',', ';', '\t', '|'])
            .map(crate::formats::spreadsheet::plain)
            .collect::<Vec<_>>()
    };
    let is_name = |cell: &String| NAME.split('|').any(|name| name.replace(' ', "") == *cell);
    let headings = text
        .lines()
        .take(50)
        .map(cells)
        .find(|cells| cells.len() > 1 && cells.iter().any(is_name))?;
    let has = |names: &[&str]| {
        headings
            .iter()
            .any(|heading| names.contains(&heading.as_str()))
    };
    Some(if has(&["cr", "challenge"]) && !has(&["class", "level"]) {
        let sheet = Sheet::read(
            text,
            &[NAME, "cr|challenge"],
            &[&SHARED[..], &["size", "type", "environment"]].concat(),
        );
        sheet.map(|sheet| ("Kobold Fight Club", sheet.each_apart(monster)))
    } else if has(&["shortname"]) {
        Err(Problem::new(
            "This is Kobold Fight Club’s list of sources, which holds no creatures. Import \
             its monsters.",
        ))
    } else {
        let sheet = Sheet::read(
            text,
            &[NAME, "level|lvl"],
            &[&SHARED[..], &CHARACTER].concat(),
        );
        sheet.map(|sheet| {
            (
                "a party spreadsheet",
                sheet.each_apart(|row| character(row, edition)),
            )
        })
    })
}

fn whole(row: Row, column: &str) -> Result<Option<i64>, Problem> {
    match row.number(column)? {
        Some(number) if number.fract() != 0.0 => {
            refuse!("{column}: {number} is not a whole number.")
        }
        number => Ok(number.map(|number| number as i64)),
    }
}

fn numbers(row: Row, draft: &mut Draft) -> Result<(), Problem> {
    let stats = &draft.creature.stats;
    let (ac, hp) = (
        whole(row, "ac")?.unwrap_or(stats.ac.into()),
        whole(row, "hp")?.unwrap_or(stats.hp.into()),
    );
    draft.ac(Some(ac))?;
    draft.hp(Some(hp), "")?;
    draft.initiative(whole(row, "initiative")?)
}

fn monster(row: Row) -> Result<Draft, Problem> {
    let Some(cr) = row.challenge("cr")? else {
        refuse!("cr is empty.")
    };
    let name = Draft::named(row.text("name").unwrap_or_default())?
        .creature
        .name;
    let mut draft = Draft::from(Creature {
        name,
        ..bestiary::placeholder(cr)
    });
    for feature in &mut draft.creature.features {
        feature.support =
            Support::Approximated(format!("a typical CR {cr} attack stands in for its own"));
    }
    draft.kind(
        &["size", "type"]
            .map(|column| row.text(column).unwrap_or_default())
            .join(" "),
    );
    draft.environments(row.text("environment").unwrap_or_default());
    draft.has_stand_in_attacks = true;
    draft.notes.push(format!(
        "The file lists no attacks, so it fights as a plain CR {cr} placeholder."
    ));
    numbers(row, &mut draft).map(|()| draft)
}

fn character(row: Row, edition: Edition) -> Result<Draft, Problem> {
    let mut draft = Draft::named(row.text("name").unwrap_or_default())?;
    let level = within("level", whole(row, "level")?.unwrap_or(0), 1, 20)?;
    let words = ["class", "subclass", "species", "feats"].map(|it| {
        row.text(it)
            .unwrap_or_default()
            .replace([',', ';'], " and ")
    });
    let (mut build, note) = build_in(&words.join(" "), Some(level))?.unwrap_or_default();
    for &ability in Ability::ALL {
        build.scores[ability] = whole(row, short(ability))?
            .map(|it| within(short(ability), it, 1, 30))
            .transpose()?;
    }
    let has_attack = row.text("damage").is_some();
    if build.class.is_empty() {
        if row.text("ac").and(row.text("hp")).is_none() || !has_attack {
            let class = row.text("class").map_or("there is no class".into(), |it| {
                format!("“{it}” is not a class that Augury has")
            });
            refuse!("{class}, so give its ac, hp, to hit and damage.");
        }
        draft.creature.level = Some(level);
        draft.scores(|ability| build.scores[ability].map(i64::from))?;
    } else {
        let weapons: Vec<String> = Choices::of(&build, edition)?
            .weapons
            .iter()
            .map(|it| it.name.clone())
            .collect();
        draft = Draft::of_class(&draft.creature.name, build, edition)?;
        draft.notes.extend(note);
        draft
            .creature
            .features
            .retain(|it| !has_attack || !(weapons.contains(&it.name) || it.name == "Dueling"));
    }
    if let Some(damage) = row.text("damage") {
        let Some(to_hit) = whole(row, "to hit")? else {
            refuse!("there is damage, but no to hit.")
        };
        let (dice, kind) = damage.split_at(
            re!(r"(?i) <type>")
                .find(damage)
                .map_or(damage.len(), |kind| kind.start()),
        );
        let dice: crate::dice::Dice = dice.parse()?;
        let kind = if kind.is_empty() {
            "slashing"
        } else {
            kind.trim().trim_end_matches(" damage")
        };
        let words = format!(
            "Melee Weapon Attack: {to_hit:+} to hit, reach 5 ft. Hit: {dice} {kind} damage."
        );
        draft.entry(Some(Takes::Action), "Attack", &words);
    }
    if let Some(times) = whole(row, "attacks")? {
        let effects = vec![Effect::Use(Use {
            one_of: Vec::new(),
            times: within("attacks", times, 1, 20)?,
        })];
        draft
            .creature
            .features
            .retain(|it| it.name != "Extra Attack");
        draft.creature.features.extend((times > 1).then(|| Feature {
            takes: Takes::Action,
            effects,
            ..Feature::named("Extra Attack")
        }));
    }
    draft.speed(&row.text("speed").into())?;
    numbers(row, &mut draft).map(|()| draft)
}
