//! The race between the two sides: the one measure of every choice.
//!
//! A side's strength is the harm that it will do before it falls, if it is cut down in the best
//! order: by threat for the effort. With threats `t` and efforts `h` that is the sum, over each pair
//! of its members, of the lesser of `t₁h₂` and `t₂h₁`. While both sides trade blows their strengths
//! fall alike, so the stronger one wins, and a move is worth what it does to the difference.

use std::{cell::Cell, ops::Add};

use super::{Judge, MOST_WEIGHED};
use crate::plan::Id;
use crate::state::Active;
use crate::tactics::bounds::Bounds;
use crate::tactics::playbook::Sway;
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
    /// The effort that it loses in each round to its enemies.
    pace: f32,
    /// The threat that falls by chance on one of its front rank, and on one of its back rank.
    stray: [f32; 2],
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

/// One of those who are weighed.
#[derive(Clone, Copy, Default)]
pub struct Member {
    /// The harm that it does in a round, and the enemy's usual damage that it will take to drop it.
    threat: f32,
    effort: f32,
    who: Id,
    /// Whom it has closed with.
    opponent: Option<Id>,
    is_set_aside: bool,
}

impl Judge<'_, '_> {
    #[inline(always)]
    pub fn team(&self, side: Side) -> &Team {
        &self.scratch.stakes.teams.get_or_init(|| self.size_up())[side.index()]
    }

    /// Those whom it is fighting.
    #[inline(always)]
    pub fn opponents(&self, who: Id) -> &Team {
        self.team(Side::ALL[self.enemy_side(who)])
    }

    /// Strength, as the points of damage that would take as much from the first of its enemies.
    #[inline]
    pub fn in_points(&self, who: Id, strength: f32) -> f32 {
        strength / self.opponents(who).threat
    }

    #[inline(always)]
    pub fn stake(&self, who: Id) -> Stake {
        let known = &self.scratch.stakes;
        known.once(&known.stakes, who, || self.weigh_stake(who))
    }

    #[inline(always)]
    fn as_member(&self, who: Id, blow: f32) -> Member {
        let (it, style, weights) = (&self[who], self.style(who), self.weights());
        let (mut threat, mut hp) = (style.output.harm, it.hp_in_all() as f32);
        if let Some((pool, harm)) = style.breath {
            let is_ready = self.uses[self.plan.seat(who).first_use + pool] > 0;
            threat += if is_ready { harm } else { -harm / 2.0 };
        }
        let mut is_set_aside = it.modifiers.has(Quality::Banished);
        if it.status_count > 0 {
            // What its statuses will do over the next few rounds.
            let each = |active: &Active| self.book.coming(active.status, it.block);
            let sway = (self.statuses.on(who).map(each)).fold(Sway::default(), Add::add);
            threat = (threat + sway.dealt / weights.usual_rounds).at_least(threat * LEAST_SHARE);
            hp = (hp + sway.mended * weights.bleeding).at_least(hp * LEAST_SHARE);
            is_set_aside |= self.is_best_left_alone(who);
        }
        Member {
            threat: threat.at_least(LEAST_THREAT),
            // Even the frailest takes a whole blow.
            effort: (hp / style.opposition.ease + blow * weights.overkill).at_least(blow),
            who,
            opponent: self.opponent_in_melee(who),
            is_set_aside,
        }
    }

    #[inline(always)]
    fn members(&self, side: Side) -> impl Iterator<Item = Member> {
        let members = &self.scratch.stakes.members[side.index()];
        let count = self.standing[side.index()].len().min(members.len());
        members[..count].iter().map(Cell::get)
    }

    #[inline(never)]
    fn size_up(&self) -> [Team; 2] {
        let (mut party, mut foes) = (self.muster(Side::Party), self.muster(Side::Foes));
        self.foresee(Side::Party, &mut party, &foes);
        self.foresee(Side::Foes, &mut foes, &party);
        [party, foes]
    }

    /// How long it will last.
    #[inline(always)]
    fn foresee(&self, side: Side, team: &mut Team, enemies: &Team) {
        let (mut matters, mut awake, mut squares) = (0.0, 0.0, 0.0);
        for it in self.members(side) {
            let counted = it
                .effort
                .at_most(2.0 * it.threat * team.effort / team.threat)
                * team.scale;
            matters += counted;
            awake += if it.is_set_aside { 0.0 } else { counted };
            squares += it.threat * it.threat * team.scale;
        }
        let pace = self.pace(side, enemies);
        (team.pace, team.stray) = (pace, self.stray_blows(side, team, enemies));
        (team.lasts, team.awake_lasts) = (matters / pace, awake / pace);
        // Cut down one by one, it soon slackens. Worn down evenly, it fights on to the last.
        let slack = (1.0 - squares / (team.threat * team.threat)) / 2.0;
        team.toll = team.lasts * (1.0 - slack * (1.0 + self.discipline(side.other())) / 2.0);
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
        .at_most(1.0)
    }

