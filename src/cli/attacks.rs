use augury::{
    Problem,
    combat::Edge,
    content::roster,
    formats::thousands,
    labs::attacks::{Armour, Case, Health, Matchup, OneCase, Osr, Special, Suldokar},
    refuse,
};
use serde_json::json;

use crate::entries::{self, Rules};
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
    /// One 5E creature's attack against another, with crits and resistances
    #[command(name = "5e")]
    FiveE {
        /// A monster, a class and level ("fighter 5"), a placeholder ("cr 3") or a file
        /// (@guard.txt)
        #[arg(long, value_name = "ENTRY")]
        attacker: String,
        /// Given as the attacker is
        #[arg(long, value_name = "ENTRY")]
        target: String,
        /// Which of the attacker's attacks [default: its first]
        #[arg(long, value_name = "NAME")]
        attack: Option<String>,
        /// Roll two d20s and take the higher
        #[arg(long)]
        advantage: bool,
        /// Roll two d20s and take the lower
        #[arg(long, conflicts_with = "advantage")]
        disadvantage: bool,
        #[command(flatten)]
        rules: Rules,
    },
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
        /// A special hit's die: two more sides (the game's rule), or plus 2 (as in the published
        /// tables)
        #[arg(long, default_value = "step-up", value_parser = ["step-up", "plus-two"])]
        special: String,
    },
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let case = match args.system {
        System::FiveE {
            attacker,
            target,
            attack,
            advantage,
            disadvantage,
            rules,
        } => {
            let edition = rules.edition.unwrap_or_default();
            let creature = |entry: &str| match &entries::side(entry, edition)?[..] {
                [group] => roster::fighter(group, edition),
                _ => refuse!("Name one creature, not “{entry}”."),
            };
            let edge = match (advantage, disadvantage) {
                (true, _) => Edge::Advantage,
                (_, true) => Edge::Disadvantage,
                _ => Edge::Neither,
            };
            Case::Creatures(
                Matchup {
                    attacker: creature(&attacker)?,
                    attack,
                    target: creature(&target)?,
                    edge,
                }
                .into(),
            )
        }
        System::Osr { ac, hp, die } => Case::Osr(Osr {
            to_hit: 0,
            die,
            ac: Armour::Ascending(ac),
            hp: Health::Points(hp),
        }),
        System::Suldokar {
            bulk,
            rating,
            die,
            armoured,
            major,
            threshold,
            chance,
            special,
        } => {
            let special = if special == "plus-two" {
                Special::PlusTwo
            } else {
                Special::StepUp
            };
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
    let work = OneCase {
        case,
        seed: args.rolling.seed()?,
        ..OneCase::default()
    };
    let attacks = args.rolling.run(&work)?;
    let (exact, trials) = (&attacks.exact, thousands(attacks.trials()));
    output.print(
        &json!({ "mean": exact.mean(), "median": exact.median(), "pmf": exact.pmf }),
        format!(
            "{} ({trials} trials, seed {})\n\n{}\n{}",
            attacks.case,
            work.seed,
            attacks.summary(),
            attacks.table()
        ),
    )
}
