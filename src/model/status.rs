use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Ability, Condition, DamageType, Effect, Feature, Test, terms::terms, unset};

/// Something that stays on a creature: a condition, a spell, a wound, a rage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Status {
    #[serde(skip_serializing_if = "unset")]
    pub conditions: Vec<Condition>,
    #[serde(skip_serializing_if = "unset")]
    pub modifiers: Vec<Modifier>,
    #[serde(skip_serializing_if = "unset")]
    pub lasts: Lasts,
    /// Any of these ends it early.
    #[serde(skip_serializing_if = "unset")]
    pub ends_on: Vec<Ending>,
    /// An action and a check against this DC end it.
    #[serde(skip_serializing_if = "unset")]
    pub escape_dc: Option<u8>,
    /// Features that the bearer has meanwhile: ongoing damage, an aura, a new attack.
    #[serde(skip_serializing_if = "unset")]
    pub grants: Vec<Feature>,
    /// What replaces it when the repeated save fails.
    #[serde(skip_serializing_if = "unset")]
    pub worsens_to: Vec<Effect>,
    /// How many creatures it can hold at once.
    #[serde(skip_serializing_if = "unset")]
    pub holds: Option<u8>,
    /// For a swallowed creature.
    #[serde(skip_serializing_if = "unset")]
    pub regurgitate: Option<Regurgitate>,
    /// Adds to itself instead of being renewed.
    #[serde(skip_serializing_if = "unset")]
    pub stacks: bool,
    /// The bearer fights with a beast's stat block meanwhile.
    #[serde(skip_serializing_if = "unset")]
    pub form: Option<Form>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    /// Its name in the bestiary.
    pub beast: String,
    /// It keeps its mental scores, its better saves and its features, but for spells and weapons.
    #[serde(skip_serializing_if = "unset")]
    pub keeps_its_mind: bool,
    pub hit_points: FormHp,
}

terms!(FormHp {
    #[default]
    Beasts = "the beast's, until they are gone",
    Temporary = "its own, with the beast's as temporary HP",
    Own = "its own",
});

impl Status {
    pub fn of(condition: Condition) -> Self {
        Self {
            conditions: vec![condition],
            ..Self::default()
        }
    }
}

terms!(Lasts {
    #[default] Fight = "the fight",
    Minute = "1 minute",
    ThisTurn = "this turn",
    UsersTurnStart = "until its next turn starts",
    UsersTurnEnd = "until its next turn ends",
    TargetsTurnStart = "until the target's next turn starts",
    TargetsTurnEnd = "until the target's next turn ends",
});

terms!(Ending {
    #[default] SaveEachTurn = "a save at each turn's end",
    SaveWhenHurt = "a save when damaged",
    Damage = "taking damage",
    Attacking = "attacking",
    BeingAttacked = "being attacked",
    Healing = "being healed",
    TempHpGone = "losing its temporary HP",
    UserIncapacitated = "its source being incapacitated",
    Shaken = "a friend's action to wake it",
});

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Regurgitate {
    /// Damage from inside, in one turn, that forces a Constitution save.
    pub damage: u16,
    pub dc: u8,
    /// That damage is enough by itself.
    #[serde(skip_serializing_if = "unset")]
    pub no_save: bool,
}

