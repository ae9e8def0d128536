//! Every spell in the book. `A` casts with DC 15, +7 to hit and a +4 modifier.

use super::rehearsal::*;
use augury::content::spellbook;
use augury::dice::Dice;

/// The least and the most that some dice roll.
pub fn span(dice: &str) -> [i32; 2] {
    let dice: Dice = dice.parse().unwrap();
    [dice.roll_with(|_| 1), dice.highest()]
}

const FACES: [fn(u32) -> i32; 2] = [|_| 1, |sides| sides as i32];

/// "Fireball (level 4)" is cast with that slot.
fn casting(edition: Edition, spell: &str) -> Stage {
    duel(
        edition,
        caster(&[spell.split(" (").next().unwrap()]),
        dummy(),
    )
}

/// A cell for each edition, split by a slash where they differ.
fn of(edition: Edition, cell: &str) -> &str {
    cell.split('/').nth(edition.index()).unwrap_or(cell)
}

fn rows(table: &str) -> impl Iterator<Item = (Edition, Vec<&str>)> {
    table.trim().lines().flat_map(|line| {
        let cells = move |edition| {
            line.split('|')
                .map(str::trim)
                .enumerate()
                .map(move |it| if it.0 == 0 { it.1 } else { of(edition, it.1) })
        };
        EDITIONS.map(|edition| (edition, cells(edition).collect()))
    })
}

/// A target that fails only this save, and only on 14 or less.
fn weak_in(save: &str) -> Creature {
    dummy().but(|it| {
        it.saves = Abilities::each(|ability| if ability.short() == save { 0 } else { 20 })
    })
}

