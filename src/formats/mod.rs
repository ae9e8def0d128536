//! Text in and out: stat blocks and tables.

pub mod spreadsheet;
mod table;

pub use table::{Cell, Table, thousands};
