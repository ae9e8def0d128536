//! `./dev real-play`: the forecast against a file of recorded fights.

use std::path::PathBuf;

use clap::Parser;

use augury::model::{Stock, Term};
use augury::trials::{Recorded, real_play};

const GRADES: [&str; 4] = ["Easy", "Medium", "Hard", "Deadly"];

#[derive(Parser)]
struct Args {
    /// CSV, with the columns party, foes, grade, hp_lost and wipe
    file: PathBuf,
    /// plain, typical or optimised
    #[arg(long, default_value = "typical")]
    builds: String,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Args::parse();
    let stock = Stock::named(&args.builds).ok_or("--builds is plain, typical or optimised")?;
    let fights = real_play(&std::fs::read_to_string(args.file)?, &GRADES, stock)?;
    println!(
        "| Grade | Fights | Wipes, recorded | To the end | With retreat | HP lost, recorded | Forecast |"
    );
    for grade in GRADES {
        report(
            grade,
            &Vec::from_iter(fights.iter().filter(|it| it.grade == grade)),
        );
    }
    report("All", &Vec::from_iter(&fights));
    Ok(())
}

fn report(grade: &str, fights: &[&Recorded]) {
    let figures = |it: &Recorded| {
        [
            it.wipe,
            it.forecast_wipes[0],
            it.forecast_wipes[1],
            it.hp_lost,
            it.forecast_hp_lost,
        ]
    };
    let mean = |place: usize| {
        let sum: f64 = fights.iter().map(|it| figures(it)[place]).sum();
        format!("{:.1}%", 100.0 * sum / fights.len().max(1) as f64)
    };
    println!(
        "| {grade} | {} | {} |",
        fights.len(),
        Vec::from_iter((0..5).map(mean)).join(" | ")
    );
}
