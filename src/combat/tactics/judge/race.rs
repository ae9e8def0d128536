//! The race between the two sides: the one measure of every choice.
//!
//! A side's strength is the harm that it will do before it falls, if it is cut down in the best
//! order: by threat for the effort. With threats `t` and efforts `h` that is the sum, over each pair
//! of its members, of the lesser of `t₁h₂` and `t₂h₁`. While both sides trade blows their strengths
//! fall alike, so the stronger one wins, and a move is worth what it does to the difference.

use std::cell::Cell;

use super::{Judge, MOST_WEIGHED};
use crate::plan::Id;
use crate::tactics::playbook::{Sway, span};
use augury_model::{Quality, Side, Tactics, Term};

/// Of its usual threat, the least that a hampered creature is counted for.
const LEAST_SHARE: f32 = 0.1;
pub const LEAST_THREAT: f32 = 0.05;

/// Those of one side who are up.
#[derive(Clone, Copy, Default)]
pub struct Team {
    /// In an army, how many each of those who are weighed stands for.
    scale: f32,
    pub threat: f32,
    effort: f32,
    /// How hard it hits, with vermin counting for little.
    pub blow: f32,
    /// The threat of those who are in a melee.
    engaged: f32,
    /// How many stand in its back rank, and how many attackers its front rank can hold off.
    behind: f32,
    places: f32,
    /// The rounds that it will take to beat those who matter, and those of them who are awake.
    pub lasts: f32,
    pub awake_lasts: f32,
    /// For how many rounds of its present threat it will do harm.
    pub toll: f32,
}

/// What one creature is worth to its side.
#[derive(Clone, Copy, Default)]
pub struct Stake {
    pub threat: f32,
    /// The strength that goes with each of its hit points, and with all of them.
    pub hit_point: f32,
    pub whole: f32,
    /// The part of the whole that is for dropping it now, and not a moment later.
    pub turn: f32,
    /// In its own hit points: the damage that it will take to drop it, and its enemies' usual blow.
    pub effort: f32,
    pub blow: f32,
    /// The rounds that it would last alone under all its enemies' blows, and that it will last.
    pub alone: f32,
    pub life: f32,
    /// The damage that it suffers in a round.
    pub incoming: f32,
}

/// What the judge at work has worked out.
#[derive(Default)]
pub struct Stakes {
    /// Counts judges.
    pub judge: u64,
    /// For each combatant, with the judge that it is from.
    known: Vec<Cell<(u64, Stake)>>,
    /// For each side, the threat and the effort of its first members who are up.
    members: [Vec<Cell<(f32, f32)>>; 2],
}

impl Stakes {
    pub fn new(seats: usize) -> Self {
        let members = vec![Cell::default(); seats.min(MOST_WEIGHED)];
        Self {
            judge: 0,
            known: vec![Cell::default(); seats],
            members: [members.clone(), members],
        }
    }
}

impl Judge<'_, '_> {
    #[inline]
    pub fn team(&self, side: Side) -> &Team {
        &self.race.get_or_init(|| self.size_up())[side.index()]
    }

    /// Those whom it is fighting.
    #[inline]
    pub fn opponents(&self, who: Id) -> &Team {
        self.team(Side::ALL[self.enemy_side(who)])
    }

    /// Strength, as the points of damage that would take as much from the first of its enemies.
    #[inline]
    pub fn in_points(&self, who: Id, strength: f32) -> f32 {
        strength / self.opponents(who).threat
    }

    #[inline]
    pub fn stake(&self, who: Id) -> Stake {
        let stakes = &self.scratch.stakes;
        match stakes.known[who.index()].get() {
            (judge, stake) if judge == stakes.judge => stake,
            _ => {
                let stake = self.weigh_stake(who);
                stakes.known[who.index()].set((stakes.judge, stake));
                stake
            }
        }
    }

