use std::path::PathBuf;

use augury::{
    Problem,
    labs::contest::{Contest, Population, Rules, Standing, read_entities},
};
use serde_json::{Map, json};

use crate::options::{Output, Rolling, read_file};

/// Match every pair of creatures, and see which statistics win fights
#[derive(clap::Args)]
pub struct Args {
    /// Columns: ac, hp, init, att_num, hit_mod and dam_avg, and if you like name and cr
    #[arg(value_name = "FILE.csv")]
    file: PathBuf,
    /// Fights in each match
    #[arg(long, default_value_t = Rules::default().fights)]
    fights: u32,
    /// Score each pair by its exact odds, with no dice
    #[arg(long, conflicts_with = "fights")]
    exact: bool,
    /// A natural 1 can hit, and a natural 20 can miss
    #[arg(long)]
    no_crits: bool,
    #[command(flatten)]
    rolling: Rolling,
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let entities = read_entities(&read_file(&args.file)?).map_err(|problem| problem.at(args.file.display()))?;
    let rules = Rules { fights: args.fights, exact: args.exact, crits: !args.no_crits };
    let contest = Contest { population: Population::of(entities), rules, seed: args.rolling.seed()?, played: None };
    let findings = args.rolling.run(&contest)?.findings().expect("the contest ran to its end");

    let method = match rules.exact {
        true => "Exact odds".into(),
        false => format!("Fights a match: {} (seed {})", rules.fights, contest.seed),
    };
    let (ranking, correlations) = (findings.ranking_table(), findings.correlation_table());
    let mut readable = format!("{method}\n\n{ranking}\nCorrelation with win share\n{correlations}");
    if let Some((fit, table)) = findings.regression.as_ref().zip(findings.regression_table()) {
        readable += &format!("\nMultiple regression (R² {:.3})\n{table}", fit.r_squared);
    }
    let correlations =
        findings.correlations.iter().map(|(of, found)| (of.name().into(), json!(found.map(|fit| fit.r))));
    let entity = |place: &Standing| json!({ "name": place.entity.name, "win_share": place.win_share });
    let entities: Vec<_> = findings.ranking.iter().map(entity).collect();
    output.print(&json!({ "correlations": Map::from_iter(correlations), "entities": entities }), readable)
}
