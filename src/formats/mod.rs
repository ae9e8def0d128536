//! Text in and out: stat blocks, other tools' files, and tables.

/// A regular expression that is compiled once. It may name the game's word lists, as `<size>` or
/// `<dice>`.
macro_rules! re {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::formats::statblock::pattern($pattern));
        &*COMPILED
    }};
}

pub mod describe;
pub mod homebrewery;
pub mod import;
pub mod json;
pub mod mend;
pub mod open5e_books;
pub mod ready;
pub mod spreadsheet;
pub mod statblock;
mod table;

pub use table::{Cell, Table, counted, thousands};

use crate::{Problem, refuse};

/// Refuses a file or a paste of more than 20 MB.
pub fn check_size(bytes: u64) -> Result<(), Problem> {
    if bytes > 20_000_000 {
        refuse!("This is larger than the limit of 20 MB.");
    }
    Ok(())
}
