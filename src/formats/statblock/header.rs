//! The numbers at the top of a stat block.

use regex_lite::Captures;

use super::{named_in, number};
use crate::model::{
    Abilities, Ability, Condition, Creature, DamageType, Environment, Feature, MOST_HP, Stats,
    Support, Term, modifier,
};
use crate::{Problem, refuse};

pub fn read(name: &str, header: &str) -> Result<Creature, Problem> {
    let text = header.to_lowercase().replace('\n', " ").replace("--", "-");
    // Hit points given only as dice are their mean.
    let text = re!(r"\b(hit points|hp):? ?\(?(<dice>)\)?(?: \((\d+)\))?").replace(
        &text,
        |found: &Captures| {
            let mean = found[2]
                .parse()
                .map_or(0, |dice: crate::dice::Dice| dice.mean().max(1.0) as i64);
            format!(
                "{} {} ({})",
                &found[1],
                found
                    .get(3)
                    .map_or(mean.to_string(), |it| it.as_str().into()),
                &found[2]
            )
        },
    );
    let find = |pattern: &regex_lite::Regex| {
        pattern
            .captures(&text)
            .and_then(|found| found.get(1))
            .map(|it| it.as_str())
    };
    let (Some(ac), Some(hp)) = (
        find(re!(r"\b(?:armou?r class|ac):? ?(\d+)")),
        find(re!(r"\b(?:hit points|hp):? ?(\d+(?:,\d{3})*)")),
    ) else {
        refuse!("its Armor Class or Hit Points are missing.");
    };
    let Some(hp) = number(hp).ok().filter(|hp| (1..=MOST_HP).contains(hp)) else {
        refuse!("hit points must be from 1 to 100,000.")
    };
    let kind = re!(r"\b(?:armou?r class|ac):? ?\d")
        .split(&text)
        .next()
        .unwrap_or_default();
    let (scores, listed_saves) = abilities(&text)?;
    let stats = Stats {
        size: named_in(kind).first().copied().unwrap_or_default(),
        kind: named_in(&kind.replace("monstrosities", "monstrosity"))
            .first()
            .copied()
            .unwrap_or_default(),
        ac: number(ac)?,
        hp,
        hit_dice: find(re!(r"\b(?:hit points|hp):? ?[\d,]+ ?\( ?(<dice>) ?\)"))
            .map(str::parse)
            .transpose()?,
        initiative: find(re!(r"initiative:? ?([-+]? ?\d+)"))
            .map_or(Ok(modifier(scores[Ability::Dexterity])), number)?,
        scores,
        saves: Abilities::each(|ability| {
            listed_saves[ability].unwrap_or(modifier(scores[ability]))
        }),
        sees_invisible: re!("blindsight|truesight").is_match(&text),
        ..Stats::default()
    };
    let cr = find(re!(
        r"\b(?:challenge|cr)(?: rating)?:? ?(\d+(?: ?/ ?\d+|[.,]\d+)?|[½¼⅛])"
    ));
    let mut creature = Creature {
        name: name.into(),
        cr: cr.map(str::parse).transpose()?,
        stats,
        ..Creature::default()
    };
    if let Some(speeds) = find(re!(r"\bspeed:? ?((?:\w+ )?\d.*)")) {
        set_speeds(&mut creature, speeds)?;
    }
    read_lines(&mut creature, &header.replace('\n', " ").replace("--", "-"))?;
    Ok(creature)
}

/// The labelled lines under the abilities.
fn read_lines(creature: &mut Creature, text: &str) -> Result<(), Problem> {
    let labels = re!(concat!(
        r"(?i)\b(saving throws?|saves|skills|(?:damage |condition )?(?:resistances?|",
        r"immunit(?:ies|y)|vulnerabilit(?:ies|y))|senses|languages|gear|challenge|cr|",
        r"proficiency bonus|habitat|environments?)\b",
    ));
    for (label, value) in labels.find_iter(text).zip(labels.split(text).skip(1)) {
        match label.as_str().to_lowercase().as_str() {
            "skills" => creature.profile.skills = listed(value),
            "senses" => set_senses(creature, value),
            "languages" => creature.profile.languages = listed(value),
            "habitat" | "environment" | "environments" => {
                creature.profile.environments = Environment::listed(value);
            }
            label if label.starts_with("sav") => {
                let saves = re!(r"(str|dex|con|int|wis|cha)[a-z]*[.:]? ?([-+] ?\d+)");
                for save in saves.captures_iter(&value.to_lowercase()) {
                    creature.stats.saves[ability(&save[1])] = number(&save[2])?;
                }
            }
            label => defend(creature, label, value),
        }
    }
    Ok(())
}

/// Reads "30 ft., fly 60 ft.", in lower case.
pub fn set_speeds(creature: &mut Creature, text: &str) -> Result<(), Problem> {
    let find = |way: &str| {
        let speeds = re!(r"(?:^|\b(walk|fly|swim|climb|burrow)[a-z]*:? ?)(\d+)");
        let is_it = |it: &Captures| it.get(1).map_or("walk", |it| it.as_str()) == way;
        (speeds.captures_iter(text).find(is_it)).map_or(Ok(0), |found| number(&found[2]))
    };
    let (stats, profile) = (&mut creature.stats, &mut creature.profile);
    (stats.speed, stats.fly) = (find("walk")?, find("fly")?);
    (profile.swim, profile.climb, profile.burrow) =
        (find("swim")?, find("climb")?, find("burrow")?);
    // What hardly walks is met where it is at home.
    let at_home = profile.swim.max(profile.climb).max(profile.burrow);
    profile.crawl = (stats.speed <= 5 && at_home > stats.speed).then_some(stats.speed);
    if profile.crawl.is_some() {
        stats.speed = at_home;
    }
    Ok(())
}

