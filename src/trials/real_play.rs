//! The forecast against fights that were really played.

use rayon::prelude::*;

use crate::content::typed;
use crate::formats::spreadsheet::{Row, Sheet};
use crate::model::{Edition, Encounter, Setting, Stock};
use crate::planning::Forecast;
use crate::stats::Work;
use crate::{Problem, refuse};

const FIGHTS: u64 = 200;

/// One recorded fight, and what is forecast for it. Each figure is a share.
pub struct Recorded {
    pub grade: String,
    pub wipe: f64,
    pub hp_lost: f64,
    /// Fought to the end, and with retreat.
    pub forecast_wipes: [f64; 2],
    pub forecast_hp_lost: f64,
}

/// The file has the columns party, foes, grade, hp_lost and wipe. Fights of other grades are left out.
pub fn real_play(csv: &str, grades: &[&str], stock: Stock) -> Result<Vec<Recorded>, Problem> {
    let sheet = Sheet::read(csv, &["party", "foes", "grade", "hp_lost", "wipe"], &[])?;
    let rows = sheet.each_apart(|row| Ok((encounter(row, stock)?, recorded(row)?)));
    let mut rows: Vec<_> = rows.into_iter().collect::<Result<_, _>>()?;
    rows.retain(|it| grades.contains(&it.1.grade.as_str()));
    let forecast = |(seed, (encounter, recorded)): (usize, (Encounter, Recorded))| {
        let play = |party_retreats| {
            let setting = Setting {
                party_retreats,
                ..Setting::default()
            };
            let encounter = Encounter {
                setting,
                ..encounter.clone()
            };
            Forecast {
                encounter,
                seed: seed as u64,
                fights: Some(FIGHTS),
            }
            .finish()
        };
        let tallies = [play(false)?, play(true)?];
        Ok(Recorded {
            forecast_hp_lost: tallies[0].hp_lost(),
            forecast_wipes: tallies.map(|it| it.risks().wipe.share()),
            ..recorded
        })
    };
    rows.into_par_iter().enumerate().map(forecast).collect()
}

fn encounter(row: Row, stock: Stock) -> Result<Encounter, Problem> {
    let side = |column| {
        typed::side(
            row.text(column).unwrap_or_default(),
            Edition::Of2014,
            |_| None,
        )
    };
    let mut encounter = Encounter {
        party: side("party")?,
        foes: side("foes")?,
        ..Encounter::default()
    };
    encounter.party.iter_mut().for_each(|it| it.restock(stock));
    Ok(encounter)
}

fn recorded(row: Row) -> Result<Recorded, Problem> {
    let (Some(wipe), Some(hp_lost)) = (row.number("wipe")?, row.number("hp_lost")?) else {
        refuse!("wipe and hp_lost must both be there.");
    };
    let grade = row.text("grade").unwrap_or_default().into();
    Ok(Recorded {
        grade,
        wipe,
        hp_lost,
        forecast_wipes: [0.0; 2],
        forecast_hp_lost: 0.0,
    })
}