    /// The harm that it does in a round, and the enemy's usual damage that it will take to drop it.
    #[inline(always)]
    fn threat_and_effort(&self, who: Id) -> (f32, f32) {
        let (it, style) = (&self[who], self.style(who));
        let (mut threat, mut hp) = (style.output.harm, it.hp_in_all() as f32);
        if let Some((pool, harm)) = style.breath {
            let is_ready = self.uses[self.plan.seat(who).first_use + pool] > 0;
            threat += if is_ready { harm } else { -harm / 2.0 };
        }
        if it.status_count > 0 {
            let sway = self.coming_sway(who);
            threat = (threat + sway.dealt).max(threat * LEAST_SHARE);
            hp = (hp + sway.mended).max(hp * LEAST_SHARE);
        }
        let (blow, weights) = (
            self.book.companies[it.side.other().index()].blow,
            self.weights(),
        );
        // Even the frailest takes a whole blow.
        let effort = (hp / style.opposition.ease + blow * weights.overkill).max(blow);
        (threat.max(LEAST_THREAT), effort)
    }

    /// What its statuses will do over the next few rounds: to its harm in each, and to its hit
    /// points in all.
    fn coming_sway(&self, who: Id) -> Sway {
        let (rounds, mut sway) = (self.weights().usual_rounds, Sway::default());
        for active in self.statuses.on(who) {
            let it = self.book.lingering(active.status, self[who].block);
            sway = sway + it.sway * span(it.stays, rounds);
        }
        Sway {
            dealt: sway.dealt / rounds,
            mended: sway.mended * self.weights().bleeding,
            ..sway
        }
    }

    /// Those of a side who are weighed, with the threat and the effort of each.
    #[inline(always)]
    fn members(&self, side: Side) -> impl Iterator<Item = (Id, (f32, f32))> {
        let members = self.scratch.stakes.members[side.index()]
            .iter()
            .map(Cell::get);
        self.standing[side.index()].iter().copied().zip(members)
    }

    #[inline(never)]
    fn size_up(&self) -> [Team; 2] {
        let mut teams = [Side::Party, Side::Foes].map(|side| self.muster(side));
        for side in [Side::Party, Side::Foes] {
            let pace = self.pace(side, &teams[side.other().index()]);
            let team = &mut teams[side.index()];
            let (mut matters, mut awake, mut squares) = (0.0, 0.0, 0.0);
            for (who, (threat, effort)) in self.members(side) {
                let counted = effort.min(2.0 * threat * team.effort / team.threat) * team.scale;
                matters += counted;
                let is_set_aside =
                    self.is_best_left_alone(who) || self[who].modifiers.has(Quality::Banished);
                awake += if is_set_aside { 0.0 } else { counted };
                squares += threat * threat * team.scale;
            }
            (team.lasts, team.awake_lasts) = (matters / pace, awake / pace);
            // Cut down one by one, it soon slackens. Worn down evenly, it fights on to the last.
            let slack = (1.0 - squares / (team.threat * team.threat)) / 2.0;
            team.toll = team.lasts * (1.0 - slack * (1.0 + self.discipline(side.other())) / 2.0);
        }
        teams
    }

    /// The effort that a side loses in each round to its enemies.
    #[inline(always)]
    fn pace(&self, side: Side, enemies: &Team) -> f32 {
        let weights = self.weights();
        enemies.threat
            / match side {
                Side::Party => weights.party_staying_power,
                Side::Foes => weights.foe_staying_power,
            }
    }

    /// How far a side's blows keep to the best order.
    #[inline(always)]
    fn discipline(&self, side: Side) -> f32 {
        match self.plan.setting.tactics(side) {
            Tactics::Natural | Tactics::Spread => self.weights().stray_discipline,
            Tactics::Smart | Tactics::Focus | Tactics::Ruthless => self.weights().discipline,
        }
        .min(1.0)
    }