/// Spell | attack rolls, or the save | damage | its first type | what a miss or a success takes
const DAMAGE: &str = "
    Fire Bolt | 1 | 1d10 | fire | none
    Ray of Frost | 1 | 1d8 | cold | none
    Shocking Grasp | 1 | 1d8 | lightning | none
    Produce Flame | 1 | 1d8 | fire | none
    Chill Touch | 1 | 1d8/1d10 | necrotic | none
    Eldritch Blast | 1 | 1d10 | force | none
    Sacred Flame | Dex | 1d8 | radiant | none
    Poison Spray | Con/1 | 1d12 | poison | none
    Acid Splash | Dex | 1d6 | acid | none
    Vicious Mockery | Wis | 1d4/1d6 | psychic | none
    Toll the Dead | Wis | 1d8 | necrotic | none
    Thorn Whip    | 1 | 1d6   | piercing | none
    Starry Wisp   | 1 | 1d8   | radiant | none
    Sorcerous Burst | 1 | 1d8 | thunder | none
    Mind Sliver   | Int | 1d6 | psychic | none
    Dissonant Whispers | Wis | 3d6 | psychic | half
    Witch Bolt    | 1 | 1d12/2d12 | lightning | none
    Chromatic Orb (level 2) | 1 | 4d8 | thunder | none
    Chromatic Orb | 1 | 3d8   | thunder | none
    Spike Growth  | 0 | 4d4   | piercing | all
    Wind Wall     | Str | 3d8/4d8 | bludgeoning | half
    Black Tentacles | Dex/Str | 3d6 | bludgeoning | none
    Synaptic Static | Int | 8d6 | psychic | half
    Arcane Hand   | 1 | 4d8/5d8 | force | none
    Wall of Thorns | Dex | 7d8 | piercing | half
    Magic Missile | 0 | 3d4+3 | force | all
    Magic Missile (level 3) | 0 | 5d4+5 | force | all
    Burning Hands | Dex | 3d6 | fire | half
    Burning Hands (level 2) | Dex | 4d6 | fire | half
    Thunderwave | Con | 2d8 | thunder | half
    Guiding Bolt | 1 | 4d6 | radiant | none
    Guiding Bolt (level 3) | 1 | 6d6 | radiant | none
    Inflict Wounds | 1/Con | 3d10/2d10 | necrotic | none/half
    Hellish Rebuke | Dex | 2d10 | fire | half
    Scorching Ray | 3 | 6d6 | fire | none
    Scorching Ray (level 4) | 5 | 10d6 | fire | none
    Shatter | Con | 3d8 | thunder | half
    Mind Spike | Wis | 3d8 | psychic | half
    Acid Arrow | 1 | 4d4 | acid | half
    Spiritual Weapon | 1 | 1d8+4 | force | none
    Spiritual Weapon (level 4) | 1 | 2d8+4/3d8+4 | force | none
    Moonbeam | Con | 2d10 | radiant | half
    Flaming Sphere | Dex | 2d6 | fire | half
    Heat Metal | 0 | 2d8 | fire | all
    Fireball | Dex | 8d6 | fire | half
    Fireball (level 9) | Dex | 14d6 | fire | half
    Lightning Bolt | Dex | 8d6 | lightning | half
    Call Lightning | Dex | 3d10 | lightning | half
    Vampiric Touch | 1 | 3d6 | necrotic | none
    Blight | Con | 8d8 | necrotic | half
    Ice Storm | Dex | 2d8+4d6/2d10+4d6 | bludgeoning | half
    Vitriolic Sphere | Dex | 10d4 | acid | half
    Wall of Fire | Dex | 5d8 | fire | half
    Guardian of Faith | Dex | 20 | radiant | half
    Cone of Cold | Con | 8d8 | cold | half
    Flame Strike | Dex | 8d6/10d6 | fire | half
    Flame Strike (level 7) | Dex | 10d6/14d6 | fire | half
    Cloudkill | Con | 5d8 | poison | half
    Insect Plague | Con | 4d10 | piercing | half
    Chain Lightning | Dex | 10d8 | lightning | half
    Disintegrate | Dex | 10d6+40 | force | none
    Disintegrate (level 7) | Dex | 13d6+40 | force | none
    Harm | Con | 14d6 | necrotic | half
    Circle of Death | Con | 8d6/8d8 | necrotic | half
    Sunbeam | Con | 6d8 | radiant | half
    Blade Barrier | Dex | 6d10 | slashing/force | half
    Wall of Ice | Dex | 10d6 | cold | half
    Finger of Death | Con | 7d8+30 | necrotic | half
    Fire Storm | Dex | 7d10 | fire | half
    Sunburst | Con | 12d6 | radiant | half
    Meteor Swarm | Dex | 40d6 | bludgeoning | half";

#[test]
fn damaging_spells_deal_their_dice() {
    for (edition, row) in rows(DAMAGE) {
        let [spell, roll, dice, kind, spared] = row[..] else {
            panic!("{row:?}")
        };
        let (lands, fails) = roll.parse().map_or((vec![14], vec![15]), |rolls| {
            (vec![3; rolls], vec![2; rolls])
        });
        let cast = |d20s: &[i32], face| {
            let mut stage = duel(
                edition,
                caster(&[spell.split(" (").next().unwrap()]),
                weak_in(roll),
            );
            (
                stage.loaded(d20s, face).uses(A, spell, B).lost(B),
                stage.story(),
            )
        };
        assert_eq!(
            FACES.map(|face| cast(&lands, face).0),
            span(dice),
            "{edition} {spell}"
        );
        assert!(
            cast(&lands, FACES[0]).1.contains(&format!(" {kind} ")),
            "{edition} {spell}"
        );
        let halves = ["none", "half", "all"]
            .iter()
            .position(|it| *it == spared)
            .unwrap() as i32;
        assert_eq!(
            cast(&fails, FACES[1]).0,
            span(dice)[1] * halves / 2,
            "{edition} {spell}"
        );
    }
}

