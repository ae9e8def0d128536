use augury::{
    Problem,
    formats::thousands,
    labs::duel::{BudgetCurve, Build, HeatMap, Matchup, Method, Optimiser, Rules, Story},
    refuse,
    stats::percent,
};
use serde_json::json;

use crate::options::{Changes, Output, Rolling, plain};

/// Which spread of Strength, Dexterity and Health wins a pistol duel?
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Option<Job>,
    /// The first duellist, or where a search starts
    #[arg(
        long,
        global = true,
        value_name = "ST/DX/HT",
        default_value = "10/10/10"
    )]
    first: Build,
    /// The opponent
    #[arg(
        long,
        global = true,
        value_name = "ST/DX/HT",
        default_value = "10/10/10"
    )]
    second: Build,
    /// The study's program (published) or its text (described)
    #[arg(long, global = true, default_value = "described")]
    rules: Rules,
    /// Find the best build against the second duellist
    #[arg(long)]
    optimise: bool,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    rolling: Rolling,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Tell one duel shot by shot
    Story,
    /// Win rates by ST and DX, with the rest of the points in HT
    HeatMap,
    /// The best build at each point budget
    Budgets,
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let Args {
        job,
        first,
        second,
        rules,
        optimise,
        changes,
        rolling,
    } = args;
    let seed = rolling.seed()?;
    match job {
        Some(_) if optimise => {
            refuse!("--optimise is a job of its own. Leave out it or the subcommand.")
        }
        Some(Job::Story) => {
            let told = rolling.run(&changes.apply(Story {
                first,
                second,
                rules,
                seed,
            })?)?;
            output.print(
                &plain(&told.table()),
                format!("{}\n{}", told.table(), told.ending()),
            )
        }
        Some(Job::HeatMap) => {
            let work = changes.apply(HeatMap {
                opponent: second,
                rules,
                ..HeatMap::default()
            })?;
            let table = rolling.run(&work)?.table();
            output.print(&plain(&table), &table)
        }
        Some(Job::Budgets) => {
            let work = changes.apply(BudgetCurve {
                opponent: second,
                rules,
                ..BudgetCurve::default()
            })?;
            let table = rolling.run(&work)?.table();
            output.print(&plain(&table), &table)
        }
        None if optimise => {
            let work = Optimiser {
                start: first,
                opponent: second,
                rules,
                seed,
                ..Optimiser::default()
            };
            search(&changes.apply(work)?, &rolling, output)
        }
        None => {
            let work = changes.apply(Matchup {
                first,
                second,
                rules,
                seed,
                ..Matchup::default()
            })?;
            let report = rolling.run(&work)?;
            let headline = format!(
                "{} beats {} in {} of duels.",
                work.first,
                work.second,
                percent(report.exact.win)
            );
            output.print(
                &json!({ "win_rate": report.exact.win }),
                format!("{headline}\n\n{}", report.table()),
            )
        }
    }
}

fn search(work: &Optimiser, rolling: &Rolling, output: &Output) -> Result<(), Problem> {
    let report = rolling.run(work)?;
    let Some(best) = report.best() else {
        refuse!("No build is within the point limit.")
    };
    let how = match report.method {
        Method::Exhaustive => format!(
            "The best of all {} legal builds",
            thousands(report.tried.into())
        ),
        Method::Annealing => "The best build that annealing found".into(),
        Method::Study => format!("{}\nWhere the study's search ended", report.trace_table()),
    };
    let headline = format!(
        "{how} is {}. It beats {} in {} of duels.",
        best.build,
        work.opponent,
        percent(best.win_rate)
    );
    output.print(
        &json!({ "win_rate": best.win_rate, "best": best.build }),
        format!("{headline}\n\n{}", report.table()),
    )
}
