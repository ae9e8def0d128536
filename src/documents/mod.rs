//! What is saved and shared.

pub mod link;
