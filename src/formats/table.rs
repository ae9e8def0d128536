use std::fmt;

use serde::{Deserialize, Serialize};

use crate::stats::percent;

/// Results in rows and columns, for the terminal, the page or a spreadsheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    Text(String),
    /// A number, and how many decimals to show. A spreadsheet gets all of them.
    Number(f64, u8),
    /// From 0 to 1, shown as a percent.
    Share(f64),
    /// A number for a spreadsheet, and how it is said everywhere else.
    Worded(f64, String),
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Cell::Text(text.to_string())
    }

    pub fn whole(number: impl Into<f64>) -> Self {
        Cell::Number(number.into(), 0)
    }

    fn for_spreadsheet(&self) -> String {
        match self {
            Cell::Text(text) => inert(text),
            Cell::Number(number, _) | Cell::Share(number) | Cell::Worded(number, _) => {
                number.to_string()
            }
        }
    }
}

/// A spreadsheet would run text that starts like a formula. An apostrophe keeps it text.
fn inert(text: &str) -> String {
    let risky =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    if risky {
        format!("'{text}")
    } else {
        text.into()
    }
}

/// A whole number with its thousands set apart: 12,500.
pub fn thousands(number: u64) -> String {
    if number < 1_000 {
        number.to_string()
    } else {
        format!("{},{:03}", thousands(number / 1_000), number % 1_000)
    }
}

/// "1 attack", "2 attacks".
pub fn counted(count: impl Into<u64>, thing: &str) -> String {
    let count = count.into();
    format!(
        "{} {thing}{}",
        thousands(count),
        if count == 1 { "" } else { "s" }
    )
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cell::Text(text) | Cell::Worded(_, text) => out.write_str(text),
            Cell::Number(number, 0) if *number >= 1_000.0 => {
                out.write_str(&thousands(number.round() as u64))
            }
            Cell::Number(number, decimals) => write!(out, "{number:.0$}", usize::from(*decimals)),
            Cell::Share(share) => out.write_str(&percent(*share)),
        }
    }
}

impl Table {
    pub fn new(
        columns: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        Self {
            columns: columns.into_iter().map(|name| name.to_string()).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    /// Whether a column holds figures, which line up on the right.
    pub fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| {
            row.get(column)
                .is_some_and(|cell| !matches!(cell, Cell::Text(_)))
        })
    }

    pub fn to_csv(&self) -> String {
        let mut csv = csv::WriterBuilder::new()
            .flexible(true)
            .from_writer(Vec::new());
        let header = self
            .columns
            .iter()
            .map(|name| inert(name))
            .collect::<Vec<_>>();
        let rows = self
            .rows
            .iter()
            .map(|row| row.iter().map(Cell::for_spreadsheet).collect());
        for record in std::iter::once(header).chain(rows) {
            csv.write_record(record)
                .expect("writing to memory cannot fail");
        }
        String::from_utf8_lossy(&csv.into_inner().expect("writing to memory cannot fail"))
            .into_owned()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = self
            .rows
            .iter()
            .map(|row| row.iter().map(Cell::to_string).collect());
        let lines: Vec<Vec<String>> = std::iter::once(self.columns.clone()).chain(rows).collect();
        let width = |column| {
            lines
                .iter()
                .filter_map(|line| line.get(column))
                .map(|c: &String| c.chars().count())
                .max()
        };
        let layout: Vec<_> = (0..self.columns.len())
            .map(|c| (width(c).unwrap_or(0), self.is_numeric(c)))
            .collect();
        for line in &lines {
            let cells = line.iter().zip(&layout).map(|(cell, &(width, numeric))| {
                if numeric {
                    format!("{cell:>width$}")
                } else {
                    format!("{cell:<width$}")
                }
            });
            writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_like_a_formula_stays_text_and_a_negative_number_stays_a_number() {
        let table = Table::new(
            ["Name", "Bonus"],
            [vec![Cell::text("=SUM(A1,A2)"), Cell::whole(-2)]],
        );
        assert_eq!(table.to_csv(), "Name,Bonus\n\"'=SUM(A1,A2)\",-2\n");
    }
}
