use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, CreatureType, DamageType, Size};

/// A question about the creature, its target or the blow at hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    SizeAtMost(Size),
    TargetIs(Vec<CreatureType>),
    /// Any one of these.
    TargetHas(Vec<Condition>),
    #[schemars(title = "Target's HP at most")]
    HpAtMost(u32),
    /// In eighths: 4 is CR 1/2.
    #[schemars(title = "Target's CR at most")]
    CrEighthsAtMost(u8),
    TargetHurt,
    TargetBloodied,
    TargetDying,
    TargetSurprised,
    TargetYetToAct,
    /// The target is grappled by this creature.
    TargetHeld,
    /// The target is charmed by this creature.
    TargetCharmed,
    /// The target can see this creature, and has not averted its eyes.
    TargetLooking,
    /// The target is this creature.
    TargetItself,
    /// The target is under this creature's feature of this name.
    TargetUnder(String),
    /// The target is beside it, and is not the one that it last attacked.
    AnotherBeside,
    AllyBesideTarget,
    Bloodied,
    #[schemars(title = "Its own HP at most")]
    OwnHpAtMost(u32),
    /// Its feature of this name has a use left.
    Ready(String),
    /// It is under its own feature of this name.
    Under(String),
    InMelee,
    /// It moved at least this many feet towards the target this turn.
    Charged(u16),
    /// It has hit at least this many times this turn.
    HitsThisTurn(u8),
    Attacked,
    /// It has attacked with a weapon this turn.
    UsedWeapon,
    /// The attack is made with the feature of this name.
    AttackWith(String),
    MeleeAttack,
    WeaponAttack,
    HadAdvantage,
    HadDisadvantage,
    Crit,
    DamageOf(Vec<DamageType>),
    DamageAtMost(u16),
    FirstRound,
    OwnTurn,
    /// One of its enemies has been killed in this fight.
    EnemyLiesDead,
    Sunlight,
    SomewhereToHide,
    /// It is in its second phase.
    SecondPhase,
    Not(Box<Test>),
    AnyOf(Vec<Test>),
}

impl std::ops::Not for Test {
    type Output = Test;

    fn not(self) -> Test {
        Test::Not(Box::new(self))
    }
}
