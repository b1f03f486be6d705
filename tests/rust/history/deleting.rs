//! Whatever removes a game can be taken back.

use tenpin::history::{Choice, Edit, Entry, History, Reason};

use super::device::*;

const DAY_MS: f64 = 86_400_000.0;

#[test]
fn games_deleted_one_by_one_come_back_in_order_whichever_is_first() {
    let series = three_games();
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let (mut restored, mut undone) = (holding(&series), holding(&series));
        let deletions: Vec<_> = series.games.iter().map(|game| undone.delete("a", Some(game))).collect();
        series.games.iter().for_each(|game| drop(restored.delete("a", Some(game))));
        assert_eq!(
            (restored.entry("a").is_none(), restored.bin()),
            (true, ["Ann 50", "Ann 60", "Ann 70"].map(String::from).into())
        );
        for index in order {
            let removed = deletions[index].iter().find(|swap| swap.from.is_none()).unwrap();
            restored.restore(removed.id(), None);
            undone.undo(&deletions[index]);
        }
        for history in [&mut restored, &mut undone] {
            assert_eq!((history.stored("a"), history.bin()), (series.clone(), vec![]), "{order:?}");
        }
    }
}

#[test]
fn a_series_is_deleted_in_one_step_and_deleting_twice_deletes_once() {
    let series = three_games();
    let mut history = holding(&series);
    history.delete("a", Some(&series.games[0]));
    assert_eq!(history.delete("a", Some(&series.games[0])), []);
    history.delete("a", None);
    assert_eq!(history.delete("a", None), []);
    assert_eq!((history.listed(), history.bin()), (vec![], vec!["Ann 50".into(), "Ann 60 70".into()]));
    let id = history.bin_ids().remove(0);
    assert_eq!(history.delete(&id, None), []);
    assert!(holding(&series).restoration("a").is_none());
}

#[test]
fn undoing_a_deletion_brings_back_the_undo_steps_too() {
    let stored = Entry { steps: Some("u\t0\t0\t0\t0\t\n".into()), ..entry("a", &three_games()) };
    let mut history = History::default();
    history.put(stored.clone());
    let swaps = history.delete("a", None);
    history.undo(&swaps);
    assert_eq!(history.entry("a"), Some(&stored));
}

#[test]
fn what_is_deleted_stays_for_thirty_days_with_the_latest_first() {
    let mut history = holding(&three_games());
    history.put(entry("b", &night(&["Bo: X"])));
    history.delete("a", None);
    let later = history.deletion("b", None, NOW + 2.0 * DAY_MS);
    history.store(&later);
    let days_left =
        |days: f64| history.deleted(9, NOW + days * DAY_MS).items.iter().map(|it| it.days_left).collect::<Vec<_>>();
    assert_eq!([days_left(0.0), days_left(29.9), days_left(30.0)], [vec![30, 30], vec![3, 1], vec![2]]);
    let first = history.deleted(1, NOW);
    assert_eq!((first.count, first.items.len(), first.items[0].reason), (2, 1, Reason::Deleted));
    assert_eq!(history.expiry(NOW + 29.9 * DAY_MS), []);
    let expired = history.expiry(NOW + 30.0 * DAY_MS);
    history.store(&expired);
    assert_eq!(history.bin(), ["Bo 10"]);

    let emptying = history.emptying();
    history.store(&emptying);
    assert!(history.bin().is_empty());
    history.undo(&emptying);
    assert_eq!(history.bin(), ["Bo 10"]);
}

#[test]
fn a_deleted_game_that_came_back_another_way_is_not_doubled() {
    let series = three_games();
    for by_undo in [true, false] {
        for (incoming, game) in [(link_to("a", &series), Some(&series.games[1])), (link_to("b", &series), None)] {
            let mut history = holding(&series);
            let swaps = history.delete("a", game);
            history.take(&incoming);
            if by_undo {
                history.undo(&swaps);
            } else {
                let id = history.bin_ids().remove(0);
                history.restore(&id, None);
            }
            assert_eq!((history.listed(), history.bin()), (vec!["Ann 50 60 70".into()], vec![]));
        }
    }
}

