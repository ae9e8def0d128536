//! The attacks lab.
