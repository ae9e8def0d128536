use std::path::PathBuf;

use augury::{
    Problem,
    formats::{Cell, Table},
    labs::arena::{
        Balancer, Card, Challenge, Download, Format, Matchup, Position, Rules, Strategy, Sweep,
        Tournament, Training, Weapon,
    },
    refuse,
    stats::Work,
};
use serde_json::json;

use crate::options::{Changes, Output, Rolling, plain, write_file};

/// Bots play Super Rock Paper Scissors: is it balanced, and which strategy breaks it?
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Option<Job>,
    /// scissor-lover, scissor-lover-2, random, random-card, random-upgrade, tracker, tracker-2,
    /// greedy or learner
    #[arg(long, global = true, value_name = "BOT", default_value_t = Matchup::default().left)]
    left: Strategy,
    /// Its opponent
    #[arg(long, global = true, value_name = "BOT", default_value_t = Matchup::default().right)]
    right: Strategy,
    /// The game behind the study's results (classic) or as its rules describe it (full)
    #[arg(long, global = true, default_value = "full")]
    rules: String,
    /// The score that wins a game
    #[arg(long, global = true, value_name = "N", default_value_t = Rules::FULL.target_score)]
    score: u32,
    /// How many games [default: 200 in a match-up]
    #[arg(long, global = true, value_name = "N")]
    games: Option<u32>,
    /// Write a row for each game of the match-up
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Write every event of the match-up
    #[arg(long, value_name = "OUT")]
    log: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    rolling: Rolling,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Every bot against every other, in both seats
    Tournament,
    /// The match-up at several target scores, or at several values of a price
    Sweep,
    /// Search for prices that bring some bots nearest to 50%
    Balance,
    /// Play against a bot yourself
    Play { bot: Strategy },
    /// Train the learner, and write its weights
    Train { out: PathBuf },
}

pub fn run(args: Args, output: &Output) -> Result<(), Problem> {
    let Args {
        job,
        left,
        right,
        rules,
        score,
        games,
        csv,
        log,
        changes,
        rolling,
    } = args;
    let (rules, seed) = (
        Rules {
            target_score: score,
            ..rules.parse()?
        },
        rolling.seed()?,
    );
    let matchup = Matchup {
        left,
        right,
        rules,
        games: games.unwrap_or(Matchup::default().games),
        seed,
    };
    match job {
        Some(_) if csv.is_some() || log.is_some() => {
            refuse!("--csv and --log are for a single match-up.")
        }
        None => {
            let matchup = changes.apply(matchup)?;
            for (path, format) in [(csv, Format::Csv), (log, Format::Log)] {
                if let Some(path) = path {
                    let download = Download { matchup, format };
                    write_file(&path, &download.file(rolling.run(&download)?))?;
                }
            }
            let tally = rolling.run(&matchup)?;
            let (rate, rounds) = (tally.win_rate(0).share(), tally.mean_rounds());
            let (weapons, cards) = (tally.weapons_table(), tally.cards_table(&matchup.rules));
            let json =
                json!({ "left_win_rate": rate, "mean_rounds": rounds, "draws": tally.draws() });
            output.print(
                &json,
                format!("{}\n\n{weapons}\n{cards}", tally.headline(&matchup)),
            )
        }
        Some(Job::Tournament) => {
            let usual = Tournament::default();
            let work = changes.apply(Tournament {
                rules,
                games: games.unwrap_or(usual.games),
                seed,
                ..usual
            })?;
            let standings = rolling.run(&work)?;
            let table = standings.table();
            output.print(
                &plain(&table),
                format!("{}\n\n{table}", standings.headline(&work.rules)),
            )
        }
        Some(Job::Sweep) => {
            let work = changes.apply(Sweep {
                matchup,
                ..Sweep::default()
            })?;
            let table = rolling.run(&work)?.table(&work);
            output.print(&plain(&table), &table)
        }
        Some(Job::Balance) => {
            let usual = Balancer::default();
            let work = changes.apply(Balancer {
                rules,
                games: games.unwrap_or(usual.games),
                seed,
                ..usual
            })?;
            let balance = rolling.run(&work)?;
            let (prices, standings) = (balance.prices_table(&work), &balance.standings);
            let (headline, leader) = (balance.headline(), standings.headline(&balance.rules));
            output.print(
                &plain(&prices),
                format!("{headline}\n\n{prices}\n{leader}\n\n{}", standings.table()),
            )
        }
        Some(Job::Play { bot }) => play(
            changes.apply(Challenge {
                bot,
                rules,
                seed,
                ..Challenge::default()
            })?,
            output,
        ),
        Some(Job::Train { out }) => {
            let usual = Training::default();
            let work = changes.apply(Training {
                games: games.unwrap_or(usual.games),
                seed,
                ..usual
            })?;
            let model = rolling.run(&work)?.model();
            write_file(&out, &model.to_json())?;
            output.print(
                &model,
                format!("Wrote the learner's weights to {}.", out.display()),
            )
        }
    }
}

