use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Build, Challenge, Creature, Edition, Edits, Goal, Room, Script, Stock, terms::terms, unset,
};
use crate::{Problem, refuse};

pub const MOST_COMBATANTS: u32 = 500;

/// A fight as the DM plans it. It names its content, so a saved fight gains from better rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Encounter {
    pub name: String,
    pub edition: Edition,
    pub party: Vec<Group>,
    pub foes: Vec<Group>,
    pub setting: Setting,
    /// Kept, so that a shared fight shows the same numbers.
    pub seed: u32,
    #[serde(skip_serializing_if = "unset")]
    pub party_name: String,
    /// Only as it is stored: the library's party, whose members fight beside those in `party`.
    #[serde(skip_serializing_if = "unset")]
    pub party_id: String,
    /// Only as it is stored: what differs for that party's members in this fight.
    #[serde(skip_serializing_if = "unset")]
    pub seats: Vec<Seat>,
}

/// A group's part in one fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Seat {
    /// The group's.
    pub id: String,
    pub count: u32,
    #[serde(skip_serializing_if = "unset")]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "unset")]
    pub late: u8,
    #[serde(skip_serializing_if = "unset")]
    pub absent: bool,
    #[serde(skip_serializing_if = "unset")]
    pub script: Script,
}

terms!(Side { #[default] Party = "party", Foes = "foes" });

impl Side {
    /// The side that it fights.
    #[inline]
    pub fn other(self) -> Side {
        if self == Side::Party {
            Side::Foes
        } else {
            Side::Party
        }
    }
}

impl Encounter {
    /// The party's, then the foes'.
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.party.iter().chain(&self.foes)
    }

    pub fn groups_mut(&mut self) -> impl Iterator<Item = &mut Group> {
        self.party.iter_mut().chain(&mut self.foes)
    }

    pub fn group(&self, id: &str) -> Option<&Group> {
        self.groups().find(|group| group.id == id)
    }

    /// Gives ids to the groups and features that lack them, the same each time.
    pub fn identify(&mut self) {
        let mut taken = BTreeSet::new();
        Group::identify(&mut self.party, "p", &mut taken);
        Group::identify(&mut self.foes, "f", &mut taken);
    }

    /// Each character gains so many levels, or loses them, as far as levels go.
    pub fn raise_levels(&mut self, by: i32) {
        for group in &mut self.party {
            if let Who::Character(build) = &mut group.who {
                build.set_total_level((i32::from(build.total_level()) + by).clamp(1, 20) as u8);
            }
        }
    }

    /// A new fight for the same party. Who is absent tonight still is; nobody is late.
    pub fn sequel(&self, seed: u32) -> Self {
        let mut sequel = Self {
            name: String::new(),
            foes: Vec::new(),
            setting: Setting::default(),
            seed,
            ..self.clone()
        };
        for group in &mut sequel.party {
            (group.late, group.script) = Default::default();
        }
        for seat in &mut sequel.seats {
            (seat.late, seat.script) = Default::default();
        }
        sequel
    }

    /// That of all the party's characters, if they agree. With none, it is the usual one.
    pub fn stock(&self) -> Option<Stock> {
        let mut each = self.party.iter().filter_map(|group| match &group.who {
            Who::Character(build) => Some(build.stock),
            _ => None,
        });
        let first = each.next().unwrap_or(Stock::Typical);
        each.all(|it| it == first).then_some(first)
    }

    /// How many are in the fight.
    pub fn head_count(&self) -> u64 {
        self.groups()
            .filter(|group| group.is_present())
            .map(|group| u64::from(group.count))
            .sum()
    }

    pub fn check_head_count(&self) -> Result<(), Problem> {
        if self.head_count() > MOST_COMBATANTS.into() {
            refuse!("A fight can have at most 500 combatants.");
        }
        Ok(())
    }

    pub fn side(&self, side: Side) -> &Vec<Group> {
        if side == Side::Party {
            &self.party
        } else {
            &self.foes
        }
    }

    pub fn side_mut(&mut self, side: Side) -> &mut Vec<Group> {
        if side == Side::Party {
            &mut self.party
        } else {
            &mut self.foes
        }
    }
}

/// Some number of one kind of creature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// Every group in the library has one, which no other in its encounter or party has.
    #[serde(default, skip_serializing_if = "unset")]
    pub id: String,
    pub who: Who,
    pub count: u32,
    /// In place of the creature's own name.
    #[serde(default, skip_serializing_if = "unset")]
    pub name: String,
    #[serde(default, skip_serializing_if = "unset")]
    pub edits: Edits,
    /// Without one, it stands where its best attack suggests.
    #[serde(default, skip_serializing_if = "unset")]
    pub rank: Option<Rank>,
    /// How many rounds late it arrives.
    #[serde(default, skip_serializing_if = "unset")]
    pub late: u8,
    #[serde(default, skip_serializing_if = "unset")]
    pub absent: bool,
    #[serde(default, skip_serializing_if = "unset")]
    pub script: Script,
}

