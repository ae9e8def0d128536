//! From what an encounter names to the creatures that fight.

use super::{bestiary, character, spellbook};
use crate::combat::{Lineup, Squad};
use crate::model::{Creature, Edition, Effect, Encounter, Group, Side, Summon, Term, Who};
use crate::{Problem, refuse};

/// The creature before the DM's edits.
pub fn stock(who: &Who, edition: Edition) -> Result<Creature, Problem> {
    let mut creature = match who {
        Who::Monster { edition, id } => match bestiary::find(*edition, id) {
            Some(monster) => monster.clone(),
            None => refuse!("The {edition} bestiary has no “{id}”."),
        },
        Who::Character(build) => character::creature(build, edition)?,
        Who::Placeholder(cr) => bestiary::placeholder(*cr),
        Who::Homebrew(creature) => (**creature).clone(),
        Who::Saved(_) => refuse!("A creature in this fight is missing from the library."),
    };
    creature.tell_features_apart();
    Ok(creature)
}

/// The creature as the editor has it, where features know each other by key.
pub fn as_written(group: &Group, edition: Edition) -> Result<Creature, Problem> {
    let mut creature = stock(&group.who, edition)?;
    group.edits.apply(&mut creature);
    if let Who::Character(build) = &group.who {
        character::recast(&mut creature, build);
    }
    if !group.name.trim().is_empty() {
        creature.name.clone_from(&group.name);
    }
    Ok(creature)
}

/// The creature as its card shows it, with spells by name.
pub fn creature(group: &Group, edition: Edition) -> Result<Creature, Problem> {
    Ok(as_written(group, edition)?.named())
}

/// The creature as it fights, with spells as features.
pub fn fighter(group: &Group, edition: Edition) -> Result<Creature, Problem> {
    Ok(spellbook::prepare(creature(group, edition)?, edition))
}

/// "Bugbear, 5 × Goblin".
pub fn in_words(groups: &[Group], edition: Edition) -> String {
    let name = |group: &Group| {
        let name = creature(group, edition).map_or("?".into(), |creature| creature.name);
        if group.count > 1 {
            format!("{} × {name}", group.count)
        } else {
            name
        }
    };
    groups
        .iter()
        .filter(|group| group.count > 0)
        .map(name)
        .collect::<Vec<_>>()
        .join(", ")
}

/// Each group that is present, by its place, with a name that tells it from the others:
/// "Wolf (round 3)".
pub fn labels(groups: &[Group], edition: Edition) -> Vec<(usize, String)> {
    let present = groups.iter().enumerate().filter(|it| it.1.is_present());
    let named = present
        .filter_map(|(place, it)| Some((place, creature(it, edition).ok()?.name, it.arrival())));
    let named = Vec::from_iter(named);
    let label = |(place, name, late): &(usize, String, Option<String>)| {
        let namesakes = || named.iter().filter(|it| it.1 == *name);
        let twins = || namesakes().filter(|it| it.2 == *late);
        let note = match twins().position(|it| it.0 == *place) {
            Some(number) if twins().count() > 1 => format!(" (group {})", number + 1),
            _ => {
                let late = late.as_ref().filter(|_| namesakes().count() > 1);
                late.map_or(String::new(), |it| format!(" ({it})"))
            }
        };
        (*place, format!("{name}{note}"))
    };
    named.iter().map(label).collect()
}

/// The place of the first of these that answers to a typed name.
pub fn find(groups: &[Group], name: &str, edition: Edition) -> Option<usize> {
    let wanted = super::typed::singulars(&bestiary::id(name));
    let is_it =
        |it: &Group| creature(it, edition).is_ok_and(|it| wanted.contains(&bestiary::id(&it.name)));
    groups.iter().position(|it| it.is_present() && is_it(it))
}

/// The place and the label of the foes' boss, or of the party's ward.
pub fn key(encounter: &Encounter, side: Side) -> Option<(usize, String)> {
    let (groups, edition) = (encounter.side(side), encounter.edition);
    let labels = labels(groups, edition);
    let squad = |(place, _): &(usize, String)| Squad {
        script: groups[*place].script,
        ..Squad::of(
            side,
            1,
            creature(&groups[*place], edition).unwrap_or_default(),
        )
    };
    let lineup = Lineup {
        squads: labels.iter().map(squad).collect(),
        ..Lineup::default()
    };
    labels.into_iter().nth(lineup.key(side)?)
}

/// "Kill Mage by round 5".
pub fn goal(encounter: &Encounter) -> String {
    let goal = encounter.setting.goal;
    let side = if goal.is_a_hunt() {
        Side::Foes
    } else {
        Side::Party
    };
    goal.in_words(&key(encounter, side).map_or("someone".into(), |it| it.1))
}

/// Everyone who is present: the party's groups, then the foes'.
pub fn lineup(encounter: &Encounter) -> Result<Lineup, Problem> {
    let edition = encounter.edition;
    let groups = || {
        Side::ALL
            .iter()
            .flat_map(|&side| encounter.side(side).iter().map(move |group| (side, group)))
            .filter(|it| it.1.is_present())
    };
    encounter.check_head_count()?;
    let squad = |(side, group): (Side, &Group)| {
        Ok(Squad {
            id: group.id.clone(),
            rank: group.rank,
            late: group.late,
            script: group.script,
            ..Squad::of(side, group.count, fighter(group, edition)?)
        })
    };
    let squads: Vec<Squad> = groups().map(squad).collect::<Result<_, Problem>>()?;
    let reserves = reserves(&squads, edition);
    Ok(Lineup {
        edition,
        setting: encounter.setting.clone(),
        squads,
        reserves,
        table: None,
    })
}

/// What the squads can summon or turn into.
fn reserves(squads: &[Squad], edition: Edition) -> Vec<Creature> {
    let find = |name: &String| {
        // A monster of the other edition may be in this fight, and call on its own kind.
        let id = bestiary::id(name);
        let known = std::iter::once(&edition)
            .chain(Edition::ALL)
            .find_map(|&edition| bestiary::find(edition, &id));
        let monster = known.or_else(|| {
            squads
                .iter()
                .map(|it| &it.creature)
                .find(|it| it.name == *name)
        })?;
        Some(Creature {
            name: name.clone(),
            ..spellbook::prepare(monster.clone(), edition)
        })
    };
    let mut reserves = Vec::<Creature>::new();
    let features = squads.iter().flat_map(|squad| &squad.creature.features);
    for effect in features.flat_map(|feature| &feature.effects) {
        effect.walk(&mut |effect| {
            let found = match effect {
                Effect::Summon(Summon {
                    stat_block: Some(own),
                    ..
                }) => Some((**own).clone()),
                effect => effect.creature().and_then(find),
            };
            reserves.extend(found.filter(|it| !reserves.contains(it)));
        });
    }
    reserves
}
