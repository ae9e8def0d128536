//! What each move is worth against each kind of creature, and how each fights, worked out once
//! before any fight.

mod ceiling;
mod menus;
mod status_worth;
mod threat;
mod worth;

pub use ceiling::MARGIN;
use std::ops::Deref;
pub use worth::{Worth, hit_chance};

use super::Weights;
use crate::plan::{BlockId, MoveId, Plan, Repertoire, StatBlock};
use augury_model::{Rank, Side, Term};

#[derive(Debug, Default)]
pub struct Playbook {
    pub weights: Weights,
    /// For each stat block.
    pub styles: Vec<Style>,
    /// For each move.
    pub notes: Vec<Notes>,
    /// For each kind of status, the moves that it grants.
    pub granted: Vec<Repertoire>,
    /// A row for each move, a column for each stat block.
    worth: Vec<Worth>,
    /// For each side, what one of its own hit points is worth in damage to the other.
    pub hp_value: [f32; 2],
    /// For each side, the damage that it deals in a round.
    pub firepower: [f32; 2],
}

/// How a kind of creature fights.
#[derive(Debug, Default)]
pub struct Style {
    /// The damage that it deals in a round.
    pub threat: f32,
    /// What its free on-hit features add to a turn of weapon attacks.
    pub rider: f32,
    pub rank: Rank,
    /// Its best, for opportunity attacks.
    pub melee_weapon: Option<MoveId>,
    /// The moves that are worth weighing, the most promising first.
    pub menus: Repertoire,
    /// What a slot of each level costs it, before thrift and caution.
    pub slot_prices: [f32; 9],
}

/// What holds of a move whomever it is aimed at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notes {
    /// It has no conditions, and can harm every enemy in the fight.
    pub suits_all: bool,
    /// The worth of what it leaves on its user, such as a spell that strikes again each turn.
    pub afterwards: f32,
    /// The most that it mends in anyone.
    pub mending: Worth,
    /// Its value never exceeds this, so a search for the best move can stop early.
    pub ceiling: f32,
}

/// A plan, read with as much of its playbook as has been written.
#[derive(Clone, Copy)]
pub struct Estimator<'a> {
    plan: &'a Plan,
    book: &'a Playbook,
}

impl Deref for Estimator<'_> {
    type Target = Plan;

    fn deref(&self) -> &Plan {
        self.plan
    }
}

impl Playbook {
    /// Damage first, as that gives each creature's threat; then statuses, which are worth a share
    /// of it.
    pub fn new(plan: &Plan, weights: Weights) -> Self {
        let unsized_up = |it: &StatBlock| Style {
            menus: it.repertoire.clone(),
            ..Style::default()
        };
        let mut book = Self {
            weights,
            styles: plan.stat_blocks.iter().map(unsized_up).collect(),
            notes: vec![Notes::default(); plan.moves.len()],
            granted: plan
                .status_kinds
                .iter()
                .map(|it| it.repertoire.clone())
                .collect(),
            ..Self::default()
        };
        book.worth = book.on(plan).table(false);
        book.styles = (0..plan.stat_blocks.len())
            .map(|block| book.on(plan).size_up(block))
            .collect();
        book.weigh_sides(plan);
        book.worth = book.on(plan).table(true);
        book.notes = (0..plan.moves.len())
            .map(|id| book.on(plan).notes(id))
            .collect();
        for id in 0..plan.moves.len() {
            book.notes[id].ceiling = book.on(plan).ceiling(id);
        }
        book.tidy_menus(plan);
        book
    }

    pub fn on<'a>(&'a self, plan: &'a Plan) -> Estimator<'a> {
        Estimator { plan, book: self }
    }

    #[inline]
    pub fn worth(&self, of: MoveId, against: BlockId) -> &Worth {
        &self.worth[of * self.styles.len() + against]
    }

    fn weigh_sides(&mut self, plan: &Plan) {
        let total = |side: Side, of: fn(&StatBlock, &Style) -> f32| -> f32 {
            let members = plan
                .stat_blocks
                .iter()
                .zip(&self.styles)
                .filter(|(it, _)| it.side == side);
            members
                .map(|(it, style)| of(it, style) * it.count as f32)
                .sum()
        };
        let sides = [Side::Party, Side::Foes];
        let hp = |side| total(side, |it, _| it.stats.hp as f32);
        let firepower = sides.map(|side| total(side, |_, style| style.threat));
        // Staying up longer is worth no more than what the side does with the time.
        let pace = |side: Side| firepower[side.index()] / firepower[side.other().index()].max(1.0);
        let (least, most) = (self.weights.least_hp_value, self.weights.most_hp_value);
        self.hp_value = sides.map(|side| {
            (hp(side.other()) / hp(side))
                .min(pace(side))
                .max(least)
                .min(most)
        });
        self.firepower = firepower;
    }
}

impl<'a> Estimator<'a> {
    fn worth(&self, of: MoveId, against: BlockId) -> &'a Worth {
        self.book.worth(of, against)
    }

    fn weights(&self) -> &'a Weights {
        &self.book.weights
    }
}
