//! Every number and switch of the game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Card, Weapon, look_up};
use crate::{Problem, model::within};

pub(super) const DEAREST: f64 = 1_000.0;

named! {
    /// What decides a round in which both pick the same weapon.
    Mirror, "mirror rule":
    /// The higher attack wins, by the usual margin.
    Attack = "attack",
    /// The higher sum wins, and the margin is the difference of the sums.
    AttackAndDefence = "attack-and-defence",
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub target_score: u32,
    /// A game still undecided after this many rounds is a draw.
    pub round_limit: u32,
    pub starting_coins: f64,
    pub starting_attack: f64,
    pub starting_defence: f64,
    /// What a round's winner gains before the margin.
    pub win_coins: f64,
    pub mirror: Mirror,
    pub stalemate_breaker: bool,
    /// Which stalemate in a row is broken.
    pub stalemates_to_break: u32,
    pub upgrade_bonus: f64,
    pub attack_upgrade_prices: [f64; 4],
    pub defence_upgrade_prices: [f64; 4],
    pub attack_card_price: f64,
    pub attack_card_bonus: f64,
    pub defence_card_price: f64,
    pub defence_card_bonus: f64,
    /// Whether weaken, sunder, stun, cleanse and bounty are on sale.
    pub next_round_cards: bool,
    pub weaken_card_price: f64,
    pub weaken_card_loss: f64,
    pub sunder_card_price: f64,
    /// The share of defence that is lost.
    pub sunder_card_share: f64,
    pub stun_card_price: f64,
    pub cleanse_card_price: f64,
    pub bounty_card_price: f64,
    /// The share of the winnings that is added.
    pub bounty_card_share: f64,
    /// A free attack card comes at each multiple of this score; never at 0.
    pub free_card_every: u32,
    pub habits: Habits,
}

/// The bots' own settings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    pub random_card_chance: f64,
    /// How many of the opponent's picks the trackers count.
    pub tracker_memory: u32,
    pub tracker_favourite: Weapon,
    /// How far one pick's share must lead the next for `tracker-2` to answer it.
    pub tracker_lead: f64,
    pub learner_trained: bool,
    pub learner_adapts: bool,
}

impl Rules {
    /// The game as its rules describe it.
    pub const FULL: Rules = Rules {
        target_score: 20,
        round_limit: 5_000,
        starting_coins: 5.0,
        starting_attack: 1.0,
        starting_defence: 1.0,
        win_coins: 1.0,
        mirror: Mirror::Attack,
        stalemate_breaker: true,
        stalemates_to_break: 4,
        upgrade_bonus: 0.5,
        attack_upgrade_prices: [4.0, 6.0, 8.0, 10.0],
        defence_upgrade_prices: [2.0, 4.0, 6.0, 8.0],
        attack_card_price: 2.0,
        attack_card_bonus: 0.5,
        defence_card_price: 1.0,
        defence_card_bonus: 0.5,
        next_round_cards: true,
        weaken_card_price: 3.0,
        weaken_card_loss: 0.5,
        sunder_card_price: 6.0,
        sunder_card_share: 0.5,
        stun_card_price: 4.0,
        cleanse_card_price: 2.0,
        bounty_card_price: 2.0,
        bounty_card_share: 0.5,
        free_card_every: 5,
        habits: Habits {
            random_card_chance: 1.0 / 3.0,
            tracker_memory: 10,
            tracker_favourite: Weapon::Paper,
            tracker_lead: 0.2,
            learner_trained: true,
            learner_adapts: true,
        },
    };

    /// The game behind the study's results.
    pub const CLASSIC: Rules = Rules {
        mirror: Mirror::AttackAndDefence,
        defence_card_bonus: 1.0,
        next_round_cards: false,
        free_card_every: 0,
        ..Rules::FULL
    };

