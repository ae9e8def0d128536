//! How a creature's features find each other, whatever they are called.
//!
//! A multiattack holds the keys of its attacks. The engine, the card and the editor's form all work
//! in names, and this is where the one becomes the other.

use super::{ANY_CANTRIP, ANY_SPELL, Creature, Effect, Feature, Modifier, Support, Test, Use};

/// A name without the marks that would turn the rest of its sentence round.
pub fn plain_name(name: &str) -> String {
    name.replace(
        |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        "",
    )
}

/// "Javelin (thrown)" as "Javelin".
pub(super) fn without_variant(name: &str) -> &str {
    name.split(" (").next().unwrap_or_default()
}

/// Gives an id to each feature whose key another has already.
pub(super) fn tell_apart(features: &mut [Feature]) {
    let mut taken = std::collections::BTreeSet::new();
    for feature in features {
        let (key, mut number) = (feature.key().to_string(), 1);
        while !taken.insert(feature.key().to_string()) {
            number += 1;
            feature.id = format!("{key} ({number})");
        }
    }
}

impl Feature {
    /// What it is known by: its id, or until it needs one, its name.
    pub fn key(&self) -> &str {
        if self.id.is_empty() {
            &self.name
        } else {
            &self.id
        }
    }

    /// Whether the same stat-block entry made both.
    pub fn is_variant_of(&self, other: &Feature) -> bool {
        self.takes == other.takes
            && self.wording.is_empty()
            && without_variant(self.key()) == without_variant(other.key())
    }

    fn has_key(&self, key: &str) -> bool {
        [self.key(), without_variant(self.key())]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(key.trim()))
    }
}

impl Creature {
    pub fn tell_features_apart(&mut self) {
        tell_apart(&mut self.features);
    }

    /// As it fights and reads: with names in place of keys, and a mark on any feature that uses one
    /// which is gone.
    pub fn named(mut self) -> Self {
        if self.features.iter().any(|it| !it.id.is_empty()) {
            self.features = self.features.iter().map(|it| self.settled(it)).collect();
        }
        self.name = plain_name(&self.name);
        for place in 0..self.features.len() {
            let lacking = self.lacking(&self.features[place]);
            let feature = &mut self.features[place];
            feature.name = plain_name(&feature.name);
            if !lacking.is_empty() && !matches!(feature.support, Support::Ignored(_)) {
                let part = format!("{}, which it does not have", lacking.join(" and "));
                feature.support = Support::Ignored(part);
            }
        }
        self
    }

    /// A feature for the editor, with the names of those that it uses.
    pub fn feature(&self, key: &str) -> Option<Feature> {
        let mut feature = self.features.iter().find(|it| it.key() == key)?.clone();
        feature.rewrite(&|key| self.names_of(key));
        Some(feature)
    }

    /// Takes a feature back from the editor, or adds it. It keeps this key under any name.
    pub fn put_feature(&mut self, key: &str, mut feature: Feature) {
        feature.rewrite(&|name| self.keys_of(name));
        feature.id = if feature.name == key { "" } else { key }.into();
        match self.features.iter_mut().find(|it| it.key() == key) {
            Some(old) => *old = feature,
            None => self.features.push(feature),
        }
    }

    /// Gives its key: its name, unless something here answers to that already.
    pub fn add_feature(&mut self, feature: Feature, new_id: &dyn Fn() -> String) -> String {
        let is_taken = self.features.iter().any(|it| it.key() == feature.name);
        let key = if is_taken {
            new_id()
        } else {
            feature.name.clone()
        };
        self.put_feature(&key, feature);
        key
    }

    /// Those that used it keep its name, so that one which takes that name takes its place.
    pub fn remove_feature(&mut self, key: &str) {
        let Some(place) = self.features.iter().position(|it| it.key() == key) else {
            return;
        };
        let gone = self.features.remove(place);
        let last_name = |used: &str| vec![if used == key { &gone.name } else { used }.into()];
        self.features
            .iter_mut()
            .for_each(|it| it.rewrite(&last_name));
    }

    fn settled(&self, feature: &Feature) -> Feature {
        let mut settled = feature.clone();
        settled.id.clear();
        settled.rewrite(&|key| self.names_of(key));
        // Features that shared their uses go on sharing them.
        for limit in &mut settled.limits {
            let own = Some(limit.pool.as_str()).filter(|pool| !pool.is_empty());
            let pool = own.unwrap_or(without_variant(feature.key()));
            let pool = self.names_of(pool).remove(0);
            if own.is_some() || pool != feature.base_name() {
                limit.pool = pool;
            }
        }
        settled
    }

