//! What is asked of Open5e's version 1 API, and what its answers mean. The page does the asking.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::json;
use crate::documents::Credit;
use crate::{Problem, refuse};

const API: &str = "https://api.open5e.com/v1";
/// Augury has it already.
const SRD: &str = "wotc-srd";
const PAGE: usize = 50;
/// An import's limit. It also ends a list that never says that it has.
const MOST: usize = 10_000;

#[derive(Deserialize)]
struct Page<T> {
    count: usize,
    next: Option<String>,
    results: Vec<T>,
}

fn page<T: serde::de::DeserializeOwned>(answer: &str) -> Result<Page<T>, Problem> {
    json::read(answer).map_err(|_| Problem::new("Open5e’s answer is not what Augury expects."))
}

/// A book that can be fetched.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub title: String,
    pub credit: Credit,
    pub monsters: usize,
}

pub fn books_url() -> String {
    format!("{API}/documents/?format=json&limit=500")
}

/// How many monsters each has is still to be asked.
pub fn books(answer: &str) -> Result<Vec<Offer>, Problem> {
    #[derive(Deserialize)]
    struct Document {
        slug: String,
        title: String,
        organization: Option<String>,
        author: Option<String>,
        license: Option<String>,
        license_url: Option<String>,
        copyright: Option<String>,
    }
    // A key goes into an address, and a licence's address into a link.
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
    let is_web = |it: &String| it.starts_with("https://") || it.starts_with("http://");
    let offer = |it: Document| Offer {
        title: it.title,
        monsters: 0,
        credit: Credit {
            key: it.slug,
            publisher: it.organization.unwrap_or_default(),
            authors: it.author.unwrap_or_default(),
            licence: it.license.unwrap_or_default(),
            licence_url: it.license_url.filter(is_web).unwrap_or_default(),
            copyright: it.copyright.unwrap_or_default(),
        },
    };
    let all = page::<Document>(answer)?.results.into_iter();
    let wanted = all.filter(|it| it.slug != SRD && it.slug.chars().all(is_plain));
    Ok(wanted.map(offer).collect())
}

impl Offer {
    fn url(&self, rest: &str) -> String {
        format!(
            "{API}/monsters/?format=json&document__slug={}&{rest}",
            self.credit.key
        )
    }

    pub fn count_url(&self) -> String {
        self.url("limit=1&fields=slug")
    }

    pub fn take_count(&mut self, answer: &str) -> Result<(), Problem> {
        self.monsters = page::<Box<RawValue>>(answer)?.count;
        Ok(())
    }
}

/// A book on its way. After a fault it goes on from the same page.
#[derive(Clone, Debug)]
pub struct Fetch {
    pub offer: Offer,
    monsters: Vec<Box<RawValue>>,
    pages: usize,
    is_whole: bool,
}

impl Fetch {
    pub fn new(offer: Offer) -> Self {
        Self {
            offer,
            monsters: Vec::new(),
            pages: 0,
            is_whole: false,
        }
    }

    /// `None` once it is whole. An answer's own link is not followed: it could lead anywhere.
    pub fn next_url(&self) -> Option<String> {
        let rest = format!("ordering=slug&limit={PAGE}&page={}", self.pages + 1);
        (!self.is_whole).then(|| self.offer.url(&rest))
    }

    pub fn take(&mut self, answer: &str) -> Result<(), Problem> {
        let page = page::<Box<RawValue>>(answer)?;
        let total = self.fetched() + page.results.len();
        if page.results.is_empty() {
            refuse!("Open5e sent an empty page.");
        } else if page.next.is_none() && total < page.count {
            refuse!("Open5e sent only part of a page.");
        } else if total.max(page.count) > MOST {
            refuse!("This book holds more than the limit of 10,000 monsters.");
        }
        (self.offer.monsters, self.is_whole) = (page.count, page.next.is_none());
        self.monsters.extend(page.results);
        self.pages += 1;
        Ok(())
    }

    pub fn fetched(&self) -> usize {
        self.monsters.len()
    }

    /// As one file to import.
    pub fn text(&self) -> String {
        serde_json::to_string(&self.monsters).unwrap_or_default()
    }
}
