//! The core rules, and above all those that simulators are known to get wrong.

use super::rehearsal::*;

const FIRE_BLAST: &str = r#"{"name": "Blast", "takes": "action", "effects": [{"save": {"ability": "dexterity", "dc": 13,
    "half": true, "fail": [{"damage": {"dice": "27", "type": "fire"}}]}}]}"#;

fn concentrating(edition: Edition) -> Stage {
    let mut stage = duel(edition, caster(&["Blur"]), dummy());
    stage.uses(A, "Blur", A);
    stage
}

fn dying(hero: Creature) -> Stage {
    let (hp, mut stage) = (hero.stats.hp as i32, duel(Of2014, hero, dummy()));
    stage.takes(A, hp, Fire);
    stage
}

/// The share of 40,000 uses of a move after which this holds.
fn share(attacker: Creature, target: Creature, holds: impl Fn(&Fight) -> bool) -> f64 {
    let scenario = scenario(&melee(Of2014, &[attacker], &[target]));
    let mut fight = Fight::new(&scenario);
    let trial = |&trial: &u64| {
        fight.reset(1, trial);
        let attack = fight.action(A, 1);
        fight.perform(attack, Some(B));
        holds(&fight)
    };
    (0..40_000).filter(trial).count() as f64 / 40_000.0
}

#[test]
fn resistance_comes_before_vulnerability() {
    let target = dummy()
        .but(|it| (it.defences.resists, it.defences.vulnerable_to) = (vec![Fire], vec![Fire]));
    assert_eq!(duel(Of2014, dummy(), target).takes(B, 11, Fire).lost(B), 10);
}

#[test]
fn a_save_and_resistance_each_halve_and_round_down() {
    let mut stage = duel(
        Of2014,
        dummy().with(FIRE_BLAST),
        dummy().but(|it| it.defences.resists = vec![Fire]),
    );
    assert_eq!(stage.dice(&[13]).uses(A, "Blast", B).lost(B), 6);
}

