//! The adventuring day: fights and rests in order, with all that is lost and spent carried forward.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::{Member, batch_size, day_fights, party_members, scenario};
use crate::combat::Fight;
use crate::dice::Roller;
use crate::model::{Day, Encounter, Risks, Spending, Standing, Step, Wear};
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

/// Everyone who fights for the party at some time in the day.
#[derive(Default)]
struct Band {
    members: Vec<Member>,
    /// For each step, the places in `members` of those who are in it.
    seats: Vec<Vec<usize>>,
}

impl Band {
    fn of(fights: &[Option<Encounter>]) -> Result<Self, Problem> {
        let mut band = Self::default();
        for fight in fights {
            let present = fight.as_ref().map(party_members).transpose()?;
            let seats = present
                .into_iter()
                .flatten()
                .map(|it| band.place_of(it))
                .collect();
            band.seats.push(seats);
        }
        Ok(band)
    }

    /// An ally's id may be one that another fight gave to something else.
    fn place_of(&mut self, member: Member) -> usize {
        let is_it = |it: &Member| {
            it.id == member.id && ((it.level.and(member.level)).is_some() || it.name == member.name)
        };
        self.members.iter().position(is_it).unwrap_or_else(|| {
            self.members.push(member);
            self.members.len() - 1
        })
    }

    /// Of the characters, if there are any. The dead have nothing left.
    fn left(&self, standings: &[Standing]) -> Reserves {
        let has_characters = self.members.iter().any(|it| it.level.is_some());
        let reserves = |(member, it): (&Member, &Standing)| {
            let sum = |counts: &mut dyn Iterator<Item = u8>| counts.map(u64::from).sum::<u64>();
            let after = |spent: u64, most: u64| {
                Rate::new(
                    if it.wear.dead {
                        0
                    } else {
                        most.saturating_sub(spent)
                    },
                    most,
                )
            };
            Reserves {
                hp: after(it.wear.hp_lost.into(), member.hp.into()),
                slots: after(
                    sum(&mut it.wear.slots_spent.into_iter()),
                    sum(&mut member.slots.into_iter()),
                ),
                uses: after(
                    sum(&mut it.wear.uses_spent.values().copied()),
                    sum(&mut member.uses.iter().map(|it| it.uses)),
                ),
                hit_dice: after(it.hit_dice_spent.into(), member.hit_dice.0.into()),
            }
        };
        let counted = self
            .members
            .iter()
            .zip(standings)
            .filter(|it| it.0.level.is_some() == has_characters);
        counted.map(reserves).fold(Reserves::default(), Add::add)
    }

    /// They heal the worst hurt first.
    fn fight(
        &self,
        step: usize,
        fight: &mut Fight,
        standings: &mut [Standing],
        (seed, index): (u64, u64),
    ) -> Risks<bool> {
        let seats = &self.seats[step];
        let wear = Vec::from_iter(seats.iter().map(|&it| standings[it].wear.clone()));
        fight.outset.start_worn(&wear);
        fight.reset(!seed, index);
        fight.patch_up();
        let wear: Vec<Wear> = fight.party_wear().collect();
        fight.outset.start_worn(&wear);
        let risks = fight.play(seed, index).risks();
        for (&place, wear) in seats.iter().zip(fight.party_wear()) {
            standings[place].wear = self.members[place].come_round(wear);
        }
        risks
    }
}

impl DayForecast {
    /// A step's fight as the party paces it.
    fn paced(&self, place: usize, planned: &Encounter) -> Encounter {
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
        paced
    }
}

impl Work for DayForecast {
    type Report = DayTally;

    fn batches(&self) -> u32 {
        let fights = self
            .day
            .steps
            .iter()
            .filter(|it| matches!(it, Step::Fight(_)));
        16 * fights.count().clamp(1, 8) as u32
    }

    fn run(&self, batch: u32) -> Result<DayTally, Problem> {
        let encounters = day_fights(&self.day);
        let Some(size) = encounters.iter().flatten().map(batch_size).min() else {
            refuse!("A day needs at least one fight.")
        };
        if self.day.steps.len() > MOST_STEPS {
            refuse!("A day can have at most 40 fights and rests.");
        }
        let compile = |(place, it): (usize, &Option<Encounter>)| {
            let pair = |it| Ok([scenario(it)?, scenario(&self.paced(place, it))?]);
            (it.as_ref().map(pair).transpose())
                .map_err(|it: Problem| it.at(format!("Step {}", place + 1)))
        };
        let scenarios: Vec<_> = encounters
            .iter()
            .enumerate()
            .map(compile)
            .collect::<Result<_, _>>()?;
        let mut fights: Vec<_> = scenarios
            .iter()
            .map(|pair| {
                pair.as_ref()
                    .map(|it| [Fight::new(&it[0]), Fight::new(&it[1])])
            })
            .collect();
        let (band, size) = (
            Band::of(&encounters)?,
            (size / (2 * encounters.iter().flatten().count() as u64)).max(1),
        );
        let mut tally = DayTally {
            steps: vec![StepTally::default(); scenarios.len()],
            ..DayTally::default()
        };
        for index in u64::from(batch) * size..u64::from(batch + 1) * size {
            let mut standings = vec![Standing::default(); band.members.len()];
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
                        let now = band.fight(place, worn, &mut standings, (seed, index));
                        add(&mut sums.reached, once(now));
                        whole = Risks {
                            win: whole.win && now.win,
                            drop: whole.drop || now.drop,
                            death: whole.death || now.death,
                            wipe: now.wipe,
                        };
                    }
                    None => {
                        let mut roller = Roller::new(seed, index);
                        for (member, it) in band.members.iter().zip(&mut standings) {
                            member.rest(step, it, &mut roller);
                        }
                    }
                }
                if !whole.wipe {
                    add(&mut sums.left, band.left(&standings));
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

impl DayTally {
    pub fn in_words(&self) -> String {
        format!(
            "The party wins every fight on {} of days. Someone dies on {}.",
            self.whole.win.in_words(),
            self.whole.death.in_words()
        )
    }
}
