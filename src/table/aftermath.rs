//! What a fight leaves on its party as it ends, and takes back if it is reopened.

use super::{LiveFight, Standings};
use crate::Problem;
use crate::model::{Standing, Wear};
use crate::planning::{Member, party_members};

/// Puts the change from one state to another on top of how a character stands now, so that a rest
/// or another fight in between is not lost.
fn carry_over(member: &Member, from: &Standing, to: &Standing, now: &Standing) -> Standing {
    let [old, new, own] = [from, to, now].map(|it| member.come_round(it.wear.clone()));
    let shift = |old: u8, new: u8, own: u8| own.saturating_add(new).saturating_sub(old);
    let uses = member.uses.iter().map(|limit| {
        let spent = |it: &Wear| it.uses_spent.get(&limit.pool).copied().unwrap_or(0);
        let spent = shift(spent(&old), spent(&new), spent(&own));
        (limit.pool.clone(), spent.min(limit.uses))
    });
    let mut wear = Wear {
        hp_lost: (own.hp_lost + new.hp_lost).saturating_sub(old.hp_lost),
        temp_hp: if new.temp_hp == old.temp_hp {
            own.temp_hp
        } else {
            new.temp_hp
        },
        slots_spent: std::array::from_fn(|level| {
            let [old, new, own] = [&old, &new, &own].map(|it| it.slots_spent[level]);
            shift(old, new, own).min(member.slots[level])
        }),
        uses_spent: Default::default(),
        dead: if new.dead == old.dead {
            own.dead
        } else {
            new.dead
        },
    };
    // Collecting would bring a sort into the first download.
    wear.uses_spent.extend(uses.filter(|it| it.1 > 0));
    Standing {
        wear: member.come_round(wear),
        exhaustion: shift(from.exhaustion, to.exhaustion, now.exhaustion),
        ..now.clone()
    }
}

impl LiveFight {
    /// Each who took part, as this fight alone leaves them, with its XP.
    fn outcomes(&self) -> Result<Vec<(Member, Standing)>, Problem> {
        let (members, recap) = (party_members(&self.encounter)?, self.recap()?);
        let with_standing = |member: Member| {
            let share = recap.party.iter().find(|it| it.id == member.id)?;
            let standing = Standing {
                wear: member.come_round(share.wear.clone()),
                exhaustion: share.exhaustion,
                xp: share.xp,
                ..Standing::default()
            };
            Some((member, standing))
        };
        Ok(members.into_iter().filter_map(with_standing).collect())
    }

    /// How one of them stands after it, who stood so before.
    fn leaves(&self, (member, left): &(Member, Standing), before: &Standing) -> Standing {
        let after = match self
            .counted
            .get(&member.id)
            .or(self.opening.get(&member.id))
        {
            Some(from) => carry_over(member, from, left, before),
            // It came in rested and alive, however it stood.
            None => left.clone(),
        };
        Standing {
            xp: before.xp.saturating_add(left.xp),
            ..after
        }
    }

    /// Ends it, and leaves the party as it comes out. Whoever was not in it stays as they were.
    pub fn end(&mut self, party: &mut Standings) -> Result<(), Problem> {
        for it in self.outcomes()? {
            let before = party.get(&it.0.id).cloned().unwrap_or_default();
            party.insert(it.0.id.clone(), self.leaves(&it, &before));
            self.replaced.insert(it.0.id, before);
        }
        (self.is_over, self.pending) = (true, None);
        // Undo still reaches the last blow, without every old fight keeping all of its past.
        self.past.drain(..self.past.len().saturating_sub(1));
        Ok(())
    }

    /// Takes back the end and its XP. Whoever has fought or rested since stays as they now are, and
    /// gets only what happens from here on.
    pub fn reopen(&mut self, party: &mut Standings) -> Result<(), Problem> {
        let (outcomes, replaced) = (self.outcomes()?, std::mem::take(&mut self.replaced));
        for it in outcomes {
            let Some((now, before)) = party.get_mut(&it.0.id).zip(replaced.get(&it.0.id)) else {
                continue;
            };
            if *now == self.leaves(&it, before) {
                now.clone_from(before);
            } else {
                now.xp = now.xp.saturating_sub(it.1.xp);
                self.counted.insert(it.0.id, it.1);
            }
        }
        (self.is_over, self.forecast) = (false, None);
        Ok(())
    }
}