/// Reads moves from standard input until the game or the input ends.
fn play(mut challenge: Challenge, output: &Output) -> Result<(), Problem> {
    if output.json {
        refuse!("A game against a bot has no JSON form.");
    }
    let (names, mut told) = (["player", challenge.bot.into()], 0);
    let mut lines = std::io::stdin().lines();
    loop {
        let position = challenge.finish()?;
        for event in position.rounds[told..]
            .iter()
            .flat_map(|round| round.events())
        {
            output.print(
                &(),
                format!(
                    "{} {}",
                    event.seat.map_or("a", |seat| names[seat]),
                    event.text
                ),
            )?;
        }
        told = position.rounds.len();
        if position.is_over() {
            let ending = position
                .winner
                .map(|seat| format!("{} wins the game.", names[seat]));
            return output.print(&(), ending.unwrap_or("A draw at the round limit.".into()));
        }
        output.print(&(), prompt(&position, &challenge.rules, names))?;
        let Some(Ok(line)) = lines.next() else {
            return Ok(());
        };
        if let Err(problem) = obey(&line, &position, &mut challenge) {
            eprintln!("{problem}");
        }
    }
}

fn prompt(position: &Position, rules: &Rules, names: [&str; 2]) -> String {
    let players = position.players.iter().zip(names).map(|(player, name)| {
        let stats = Weapon::ALL
            .map(|weapon| player.stats(weapon, rules))
            .map(|[a, d]| Cell::text(format!("{a}/{d}")));
        [
            Cell::text(name),
            Cell::whole(player.score),
            Cell::Number(player.coins, 2),
        ]
        .into_iter()
        .chain(stats)
        .collect()
    });
    let choices = position.choices.iter().zip(0..).map(|(choice, number)| {
        let effect = choice
            .act
            .card()
            .map(|card| card.effect(rules))
            .unwrap_or_default();
        vec![
            Cell::whole(number),
            Cell::text(choice.act),
            Cell::Number(choice.cost, 2),
            Cell::text(effect),
        ]
    });
    let players = Table::new(["", "Score", "Coins", "Rock", "Paper", "Scissors"], players);
    let choices = Table::new(["", "Act", "Cost", ""], choices);
    format!(
        "\n{players}\n{choices}\nType a weapon (rock), an act and a weapon (1 rock), or a \
         card to keep (buy attack)."
    )
}

fn obey(line: &str, position: &Position, challenge: &mut Challenge) -> Result<(), Problem> {
    let (first, last) = line.trim().split_once(' ').unwrap_or(("0", line));
    if first == "buy" {
        let card: Card = last.parse()?;
        if !position.cards_to_buy.contains(&card) {
            refuse!("You cannot buy the {card} card now.");
        }
        challenge.basket.push(card);
    } else {
        let Some(&choice) = first
            .parse()
            .ok()
            .and_then(|number: usize| position.choices.get(number))
        else {
            refuse!("There is no act {first}.");
        };
        challenge.pick(choice, last.parse()?);
    }
    Ok(())
}
