//! A league in the history: its matches, its stored form, and its way through backups, links and deletion.

use tenpin::history::{
    GridSide, History, Holds, Keep, LeagueWeek, Member, Named, SavedSeries, ScheduledMatch, Status, StoredLeague, Swap,
};
use tenpin::lane::Lane;
use tenpin::series::{Series, Terms};
use tenpin::{Delivery, Handicap, Rules};

use super::device::{Device, NOW};

const ID: &str = "league-a";

/// Reds meet Blues in each of three weeks, over two games. Di is a newcomer.
fn league() -> StoredLeague {
    let member = |(name, team, average): (&str, &str, _)| Member {
        name: name.into(),
        team: team.into(),
        average,
        is_substitute: false,
        aliases: Vec::new(),
    };
    let teams = vec!["Reds".to_owned(), "Blues".into()];
    let week = |week: u8| LeagueWeek {
        date: format!("2026-11-0{week}").parse().ok(),
        matches: vec![ScheduledMatch {
            id: format!("match-{week}"),
            teams: teams.clone(),
            awarded: vec![0.0; 2],
            forfeited: None,
        }],
    };
    let people =
        [("Ann", "Reds", Some(150)), ("Bo", "Reds", Some(150)), ("Cy", "Blues", Some(150)), ("Di", "Blues", None)];
    StoredLeague {
        name: "Tuesday".into(),
        changed: 0.0,
        rules: Rules::Traditional,
        terms: Terms { handicap: Handicap::new(200, 100).ok(), planned: 2, ..Terms::default() },
        established: 2,
        a_side: 2,
        second_half: None,
        people: people.map(member).into(),
        weeks: (1..=3).map(week).collect(),
        teams,
    }
}

fn started() -> History {
    let mut history = History::default();
    save(&mut history, league(), &[]);
    history
}

fn save(history: &mut History, league: StoredLeague, results: &[(String, Vec<GridSide>)]) -> Vec<Swap> {
    let swaps = history.saving_league(ID, league, results, NOW).unwrap();
    history.store(&swaps);
    swaps
}

/// Types a score for both games of Ann, Bo, Cy and Di, or of as many as are given.
fn enter(history: &mut History, week: u8, scores: &[u16]) -> Vec<Swap> {
    let id = format!("match-{week}");
    let mut grid = history.grid(&id).unwrap();
    for (cells, &score) in grid.iter_mut().flat_map(|side| &mut side.positions).zip(scores) {
        cells.iter_mut().for_each(|cell| cell.score = Some(score));
    }
    save(history, history.league(ID).unwrap().clone(), &[(id, grid)])
}

fn status(history: &History, week: usize) -> Status {
    history.season(ID).unwrap().weeks[week - 1][0].status
}

fn totals(history: &History, week: usize) -> Vec<u32> {
    history.season(ID).unwrap().weeks[week - 1][0].sides.iter().map(|side| side.total).collect()
}

/// The teams' totals as the card has them.
fn on_the_card(history: &History, week: u8) -> Vec<u32> {
    let series = Series::read(&history.shown(&format!("match-{week}")).unwrap(), "").unwrap();
    series.standings(1).teams.iter().map(|team| team.standing.series).collect()
}

#[test]
fn a_correction_reaches_later_weeks_and_rewrites_no_other_series() {
    let mut history = started();
    enter(&mut history, 1, &[160, 160, 150, 140]);
    enter(&mut history, 2, &[150, 150, 150, 150]);
    assert_eq!((totals(&history, 1), totals(&history, 2)), (vec![840, 800], vec![760, 820]));

    let swaps = enter(&mut history, 1, &[100, 100, 150, 140]);
    assert_eq!(swaps.iter().map(Swap::id).collect::<Vec<_>>(), ["match-1"]);
    assert_eq!(totals(&history, 2), [1000, 820]);
    assert_eq!(on_the_card(&history, 2), [1000, 820]);
}

#[test]
fn half_a_match_waits_and_scores_no_point() {
    let mut history = started();
    enter(&mut history, 1, &[160, 160]);
    let outcome = &history.season(ID).unwrap().weeks[0][0];
    assert_eq!((outcome.status, &outcome.waiting_for[..]), (Status::UnderWay, &["Blues".to_owned()][..]));
    assert!(outcome.sides.iter().all(|side| side.points == 0.0));
    assert!(enter(&mut history, 1, &[160, 160]).is_empty());
    enter(&mut history, 1, &[160, 160, 150, 140]);
    assert_eq!(status(&history, 1), Status::Complete);
}

