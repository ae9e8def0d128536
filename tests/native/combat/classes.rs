//! The stock characters.

use super::rehearsal::*;
use augury::content::classes;

/// One attack against AC 15: the chances of a hit of any kind and of a crit.
#[derive(Clone, Copy)]
struct Roll {
    hit: f64,
    crit: f64,
}

fn roll(to_hit: f64) -> Roll {
    Roll {
        hit: ((21.0 + to_hit - 15.0) / 20.0).min(0.95),
        crit: 0.05,
    }
}

impl Roll {
    fn with_advantage(self, has_it: bool) -> Self {
        let either = |chance: f64| {
            if has_it {
                1.0 - (1.0 - chance) * (1.0 - chance)
            } else {
                chance
            }
        };
        Self {
            hit: either(self.hit),
            crit: either(self.crit),
        }
    }

    fn deals(self, dice: f64, flat: f64) -> f64 {
        self.hit * (dice + flat) + self.crit * dice
    }

    /// Dice that go on the first of some attacks to hit.
    fn once_in(self, attacks: f64, dice: f64) -> f64 {
        self.deals(dice, 0.0) * (1.0 - (1.0 - self.hit).powf(attacks)) / self.hit
    }
}

/// The damage of a turn that spends nothing, against AC 15 and +2 saves, at levels 1, 5, 11 and 17.
fn arithmetic(class: &str, tier: usize, edition: Edition) -> f64 {
    let (by_tier, new) = (|values: [f64; 4]| values[tier], edition == Of2024);
    let (score, proficiency, magic) = (
        by_tier([3., 4., 5., 5.]),
        by_tier([2., 3., 4., 6.]),
        by_tier([0., 0., 1., 1.]),
    );
    let (weapon, spell, flat) = (
        roll(proficiency + score + magic),
        roll(proficiency + score),
        score + magic,
    );
    let (attacks, cantrip, late) = (
        by_tier([1., 2., 2., 2.]),
        by_tier([1., 2., 3., 4.]),
        by_tier([0., 0., 1., 1.]),
    );
    let fails_save = (8.0 + proficiency + score - 1.0 - 2.0) / 20.0;
    let (duelling, potent) = (2.0, if new { late * score } else { 0.0 });
    // A caster's weapon goes by a score of 14.
    let sidearm = |die| roll(proficiency + 2.0 + magic).deals(die, 2.0 + magic);
    match class {
        // Already raging, and reckless from level 2.
        "Barbarian" => {
            let swing = weapon.with_advantage(tier > 0);
            let greatsword = swing.deals(7.0, flat + by_tier([2., 2., 3., 4.]));
            if new {
                let (graze, frenzy_and_brutal_strike) = (
                    (1.0 - swing.hit) * score,
                    by_tier([0., 7., 10.5 + 5.5, 14. + 11.]),
                );
                attacks * (greatsword + graze) + swing.once_in(attacks, frenzy_and_brutal_strike)
            } else {
                by_tier([1., 3., 3., 3.]) * (greatsword + swing.crit * by_tier([0., 0., 3.5, 10.5]))
            }
        }
        // Its infused focus, and from level 5 its firearm and its cannon.
        "Artificer" => {
            let aimed = roll(proficiency + score + by_tier([0., 1., 2., 2.]));
            let cannon =
                by_tier([0., 1., 1., 2.]) * aimed.deals(by_tier([0., 9., 13.5, 13.5]), 0.0);
            sidearm(4.5).max(aimed.deals(cantrip * 5.5, by_tier([0., 4., 4., 4.]))) + cannon
        }
        "Bard" => sidearm(4.5).max(fails_save * cantrip * if new { 3.5 } else { 2.5 }),
        "Cleric" => sidearm(3.5).max(fails_save * (cantrip * 4.5 + potent)),
        "Druid" => spell.deals(cantrip * 4.5, potent),
        "Fighter" => {
            let swing = Roll {
                crit: by_tier([0.05, 0.1, 0.1, 0.15]),
                ..weapon
            };
            // From level 10 in 2024 it tries one miss again.
            let second_try = if new {
                late * (1.0 - swing.hit.powi(3))
            } else {
                0.0
            };
            (by_tier([1., 2., 3., 3.]) + second_try) * swing.deals(4.5, flat + duelling)
        }
        "Monk" => {
            let die = by_tier([2.5, 3.5, 4.5, 5.5]) + f64::from(new);
            attacks * weapon.deals(die.max(3.5), flat) + spell.deals(die, score)
        }
        "Paladin" => {
            attacks
                * weapon.deals(
                    4.5 + late * 4.5,
                    flat + if tier > 0 { duelling } else { 0.0 },
                )
        }
        // Archery and Colossus Slayer, on a wounded target.
        "Ranger" if tier > 0 => {
            let shot = roll(proficiency + score + magic + 2.0);
            attacks * shot.deals(4.5, flat) + shot.once_in(attacks, 4.5)
        }
        "Ranger" => weapon.deals(4.5, flat),
        // A friend stands beside the target. In 2024 it takes Steady Aim.
        "Rogue" => weapon
            .with_advantage(new && tier > 0)
            .deals(3.5 + 3.5 * by_tier([1., 3., 6., 9.]), flat),
        "Sorcerer" => spell.deals(cantrip * 5.5, late * score),
        "Warlock" => cantrip * spell.deals(5.5, if tier > 0 { score } else { 0.0 }),
        // In 2024 a miss deals half, rounded down.
        "Wizard" => {
            let half = (cantrip * 5.5 + late * score) / 2.0 - 0.25;
            spell.deals(cantrip * 5.5, late * score)
                + if new && tier > 0 {
                    (1.0 - spell.hit) * half
                } else {
                    0.0
                }
        }
        _ => panic!("no arithmetic for the {class}"),
    }
}

