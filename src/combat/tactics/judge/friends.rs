//! Choosing a friend to help.

use super::{Judge, MOST_WEIGHED};
use crate::plan::Id;
use crate::rules::Action;
use augury_model::Term;

impl<'p> Judge<'_, 'p> {
    /// Hears of each friend whom it could help after walking so many feet, and of how far that is.
    #[inline(always)]
    pub fn each_friend(&self, action: Action<'p>, feet: i32, mut hear: impl FnMut(Id, i32)) {
        let (who, what) = (action.user(), action.what);
        let (side, range) = (self[who].side, i32::from(what.feature.target.range.max(5)));
        let (mut standing, fallen) = (&self.standing[side.index()][..], &self.fallen[side.index()]);
        // In an army it looks to those who are listed around it.
        if let Some(last) = standing.len().checked_sub(MOST_WEIGHED) {
            let own_place = standing.partition_point(|&it| it < who);
            standing =
                &standing[own_place.saturating_sub(MOST_WEIGHED / 2).min(last)..][..MOST_WEIGHED];
        }
        let mut offer = |friend: Id| {
            let way = (self.distance(who, friend) - range).max(0);
            if way <= feet && self.may_target(action, friend) {
                hear(friend, way);
            }
        };
        for &friend in standing {
            if !what.only_mends || self.is_ailing(friend) {
                offer(friend);
            }
        }
        fallen
            .iter()
            .take(MOST_WEIGHED)
            .copied()
            .for_each(&mut offer);
        if what.revives {
            self.newly_dead(side).for_each(offer);
        }
    }

    pub fn best_ally(&self, action: Action<'p>) -> Option<(Id, f32)> {
        let (who, mut best) = (action.user(), None);
        self.each_friend(action, self.feet_to_spend(who).max(0), |friend, way| {
            let (gain, to_beat) = (self.help(action, friend), best.map_or(0.0, |(_, it)| it));
            if gain > to_beat {
                let gain = gain - self.cost_of_walking(who, self.towards(who, friend, way));
                if gain > to_beat {
                    best = Some((friend, gain));
                }
            }
        });
        best
    }
}