    #[inline(always)]
    fn muster(&self, side: Side) -> Team {
        let standing = &self.standing[side.index()];
        let count = standing.len().at_most(MOST_WEIGHED);
        let mut team = Team {
            scale: standing.len() as f32 / count.at_least(1) as f32,
            blow: self.book.companies[side.index()].blow,
            ..Team::default()
        };
        let blow = self.book.companies[side.other().index()].blow;
        for (&who, place) in standing
            .iter()
            .zip(&self.scratch.stakes.members[side.index()])
        {
            let member @ Member { threat, effort, .. } = self.as_member(who, blow);
            place.set(member);
            team.threat += threat * team.scale;
            team.effort += effort * team.scale;
            team.behind += if self[who].is_in_back_rank() {
                team.scale
            } else {
                0.0
            };
            team.places += self.places_in_line(who) as f32 * team.scale;
            if member.opponent.is_some_and(|it| self[it].is_up()) {
                team.engaged += threat * team.scale;
            }
        }
        team.threat = team.threat.at_least(LEAST_THREAT);
        team
    }

    #[inline(never)]
    fn weigh_stake(&self, who: Id) -> Stake {
        let (it, weights) = (&self[who], self.weights());
        let (own, other) = (self.team(it.side), self.team(it.side.other()));
        let mustered = self.members(it.side).find(|it| it.who == who);
        let Member { threat, effort, .. } =
            mustered.unwrap_or_else(|| self.as_member(who, other.blow));
        let blow = other.blow.at_most(effort).at_least(0.1);
        let (mut whole, mut wounded, mut ahead, per_threat) = (0.0, 0.0, 0.0, 0.5 / threat);
        for friend in self.members(it.side) {
            let (their_threat, their_effort) = (friend.threat, friend.effort);
            let (after, before) = (threat * their_effort, their_threat * effort);
            whole += after.at_most(before);
            wounded += after.at_most(their_threat * (effort - blow));
            // Near ties count by halves.
            ahead += (their_effort / 2.0 + (before - after) * per_threat)
                .at_least(0.0)
                .at_most(their_effort);
        }
        let discipline = self.discipline(it.side.other());
        // How many times a round it would fall, if cut down in order and if by chance.
        let in_order = own.pace / (ahead * own.scale + effort / 2.0);
        let by_chance = self.blows_on(who, own) * own.pace / (other.threat * effort);
        let falls = discipline * in_order + (1.0 - discipline) * by_chance;
        // Where blows fall anywhere, a hit point matters only to one who may run out of them.
        let in_the_fight = falls * own.lasts.at_most(other.lasts).at_least(0.5);
        let peril =
            weights.peril * in_the_fight * in_the_fight / (in_the_fight * in_the_fight + 0.5);
        let matters = (2.0 * threat * own.effort / (own.threat * effort)).at_most(1.0);
        let each = discipline * (whole - wounded) * own.scale / blow
            + (1.0 - discipline) * own.threat * peril * matters;
        let ease = self.style(who).opposition.ease;
        let turn = threat * other.threat * weights.turn_denied;
        Stake {
            threat,
            hit_point: each / ease,
            whole: (whole * own.scale).at_least(each * effort) + turn,
            turn,
            effort: effort * ease,
            blow: blow * ease,
            alone: effort / own.pace,
            life: 1.0 / falls,
            incoming: effort * falls * ease,
        }
    }

    /// The threat that falls on it, if its enemies do not pick their targets.
    #[inline(always)]
    fn blows_on(&self, who: Id, own: &Team) -> f32 {
        let mut on_it = 0.0;
        if self.is_threatened(who) {
            let enemies = self.members(self[who].side.other());
            on_it = enemies
                .filter(|it| it.opponent == Some(who))
                .map(|it| it.threat)
                .sum();
        }
        (on_it * self.stickiness() + own.stray[usize::from(self[who].is_in_back_rank())])
            .at_least(0.01)
    }

    #[inline(always)]
    fn stickiness(&self) -> f32 {
        self.weights().stickiness.at_most(0.95)
    }

    /// The back rank is open to what comes from afar, and to those whom the line cannot hold.
    #[inline(always)]
    fn stray_blows(&self, side: Side, own: &Team, other: &Team) -> [f32; 2] {
        let (enemy, weights) = (&self.book.companies[side.other().index()], self.weights());
        let crowd = enemy
            .crowd
            .at_most(self.standing[side.other().index()].len() as f32);
        let held = (own.places / crowd.at_least(1.0)).at_most(1.0);
        let screened =
            enemy.output.share(enemy.output.melee) * held * weights.screening.at_most(1.0);
        let behind = (1.0 - screened) * weights.back_exposure;
        let all = self.standing[side.index()].len() as f32 - own.behind * (1.0 - behind);
        let each = (other.threat - other.engaged * self.stickiness())
            / all.at_least(behind).at_least(0.01);
        [each, each * behind]
    }
}
