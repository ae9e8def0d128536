//! The small parts that every page is made of.

mod bound;
mod fields;
mod figures;
mod layout;
mod lists;
mod table;
mod typing;
pub mod unfinished;

pub use bound::Bound;
pub(crate) use bound::bind;
pub use fields::{Check, Choice, FilePicker, Segments, Stepper, optional, terms};
pub use figures::{figure, plain_figures, risk_figures};
pub use layout::{Fold, Icon, Sheet, Tabs, missing};
pub use lists::{Finder, Picker, Tags};
pub use table::DataTable;
pub use typing::{Field, Look, Notes, Title, text_input};
