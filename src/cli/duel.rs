use augury::{
    Problem,
    formats::{Cell, Table, thousands},
    labs::duel::{BudgetCurve, Build, HeatMap, Matchup, Method, Optimiser, Rules, Story},
    refuse,
    stats::percent,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::options::{Output, Rolling};

/// Which spread of Strength, Dexterity and Health wins a pistol duel?
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Option<Job>,
    /// The first duellist, or where a search starts
    #[arg(long, global = true, value_name = "ST/DX/HT", default_value = "10/10/10")]
    first: Build,
    /// The opponent
    #[arg(long, global = true, value_name = "ST/DX/HT", default_value = "10/10/10")]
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
    let Args { job, first, second, rules, optimise, changes, rolling } = args;
    let seed = rolling.seed()?;
    match job {
        Some(_) if optimise => refuse!("--optimise is a job of its own. Leave out it or the subcommand."),
        Some(Job::Story) => {
            let told = rolling.run(&changes.apply(Story { first, second, rules, seed })?)?;
            output.print(&plain(&told.table()), format!("{}\n{}", told.table(), told.ending()))
        }
        Some(Job::HeatMap) => {
            let work = changes.apply(HeatMap { opponent: second, rules, ..HeatMap::default() })?;
            let table = rolling.run(&work)?.table();
            output.print(&plain(&table), &table)
        }
        Some(Job::Budgets) => {
            let work = changes.apply(BudgetCurve { opponent: second, rules, ..BudgetCurve::default() })?;
            let table = rolling.run(&work)?.table();
            output.print(&plain(&table), &table)
        }
        None if optimise => {
            let work = Optimiser { start: first, opponent: second, rules, seed, ..Optimiser::default() };
            search(&changes.apply(work)?, &rolling, output)
        }
        None => {
            let work = changes.apply(Matchup { first, second, rules, seed, ..Matchup::default() })?;
            let report = rolling.run(&work)?;
            let headline = format!("{} beats {} in {} of duels.", work.first, work.second, percent(report.exact.win));
            output.print(&json!({ "win_rate": report.exact.win }), format!("{headline}\n\n{}", report.table()))
        }
    }
}

fn search(work: &Optimiser, rolling: &Rolling, output: &Output) -> Result<(), Problem> {
    let report = rolling.run(work)?;
    let Some(best) = report.best() else { refuse!("No build is within the point limit.") };
    let how = match report.method {
        Method::Exhaustive => format!("The best of all {} legal builds", thousands(report.tried.into())),
        Method::Annealing => "The best build that annealing found".into(),
        Method::Study => format!("{}\nWhere the study's search ended", report.trace_table()),
    };
    let headline =
        format!("{how} is {}. It beats {} in {} of duels.", best.build, work.opponent, percent(best.win_rate));
    output.print(&json!({ "win_rate": best.win_rate, "best": best.build }), format!("{headline}\n\n{}", report.table()))
}

/// A table as JSON: its `columns`, and its `rows` of bare numbers and text.
pub fn plain(table: &Table) -> Value {
    let bare = |cell: &Cell| match cell {
        Cell::Text(text) if text.is_empty() => Value::Null,
        Cell::Text(text) => json!(text),
        Cell::Number(number, _) | Cell::Share(number) => json!(number),
    };
    let rows: Vec<Vec<Value>> = table.rows.iter().map(|row| row.iter().map(bare).collect()).collect();
    json!({ "columns": table.columns, "rows": rows })
}

/// One flag for all of a lab's settings, by the names that a shared link uses.
#[derive(clap::Args)]
pub struct Changes {
    /// Change any rule or setting; an unknown NAME lists them
    #[arg(long, global = true, value_name = "NAME=VALUE")]
    set: Vec<String>,
}

impl Changes {
    pub fn apply<S: Serialize + DeserializeOwned>(&self, mut settings: S) -> Result<S, Problem> {
        for change in &self.set {
            let Some((name, value)) = change.split_once('=') else { refuse!("--set takes NAME=VALUE, not {change}.") };
            let fault = |error: serde_json::Error| Problem::new(error.to_string()).at(name);
            let mut tree = serde_json::to_value(&settings).map_err(fault)?;
            let mut known = leaves(&mut tree);
            let Some((_, setting)) = known.iter_mut().find(|(known, _)| *known == name) else {
                let names: Vec<_> = known.iter().map(|(name, _)| *name).collect();
                refuse!("There is no setting called {name}. There are: {}.", names.join(", "));
            };
            let read = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| json!(text.trim()));
            **setting = if setting.is_array() { value.split(',').map(read).collect() } else { read(value) };
            settings = serde_json::from_value(tree).map_err(fault)?;
        }
        Ok(settings)
    }
}

fn leaves(tree: &mut Value) -> Vec<(&str, &mut Value)> {
    let fields = tree.as_object_mut().into_iter().flatten();
    fields
        .flat_map(|(name, value)| if value.is_object() { leaves(value) } else { vec![(name.as_str(), value)] })
        .collect()
}
