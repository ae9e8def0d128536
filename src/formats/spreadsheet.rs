//! Reading tables as spreadsheets save them.

use crate::{Problem, model::Challenge, refuse};

/// How far down the header may be, below titles and notes.
const MOST_TITLE_ROWS: usize = 50;

/// The rows under a header, in the columns that were asked for.
#[derive(Clone, Debug)]
pub struct Sheet {
    columns: Vec<&'static str>,
    /// Each row's line in the file, and a cell for each of `columns`.
    rows: Vec<(usize, Vec<String>)>,
    decimal_mark: Option<char>,
}

/// One row of a [`Sheet`]. A blank cell and a missing column are both `None`.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    sheet: &'a Sheet,
    cells: &'a [String],
}

/// A heading without its case, spaces and punctuation, so that `Hit Mod` is `hit_mod`.
pub fn plain(heading: &str) -> String {
    heading
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

fn first_name(column: &str) -> &str {
    column.split('|').next().unwrap_or_default()
}

fn is_called(heading: &str, column: &str) -> bool {
    column.split('|').any(|name| plain(name) == heading)
}

impl Sheet {
    /// Finds the separator and the header by looking for the `required` columns. Other columns are
    /// passed over.
    /// A column may have several names, as in `hp|hit points`, and is asked for by the first.
    pub fn read(
        text: &str,
        required: &[&'static str],
        optional: &[&'static str],
    ) -> Result<Self, Problem> {
        super::check_size(text.len() as u64)?;
        let text = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let (separator, header_line, header) = find_header(&text, required)?;
        let columns = [required, optional].concat();
        let mut places = Vec::new();
        for column in &columns {
            let mut found = (0..header.len()).filter(|&place| is_called(&header[place], column));
            places.push(found.next());
            if found.next().is_some() {
                refuse!(
                    "Line {header_line}: there are two columns named {}.",
                    first_name(column)
                );
            }
        }
        let mut rows = Vec::new();
        let mut records = records(&text, separator)
            .filter(|record| record.0 > header_line)
            .peekable();
        while let Some((line, cells)) = records.next() {
            let words: Vec<String> = cells.iter().map(|cell| plain(cell)).collect();
            let is_note = cells[0].starts_with('#') && words[1..].iter().all(String::is_empty);
            let is_total =
                records.peek().is_none() && ["total", "totals"].contains(&words[0].as_str());
            if is_note || is_total || words == header {
                continue;
            }
            if words.iter().skip(header.len()).any(|word| !word.is_empty()) {
                let mark = char::from(separator);
                refuse!(
                    "Line {line}: there are more cells than headings. Put quotes round a \
                     value with “{mark}” in it."
                );
            }
            let cell = |place: &Option<usize>| {
                place
                    .and_then(|place| cells.get(place))
                    .cloned()
                    .unwrap_or_default()
            };
            rows.push((line, places.iter().map(cell).collect::<Vec<_>>()));
        }
        if rows.is_empty() {
            refuse!("There are no rows under the headings.");
        }
        // A value such as 0,5 shows how to read one such as 1,250.
        let shows = |mark| {
            let mut cells = rows.iter().flat_map(|row| &row.1);
            cells.any(|cell| {
                read_with(cell, mark).is_some() && read_with(cell, other_mark(mark)).is_none()
            })
        };
        let decimal_mark = match (shows('.'), shows(',')) {
            (true, false) => Some('.'),
            (false, true) => Some(','),
            _ => None,
        };
        let has_comma = |row: &(usize, Vec<String>)| {
            row.1
                .iter()
                .any(|cell| cell.contains(',') && is_figure(cell))
        };
        let is_plain_csv = separator == b',' && !rows.iter().any(has_comma);
        Ok(Self {
            columns,
            rows,
            decimal_mark: decimal_mark.or(is_plain_csv.then_some('.')),
        })
    }

    /// Reads every row, or refuses at the first bad one.
    pub fn each<T>(&self, read: impl FnMut(Row) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        self.each_apart(read).into_iter().collect()
    }

    /// Reads every row for itself. A refusal gets its line in front.
    pub fn each_apart<T>(
        &self,
        mut read: impl FnMut(Row) -> Result<T, Problem>,
    ) -> Vec<Result<T, Problem>> {
        let row = |(line, cells): &(usize, Vec<String>)| {
            read(Row { sheet: self, cells }).map_err(|problem| problem.at(format!("Line {line}")))
        };
        self.rows.iter().map(row).collect()
    }
}

impl<'a> Row<'a> {
    pub fn text(self, column: &str) -> Option<&'a str> {
        let place = self
            .sheet
            .columns
            .iter()
            .position(|name| first_name(name) == column)?;
        Some(self.cells[place].as_str()).filter(|cell| !cell.is_empty())
    }

    pub fn number(self, column: &str) -> Result<Option<f64>, Problem> {
        let read =
            |cell| number(cell, self.sheet.decimal_mark).map_err(|problem| problem.at(column));
        self.text(column).map(read).transpose()
    }

    pub fn required_number(self, column: &str) -> Result<f64, Problem> {
        self.number(column)?
            .ok_or_else(|| Problem::new(format!("{column} is empty.")))
    }

    pub fn challenge(self, column: &str) -> Result<Option<Challenge>, Problem> {
        let read = |cell: &str| {
            cell.parse().map_err(|problem| {
                match cell.matches(['-', '/', '.']).count() > 1 || cell.contains('-') {
                    true => Problem::new(format!(
                        "{problem} If a spreadsheet made a date of 1/4, write 0.25."
                    )),
                    false => problem,
                }
            })
        };
        self.text(column).map(read).transpose()
    }
}

/// The records that hold a letter or a digit, each with the line that it starts on.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut format = csv::ReaderBuilder::new();
    let reader = format
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Text in memory, in rows of any length, leaves the reader no way to fail.
    let records = reader
        .into_records()
        .flatten()
        .filter(|record| record.as_slice().contains(char::is_alphanumeric));
    records.map(|record| {
        let (line, byte) = record.position().map_or((1, 0), |start| {
            (start.line() as usize, start.byte() as usize)
        });
        // The reader puts a record's start before the empty lines that it skipped.
        let skipped = text.as_bytes()[byte..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        (
            line + skipped,
            record.iter().map(|cell| cell.trim().to_string()).collect(),
        )
    })
}

/// The separator, line and plain headings of the first row with all the required columns.
fn find_header(text: &str, required: &[&str]) -> Result<(u8, usize, Vec<String>), Problem> {
    let mut fewest_missing: Vec<&str> = required.iter().map(|it| first_name(it)).collect();
    for separator in *b",;\t|" {
        for (line, cells) in records(text, separator).take(MOST_TITLE_ROWS) {
            let header: Vec<String> = cells.iter().map(|cell| plain(cell)).collect();
            let missing: Vec<&str> = required
                .iter()
                .filter(|name| !header.iter().any(|it| is_called(it, name)))
                .map(|it| first_name(it))
                .collect();
            if missing.is_empty() {
                return Ok((separator, line, header));
            }
            if missing.len() < fewest_missing.len() {
                fewest_missing = missing;
            }
        }
    }
    match fewest_missing.len() == required.len() {
        true => refuse!(
            "No row of headings was found. It needs {}.",
            fewest_missing.join(", ")
        ),
        false => refuse!("The headings lack {}.", fewest_missing.join(", ")),
    }
}

/// A number as people write it. Without a known `decimal_mark`, one that reads two ways (1,250) is
/// refused.
pub fn number(text: &str, decimal_mark: Option<char>) -> Result<f64, Problem> {
    match (read_with(text, '.'), read_with(text, ',')) {
        (Some(point), Some(comma)) if point != comma => match decimal_mark {
            Some(mark) => Ok(if mark == '.' { point } else { comma }),
            None => refuse!(
                "“{text}” could be {point} or {comma}. Write it with no thousands mark, or \
                 with a fourth decimal."
            ),
        },
        (Some(number), _) | (_, Some(number)) => Ok(number),
        _ => refuse!("“{text}” is not a number."),
    }
}

fn other_mark(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

fn is_figure(text: &str) -> bool {
    number(text, Some('.')).is_ok()
}

fn read_with(text: &str, decimal_mark: char) -> Option<f64> {
    let text = text.trim().replace(['−', '–'], "-");
    let (whole, decimals) = text.split_once(decimal_mark).unwrap_or((&text, ""));
    let groups: Vec<&str> = whole
        .split([
            other_mark(decimal_mark),
            ' ',
            '\u{a0}',
            '\u{202f}',
            '\'',
            '’',
        ])
        .collect();
    let lead = groups[0].trim_start_matches(['+', '-']);
    let in_thousands = (1..=3).contains(&lead.len())
        && !lead.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let point = if decimals.is_empty() { "" } else { "." };
    let number: f64 = format!("{}{point}{decimals}", groups.concat())
        .parse()
        .ok()?;
    (number.is_finite() && (groups.len() == 1 || in_thousands)).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hit_points(text: &str) -> Result<Vec<f64>, Problem> {
        Sheet::read(text, &["name", "max_hp"], &["cr"])?
            .each(|row| row.challenge("cr").and(row.required_number("max_hp")))
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let files = [
            "name,max_hp\nRat,2.5\nTitan,1250",
            "\u{feff}Name;Max HP\r\nRat;2,5\r\nTitan;1.250\r\n",
            "sep=;\nMy \
             foes;\n;\nNAME;MAX_HP;\n\nRat;2,5;\n;;\nTitan;1\u{a0}250;\nTotal;1252,5;\n",
            "notes\tmax hp\tname\rsmall, quick\t2.5\tRat\r\t1,250\tTitan",
            "name, max_hp\n---,---\n\"Rat, giant\",\"2,5\"\n# a boss\nname, max_hp\nTitan, \
             +1250 ",
        ];
        for file in files {
            assert_eq!(hit_points(file), Ok(vec![2.5, 1250.0]), "{file}");
        }
    }

    #[test]
    fn a_refusal_names_its_line_and_cause() {
        let cases = [
            ("", "No row of headings"),
            ("name,hp\nRat,2", "lack max_hp"),
            ("name,max_hp\n", "no rows"),
            ("name,max_hp,Max HP\nRat,2,3", "two columns named max_hp"),
            (
                "Foes\r\n\r\nname,max_hp\r\n\"Big\r\nrat\",2\r\n\r\n\r\nBat,few",
                "Line 8: max_hp: “few” is not a number",
            ),
            ("name,max_hp\nRat,NaN", "not a number"),
            ("name,max_hp\nRat", "Line 2: max_hp is empty"),
            ("name,max_hp\nRat,2,5", "Line 2: there are more cells"),
            ("name;max_hp\nTitan;1.250", "could be 1.25 or 1250"),
            ("name,max_hp\nTitan,\"1,250\"", "could be 1250 or 1.25"),
            ("name,max_hp,cr\nRat,2,04-Jan", "made a date"),
        ];
        for (file, cause) in cases {
            let refusal = hit_points(file).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
