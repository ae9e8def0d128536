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
