//! Who fights.

use augury_model::{
    Creature, Edition, LAST_ROUND, MOST_COMBATANTS, MOST_HAZARDS, Rank, Script, Setting, Side, Tag,
};
use augury_model::{Problem, refuse};

const MOST_FEET: u16 = 1_000;

/// Who fights, with spells already turned into features.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    pub edition: Edition,
    pub setting: Setting,
    pub squads: Vec<Squad>,
    /// The monsters that can be summoned, and the beasts whose shape can be taken.
    pub reserves: Vec<Creature>,
    /// For a fight at the table: the DM's own tags that are in use.
    pub table: Option<Vec<Tag>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Squad {
    /// Its group's.
    pub id: String,
    pub side: Side,
    pub creature: Creature,
    pub count: u32,
    pub rank: Option<Rank>,
    pub late: u8,
    pub script: Script,
}

impl Squad {
    pub fn of(side: Side, count: u32, creature: Creature) -> Self {
        Self {
            id: String::new(),
            side,
            creature,
            count,
            rank: None,
            late: 0,
            script: Script::default(),
        }
    }
}

impl Lineup {
    pub fn check(&self) -> Result<(), Problem> {
        if self
            .squads
            .iter()
            .map(|squad| u64::from(squad.count))
            .sum::<u64>()
            > MOST_COMBATANTS.into()
        {
            refuse!("A fight can have at most 500 combatants.");
        }
        for (side, name) in [(Side::Party, "party member"), (Side::Foes, "foe")] {
            if !self
                .squads
                .iter()
                .any(|squad| squad.side == side && squad.count > 0)
            {
                refuse!("A fight needs at least one {name}.");
            }
        }
        if self.setting.distance > MOST_FEET {
            refuse!("The sides can start at most 1,000 feet apart.");
        }
        let room = &self.setting.room;
        if room.hazards.len() > MOST_HAZARDS {
            refuse!("A room can have at most {MOST_HAZARDS} hazards.");
        } else if room.abreast == Some(0) {
            refuse!("A room must be wide enough for one.");
        } else if !(1..=LAST_ROUND).contains(&self.setting.goal.rounds().unwrap_or(1)) {
            refuse!("A goal’s round is from 1 to {LAST_ROUND}.");
        }
        Ok(())
    }
}
