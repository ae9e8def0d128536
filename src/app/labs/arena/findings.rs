//! Each report in words, figures, charts and tables.

use augury::{
    formats::thousands,
    labs::arena::{
        Balance, Balancer, Dial, Matchup, Standings, Sweep, Swept, Tally, Tournament, Weapon,
    },
    stats::{Rate, percent},
};

use crate::chart::{Axis, Layer, Plot, Point};
use crate::labs::game_study::Findings;

fn share(x: f64, rate: Rate) -> Point {
    Point::new(x, rate.share()).within(rate.interval())
}

pub fn matchup(matchup: &Matchup, tally: &Tally) -> Findings {
    let lengths = tally
        .lengths
        .iter()
        .zip(0..)
        .skip_while(|(games, _)| **games == 0);
    let lengths =
        lengths.map(|(&games, rounds)| Point::new(rounds, Rate::new(games, tally.games).share()));
    let picks =
        [(0, "left", matchup.left), (1, "right", matchup.right)].map(|(seat, side, bot)| {
            let picks = (0..).zip(tally.sides[seat].picks);
            let points = picks
                .map(|(weapon, picks)| Point::new(weapon, Rate::new(picks, tally.rounds).share()));
            Layer::bars(format!("{bot} ({side})"), points)
        });
    Findings {
        answer: tally.headline(matchup),
        figures: vec![
            ("Left wins", percent(tally.win_rate(0).share())),
            ("Right wins", percent(tally.win_rate(1).share())),
            (
                "Competitiveness",
                format!("{:.2}", tally.competitiveness(&matchup.rules)),
            ),
        ],
        plots: vec![
            Plot::new("Game length", Axis::whole("Rounds"), Axis::percent("Games"))
                .with(Layer::bars("Games", lengths)),
            Plot::new(
                "Weapon use",
                Axis::category("Weapon", Weapon::ALL),
                Axis::percent("Picks"),
            )
            .with_all(picks),
        ],
        tables: vec![tally.weapons_table(), tally.cards_table(&matchup.rules)],
    }
}

pub fn tournament(tournament: &Tournament, standings: &Standings) -> Findings {
    let ranking = standings.ranking();
    let names = ranking.iter().map(|&(bot, _)| standings.bots[bot]);
    let mut cells = Vec::new();
    // The leader is the top row and the first column.
    for (y, &(row, _)) in (0..).zip(ranking.iter().rev()) {
        let rates = (0..)
            .zip(&ranking)
            .map(|(x, &(column, _))| (x, standings.wins[row][column]));
        cells.extend(
            rates
                .filter(|(_, rate)| rate.trials > 0)
                .map(|(x, rate)| (x.into(), y.into(), rate.share())),
        );
    }
    let (across, up) = (
        Axis::category("Opponent", names.clone()),
        Axis::category("Bot", names.rev()),
    );
    let plot = Plot::new("Who beats whom", across, up)
        .with(Layer::heat(Axis::percent("Wins").range(0.0, 1.0), cells));
    let games = ranking.iter().map(|(_, rate)| rate.trials).sum::<u64>() / 2;
    Findings {
        answer: standings.headline(&tournament.rules),
        figures: vec![
            ("Games", thousands(games)),
            ("Distance from even", percent(standings.imbalance())),
        ],
        plots: vec![plot],
        tables: vec![standings.table()],
    }
}

pub fn sweep(sweep: &Sweep, swept: &Swept) -> Findings {
    let Some((first, last)) = swept.points.first().zip(swept.points.last()) else {
        return Findings::default();
    };
    let (Matchup { left, right, .. }, label) = (sweep.matchup, sweep.vary.label());
    let [from, to] = [first, last].map(|(_, tally)| percent(tally.win_rate(0).share()));
    let mut answer = format!(
        "{left} beats {right} in {from} of games when the {} is {}",
        label.to_lowercase(),
        first.0
    );
    answer += &if swept.points.len() > 1 {
        format!(", and in {to} when it is {}.", last.0)
    } else {
        ".".into()
    };
    let gap = |tally: &Tally| (tally.win_rate(0).share() - 0.5).abs();
    let evenest = swept
        .points
        .iter()
        .min_by(|a, b| gap(&a.1).total_cmp(&gap(&b.1)))
        .unwrap_or(first);
    let across = if sweep.vary == Dial::TargetScore {
        Axis::whole(label)
    } else {
        Axis::number(label)
    };
    let rates = swept
        .points
        .iter()
        .map(|(value, tally)| share(*value, tally.win_rate(0)));
    let closeness = swept
        .points
        .iter()
        .map(|(value, tally)| Point::new(*value, tally.competitiveness(&sweep.at(*value).rules)));
    Findings {
        answer,
        figures: vec![
            ("Nearest to even at", evenest.0.to_string()),
            ("Left wins there", percent(evenest.1.win_rate(0).share())),
        ],
        plots: vec![
            Plot::new(
                format!("Win rate of {left}"),
                across.clone(),
                Axis::percent("Wins").range(0.0, 1.0),
            )
            .with(Layer::line("Wins", rates).dots()),
            Plot::new("Competitiveness", across, Axis::number("Rounds a point"))
                .with(Layer::line("Competitiveness", closeness).dots()),
        ],
        tables: vec![swept.table(sweep)],
    }
}

pub fn balance(balancer: &Balancer, balance: &Balance) -> Findings {
    let kept = &balance.trace.kept;
    let now = kept
        .last()
        .map(|step| (balance.trace.tried.saturating_sub(1), step.cost))
        .filter(|now| kept.iter().all(|step| step.number < now.0));
    let points = kept
        .iter()
        .map(|step| (step.number, step.cost))
        .chain(now)
        .map(|(step, cost)| Point::new(step, cost));
    let steps = Axis::whole("Step").range(0.0, balancer.steps.into());
    let plot = Plot::new(
        "The search as it goes",
        steps,
        Axis::percent("Distance from even"),
    );
    let changed = balancer
        .prices
        .iter()
        .filter(|dial| dial.read(&balancer.rules) != dial.read(&balance.rules));
    let mut tables = vec![balance.prices_table(balancer)];
    // Until the end, the standings are those of the prices on trial.
    tables.extend(balance.is_final.then(|| balance.standings.table()));
    Findings {
        answer: balance.headline(),
        figures: vec![
            ("Bots", balancer.bots.len().to_string()),
            ("Prices changed", changed.count().to_string()),
            ("Steps", balance.trace.tried.saturating_sub(1).to_string()),
        ],
        plots: vec![plot.with(Layer::line("Distance from even", points))],
        tables,
    }
}