#[test]
fn a_deleted_match_is_shown_as_such_and_counts_for_nothing() {
    let mut history = started();
    enter(&mut history, 1, &[160, 160, 150, 140]);
    let swaps = history.delete("match-1", None);
    assert_eq!(status(&history, 1), Status::Deleted);
    assert!(history.standings(ID, 1, 1).unwrap().teams.iter().all(|team| team.won + team.lost == 0.0));
    history.undo(&swaps);
    assert_eq!(totals(&history, 1), [840, 800]);
}

#[test]
fn deleting_a_league_keeps_its_games_on_its_terms_and_can_be_undone() {
    let mut history = started();
    enter(&mut history, 1, &[160, 160, 150, 140]);
    enter(&mut history, 2, &[150, 150, 150, 150]);
    let swaps = history.delete(ID, None);
    assert_eq!((history.leagues().len(), history.records().len()), (0, 16));
    assert_eq!(on_the_card(&history, 2), [760, 820]);
    history.undo(&swaps);
    assert_eq!(totals(&history, 2), [760, 820]);

    history.delete(ID, None);
    let deleted = history.bin_ids().remove(0);
    history.restore(&deleted, None);
    assert_eq!(totals(&history, 2), [760, 820]);
}

#[test]
fn a_backup_restores_a_league_and_the_later_version_wins() {
    let (mut phone, mut tablet) = (started(), History::default());
    enter(&mut phone, 1, &[160, 160, 150, 140]);
    let early = phone.backed_up();
    assert_eq!(tablet.choose(&early, None).effect.leagues, 1);
    assert_eq!(tablet.league_json(ID), phone.league_json(ID));
    assert!(tablet.choose(&early, None).swaps.is_empty());

    save(&mut phone, StoredLeague { name: "Wednesday".into(), ..league() }, &[]);
    assert!(phone.choose(&early, None).swaps.is_empty());
    tablet.choose(&phone.backed_up(), Keep::Mine);
    assert_eq!(tablet.leagues()[0].name, "Wednesday");
    assert_eq!(tablet.deleted(9).items[0].league.as_deref(), Some("Tuesday"));
}

#[test]
fn a_captain_s_link_lands_in_its_place_and_another_series_is_offered_one() {
    let mut history = started();
    let mut lane = Lane::open(&history.shown("match-2").unwrap(), "", "match-2").unwrap();
    lane.bowl(Delivery::Pins(7)).unwrap();
    let landings = history.landings("match-2", &lane.save());
    assert_eq!(landings.iter().map(|it| (it.week, it.is_own, it.holds)).collect::<Vec<_>>(), [(2, true, Holds::Part)]);
    assert_eq!(history.landings("other", &lane.save()).iter().filter(|it| !it.is_own).count(), 3);

    let swaps = history.landing("match-2", "match-2", &lane.save(), NOW).unwrap();
    history.store(&swaps);
    assert_eq!((status(&history, 2), history.deleted(9).count), (Status::UnderWay, 0));
    assert_eq!(history.landings("match-2", &lane.save())[0].holds, Holds::Same);
}

#[test]
fn a_link_that_was_sent_before_a_rename_comes_back_under_the_new_names() {
    let mut history = started();
    let mut lane = Lane::open(&history.shown("match-1").unwrap(), "", "match-1").unwrap();
    lane.bowl(Delivery::Pins(7)).unwrap();
    for (named, from, to) in [(Named::Person, "Ann", "Anna"), (Named::Team, "Reds", "Rubies")] {
        let swaps = history.renaming(named, from, to, NOW).unwrap().swaps;
        history.store(&swaps);
    }
    let swaps = history.landing("match-1", "match-1", &lane.save(), NOW).unwrap();
    history.store(&swaps);
    let row = &history.stored("match-1").games[0].rows[0];
    assert_eq!((row.name(), row.team.as_str()), ("Anna", "Rubies"));
    assert_eq!(history.landings("match-1", &lane.save())[0].holds, Holds::Same);
}

