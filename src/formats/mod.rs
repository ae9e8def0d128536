//! Text in and out: stat blocks and tables.

mod table;

pub use table::{Cell, Table, thousands};
