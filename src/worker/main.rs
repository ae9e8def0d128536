//! The worker that the first forecast waits for: only the planner's jobs, built for speed.

fn main() {
    augury_worker::serve(&[augury::job::planner::run]);
}
