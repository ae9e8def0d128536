//! The web workers, and the jobs that components run on them.

mod running;
mod workers;

pub use running::{Control, JobStatus, Running, run_once, use_job, use_job_showing};
pub use workers::is_starting;
