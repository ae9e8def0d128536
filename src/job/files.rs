//! The jobs that read and write other tools' formats.

use crate::formats::{homebrewery, import};
use crate::job::jobs;

jobs! {
    Files:
    "import" => import::Import,
    "reword" => import::Reword,
    "binding" => crate::documents::Binding,
    "markdown" => homebrewery::Markdown,
}
