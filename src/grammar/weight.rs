//! Which words can matter in a fight. A sentence is flavour only if none of its words can.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use augury_model::{Condition, Term};

use crate::words::{Kind, Word, Words};

/// Words of the rules.
const RULES: &str = "ac action advantage animate attack attacker banish banished bloodied bonus \
    cantrip cast casting check command concentrate concentration control controlled cover critical \
    curse cursed damage damaged darkness dash dazed dc dead death destroy destroyed die disadvantage \
    disappear disengage dispel dodge dominate double drop duplicate engulf engulfed ethereal expertise fail \
    failure flee following grapple grappling half halved harm harmed heal healing hidden hit hp immune \
    immunity initiative invisibility kill killed maximum miss must obey obscured opportunity \
    penalty possess possessed potion provoke pull pulled push pushed reaction recharge reduce reduced \
    regain resave reroll resistance resistant roll round save silence silenced slain slot speed spell split \
    succeed success suffocate summon summoned surprise surprised swallow swallowed target teleport \
    temporary turn vanish vulnerability vulnerable";

/// Words that bring in a condition, a limit or someone else, and so cannot be mere scenery.
const LOGIC: &str = "after again all ally another any anyone before cannot creature each \
    effect end enemy escape everyone except fly foe gain hour if instead last level lose melee minute move \
    next no not once only provided ranged remove stop swim unless until when while without";

/// What a sentence must speak of to be harmless by itself.
const TOPICS: &str = "age air alignment amphibious appear appearance aware blindsight breath \
    breathe burrow ceiling climb communicate communication darkvision detect dim disguise \
    dream drink eat equipment evil food glow good gear indistinguishable jump keensense know \
    language lawful learn location altitude imitate impair lie memory mimic sand submerged motionless odor path perceive perception pinpoint \
    predict psionic radiate read recall recognize scent sense shed sleep smell speak speech squeeze squeezing \
    statistic stealth surface sustenance taste telepathic telepathically telepathy thought track \
    transform tremorsense trail tunnel understand underwater voice walk water webbing";

pub const CONDITIONS: &str =
    "if|unless|when|while|until|provided|after|once|only|as long as|each time";

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Weight {
    #[default]
    Plain,
    Topic,
    Logic,
    Rule,
}

impl Weight {
    pub fn of(word: &str) -> Self {
        static ALL: LazyLock<BTreeMap<&str, Weight>> = LazyLock::new(|| {
            let lists = [
                (TOPICS, Weight::Topic),
                (LOGIC, Weight::Logic),
                (RULES, Weight::Rule),
            ];
            let each =
                |(list, weight): (&'static str, _)| list.split(' ').map(move |it| (it, weight));
            let conditions = Condition::ALL.iter().map(|it| (it.word(), Weight::Rule));
            lists.into_iter().flat_map(each).chain(conditions).collect()
        });
        ALL.get(word).copied().unwrap_or_default()
    }
}

impl Word {
    pub fn is_light(&self) -> bool {
        let is_figure = matches!(self.kind, Kind::Dice(_) | Kind::Signed(_) | Kind::TooLarge);

        !is_figure && (self.is_owners || self.weight != Weight::Rule)
    }

    pub fn is_scenery(&self) -> bool {
        self.kind == Kind::Plain && self.is_light() && self.weight != Weight::Logic
    }

    /// It could name a state, as "slowed" or "cursed" does.
    pub fn is_participle(&self) -> bool {
        let is_state = self.is_scenery() || self.text == "cursed";
        is_state && self.text.len() > 4 && self.text.ends_with("ed") && !self.is_owners
    }

    pub fn is_harmless_topic(&self) -> bool {
        self.weight == Weight::Topic && !self.is_owners
    }
}

impl Words<'_> {
    /// They may say when, how often or on whom the whole entry works.
    pub fn may_restrict(&self) -> bool {
        self.mention(
            "cannot use this|cannot use it|cannot do|cannot take this|cannot target|can use this|can only|only if|\
             only when|only while|only on|only against|only once|only creature|only in|again|\
             no effect|unaffected|not affected|not affect|automatically succeed|to do so|to use this|\
             not function|not work|lose this|must is|must contain|must has|must see|require|suppressed|disrupted",
        )
    }
}
