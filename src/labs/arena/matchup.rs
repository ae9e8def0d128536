//! Two bots, many games.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Act, Card, Game, Round, Rules, Strategy, Verdict, Weapon};
use crate::{
    Problem,
    formats::{Cell, Table, thousands},
    model::within,
    stats::{Rate, Work},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Matchup {
    pub left: Strategy,
    pub right: Strategy,
    pub rules: Rules,
    pub games: u32,
    pub seed: u64,
}

impl Default for Matchup {
    fn default() -> Self {
        Self {
            left: Strategy::RandomUpgrade,
            right: Strategy::RandomCard,
            rules: Rules::FULL,
            games: 200,
            seed: 1,
        }
    }
}

/// Totals over some games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u64,
    pub rounds: u64,
    /// Those left unbroken.
    pub stalemates: u64,
    pub stalemates_broken: u64,
    pub longest_stalemate: u64,
    /// `lengths[n]` games were won in round `n`. Draws are left out.
    pub lengths: Vec<u64>,
    /// Left, then right.
    pub sides: [Side; 2],
}

/// One seat's totals. Lists are by weapon or by card, and upgrades first by statistic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub games_won: u64,
    /// The most rounds won in a row; a stalemate ends a streak.
    pub longest_streak: u64,
    pub picks: [u64; 3],
    pub rounds_won: [u64; 3],
    pub upgrades: [[u64; 3]; 2],
    pub cards_played: [u64; Card::ALL.len()],
}

fn add(totals: &mut [u64], more: &[u64]) {
    totals
        .iter_mut()
        .zip(more)
        .for_each(|(total, more)| *total += more);
}

impl Tally {
    pub fn win_rate(&self, seat: usize) -> Rate {
        Rate::new(self.sides[seat].games_won, self.games)
    }

    /// Games that reached the round limit.
    pub fn draws(&self) -> u64 {
        self.games - self.sides[0].games_won - self.sides[1].games_won
    }

    pub fn mean_rounds(&self) -> f64 {
        self.a_game(self.rounds)
    }

    /// Mean rounds over the target score: 1 is a walkover, and 2 without stalemates is neck and
    /// neck.
    pub fn competitiveness(&self, rules: &Rules) -> f64 {
        self.mean_rounds() / f64::from(rules.target_score)
    }

    fn a_game(&self, total: u64) -> f64 {
        total as f64 / self.games.max(1) as f64
    }

    pub fn headline(&self, matchup: &Matchup) -> String {
        let (
            rate,
            Matchup {
                left, right, rules, ..
            },
        ) = (self.win_rate(0), matchup);
        let (share, interval, games) = (
            rate.in_words(),
            rate.interval_in_words(),
            thousands(self.games),
        );
        let (rounds, draws) = (self.mean_rounds(), draws_in_words(self.draws(), rules));
        format!(
            "{left} beats {right} in {share} of {games} games ({interval}). A game lasts \
             {rounds:.1} rounds.{draws}"
        )
    }

    pub fn weapons_table(&self) -> Table {
        let rows = SEATS.iter().zip(&self.sides).flat_map(|(seat, side)| {
            Weapon::ALL.map(|weapon| {
                let (picks, won) = (
                    side.picks[weapon as usize],
                    side.rounds_won[weapon as usize],
                );
                let [picked, won] =
                    [(picks, self.rounds), (won, picks)].map(|(times, of)| share(times, of));
                let [attack, defence] = side
                    .upgrades
                    .map(|by| Cell::Number(self.a_game(by[weapon as usize]), 2));
                vec![
                    Cell::text(seat),
                    Cell::text(weapon),
                    picked,
                    won,
                    attack,
                    defence,
                ]
            })
        });
        Table::new(
            [
                "Side",
                "Weapon",
                "Picked",
                "Won with",
                "Attack level",
                "Defence level",
            ],
            rows,
        )
    }

    pub fn cards_table(&self, rules: &Rules) -> Table {
        let rows = rules.cards().iter().map(|&card| {
            let played = |seat: usize| {
                Cell::Number(self.a_game(self.sides[seat].cards_played[card as usize]), 2)
            };
            vec![Cell::text(card), played(0), played(1)]
        });
        Table::new(["Cards a game", "Left", "Right"], rows)
    }

