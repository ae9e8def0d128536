//! Spellcasting entries: the caster's numbers, and its spells under their headings.

use std::ops::Range;

use augury_model::{Ability, Creature, KnownSpell, Limit, Per, Term, modifier};

use crate::owner::Owner;
use crate::words::{Kind, Word, Words};

enum Heading {
    AtWill,
    Daily(u8),
    Recharge(Per),
    Slots(u8, u8),
}

enum Fact {
    Ability(Ability),
    Dc(u8),
    ToHit(i8),
    Level(u8),
    AtWill(Vec<String>),
    Idle,
    Unread,
}

peg::parser! {
    grammar list<'a>(monster: &Owner) for Words<'a> {
        #[no_eof]
        pub rule heading() -> Option<(Heading, usize)> = (it:any_heading() end:position!() { (it, end) })?

        rule any_heading() -> Heading
            = "cantrips at will|cantrips|at will|constant" { Heading::AtWill }
            / uses:count() "daily" "each"? { Heading::Daily(uses.max(1)) }
            / "recharge" lowest:count() "6"? {? Per::recharge(lowest.into()).map(Heading::Recharge).ok_or("") }
            / levels:ordinal()*<1,2> "level" slots:count() (ordinal() "level")? "spell"? "slots" {
                Heading::Slots(levels[levels.len() - 1], slots)
            }

        /// Any word that is not of the rules may stand between them.
        pub rule facts() -> Vec<Fact> = fact()*
        rule fact() -> Fact
            = word:[_] {? Ability::named(&word.text).map(Fact::Ability).ok_or("") }
            / "spell"? "save"? "dc" dc:count() { Fact::Dc(dc) }
            / [&Word { kind: Kind::Signed(bonus), .. }] ("to hit" "with spell attacks"? / "spell attack") {?
                bonus.try_into().map(Fact::ToHit).or(Err(""))
            }
            / level:any_ordinal() "level" [word if word.is_light()]*<0,2> { Fact::Level(level) }
            / "can cast" all:(#{|words, place| monster.spells.at(words, place)} ++ ("and"?)) "at will" { Fact::AtWill(all) }
            / "can? innately? casts|following|spells|as action" { Fact::Idle }
            / !"if|unless|while|when" [word if word.is_light()] { Fact::Idle }
            / [_] { Fact::Unread }

        rule count() -> u8 = [&Word { kind: Kind::Number(it), .. }] {? it.try_into().or(Err("")) }
        rule any_ordinal() -> u8 = [&Word { kind: Kind::Ordinal(it @ 1..=30), .. }] { it as u8 }
        rule ordinal() -> u8 = [&Word { kind: Kind::Ordinal(it @ 1..=9), .. }] { it as u8 }
    }
}

/// Where each heading starts and ends.
fn headings(words: &[Word], monster: &Owner) -> Vec<(Heading, Range<usize>)> {
    let (mut found, mut place) = (Vec::new(), 0);
    while place < words.len() {
        let heading = list::heading(&Words(&words[place..]), monster)
            .ok()
            .flatten();
        let is_labelled = |it: &(Heading, usize)| {
            matches!(it.0, Heading::Slots(..)) && words[place + it.1 - 1].bracketed
                || words.get(place + it.1).is_some_and(|it| it.after_pause)
        };
        match heading.filter(is_labelled) {
            Some((heading, length)) => {
                found.push((heading, place..place + length));
                place += length;
            }
            None => place += 1,
        }
    }
    found
}

fn span(words: &[Word]) -> Option<Range<usize>> {
    Some(words.first()?.span.start..words.last()?.span.end)
}

/// Sets the caster's numbers from what these words say of them, and returns the sentences that say
/// more.
pub fn note_casting(words: &[Word], monster: &Owner, creature: &mut Creature) -> Vec<Range<usize>> {
    let (mut unread, mut ability, mut dc, mut to_hit, mut level) =
        (Vec::new(), None, None, None, None);
    for sentence in words.split(|it| it.kind == Kind::Stop) {
        let facts = list::facts(&Words(sentence), monster).unwrap_or_default();
        unread.extend(span(sentence).filter(|_| facts.iter().any(|it| matches!(it, Fact::Unread))));
        for fact in facts {
            match fact {
                Fact::Ability(it) => ability = ability.or(Some(it)),
                Fact::Dc(it) => dc = Some(it),
                Fact::ToHit(it) => to_hit = Some(it),
                Fact::Level(it) => level = Some(it),
                Fact::AtWill(names) => creature.spells.extend(names.iter().map(|it| KnownSpell {
                    innate: true,
                    ..KnownSpell::prepared(it)
                })),
                Fact::Idle | Fact::Unread => {}
            }
        }
    }
    let (proficiency, stats) = (creature.proficiency() as i8, &mut creature.stats);
    if dc.is_some() || ability.is_some() && stats.casting.save_dc == 0 {
        let by_dc = dc.map(|it| (i16::from(it) - 8 - i16::from(proficiency)).clamp(-5, 50) as i8);
        let modifier = ability
            .map(|it| modifier(stats.scores[it]))
            .or(by_dc)
            .unwrap_or(0);
        let dc = dc.unwrap_or(modifier.saturating_add(8 + proficiency).max(1) as u8);
        (stats.casting.modifier, stats.casting.save_dc) = (modifier, dc);
        stats.casting.to_hit = to_hit.unwrap_or((dc.min(100) as i8) - 8);
    }
    let by_challenge = creature.cr.map_or(1, |cr| cr.number() as u8);
    let casting = &mut stats.casting;
    casting.caster_level = casting
        .caster_level
        .max(level.unwrap_or(by_challenge).max(1));
    unread
}

/// None if it is no list of spells. Otherwise the creature gains them, and what is returned is not
/// understood.
pub fn read(
    text: &str,
    words: &[Word],
    limits: &[Limit],
    monster: &Owner,
    creature: &mut Creature,
) -> Option<Vec<Range<usize>>> {
    let headings = headings(words, monster);
    let mut unread = note_casting(&words[..headings.first()?.1.start], monster, creature);
    let ends = headings
        .iter()
        .skip(1)
        .map(|it| it.1.start)
        .chain([words.len()]);
    for ((heading, at), end) in headings.iter().zip(ends) {
        let listed = &words[at.end..end];
        let is_footnote = |it: &Word| text[it.span.clone()].starts_with("The ") && !it.after_pause;
        let stop = listed
            .iter()
            .position(|it| it.kind == Kind::Stop && !it.bracketed || is_footnote(it));
        let (listed, footnote) = listed.split_at(stop.unwrap_or(listed.len()));
        let is_idle = |it: &&[Word]| Words(it).mention("before combat|these spells on it");
        unread.extend(
            footnote
                .split(|it| it.kind == Kind::Stop)
                .filter(|it| !is_idle(it))
                .filter_map(span),
        );
        let spells = spells(text, listed, monster);

        for mut spell in spells {
            spell.innate = !matches!(heading, Heading::Slots(..));
            spell.limits.extend(limits.iter().cloned());
            spell.limits.extend(match *heading {
                Heading::Daily(uses) => Some(Limit::new(uses, Per::Day)),

                Heading::Recharge(per) => Some(Limit::new(1, per)),
                _ => None,
            });
            creature.spells.push(spell);
        }
        if let Heading::Slots(level, count) = *heading {
            let (level, slots) = (usize::from(level), &mut creature.stats.casting.slots);
            slots.resize(slots.len().max(level), 0);
            slots[level - 1] = count;
        }
    }
    Some(unread)
}

/// Commas part the names. Without any, the known names do.
fn spells(text: &str, listed: &[Word], monster: &Owner) -> Vec<KnownSpell> {
    let has_commas = listed
        .iter()
        .skip(1)
        .any(|it| it.after_pause && !it.bracketed);
    let known = |place| match monster.spells.at(&Words(listed), place) {
        peg::RuleResult::Matched(end, name) => Some((end, name)),
        peg::RuleResult::Failed => None,
    };
    let is_break = |place: usize| {
        let word = &listed[place];
        word.bracketed || word.after_pause || !has_commas && known(place).is_some()
    };
    let (mut spells, mut place) = (Vec::new(), 0);
    while place < listed.len() {
        if ["or", "and"].contains(&listed[place].text.as_str()) || listed[place].bracketed {
            place += 1;
            continue;
        }
        let is_whole = |it: &(usize, String)| {
            !has_commas || it.0 == listed.len() || is_break(it.0) || listed[it.0].text == "or"
        };
        let (end, name) = known(place).filter(is_whole).unwrap_or_else(|| {
            let end = (place + 1..listed.len())
                .find(|&it| is_break(it))
                .unwrap_or(listed.len());
            (
                end,
                titled(&text[span(&listed[place..end]).unwrap_or_default()]),
            )
        });
        let note = &listed[end..];
        let note = Words(&note[..note.iter().take_while(|it| it.bracketed).count()]);
        let level = note.0.iter().find_map(|it| match it.kind {
            Kind::Number(level @ 1..=9) | Kind::Ordinal(level @ 1..=9) => Some(level as u8),
            _ => None,
        });
        spells.extend((!note.mention("included")).then(|| KnownSpell {
            name,
            level: level.filter(|_| note.mention("level")),
            only_on_itself: note.mention("self only"),
            ..KnownSpell::default()
        }));
        place = end + note.0.len();
    }
    spells
}

fn titled(name: &str) -> String {
    let is_minor =
        |word: &str| ["of", "and", "with", "from", "the", "to", "without"].contains(&word);
    let title = |word: &str| match word.split_at_checked(1) {
        Some((first, rest)) if !is_minor(word) => first.to_uppercase() + rest,
        _ => word.into(),
    };
    name.split_whitespace()
        .map(title)
        .collect::<Vec<_>>()
        .join(" ")
}