fn measured(class: &str, level: u8, edition: Edition) -> f64 {
    const TURNS: u64 = 20_000;
    let post =
        Creature::default().but(|it| (it.hp, it.ac, it.saves) = (10_000, 15, Abilities([2; 6])));
    let scenario = scenario(&melee(
        edition,
        &[stock(edition, &format!("{class} {level}")), post.clone()],
        &[post],
    ));
    let (mut fight, rage) = (
        Fight::new(&scenario),
        scenario
            .plan
            .moves
            .iter()
            .position(|what| what.name() == "Rage"),
    );
    let dealt = |turn| {
        fight.reset(1, turn);
        if let Some(rage) = rage {
            let rage = fight.action(A, rage);
            fight.perform(rage, None);
        }
        fight.round = 2;
        fight[A].slots = [0; 9];
        fight[C].hp = 9_999;
        fight.engage(B, C);
        let pools = fight[A].stat_block.pools.iter();
        pools
            .zip(&mut fight.uses)
            .filter(|(pool, _)| pool.needs_rest())
            .for_each(|(_, left)| *left = 0);
        fight.take_turn(A);
        f64::from(fight[A].dealt)
    };
    (0..TURNS).map(dealt).sum::<f64>() / TURNS as f64
}

#[test]
fn each_class_deals_the_damage_that_arithmetic_gives() {
    let mut wrong = Vec::new();
    for (edition, class) in EDITIONS
        .into_iter()
        .flat_map(|edition| classes::all().iter().map(move |it| (edition, &it.name)))
    {
        for (tier, level) in [1, 5, 11, 17].into_iter().enumerate() {
            let (expected, got) = (
                arithmetic(class, tier, edition),
                measured(class, level, edition),
            );
            // The standard error is at most 0.8% of the mean.
            if (got / expected - 1.0).abs() > 0.03 {
                wrong.push(format!(
                    "{edition} {class} {level}: {got:.2}, not {expected:.2}"
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_class_fights_at_every_level_and_grows_from_tier_to_tier() {
    for (edition, class) in EDITIONS
        .into_iter()
        .flat_map(|edition| classes::all().iter().map(move |it| (edition, &it.name)))
    {
        // The damage that it deals before it falls to a foe that it cannot beat.
        let strength = |level: u8| {
            let foe = dummy()
                .weapon("Maul", 6, r#"{"damage": {"dice": "2d8"}}"#)
                .but(|it| (it.ac, it.hp) = (15, 50_000));
            let mut encounter = melee(
                edition,
                &[stock(edition, &format!("{class} {level}"))],
                &[foe],
            );
            encounter.setting.distance = 30;
            let scenario = scenario(&encounter);
            let mut fight = Fight::new(&scenario);
            (0..40)
                .map(|index| (fight.play(1, index), fight[A].dealt).1)
                .sum::<u32>()
        };
        let strengths: Vec<u32> = (1..=20).map(strength).collect();
        assert!(
            [1, 5, 11, 17]
                .map(|level| strengths[level - 1])
                .is_sorted_by(|a, b| a < b),
            "{edition} {class}: {strengths:?}"
        );
    }
}

#[test]
fn hit_points_and_slots_follow_the_tables() {
    for (who, hp, slots) in [
        ("fighter 1", 10 + 2, &[][..]),
        ("barbarian 5", 12 + 4 * 7 + 5 * 2, &[]),
        ("wizard 5", 6 + 4 * 4 + 5 * 2, &[4, 3, 2]),
        ("paladin 9", 10 + 8 * 6 + 9 * 2, &[4, 3, 2]),
        ("warlock 11", 8 + 10 * 5 + 11 * 2, &[0, 0, 0, 0, 3]),
        (
            "cleric 20",
            8 + 19 * 5 + 20 * 4,
            &[4, 3, 3, 3, 3, 2, 2, 1, 1],
        ),
    ] {
        let stats = stock(Of2014, who).stats;
        assert_eq!((stats.hp, &stats.casting.slots[..]), (hp, slots), "{who}");
    }
    assert_eq!(
        EDITIONS.map(|edition| stock(edition, "ranger 1").stats.casting.slots),
        [vec![], vec![2]]
    );
}

#[test]
fn a_fighter_surges_once() {
    let mut stage = duel(Of2014, stock(Of2014, "fighter 5"), dummy());
    stage
        .dice(&[1; 4])
        .plays(A)
        .dice(&[1; 2])
        .plays(A)
        .tells("Action Surge", 1);
}

#[test]
fn rage_and_uncanny_dodge_halve_a_blow() {
    assert_eq!(
        duel(Of2014, stock(Of2014, "barbarian 1"), dummy())
            .uses(A, "Rage", A)
            .takes(A, 9, Slashing)
            .lost(A),
        4
    );
    let mut stage = duel(Of2014, stock(Of2014, "rogue 5"), dummy());
    assert_eq!(
        [(); 2].map(|()| stage.high(&[19]).uses(B, "Club", A).lost(A)),
        [2, 6]
    );
}

#[test]
fn a_stunning_strike_lasts_by_its_edition() {
    for edition in EDITIONS {
        let mut stage = duel(edition, stock(edition, "monk 5"), stock(edition, "ogre"));
        // DC 14, against +3.
        assert!(
            stage
                .starts(A)
                .low(&[10, 10])
                .uses(A, "Unarmed Strike", B)
                .ends(A)
                .plays(B)
                .is(B, Stunned)
        );
        assert_eq!(stage.starts(A).is(B, Stunned), edition == Of2014);
    }
}

#[test]
fn a_paladins_aura_lasts_while_it_stands() {
    let mut stage = stage(Of2014, &[stock(Of2014, "paladin 6"), dummy()], &[dummy()]);
    assert_eq!(
        (
            stage.waits(A).waits(A)[B].modifiers.saves,
            stage.takes(A, 60, Fire)[B].modifiers.saves
        ),
        (2, 0)
    );
}

#[test]
fn a_2014_smite_is_not_a_spell() {
    let mut stage = duel(
        Of2014,
        stock(Of2014, "paladin 5"),
        caster(&["Counterspell"]),
    );
    stage
        .starts(A)
        .uses(A, "Shield of Faith", A)
        .high(&[10])
        .uses(A, "Longsword", B)
        .tells("Divine Smite", 1)
        .tells("Counterspell", 0);
}

#[test]
fn weapon_mastery_comes_only_in_2024() {
    for edition in EDITIONS {
        let hit = |who, weapon, d20| {
            let mut stage = duel(edition, stock(edition, who), dummy());
            stage.starts(A).low(&[d20]).uses(A, weapon, B);
            stage
        };
        let (sap, graze) = (
            hit("fighter 1", "Longsword", 10)[B]
                .modifiers
                .has(Quality::Disadvantage),
            hit("barbarian 1", "Greatsword", 1).lost(B) == 3,
        );
        let (vex, slow) = (
            hit("rogue 1", "Shortbow", 10)[B]
                .modifiers
                .has(Quality::Vexed),
            hit("ranger 1", "Longbow", 10).speed(B) == 20,
        );
        assert_eq!([sap, graze, vex, slow], [edition == Of2024; 4]);
    }
}
