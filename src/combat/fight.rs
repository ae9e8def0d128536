//! One fight from initiative to its end.

use std::ops::{Index, IndexMut};

use super::effects::Deed;
use super::fighter::{Fighter, Life};
use super::plan::{Id, MoveId, Op, Plan, other};
use super::{Line, Outcome, Record, Verdict, outset::Outset, status::Active, turn::Turn};
use crate::dice::{Dice, Roller};
use crate::model::{Edition, MOST_HP, Moment, Quality, Side, Surprise, Term, Trigger};

pub const ROUND_LIMIT: u16 = 100;
/// The low bits of an initiative key are a combatant's id, or this.
const LAIR: u32 = 1_023;
const TIE_BREAKS: u32 = 1 << 13;

/// Sorts ahead of those with a lower count.
fn key_of(count: i32, tie_break: u32) -> u32 {
    ((300 - count) as u32 * TIE_BREAKS + tie_break) << 10
}

/// A short list of distinct keys is sorted by counting those below each, which has no branch to mispredict.
fn sort_keys(keys: &mut [u32]) {
    const FEW: usize = 24;
    if keys.len() > FEW {
        return keys.sort_unstable();
    }
    let mut all = [i32::MAX; FEW];
    all.iter_mut().zip(&*keys).for_each(|(signed, &key)| *signed = (key ^ 1 << 31) as i32);
    for &key in &all[..keys.len()] {
        keys[all.iter().map(|&other| u32::from(other < key)).sum::<u32>() as usize] = key as u32 ^ 1 << 31;
    }
}

/// The state of a fight. It is reset for each one, and allocates nothing once its lists have grown.
pub struct Fight<'p> {
    pub(super) plan: &'p Plan,
    pub(super) outset: Outset<'p>,
    pub(super) fighters: Vec<Fighter<'p>>,
    /// What is left in each pool. A once-a-turn pool holds the tick when it was last used.
    pub(super) uses: Vec<u32>,
    /// For each side, those who are up, in the order listed.
    pub(super) standing: [Vec<Id>; 2],
    /// For each side, those at 0 HP who may yet get up.
    pub(super) fallen: [Vec<Id>; 2],
    /// For each side, how many of its later waves are still to come.
    expected: [u16; 2],
    pub(super) statuses: Vec<Active>,
    pub(super) serial: u32,
    pub(super) serial_at_turn_start: u32,
    /// A move, its user, and a target that is now immune to it.
    pub(super) shrugged: Vec<(MoveId, Id, Id)>,
    order: Vec<u32>,
    pub(super) last_lair_action: Option<MoveId>,
    pub(super) round: u16,
    /// Counts turns, of anyone.
    pub(super) tick: u32,
    pub(super) turn: Turn,
    /// Unlike `turn.actor`, it stays the same while another creature reacts.
    pub(super) whose_turn: Id,
    /// How many times dearer the party holds its daily resources, as the fight looks easy.
    pub(super) caution: f32,
    /// How deep one trigger has set off another.
    pub(super) depth: u8,
    /// Stacks, shared by effects inside effects.
    pub(super) later: Vec<(&'p Op, Deed<'p>)>,
    pub(super) caught: Vec<Id>,
    /// Room to rank targets in.
    pub(super) scored: Vec<(Id, f32)>,
    /// Damage rolled once for everyone in an area.
    pub(super) shared_rolls: Vec<(&'p Dice, i32)>,
    pub(super) story: Option<Vec<Line>>,
    #[cfg(test)]
    pub(super) script: Option<super::tests::Script>,
}

impl<'p> Index<Id> for Fight<'p> {
    type Output = Fighter<'p>;

    #[inline]
    fn index(&self, who: Id) -> &Fighter<'p> {
        &self.fighters[usize::from(who.0)]
    }
}

impl<'p> IndexMut<Id> for Fight<'p> {
    #[inline]
    fn index_mut(&mut self, who: Id) -> &mut Fighter<'p> {
        &mut self.fighters[usize::from(who.0)]
    }
}

