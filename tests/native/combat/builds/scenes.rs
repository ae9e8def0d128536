//! What takes more than a line of a table. `A` is the character and `B` its friend. `C` and `D` are
//! enemies whose maul is +5 to hit for 10.

use super::built;
use crate::combat::rehearsal::*;

type Scene = (Edition, &'static str, fn(&mut Stage));

const HITS: &[i32] = &[19];

pub const SCENES: &[Scene] = &[
    (Of2014, "battle master 3", |it| {
        // The die turns a 9 into a hit, and another trips: DC 13.
        it.high(&[4, 12])
            .uses(A, "Longsword", C)
            .tells("Precision Attack", 1);
        assert!(it.is(C, Prone) && it.lost(C) == 8 + 3 + 2 + 8);
    }),
    (Of2014, "battle master 7", |it| {
        it.starts(C)
            .high(&[2, 10, 20])
            .uses(C, "Maul", A)
            .tells("Riposte", 2);
        assert!(it.lost(C) >= 8 + 5 + 2 + 8);
    }),
    (Of2014, "totem barbarian 3", |it| {
        assert_eq!(
            it.uses(A, "Rage", A)
                .takes(A, 10, Fire)
                .takes(A, 10, Psychic)
                .lost(A),
            15
        )
    }),
    (Of2014, "lore bard 3", |it| {
        assert_eq!(
            it.high(&[6])
                .uses(C, "Maul", B)
                .tells("Cutting Words", 1)
                .lost(B),
            0
        )
    }),
    (Of2014, "open hand monk 3", |it| {
        it.high(&[10])
            .uses(A, "Shortsword", C)
            .high(&[10, 12, 10, 10])
            .uses(A, "Flurry of Blows", C);
        assert!(it.is(C, Prone));
    }),
    (Of2014, "twilight cleric 2", |it| {
        assert_eq!(
            it.uses(A, "Twilight Sanctuary", A).high(&[]).ends(A)[B].temp_hp,
            6 + 2
        )
    }),
    (Of2014, "tempest cleric 2", |it| {
        assert_eq!(it.starts(C).high(&[19, 12]).uses(C, "Maul", A).lost(C), 16)
    }),
    (Of2014, "light cleric 1", |it| {
        assert_eq!(
            it.dice(&[19, 2])
                .uses(C, "Maul", A)
                .tells("Warding Flare", 1)
                .lost(A),
            0
        )
    }),
    (Of2014, "wild magic sorcerer 1", |it| {
        _ = it
            .dice(&[1, 20])
            .uses(C, "Glare", A)
            .tells("Tides of Chaos", 1)
            .tells("makes a", 1)
    }),
    (Of2014, "fiend warlock 1", |it| {
        assert_eq!(
            it.takes(C, 999, Fire)
                .high(&[10])
                .uses(A, "Eldritch Blast", C)[A]
                .temp_hp,
            4
        )
    }),
    (Of2014, "fighter 1 with Lucky", |it| {
        _ = it.dice(&[1, 20]).uses(C, "Glare", A).tells("makes a", 1)
    }),
    (Of2024, "human fighter 1", |it| {
        _ = it
            .dice(&[1, 20])
            .uses(C, "Glare", A)
            .tells("Resourceful", 1)
    }),
    (Of2014, "half-orc fighter 1", |it| {
        assert_eq!(it.takes(A, 12, Fire)[A].hp, 1)
    }),
    (Of2024, "orc fighter 1", |it| {
        assert_eq!(it.uses(A, "Adrenaline Rush", A)[A].temp_hp, 2)
    }),
    (Of2014, "tabaxi fighter 1", |it| {
        assert_eq!(it.uses(A, "Feline Agility", A).feet_left(A), 60)
    }),
    (Of2014, "goliath fighter 1", |it| {
        assert_eq!(it.low(HITS).uses(C, "Maul", A).lost(A), 10 - 3)
    }),
    (Of2014, "fighter 1 with Heavy Armor Master", |it| {
        assert_eq!(it.dice(HITS).uses(C, "Maul", A).lost(A), 7)
    }),
    (Of2014, "fighter 1 with Protection", |it| {
        assert_eq!(it.dice(&[19, 2]).uses(C, "Maul", B).lost(B), 0)
    }),
    (Of2014, "fighter 1 with Blind Fighting", |it| {
        assert!(it[A].sees_all())
    }),
    (Of2014, "fighter 1 with Great Weapon Fighting", |it| {
        assert_eq!(
            it.dice(&[10, 1, 2, 5]).uses(A, "Greatsword", C).lost(C),
            2 + 5 + 3
        )
    }),
    (Of2024, "fighter 1 with Great Weapon Fighting", |it| {
        assert_eq!(
            it.dice(&[10, 1, 5]).uses(A, "Greatsword", C).lost(C),
            3 + 5 + 3
        )
    }),
    (Of2014, "fighter 1 with Savage Attacker", |it| {
        assert_eq!(
            it.dice(&[10, 2, 7])
                .uses(A, "Longsword", C)
                .dice(&[10, 1])
                .uses(A, "Longsword", C)
                .lost(C),
            12 + 6
        )
    }),
    (Of2014, "fighter 1 with Great Weapon Master", |it| {
        it.takes(C, 999, Fire)
            .high(&[10, 10])
            .uses(A, "Greatsword", C)
            .tells("Hew", 1);
        assert!(it.lost(D) > 0 && !it.turn.bonus);
    }),
    (Of2014, "barbarian 1 with Polearm Master", |it| {
        assert_eq!(
            it.starts(C)
                .high(&[10, 1])
                .uses(C, "Maul", A)
                .starts(A)
                .starts(C)
                .dice(&[1])
                .uses(C, "Maul", A)
                .lost(C),
            13
        )
    }),
    (Of2014, "fighter 1 with Sentinel", |it| {
        it.dice(&[1])
            .uses(A, "Longsword", C)
            .starts(C)
            .high(&[1, 10])
            .uses(C, "Maul", B);
        assert_eq!((it.lost(C), it.speed(C)), (13, 0));
    }),
    (Of2014, "fighter 1 with Shield Master", |it| {
        assert!(it.high(&[10, 12]).uses(A, "Longsword", C).is(C, Prone))
    }),
    (Of2014, "cleric 1 with War Caster", |it| {
        assert!(it.uses(A, "Bless", A).low(&[1, 10]).takes(A, 1, Fire)[A].is_concentrating())
    }),
    (Of2024, "sorcerer 1 with Spell Sniper", |it| {
        assert_eq!(
            it.dice(&[1])
                .uses(C, "Maul", A)
                .high(&[10])
                .uses(A, "Fire Bolt", C)
                .lost(C),
            10
        )
    }),
    (Of2014, "wizard 1 with Elemental Adept", |it| {
        assert_eq!(it.high(&[10]).uses(A, "Fire Bolt", D).lost(D), 10)
    }),
    (Of2014, "fighter 1 with a Scroll of Shield", |it| {
        assert_eq!(it.dice(&[14]).uses(C, "Maul", A).lost(A), 0)
    }),
    (
        Of2014,
        "fighter 1 with a Scroll of Lesser Restoration",
        |it| {
            assert!(
                !it.dice(&[1])
                    .uses(C, "Glare", B)
                    .uses(A, "Lesser Restoration", B)
                    .is(B, Paralyzed)
            )
        },
    ),
    (Of2014, "fighter 1 with a Scroll of Revivify", |it| {
        assert_eq!(it.takes(B, 100, Fire).uses(A, "Revivify", B)[B].hp, 1)
    }),
    (Of2014, "fighter 1 with an Elemental Gem", |it| {
        _ = it
            .uses(A, "Elemental Gem", A)
            .tells("Earth Elemental 1 joins", 1)
    }),
    (Of2024, "barbarian 1 with a greataxe", |it| {
        it.dice(&[1])
            .uses(D, "Maul", A)
            .high(&[10])
            .uses(A, "Greataxe", C);
        assert!(!it.can_use(A, "Cleave", C) && it.high(&[10]).uses(A, "Cleave", D).lost(D) == 12);
    }),
    (Of2024, "rogue 1 with a shortsword and a dagger", |it| {
        let nick = it
            .plan
            .moves
            .iter()
            .find(|it| it.name() == "Off-hand Dagger");
        assert_eq!(nick.unwrap().feature.takes, Takes::Nothing);
    }),
];

#[test]
fn each_plays_out_by_its_rules() {
    let glare = r#"{"name": "Glare", "takes": "action", "target": {"range": 30}, "effects": [{"save":
        {"ability": "wisdom", "dc": 15, "fail": [{"status": {"conditions": ["paralyzed"]}}]}}]}"#;
    let fails = |(edition, words, scene): &&Scene| {
        let play = || {
            let foe = dummy()
                .weapon(
                    "Maul",
                    5,
                    r#"{"damage": {"dice": "10", "type": "bludgeoning"}}"#,
                )
                .with(glare);
            let fireproof = foe.clone().but(|it| it.defences.resists = vec![Fire]);
            scene(
                stage(
                    *edition,
                    &[built(*edition, words), hero(20)],
                    &[foe, fireproof],
                )
                .starts(A),
            );
        };
        std::panic::catch_unwind(play).is_err()
    };
    assert_eq!(
        Vec::from_iter(SCENES.iter().filter(fails).map(|it| it.1)),
        [""; 0]
    );
}
