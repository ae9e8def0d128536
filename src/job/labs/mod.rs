pub mod encounters;
pub mod games;
