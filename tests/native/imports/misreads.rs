//! Ways in which a sentence has been, or could be, taken for something that it does not say.

use augury::formats::describe;
use augury::model::{Creature, DamageType::*, Feature, Support};

use super::creatures;

const TUSK: &str =
    "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage";
const HIT: &str = "Reach 5 ft: +4 to hit, 5 (1d6+2) piercing";

fn block(header: &str, traits: &str, actions: &str) -> Creature {
    creatures(&format!(
        "Dune Sow\nMedium beast, unaligned\nArmor Class 12\nHit Points 40\nSpeed 30 ft.\n{header}\n\
         Challenge 2\n{traits}\nActions\nTusk. {TUSK}.\nHoof. {TUSK}.\nGrit. Ranged Weapon Attack: \
         +2 to hit, range 20/60 ft., one target. Hit: 2 (1d4) bludgeoning damage.\n{actions}"
    ))
    .remove(0)
}

/// The mark and the card of each feature that these entries give.
fn cards(traits: &str, actions: &str) -> Vec<String> {
    let is_new = |it: &&Feature| !["Tusk", "Hoof", "Grit"].contains(&it.name.as_str());
    let card = |it| format!("{}: {}", describe::mark(it), describe::feature(it));
    let sow = block("", traits, actions);
    sow.features.iter().filter(is_new).map(card).collect()
}

fn action(text: &str) -> Vec<String> {
    cards("", text)
}

fn rider(words: &str) -> String {
    action(&format!("Gore. {TUSK}{words}")).remove(0)
}

fn is_left_out_whole(text: &str) -> bool {
    action(text).iter().all(|it| it == "ignored: ")
}

#[test]
fn the_monsters_own_death_kills_nobody() {
    let mask = action(
        "Bonus Actions\nSandy Guise. The sow takes on a look of rock. It reverts to its true form if it dies.",
    );
    assert_eq!(mask, ["harmless: "]);
}

#[test]
fn an_area_stays_an_area() {
    assert_eq!(
        action(
            "Jet. The sow blows sand down a 30-foot-long 5-foot-wide line. Each creature in the \
            area makes a DC 11 Dexterity saving throw, taking 7 (2d6) slashing damage on a failure."
        ),
        ["simulated: Creatures in a 30-ft line: DC 11 Dex save or 7 (2d6) slashing."]
    );
    assert_eq!(
        action(
            "Squeal. All creatures within 10 feet of the sow take 3 (1d6) thunder damage, or half \
            damage with a successful DC 11 Constitution saving throw."
        ),
        [
            "simulated: Creatures within 10 ft: DC 11 Con save or 3 (1d6) thunder (half damage on a success)."
        ]
    );
}

#[test]
fn an_option_is_not_free_of_the_save_above_it() {
    assert!(is_left_out_whole(
        "Foul Tusk. Whoever it next gores must succeed on a DC 11 Wisdom saving throw or suffer one \
         of the following:\nDaze. The target is stunned for 1 minute.\nDread. The target is frightened."
    ));
}

#[test]
fn a_multiattack_is_counted_as_written() {
    for (words, routines) in [
        (
            "makes two Tusk attacks, or she makes three Grit attacks.",
            &["Tusk × 2.", "Grit × 3."][..],
        ),
        (
            "makes three melee attacks, but it can use its Hoof only once.",
            &["Tusk × 2, Tusk or Hoof."],
        ),
        (
            "makes two melee attacks, no more than one of which can be a Tusk.",
            &["Hoof, Hoof or Tusk."],
        ),
        (
            "uses Grit and then makes two melee weapon attacks.",
            &["Grit, Tusk or Hoof × 2."],
        ),
        (
            "makes two melee or ranged attacks.",
            &["Tusk or Hoof or Grit × 2."],
        ),
        (
            "makes three Hoof attacks. It can replace two of them with a Tusk attack.",
            &["Hoof × 3.", "Hoof, Tusk."],
        ),
        (
            "attacks once with its tusk and twice with its hooves.",
            &["Tusk, Hoof × 2."],
        ),
    ] {
        let routines: Vec<_> = routines
            .iter()
            .map(|it| format!("simulated: {it}"))
            .collect();
        assert_eq!(
            action(&format!("Multiattack. The sow {words}")),
            routines,
            "{words}"
        );
    }
    assert_eq!(
        action(
            "Multiattack. The sow makes two Hoof attacks. If it is muddy, it instead makes one Tusk attack."
        ),
        ["ignored: Hoof × 2."]
    );
    assert_eq!(action("Multiattack. 2 Tusks."), ["simulated: Tusk × 2."]);
}

