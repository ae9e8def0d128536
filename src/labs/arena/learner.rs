//! The learning player: a forecast of the opponent's pick, and a learned value for each move under
//! that forecast.
//!
//! A *style* is a softmax model of a player's next pick from public cues. The forecast mixes the
//! styles met in training with one fitted to this opponent alone, each weighted by how well it has
//! foretold the game so far.

use std::{array::from_fn, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    Act, Bot, Move, Stat, Strategy, View, Weapon,
    bots::{best_move, lead},
    player::{Armed, HAIR},
};
use crate::{dice::Roller, stats::search::decay};

/// One for each of the other bots.
pub(super) const STYLES: usize = Strategy::ALL.len() - 1;
const CUES: usize = 13;
pub(super) const TRAITS: usize = 23;
/// A game is a few dozen picks, so the opponent's own style must be learned in large steps.
const PACE_IN_PLAY: f64 = 0.4;
/// The trust that every style keeps, in case the opponent changes their ways.
const DOUBT: f64 = 0.002;

pub(super) type Style = [f64; CUES];
/// What speaks for each weapon as the opponent's next pick.
pub(super) type Cues = [Style; 3];
pub(super) type Tastes = [f64; TRAITS];

/// All that training sets. The default is untrained: all zeros.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Model {
    pub(super) styles: [Style; STYLES],
    /// What each trait of a move is worth, in rounds won.
    pub(super) tastes: Tastes,
}

impl Model {
    pub fn shipped() -> &'static Model {
        static SHIPPED: LazyLock<Model> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../data/arena/learner.json"))
                .expect("training wrote this file")
        });
        &SHIPPED
    }

    /// The weights file, with a line for each style.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self)
            .expect("weights are plain numbers")
            .replace("],", "],\n")
            + "\n"
    }
}

pub(super) struct Learner {
    model: Model,
    adapts: bool,
    own_style: Style,
    /// In each trained style, then in the opponent's own. Sums to 1.
    trust: [f64; STYLES + 1],
    /// Last round's cues and each style's forecast, to set beside what the opponent then picked.
    foretold: Option<(Cues, [[f64; 3]; STYLES + 1])>,
}

impl Learner {
    pub fn new(model: Model, adapts: bool) -> Self {
        let trust = [1.0 / (STYLES + 1) as f64; STYLES + 1];
        Self {
            model,
            adapts,
            own_style: Style::default(),
            trust,
            foretold: None,
        }
    }

    /// The chance that the opponent picks each weapon.
    fn forecast(&mut self, view: &View) -> [f64; 3] {
        if let (true, Some((cues, forecasts)), Some(&pick)) =
            (self.adapts, &self.foretold, view.foe.picks.last())
        {
            // Bayes's rule.
            let support: [f64; STYLES + 1] =
                from_fn(|k| (self.trust[k] + DOUBT) * forecasts[k][pick as usize] + HAIR);
            let total: f64 = support.iter().sum();
            self.trust = support.map(|support| support / total);
            fit(&mut self.own_style, cues, pick, PACE_IN_PLAY);
        }
        let cues = cues(view);
        let forecasts =
            from_fn(|k| chances(self.model.styles.get(k).unwrap_or(&self.own_style), &cues));
        self.foretold = Some((cues, forecasts));
        from_fn(|weapon| dot(&self.trust, &forecasts.map(|forecast| forecast[weapon])))
    }
}

impl Bot for Learner {
    fn choose(&mut self, view: &View, dice: &mut Roller) -> Move {
        let forecast = self.forecast(view);
        let theirs = Weapon::ALL.map(|weapon| view.foe.armed(weapon, Act::Pass, view.rules));
        let habit = shares(view.me.recent_picks(10));
        best_move(view, dice, |act, cost, weapon| {
            let (edge, traits) = weigh(view, &forecast, &theirs, &habit, (act, cost, weapon));
            [edge + dot(&self.model.tastes, &traits)]
        })
    }
}

