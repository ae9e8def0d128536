//! Tables of a known strength, simulated.

use augury::combat::Fight;
use augury::planning::scenario;

use super::*;

/// A campaign's fights, with the party's level in each. Some levels add much more than others.
const FIGHTS: [(u8, &str); 5] = [
    (3, "2 bugbears, 2 wolves"),
    (4, "2 ogres, 3 goblins"),
    (5, "troll, 4 orcs"),
    (6, "3 owlbears"),
    (7, "2 hill giants, 4 goblins"),
];
const TABLES: u64 = 200;

/// For each of many tables, thirty fights by a party that is so many levels better than it looks.
fn tables(levels: i32) -> Vec<Vec<Lesson>> {
    let mut all = vec![Vec::new(); TABLES as usize];
    let planned = FIGHTS.map(|(level, foes)| {
        let party = ["fighter", "cleric", "rogue", "wizard"]
            .map(|it| format!("{it} {level}"))
            .join(", ");
        Encounter {
            setting: Setting::default(),
            ..encounter(&party, foes)
        }
    });
    let forecasts = planned
        .clone()
        .map(|it| Table::set(it).0.expecting().unwrap().finish().unwrap());
    for (number, (mut real, forecast)) in (0..30).zip(planned.into_iter().zip(forecasts).cycle()) {
        real.raise_levels(levels);
        let scenario = scenario(&real).unwrap();
        let mut fight = Fight::new(&scenario);
        for (table, lessons) in (0..).zip(&mut all) {
            fight.play(1_000 + number, table);
            let sum = |of: fn(&augury::combat::Record) -> u32| {
                fight
                    .records()
                    .take(4)
                    .map(|it| f64::from(of(&it)))
                    .sum::<f64>()
            };
            lessons.push(Lesson {
                forecast: forecast.clone(),
                taken: sum(|it| it.taken) / sum(|it| it.full_hp),
            });
        }
    }
    all
}

fn share(tables: &[Vec<Lesson>], holds: impl Fn(&[Lesson]) -> bool) -> f64 {
    tables.iter().filter(|it| holds(it)).count() as f64 / tables.len() as f64
}

fn after(lessons: &[Lesson], fights: usize) -> Strength {
    Strength::of(&lessons[..fights]).unwrap()
}

#[test]
fn a_table_that_matches_the_model_is_told_of_no_difference() {
    let tables = tables(0);
    assert_eq!(Strength::of(&tables[0][..4]), None);
    let ever = share(&tables, |it| {
        (5..=30).any(|fights| after(it, fights).claim.is_some())
    });
    println!("ever told of one: {ever}");
    assert!(ever <= 1.0 / 50.0);
}

#[test]
fn a_stronger_or_a_weaker_table_is_found_out() {
    for levels in [-2, -1, 1, 2] {
        let (tables, truth) = (tables(levels), f64::from(levels));
        let found = |fights| {
            share(&tables, |it| {
                after(it, fights)
                    .claim
                    .is_some_and(|it| i32::from(it.signum()) == levels.signum())
            })
        };
        let exact = share(&tables, |it| {
            after(it, 30).claim.map(i32::from) == Some(levels)
        });
        let covered = share(&tables, |it| {
            (after(it, 10).between.0..=after(it, 10).between.1).contains(&truth)
        });
        println!(
            "{levels}: found {:?}, exact {exact}, covered {covered}",
            [5, 10, 30].map(found)
        );
        // Three standard errors under 95%, over so many tables.
        assert!(covered > 0.9);
        let mean = tables.iter().map(|it| after(it, 30).levels).sum::<f64>() / TABLES as f64;
        assert!((mean - truth).abs() < 0.35, "{mean}");
        // One level is small beside the dice, and is often not claimed even then.
        assert!(levels.abs() == 1 || found(30) > 0.8);
        assert_eq!(
            share(&tables, |it| after(it, 30)
                .claim
                .is_some_and(|it| i32::from(it) * levels < 0)),
            0.0
        );
    }
}

#[test]
fn a_fight_that_was_broken_off_or_eased_teaches_nothing() {
    let ended = |play: &dyn Fn(&mut Table)| {
        let mut table = Table::of("fighter 1", "goblin");
        play(table.hurt("Fighter 1", 3));
        table.0.end(&mut Standings::new()).unwrap();
        table.0.forecast = Some(Expectation::default());
        table.0.lesson().map(|it| it.taken)
    };
    // A d10, and Constitution 14.
    assert_eq!(ended(&|it| _ = it.hurt("Goblin", 7)), Some(3.0 / 12.0));
    assert_eq!(ended(&|_| ()), None);
    assert_eq!(
        ended(&|it| _ = (it.0.show_mercy(&Mercy::LessHp), it.hurt("Goblin", 7))),
        None
    );
}
