//! The rule-following bots.

use super::{
    Act, Card, Model, Move, Rules, Stat, View, Weapon,
    learner::Learner,
    player::{HAIR, upgrades},
};
use crate::dice::Roller;

/// A way to play. One lives for one game.
pub trait Bot {
    fn choose(&mut self, view: &View, dice: &mut Roller) -> Move;
}

impl<F: FnMut(&View, &mut Roller) -> Move> Bot for F {
    fn choose(&mut self, view: &View, dice: &mut Roller) -> Move {
        self(view, dice)
    }
}

named! {
    Strategy, "bot":
    ScissorLover = "scissor-lover",
    ScissorLover2 = "scissor-lover-2",
    Random = "random",
    RandomCard = "random-card",
    RandomUpgrade = "random-upgrade",
    Tracker = "tracker",
    Tracker2 = "tracker-2",
    Greedy = "greedy",
    Learner = "learner",
}

impl Strategy {
    pub fn bot(self, rules: &Rules) -> Box<dyn Bot> {
        match self {
            Strategy::ScissorLover => Box::new(scissor_lover),
            Strategy::ScissorLover2 => Box::new(scissor_lover_2),
            Strategy::Random => Box::new(random),
            Strategy::RandomCard => Box::new(random_card),
            Strategy::RandomUpgrade => Box::new(random_upgrade),
            Strategy::Tracker => Box::new(tracker),
            Strategy::Tracker2 => Box::new(tracker_2),
            Strategy::Greedy => Box::new(greedy),
            Strategy::Learner => {
                let model = if rules.habits.learner_trained {
                    Model::shipped().clone()
                } else {
                    Model::default()
                };
                Box::new(Learner::new(model, rules.habits.learner_adapts))
            }
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Strategy::ScissorLover => "Sharpens its scissors and picks them four times in five.",
            Strategy::ScissorLover2 => "Puts everything into scissors and picks nothing else.",
            Strategy::Random => "Buys cards and upgrades on a whim, and picks at random.",
            Strategy::RandomCard => "Plays a random card every round, and picks at random.",
            Strategy::RandomUpgrade => "Saves for attack upgrades, and picks at random.",
            Strategy::Tracker => "Answers the opponent's commonest recent pick.",
            Strategy::Tracker2 => "Sticks to its favourite until the opponent shows a clear habit.",
            Strategy::Greedy => "Does what pays best this round against a random pick.",
            Strategy::Learner => {
                "Trained against the other bots, and learns its opponent as it plays."
            }
        }
    }
}

fn scissor_lover(view: &View, dice: &mut Roller) -> Move {
    let weapon = Weapon::ALL[dice.below(10).min(2) as usize];
    spend(
        view,
        first_possible(view, [Act::Upgrade(Weapon::Scissors, Stat::Attack)]),
        weapon,
    )
}

fn scissor_lover_2(view: &View, dice: &mut Roller) -> Move {
    let upgrade = first_possible(view, upgrades(&[Weapon::Scissors]));
    spend(
        view,
        upgrade.or_else(|| any_card(view, 1.0 / 3.0, dice)),
        Weapon::Scissors,
    )
}

fn random(view: &View, dice: &mut Roller) -> Move {
    let card = any_card(view, view.rules.habits.random_card_chance, dice);
    spend(
        view,
        card.or_else(|| any_upgrade(view, &Weapon::ALL, 0.5, dice)),
        any_weapon(dice),
    )
}

fn random_card(view: &View, dice: &mut Roller) -> Move {
    spend(view, any_card(view, 1.0, dice), any_weapon(dice))
}

fn random_upgrade(view: &View, dice: &mut Roller) -> Move {
    let upgrade = if view.me.can_spend(5.0) {
        let attack = first_possible(
            view,
            Weapon::ALL.map(|weapon| Act::Upgrade(weapon, Stat::Attack)),
        );
        attack.or_else(|| any_upgrade(view, &Weapon::ALL, 1.0, dice))
    } else {
        any_upgrade(view, &Weapon::ALL, 1.0 / 3.0, dice)
    };
    spend(view, upgrade, any_weapon(dice))
}

fn tracker(view: &View, dice: &mut Roller) -> Move {
    let counts = view.foe.recent_picks(view.rules.habits.tracker_memory);
    back(view, commonest(counts, dice).answer(), dice)
}

