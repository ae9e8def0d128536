use serde::{Deserialize, Serialize};

use crate::{
    Problem,
    formats::spreadsheet::{Sheet, plain},
    model::Challenge,
    model::within,
    refuse,
    stats::Work,
};

pub(super) const MOST_ENTITIES: usize = 2_000;

/// A creature, a party or a horde, reduced to six numbers. The fields are the CSV file's columns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entity {
    pub name: String,
    pub kind: Kind,
    /// The stated challenge rating; a party's level; a horde's size.
    pub cr: Option<f64>,
    pub ac: f64,
    pub hp: f64,
    pub init: f64,
    /// Attacks in a turn.
    pub att_num: u32,
    pub hit_mod: f64,
    /// The damage of every hit.
    pub dam_avg: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Monster,
    Horde,
    Fighters,
    Wizards,
    Random,
    Bestiary,
    Own,
}

/// What win share is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attribute {
    Init,
    Ac,
    HitMod,
    AttNum,
    DamAvg,
    Hp,
    DamMax,
    HpDam,
    Cr,
}

impl Kind {
    pub const ALL: [Kind; 7] = [
        Kind::Monster,
        Kind::Horde,
        Kind::Fighters,
        Kind::Wizards,
        Kind::Random,
        Kind::Bestiary,
        Kind::Own,
    ];

    pub fn name(self) -> &'static str {
        [
            "monster", "horde", "fighters", "wizards", "random", "bestiary", "own",
        ][self as usize]
    }

    pub fn title(self) -> &'static str {
        [
            "Generic monsters",
            "Hordes",
            "Fighters",
            "Wizards",
            "Random entities",
            "Bestiary monsters",
            "Your own",
        ][self as usize]
    }
}

impl Attribute {
    /// The six numbers, in the order of [`Entity::six`].
    pub const SIX: [Attribute; 6] = [
        Self::Init,
        Self::Ac,
        Self::HitMod,
        Self::AttNum,
        Self::DamAvg,
        Self::Hp,
    ];

    pub fn all() -> impl Iterator<Item = Attribute> {
        Self::SIX
            .into_iter()
            .chain([Self::DamMax, Self::HpDam, Self::Cr])
    }

    pub fn name(self) -> &'static str {
        [
            "init", "ac", "hit_mod", "att_num", "dam_avg", "hp", "dam_max", "hp_dam", "cr",
        ][self as usize]
    }

    /// For a chart's axis.
    pub fn title(self) -> &'static str {
        [
            "Initiative",
            "AC",
            "To hit",
            "Attacks",
            "Hit damage",
            "HP",
            "Turn damage",
            "√(HP × damage)",
            "CR",
        ][self as usize]
    }

    /// For the middle of a sentence.
    pub fn in_words(self) -> &'static str {
        [
            "initiative",
            "armour class",
            "the attack bonus",
            "attacks a turn",
            "damage a hit",
            "hit points",
            "damage a turn",
            "√(HP × damage)",
            "challenge rating",
        ][self as usize]
    }

    /// `None` only for a challenge rating that was not stated.
    pub fn of(self, entity: &Entity) -> Option<f64> {
        let dam_max = f64::from(entity.att_num) * entity.dam_avg;
        match self {
            Self::Cr => entity.cr,
            Self::DamMax => Some(dam_max),
            Self::HpDam => Some((dam_max * entity.hp).sqrt()),
            _ => Some(entity.six()[self as usize]),
        }
    }
}

impl Default for Entity {
    fn default() -> Self {
        let (name, cr) = ("Ogre".into(), None);
        Self {
            name,
            kind: Kind::Own,
            cr,
            ac: 11.0,
            hp: 59.0,
            init: -1.0,
            att_num: 1,
            hit_mod: 6.0,
            dam_avg: 13.0,
        }
    }
}

impl Entity {
    pub fn six(&self) -> [f64; 6] {
        [
            self.init,
            self.ac,
            self.hit_mod,
            self.att_num.into(),
            self.dam_avg,
            self.hp,
        ]
    }

    pub fn check(&self) -> Result<(), Problem> {
        let limits = [
            (-100, 100),
            (0, 100),
            (-100, 100),
            (0, 100),
            (0, 100_000),
            (1, 100_000),
        ];
        let cr = self.cr.map(|cr| ((Attribute::Cr, cr), (0, 30)));
        for ((attribute, value), (least, most)) in Attribute::SIX
            .into_iter()
            .zip(self.six())
            .zip(limits)
            .chain(cr)
        {
            within(attribute.name(), value, least..=most)?;
        }
        Ok(())
    }
}

/// The text of a CSV file, for a worker to read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EntityFile(pub String);

impl Work for EntityFile {
    type Report = Vec<Entity>;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<Vec<Entity>, Problem> {
        read_entities(&self.0)
    }

    fn merge(_: &mut Vec<Entity>, _: Vec<Entity>) {}
}

/// The entities in a CSV file.
pub fn read_entities(text: &str) -> Result<Vec<Entity>, Problem> {
    let mut count = 0;
    Sheet::read(
        text,
        &Attribute::SIX.map(Attribute::name),
        &["name", "cr", "kind"],
    )?
    .each(|row| {
        count += 1;
        if count > MOST_ENTITIES {
            refuse!("A contest holds at most 2,000 entities.");
        }
        let attacks = row.required_number("att_num")?;
        if attacks.fract() != 0.0 || !(0.0..=100.0).contains(&attacks) {
            refuse!("att_num must be a whole number from 0 to 100, not {attacks}.");
        }
        let kind = row.text("kind").map(plain).unwrap_or_default();
        let entity = Entity {
            name: row
                .text("name")
                .map_or_else(|| format!("Entity {count}"), String::from),
            kind: Kind::ALL
                .into_iter()
                .find(|known| known.name() == kind)
                .unwrap_or(Kind::Own),
            // An estimated rating, such as 2.5, is welcome too.
            cr: match row.challenge("cr") {
                Ok(cr) => cr.map(Challenge::number),
                Err(problem) => row.number("cr").map_err(|_| problem)?,
            },
            ac: row.required_number("ac")?,
            hp: row.required_number("hp")?,
            init: row.required_number("init")?,
            att_num: attacks as u32,
            hit_mod: row.required_number("hit_mod")?,
            dam_avg: row.required_number("dam_avg")?,
        };
        entity.check().map(|()| entity)
    })
}
