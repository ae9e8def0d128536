//! The best move for whoever is to act, and a gentler one, found by playing the fight out from each.

use serde::{Deserialize, Serialize};

use super::offers::{Aim, aim_of};
use super::{Deed, LiveFight};
use crate::combat::plan::Id;
use crate::combat::rules::{Intent, Occasion, Policy};
use crate::combat::{Crossroads, Fight, Reference};
use crate::model::{Encounter, Moment, Risk, Risks};
use crate::planning::{batch_size, scenario_for};
use crate::stats::{Rate, Work};
use crate::{Problem, refuse};

const NOTHING_LEFT: &str = "It has nothing left that is worth doing just now.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coach {
    encounter: Encounter,
    moment: Moment,
    /// The places of the best and the gentlest. Their odds are then taken on new dice, since the luck
    /// that picked them would flatter them.
    picked: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counsel(Vec<Advice>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub words: String,
    pub deed: Deed,
    pub risks: Risks<Rate>,
    /// The sum of the party's lead in hit points at the end, in thousandths.
    lead: i64,
}

impl Advice {
    /// The intervals of every chance overlap.
    pub fn is_much_like(&self, other: &Advice) -> bool {
        Risk::ALL.into_iter().all(|risk| {
            let (own, other) = (self.risks[risk].interval(), other.risks[risk].interval());
            own.0 <= other.1 && other.0 <= own.1
        })
    }

    /// How well it goes for the party.
    fn comfort(&self) -> f64 {
        let Risks {
            win, drop, death, ..
        } = self.risks.map(Rate::share);
        win - death - 0.25 * drop + self.lead as f64 / 1_000.0 / self.risks.win.trials.max(1) as f64
    }
}

impl Counsel {
    /// The best, and then a gentler one if there is any.
    pub fn advice(&self) -> &[Advice] {
        &self.0
    }
}

impl Coach {
    pub fn is_confirming(&self) -> bool {
        self.picked.is_some()
    }
}

impl LiveFight {
    pub fn coach(&self) -> Coach {
        Coach {
            encounter: self.encounter.clone(),
            moment: self.guessed(),
            picked: None,
        }
    }
}

/// With an area's targets filled in, as the tactics would place it.
fn advice(fight: &mut Fight, who: Id, intent: Intent) -> Option<Advice> {
    let (plan, referee) = (fight.plan, &mut fight.referee);
    let mut deed = Deed::of(&referee.battle, who, intent)?;
    if let Intent::Use {
        what,
        payer,
        at: None,
    } = intent
    {
        let (action, mut whom) = (referee.action(who, what).paid_by(payer), Vec::new());
        match aim_of(&referee.battle, action) {
            Aim::Several(_) if action.what.has_many_targets() => {
                _ = referee.policy.targets(&referee.battle, action, &mut whom)
            }
            Aim::One(_) if action.what.own.is_empty() => whom.extend(referee.ask_target(action)),
            _ => {}
        }
        deed = deed.aimed(whom.iter().map(|&it| plan.id(it).clone()).collect());
    }
    let words = match &deed {
        Deed::Use { feature, at, .. } if at.is_empty() => feature.clone(),
        Deed::Use { feature, at, .. } => {
            let names = at
                .iter()
                .filter_map(|it| Some(plan.name(plan.with_id(it)?)));
            format!("{feature} at {}", Vec::from_iter(names).join(", "))
        }
        Deed::Dodge(_) => "Dodge".into(),
        Deed::Escape(..) => "Try to get free".into(),
        Deed::Disarm(..) => "Try to disarm the hazard".into(),
        _ => "Let it go by".into(),
    };
    Some(Advice {
        words,
        deed,
        risks: Risks::default(),
        lead: 0,
    })
}

impl Work for Coach {
    type Report = Counsel;

    fn batches(&self) -> u32 {
        12
    }

    fn run(&self, batch: u32) -> Result<Counsel, Problem> {
        let scenario = scenario_for(&self.encounter, Some(self.moment.tags()))?;
        let (battle, mut fight) = (scenario.battle_at(&self.moment)?, Fight::new(&scenario));
        fight.take_over(&battle, 0, 0);
        let Some(choice) = battle.choice().filter(|it| battle[it.who].may_act()) else {
            refuse!("It can do nothing just now.");
        };
        // It cannot move out of turn, and only the DM knows whom it can reach.
        if let Some(enemy) = fight
            .nearest_enemy(choice.who)
            .filter(|_| choice.occasion != Occasion::Turn)
        {
            fight.put_beside(choice.who, enemy);
        }
        // Getting up and the like come first, and are no choice.
        for _ in 0..3 {
            if Crossroads::of(&fight, choice).is_none() && fight.turn.actions > 0 {
                fight.play_choice(choice);
            }
        }
        let Some(mut at) =
            Crossroads::of(&fight, choice).filter(|_| fight.choice() == Some(choice))
        else {
            refuse!("{NOTHING_LEFT}");
        };
        let candidates = at.candidates(&scenario.playbook).into_iter();
        let mut all = Vec::from_iter(
            candidates.filter_map(|it| Some((advice(&mut fight, choice.who, it.intent)?, it))),
        );
        if let Some(picked) = &self.picked {
            all = picked
                .iter()
                .filter_map(|&it| all.get(it).cloned())
                .collect();
        }
        if all.iter().all(|it| it.0.deed == Deed::Pass) && fight.turn.actions == 0 {
            refuse!("{NOTHING_LEFT}");
        } else if all.is_empty() {
            refuse!("As Augury pictures it, nobody is in its reach. It should move closer.");
        }
        let size = (batch_size(&self.encounter) / all.len() as u64).max(1);
        let (seed, mut player) = (self.is_confirming().into(), Reference::new(&scenario));
        for (advice, candidate) in &mut all {
            for index in u64::from(batch) * size..u64::from(batch + 1) * size {
                let (verdict, lead) = player.try_once(&at, candidate, seed, index);
                advice.risks = advice.risks + verdict.risks().map(|it| Rate::new(it.into(), 1));
                advice.lead += (lead * 1_000.0) as i64;
            }
        }
        Ok(Counsel(all.into_iter().map(|it| it.0).collect()))
    }

    fn merge(all: &mut Counsel, next: Counsel) {
        for (sums, more) in all.0.iter_mut().zip(next.0) {
            (sums.risks, sums.lead) = (sums.risks + more.risks, sums.lead + more.lead);
        }
    }

    /// The gentlest is still a move: standing idle would fool no player.
    fn next_stage(&self, Counsel(all): &Counsel) -> Option<Self> {
        let mut places = Vec::from_iter(0..all.len());
        places.sort_by(|&a, &b| all[a].comfort().total_cmp(&all[b].comfort()));
        let gentlest = places
            .iter()
            .skip(1)
            .rfind(|&&it| matches!(all[it].deed, Deed::Use { .. }));
        let picked = places
            .first()
            .into_iter()
            .chain(gentlest)
            .copied()
            .collect();
        (!self.is_confirming()).then(|| Self {
            picked: Some(picked),
            ..self.clone()
        })
    }

    fn progress(&self, batches: u32) -> f64 {
        (f64::from(batches) / f64::from(self.batches()) + f64::from(u8::from(self.is_confirming())))
            / 2.0
    }
}
