//! Carries one change over to a version that has changed in other ways. This is how two tabs agree,
//! how an older step is undone, and how an edit finds its owner.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use crate::formats::json;
use crate::model::gather;

pub struct Merged<T> {
    pub value: T,
    /// Some of the change was left out, because the same thing had changed in another way.
    pub has_clash: bool,
}

/// Makes in `onto` the change from `before` to `after`. Where both changed one thing, `onto` wins.
pub fn merge<T>(before: &T, after: &T, onto: &T) -> Merged<T>
where
    T: Serialize + DeserializeOwned + Clone + PartialEq,
{
    let mut merger = Merger { has_clash: false };
    let value = if before == onto {
        Some(after.clone())
    } else {
        let [before, after, onto] = [before, after, onto].map(json::to_value);
        let merged = merger.any([Some(&before), Some(&after), Some(&onto)]);
        merged.and_then(|value| json::from_value(&value).ok())
    };
    Merged {
        has_clash: merger.has_clash || value.is_none(),
        value: value.unwrap_or_else(|| onto.clone()),
    }
}

struct Merger {
    has_clash: bool,
}

/// Before, after and onto. A field that holds its default is left out, and so is `None`.
type Three<'a> = [Option<&'a Value>; 3];

impl Merger {
    fn any(&mut self, three: Three) -> Option<Value> {
        let [before, after, onto] = three;
        if before == after || after == onto {
            return onto.cloned();
        } else if before == onto {
            return after.cloned();
        }
        let all = |is_kind: fn(&Value) -> bool| three.into_iter().flatten().all(is_kind);
        if all(Value::is_object) {
            return Some(self.fields(three).into());
        } else if all(Value::is_array) {
            let lists = three.map(|it| it.and_then(Value::as_array).map_or(&[][..], Vec::as_slice));
            if let Some(list) = self.by_key(lists).or_else(|| self.by_place(lists)) {
                return Some(list.into());
            }
        }
        self.has_clash = true;
        onto.cloned()
    }

    fn fields(&mut self, three: Three) -> Map<String, Value> {
        let objects = three.into_iter().flatten().filter_map(Value::as_object);
        let keys: BTreeSet<&String> = gather(objects.flat_map(Map::keys));
        let field = |key: &String| Some((key.clone(), self.any(three.map(|it| it?.get(key)))?));
        let mut fields: Map<_, _> = keys.into_iter().filter_map(field).collect();
        // A feature that keeps a new name keeps the id that stands for its old one.
        let id = three[2].and_then(|onto| onto.get("id"));
        if let Some(id) = id.filter(|&id| fields.get("name").is_some_and(|name| name != id)) {
            fields.entry("id").or_insert(id.clone());
        }
        fields
    }

    /// Groups, features, damage types: each is itself wherever it stands.
    fn by_key(&mut self, lists: [&[Value]; 3]) -> Option<Vec<Value>> {
        let [before, after, onto] = [keyed(lists[0])?, keyed(lists[1])?, keyed(lists[2])?];
        let mut order: Vec<&str> = lists[2].iter().filter_map(key).collect();
        let mut place = 0;
        for key in lists[1].iter().filter_map(key) {
            match order.iter().position(|it| *it == key) {
                Some(known) => place = known,
                None => order.insert(place, key),
            }
            place += 1;
        }
        let item = |key: &str| match [&before, &after, &onto].map(|it| it.get(key).copied()) {
            // Taken away on one hand, and changed on the other.
            [Some(before), Some(other), None] | [Some(before), None, Some(other)]
                if before != other =>
            {
                self.has_clash = true;
                onto.get(key).copied().cloned()
            }
            three => self.any(three),
        };
        Some(order.into_iter().filter_map(item).collect())
    }

    /// Scores, effects, a day's steps: a place means the same in all three only if none has moved.
    fn by_place(&mut self, [before, after, onto]: [&[Value]; 3]) -> Option<Vec<Value>> {
        let changes = |list: &[Value]| before.iter().zip(list).filter(|it| it.0 != it.1).count();
        let is_in_place = |list: &[Value]| {
            list.len() == before.len()
                && (changes(list) <= 1 || list.iter().all(|it| it.is_number() || it.is_null()))
        };
        if is_in_place(after) && is_in_place(onto) {
            let item = |place| self.any([before, after, onto].map(|list| list.get(place)));
            return (0..before.len()).map(item).collect();
        }
        let (added, also_added) = (after.strip_prefix(before)?, onto.strip_prefix(before)?);
        // A list of numbers, such as slots by level, does not grow by being joined to another.
        added.iter().all(|it| !it.is_number()).then(|| {
            let alike = added.iter().zip(also_added).take_while(|it| it.0 == it.1);
            [onto, &added[alike.count()..]].concat()
        })
    }
}

fn key(item: &Value) -> Option<&str> {
    item.get("id").or(item.get("name")).unwrap_or(item).as_str()
}

/// `None` unless each has a key of its own.
fn keyed(list: &[Value]) -> Option<BTreeMap<&str, &Value>> {
    let items: BTreeMap<_, _> = gather(list.iter().map_while(|item| Some((key(item)?, item))));
    (items.len() == list.len()).then_some(items)
}
