//! A league's season, rule by rule.

use tenpin::lane::Lane;
use tenpin::league::{Bowler, BowlerSeason, Entry, Highs, League, Meeting, Scores, Side, Standings, Week};
use tenpin::series::{Person, Points, Presence, Series, Withdrawal};
use tenpin::{ErrorCode, Handicap, Rules};

use crate::lane::{lane, press, set_teams, set_terms};
use crate::support::GAME;

/// As in `Reds: Ann 150 a -, Bo 170`, where `a` is absent, `-` is somebody else's game and `?` is no name.
fn side(text: &str) -> Side {
    let (team, bowlers) = text.split_once(':').unwrap();
    let entry = |word: &str| match word {
        "a" => Entry::Absent,
        "-" => Entry::Replaced,
        pins => Entry::Score(pins.parse().unwrap()),
    };
    let bowler = |text: &str| {
        let mut words = text.split_whitespace();
        Some(Bowler { name: words.next()?.replace('?', ""), games: words.map(entry).collect() })
    };
    Side { team: team.trim().into(), awarded: 0.0, bowlers: bowlers.split(',').filter_map(bowler).collect() }
}

fn meeting(week: u16, sides: &str) -> Meeting<'static> {
    Meeting { week, scores: Scores::Sides(sides.split('|').map(side).collect()) }
}

/// A scratch league that Ann enters with 150, Bo with 200, Cy with 170 and Di with 130.
fn league(matches: &[(u16, &str)]) -> League<'static> {
    let bowlers = [("Ann", 150), ("Bo", 200), ("Cy", 170), ("Di", 130)].map(|(name, average)| (name.into(), average));
    let matches = matches.iter().map(|&(week, sides)| meeting(week, sides)).collect();
    League { bowlers: bowlers.into(), matches, ..League::default() }
}

fn with_handicap(mut league: League) -> League {
    league.terms.handicap = Handicap::new(200, 100).ok();
    league
}

/// A point for everything, which makes 12 in a match of two a side.
fn by_position(mut league: League) -> League {
    league.terms.points = Points { game: 2, series: 2, position: 2, position_series: 2 };
    league
}

fn on_card(series: &Series) -> League<'_> {
    let scores = Scores::Card { series, awarded: Vec::new(), forfeited: None };
    League { matches: vec![Meeting { week: 1, scores }], ..with_handicap(league(&[])) }
}

fn latest(league: &League) -> Standings {
    league.standings(None, None).unwrap()
}

/// Each side's points won and lost, and its total, in the last match.
fn result(league: &League) -> Vec<(f64, f64, u32)> {
    latest(league).matches.pop().unwrap().sides.iter().map(|side| (side.points, side.lost, side.total)).collect()
}

fn bowler(league: &League, name: &str) -> BowlerSeason {
    latest(league).bowlers.into_iter().find(|bowler| bowler.name == name).unwrap()
}

fn table(standings: &Standings) -> Vec<(u16, &str, f64, f64)> {
    standings.teams.iter().map(|team| (team.place, team.name.as_str(), team.won, team.lost)).collect()
}

#[test]
fn an_entering_average_gives_way_once_a_bowler_is_established() {
    let mut league = league(&[(1, "R: Ann 100 100 101"), (2, "R: Ann 120 a 120"), (4, "R: Ann 160 160 160")]);
    for (established, expected) in
        [(9, [150; 5]), (6, [150, 150, 150, 150, 127]), (5, [150, 150, 108, 108, 127]), (0, [150, 100, 108, 108, 127])]
    {
        league.established = established;
        let averages = league.averages();
        assert_eq!([1, 2, 3, 4, 5].map(|week| averages.of("ANN", week).unwrap()), expected);
        assert!(!averages.is_set_by("Ann", 1));
    }
}

