//! The small parts that every page is made of.

mod fields;
mod figures;
mod layout;
mod lists;
mod table;

pub(crate) use fields::bind;
pub use fields::{Bound, Check, Choice, Field, FilePicker, Segments, Stepper, terms, text_input};
pub use figures::risk_figures;
pub use layout::{Fold, Icon, Sheet, Tabs};
pub use lists::{Picker, Tags};
pub use table::DataTable;
