//! Eight monsters that between them use most of the rules. `A` is a dummy and `B` the monster.

use super::rehearsal::*;

fn against(edition: Edition, monster: &str) -> Stage {
    duel(edition, dummy(), stock(edition, monster))
}

/// Against a caster whose "Hex" is a DC 30 Wisdom save or be stunned for the turn.
fn hexed(edition: Edition, monster: &str) -> Stage {
    let hex = r#"{"name": "Hex", "takes": "action", "effects": [{"save": {"ability": "wisdom", "dc": 30,
        "fail": [{"status": {"conditions": ["stunned"]}}]}}]}"#;
    duel(
        edition,
        caster(&["Blur", "Fire Bolt"]).with(hex),
        stock(edition, monster),
    )
}

#[test]
fn each_attack_has_its_bonus_and_its_dice() {
    for (edition, monster, attack, to_hit, dice) in [
        (Of2014, "troll", "Bite", 7, "1d6+4"),
        (Of2014, "troll", "Claw", 7, "2d6+4"),
        (Of2024, "troll", "Rend", 7, "2d6+4"),
        (Of2024, "lich", "Eldritch Burst", 12, "4d12+5"),
        (Of2024, "lich", "Eldritch Burst (ranged)", 12, "4d12+5"),
        (Of2024, "lich", "Paralyzing Touch", 12, "3d6+5"),
        (Of2014, "lich", "Ray of Frost", 12, "4d8"),
        (Of2014, "vampire", "Unarmed Strike", 9, "1d8+4"),
        (Of2024, "vampire", "Grave Strike", 9, "1d8+2d6+4"),
        (Of2014, "medusa", "Snake Hair", 5, "1d4+4d6+2"),
        (Of2014, "medusa", "Shortsword", 5, "1d6+2"),
        (Of2014, "medusa", "Longbow", 5, "1d8+2d6+2"),
        (Of2024, "medusa", "Claw", 6, "2d6+3"),
        (Of2024, "medusa", "Snake Hair", 6, "1d4+4d6+3"),
        (Of2024, "medusa", "Poison Ray", 5, "2d8+2"),
        (Of2014, "mage", "Dagger", 5, "1d4+2"),
        (Of2014, "mage", "Fire Bolt", 6, "2d10"),
        (Of2024, "mage", "Arcane Burst", 6, "3d8+3"),
        (Of2014, "ghoul", "Bite", 2, "2d6+2"),
        (Of2024, "ghoul", "Bite", 4, "2d6+2"),
        (Of2014, "zombie", "Slam", 3, "1d6+1"),
        (Of2024, "zombie", "Slam", 3, "1d8+1"),
        (Of2014, "adult red dragon", "Bite", 14, "2d10+2d6+8"),
        (Of2014, "adult red dragon", "Claw", 14, "2d6+8"),
        (Of2014, "adult red dragon", "Tail", 14, "2d8+8"),
        (Of2024, "adult red dragon", "Rend", 14, "1d10+2d4+8"),
    ] {
        let stage = || {
            duel(
                edition,
                dummy().but(|it| it.ac = 10 + to_hit),
                stock(edition, monster),
            )
        };
        let lost = [
            stage().low(&[10]).uses(B, attack, A).lost(A),
            stage().high(&[10]).uses(B, attack, A).lost(A),
        ];
        assert_eq!(
            lost,
            super::spells::span(dice),
            "{edition} {monster} {attack}"
        );
        assert_eq!(
            stage().dice(&[9]).uses(B, attack, A).lost(A),
            0,
            "{edition} {monster} {attack}"
        );
    }
}

#[test]
fn each_damaging_save_has_its_dc_and_its_dice() {
    for (edition, monster, name, dc, most) in [
        (Of2014, "adult red dragon", "Fire Breath", 21, 18 * 6),
        (Of2024, "adult red dragon", "Fire Breath", 21, 17 * 6),
        (Of2024, "adult red dragon", "Fireball", 20, 8 * 6),
        (Of2014, "lich", "Disrupt Life", 18, 6 * 6),
        (Of2014, "lich", "Finger of Death", 20, 7 * 8 + 30),
        (Of2024, "lich", "Disrupt Life", 20, 9 * 6),
        (Of2024, "lich", "Fireball", 20, 10 * 6),
        (Of2024, "lich", "Lightning Bolt", 20, 10 * 6),
        (Of2024, "lich", "Chain Lightning", 20, 10 * 8),
        (Of2014, "mage", "Fireball (level 4)", 14, 9 * 6),
        (Of2014, "mage", "Cone of Cold", 14, 8 * 8),
        (Of2024, "mage", "Fireball", 14, 9 * 6),
        (Of2024, "mage", "Cone of Cold", 14, 8 * 8),
    ] {
        let stage = || {
            duel(
                edition,
                dummy().but(|it| it.saves = Abilities([5; 6])),
                stock(edition, monster),
            )
        };
        let lost = [dc - 6, dc - 5].map(|d20| stage().high(&[d20]).uses(B, name, A).lost(A));
        assert_eq!(lost, [most, most / 2], "{edition} {monster} {name}");
    }
}

