//! Multiattacks: the steps of each alternative, and what may replace them.

use augury_model::{Effect, Use};

use super::{Fit, Reader};
use crate::clause::{HowMany, Swap, Who};

const MOST_ALTERNATIVES: usize = 8;

impl Reader<'_> {
    /// The routines without the attacks that the monster lacks, if one can stand here.
    fn known(&mut self, routines: &[Vec<Use>]) -> Fit<Vec<Vec<Use>>> {
        let mut known = routines.to_vec();
        for steps in &mut known {
            steps
                .iter_mut()
                .for_each(|it| it.one_of.retain(|name| !name.is_empty()));
            steps.retain(|it| !it.one_of.is_empty());
        }
        known.retain(|steps| !steps.is_empty());
        self.meaning.names_a_stranger |= known != routines;
        let is_targets = self.subject == Who::Target && self.line.named == Some(Who::Target);
        // With nobody else spoken of, "the creature" is the monster.
        let is_alone = self.part.place.is_none() && !self.part.aiming.is_said();
        let is_answer = self.part.when != augury_model::Trigger::Chosen && self.line.start == 0;

        self.need(
            !known.is_empty()
                && (!is_targets || is_answer || is_alone)
                && self.line.each_turn.is_none(),
        )?;
        self.need(self.line.extends.is_none() && self.line.lasts.is_none())?;
        Ok(known)
    }

    pub(super) fn routine(&mut self, routines: &[Vec<Use>]) -> Fit {
        let routines = &self.known(routines)?[..];
        let follows_harm = self.part.pieces.iter().any(|it| !it.on_itself);
        if follows_harm || self.part.swing.is_some() || self.part.throw.is_some() {
            let [steps] = routines else {
                return Err(self.here);
            };
            self.need(self.part.swing.is_some())?;
            return (steps.iter())
                .try_for_each(|it| self.push(Effect::Use(it.clone()), false).map(drop));
        }
        self.need(self.line.tests.is_empty() || self.part.place.is_none())?;
        self.part.only_if.append(&mut self.line.tests);
        self.part.place.get_or_insert(self.here);
        let before = std::mem::take(&mut self.part.routines);
        let before = if before.is_empty() {
            vec![Vec::new()]
        } else {
            before
        };
        let each = |first: &Vec<Use>| {
            routines
                .iter()
                .map(|then| [&first[..], then].concat())
                .collect::<Vec<_>>()
        };
        self.part.routines = before.iter().flat_map(each).collect();
        self.need(self.part.routines.len() <= MOST_ALTERNATIVES)
    }

    pub(super) fn or_routine(&mut self, routines: &[Vec<Use>]) -> Fit {
        let routines = self.known(routines)?;
        self.need(!self.part.routines.is_empty() && self.line.tests.is_empty())?;
        self.part.routines.extend(routines);
        self.need(self.part.routines.len() <= MOST_ALTERNATIVES)
    }

    pub(super) fn replace(&mut self, swap: &Swap) -> Fit {
        self.need(self.line.tests.is_empty() && swap.new.iter().all(|it| !it.is_empty()))?;
        let melee_or_ranged = [&self.monster.melee[..], &self.monster.ranged].concat();
        let old = if swap.old.is_empty() {
            &melee_or_ranged
        } else {
            &swap.old
        };
        let is_old = |step: &Use| step.one_of.iter().any(|it| old.contains(it));
        let (mut more, mut fits) = (Vec::new(), false);
        for steps in &mut self.part.routines {
            let count: u8 = steps
                .iter()
                .filter(|it| is_old(it))
                .fold(0, |sum, it| sum.saturating_add(it.times));
            fits |= count > 0;
            match swap.how_many {
                _ if count == 0 => {}
                HowMany::Any => (steps.iter_mut().filter(|it| is_old(it)))
                    .for_each(|it| it.one_of.extend(swap.new.clone())),
                HowMany::Together(1) => offer_one(steps, &swap.new, is_old),
                HowMany::Together(many) if many > count => {}
                HowMany::Together(many) => more.push(traded(steps, many, &swap.new, is_old)),
                HowMany::All => more.push(traded(steps, count, &swap.new, is_old)),
            }
        }
        self.part.routines.extend(more);
        self.need(fits && self.part.routines.len() <= MOST_ALTERNATIVES)
    }
}

/// One use of the commonest attack that may be replaced becomes a choice.
fn offer_one(steps: &mut Vec<Use>, new: &[String], is_old: impl Fn(&Use) -> bool) {
    let old = (0..steps.len()).filter(|&it| is_old(&steps[it]));
    if let Some(place) = old.max_by_key(|&it| steps[it].times) {
        let one_of = [&steps[place].one_of[..], new].concat();
        steps[place].times = steps[place].times.saturating_sub(1);
        steps.insert(place + 1, Use { one_of, times: 1 });
    }
}

fn traded(steps: &[Use], mut many: u8, new: &[String], is_old: impl Fn(&Use) -> bool) -> Vec<Use> {
    let mut steps = steps.to_vec();
    for step in steps.iter_mut().rev().filter(|it| is_old(it)) {
        let taken = many.min(step.times);
        (step.times, many) = (step.times - taken, many - taken);
    }
    steps.push(Use {
        one_of: new.to_vec(),
        times: 1,
    });
    steps
}
