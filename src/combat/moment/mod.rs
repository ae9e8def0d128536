//! A battle as the table stores it, and back.
//!
//! Nobody's place on the floor is kept, since the DM has the real map: only who is fighting whom.

mod take_up;
mod write_down;

use crate::plan::{Id, Plan};
use augury_model::{Moment, TrackerRow};

/// The rows that have a seat in this plan.
fn seated<'m>(plan: &Plan, moment: &'m Moment) -> Vec<(Id, &'m TrackerRow)> {
    let seat = |(place, row): (usize, &'m TrackerRow)| match row.id.as_str() {
        "" => (place < plan.seats.len()).then_some((Id(place as u16), row)),
        id => Some((plan.with_id(id)?, row)),
    };
    moment
        .combatants
        .iter()
        .enumerate()
        .filter_map(seat)
        .collect()
}
