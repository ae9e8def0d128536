//! A form drawn from a type's schema, so that whatever the engine's vocabulary can say, the DM can
//! build.

use augury::model::{self, Condition, Status};
use augury::{dice::Dice, documents::merge};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::schema::{Variant, items, kind, label_of, noun, shape, text, variants};
use crate::parts::{Bound, Check, Choice, Field, Icon, Picker};

#[derive(Clone, Copy)]
struct Draft {
    schema: StoredValue<Value>,
    value: RwSignal<Value>,
    /// Fields were added or removed, so the form is drawn again. Typing leaves it be.
    reshaped: Trigger,
    commit: Callback<()>,
}

#[component]
pub fn Form<T>(bind: Bound<T>) -> impl IntoView
where
    T: Serialize
        + DeserializeOwned
        + schemars::JsonSchema
        + Clone
        + PartialEq
        + Send
        + Sync
        + 'static,
{
    let (value, reshaped) = (
        RwSignal::new(json!(*bind.value.read_untracked())),
        Trigger::new(),
    );
    let read = move || serde_json::from_str::<T>(&value.read_untracked().to_string()).ok();
    let commit =
        Callback::new(move |()| read().into_iter().for_each(|edited| bind.set.run(edited)));
    // Follows another tab, or Undo. A field that has been added and is still blank stays.
    Effect::new(move || {
        let (outside, shown) = (json!(*bind.value.read()), value.get_untracked());
        let known = read().map_or(shown.clone(), |it| json!(it));
        if known != outside {
            let merged = merge(&known, &shown, &outside).value;
            if shape(&merged) != shape(&shown) {
                reshaped.notify();
            }
            value.set(merged);
        }
    });
    let draft = Draft {
        schema: StoredValue::new(schemars::schema_for!(T).to_value()),
        value,
        reshaped,
        commit,
    };
    view! {
        <div class="form">
            {move || {
                reshaped.track();
                untrack(|| draft.node(&draft.schema.get_value(), "", ""))
            }}
        </div>
    }
}

impl Draft {
    /// Looks through references and options.
    fn resolve(self, schema: &Value) -> Value {
        match (
            schema["$ref"].as_str(),
            schema["anyOf"].get(0).or(schema.get("inner")),
        ) {
            (Some(path), _) => self
                .schema
                .read_value()
                .pointer(&path[1..])
                .cloned()
                .unwrap_or_default(),
            (_, Some(inner)) => self.resolve(inner),
            _ => schema.clone(),
        }
    }

    fn blank(self, field: &Value) -> Value {
        let schema = self.resolve(field);
        match (variants(&schema).first(), kind(&schema)) {
            _ if schema["format"] == "dice" => "1d6".into(),
            (Some(variant), _) => self.blank_variant(variant),
            (_, "object") => [("dice", json!("1d6")), ("dc", json!(13))]
                .into_iter()
                .filter(|it| schema["properties"][it.0]["default"] != Value::Null)
                .collect(),
            (_, "array") => json!([]),
            (_, "boolean") => true.into(),
            (_, "integer") => 1.into(),
            _ => "".into(),
        }
    }

    fn blank_variant(self, (key, _, inner): &Variant) -> Value {
        inner
            .as_ref()
            .map_or(json!(key), |inner| json!({ key: self.blank(inner) }))
    }

    fn get(self, path: &str) -> Value {
        self.value.read().pointer(path).cloned().unwrap_or_default()
    }

