//! The worker for the labs and for files, which is fetched when one of them is first used.

mod serve;

use augury::job::{files, labs};

fn main() {
    serve::serve(&[files::run, labs::run]);
}
