//! The worker for the labs and for files, which is fetched when one of them is first used.
//!
//! It is in the page's package because both are built for size, and so share one build of the
//! library.

use augury::job::{files, labs};

fn main() {
    augury_worker::serve(&[files::run, labs::run]);
}
