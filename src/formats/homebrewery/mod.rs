//! A creature as Homebrewery markdown, in sentences that Augury and other tools read back.

mod sentences;

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{describe, statblock, thousands};
use crate::Problem;
use crate::content::spellbook;
use crate::dice::Dice;
use crate::model::{
    Ability, Creature, DamageType, Feature, Per, SecondPhase, Support, Takes, Term, Test, Trigger,
    modifier,
};
use crate::stats::Work;
use sentences::sentences;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Markdown(pub Creature);

impl Work for Markdown {
    type Report = String;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<String, Problem> {
        Ok(write(&self.0))
    }

    fn merge(_: &mut String, _: String) {}
}

/// As stat blocks print it: "7 (1d8 + 3)".
pub fn amount(dice: &Dice) -> String {
    if dice.terms().is_empty() {
        dice.to_string()
    } else {
        format!("{} ({})", dice.mean().max(1.0) as i64, spaced(dice))
    }
}

fn spaced(dice: &Dice) -> String {
    dice.to_string().replace('+', " + ").replace('-', " - ")
}

/// Homebrewery would render a DM's angle brackets and braces.
fn inert(text: &str) -> String {
    let mut inert = String::new();
    for letter in html_escape::encode_text(text).chars() {
        match letter {
            '{' | '}' | '[' | ']' | '*' | '_' | '`' | '~' | '^' | '|' | '$' | '\\' => {
                inert += &format!("&#{};", u32::from(letter))
            }
            _ if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') => {
                inert.push(' ')
            }
            _ => inert.push(letter),
        }
    }
    inert
}

pub fn write(creature: &Creature) -> String {
    let mut out = format!(
        "{{{{monster,frame\n## {}\n{}",
        inert(&creature.name),
        header(creature)
    );
    let titles = [
        "",
        "Actions",
        "Bonus Actions",
        "Reactions",
        "Legendary Actions",
        "Lair Actions",
        "Mythic Actions",
    ];
    let section = |feature: &Feature| match feature.takes {
        Takes::Nothing if feature.when == Trigger::Part => 1,
        Takes::Lair => 5,
        takes if takes.legendary_cost() > 0 && feature.only_if.contains(&Test::SecondPhase) => 6,
        takes => takes.index().min(4),
    };
    for (place, title) in titles.into_iter().enumerate() {
        let features = creature
            .features
            .iter()
            .filter(|it| section(it) == place && !is_read_with_another(it, creature));
        let unbarred = |it: &Feature| {
            let mut it = it.clone();
            it.only_if
                .retain(|it| place != 6 || *it != Test::SecondPhase);
            entry(&it, creature)
        };
        let mut entries: Vec<String> = features.filter(|it| !is_mythic(it)).map(unbarred).collect();
        entries.extend(mythic_trait(creature).filter(|_| place == 0));
        entries.extend(spellcasting(creature).filter(|_| place == 0));
        if place == 4 && !entries.is_empty() {
            entries.insert(
                0,
                format!(
                    "It can take {} legendary actions.",
                    creature.stats.legendary_actions
                ),
            );
        }
        if !entries.is_empty() {
            let heading = if title.is_empty() {
                String::new()
            } else {
                format!("### {title}\n")
            };
            writeln!(out, "{heading}{}", entries.join("\n:\n")).ok();
        }
    }
    out + "}}\n"
}

fn header(creature: &Creature) -> String {
    let (stats, defences) = (&creature.stats, &creature.stats.defences);
    let line = |(label, value): (&str, String)| {
        if value.is_empty() {
            value
        } else {
            format!("**{label}** :: {value}\n")
        }
    };
    let against = |all: &[DamageType], mundane: &[DamageType]| {
        let mundane = (!mundane.is_empty())
            .then(|| describe::terms(mundane, ", ") + " from nonmagical attacks");
        (!all.is_empty())
            .then(|| describe::terms(all, ", "))
            .into_iter()
            .chain(mundane)
            .collect::<Vec<_>>()
            .join("; ")
    };
    let top = [
        ("Armor Class", stats.ac.to_string()),
        (
            "Hit Points",
            stats.hp.to_string()
                + &stats
                    .hit_dice
                    .as_ref()
                    .map_or(String::new(), |it| format!(" ({})", spaced(it))),
        ),
        ("Speed", creature.speeds()),
        ("Initiative", format!("{:+}", stats.initiative)),
    ];
    let trained = Ability::ALL
        .iter()
        .filter(|&&it| stats.saves[it] != modifier(stats.scores[it]));
    let bottom = [
        (
            "Saving Throws",
            trained
                .map(|&it| format!("{} {:+}", it.short(), stats.saves[it]))
                .collect::<Vec<_>>()
                .join(", "),
        ),
        ("Skills", creature.profile.skills.clone()),
        (
            "Damage Vulnerabilities",
            describe::terms(&defences.vulnerable_to, ", "),
        ),
        (
            "Damage Resistances",
            against(&defences.resists, &defences.resists_nonmagical),
        ),
        (
            "Damage Immunities",
            against(&defences.immune_to, &defences.immune_to_nonmagical),
        ),
        (
            "Condition Immunities",
            describe::terms(&defences.condition_immunities, ", "),
        ),
        (
            "Senses",
            if stats.sees_invisible && creature.profile.senses.is_empty() {
                "blindsight or truesight".into()
            } else {
                creature.profile.senses.clone()
            },
        ),
        ("Languages", creature.profile.languages.clone()),
        (
            "Challenge",
            creature.cr.map_or("-".into(), |cr| {
                format!("{cr} ({} XP)", thousands(cr.xp().into()))
            }),
        ),
    ];
    let scores = stats
        .scores
        .0
        .map(|score| format!("{score} ({:+})", modifier(score)))
        .join("|");
    let table = format!(
        "|STR|DEX|CON|INT|WIS|CHA|\n{}|\n|{scores}|",
        "|:---:".repeat(6)
    );
    format!(
        "*{} {}*\n___\n{}___\n{table}\n___\n{}___\n",
        stats.size.title(),
        stats.kind,
        top.map(line).concat(),
        bottom.map(line).concat()
    )
}

