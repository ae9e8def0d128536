//! The bestiary, classes, spells and XP budgets.

pub mod xp;