    fn names_of(&self, key: &str) -> Vec<String> {
        let meant = self.features.iter().filter(|it| it.has_key(key));
        distinct(
            key,
            meant.map(|it| {
                if it.is_called(key) {
                    key
                } else {
                    it.base_name()
                }
            }),
        )
    }

    fn keys_of(&self, name: &str) -> Vec<String> {
        let meant = self.features.iter().filter(|it| it.is_called(name));
        distinct(
            name,
            meant.map(|it| if it.has_key(name) { name } else { it.key() }),
        )
    }

    /// The steps of a multiattack that nothing answers to.
    fn lacking(&self, feature: &Feature) -> Vec<String> {
        let mut lacking = Vec::new();
        for effect in &feature.effects {
            effect.walk(&mut |effect| match effect {
                Effect::Use(Use { one_of, .. }) if !one_of.iter().any(|name| self.has(name)) => {
                    lacking.extend((!one_of.is_empty()).then(|| one_of.join(" or ")))
                }
                _ => {}
            });
        }
        lacking
    }

    fn has(&self, name: &str) -> bool {
        let is_granted = || {
            let mut is_granted = false;
            for effect in self.features.iter().flat_map(|it| &it.effects) {
                effect.walk(&mut |effect| {
                    if let Effect::Status(status) = effect {
                        is_granted |= status.grants.iter().any(|it| it.is_called(name));
                    }
                });
            }
            is_granted
        };
        let mut spells = self.spells.iter().map(|it| it.name.as_str());
        self.features.iter().any(|it| it.is_called(name))
            || spells.any(|it| it.eq_ignore_ascii_case(without_variant(name).trim()))
            || [ANY_SPELL, ANY_CANTRIP].contains(&name)
            || is_granted()
    }
}

/// Each once, or `otherwise` if there are none.
fn distinct<'a>(otherwise: &str, all: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut found = Vec::<String>::new();
    for one in all {
        if !found.iter().any(|it| it == one) {
            found.push(one.into());
        }
    }
    if found.is_empty() {
        found.push(otherwise.into());
    }
    found
}

/// Gives what stands in for a mention of a feature: one or more.
type Rewriting<'a> = &'a dyn Fn(&str) -> Vec<String>;

/// Something that may mention features.
trait Mentions {
    fn rewrite(&mut self, anew: Rewriting);
}

impl<T: Mentions> Mentions for Vec<T> {
    fn rewrite(&mut self, anew: Rewriting) {
        self.iter_mut().for_each(|it| it.rewrite(anew));
    }
}

impl Mentions for Feature {
    fn rewrite(&mut self, anew: Rewriting) {
        self.effects.rewrite(anew);
        self.modifiers.rewrite(anew);
        self.only_if.rewrite(anew);
    }
}

impl Mentions for Modifier {
    fn rewrite(&mut self, anew: Rewriting) {
        if let Modifier::AdvantageIf(test) = self {
            test.rewrite(anew);
        }
    }
}

impl Mentions for Test {
    fn rewrite(&mut self, anew: Rewriting) {
        let mut each: Vec<Test> = match self {
            Test::Under(it) => anew(it).into_iter().map(Test::Under).collect(),
            Test::Ready(it) => anew(it).into_iter().map(Test::Ready).collect(),
            Test::TargetUnder(it) => anew(it).into_iter().map(Test::TargetUnder).collect(),
            Test::AttackWith(it) => anew(it).into_iter().map(Test::AttackWith).collect(),
            Test::Not(test) => return test.rewrite(anew),
            Test::AnyOf(tests) => return tests.rewrite(anew),
            _ => return,
        };
        *self = match each.len() {
            1 => each.remove(0),
            _ => Test::AnyOf(each),
        };
    }
}

impl Mentions for Effect {
    fn rewrite(&mut self, anew: Rewriting) {
        match self {
            Effect::Use(Use { one_of, .. }) if !one_of.is_empty() => {
                let all: Vec<String> = one_of.iter().flat_map(|it| anew(it)).collect();
                if all != *one_of {
                    *one_of = distinct("", all.iter().map(String::as_str));
                }
            }
            Effect::Attack(attack) => {
                attack.hit.rewrite(anew);
                attack.miss.rewrite(anew);
                attack.advantage_if.rewrite(anew);
            }
            Effect::Save(save) => {
                save.fail.rewrite(anew);
                save.fail_by_five.rewrite(anew);
                save.success.rewrite(anew);
            }
            Effect::If(branch) => {
                branch.tests.rewrite(anew);
                branch.then.rewrite(anew);
                branch.otherwise.rewrite(anew);
            }
            Effect::OnItself(effects) => effects.rewrite(anew),
            Effect::Status(status) => {
                status.modifiers.rewrite(anew);
                status.grants.rewrite(anew);
                status.worsens_to.rewrite(anew);
            }
            _ => {}
        }
    }
}
