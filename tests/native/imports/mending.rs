//! An ignored line shows what was not understood, and its form starts with its numbers.

use augury::formats::{describe, mend};
use augury::model::{Creature, Edition, Encounter, Feature, Group, Who};
use augury::planning::Forecast;
use augury::stats::Work;

use super::creatures;

fn monster(heading: &str, entry: &str) -> Creature {
    let block = format!(
        "Fen Lurker\nMedium fey\nArmor Class 13\nHit Points 40\nSpeed 30 ft.\n{heading}\n{entry}"
    );
    creatures(&block).remove(0)
}

fn ignored(creature: &Creature) -> &Feature {
    creature.ignored().next().expect("the line is ignored")
}

#[test]
fn only_what_is_not_understood_is_marked() {
    let known = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.";
    let odd = "The target's shadow takes 1d4 damage and sulks.";
    let lurker = monster("Actions", &format!("Bite. {known} {odd}"));
    let stretches = describe::stretches(ignored(&lurker));
    assert_eq!(
        stretches.iter().map(|it| it.0).collect::<String>(),
        format!("{known} {odd}")
    );
    let marked: String = stretches.iter().filter(|it| it.1).map(|it| it.0).collect();
    assert_eq!(marked.trim_end_matches('.'), odd.trim_end_matches('.'));
}

#[test]
fn the_form_starts_with_the_dice_and_the_dc_and_what_it_makes_can_fight() {
    for (heading, entry, card) in [
        (
            "Actions",
            "Moonwail (Recharge 5-6). Under a gibbous moon, whoever dreams in a 30-foot cone risks a DC 14 \
             Wisdom saving throw against 18 (4d8) psychic damage, or half of it, and is frightened \
             for 1 minute, though it may repeat the save.",
            &[
                "recharge 5-6",
                "30-ft cone",
                "DC 14 Wis",
                "(4d8) psychic",
                "half",
                "frightened",
            ][..],
        ),
        (
            "Traits",
            "Sour Air. In spring, any creature that starts its turn within 10 feet of the lurker's \
             regrets takes 7 (2d6) poison damage.",
            &["turn starts", "10 ft", "(2d6) poison"],
        ),
        (
            "Traits",
            "Last Word. When it dies unmourned, grief lashes each creature within 15 feet for 3d6 \
             cold damage (DC 12 Constitution).",
            &["it dies", "15", "DC 12 Con", "(3d6) cold"],
        ),
        (
            "Actions",
            "Sting. Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 8 (1d8 + 4) piercing \
             damage. A target that owes a debt is paralyzed unless it beats DC 13 Charisma.",
            &["+6", "10 ft", "(1d8+4) piercing", "DC 13 Cha", "paralyzed"],
        ),
        (
            "Reactions",
            "Shrug. If it is Tuesday when a blow lands, the lurker reduces the pain by 5 (1d10).",
            &["(1d10)"],
        ),
    ] {
        let mut lurker = monster(heading, entry);
        let old = ignored(&lurker).clone();
        let mended = mend::draft(&old, mend::kind(&old)).feature();
        let words = describe::card(&mended).to_lowercase();
        assert!(
            card.iter().all(|it| words.contains(&it.to_lowercase())),
            "{words}"
        );
        lurker.put_feature(old.key(), mended);
        assert_eq!(lurker.ignored().count(), 0);
        let encounter = Encounter {
            party: augury::content::typed::side("fighter 3", Edition::Of2014, |_| None).unwrap(),
            foes: vec![Group::of(1, Who::Homebrew(lurker.into()))],
            ..Encounter::default()
        };
        Forecast {
            encounter,
            seed: 1,
            fights: Some(20),
        }
        .finish()
        .unwrap();
    }
}

#[test]
fn a_trait_is_kept_in_a_block_that_has_no_rating_above_it() {
    let traits = "Languages Sylvan\nSour Air. The lurker smells of a swamp.\nOdd Eye. It deals 1d4 damage to pride.";
    let lurker = monster("Senses darkvision 60 ft.", traits);
    let names = Vec::from_iter(lurker.features.iter().map(|it| it.name.as_str()));
    assert!(names.starts_with(&["Sour Air", "Odd Eye"]), "{names:?}");
    assert_eq!(lurker.profile.languages, "Sylvan");
}
