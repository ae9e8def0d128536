//! Searching for the least cost.