#[test]
fn one_of_two_equal_games_is_restored_as_a_game_of_its_own() {
    for imported in [true, false] {
        let mut history = if imported { History::default() } else { holding(&night(&["Ann: = 150", "Ann: = 150"])) };
        history.take(&sheet(&["Ann,150", "Ann,150"]));
        let id = history.rows().remove(0).id;
        let series = history.stored(&id);
        history.delete(&id, Some(&series.games[0]));
        let removed = history.bin_ids().remove(0);
        // Without genuine ids, it might have been imported again since, so the user is asked.
        let restoration = history.restoration(&removed).unwrap();
        assert_eq!(history.counts(&restoration), if imported { [0, 0, 0, 1] } else { [1, 0, 0, 0] });
        history.restore(&removed, Choice::Both);
        assert_eq!(history.stored(&id), series);
    }
}

#[test]
fn an_import_is_undone_and_redone_exactly() {
    let mut history = holding(&night(&["Ann: = 50", &format!("Ann: {}", open(60))]));
    let before = history.backup();
    let rows = sheet(&[&format!("Ann,{}", open(50)), &format!("Ann,{}", open(61)), "Ann,170", "Bo,140"]);
    let swaps = history.choose(&rows, Choice::Theirs).swaps;
    assert_eq!(history.listed(), ["Ann 50 61 170", "Bo 140"]);
    let after = history.backup();
    let reversal = history.undo(&swaps);
    assert_eq!((history.backup(), history.bin()), (before, vec![]));
    history.undo(&reversal);
    assert_eq!((history.backup(), history.bin()), (after, vec!["Ann 60".into()]));
}

#[test]
fn undoing_an_import_spares_what_was_bowled_or_edited_since() {
    let whole = night(&["Ann: = 150", "Ann: X 7/", "Ann: 9-", "Ann: 81", "Ann: 72"]);
    let mut history = holding(&changed(&with_balls(&whole, 1, 0, "X"), |games| games.truncate(2)));
    let swaps = history.choose(&link_to("a", &changed(&whole, |games| games.truncate(4))), None).swaps;
    let edited = changed(&with_balls(&whole, 2, 0, "9- 5-"), |games| games[0].rows[0].total_alone = Some(151));
    history.put(entry("a", &edited));
    history.undo(&swaps);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 151 10 9".into()], vec!["Ann 14".into()]));
}

#[test]
fn an_edit_changes_only_what_it_names_and_can_be_undone() {
    let series =
        changed(&night(&["Ann: X, Bo: = 140", "Ann: 9-, Bo: = 141"]), |games| games[1].occasion.note = "Late".into());
    let (mut history, game) = (holding(&series), series.games[1].id.to_string());
    let edit = Edit {
        date: Some("2026-01-02".into()),
        tags: Some(vec![" League ".into(), "league".into()]),
        note: None,
        totals: vec![(game.clone(), 2, 199)],
    };
    let swaps = history.editing("a", &edit).unwrap();
    history.store(&swaps);
    let expected = changed(&series, |games| {
        games[1].rows[1].total_alone = Some(199);
        for game in games {
            (game.occasion.date, game.occasion.tags) = ("2026-01-02".parse().ok(), vec!["League".into()]);
        }
    });
    assert_eq!(history.stored("a"), expected);
    history.undo(&swaps);
    assert_eq!(history.stored("a"), series);
    assert_eq!(history.editing("a", &Edit::default()), Ok(vec![]));

    let refusal = |id, edit| history.editing(id, &edit).unwrap_err().to_string();
    let total = |number, total| Edit { totals: vec![(game.clone(), number, total)], ..Edit::default() };
    assert!(refusal("a", total(2, 301)).contains("at most 300"));
    assert!(
        refusal("a", total(1, 100)).contains("another tab") && refusal("b", Edit::default()).contains("another tab")
    );
    assert!(refusal("a", Edit { note: Some("x".repeat(1001)), ..Edit::default() }).contains("1,000"));
}
