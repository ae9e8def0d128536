//! The jobs that read and write other tools' formats.

use crate::formats::{homebrewery, import};
use crate::job::jobs;

jobs! {
    Studies:
    "import" => import::Import,
    "reword" => import::Reword,
    "binding" => crate::documents::Binding,
    "markdown" => homebrewery::Markdown,
}
