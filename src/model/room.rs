//! The place where a fight is fought, as parts that a DM can mix.

use serde::{Deserialize, Serialize};

use super::{Ability, Condition, DamageType, terms::terms, unset};
use crate::dice::Dice;

pub const MOST_HAZARDS: usize = 6;

/// The default is open, lit and level ground.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Room {
    /// How many of a side can fight hand to hand at once.
    #[serde(skip_serializing_if = "unset")]
    pub abreast: Option<u8>,
    #[serde(skip_serializing_if = "unset")]
    pub light: Light,
    #[serde(skip_serializing_if = "unset")]
    pub ground: Ground,
    /// That of each foe who can shoot, unless its group has its own.
    #[serde(skip_serializing_if = "unset")]
    pub archers: Post,
    #[serde(skip_serializing_if = "unset")]
    pub drop: Option<Fall>,
    #[serde(skip_serializing_if = "unset")]
    pub hazards: Vec<Hazard>,
}

terms!(Light { #[default] Lit = "lit", Torch = "only the party’s torch", Dark = "dark" });
terms!(Ground { #[default] Clear = "clear", Difficult = "difficult", Underwater = "under water" });

terms!(
    /// Where a group stands as the fight starts.
    Post {
        #[default] Open = "in the open",
        HalfCover = "half cover",
        ThreeQuarters = "three-quarters cover",
        Ledge = "up on a ledge",
        Battlements = "on battlements",
        Slits = "behind arrow slits",
    }
);

impl Post {
    /// What it adds to AC and to Dexterity saves.
    pub fn cover(self) -> i32 {
        match self {
            Post::Open | Post::Ledge => 0,
            Post::HalfCover | Post::Battlements => 2,
            Post::ThreeQuarters | Post::Slits => 5,
        }
    }

    /// Nobody walks to it, or from it.
    pub fn is_out_of_reach(self) -> bool {
        self >= Post::Ledge
    }

    pub fn about(self) -> &'static str {
        match self {
            Post::Open => "No cover.",
            Post::HalfCover => "+2 AC and Dex saves, until they move.",
            Post::ThreeQuarters => "+5 AC and Dex saves, until they move.",
            Post::Ledge => "Only a flier can close with them.",
            Post::Battlements => "+2 AC and Dex saves. Only a flier can close.",
            Post::Slits => "+5 AC and Dex saves. Nobody can close.",
        }
    }
}

/// What becomes of someone who is pushed, and fails a Dexterity save to catch the edge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fall {
    pub dc: u8,
    pub damage: Dice,
    #[serde(rename = "type")]
    pub kind: DamageType,
}

impl Fall {
    /// Of 40 feet.
    pub fn chasm() -> Self {
        Self {
            dc: 10,
            damage: Dice::new(4, 6, 0),
            kind: DamageType::Bludgeoning,
        }
    }

    pub fn lava() -> Self {
        Self {
            dc: 10,
            damage: Dice::new(10, 10, 0),
            kind: DamageType::Fire,
        }
    }
}

/// A trap, or a danger of the place, that goes off in every round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hazard {
    pub name: String,
    /// It loses ties.
    pub initiative: u8,
    /// How many it catches, by chance.
    pub victims: u8,
    /// Otherwise the foes know where not to stand.
    #[serde(skip_serializing_if = "unset")]
    pub catches_foes: bool,
    pub save: Ability,
    pub dc: u8,
    /// A save halves it.
    pub damage: Dice,
    #[serde(rename = "type")]
    pub kind: DamageType,
    /// On a failed save, until the end of the victim's next turn.
    #[serde(skip_serializing_if = "unset")]
    pub condition: Option<Condition>,
    /// Without one, nothing stops it.
    pub disarm_dc: Option<u8>,
}

impl Default for Hazard {
    fn default() -> Self {
        Self {
            name: "Scything blades".into(),
            initiative: 20,
            victims: 2,
            catches_foes: false,
            save: Ability::Dexterity,
            dc: 13,
            damage: Dice::new(2, 10, 0),
            kind: DamageType::Slashing,
            condition: None,
            disarm_dc: Some(15),
        }
    }
}

terms!(
    /// The rooms that are picked by name.
    Layout {
        #[default] Open = "open",
        Corridor = "corridor",
        Doorway = "doorway",
        Bridge = "bridge",
        ArrowSlits = "arrow slits",
        Dark = "dark",
        Water = "water",
        Trapped = "trapped",
    }
);

impl Layout {
    pub fn room(self) -> Room {
        let mut it = Room::default();
        match self {
            Layout::Open => {}
            Layout::Corridor => it.abreast = Some(2),
            Layout::Doorway => it.abreast = Some(1),
            Layout::Bridge => (it.abreast, it.drop) = (Some(2), Some(Fall::chasm())),
            Layout::ArrowSlits => it.archers = Post::Slits,
            Layout::Dark => it.light = Light::Dark,
            Layout::Water => it.ground = Ground::Underwater,
            Layout::Trapped => it.hazards.push(Hazard::default()),
        }
        it
    }
}

impl Room {
    /// Too narrow to spread out in.
    pub fn is_narrow(&self) -> bool {
        self.abreast.is_some_and(|it| it <= 2)
    }

    /// A sentence for each of its parts.
    pub fn in_words(&self) -> Vec<String> {
        let abreast = self
            .abreast
            .map(|it| format!("Each side fights {it} abreast."));
        let light = match self.light {
            Light::Lit => None,
            Light::Torch => Some("Dark beyond the party’s torch.".into()),
            Light::Dark => Some("Dark: only darkvision sees.".into()),
        };
        let ground = match self.ground {
            Ground::Clear => None,
            Ground::Difficult => Some("Difficult ground halves speed.".into()),
            Ground::Underwater => {
                Some("Under water: walkers are slow, and most weapons clumsy.".into())
            }
        };
        let archers = (self.archers != Post::Open).then(|| {
            format!(
                "Foes who can shoot: {}. {}",
                super::Term::word(self.archers),
                self.archers.about()
            )
        });
        let drop = self.drop.as_ref().map(|Fall { dc, damage, kind }| {
            format!("Anyone pushed makes a DC {dc} Dex save or falls, for {damage} {kind}.")
        });
        let parts = [abreast, light, ground, archers, drop]
            .into_iter()
            .flatten();
        parts
            .chain(self.hazards.iter().map(Hazard::in_words))
            .collect()
    }
}

impl Hazard {
    pub fn in_words(&self) -> String {
        let Self {
            name,
            initiative,
            victims,
            dc,
            damage,
            kind,
            ..
        } = self;
        let whom = if self.catches_foes {
            "either side"
        } else {
            "the party"
        };
        let condition = self.condition.map(|it| format!(" and {it}"));
        let disarm = self.disarm_dc.map(|dc| format!(" DC {dc} to disarm."));
        format!(
            "{name}, on initiative {initiative}: {victims} of {whom}, DC {dc} {} save, {damage} {kind}{}.{}",
            self.save.short(),
            condition.unwrap_or_default(),
            disarm.unwrap_or_default()
        )
    }
}
