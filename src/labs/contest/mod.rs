//! The contest lab.