#[test]
fn each_routine_makes_its_attacks() {
    for (edition, monster, routine, attacks) in [
        (
            Of2014,
            "troll",
            "Multiattack",
            &[("Bite", 1), ("Claw", 2)][..],
        ),
        (Of2024, "troll", "Multiattack", &[("Rend", 3)]),
        (Of2024, "lich", "Multiattack", &[("", 3)]),
        (Of2014, "lich", "Cantrip", &[("Ray of Frost", 1)]),
        (Of2014, "vampire", "Multiattack", &[("Unarmed Strike", 2)]),
        (
            Of2014,
            "vampire",
            "Unarmed Strike (legendary)",
            &[("Unarmed Strike", 1)],
        ),
        (Of2024, "vampire", "Multiattack", &[("Grave Strike", 2)]),
        (
            Of2024,
            "vampire",
            "Deathless Strike",
            &[("Grave Strike", 1)],
        ),
        (
            Of2014,
            "medusa",
            "Multiattack",
            &[("Snake Hair", 1), ("Shortsword", 2)],
        ),
        (
            Of2014,
            "medusa",
            "Multiattack (option 2)",
            &[("Longbow", 2)],
        ),
        (
            Of2024,
            "medusa",
            "Multiattack",
            &[("Snake Hair", 1), ("Claw", 2)],
        ),
        (
            Of2024,
            "medusa",
            "Multiattack (option 2)",
            &[("Poison Ray", 3)],
        ),
        (Of2024, "mage", "Multiattack", &[("Arcane Burst", 3)]),
        (Of2024, "ghoul", "Multiattack", &[("Bite", 2)]),
        (Of2014, "adult red dragon", "Tail Attack", &[("Tail", 1)]),
        (Of2024, "adult red dragon", "Pounce", &[("Rend", 1)]),
        (
            Of2024,
            "adult red dragon",
            "Fiery Rays",
            &[("Scorching Ray", 3)],
        ),
    ] {
        let mut stage = against(edition, monster);
        stage
            .dice(&vec![1; attacks.iter().map(|attack| attack.1).sum()])
            .uses(B, routine, A);
        attacks.iter().for_each(|(name, times)| {
            _ = stage.tells(&format!("misses Dummy with {name}"), *times)
        });
    }
}

#[test]
fn a_2024_dragon_keeps_to_its_claws_against_one_whom_fire_cannot_hurt() {
    let fireproof = dummy().but(|it| it.defences.immune_to = vec![Fire]);
    let mut stage = duel(Of2024, fireproof, stock(Of2024, "adult red dragon"));
    stage
        .dice(&[1; 3])
        .uses(B, "Multiattack", A)
        .tells("with Rend", 3);
}

#[test]
fn each_has_its_defences() {
    for (edition, monster, kind, lost) in [
        (Of2014, "lich", Slashing, 0),
        (Of2014, "lich", Necrotic, 5),
        (Of2024, "lich", Slashing, 10),
        (Of2024, "lich", Necrotic, 0),
        (Of2024, "lich", Cold, 5),
        (Of2014, "vampire", Slashing, 5),
        (Of2024, "vampire", Slashing, 10),
        (Of2024, "vampire", Necrotic, 5),
        (Of2014, "ghoul", Poison, 0),
        (Of2024, "zombie", Poison, 0),
        (Of2014, "adult red dragon", Fire, 0),
        (Of2024, "adult red dragon", Fire, 0),
    ] {
        assert_eq!(
            against(edition, monster).takes(B, 10, kind).lost(B),
            lost,
            "{edition} {monster} {kind}"
        );
    }
}

