//! Groups as they are typed, where the library's creatures answer to their names too.

use std::cell::RefCell;

use super::{Place, Records, title};
use crate::Problem;
use crate::content::{bestiary, roster, search::Search, typed};
use crate::model::{Edition, Group, Stock, Who};

impl Records {
    /// "2 bog wardens". The library comes before the SRD, and that before the books.
    pub fn entry(&self, text: &str, edition: Edition) -> Result<Group, Problem> {
        let (count, name) = (typed::count(text)?, typed::counted(text).1);
        let names = typed::singulars(&bestiary::id(name));
        let is_it = |name: &str| {
            Some(bestiary::id(name)).is_some_and(|it| !it.is_empty() && names.contains(&it))
        };
        if let Some((id, _)) = self.creatures().find(|it| is_it(&it.1.name)) {
            return Ok(Group::of(count, Who::Saved(id.into())));
        }
        typed::entry(text, edition, &|_| None).or_else(|why| {
            let mut books = self.books().filter(|it| !it.1.off);
            let place = books.find_map(|(id, book)| {
                let place = book
                    .contents
                    .listings()
                    .ok()?
                    .iter()
                    .position(|it| is_it(&it.name))?;
                Some(Place::Book(id.into(), place))
            });
            let group = self.group(&place.ok_or(why)?, edition)?;
            Ok(Group { count, ..group })
        })
    }

    /// As `side`, but an entry that names nobody is a search, such as "2 undead cr 3", and takes
    /// what fits it best. Each such choice comes with a sentence that tells of it.
    pub fn foes(&self, text: &str, edition: Edition) -> Result<(Vec<Group>, Vec<String>), Problem> {
        let choices = RefCell::new(Vec::new());
        let read = |entry: &str| {
            self.entry(entry, edition).or_else(|why| {
                let (count, words) = (typed::count(entry)?, typed::counted(entry).1);
                let search = Search::typed(words);
                let found = self.find(&search, edition);
                // "two ogres" and "ogre and wolf" are read once more, as a list.
                let is_search = !search.is_blank() && typed::is_plain(entry);
                let best = found.first().filter(|_| is_search).ok_or(why)?;
                if found.len() > 1 {
                    let (name, all) = (title(&best.listing.name), found.len());
                    let choice = format!("{name} is the first of {all} that fit “{words}”.");
                    choices.borrow_mut().push(choice);
                }
                Ok(Group {
                    count,
                    ..self.group(&best.place, edition)?
                })
            })
        };
        Ok((typed::read_side(text, edition, read)?, choices.take()))
    }

    pub fn side(&self, text: &str, edition: Edition) -> Result<Vec<Group>, Problem> {
        typed::read_side(text, edition, |text| self.entry(text, edition))
    }

    /// As it would be typed. One that differs from what its words would give says so.
    pub fn spelt(&self, group: &Group, edition: Edition) -> String {
        let mut group = group.clone();
        self.fill_in([&mut group]);
        let name = match &group.who {
            _ if !group.name.is_empty() => group.name.clone(),
            Who::Character(build) => {
                let classes = build
                    .classes()
                    .into_iter()
                    .map(|it| format!("{} {}", it.class, it.level));
                let stock = Some(build.stock)
                    .filter(|&it| it != Stock::Typical)
                    .map_or(String::new(), |it| format!("{it} "));
                stock + &classes.collect::<Vec<_>>().join("/")
            }
            Who::Placeholder(cr) => format!("CR {cr}"),
            _ => roster::creature(&group, edition).map_or("?".into(), |it| it.name),
        };
        let is_plain = match group.who {
            Who::Character(_) => group.is_stock(),
            _ => group.edits == Default::default(),
        };
        let note = if is_plain || !group.name.is_empty() {
            ""
        } else {
            " (edited)"
        };
        let name = name.replace([',', ';'], "");
        match group.count {
            1 => format!("{name}{note}"),
            count => format!("{count} {name}{note}"),
        }
    }

    /// A party whose words have been changed. Each of `before` that is still spelt there stays as
    /// it was, and `others` answer to their own names.
    pub fn retyped(
        &self,
        text: &str,
        edition: Edition,
        before: &[Group],
        others: &[Group],
    ) -> Result<Vec<Group>, Problem> {
        let is_spelt = |group: &Group, name: &str| {
            let one = Group {
                count: 1,
                ..group.clone()
            };
            self.spelt(&one, edition).eq_ignore_ascii_case(name)
        };
        let mut unused: Vec<&Group> = before.iter().collect();
        let read = |entry: &str| {
            let name = typed::counted(entry).1;
            let kept = unused.iter().position(|it| is_spelt(it, name));
            let named = || others.iter().filter(|it| !it.name.is_empty());
            let known = (kept.map(|place| unused.remove(place)))
                .or_else(|| before.iter().chain(named()).find(|it| is_spelt(it, name)));
            match known {
                Some(known) => Ok(Group {
                    count: typed::count(entry)?,
                    absent: false,
                    ..known.clone()
                }),
                None => self.entry(entry, edition),
            }
        };
        typed::entries(text)?
            .iter()
            .map(String::as_str)
            .map(read)
            .collect()
    }
}
