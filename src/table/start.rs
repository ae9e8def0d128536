//! Starting a fight, and joining one.

use super::{LiveFight, Standings};
use crate::combat::Fight;
use crate::model::{Condition, Encounter, Group, Moment, Side, Tag, Veil, Wear};
use crate::planning::{party_members, scenario_for};
use crate::{Problem, refuse};

/// More would kill.
const MOST_EXHAUSTION: u8 = 5;

impl LiveFight {
    /// Rolls initiative, and waits for the DM to begin.
    pub fn start(mut encounter: Encounter, seed: u64, opening: Standings) -> Result<Self, Problem> {
        encounter.identify();
        let mut fight = Self {
            encounter,
            opening,
            ..Self::default()
        };
        fight.moment = fight.rolled_afresh(seed)?;
        Ok(fight)
    }

    /// What each of the party brought to it, in the engine's order.
    pub(super) fn opening_wear(&self) -> Result<Vec<Wear>, Problem> {
        let wear = |id| {
            self.opening
                .get(id)
                .map(|it| it.wear.clone())
                .unwrap_or_default()
        };
        let party = party_members(&self.encounter)?;
        Ok(party.iter().map(|it| it.come_round(wear(&it.id))).collect())
    }

    /// Everyone as they would start, with new dice.
    pub(super) fn rolled_afresh(&self, seed: u64) -> Result<Moment, Problem> {
        let scenario = scenario_for(&self.encounter, Some(Vec::new()))?;
        let mut fight = Fight::new(&scenario);
        fight.outset.start_worn(&self.opening_wear()?);
        fight.reset(seed, 0);
        fight.roll_initiative();
        let mut moment = fight.write_down(&Moment::default());
        for row in &mut moment.combatants {
            let levels = self
                .opening
                .get(&row.id)
                .map_or(0, |it| it.exhaustion.min(MOST_EXHAUSTION));
            row.marks
                .resize(levels.into(), Tag::of(Condition::Exhaustion).into());
        }
        Ok(moment)
    }

    /// Gives them rows, held back, and returns their ids. One of the encounter's own is no longer
    /// absent.
    pub(super) fn enrol(
        &mut self,
        side: Side,
        groups: &[Group],
        count: Option<i32>,
        seed: u64,
    ) -> Result<Vec<String>, Problem> {
        // With every foe's name hidden, a newcomer's must not flash up on the players' screen.
        let is_secret = side == Side::Foes && self.scene()?.hides_every_foe();
        let late = self.moment.round.saturating_sub(1).min(u8::MAX.into()) as u8;
        for group in groups {
            let joining = Group {
                late,
                absent: false,
                count: group.count.max(1),
                ..group.clone()
            };
            let is_taken = self.encounter.group(&group.id).is_some();
            let own = self.encounter.side_mut(side);
            match own.iter_mut().find(|it| it.id == group.id) {
                Some(known) if known.is_present() => refuse!("They are in the fight already."),
                Some(known) => *known = joining,
                None if is_taken || group.id.is_empty() => {
                    let id = format!("{side}{}-{}", self.changes, own.len());
                    own.push(Group { id, ..joining });
                }
                None => own.push(joining),
            }
        }
        self.encounter.identify();
        let mut rows = self.rolled_afresh(seed)?.combatants;
        rows.retain(|it| self.moment.row(&it.id).is_none());
        for row in &mut rows {
            (row.arrives, row.is_surprised) = (Some(0), false);
            row.veil = if is_secret { Veil::Nameless } else { row.veil };
            count.into_iter().for_each(|it| row.set_count(it));
        }
        let ids = rows.iter().map(|it| it.id.clone()).collect();
        self.moment.combatants.append(&mut rows);
        Ok(ids)
    }
}
