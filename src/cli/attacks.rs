use augury::{
    Problem,
    formats::thousands,
    labs::attacks::{Armour, Case, Health, OneCase, Osr, Special, Suldokar},
};
use serde_json::json;

use crate::options::{Output, Rolling};

/// How many attacks it takes to put a target down
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    system: System,
    #[command(flatten)]
    rolling: Rolling,
}

#[derive(clap::Subcommand)]
enum System {
    /// An old-school game: a plain d20 against AC, and one die of damage
    Osr {
        /// The target's ascending armour class
        #[arg(long, allow_negative_numbers = true)]
        ac: i32,
        /// The target's hit points
        #[arg(long)]
        hp: u32,
        /// The damage die's sides
        #[arg(long, default_value_t = 6)]
        die: u32,
    },
    /// Suldokar's Wake: harm, bulk and end rolls
    Suldokar {
        /// The harm that the target can take safely
        #[arg(long)]
        bulk: u32,
        /// The attacker's combat rating
        #[arg(long)]
        rating: u32,
        /// The damage die's sides
        #[arg(long, default_value_t = 6)]
        die: u32,
        /// Roll two damage dice and take the lower
        #[arg(long)]
        armoured: bool,
        /// The target is a player character or a boss, and makes end rolls
        #[arg(long)]
        major: bool,
        /// The least harm at which an end roll can be called
        #[arg(long, requires = "major", default_value_t = 10)]
        threshold: u32,
        /// How often an end roll is called when it can be
        #[arg(long, requires = "major", default_value_t = 100, value_name = "PCT")]
        chance: u32,
        /// A special hit's die: two more sides (the game's rule), or plus 2 (as in the published tables)
        #[arg(long, default_value = "step-up", value_parser = ["step-up", "plus-two"])]
        special: String,
    },
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let case = match args.system {
        System::Osr { ac, hp, die } => {
            Case::Osr(Osr { to_hit: 0, die, ac: Armour::Ascending(ac), hp: Health::Points(hp) })
        }
        System::Suldokar { bulk, rating, die, armoured, major, threshold, chance, special } => {
            let special = if special == "plus-two" { Special::PlusTwo } else { Special::StepUp };
            Case::Suldokar(Suldokar {
                bulk,
                rating,
                die,
                armoured,
                major,
                threshold,
                chance,
                special,
                ..Suldokar::default()
            })
        }
    };
    let work = OneCase { case, seed: args.rolling.seed()?, ..OneCase::default() };
    let attacks = args.rolling.run(&work)?;
    let (exact, trials) = (&attacks.exact, thousands(attacks.trials()));
    output.print(
        &json!({ "mean": exact.mean(), "median": exact.median(), "pmf": exact.pmf }),
        format!("{} ({trials} trials, seed {})\n\n{}\n{}", work.case, work.seed, attacks.summary(), attacks.table()),
    )
}