fn is_mythic(feature: &Feature) -> bool {
    matches!(&feature.support, Support::Approximated(how) if how == SecondPhase::ALL_IT_DOES)
}

fn mythic_trait(creature: &Creature) -> Option<String> {
    let phase = creature.stats.second_phase?;
    let own = creature.features.iter().find(|it| is_mythic(it));
    Some(format!(
        "***{} (Mythic Trait).*** The first time it is reduced to {} hit points or fewer, it regains \
         {} hit points, what recharges and its Legendary Resistance.",
        own.map_or("Second Phase".into(), |it| inert(&it.name)),
        creature.stats.hp * u32::from(phase.at_percent) / 100,
        phase.regains
    ))
}

/// What its wording reads as now. It is out of date if the DM has since changed the numbers.
fn reread(feature: &Feature, creature: &Creature) -> Vec<Feature> {
    let mut copy = creature.clone();
    copy.features
        .retain(|it| it.base_name() != feature.base_name());
    let others = copy.features.len();
    let takes = if feature.takes.legendary_cost() > 0 {
        Takes::Legendary
    } else {
        feature.takes
    };
    let entry = statblock::layout::Entry::new(Some(takes), feature.base_name(), &feature.wording);
    statblock::entry::read_all(&[entry], &mut copy)
        .map_or(Vec::new(), |()| copy.features.split_off(others))
}

/// One sentence can give several features, as when a weapon is both swung and thrown.
fn is_read_with_another(feature: &Feature, creature: &Creature) -> bool {
    let worded = creature
        .features
        .iter()
        .filter(|it| !it.wording.is_empty() && it.base_name() == feature.base_name());
    feature.wording.is_empty()
        && worded
            .flat_map(|it| reread(it, creature))
            .any(|it| it.name == feature.name && it.effects == feature.effects)
}

fn entry(feature: &Feature, creature: &Creature) -> String {
    let limit = feature.limits.iter().find_map(|limit| match limit.per {
        Per::Day | Per::DayAndOneARest => Some(format!(" ({}/Day)", limit.uses)),
        Per::ShortRest => Some(format!(" ({}/Short Rest)", limit.uses)),
        per => per.recharges_on().map(|_| format!(" ({})", per.title())),
    });
    let cost = feature.takes.legendary_cost();
    let note = limit
        .or((cost > 1).then(|| format!(" (Costs {cost} Actions)")))
        .unwrap_or_default();
    let is_current = !feature.wording.is_empty()
        && reread(feature, creature).first().is_some_and(|it| {
            (&it.effects, &it.modifiers) == (&feature.effects, &feature.modifiers)
        });
    let text = match feature.support {
        _ if is_current => feature.wording.clone(),
        Support::Ignored(_) | Support::Harmless if feature.effects.is_empty() => {
            feature.wording.clone()
        }
        _ => sentences(feature).unwrap_or_else(|| describe::feature(feature)),
    };
    format!("***{}{note}.*** {}", inert(&feature.name), inert(&text))
}

fn spellcasting(creature: &Creature) -> Option<String> {
    let casting = &creature.stats.casting;
    let mut lists: Vec<(String, Vec<String>)> = Vec::new();
    for spell in &creature.spells {
        let level = usize::from(spellbook::find(&spell.name).map_or(1, |it| it.level));
        let heading = match (
            spell.limits.first(),
            casting.slots.get(level.wrapping_sub(1)),
        ) {
            (Some(limit), _) => format!("{}/day each", limit.uses),
            (None, Some(slots)) if !spell.innate => {
                format!(
                    "{level}{} level ({slots} slots)",
                    ["st", "nd", "rd", "th"][level.min(4) - 1]
                )
            }
            _ => "At will".into(),
        };
        let name = inert(&spell.name)
            + &spell
                .level
                .map_or(String::new(), |level| format!(" (level {level} version)"));
        match lists.iter_mut().find(|list| list.0 == heading) {
            Some(list) => list.1.push(name),
            None => lists.push((heading, vec![name])),
        }
    }
    let mental = [Ability::Charisma, Ability::Wisdom, Ability::Intelligence];
    let ability = mental
        .into_iter()
        .find(|&it| modifier(creature.stats.scores[it]) == casting.modifier)
        .unwrap_or(mental[0]);
    let lists: String = lists
        .iter()
        .map(|(heading, names)| format!("\n\n{heading}: {}", names.join(", ")))
        .collect();
    let (dc, to_hit) = (casting.save_dc, casting.to_hit);
    (!lists.is_empty()).then(|| {
        format!(
            "***Spellcasting.*** Its spellcasting ability is {} \
     (spell save DC {dc}, {to_hit:+} to hit with spell attacks).{lists}",
            ability.title()
        )
    })
}