    fn change(self, path: &str, reshapes: bool, edit: impl FnOnce(&mut Value)) {
        // A field that was left out comes into being when it is set.
        self.value.update(|root| {
            let step = |node: &'_ mut Value, key: &str| {
                key.parse::<usize>().ok().filter(|_| node.is_array())
            };
            edit(
                path.split('/')
                    .skip(1)
                    .fold(root, |node, key| match step(node, key) {
                        Some(place) => &mut node[place],
                        None => &mut node[key],
                    }),
            );
        });
        self.commit.run(());
        if reshapes {
            self.reshaped.notify();
        }
    }

    fn bound<T: Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync>(
        self,
        path: &str,
        unset: &Value,
    ) -> Bound<T> {
        let (read, write, unset) = (path.to_string(), path.to_string(), unset.clone());
        let get = move || {
            T::deserialize(self.get(&read))
                .or_else(|_| T::deserialize(&unset))
                .unwrap_or_default()
        };
        Bound::new(get, move |value: T| {
            self.change(&write, false, |node| *node = json!(value))
        })
    }

    fn node(self, field: &Value, path: &str, label: &str) -> AnyView {
        let (schema, hint, unset) = (
            self.resolve(field),
            text(&field["description"]),
            &field["default"],
        );
        let (options, label) = (variants(&schema), label.to_string());
        match kind(&schema) {
            _ if schema["format"] == "dice" => {
                view! { <Field<Dice> label bind=self.bound(path, unset) hint /> }.into_any()
            }
            _ if !options.is_empty() => self.choice(options, path, label, hint, unset),
            "object" => self.group(&label, &hint, self.fields(&schema, path, &noun(field))),
            "array" => self.group(&label, &hint, self.list(&schema["items"], path, &label)),
            "boolean" => view! { <Check label bind=self.bound(path, unset) /> }.into_any(),
            "integer" => {
                let range = schema["minimum"].as_f64().unwrap_or(0.0)
                    ..=schema["maximum"].as_f64().unwrap_or(100_000.0);
                view! { <Field<i32> label bind=self.bound(path, unset) range hint /> }.into_any()
            }
            _ => view! { <Field<String> label bind=self.bound(path, unset) hint /> }.into_any(),
        }
    }

    fn group(self, label: &str, hint: &str, body: AnyView) -> AnyView {
        if label.is_empty() {
            return body;
        }
        view! {
            <fieldset>
                <legend>{label.to_string()}</legend>
                {(!hint.is_empty())
                    .then(|| view! { <small class="wide">{hint.to_string()}</small> })}
                {body}
            </fieldset>
        }
        .into_any()
    }

    fn choice(
        self,
        options: Vec<Variant>,
        path: &str,
        label: String,
        hint: String,
        unset: &Value,
    ) -> AnyView {
        let keys: Vec<String> = options.iter().map(|option| option.0.clone()).collect();
        let (at, unset) = (path.to_string(), unset.clone());
        let chosen = move || {
            let current = Some(self.get(&at))
                .filter(|it| !it.is_null())
                .unwrap_or(unset.clone());
            let key = current.as_object().and_then(|it| it.keys().next().cloned());
            let key = key.unwrap_or(text(&current));
            keys.iter().position(|it| *it == key).unwrap_or(0)
        };
        let place = chosen();
        let key = &options[place].0;
        let inner = options[place].2.as_ref().map(|inner| {
            let is_group = matches!(kind(&self.resolve(inner)), "object")
                && variants(&self.resolve(inner)).is_empty();
            self.node(
                inner,
                &format!("{path}/{key}"),
                if is_group { "" } else { &options[place].1 },
            )
        });
        let (labels, path) = (
            options
                .iter()
                .map(|option| option.1.clone())
                .enumerate()
                .collect(),
            path.to_string(),
        );
        let reshapes = options.iter().any(|option| option.2.is_some());
        let set = move |place: usize| {
            self.change(&path, reshapes, |node| {
                *node = self.blank_variant(&options[place])
            });
        };
        view! {
            <Choice label bind=Bound::new(chosen, set) options=labels hint />
            {inner}
        }
        .into_any()
    }

    /// The fields that are set or always needed, and a list to add the others from.
    fn fields(self, schema: &Value, path: &str, noun: &str) -> AnyView {
        let (mut shown, mut spare) = (Vec::new(), Vec::new());
        for (key, field) in schema["properties"].as_object().into_iter().flatten() {
            let (inner, label) = (format!("{path}/{key}"), label_of(key, field));
            let is_usual = !field["default"].is_null()
                || (path.is_empty()
                    && ["takes", "when", "target", "effects"].contains(&key.as_str()));
            if is_usual || !self.get(&inner).is_null() {
                let node = self.node(field, &inner, &label);
                let (path, key) = (path.to_string(), key.clone());
                let clear = move || {
                    self.change(&path, true, |node| {
                        drop(node.as_object_mut().map(|fields| fields.remove(&key)))
                    })
                };
                shown.push(if is_usual {
                    node
                } else {
                    removable(node, &label, clear)
                });
            } else {
                spare.push((label, inner, self.blank(field)));
            }
        }
        let labels: Vec<String> = spare.iter().map(|it| it.0.clone()).collect();
        let add = move |label: String| {
            spare
                .iter()
                .filter(|it| it.0 == label)
                .for_each(|(_, path, blank)| self.change(path, true, |node| node.clone_from(blank)))
        };
        view! {
            {shown}
            {(!labels.is_empty())
                .then(|| {
                    view! {
                        <Picker
                            label=format!("More on the {noun}…")
                            options=labels
                            on_pick=add
                        />
                    }
                })}
        }
        .into_any()
    }

    fn list(self, item: &Value, path: &str, label: &str) -> AnyView {
        let (options, path) = (
            variants(&self.resolve(item)),
            StoredValue::new(path.to_string()),
        );
        let edit = move |change: &dyn Fn(&mut Vec<Value>)| {
            self.change(&path.read_value(), true, |node| {
                let mut list: Vec<Value> = items(node).cloned().collect();
                change(&mut list);
                *node = list.into();
            });
        };
        let noun = noun(item);
        let title = label_of(&noun, &Value::Null);
        let row = |place: usize| {
            let node = self.node(
                item,
                &format!("{}/{place}", path.read_value()),
                if kind(&self.resolve(item)) == "object" {
                    ""
                } else {
                    &title
                },
            );
            removable(node, &format!("{label} {}", place + 1), move || {
                edit(&|list| drop(list.remove(place)))
            })
        };
        let rows: Vec<AnyView> = (0..items(&self.get(&path.read_value())).count())
            .map(row)
            .collect();
        let blank = self.blank(item);
        let adder = if options.is_empty() {
            view! {
                <button on:click=move |_| edit(&|list| list.push(blank.clone()))>
                    <Icon name="plus" />
                    {format!("Add {noun}")}
                </button>
            }
            .into_any()
        } else {
            let blank_of = |option: &Variant| (option.1.clone(), self.blank_variant(option));
            let mut offers: Vec<(String, Value)> = options.iter().map(blank_of).collect();
            // The commonest status is a long way down the form.
            if options.iter().any(|option| option.0 == "status") {
                let prone = json!(model::Effect::Status(Status::of(Condition::Prone)));
                offers.insert(0, ("Condition".into(), prone));
            }
            let labels = offers.iter().map(|offer| offer.0.clone()).collect();
            let add = move |label: String| {
                let picked = offers
                    .iter()
                    .filter(|it| it.0 == label)
                    .map(|it| it.1.clone());
                edit(&|list| list.extend(picked.clone()))
            };
            let label = match label {
                "" => format!("Add {noun}…"),
                list => format!("Add to “{list}”…"),
            };
            view! { <Picker label options=labels on_pick=add /> }.into_any()
        };
        view! {
            {rows}
            {adder}
        }
        .into_any()
    }
}

fn removable(node: AnyView, label: &str, remove: impl Fn() + 'static) -> AnyView {
    view! {
        <div class="item">
            <div class="form">{node}</div>
            <button
                class="icon"
                aria-label=format!("Remove {}", label.to_lowercase())
                on:click=move |_| remove()
            >
                <Icon name="close" />
            </button>
        </div>
    }
    .into_any()
}
