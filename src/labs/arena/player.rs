//! What a player has, sees and may do.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Mirror, Rules};

named! {
    Weapon, "weapon":
    Rock = "rock",
    Paper = "paper",
    Scissors = "scissors",
}

impl Weapon {
    /// The weapon that beats this one.
    pub fn answer(self) -> Weapon {
        Weapon::ALL[(self as usize + 1) % 3]
    }
}

named! {
    Stat, "statistic":
    Attack = "attack",
    Defence = "defence",
}

named! {
    /// The first two act at once, on the weapon played. The rest act in the next round.
    Card, "card":
    Attack = "attack",
    Defence = "defence",
    Weaken = "weaken",
    Sunder = "sunder",
    Stun = "stun",
    Cleanse = "cleanse",
    Bounty = "bounty",
}

impl Card {
    /// Whether it is played against one of the opponent's weapons.
    pub fn is_aimed(self) -> bool {
        matches!(self, Card::Weaken | Card::Sunder)
    }

    pub fn effect(self, rules: &Rules) -> String {
        let percent = |share: f64| (share * 100.0).round();
        match self {
            Card::Attack => format!("+{} attack this round", rules.attack_card_bonus),
            Card::Defence => format!("+{} defence this round", rules.defence_card_bonus),
            Card::Weaken => format!(
                "one opposing weapon has -{} defence next round",
                rules.weaken_card_loss
            ),
            Card::Sunder => {
                format!(
                    "one opposing weapon has -{}% defence next round",
                    percent(rules.sunder_card_share)
                )
            }
            Card::Stun => "win this round, and the opponent cannot buy or act in the next".into(),
            Card::Cleanse => "no opposing card affects you next round".into(),
            Card::Bounty => format!(
                "+{}% coins if you win next round",
                percent(rules.bounty_card_share)
            ),
        }
    }
}

/// How many of each [`Card`] a player holds.
pub type Hand = [u32; Card::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Pass,
    /// The weapon is the opponent's, and matters only to a card that is aimed.
    Play(Card, Weapon),
    Upgrade(Weapon, Stat),
}

impl Act {
    pub fn card(self) -> Option<Card> {
        if let Act::Play(card, _) = self {
            Some(card)
        } else {
            None
        }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Act::Pass => out.write_str("pass"),
            Act::Play(card, aim) if card.is_aimed() => {
                write!(out, "play {card} card against {aim}")
            }
            Act::Play(card, _) => write!(out, "play {card} card"),
            Act::Upgrade(weapon, stat) => write!(out, "upgrade {weapon} {stat}"),
        }
    }
}

/// A player's three phases of one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub buy: Vec<Card>,
    pub act: Act,
    pub weapon: Weapon,
}

/// All that is public about a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub score: u32,
    pub coins: f64,
    /// Upgrades bought, by [`Weapon`] and [`Stat`].
    pub levels: [[u8; 2]; 3],
    /// The opponent's card of last round that bears on this player now: weaken, sunder or stun.
    pub afflicted: Option<(Card, Weapon)>,
    pub has_bounty: bool,
    pub picks: Vec<Weapon>,
}

/// A weapon as it is in one round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Armed {
    pub weapon: Weapon,
    pub attack: f64,
    pub defence: f64,
}

/// Sums of prices and bonuses such as 0.1 are not exact, and must not decide a tie.
pub(super) const HAIR: f64 = 1e-9;

impl Armed {
    /// How far ahead this weapon is in a mirror match.
    pub fn lead(self, other: Armed, rules: &Rules) -> f64 {
        let defence = if rules.mirror == Mirror::AttackAndDefence {
            self.defence - other.defence
        } else {
            0.0
        };
        self.attack - other.attack + defence
    }

    /// The coins that this weapon wins, if it beats the other.
    pub fn winnings(self, other: Armed, rules: &Rules) -> Option<f64> {
        let mirrored = self.weapon == other.weapon;
        let wins = if mirrored {
            self.lead(other, rules) > HAIR
        } else {
            self.weapon == other.weapon.answer()
        };
        let by_sums = mirrored && rules.mirror == Mirror::AttackAndDefence;
        let margin = if by_sums {
            self.lead(other, rules)
        } else {
            self.attack - other.defence
        };
        wins.then(|| rules.win_coins + margin.max(0.0))
    }
}

impl Player {
    pub fn is_stunned(&self) -> bool {
        matches!(self.afflicted, Some((Card::Stun, _)))
    }

    /// A weapon's attack and defence now, before any card or upgrade of this round.
    pub fn stats(&self, weapon: Weapon, rules: &Rules) -> [f64; 2] {
        let armed = self.armed(weapon, Act::Pass, rules);
        [armed.attack, armed.defence]
    }

