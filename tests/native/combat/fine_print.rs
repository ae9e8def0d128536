//! The small print of particular features, as the SRDs have it.

use super::rehearsal::*;

#[test]
fn preserve_life_stops_at_half() {
    let mut stage = stage(Of2014, &[stock(Of2014, "cleric 5"), hero(38)], &[dummy()]);
    assert_eq!(
        stage.takes(B, 21, Fire).uses(A, "Preserve Life", B)[B].hp,
        19
    );
}

#[test]
fn a_volley_takes_the_whole_action() {
    let mut stage = stage(Of2014, &[stock(Of2014, "ranger 11")], &[dummy(), dummy()]);
    stage
        .unscripted()
        .uses(A, "Extra Attack", B)
        .tells("Volley", 0);
}

#[test]
fn a_bard_inspires_only_others() {
    let stage = stage(Of2014, &[stock(Of2014, "bard 5"), hero(10)], &[dummy()]);
    assert!(stage.can_use(A, "Bardic Inspiration", B));
    assert!(!stage.can_use(A, "Bardic Inspiration", A));
}

#[test]
fn lesser_restoration_ends_the_worst_condition_and_no_hold() {
    let cases = [
        (r#"{"conditions": ["paralyzed"]}"#, [false, true]),
        (
            r#"{"conditions": ["blinded", "restrained"], "modifiers": [{"has": "swallowed"}]}"#,
            [true, false],
        ),
    ];
    for (status, expected) in cases {
        let foes = [
            dummy().hexing(status),
            dummy().hexing(r#"{"conditions": ["poisoned"]}"#),
        ];
        let mut stage = stage(Of2014, &[dummy()], &foes);
        stage.uses(C, "Hex", A).uses(B, "Hex", A);
        stage.cure(
            A,
            Condition::bits(&[Blinded, Paralyzed, Poisoned]) as u16,
            true,
        );
        assert_eq!(
            [
                stage.is(A, Paralyzed) || stage.is(A, Blinded),
                stage.is(A, Poisoned)
            ],
            expected
        );
    }
}

#[test]
fn a_charge_needs_its_own_attack() {
    for (monster, right, wrong, feature) in [
        ("minotaur", "Gore", "Greataxe", "Charge"),
        ("minotaur skeleton", "Gore", "Greataxe", "Charge"),
        ("lion", "Claw", "Bite", "Pounce"),
    ] {
        for (attack, d20s, times) in [(right, &[15, 20][..], 1), (wrong, &[15], 0)] {
            let mut stage = duel(Of2014, stock(Of2014, monster), dummy());
            stage.turn.charged = 30;
            stage.low(d20s).uses(A, attack, B).tells(feature, times);
        }
    }
}

#[test]
fn a_behir_swallows_one_and_a_water_elemental_holds_two() {
    for edition in EDITIONS {
        for (monster, feature, most) in [("behir", "Swallow", 1), ("water elemental", "Whelm", 2)] {
            let stage = duel(edition, dummy(), stock(edition, monster));
            let held = stage
                .plan
                .status_kinds
                .iter()
                .find(|it| it.name == feature && it.is_a_hold());
            assert_eq!(held.unwrap().terms.holds, Some(most), "{edition} {monster}");
        }
    }
}

#[test]
fn the_swallowed_get_no_opportunity_attack_on_their_swallower() {
    let gullet = dummy().hexing(r#"{"modifiers": [{"has": "swallowed"}]}"#);
    let mut stage = duel(Of2014, dummy(), gullet);
    stage.uses(B, "Hex", A).low(&[2]).uses(A, "Club", B);
    stage
        .step(|fight| fight.break_away(B))
        .tells("opportunity", 0);
}

#[test]
fn nobody_teleports_out_of_the_2024_tarrasque_s_jaws() {
    let mut stage = duel(Of2024, caster(&["Misty Step"]), stock(Of2024, "tarrasque"));
    assert!(
        stage
            .low(&[15])
            .uses(B, "Bite", A)
            .uses(A, "Misty Step", A)
            .is(A, Grappled)
    );
}

#[test]
fn the_carapace_stops_darts_and_in_2014_lines() {
    for (edition, ignored) in [(Of2014, 4), (Of2024, 3)] {
        let mut stage = duel(
            edition,
            caster(&["Magic Missile", "Lightning Bolt"]),
            stock(edition, "tarrasque"),
        );
        stage.uses(A, "Magic Missile", B);
        let lightning = stage
            .plan
            .moves
            .iter()
            .position(|it| it.name() == "Lightning Bolt")
            .unwrap();
        let bolt = augury::combat::rules::Blow::new(stage.action(A, lightning), B);
        stage
            .unscripted()
            .step(|fight| fight.strike(bolt))
            .tells("untouched", ignored);
    }
}

#[test]
fn a_2024_stunning_strike_slows_and_exposes_one_who_saves() {
    let mut stage = duel(Of2024, stock(Of2024, "monk 5"), dummy());
    stage.low(&[15, 20]).uses(A, "Unarmed Strike", B);
    assert_eq!(stage.speed(B), 15);
    stage
        .low(&[2, 2])
        .uses(A, "Unarmed Strike", B)
        .tells("advantage", 1);
}

#[test]
fn a_save_against_one_mummy_holds_against_all() {
    let mummy = stock(Of2014, "mummy");
    let mut stage = stage(Of2014, &[dummy()], &[mummy.clone(), mummy]);
    stage.dice(&[20]).uses(B, "Dreadful Glare", A);
    let glare = stage[C]
        .stat_block
        .moves
        .clone()
        .find(|&id| stage.plan.moves[id].name() == "Dreadful Glare");
    assert!(stage.has_become_immune(glare.unwrap(), C, A));
}

#[test]
fn a_shadow_saves_at_disadvantage_in_sunlight() {
    for edition in EDITIONS {
        let mut encounter = melee(
            edition,
            &[caster(&["Sacred Flame"])],
            &[stock(edition, "shadow")],
        );
        encounter.setting.sunlight = true;
        Stage::of(&encounter)
            .low(&[20, 1])
            .uses(A, "Sacred Flame", B)
            .tells("fails a DC", 1);
    }
}

#[test]
fn a_counterspell_can_be_countered() {
    let mut stage = duel(
        Of2014,
        caster(&["Fireball", "Counterspell"]),
        caster(&["Counterspell"]),
    );
    stage
        .low(&[1])
        .uses(A, "Fireball", B)
        .tells("casts Counterspell", 2);
    assert_eq!(stage.lost(B), 8);
}

#[test]
fn a_legend_resists_a_2024_counterspell() {
    let legend = caster(&["Fireball"]).with(
        r#"{"name": "Resistance", "when": "it fails a save", "target": {"who": "itself"}, "effects": ["succeed"], "limits": [{"per": "day"}]}"#,
    );
    let mut stage = duel(Of2024, caster(&["Counterspell"]), legend);
    stage
        .low(&[1, 1])
        .uses(B, "Fireball", A)
        .tells("goes off all the same", 1);
}

#[test]
fn each_hit_on_a_rust_monster_takes_1_from_the_next() {
    let mut stage = duel(Of2014, dummy(), stock(Of2014, "rust monster"));
    assert_eq!(
        stage
            .high(&[19])
            .uses(A, "Club", B)
            .high(&[19])
            .uses(A, "Club", B)
            .lost(B),
        4 + 3
    );
}

#[test]
fn a_wraith_raises_a_specter_only_from_the_dead() {
    let mut stage = stage(Of2014, &[dummy(), dummy()], &[stock(Of2014, "wraith")]);
    assert!(!stage.can_use(C, "Create Specter", C));
    stage
        .takes(A, 1_000, Fire)
        .uses(C, "Create Specter", C)
        .tells("Specter 1 joins", 1);
}

#[test]
fn at_most_one_monster_in_twenty_has_something_ignored() {
    for edition in EDITIONS {
        let all = augury::content::bestiary::all(edition);
        let prepared = all
            .iter()
            .map(|it| augury::content::spellbook::prepare(it.clone(), edition));
        let ignoring = prepared.filter(|it| it.ignored().next().is_some()).count();
        assert!(ignoring * 20 <= all.len(), "{edition}: {ignoring}");
    }
}
