use std::collections::BTreeMap;

use super::seated;
use crate::plan::Id;
use crate::rules::{DEATH_SAVES, Occasion};
use crate::state::{Active, Battle, Combatant, Life};
use augury_model::{Condition, Fate, Mark, Moment, Per, Stage, TrackerRow, TurnSoFar, Until, Wear};

impl Battle<'_> {
    /// What the rules know nothing of, such as who is hidden from the players, is kept from `before`.
    pub fn write_down(&self, before: &Moment) -> Moment {
        let (plan, earlier) = (self.plan, seated(self.plan, before));
        let is_listed = |&who: &Id| {
            plan.seat(who).summoner.is_none()
                || self[who].arrives > 0
                || earlier.iter().any(|it| it.0 == who)
        };
        let listed = Vec::from_iter(plan.ids().filter(is_listed));
        let row = |&who: &Id| {
            let earlier_of = |who| earlier.iter().find(|it| it.0 == who).map(|it| it.1);
            let kept = earlier_of(who).cloned().unwrap_or_else(|| {
                let summoner = plan.seat(who).summoner.and_then(earlier_of);
                let place = self.order.iter().find(|it| it.who() == Some(who));
                TrackerRow {
                    initiative: place.map_or(0, |it| it.count() as i16),
                    tenths: summoner.map_or(0, |it| it.tenths),
                    ..TrackerRow::default()
                }
            });
            self.row(who, kept)
        };
        Moment {
            round: self.round,
            turn: listed
                .iter()
                .position(|&it| it == self.whose_turn)
                .unwrap_or(0),
            combatants: listed.iter().map(row).collect(),
            stage: self.stage(),
            last_lair_action: self
                .last_lair_action
                .map_or("", |it| plan.moves[it].name())
                .into(),
            foes_gave_up: self.foes_gave_up,
            disarmed: (0..8).filter(|it| self.disarmed >> it & 1 == 1).collect(),
        }
    }

    fn stage(&self) -> Stage {
        let (plan, turn) = (self.plan, &self.turn);
        match self
            .choice()
            .map(|it| (it.occasion, plan.id(it.who).clone()))
        {
            Some((Occasion::LegendaryAction, id)) => Stage::Legendary(id),
            Some((Occasion::LairAction, id)) => Stage::Lair(id),
            Some((Occasion::Turn, _)) => Stage::Turn(TurnSoFar {
                actions_spent: 1 - turn.actions.min(9) as i8,
                bonus_spent: !turn.bonus,
                freely_used: self
                    .freely_used
                    .iter()
                    .map(|&it| plan.moves[it].name().into())
                    .collect(),
                attacks: turn.attacks,
                hits: turn.hits,
                used_weapon: turn.used_weapon,
                spent_slot: turn.spent_slot,
                cast_as_bonus: turn.cast_as_bonus,
                cast_more_than_cantrip: turn.cast_more_than_cantrip,
                dealt_inside: turn.dealt_inside as u32,
            }),
            None => Stage::default(),
        }
    }

    fn row(&self, who: Id, kept: TrackerRow) -> TrackerRow {
        let (plan, it, block) = (self.plan, &self[who], self.true_block(who));
        let (hp, max_hp) = it.own_hp.unwrap_or((it.hp, it.max_hp));
        let fresh = Combatant::fresh(plan, who);
        // Whoever is out of the fight has no round in it, and keeps the one that it had.
        let is_out = it.life == Life::Waiting && (kept.has_left || kept.is_removed);
        let (uses_spent, spent_for_now) = self.spent(who);
        let unknown = (kept.marks.iter()).filter(|it| plan.status_marked(who, it).is_none());
        let marks = self.statuses.on(who).map(|it| self.as_a_mark(it));
        let immunities = self.immunities.iter().filter(|it| it.2 == who);
        TrackerRow {
            id: plan.id(who).clone(),
            wear: Wear {
                hp_lost: (max_hp - hp).max(0) as u32,
                temp_hp: it.temp_hp as u32,
                slots_spent: std::array::from_fn(|level| {
                    block.slots[level].saturating_sub(it.slots[level])
                }),
                uses_spent,
                dead: it.life == Life::Dead || (it.life == Life::Waiting && kept.wear.dead),
            },
            max_hp: (max_hp != fresh.max_hp).then_some(max_hp as u32),
            hp_raised: it.hp_raised as u32,
            shape_hp: it.own_hp.map(|_| it.hp as u32),
            marks: marks.chain(unknown.cloned()).collect(),
            conditions: Vec::from_iter((it.prone && it.is_up()).then_some(Condition::Prone)),
            concentration: String::new(),
            successes: if it.life == Life::Stable {
                DEATH_SAVES
            } else {
                it.successes
            },
            failures: it.failures,
            legendary_spent: fresh.legendary_actions.saturating_sub(it.legendary_actions),
            reactions_spent: fresh.reactions.saturating_sub(it.reactions),
            spent_for_now,
            arrives: if is_out {
                kept.arrives
            } else {
                (it.arrives != fresh.arrives).then_some(it.arrives)
            },
            is_called: if is_out {
                kept.is_called
            } else {
                it.life != Life::Waiting && it.arrives > self.round.max(1)
            },
            has_left: is_out || (it.life == Life::Gone && it.turns_fled > 0),
            fate: match it.life {
                Life::Gone if it.turns_fled == 0 => Some(Fate::Surrendered),
                Life::Stone => Some(Fate::Stone),
                Life::Lost => Some(Fate::Lost),
                _ => None,
            },
            is_in_second_phase: it.is_in_second_phase,
            turns: it.turns_begun,
            is_surprised: it.surprised,
            is_dodging: it.is_dodging,
            looks_away: it.looks_away,
            regeneration_stopped: it.regeneration_stopped,
            strength_lost: it.strength_lost,
            doubles: it.decoys,
            opponent: self
                .opponent_in_melee(who)
                .map(|it| plan.id(it).clone())
                .unwrap_or_default(),
            immune_to: immunities
                .map(|it| (plan.moves[it.0].name().into(), plan.id(it.1).clone()))
                .collect(),
            dealt: it.dealt,
            taken: it.taken,
            has_dropped: it.dropped,
            died_in: it.died_in,
            was_dead: it.was_dead,
            ..kept
        }
    }

    /// What lasts, and what comes back each turn or round.
    fn spent(&self, who: Id) -> (BTreeMap<String, u8>, BTreeMap<String, u8>) {
        let (mut lasting, mut for_now) = (BTreeMap::new(), BTreeMap::new());
        let uses = &self.uses[self.plan.seat(who).first_use..];
        for (pool, &left) in self.true_block(who).pools.iter().zip(uses) {
            let (list, spent) = match pool.per {
                Per::Turn => (&mut for_now, (left == self.tick).into()),
                Per::Round => (&mut for_now, pool.size.saturating_sub(left as u8)),
                _ => (&mut lasting, pool.size.saturating_sub(left as u8)),
            };
            list.extend((spent > 0).then(|| (pool.name.clone(), spent)));
        }
        (lasting, for_now)
    }

    pub fn as_a_mark(&self, active: &Active) -> Mark {
        let plan = self.plan;
        let (origin, tag) = (
            &plan.moves[plan.status_kinds[active.status].origin],
            plan.tag(active.status),
        );
        let nth =
            (plan.statuses_of(origin.owner, origin.name())).position(|it| it == active.status);
        Mark {
            feature: nth.map_or("", |_| origin.name()).into(),
            nth: nth.unwrap_or(0) as u8,
            tag: tag.cloned(),
            from: if active.from == active.on {
                String::new()
            } else {
                plan.id(active.from).clone()
            },
            until: active.due.map(|it| Until {
                whose: plan.id(it.whose).clone(),
                turn: it.turn,
                at_end: it.at_end,
            }),
            is_new: active.serial > self.serial_at_turn_start,
        }
    }
}
