//! The numbers on a sheet, by the rules' tables.

use augury::content::{character, roster};
use augury::documents::edit_creature;

use super::built;
use crate::combat::rehearsal::*;

#[test]
fn multiclass_slots_follow_the_tables() {
    let cases: [(&str, [&[u8]; 2]); 7] = [
        ("paladin 6/sorcerer 3", [&[4, 3, 3], &[4, 3, 3]]),
        ("paladin 5/sorcerer 1", [&[4, 2], &[4, 3]]),
        ("paladin 5/fighter 2", [&[4, 2], &[4, 2]]),
        ("artificer 1", [&[2], &[2]]),
        ("artificer 3/wizard 1", [&[4, 2], &[4, 2]]),
        ("eldritch knight 7", [&[4, 2], &[4, 2]]),
        ("warlock 3/bard 2", [&[3, 2], &[3, 2]]),
    ];
    for (who, slots) in cases {
        assert_eq!(
            EDITIONS.map(|it| built(it, who).stats.casting.slots),
            slots,
            "{who}"
        );
    }
}

#[test]
fn a_multiclass_has_its_first_classs_saves_and_one_extra_attack() {
    let it = built(Of2014, "fighter 11/barbarian 5");
    let attacks = it.features.iter().filter(|it| it.name == "Extra Attack");
    assert_eq!(
        Vec::from_iter(attacks.map(augury::formats::describe::feature)),
        ["A weapon attack × 3."]
    );
    // Constitution 14, and proficiency 3.
    let it = built(Of2014, "wizard 3/fighter 2");
    assert_eq!(
        (it.stats.hp, it.stats.saves[Ability::Constitution]),
        (6 + 2 * 4 + 2 * 6 + 5 * 2, 2)
    );
}

#[test]
fn a_feat_takes_the_place_of_a_better_score() {
    let dexterity = |edition, who| built(edition, who).stats.scores[Ability::Dexterity];
    assert_eq!(dexterity(Of2014, "ranger 4"), 18);
    assert_eq!(dexterity(Of2014, "ranger 4 with Sharpshooter"), 16);
    assert_eq!(dexterity(Of2014, "human ranger 4 with Sharpshooter"), 18);
    assert_eq!(dexterity(Of2014, "ranger 4 with Elven Accuracy"), 17);
    assert_eq!(
        dexterity(Of2024, "typical ranger 4 with Alert and Sharpshooter"),
        18
    );
}

#[test]
fn dueling_is_for_one_hand() {
    let mut stage = super::facing(Of2014, "fighter 1 with a greatsword");
    assert_eq!(
        (
            stage.high(&[10]).uses(A, "Greatsword", B).lost(B),
            stage[A].ac()
        ),
        (12 + 3, 16)
    );
}

#[test]
fn a_spell_with_no_slot_is_marked() {
    let mut fighter = built(Of2014, "fighter 5");
    fighter.spells.push(KnownSpell::prepared("Fireball"));
    let fighter = augury::content::spellbook::prepare(fighter, Of2014);
    assert!(
        fighter
            .ignored()
            .any(|it| it.name == "Fireball" && it.wording.contains("no slot"))
    );
}

#[test]
fn edited_slots_and_spell_numbers_still_grow() {
    let mut group = Group::of(1, Who::Character(Build::new("wizard", 3)));
    let mut edited = roster::as_written(&group, Of2014).unwrap();
    let casting = &mut edited.stats.casting;
    (casting.slots[1], casting.save_dc, casting.to_hit) = (3, 14, 6);
    edited.stats.saves[Ability::Constitution] = 3;
    edit_creature(&mut group, edited, Of2014).unwrap();
    group.who = Who::Character(Build::new("wizard", 5));
    let stats = roster::creature(&group, Of2014).unwrap().stats;
    // Each is one more than a stock wizard's.
    assert_eq!(
        (
            stats.casting.slots,
            stats.casting.save_dc,
            stats.casting.to_hit
        ),
        (vec![4, 4, 2], 16, 8)
    );
    assert_eq!(stats.saves[Ability::Constitution], 3);
}

#[test]
fn stock_belongings_can_be_given_up_and_taken_again() {
    let mut build = Build::of(Stock::Typical, "fighter", 5);
    let has = |build: &Build| character::belongings(build, Of2014);
    let potion = "Potion of Healing";
    assert_eq!(
        has(&build),
        ["Great Weapon Master", "Great Weapon Fighting", potion]
    );
    character::take(&mut build, Of2014, "Sentinel");
    character::take(&mut build, Of2014, "Defense");
    character::take(&mut build, Of2014, potion);
    assert_eq!(
        has(&build),
        ["Great Weapon Master", "Sentinel", "Defense", potion, potion]
    );
    for name in ["Great Weapon Master", potion, potion] {
        character::give_up(&mut build, Of2014, name);
    }
    assert_eq!(has(&build), ["Sentinel", "Defense"]);
}
