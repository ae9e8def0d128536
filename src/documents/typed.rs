//! Groups as they are typed, where the library's creatures answer to their names too.

use super::Records;
use crate::Problem;
use crate::content::{bestiary, roster, typed};
use crate::model::{Edition, Group, Stock, Who};

impl Records {
    /// "2 bog wardens". The library comes before the bestiary.
    pub fn entry(&self, text: &str, edition: Edition) -> Result<Group, Problem> {
        let names = typed::singulars(&bestiary::id(typed::counted(text).1));
        let is_it = |name: &String| !name.is_empty() && names.contains(name);
        let own = self.creatures().find(|it| is_it(&bestiary::id(&it.1.name)));
        let mut group = typed::entry(text, edition, &|_| own.map(|it| Ok(it.1.clone())))?;
        if let Some((id, _)) = own {
            group.who = Who::Saved(id.into());
        }
        Ok(group)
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
