//! Each of the party by itself, with what it has to spend and what a rest gives back.

use crate::Problem;
use crate::content::{character, rest, roster};
use crate::dice::Roller;
use crate::model::{
    Ability, Creature, Edition, Group, Limit, Per, Standing, Step, Wear, Who, member_id, modifier,
};

/// Arcane Recovery brings back no higher slot.
const HIGHEST_RECOVERED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: String,
    /// Numbered, if others share it.
    pub name: String,
    pub edition: Edition,
    pub level: Option<u8>,
    pub hp: u32,
    pub constitution: i8,
    /// How many, and their sides.
    pub hit_dice: (u8, u32),
    pub slots: [u8; 9],
    /// Those that a short rest brings back.
    pub pact_slots: [u8; 9],
    /// How many levels of slots one short rest a day brings back.
    pub recovery: u8,
    /// What only a rest brings back: each feature's or pool's name and size.
    pub uses: Vec<Limit>,
}

/// Everyone in these groups, in the engine's order.
pub fn members<'a>(
    groups: impl IntoIterator<Item = &'a Group>,
    edition: Edition,
) -> Result<Vec<Member>, Problem> {
    let mut all = Vec::new();
    for group in groups {
        let mut member = member(&roster::fighter(group, edition)?, edition);
        if let Who::Character(build) = &group.who {
            let recovery = character::recovery(build, edition)?;
            (member.hit_dice.1, member.pact_slots) = (recovery.hit_die as u32, recovery.slots);
            member.recovery = recovery.slot_levels;
        }
        all.extend(
            (1..=group.count.min(crate::model::MOST_COMBATANTS)).map(|number| Member {
                id: member_id(&group.id, number),
                ..member.clone()
            }),
        );
    }
    let names: Vec<&str> = all.iter().map(|member| member.name.as_str()).collect();
    let numbered = crate::combat::number_namesakes(&names, names.len());
    Ok(all
        .into_iter()
        .zip(numbered)
        .map(|(member, name)| Member { name, ..member })
        .collect())
}

/// Those of the party who are in this fight.
pub fn party_members(encounter: &crate::model::Encounter) -> Result<Vec<Member>, Problem> {
    encounter.check_head_count()?;
    members(
        encounter.party.iter().filter(|it| it.is_present()),
        encounter.edition,
    )
}

fn member(creature: &Creature, edition: Edition) -> Member {
    let (stats, mut uses) = (&creature.stats, Vec::<Limit>::new());
    for feature in &creature.features {
        for limit in feature.limits.iter().filter(|it| it.per.needs_rest()) {
            let pool = feature.pool(limit).to_string();
            match uses.iter_mut().find(|known| known.pool == pool) {
                Some(known) => known.uses = known.uses.max(limit.uses),
                None => uses.push(Limit {
                    pool,
                    ..limit.clone()
                }),
            }
        }
    }
    let (count, sides) = stats
        .hit_dice
        .as_ref()
        .and_then(|dice| dice.terms().first().copied())
        .unwrap_or((0, 8));
    let slots = std::array::from_fn(|level| stats.casting.slots.get(level).copied().unwrap_or(0));
    Member {
        id: String::new(),
        name: creature.name.clone(),
        edition,
        level: creature.level,
        hp: stats.hp,
        constitution: modifier(stats.scores[Ability::Constitution]),
        hit_dice: (
            creature.level.unwrap_or(count.clamp(0, 255) as u8),
            sides.into(),
        ),
        slots,
        // Only a pact gives slots of a higher level and none of the first.
        pact_slots: if slots[0] == 0 { slots } else { [0; 9] },
        recovery: 0,
        uses,
    }
}

impl Member {
    /// As the next fight finds it: whoever lived has come round, and what recharges is back.
    pub fn come_round(&self, mut wear: Wear) -> Wear {
        wear.hp_lost = wear
            .hp_lost
            .min(self.hp.saturating_sub((!wear.dead).into()));
        wear.uses_spent
            .retain(|name, _| self.uses.iter().any(|it| it.pool == *name));
        wear
    }

    /// Any other step is no rest.
    pub fn rest(&self, step: &Step, it: &mut Standing, roller: &mut Roller) {
        match step {
            _ if it.wear.dead => {}
            Step::ShortRest => self.short_rest(it, roller),
            Step::LongRest => self.long_rest(it),
            Step::Fight(_) | Step::Saved(_) => {}
        }
    }