#[test]
fn cantrips_grow_at_levels_5_11_and_17() {
    for (level, dice) in [(4, 1), (5, 2), (10, 2), (11, 3), (16, 3), (17, 4)] {
        let caster =
            caster(&["Fire Bolt", "Eldritch Blast"]).but(|it| it.casting.caster_level = level);
        let mut stage = duel(Of2014, caster, dummy());
        stage
            .high(&[10])
            .uses(A, "Fire Bolt", B)
            .low(&vec![10; dice])
            .uses(A, "Eldritch Blast", B);
        assert_eq!(stage.lost(B), 11 * dice as i32);
    }
}

/// Spell | hit points regained
const HEALING: &str = "
    Cure Wounds | 1d8+4/2d8+4
    Cure Wounds (level 3) | 3d8+4/6d8+4
    Healing Word | 1d4+4/2d4+4
    Healing Word (level 2) | 2d4+4/4d4+4
    Mass Healing Word | 1d4+4/2d4+4
    Mass Cure Wounds | 3d8+4/5d8+4
    Heal | 70
    Heal (level 8) | 90
    Mass Heal | 175";

#[test]
fn healing_spells_raise_the_dying() {
    for (edition, row) in rows(HEALING) {
        let healed = |face| {
            let mut stage = stage(
                edition,
                &[caster(&[row[0].split(" (").next().unwrap()]), hero(500)],
                &[dummy()],
            );
            stage
                .takes(B, 500, Fire)
                .loaded(&[], face)
                .uses(A, row[0], B)[B]
                .hp
        };
        assert_eq!(FACES.map(healed), span(row[1]), "{edition} {}", row[0]);
    }
}

/// Spell | the save | a condition or quality | whether it is saved against each turn |
/// concentration
const CONTROL: &str = "
    Command | Wis | loses its turn | brief | no
    Entangle | Str | restrained | no | yes
    Faerie Fire | Dex | attackers have advantage | no | yes
    Hideous Laughter | Wis | incapacitated | yes | yes
    Charm Person | Wis | charmed | no | no
    Hold Person | Wis | paralyzed | yes | yes
    Blindness/Deafness | Con | blinded | yes | no
    Web | Dex | restrained | no | yes
    Suggestion | Wis | loses its turn | no | yes
    Slow | Wis | one attack a turn | yes | yes
    Hypnotic Pattern | Wis | incapacitated | no | yes
    Fear | Wis | frightened | yes | yes
    Banishment | Cha | out of the fight | no | yes
    Charm Monster | Wis | charmed | no | no
    Stinking Cloud | Con | loses its turn | brief | yes
    Mass Suggestion | Wis | loses its turn | no | no
    Resilient Sphere | Dex | out of the fight | no | yes
    Wall of Stone | Dex | out of the fight | no | yes
    Hold Monster | Wis | paralyzed | yes | yes
    Dominate Person | Wis | fights for the other side | no | yes
    Dominate Monster | Wis | fights for the other side | no | yes
    Telekinesis | Str | restrained | yes | yes
    Confusion | Wis | no reactions | yes | yes
    Phantasmal Killer | Wis | frightened/disadvantage on attacks | yes | yes
    Sunburst | Con | blinded | yes | no
    Vicious Mockery | Wis | disadvantage on attacks | brief | no";

fn is_under(stage: &Stage, who: Id, word: &str) -> bool {
    Condition::named(word).map_or_else(
        || stage[who].modifiers.has(Quality::named(word).unwrap()),
        |it| stage.is(who, it),
    )
}

