//! Spells that ride on a weapon, or guard their caster. The club is +0 to hit for 1d4.

use super::rehearsal::*;
use super::spells::Scene;

fn by(edition: Edition, old: i32, new: i32) -> i32 {
    if edition == Of2014 { old } else { new }
}

/// At caster level 5.
fn blade(edition: Edition, spell: &str) {
    let mut stage = duel(
        edition,
        caster(&[spell]).but(|it| it.casting.caster_level = 5),
        dummy(),
    );
    assert_eq!(stage.high(&[10]).uses(A, spell, B).lost(B), 4 + 8);
}

/// With only slots of the spell's own level, against an enemy worth one. `d20s` follow the hit.
fn smite(edition: Edition, spell: &str, slots: &[u8], d20s: &[i32]) -> Stage {
    let foe = dummy()
        .weapon("Maul", 9, r#"{"damage": {"dice": "90"}}"#)
        .but(|it| it.hp = 40);
    let smiter = caster(&[spell]).weapon("Sword", 0, r#"{"damage": {"dice": "20"}}"#);
    let mut stage = duel(
        edition,
        smiter.but(|it| it.casting.slots = slots.into()),
        foe,
    );
    stage
        .starts(A)
        .high(&[&[10], d20s].concat())
        .uses(A, "Sword", B);
    stage
}

pub const SCENES: &[Scene] = &[
    ("Booming Blade", |edition, _| {
        blade(edition, "Booming Blade")
    }),
    ("Green-Flame Blade", |edition, _| {
        blade(edition, "Green-Flame Blade")
    }),
    ("True Strike", |edition, mut stage| match edition {
        Of2014 => assert_eq!(
            stage
                .uses(A, "True Strike", A)
                .high(&[1, 10])
                .uses(A, "Club", B)
                .lost(B),
            4
        ),
        Of2024 => assert_eq!(stage.high(&[3]).uses(A, "True Strike", B).lost(B), 8 + 4),
    }),
    ("Searing Smite", |edition, _| {
        assert_eq!(
            smite(edition, "Searing Smite", &[1], &[])
                .high(&[])
                .starts(B)
                .lost(B),
            20 + 6 + 6
        )
    }),
    ("Wrathful Smite", |edition, _| {
        assert!(smite(edition, "Wrathful Smite", &[1], &[14]).is(B, Frightened))
    }),
    ("Thunderous Smite", |edition, _| {
        let stage = smite(edition, "Thunderous Smite", &[1], &[14]);
        assert!(stage.is(B, Prone) && stage.lost(B) == 20 + 12);
    }),
    ("Shining Smite", |edition, _| {
        assert_eq!(
            smite(edition, "Shining Smite", &[0, 1], &[]).lost(B),
            20 + 12
        )
    }),
    ("Ensnaring Strike", |edition, _| {
        let mut stage = smite(edition, "Ensnaring Strike", &[1], &[14]);
        assert!(stage.is(B, Restrained) && stage.high(&[]).starts(B).lost(B) == 20 + 6);
    }),
    ("Protection from Evil and Good", |edition, _| {
        for (kind, d20s, lost) in [
            (CreatureType::Fiend, &[15, 2][..], 0),
            (CreatureType::Beast, &[15], 4),
        ] {
            let mut stage = duel(
                edition,
                caster(&["Protection from Evil and Good"]),
                dummy().but(|it| it.kind = kind),
            );
            let d20s = [d20s, if lost > 0 { &[20] } else { &[] }].concat();
            assert_eq!(
                stage
                    .uses(A, "Protection from Evil and Good", A)
                    .high(&d20s)
                    .uses(B, "Club", A)
                    .lost(A),
                lost
            );
        }
    }),
    ("Absorb Elements", |edition, _| {
        let mut stage = duel(
            edition,
            caster(&["Absorb Elements"]).but(|it| it.hp = 200),
            dummy(),
        );
        assert_eq!(
            stage.takes(A, 80, Psychic).takes(A, 81, Cold).lost(A),
            80 + 40
        );
        // At their highest, the bite is 2d10 + 10 piercing and 4d6 fire.
        let wizard = caster(&["Absorb Elements"]).but(|it| it.hp = 50);
        let mut stage = duel(edition, wizard, stock(Of2014, "ancient red dragon"));
        assert_eq!(stage.high(&[19]).uses(B, "Bite", A).lost(A), 30 + 24 / 2);
    }),
    ("Beacon of Hope", |edition, _| {
        let mut stage = duel(
            edition,
            caster(&["Beacon of Hope"]),
            caster(&["Toll the Dead"]),
        );
        assert_eq!(
            stage
                .uses(A, "Beacon of Hope", A)
                .dice(&[1, 15])
                .uses(B, "Toll the Dead", A)
                .lost(A),
            0
        );
    }),
    ("False Life", |edition, mut stage| {
        assert_eq!(
            stage.high(&[]).uses(A, "False Life", A)[A].temp_hp,
            by(edition, 8, 12)
        )
    }),
    ("Heroism", |_, mut stage| {
        assert_eq!(stage.uses(A, "Heroism", A).starts(A)[A].temp_hp, 4)
    }),
    ("Armor of Agathys", |_, mut stage| {
        stage
            .uses(A, "Armor of Agathys (level 2)", A)
            .high(&[10])
            .uses(B, "Club", A);
        assert_eq!((stage[A].temp_hp, stage.lost(B)), (10 - 4, 10));
    }),
    ("Grease", |_, mut stage| {
        assert!(stage.dice(&[14]).uses(A, "Grease", B).is(B, Prone))
    }),
    ("Warding Bond", |edition, _| {
        let mut stage = stage(edition, &[caster(&["Warding Bond"]), hero(9)], &[dummy()]);
        assert_eq!(stage.uses(A, "Warding Bond", B)[B].ac(), 11);
    }),
    ("Dragon's Breath", |_, mut stage| {
        assert_eq!(
            stage
                .uses(A, "Dragon's Breath", A)
                .high(&[14])
                .uses(A, "Dragon's breath", B)
                .lost(B),
            18
        )
    }),
    ("Alter Self", |_, mut stage| {
        assert_eq!(
            stage
                .uses(A, "Alter Self", A)
                .high(&[3])
                .uses(A, "Grown claws", B)
                .lost(B),
            6 + 4
        )
    }),
    ("Aura of Vitality", |_, mut stage| {
        assert_eq!(
            stage
                .takes(A, 20, Fire)
                .uses(A, "Aura of Vitality", A)
                .high(&[])
                .uses(A, "Vitality", A)
                .lost(A),
            8
        )
    }),
    ("Conjure Animals", |edition, mut stage| match edition {
        Of2014 => _ = stage.uses(A, "Conjure Animals", A).tells("joins", 2),
        Of2024 => assert_eq!(stage.high(&[14]).uses(A, "Conjure Animals", B).lost(B), 30),
    }),
    ("Conjure Woodland Beings", |edition, mut stage| {
        let d20s: &[i32] = if edition == Of2024 { &[14] } else { &[] };
        assert_eq!(
            stage
                .uses(A, "Conjure Woodland Beings", A)
                .high(d20s)
                .starts(B)
                .lost(B),
            by(edition, 0, 40)
        )
    }),
    ("Conjure Minor Elementals", |edition, mut stage| {
        stage
            .uses(A, "Conjure Minor Elementals", A)
            .high(&[10])
            .uses(A, "Club", B);
        assert_eq!(
            (stage.lost(B), stage.standing[0].len()),
            (by(edition, 4, 4 + 16), 1)
        );
    }),
];
