//! Each report in words, figures, charts and tables.

use augury::{
    formats::thousands,
    labs::duel::{
        BudgetCurve, Budgets, Fate, HeatMap, Matchup, MatchupReport, Method, Optimised, Optimiser,
        Rated, Story, Told, WinRates,
    },
    stats::{percent, search::Step},
};

use crate::chart::{Axis, Layer, Plot, Point};
use crate::labs::game_study::Findings;

fn wins() -> Axis {
    Axis::percent("Wins").range(0.0, 1.0)
}

pub fn best_build(search: &Optimiser, report: &Optimised) -> Findings {
    let Some(Rated { build, win_rate }) = report.best() else {
        return Findings::default();
    };
    let tried = thousands(report.tried.into());
    let how = match report.method {
        Method::Exhaustive => format!("The best of {tried} legal builds is"),
        Method::Annealing if search.method == Method::Exhaustive => {
            "There are too many builds to rate them all. Annealing found".into()
        }
        Method::Annealing => "Annealing found".into(),
        Method::Study => "The study’s search reached".into(),
    };
    let mut answer = format!(
        "{how} {build}. It beats {} in {} of duels.",
        search.opponent,
        percent(win_rate)
    );
    if let (Method::Study, Some(step)) = (report.method, report.trace.kept.last()) {
        answer += &format!(
            " The sample that the search trusted said {}.",
            percent(step.measure)
        );
    }
    if build.points() > search.point_limit {
        answer += &format!(
            " That build is over the limit of {} points: the search starts above it, and never came down.",
            search.point_limit
        );
    }
    let figures = ["Strength", "Dexterity", "Health"]
        .into_iter()
        .zip(build.scores())
        .chain([("Points", build.points())]);
    Findings {
        answer,
        figures: figures
            .map(|(name, value)| (name, value.to_string()))
            .collect(),
        plots: trace(search, report),
        tables: vec![report.table(), report.trace_table()],
    }
}

fn trace(search: &Optimiser, report: &Optimised) -> Vec<Plot> {
    let kept = &report.trace.kept;
    // The search stays at a kept step until the next one, or until now.
    let line = |name: &str, read: &dyn Fn(&Step) -> f64| {
        let mut points = Vec::new();
        for (place, step) in kept.iter().enumerate() {
            let until = kept
                .get(place + 1)
                .map_or(report.tried, |next| next.number)
                .saturating_sub(1);
            points.push(Point::new(step.number, read(step)));
            points.extend((until > step.number).then(|| Point::new(until, read(step))));
        }
        Layer::line(name, points)
    };
    let steps = Axis::whole("Step").range(0.0, search.iterations.into());
    let scores = [(0, "Strength"), (1, "Dexterity"), (2, "Health")]
        .map(|(place, name)| line(name, &|step| step.point[place].into()));
    vec![
        Plot::new("Win rate as the search goes", steps.clone(), wins())
            .with(line("Win rate seen", &|step| step.measure)),
        Plot::new("Scores as the search goes", steps, Axis::whole("Score")).with_all(scores),
    ]
}

pub fn heat_map(_: &HeatMap, report: &WinRates) -> Findings {
    let cells = report.rows.iter().flatten().map(|rated| {
        let [st, dx, _] = rated.build.scores();
        (st.into(), dx.into(), rated.win_rate)
    });
    let title = "Win rate, with the other points in Health";
    let plot = Plot::new(title, Axis::whole("Strength"), Axis::whole("Dexterity"))
        .with(Layer::heat(wins(), cells));
    Findings {
        plots: vec![plot],
        ..Findings::default()
    }
}

pub fn matchup(matchup: &Matchup, report: &MatchupReport) -> Findings {
    let (win, loss) = (report.exact.win, report.exact.loss);
    let exact = [win, loss, (1.0 - win - loss).max(0.0)];
    let seen = [Fate::Win, Fate::Loss, Fate::Draw].map(|fate| report.simulated(fate));
    let outcomes = ["First wins", "Second wins", "Draw"];
    let plot = Plot::new(
        "How duels end",
        Axis::category("Outcome", outcomes),
        Axis::percent("Duels").range(0.0, 1.0),
    )
    .with(Layer::bars(
        "Exact",
        (0..)
            .zip(exact)
            .map(|(place, share)| Point::new(place, share)),
    ))
    .with(Layer::bars(
        "Simulated",
        (0..)
            .zip(seen)
            .map(|(place, rate)| Point::new(place, rate.share()).within(rate.interval())),
    ));
    Findings {
        answer: format!(
            "{} beats {} in {} of duels.",
            matchup.first,
            matchup.second,
            percent(win)
        ),
        figures: outcomes.into_iter().zip(exact.map(percent)).collect(),
        plots: vec![plot],
        tables: vec![report.table()],
    }
}

pub fn story(story: &Story, told: &Told) -> Findings {
    let sides = [
        ("First", story.first, true),
        ("Second", story.second, false),
    ]
    .map(|(name, build, is_first)| {
        let taken = told.shots.iter().filter(|shot| shot.by_first != is_first);
        let points =
            std::iter::once((0, build.scores()[0])).chain(taken.map(|shot| (shot.round, shot.hp)));
        Layer::line(name, points.map(|(round, hp)| Point::new(round, hp))).dots()
    });
    let hits = told.shots.iter().filter(|shot| shot.damage > 0).count();
    Findings {
        answer: format!("{} meets {}. {}", story.first, story.second, told.ending()),
        figures: vec![
            (
                "Rounds",
                told.shots.last().map_or(0, |shot| shot.round).to_string(),
            ),
            ("Shots", told.shots.len().to_string()),
            ("Hits", hits.to_string()),
        ],
        plots: vec![
            Plot::new(
                "Hit points by round",
                Axis::whole("Round"),
                Axis::whole("HP"),
            )
            .with_all(sides),
        ],
        tables: vec![told.table()],
    }
}

pub fn budgets(curve: &BudgetCurve, report: &Budgets) -> Findings {
    let Some(&(top, best)) = report.best.last() else {
        return Findings::default();
    };
    let least = |share: f64| report.best.iter().find(|(_, rated)| rated.win_rate > share);
    let opponent = curve.opponent;
    let answer = match least(0.5) {
        Some((budget, rated)) => {
            format!(
                "A budget of {budget} points is enough to beat {opponent} more often than \
                 not, with {}.",
                rated.build
            )
        }
        None => format!("No build of up to {top} points beats {opponent} more often than not."),
    };
    let cost = |share| least(share).map_or("–".into(), |(budget, _)| budget.to_string());
    let points = report
        .best
        .iter()
        .map(|(budget, rated)| Point::new(*budget, rated.win_rate));
    let plot = Plot::new("Best win rate by budget", Axis::whole("Points"), wins())
        .with(Layer::line("Best build", points));
    Findings {
        answer: format!(
            "{answer} At {top} points, {} wins {}.",
            best.build,
            percent(best.win_rate)
        ),
        figures: vec![
            ("Points for 50%", cost(0.5)),
            ("For 75%", cost(0.75)),
            ("For 95%", cost(0.95)),
        ],
        plots: vec![plot],
        tables: vec![report.table()],
    }
}
