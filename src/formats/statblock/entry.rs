//! From one named entry to features.

use super::layout::Entry;
use super::{aiming, clauses, count_word, ignored, number, routine, spells, stock, wording};
use crate::model::{
    Attack, Creature, Effect, Feature, Limit, Per, Support, Takes, Target, Test, Trigger,
};
use crate::{Problem, refuse};

const MOST_ENTRIES: usize = 200;
const LONGEST_ENTRY: usize = 20_000;

/// An entry in the form that the patterns expect.
pub struct Prose<'a> {
    /// A feature with its name, its cost and its limits.
    pub blank: Feature,
    pub original: &'a str,
    /// In lower case, with every "feet" as "ft".
    pub text: String,
}

pub fn read_all(entries: &[Entry], creature: &mut Creature) -> Result<(), Problem> {
    let (mut routines, mut shared) = (Vec::new(), None::<Feature>);
    if entries.len() > MOST_ENTRIES || entries.iter().any(|entry| entry.text.len() > LONGEST_ENTRY)
    {
        refuse!("a stat block can have at most 200 entries, each of at most 20,000 letters.");
    }
    let entries: Vec<Entry> = entries
        .iter()
        .flat_map(lair_options)
        .flat_map(breaths)
        .collect();
    for entry in &entries {
        let Some(takes) = entry.section else {
            let left_out = Feature {
                wording: entry.text.clone(),
                ..ignored(&entry.name)
            };
            creature
                .features
                .extend((!entry.name.is_empty()).then_some(left_out));
            continue;
        };
        let mut prose =
            prose(entry, takes, &creature.name).map_err(|problem| problem.at(&entry.name))?;
        if takes == Takes::Legendary && creature.stats.legendary_actions == 0 {
            let count =
                re!(r"take (\w+) legendary actions|action uses: (\d+)").captures(&prose.text);
            let count = count.and_then(|found| count_word(found.get(1).or(found.get(2))?.as_str()));
            creature.stats.legendary_actions = count.unwrap_or(3);
        }
        if entry.name.is_empty() && takes != Takes::Lair {
            continue;
        } else if prose.text.contains("one of the following breath") {
            shared = Some(prose.blank);
            continue;
        } else if let Some(parent) = shared
            .as_ref()
            .filter(|_| prose.blank.name.ends_with("Breath") && prose.blank.limits.is_empty())
        {
            prose.blank.limits = parent
                .limits
                .iter()
                .map(|limit| Limit {
                    pool: parent.name.clone(),
                    ..limit.clone()
                })
                .collect();
        }
        let first = creature.features.len();
        match read(&prose, creature).map_err(|problem| problem.at(&entry.name))? {
            Some(features) => creature.features.extend(features),
            None => {
                creature.features.push(ignored(&prose.blank.name));
                routines.push((first, prose));
            }
        }
        if let Some(feature) = creature.features.get_mut(first) {
            feature.wording.clone_from(&entry.text);
        }
    }
    // What refers to other entries is read last, and from the end, so that places stay true.
    for (place, prose) in routines.iter().rev() {
        let mut features = routine::read(prose, creature);
        if features.is_empty() {
            features.push(Feature {
                takes: prose.blank.takes,
                ..ignored(&prose.blank.name)
            });
        }
        features[0].wording = prose.original.into();
        creature.features.splice(place..=place, features);
    }
    Ok(())
}

/// Lair actions often come as one entry with a bullet for each.
fn lair_options(entry: &Entry) -> Vec<Entry> {
    let is_lair =
        entry.section == Some(Takes::Lair) || entry.name.eq_ignore_ascii_case("lair actions");
    let is_preface = re!(r"(?i)^[^•]*initiative count 20 \(losing[^•]*$").is_match(&entry.text)
        && !entry.text.contains("DC ");
    match entry.text.split_once('•') {
        _ if is_lair && is_preface => Vec::new(),
        Some((_, options)) if is_lair => (1..)
            .zip(options.split('•'))
            .map(|(number, text)| {
                Entry::new(
                    Some(Takes::Lair),
                    &format!("Lair Action {number}"),
                    text.trim(),
                )
            })
            .collect(),
        // An action that has lost its name must not pass for the section's preface.
        _ if entry.name.is_empty()
            && matches!(entry.section, Some(Takes::Action | Takes::Bonus))
            && re!(r"(?i)to hit\b|attack roll:|\bDC ?\d").is_match(&entry.text) =>
        {
            vec![Entry::new(entry.section, "Unnamed Action", &entry.text)]
        }
        _ => vec![Entry::new(
            if is_lair {
                Some(Takes::Lair)
            } else {
                entry.section
            },
            &entry.name,
            &entry.text,
        )],
    }
}

