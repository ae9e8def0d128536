use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::combat::{Fight, Outcome, Scenario, Verdict, plan::StatBlock};
use crate::formats::{Cell, Table};
use crate::model::{Risk, Risks, Side};
use crate::stats::{Distribution, Rate};

/// What happened over many fights. All whole numbers, so that tallies add up the same in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub fights: u64,
    /// In the order of `Outcome::ALL`.
    pub outcomes: [u64; Outcome::ALL.len()],
    pub any_down: u64,
    pub any_death: u64,
    /// `rounds[n]` fights took n rounds.
    pub rounds: Vec<u64>,
    /// By the tenths of its hit points that the party had left.
    pub hp_left: [u64; 10],
    pub squads: Vec<SquadTally>,
    /// The first fight with each verdict, to be replayed.
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SquadTally {
    pub name: String,
    pub side: Side,
    pub count: u32,
    /// Those of one member.
    pub slots: u32,
    pub uses: u32,
    /// Summed over members and fights.
    pub dealt: u64,
    pub taken: u64,
    pub dropped: u64,
    pub died: u64,
    pub hp_lost: u64,
    pub full_hp: u64,
    pub slots_spent: u64,
    pub uses_spent: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub verdict: Verdict,
    pub fight: u64,
}

fn add_each(sums: &mut [u64], more: &[u64]) {
    sums.iter_mut()
        .zip(more)
        .for_each(|(sum, more)| *sum += more);
}

impl Tally {
    pub(super) fn of(scenario: &Scenario, seed: u64, fights: std::ops::Range<u64>) -> Self {
        let squad = |it: &StatBlock| SquadTally {
            name: it.name.clone(),
            side: it.side,
            count: it.count,
            slots: it.slot_count(),
            uses: it.use_count(),
            ..SquadTally::default()
        };
        let mut tally = Tally {
            squads: scenario.plan.squads().iter().map(squad).collect(),
            ..Tally::default()
        };
        let (mut fight, mut seen) = (Fight::new(scenario), [[0_u128; 3]; Outcome::ALL.len()]);
        for index in fights {
            let verdict = fight.play(seed, index);
            let (outcome, rounds) = (verdict.outcome, verdict.rounds);
            tally.fights += 1;
            tally.outcomes[outcome as usize] += 1;
            tally.any_down += u64::from(verdict.any_down);
            tally.any_death += u64::from(verdict.any_death);
            tally
                .rounds
                .resize(tally.rounds.len().max(usize::from(rounds) + 1), 0);
            tally.rounds[usize::from(rounds)] += 1;
            let seen = &mut seen[outcome as usize]
                [usize::from(verdict.any_down) + usize::from(verdict.any_death)];
            if *seen >> rounds & 1 == 0 {
                *seen |= 1 << rounds;
                tally.examples.push(Example {
                    verdict,
                    fight: index,
                });
            }
            let (mut left, mut full) = (0, 0);
            for record in fight.records() {
                let (squad, hp) = (
                    &mut tally.squads[record.squad],
                    record.hp.min(record.full_hp),
                );
                squad.dealt += u64::from(record.dealt);
                squad.taken += u64::from(record.taken);
                squad.dropped += u64::from(record.dropped);
                squad.died += u64::from(record.died);
                if squad.side == Side::Party {
                    squad.hp_lost += u64::from(record.full_hp - hp);
                    squad.full_hp += u64::from(record.full_hp);
                    squad.slots_spent += u64::from(record.slots_spent);
                    squad.uses_spent += u64::from(record.uses_spent);
                    (left, full) = (left + hp, full + record.full_hp);
                }
            }
            tally.hp_left[(left * 10 / full).min(9) as usize] += 1;
        }
        tally
    }

    pub(super) fn add(&mut self, more: Tally) {
        self.fights += more.fights;
        self.any_down += more.any_down;
        self.any_death += more.any_death;
        self.rounds
            .resize(self.rounds.len().max(more.rounds.len()), 0);
        add_each(&mut self.rounds, &more.rounds);
        add_each(&mut self.outcomes, &more.outcomes);
        add_each(&mut self.hp_left, &more.hp_left);
        for (squad, more) in self.squads.iter_mut().zip(more.squads) {
            squad.dealt += more.dealt;
            squad.taken += more.taken;
            squad.dropped += more.dropped;
            squad.died += more.died;
            squad.hp_lost += more.hp_lost;
            squad.full_hp += more.full_hp;
            squad.slots_spent += more.slots_spent;
            squad.uses_spent += more.uses_spent;
        }
        for example in more.examples {
            if !self
                .examples
                .iter()
                .any(|known| known.verdict == example.verdict)
            {
                self.examples.push(example);
            }
        }
    }

    pub fn rate(&self, outcome: Outcome) -> Rate {
        Rate::new(self.outcomes[outcome as usize], self.fights)
    }

