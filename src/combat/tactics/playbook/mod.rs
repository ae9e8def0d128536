//! What each move does to each kind of creature, and how each fights, worked out once before any
//! fight.

mod ceiling;
mod menus;
mod needs;
mod output;
mod rank;
mod shortlist;
mod style;
mod sway;
mod worth;

pub use ceiling::Ceiling;
pub use needs::{Call, Needs};
pub use output::Output;
pub use shortlist::{Menu, Page, Shortlists};
use std::ops::Deref;
pub use style::Style;
pub use sway::{CRIT, Lingering, Sway, WIT_TO_WAKE, mean_of, span};
pub use worth::{Worth, hit_chance};

use super::Weights;
use crate::plan::{BlockId, MoveId, Plan, Repertoire, StatusId, Throw};
use augury_model::{Side, Term};

#[derive(Debug, Default)]
pub struct Playbook {
    pub weights: Weights,
    /// For each stat block.
    pub styles: Vec<Style>,
    /// For each move.
    pub notes: Vec<Notes>,
    /// For each kind of status, the moves that it grants.
    pub granted: Vec<Repertoire>,
    pub granted_shortlists: Vec<Shortlists>,
    pub companies: [Company; 2],
    /// A row for each move, a column for each stat block.
    worth: Vec<Worth>,
    /// A row for each kind of status, a column for each stat block.
    lingering: Vec<Lingering>,
    /// The same, summed over the usual length of a fight.
    coming: Vec<Sway>,
}

/// A side as it starts.
#[derive(Debug, Default)]
pub struct Company {
    /// Its stat blocks, each with its share of the side's hit points.
    shares: Vec<(BlockId, f32)>,
    hp: f32,
    /// How many it numbers, with vermin counting for little.
    pub crowd: f32,
    ac: f32,
    pub output: Output,
    /// The damage of the blow that most of its harm comes in, and the mean of all its blows.
    pub blow: f32,
    pub mean_blow: f32,
    /// That of the attacks that most of its harm comes in.
    hit_chance: f32,
}

/// What holds of a move whomever it is aimed at.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notes {
    /// It has no conditions, and can harm every enemy in the fight.
    pub suits_all: bool,
    pub needs: Needs,
    /// What it leaves on its user, such as a spell that strikes again each turn.
    pub afterwards: Option<Lingering>,
    /// As an extra, it is used before the turn's action.
    pub comes_first: bool,
    /// The first save that it calls for.
    pub throw: Option<Throw>,
    /// What it does depends on its target's hit points.
    pub hangs_on_hp: bool,
    pub is_upcast: bool,
    /// Itself, unless casting it higher has only added targets.
    pub same_on_each_as: MoveId,
    pub ceiling: Ceiling,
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
    /// Damage first, as that gives each creature's threat; then statuses, which change shares of
    /// it; then threat again, with what its statuses do.
    pub fn new(plan: &Plan, weights: Weights) -> Self {
        let mut book = Self {
            weights,
            styles: plan.stat_blocks.iter().map(|_| Style::default()).collect(),
            granted: (plan.status_kinds.iter())
                .map(|it| it.repertoire.clone())
                .collect(),
            companies: [Side::Party, Side::Foes].map(|side| Company::of(plan, side)),
            ..Self::default()
        };
        book.worth = book.on(plan).table();
        book.size_up(plan);
        book.lingering = book.on(plan).lingering_table();
        let coming = |it: &Lingering| it.sway * span(it.stays, weights.usual_rounds);
        book.coming = book.lingering.iter().map(coming).collect();
        book.worth = book.on(plan).table();
        book.size_up(plan);
        book.notes = (0..plan.moves.len())
            .map(|id| book.on(plan).notes(id))
            .collect();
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

    #[inline]
    pub fn lingering(&self, status: StatusId, on: BlockId) -> &Lingering {
        &self.lingering[status * self.styles.len() + on]
    }

    #[inline]
    pub fn coming(&self, status: StatusId, on: BlockId) -> Sway {
        self.coming[status * self.styles.len() + on]
    }

    /// A creature keeps the rank that its damage alone gave it.
    fn size_up(&mut self, plan: &Plan) {
        let blocks = 0..plan.stat_blocks.len();
        self.styles = blocks.map(|block| self.on(plan).style(block)).collect();
        for company in &mut self.companies {
            let each = |&(block, _): &(BlockId, f32)| {
                self.styles[block].output * plan.stat_blocks[block].count as f32
            };
            company.output = company.shares.iter().map(each).sum();

            let (mut count, mut weighted, mut if_all_hit) = (0.0, 0.0, 0.0);
            for &(block, _) in &company.shares {
                let (it, members) = (
                    &self.styles[block].output,
                    plan.stat_blocks[block].count as f32,
                );
                count += it.blows() * members;
                weighted += it.harm * members * it.blow();
                if_all_hit += it.rolled * members / it.hit_chance();
            }
            company.hit_chance = (company.output.rolled + 0.006) / (if_all_hit + 0.01);
            company.blow = company.output.share(weighted).max(1.0);
            company.mean_blow = (company.output.harm / count.max(0.01)).max(0.5);
        }
        for block in 0..plan.stat_blocks.len() {
            self.styles[block].opposition = self.on(plan).opposition(block);
        }
    }
}

impl Company {
    fn of(plan: &Plan, side: Side) -> Self {
        let members = || {
            let blocks = plan.stat_blocks.iter().enumerate();
            blocks.filter(|(_, it)| it.side == side && it.count > 0)
        };
        let hp: f32 = members()
            .map(|(_, it)| it.stats.hp as f32 * it.count as f32)
            .sum();
        let shares: Vec<_> = members()
            .map(|(block, it)| (block, it.stats.hp as f32 * it.count as f32 / hp))
            .collect();
        let mean = |of: fn(&augury_model::Stats) -> f32| -> f32 {
            let each =
                |&(block, share): &(BlockId, f32)| of(&plan.stat_blocks[block].stats) * share;
            shares.iter().map(each).sum()
        };
        Self {
            hp,
            crowd: hp / mean(|it| it.hp as f32),
            ac: mean(|it| it.ac.into()),
            shares,
            ..Self::default()
        }
    }
}

impl<'a> Estimator<'a> {
    fn worth(&self, of: MoveId, against: BlockId) -> &'a Worth {
        self.book.worth(of, against)
    }

    /// What a move does to each kind of its owner's enemies, or of its friends.
    fn on_targets(&self, id: MoveId, are_enemies: bool) -> impl Iterator<Item = &'a Worth> {
        let side = self.stat_blocks[self.moves[id].owner].side;
        let blocks = (0..self.stat_blocks.len())
            .filter(move |&block| (self.stat_blocks[block].side != side) == are_enemies);
        blocks.map(move |block| self.worth(id, block))
    }

    fn weights(&self) -> &'a Weights {
        &self.book.weights
    }

    fn friends(&self, of: BlockId) -> &'a Company {
        &self.book.companies[self.stat_blocks[of].side.index()]
    }

    fn enemies(&self, of: BlockId) -> &'a Company {
        &self.book.companies[self.stat_blocks[of].side.other().index()]
    }

    fn knows_statuses(&self) -> bool {
        !self.book.lingering.is_empty()
    }
}