#[test]
fn a_duration_is_kept() {
    let save = ", and the target must succeed on a DC 11 Constitution saving throw or be blinded";
    for (words, lasts) in [
        (" for 1 round.", "until its next turn starts"),
        (
            " until the end of the sows next turn.",
            "until its next turn ends",
        ),
        (
            " until the end of its next turn.",
            "until the target's next turn ends",
        ),
        (
            " for 1 minute (save ends at end of turn).",
            "for 1 minute (ends on a save at each turn's end)",
        ),
    ] {
        let card = format!("simulated: {HIT}, DC 11 Con save or blinded {lasts}.");
        assert_eq!(rider(&format!("{save}{words}")), card);
    }
}

#[test]
fn what_is_not_understood_leaves_nothing_unconditional_or_endless() {
    let save = ", and the target must succeed on a DC 11 Constitution saving throw or be blinded";
    for words in [
        format!("{save} for 1d4 rounds."),
        format!("{save} until the wind drops."),
        format!("{save} for 1 minute. A splash of brine ends the effect."),
        format!("{save} if the sand is dry."),
        ", and the target is blinded unless it wears a veil.".into(),
        ". When the sun is high, the target also takes 3 (1d6) fire damage.".into(),
    ] {
        assert_eq!(rider(&words), format!("ignored: {HIT}."), "{words}");
    }
    let blast = "Each creature within 10 feet of the sow takes 7 (2d6) fire damage";
    for text in [
        format!("Flare (Only at Noon). {blast}."),
        format!("Flare. {blast}. It can use this action only after it has wallowed."),
        format!("Flare. If the sand is hot, the sow kicks it up. {blast}."),
        format!("Flare. {blast} and is dazzled by glare of day (DC 11 Dex for a third)."),
        "Flare. Each creature wearing wool within 10 feet takes 7 (2d6) fire damage.".into(),
    ] {
        assert!(is_left_out_whole(&text), "{text}: {:?}", action(&text));
    }
}

#[test]
fn what_is_not_understood_is_named_in_the_dms_own_words() {
    let sow = block(
        "",
        "",
        &format!("Gore. {TUSK}, and the target's boots fill with sand. It snorts."),
    );
    let gore = sow.features.last().unwrap();
    assert_eq!(gore.unread[0], "and the target's boots fill with sand");
    assert!(matches!(&gore.support, Support::Ignored(part) if part.contains("boots fill")));
}

#[test]
fn a_save_in_brackets_outlives_a_rider_that_is_not_understood() {
    assert_eq!(
        action(
            "Gust. Each creature in a 15' cone: 7 (2d6) cold and loses its hat (DC 11 Dex half)."
        ),
        [
            "ignored: Creatures in a 15-ft cone: DC 11 Dex save or 7 (2d6) cold (half damage on a success)."
        ]
    );
}

#[test]
fn nonmagical_weapons_need_not_be_spelt_out() {
    for line in [
        "fire; damage from nonmagical weapons",
        "fire; nonmagic B/P/S attacks",
    ] {
        let defences = block(&format!("Damage Resistances {line}"), "", "")
            .stats
            .defences;
        assert_eq!(defences.resists, [Fire]);
        assert_eq!(
            defences.resists_nonmagical,
            [Bludgeoning, Piercing, Slashing]
        );
    }
    let sow = block("Damage Immunities poison; cold while buried", "", "");
    assert_eq!(sow.stats.defences.immune_to, [Poison]);
    assert_eq!(sow.ignored().next().unwrap().wording, "cold while buried");
}

#[test]
fn hit_points_may_be_abbreviated() {
    assert_eq!(
        cards(
            "Knit. The sow regains 5 hp at the start of its turn.",
            "Wallow. The sow regains 9 (2d8) HP."
        ),
        [
            "simulated: Regains 5 HP each turn.",
            "simulated: Regains 9 (2d8) HP."
        ]
    );
}

