//! Speed on one native thread, as ratios from one run. docs/benchmark.md gives the method.

use std::{hint::black_box, process::Command, time::Instant};

use augury::content::typed;
use augury::formats::{Cell, Table, statblock};
use augury::labs::{attacks, calibration::Calibration, contest::Contest, duel};
use augury::model::{Edition, Encounter, Setting, Tactics};
use augury::planning::Forecast;
use augury::stats::Work;

const SMALL: &str = "4,28,16,0,1,5,1,8,3 vs 6,7,15,2,1,4,1,6,2";
const EVEN: &str = "4,28,16,0,1,5,1,8,3 vs 9,7,15,2,1,4,1,6,2";
const HEAVY: &str = "6,44,17,0,2,7,1,8,4 vs 2,105,13,-1,2,8,3,8,5 10,7,15,2,1,4,1,6,2";

/// The best of three, since noise only ever adds time.
fn seconds<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..3).map(once).fold(f64::MAX, f64::min)
}

fn fights_a_second(party: &str, foes: &str, setting: Setting, fights: u64) -> f64 {
    let block = |name: &str| {
        let text = std::fs::read_to_string(format!("tests/fixtures/fights/{}.txt", name.strip_prefix('@')?)).unwrap();
        Some(statblock::read(&text).unwrap().remove(0))
    };
    let side = |text| typed::side(text, Edition::Of2014, block).unwrap();
    let encounter = Encounter { party: side(party), foes: side(foes), setting, ..Encounter::default() };
    let forecast = Forecast { encounter, seed: 1, fights: Some(fights) };
    fights as f64 / seconds(|| forecast.finish().unwrap())
}

fn main() {
    let baseline = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let loop_rate = |groups: &str| {
        let program = baseline.as_ref()?;
        Some(
            3e5 / seconds(|| Command::new(program).args(["300000", "focus"]).args(groups.split(' ')).output().unwrap()),
        )
    };
    let plain = || Setting { distance: 0, foe_tactics: Tactics::Focus, ..Setting::default() };
    let four = |level| format!("fighter {level}, cleric {level}, rogue {level}, wizard {level}");
    let fights = [
        ("small", fights_a_second("4 @recruit", "6 @raider", plain(), 100_000), SMALL),
        ("even", fights_a_second("4 @recruit", "9 @raider", plain(), 50_000), EVEN),
        ("heavy", fights_a_second("6 @champion", "2 @brute, 10 @raider", plain(), 30_000), HEAVY),
        ("dragon", fights_a_second(&four(8), "young red dragon", Setting::default(), 5_000), SMALL),
        ("horde", fights_a_second(&four(10), "100 goblins", Setting::default(), 500), SMALL),
    ];
    let ratio = |ratio: Option<f64>| ratio.map_or(Cell::text("no baseline"), |ratio| Cell::Number(ratio, 4));
    let small = fights[0].1;
    let rows = fights.map(|(name, rate, groups)| {
        vec![Cell::text(name), ratio(Some(rate / small)), ratio(loop_rate(groups).map(|base| rate / base))]
    });
    println!("{}", Table::new(["Fight", "Rate against small", "Rate against the loop"], rows));

    let case = attacks::Case::FiveE(attacks::FiveE { hp: 1_000, ..Default::default() });
    let simulated = attacks::OneCase { case: case.clone(), trials: 100_000, ..Default::default() };
    let rank = duel::Optimiser { rules: duel::Rules::PUBLISHED, ..Default::default() };
    let study = duel::Optimiser { method: duel::Method::Study, ..rank.clone() };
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
        ("The calibration / the same", against_loop(seconds(|| Calibration::default().finish().unwrap()))),
    ];
    println!("{}", Table::new(["Lab", "Time ratio"], labs.map(|(name, time)| vec![Cell::text(name), ratio(time)])));
}
