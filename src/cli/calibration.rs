use std::path::PathBuf;

use augury::{
    Problem,
    formats::thousands,
    labs::calibration::{Calibration, Config, FightRows, FullEngine, Grade, OneFight, Study},
    model::Challenge,
    stats::Work,
};
use serde_json::json;

use crate::entries::{self, Rules};
use crate::options::{Output, Rolling, read_file, write_file};

/// What easy, medium, hard and deadly really cost a party
#[derive(clap::Args)]
pub struct Args {
    /// The party and the enemies; the flags override it
    #[arg(value_name = "CONFIG.yaml")]
    config: Option<PathBuf>,
    /// Use the full 5E engine, with this party ("2 fighter 5, cleric 5") against the bestiary
    #[arg(long, value_name = "SIDE", conflicts_with_all = ["enemy_ac", "enemy_attack"])]
    party: Option<String>,
    /// easy, medium, hard or deadly [default: all four, unless the enemies are given]
    #[arg(long)]
    difficulty: Option<Grade>,
    /// The enemies' challenge ratings, such as 1/4,1/4; with a difficulty, the ones to draw from
    #[arg(long, value_delimiter = ',')]
    crs: Vec<Challenge>,
    /// Fights for each difficulty; a lone fight is told turn by turn
    #[arg(long, default_value_t = Calibration::default().fights)]
    fights: u32,
    /// The enemies' armour class [default: 13]
    #[arg(long, allow_negative_numbers = true)]
    enemy_ac: Option<i32>,
    /// The enemies' attack bonus [default: 3]
    #[arg(long, allow_negative_numbers = true)]
    enemy_attack: Option<i32>,
    /// Write a row for each fight to this file
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    rolling: Rolling,
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let mut config = match &args.config {
        Some(path) => {
            Config::read(&read_file(path)?).map_err(|problem| problem.at(path.display()))?
        }
        None => Config::default(),
    };
    if !config.ignored.is_empty() {
        eprintln!(
            "augury: ignoring what is not a setting: {}",
            config.ignored.join(", ")
        );
    }
    config.difficulty = args.difficulty.or(config.difficulty);
    let enemies = &mut config.setup.enemies;
    enemies.ac = args.enemy_ac.unwrap_or(enemies.ac);
    enemies.attack = args.enemy_attack.unwrap_or(enemies.attack);
    if !args.crs.is_empty() {
        enemies.crs = args.crs;
    }
    let edition = args.rules.edition.unwrap_or_default();
    let party = args
        .party
        .map(|party| entries::side(&party, edition))
        .transpose()?;
    let engine = party.map(|party| FullEngine {
        edition,
        party,
        ..FullEngine::default()
    });
    let work = Calibration {
        engine,
        fights: args.fights,
        seed: args.rolling.seed()?,
        ..config.calibration()
    };
    let study = args.rolling.run(&work)?;
    if let Some(path) = &args.csv {
        write_file(path, &args.rolling.run(&FightRows(work.clone()))?)?;
    }
    let json = json!({ "win_rate": study.wins().share(), "mean_rounds": study.mean_rounds() });
    output.print(&json, readable(work, &study)?)
}

fn readable(work: Calibration, study: &Study) -> Result<String, Problem> {
    let heading = format!(
        "Fights: {} (seed {})",
        thousands(study.wins().trials),
        work.seed
    );
    if study.wins().trials == 1 {
        let story = OneFight {
            calibration: work,
            number: 0,
        }
        .finish()?;
        return Ok(format!(
            "{heading}\n\n{}\n{}",
            story.table(),
            story.summary()
        ));
    }
    let mut text = format!(
        "{heading}\n\n{}Spent: the median, then the 5th to the 95th percentile.\n",
        study.table()
    );
    if let Some(model) = study
        .model
        .as_ref()
        .filter(|model| model.confusion.accuracy().trials > 0)
    {
        text += &format!(
            "\nWin model: two components hold {:.1}% of the variance. \
             It is right on {:.1}% of held-out fights.\n\n{}\n{}",
            model.variance_held() * 100.0,
            model.confusion.accuracy().share() * 100.0,
            model.table(),
            model.confusion.table(),
        );
    }
    Ok(text)
}