#[test]
fn flavour_is_harmless_and_nothing_else_is() {
    for words in [
        "The sow needs no water or sleep.",
        "The sow can smell truffles a mile off.",
        "The sow has advantage on Dexterity (Stealth) checks made to hide in sand.",
    ] {
        assert_eq!(
            cards(&format!("Habit. {words}"), ""),
            ["harmless: "],
            "{words}"
        );
    }
    for words in [
        "As the boar.",
        "The ground near the sow is difficult terrain, and smells of truffles.",
        "The sow can smell fear, and has advantage against those who reek of it.",
        "When it can smell water, the sow can use Grit.",
        "For each gallon of water thrown on it, it takes 1 cold.",
    ] {
        assert_eq!(
            cards(&format!("Habit. {words}"), ""),
            ["ignored: "],
            "{words}"
        );
    }
    let counted = cards(
        "Hot Tusks. Its hits deal an extra 1d4 fire damage (included in the attack).",
        "",
    );
    assert_eq!(counted, ["simulated: "]);
}

#[test]
fn a_defence_may_stand_in_a_trait() {
    assert_eq!(
        cards(
            "Hardy. The sow is immune to fire damage and to the blinded condition.\n\
            Bold. The sow has advantage on saves against being frightened.",
            ""
        ),
        [
            "simulated: Immune to fire, cannot be blinded.",
            "simulated: Advantage against being frightened."
        ]
    );
}

#[test]
fn it_strikes_back_under_any_name() {
    assert_eq!(
        cards(
            "Burrs. A creature that hits the sow with a melee attack while within 5 feet of it takes 2 (1d4) piercing damage.",
            "Reactions\nLash Out. When a creature hits the sow with a melee attack, the sow makes a Hoof attack against it."
        ),
        [
            "simulated: When it is hit, if the attack is melee, one target within 5 ft: 2 (1d4) piercing.",
            "simulated: When it is hit, if the attack is melee: Hoof."
        ]
    );
}

#[test]
fn a_reaction_with_no_trigger_is_ignored_and_the_monster_fights() {
    let sow = block("", "", &format!("Reactions\nStartle. {TUSK}."));
    assert_eq!(
        sow.ignored().map(|it| &it.name).collect::<Vec<_>>(),
        ["Startle"]
    );
    assert!(super::fuzz::fights(sow));
}

#[test]
fn a_limit_in_the_name_holds() {
    assert_eq!(
        action(
            "Thrash (While Bloodied). Each creature within 5 feet takes 3 (1d6) bludgeoning damage."
        ),
        ["simulated: If it is bloodied, creatures within 5 ft: 3 (1d6) bludgeoning."]
    );
}

#[test]
fn ongoing_damage_goes_on() {
    assert_eq!(
        rider(
            ", and the target starts to bleed. A bleeding creature takes 2 (1d4) piercing damage at the start of each of its turns."
        ),
        format!("simulated: {HIT}, Ongoing damage [When its turn starts: 2 (1d4) piercing].")
    );
}

#[test]
fn a_success_is_not_a_second_failure() {
    assert_eq!(
        action(
            "Dust. Each creature within 5 feet must make a DC 11 Wisdom save. On a failure, a \
            creature takes 3 (1d6) cold damage and 2 (1d4) psychic damage and falls unconscious for 1 \
            minute. On a success, it takes half the cold and psychic damage and doesn't fall \
            unconscious. It wakes if it takes damage."
        ),
        [
            "simulated: Creatures within 5 ft: DC 11 Wis save or 3 (1d6) cold, 2 (1d4) psychic, \
          unconscious for 1 minute (ends on taking damage) (half damage on a success)."
        ]
    );
}

#[test]
fn a_familiar_name_hides_nothing() {
    assert_eq!(
        action("Detect. Each creature within 5 feet of the sow takes 3 (1d6) psychic damage."),
        ["simulated: Creatures within 5 ft: 3 (1d6) psychic."]
    );
    assert_eq!(
        cards(
            "Pack Tactics. The sow's piglets take no damage beside it.",
            ""
        ),
        ["ignored: "]
    );
}

#[test]
fn an_attack_needs_no_word_for_its_hit() {
    assert_eq!(
        action(
            "Jab. Melee Weapon Attack: +6 to hit, 10 ft., one target, 6 (1d6+3) slashing + 2 (1d4) fire."
        ),
        ["simulated: Reach 10 ft: +6 to hit, 6 (1d6+3) slashing, 2 (1d4) fire."]
    );
}