#[test]
fn a_newcomers_first_week_sets_their_average_and_nothing_earlier() {
    let league = with_handicap(league(&[
        (1, "R: Sam a a a"),
        (2, "R: Sam a 100 121"),
        (2, "B: Sam 130 130 130"),
        (3, "R: Sam 200 200 200"),
    ]));
    let averages = league.averages();
    assert_eq!([1, 2, 3, 4].map(|week| averages.of("Sam", week)), [None, Some(122), Some(122), Some(151)]);
    assert_eq!([1, 2, 3].map(|week| averages.is_set_by("Sam", week)), [false, true, false]);
    let totals: Vec<_> = latest(&league).matches.iter().map(|it| it.sides[0].total).collect();
    assert_eq!(totals, [3 * (120 + 80), 390 + 3 * 78, 112 + 221 + 3 * 78, 600 + 3 * 78]);
    let sam = league.standings(Some(1), None).unwrap().bowlers.pop().unwrap();
    assert_eq!(sam, BowlerSeason { name: "Sam".into(), ..BowlerSeason::default() });
}

#[test]
fn a_result_is_provisional_while_a_newcomer_has_games_left_that_week() {
    let provisional = |matches: &[(u16, &str)]| -> Vec<bool> {
        latest(&league(matches)).matches.iter().map(|it| it.provisional).collect()
    };
    assert_eq!(provisional(&[(1, "R: Sam 100 100")]), [true]);
    assert_eq!(provisional(&[(1, "R: Ann 100 100")]), [false]);
    assert_eq!(provisional(&[(1, "R: Sam 100 - -, Ann - 100")]), [false]);
    assert_eq!(provisional(&[(1, "A: Sam 1 1 1"), (1, "B: Sam"), (1, "C: Ed 1 1 1")]), [true, true, false]);
    assert_eq!(provisional(&[(1, "R: Sam 1 1 1"), (2, "R: Sam 1")]), [false, false]);
}

#[test]
fn correcting_an_early_week_changes_later_points() {
    let later = (2, "R: Ann 150 150 150 | B: Cy 171 171 171");
    for (first, expected) in [("R: Ann 150 150 150", (0.0, 4.0, 600)), ("R: Ann 150 150 105", (4.0, 0.0, 645))] {
        assert_eq!(result(&League { established: 3, ..with_handicap(league(&[(1, first), later])) })[0], expected);
    }
}

#[test]
fn a_game_counts_once_both_sides_have_bowled_it() {
    let half = by_position(league(&[(1, "R: Ann 150 160 170 | B: Cy 140 100")]));
    assert_eq!(result(&half), [(4.0, 0.0, 310), (0.0, 4.0, 240)]);
    let ann = bowler(&half, "Ann");
    assert_eq!(
        (latest(&half).matches[0].complete, ann.games, ann.high_game, ann.high_series),
        (false, 2, Some(160), None)
    );
    assert_eq!(result(&league(&[(1, "R: Ann 150 160 170 | B: Cy")])), [(0.0, 0.0, 0); 2]);
    assert_eq!(result(&league(&[(1, "R: Ann 150 160 - | B: Cy 140 100 -")])), [(2.0, 0.0, 310), (0.0, 2.0, 240)]);
}

#[test]
fn a_substitute_takes_the_position_and_a_short_side_has_vacancies() {
    let league = by_position(league(&[(1, "R: Ann 100 - -, Di - 200 200, Bo 119 120 121 | B: Cy 150 150 150")]));
    assert_eq!(result(&league), [(8.0, 4.0, 860), (4.0, 8.0, 810)]);
    let sides = latest(&league).matches.remove(0).sides;
    let names: Vec<_> = sides.iter().flat_map(|side| &side.bowlers).map(|it| (it.name.as_str(), it.own)).collect();
    assert_eq!(names, [("Ann", true), ("Di", true), ("Bo", true), ("Cy", true), ("", false)]);
    assert_eq!(sides[0].bowlers[1].games, [Entry::Replaced, Entry::Score(200), Entry::Score(200)]);
    assert_eq!((&sides[1].bowlers[1].games[..], sides[1].bowlers[1].blind), (&[Entry::Absent; 3][..], 120));
}

#[test]
fn a_position_with_two_blinds_all_night_goes_the_way_of_the_series() {
    let league = by_position(league(&[(1, "R: Ann 250 250 250, Di a a a | B: Cy 100 100 100, Bo a a a")]));
    assert_eq!(result(&league), [(12.0, 0.0, 1110), (0.0, 12.0, 870)]);
}

