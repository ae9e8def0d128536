//! The `augury` command: the page's jobs, on threads.

mod arena;
mod attacks;
mod balance;
mod calibration;
mod contest;
mod creatures;
mod duel;
mod entries;
mod options;
mod simulate;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
struct Line {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: options::Output,
}

#[derive(clap::Subcommand)]
enum Command {
    Simulate(simulate::Args),
    Balance(balance::Args),
    Import(creatures::Import),
    Bestiary(creatures::Bestiary),
    Attacks(attacks::Args),
    Contest(contest::Args),
    Calibrate(calibration::Args),
    Duel(duel::Args),
    Arena(arena::Args),
}

fn main() -> ExitCode {
    let Line { command, output } = Line::parse();
    let done = match command {
        Command::Simulate(args) => simulate::run(args, &output),
        Command::Balance(args) => balance::run(args, &output),
        Command::Import(args) => creatures::import(args, &output),
        Command::Bestiary(args) => creatures::list(args, &output),
        Command::Attacks(args) => attacks::run(args, &output),
        Command::Contest(args) => contest::run(args, &output),
        Command::Calibrate(args) => calibration::run(args, &output),
        Command::Duel(args) => duel::run(args, &output),
        Command::Arena(args) => arena::run(args, &output),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("augury: {problem}");
            ExitCode::FAILURE
        }
    }
}
