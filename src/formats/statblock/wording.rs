//! The many ways that people write a distance, a save, an attack or a roll, as the one way that the
//! patterns expect.

use regex_lite::Captures;

/// In lower case, with every "feet" as "ft". `owner` is the creature's name.
pub fn standard(text: &str, owner: &str) -> String {
    let mut text = re!(r"(\d) ?(?:ft\.|feet\.) ([A-Z])")
        .replace_all(text, "$1 ft.. $2")
        .to_lowercase();
    let rewrites = [
        (
            re!(r"(\d)[- ]?(?:ft\.?|foot|feet|')[- ](cone|line|cube|radius|sphere)\b"),
            "$1-foot $2",
        ),
        (re!(r"(\d) ?(?:ft\b\.?|feet)"), "$1 ft"),
        (re!(r"armour"), "armor"),
        (re!(r"speed becomes 0 (until|for)"), "speed is 0 $1"),
        (
            re!(r"\b(or|takes?|taking|for) half( on | if |\.|,|$)"),
            "$1 half damage$2",
        ),
        (re!(r"\bdc:? ?(\d)"), "dc $1"),
        (re!(r"saving throw: (dc \d+ <ability>)"), "$1 saving throw"),
    ];
    for (pattern, standard) in rewrites {
        text = pattern.replace_all(&text, standard).into_owned();
    }
    if text.contains(" sav") {
        let in_full = |found: &Captures| format!("{} sav", super::header::ability(&found[1]));
        text = re!(r"\b(str|dex|con|int|wis|cha)\.? sav")
            .replace_all(&text, in_full)
            .into_owned();
        let dc_last =
            re!(r"(<ability>) sav(?:ing throw|e),? (?:\(dc (\d+)\)|(?:of |against )?dc (\d+))");
        text = dc_last
            .replace_all(&text, "dc $2$3 $1 saving throw")
            .into_owned();
    }
    if !re!(r"\d ?d ?\d").is_match(&text) {
        return text;
    }
    let is_owner = |word: &str| {
        word != "creature" && owner.split(' ').any(|own| own.eq_ignore_ascii_case(word))
    };
    let hurts = |found: &Captures| {
        if is_owner(&found[2]) {
            format!("{}itself {}", &found[1], &found[3])
        } else {
            found[0].into()
        }
    };
    let text = re!(r"(^|[.,] |and |then )the (\w+) (takes \d+(?: \(|d))")
        .replace_all(&text, hurts)
        .into_owned();
    let rolls = [
        (re!(r"(<dice>) \(\d+\)"), "$1"),
        (
            re!(r"(\d\)?) (?:points of |magical |nonmagical )+(<type>)"),
            "$1 $2",
        ),
        (re!(r"([a-z:]) \((<dice>)\) (<type>)"), "$1 $2 $3"),
        (
            re!(r"(<dice>\)?) (<type>)(\.| plus | and \d| ?\+|$)"),
            "$1 $2 damage$3",
        ),
    ];
    rolls.into_iter().fold(text, |text, (pattern, standard)| {
        pattern.replace_all(&text, standard).into_owned()
    })
}