#[test]
fn legendary_resistance_runs_out() {
    for (monster, uses) in [
        ("lich", [3, 4]),
        ("vampire", [3, 3]),
        ("adult red dragon", [3, 3]),
    ] {
        for (edition, uses) in EDITIONS.into_iter().zip(uses) {
            let mut stage = hexed(edition, monster);
            assert_eq!(
                (0..9).find(|_| stage.dice(&[1]).uses(A, "Hex", B).is(B, Stunned)),
                Some(uses),
                "{monster}"
            );
        }
    }
}

#[test]
fn a_troll_regenerates_even_from_0_unless_burnt() {
    for (edition, hp, regains) in [(Of2014, 84, 10), (Of2024, 94, 15)] {
        let mut stage = against(edition, "troll");
        assert_eq!(stage.takes(B, 40, Cold).waits(B).lost(B), 40 - regains);
        assert_eq!(stage.takes(B, 1, Acid).waits(B).lost(B), 41 - regains);
        assert_eq!(stage.takes(B, hp, Cold).waits(B)[B].hp, regains);
        assert_eq!(
            stage.takes(B, hp, Cold).takes(B, 1, Fire).waits(B)[B].life,
            Life::Dead
        );
    }
}

#[test]
fn a_2024_troll_loses_limbs_and_charges() {
    let mut stage = against(Of2024, "troll");
    assert_eq!(
        stage
            .takes(B, 15, Slashing)
            .takes(B, 32, Cold)
            .takes(B, 14, Slashing)
            .standing[1]
            .len(),
        1
    );
    assert_eq!(
        (
            stage.takes(B, 15, Slashing).standing[1].len(),
            stage[B].modifiers.exhaustion
        ),
        (2, 1)
    );
    assert_eq!(stage.starts(B)[B].modifiers.exhaustion, 0);
    assert_eq!(stage.uses(B, "Charge", A).turn.feet_left, 30 + 15);
}

#[test]
fn a_zombie_stays_up_on_a_save_of_5_plus_the_damage() {
    for edition in EDITIONS {
        let worn = || {
            let mut stage = against(edition, "zombie");
            stage[B].hp = 2;
            stage
        };
        assert_eq!(worn().dice(&[12]).takes(B, 10, Fire)[B].hp, 1);
        assert_eq!(worn().dice(&[11]).takes(B, 10, Fire)[B].life, Life::Dead);
        assert_eq!(worn().takes(B, 10, Radiant)[B].life, Life::Dead);
        assert_eq!(worn().low(&[20]).uses(A, "Club", B)[B].life, Life::Dead);
    }
}

#[test]
fn a_ghoul_paralyzes_the_living() {
    let mut stage = against(Of2014, "ghoul");
    assert_eq!(stage.high(&[6, 10]).uses(B, "Claws", A).lost(A), 10);
    assert!(
        stage
            .low(&[6, 9])
            .uses(B, "Claws", A)
            .dice(&[9])
            .plays(A)
            .is(A, Paralyzed)
    );
    assert!(!stage.dice(&[10]).plays(A).is(A, Paralyzed));
    let mut stage = against(Of2024, "ghoul");
    assert!(stage.high(&[6, 9]).uses(B, "Claw", A).is(A, Paralyzed) && stage.lost(A) == 6);
    assert!(!stage.plays(A).is(A, Paralyzed));
    for (edition, claw) in [(Of2014, "Claws"), (Of2024, "Claw")] {
        assert!(
            !duel(edition, stock(edition, "zombie"), stock(edition, "ghoul"))
                .low(&[9])
                .uses(B, claw, A)
                .is(A, Paralyzed)
        );
    }
}

#[test]
fn a_2014_medusa_petrifies_at_once_or_on_a_second_failure() {
    // Only the surprised meet her gaze.
    let caught_out = || {
        let mut stage = against(Of2014, "medusa");
        stage[A].surprised = true;
        stage
    };
    assert!(!caught_out().dice(&[14]).starts(A).is(A, Restrained));
    assert_eq!(caught_out().dice(&[9]).starts(A)[A].life, Life::Stone);
    for (second, life) in [(13, Life::Stone), (14, Life::Up)] {
        let mut stage = caught_out();
        assert!(stage.dice(&[10]).waits(A).is(A, Restrained));
        assert_eq!(
            (
                stage.dice(&[second]).waits(A)[A].life,
                stage.is(A, Restrained)
            ),
            (life, false)
        );
    }
}