#[test]
fn a_team_alone_takes_what_it_reaches_by_bowling() {
    let alone = |sides| result(&by_position(with_handicap(league(&[(1, sides)]))));
    assert_eq!(alone("R: Ann 140 140 140, Bo 190 190 190"), [(12.0, 0.0, 1140)]);
    assert_eq!(alone("R: Ann 139 140 140, Bo 190 190 190"), [(8.0, 4.0, 1139)]);
    assert_eq!(alone("R: Ann 140 140 140, Bo a a a"), [(8.0, 4.0, 1140)]);
    assert_eq!(alone("R: Ann a 140 140, Bo a 190 190"), [(9.0, 3.0, 1140)]);
    assert_eq!(alone("R: Ann a a a, ? a a a"), [(0.0, 12.0, 1170)]);
    assert_eq!(alone("B: | R: Ann 139 140 140, Bo 190 190 190"), [(0.0, 12.0, 0), (8.0, 4.0, 1139)]);
    assert_eq!(alone("R: Ann 140, Bo 100 | B:"), [(1.0, 2.0, 290), (0.0, 3.0, 0)]);
}

#[test]
fn two_teams_that_both_stay_away_lose_every_point() {
    let league = by_position(league(&[(1, "R: Ann 1 1 1, Bo 1 1 1"), (2, "R: | B:")]));
    assert_eq!((result(&league), latest(&league).matches[1].complete), (vec![(0.0, 12.0, 0); 2], true));
}

#[test]
fn teams_go_by_points_and_then_total_and_a_second_half_starts_afresh() {
    let mut league = league(&[
        (1, "b: Ann 9 9 9 | D: Bo 1 1 1"),
        (1, "C: Cy 2 2 2 | A: Di 9 9 9"),
        (2, "A: Di 1 1 1 | D: Bo 5 5 5"),
        (3, "Late: Ed 1 1 1"),
    ]);
    league.teams = vec!["Listed".into()];
    league.weeks = vec![Week::default(), Week { date: None, pairs: vec![vec!["a".into(), "Planned".into()]] }];
    let first = league.standings(Some(1), None).unwrap();
    let expected = [(1, "A", 4., 0.), (1, "b", 4., 0.), (3, "C", 0., 4.), (4, "D", 0., 4.), (5, "Listed", 0., 0.)];
    assert_eq!(table(&first), expected);
    assert_eq!(first.next.unwrap().pairs, [["A", "Planned"]]);

    let Scores::Sides(sides) = &mut league.matches[2].scores else { panic!() };
    sides[1].awarded = -4.5;
    let second = league.standings(Some(2), Some(2)).unwrap();
    let expected = [(1, "A", 0., 4.), (2, "b", 0., 0.), (2, "C", 0., 0.), (2, "Listed", 0., 0.), (5, "D", -0.5, 0.)];
    assert_eq!(table(&second), expected);
    assert_eq!((second.matches.len(), second.matches[0].index, second.matches[0].sides[1].points), (1, 2, 4.0));
    assert_eq!(second.bowlers, league.standings(Some(2), None).unwrap().bowlers);
}

#[test]
fn a_bowler_has_their_first_spelling_their_usual_team_and_their_highs() {
    let league = with_handicap(league(&[
        (3, "BLUES: ÉMILE 100 100 100, ann 1 1 1"),
        (2, "Blues: E\u{301}mile 250 - -, ANN - 1 1"),
        (1, "Reds: Émile 150 151 152"),
    ]));
    let expected = BowlerSeason {
        name: "Émile".into(),
        team: Some("Blues".into()),
        games: 7,
        pins: 1003,
        average: Some(143),
        league_average: Some(143),
        handicap: 57,
        high_game: Some(250),
        high_series: Some(453),
        highs: Highs { game: Some(250), series: Some(453), handicap_game: Some(299), handicap_series: Some(600) },
        week_highs: Highs { game: Some(100), series: Some(300), handicap_game: Some(125), handicap_series: Some(375) },
    };
    assert_eq!(bowler(&league, "Émile"), expected);
    let names: Vec<_> = latest(&league).bowlers.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Émile", "Ann", "Bo", "Cy", "Di"]);
}

