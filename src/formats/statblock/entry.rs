//! Hands a creature's entries to the grammar, and sees that what comes back can fight.

use std::sync::LazyLock;

use augury_grammar::Names;

use super::layout::Entry;
use super::stock;
use crate::combat::Scenario;
use crate::content::{roster, spellbook};
use crate::model::{Creature, Encounter, Feature, Group, Support, Who};
use crate::{Problem, refuse};

const MOST_ENTRIES: usize = 200;
const LONGEST_ENTRY: usize = 20_000;

static SPELLS: LazyLock<Names> = LazyLock::new(|| Names::new(spellbook::names()));

pub fn read_all(entries: &[Entry], creature: &mut Creature) -> Result<(), Problem> {
    if entries.len() > MOST_ENTRIES || entries.iter().any(|entry| entry.text.len() > LONGEST_ENTRY)
    {
        refuse!("a stat block can have at most 200 entries, each of at most 20,000 letters.");
    }
    let first = creature.features.len();
    augury_grammar::read(entries, creature, &SPELLS, stock::read);
    if !can_fight(creature) {
        leave_out_faults(creature, first);
    }
    Ok(())
}

fn can_fight(creature: &Creature) -> bool {
    let alone = |creature| vec![Group::of(1, Who::Homebrew(Box::new(creature)))];
    let encounter = Encounter {
        party: alone(Creature::default()),
        foes: alone(creature.clone()),
        ..Encounter::default()
    };
    roster::lineup(&encounter).is_ok_and(|it| Scenario::new(&it).is_ok())
}

/// Takes the features back one by one, and ignores each that the fight refuses.
fn leave_out_faults(creature: &mut Creature, first: usize) {
    for feature in creature.features.split_off(first) {
        let left_out = Feature {
            takes: feature.takes,
            support: Support::Ignored(String::new()),
            unread: vec![feature.wording.clone()],
            wording: feature.wording.clone(),
            ..Feature::named(&feature.name)
        };
        creature.features.push(feature);
        if !can_fight(creature) {
            creature.features.pop();
            creature.features.push(left_out);
        }
    }
}