fn tracker_2(view: &View, dice: &mut Roller) -> Move {
    let habits = &view.rules.habits;
    let counts = view.foe.recent_picks(habits.tracker_memory);
    let is_clear = lead(counts) + HAIR >= habits.tracker_lead;
    back(
        view,
        if is_clear {
            commonest(counts, dice).answer()
        } else {
            habits.tracker_favourite
        },
        dice,
    )
}

fn greedy(view: &View, dice: &mut Roller) -> Move {
    let rules = view.rules;
    let theirs = Weapon::ALL.map(|weapon| view.foe.armed(weapon, Act::Pass, rules));
    best_move(view, dice, |act, cost, weapon| {
        let mine = view.me.armed(weapon, act, rules);
        let value = theirs.map(|theirs| {
            let won = mine
                .winnings(theirs, rules)
                .map_or(0.0, |coins| 100.0 + view.me.with_bounty(coins, rules));
            won - theirs
                .winnings(mine, rules)
                .map_or(0.0, |coins| 100.0 + view.foe.with_bounty(coins, rules))
        });
        [
            value.iter().sum(),
            f64::from(matches!(act, Act::Upgrade(..))),
            -cost,
        ]
    })
}

/// The act and weapon of most merit. Merits are compared in order, and a tie is settled at random.
pub(super) fn best_move<const N: usize>(
    view: &View,
    dice: &mut Roller,
    merit: impl Fn(Act, f64, Weapon) -> [f64; N],
) -> Move {
    let (mut best, mut most, mut ties) = ((Act::Pass, Weapon::Rock), [f64::NEG_INFINITY; N], 0);
    view.acts().for_each(|(act, cost)| {
        for weapon in Weapon::ALL {
            let merit = merit(act, cost, weapon);
            match merit
                .iter()
                .zip(most)
                .map(|(this, most)| this - most)
                .find(|lead| lead.abs() > HAIR)
            {
                Some(lead) if lead < 0.0 => continue,
                Some(_) => (most, ties) = (merit, 1),
                None => ties += 1,
            }
            if dice.below(ties) == 0 {
                best = (act, weapon);
            }
        }
    });
    view.doing(best.0, best.1)
}

/// How far the commonest pick's share leads the next.
pub(super) fn lead(counts: [u32; 3]) -> f64 {
    let [a, b, c] = counts;
    let (most, least, all) = (a.max(b).max(c), a.min(b).min(c), a + b + c);
    f64::from(most - (all - most - least)) / f64::from(all.max(1))
}

fn commonest(counts: [u32; 3], dice: &mut Roller) -> Weapon {
    let tied = Weapon::ALL
        .into_iter()
        .filter(|&weapon| counts.iter().all(|&count| count <= counts[weapon as usize]));
    one_of(tied, dice).unwrap_or(Weapon::Rock)
}

/// Picks a weapon and spends on it as a tracker does.
fn back(view: &View, weapon: Weapon, dice: &mut Roller) -> Move {
    spend(
        view,
        any_upgrade(view, &[weapon], 1.0, dice).or_else(|| any_card(view, 1.0, dice)),
        weapon,
    )
}

/// Buys the card to be played, even with one in hand. A free card waits for an idle round.
fn spend(view: &View, act: Option<Act>, weapon: Weapon) -> Move {
    let free_card = Act::Play(Card::Attack, weapon);
    let has_one = view.hand[Card::Attack as usize] > 0 && !view.me.is_stunned();
    let buy = act.and_then(Act::card).into_iter().collect();
    Move {
        buy,
        act: act.unwrap_or(if has_one { free_card } else { Act::Pass }),
        weapon,
    }
}

fn first_possible(view: &View, acts: impl IntoIterator<Item = Act>) -> Option<Act> {
    acts.into_iter().find(|&act| view.cost(act).is_some())
}

fn any_card(view: &View, chance: f64, dice: &mut Roller) -> Option<Act> {
    let card = dice
        .chance(chance)
        .then(|| one_of(view.cards_to_buy(), dice))??;
    Some(Act::Play(card, any_weapon(dice)))
}

fn any_upgrade(view: &View, weapons: &[Weapon], chance: f64, dice: &mut Roller) -> Option<Act> {
    dice.chance(chance).then(|| {
        one_of(
            upgrades(weapons).filter(|&act| view.cost(act).is_some()),
            dice,
        )
    })?
}

fn any_weapon(dice: &mut Roller) -> Weapon {
    Weapon::ALL[dice.below(3) as usize]
}

fn one_of<T>(mut items: impl Iterator<Item = T> + Clone, dice: &mut Roller) -> Option<T> {
    items.nth(dice.below(items.clone().count() as u32) as usize)
}
