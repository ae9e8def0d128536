//! Single fights: as rows of a results file, and one told turn by turn.

use serde::{Deserialize, Serialize};

use super::{Act, Calibration, Fight, Side, Turn};
use crate::{
    Problem,
    combat::Line,
    formats::{Cell, Table},
    model::Challenge,
    stats::Work,
};

/// The study's own headings.
const COLUMNS: &str = "party_hp party_extras frac_party_hp frac_party_extras num_party_down frac_party_down success \
    enemies_hp num_enemies_down num_enemies frac_enemies_down CRs totalXP num_rounds num_turns";

fn crs(fight: &Fight, between: &str) -> String {
    fight
        .group
        .crs
        .iter()
        .map(Challenge::to_string)
        .collect::<Vec<_>>()
        .join(between)
}

fn row(fight: &Fight) -> Vec<Cell> {
    let ((hp_left, extras_left), enemies) = (fight.shares_left(), fight.group.crs.len() as f64);
    vec![
        Cell::whole(fight.party_hp),
        Cell::whole(fight.extras_left),
        Cell::Share(hp_left),
        Cell::Share(extras_left),
        Cell::whole(fight.pcs_down),
        Cell::Share(f64::from(fight.pcs_down) / f64::from(fight.start.pcs)),
        Cell::whole(fight.won),
        Cell::whole(fight.enemies_hp),
        Cell::whole(fight.enemies_down),
        Cell::whole(enemies),
        Cell::Share(f64::from(fight.enemies_down) / enemies),
        Cell::Text(crs(fight, "_")),
        Cell::whole(fight.group.xp),
        Cell::whole(fight.rounds),
        fight.turns.map_or(Cell::text(""), Cell::whole),
    ]
}

/// A calibration's fights as the text of a CSV file, a row each. It is large, so it is made only
/// when asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FightRows(pub Calibration);

impl Work for FightRows {
    type Report = String;

    fn batches(&self) -> u32 {
        self.0.fight_batches()
    }

    fn run(&self, batch: u32) -> Result<String, Problem> {
        let fights = self.0.batch(batch)?;
        let rows = fights
            .numbers
            .clone()
            .map(|number| Ok(row(&fights.fight(number)?)));
        Ok(Table::new(
            COLUMNS.split(' '),
            rows.collect::<Result<Vec<_>, Problem>>()?,
        )
        .to_csv())
    }

    fn merge(report: &mut String, next: String) {
        report.push_str(next.split_once('\n').map_or("", |(_headings, rows)| rows));
    }
}

/// One of a calibration's fights, of its first grade.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OneFight {
    pub calibration: Calibration,
    /// From 0.
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightStory {
    pub fight: Fight,
    /// The pooled model tells turns, and the full engine lines.
    pub turns: Vec<Turn>,
    pub lines: Vec<Line>,
}

impl Work for OneFight {
    type Report = FightStory;

    fn batches(&self) -> u32 {
        1
    }

    fn run(&self, _: u32) -> Result<FightStory, Problem> {
        self.calibration.batch(0)?.story(self.number)
    }

    fn merge(_: &mut FightStory, _: FightStory) {}
}

impl FightStory {
    pub fn summary(&self) -> String {
        let Fight {
            won,
            rounds,
            party_hp,
            extras_left,
            pcs_down,
            group,
            ..
        } = &self.fight;
        let named = |(count, name): &(u32, String)| {
            if *count == 1 {
                name.clone()
            } else {
                format!("{name} ×{count}")
            }
        };
        let foes = match &self.fight.enemies[..] {
            [] => format!("CR {}", crs(&self.fight, ", ")),
            enemies => enemies.iter().map(named).collect::<Vec<_>>().join(", "),
        };
        let result = if *won { "won" } else { "lost" };
        format!(
            "The party {result} in round {rounds} against {foes} ({} XP). HP left: {}. Extras \
             left: {extras_left}. PCs down: {pcs_down}.",
            group.xp,
            party_hp.max(0.0),
        )
    }

    pub fn table(&self) -> Table {
        if !self.lines.is_empty() {
            let rows = self
                .lines
                .iter()
                .map(|line| vec![Cell::whole(line.round), Cell::text(&line.text)]);
            return Table::new(["Round", "What happens"], rows);
        }
        let row = |turn: &Turn| {
            let (who, whom) = if turn.side == Side::Party {
                ("A PC", "an enemy")
            } else {
                ("An enemy", "a PC")
            };
            let act = match turn.act {
                Act::Heal { raised } => {
                    format!("heals{}", if raised { " and raises a PC" } else { "" })
                }
                Act::Attack {
                    d20,
                    boosted,
                    damage,
                } => {
                    let result = if damage > 0.0 {
                        format!("hits for {damage}")
                    } else {
                        "misses".into()
                    };
                    format!(
                        "{}rolls {d20} and {result}",
                        if boosted { "spends an extra, " } else { "" }
                    )
                }
            };
            let downed = if turn.downed {
                format!("; {whom} goes down")
            } else {
                String::new()
            };
            let what = Cell::Text(format!("{who} {act}{downed}"));
            vec![
                Cell::whole(turn.round),
                what,
                Cell::whole(turn.party_hp),
                Cell::Number(turn.enemies_hp, 1),
            ]
        };
        Table::new(
            ["Round", "What happens", "Party HP", "Enemy HP"],
            self.turns.iter().map(row),
        )
    }
}