/// Some tools keep all of a dragon's breaths in the entry that holds their recharge.
fn breaths(entry: Entry) -> Vec<Entry> {
    if !entry.text.contains("one of the following breath") {
        return vec![entry];
    }
    let name = re!(r"((?:[A-Z][\w-]+ )+Breath)[.:] ");
    let names = [entry.name.as_str()]
        .into_iter()
        .chain(name.find_iter(&entry.text).map(|it| it.as_str()));
    let part = |(name, text): (&str, &str)| {
        Entry::new(
            entry.section,
            name.trim_end_matches(['.', ':', ' ']),
            text.trim_matches([' ', '•']),
        )
    };
    names.zip(name.split(&entry.text)).map(part).collect()
}

fn prose<'a>(entry: &'a Entry, takes: Takes, owner: &str) -> Result<Prose<'a>, Problem> {
    let (name, note) = entry.name.split_once('(').unwrap_or((&entry.name, ""));
    let text = wording::standard(&entry.text, owner);
    let name = if re!(r"(?i)^multi[- ]?attacks? ?$").is_match(name) {
        "Multiattack"
    } else {
        name
    };
    // A limit may follow the name's full stop.
    let note = re!(r"^\((?:recharge|\d+ ?/)[^)]*\)")
        .find(&text)
        .map_or(note, |limit| limit.as_str());
    let name = if name.is_empty() {
        "Lair Actions"
    } else {
        name.trim()
    };
    let (note, mut blank) = (
        note.to_lowercase(),
        Feature {
            takes,
            ..Feature::named(name)
        },
    );
    if let Some(found) = re!(r"recharges?:? ?(?:on )?(?:a )?(\d)").captures(&note) {
        blank
            .limits
            .extend(Per::recharge(number(&found[1])?).map(|per| Limit::new(1, per)));
    } else if let Some(found) = re!(r"(\d+)x? ?(?:/|per) ?(day|turn|short|long)").captures(&note) {
        let per = match &found[2] {
            "turn" => Per::Turn,
            "short" => Per::ShortRest,
            _ => Per::Day,
        };
        blank.limits.push(Limit::new(number(&found[1])?, per));
    } else if note.contains("rest") {
        blank.limits.push(Limit::new(
            1,
            if note.contains("short") {
                Per::ShortRest
            } else {
                Per::Day
            },
        ));
    }
    if text.contains("can't take this action again until") {
        blank.limits.push(Limit::new(1, Per::Round));
    }
    match re!(r"(\d) (?:legendary )?actions")
        .captures(&note)
        .as_ref()
        .map(|found| &found[1])
        .filter(|_| takes == Takes::Legendary)
    {
        Some("2") => blank.takes = Takes::TwoLegendary,
        Some("3") => blank.takes = Takes::ThreeLegendary,
        _ if takes == Takes::Nothing && text.starts_with("as a bonus action") => {
            blank.takes = Takes::Bonus
        }
        _ => {}
    }
    Ok(Prose {
        blank,
        original: &entry.text,
        text,
    })
}

/// `None` leaves it to be read as a routine of other entries.
fn read(prose: &Prose, creature: &mut Creature) -> Result<Option<Vec<Feature>>, Problem> {
    if let Some(features) = stock::read(prose, creature) {
        return Ok(Some(features));
    } else if prose.blank.name.eq_ignore_ascii_case("multiattack") {
        return Ok(None);
    } else if let Some(features) = attack(prose)? {
        return Ok(Some(features));
    } else if let Some(features) = spells::read(prose, creature)? {
        return Ok(Some(features));
    }
    Ok(compulsion(prose)?.map(|feature| vec![feature]))
}

