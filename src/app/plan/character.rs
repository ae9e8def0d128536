//! A character's choices, in the order of a player's sheet.

use augury::content::character::{self, Choices, Pickable};
use augury::content::gear::{self, NOTHING, Property, SHIELD};
use augury::content::perks::{self, Kind};
use augury::content::{classes, rest};
use augury::documents::Edit;
use augury::model::{Ability, Build, ClassLevels, Edition, Term, modifier};
use leptos::prelude::*;

use super::member::Member;
use crate::creature::Built;
use crate::parts::{Bound, Choice, Field, Finder, Icon, bind};

pub fn fields(member: Member, edition: Edition) -> Built {
    let (build, creature) = (member.build(), member.creature().value);
    let ac = Bound::new(
        move || creature.read().stats.ac,
        move |ac| member.edit(|id| Edit::Ac(id, Some(ac))),
    );
    let score = move |&ability: &Ability| {
        let bind = Bound::new(
            move || creature.read().stats.scores[ability],
            move |score| build.edit(|it| it.scores[ability] = Some(score)),
        );
        view! { <Field label=ability.short() bind range=1.0..=30.0 /> }
    };
    let hit_dice = move || {
        let (build, constitution) = (
            build.value.get(),
            creature.read().stats.scores[Ability::Constitution],
        );
        let sides = character::recovery(&build, edition).ok()?.hit_die;
        Some(rest::in_words(
            build.total_level(),
            sides,
            modifier(constitution),
            edition,
        ))
    };
    let who = view! {
        <Classes member edition />
        <div class="fields six">{Ability::ALL.iter().map(score).collect_view()}</div>
    };
    let belongings = view! {
        <p class="note">{hit_dice}</p>
        <div class="tools" hidden=move || member.group.read().edits.ac.is_none()>
            <span class="note">"Its AC stays as you typed it."</span>
            <button on:click=move |_| member.edit(|id| Edit::Ac(id, None))>"Go by its armour"</button>
        </div>
        <h3>"Weapons and armour"</h3>
        <Gear member edition />
        <h3>"Feats, styles and items"</h3>
        <Belongings member edition />
        <Creatures member edition />
    };
    Built {
        who: who.into_any(),
        ac,
        belongings: belongings.into_any(),
    }
}

/// Shows what the character has, whoever chose it, and sets the DM's choice.
fn choice(
    build: Bound<Build>,
    edition: Edition,
    get: impl Fn(&Choices) -> Option<&'static str> + Send + Sync + 'static,
    set: impl Fn(&mut Build, String) + Send + Sync + 'static,
) -> Bound<String> {
    let get = move || {
        let choices = Choices::of(&build.value.read(), edition).ok();
        choices
            .and_then(|it| get(&it))
            .unwrap_or(NOTHING)
            .to_string()
    };
    Bound::new(get, move |name| build.edit(|it| set(it, name)))
}

fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<(String, String)> {
    names
        .into_iter()
        .map(|name| (name.into(), name.into()))
        .collect()
}

#[component]
fn Classes(member: Member, edition: Edition) -> impl IntoView {
    let build = member.build();
    let all = Bound::new(
        move || build.value.read().classes(),
        move |classes| build.edit(|it| it.set_classes(classes)),
    );
    let names = Memo::new(move |_| {
        Vec::from_iter(all.value.read().iter().map(|it| it.class.to_lowercase()))
    });
    let row = move |(place, name): (usize, String)| {
        let own = Bound::new(
            move || all.value.read().get(place).cloned().unwrap_or_default(),
            move |own| all.edit(|it| it.get_mut(place).map_or((), |it| *it = own)),
        );
        let class = Bound::new(
            move || own.value.read().class.to_lowercase(),
            move |class| own.edit(|it| (it.class, it.subclass) = (class, String::new())),
        );
        let subclass = choice(
            build,
            edition,
            move |it| Some(&it.paths.get(place)?.subclass?.name),
            move |build, name| {
                let mut classes = build.classes();
                classes[place].subclass = name;
                build.set_classes(classes);
            },
        );
        let subclasses = classes::find(&name)
            .into_iter()
            .flat_map(|it| it.subclasses());
        let subclasses = named(subclasses.map(|it| it.name.as_str()).chain([NOTHING]));
        let options = classes::all()
            .iter()
            .map(|it| (it.name.to_lowercase(), it.name.clone()));
        let label = ["Class", "Second class", "Third class"]
            .get(place)
            .unwrap_or(&"Another class");
        view! {
            <div class="fields class">
                <Choice label=*label bind=class options=options.collect() />
                <Field label="Level" bind=bind!(own.level) range=1.0..=20.0 />
                <Choice label="Subclass" bind=subclass options=subclasses />
            </div>
        }
    };
    let add = move |_| {
        let mut untaken = classes::all().iter().map(|it| it.name.to_lowercase());
        if let Some(class) = untaken.find(|it| !names.read_untracked().contains(it)) {
            all.edit(|it| {
                it.push(ClassLevels {
                    class,
                    level: 1,
                    subclass: String::new(),
                })
            });
        }
    };
    let species = choice(
        build,
        edition,
        |it| Some(&it.species?.name),
        |it, name| it.species = name,
    );
    let mut kinds = Vec::from_iter(
        perks::shelf(Kind::Species)
            .iter()
            .map(|it| it.name.as_str()),
    );
    kinds.sort_unstable();
    view! {
        {move || names.get().into_iter().enumerate().map(row).collect_view()}
        <div class="fields two">
            <Choice label="Species" bind=species options=named(kinds.into_iter().chain([NOTHING])) />
            <div class="tools">
                <button on:click=add disabled=move || { build.value.read().total_level() >= 20 }>
                    <Icon name="plus" />
                    "Class"
                </button>
                <button
                    class="icon"
                    aria-label="Remove the last class"
                    hidden=move || names.read().len() == 1
                    on:click=move |_| build.edit(|it| drop(it.multiclass.pop()))
                >
                    <Icon name="minus" />
                </button>
            </div>
        </div>
    }
}

