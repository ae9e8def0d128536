//! `./dev tactics`: measures the tactics on fights that they were not tuned on, or tunes them.

use clap::{Parser, ValueEnum};

use augury::combat::Weights;
use augury::trials::{self, Case, CloseFight, HELD_OUT, TRAINING};

const WEIGHTS: &str = "src/combat/tactics/weights.rs";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Job {
    /// Both of the next two
    Measure,
    /// Changes to a fight that must not move its odds the wrong way
    Sanity,
    /// How far the tactics fall short of the reference player
    Gap,
    /// Search for better weights, and write them to their file
    Tune,
}

#[derive(Parser)]
struct Args {
    #[arg(default_value = "measure")]
    job: Job,
    /// How many close fights [default: 240, or 1200 to tune on]
    #[arg(long)]
    fights: Option<u64>,
    /// Measure on the training fights, and list every slip
    #[arg(long)]
    training: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> std::io::Result<()> {
    let args = Args::parse();
    let is_tuning = args.job == Job::Tune;
    let first = if args.training || is_tuning {
        TRAINING
    } else {
        HELD_OUT
    };
    let count = args.fights.unwrap_or(if is_tuning { 1_200 } else { 240 });
    let fights = trials::close_fights(first..first + count);
    if is_tuning {
        return tune(&fights);
    }
    if args.job != Job::Gap {
        let found = trials::sanity(&fights);
        let (novices, rest): (Vec<_>, Vec<_>) =
            found.rats.into_iter().partition(|it| it.level <= 2);
        report("Six rats cost over 12 points, at levels 1 and 2", &novices);
        report("The same, from level 3", &rest);
        report(
            "A foe helps, or a character or level hurts, by over 6",
            &found.more,
        );
        report("Losing a spell or feature helps by over 6", &found.less);
        let levels = (found.more.iter()).filter(|it| it.about.starts_with("a level:"));
        let gains = Vec::from_iter(levels.map(|it| -it.points));
        let mean = gains.iter().sum::<f64>() / gains.len().max(1) as f64;
        println!("For scale, a level more for the party is worth {mean:.1} points");
    }
    if args.job != Job::Sanity {
        let gap = trials::gap(&fights, if args.training { 1 } else { 2 });
        for slip in gap.slips.iter().filter(|_| args.training) {
            println!(
                "{:+.1}\t{}\t{}\t{}",
                slip.points, slip.made, slip.better, slip.fight
            );
        }
        for (how, (mean, error)) in [
            ("by its wins", gap.played),
            ("by its changed moves", gap.summed),
        ] {
            println!("The reference player is ahead, {how}: {mean:.1} ± {error:.1} points");
        }
    }
    Ok(())
}

fn report(what: &str, cases: &[Case]) {
    let wrong: Vec<&Case> = cases.iter().filter(|it| it.is_wrong).collect();
    let percent = wrong.len() as f64 * 100.0 / cases.len().max(1) as f64;
    println!("{what}: {} of {} ({percent:.1}%)", wrong.len(), cases.len());
    for case in wrong {
        println!("  {:.0} points, {}", case.points, case.about);
    }
}

fn tune(fights: &[CloseFight]) -> std::io::Result<()> {
    let rough = trials::tune_roughly(fights, Weights::default());
    // The reference player is slow.
    let mut best = trials::tune_finely(
        &fights[..fights.len().div_ceil(2)],
        rough,
        |name, value, points| println!("{name} = {value}: {points:+.2} points"),
    );
    let rewritten = |line: &str| {
        let name = line.trim().split(" = ").next().unwrap_or_default();
        match best.named(name).filter(|_| Weights::TUNED.contains(&name)) {
            Some(value) => format!("        {name} = {value:?};\n"),
            None => format!("{line}\n"),
        }
    };
    let text: String = std::fs::read_to_string(WEIGHTS)?
        .lines()
        .map(rewritten)
        .collect();
    std::fs::write(WEIGHTS, text)
}
