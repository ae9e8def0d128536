//! A character as a DM types it.

use augury::content::{character, typed};

use crate::combat::rehearsal::*;

const PARTY: &str = "a half-elf Hexblade 2/Vengeance paladin 5 with Polearm Master; a wood elf Gloom Stalker with \
    Sharpshooter; a Twilight cleric with War Caster; a Moon druid; a halfling Battle Master with a Flame Tongue; an artificer";

fn read(text: &str) -> Result<Vec<Group>, String> {
    typed::side(text, Of2014, |_| None).map_err(|it| it.to_string())
}

fn build(text: &str) -> Build {
    match read(text).unwrap().remove(0).who {
        Who::Character(build) => build,
        other => panic!("{text} is {other:?}"),
    }
}

#[test]
fn it_reads_the_same_however_it_is_put() {
    let ways: [&[&str]; 4] = [
        &[
            "wood elf gloom stalker ranger 5",
            "5th-level Wood-Elf Gloomstalker",
            "Ranger (Gloom Stalker) lvl 5 WOOD ELF",
        ],
        &[
            "paladin 6/sorcerer 3",
            "paladin6 / sorcerer3",
            "Paladin 6 sorcerer 3",
        ],
        &[
            "oath of vengeance paladin 7 with PAM and a +1 glaive",
            "vengeance 7 with Polearm Master, glaive +1",
        ],
        &[
            "rogue 3 with 2 potions of healing",
            "level 3 rogue with a potion of healing and a healing potion",
        ],
    ];
    for ways in ways {
        ways.iter()
            .for_each(|it| assert_eq!(build(it), build(ways[0]), "{it}"));
    }
    assert_eq!(
        character::title(&build(ways[0][0]), Of2014),
        "Wood Elf Gloom Stalker ranger"
    );
    assert_eq!(
        (build(ways[1][0]).total_level(), build("fighter 1").stock),
        (9, Stock::Typical)
    );
    assert_eq!(build("cleric 1 with a light crossbow").subclass, "");
}

#[test]
fn a_name_comes_before_a_colon_a_the_or_a_bracket() {
    for text in [
        "Wren Ash: halfling thief 3",
        "Wren Ash the halfling thief level 3",
        "Wren Ash (halfling thief 3)",
        "Wren Ash - halfling thief 3",
    ] {
        assert_eq!(read(text).unwrap()[0].name, "Wren Ash", "{text}");
        assert_eq!(build(text), build("halfling thief 3"), "{text}");
    }
    let party = read("monk 3, Wren the thief").unwrap();
    assert_eq!(party[1], read("Wren: thief 3").unwrap()[0]);
    for text in ["circle of the moon druid 3", "dwarf (fighter 3)"] {
        assert_eq!(read(text).unwrap()[0].name, "", "{text}");
    }
}

#[test]
fn and_parts_two_characters_but_not_their_gear() {
    for (text, apart) in [
        ("bard 5 and rogue 5", "bard 5; rogue 5"),
        ("bard 5 & a level 4 rogue", "bard 5; rogue 4"),
        (
            "bard 5 with Alert and Lucky and rogue 5 with a rapier",
            "bard 5 with Alert, Lucky; rogue 5 with a rapier",
        ),
    ] {
        let who = |text| Vec::from_iter(read(text).unwrap().into_iter().map(|it| it.who));
        assert_eq!((who(text).len(), who(text)), (2, who(apart)), "{text}");
    }
    assert_eq!(read("fighter 3 longsword and shield").unwrap().len(), 1);
}

#[test]
fn a_monster_keeps_its_name() {
    for text in ["2 assassins", "druid", "goblin", "berserker"] {
        let groups = read(&format!("fighter 3 with Alert, {text}")).unwrap();
        assert!(matches!(groups[1].who, Who::Monster { .. }), "{text}");
    }
}

#[test]
fn what_is_wrong_with_it_is_named() {
    for (text, why) in [
        ("gloom stalker", "Give the ranger a level"),
        ("paladin 6/sorcerer", "Give the sorcerer a level"),
        ("paladin 16/sorcerer 5", "from 1 to 20"),
        ("fighter 99999999999", "from 1 to 20"),
        ("ranger 5 with sharpshoter", "Did you mean Sharpshooter?"),
        ("loxodon monk 2", "“loxodon”"),
        ("fighter 3 4", "“4”"),
        ("wizzard 5", "Did you mean Wizard?"),
        ("Lyra elf bard 5", "type “Lyra: elf bard 5”"),
        ("Bob, human fighter 5", "type “Bob: human fighter 5”"),
        ("beholder", "can be imported"),
    ] {
        assert!(
            read(text).unwrap_err().contains(why),
            "{text}: {:?}",
            read(text)
        );
    }
}

#[test]
fn a_real_party_shows_what_defines_it() {
    let encounter = Encounter {
        party: read(PARTY).unwrap(),
        foes: side(Of2014, "3 frost giants, 4 ogres, 6 scouts"),
        ..Encounter::default()
    };
    let scenario = scenario(&encounter);
    assert!(
        scenario.plan.squads()[..6]
            .iter()
            .all(|it| it.level_or_cr == 7.0)
    );
    let mut fight = Fight::new(&scenario);
    let stories: Vec<String> = (0..40).map(|index| told(&fight.tell(1, index).1)).collect();
    let shown = [
        "Hexblade's Curse",
        "Vow of Enmity",
        "Polearm Master's haft",
        "Divine Smite",
        "Dread Ambusher",
        "Sharpshooter",
        "Twilight Sanctuary",
        "War Caster",
        "shape of the polar bear",
        "Flame Tongue",
        "Precision Attack",
        "Trip Attack",
        "Eldritch Cannon",
    ];
    let counts = shown.map(|words| {
        (
            words,
            stories.iter().filter(|it| it.contains(words)).count(),
        )
    });
    assert!(counts.iter().all(|it| it.1 >= 10), "{counts:?}");
}
