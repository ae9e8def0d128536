//! Spell lists, and entries that cast a spell.

use super::entry::Prose;
use super::{named_in, number};
use crate::Problem;
use crate::model::{
    Ability, Creature, Effect, Feature, KnownSpell, Limit, Per, Support, Takes, Use, modifier,
};

pub fn read(prose: &Prose, creature: &mut Creature) -> Result<Option<Vec<Feature>>, Problem> {
    let headings = re!(concat!(
        r"(?i)(?:cantrips?(?: \(at will\))?|at will|(\d+) ?/ ?day( each)?|",
        r"(?:\d\w\w-)?(\d)\w\w[ -]level \((\d+) (?:\d\w\w-level )?(?:spell )?slots?\))",
        r" ?:",
    ));
    let text = prose.original;
    let single = re!(concat!(
        r"\b(?:casts|to cast|innately cast) (?:the )?([^.]*?)(?: spell| on | in response|",
        r" twice|, requiring|, using| \(spell|\.|$)",
    ))
    .captures(text);
    if !headings.is_match(text)
        && single.as_ref().is_none_or(|found| {
            re!(r"^(?:an?|one)\b").is_match(&found[1])
                || (prose.blank.takes == Takes::Nothing && !text.contains("innate"))
        })
    {
        return Ok(None);
    }
    note_casting(&prose.text, creature)?;
    if !headings.is_match(text) {
        return Ok(single.map(|found| cast(prose, list(&found[1]), creature)));
    }
    for (heading, names) in headings
        .captures_iter(text)
        .zip(headings.split(text).skip(1))
    {
        let slots = heading.get(3).zip(heading.get(4));
        if let Some((level, count)) = slots {
            let (level, slots) = (
                number::<usize>(level.as_str())?.max(1),
                &mut creature.stats.casting.slots,
            );
            slots.resize(slots.len().max(level), 0);
            slots[level - 1] = number(count.as_str())?;
        }
        let uses = heading
            .get(1)
            .map(|uses| number(uses.as_str()))
            .transpose()?;
        // A footnote may follow the last list.
        for mut spell in list(names.split(" The ").next().unwrap_or_default()) {
            spell.innate = slots.is_none();
            spell
                .limits
                .extend(uses.map(|uses| Limit::new(uses, Per::Day)));
            creature.spells.push(spell);
        }
    }
    Ok(Some(Vec::new()))
}

fn note_casting(text: &str, creature: &mut Creature) -> Result<(), Problem> {
    let (proficiency, stats) = (creature.proficiency() as i8, &mut creature.stats);
    let find = |pattern: &regex_lite::Regex| {
        pattern
            .captures(text)
            .map(|found| number::<i8>(&found[1]))
            .transpose()
    };
    let dc = find(re!(r"save dc (\d+)"))?;
    if let Some(&ability) = named_in::<Ability>(text)
        .first()
        .filter(|_| stats.casting.save_dc == 0 || dc.is_some())
    {
        let (casting, modifier) = (&mut stats.casting, modifier(stats.scores[ability]));
        let dc = dc.unwrap_or(modifier.saturating_add(8 + proficiency));
        (casting.modifier, casting.save_dc) = (modifier, dc.max(1) as u8);
        casting.to_hit = find(re!(r"([-+]\d+) to hit"))?.unwrap_or(dc.saturating_sub(8));
    }
    let by_challenge = creature.cr.map_or(1, |cr| cr.number() as i8);
    stats.casting.caster_level = stats.casting.caster_level.max(
        find(re!(r"(\d+)\w\w-+level spellcaster"))?
            .unwrap_or(by_challenge)
            .max(1) as u8,
    );
    Ok(())
}

/// "Fireball (level 5 version), mage hand, or Fly".
fn list(text: &str) -> Vec<KnownSpell> {
    let text = re!(r"\(([^)]*)\)").replace_all(text, |note: &regex_lite::Captures| {
        let level = re!(r"level (\d)")
            .captures(&note[1])
            .map(|found| format!("@{}", &found[1]));
        level.unwrap_or_else(|| {
            if note[1].contains("included in") {
                "@-".into()
            } else if note[1].contains("self only") {
                "@self".into()
            } else {
                String::new()
            }
        })
    });
    let spell = |item: &str| {
        let (name, level) = item.split_once('@').unwrap_or((item, ""));
        let is_minor =
            |word: &str| ["of", "and", "with", "from", "the", "to", "without"].contains(&word);
        let title = |word: &str| {
            word.chars()
                .enumerate()
                .map(|(place, it)| {
                    if place == 0 && !is_minor(word) {
                        it.to_ascii_uppercase()
                    } else {
                        it
                    }
                })
                .collect::<String>()
        };
        let name = name
            .trim_matches([' ', '-', '.', '•'])
            .split_whitespace()
            .map(title)
            .collect::<Vec<_>>()
            .join(" ");
        (!name.is_empty() && level.trim() != "-").then(|| KnownSpell {
            name,
            innate: true,
            level: level.trim().parse().ok(),
            only_on_itself: level.trim() == "self",
            ..KnownSpell::default()
        })
    };
    text.replace(" or ", ",")
        .split(',')
        .filter_map(spell)
        .collect()
}

/// An entry that casts one of a few spells.
fn cast(prose: &Prose, spells: Vec<KnownSpell>, creature: &mut Creature) -> Vec<Feature> {
    let blank = &prose.blank;
    if matches!(blank.takes, Takes::Reaction | Takes::Nothing) {
        let limits: Vec<Limit> = blank
            .limits
            .iter()
            .map(|limit| Limit {
                pool: blank.name.clone(),
                ..limit.clone()
            })
            .collect();
        creature
            .spells
            .extend(spells.into_iter().map(|spell| KnownSpell {
                limits: limits.clone(),
                ..spell
            }));
        return Vec::new();
    }
    let one_of = spells.iter().map(|spell| spell.name.clone()).collect();
    for spell in spells {
        if !creature
            .spells
            .iter()
            .any(|known| known.name == spell.name && known.limits.is_empty())
        {
            creature.spells.push(KnownSpell {
                takes: Some(Takes::Nothing),
                ..spell
            });
        }
    }
    let times = 1 + u8::from(prose.text.contains(" twice"));
    let support = if prose.text.contains("can replace") {
        Support::Approximated("it casts only the first spell named".into())
    } else {
        Support::Simulated
    };
    vec![Feature {
        support,
        effects: vec![Effect::Use(Use { one_of, times })],
        ..blank.clone()
    }]
}