#[test]
fn a_rating_may_come_last_and_villain_actions_are_listed() {
    let lord = creatures(&format!(
        "Sty Lord\nAC 12\nHP 40\nActions\nTusk. {TUSK}.\nVillain Actions\nIt has two.\n\
         Action 1: Rout! Each enemy takes 3 (1d6) cold damage.\nAction 2: Bolt. It runs.\nCR 4 Solo\n1,100 XP"
    ))
    .remove(0);
    assert_eq!(lord.cr.unwrap().number(), 4.0);
    assert_eq!(
        lord.ignored().map(|it| &it.name).collect::<Vec<_>>(),
        ["Rout", "Bolt"]
    );
}

#[test]
fn a_list_of_spells_needs_no_commas() {
    let sow = block(
        "",
        "",
        "Spellcasting. Wis (DC 12): At will: mage hand light2/day ea: cure wounds hold person",
    );
    let spells: Vec<_> = sow
        .spells
        .iter()
        .map(|it| (&*it.name, it.limits.len()))
        .collect();
    assert_eq!(
        spells,
        [
            ("Mage Hand", 0),
            ("Light", 0),
            ("Cure Wounds", 1),
            ("Hold Person", 1)
        ]
    );
    assert_eq!(sow.stats.casting.save_dc, 12);
}

#[test]
fn a_spell_that_is_spelt_out_keeps_its_lists_uses() {
    let sow = block(
        "",
        "Spellcasting. Its spellcasting ability is Wisdom (spell save DC 12). 1/day: fireball",
        "Fireball (3rd-Level; V, S). Each creature within 20 feet of a point within 90 feet makes a \
         DC 12 Dexterity saving throw, taking 21 (6d6) fire damage on a failure.",
    );
    let fireball = sow.features.last().unwrap();
    assert!(sow.spells.is_empty() && describe::card(fireball).contains("6d6"));
    assert_eq!(describe::cost(fireball), "level 3, 1 a day");
}

#[test]
fn a_word_that_narrows_a_trigger_is_not_scenery() {
    let burst = "each creature within 5 feet of it takes 3 (1d6) fire damage.";
    assert_eq!(
        cards(&format!("Burst. When the sow dies unmourned, {burst}"), ""),
        ["ignored: "]
    );
    assert!(cards(&format!("Burst. When the sow dies, {burst}"), "")[0].starts_with("simulated"));
}

#[test]
fn an_aura_waits_on_its_breath_and_is_not_endless() {
    let haze = "Haze. While the sow's Hoof is unavailable, each creature that starts its turn within \
        10 feet of the sow must succeed on a DC 11 Constitution saving throw or be blinded.";
    assert_eq!(
        cards(haze, ""),
        [
            "approximated: When an enemy's turn starts, if Hoof is not ready, one target within 10 ft: DC 11 \
          Con save or blinded until the target's next turn starts."
        ]
    );
}

#[test]
fn a_limit_of_hit_points_in_a_name_is_kept() {
    let card = |note| action(&format!("Gore ({note}). {TUSK}.")).remove(0);
    assert!(card("9 HP or Fewer").contains("If it is at 9 HP or fewer"));
    assert!(card("20 HP or Fewer").contains("If it is bloodied"));
    assert!(card("31 HP or Higher").contains("If it is not at 30 HP or fewer"));
}

#[test]
fn each_ally_is_not_one_ally() {
    let rally = "Rally. A low grunt heartens Undead allies. Each friendly Undead within 30 feet of it gains 5 temporary hit points.";
    assert!(action(rally)[0].ends_with("it and its allies within 30 ft: gains 5 temporary HP."));
}

#[test]
fn a_grip_that_an_attack_needs_is_not_one_that_it_gives() {
    let beak = action(&format!(
        "Beak. {}.",
        TUSK.replace("one target", "one creature grappled by the boar")
    ))
    .remove(0);
    assert!(
        beak.contains("in its grip") && !beak.contains("escape"),
        "{beak}"
    );
}

#[test]
fn a_need_that_is_not_understood_takes_its_effect_with_it() {
    assert!(is_left_out_whole(
        "Dive. The sow teleports up to 30 feet. Both spaces must contain sand."
    ));
}

#[test]
fn a_spell_for_itself_alone_is_not_cast_on_enemies() {
    let list = "Innate Spellcasting. The sow can innately cast the following spells (spell save DC 12):\n1/day: polymorph (self only)";
    let sow = augury::content::spellbook::prepare(block("", list, ""), Default::default());
    let spells = sow.features.iter().filter(|it| it.spell.is_some());
    let all = Vec::from_iter(spells.map(describe::feature));
    assert!(
        !all.is_empty() && all.iter().all(|it| !it.contains("Wis save")),
        "{all:?}"
    );
}

