use super::seated;
use crate::plan::{Id, MoveId, Plan, StatusId};
use crate::rules::DEATH_SAVES;
use crate::state::{Active, Battle, Due, Initiative, Life, Outset, Phase, ROUND_LIMIT, Turn};
use augury_model::{
    Condition, Edition, Fate, MOST_HP, Mark, Moment, Per, Problem, ShortList, Side, Stage,
    TrackerRow, Whom, refuse,
};

/// Far more than any fight has, and far less than would overflow.
const MOST_TURNS: u16 = 10_000;

impl Plan {
    /// The source and the status that a mark stands for, if this plan still has them.
    pub fn status_marked(&self, on: Id, mark: &Mark) -> Option<(Id, StatusId)> {
        let from = match mark.from.as_str() {
            "" => on,
            id => self.with_id(id)?,
        };
        let own = self.seat(from).stat_block;
        let status = match &mark.tag {
            Some(tag) => {
                // Format 1 knew a spell that its caster kept up on themselves only by its name.
                let spell = self.moves[self.stat_blocks[own].features.clone()]
                    .iter()
                    .find(|it| {
                        let it = &it.feature;
                        tag.concentration
                            && it.concentration
                            && from == on
                            && it.base_name() == tag.name
                            && it.target.who == Whom::Itself
                    });
                let tagged = || {
                    self.table
                        .tags
                        .iter()
                        .find(|it| it.0 == *tag)
                        .map(|it| it.1)
                };
                spell.and_then(|it| it.status).or_else(tagged)?
            }
            None => {
                // Its source may have been in another shape, or have used what a friend lent it.
                let blocks = || 0..self.stat_blocks.len();
                let its_own = blocks().filter(|&it| self.true_form(it) == own);
                let nth = |block| self.statuses_of(block, &mark.feature).nth(mark.nth.into());
                its_own.chain(blocks()).find_map(nth)?
            }
        };
        Some((from, status))
    }

    fn move_named(&self, who: Id, name: &str) -> Option<MoveId> {
        let mut moves = self.stat_blocks[self.seat(who).stat_block].moves.clone();
        moves.find(|&id| self.moves[id].name() == name)
    }
}

impl<'p> Battle<'p> {
    /// The plan must be for the table, with this moment's tags.
    pub fn take_up(plan: &'p Plan, moment: &Moment) -> Result<Self, Problem> {
        let rows = seated(plan, moment);
        let has_a_row = |who: Id| rows.iter().any(|it| it.0 == who);
        let is_whole = plan
            .ids()
            .all(|it| plan.seat(it).summoner.is_some() || has_a_row(it));
        let Some(turn) = moment.combatants.get(moment.turn).filter(|_| is_whole) else {
            refuse!("This fight is damaged: its combatants do not match its encounter.");
        };
        let mut outset = Outset::fresh(plan);
        rows.iter()
            .for_each(|(who, row)| outset.wear(*who, &row.wear));
        let mut battle = Battle::new(&outset);
        battle.round = moment.round.min(ROUND_LIMIT);
        battle.foes_gave_up = moment.foes_gave_up.min(ROUND_LIMIT);
        battle.disarmed = (moment.disarmed.iter()).fold(0, |bits, &it| bits | 1 << it.min(7));
        battle.whose_turn =
            (rows.iter().find(|it| std::ptr::eq(it.1, turn))).map_or(Id(0), |it| it.0);
        rows.iter().for_each(|(who, row)| battle.seat(*who, row));
        battle.line_up(&rows);
        if turn.id.is_empty() {
            battle.count_turns();
        }
        battle.put_on_marks(&rows);
        battle.recount();
        for &(who, row) in &rows {
            battle.take_shape(who, row);
            battle.refresh(who);
        }
        battle.join_melees(&rows);
        battle.take_the_stage(moment);
        Ok(battle)
    }