pub fn set_senses(creature: &mut Creature, senses: &str) {
    creature.stats.sees_invisible |= re!("(?i)blindsight|truesight|keensense").is_match(senses);
    creature.profile.senses = listed(senses);
}

/// A line of the header as it was written, without a dash that stands for none.
pub fn listed(line: &str) -> String {
    let line = line.trim_matches([' ', ',', ';', ':', '-', '—', '|']);
    let is_none = line.eq_ignore_ascii_case("none");
    line.chars().take(if is_none { 0 } else { 300 }).collect()
}

pub fn ability(short: &str) -> Ability {
    Ability::ALL
        .iter()
        .copied()
        .find(|ability| ability.word().starts_with(short))
        .unwrap_or_default()
}

/// The scores, and the saves where the table has them. Values are matched to labels in whatever
/// order both come.
fn abilities(text: &str) -> Result<(Abilities<u8>, Abilities<Option<i8>>), Problem> {
    let (mut scores, mut saves) = (Abilities::each(|_| 10), Abilities::default());
    let row = re!(r"\b(str|dex|con|int|wis|cha) ?(\d+)(?: ?[-+] ?\d+| 0) ([-+]? ?\d+)");
    // The last label and the first values of a table in columns look like one row.
    let rows: Vec<_> = Some(row.captures_iter(text).collect::<Vec<_>>())
        .filter(|it| it.len() > 1)
        .unwrap_or_default();
    for row in &rows {
        let (ability, score, save) = (ability(&row[1]), number(&row[2])?, number::<i8>(&row[3])?);
        // A save is never above its modifier without a sign, so this one has lost its minus.
        let lost_its_sign =
            !row[3].starts_with(['+', '-']) && modifier(score) == save.saturating_neg();
        (scores[ability], saves[ability]) = (score, Some(if lost_its_sign { -save } else { save }));
    }
    if rows.is_empty() {
        let table = re!(r"\bstr(?:ength)?\b")
            .find(text)
            .map_or("", |first| &text[first.start()..]);
        let labels =
            re!(r"\b(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b")
                .captures_iter(table);
        let with_modifier = re!(r"(\d+) ?(?:\([-+, ]*\d+ ?\)|[-+]\d+)");
        let is_bare = with_modifier.find_iter(table).count() < 6
            && re!(r"^(?:[a-z]+ ){6}(?:\d+ ){5}\d|^(?:[a-z]+:? \d+,? ){5}").is_match(table);
        let values = if is_bare {
            re!(r"(\d+)")
        } else {
            with_modifier
        }
        .captures_iter(table);
        for (label, value) in labels.zip(values).take(6) {
            scores[ability(&label[1])] = number(&value[1])?;
        }
    }
    Ok((scores, saves))
}

/// Reads a line of resistances, immunities or vulnerabilities. One that holds only sometimes is
/// ignored.
pub fn defend(creature: &mut Creature, label: &str, line: &str) {
    use DamageType::*;
    let (label, defences) = (label.to_lowercase(), &mut creature.stats.defences);
    let kinds = [
        ("resist", "Resistances"),
        ("immun", "Immunities"),
        ("vulner", "Vulnerabilities"),
    ];
    let Some((_, name)) = kinds.into_iter().find(|it| label.contains(it.0)) else {
        return;
    };
    let mut unread = Vec::new();
    for written in line.split(';') {
        let clause = written
            .to_lowercase()
            .replace("b/p/s", "bludgeoning, piercing, slashing");
        if re!(r"\b(?:while|when|if|form|wielded|from spells|from magic)").is_match(&clause) {
            unread.push(listed(written));
            continue;
        }
        // Only weapons can be nonmagical, whatever else stands in the same list.
        let is_qualified = re!(r"non-? ?magic|(?:n't|not) magical|mundane").is_match(&clause);
        let (mut mundane, plain): (Vec<DamageType>, _) = named_in(&clause)
            .into_iter()
            .partition(|&kind: &DamageType| is_qualified && kind <= Slashing);
        if is_qualified && mundane.is_empty() && re!("damage|weapon").is_match(&clause) {
            mundane = vec![Bludgeoning, Piercing, Slashing];
        }
        if label.contains("resist") {
            defences.resists.extend(plain);
            defences.resists_nonmagical.extend(mundane);
        } else if label.contains("immun") {
            defences.immune_to.extend(plain);
            defences.immune_to_nonmagical.extend(mundane);
            let clause = re!("fatigued?|exhausted").replace_all(&clause, "exhaustion");
            defences
                .condition_immunities
                .extend(named_in::<Condition>(&clause));
        } else {
            defences.vulnerable_to.extend(plain);
        }
    }
    creature
        .features
        .extend((!unread.is_empty()).then(|| Feature {
            support: Support::Ignored(String::new()),
            wording: unread.join("; "),
            unread,
            ..Feature::named(name)
        }));
}
