//! Text in and out: stat blocks and tables.

pub mod describe;
pub mod spreadsheet;
pub mod statblock;
mod table;

pub use table::{Cell, Table, thousands};