    /// The weapon as it would be after `act`.
    pub(super) fn armed(&self, weapon: Weapon, act: Act, rules: &Rules) -> Armed {
        let bonus = |stat: Stat| {
            let levels = self.levels[weapon as usize][stat as usize]
                + u8::from(act == Act::Upgrade(weapon, stat));
            f64::from(levels) * rules.upgrade_bonus
        };
        let mut attack = rules.starting_attack + bonus(Stat::Attack);
        let mut defence = rules.starting_defence + bonus(Stat::Defence);
        match self.afflicted {
            Some((Card::Weaken, aim)) if aim == weapon => {
                defence = (defence - rules.weaken_card_loss).max(0.0)
            }
            Some((Card::Sunder, aim)) if aim == weapon => defence *= 1.0 - rules.sunder_card_share,
            _ => {}
        }
        match act.card() {
            Some(Card::Attack) => attack += rules.attack_card_bonus,
            Some(Card::Defence) => defence += rules.defence_card_bonus,
            _ => {}
        }
        Armed {
            weapon,
            attack,
            defence,
        }
    }

    pub(super) fn with_bounty(&self, coins: f64, rules: &Rules) -> f64 {
        if self.has_bounty {
            coins * (1.0 + rules.bounty_card_share)
        } else {
            coins
        }
    }

    /// `None` at the top level.
    pub fn upgrade_price(&self, weapon: Weapon, stat: Stat, rules: &Rules) -> Option<f64> {
        let prices = if stat == Stat::Attack {
            &rules.attack_upgrade_prices
        } else {
            &rules.defence_upgrade_prices
        };
        prices
            .get(usize::from(self.levels[weapon as usize][stat as usize]))
            .copied()
    }

    pub(super) fn can_spend(&self, price: f64) -> bool {
        !self.is_stunned() && price <= self.coins + HAIR
    }

    /// How often each weapon was among the latest picks.
    pub(super) fn recent_picks(&self, latest: u32) -> [u32; 3] {
        let mut counts = [0; 3];
        self.picks
            .iter()
            .rev()
            .take(latest as usize)
            .for_each(|&pick| counts[pick as usize] += 1);
        counts
    }
}

/// What a player sees when choosing: nothing of the opponent's hand, or of the opponent's choices
/// this round.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub rules: &'a Rules,
    pub me: &'a Player,
    pub hand: &'a Hand,
    pub foe: &'a Player,
}

impl View<'_> {
    /// What an act costs, counting its card if that is not in hand. `None` if it cannot be done.
    pub fn cost(&self, act: Act) -> Option<f64> {
        let price = match act {
            Act::Pass => return Some(0.0),
            Act::Play(card, _) if self.hand[card as usize] > 0 => 0.0,
            Act::Play(card, _) => self
                .rules
                .cards()
                .contains(&card)
                .then(|| self.rules.price(card))?,
            Act::Upgrade(weapon, stat) => self.me.upgrade_price(weapon, stat, self.rules)?,
        };
        self.me.can_spend(price).then_some(price)
    }

    pub fn cards_to_buy(&self) -> impl Iterator<Item = Card> + Clone {
        self.rules
            .cards()
            .iter()
            .copied()
            .filter(|&card| self.me.can_spend(self.rules.price(card)))
    }

    /// Every act that can be done, with its cost.
    pub fn acts(&self) -> impl Iterator<Item = (Act, f64)> + Clone {
        let aims = |card: Card| {
            Weapon::ALL
                .into_iter()
                .take(if card.is_aimed() { 3 } else { 1 })
        };
        let cards = self
            .rules
            .cards()
            .iter()
            .flat_map(move |&card| aims(card).map(move |aim| Act::Play(card, aim)));
        let acts = std::iter::once(Act::Pass)
            .chain(upgrades(&Weapon::ALL))
            .chain(cards);
        acts.filter_map(|act| Some((act, self.cost(act)?)))
    }

    /// The move that does `act`, buying its card if none is in hand.
    pub fn doing(&self, act: Act, weapon: Weapon) -> Move {
        Move {
            buy: act
                .card()
                .filter(|&card| self.hand[card as usize] == 0)
                .into_iter()
                .collect(),
            act,
            weapon,
        }
    }
}

pub(super) fn upgrades(weapons: &[Weapon]) -> impl Iterator<Item = Act> + Clone {
    weapons
        .iter()
        .flat_map(|&weapon| Stat::ALL.map(|stat| Act::Upgrade(weapon, stat)))
}
