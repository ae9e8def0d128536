use super::*;

#[test]
fn the_best_move_goes_for_the_one_who_would_win_and_the_gentle_one_does_not() {
    let mut table = Table::set(encounter("sure, post", "sure"));
    table.amend("sure 2", |it| it.initiative = 50);
    let counsel = table.pass().0.coach().finish().unwrap();
    let [best, gentler] = counsel.advice() else {
        panic!("{counsel:?}")
    };
    assert_eq!(
        [&best.words, &gentler.words],
        ["Jab at sure 1", "Jab at post"]
    );
    // It hits 95% of the time, and so does the answer.
    assert!(
        (best.risks.win.share() - 0.0476).abs() < 0.015
            && (gentler.risks.win.share() - 0.9524).abs() < 0.015
    );
    assert_eq!(
        table
            .declare(best.deed.clone())
            .rules("Jab", 0, "Hit")
            .land()
            .row("sure 1")
            .hp,
        0
    );
}

#[test]
fn a_dragon_is_told_to_breathe_on_a_party_and_on_whom() {
    let mut table = Table::set(encounter(
        "fighter 7, cleric 7, ranger 7, wizard 7",
        "young red dragon",
    ));
    table.amend("Young Red Dragon", |it| it.initiative = 50);
    let counsel = table.pass().0.coach().finish().unwrap();
    let [best, gentler] = counsel.advice() else {
        panic!("{counsel:?}")
    };
    assert!(
        best.words.starts_with("Fire Breath at ")
            && gentler.risks.win.share() > best.risks.win.share()
    );
    table.hurt("Fighter 7", 1);
    assert_eq!(
        table.0.coach().finish().unwrap_err().to_string(),
        "It has nothing left that is worth doing just now."
    );
}