impl<'p> Fight<'p> {
    pub fn new(plan: &'p Plan) -> Self {
        let outset = Outset::fresh(plan);
        Self {
            plan,
            fighters: outset.fighters.clone(),
            uses: outset.uses.clone(),
            outset,
            standing: Default::default(),
            fallen: Default::default(),
            expected: [0, 0],
            statuses: Vec::new(),
            serial: 0,
            serial_at_turn_start: 0,
            shrugged: Vec::new(),
            order: Vec::new(),
            last_lair_action: None,
            round: 0,
            tick: 1,
            turn: Turn::idle(Id(0)),
            whose_turn: Id(0),
            caution: 1.0,
            depth: 0,
            later: Vec::new(),
            caught: Vec::new(),
            scored: Vec::new(),
            shared_rolls: Vec::new(),
            story: None,
            #[cfg(test)]
            script: None,
        }
    }

    /// Plays fight number `index` of a seed. Nothing else decides how it goes.
    pub fn play(&mut self, seed: u64, index: u64) -> Verdict {
        self.reset(seed, index);
        self.roll_initiative();
        let first = self.outset.moment.take().map_or(0, |moment| {
            let first = self.take_up(&moment);
            self.outset.moment = Some(moment);
            first
        });
        self.begin();
        if self.outset.moment.is_some() {
            // What the start of a fight gives has been counted at the table already.
            self.fighters.iter_mut().zip(&self.outset.fighters).for_each(|(it, before)| it.temp_hp = before.temp_hp);
        }
        let loser = self.play_rounds(first);
        self.aftermath(loser)
    }

    /// The same fight as `play`, told blow by blow.
    pub fn tell(&mut self, seed: u64, index: u64) -> (Verdict, Vec<Line>) {
        self.story = Some(Vec::new());
        (self.play(seed, index), self.story.take().unwrap_or_default())
    }

