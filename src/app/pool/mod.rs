//! The web workers, and the jobs that components run on them.

mod running;
mod workers;

pub use running::{JobStatus, Running, run_once, use_job};
