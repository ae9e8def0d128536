//! Where a fight starts from: fresh, or worn by earlier fights.

use super::Battle;
use super::combatant::{Combatant, Life};
use crate::plan::{Id, Plan};
use augury_model::{MOST_HP, Per, Side, Wear};

/// What each fight is reset to.
pub struct Outset<'p> {
    pub plan: &'p Plan,
    pub combatants: Vec<Combatant<'p>>,
    pub uses: Vec<u32>,
    pub is_worn: bool,
}

impl<'p> Outset<'p> {
    pub fn fresh(plan: &'p Plan) -> Self {
        let combatants: Vec<Combatant> =
            plan.ids().map(|who| Combatant::fresh(plan, who)).collect();
        let pools = combatants
            .iter()
            .flat_map(|combatant| &combatant.stat_block.pools);
        let uses = pools
            .map(|pool| {
                if pool.per == Per::Turn {
                    0
                } else {
                    pool.size.into()
                }
            })
            .collect();
        Self {
            plan,
            combatants,
            uses,
            is_worn: false,
        }
    }

    pub fn wear(&mut self, who: Id, wear: &Wear) {
        let plan = self.plan;
        self.is_worn = true;
        let combatant = &mut self.combatants[who.index()];
        *combatant = Combatant::fresh(plan, who);
        let stat_block = combatant.stat_block;
        combatant.hp = if wear.dead {
            0
        } else {
            stat_block.stats.hp.saturating_sub(wear.hp_lost) as i32
        };
        combatant.temp_hp = wear.temp_hp.min(MOST_HP) as i32;
        combatant.slots = std::array::from_fn(|level| {
            stat_block.slots[level].saturating_sub(wear.slots_spent[level])
        });
        for (left, pool) in self.uses[plan.seat(who).first_use..]
            .iter_mut()
            .zip(&stat_block.pools)
        {
            if pool.per != Per::Turn {
                *left = pool
                    .size
                    .saturating_sub(wear.uses_spent.get(&pool.name).copied().unwrap_or(0))
                    .into();
            }
        }
        if combatant.hp == 0 {
            combatant.life = if wear.dead {
                Life::Dead
            } else {
                combatant.life_at_zero()
            };
            combatant.was_dead = combatant.life == Life::Dead;
            combatant.dropped = true;
            combatant.prone = true;
            combatant.position.land();
        }
    }

    /// The fights that follow start with the party in this state, member by member.
    pub fn start_worn(&mut self, party: &[Wear]) {
        self.plan
            .ids()
            .zip(party)
            .for_each(|(who, wear)| self.wear(who, wear));
    }
}

impl Battle<'_> {
    /// What each member of the party takes away from the last fight. What recharges is back by the
    /// next.
    pub fn party_wear(&self) -> impl Iterator<Item = Wear> {
        let members = self
            .plan
            .seats
            .iter()
            .zip(&self.combatants)
            .take_while(|(_, it)| it.side == Side::Party);
        members.map(|(seat, combatant)| {
            let stat_block = combatant.stat_block;
            let pools = stat_block.pools.iter().zip(&self.uses[seat.first_use..]);
            let spent = pools.filter(|&(pool, &left)| pool.needs_rest() && left < pool.size.into());
            Wear {
                hp_lost: stat_block.stats.hp.saturating_sub(combatant.hp as u32),
                temp_hp: combatant.temp_hp as u32,
                slots_spent: std::array::from_fn(|level| {
                    stat_block.slots[level] - combatant.slots[level]
                }),
                uses_spent: spent
                    .map(|(pool, &left)| (pool.name.clone(), pool.size - left as u8))
                    .collect(),
                dead: combatant.is_lost(),
            }
        })
    }
}
