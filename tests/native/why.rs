//! Why a fight is dangerous: each case has one cause, put there on purpose.

use augury::formats::import::Import;
use augury::model::{Edition, Encounter, Spacing};
use augury::planning::{Explanation, Why};
use augury::stats::Work;

use crate::planning::encounter;

const PARTY: &str = "Brannoc: fighter 3, Ilsa: cleric 3, Wren: rogue 3, Odo: wizard 3";

/// Against one monster with a feeble bite, and these lines.
fn against(party: &str, header: &str, actions: &str) -> Encounter {
    let block = format!(
        "Wisp\nMedium fey\nArmor Class 12\nHit Points 150\nSpeed 30 ft.\n{header}\nChallenge 3\nActions\n\
         Bite. Melee Weapon Attack: +0 to hit, reach 5 ft., one target. Hit: 1 piercing damage.\n{actions}"
    );
    let found = Import::new(block, Edition::Of2014)
        .finish()
        .unwrap()
        .found
        .remove(0);
    Encounter {
        foes: vec![found.group],
        ..encounter(party, "rat")
    }
}

fn explained(it: &Encounter) -> Explanation {
    Why::new(it.clone(), 1).finish().unwrap().in_words(it)
}

#[test]
fn the_blast_is_the_cause_and_spreading_out_is_the_counter() {
    let blast = "Flare (Recharge 4-6). Each creature in a 20-foot cone must make a DC 15 Dexterity saving throw, \
        taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one.";
    let mut planned = against(PARTY, "", blast);
    planned.setting.spacing.party = Some(Spacing::Packed);
    let why = explained(&planned).why;
    assert!(
        why[0].starts_with("The Wisp’s Flare causes most of the"),
        "{why:?}"
    );
    assert!(
        why.last().unwrap().starts_with("Spreading out cuts"),
        "{why:?}"
    );
}

#[test]
fn the_strongest_group_and_the_frailest_hero_are_named() {
    let why = explained(&encounter(
        "Tam: fighter 1, Maud: fighter 6",
        "rat, 2 ogres",
    ))
    .why;
    assert!(
        why[0].starts_with("The Ogre group is the main danger"),
        "{why:?}"
    );
    assert_eq!(why[1], "Tam usually falls first.");
}

#[test]
fn a_safe_fight_has_no_cause() {
    let words = explained(&encounter(PARTY, "rat"));
    assert_eq!((words.why.len(), words.warnings.len()), (0, 0));
}

#[test]
fn it_warns_of_a_foe_that_cannot_be_hurt_one_save_and_what_is_ignored() {
    let warned = |it: Encounter| explained(&it).warnings.join(" ");
    let immune = "Damage Immunities bludgeoning, piercing, slashing";
    assert_eq!(
        warned(against("plain fighter 1", immune, "")),
        "Nobody in the party ever hurts the Wisp."
    );
    let doom = "Doom (1/Day). One creature within 60 feet must succeed on a DC 20 Wisdom saving throw or die.";
    assert!(
        warned(against("fighter 5", "", doom))
            .starts_with("One save can decide this fight. The Wisp’s Doom takes wins from")
    );
    let odd = "Sulk. Whoever dreams of the wisp takes 7 (2d6) damage to their pride.";
    assert!(warned(against("fighter 5", "", odd)).ends_with("Not wholly simulated: Sulk (Wisp)."));
}

#[test]
fn the_spotlight_finds_the_star_and_the_bystander() {
    let spotlight = explained(&encounter("Maud: fighter 11, commoner", "3 ogres")).spotlight;
    assert!(
        spotlight[0].starts_with("Maud deals the most"),
        "{spotlight:?}"
    );
    assert_eq!(spotlight[1], "Commoner has little to do.");
}
