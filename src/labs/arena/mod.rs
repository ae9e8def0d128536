//! The arena lab.
