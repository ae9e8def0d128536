//! Backups, and the reminders that a browser's storage is not for ever.

use augury::documents::{Command, Record, StepNumber};
use leptos::prelude::*;

use super::Library;
use crate::{browser, notices};

/// When the oldest change that no backup holds was made.
const CHANGED: &str = "changed";
const BACKED_UP: &str = "backed-up";
const RESTORED: &str = "restored";
const HINTED: &str = "hinted";
const DAY: f64 = 86_400_000.0;
const DAYS_OF_GRACE: f64 = 14.0;

pub const INSTALL_HINT: &str = "Safari can clear a site’s data after a week without a visit. To keep yours, tap Share, then \
    Add to Home Screen. The installed app starts empty: back up here, and import the file there.";

fn days_since(key: &str) -> Option<f64> {
    Some((js_sys::Date::now() - browser::recall(key)?.parse::<f64>().ok()?) / DAY)
}

fn stamp(key: &str) {
    browser::remember(key, &js_sys::Date::now().to_string());
}

/// The first change since a backup is also the time to ask the browser to keep the data.
pub(super) fn note_change() {
    if days_since(CHANGED).is_none() {
        stamp(CHANGED);
        if browser::navigator_has("storage") {
            window().navigator().storage().persist().ok();
        }
    }
}

/// On an iPhone or an iPad, outside the installed app. Only they have `navigator.standalone`.
pub fn needs_installing() -> bool {
    let navigator = window().navigator();
    js_sys::Reflect::get(&navigator, &"standalone".into()).is_ok_and(|it| it == false)
        && navigator.max_touch_points() > 0
}

impl Library {
    /// In a sentence.
    pub fn last_backup(self) -> String {
        self.changed.track();
        let (what, days) = match (days_since(BACKED_UP), days_since(RESTORED)) {
            (Some(days), _) => ("Backed up", days),
            (None, Some(days)) => ("Restored from a file", days),
            (None, None) => return "Never backed up.".into(),
        };
        match days as u32 {
            0 => format!("{what} today."),
            1 => format!("{what} yesterday."),
            days => format!("{what} {days} days ago."),
        }
    }

    pub fn back_up(self) {
        let today = String::from(js_sys::Date::new_0().to_iso_string());
        let text = self.documents.read_value().backup();
        browser::download(
            &format!("augury-backup-{}.json", &today[..10]),
            "application/json",
            text.as_bytes(),
        );
        stamp(BACKED_UP);
        browser::forget(CHANGED);
        self.changed.notify();
    }

    /// Nothing that is here already is overwritten.
    pub fn restore(self, records: Vec<Record>) -> Result<Option<StepNumber>, augury::Problem> {
        if records.len() > 1 {
            stamp(RESTORED);
        }
        self.apply(crate::library::SCOPE, vec![Command::Import(records)])
    }

    pub fn remind(self) {
        if self.peek(|all| all.all().next().is_none()) {
            return;
        } else if needs_installing() && days_since(HINTED).is_none_or(|days| days > DAYS_OF_GRACE) {
            stamp(HINTED);
            notices::offer(INSTALL_HINT, "Back up now", None, move || self.back_up());
        }
        if let Some(days) = days_since(CHANGED).filter(|&days| days > DAYS_OF_GRACE) {
            notices::offer(
                format!("{days:.0} days of changes are in no backup."),
                "Back up now",
                None,
                move || self.back_up(),
            );
        }
    }
}
