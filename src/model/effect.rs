use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Ability, Condition, Creature, DamageType, Status, Test, is_one, terms::terms, unset};
use crate::dice::Dice;

/// One thing that a feature does to its target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Attack(Attack),
    Save(Save),
    Damage(Damage),
    /// Conditions, bonuses and penalties that last a while.
    Status(Status),
    Heal(Dice),
    /// As healing, but to no more than half of the target's maximum HP.
    HealToHalf(Dice),
    TempHp(Dice),
    /// And its hit points with it. Only the greatest such rise counts.
    #[schemars(title = "Raise maximum HP")]
    RaiseMaxHp(Dice),
    /// Brings back a character who died in the last minute, with 1 HP.
    Revive,
    /// Uses its other features: this is how a multiattack is made.
    Use(Use),
    If(Branch),
    /// These fall on the creature itself, not on the target.
    OnItself(Vec<Effect>),
    /// In feet. A negative number pulls.
    Push(i16),
    /// Lowers the target's maximum HP by the damage just dealt.
    Drain(Drain),
    /// The creature regains HP equal to the damage just dealt.
    Leech(Drain),
    /// The target dies when its Strength is gone.
    SapStrength(Dice),
    Cure(Vec<Condition>),
    /// Ends the worst of these.
    CureOne(Vec<Condition>),
    Stabilise,
    /// Ends the spells that the target's own side has put on it.
    Dispel,
    BreakConcentration,
    DropToZero,
    Kill,
    /// The target is out of the fight for good, and lost to its side, though it lives.
    Exile,
    Move(Movement),
    /// Extra feet of movement.
    Advance(u16),
    /// In feet: out of a grapple or a melee, or up to the enemy.
    Teleport(u16),
    ExtraAction,
    Summon(Summon),
    /// When it would be hit: adds to its AC against that attack.
    Parry(Dice),
    /// When it would be hit: the attacker rolls again.
    ForceReroll,
    /// When it would be hurt: takes this much off the damage.
    Deflect(Dice),
    /// When it would be hurt.
    HalveDamage,
    /// When it fails a save or would miss.
    Succeed,
    /// When it fails a save or would miss: rolls again, with this bonus.
    Reroll(i8),
    /// When it fails a save or would miss.
    #[serde(rename = "add_to_save", alias = "add_to_roll")]
    #[schemars(title = "Add to the roll")]
    AddToRoll(Dice),
    /// When it would drop to 0 HP.
    StayUp(StayUp),
    /// When an enemy casts a spell.
    Counter(Counter),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    pub to_hit: i8,
    #[schemars(title = "On a hit")]
    pub hit: Vec<Effect>,
    #[serde(skip_serializing_if = "unset")]
    pub ranged: bool,
    /// Beyond the normal range and up to this, it has disadvantage.
    #[serde(skip_serializing_if = "unset")]
    pub long_range: u16,
    /// Any one of these gives advantage.
    #[serde(skip_serializing_if = "unset")]
    pub advantage_if: Vec<Test>,
    #[serde(skip_serializing_if = "unset")]
    #[schemars(title = "On a miss")]
    pub miss: Vec<Effect>,
}

impl Attack {
    /// The damage that every hit deals.
    pub fn damage(&self) -> impl Iterator<Item = &Damage> {
        self.hit
            .iter()
            .flat_map(|effect| match effect {
                // Where a hit deals one roll or another, the usual one is the second.
                Effect::If(branch) => branch.otherwise.as_slice(),
                effect => std::slice::from_ref(effect),
            })
            .filter_map(|effect| {
                if let Effect::Damage(damage) = effect {
                    Some(damage)
                } else {
                    None
                }
            })
    }