#[test]
fn a_deleted_league_comes_back_from_a_backup_with_no_question() {
    let mut history = started();
    enter(&mut history, 1, &[160, 160, 150, 140]);
    let backup = history.backed_up();
    history.delete(ID, None);
    assert_eq!(history.take(&backup), [0, 0, 8, 0]);
    assert_eq!(totals(&history, 1), [840, 800]);
}

#[test]
fn no_change_to_a_league_takes_a_result_out_of_it() {
    let mut history = started();
    enter(&mut history, 3, &[160, 160, 150, 140]);
    let mut shorter = league();
    shorter.weeks.pop();
    let refusal = history.saving_league(ID, shorter, &[], NOW).unwrap_err();
    assert_eq!(refusal.to_string(), "Reds v Blues has scores in week 3; delete them in History first");
}

#[test]
fn no_change_to_a_league_takes_a_ruling_out_of_it() {
    for (awarded, forfeited) in [(vec![0.0, -2.0], None), (vec![0.0, 0.0], Some("Reds".into()))] {
        let (mut history, mut ruled, mut shorter) = (started(), league(), league());
        let last = &mut ruled.weeks[2].matches[0];
        (last.awarded, last.forfeited) = (awarded, forfeited);
        save(&mut history, ruled, &[]);
        shorter.weeks.pop();
        let refusal = history.saving_league(ID, shorter, &[], NOW).unwrap_err().to_string();
        assert_eq!(refusal, "Reds v Blues has a forfeit or extra points in week 3; take the ruling back first");
        assert!(history.saving_league(ID, league(), &[], NOW).is_ok());
    }
}

#[test]
fn moving_a_bowler_leaves_earlier_weeks_alone() {
    let mut history = started();
    enter(&mut history, 1, &[160, 170, 150, 140]);
    let (before, mut moved) = (totals(&history, 1), league());
    (moved.people[1].team, moved.people[2].team) = ("Blues".into(), "Reds".into());
    save(&mut history, moved, &[]);
    assert_eq!(totals(&history, 1), before);
    assert_eq!(history.grid("match-2").unwrap()[0].positions[1][0].name, "Cy");
}

#[test]
fn a_new_name_reaches_every_series_and_league_and_two_who_have_met_stay_two() {
    let mut history = started();
    enter(&mut history, 1, &[160, 160, 150, 140]);
    let before = history.league_json(ID).unwrap();
    for (named, from, to) in [(Named::Person, "bo", "Bob"), (Named::Team, "Reds", "Rubies")] {
        let renaming = history.renaming(named, from, to, NOW).unwrap();
        assert_eq!((renaming.renamed.games, renaming.renamed.leagues.len()), (2, 1));
        history.store(&renaming.swaps);
        assert_eq!(totals(&history, 1), [840, 800]);
        assert!(history.all_names(named).iter().all(|name| !name.eq_ignore_ascii_case(from)));
        history.undo(&renaming.swaps);
        assert_eq!(history.league_json(ID).unwrap(), before);
    }
    assert!(history.renaming(Named::Person, "Ann", "Cy", NOW).unwrap_err().to_string().contains("both in one game"));
}

#[test]
fn a_league_from_a_later_release_is_kept_whole_and_said_to_be_so() {
    let text = league().to_text();
    assert_eq!(StoredLeague::read(&text), Ok(league()));
    for later in [text.replacen("\t4", "\t5", 1), text.replacen('{', "{\"divisions\":2,", 1)] {
        let mut history = History::default();
        history.put(SavedSeries::new(ID, 1.0, later.clone()));
        assert!(history.unreadable()[0].1.contains("newer version"));
        let mut restored = History::default();
        restored.choose(&history.backed_up(), None);
        assert_eq!(restored.saved(ID).unwrap().text, later);
    }
}

#[test]
fn the_card_takes_new_averages_and_still_undoes_its_balls() {
    let history = started();
    let mut lane = Lane::open(&history.shown("match-1").unwrap(), "", "match-1").unwrap();
    [7, 2, 10].into_iter().for_each(|pins| lane.bowl(Delivery::Pins(pins)).unwrap());
    lane.undo();
    let mut restated = lane.series().clone();
    restated.games[0].rows[0].lineup.people[0].average = Some(99);
    lane.restate(restated);
    assert!(lane.redo() && lane.game().to_value().contains("Bo: X"));
    assert_eq!(std::iter::from_fn(|| lane.undo().then_some(())).count(), 3);
    assert!(!lane.series().is_started());
}
