//! Gives each combatant, and each creature that may be summoned, its place, its name and its dice.

use super::plan::{Id, Lineup, Plan, Seat};
use crate::model::{Creature, Term};

/// Seats for summoned creatures come on top of the combatants.
const MOST_SEATS: usize = 1_000;

impl Plan {
    /// Each summons is the summoner's squad, the monster, and how many seats it needs.
    pub(super) fn seat_everyone(&mut self, lineup: &Lineup, summons: &[(usize, &Creature, i32)]) {
        let mut squads_so_far = [0, 0];
        let mut members = Vec::new();
        for (profile, squad) in lineup.squads.iter().enumerate() {
            let first_stream = (squad.side.index() as u32) << 30 | squads_so_far[squad.side.index()] << 15;
            squads_so_far[squad.side.index()] += 1;
            for place in 0..squad.count {
                members
                    .push((profile, self.add_seat(&squad.creature, profile, first_stream + place, squad.late, None)));
            }
        }
        for (kind, (squad, monster, seats)) in summons.iter().copied().enumerate() {
            for &(_, summoner) in members.iter().filter(|member| member.0 == squad) {
                for _ in 0..(seats as usize).min(MOST_SEATS - self.seats.len()) {
                    let stream = 1 << 31 | self.seats.len() as u32;
                    self.add_seat(monster, lineup.squads.len() + kind, stream, 0, Some(summoner));
                }
            }
        }
        self.number_namesakes();
    }

    fn add_seat(&mut self, creature: &Creature, profile: usize, stream: u32, late: u8, summoner: Option<Id>) -> Id {
        let id = Id(self.seats.len() as u16);
        self.seats.push(Seat { name: creature.name.clone(), profile, stream, first_use: self.uses, late, summoner });
        let profile = &self.profiles[profile];
        self.uses += profile.pools.len();
        self.watchers[profile.side.index()].extend(profile.is_watcher.then_some(id));
        self.legends.extend((!profile.repertoire.legendary.is_empty()).then_some(id));
        self.has_lair |= !profile.repertoire.lair.is_empty();
        id
    }

    fn number_namesakes(&mut self) {
        let names: Vec<String> = self.seats.iter().map(|seat| seat.name.clone()).collect();
        let present = self.seats.iter().filter(|seat| seat.summoner.is_none()).count();
        for (place, seat) in self.seats.iter_mut().enumerate() {
            let among = |names: &[String]| names.iter().filter(|name| **name == seat.name).count();
            if place >= present || among(&names[..present]) > 1 {
                // "Fighter 3 2" would not read.
                let mark = if seat.name.ends_with(|last: char| last.is_ascii_digit()) { "#" } else { "" };
                seat.name = format!("{} {mark}{}", seat.name, among(&names[..=place]));
            }
        }
    }
}
