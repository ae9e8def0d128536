//! Backups, and the reminders that a browser's storage is not for ever.

use augury::documents::{self, Extras, Opened};
use leptos::prelude::*;

use super::{Library, new_id};
use crate::{browser, notices};

/// When the oldest change that no backup holds was made.
const CHANGED: &str = "changed";
const BACKED_UP: &str = "backed-up";
const HINTED: &str = "hinted";
const LAB_SETTINGS: &str = "labs/";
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
        let storage = window().navigator().storage();
        if !storage.is_undefined() {
            storage.persist().ok();
        }
    }
}

/// On an iPhone or an iPad, outside the installed app. Only they have `navigator.standalone`.
pub fn needs_installing() -> bool {
    let navigator = window().navigator();
    js_sys::Reflect::get(&navigator, &"standalone".into()).is_ok_and(|it| it == false)
        && navigator.max_touch_points() > 0
}

pub fn last_backup() -> String {
    match days_since(BACKED_UP).map(|days| days as u32) {
        None => "Never backed up.".into(),
        Some(0) => "Backed up today.".into(),
        Some(1) => "Backed up yesterday.".into(),
        Some(days) => format!("Backed up {days} days ago."),
    }
}

impl Library {
    pub fn back_up(self) {
        let extras = Extras {
            settings: browser::recall_all(LAB_SETTINGS),
            unread: self.storage.read_value().unread.clone(),
        };
        let today = String::from(js_sys::Date::new_0().to_iso_string());
        let text = documents::backup(&self.records.read_untracked(), &extras);
        browser::download(
            &format!("augury-backup-{}.json", &today[..10]),
            "application/json",
            text.as_bytes(),
        );
        stamp(BACKED_UP);
        browser::remember(CHANGED, "");
    }

    /// Nothing that is here already is overwritten.
    pub fn restore(self, opened: Opened) {
        let now_readable = opened
            .extras
            .unread
            .values()
            .flat_map(|text| documents::read(text).unwrap_or_default());
        let incoming = opened.records.into_iter().chain(now_readable).collect();
        let merged = documents::merge(&self.records.read_untracked(), incoming, new_id);
        self.put_all(merged.fresh);
        let unread = opened
            .extras
            .unread
            .values()
            .filter(|text| documents::read(text).is_err())
            .count();
        if unread > 0 {
            notices::warn(format!(
                "Keep this backup: {unread} of its items cannot be opened by this version."
            ));
        }
        for (key, value) in opened
            .extras
            .settings
            .iter()
            .filter(|it| it.0.starts_with(LAB_SETTINGS) && browser::recall(it.0).is_none())
        {
            browser::remember(key, value);
        }
    }

    pub fn remind(self) {
        if self.records.read_untracked().is_empty() {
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
