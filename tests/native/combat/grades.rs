//! The table in docs/grades.md: how the typical party fares against each of the books' grades.

use std::ops::Range;

use super::rehearsal::*;
use augury::content::{bestiary, typed, xp};
use augury::dice::Roller;

const ENCOUNTERS: u64 = 400;
const FIGHTS: u64 = 10;

/// In 2014 a grade runs from its threshold to the next. In 2024 it is the top fifth of its budget.
fn grades(edition: Edition, level: u8) -> Vec<(&'static str, Range<u32>)> {
    let [easy, medium, hard, deadly] = xp::thresholds(&[level; 4]);
    let budgets = xp::budgets(&[level; 4]).map(|budget| budget * 4 / 5..budget + 1);
    match edition {
        Of2014 => vec![
            ("Easy", easy..medium),
            ("Medium", medium..hard),
            ("Hard", hard..deadly),
            ("Deadly", deadly..deadly * 3 / 2),
        ],
        Of2024 => ["Low", "Moderate", "High"]
            .into_iter()
            .zip(budgets)
            .collect(),
    }
}

/// The percent of fights won, with a drop and with a death, and the mean of slots spent.
fn measure(edition: Edition, level: u8, grade: &Range<u32>) -> [f64; 4] {
    let fits = |&(monster, count): &(&Creature, u32)| {
        let multiplier = if edition == Of2014 {
            xp::multiplier(count as usize, 4)
        } else {
            1.0
        };
        let rating = monster.cr.unwrap();
        rating.number() > 0.0
            && grade.contains(&((f64::from(rating.xp() * count) * multiplier) as u32))
    };
    let foes: Vec<_> = bestiary::all(edition)
        .iter()
        .flat_map(|it| (1..=8).map(move |count| (it, count)))
        .filter(fits)
        .collect();
    let party = format!("fighter {level}, cleric {level}, rogue {level}, wizard {level}");
    let party = typed::side(&party, edition, |_| None).unwrap();
    let mut sums = [0; 4];
    for seed in 0..ENCOUNTERS {
        let (monster, count) = foes[Roller::new(seed, 0).below(foes.len() as u32) as usize];
        let foes = vec![Group::of(
            count,
            Who::Monster {
                edition,
                id: bestiary::id(&monster.name),
            },
        )];
        let scenario = scenario(&Encounter {
            edition,
            party: party.clone(),
            foes,
            ..Encounter::default()
        });
        let mut fight = Fight::new(&scenario);
        for index in 0..FIGHTS {
            let verdict = fight.play(seed, index);
            let slots = fight
                .records()
                .take(4)
                .map(|record| record.slots_spent)
                .sum();
            let [won, dropped, died] = [
                verdict.outcome.is_win(),
                verdict.any_down,
                verdict.any_death,
            ]
            .map(|it| 100 * u32::from(it));
            sums.iter_mut()
                .zip([won, dropped, died, slots])
                .for_each(|(sum, more)| *sum += more);
        }
    }
    sums.map(|sum| f64::from(sum) / (ENCOUNTERS * FIGHTS) as f64)
}

#[test]
#[ignore = "it plays 112,000 fights"]
fn each_grade_drops_more_characters_than_the_last() {
    for (edition, level) in EDITIONS
        .into_iter()
        .flat_map(|edition| [1, 5, 11, 17].map(|level| (edition, level)))
    {
        let drops = grades(edition, level).into_iter().map(|(name, grade)| {
            let [won, dropped, died, slots] = measure(edition, level, &grade);
            println!(
                "| {edition} | {level} | {name} | {won:.1}% | {dropped:.1}% | {died:.1}% \
             | {slots:.1} |"
            );
            dropped
        });
        assert!(
            drops.collect::<Vec<_>>().is_sorted(),
            "{edition}, level {level}"
        );
    }
}