    pub(super) fn add(&mut self, more: &Tally) {
        self.games += more.games;
        self.rounds += more.rounds;
        self.stalemates += more.stalemates;
        self.stalemates_broken += more.stalemates_broken;
        self.longest_stalemate = self.longest_stalemate.max(more.longest_stalemate);
        self.lengths
            .resize(self.lengths.len().max(more.lengths.len()), 0);
        add(&mut self.lengths, &more.lengths);
        for (side, more) in self.sides.iter_mut().zip(&more.sides) {
            side.games_won += more.games_won;
            side.longest_streak = side.longest_streak.max(more.longest_streak);
            add(&mut side.picks, &more.picks);
            add(&mut side.rounds_won, &more.rounds_won);
            add(
                side.upgrades.as_flattened_mut(),
                more.upgrades.as_flattened(),
            );
            add(&mut side.cards_played, &more.cards_played);
        }
    }

    /// `streak` is who won the latest rounds, and how many of them.
    fn count_round(&mut self, round: &Round, streak: &mut (Option<usize>, u64)) {
        self.rounds += 1;
        for (side, chosen) in self.sides.iter_mut().zip(&round.moves) {
            side.picks[chosen.weapon as usize] += 1;
            match chosen.act {
                Act::Pass => {}
                Act::Play(card, _) => side.cards_played[card as usize] += 1,
                Act::Upgrade(weapon, stat) => side.upgrades[stat as usize][weapon as usize] += 1,
            }
        }
        let (winner, longest) = match round.verdict {
            Verdict::Stalemate => {
                self.stalemates += 1;
                (None, &mut self.longest_stalemate)
            }
            Verdict::Won {
                seat, by_breaker, ..
            } => {
                self.stalemates_broken += u64::from(by_breaker);
                self.sides[seat].rounds_won[round.moves[seat].weapon as usize] += 1;
                (Some(seat), &mut self.sides[seat].longest_streak)
            }
        };
        *streak = (winner, if streak.0 == winner { streak.1 + 1 } else { 1 });
        *longest = streak.1.max(*longest);
    }
}

pub(super) const SEATS: [&str; 2] = ["left", "right"];

pub(super) fn share(times: u64, of: u64) -> Cell {
    Cell::Share(Rate::new(times, of).share())
}

/// A sentence with a space before it, or nothing.
pub(super) fn draws_in_words(draws: u64, rules: &Rules) -> String {
    match draws {
        0 => String::new(),
        _ => format!(
            " Drawn at the limit of {} rounds: {}.",
            thousands(rules.round_limit.into()),
            thousands(draws)
        ),
    }
}

impl Matchup {
    pub(super) fn check(&self) -> Result<(), Problem> {
        self.rules.check()?;
        within("The number of games", self.games, 1..=1_000_000)
    }

    /// Longer games make for smaller batches.
    fn games_a_batch(&self) -> u32 {
        2_000 / self.rules.target_score.clamp(20, 1_000)
    }

    pub(super) fn games_of(&self, batch: u32) -> Range<u32> {
        batch * self.games_a_batch()..self.games.min((batch + 1) * self.games_a_batch())
    }

    /// Plays one game and adds it to the tally.
    pub(super) fn play(
        &self,
        number: u32,
        tally: &mut Tally,
        watch: &mut dyn FnMut(&Round),
    ) -> Result<(), Problem> {
        let [mut left, mut right] =
            [self.left, self.right].map(|strategy| strategy.bot(&self.rules));
        let mut streak = (None, 0);
        let game = Game::between(
            [&mut *left, &mut *right],
            &self.rules,
            self.seed,
            number.into(),
            &mut |round| {
                tally.count_round(round, &mut streak);
                watch(round);
            },
        )?;
        tally.games += 1;
        if let Some(seat) = game.winner() {
            tally.sides[seat].games_won += 1;
            tally
                .lengths
                .resize(tally.lengths.len().max(game.rounds as usize + 1), 0);
            tally.lengths[game.rounds as usize] += 1;
        }
        Ok(())
    }
}

impl Work for Matchup {
    type Report = Tally;

    fn batches(&self) -> u32 {
        self.games
            .clamp(1, 1_000_000)
            .div_ceil(self.games_a_batch())
    }

    fn run(&self, batch: u32) -> Result<Tally, Problem> {
        self.check()?;
        let mut tally = Tally::default();
        self.games_of(batch)
            .try_for_each(|number| self.play(number, &mut tally, &mut |_| ()))?;
        Ok(tally)
    }

    fn merge(report: &mut Tally, next: Tally) {
        report.add(&next);
    }
}
