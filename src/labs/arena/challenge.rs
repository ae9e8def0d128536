//! A person against a bot. The game is its seed and the person's moves, replayed to the present.

use serde::{Deserialize, Serialize};

use super::{Act, Card, Game, Hand, Move, Player, Round, Rules, Strategy, Weapon};
use crate::{Problem, stats::Work};

/// The person sits in seat 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Challenge {
    pub bot: Strategy,
    pub rules: Rules,
    pub seed: u64,
    pub moves: Vec<Move>,
    /// The cards bought so far in the round under way.
    pub basket: Vec<Card>,
}

impl Default for Challenge {
    fn default() -> Self {
        Self {
            bot: Strategy::Learner,
            rules: Rules::FULL,
            seed: 1,
            moves: Vec::new(),
            basket: Vec::new(),
        }
    }
}

impl Challenge {
    /// Ends the round under way with one of the position's choices.
    pub fn pick(&mut self, choice: Choice, weapon: Weapon) {
        let buy = self.basket.drain(..).chain(choice.buys).collect();
        self.moves.push(Move {
            buy,
            act: choice.act,
            weapon,
        });
    }
}

/// Something that the person may do in the Act phase.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub act: Act,
    /// The card that it buys first, having none in hand.
    pub buys: Option<Card>,
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The person, who has paid for the basket, then the bot.
    pub players: [Player; 2],
    /// The person's.
    pub hand: Hand,
    pub rounds: Vec<Round>,
    pub winner: Option<usize>,
    /// What may be added to the basket.
    pub cards_to_buy: Vec<Card>,
    /// Passing comes first. Empty once the game is over.
    pub choices: Vec<Choice>,
}

impl Position {
    /// With no winner, it is a draw at the round limit.
    pub fn is_over(&self) -> bool {
        self.choices.is_empty()
    }
}

impl Work for Challenge {
    type Report = Position;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Position, Problem> {
        self.rules.check()?;
        let (mut game, mut rounds) = (Game::new(&self.rules, self.seed, 0), Vec::new());
        let (mut bot, mut dice) = (self.bot.bot(&self.rules), Game::dice(self.seed, 0, 1));
        for own in &self.moves {
            let moves = [own.clone(), bot.choose(&game.view(1), &mut dice)];
            rounds.push(
                game.play(moves)
                    .map_err(|problem| problem.at(format!("Round {}", rounds.len() + 1)))?,
            );
        }
        game.buy(0, &self.basket)?;
        let (view, goes_on) = (game.view(0), !game.is_over());
        let choice = |(act, cost)| Choice {
            act,
            buys: view.doing(act, Weapon::Rock).buy.pop(),
            cost,
        };
        Ok(Position {
            players: game.players.clone(),
            hand: *view.hand,
            rounds,
            winner: game.winner(),
            cards_to_buy: view.cards_to_buy().filter(|_| goes_on).collect(),
            choices: view.acts().filter(|_| goes_on).map(choice).collect(),
        })
    }

    fn merge(_: &mut Position, _: Position) {}
}
