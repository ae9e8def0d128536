//! The adventuring day: fights and rests in order, with all that is lost and spent carried forward.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::member::party_members;
use super::{Member, batch_size, scenario};
use crate::combat::Fight;
use crate::content::rest;
use crate::dice::Roller;
use crate::model::{Day, Edition, Encounter, Per, Risks, Spending, Step, Wear};
use crate::stats::{Rate, Work};
use crate::{Problem, refuse};

const MOST_STEPS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayForecast {
    pub day: Day,
    pub seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayTally {
    /// Every fight won; and a drop, a death and a wipe at any point.
    pub whole: Risks<Rate>,
    pub steps: Vec<StepTally>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepTally {
    /// A fight's risks for a rested party.
    pub fresh: Risks<Rate>,
    /// The same, on the days that get this far.
    pub reached: Risks<Rate>,
    /// Afterwards, on the days that go on.
    pub left: Reserves,
}

/// What the party has, out of the most that it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reserves {
    pub hp: Rate,
    pub slots: Rate,
    pub uses: Rate,
    pub hit_dice: Rate,
}

impl Add for Reserves {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self {
            hp: self.hp + more.hp,
            slots: self.slots + more.slots,
            uses: self.uses + more.uses,
            hit_dice: self.hit_dice + more.hit_dice,
        }
    }
}

fn add<T: Copy + Add<Output = T>>(sum: &mut T, more: T) {
    *sum = *sum + more;
}

fn once(happened: Risks<bool>) -> Risks<Rate> {
    happened.map(|it| Rate::new(it.into(), 1))
}

/// The party on one day.
struct Band<'a> {
    members: &'a [Member],
    wear: Vec<Wear>,
    hit_dice: Vec<u8>,
    edition: Edition,
}

impl Band<'_> {
    /// Each spends hit dice while a roll is unlikely to be wasted.
    fn short_rest(&mut self, roller: &mut Roller) {
        for ((member, wear), dice) in self
            .members
            .iter()
            .zip(&mut self.wear)
            .zip(&mut self.hit_dice)
            .filter(|it| !it.0.1.dead)
        {
            let usual = rest::healed_by_hit_die(
                member.hit_dice.1 as i32 / 2,
                member.constitution,
                self.edition,
            )
            .max(1);
            while *dice > 0 && wear.hp_lost >= usual as u32 {
                let healed = rest::healed_by_hit_die(
                    roller.die(member.hit_dice.1),
                    member.constitution,
                    self.edition,
                );
                (wear.hp_lost, *dice) = (wear.hp_lost.saturating_sub(healed as u32), *dice - 1);
            }
            wear.uses_spent.retain(|name, spent| {
                let is = |per| {
                    member
                        .uses
                        .iter()
                        .any(|it| it.pool == *name && it.per == per)
                };
                *spent = spent.saturating_sub(is(Per::DayAndOneARest).into());
                *spent > 0 && (is(Per::Day) || is(Per::DayAndOneARest))
            });
            for (spent, back) in wear.slots_spent.iter_mut().zip(member.pact_slots) {
                *spent = spent.saturating_sub(back);
            }
        }
    }

    fn long_rest(&mut self) {
        for ((member, wear), dice) in self
            .members
            .iter()
            .zip(&mut self.wear)
            .zip(&mut self.hit_dice)
            .filter(|it| !it.0.1.dead)
        {
            *wear = Wear::default();
            *dice = dice
                .saturating_add(rest::hit_dice_regained(member.hit_dice.0, self.edition))
                .min(member.hit_dice.0);
        }
    }

    /// The dead have nothing left.
    fn left(&self) -> Reserves {
        let mut left = Reserves::default();
        for ((member, wear), &dice) in self.members.iter().zip(&self.wear).zip(&self.hit_dice) {
            let sum = |counts: &mut dyn Iterator<Item = u8>| counts.map(u64::from).sum::<u64>();
            let rested = member.uses.iter().filter(|it| it.per.needs_rest());
            let after = |spent: u64, most: u64| {
                Rate::new(
                    if wear.dead {
                        0
                    } else {
                        most.saturating_sub(spent)
                    },
                    most,
                )
            };
            left = left
                + Reserves {
                    hp: after(wear.hp_lost.into(), member.hp.into()),
                    slots: after(
                        sum(&mut wear.slots_spent.into_iter()),
                        sum(&mut member.slots.into_iter()),
                    ),
                    uses: after(
                        sum(&mut wear.uses_spent.values().copied()),
                        sum(&mut rested.map(|it| it.uses)),
                    ),
                    hit_dice: after((member.hit_dice.0 - dice).into(), member.hit_dice.0.into()),
                };
        }
        left
    }
}

impl DayForecast {
    fn fights(&self) -> impl Iterator<Item = &Encounter> {
        self.day.steps.iter().filter_map(|step| {
            if let Step::Fight(encounter) = step {
                Some(&**encounter)
            } else {
                None
            }
        })
    }