/// An attack, or two where a weapon is both swung and thrown.
fn attack(prose: &Prose) -> Result<Option<Vec<Feature>>, Problem> {
    let head = re!(concat!(
        r"(melee or ranged|melee|ranged)(?: (\w+))?(?: attack)?",
        r"(?: roll)?[:.,]? ?(?:hit: )?([-+] ?\d+)(.*?)(?:\bhit: ?(.*)|(?:\. |",
        r"[.,;] (?:hit\.?|on a hit,?) )(\d.*))$",
    ));
    let text = re!(r"(attack: )(\d+ to hit)")
        .replace(&prose.text, "$1+$2")
        .replace(" to hit", "");
    // Some writers leave out whether it is melee or ranged.
    let kind = if text.contains("range ") && !text.contains("reach ") {
        "ranged $0"
    } else {
        "melee $0"
    };
    let text = re!(r"^(?:(?:weapon |spell )?attack(?: roll)?:|\+\d)").replace(&text, kind);
    let Some(found) = head.captures(&text) else {
        return Ok(None);
    };
    let (aim, on_hit) = (
        &found[4],
        found.get(5).or(found.get(6)).map_or("", |it| it.as_str()),
    );
    let reach = re!(r"reach (\d+)")
        .captures(aim)
        .map_or(Ok(5), |reach| number(&reach[1]))?;
    let ranges = re!(r"range (\d+)(?: ft)?(?: ?/ ?(\d+))?").captures(aim);
    let range = ranges.as_ref().map_or(Ok(30), |it| number(&it[1]))?;
    let long_range = ranges
        .as_ref()
        .and_then(|it| it.get(2))
        .map_or(Ok(0), |it| number(it.as_str()))?;
    let edge = re!(r"\(with advantage ([^)]*)\)").captures(aim);
    let kinds = [
        (found[1].starts_with("melee"), false),
        (found[1].ends_with("ranged"), true),
    ];
    let mut features = Vec::new();
    for (_, ranged) in kinds.into_iter().filter(|kind| kind.0) {
        let mut reading = clauses::read(on_hit, ranged)?;
        if let Some(roll) = re!(r"\d+d\d+").find(&on_hit[..reading.start.unwrap_or(on_hit.len())]) {
            reading.support = Support::Ignored(format!("the part that says “{}”", roll.as_str()));
        }
        let mut advantage_if = edge
            .as_ref()
            .map_or(Vec::new(), |edge| aiming::tests(&edge[1]));
        advantage_if.extend(reading.has_edge_on_held.then_some(Test::TargetHeld));
        let long_range = if ranged { long_range } else { 0 };
        let attack = Attack {
            to_hit: number(&found[3])?,
            ranged,
            long_range,
            advantage_if,
            hit: reading.effects,
            ..Attack::default()
        };
        features.push(Feature {
            name: if features.is_empty() {
                prose.blank.name.clone()
            } else {
                format!("{} (ranged)", prose.blank.name)
            },
            takes: if prose.blank.takes == Takes::Nothing {
                Takes::Action
            } else {
                prose.blank.takes
            },
            target: Target::enemy_within(if ranged { range } else { u16::max(reach, 5) }),
            effects: vec![Effect::Attack(attack)],
            only_if: aiming::tests(&re!(r"\([^)]*\)").replace_all(aim, "")),
            magical: found.get(2).is_some_and(|kind| kind.as_str() == "spell"),
            support: reading.support,
            ..prose.blank.clone()
        });
    }
    Ok(Some(features))
}

/// A saving throw, or harm or healing that needs no roll.
fn compulsion(prose: &Prose) -> Result<Option<Feature>, Problem> {
    let text = &prose.text;
    let when = match prose.blank.takes {
        _ if re!(r"when (?:it|the [\w -]+) dies").is_match(text)
            && prose.blank.takes == Takes::Nothing =>
        {
            Trigger::Dies
        }
        Takes::Nothing | Takes::Reaction if text.contains("starts its turn") => {
            Trigger::EnemyTurnStart
        }
        Takes::Nothing if text.starts_with("at the end of each of") => Trigger::TurnEnd,
        Takes::Nothing if text.starts_with("at the start of each of") => Trigger::TurnStart,
        Takes::Nothing | Takes::Reaction => return Ok(None),
        _ => Trigger::Chosen,
    };
    let body = re!(r"^at the \w+ of each of [^,]*, ").replace(text, "");
    let reading = clauses::read(&body, false)?;
    let Some(start) = reading.start.filter(|_| !reading.effects.is_empty()) else {
        return Ok(None);
    };
    // Harm must not come free because the roll before it was not understood, nor every option at
    // once.
    let has_save = reading
        .effects
        .iter()
        .any(|effect| matches!(effect, Effect::Save(_) | Effect::If(_)));
    let is_menu = re!(r"one of the following|following [\w ]*at random|following [\w ]*rays")
        .is_match(&body[..start]);
    let follows_attack = re!(r"^[^.]* makes [^.]* attacks?\. if [^,]*hits").is_match(&body);
    if is_menu
        || follows_attack
        || !has_save
            && re!(r"\bto hit\b|(?:make|succeed on) an? [^.]*\bsav(?:e|ing)")
                .is_match(&body[..start])
    {
        return Ok(None);
    }
    let heals = matches!(reading.effects[0], Effect::Heal(_) | Effect::TempHp(_));
    let (mut target, mut only_if) = aiming::target(&body[..start], heals)?;
    if when == Trigger::EnemyTurnStart {
        target = Target::enemy_within(target.area.map_or(target.range, |area| area.feet));
    }
    only_if.extend(
        (when == Trigger::EnemyTurnStart && text.contains("avert")).then_some(Test::TargetLooking),
    );
    let magical = re!(r"\bmagic(?:al|ally)?\b")
        .is_match(&re!("other magic|until magic").replace_all(text, ""));
    Ok(Some(Feature {
        when,
        target,
        only_if,
        effects: reading.effects,
        magical,
        support: reading.support,
        ..prose.blank.clone()
    }))
}
