//! Which intents are legal.

use super::action::Action;
use super::intent::{Choice, Intent, Occasion};
use super::policy::Withdrawal;
use super::retreat::Flight;
use crate::plan::{Id, MoveId};
use crate::space::Stride;
use crate::state::{Battle, Life};
use augury_model::{Quality, Takes, Term, Whom};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("Nobody has a choice to make.")]
    NobodyIsChoosing,
    #[error("It cannot do that now.")]
    NotNow,
    #[error("It does not have that move.")]
    NotItsMove,
    #[error("It has no action of that kind left.")]
    NoActionLeft,
    #[error("It has no use or slot left for that, or cannot cast it this turn.")]
    CannotPay,
    #[error("That cannot be used on that target.")]
    WrongTarget,
    #[error("That is too far.")]
    TooFar,
}

fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl<'p> Battle<'p> {
    pub fn check(&self, choice: Choice, intent: Intent) -> Result<(), Illegal> {
        let (who, turn) = (choice.who, &self.turn);
        let has_action = || {
            require(
                turn.actions > 0 || turn.found_no_target,
                Illegal::NoActionLeft,
            )
        };
        let can_walk = |stride: Stride, more: i32| {
            require(
                stride.feet() <= (self.feet_left(who) + more).max(0),
                Illegal::TooFar,
            )
        };
        match intent {
            Intent::Pass => Ok(()),
            Intent::Use { what, payer, at } => {
                let action = self
                    .known_actions(who)
                    .find(|it| (it.id(), it.payer()) == (what, payer))
                    .ok_or(Illegal::NotItsMove)?;
                self.check_time(choice, action)?;
                require(self.can_use(action), Illegal::CannotPay)?;
                at.map_or(Ok(()), |at| self.check_target(action, at))
            }
            _ if choice.occasion != Occasion::Turn => Err(Illegal::NotNow),
            Intent::StandUp => require(self[who].prone && self.speed(who) > 0, Illegal::NotNow),
            Intent::DropConcentration => require(self[who].is_concentrating(), Illegal::NotNow),
            Intent::Escape { serial } => {
                require(
                    self.bonds(who).any(|(active, _)| active.serial == serial),
                    Illegal::NotNow,
                )?;
                has_action()
            }
            Intent::CloseIn(stride) => has_action().and(can_walk(stride, self.speed(who))),
            Intent::Dodge => has_action(),
            Intent::Wake(friend) => has_action().and(require(
                self.can_tend(who, friend) && self.is_asleep(friend),
                Illegal::WrongTarget,
            )),
            Intent::FirstAid(friend) => has_action().and(require(
                self.can_tend(who, friend) && self[friend].life == Life::Dying,
                Illegal::WrongTarget,
            )),
            Intent::Disarm(hazard) => has_action().and(require(
                self.disarm_dc(who, hazard).is_some(),
                Illegal::NotNow,
            )),
            Intent::Flee(flight) => {
                require(self.may_flee(who), Illegal::NotNow)?;
                has_action().and(require(
                    flight
                        .picks_up
                        .is_none_or(|friend| self.can_pick_up(who, friend)),
                    Illegal::WrongTarget,
                ))
            }
            Intent::SpreadOut => require(self.may_spread_out(who), Illegal::NotNow),
            Intent::Move(stride) => can_walk(stride, 0),
            Intent::Withdraw(Withdrawal { stride, flies }) => {
                require(
                    !flies || self[who].modifiers.has(Quality::Flying),
                    Illegal::NotNow,
                )?;
                can_walk(stride, 0)
            }
        }
    }

    /// Every legal intent, but for where it moves and whom it aims at.
    pub fn legal_intents(&self, choice: Choice) -> Vec<Intent> {
        let uses = self.known_actions(choice.who).map(Intent::from);
        let escapes = self.bonds(choice.who).map(|(active, _)| Intent::Escape {
            serial: active.serial,
        });
        let rest = [
            Intent::StandUp,
            Intent::DropConcentration,
            Intent::CloseIn(Stride::NONE),
            Intent::Dodge,
            Intent::SpreadOut,
            Intent::Flee(Flight {
                dashes: true,
                picks_up: None,
            }),
            Intent::Pass,
        ];
        let side = self[choice.who].side.index();
        let sleepers = self.standing[side].iter().copied().map(Intent::Wake);
        let dying = self.fallen[side].iter().copied().map(Intent::FirstAid);
        uses.chain(escapes)
            .chain(sleepers)
            .chain(dying)
            .chain((0..self.plan.hazards.len()).map(Intent::Disarm))
            .chain(rest)
            .filter(|&intent| self.check(choice, intent).is_ok())
            .collect()
    }

    /// Its own moves that it can choose, and those that its statuses grant.
    pub fn known_actions(&self, who: Id) -> impl Iterator<Item = Action<'p>> {
        let own = (!self[who].modifiers.has(Quality::Shapeshifted))
            .then_some((&self[who].stat_block.repertoire, who));
        let on_it = self.statuses.on(who);
        let granted = on_it.map(|active| {
            (
                &self.plan.status_kinds[active.status].repertoire,
                active.from,
            )
        });
        own.into_iter().chain(granted).flat_map(move |(it, payer)| {
            let ids = [&it.actions, &it.bonus, &it.free, &it.legendary, &it.lair]
                .into_iter()
                .flatten();
            ids.map(move |&id| self.action(who, id).paid_by(payer))
        })
    }

    fn check_time(&self, choice: Choice, action: Action) -> Result<(), Illegal> {
        let takes = action.what.feature.takes;
        let is_left = match (choice.occasion, takes) {
            (Occasion::Turn, Takes::Action) => self.turn.actions > 0,
            (Occasion::Turn, Takes::Bonus) => self.turn.bonus,
            (Occasion::Turn, Takes::Nothing) => !self.freely_used.contains(&action.id()),
            (Occasion::LairAction, Takes::Lair) => {
                self.barred_lair_action(choice.who) != Some(action.id())
            }
            (Occasion::LegendaryAction, _) if takes.legendary_cost() > 0 => {
                takes.legendary_cost() <= self[choice.who].legendary_actions
            }
            _ => return Err(Illegal::NotNow),
        };
        require(is_left, Illegal::NoActionLeft)
    }

    /// A lair with a choice never does the same thing twice running.
    pub fn barred_lair_action(&self, who: Id) -> Option<MoveId> {
        self.last_lair_action
            .filter(|_| self[who].stat_block.repertoire.lair.len() > 1)
    }

    #[inline(always)]
    pub fn can_use(&self, action: Action) -> bool {
        let has_had_its_attack = self[action.user()].modifiers.has(Quality::OneAttack)
            && self.turn.attacks > 0
            && action.what.is_attack;
        !has_had_its_attack && self.can_pay(action)
    }

    /// Whether it can be used on this one target, with the movement that its user has left.
    pub fn check_target(&self, action: Action<'p>, target: Id) -> Result<(), Illegal> {
        let (who, what) = (action.user(), action.what);
        let it = self
            .combatants
            .get(target.index())
            .ok_or(Illegal::WrongTarget)?;
        let is_of_the_kind = what.feature.target.who != Whom::Itself || target == who;
        require(
            (it.is_up() || it.is_down() || (what.revives && self.can_be_revived(target)))
                && is_of_the_kind
                && self.may_target(action, target),
            Illegal::WrongTarget,
        )?;
        let short_by = self.short_by(who, what, target);
        require(
            short_by <= self.feet_left(who).max(0)
                && (!what.is_melee || self.can_close(who, target, short_by)),
            Illegal::TooFar,
        )
    }
}
