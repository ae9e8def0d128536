//! Gives each combatant, and each creature that may be summoned, its place, its name and its dice.

use serde::{Deserialize, Serialize};

use super::Plan;
use super::lineup::Lineup;
use super::stat_block::BlockId;
use augury_model::{Creature, Term};

/// Seats for summoned creatures come on top of the combatants.
const MOST_SEATS: usize = 1_000;

/// A combatant's place in the plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(pub u16);

impl Id {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Debug)]
pub struct Seat {
    pub name: String,
    pub stat_block: BlockId,
    /// Fixed by its side, squad and place, so that its dice stay the same when others come and go.
    pub stream: u32,
    pub first_use: usize,
    pub late: u8,
    pub summoner: Option<Id>,
}

impl Plan {
    /// Each summons is the summoner's squad, the monster, and how many seats it needs.
    pub fn seat_everyone(&mut self, lineup: &Lineup, summons: &[(usize, &Creature, i32)]) {
        let mut squads_so_far = [0, 0];
        let mut members = Vec::new();
        for (stat_block, squad) in lineup.squads.iter().enumerate() {
            let first_stream =
                (squad.side.index() as u32) << 30 | squads_so_far[squad.side.index()] << 15;
            squads_so_far[squad.side.index()] += 1;
            for place in 0..squad.count {
                members.push((
                    stat_block,
                    self.add_seat(
                        &squad.creature,
                        stat_block,
                        first_stream + place,
                        squad.late,
                        None,
                    ),
                ));
            }
        }
        for (kind, (squad, monster, seats)) in summons.iter().copied().enumerate() {
            for &(_, summoner) in members.iter().filter(|member| member.0 == squad) {
                for _ in 0..(seats as usize).min(MOST_SEATS - self.seats.len()) {
                    let stream = 1 << 31 | self.seats.len() as u32;
                    self.add_seat(
                        monster,
                        lineup.squads.len() + kind,
                        stream,
                        0,
                        Some(summoner),
                    );
                }
            }
        }
        let names: Vec<&str> = self.seats.iter().map(|seat| seat.name.as_str()).collect();
        let numbered = number_namesakes(&names, members.len());
        self.seats
            .iter_mut()
            .zip(numbered)
            .for_each(|(seat, name)| seat.name = name);
    }

    fn add_seat(
        &mut self,
        creature: &Creature,
        stat_block: usize,
        stream: u32,
        late: u8,
        summoner: Option<Id>,
    ) -> Id {
        let id = Id(self.seats.len() as u16);
        self.seats.push(Seat {
            name: creature.name.clone(),
            stat_block,
            stream,
            first_use: self.pool_count,
            late,
            summoner,
        });
        let stat_block = &self.stat_blocks[stat_block];
        self.has_latecomers |= late > 0 || summoner.is_some();
        self.pool_count += stat_block.pools.len();
        self.watchers[stat_block.side.index()].extend(stat_block.is_watcher.then_some(id));
        self.legends
            .extend((!stat_block.repertoire.legendary.is_empty()).then_some(id));
        self.has_lair |= !stat_block.repertoire.lair.is_empty();
        id
    }
}

/// "Goblin 1", "Goblin 2". Those after the first `present` are summoned, and always numbered.
pub fn number_namesakes(names: &[&str], present: usize) -> Vec<String> {
    let numbered = |(place, &name): (usize, &&str)| {
        let among = |names: &[&str]| names.iter().filter(|other| **other == name).count();
        // "Fighter 3 2" would not read.
        let mark = if name.ends_with(|last: char| last.is_ascii_digit()) {
            "#"
        } else {
            ""
        };
        if place >= present || among(&names[..present]) > 1 {
            format!("{name} {mark}{}", among(&names[..=place]))
        } else {
            name.into()
        }
    };
    names.iter().enumerate().map(numbered).collect()
}