#[test]
fn controlling_spells_hold_until_a_save_or_a_lapse_of_concentration() {
    for (edition, row) in rows(CONTROL) {
        let [spell, save, effect, repeats, concentration] = row[..] else {
            panic!("{row:?}")
        };
        let cast = |d20| {
            // Nobody sets a last enemy aside, so a friend of the target stands by.
            let bystander = (effect == "out of the fight" || spell == "Mass Suggestion")
                .then(|| weak_in("none"));
            let foes: Vec<Creature> = std::iter::once(weak_in(save)).chain(bystander).collect();
            let mut stage = stage(edition, &[caster(&[spell])], &foes);
            stage.high(&[d20]).uses(A, spell, B);
            stage
        };
        let holds = |stage: &Stage| is_under(stage, B, effect);
        assert!(holds(&cast(14)) && !holds(&cast(15)), "{edition} {spell}");
        let d20s: &[i32] = if repeats == "yes" { &[15] } else { &[] };
        assert_eq!(
            holds(cast(14).high(d20s).waits(B)),
            repeats == "no",
            "{edition} {spell}"
        );
        let d20s: &[i32] = if concentration == "yes" { &[9] } else { &[] };
        assert_eq!(
            holds(cast(14).dice(d20s).takes(A, 1, Fire)),
            concentration == "no",
            "{edition} {spell}"
        );
    }
}

/// Spell | a condition or quality, or else the AC of an unarmoured caster | concentration
const BUFFS: &str = "
    Shield of Faith | 12 | yes
    Barkskin | 16/17 | yes/no
    Haste | 12 | yes
    Magic Weapon | magic weapons       | yes/no
    Blur | attackers have disadvantage | yes
    Invisibility | invisible | yes
    Greater Invisibility | invisible | yes
    Fly | flight | yes";

#[test]
fn buffs_take_hold() {
    for (edition, row) in rows(BUFFS) {
        let mut stage = casting(edition, row[0]);
        stage.uses(A, row[0], A);
        assert!(
            row[1].parse().map_or_else(
                |_| is_under(&stage, A, row[1]),
                |ac: i32| stage[A].ac() == ac
            ),
            "{edition} {row:?}"
        );
        assert_eq!(
            stage[A].concentration_count > 0,
            row[2] == "yes",
            "{edition} {row:?}"
        );
    }
}

/// Spell | what it adds to a hit with a club
const RIDERS: &str = "
    Hunter's Mark | 1d6
    Hex | 1d6
    Divine Favor | 1d4
    Enlarge/Reduce | 1d4";

#[test]
fn some_spells_add_to_each_hit() {
    for (edition, row) in rows(RIDERS) {
        let lost = |face| {
            casting(edition, row[0])
                .uses(A, row[0], A)
                .loaded(&[10], face)
                .uses(A, "Club", B)
                .lost(B)
        };
        assert_eq!(
            FACES.map(lost),
            span(&format!("1d4+{}", row[1])),
            "{edition} {row:?}"
        );
    }
}

/// Spell | the d20s that it is cast with | whose turn | its d20s | the most that it deals then
const LINGERING: &str = "
    Acid Arrow | 1 | target | 0 | 8
    Vitriolic Sphere | 1 | target | 0 | 20
    Heat Metal | 0 | target | 0 | 16
    Phantasmal Killer | 1 | target | 0 | 40
    Moonbeam | 1 | caster | 1 | 20
    Flaming Sphere | 1 | caster | 1 | 12
    Wall of Fire | 1 | caster | 1 | 40
    Cloudkill | 1 | caster | 1 | 40
    Insect Plague | 1 | caster | 1 | 40
    Blade Barrier | 1 | caster | 1 | 60";

#[test]
fn some_spells_strike_again() {
    for (edition, row) in rows(LINGERING) {
        let (d20s, mut stage) = (
            |count: &str| vec![10; count.parse().unwrap()],
            casting(edition, row[0]),
        );
        let first = stage.high(&d20s(row[1])).uses(A, row[0], B).lost(B);
        let waiting = stage
            .high(&d20s(row[3]))
            .starts(if row[2] == "caster" { A } else { B })
            .lost(B)
            - first;
        assert_eq!(waiting.to_string(), row[4], "{edition} {row:?}");
    }
}

