//! Seeded tallies of many fights, kept in tests/results/. They detect a change; they prove no rule
//! right.
//!
//! `./dev results` rewrites them, so that a change's effect shows in its diff.

use std::{env, fmt::Write, fs, path::PathBuf};

use augury::combat::Outcome;
use augury::content::typed;
use augury::model::{Edition, Encounter, Setting, Stock, Term};
use augury::planning::{Forecast, Tally};
use augury::stats::Work;
use rayon::prelude::*;

const FIGHTS: u64 = 200;

/// Characters are plain, unless the heading says "typical".
///
/// A fight's heading is "party | foes", then "| setting" as JSON if it is not the default.
fn encounter(heading: &str, edition: Edition) -> Encounter {
    let parts: Vec<&str> = heading.split(" | ").collect();
    let stock = if heading.contains("typical") {
        Stock::Typical
    } else {
        Stock::Plain
    };
    let side = |text| {
        let mut groups =
            typed::side(text, edition, |_| None).unwrap_or_else(|why| panic!("{heading}: {why}"));
        groups.iter_mut().for_each(|it| it.restock(stock));
        groups
    };
    let setting = parts.get(2).map_or(Setting::default(), |json| {
        serde_json::from_str(json).unwrap()
    });
    Encounter {
        edition,
        party: side(parts[0]),
        foes: side(parts[1]),
        setting,
        ..Encounter::default()
    }
}

fn written(tally: &Tally) -> String {
    let outcomes = Outcome::ALL.map(|it| format!("{} {}", it.label(), tally.rate(it).times));
    let mut text = format!("  {}\n", outcomes.join(", "));
    writeln!(
        text,
        "  any drop {}, any death {}",
        tally.any_down, tally.any_death
    )
    .unwrap();
    writeln!(
        text,
        "  rounds {:?}\n  tenths of HP left {:?}",
        &tally.rounds[1..],
        tally.hp_left
    )
    .unwrap();
    for it in &tally.squads {
        writeln!(
            text,
            "  {}: dealt {}, took {}, dropped {}, died {}, slots {}, uses {}",
            it.name, it.dealt, it.taken, it.dropped, it.died, it.slots_spent, it.uses_spent
        )
        .unwrap();
    }
    text
}

fn replayed(heading: &str, edition: Edition) -> String {
    let forecast = Forecast {
        encounter: encounter(heading, edition),
        seed: 1,
        fights: Some(FIGHTS),
    };
    format!("{heading}\n{}\n", written(&forecast.finish().unwrap()))
}

#[test]
fn every_stored_fight_ends_as_it_did() {
    let mut changed = Vec::new();
    for &edition in Edition::ALL {
        let folder =
            PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "tests/results", edition.word()]);
        for file in fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let stored = fs::read_to_string(&file).unwrap();
            let headings: Vec<&str> = stored
                .lines()
                .filter(|it| !it.is_empty() && !it.starts_with(' '))
                .collect();
            let fresh: Vec<String> = headings
                .par_iter()
                .map(|it| replayed(it, edition))
                .collect();
            if env::var_os("AUGURY_REWRITE").is_some() {
                fs::write(&file, fresh.concat()).unwrap();
            } else {
                changed.extend(
                    fresh
                        .into_iter()
                        .filter(|it| !stored.contains(it))
                        .map(|it| format!("{edition}: {it}")),
                );
            }
        }
    }
    assert!(
        changed.is_empty(),
        "{}If that is meant, run `./dev results`.",
        changed.concat()
    );
}
