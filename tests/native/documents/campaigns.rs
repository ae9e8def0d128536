//! The party's state stays with its characters.

use augury::dice::Dice;
use augury::documents::{self, Play};
use augury::model::{Build, Day, Seat, Standing, Step};
use augury::table::{Deed, LiveFight, State};

use super::*;

impl Tab {
    fn play(&mut self, play: Play) {
        self.run(Command::Play(play));
    }

    /// Starts a fight, deals this damage to those at these places, and stores it as "fight".
    fn fight(&mut self, of: &str, step: usize, wounds: &[(usize, i32)]) -> LiveFight {
        let (encounter, origin, standings) = self.0.records().to_run(of, step).unwrap();
        let mut fight = LiveFight {
            origin,
            ..LiveFight::start(encounter, 1, standings).unwrap()
        };
        for &(place, amount) in wounds {
            let at = vec![(fight.moment.combatants[place].id.clone(), false)];
            fight
                .declare(
                    Deed::Damage {
                        at,
                        amount: Dice::flat(amount),
                        kind: None,
                        is_magical: false,
                    },
                    1,
                )
                .unwrap();
            fight.land().unwrap();
        }
        self.run(Command::Put(
            "fight".into(),
            Document::Fight(fight.clone().into()),
        ));
        fight
    }

    fn fought(&mut self, of: &str, wounds: &[(usize, i32)]) {
        self.fight(of, 0, wounds);
        self.play(Play::End("fight".into()));
    }

    /// The HP that each of the party would start without, or none for the dead.
    fn wounds(&mut self, of: &str) -> Vec<Option<u32>> {
        let fight = self.fight(of, 0, &[]);
        let scene = fight.scene().unwrap();
        let rows = fight
            .moment
            .combatants
            .iter()
            .filter_map(|it| scene.row(&it.id));
        let party = rows.filter(|it| it.side == Some(Side::Party));
        party
            .map(|it| (it.state != State::Dead).then_some(it.max_hp - it.hp))
            .collect()
    }

    fn party_id(&self) -> String {
        self.0.records().seated("crypt").unwrap().party_id
    }

    fn standing(&self, place: usize) -> Standing {
        let party = self.0.records().party(&self.party_id()).unwrap();
        party.standings[&format!("{}.1", party.members[place].id)].clone()
    }
}

#[test]
fn wounds_and_deaths_outlast_new_levels_an_absence_and_a_namesake() {
    let mut tab = Tab::furnished();
    tab.fought("crypt", &[(0, 15), (1, 200)]);
    assert_eq!(tab.wounds("crypt"), [Some(15), None]);
    let [fighter, rogue] = [0, 1].map(|it| tab.encounter("crypt").party[it].clone());
    tab.edit(
        "crypt",
        Edit::Build(fighter.id.clone(), Build::new("Fighter", 6).into()),
    );
    tab.edit(
        "crypt",
        Edit::Build(rogue.id.clone(), Build::new("Rogue", 6).into()),
    );
    tab.add("crypt", Side::Party, "fighter 6");
    tab.edit(
        "crypt",
        Edit::Seat(Seat {
            absent: true,
            ..fighter.seat()
        }),
    );
    tab.fought("crypt", &[(1, 4)]);
    tab.edit("crypt", Edit::Seat(fighter.seat()));
    assert_eq!(tab.wounds("crypt"), [Some(15), None, Some(4)]);
}

#[test]
fn an_encounter_with_its_own_copy_of_the_party_finds_their_wounds() {
    let mut tab = Tab::furnished();
    tab.run(Command::Put(
        "twin".into(),
        Document::Encounter(tab.encounter("crypt")),
    ));
    tab.add("solo", Side::Party, "fighter 5, rogue 5");
    tab.fought("crypt", &[(0, 15)]);
    assert_eq!(
        [tab.wounds("twin"), tab.wounds("solo")],
        [[Some(15), Some(0)], [Some(0), Some(0)]]
    );
}

#[test]
fn rests_heal_and_keep_the_xp_and_reopening_takes_the_xp_back() {
    let mut tab = Tab::furnished();
    tab.fought("crypt", &[(0, 30), (2, 93)]);
    // 1,800 XP, for two.
    assert_eq!(
        (tab.standing(0).xp, tab.standing(0).wear.hp_lost),
        (900, 30)
    );
    tab.play(Play::Reopen("fight".into()));
    assert_eq!(tab.standing(0), Standing::default());
    tab.play(Play::End("fight".into()));
    tab.play(Play::End("fight".into()));
    let rest = |tab: &mut Tab, step| {
        tab.play(Play::Rest {
            party: tab.party_id(),
            step,
            edition: Edition::Of2014,
            seed: 1,
        })
    };
    rest(&mut tab, Step::ShortRest);
    let rested = tab.standing(0);
    assert!(rested.wear.hp_lost < 8 && rested.hit_dice_spent >= 2);
    rest(&mut tab, Step::LongRest);
    assert_eq!(
        tab.standing(0),
        Standing {
            xp: 900,
            hit_dice_spent: rested.hit_dice_spent - 2,
            ..Standing::default()
        }
    );
    tab.play(Play::Reopen("fight".into()));
    assert_eq!((tab.standing(0).xp, tab.standing(0).wear.hp_lost), (0, 0));
}

