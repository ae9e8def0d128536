//! Where a fight starts from: fresh, worn by earlier fights, or part-way through at the table.

use super::Fight;
use super::fighter::{Fighter, Life};
use super::plan::{Id, Plan};
use crate::model::{Condition, Moment, Per, Side, Term, Wear, Whom};

/// What each fight is reset to.
pub struct Outset<'p> {
    pub fighters: Vec<Fighter<'p>>,
    pub uses: Vec<u32>,
    pub moment: Option<Moment>,
}

impl<'p> Outset<'p> {
    pub fn fresh(plan: &'p Plan) -> Self {
        let fighters: Vec<Fighter> = plan.ids().map(|who| Fighter::fresh(plan, who)).collect();
        let pools = fighters.iter().flat_map(|fighter| &fighter.profile.pools);
        let uses = pools.map(|pool| if pool.per == Per::Turn { 0 } else { pool.size.into() }).collect();
        Self { fighters, uses, moment: None }
    }

    fn wear(&mut self, plan: &'p Plan, who: Id, wear: &Wear) {
        let fighter = &mut self.fighters[usize::from(who.0)];
        *fighter = Fighter::fresh(plan, who);
        let profile = fighter.profile;
        fighter.hp = if wear.dead { 0 } else { profile.stats.hp.saturating_sub(wear.hp_lost) as i32 };
        fighter.temp_hp = wear.temp_hp.min(crate::model::MOST_HP) as i32;
        fighter.slots = std::array::from_fn(|level| profile.slots[level].saturating_sub(wear.slots_spent[level]));
        for (left, pool) in self.uses[plan.seat(who).first_use..].iter_mut().zip(&profile.pools) {
            if pool.per != Per::Turn {
                *left = pool.size.saturating_sub(wear.uses_spent.get(&pool.name).copied().unwrap_or(0)).into();
            }
        }
        if fighter.hp == 0 {
            fighter.life = match () {
                () if wear.dead => Life::Dead,
                () if profile.is_character => Life::Dying,
                () if profile.boons.regenerates_from_zero => Life::Regrowing,
                () => Life::Dead,
            };
            (fighter.dropped, fighter.prone, fighter.aloft) = (true, true, false);
        }
    }
}

impl<'p> Fight<'p> {
    /// The fights that follow start with the party in this state, member by member.
    pub fn start_worn(&mut self, party: &[Wear]) {
        self.plan.ids().zip(party).for_each(|(who, wear)| self.outset.wear(self.plan, who, wear));
    }

    /// What each member of the party takes away from the last fight. What recharges is back by the next.
    pub fn party_wear(&self) -> impl Iterator<Item = Wear> {
        let members = self.plan.seats.iter().zip(&self.fighters).take_while(|(_, it)| it.side == Side::Party);
        members.map(|(seat, fighter)| {
            let profile = fighter.profile;
            let pools = profile.pools.iter().zip(&self.uses[seat.first_use..]);
            let spent = pools.filter(|&(pool, &left)| pool.needs_rest() && left < pool.size.into());
            Wear {
                hp_lost: profile.stats.hp.saturating_sub(fighter.hp as u32),
                temp_hp: fighter.temp_hp as u32,
                slots_spent: std::array::from_fn(|level| profile.slots[level] - fighter.slots[level]),
                uses_spent: spent.map(|(pool, &left)| (pool.name.clone(), pool.size - left as u8)).collect(),
                dead: matches!(fighter.life, Life::Dead | Life::Stone),
            }
        })
    }

    /// The fights that follow go on from this moment. The plan must be of a live lineup.
    pub fn start_from(&mut self, moment: &Moment) {
        let (plan, order) = (self.plan, moment.order());
        let has_acted = |place: usize| order.iter().take_while(|&&it| it != moment.turn).any(|&it| it == place);
        for (who, standing) in plan.ids().zip(&moment.combatants) {
            self.outset.wear(plan, who, &standing.wear);
            let fighter = &mut self.outset.fighters[usize::from(who.0)];
            fighter.turns_begun = moment.round.saturating_sub(fighter.arrives).min(super::ROUND_LIMIT)
                + u16::from(has_acted(who.0.into()));
            fighter.legendary = fighter.legendary.saturating_sub(standing.legendary_spent);
            match fighter.life {
                _ if standing.has_left => (fighter.life, fighter.arrives) = (Life::Waiting, 0),
                Life::Waiting if fighter.arrives <= moment.round => fighter.life = Life::Up,
                Life::Dying if standing.successes >= 3 => fighter.life = Life::Stable,
                Life::Dying => (fighter.successes, fighter.failures) = (standing.successes, standing.failures.min(2)),
                _ => {}
            }
            // After the first round the front ranks are taken to have met.
            if moment.round > 1 && fighter.side == Side::Foes && fighter.life != Life::Waiting {
                fighter.x -= (i32::from(plan.setting.distance) - 5).max(0);
            }
        }
        self.outset.moment = Some(moment.clone());
    }

    /// Puts on the moment's conditions, and the spells that casters are keeping up on themselves.
    pub(super) fn resume(&mut self, moment: &Moment) {
        let plan = self.plan;
        for (who, standing) in plan.ids().zip(&moment.combatants) {
            let is_kept_up = |it: &&super::plan::Move| {
                it.feature.base_name() == standing.concentration && it.feature.target.who == Whom::Itself
            };
            let spell = plan.moves[self[who].profile.moves.clone()].iter().find(is_kept_up).and_then(|it| it.status);
            let marked =
                standing.conditions.iter().filter_map(|it: &Condition| plan.conditions.get(it.index()).copied());
            spell.into_iter().chain(marked).for_each(|rule| self.impose(rule, who, who));
        }
    }
}
