//! What the grammar makes of a run of words.

use augury_model::{
    Ability, Condition, Damage, Effect, Ending, Feature, KnownSpell, Lasts, Limit, Modifier,
    Regurgitate, Shape, Takes, Test, Trigger, Use,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Clause {
    And,
    /// It says nothing that the fight does not do anyway.
    Idle,
    /// It happens hours or days after the fight.
    Later,
    /// It cannot change a fight.
    Flavour,
    /// A word that describes an action, such as "exhales".
    Scenery,
    /// "Can", as scenery. After the first effect it offers something more.
    Can,
    /// It is in the stat block's numbers already.
    Counted,
    /// How the fight departs from the words.
    Rough(&'static str),
    Subject(Who),
    Aim(Aim),
    When(Trigger, Vec<Test>),
    If(Vec<Test>),
    /// Its "if" holds for the next sentence too.
    Following,
    Otherwise,
    /// "At the start of each of its turns".
    EachTurn(Trigger),
    Takes(Takes),
    Limit(Limit),
    Attack(Swing),
    Save(Ability, u8),
    /// A save that is named after what it avoids.
    SaveAgainst(Ability, u8, Avoids),
    /// "On a failure", before or after what it means.
    Outcome(Outcome),
    /// A success halves the damage.
    Half,
    ThenImmune {
        to_all_alike: bool,
    },
    Does(Effect),
    /// "Plus 3 (1d6) fire damage".
    Plus(Damage),
    /// "Or 9 (2d6 + 2) damage". Without a damage, it is half of the last.
    Or(Option<Damage>),
    /// Which of two damages is for which attack.
    AtRange(bool),
    Suffers(Vec<Condition>),
    Has(Vec<Modifier>),
    /// A state that the entry goes on to explain, such as "cursed" or "bleeding".
    Is(String),
    /// "While poisoned in this way". An empty word is the last state named.
    While(String),
    /// "A frightened creature".
    Bearer(String),
    Lasts(Lasts),
    /// Until its own next turn ends or starts, whoever "it" is.
    LastsItsTurn {
        to_its_end: bool,
    },
    Ends(Ending),
    /// What its bearer does, or suffers, by itself.
    Grants(Box<Feature>),
    Escape(u8),
    Holds(u8),
    Regurgitate(Regurgitate),
    /// It has advantage on this attack against whoever it holds.
    EdgeOnHeld,
    /// More about its regeneration.
    StoppedBy(Vec<augury_model::DamageType>),
    DiesOnlyUnhealed,
    /// Each alternative is a list of steps.
    Routine(Vec<Vec<Use>>),
    /// "Alternatively, it makes…".
    OrRoutine(Vec<Vec<Use>>),
    Replace(Swap),
    Casts(Vec<KnownSpell>),
    /// A feature that one wording stands for. Its name is added to the entry's.
    Whole(Box<Feature>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Owner,
    Target,
    /// Whoever was last spoken of.
    It,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    Count(u8),
    All,
    Within(u16),
    Area(Shape, u16),
    /// How far away an area can be put.
    Point(u16),
    Only(Test),
    Friendly,
    SparesAllies,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Swing {
    pub to_hit: i8,
    pub is_spell: bool,
    pub reach: Option<u16>,
    /// Normal and long.
    pub range: Option<(u16, u16)>,
    pub advantage_if: Vec<Test>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outcome {
    #[default]
    Always,
    Miss,
    Fail,
    FailByFive,
    /// The repeated save fails too.
    FailAgain,
    Success,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Avoids {
    All,
    HalfTheDamage,
    AllButDamage,
}

/// "It can replace two Claw attacks with Reel".
#[derive(Clone, Debug, PartialEq)]
pub struct Swap {
    pub how_many: HowMany,
    /// With none, any attack.
    pub old: Vec<String>,
    pub new: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HowMany {
    /// This many together, for one use.
    Together(u8),
    All,
    /// Any of them, one for one.
    Any,
}

impl Clause {
    /// It makes something happen, as opposed to saying to whom, when or for how long.
    pub fn is_effect(&self) -> bool {
        use Clause::*;
        matches!(
            self,
            Does(_) | Plus(_) | Suffers(_) | Has(_) | Is(_) | Routine(_) | OrRoutine(_)
        ) || matches!(self, Replace(_) | Casts(_) | Whole(_) | Or(_) | Grants(_))
    }

    /// It qualifies an effect, on either side of it.
    pub fn frames(&self) -> bool {
        use Clause::*;
        matches!(
            self,
            If(_) | Save(..) | While(_) | Bearer(_) | EachTurn(_) | Takes(_) | Outcome(_)
        )
    }

    /// It means nothing without what follows it.
    pub fn leads_on(&self) -> bool {
        use Clause::*;
        matches!(
            self,
            And | Subject(_) | Scenery | Can | Otherwise | When(..)
        )
    }
}