    /// A step's fight with the day's party: as it was planned, and as the party paces it.
    fn encounters(&self, place: usize, first: &Encounter) -> Option<[Encounter; 2]> {
        let Step::Fight(encounter) = &self.day.steps[place] else {
            return None;
        };
        let planned = Encounter {
            party: first.party.clone(),
            edition: first.edition,
            ..(**encounter).clone()
        };
        let today = self.day.steps[place + 1..]
            .iter()
            .take_while(|step| **step != Step::LongRest);
        let mut paced = planned.clone();
        paced.setting.spending = match today.filter(|step| matches!(step, Step::Fight(_))).count() {
            _ if self.day.unpaced => planned.setting.spending,
            0 => Spending::Free,
            1 => Spending::Measured,
            _ => Spending::Sparing,
        };
        Some([planned, paced])
    }
}

impl Work for DayForecast {
    type Report = DayTally;

    fn batches(&self) -> u32 {
        16 * self.fights().count().clamp(1, 8) as u32
    }

    fn run(&self, batch: u32) -> Result<DayTally, Problem> {
        let Some(first) = self.fights().next() else {
            refuse!("A day needs at least one fight.")
        };
        if self.day.steps.len() > MOST_STEPS {
            refuse!("A day can have at most 40 fights and rests.");
        }
        let party = party_members(first)?;
        let compile =
            |pair: [Encounter; 2]| Ok::<_, Problem>([scenario(&pair[0])?, scenario(&pair[1])?]);
        let at_step = |place| {
            self.encounters(place, first)
                .map(compile)
                .transpose()
                .map_err(|it| it.at(format!("Step {}", place + 1)))
        };
        let scenarios: Vec<_> = (0..self.day.steps.len())
            .map(at_step)
            .collect::<Result<_, _>>()?;
        let mut fights: Vec<_> = scenarios
            .iter()
            .map(|pair| {
                pair.as_ref()
                    .map(|it| [Fight::new(&it[0]), Fight::new(&it[1])])
            })
            .collect();
        let size = (self.fights().map(batch_size).min().unwrap_or(1)
            / (2 * self.fights().count() as u64))
            .max(1);
        let mut tally = DayTally {
            steps: vec![StepTally::default(); scenarios.len()],
            ..DayTally::default()
        };
        for index in u64::from(batch) * size..u64::from(batch + 1) * size {
            let hit_dice = party.iter().map(|it| it.hit_dice.0).collect();
            let mut band = Band {
                members: &party,
                wear: vec![Wear::default(); party.len()],
                hit_dice,
                edition: first.edition,
            };
            let mut whole = Risks {
                win: true,
                ..Risks::default()
            };
            for (place, (step, sums)) in self.day.steps.iter().zip(&mut tally.steps).enumerate() {
                let seed = Roller::key(self.seed, place as u64);
                match &mut fights[place] {
                    Some([fresh, worn]) => {
                        add(&mut sums.fresh, once(fresh.play(seed, index).risks()));
                        if whole.wipe {
                            continue;
                        }
                        worn.outset.start_worn(&band.wear);
                        let now = worn.play(seed, index).risks();
                        add(&mut sums.reached, once(now));
                        whole = Risks {
                            win: whole.win && now.win,
                            drop: whole.drop || now.drop,
                            death: whole.death || now.death,
                            wipe: now.wipe,
                        };
                        band.wear = worn.party_wear().collect();
                        // Whoever is stable comes round before the next fight.
                        band.wear
                            .iter_mut()
                            .zip(&party)
                            .for_each(|(wear, it)| wear.hp_lost = wear.hp_lost.min(it.hp - 1));
                    }
                    None if *step == Step::LongRest => band.long_rest(),
                    None => band.short_rest(&mut Roller::new(seed, index)),
                }
                if !whole.wipe {
                    add(&mut sums.left, band.left());
                }
            }
            add(&mut tally.whole, once(whole));
        }
        Ok(tally)
    }

    fn merge(tally: &mut DayTally, next: DayTally) {
        add(&mut tally.whole, next.whole);
        for (sums, more) in tally.steps.iter_mut().zip(next.steps) {
            add(&mut sums.fresh, more.fresh);
            add(&mut sums.reached, more.reached);
            add(&mut sums.left, more.left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::typed;

    #[test]
    fn a_short_rest_gives_back_one_2024_rage_or_second_wind_and_every_action_surge() {
        let edition = Edition::Of2024;
        let encounter = Encounter {
            edition,
            party: typed::side("fighter 17, barbarian 17", edition, |_| None).unwrap(),
            ..Encounter::default()
        };
        let spent = |uses: &[(&str, u8)]| Wear {
            uses_spent: uses.iter().map(|&(pool, n)| (pool.into(), n)).collect(),
            ..Wear::default()
        };
        let mut band = Band {
            members: &party_members(&encounter).unwrap(),
            wear: vec![
                spent(&[("Second Wind", 3), ("Action Surge", 2)]),
                spent(&[("Rage", 2)]),
            ],
            hit_dice: vec![0, 0],
            edition,
        };
        band.short_rest(&mut Roller::new(1, 1));
        assert_eq!(
            band.wear,
            [spent(&[("Second Wind", 2)]), spent(&[("Rage", 1)])]
        );
    }
}