impl Group {
    pub fn of(count: u32, who: Who) -> Self {
        Self {
            id: String::new(),
            who,
            count,
            name: String::new(),
            edits: Edits::default(),
            rank: None,
            late: 0,
            absent: false,
            script: Script::default(),
        }
    }

    /// Each that lacks an id of its own gets `side` and a number.
    pub fn identify(groups: &mut [Group], side: &str, taken: &mut BTreeSet<String>) {
        for (mut number, group) in (1..).zip(groups) {
            while group.id.is_empty() || !taken.insert(group.id.clone()) {
                group.id = format!("{side}{number}");
                number += 1;
            }
            group.edits.tell_features_apart();
            if let Who::Homebrew(creature) = &mut group.who {
                creature.tell_features_apart();
            }
        }
    }

    /// Whether it is the same character or creature, at whatever level. Two parties from files may
    /// have the same ids, so an id is not enough.
    pub fn is_the_same_as(&self, other: &Group) -> bool {
        self.id == other.id
            && match (&self.who, &other.who) {
                (Who::Character(own), Who::Character(other)) => own.class == other.class,
                (Who::Homebrew(own), Who::Homebrew(other)) => own.name == other.name,
                (own, other) => own == other,
            }
    }

    pub fn is_a_character(&self) -> bool {
        match &self.who {
            Who::Homebrew(creature) => creature.level.is_some(),
            who => matches!(who, Who::Character(_)),
        }
    }

    pub fn seat(&self) -> Seat {
        Seat {
            id: self.id.clone(),
            count: self.count,
            rank: self.rank,
            late: self.late,
            absent: self.absent,
            script: self.script,
        }
    }

    pub fn take_seat(&mut self, seat: &Seat) {
        (self.count, self.rank) = (seat.count, seat.rank);
        (self.late, self.absent, self.script) = (seat.late, seat.absent, seat.script);
    }

    pub fn is_present(&self) -> bool {
        !self.absent && self.count > 0
    }

    /// When it comes, if not at the start: "round 3".
    pub fn arrival(&self) -> Option<String> {
        match self.script.cue {
            Some(cue) => Some(cue.to_string()),
            None => (self.late > 0).then(|| format!("round {}", u16::from(self.late) + 1)),
        }
    }

    /// Gives a character this kind of stock.
    pub fn restock(&mut self, stock: Stock) {
        if let Who::Character(build) = &mut self.who {
            build.stock = stock;
        }
    }

