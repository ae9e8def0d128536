use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Attack, Effect, Modifier, Test, is_one, terms::terms, unset};

/// Names that every spell, or every cantrip, answers to when it takes an action.
pub const ANY_SPELL: &str = "any spell";
pub const ANY_CANTRIP: &str = "any cantrip";

/// A trait, action, reaction, spell or class feature.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Feature {
    /// Set once its name no longer identifies it.
    #[schemars(skip)]
    #[serde(skip_serializing_if = "unset")]
    pub id: String,
    pub name: String,
    #[serde(skip_serializing_if = "unset")]
    pub takes: Takes,
    #[serde(skip_serializing_if = "unset")]
    pub when: Trigger,
    #[serde(skip_serializing_if = "unset")]
    pub target: Target,
    #[serde(skip_serializing_if = "unset")]
    pub effects: Vec<Effect>,
    /// Always in force: on the creature, or on its allies in the target area too.
    #[serde(skip_serializing_if = "unset")]
    pub modifiers: Vec<Modifier>,
    /// All of these must hold.
    #[serde(skip_serializing_if = "unset")]
    pub only_if: Vec<Test>,
    #[serde(skip_serializing_if = "unset")]
    pub limits: Vec<Limit>,
    #[serde(skip_serializing_if = "unset")]
    pub spell: Option<Magic>,
    #[serde(skip_serializing_if = "unset")]
    pub concentration: bool,
    /// Magic Resistance helps against it, and resistance to nonmagical damage does not.
    #[serde(skip_serializing_if = "unset")]
    pub magical: bool,
    #[schemars(skip)]
    #[serde(skip_serializing_if = "unset")]
    pub support: Support,
    /// The DM's own words, for the card.
    #[schemars(skip)]
    #[serde(skip_serializing_if = "unset")]
    pub wording: String,
    /// The parts of its wording that are not understood.
    #[schemars(skip)]
    #[serde(skip_serializing_if = "unset")]
    pub unread: Vec<String>,
}

impl Feature {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// The name without a bracketed variant, so that "Javelin (thrown)" answers to "Javelin".
    pub fn base_name(&self) -> &str {
        super::naming::without_variant(&self.name)
    }

    /// The name that the uses of one of its limits are counted under.
    pub fn pool<'a>(&'a self, limit: &'a Limit) -> &'a str {
        if limit.pool.is_empty() {
            self.base_name()
        } else {
            &limit.pool
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        [&self.name, self.base_name()]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(name.trim()))
    }

    pub fn answers_to(&self, name: &str) -> bool {
        let spell = self.spell.as_ref().filter(|_| self.takes == Takes::Action);
        self.is_called(name)
            || spell
                .is_some_and(|magic| name == ANY_SPELL || (name == ANY_CANTRIP && magic.level == 0))
    }

    /// The bestiary's creature that it summons, or turns its target into.
    pub fn creature(&self) -> Option<&String> {
        self.effects.iter().find_map(Effect::creature)
    }

    /// A weapon's attack, made as this feature, whose own effects join the hit.
    pub fn made_with(mut self, weapon: &Feature) -> Option<Self> {
        let mut attack = weapon.attack()?.clone();
        attack.hit.append(&mut self.effects);
        self.magical |= weapon.magical;
        Some(Self {
            target: weapon.target.clone(),
            effects: vec![Effect::Attack(attack)],
            ..self
        })
    }

    /// Has it summon, or turn its target into, another creature.
    pub fn recast(&mut self, creature: &str) {
        for effect in &mut self.effects {
            match effect {
                Effect::Summon(it) if it.stat_block.is_none() => it.monster = creature.into(),
                Effect::Status(it) => it.form.iter_mut().for_each(|it| it.beast = creature.into()),
                _ => {}
            }
        }
    }

    pub fn attack(&self) -> Option<&Attack> {
        self.effects.iter().find_map(|effect| {
            if let Effect::Attack(attack) = effect {
                Some(attack)
            } else {
                None
            }
        })
    }
}

terms!(Takes {
    #[default] Nothing = "no action",
    Action = "action",
    Bonus = "bonus action",
    Reaction = "reaction",
    Legendary = "legendary action",
    TwoLegendary = "2 legendary actions",
    ThreeLegendary = "3 legendary actions",
    Lair = "lair action",
});

impl Takes {
    pub fn legendary_cost(self) -> u8 {
        match self {
            Takes::Legendary => 1,
            Takes::TwoLegendary => 2,
            Takes::ThreeLegendary => 3,
            _ => 0,
        }
    }
}