    fn seat(&mut self, who: Id, row: &TrackerRow) {
        let (plan, round, tick) = (self.plan, self.round, self.tick);
        let it = &mut self[who];
        let block = it.stat_block;
        it.max_hp = row
            .max_hp
            .map_or(it.max_hp, |hp| hp.min(3 * MOST_HP) as i32);
        it.hp = if row.wear.dead {
            0
        } else {
            (it.max_hp as u32).saturating_sub(row.wear.hp_lost) as i32
        };
        it.hp_raised = row.hp_raised.min(MOST_HP) as i32;
        it.arrives = row.arrives.unwrap_or(it.arrives);
        if row.is_called && it.arrives == u16::MAX {
            it.arrives = round.max(1);
        }
        let is_here = row.is_called || (1..=round.max(1)).contains(&it.arrives);
        it.life = match row.fate {
            _ if row.is_removed => Life::Waiting,
            _ if row.has_left && (it.side == Side::Party || !is_here) => Life::Waiting,
            _ if row.has_left => Life::Gone,
            _ if !is_here => Life::Waiting,
            _ if row.wear.dead => Life::Dead,
            Some(Fate::Surrendered) => Life::Gone,
            Some(Fate::Stone) => Life::Stone,
            Some(Fate::Lost) => Life::Lost,
            None if it.hp > 0 => Life::Up,
            None if block.is_character && row.successes >= DEATH_SAVES => Life::Stable,
            None => it.life_at_zero(),
        };
        if it.life == Life::Waiting && (row.has_left || row.is_removed) {
            it.arrives = 0;
        } else if it.life == Life::Dying {
            (it.successes, it.failures) = (row.successes, row.failures.min(DEATH_SAVES - 1));
        }
        it.turns_fled = row.has_left.into();
        it.was_dead = row.was_dead && row.wear.dead;
        it.dropped = row.has_dropped || it.hp == 0;
        it.prone = it.hp == 0 || row.conditions.contains(&Condition::Prone);
        it.died_in = row.died_in.min(round);
        if row.is_in_second_phase {
            (it.is_in_second_phase, it.hp_to_come) = (true, 0);
        }
        it.turns_begun = row.turns.min(MOST_TURNS);
        it.legendary_actions = it.legendary_actions.saturating_sub(row.legendary_spent);
        (it.surprised, it.is_dodging, it.looks_away) =
            (row.is_surprised, row.is_dodging, row.looks_away);
        (it.regeneration_stopped, it.strength_lost) = (row.regeneration_stopped, row.strength_lost);
        (it.dealt, it.taken) = (row.dealt, row.taken);
        if !row.id.is_empty() {
            it.decoys = row.doubles;
        }
        it.reactions = it.reactions.saturating_sub(row.reactions_spent);
        // After the first round the front ranks are taken to have met.
        if round > 1 && it.side == Side::Foes && it.life != Life::Waiting {
            it.position.meet_the_party(plan);
        }
        for (left, pool) in self.uses[plan.seat(who).first_use..]
            .iter_mut()
            .zip(&block.pools)
        {
            match (pool.per, row.spent_for_now.get(&pool.name)) {
                (Per::Turn, Some(_)) => *left = tick,
                (Per::Round, spent) => {
                    *left = pool.size.saturating_sub(*spent.unwrap_or(&0)).into()
                }
                _ => {}
            }
        }
        for (feature, user) in &row.immune_to {
            let user = plan.with_id(user).unwrap_or(who);
            let anyones = || plan.moves.iter().position(|it| it.name() == feature);
            if let Some(id) = plan.move_named(user, feature).or_else(anyones) {
                self.make_immune(id, user, who);
            }
        }
    }

    /// What has yet to be summoned will act with its summoner.
    fn line_up(&mut self, rows: &[(Id, &TrackerRow)]) {
        let plan = self.plan;
        let row_of = |who: Id| rows.iter().find(|it| it.0 == who).map(|it| it.1);
        for who in plan.ids() {
            if let Some(row) = row_of(who).or_else(|| row_of(plan.seat(who).summoner?)) {
                let tie_break = 9 - u32::from(row.tenths.min(9));
                let count = row.initiative.clamp(-200, 290).into();
                self.order
                    .push(Initiative::new(count, tie_break, Some(who)));
            }
        }
        self.settle_the_order();
    }

    /// Format 1 did not.
    fn count_turns(&mut self) {
        let (round, setting) = (self.round, &self.plan.setting);
        let (can_be_surprised, mut is_past) = (self.plan.edition == Edition::Of2014, true);
        for who in Vec::from_iter(self.order.iter().filter_map(|it| it.who())) {
            let it = &mut self[who];
            it.turns_begun = round.saturating_sub(it.arrives) + u16::from(is_past && it.is_up());
            it.surprised = can_be_surprised
                && it.turns_begun == 0
                && it.is_up()
                && setting.surprised.catches(it.side);
            is_past &= who != self.whose_turn;
        }
    }

