//! Whom an entry can affect.

use super::{count_word, named_in, number};
use crate::Problem;
use crate::model::{Area, Condition, CreatureType, Shape, Target, Term, Test, Whom};

/// From the words that come before the effect.
pub fn target(text: &str, is_kind: bool) -> Result<(Target, Vec<Test>), Problem> {
    let find = |pattern: &regex_lite::Regex| {
        pattern
            .captures(text)
            .map(|found| number::<u16>(&found[1]))
            .transpose()
    };
    let point = find(re!(r"point (?:[\w ]+ )?within (\d+)"))?;
    let point = point.or(find(re!(
        r"(?:throws|hurls|lobs|launches) [^.]*up to (\d+) ft[^.]*-foot[- ]radius"
    ))?);
    let point = point.or(find(re!(r"-foot[- ]radius[^.]*up to (\d+) ft away"))?);
    let around = if point.is_some() {
        Shape::Sphere
    } else {
        Shape::Emanation
    };
    let shaped =
        re!(r"(\d+)-foot(?:-long(?:, \d+-foot-?wide)?)? (cone|line|cube|emanation)").captures(text);
    let area = if let Some(found) = shaped {
        Some((
            Shape::named(&found[2]).unwrap_or_default(),
            number(&found[1])?,
        ))
    } else if let Some(feet) = find(re!(r"line [\w ]*that is (\d+) ft long"))? {
        Some((Shape::Line, feet))
    } else if let Some(feet) = find(re!(r"(\d+)-foot[- ](?:radius|sphere|cylinder)"))?
        .or(find(re!(
            r"\b(?:each|every|any|more) [^.]*?within (\d+) ft"
        ))?)
        .or(find(re!(
            r"(?:^|\. )(?:all )?(?:other )?creatures [^.]*?within (\d+) ft[^.]* must"
        ))?)
    {
        Some((around, feet))
    } else {
        re!(r"each [^.]*(?:space|grappled by)|creatures grappled by|each of those")
            .is_match(text)
            .then_some((Shape::Emanation, 5))
    };
    let spares_allies =
        re!(r"choice|each enemy|hostile|one or more|grappled by|space").is_match(text);
    let range = if area.is_some() {
        point.unwrap_or(0)
    } else {
        find(re!(r"within (\d+) ft"))?.unwrap_or(5)
    };
    let who = match is_kind {
        true if text.contains("creature") || text.contains("target") => Whom::Ally,
        true => Whom::Itself,
        false => Whom::Enemy,
    };
    let area = area.map(|(shape, feet)| Area {
        shape,
        feet,
        spares_allies,
        hp_pool: None,
    });
    let several = re!(r"up to (\w+) (?:creatures|targets)")
        .captures(text)
        .filter(|_| area.is_none() && !text.contains("swallowed"));
    let count = several
        .and_then(|found| count_word(&found[1]))
        .unwrap_or(1)
        .max(1);
    Ok((
        Target {
            who,
            range,
            area,
            count,
            ..Target::default()
        },
        tests(text),
    ))
}

/// The conditions that some words set on a target or on a blow.
pub fn tests(text: &str) -> Vec<Test> {
    let mut tests = Vec::new();
    if let Some(found) = re!(r"(<size>) or smaller").captures(text) {
        tests.extend(named_in(&found[1]).pop().map(Test::SizeAtMost));
    }
    let kinds = |words: &str| {
        Some(named_in::<CreatureType>(words))
            .filter(|kinds| !kinds.is_empty())
            .map(Test::TargetIs)
    };
    if let Some(found) = re!(r"(?:non-|other than|isn't an?)([\w ]+)").captures(text) {
        tests.extend(kinds(&found[1]).map(|test| !test));
    } else if text.contains("living creature") {
        tests.push(!Test::TargetIs(vec![
            CreatureType::Undead,
            CreatureType::Construct,
        ]));
    } else if let Some(found) = re!(r"\b(?:one|each|every|any|is an?) (\w+(?: (?:or|and) \w+)?)")
        .captures_iter(text)
        .last()
    {
        tests.extend(kinds(&found[1]));
    }
    let states: [(&regex_lite::Regex, Test); 12] = [
        (
            re!(r"grappled[\w ]*, incapacitated"),
            Test::AnyOf(vec![
                Test::TargetHas(vec![
                    Condition::Grappled,
                    Condition::Incapacitated,
                    Condition::Restrained,
                ]),
                Test::TargetCharmed,
            ]),
        ),
        (
            re!(r"charmed or grappled"),
            Test::AnyOf(vec![Test::TargetCharmed, Test::TargetHeld]),
        ),
        (re!(r"not grappled by"), !Test::TargetHeld),
        (re!(r"grappled by|it is grappling"), Test::TargetHeld),
        (re!(r"charmed by"), Test::TargetCharmed),
        (
            re!(r"prone creature|that has the prone|target is prone"),
            Test::TargetHas(vec![Condition::Prone]),
        ),
        (
            re!(r"frightened creature"),
            Test::TargetHas(vec![Condition::Frightened]),
        ),
        (re!(r"has 0 hit points"), Test::TargetDying),
        (re!(r"doesn't have all its"), Test::TargetHurt),
        (re!(r"target is bloodied"), Test::TargetBloodied),
        (
            re!(r"is bloodied|half (?:of )?its hit points"),
            Test::Bloodied,
        ),
        (re!(r"first round"), Test::FirstRound),
    ];
    tests.extend(
        states
            .into_iter()
            .find(|state| state.0.is_match(text))
            .map(|state| state.1),
    );
    tests.extend(
        re!(r"ha[ds] advantage")
            .is_match(text)
            .then_some(Test::HadAdvantage),
    );
    tests.extend(
        re!(r"moved (?:at least )?(\d+)\+? f")
            .captures(text)
            .and_then(|found| found[1].parse().ok())
            .map(Test::Charged),
    );
    tests.extend(
        re!(r"has (\d+) hit points or fewer")
            .captures(text)
            .and_then(|found| found[1].parse().ok())
            .map(Test::HpAtMost),
    );
    tests
}