#[component]
fn Gear(member: Member, edition: Edition) -> impl IntoView {
    let build = member.build();
    let wield = |it: &mut Build, name: String| {
        if gear::weapon(&name).is_some_and(|it| it.has(Property::TwoHanded)) {
            it.other_hand.clear();
        }
        it.weapon = name;
    };
    let weapon = choice(build, edition, |it| Some(&it.weapons[0].name), wield);
    let held = |it: &Choices| {
        it.has_shield
            .then_some(SHIELD)
            .or(it.off_hand.map(|it| it.name.as_str()))
    };
    let other_hand = choice(build, edition, held, |it, name| it.other_hand = name);
    let armour = choice(
        build,
        edition,
        |it| Some(&it.armour.name),
        |it, name| it.armour = name,
    );
    let weapons = || gear::weapons().iter();
    let for_one_hand = weapons()
        .filter(|it| !it.has(Property::TwoHanded))
        .map(|it| it.name.as_str());
    let magic = Bound::new(
        move || character::weapon_bonus(&build.value.read(), edition).unwrap_or(0),
        move |bonus| build.edit(|it| it.magic_weapon = Some(bonus)),
    );
    let bonuses = [(0, "No bonus".into())]
        .into_iter()
        .chain((1..=3).map(|plus| (plus, format!("+{plus}"))));
    view! {
        <div class="fields two">
            <Choice label="Weapon" bind=weapon options=named(weapons().map(|it| it.name.as_str())) />
            <Choice label="Magic weapon" bind=magic options=bonuses.collect() />
            <Choice label="Other hand" bind=other_hand options=named([NOTHING, SHIELD].into_iter().chain(for_one_hand)) />
            <Choice label="Armour" bind=armour options=named(gear::armours().iter().map(|it| it.name.as_str())) />
        </div>
    }
}

#[component]
fn Belongings(member: Member, edition: Edition) -> impl IntoView {
    let build = member.build();
    let names = Memo::new(move |_| character::belongings(&build.value.read(), edition));
    let row = move |(name, count): (String, usize)| {
        let about = perks::find_takeable(&name).map(|it| it.about.clone());
        let (label, shown) = (
            format!("Give up {name}"),
            if count > 1 {
                format!("{count} × {name}")
            } else {
                name.clone()
            },
        );
        view! {
            <li class="row">
                <div class="belonging">
                    <b>{shown}</b>
                    <small>{about}</small>
                </div>
                <button class="icon" aria-label=label on:click=move |_| build.edit(|it| character::give_up(it, edition, &name))>
                    <Icon name="close" />
                </button>
            </li>
        }
    };
    let rows = move || {
        let mut counted = Vec::<(String, usize)>::new();
        for name in names.get() {
            match counted.iter_mut().find(|it| it.0 == name) {
                Some(it) => it.1 += 1,
                None => counted.push((name, 1)),
            }
        }
        counted.into_iter().map(row).collect_view()
    };
    let borrowable = character::borrowable(edition);
    let search = move |text: &str| {
        let mut found: Vec<_> = perks::takeable().filter(|it| it.matches(text)).collect();
        found.sort_by_key(|it| {
            [1, usize::MAX].map(|names| !perks::has_each_word(it.names().take(names), text))
        });
        let borrowed = borrowable
            .iter()
            .filter(|it| perks::has_each_word([it.as_str()].into_iter(), text));
        let borrowed = borrowed.map(|it| (it.clone(), "Another class’s feature".into()));
        found
            .into_iter()
            .map(|it| (it.name.clone(), it.about.clone()))
            .chain(borrowed)
            .collect()
    };
    view! {
        <Finder label="Add a feat, a style or an item" search on_pick=move |name: String| build.edit(|it| character::take(it, edition, &name)) />
        <ul class="rows">{rows}</ul>
    }
}

/// What it turns into, and what it summons.
#[component]
fn Creatures(member: Member, edition: Edition) -> impl IntoView {
    let build = member.build();
    let pickable = Memo::new(move |_| character::pickable(&member.group.read(), edition));
    let field = move |Pickable {
                          name,
                          usual,
                          options,
                      }| {
        let key = StoredValue::new(name.clone());
        let get = move || {
            build
                .value
                .read()
                .creatures
                .get(&*key.read_value())
                .unwrap_or(&usual)
                .clone()
        };
        let bind = Bound::new(get, move |it| {
            build.edit(|build| drop(build.creatures.insert(key.get_value(), it)))
        });
        let label = |it: &augury::model::Creature| {
            (
                it.name.clone(),
                format!("{} (CR {})", it.name, it.cr.unwrap_or_default()),
            )
        };
        view! { <Choice label=name bind options=options.into_iter().map(label).collect() wide=true /> }
    };
    view! {
        <h3 hidden=move || pickable.read().is_empty()>"Shapes and summons"</h3>
        <div class="fields two" hidden=move || pickable.read().is_empty()>
            {move || pickable.get().into_iter().map(field).collect_view()}
        </div>
    }
}