/// A change to a creature's numbers or nature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Modifier {
    Has(Quality),
    #[schemars(title = "AC")]
    Ac(i8),
    #[schemars(title = "AC at least")]
    AcAtLeast(u8),
    ToHit(i8),
    /// With a weapon.
    RangedToHit(i8),
    WeaponDamage(i8),
    MeleeDamage(i8),
    Saves(i8),
    /// The sides of a die added to attack rolls. A negative number subtracts it.
    AttackDie(i8),
    /// The sides of a die added to saves. A negative number subtracts it.
    SaveDie(i8),
    Speed(i16),
    /// The lowest d20 that is a critical hit with a weapon.
    CritsFrom(u8),
    AdvantageIf(Test),
    SaveAdvantage(Vec<Ability>),
    SaveDisadvantage(Vec<Ability>),
    /// On saves against these conditions.
    AdvantageAgainst(Vec<Condition>),
    Resists(Vec<DamageType>),
    ResistsNonmagical(Vec<DamageType>),
    ImmuneToDamage(Vec<DamageType>),
    /// With its spells.
    IgnoresResistance(Vec<DamageType>),
    /// Heals instead of taking this damage.
    Absorbs(DamageType),
    ImmuneTo(Vec<Condition>),
    /// Of this level and lower.
    ImmuneToSpells(u8),
    Regenerates(Regeneration),
    /// An attacker must make a Wisdom save against this DC or lose the attack.
    Warded(u8),
    /// Illusory doubles that draw attacks.
    Decoys(u8),
    ExtraReactions(u8),
    /// Added to one damage roll of each of its damaging spells, cantrips aside.
    SpellDamage(i8),
    CantripDamage(i8),
    Vulnerable(Vec<DamageType>),
    ImmuneToNonmagical(Vec<DamageType>),
    /// Added to the damage of one spell.
    DamageWith {
        spell: String,
        bonus: i8,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Regeneration {
    pub hp: u16,
    /// Damage that stops it for a turn.
    #[serde(skip_serializing_if = "unset")]
    pub stopped_by: Vec<DamageType>,
    /// It dies only if it starts its turn at 0 HP and does not regenerate.
    #[serde(skip_serializing_if = "unset")]
    pub from_zero: bool,
}

terms!(Quality {
    #[default] Advantage = "advantage on attacks",
    MeleeAdvantage = "advantage on melee attacks",
    Disadvantage = "disadvantage on attacks",
    MeleeDisadvantage = "disadvantage on melee attacks",
    Exposed = "attackers have advantage",
    Obscured = "attackers have disadvantage",
    Elusive = "attackers never have advantage",
    MagicResistance = "advantage on saves against magic",
    TurnResistance = "advantage against being turned",
    Evasion = "evasion",
    MagicWeapons = "magic weapons",
    PowerAttack = "may take -5 to hit for +10 damage",
    Ambusher = "crits against the surprised",
    QuickInitiative = "advantage on initiative",
    SteadyConcentration = "advantage on concentration",
    ShakyConcentration = "disadvantage on concentration",
    Survivor = "advantage on death saves",
    NeverProvokes = "provokes no opportunity attacks",
    Flying = "flight",
    DeflectsRays = "immune to ranged spell attacks",
    SharesDamage = "passes half its damage to whoever it holds",
    SculptsSpells = "its spells spare allies",
    PotentCantrips = "its cantrips deal half damage when they fail",
    LifeHealing = "its healing spells add 2 + their level",
    NoActions = "loses its turn",
    NoBonusAction = "no bonus action",
    NoReactions = "no reactions",
    ActionOrBonus = "an action or a bonus action, not both",
    OneAttack = "one attack a turn",
    NoSpells = "no spells",
    NoHealing = "no healing",
    HalfSpeed = "half speed",
    NoSpeed = "speed 0",
    HalfWeaponDamage = "half weapon damage",
    Turned = "turned",
    Dominated = "fights for the other side",
    Swallowed = "swallowed",
    Banished = "out of the fight",
    Shapeshifted = "only its new form's actions",
    Dodging = "dodging",
    Vexed = "its source has advantage on its next attack against it",
    InDarkness = "hidden in darkness or fog",
    SeesInDarkness = "sees through magical darkness",
    NoTeleport = "cannot teleport",
    Truesight = "truesight",
    DeflectsDarts = "immune to spells' unerring darts",
    DeflectsLines = "immune to spells that form a line",
    MeleePowerAttack = "may take -5 to hit for +10 damage in melee",
    RangedPowerAttack = "may take -5 to hit for +10 damage at range",
    RerollsOnes = "rolls a natural 1 again",
    ThirdD20 = "rolls three dice for an attack with advantage",
    HeavyBlows = "mends 1s and 2s on its melee weapon's dice",
    SavageBlows = "rolls its weapon's dice twice on its first hit of a turn",
    #[serde(alias = "no disadvantage at long range")]
    FarShot = "its shots ignore long range and cover",
    CloseShot = "no disadvantage for shooting in melee",
    Cursed = "its source crits on 19 against it",
    HiddenFromDarkvision = "unseen by darkvision",
});
