//! What a turn and a round allow: spells, slots and legendary actions.

use super::*;

#[test]
fn two_spells_from_slots_never_share_a_turn_with_a_bonus_action() {
    for edition in EDITIONS {
        let stage = || {
            duel(
                edition,
                caster(&["Misty Step", "Magic Missile", "Fire Bolt"]),
                dummy(),
            )
        };
        assert!(
            !stage()
                .starts(A)
                .uses(A, "Misty Step", A)
                .can_use(A, "Magic Missile", B)
        );
        assert!(
            !stage()
                .starts(A)
                .low(&[])
                .uses(A, "Magic Missile", B)
                .can_use(A, "Misty Step", A)
        );
        assert!(
            stage()
                .starts(A)
                .uses(A, "Misty Step", A)
                .can_use(A, "Fire Bolt", B)
        );
    }
}

#[test]
fn a_quickened_spell_is_a_bonus_action_spell() {
    for edition in EDITIONS {
        let quicken = r#"{"name": "Quicken", "takes": "bonus action", "effects": [{"use": {"one_of": ["any spell"]}}]}"#;
        let mut stage = duel(
            edition,
            caster(&["Magic Missile", "Fire Bolt"]).with(quicken),
            dummy(),
        );
        stage
            .starts(A)
            .low(&[])
            .uses(A, "Magic Missile", B)
            .uses(A, "Quicken", B)
            .tells("casts", 1);
        stage
            .starts(A)
            .low(&[1])
            .uses(A, "Fire Bolt", B)
            .low(&[])
            .uses(A, "Quicken", B)
            .tells("casts", 3);
    }
}

#[test]
fn spells_share_their_slots() {
    let caster = caster(&["Magic Missile", "Burning Hands", "Guiding Bolt"])
        .but(|it| it.casting.slots = vec![2]);
    let mut stage = duel(Of2014, caster, dummy());
    (0..5).for_each(|_| _ = stage.improvises(A));
    stage.tells("casts", 2);
}

#[test]
fn a_reaction_spell_spends_the_lowest_slot_that_is_left() {
    let mut stage = duel(Of2014, caster(&["Hellish Rebuke"]), dummy());
    stage[A].slots[0] = 0;
    assert_eq!(stage.high(&[1]).takes(A, 1, Fire).lost(B), 30);
    assert_eq!(stage[A].slots[..3], [0, 1, 2]);
}

#[test]
fn legendary_actions_come_one_after_each_other_turn_until_they_are_spent() {
    let swipe =
        r#"{"name": "Swipe", "takes": "legendary action", "effects": [{"damage": {"dice": "1"}}]}"#;
    let mut stage = duel(
        Of2014,
        dummy(),
        dummy().with(swipe).but(|it| it.legendary_actions = 3),
    );
    assert_eq!(
        [(); 4].map(|()| stage.dice(&[1]).plays(A).lost(A)),
        [1, 2, 3, 3]
    );
    assert_eq!(stage.dice(&[1]).plays(B).lost(A), 3);
    assert_eq!(stage.dice(&[1]).plays(A).lost(A), 4);
}

#[test]
fn each_fight_starts_afresh() {
    let scenario = scenario(&encounter(
        Of2024,
        "cleric 5, wizard 5, barbarian 5",
        "troll, mage",
    ));
    let mut worn = Fight::new(&scenario);
    for index in 0..100 {
        assert_eq!(worn.tell(7, index), Fight::new(&scenario).tell(7, index));
    }
}