    /// Everyone in the lineup, after the fight. Summoned creatures are left out.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        let present = self.plan.seats.iter().zip(&self.fighters).take_while(|(seat, _)| seat.summoner.is_none());
        present.map(|(seat, fighter)| {
            let profile = fighter.profile;
            let pools = profile.pools.iter().zip(&self.uses[seat.first_use..]);
            let rested = pools.filter(|(pool, _)| pool.needs_rest());
            Record {
                squad: seat.profile,
                hp: if fighter.life == Life::Stone { 0 } else { fighter.hp as u32 },
                full_hp: profile.stats.hp,
                dealt: fighter.dealt,
                taken: fighter.taken,
                dropped: fighter.dropped,
                died: fighter.life == Life::Dead,
                slots_spent: match profile.has_daily_uses {
                    true => profile.slots.iter().zip(fighter.slots).map(|(full, left)| u32::from(full - left)).sum(),
                    false => 0,
                },
                uses_spent: rested.map(|(pool, left)| u32::from(pool.size) - left).sum(),
            }
        })
    }

    pub(super) fn reset(&mut self, seed: u64, index: u64) {
        let (key, plan) = (Roller::key(seed, index), self.plan);
        self.fighters.clone_from_slice(&self.outset.fighters);
        self.uses.copy_from_slice(&self.outset.uses);
        self.standing.iter_mut().chain(&mut self.fallen).for_each(Vec::clear);
        self.statuses.clear();
        self.shrugged.clear();
        (self.last_lair_action, self.caution) = (None, 1.0);
        (self.round, self.tick, self.serial, self.expected) = (0, 1, 0, [0, 0]);
        (self.turn, self.whose_turn) = (Turn::idle(Id(0)), Id(0));
        for (who, seat) in plan.ids().zip(&plan.seats) {
            let fighter = &mut self.fighters[usize::from(who.0)];
            fighter.roller = Roller::stream(key, seat.stream);
            match fighter.life {
                Life::Up => self.standing[fighter.side.index()].push(who),
                Life::Waiting => self.expected[fighter.side.index()] += u16::from(fighter.arrives > 0),
                Life::Dead => {}
                _ => self.fallen[fighter.side.index()].push(who),
            }
            let profile = fighter.profile;
            if let Some(dice) = profile.stats.hit_dice.as_ref().filter(|_| {
                plan.setting.rolled_hp
                    && !profile.is_character
                    && self.outset.moment.is_none()
                    && fighter.hp == fighter.max_hp
            }) {
                fighter.hp = dice.roll(&mut fighter.roller).clamp(1, MOST_HP as i32);
                fighter.max_hp = fighter.hp;
            }
        }
    }

    pub(super) fn roll_initiative(&mut self) {
        let plan = self.plan;
        let (mut last_column, mut key) = (usize::MAX, 0);
        self.order.clear();
        for who in plan.ids() {
            let fighter = &mut self[who];
            let caught_out = match plan.setting.surprised {
                Surprise::Nobody => false,
                surprised => fighter.is_up() && (surprised == Surprise::Party) == (fighter.side == Side::Party),
            };
            fighter.surprised = caught_out && plan.edition == Edition::Of2014;
            fighter.spin = fighter.roller.below(TIE_BREAKS - 1) as u16;
            let (profile, spin, column) = (fighter.profile, fighter.spin, fighter.column);
            if !(plan.setting.group_initiative && column == last_column && !profile.is_character) {
                let slow = caught_out && plan.edition == Edition::Of2024;
                let count = self.d20(who, profile.boons.has(Quality::QuickInitiative), slow)
                    + i32::from(profile.stats.initiative);
                key = key_of(count, spin.into());
            }
            last_column = column;
            self.order.push(key | u32::from(who.0));
        }
        if plan.has_lair {
            self.order.push(key_of(20, TIE_BREAKS - 1) | LAIR);
        }
        sort_keys(&mut self.order);
    }

    /// Takes up the table's order, round and conditions. Returns the place in the order of the next turn.
    fn take_up(&mut self, moment: &Moment) -> usize {
        for key in &mut self.order {
            if let Some(standing) = moment.combatants.get((*key & LAIR) as usize) {
                *key = key_of(standing.initiative.clamp(-200, 290).into(), 0) | *key & LAIR;
            }
        }
        self.order.sort_unstable();
        self.round = moment.round.clamp(1, ROUND_LIMIT) - 1;
        self.fighters.iter_mut().for_each(|fighter| fighter.surprised &= fighter.turns_begun == 0);
        self.resume(moment);
        self.order.iter().position(|key| (key & LAIR) as usize == moment.turn).unwrap_or(0)
    }

    pub(super) fn begin(&mut self) {
        for who in self.plan.ids() {
            if self[who].is_up() {
                self.fire(who, Trigger::FightStart, who);
            }
        }
    }

    /// Returns the side that lost, and whether it gave up.
    #[inline(never)]
    fn play_rounds(&mut self, mut first: usize) -> Option<(Side, bool)> {
        let plan = self.plan;
        let has_morale = plan.setting.party_morale.is_some() || plan.setting.foe_morale.is_some();
        let has_latecomers = self.standing[0].len() + self.standing[1].len() < self.fighters.len();
        if let Some(side) = self.beaten_side() {
            self.round += 1;
            return Some((side, false));
        }
        while self.round < ROUND_LIMIT {
            self.round += 1;
            if has_latecomers {
                self.admit_arrivals();
            }
            for place in std::mem::take(&mut first)..self.order.len() {
                let who = Id((self.order[place] & LAIR) as u16);
                if u32::from(who.0) == LAIR {
                    self.lair_action();
                } else if !self[who].is_up() && !self[who].is_down() && self[who].ties == 0 {
                    continue;
                } else if has_morale && self.gives_up(who) {
                    return Some((self[who].side, true));
                } else {
                    self.take_turn(who);
                }
                if let Some(side) = self.beaten_side() {
                    return Some((side, false));
                }
            }
        }
        None
    }

    #[inline]
    fn beaten_side(&self) -> Option<Side> {
        [Side::Party, Side::Foes].into_iter().find(|&side| self.is_beaten(side))
    }

    #[inline]
    pub(super) fn is_beaten(&self, side: Side) -> bool {
        self.standing[side.index()].is_empty() && self.expected[side.index()] == 0
    }

    pub(super) fn admit_arrivals(&mut self) {
        for who in self.plan.ids() {
            if self[who].life == Life::Waiting && self[who].arrives == self.round {
                self.expected[self[who].side.index()] -= u16::from(self.plan.seat(who).summoner.is_none());
                self.arrive(who);
            }
        }
    }

    pub(super) fn arrive(&mut self, who: Id) {
        tell!(self, Fate, who, "joins the fight.");
        self.set_life(who, Life::Up);
        self.fire(who, Trigger::FightStart, who);
    }

    fn gives_up(&mut self, who: Id) -> bool {
        let (side, setting) = (self[who].side, &self.plan.setting);
        let morale = if side == Side::Party { setting.party_morale } else { setting.foe_morale };
        let Some(morale) = morale.filter(|_| self[who].is_able()) else { return false };
        let here = self.fighters.iter().filter(|fighter| fighter.side == side && fighter.life != Life::Waiting);
        let (left, full) = here.fold((0, 0), |(left, full), it| (left + i64::from(it.hp), full + i64::from(it.max_hp)));
        if left * 100 > full * i64::from(morale.at_percent) {
            return false;
        }
        tell!(self, Fate, who, "calls on the rest to {}.", if morale.flees { "flee" } else { "surrender" });
        for runner in self.plan.ids().filter(|_| morale.flees) {
            if self[runner].side == side && self[runner].is_able() {
                self.break_away(runner);
            }
        }
        true
    }

    fn aftermath(&mut self, loser: Option<(Side, bool)>) -> Verdict {
        let has_got_away = |(seat, it): (&super::plan::Seat, &Fighter)| {
            it.side == Side::Party && seat.summoner.is_none() && it.arrives == 0
        };
        let is_wipe = loser.is_some_and(|(side, _)| side == Side::Party)
            && self.standing[0].is_empty()
            && !self.plan.seats.iter().zip(&self.fighters).any(has_got_away);
        let fled =
            loser == Some((Side::Party, true)) && self.plan.setting.party_morale.is_some_and(|morale| morale.flees);
        for side in [Side::Party, Side::Foes] {
            let abandoned = self.standing[side.index()].is_empty() || (fled && side == Side::Party);
            while let Some(&who) = self.fallen[side.index()].iter().find(|&&who| self[who].life != Life::Stable) {
                match self[who].life {
                    Life::Regrowing if loser.is_some_and(|loser| loser.0 == other(side)) => self.heal(who, 1),
                    Life::Regrowing => self.set_life(who, Life::Dead),
                    _ if abandoned => self.death_save(who),
                    _ => self.stabilise(who),
                }
                // Regrowth that healing cannot reach must not be asked again.
                if self[who].life == Life::Regrowing {
                    self.set_life(who, Life::Dead);
                }
            }
        }
        let party = || {
            let everyone = self.plan.seats.iter().zip(self.fighters.iter().zip(&self.outset.fighters));
            everyone.filter(|(seat, (it, _))| it.side == Side::Party && seat.summoner.is_none()).map(|(_, it)| it)
        };
        let has_characters = party().any(|(fighter, _)| fighter.profile.is_character);
        let (mut any_down, mut any_death) = (false, false);
        // Those who were dead at the start are not this fight's losses.
        for (fighter, _) in
            party().filter(|(it, before)| it.profile.is_character == has_characters && before.life != Life::Dead)
        {
            any_down |= fighter.dropped;
            any_death |= fighter.life == Life::Dead;
        }
        let outcome = match loser {
            _ if is_wipe => Outcome::Wipe,
            None => Outcome::Stalemate,
            Some((Side::Party, _)) => Outcome::Retreat,
            Some(_) if any_death => Outcome::WinWithDeath,
            Some(_) if any_down => Outcome::WinWithDrop,
            Some(_) => Outcome::CleanWin,
        };
        Verdict { outcome, rounds: self.round, any_down, any_death }
    }
}
