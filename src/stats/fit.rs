//! Fitting models to results.