#[test]
fn a_2024_medusa_petrifies_on_a_second_failure() {
    for (second, life) in [(12, Life::Stone), (13, Life::Up)] {
        let mut stage = against(Of2024, "medusa");
        assert!(
            stage
                .starts(B)
                .dice(&[1])
                .uses(B, "Petrifying Gaze", A)
                .is(A, Restrained)
        );
        assert!(!stage.can_use(B, "Petrifying Gaze", A));
        assert_eq!(stage.dice(&[second]).waits(A)[A].life, life);
    }
}

#[test]
fn a_dragon_breathes_again_on_a_5_or_6() {
    for edition in EDITIONS {
        let mut stage = against(edition, "adult red dragon");
        stage.low(&[1]).uses(B, "Fire Breath", A);
        assert_eq!(
            [4, 5].map(|d6| stage.dice(&[d6]).starts(B).can_use(B, "Fire Breath", A)),
            [false, true]
        );
    }
}

#[test]
fn a_2014_dragon_frightens_once_and_beats_its_wings() {
    let mut stage = against(Of2014, "adult red dragon");
    assert!(
        stage
            .dice(&[18, 1, 1, 1])
            .uses(B, "Multiattack", A)
            .tells("with Bite", 1)
            .tells("with Claw", 2)
            .is(A, Frightened)
    );
    assert!(
        !stage
            .dice(&[19])
            .waits(A)
            .dice(&[1, 1, 1])
            .uses(B, "Multiattack", A)
            .is(A, Frightened)
    );
    assert!(stage.high(&[20]).uses(B, "Wing Attack", A).is(A, Prone) && stage.lost(A) == 20);
}

#[test]
fn a_2024_legend_commands_once_a_round() {
    for (monster, action, dc) in [
        ("adult red dragon", "Commanding Presence", 20),
        ("vampire", "Beguile", 17),
    ] {
        let mut stage = against(Of2024, monster);
        assert!(
            stage.dice(&[dc - 1]).uses(B, action, A)[A]
                .modifiers
                .has(Quality::NoActions)
        );
        assert!(!stage.can_use(B, action, A) && stage.starts(B).can_use(B, action, A));
    }
}

#[test]
fn a_vampire_bites_only_the_held_and_drinks_the_necrotic_damage() {
    // In 2014 the bite is an attack for 1d6+4 and 3d6; in 2024 a DC 17 save against 1d4+4 and 3d8.
    for (edition, grab, d20, piercing, necrotic) in [
        (Of2014, "Unarmed Strike (grapple)", 10, 10, 18),
        (Of2024, "Grave Strike", 16, 8, 24),
    ] {
        let mut stage = against(edition, "vampire");
        assert!(!stage.can_use(B, "Bite", A));
        let before = stage.takes(B, 50, Fire).low(&[10]).uses(B, grab, A).lost(A);
        stage.high(&[d20]).uses(B, "Bite", A);
        assert_eq!(
            (stage.lost(A) - before, stage[A].max_hp, stage.lost(B)),
            (piercing + necrotic, 1_000 - necrotic, 50 - necrotic)
        );
    }
}

#[test]
fn a_vampire_charms_a_victim_into_its_bite() {
    for edition in EDITIONS {
        let mut stage = against(edition, "vampire");
        stage.dice(&[16]).uses(B, "Charm", A);
        assert!(stage.can_use(B, "Bite", A) && !stage.can_use(A, "Club", B));
    }
}

#[test]
fn a_2014_vampire_regenerates_and_calls_its_children() {
    let mut stage = against(Of2014, "vampire");
    assert_eq!(stage.takes(B, 50, Fire).waits(B).lost(B), 30);
    assert_eq!(stage.takes(B, 1, Radiant).waits(B).lost(B), 31);
    stage.dice(&[1, 2, 2]).uses(B, "Children of the Night", A);
    let foes_in = |round| {
        stage.round = round;
        stage.step(|fight| fight.admit_arrivals()).standing[1].len()
    };
    assert_eq!([2, 3].map(foes_in), [1, 4]);
    assert_eq!(stage.takes(B, 200, Fire)[B].life, Life::Dead);
}

