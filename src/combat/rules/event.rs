//! What the rules report as they are applied.

use super::d20::Edge;
use crate::plan::{BlockId, Id, MoveId, StatusId};
use augury_model::{Ability, Condition, Quality};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// 0 is before the first turn.
    pub round: u16,
    /// Whom it is about.
    pub who: Id,
    /// Its hit points just then.
    pub hp: i32,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// Told only at the table.
    StartsTurn,
    Joins,
    Vanishes,
    GivesUp {
        flees: bool,
    },
    /// Its group has given up.
    Yields {
        flees: bool,
    },
    StartsSecondPhase {
        hp: i32,
    },
    /// It has been pushed to the edge of the drop.
    Teeters,
    IsCaughtBy {
        hazard: usize,
    },
    Disarms {
        hazard: usize,
        works: bool,
    },
    CallsARetreat,
    /// If it does not dash, it disengages.
    Runs {
        feet: i32,
        dashes: bool,
    },
    PicksUp {
        friend: Id,
    },
    GetsAway {
        with: Option<Id>,
    },
    IsAbandoned,
    IsExiled,
    StandsUp,
    Dodges,
    SpreadsOut,
    LooksAway,
    TakesOff,
    Shakes {
        friend: Id,
    },
    GivesFirstAid {
        friend: Id,
        works: bool,
    },
    Dashes {
        feet: i32,
    },
    BacksAway,
    PushesPast,
    IsShoved {
        feet: i32,
        pulled: bool,
    },
    TakesLegendaryAction,
    TakesLairAction,
    GetsOpportunityAttack,

    Uses {
        what: MoveId,
        target: Option<Id>,
    },
    Recharges {
        pool: usize,
    },
    /// A ward on the target stops its attack.
    Balks {
        target: Id,
    },
    Attacks {
        what: MoveId,
        target: Id,
        d20: i32,
        total: i32,
        ac: i32,
        edge: Edge,
        hit: bool,
        crit: bool,
    },
    WasADouble,
    /// A feature that is always in force has just made a difference.
    Relies(Quality),
    TriesAgain {
        hits: bool,
    },
    Parries {
        works: bool,
    },
    FacesCounterspell {
        works: bool,
    },
    IgnoresSpell,
    Saves {
        ability: Ability,
        dc: i32,
        saved: bool,
    },
    Concentrates {
        dc: i32,
        kept: bool,
    },
    TakesNoDamage,
    /// `kinds` are bits, and `ongoing` is the move of its own that hurt it.
    TakesDamage {
        amount: i32,
        kinds: u16,
        ongoing: Option<MoveId>,
        hp: i32,
        temp_hp: i32,
    },
    Heals {
        amount: i32,
        hp: i32,
    },
    CannotHeal,
    DoesNotRegenerate,
    GainsTempHp(i32),
    MaxHpFalls(i32),
    MaxHpRises(i32),
    TakesForm(BlockId),
    /// The damage that its beast shape could not take.
    CarriesOver {
        amount: i32,
        hp: i32,
    },
    LosesStrength(i32),
    Drops,
    /// It is at 0 HP, and may regenerate.
    GoesDown,
    StaysUp {
        hp: i32,
    },
    GetsUp,
    RollsTwentyOnDeathSave,
    MakesDeathSave {
        total: u8,
    },
    FailsDeathSaves {
        count: u8,
        total: u8,
    },
    IsStable,
    Dies,
    IsRevived,
    IsImmune(Condition),
    /// `conditions` are the bits of those that it is not immune to.
    GainsStatus {
        status: StatusId,
        conditions: u16,
    },
    LosesStatus(StatusId),
    FailsSecondSave(StatusId),
    Struggles {
        status: StatusId,
        escapes: bool,
    },
    Regurgitates,
}
