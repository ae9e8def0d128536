//! The referee.

use serde::{Deserialize, Serialize};

use super::{Act, Bot, Card, Hand, Move, Player, Rules, View, Weapon, player::HAIR};
use crate::{Problem, dice::Roller, refuse};

/// One game. Seat 0 is left and seat 1 is right.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    pub players: [Player; 2],
    hands: [Hand; 2],
    pub rounds: u32,
    stalemates_in_a_row: u32,
    coin: Roller,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Stalemate,
    Won {
        seat: usize,
        coins: f64,
        by_breaker: bool,
        free_card: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub stunned: [bool; 2],
    pub moves: [Move; 2],
    pub verdict: Verdict,
}

/// One line of a game's log. The text follows a player's name: "picks rock".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// `None` when it concerns both.
    pub seat: Option<usize>,
    pub text: String,
}

impl Game {
    /// A stream for each seat's bot, which keeps one's dice the same when the other is changed.
    pub(super) fn dice(seed: u64, number: u64, seat: u32) -> Roller {
        Roller::stream(Roller::key(seed, number), seat)
    }

    pub fn new(rules: &Rules, seed: u64, number: u64) -> Self {
        let player = Player {
            coins: rules.starting_coins,
            ..Player::default()
        };
        let (players, hands, coin) = (
            [player.clone(), player],
            Default::default(),
            Self::dice(seed, number, 2),
        );
        Self {
            rules: *rules,
            players,
            hands,
            rounds: 0,
            stalemates_in_a_row: 0,
            coin,
        }
    }

    /// Plays game `number` between two bots to its end.
    pub fn between(
        bots: [&mut dyn Bot; 2],
        rules: &Rules,
        seed: u64,
        number: u64,
        watch: &mut dyn FnMut(&Round),
    ) -> Result<Game, Problem> {
        let mut game = Game::new(rules, seed, number);
        let mut dice = [0, 1].map(|seat| Self::dice(seed, number, seat));
        while !game.is_over() {
            let moves = [0, 1].map(|seat| bots[seat].choose(&game.view(seat), &mut dice[seat]));
            watch(&game.play(moves)?);
        }
        Ok(game)
    }