#[test]
fn a_2014_legend_pays_for_its_dearer_actions() {
    let mut stage = against(Of2014, "vampire");
    stage
        .dice(&[1])
        .uses(B, "Charm", A)
        .dice(&[1])
        .step(|fight| {
            fight.whose_turn = A;
            fight.after_turn(true);
            fight.make_choices();
        });
    assert_eq!(stage.tells("with Bite", 1)[B].legendary_actions, 1);
    assert_eq!(stage.starts(B).uses(B, "Move", A).turn.feet_left, 30 + 30);
    let mut stage = against(Of2014, "lich");
    let touch = stage[B]
        .stat_block
        .repertoire
        .legendary
        .iter()
        .find(|&&id| stage.plan.moves[id].name() == "Paralyzing Touch");
    let touch = stage.action(B, *touch.unwrap());
    assert_eq!(
        stage
            .dice(&[1])
            .step(|fight| fight.carry_out(B, touch.into()))
            .tells("with Paralyzing Touch", 1)[B]
            .legendary_actions,
        1
    );
}

#[test]
fn sunlight_burns_a_vampire_and_stops_its_regeneration() {
    for edition in EDITIONS {
        let mut encounter = melee(edition, &[dummy()], &[stock(edition, "vampire")]);
        encounter.setting.sunlight = true;
        let mut stage = Stage::of(&encounter);
        assert_eq!(stage.takes(B, 30, Fire).starts(B).lost(B), 50);
        assert!(stage[B].modifiers.has(Quality::Disadvantage));
    }
}

#[test]
fn a_2014_lich_paralyzes_frightens_and_resists_turning() {
    let mut stage = against(Of2014, "lich");
    assert!(
        stage
            .high(&[10, 17])
            .uses(B, "Paralyzing Touch", A)
            .is(A, Paralyzed)
            && stage.lost(A) == 18
    );
    assert!(!stage.dice(&[18]).waits(A).is(A, Paralyzed));
    assert!(
        stage
            .dice(&[17])
            .uses(B, "Frightening Gaze", A)
            .is(A, Frightened)
    );
    assert!(
        !stage
            .dice(&[18])
            .waits(A)
            .uses(B, "Frightening Gaze", A)
            .is(A, Frightened)
    );
    let mut stage = duel(Of2014, stock(Of2014, "cleric 2"), stock(Of2014, "lich"));
    stage
        .dice(&[1, 4])
        .uses(A, "Turn Undead", B)
        .tells("makes a DC 13", 1)
        .tells("Legendary Resistance", 0);
}

#[test]
fn a_turned_zombie_that_is_hurt_is_said_to_be_turned_no_longer() {
    let mut stage = duel(Of2014, stock(Of2014, "cleric 2"), stock(Of2014, "zombie"));
    stage.dice(&[1]).uses(A, "Turn Undead", B)[B].temp_hp = 5;
    stage
        .takes(B, 2, Fire)
        .tells("(22 HP left, and 3 temporary)", 1)
        .tells("Zombie is no longer turned", 1);
}

#[test]
fn a_2024_lich_paralyzes_frightens_and_teleports() {
    let mut stage = against(Of2024, "lich");
    assert!(
        stage
            .low(&[10])
            .uses(B, "Paralyzing Touch", A)
            .waits(A)
            .is(A, Paralyzed)
    );
    assert!(!stage.starts(B).is(A, Paralyzed));
    assert_eq!(
        stage.high(&[]).uses(B, "Deathly Teleport", A).lost(A),
        8 + 20
    );
    assert!(
        stage
            .dice(&[19])
            .uses(B, "Frightening Gaze", A)
            .is(A, Frightened)
    );
}

#[test]
fn a_lich_and_a_mage_shield_themselves_and_counter_spells() {
    for (edition, monster, ac) in [
        (Of2014, "lich", 17),
        (Of2024, "lich", 20),
        (Of2014, "mage", 15),
        (Of2024, "mage", 15),
    ] {
        assert_eq!(
            hexed(edition, monster)
                .dice(&[ac - 7])
                .uses(A, "Fire Bolt", B)
                .tells("casts Shield", 1)[B]
                .ac(),
            ac + 5
        );
        let save: &[i32] = if edition == Of2024 { &[13] } else { &[] };
        hexed(edition, monster)
            .dice(save)
            .uses(A, "Blur", A)
            .tells("spell fails", 1);
    }
}

#[test]
fn a_2024_mage_has_its_daily_uses() {
    for (name, uses) in [("Fireball", 2), ("Cone of Cold", 1), ("Misty Step", 3)] {
        let mut stage = against(Of2024, "mage");
        let d20s: &[i32] = if uses < 3 { &[1] } else { &[] };
        assert_eq!(
            (1..9).find(|_| !stage.low(d20s).uses(B, name, A).can_use(B, name, A)),
            Some(uses),
            "{name}"
        );
    }
}