    pub fn mean_damage(&self) -> f64 {
        self.damage()
            .fold(0.0, |sum, damage| sum + damage.dice.mean())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Save {
    pub ability: Ability,
    pub dc: u8,
    #[schemars(title = "On a failure")]
    pub fail: Vec<Effect>,
    /// A success takes half the damage.
    #[serde(skip_serializing_if = "unset")]
    pub half: bool,
    /// A creature that succeeds, or shakes it off, is immune for the rest of the fight.
    #[serde(skip_serializing_if = "unset")]
    pub then_immune: bool,
    /// That immunity holds against every creature with this feature.
    #[serde(skip_serializing_if = "unset")]
    pub to_all_alike: bool,
    #[serde(skip_serializing_if = "unset")]
    pub fail_by_five: Vec<Effect>,
    #[serde(skip_serializing_if = "unset")]
    #[schemars(title = "On a success")]
    pub success: Vec<Effect>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Damage {
    pub dice: Dice,
    /// Without one, it is of the same type as the attack.
    #[serde(rename = "type")]
    #[serde(skip_serializing_if = "unset")]
    pub kind: Option<DamageType>,
}

impl Effect {
    pub fn damage(dice: Dice, kind: DamageType) -> Self {
        Effect::Damage(Damage {
            dice,
            kind: Some(kind),
        })
    }

    /// The bestiary's creature that it summons, or turns its target into.
    pub fn creature(&self) -> Option<&String> {
        match self {
            Effect::Summon(summon) if summon.stat_block.is_none() => Some(&summon.monster),
            Effect::Status(status) => status.form.as_ref().map(|form| &form.beast),
            _ => None,
        }
    }

    /// Visits this effect and all those inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Effect)) {
        visit(self);
        let mut each = |effects: &'a [Effect]| effects.iter().for_each(|effect| effect.walk(visit));
        match self {
            Effect::Attack(attack) => [&attack.hit, &attack.miss]
                .into_iter()
                .for_each(|list| each(list)),
            Effect::Save(save) => [&save.fail, &save.fail_by_five, &save.success]
                .into_iter()
                .for_each(|list| each(list)),
            Effect::If(branch) => [&branch.then, &branch.otherwise]
                .into_iter()
                .for_each(|list| each(list)),
            Effect::OnItself(effects) => each(effects),
            Effect::Status(status) => {
                each(&status.worsens_to);
                status
                    .grants
                    .iter()
                    .for_each(|feature| each(&feature.effects));
            }
            _ => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Use {
    /// Names of its features; it picks the best each time. With none, it makes a weapon attack.
    pub one_of: Vec<String>,
    #[serde(skip_serializing_if = "is_one")]
    #[schemars(range(min = 1))]
    pub times: u8,
}

impl Default for Use {
    fn default() -> Self {
        Self {
            one_of: Vec::new(),
            times: 1,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Branch {
    /// All of these must hold.
    #[serde(skip_serializing_if = "unset")]
    pub tests: Vec<Test>,
    /// And then only this often.
    #[schemars(range(max = 100))]
    #[serde(skip_serializing_if = "unset")]
    pub percent: Option<u8>,
    pub then: Vec<Effect>,
    #[serde(skip_serializing_if = "unset")]
    pub otherwise: Vec<Effect>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Drain {
    /// Counts only damage of this type.
    #[serde(rename = "type")]
    #[serde(skip_serializing_if = "unset")]
    pub kind: Option<DamageType>,
}

terms!(Movement { #[default] Dash = "dash", Disengage = "disengage", Depart = "leaves the fight" });

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Summon {
    /// A monster's name in the bestiary.
    pub monster: String,
    pub count: Dice,
    /// How many rounds they take to arrive.
    #[serde(skip_serializing_if = "unset")]
    pub delay: Dice,
    /// Each takes half of the summoner's hit points with it.
    #[serde(skip_serializing_if = "unset")]
    pub splits: bool,
    /// In place of the bestiary's.
    #[schemars(skip)]
    #[serde(skip_serializing_if = "unset")]
    pub stat_block: Option<Box<Creature>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StayUp {
    pub hp: u16,
    /// A Constitution save that it must make first.
    #[serde(skip_serializing_if = "unset")]
    pub dc: Option<u8>,
    #[serde(skip_serializing_if = "unset")]
    pub dc_adds_damage: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Counter {
    /// The caster's Constitution save, in the 2024 rules.
    pub dc: u8,
    /// For the check against a spell of a higher level, in the 2014 rules.
    pub modifier: i8,
}
