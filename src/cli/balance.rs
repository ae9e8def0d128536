use augury::documents::{self, Document, Record};
use augury::formats::{Cell, Table};
use augury::model::Risk;
use augury::planning::{Balance, Suggestion, Target};
use augury::{Problem, content::roster, formats::json, refuse};
use serde_json::{Value, json};

use crate::entries::Scene;
use crate::options::{Output, Rolling};

/// Find the smallest changes that bring an encounter into a target
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scene: Scene,
    /// Ranges of win, down, death, wipe (percent) and rounds, as in "down=40..60,wipe=..2"; or
    /// safe, tense, risky or deadly
    #[arg(long)]
    target: Target,
    /// A foe that must stay as it is
    #[arg(long, value_name = "NAME")]
    pin: Vec<String>,
    #[command(flatten)]
    rolling: Rolling,
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let (mut encounter, seed) = args.scene.read(&args.rolling)?;
    encounter.seed = seed as u32;
    let place = |name: &String| {
        let Some(place) = roster::find(&encounter.foes, name, encounter.edition) else {
            refuse!("There is no foe called “{name}” to pin.")
        };
        Ok(place)
    };
    let pinned = args.pin.iter().map(place).collect::<Result<_, _>>()?;
    let found = args
        .rolling
        .run(&Balance::new(encounter, args.target, pinned, seed))?;
    let best = found.best();
    let row = |it: &&Suggestion| {
        let rates = Risk::ALL.map(|risk| Cell::Share(it.danger.rates[risk].share()));
        [Cell::text(&it.change)]
            .into_iter()
            .chain(rates)
            .chain([Cell::Number(it.danger.rounds, 1)])
            .collect()
    };
    let table = Table::new(
        ["Change"]
            .into_iter()
            .chain(Risk::ALL.map(Risk::label))
            .chain(["Rounds"]),
        best.iter().map(row),
    );
    let verdict = if found.is_met() {
        "Each is confirmed on fresh dice"
    } else {
        "No change that was tried meets it. These come nearest"
    };
    let suggestions: Vec<Value> = best
        .iter()
        .map(|it| suggestion(it))
        .collect::<Result<_, _>>()?;
    let json = json!({ "target_met": found.is_met(), "suggestions": suggestions, "seed": seed });
    output.print(
        &json,
        format!(
            "Target: {}. {verdict}.\n\n{table}\nSeed {seed}.",
            args.target
        ),
    )
}

fn suggestion(it: &Suggestion) -> Result<Value, Problem> {
    let file = documents::write(&[Record::new(
        "balanced",
        Document::Encounter(it.encounter.clone()),
    )]);
    let rates = it.danger.rates.map(|rate| rate.share());
    Ok(json!({
        "change": it.change, "meets_target": it.miss == 0.0, "fights": it.danger.rates.win.trials,
        "win_rate": rates.win, "any_down_rate": rates.drop, "any_death_rate": rates.death,
        "wipe_rate": rates.wipe, "mean_rounds": it.danger.rounds,
        "encounter": json::read::<Value>(&file)?,
    }))
}