    fn put_on_marks(&mut self, rows: &[(Id, &TrackerRow)]) {
        let plan = self.plan;
        let mut marks = Vec::new();
        for &(on, row) in rows {
            marks.extend(row.all_marks().into_iter().map(|it| (on, it)));
        }
        marks.order_by_key(|it| it.1.is_new);
        for (on, mark) in marks {
            let Some((from, status)) = plan.status_marked(on, &mark) else {
                continue;
            };
            let due = mark.until.as_ref().and_then(|it| {
                Some(Due {
                    whose: plan.with_id(&it.whose)?,
                    turn: it.turn,
                    at_end: it.at_end,
                })
            });
            self.serial += 1;
            self.serial_at_turn_start += u32::from(!mark.is_new);
            self.statuses.add(Active {
                status,
                on,
                from,
                serial: self.serial,
                due,
            });
        }
    }

    fn take_shape(&mut self, who: Id, row: &TrackerRow) {
        let (plan, own) = (self.plan, self[who].stat_block);
        let Some(block) = self
            .statuses
            .on(who)
            .find_map(|it| own.form_under(it.status))
        else {
            return;
        };
        let it = &mut self[who];
        (it.block, it.stat_block) = (block, &plan.stat_blocks[block]);
        if let Some(hp) = row.shape_hp {
            it.own_hp = Some((it.hp, it.max_hp));
            it.max_hp = it.stat_block.stats.hp as i32;
            it.hp = hp.clamp(1, it.stat_block.stats.hp) as i32;
        }
    }

    fn join_melees(&mut self, rows: &[(Id, &TrackerRow)]) {
        for &(who, row) in rows {
            let opponent = self.plan.with_id(&row.opponent);
            if let Some(foe) = opponent.filter(|&it| it != who && self[who].is_able()) {
                self.put_beside(who, foe);
                self.engage(who, foe);
                self[who].position.land();
            }
        }
    }

    fn take_the_stage(&mut self, moment: &Moment) {
        let (plan, who) = (self.plan, self.whose_turn);
        if self.round == 0 {
            return;
        }
        let after = |battle: &Self, who: Option<Id>| {
            let is_it = |it: &Initiative| it.who() == who && it.hazard().is_none();
            battle
                .order
                .iter()
                .position(is_it)
                .map_or(0, |place| place + 1)
        };
        self.next = after(self, Some(who));
        self.turn = Turn::idle(who);
        match &moment.stage {
            Stage::Turn(so_far) => {
                self.phase = Phase::Turn { is_present: true };
                let used = so_far
                    .freely_used
                    .iter()
                    .filter_map(|it| plan.move_named(who, it));
                self.freely_used = used.collect();
                self.turn = Turn {
                    actions: (1 - i16::from(so_far.actions_spent)).clamp(0, 9) as u8,
                    bonus: !so_far.bonus_spent,
                    feet_left: self.speed(who),
                    attacks: so_far.attacks,
                    hits: so_far.hits,
                    used_weapon: so_far.used_weapon,
                    last_target: self.opponent_in_melee(who).filter(|_| so_far.attacks > 0),
                    spent_slot: so_far.spent_slot,
                    cast_as_bonus: so_far.cast_as_bonus,
                    cast_more_than_cantrip: so_far.cast_more_than_cantrip,
                    dealt_inside: so_far.dealt_inside.min(MOST_HP) as i32,
                    ..Turn::idle(who)
                };
            }
            Stage::Legendary(id) => {
                if let Some(place) = plan.legends.iter().position(|&it| plan.id(it) == id) {
                    self.phase = Phase::Legendary(place);
                    self.turn = Turn::idle(plan.legends[place]);
                }
            }
            Stage::Lair(id) => {
                if let Some(owner) = plan.with_id(id) {
                    (self.phase, self.turn) = (Phase::Lair(owner), Turn::idle(owner));
                    self.next = after(self, None);
                }
            }
        }
        self.last_lair_action = (plan.moves.iter()).position(|it| {
            it.feature.takes == augury_model::Takes::Lair && it.name() == moment.last_lair_action
        });
    }
}