/// A move's chance of winning the round less that of losing it, and its other traits, each of about
/// size 1.
fn weigh(
    view: &View,
    forecast: &[f64; 3],
    theirs: &[Armed; 3],
    habit: &[f64; 3],
    (act, cost, weapon): (Act, f64, Weapon),
) -> (f64, Tastes) {
    let (rules, mine) = (view.rules, view.me.armed(weapon, act, view.rules));
    let (mut edge, mut traits) = (0.0, Tastes::default());
    for (&theirs, chance) in theirs.iter().zip(forecast) {
        if let Some(coins) = mine.winnings(theirs, rules) {
            edge += chance;
            traits[0] += chance * coins / 2.0;
        } else if let Some(coins) = theirs.winnings(mine, rules) {
            edge -= chance;
            traits[1] += chance * coins / 2.0;
        }
    }
    // How many upgrades ahead a weapon is, from one behind to two ahead: the opponent may yet act
    // this round.
    let standing = |armed: Armed| {
        let lead = armed.lead(theirs[armed.weapon as usize], rules) / rules.upgrade_bonus.max(HAIR);
        (lead + 1.5).clamp(0.0, 3.0) as usize
    };
    traits[2 + standing(mine)] = forecast[weapon as usize];
    traits[6] = habit[weapon as usize];
    traits[7] = cost / 4.0;
    let to_come =
        1.0 - f64::from(view.me.score.max(view.foe.score)) / f64::from(rules.target_score);
    match act {
        Act::Pass => {}
        Act::Play(card, _) => traits[8 + card as usize] = 1.0,
        Act::Upgrade(_, Stat::Defence) => traits[15] = to_come,
        Act::Upgrade(upgraded, Stat::Attack) => {
            let [own, other] =
                [view.me, view.foe].map(|player| player.levels[upgraded as usize][0]);
            traits[16 + upgraded as usize] = to_come;
            traits[19] = to_come * f64::from(own) / 2.0;
            traits[20] = to_come * f64::from(other) / 2.0;
            traits[21] = to_come * f64::from(upgraded == weapon);
            traits[22] = to_come * f64::from(own > other + 1);
        }
    }
    (edge, traits)
}

pub(super) fn cues(view: &View) -> Cues {
    let (rules, me, foe) = (view.rules, view.me, view.foe);
    let (my_counts, their_habit) = (me.recent_picks(10), shares(foe.recent_picks(20)));
    let (my_commonest, is_clear) = (
        leaders(my_counts.map(f64::from)),
        f64::from(lead(my_counts) + HAIR >= 0.2),
    );
    let pairs = Weapon::ALL.map(|weapon| {
        (
            foe.armed(weapon, Act::Pass, rules),
            me.armed(weapon, Act::Pass, rules),
        )
    });
    let leads = pairs.map(|(theirs, mine)| theirs.lead(mine, rules));
    let (most_ahead, sharpest) = (
        leaders(leads),
        leaders(pairs.map(|(theirs, _)| theirs.attack)),
    );
    let was = |picks: &[Weapon], weapon| f64::from(picks.last() == Some(&weapon));
    Weapon::ALL.map(|weapon| {
        let (index, prey) = (weapon as usize, weapon.answer().answer());
        [
            f64::from(weapon == Weapon::Rock),
            f64::from(weapon == Weapon::Paper),
            f64::from(weapon == Weapon::Scissors),
            their_habit[index],
            was(&foe.picks, weapon),
            was(&foe.picks, prey),
            was(&me.picks, weapon),
            was(&me.picks, prey),
            my_commonest[prey as usize],
            my_commonest[prey as usize] * is_clear,
            most_ahead[index],
            f64::from(leads[index] > HAIR) - f64::from(leads[index] < -HAIR),
            sharpest[index],
        ]
    })
}

/// One step of gradient ascent on the log likelihood of a pick.
pub(super) fn fit(style: &mut Style, cues: &Cues, pick: Weapon, pace: f64) {
    let chances = chances(style, cues);
    for (index, weight) in style.iter_mut().enumerate() {
        *weight += pace
            * (cues[pick as usize][index] - dot(&chances, &from_fn(|weapon| cues[weapon][index])));
    }
}

fn chances(style: &Style, cues: &Cues) -> [f64; 3] {
    let scores = cues.each_ref().map(|cues| dot(style, cues));
    let top = scores[0].max(scores[1]).max(scores[2]);
    shares(scores.map(|score| decay(top - score)))
}

/// 1, split between the highest values.
fn leaders(values: [f64; 3]) -> [f64; 3] {
    shares(values.map(|value| values.iter().all(|other| value + HAIR >= *other)))
}

fn shares(amounts: [impl Into<f64>; 3]) -> [f64; 3] {
    let amounts = amounts.map(Into::into);
    let total = (amounts[0] + amounts[1] + amounts[2]).max(HAIR);
    amounts.map(|amount| amount / total)
}

fn dot<const N: usize>(a: &[f64; N], b: &[f64; N]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
