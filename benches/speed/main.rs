//! Speed on one native thread, as ratios from one run. docs/benchmark.md gives the method.

mod heap;

use std::{hint::black_box, process::Command, time::Instant};

use augury::combat::Mood;
use augury::content::typed;
use augury::formats::{Cell, Table, statblock};
use augury::labs::{attacks, calibration::Calibration, contest::Contest, duel};
use augury::model::{Edition, Encounter, Setting, Tactics};
use augury::planning::{Forecast, Replay};
use augury::stats::Work;
use serde_json::json;

const SMALL: &str = "4,28,16,0,1,5,1,8,3 vs 6,7,15,2,1,4,1,6,2";
const EVEN: &str = "4,28,16,0,1,5,1,8,3 vs 9,7,15,2,1,4,1,6,2";
const HEAVY: &str = "6,44,17,0,2,7,1,8,4 vs 2,105,13,-1,2,8,3,8,5 10,7,15,2,1,4,1,6,2";

/// The best of five, since noise only ever adds time.
fn seconds<T>(work: impl Fn() -> T) -> f64 {
    (0..5).map(|_| once(&work)).fold(f64::MAX, f64::min)
}

fn once<T>(work: impl Fn() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

fn forecast(party: &str, foes: &str, fights: u64) -> Forecast {
    let block = |name: &str| {
        let text = std::fs::read_to_string(format!(
            "tests/fixtures/fights/{}.txt",
            name.strip_prefix('@')?
        ))
        .unwrap();
        Some(statblock::read(&text).unwrap().remove(0))
    };
    let side = |text| typed::side(text, Edition::Of2014, block).unwrap();
    let plain = Setting {
        distance: 0,
        party_tactics: Tactics::Focus,
        foe_tactics: Tactics::Focus,
        ..Setting::default()
    };
    let setting = if party.contains('@') {
        plain
    } else {
        Setting::default()
    };
    let encounter = Encounter {
        party: side(party),
        foes: side(foes),
        setting,
        ..Encounter::default()
    };
    Forecast {
        encounter,
        seed: 1,
        fights: Some(fights),
    }
}

fn four(level: u8) -> String {
    format!("fighter {level}, cleric {level}, rogue {level}, wizard {level}")
}

/// The baseline's rate, if there is a baseline.
fn loop_rate(groups: &str) -> Option<f64> {
    let program = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))?;
    Some(
        2e5 / once(|| {
            Command::new(&program)
                .args(["200000", "focus"])
                .args(groups.split(' '))
                .output()
                .unwrap()
        }),
    )
}

fn ratio(ratio: Option<f64>) -> Cell {
    ratio.map_or(Cell::text("no baseline"), |ratio| Cell::Number(ratio, 3))
}

/// Also leaves each fight for the browser's half of the benchmark.
fn fights() {
    let fights = [
        ("small", forecast("4 @recruit", "6 @raider", 100_000), SMALL),
        ("even", forecast("4 @recruit", "9 @raider", 50_000), EVEN),
        (
            "heavy",
            forecast("6 @champion", "2 @brute, 10 @raider", 40_000),
            HEAVY,
        ),
        (
            "dragon",
            forecast(&four(8), "young red dragon", 15_000),
            SMALL,
        ),
        ("horde", forecast(&four(10), "100 goblins", 800), SMALL),
    ];
    let (mut rows, mut handed) = (Vec::new(), Vec::new());
    for (name, work, groups) in fights {
        // Taking turns puts both through the same quiet and busy spells.
        let turn = |_| {
            (
                work.fights.unwrap() as f64 / once(|| work.finish()),
                loop_rate(groups),
            )
        };
        let (rate, base) = (0..9)
            .map(turn)
            .fold((0.0_f64, None), |best, (rate, base)| {
                (best.0.max(rate), if base > best.1 { base } else { best.1 })
            });
        rows.push(vec![Cell::text(name), ratio(base.map(|base| rate / base))]);
        handed.push(json!({ "name": name, "work": work, "batches": work.batches() }));
    }
    println!("{}", Table::new(["Fight", "Rate against the loop"], rows));
    let handed = json!({ "fights": handed, "program": std::env::current_exe().unwrap() });
    std::fs::write("target/bench.json", handed.to_string()).unwrap();
}

fn scale() {
    let per_attack = |party: &str, foes: &str, fights: u64| {
        let (work, sample) = (forecast(party, foes, fights), fights.min(200));
        let told = (0..sample).flat_map(|fight| {
            Replay {
                encounter: work.encounter.clone(),
                seed: 1,
                fight,
            }
            .finish()
            .unwrap()
            .1
        });
        let is_attack = |text: &str| {
            [" hits ", " misses ", " crits "]
                .iter()
                .any(|verb| text.contains(verb))
        };
        let attacks = told
            .filter(|line| line.mood == Mood::Action && is_attack(&line.text))
            .count() as f64
            / sample as f64;
        seconds(|| work.finish()) / fights as f64 / attacks
    };
    let peak = |fights| heap::peak(|| forecast("4 @recruit", "6 @raider", fights).finish()) as f64;
    // The first run compiles the plan, which is kept.
    peak(1);
    let rows = [
        (
            "An attack in horde / with 10 goblins",
            per_attack(&four(10), "100 goblins", 800) / per_attack(&four(10), "10 goblins", 5_000),
        ),
        (
            "An attack among 500 paladins / among 20",
            per_attack("250 paladin 20", "250 paladin 20", 4)
                / per_attack("10 paladin 20", "10 paladin 20", 200),
        ),
        (
            "Peak memory in 10,000,000 fights / in 100,000",
            peak(10_000_000) / peak(100_000),
        ),
    ];
    println!(
        "{}",
        Table::new(
            ["Scale", "Ratio"],
            rows.map(|(name, it)| vec![Cell::text(name), ratio(Some(it))])
        )
    );
}

/// Answers each forecast on standard input with its time, so that the browser's half can take turns
/// with it.
fn time_on_request() {
    for line in std::io::stdin().lines() {
        let work: Forecast = serde_json::from_str(&line.unwrap()).unwrap();
        println!("{}", once(|| work.finish()));
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "--on-request") {
        return time_on_request();
    }
    fights();
    scale();
    labs();
}

fn labs() {
    let case = attacks::Case::FiveE(attacks::FiveE {
        hp: 1_000,
        ..Default::default()
    });
    let simulated = attacks::OneCase {
        case: case.clone(),
        trials: 100_000,
        ..Default::default()
    };
    let rank = duel::Optimiser {
        rules: duel::Rules::PUBLISHED,
        ..Default::default()
    };
    let study = duel::Optimiser {
        method: duel::Method::Study,
        ..rank.clone()
    };
    let against_loop = |seconds: f64| loop_rate(SMALL).map(|rate| seconds * rate / 3e6);
    let labs = [
        (
            "Exact attacks against 1,000 HP / 100,000 simulated",
            Some(seconds(|| case.exact().unwrap()) / seconds(|| simulated.finish().unwrap())),
        ),
        (
            "Ranking every duel build / the study's search",
            Some(seconds(|| rank.finish().unwrap()) / seconds(|| study.finish().unwrap())),
        ),
        (
            "The contest / the loop's 3,000,000 small fights",
            against_loop(seconds(|| Contest::default().finish().unwrap())),
        ),
        (
            "The calibration / the same",
            against_loop(seconds(|| Calibration::default().finish().unwrap())),
        ),
    ];
    println!(
        "{}",
        Table::new(
            ["Lab", "Time ratio"],
            labs.map(|(name, time)| vec![Cell::text(name), ratio(time)])
        )
    );
}