terms!(Trigger {
    #[default] Chosen = "it chooses",
    Part = "another feature uses it",
    FightStart = "the fight starts",
    TurnStart = "its turn starts",
    TurnEnd = "its turn ends",
    EnemyTurnStart = "an enemy's turn starts",
    Hits = "it hits",
    Fells = "it drops an enemy",
    AboutToBeHit = "it would be hit",
    AllyAboutToBeHit = "it or an ally would be hit",
    AboutToBeHurt = "an attack would hurt it",
    Struck = "it is hit",
    Damaged = "it takes damage",
    FailsSave = "it fails a save",
    EnemyCasts = "an enemy casts a spell",
    Dropping = "it would drop to 0 HP",
    Dies = "it dies",
    AboutToMiss = "it would miss",
    Missed = "it is missed",
    AboutToBeDamaged = "it would take damage",
    EnemyCloses = "an enemy comes into its reach",
    AllyAttacked = "an enemy beside it attacks an ally",
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Target {
    #[serde(skip_serializing_if = "unset")]
    pub who: Whom,
    /// Reach or range, in feet. With 0, an area starts at the creature.
    pub range: u16,
    /// How many different creatures.
    #[serde(skip_serializing_if = "is_one")]
    #[schemars(range(min = 1))]
    pub count: u8,
    /// How many rays or darts, each aimed anew.
    #[serde(skip_serializing_if = "is_one")]
    #[schemars(range(min = 1))]
    pub rays: u8,
    #[serde(skip_serializing_if = "unset")]
    pub area: Option<Area>,
}

impl Default for Target {
    fn default() -> Self {
        Self {
            who: Whom::Enemy,
            range: 5,
            count: 1,
            rays: 1,
            area: None,
        }
    }
}

impl Target {
    pub fn itself() -> Self {
        Self {
            who: Whom::Itself,
            ..Self::default()
        }
    }

    pub fn enemy_within(range: u16) -> Self {
        Self {
            range,
            ..Self::default()
        }
    }
}

terms!(Whom { #[default] Enemy = "enemy", Ally = "ally", Itself = "itself" });

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Area {
    pub shape: Shape,
    /// The radius, length or side.
    pub feet: u16,
    #[serde(skip_serializing_if = "unset")]
    pub spares_allies: bool,
    /// Affects the weakest first, until their hit points add up to this roll.
    #[serde(skip_serializing_if = "unset")]
    pub hp_pool: Option<crate::dice::Dice>,
}

terms!(Shape {
    #[default] Sphere = "sphere",
    Cone = "cone",
    Line = "line",
    Cube = "cube",
    Emanation = "emanation",
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Limit {
    #[serde(skip_serializing_if = "is_one")]
    #[schemars(range(min = 1))]
    pub uses: u8,
    pub per: Per,
    /// Features that name the same pool share its uses.
    #[serde(skip_serializing_if = "unset")]
    pub pool: String,
    /// How many uses it spends.
    #[serde(skip_serializing_if = "is_one")]
    #[schemars(range(min = 1))]
    pub cost: u8,
}

impl Default for Limit {
    fn default() -> Self {
        Self::new(1, Per::Day)
    }
}

impl Limit {
    pub fn new(uses: u8, per: Per) -> Self {
        Self {
            uses,
            per,
            pool: String::new(),
            cost: 1,
        }
    }
}

terms!(Per {
    #[default] Day = "day",
    ShortRest = "short rest",
    DayAndOneARest = "day, with one back on a short rest",
    Round = "round",
    Turn = "turn",
    Recharge6 = "recharge 6",
    Recharge5 = "recharge 5-6",
    Recharge4 = "recharge 4-6",
    Recharge3 = "recharge 3-6",
    Recharge2 = "recharge 2-6",
});

impl Per {
    const RECHARGES: [Per; 5] = [
        Per::Recharge6,
        Per::Recharge5,
        Per::Recharge4,
        Per::Recharge3,
        Per::Recharge2,
    ];

    pub fn needs_rest(self) -> bool {
        matches!(self, Per::Day | Per::ShortRest | Per::DayAndOneARest)
    }

    /// The lowest d6 that brings it back.
    pub fn recharges_on(self) -> Option<i32> {
        Self::RECHARGES
            .iter()
            .position(|&per| per == self)
            .map(|place| 6 - place as i32)
    }

    pub fn recharge(lowest: i32) -> Option<Per> {
        Self::RECHARGES
            .into_iter()
            .find(|per| per.recharges_on() == Some(lowest))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Magic {
    /// 0 for a cantrip.
    #[schemars(range(max = 9))]
    pub level: u8,
    /// Spends a slot of this level or higher.
    #[serde(skip_serializing_if = "unset")]
    pub slot: bool,
    /// Its attack is made with a weapon.
    #[serde(skip_serializing_if = "unset")]
    pub with_weapon: bool,
}

/// How much of a feature the fight takes into account.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Support {
    #[default]
    Simulated,
    /// It changes the fight, in the way described.
    Approximated(String),
    /// It could matter and is left out. A note names the part, if the rest is simulated.
    Ignored(String),
    /// It cannot change a fight.
    Harmless,
    /// What it gives, as described, is in the creature's numbers or in another of its features.
    Counted(String),
}