pub type Scene = (&'static str, fn(Edition, Stage));

/// The spells that work in a way of their own, each with its scene.
#[rustfmt::skip]
const SCENES: &[Scene] = &[
    ("Spare the Dying", |edition, _| {
        let mut stage = stage(edition, &[caster(&["Spare the Dying"]), hero(5)], &[dummy()]);
        assert_eq!(stage.takes(B, 5, Fire).uses(A, "Spare the Dying", B)[B].life, Life::Stable);
    }),
    ("Shillelagh", |_, mut it| assert_eq!(it.uses(A, "Shillelagh", A).high(&[3]).plays(A).lost(B), 8 + 4)),
    ("Ray of Sickness", |edition, mut it| {
        it.high(if edition == Of2014 { &[3, 14] } else { &[3] }).uses(A, "Ray of Sickness", B);
        assert!(it.lost(B) == 16 && it.is(B, Poisoned));
    }),
    ("Ice Knife", |_, mut it| assert_eq!(it.high(&[10, 10]).uses(A, "Ice Knife", B).lost(B), 10 + 12)),
    ("Bless", |_, mut it| assert_eq!(it.uses(A, "Bless", A).dice(&[6, 4, 1]).uses(A, "Club", B).lost(B), 1)),
    ("Bane", |_, mut it| assert_eq!(it.dice(&[14]).uses(A, "Bane", B).dice(&[13, 4]).uses(B, "Club", A).lost(A), 0)),
    ("Shield", |_, mut it| {
        assert_eq!(it.low(&[15]).uses(B, "Club", A).dice(&[14]).uses(B, "Club", A).tells("casts Shield", 1).lost(A), 1);
        assert_eq!((it[A].ac(), it.starts(A)[A].ac()), (15, 10));
    }),
    ("Mage Armor", |_, it| assert_eq!((it[A].ac(), it[A].slots[0]), (13, 1))),
    ("Sanctuary", |_, mut it| {
        it.takes(A, 995, Fire).uses(A, "Sanctuary", A).dice(&[14]).uses(B, "Club", A).tells("cannot bring itself", 1);
        assert_eq!(it.dice(&[1]).uses(A, "Club", B).low(&[10]).uses(B, "Club", A)[A].hp, 4);
    }),
    ("Sleep", |edition, mut it| {
        if edition == Of2014 {
            // 5d8 covers 40 hit points at most.
            assert!(!it.takes(B, 959, Fire).high(&[]).uses(A, "Sleep", B).is(B, Unconscious));
            it.takes(B, 1, Fire).high(&[]).uses(A, "Sleep", B);
        } else {
            assert!(it.dice(&[14]).uses(A, "Sleep", B).is(B, Incapacitated));
            it.dice(&[14]).waits(B);
        }
        assert!(it.is(B, Unconscious) && !it.takes(B, 1, Fire).is(B, Unconscious));
    }),
    ("Divine Smite", |edition, _| {
        for (kind, d8s) in [(CreatureType::Humanoid, 2), (CreatureType::Undead, 3)] {
            let paladin = caster(&["Divine Smite"]).but(|it| it.casting.slots = vec![4]);
            let mut it = duel(edition, paladin, dummy().but(|it| it.kind = kind));
            it.starts(A).high(&[10]).uses(A, "Club", B).high(&[10]).uses(A, "Club", B);
            // In 2024 it takes the bonus action, so once a turn.
            assert_eq!(it.lost(B), 8 + 8 * d8s * if edition == Of2014 { 2 } else { 1 });
        }
    }),
    ("Spiritual Weapon", |_, mut it| {
        assert!(!it.low(&[2]).uses(A, "Spiritual Weapon", B).is_adjacent(A, B), "the caster stays where it is");
        assert_eq!(it.high(&[10, 10]).plays(A).lost(B), 4 + 8 + 4);
    }),
    ("Misty Step", |edition, _| {
        let binder = dummy().hexing(r#"{"conditions": ["restrained"], "escape_dc": 30}"#);
        assert!(!duel(edition, caster(&["Misty Step"]), binder).uses(B, "Hex", A).uses(A, "Misty Step", A).is(A, Restrained));
    }),
    ("Dimension Door", |edition, _| {
        let mut encounter = melee(edition, &[caster(&["Dimension Door"])], &[dummy()]);
        encounter.setting.distance = 600;
        assert_eq!(Stage::of(&encounter).uses(A, "Dimension Door", A).distance(A, B), 100);
    }),
    ("Mirror Image", |edition, mut it| {
        let [diverted, found]: [&[i32]; 2] = if edition == Of2014 { [&[10, 6], &[10, 7, 4]] } else { [&[10, 2, 2, 3], &[10, 2, 2, 4]] };
        it.uses(A, "Mirror Image", A).dice(diverted).uses(B, "Club", A).dice(found).uses(B, "Club", A);
        assert_eq!((it[A].decoys, it.lost(A)), (2, 4));
    }),
    ("Lesser Restoration", |edition, _| assert!(cures(edition, "Lesser Restoration", Poisoned))),
    ("Greater Restoration", |edition, _| assert!(cures(edition, "Greater Restoration", Exhaustion))),
    ("Freedom of Movement", |edition, _| assert!(cures(edition, "Freedom of Movement", Restrained))),
    ("Heal", |edition, _| assert_eq!(cures(edition, "Heal", Poisoned), edition == Of2024)),
    ("Ray of Enfeeblement", |edition, mut it| {
        it.dice(&[10]).uses(A, "Ray of Enfeeblement", B).high(if edition == Of2014 { &[10, 20] } else { &[20, 9] }).uses(B, "Club", A);
        assert_eq!(it.lost(A), if edition == Of2014 { 2 } else { 0 });
    }),
    ("Call Lightning", |_, mut it| assert_eq!(it.high(&[1]).uses(A, "Call Lightning", B).high(&[1]).uses(A, "Call Lightning again", B).lost(B), 60)),
    ("Sunbeam", |_, mut it| assert!(it.high(&[1]).uses(A, "Sunbeam", B).high(&[1]).plays(A).lost(B) == 96 && it.is(B, Blinded))),
    ("Spirit Guardians", |_, mut it| {
        assert_eq!((it.uses(A, "Spirit Guardians", A).high(&[14]).starts(B).lost(B), it.turn.feet_left), (24, 15));
    }),
    ("Counterspell", |edition, _| {
        // In 2014 a check against 10 + the level; in 2024 the caster's Constitution save, and it
        // keeps the slot.
        for (d20, lost, slots) in if edition == Of2014 { [(10, 0, 1), (9, 64, 1)] } else { [(14, 0, 2), (15, 64, 1)] } {
            let mut it = duel(edition, caster(&["Counterspell"]), caster(&["Blight"]));
            it.starts(B).high(&[d20, 1][..1 + usize::from(lost > 0)]).uses(B, "Blight", A);
            assert_eq!((it.lost(A), it[B].slots[3]), (lost, slots));
        }
    }),
    ("Dispel Magic", |edition, _| {
        let mut it = duel(edition, caster(&["Dispel Magic"]), caster(&["Mage Armor"]));
        assert_eq!((it[B].ac(), it.uses(A, "Dispel Magic", B)[B].ac()), (13, 10));
    }),
    ("Invisibility", |edition, _| {
        let mut it = duel(edition, caster(&["Invisibility", "Sacred Flame"]), dummy());
        assert!(!it.uses(A, "Invisibility", A).dice(&[20]).uses(A, "Sacred Flame", B).is(A, Invisible));
    }),
    ("Haste", |_, mut it| assert_eq!(it.uses(A, "Haste", A).high(&[10, 10]).plays(A).lost(B), 8)),
    ("Bestow Curse", |_, mut it| assert_eq!(it.dice(&[14]).uses(A, "Bestow Curse", B).dice(&[14]).plays(B).dice(&[15, 10, 3, 20]).plays(B).lost(A), 3)),
    ("Stoneskin", |_, mut it| assert_eq!(it.uses(A, "Stoneskin", A).dice(&[20]).takes(A, 9, Slashing).lost(A), 4)),
    ("Fire Shield", |_, mut it| assert_eq!((it.uses(A, "Fire Shield", A).high(&[10]).uses(B, "Club", A).lost(B), it.takes(A, 10, Cold).lost(A)), (16, 4 + 5))),
    ("Death Ward", |_, mut it| {
        assert_eq!(it.takes(A, 900, Fire).uses(A, "Death Ward", A).takes(A, 200, Fire)[A].hp, 1);
        assert_eq!(it.takes(A, 1, Fire)[A].life, Life::Dead);
    }),
    ("Disintegrate", |edition, _| {
        assert_eq!(duel(edition, caster(&["Disintegrate"]), hero(90)).high(&[1]).uses(A, "Disintegrate", B)[B].life, Life::Dead);
    }),
    ("Globe of Invulnerability", |edition, _| {
        let mut it = duel(edition, caster(&["Globe of Invulnerability"]), caster(&["Blight"]));
        assert_eq!(it.uses(A, "Globe of Invulnerability", A).uses(B, "Blight", A).lost(A), 0);
    }),
    ("Darkness", |_, mut it| assert!(!it.uses(A, "Darkness", A).can_see(B, A) && !it.can_see(A, B))),
    ("Fog Cloud", |_, mut it| assert!(!it.uses(A, "Fog Cloud", A).can_see(B, A) && !it.can_see(A, B))),
    ("True Seeing", |edition, _| {
        let mut it = duel(edition, caster(&["True Seeing"]), caster(&["Darkness"]));
        assert_eq!([it.uses(B, "Darkness", B).can_see(A, B), it.uses(A, "True Seeing", A).can_see(A, B)], [false, true]);
    }),
    ("Longstrider", |_, mut it| assert_eq!(it.uses(A, "Longstrider", A).speed(A), 40)),
    ("Levitate", |_, mut it| assert!(it.uses(A, "Levitate", A)[A].modifiers.has(Quality::Flying))),
    ("Silence", |edition, _| {
        let mut it = duel(edition, caster(&["Silence"]), caster(&["Fire Bolt"]));
        assert_eq!([it.uses(A, "Silence", B).can_use(B, "Fire Bolt", A), it.starts(B).can_use(B, "Fire Bolt", A)], [false, true]);
    }),
    ("Protection from Poison", |edition, _| assert!(cures(edition, "Protection from Poison", Poisoned))),
    ("Calm Emotions", |edition, _| assert!(cures(edition, "Calm Emotions", Frightened))),
    ("Gaseous Form", |_, mut it| assert_eq!((it.uses(A, "Gaseous Form", A).dice(&[20, 20]).takes(A, 9, Slashing).lost(A), it.plays(A).lost(B)), (4, 0))),
    ("Major Image", |_, mut it| assert_eq!(it.uses(A, "Major Image", A)[A].decoys, 1)),
    ("Polymorph", |_, mut it| assert_eq!([it.dice(&[14]).uses(A, "Polymorph", B)[B].may_act(), it.takes(B, 1, Fire)[B].may_act()], [false, true])),
    ("Wall of Force", |_, mut it| assert!(!it.uses(A, "Wall of Force", B).can_use(A, "Club", B) && !it[B].may_act())),
    ("Conjure Elemental", |edition, mut it| match edition {
        Of2014 => assert_eq!(it.uses(A, "Conjure Elemental", B)[C].arrives, 11),
        Of2024 => assert!(it.high(&[14]).uses(A, "Conjure Elemental", B).lost(B) == 64 && it.is(B, Restrained)),
    }),
    ("Dispel Evil and Good", |edition, it| {
        assert!(!it.can_use(A, "Dispel Evil and Good", B));
        let mut it = duel(edition, caster(&["Dispel Evil and Good"]), dummy().but(|it| it.kind = CreatureType::Fiend));
        assert_eq!(it.dice(&[14]).uses(A, "Dispel Evil and Good", B)[B].life, Life::Lost);
    }),
    ("Contagion", |edition, mut it| assert_eq!((it.high(&[14]).uses(A, "Contagion", B).is(B, Poisoned), it.lost(B)), (true, if edition == Of2014 { 0 } else { 88 }))),
    ("Modify Memory", |_, mut it| assert!(it.dice(&[14]).uses(A, "Modify Memory", B).is(B, Incapacitated) && it.takes(B, 1, Fire)[B].is_able())),
    ("Word of Recall", |_, mut it| assert_eq!(it.uses(A, "Word of Recall", A)[A].life, Life::Gone)),
    ("Teleport", |_, mut it| assert_eq!(it.uses(A, "Teleport", A)[A].life, Life::Gone)),
    ("Etherealness", |_, mut it| assert_eq!(it.uses(A, "Etherealness", A)[A].life, Life::Gone)),
    ("Plane Shift", |edition, mut it| match edition {
        Of2014 => assert_eq!(it.dice(&[3, 14]).uses(A, "Plane Shift", B)[B].life, Life::Lost),
        Of2024 => assert_eq!(it.uses(A, "Plane Shift", A)[A].life, Life::Gone),
    }),
    ("Mind Blank", |_, mut it| assert_eq!((it.takes(A, 9, Psychic).lost(A), it[A].slots[7]), (0, 1))),
    ("Shapechange", |edition, mut it| {
        assert_eq!(it.uses(A, "Shapechange", A).high(&[15, 15]).plays(A).lost(B), 55 + if edition == Of2014 { 31 } else { 39 });
    }),
    ("Power Word Stun", |_, mut it| {
        assert!(!it.takes(B, 849, Fire).can_use(A, "Power Word Stun", B));
        assert!(it.takes(B, 1, Fire).uses(A, "Power Word Stun", B).is(B, Stunned));
    }),
    ("Power Word Kill", |edition, mut it| {
        match edition {
            Of2014 => assert!(!it.takes(B, 899, Fire).can_use(A, "Power Word Kill", B)),
            Of2024 => assert_eq!(it.takes(B, 755, Fire).high(&[]).uses(A, "Power Word Kill", B)[B].hp, 245 - 144),
        }
        assert_eq!(it.takes(B, 1, Fire).starts(A).uses(A, "Power Word Kill", B)[B].life, Life::Dead);
    }),
];

fn cures(edition: Edition, spell: &str, condition: Condition) -> bool {
    let mut stage = duel(
        edition,
        caster(&[spell]),
        dummy().hexing(&format!(r#"{{"conditions": ["{condition}"]}}"#)),
    );
    stage.uses(B, "Hex", A).is(A, condition) && !stage.uses(A, spell, A).is(A, condition)
}

#[test]
fn other_spells_do_what_they_say() {
    let fails = |(spell, scene): &&Scene| {
        std::panic::catch_unwind(|| EDITIONS.map(|edition| scene(edition, casting(edition, spell))))
            .is_err()
    };
    assert_eq!(
        (SCENES.iter().chain(super::spell_scenes::SCENES))
            .filter(fails)
            .map(|scene| scene.0)
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_spell_has_a_test() {
    let tables = [DAMAGE, HEALING, CONTROL, BUFFS, RIDERS]
        .into_iter()
        .flat_map(rows)
        .map(|row| row.1[0]);
    let scenes = SCENES.iter().chain(super::spell_scenes::SCENES);
    // These are in builds/shapes.rs.
    let elsewhere = [
        "Aid",
        "Revivify",
        "Animate Objects",
        "Summon Beast",
        "Summon Fey",
        "Summon Undead",
        "Summon Elemental",
        "Summon Celestial",
        "Summon Dragon",
    ];
    let tested: Vec<&str> = tables
        .chain(scenes.map(|scene| scene.0))
        .chain(elsewhere)
        .collect();
    let names = spellbook::all().iter().map(|spell| spell.name.as_str());
    assert_eq!(
        names
            .filter(|name| !tested.contains(name))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}
