//! The duel lab.