#[test]
fn an_old_fight_that_is_ended_again_adds_only_what_is_new() {
    let mut tab = Tab::furnished();
    let end = |tab: &mut Tab| tab.play(Play::End("old".into()));
    let first = tab.fight("crypt", 0, &[(0, 12), (2, 93)]);
    tab.run(Command::Put("old".into(), Document::Fight(first.into())));
    end(&mut tab);
    tab.fought("crypt", &[(0, 5), (1, 200)]);
    for _ in 0..2 {
        tab.play(Play::Reopen("old".into()));
        end(&mut tab);
        assert_eq!(tab.wounds("crypt"), [Some(17), None]);
        assert_eq!(tab.standing(0).xp, 900);
    }

    tab.play(Play::Reopen("old".into()));
    let Some(Document::Fight(mut old)) = tab.0.records().standalone("old") else {
        panic!("it is a fight");
    };
    old.amend(|it| it.moment.combatants[0].wear.hp_lost = 9)
        .unwrap();
    tab.run(Command::Put("old".into(), Document::Fight(old)));
    end(&mut tab);
    assert_eq!(tab.wounds("crypt"), [Some(14), None]);
}

#[test]
fn a_rest_that_is_taken_during_a_fight_is_kept() {
    let mut tab = Tab::furnished();
    tab.fought("crypt", &[(0, 30)]);
    tab.fight("crypt", 0, &[(0, 4)]);
    tab.play(Play::Rest {
        party: tab.party_id(),
        step: Step::LongRest,
        edition: Edition::Of2014,
        seed: 1,
    });
    tab.play(Play::End("fight".into()));
    assert_eq!(tab.wounds("crypt"), [Some(4), Some(0)]);
}

#[test]
fn an_encounter_that_comes_up_twice_has_a_fight_for_each_time() {
    let mut tab = Tab::furnished();
    let (campaign, of) = ("saga".to_string(), "crypt".to_string());
    tab.play(Play::Found {
        campaign: campaign.clone(),
        encounter: of.clone(),
    });
    tab.play(Play::Add { campaign, of });
    let mut fights_after = |id: &str| {
        let (encounter, origin, standings) = tab.0.records().to_run("crypt", 0).unwrap();
        let fight = LiveFight {
            origin,
            ..LiveFight::start(encounter, 1, standings).unwrap()
        };
        tab.run(Command::Put(id.into(), Document::Fight(fight.into())));
        let records = tab.0.records();
        let saga = records.campaign_with("crypt").unwrap().1;
        let each = saga
            .chapters
            .iter()
            .map(|it| records.fight_of(saga, &it.id));
        Vec::from_iter(each.map(|it| it.map_or("none", |it| it.0))).join(" ")
    };
    assert_eq!(fights_after("x1"), "x1 none");
    assert_eq!(fights_after("x2"), "x1 x2");
    assert_eq!(fights_after("x3"), "x1 x3");
}

#[test]
fn a_day_is_played_step_by_step() {
    let mut tab = Tab::furnished();
    let steps = vec![
        Step::Saved("crypt".into()),
        Step::LongRest,
        Step::Saved("solo".into()),
    ];
    tab.run(Command::Put(
        "day".into(),
        Document::Day(Day {
            steps,
            ..Day::default()
        }),
    ));
    tab.fought("day", &[(0, 15)]);
    // The last fight was planned with no party at all.
    assert_eq!(
        tab.fight("day", 2, &[]).moment.combatants[0].wear.hp_lost,
        15
    );
    tab.play(Play::RestInDay {
        day: "day".into(),
        seed: 1,
    });
    assert_eq!(
        tab.fight("day", 2, &[]).moment.combatants[0].wear.hp_lost,
        0
    );
    tab.play(Play::End("fight".into()));
    assert!(matches!(tab.0.records().get("day"), Some(Document::Day(day)) if day.played == 3));
}

#[test]
fn a_campaigns_encounters_share_its_party_and_it_is_exported_whole() {
    let mut tab = Tab::furnished();
    tab.add("solo", Side::Party, "wizard 1, wolf");
    tab.play(Play::Found {
        campaign: "saga".into(),
        encounter: "crypt".into(),
    });
    tab.play(Play::Add {
        campaign: "saga".into(),
        of: "solo".into(),
    });
    tab.fought("solo", &[(0, 15)]);
    let file = documents::write(&tab.0.records().exported("saga"));
    let mut other = Tab::open("b", &Storage::new()).0;
    other.run(Command::Import(documents::read(&file).unwrap()));
    let solo = other.encounter("solo");
    assert_eq!(
        roster::in_words(&solo.party, solo.edition),
        "Fighter 5, Rogue 5, Wolf"
    );
    assert_eq!(other.0.records().fights().count(), 1);
    assert_eq!(other.wounds("crypt"), [Some(15), Some(0)]);
    // The wizard is not lost.
    assert!(
        tab.0
            .records()
            .all()
            .any(|it| it.deleted && it.document.name() == "Party of solo")
    );
}
