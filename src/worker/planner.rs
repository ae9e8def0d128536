//! The worker that the first forecast waits for: only the planner's jobs.

mod serve;

fn main() {
    serve::serve(&[augury::job::planner::run]);
}