    pub fn view(&self, seat: usize) -> View<'_> {
        View {
            rules: &self.rules,
            me: &self.players[seat],
            hand: &self.hands[seat],
            foe: &self.players[1 - seat],
        }
    }

    pub fn winner(&self) -> Option<usize> {
        self.players
            .iter()
            .position(|player| player.score >= self.rules.target_score)
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.rounds >= self.rules.round_limit
    }

    /// Plays a round. After a refusal the game is not fit to go on.
    pub fn play(&mut self, moves: [Move; 2]) -> Result<Round, Problem> {
        if self.is_over() {
            refuse!("The game is over.");
        }
        for (seat, chosen) in moves.iter().enumerate() {
            self.buy(seat, &chosen.buy)?;
            self.act(seat, chosen.act)?;
        }
        let stunned = self.players.each_ref().map(Player::is_stunned);
        let verdict = self.attack(&moves);
        for (seat, player) in self.players.iter_mut().enumerate() {
            let (own, lost) = (
                moves[seat].act.card(),
                matches!(verdict, Verdict::Won { seat: by, .. } if by != seat),
            );
            player.afflicted = match moves[1 - seat].act {
                _ if own == Some(Card::Cleanse) => None,
                Act::Play(card, aim) if card.is_aimed() || card == Card::Stun && lost => {
                    Some((card, aim))
                }
                _ => None,
            };
            player.has_bounty = own == Some(Card::Bounty);
            player.picks.push(moves[seat].weapon);
        }
        self.rounds += 1;
        Ok(Round {
            number: self.rounds,
            stunned,
            moves,
            verdict,
        })
    }

    pub(super) fn buy(&mut self, seat: usize, cards: &[Card]) -> Result<(), Problem> {
        for &card in cards {
            if !self
                .view(seat)
                .cards_to_buy()
                .any(|on_sale| on_sale == card)
            {
                refuse!("The {card} card cannot be bought now.");
            }
            self.pay(seat, self.rules.price(card));
            self.hands[seat][card as usize] += 1;
        }
        Ok(())
    }

    fn act(&mut self, seat: usize, act: Act) -> Result<(), Problem> {
        match (act, self.view(seat).cost(act)) {
            (Act::Pass, _) => {}
            (Act::Play(card, _), Some(_)) if self.hands[seat][card as usize] > 0 => {
                self.hands[seat][card as usize] -= 1;
            }
            (Act::Upgrade(weapon, stat), Some(price)) => {
                self.pay(seat, price);
                self.players[seat].levels[weapon as usize][stat as usize] += 1;
            }
            _ => refuse!("It is not possible to {act} now."),
        }
        Ok(())
    }

    fn pay(&mut self, seat: usize, price: f64) {
        self.players[seat].coins = (self.players[seat].coins - price).max(0.0);
    }

    fn attack(&mut self, moves: &[Move; 2]) -> Verdict {
        let rules = &self.rules;
        // An upgrade is already among the player's levels.
        let cards = moves.each_ref().map(|chosen| {
            if chosen.act.card().is_some() {
                chosen.act
            } else {
                Act::Pass
            }
        });
        let armed =
            [0, 1].map(|seat| self.players[seat].armed(moves[seat].weapon, cards[seat], rules));
        let won =
            (0..2).find_map(|seat| Some((seat, armed[seat].winnings(armed[1 - seat], rules)?)));
        let (seat, coins) = match won {
            Some(won) => won,
            None if rules.stalemate_breaker
                && self.stalemates_in_a_row + 1 >= rules.stalemates_to_break =>
            {
                let [left, right] =
                    [0, 1].map(|seat| self.claim(seat, moves[seat].weapon, cards[seat]));
                let lead = left
                    .iter()
                    .zip(right)
                    .map(|(left, right)| left - right)
                    .find(|lead| lead.abs() > HAIR);
                (
                    lead.map_or_else(
                        || self.coin.below(2) as usize,
                        |lead| usize::from(lead < 0.0),
                    ),
                    rules.win_coins,
                )
            }
            None => {
                self.stalemates_in_a_row += 1;
                return Verdict::Stalemate;
            }
        };
        self.stalemates_in_a_row = 0;
        let winner = &mut self.players[seat];
        let coins = winner.with_bounty(coins, rules);
        winner.coins += coins;
        winner.score += 1;
        let free_card = winner.score.is_multiple_of(rules.free_card_every);
        self.hands[seat][Card::Attack as usize] += u32::from(free_card);
        Verdict::Won {
            seat,
            coins,
            by_breaker: won.is_none(),
            free_card,
        }
    }

    /// What the stalemate breaker compares, in order.
    fn claim(&self, seat: usize, played: Weapon, card: Act) -> [f64; 4] {
        let player = &self.players[seat];
        let stats = Weapon::ALL.map(|weapon| {
            let armed = player.armed(
                weapon,
                if weapon == played { card } else { Act::Pass },
                &self.rules,
            );
            armed.attack + armed.defence
        });
        let levels: u8 = player.levels.iter().flatten().sum();
        let owned = self.hands[seat].iter().sum::<u32>() + u32::from(levels);
        [
            stats.iter().sum(),
            player.coins,
            owned.into(),
            player.score.into(),
        ]
    }
}

impl Round {
    pub fn events(&self) -> Vec<Event> {
        let mut events = Vec::new();
        let mut log = |seat: Option<usize>, text: String| events.push(Event { seat, text });
        for (index, chosen) in self.moves.iter().enumerate() {
            let seat = Some(index);
            if self.stunned[index] {
                log(seat, "is stunned".into());
            }
            chosen
                .buy
                .iter()
                .for_each(|card| log(seat, format!("buys {card} card")));
            if chosen.act != Act::Pass {
                log(seat, chosen.act.to_string().replacen(' ', "s ", 1));
            }
            log(seat, format!("picks {}", chosen.weapon));
        }
        match self.verdict {
            Verdict::Stalemate => log(None, "stalemate".into()),
            Verdict::Won {
                seat,
                coins,
                by_breaker,
                free_card,
            } => {
                let what = if by_breaker {
                    "the stalemate breaker"
                } else {
                    "the round"
                };
                let (coins, plural) = (
                    (coins * 1e6).round() / 1e6,
                    if coins == 1.0 { "" } else { "s" },
                );
                log(Some(seat), format!("wins {what} and {coins} coin{plural}"));
                if free_card {
                    log(Some(seat), "gains a free attack card".into());
                }
            }
        }
        events
    }
}
