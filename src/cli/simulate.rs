use std::{
    fmt::Write,
    path::{Path, PathBuf},
};

use augury::documents::{self, Document};
use augury::model::{Encounter, Tactics};
use augury::planning::{self, BookRating, Forecast, Replay, Tally};
use augury::{Problem, combat::Mood, formats::thousands, refuse};
use serde_json::json;

use crate::entries::{self, Rules, term};
use crate::options::{Output, Rolling, read_file};

/// Fight an encounter many times, and give its odds
#[derive(clap::Args)]
pub struct Args {
    /// An encounter exported from the app
    #[arg(required_unless_present_all = ["party", "foes"])]
    file: Option<PathBuf>,
    /// Entries split by commas, such as "2 fighter 5, cleric 5, @squire.txt"
    #[arg(long, value_name = "SIDE")]
    party: Option<String>,
    /// Entries split by commas, such as "6 goblins, ogre, cr 3"
    #[arg(long, value_name = "SIDE")]
    foes: Option<String>,
    /// How many fights [default: until the intervals are narrow]
    #[arg(long)]
    fights: Option<u64>,
    /// Feet between the sides; with 0, everyone reaches everyone [default: 30]
    #[arg(long, value_name = "FT")]
    distance: Option<u16>,
    /// focus, spread, natural or ruthless [default: focus]
    #[arg(long, value_name = "T", value_parser = term::<Tactics>)]
    party_tactics: Option<Tactics>,
    /// focus, spread, natural or ruthless [default: natural]
    #[arg(long, value_name = "T", value_parser = term::<Tactics>)]
    foe_tactics: Option<Tactics>,
    /// Tell fight number N of the seed, blow by blow
    #[arg(long, value_name = "N")]
    replay: Option<u64>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    rolling: Rolling,
}

fn exported(path: &Path) -> Result<Encounter, Problem> {
    let records = documents::read(&read_file(path)?).map_err(|problem| problem.at(path.display()))?;
    let mut encounters =
        records.into_iter().filter_map(|it| if let Document::Encounter(it) = it.document { Some(it) } else { None });
    match (encounters.next(), encounters.next()) {
        (Some(encounter), None) => Ok(encounter),
        (None, _) => refuse!("{} holds no encounter.", path.display()),
        _ => refuse!("{} holds several encounters. Export the one that you want.", path.display()),
    }
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let mut encounter = args.file.as_deref().map(exported).transpose()?.unwrap_or_default();
    let seed =
        if args.file.is_some() && args.rolling.seed.is_none() { encounter.seed.into() } else { args.rolling.seed()? };
    encounter.edition = args.rules.edition.unwrap_or(encounter.edition);
    for (typed, side) in [(&args.party, &mut encounter.party), (&args.foes, &mut encounter.foes)] {
        if let Some(typed) = typed {
            *side = entries::side(typed, encounter.edition)?;
        }
    }
    let setting = &mut encounter.setting;
    setting.distance = args.distance.unwrap_or(setting.distance);
    setting.party_tactics = args.party_tactics.unwrap_or(setting.party_tactics);
    setting.foe_tactics = args.foe_tactics.unwrap_or(setting.foe_tactics);
    if let Some(fight) = args.replay {
        return replay(&Replay { encounter, seed, fight }, &args.rolling, output);
    }
    let forecast = Forecast { encounter, seed, fights: args.fights };
    let tally = args.rolling.run(&forecast)?;
    let [win, down, death, wipe] = tally.headline().map(|(_, rate)| rate.share());
    let json = json!({
        "fights": tally.fights, "win_rate": win, "any_down_rate": down, "any_death_rate": death, "wipe_rate": wipe,
        "mean_rounds": tally.round_odds().mean(), "seed": seed,
    });
    output.print(&json, readable(&forecast, &tally))
}

fn readable(forecast: &Forecast, tally: &Tally) -> String {
    let (grade, fact) = tally.verdict();
    let mut text = format!("{}. {fact}\n\n{}\n{}\n", grade.word(), tally.intervals(), tally.combatants());
    let mut line = |line: String| writeln!(text, "{line}").expect("a string takes any text");
    line(format!("Rounds: {} (mean {:.2}).", tally.usual_rounds(), tally.round_odds().mean()));
    line(format!("Costs {}.", tally.cost()));
    if let Some(book) = BookRating::of(&forecast.encounter) {
        line(format!("By the book: {} (2014), {} (2024).", book.grade_2014(), book.grade_2024()));
        book.sums().into_iter().for_each(|sum| line(format!("  {sum}")));
    }
    for (creature, features) in planning::left_out(&forecast.encounter) {
        line(format!("Not simulated for {creature}: {}.", features.join(", ")));
    }
    line(format!("{} fights, seed {}.", thousands(tally.fights), forecast.seed));
    text
}

fn replay(replay: &Replay, rolling: &Rolling, output: &Output) -> Result<(), Problem> {
    let ((verdict, story), mut round) = (rolling.run(replay)?, 0);
    let mut lines = Vec::new();
    for line in story {
        if std::mem::replace(&mut round, line.round) != line.round {
            lines.push(format!("Round {round}"));
        }
        lines.push(format!("{}{}", if line.mood == Mood::Deed { "  " } else { "    " }, line.text));
    }
    lines.push(format!("{}.", verdict.outcome.label()));
    output.print(&json!({ "lines": lines }), lines.join("\n"))
}