    /// It spends hit dice while a roll is unlikely to be wasted.
    fn short_rest(&self, it: &mut Standing, roller: &mut Roller) {
        let (wear, (dice, sides)) = (&mut it.wear, self.hit_dice);
        let healed = |roll| rest::healed_by_hit_die(roll, self.constitution, self.edition) as u32;
        while it.hit_dice_spent < dice && wear.hp_lost >= healed(sides as i32 / 2).max(1) {
            wear.hp_lost = wear.hp_lost.saturating_sub(healed(roller.die(sides)));
            it.hit_dice_spent += 1;
        }
        wear.uses_spent.retain(|name, spent| {
            let is = |per| self.uses.iter().any(|it| it.pool == *name && it.per == per);
            *spent = spent.saturating_sub(is(Per::DayAndOneARest).into());
            *spent > 0 && (is(Per::Day) || is(Per::DayAndOneARest))
        });
        for (spent, back) in wear.slots_spent.iter_mut().zip(self.pact_slots) {
            *spent = spent.saturating_sub(back);
        }
        if !it.has_recovered {
            it.has_recovered = self.recover_slots(&mut wear.slots_spent);
        }
    }

    /// The highest first. Returns whether any came back.
    fn recover_slots(&self, spent: &mut [u8; 9]) -> bool {
        let mut left = usize::from(self.recovery);
        for level in (1..=HIGHEST_RECOVERED).rev() {
            let back = usize::from(spent[level - 1]).min(left / level);
            spent[level - 1] -= back as u8;
            left -= back * level;
        }
        left < self.recovery.into()
    }

    fn long_rest(&self, it: &mut Standing) {
        let regained = rest::hit_dice_regained(self.hit_dice.0, self.edition);
        *it = Standing {
            hit_dice_spent: it.hit_dice_spent.saturating_sub(regained),
            exhaustion: it.exhaustion.saturating_sub(1),
            xp: it.xp,
            ..Standing::default()
        };
    }

    /// "13/28 HP · 2 of 6 slots · exhaustion 1"
    pub fn in_words(&self, it: &Standing) -> String {
        if it.wear.dead {
            return "Dead".into();
        }
        let hp = self.hp - self.come_round(it.wear.clone()).hp_lost;
        let mut parts = vec![format!("{hp}/{}\u{a0}HP", self.hp)];
        let mut count = |spent: u32, most: u32, what: &str| {
            if spent > 0 {
                parts.push(format!("{} of {most} {what}", most.saturating_sub(spent)));
            }
        };
        let sum = |counts: [u8; 9]| counts.into_iter().map(u32::from).sum();
        count(sum(it.wear.slots_spent), sum(self.slots), "slots");
        count(it.hit_dice_spent.into(), self.hit_dice.0.into(), "hit dice");
        for limit in &self.uses {
            let spent = it.wear.uses_spent.get(&limit.pool).copied().unwrap_or(0);
            count(spent.into(), limit.uses.into(), &limit.pool);
        }
        parts.extend((it.exhaustion > 0).then(|| format!("exhaustion {}", it.exhaustion)));
        parts.join(" · ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::typed;

    fn after_a_short_rest(entry: &str, edition: Edition, mut it: Standing) -> Standing {
        let party = typed::side(entry, edition, |_| None).unwrap();
        members(&party, edition).unwrap()[0].short_rest(&mut it, &mut Roller::new(1, 1));
        it
    }

    #[test]
    fn a_short_rest_gives_back_one_2024_rage_or_second_wind_and_every_action_surge() {
        let spent = |uses: &[(&str, u8)]| {
            let mut it = Standing::default();
            it.wear
                .uses_spent
                .extend(uses.iter().map(|&(pool, n)| (pool.into(), n)));
            it
        };
        let after = |entry, uses| after_a_short_rest(entry, Edition::Of2024, spent(uses));
        assert_eq!(
            after("fighter 17", &[("Second Wind", 3), ("Action Surge", 2)]),
            spent(&[("Second Wind", 2)])
        );
        assert_eq!(after("barbarian 17", &[("Rage", 2)]), spent(&[("Rage", 1)]));
    }

    #[test]
    fn arcane_recovery_gives_half_a_wizards_level_in_slots_under_the_sixth_once_a_day() {
        let mut drained = Standing::default();
        drained.wear.slots_spent = [4, 3, 3, 3, 2, 1, 0, 0, 0];
        // Six levels: a fifth and a first.
        let once = after_a_short_rest("wizard 11", Edition::Of2014, drained.clone());
        assert_eq!(once.wear.slots_spent, [3, 3, 3, 3, 1, 1, 0, 0, 0]);
        assert_eq!(
            after_a_short_rest("wizard 11", Edition::Of2014, once.clone()),
            once
        );
        assert_eq!(
            after_a_short_rest("sorcerer 11", Edition::Of2014, drained.clone()),
            drained
        );
    }
}
