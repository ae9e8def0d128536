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
        let names: Vec<&str> = self.seats.iter().map(|seat| seat.name.as_str()).collect();
        let numbered = number_namesakes(&names, members.len());
        self.seats.iter_mut().zip(numbered).for_each(|(seat, name)| seat.name = name);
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
}

/// "Goblin 1", "Goblin 2". Those after the first `present` are summoned, and always numbered.
pub fn number_namesakes(names: &[&str], present: usize) -> Vec<String> {
    let numbered = |(place, &name): (usize, &&str)| {
        let among = |names: &[&str]| names.iter().filter(|other| **other == name).count();
        // "Fighter 3 2" would not read.
        let mark = if name.ends_with(|last: char| last.is_ascii_digit()) { "#" } else { "" };
        if place >= present || among(&names[..present]) > 1 {
            format!("{name} {mark}{}", among(&names[..=place]))
        } else {
            name.into()
        }
    };
    names.iter().enumerate().map(numbered).collect()
}
