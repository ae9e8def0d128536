use std::fmt::Write;

use augury::planning::{
    self, BookRating, Explanation, Forecast, Point, Replay, Tally, Variants, Vary, Why,
};
use augury::{
    Problem,
    combat::{Mood, Outcome},
    formats::thousands,
};
use serde_json::json;

use crate::entries::Scene;
use crate::options::{Output, Rolling};

/// Fight an encounter many times, and give its odds
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scene: Scene,
    /// How many fights [default: until the intervals are narrow]
    #[arg(long)]
    fights: Option<u64>,
    /// Tell fight number N of the seed, blow by blow
    #[arg(long, value_name = "N")]
    replay: Option<u64>,
    #[command(flatten)]
    rolling: Rolling,
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let (encounter, seed) = args.scene.read(&args.rolling)?;
    if let Some(fight) = args.replay {
        return replay(
            &Replay {
                encounter,
                seed,
                fight,
            },
            &args.rolling,
            output,
        );
    }
    let forecast = Forecast {
        encounter,
        seed,
        fights: args.fights,
    };
    let tally = args.rolling.run(&forecast)?;
    let rates = tally.risks().map(|rate| rate.share());
    let mut reasons = args
        .rolling
        .run(&Why::new(forecast.encounter.clone(), seed))?;
    reasons.headline = Some(tally.risks());
    let words = reasons.in_words(&forecast.encounter);
    let json = json!({
        "fights": tally.fights, "win_rate": rates.win, "any_down_rate": rates.drop,
        "any_death_rate": rates.death, "wipe_rate": rates.wipe,
        "hp_lost": tally.hp_lost(), "retreat_rate": tally.rate(Outcome::Retreat).share(),
        "why": words.why, "warnings": words.warnings,
        "mean_rounds": tally.round_odds().mean(), "seed": seed,
    });
    let other_way = Variants {
        encounter: forecast.encounter.clone(),
        seed,
        vary: Vary::Retreat,
    };
    let other_way = if output.json {
        Vec::new()
    } else {
        args.rolling.run(&other_way)?
    };
    output.print(&json, readable(&forecast, &tally, &other_way, &words))
}

fn readable(
    forecast: &Forecast,
    tally: &Tally,
    other_way: &[Point],
    words: &Explanation,
) -> String {
    let (grade, fact) = tally.verdict();
    let setting = &forecast.encounter.setting;
    let other_way: String = other_way
        .iter()
        .map(|it| {
            format!(
                "{}: {}\n",
                planning::other_way(setting),
                planning::losses(&it.rates)
            )
        })
        .collect();
    let told = [&words.why, &words.warnings, &words.spotlight]
        .into_iter()
        .filter(|it| !it.is_empty());
    let told: String = told.map(|it| it.join(" ") + "\n").collect();
    let mut text = format!(
        "{}. {fact}, {}.\n{other_way}{told}\n{}\n{}\n",
        grade.word(),
        planning::proviso(setting),
        tally.intervals(),
        tally.combatants()
    );
    let mut line = |line: String| writeln!(text, "{line}").expect("a string takes any text");
    line(format!(
        "Rounds: {} (mean {:.2}).",
        tally.usual_rounds(),
        tally.round_odds().mean()
    ));
    line(format!("Costs {}.", tally.cost()));
    planning::staging(&forecast.encounter)
        .into_iter()
        .for_each(&mut line);
    if let Some(book) = BookRating::of(&forecast.encounter) {
        line(format!(
            "By the book: {} (2014), {} (2024).",
            book.grade_2014(),
            book.grade_2024()
        ));
        book.sums()
            .into_iter()
            .for_each(|sum| line(format!("  {sum}")));
        line(book.at_real_tables());
    }
    for (creature, features) in planning::left_out(&forecast.encounter) {
        line(format!(
            "Not simulated for {creature}: {}.",
            features.join(", ")
        ));
    }
    line(format!(
        "{} fights, seed {}.",
        thousands(tally.fights),
        forecast.seed
    ));
    text
}

fn replay(replay: &Replay, rolling: &Rolling, output: &Output) -> Result<(), Problem> {
    let ((verdict, story, _), mut round) = (rolling.run(replay)?, 0);
    let mut lines = Vec::new();
    for line in story {
        if std::mem::replace(&mut round, line.round) != line.round {
            lines.push(format!("Round {round}"));
        }
        lines.push(format!(
            "{}{}",
            if line.mood == Mood::Action {
                "  "
            } else {
                "    "
            },
            line.text
        ));
    }
    lines.push(verdict.in_words());
    output.print(&json!({ "lines": lines }), lines.join("\n"))
}
