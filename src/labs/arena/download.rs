//! A match-up's games as a file: a CSV with a row a game, or a log of every event.

use serde::{Deserialize, Serialize};

use super::{
    Card, Matchup, Stat, Tally, Weapon,
    matchup::{SEATS, share},
};
use crate::{
    Problem,
    formats::{Cell, Table},
    model::within,
    stats::Work,
};

/// The log stops soon after this many bytes, at the end of a game.
const LONGEST_LOG: usize = 20_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Csv,
    Log,
}

/// The very games that the match-up tallies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Download {
    pub matchup: Matchup,
    pub format: Format,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub text: String,
    /// How many games it holds.
    pub games: u32,
}

fn winner(game: &Tally) -> &'static str {
    game.sides
        .iter()
        .position(|side| side.games_won > 0)
        .map_or("draw", |seat| SEATS[seat])
}

impl Download {
    /// The whole file. A log that reached its limit says so in its last line.
    pub fn file(&self, report: Text) -> String {
        match report.games < self.matchup.games {
            true => format!(
                "{}The log stops after game {}, at its limit of 20 MB.\n",
                report.text, report.games
            ),
            false => report.text,
        }
    }

    fn log(&self, number: u32) -> Result<String, Problem> {
        let Matchup { left, right, .. } = self.matchup;
        let (mut log, mut game) = (
            format!(
                "Game {}: {left} (left) against {right} (right)\n",
                number + 1
            ),
            Tally::default(),
        );
        self.matchup.play(number, &mut game, &mut |round| {
            for event in round.events() {
                log += &format!(
                    "{}, {}, {}\n",
                    round.number,
                    event.seat.map_or("both", |seat| SEATS[seat]),
                    event.text
                );
            }
        })?;
        Ok(match winner(&game) {
            "draw" => format!("{log}{}, both, draw at the round limit\n\n", game.rounds),
            seat => format!("{log}{}, {seat}, wins the game\n\n", game.rounds),
        })
    }

    /// A game's cells, each with its column's name.
    fn row(&self, number: u32) -> Result<Vec<(String, Cell)>, Problem> {
        let mut game = Tally::default();
        self.matchup.play(number, &mut game, &mut |_| ())?;
        let count = |count: u64| Cell::whole(count as f64);
        let mut row = Vec::new();
        let mut put = |name: &str, cell| row.push((name.to_string(), cell));
        put("game", Cell::whole(number + 1));
        put("left_bot", Cell::text(self.matchup.left));
        put("right_bot", Cell::text(self.matchup.right));
        put("winner", Cell::text(winner(&game)));
        put("rounds", count(game.rounds));
        put("stalemates", count(game.stalemates));
        put("stalemates_broken", count(game.stalemates_broken));
        put("longest_stalemate", count(game.longest_stalemate));
        for (seat, side) in SEATS.iter().zip(&game.sides) {
            let mut put = |name: &str, cell| put(&format!("{seat}_{name}"), cell);
            let rounds_won = side.rounds_won.iter().sum();
            put("round_wins", count(rounds_won));
            put("longest_streak", count(side.longest_streak));
            put("cards", count(side.cards_played.iter().sum()));
            put("upgrades", count(side.upgrades.iter().flatten().sum()));
            for weapon in Weapon::ALL {
                let mut put = |name: &str, cell| put(&format!("{weapon}_{name}"), cell);
                let (uses, wins) = (
                    side.picks[weapon as usize],
                    side.rounds_won[weapon as usize],
                );
                put("uses", count(uses));
                put("wins", count(wins));
                put("use_share", share(uses, game.rounds));
                put("win_share", share(wins, rounds_won));
                for stat in Stat::ALL {
                    put(
                        &format!("{stat}_level"),
                        count(side.upgrades[stat as usize][weapon as usize]),
                    );
                }
            }
            for card in Card::ALL {
                put(
                    &format!("{card}_card_uses"),
                    count(side.cards_played[card as usize]),
                );
            }
        }
        Ok(row)
    }

    fn csv(&self, batch: u32) -> Result<String, Problem> {
        let mut table = Table::default();
        for number in self.matchup.games_of(batch) {
            let (columns, cells) = self.row(number)?.into_iter().unzip();
            table.columns = columns;
            table.rows.push(cells);
        }
        let csv = table.to_csv();
        Ok(csv
            .split_inclusive('\n')
            .skip(usize::from(batch > 0))
            .collect())
    }
}

impl Work for Download {
    type Report = Text;

    fn batches(&self) -> u32 {
        self.matchup.batches()
    }

    fn run(&self, batch: u32) -> Result<Text, Problem> {
        self.matchup.check()?;
        let games = self.matchup.games_of(batch);
        if self.format == Format::Csv {
            within(
                "The number of games in a CSV",
                self.matchup.games,
                1..=100_000,
            )?;
            return Ok(Text {
                text: self.csv(batch)?,
                games: games.len() as u32,
            });
        }
        let mut report = Text::default();
        for number in games {
            if !self.is_settled(&report) {
                Self::merge(
                    &mut report,
                    Text {
                        text: self.log(number)?,
                        games: 1,
                    },
                );
            }
        }
        Ok(report)
    }

    fn merge(report: &mut Text, next: Text) {
        report.text += &next.text;
        report.games += next.games;
    }

    fn is_settled(&self, report: &Text) -> bool {
        self.format == Format::Log && report.text.len() >= LONGEST_LOG
    }
}