#[test]
fn evasion_takes_nothing_or_half() {
    let nimble = dummy().with(r#"{"name": "Evasion", "modifiers": [{"has": "evasion"}]}"#);
    let mut stage = duel(Of2014, dummy().with(FIRE_BLAST), nimble);
    assert_eq!(stage.dice(&[13]).uses(A, "Blast", B).lost(B), 0);
    assert_eq!(stage.dice(&[12]).uses(A, "Blast", B).lost(B), 13);
}

#[test]
fn temporary_hit_points_go_first_and_do_not_add_up() {
    let ward = r#"{"name": "Ward", "target": {"who": "itself"}, "effects": [{"temp_hp": "1d10"}]}"#;
    let mut stage = duel(Of2014, hero(50).with(ward), dummy());
    stage
        .dice(&[10])
        .uses(A, "Ward", A)
        .dice(&[4])
        .uses(A, "Ward", A)
        .takes(A, 8, Fire);
    assert_eq!((stage[A].hp, stage[A].temp_hp), (50, 2));
}

#[test]
fn damage_to_temporary_hit_points_tests_concentration() {
    let mut stage = concentrating(Of2014);
    stage[A].temp_hp = 30;
    stage
        .dice(&[14])
        .takes(A, 30, Fire)
        .tells("loses concentration (DC 15)", 1);
    assert!(!stage[A].modifiers.has(Quality::Obscured));
}

#[test]
fn the_concentration_dc_is_half_the_damage_from_10_and_in_2024_to_30() {
    for (edition, damage, dc) in [
        (Of2014, 21, 10),
        (Of2014, 23, 11),
        (Of2014, 70, 35),
        (Of2024, 70, 30),
    ] {
        concentrating(edition)
            .dice(&[10])
            .takes(A, damage, Fire)
            .tells(&format!("(DC {dc})"), 1);
    }
}

#[test]
fn a_third_success_is_stable_and_still_unconscious() {
    let mut stage = dying(hero(20));
    stage
        .dice(&[10])
        .plays(A)
        .dice(&[10])
        .plays(A)
        .dice(&[19])
        .plays(A)
        .plays(A);
    assert_eq!((stage[A].life, stage[A].hp), (Life::Stable, 0));
}

#[test]
fn only_a_natural_1_is_two_failures() {
    assert_eq!(
        dying(hero(20))
            .dice(&[9])
            .plays(A)
            .dice(&[9])
            .plays(A)
            .dice(&[1])
            .plays(A)[A]
            .life,
        Life::Dead
    );
    assert_eq!(dying(hero(20)).dice(&[1]).plays(A)[A].failures, 2);
    let cursed = hero(20).with(r#"{"name": "Curse", "modifiers": [{"saves": -4}]}"#);
    assert_eq!(dying(cursed).dice(&[5]).plays(A)[A].failures, 1);
}

#[test]
fn death_saves_without_help_have_their_exact_odds() {
    /// Dead, stable and back up, over every run of d20s.
    fn odds(stage: &mut Stage, successes: u8, failures: u8) -> [f64; 3] {
        let mut sum = [0.0; 3];
        for (d20, faces) in [(1, 1.0), (9, 8.0), (10, 10.0), (20, 1.0)] {
            stage.reset(1, 0);
            stage.takes(A, 20, Fire);
            (stage[A].successes, stage[A].failures) = (successes, failures);
            let after = stage.dice(&[d20]).starts(A)[A].clone();
            let then = match after.life {
                Life::Dying => odds(stage, after.successes, after.failures),
                life => [Life::Dead, Life::Stable, Life::Up].map(|it| f64::from(it == life)),
            };
            sum = std::array::from_fn(|end| sum[end] + then[end] * faces / 20.0);
        }
        sum
    }
    let odds = odds(&mut dying(hero(20)), 0, 0);
    assert!(
        odds.iter()
            .zip([0.404875, 0.41375, 0.181375])
            .all(|(got, exact)| (got - exact).abs() < 1e-9),
        "{odds:?}"
    );
}

#[test]
fn a_hit_on_the_dying_from_5_feet_is_a_crit_and_two_failures() {
    assert_eq!(
        dying(hero(20))
            .dice(&[2, 10, 1, 1])
            .uses(B, "Club", A)
            .tells("crits", 1)[A]
            .failures,
        2
    );
}

#[test]
fn healing_starts_from_0_and_massive_damage_kills() {
    let mut stage = duel(Of2014, hero(20), dummy());
    stage
        .takes(A, 15, Fire)
        .takes(A, 12, Fire)
        .dice(&[9])
        .plays(A)
        .dice(&[10])
        .plays(A)
        .heal(A, 3);
    assert_eq!(
        (
            stage[A].life,
            stage[A].hp,
            stage[A].successes,
            stage[A].failures
        ),
        (Life::Up, 3, 0, 0)
    );
    for (damage, life) in [(24, Life::Dying), (25, Life::Dead)] {
        assert_eq!(
            duel(Of2014, hero(20), dummy())
                .takes(A, 15, Fire)
                .takes(A, damage, Fire)[A]
                .life,
            life
        );
    }
}

#[test]
fn a_crit_doubles_all_dice_but_those_that_only_a_crit_adds() {
    let rogue = dummy().weapon("Rapier", 0, r#"{"damage": {"dice": "1d8+3"}}"#);
    let rogue = rogue
        .with(r#"{"name": "Sneak", "when": "it hits", "effects": [{"damage": {"dice": "2d6"}}]}"#);
    assert_eq!(
        duel(Of2014, rogue.clone(), dummy())
            .dice(&[20, 8, 7, 6, 5, 4, 3])
            .uses(A, "Rapier", B)
            .lost(B),
        33 + 3
    );
    let brutal = r#"{"name": "Brutal", "when": "it hits", "only_if": ["crit"], "effects": [{"damage": {"dice": "1d12"}}]}"#;
    assert_eq!(
        duel(Of2014, rogue.with(brutal), dummy())
            .high(&[20])
            .uses(A, "Rapier", B)
            .lost(B),
        16 + 24 + 3 + 12
    );
}

#[test]
fn a_wide_crit_range_with_advantage_crits_19_percent_of_the_time() {
    let keen = dummy().with(
        r#"{"name": "Keen", "modifiers": [{"crits_from": 19}, {"has": "advantage on attacks"}]}"#,
    );
    let mut stage = duel(Of2014, keen, dummy().but(|it| it.hp = 9_000));
    (0..400).for_each(|pair| {
        _ = stage
            .low(&[1 + pair / 20, 1 + pair % 20])
            .uses(A, "Club", B)
    });
    stage.tells("crits", 76);
}

#[test]
fn a_1_always_misses_and_a_20_always_crits() {
    for (to_hit, ac, hits) in [(30, 10, 18), (0, 30, 0)] {
        let attacker = dummy().weapon("Axe", to_hit, r#"{"damage": {"dice": "1"}}"#);
        let mut stage = duel(Of2014, attacker, dummy().but(|it| it.ac = ac));
        (1..=20).for_each(|d20| _ = stage.dice(&[d20]).uses(A, "Axe", B));
        stage.tells("hits", hits).tells("crits", 1);
    }
}

#[test]
fn seeded_dice_hit_as_often_as_arithmetic_says() {
    let attacker = dummy().weapon("Axe", 4, r#"{"damage": {"dice": "1"}}"#);
    let hits = share(attacker, dummy().but(|it| it.ac = 15), |fight| {
        fight[B].hp < 1_000
    });
    assert!((hits - 0.5).abs() < 0.01, "{hits}");
}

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
fn a_crit_forces_one_save_and_does_not_double_its_damage() {
    let venom = r#"{"damage": {"dice": "1d4"}},
        {"save": {"ability": "constitution", "dc": 11, "fail": [{"damage": {"dice": "2d6", "type": "poison"}}]}}"#;
    assert_eq!(
        duel(Of2014, dummy().weapon("Sting", 0, venom), dummy())
            .high(&[20, 10])
            .uses(A, "Sting", B)
            .lost(B),
        8 + 12
    );
}

#[test]
fn saves_have_no_automatic_failure_or_success() {
    for (bonus, d20, lost) in [(30, 1, 0), (-10, 20, 27)] {
        let target = dummy().but(|it| it.saves = Abilities([bonus; 6]));
        let mut stage = duel(
            Of2014,
            dummy().with(&FIRE_BLAST.replace("true", "false")),
            target,
        );
        assert_eq!(stage.dice(&[d20]).uses(A, "Blast", B).lost(B), lost);
    }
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
fn a_magic_weapon_passes_resistance_to_nonmagical_ones() {
    let target = dummy().but(|it| it.defences.resists_nonmagical = vec![Slashing]);
    // 1d8, with Strength and the duelling style; from level 8 the sword is +1.
    for (combatant, lost) in [("fighter 7", (8 + 5 + 2) / 2), ("fighter 8", 8 + 5 + 2 + 1)] {
        assert_eq!(
            duel(Of2014, stock(Of2014, combatant), target.clone())
                .high(&[10])
                .uses(A, "Longsword", B)
                .lost(B),
            lost
        );
    }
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

/// `B` is put in a condition by `A`, who has a sling.
fn afflicted(edition: Edition, condition: Condition) -> Stage {
    let sling = r#"{"name": "Sling", "takes": "action", "target": {"range": 30},
        "effects": [{"attack": {"to_hit": 0, "ranged": true, "hit": [{"damage": {"dice": "1"}}]}}]}"#;
    let hexer = dummy()
        .with(sling)
        .with(FIRE_BLAST)
        .hexing(&format!(r#"{{"conditions": ["{condition}"]}}"#));
    let mut stage = stage(edition, &[hexer], &[dummy()]);
    stage.uses(A, "Hex", B);
    stage
}

#[test]
fn conditions_give_advantage_and_disadvantage() {
    let (up, down, even) = (Some(", advantage"), Some(", disadvantage"), None);
    // Shooting at it, swinging at it, and its own attack.
    for (condition, edges) in [
        (Blinded, [up, up, down]),
        (Deafened, [even, even, even]),
        (Frightened, [even, even, down]),
        (Grappled, [even, even, even]),
        (Invisible, [down, down, up]),
        (Poisoned, [even, even, down]),
        (Prone, [down, up, down]),
        (Restrained, [up, up, down]),
    ] {
        for (edition, (edge, (who, weapon, at))) in EDITIONS.into_iter().flat_map(|edition| {
            edges
                .into_iter()
                .zip([(A, "Sling", B), (A, "Club", B), (B, "Club", A)])
                .map(move |case| (edition, case))
        }) {
            let d20s: &[i32] = if edge.is_some() { &[2, 3] } else { &[2] };
            afflicted(edition, condition)
                .dice(d20s)
                .uses(who, weapon, at)
                .tells(edge.unwrap_or("AC 10)"), 1);
        }
    }
}

#[test]
fn the_incapacitated_lose_their_turns_and_the_limp_fail_dexterity_saves() {
    for condition in [Incapacitated, Paralyzed, Stunned, Unconscious] {
        let d20s: &[i32] = if condition == Incapacitated {
            &[1]
        } else {
            &[]
        };
        assert_eq!(
            afflicted(Of2014, condition)
                .plays(B)
                .dice(d20s)
                .uses(A, "Blast", B)
                .lost(B),
            27
        );
    }
    assert_eq!(
        afflicted(Of2014, Restrained)
            .dice(&[20, 1])
            .uses(A, "Blast", B)
            .lost(B),
        27
    );
}

#[test]
fn a_close_hit_on_the_paralyzed_or_unconscious_is_a_crit() {
    for (condition, crits) in [(Paralyzed, 1), (Unconscious, 1), (Stunned, 0)] {
        afflicted(Of2024, condition)
            .low(&[2, 10])
            .uses(A, "Club", B)
            .tells("crits", crits);
    }
    afflicted(Of2024, Paralyzed)
        .low(&[2, 10])
        .uses(A, "Sling", B)
        .tells("hits", 1);
}

#[test]
fn the_charmed_do_not_attack_their_charmer_and_the_petrified_are_out() {
    assert!(!afflicted(Of2014, Charmed).can_use(B, "Club", A));
    assert!(afflicted(Of2014, Petrified).is_beaten(Side::Foes));
}

#[test]
fn exhaustion_follows_its_edition_and_kills_at_six() {
    afflicted(Of2024, Exhaustion)
        .uses(A, "Hex", B)
        .dice(&[13])
        .uses(B, "Club", A)
        .tells("(9 against AC 10)", 1);
    afflicted(Of2014, Exhaustion)
        .uses(A, "Hex", B)
        .dice(&[2])
        .uses(B, "Club", A)
        .uses(A, "Hex", B)
        .dice(&[20, 2])
        .uses(B, "Club", A);
    let mut stage = afflicted(Of2014, Exhaustion);
    assert_eq!(
        [(); 5].map(|()| stage.uses(A, "Hex", B)[B].is_up()),
        [true, true, true, true, false]
    );
}

#[test]
fn a_status_lasts_as_long_as_it_says() {
    // After: the rest of A's turn, B's start, B's end, A's start, A's end.
    for (lasts, steps) in [
        ("this turn", 0),
        ("until the target's next turn starts", 1),
        ("until the target's next turn ends", 2),
        ("until its next turn starts", 3),
        ("until its next turn ends", 4),
        ("1 minute", 39),
    ] {
        let mut stage = duel(
            Of2014,
            dummy().hexing(&format!(
                r#"{{"conditions": ["poisoned"], "lasts": "{lasts}"}}"#
            )),
            dummy(),
        );
        stage.starts(A).uses(A, "Hex", B);
        let ends = |step: &usize| match step % 4 {
            0 => !stage.ends(A).is(B, Poisoned),
            1 => !stage.starts(B).is(B, Poisoned),
            2 => !stage.ends(B).is(B, Poisoned),
            _ => !stage.starts(A).is(B, Poisoned),
        };
        assert_eq!((0..50).find(ends), Some(steps), "{lasts}");
    }
}

#[test]
fn a_grapple_ends_when_the_grappler_is_incapacitated() {
    let grappler = dummy().hexing(r#"{"conditions": ["grappled"], "escape_dc": 12}"#);
    let mut stage = duel(
        Of2014,
        grappler,
        dummy().hexing(r#"{"conditions": ["stunned"]}"#),
    );
    assert_eq!(stage.uses(A, "Hex", B).speed(B), 0);
    assert_eq!(stage.uses(B, "Hex", A).speed(B), 30);
}

#[test]
fn what_happens_at_0_hit_points_follows_the_damage() {
    // The 2014 giant spider: 1d8+3 and 2d8 poison, which leaves its victim stable and paralyzed.
    let mut stage = duel(Of2014, hero(20), stock(Of2014, "giant spider"));
    assert_eq!(
        stage.high(&[10, 1]).uses(B, "Bite", A)[A].life,
        Life::Stable
    );
    assert!(stage.is(A, Paralyzed));
}

#[test]
fn the_same_ongoing_harm_from_two_sources_counts_once() {
    let mut encounter = encounter(Of2024, "commoner", "2 magmin");
    (encounter.party, encounter.setting.distance) = (vec![group(dummy())], 0);
    // Two touches of 2d4+2, then 1d4 for burning.
    assert_eq!(
        Stage::of(&encounter)
            .high(&[10])
            .uses(B, "Touch", A)
            .high(&[10])
            .uses(C, "Touch", A)
            .high(&[])
            .starts(A)
            .lost(A),
        24
    );
}

#[test]
fn what_a_reaction_imposes_for_this_turn_ends_with_it() {
    let mut stage = duel(Of2024, dummy(), stock(Of2024, "chain devil"));
    assert!(stage.dice(&[1]).starts(A).is(A, Frightened) && !stage.ends(A).is(A, Frightened));
}