fn card(value: &str, teams: &[&str]) -> Lane {
    let mut lane = lane(value);
    set_teams(&mut lane, teams);
    lane
}

#[test]
fn a_game_that_is_shared_or_cut_short_counts_for_the_team_alone() {
    let mut lane = card("Ann:\nCy:\nPacer: = 300", &["R", "B"]);
    press(&mut lane, "9- 8- 9- 8- 9- 8- 9- 8-");
    lane.substitute(0, None, Person::named("Bo").unwrap()).unwrap();
    lane.withdraw(1, Withdrawal::Blind).unwrap();
    press(&mut lane, "9- 9- 9- 9- 9- 9-");
    let league = on_card(lane.series());
    assert_eq!(result(&league), [(0.0, 1.0, 90 + 20), (1.0, 0.0, 32 + 96 + 30)]);
    let standings = latest(&league);
    let figures: Vec<_> = standings.bowlers.iter().map(|it| (it.name.as_str(), it.team.as_deref(), it.games)).collect();
    assert_eq!(figures, [("Ann", Some("R"), 0), ("Bo", Some("R"), 0), ("Cy", Some("B"), 0), ("Di", None, 0)]);
    let shared = &standings.matches[0].sides[0].bowlers[0];
    assert_eq!((shared.name.as_str(), shared.own, shared.handicap), ("Ann / Bo", false, 20));
}

#[test]
fn a_baker_side_is_a_team_and_on_a_bye_bowls_against_its_peoples_blinds() {
    for (score, expected) in [(165, (1.0, 0.0, 190)), (164, (0.0, 1.0, 189))] {
        let mut lane = lane(":");
        lane.set_lineup(0, &["Ann", "Bo"].map(|name| Person::named(name).unwrap())).unwrap();
        lane.name_side(0, "Reds").unwrap();
        lane.set_total(0, Some(score)).unwrap();
        let league = on_card(lane.series());
        assert_eq!(result(&league), [expected]);
        assert_eq!((bowler(&league, "Bo").team, bowler(&league, "Bo").games), (Some("Reds".into()), 0));
    }
}

#[test]
fn a_card_gives_what_the_same_scores_give_typed() {
    let mut lane = card("Ann: = 160\nCy:\nSam:", &["R", "B", "R"]);
    set_terms(&mut lane, |terms| terms.handicap = Some(Handicap::default()));
    lane.set_average(0, 0, Some(10)).unwrap();
    lane.set_presence(1, Presence::Absent).unwrap();
    lane.set_presence(2, Presence::ByTotal).unwrap();
    let typed = |sides| latest(&with_handicap(league(&[(1, sides)])));
    assert_eq!(latest(&on_card(lane.series())), typed("R: Ann 160, Sam | B: Cy a"));
    lane.set_total(2, Some(99)).unwrap();
    assert_eq!(latest(&on_card(lane.series())), typed("R: Ann 160, Sam 99 | B: Cy a"));
    assert!(latest(&on_card(lane.series())).matches[0].provisional);
}

#[test]
fn a_card_may_have_a_forfeit_and_awarded_points() {
    let lane = card("Ann: = 160", &["R"]);
    let ruled = |awarded: &str, forfeited: &str| {
        let (series, awarded, forfeited) = (lane.series(), vec![(awarded.into(), -2.0)], Some(forfeited.into()));
        let matches = vec![Meeting { week: 1, scores: Scores::Card { series, awarded, forfeited } }];
        League { matches, ..league(&[]) }.standings(None, None).map_err(|error| error.to_string())
    };
    assert_eq!(table(&ruled("b", "B").unwrap()), [(1, "R", 1.0, 0.0), (2, "B", -2.0, 1.0)]);
    assert_eq!(ruled("G", "B").unwrap_err(), "week 1: G is awarded points, but is not in the match");
    assert_eq!(ruled("R", "r").unwrap_err(), "week 1: r is in the match twice");
}