    /// Whether it is a character that nobody has fitted to a real sheet.
    pub fn is_stock(&self) -> bool {
        matches!(&self.who, Who::Character(build) if build.is_stock() && unset(&self.edits))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[allow(
    clippy::large_enum_variant,
    reason = "a fight has few groups, and half are characters"
)]
pub enum Who {
    Monster {
        edition: Edition,
        id: String,
    },
    Character(Build),
    Placeholder(Challenge),
    Homebrew(Box<Creature>),
    /// Only as it is stored: the library's creature with this id.
    Saved(String),
}

terms!(Rank { #[default] Front = "front", Back = "back" });

/// Where and how the fight is fought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setting {
    /// Feet between the front ranks. With 0, everyone reaches everyone.
    pub distance: u16,
    pub party_tactics: Tactics,
    pub foe_tactics: Tactics,
    pub spending: Spending,
    #[serde(skip_serializing_if = "unset")]
    pub spacing: Spacings,
    /// The party runs when the fight has turned against it.
    #[serde(skip_serializing_if = "unset")]
    pub party_retreats: bool,
    #[serde(skip_serializing_if = "unset")]
    pub surprised: Surprise,
    #[serde(skip_serializing_if = "unset")]
    pub party_morale: Option<Morale>,
    #[serde(skip_serializing_if = "unset")]
    pub foe_morale: Option<Morale>,
    #[serde(skip_serializing_if = "unset")]
    pub rolled_hp: bool,
    #[serde(skip_serializing_if = "unset")]
    pub group_initiative: bool,
    #[serde(skip_serializing_if = "unset")]
    pub sunlight: bool,
    #[serde(skip_serializing_if = "unset")]
    pub somewhere_to_hide: bool,
    #[serde(skip_serializing_if = "unset")]
    pub room: Room,
    #[serde(skip_serializing_if = "unset")]
    pub goal: Goal,
}

impl Default for Setting {
    fn default() -> Self {
        Self {
            distance: 30,
            party_tactics: Tactics::Smart,
            foe_tactics: Tactics::Natural,
            spending: Spending::Measured,
            spacing: Spacings::default(),
            party_retreats: false,
            surprised: Surprise::Nobody,
            party_morale: None,
            foe_morale: None,
            rolled_hp: false,
            group_initiative: false,
            sunlight: false,
            somewhere_to_hide: false,
            room: Room::default(),
            goal: Goal::Defeat,
        }
    }
}

impl Setting {
    #[inline]
    pub fn tactics(&self, side: Side) -> Tactics {
        if side == Side::Party {
            self.party_tactics
        } else {
            self.foe_tactics
        }
    }

    #[inline]
    pub fn morale(&self, side: Side) -> Option<Morale> {
        if side == Side::Party {
            self.party_morale
        } else {
            self.foe_morale
        }
    }
}

terms!(Tactics {
    #[default] Smart = "smart",
    Focus = "focus",
    Spread = "spread",
    Natural = "natural",
    Ruthless = "ruthless",
});
terms!(Spending { Sparing = "sparing", #[default] Measured = "measured", Free = "free" });
terms!(Spacing { Packed = "packed", #[default] Loose = "loose", Scattered = "scattered" });
terms!(Surprise { #[default] Nobody = "nobody", Party = "party", Foes = "foes" });

/// How close each side stands. One with no spacing is loose, until it chooses to spread out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredSpacings", into = "StoredSpacings")]
pub struct Spacings {
    pub party: Option<Spacing>,
    pub foes: Option<Spacing>,
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a spacing is packed, loose or scattered"
)]
enum StoredSpacings {
    Both(Spacing),
    Each {
        #[serde(skip_serializing_if = "unset")]
        party: Option<Spacing>,
        #[serde(skip_serializing_if = "unset")]
        foes: Option<Spacing>,
    },
}

impl From<StoredSpacings> for Spacings {
    fn from(stored: StoredSpacings) -> Self {
        match stored {
            StoredSpacings::Both(spacing) => Self::both(spacing),
            StoredSpacings::Each { party, foes } => Self { party, foes },
        }
    }
}

impl From<Spacings> for StoredSpacings {
    fn from(Spacings { party, foes }: Spacings) -> Self {
        match party {
            Some(spacing) if party == foes => Self::Both(spacing),
            _ => Self::Each { party, foes },
        }
    }
}

impl Spacings {
    pub fn both(spacing: Spacing) -> Self {
        Self {
            party: Some(spacing),
            foes: Some(spacing),
        }
    }

    #[inline]
    pub fn of(self, side: Side) -> Option<Spacing> {
        if side == Side::Party {
            self.party
        } else {
            self.foes
        }
    }
}

impl Surprise {
    #[inline]
    pub fn catches(self, side: Side) -> bool {
        matches!(
            (self, side),
            (Surprise::Party, Side::Party) | (Surprise::Foes, Side::Foes)
        )
    }
}

/// When a side, or a group, gives up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Morale {
    /// The percent of its hit points at or below which it does.
    pub at_percent: u8,
    /// A side that flees takes parting blows; one that surrenders does not.
    pub flees: bool,
}