#[test]
fn a_namesake_of_an_srd_trait_keeps_its_own_numbers() {
    let ink = "Ink Cloud. A 20-foot-radius cloud of ink gushes from the sow, and the area is heavily \
        obscured for 1 minute. Whoever tastes it must make a DC 15 Constitution saving throw or take 21 (6d6) poison damage.";
    assert!(action(ink)[0].starts_with("ignored"), "{:?}", action(ink));
    let sun =
        "Sunlight Hypersensitivity. The sow takes 2 radiant damage for each hour that it basks.";
    assert_eq!(cards(sun, ""), ["ignored: "]);
}

#[test]
fn what_is_only_spoken_of_is_not_done() {
    for text in [
        "Gloat. The sow mocks a creature that was hurt by its Tusk attack.",
        "Settle. The sow loses its fly speed.",
        "Aim. The sow makes a sling attack with advantage.",
    ] {
        assert!(is_left_out_whole(text), "{text}: {:?}", action(text));
    }
    for text in [
        "Shy. If the sow takes fire damage, it loses its immunity to the frightened condition until the end of its next turn.",
        "Haze. Ranged attacks against the sow have disadvantage.",
    ] {
        assert_eq!(cards(text, ""), ["ignored: "], "{text}");
    }
}

#[test]
fn a_type_in_the_monsters_name_picks_no_targets() {
    let routine = action("Multiattack. The pale fey sow makes two Tusk attacks.");
    assert_eq!(routine, ["simulated: Tusk × 2."]);
}

#[test]
fn a_penalty_on_one_roll_is_not_endless() {
    let words = ". The target must succeed on a DC 12 Strength saving throw or be knocked prone. If the sow \
        moved at least 10 feet straight toward the target, the target has disadvantage on the saving throw.";
    assert!(!rider(words).contains("disadvantage"), "{}", rider(words));
}

#[test]
fn a_rider_that_is_left_out_leaves_the_save_as_it_was() {
    let breath = action(
        "Jet. Each creature in a 15-foot cone makes a DC 11 Dexterity saving throw, taking 7 (2d6) acid damage \
         and gaining a mood of gloom on a failed save, or half damage on a success.",
    );
    assert!(
        breath[0].starts_with("ignored") && breath[0].contains("half damage"),
        "{breath:?}"
    );
    let card = rider(
        " + 3 (1d6) cold and knocked prone or spun about the sow's choice (DC 12 Str negates prone).",
    );
    assert!(!card.contains("save or 3"), "{card}");
}

#[test]
fn a_repeated_save_ends_only_what_it_is_for_and_all_of_that() {
    let sting = rider(
        ". The target must succeed on a DC 12 Constitution saving throw or be blinded for 1 hour. If it fails \
         by 5 or more, it is also poisoned for 1 minute. A poisoned creature can repeat the saving throw \
         at the end of each of its turns, ending the effect on itself on a success.",
    );
    assert!(!sting.contains("blinded (ends"), "{sting}");
    let slow = rider(
        ". The target must succeed on a DC 12 Wisdom saving throw or its speed is halved. In addition, the \
         target can't take reactions. These effects last for 1 minute. It can repeat the saving throw at the \
         end of each of its turns, ending the effect on itself on a success.",
    );
    assert_eq!(slow.matches("ends on a save").count(), 1, "{slow}");
}

#[test]
fn a_count_of_targets_and_a_melee_range_make_no_ranged_attack() {
    let with = |old, new| action(&format!("Gore. {}.", TUSK.replace(old, new)));
    assert_eq!(with("reach", "range"), [format!("simulated: {HIT}.")]);
    assert_eq!(with("one target", "one or two targets").len(), 1);
}

#[test]
fn a_save_after_a_disease_and_a_waived_need_are_not_lost_or_inflicted() {
    let ripple = action(
        "Ripple. Each creature within 20' of it: 7 (2d6) necrotic and contracts the sand rot disease \
         (above; DC 13 Con half and doesn't contract it).",
    );
    assert!(
        ripple[0] == "ignored: " || ripple[0].contains("DC 13 Con"),
        "{ripple:?}"
    );
    let routine = action(
        "Multiattack. The sow makes two Tusk attacks. If both attacks hit one creature, the sow can use \
         Gulp on the creature without the need for the target to be incapacitated.",
    );
    assert!(
        routine.iter().all(|it| !it.contains("incapacitated")),
        "{routine:?}"
    );
}