    #[inline(always)]
    fn muster(&self, side: Side) -> Team {
        let standing = &self.standing[side.index()];
        let count = standing.len().min(MOST_WEIGHED);
        let mut team = Team {
            scale: standing.len() as f32 / count.max(1) as f32,
            blow: self.book.companies[side.index()].blow,
            ..Team::default()
        };
        for (&who, member) in standing
            .iter()
            .zip(&self.scratch.stakes.members[side.index()])
        {
            let (threat, effort) = self.threat_and_effort(who);
            member.set((threat, effort));
            team.threat += threat * team.scale;
            team.effort += effort * team.scale;
            team.behind += if self[who].is_in_back_rank() {
                team.scale
            } else {
                0.0
            };
            team.places += self.places_in_line(who) as f32 * team.scale;
            if self
                .opponent_in_melee(who)
                .is_some_and(|it| self[it].is_up())
            {
                team.engaged += threat * team.scale;
            }
        }
        team.threat = team.threat.max(LEAST_THREAT);
        team
    }

    #[inline(never)]
    fn weigh_stake(&self, who: Id) -> Stake {
        let (it, weights) = (&self[who], self.weights());
        let (own, other) = (self.team(it.side), self.team(it.side.other()));
        let (threat, effort) = self.threat_and_effort(who);
        let blow = other.blow.min(effort).max(0.1);
        let (mut whole, mut wounded, mut ahead, per_threat) = (0.0, 0.0, 0.0, 0.5 / threat);
        for (_, (their_threat, their_effort)) in self.members(it.side) {
            let (after, before) = (threat * their_effort, their_threat * effort);
            whole += after.min(before);
            wounded += after.min(their_threat * (effort - blow));
            // Near ties count by halves.
            ahead += (their_effort / 2.0 + (before - after) * per_threat)
                .max(0.0)
                .min(their_effort);
        }
        let pace = self.pace(it.side, other);
        let in_order = (ahead * own.scale + effort / 2.0) / pace;
        let by_chance = effort / (self.share_of_blows(who, own, other) * pace);
        let discipline = self.discipline(it.side.other());
        let life = 1.0 / (discipline / in_order + (1.0 - discipline) / by_chance);
        // Where blows fall anywhere, a hit point matters only to one who may run out of them.
        let rounds = own.lasts.min(other.lasts).max(0.5);
        let peril = weights.peril * rounds * rounds / (rounds * rounds + life * life / 2.0);
        let matters = (2.0 * threat * own.effort / (own.threat * effort)).min(1.0);
        let each = discipline * (whole - wounded) * own.scale / blow
            + (1.0 - discipline) * own.threat * peril * matters;
        let ease = self.style(who).opposition.ease;
        let turn = threat * other.threat * weights.turn_denied;
        Stake {
            threat,
            hit_point: each / ease,
            whole: (whole * own.scale).max(each * effort) + turn,
            turn,
            effort: effort * ease,
            blow: blow * ease,
            alone: effort / pace,
            life,
            incoming: effort / life * ease,
        }
    }

    /// If its enemies do not pick their targets.
    fn share_of_blows(&self, who: Id, own: &Team, other: &Team) -> f32 {
        let (stickiness, mut on_it) = (self.weights().stickiness.min(0.95), 0.0);
        if self.is_threatened(who) {
            let attackers = self
                .members(self[who].side.other())
                .filter(|it| self.is_engaging(it.0, who));
            on_it = attackers.map(|(_, (threat, _))| threat).sum();
        }
        let loose = other.threat - other.engaged * stickiness;
        // The back rank is open to what comes from afar, and to those whom the line cannot hold.
        let (side, weights) = (self[who].side, self.weights());
        let enemy = &self.book.companies[side.other().index()];
        let held = (own.places
            / enemy
                .crowd
                .min(self.standing[side.other().index()].len() as f32)
                .max(1.0))
        .min(1.0);
        let behind = (1.0
            - enemy.output.share(enemy.output.melee) * held * weights.screening.min(1.0))
            * weights.back_exposure;
        let all = self.standing[side.index()].len() as f32 - own.behind * (1.0 - behind);
        let exposure = if self[who].is_in_back_rank() {
            behind
        } else {
            1.0
        };
        (on_it * stickiness + loose * exposure / all.max(behind).max(0.01)).max(0.01) / other.threat
    }
}