    /// The share of the party's hit points that is missing at the end, on average.
    pub fn hp_lost(&self) -> f64 {
        let party = self.squads.iter().filter(|it| it.side == Side::Party);
        let (lost, full) = party.fold((0, 0), |sum, it| (sum.0 + it.hp_lost, sum.1 + it.full_hp));
        lost as f64 / full.max(1) as f64
    }

    pub fn win(&self) -> Rate {
        Rate::new(
            Outcome::ALL
                .iter()
                .filter(|it| it.is_win())
                .map(|&it| self.outcomes[it as usize])
                .sum(),
            self.fights,
        )
    }

    pub fn risks(&self) -> Risks<Rate> {
        Risks {
            win: self.win(),
            drop: Rate::new(self.any_down, self.fights),
            death: Rate::new(self.any_death, self.fights),
            wipe: self.rate(Outcome::Wipe),
        }
    }

    pub fn round_odds(&self) -> Distribution {
        Distribution::of_counts(&self.rounds)
    }

    /// The middle four fifths of fights, as "3–5".
    pub fn usual_rounds(&self) -> String {
        let (low, high) = (
            self.round_odds().quantile(0.1),
            self.round_odds().quantile(0.9),
        );
        if low == high {
            low.to_string()
        } else {
            format!("{low}–{high}")
        }
    }

    /// A fight in which this came about, or any fight. It has the commonest outcome of those, short
    /// of a wipe if it can, and as near to the usual length as there is.
    pub fn example(&self, risk: Option<Risk>) -> Option<Example> {
        let usual = self.round_odds().median();
        let shows_it = |it: &&Example| risk.is_none_or(|risk| it.verdict.risks()[risk]);
        let rank = |it: &&Example| {
            let Verdict {
                outcome,
                rounds,
                any_death,
                ..
            } = it.verdict;
            let is_worse = risk.is_some() && outcome == Outcome::Wipe;
            let is_graver = risk == Some(Risk::Drop) && any_death;
            (
                is_worse,
                is_graver,
                Reverse(self.outcomes[outcome as usize]),
                usize::from(rounds).abs_diff(usual),
            )
        };
        self.examples
            .iter()
            .filter(shows_it)
            .min_by_key(rank)
            .copied()
    }

    /// What the fight costs the party on average.
    pub fn cost(&self) -> String {
        let sum = |of: fn(&SquadTally) -> u64| {
            self.squads
                .iter()
                .filter(|it| it.side == Side::Party)
                .map(of)
                .sum::<u64>() as f64
        };
        let fights = self.fights.max(1) as f64;
        let mut parts = vec![format!(
            "{} of the party’s HP",
            crate::stats::percent(self.hp_lost())
        )];
        let slots = sum(|it| u64::from(it.slots * it.count));
        parts.extend(
            (slots > 0.0).then(|| match (sum(|it| it.slots_spent) / fights).round() {
                0.0 => "hardly a spell slot".into(),
                spent => format!("about {spent} of its {slots} spell slots"),
            }),
        );
        let uses = sum(|it| u64::from(it.uses * it.count));
        parts.extend((uses > 0.0).then(|| {
            let how_many = match sum(|it| it.uses_spent) / fights / uses {
                ..0.1 => "hardly any",
                ..0.38 => "a few",
                ..0.62 => "about half",
                ..0.9 => "most",
                _ => "nearly all",
            };
            format!("{how_many} of its per-rest abilities")
        }));
        parts.join(", ")
    }

    /// Averages for one member of each group.
    pub fn combatants(&self) -> Table {
        let row = |squad: &SquadTally| {
            let each = |sum: u64| sum as f64 / (self.fights.max(1) * u64::from(squad.count)) as f64;
            let name = if squad.count > 1 {
                format!("{} (each of {})", squad.name, squad.count)
            } else {
                squad.name.clone()
            };
            let spent = |sum, of| {
                if of > 0 && squad.side == Side::Party {
                    Cell::Number(each(sum), 1)
                } else {
                    Cell::text("")
                }
            };
            let (dealt, taken) = (
                Cell::Number(each(squad.dealt), 1),
                Cell::Number(each(squad.taken), 1),
            );
            let (drops, dies) = (
                Cell::Share(each(squad.dropped)),
                Cell::Share(each(squad.died)),
            );
            vec![
                Cell::Text(name),
                dealt,
                taken,
                drops,
                dies,
                spent(squad.slots_spent, squad.slots),
                spent(squad.uses_spent, squad.uses),
            ]
        };
        Table::new(
            [
                "Combatant",
                "Damage dealt",
                "Damage taken",
                "Drops",
                "Dies",
                "Slots spent",
                "Uses spent",
            ],
            self.squads.iter().map(row),
        )
    }

    pub fn intervals(&self) -> Table {
        let row = |risk: Risk| {
            let rate = self.risks()[risk];
            vec![
                Cell::text(risk.label()),
                Cell::Worded(rate.share(), rate.in_words()),
                Cell::Text(rate.interval_in_words()),
                Cell::whole(rate.times as f64),
            ]
        };
        Table::new(["", "Chance", "95% interval", "Fights"], Risk::ALL.map(row))
    }
}
