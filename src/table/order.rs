//! Initiative.

use super::LiveFight;
use crate::model::Moment;
use crate::{Problem, refuse};

/// In tenths.
const COUNTS: std::ops::RangeInclusive<f64> = -200.0..=600.0;

/// "14", or "14.5".
pub fn count_in_words(tenths: i32) -> String {
    (f64::from(tenths) / 10.0).to_string()
}

impl LiveFight {
    /// In tenths.
    pub fn read_initiative(typed: &str) -> Result<i32, Problem> {
        let number = typed
            .trim()
            .replace(',', ".")
            .replace('−', "-")
            .parse::<f64>();
        match number.map(|it| (it * 10.0).round()) {
            Ok(tenths) if COUNTS.contains(&tenths) => Ok(tenths as i32),
            _ => refuse!("Initiative is a number from −20 to 60."),
        }
    }

    pub fn reroll_initiative(&mut self, seed: u64) -> Result<(), Problem> {
        let fresh = self.rolled_afresh(seed)?;
        self.amend(|it| {
            for new in &fresh.combatants {
                it.moment
                    .row_mut(&new.id)
                    .into_iter()
                    .for_each(|it| it.set_count(new.count()));
            }
        })
    }

    /// Changes its place with the one before it, or the one after.
    pub fn reorder(&mut self, id: &str, is_earlier: bool) -> Result<(), Problem> {
        self.amend(|it| {
            let moment = &mut it.moment;
            let mut order = moment.order();
            order.retain(|&it| !moment.combatants[it].is_removed);
            let place = order.iter().position(|&it| moment.combatants[it].id == id);
            let place = place.map(|it| it + usize::from(!is_earlier));
            if let Some(place) = place.filter(|it| (1..order.len()).contains(it)) {
                overtake(moment, &order, place, is_earlier);
            }
        })
    }
}

/// Puts the one at `place` ahead of the one before it. Only whoever is being moved gets a new count,
/// unless there is no room for it.
fn overtake(moment: &mut Moment, order: &[usize], place: usize, is_moved_up: bool) {
    let (mover, passed, beyond, step) = match is_moved_up {
        true => (
            order[place],
            order[place - 1],
            Vec::from_iter(order[..place - 1].iter().rev()),
            1,
        ),
        false => (
            order[place - 1],
            order[place],
            Vec::from_iter(&order[place + 1..]),
            -1,
        ),
    };
    let rows = &mut moment.combatants;
    let mut count = rows[passed].count() + step;
    rows[mover].set_count(count);
    for &next in beyond {
        if (rows[next].count() - count) * step > 0 {
            break;
        }
        count += step;
        rows[next].set_count(count);
    }
}
