use std::path::PathBuf;

use augury::{
    Problem,
    labs::contest::{Contest, Findings, Population, Rematch, Rules, TrackerRow, read_entities},
};
use serde_json::{Map, Value, json};

use crate::entries;
use crate::options::{Output, Rolling, read_file};

/// Match every pair of creatures, and see which statistics win fights
#[derive(clap::Args)]
pub struct Args {
    /// Columns: ac, hp, init, att_num, hit_mod and dam_avg, and if you like name and cr
    #[arg(value_name = "FILE.csv", required_unless_present = "bestiary")]
    file: Option<PathBuf>,
    /// Match the bestiary's monsters instead, on six numbers and under the full 5E engine
    #[arg(long, conflicts_with_all = ["file", "exact", "no_crits"])]
    bestiary: bool,
    /// Fights in each match [default: 100, or 10 for the bestiary]
    #[arg(long)]
    fights: Option<u32>,
    /// Score each pair by its exact odds, with no dice
    #[arg(long, conflicts_with = "fights")]
    exact: bool,
    /// A natural 1 can hit, and a natural 20 can miss
    #[arg(long)]
    no_crits: bool,
    #[command(flatten)]
    rules: entries::Rules,
    #[command(flatten)]
    rolling: Rolling,
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let Some(file) = &args.file else {
        return rematch(&args, output);
    };
    let entities =
        read_entities(&read_file(file)?).map_err(|problem| problem.at(file.display()))?;
    let rules = Rules {
        fights: args.fights.unwrap_or(Rules::default().fights),
        exact: args.exact,
        crits: !args.no_crits,
    };
    let contest = Contest {
        population: Population::of(entities),
        rules,
        seed: args.rolling.seed()?,
        played: None,
    };
    let findings = args
        .rolling
        .run(&contest)?
        .findings()
        .expect("the contest ran to its end");

    let method = match rules.exact {
        true => "Exact odds".into(),
        false => format!("Fights a match: {} (seed {})", rules.fights, contest.seed),
    };
    let (ranking, correlations) = (findings.ranking_table(), findings.correlation_table());
    let mut readable = format!("{method}\n\n{ranking}\nCorrelation with win share\n{correlations}");
    if let Some((fit, table)) = findings
        .regression
        .as_ref()
        .zip(findings.regression_table())
    {
        readable += &format!("\nMultiple regression (R² {:.3})\n{table}", fit.r_squared);
    }
    output.print(&plain(&findings), readable)
}

fn rematch(args: &Args, output: &Output) -> Result<(), Problem> {
    let (edition, fights) = (
        args.rules.edition.unwrap_or_default(),
        args.fights.unwrap_or(Rematch::default().fights),
    );
    let work = Rematch {
        edition,
        fights,
        seed: args.rolling.seed()?,
        ..Rematch::default()
    };
    let found = args
        .rolling
        .run(&work)?
        .upsets
        .expect("the contest ran to its end");
    let readable = format!(
        "Fights a pair: {fights} (seed {})\n\n{}\nFurthest above their CR\n{}\nFurthest below \
         their CR\n{}",
        work.seed,
        found.correlation_table(),
        found.furthest(true),
        found.furthest(false),
    );
    output.print(&plain(&found.full), readable)
}

fn plain(findings: &Findings) -> Value {
    let correlations = findings
        .correlations
        .iter()
        .map(|(of, found)| (of.name().into(), json!(found.map(|fit| fit.r))));
    let entity =
        |place: &TrackerRow| json!({ "name": place.entity.name, "win_share": place.win_share });
    let entities: Vec<_> = findings.ranking.iter().map(entity).collect();
    json!({ "correlations": Map::from_iter(correlations), "entities": entities })
}