    pub fn cards(&self) -> &'static [Card] {
        if self.next_round_cards {
            &Card::ALL
        } else {
            &[Card::Attack, Card::Defence]
        }
    }

    pub fn price(&self, card: Card) -> f64 {
        match card {
            Card::Attack => self.attack_card_price,
            Card::Defence => self.defence_card_price,
            Card::Weaken => self.weaken_card_price,
            Card::Sunder => self.sunder_card_price,
            Card::Stun => self.stun_card_price,
            Card::Cleanse => self.cleanse_card_price,
            Card::Bounty => self.bounty_card_price,
        }
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        let limits = [
            ("target_score", self.target_score.into(), 1.0, 1_000.0),
            ("round_limit", self.round_limit.into(), 1.0, 20_000.0),
            (
                "stalemates_to_break",
                self.stalemates_to_break.into(),
                1.0,
                1_000.0,
            ),
            ("starting_coins", self.starting_coins, 0.0, DEAREST),
            ("starting_attack", self.starting_attack, 0.0, 100.0),
            ("starting_defence", self.starting_defence, 0.0, 100.0),
            ("win_coins", self.win_coins, 0.0, 100.0),
            ("upgrade_bonus", self.upgrade_bonus, 0.0, 100.0),
            ("attack_card_bonus", self.attack_card_bonus, 0.0, 100.0),
            ("defence_card_bonus", self.defence_card_bonus, 0.0, 100.0),
            ("weaken_card_loss", self.weaken_card_loss, 0.0, 100.0),
            ("sunder_card_share", self.sunder_card_share, 0.0, 1.0),
            ("bounty_card_share", self.bounty_card_share, 0.0, 100.0),
            (
                "random_card_chance",
                self.habits.random_card_chance,
                0.0,
                1.0,
            ),
            (
                "tracker_memory",
                self.habits.tracker_memory.into(),
                1.0,
                1_000.0,
            ),
            ("tracker_lead", self.habits.tracker_lead, 0.0, 1.0),
        ];
        let prices = Dial::PRICES
            .iter()
            .map(|&dial| (dial.into(), dial.read(self), 0.0, DEAREST));
        limits
            .into_iter()
            .chain(prices)
            .try_for_each(|(name, value, least, most)| {
                within(
                    &format!("The {}", name.replace('_', " ")),
                    value,
                    least..=most,
                )
            })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::FULL
    }
}

impl Default for Habits {
    fn default() -> Self {
        Rules::FULL.habits
    }
}

impl FromStr for Rules {
    type Err = Problem;

    fn from_str(preset: &str) -> Result<Self, Problem> {
        look_up("preset", &["classic", "full"], preset)
            .map(|index| [Self::CLASSIC, Self::FULL][index])
    }
}

named! {
    /// A number that a sweep or the balancer can turn.
    Dial, "price or score":
    TargetScore = "target_score",
    AttackCard = "attack_card_price",
    DefenceCard = "defence_card_price",
    WeakenCard = "weaken_card_price",
    SunderCard = "sunder_card_price",
    StunCard = "stun_card_price",
    CleanseCard = "cleanse_card_price",
    BountyCard = "bounty_card_price",
    AttackUpgrade1 = "attack_upgrade_1_price",
    AttackUpgrade2 = "attack_upgrade_2_price",
    AttackUpgrade3 = "attack_upgrade_3_price",
    AttackUpgrade4 = "attack_upgrade_4_price",
    DefenceUpgrade1 = "defence_upgrade_1_price",
    DefenceUpgrade2 = "defence_upgrade_2_price",
    DefenceUpgrade3 = "defence_upgrade_3_price",
    DefenceUpgrade4 = "defence_upgrade_4_price",
}

impl Dial {
    pub const PRICES: &[Dial] = Dial::ALL.split_at(1).1;

    /// For a heading or an axis: "Attack card price".
    pub fn label(self) -> String {
        let name = self.to_string().replace('_', " ");
        name[..1].to_uppercase() + &name[1..]
    }

    pub fn read(self, rules: &Rules) -> f64 {
        self.price(&mut { *rules })
            .map_or(rules.target_score.into(), |price| *price)
    }

    pub fn turn(self, rules: &mut Rules, to: f64) {
        match self.price(rules) {
            Some(price) => *price = to,
            None => rules.target_score = to as u32,
        }
    }

    fn price(self, rules: &mut Rules) -> Option<&mut f64> {
        let cards = [
            &mut rules.attack_card_price,
            &mut rules.defence_card_price,
            &mut rules.weaken_card_price,
            &mut rules.sunder_card_price,
            &mut rules.stun_card_price,
            &mut rules.cleanse_card_price,
            &mut rules.bounty_card_price,
        ];
        let upgrades = rules
            .attack_upgrade_prices
            .iter_mut()
            .chain(&mut rules.defence_upgrade_prices);
        cards
            .into_iter()
            .chain(upgrades)
            .nth((self as usize).checked_sub(1)?)
    }
}