#[test]
fn a_card_that_is_no_match_of_this_league_is_refused() {
    let refusal = |league: League| league.standings(None, None).unwrap_err().to_string();
    for (value, teams, expected) in [
        ("Ann:\nBo:", &[][..], "week 1: Ann has no team in the series"),
        ("Ann:\nBo:", &["R"], "week 1: Bo has no team in the series"),
        ("Ann:\nBo:\nCy:", &["R", "B", "G"], "week 1: R, B, G: a match has two teams, or one for a bye, not 3"),
        ("Ann:\nann:", &["R", "B"], "week 1: B: ann is in the match twice"),
        ("Ann:\nann:", &["R", "R"], "week 1: R: ann is in the match twice"),
        ("A:\nB:\nC:\nD:\nE:\nF:\nG:", &["R"; 7], "week 1: R: game 1 has 7 bowlers, but a side has at most 6"),
    ] {
        assert_eq!(refusal(on_card(card(value, teams).series())), expected);
    }
    let lane = card(&format!("Ann: {GAME}"), &["R"]);
    let expected = "week 1: R: game 1: it was bowled under traditional rules, but the league's are no-tap";
    assert_eq!(refusal(League { rules: Rules::NoTap, ..on_card(lane.series()) }), expected);
}

#[test]
fn a_bad_match_is_refused_by_name_and_sets_no_average() {
    use ErrorCode::{InvalidArgument, TooLarge};
    for (week, sides, code, message) in [
        (2, "R: Sam 301", InvalidArgument, "week 2: R: Sam: game 1 must be from 0 to 300, not 301"),
        (2, "R: Sam 1, ? 1 1 1 1", InvalidArgument, "week 2: R: bowler 2: there are 4 games, but the league plans 3"),
        (2, "R: Sam 1 | B: SAM 1", InvalidArgument, "week 2: B: SAM is in the match twice"),
        (2, "R: Sam 1 | r: Bo 1", InvalidArgument, "week 2: r is in the match twice"),
        (2, "R: Sam 1 | : Bo 1", InvalidArgument, "week 2: a team needs a name"),
        (2, "R: Sam 1, A 1, B 1, C 1, D 1, E 1, F a", TooLarge, "week 2: R: game 1 has 7 bowlers"),
        (0, "R: Sam 1", InvalidArgument, "week 0: weeks count from 1"),
        (105, "R: Sam 1", TooLarge, "week 105: a league has at most 104 weeks"),
    ] {
        let league = league(&[(1, "R: Ann 1"), (week, sides)]);
        let error = league.standings(Some(1), None).unwrap_err();
        assert!(error.code() == code && error.to_string().starts_with(message), "{error}");
        assert_eq!((league.check(&league.matches[0]), league.check(&league.matches[1])), (Ok(()), Err(error)));
        assert_eq!((league.averages().of("Sam", 104), league.averages().of("Ann", 2)), (None, Some(150)));
    }
}

#[test]
fn a_side_is_the_same_after_a_trip_through_json() {
    let json = r#"{"team":"R","bowlers":[{"name":"Ann","games":[150,"absent",null]}]}"#;
    assert_eq!(serde_json::to_string(&side("R: Ann 150 a -")).unwrap(), json);
    assert_eq!(serde_json::from_str::<Side>(json).unwrap(), side("R: Ann 150 a -"));
    for wrong in ["301", "-1", "1.5", "\"150\""] {
        assert!(serde_json::from_str::<Entry>(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn points_for_a_positions_series_are_stored_on_a_line_of_their_own() {
    let mut lane = card("Ann: = 160\nCy: = 150", &["R", "B"]);
    assert!(!lane.save().contains("positionSeries"));
    set_terms(&mut lane, |terms| terms.points.position_series = 3);
    let saved = lane.save();
    assert_eq!(saved.lines().nth(2), Some("positionSeries\t3"));
    assert_eq!(Series::read(&saved, "").unwrap().standings(0).teams[0].points, 1.5);
    for (sound, damaged) in [("Series\t3", "Series\t201"), ("Series\t3", "Series\t"), ("tenpin\t4", "tenpin\t3")] {
        assert_eq!(Series::read(&saved.replace(sound, damaged), "").unwrap_err().to_string(), "it is damaged");
    }
}
