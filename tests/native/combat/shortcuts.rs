//! The engine's shortcuts must change nothing but its speed.

use super::properties::{any_encounter, monster};
use super::rehearsal::*;
use augury::content::bestiary;

/// A told fight takes the long way through every turn and attack.
fn check_told_is_played(encounter: &Encounter, about: &str) {
    let scenario = scenario(encounter);
    let mut fight = Fight::new(&scenario);
    for index in 0..4 {
        let played = (fight.play(1, index), fight.records().collect::<Vec<_>>());
        assert_eq!(
            (fight.tell(1, index).0, fight.records().collect()),
            played,
            "{about}, fight {index}"
        );
    }
}

#[test]
fn the_short_way_ends_as_the_long_way_does() {
    (0..300).for_each(|seed| check_told_is_played(&any_encounter(seed), &format!("seed {seed}")));
    for (edition, distance) in [(Of2014, 0), (Of2024, 30)] {
        let plain = || Group {
            count: 3,
            ..group(dummy().but(|it| it.hp = 20).weapon(
                "Maul",
                6,
                r#"{"damage": {"dice": "2d6+3", "type": "slashing"}}"#,
            ))
        };
        for creature in bestiary::all(edition) {
            let mut encounter = encounter(edition, "2 black bears, commoner", "guard");
            encounter.party.push(plain());
            (encounter.foes, encounter.setting.distance) =
                (vec![monster(edition, creature, 2)], distance);
            encounter.setting.foe_tactics = Tactics::Focus;
            check_told_is_played(&encounter, &creature.name);
        }
    }
}

/// Both sides go for the weakest, with no room between them.
fn brawl(party: Vec<Group>, foes: Vec<Group>) -> Encounter {
    let mut it = Encounter {
        party,
        foes,
        ..Encounter::default()
    };
    it.setting.distance = 0;
    (it.setting.party_tactics, it.setting.foe_tactics) = (Tactics::Focus, Tactics::Focus);
    it
}

fn clubbers(count: u32, hp: u32, dice: &str) -> Vec<Group> {
    let blow = format!(r#"{{"damage": {{"dice": "{dice}", "type": "bludgeoning"}}}}"#);
    vec![Group {
        count,
        ..group(dummy().but(|it| it.hp = hp).weapon("Club", 4, &blow))
    }]
}

#[test]
fn a_brawl_ends_as_the_long_way_does() {
    for (about, party, foes) in [
        ("a few", clubbers(4, 28, "1d8+3"), clubbers(6, 7, "1d6+2")),
        (
            "blows that may do nothing",
            clubbers(2, 9, "1d4-2"),
            clubbers(3, 5, "2d4-5"),
        ),
        (
            "a stalemate",
            clubbers(1, 900, "1d4"),
            clubbers(2, 900, "1d4"),
        ),
        (
            "more than are weighed",
            clubbers(9, 60, "3d6"),
            clubbers(70, 6, "1d4"),
        ),
    ] {
        check_told_is_played(&brawl(party, foes), about);
    }
    for edition in [Of2014, Of2024] {
        for (place, creature) in bestiary::all(edition).iter().enumerate() {
            let mut it = brawl(
                clubbers(3, 30, "2d6+3"),
                vec![monster(edition, creature, 2)],
            );
            it.edition = edition;
            (it.setting.rolled_hp, it.setting.group_initiative) = (place % 2 == 0, place % 3 == 0);
            check_told_is_played(&it, &creature.name);
        }
    }
}

#[test]
fn what_is_cast_beforehand_is_the_same_either_way() {
    for edition in [Of2014, Of2024] {
        for party in [
            "fighter 8, cleric 8, rogue 8, wizard 8",
            "2 cleric 5, paladin 9, wizard 3, warlock 4, druid 11, bard 6",
        ] {
            for (rolled_hp, surprised) in [
                (false, Surprise::Nobody),
                (false, Surprise::Party),
                (true, Surprise::Nobody),
            ] {
                let mut it = encounter(edition, party, "2 mages, 3 ogres");
                (it.setting.rolled_hp, it.setting.surprised) = (rolled_hp, surprised);
                let story = told(&Fight::new(&scenario(&it)).tell(1, 0).1);
                assert!(story.contains("casts Mage Armor"), "{story}");
                check_told_is_played(&it, party);
            }
        }
    }
}
