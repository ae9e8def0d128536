//! The calibration lab.
