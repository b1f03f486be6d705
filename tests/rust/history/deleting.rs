//! Whatever removes a game can be taken back.

use tenpin::history::{ALWAYS_KEPT, Edit, History, Keep, Reason, SavedSeries};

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
            (restored.saved("a").is_none(), restored.bin()),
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
    let stored = SavedSeries { steps: Some("u\t0\t0\t0\t0\t\n".into()), ..entry("a", &three_games()) };
    let mut history = History::default();
    history.put(stored.clone());
    let swaps = history.delete("a", None);
    history.undo(&swaps);
    assert_eq!(history.saved("a"), Some(&stored));
}

#[test]
fn the_latest_deletions_stay_whatever_the_clock_says_and_the_rest_for_thirty_days() {
    let mut history = History::default();
    for number in 0..ALWAYS_KEPT + 2 {
        let id = format!("s{number}");
        history.put(entry(&id, &night(&[&format!("Ann: = {number}")])));
        history.apply(history.deletion(&id, None, NOW + number.min(2) as f64 * DAY_MS + number as f64));
    }
    let latest = history.deleted(1);
    assert_eq!((latest.count, latest.items.len()), (202, 1));
    assert_eq!((latest.items[0].from.as_str(), latest.items[0].reason), ("s201", Reason::Deleted));
    let expired = [29.9, 30.0, 31.1, 365.0].map(|days| history.expiry(NOW + days * DAY_MS).len());
    assert_eq!(expired, [0, 1, 2, 2]);
    history.apply(history.expiry(NOW + 365.0 * DAY_MS));
    assert_eq!(history.bin()[0], "Ann 10");
    assert!(!history.bin().contains(&"Ann 1".into()));

    let emptying = history.emptying();
    history.store(&emptying);
    assert!(history.bin().is_empty());
    history.undo(&emptying);
    assert_eq!(history.bin().len(), ALWAYS_KEPT);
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
        history.restore(&removed, Keep::Both);
        assert_eq!(history.stored(&id), series);
    }
}

#[test]
fn an_import_is_undone_and_redone_exactly() {
    let mut history = holding(&night(&["Ann: = 50", &format!("Ann: {}", open(60))]));
    let before = history.backup();
    let rows = sheet(&[&format!("Ann,{}", open(50)), &format!("Ann,{}", open(61)), "Ann,170", "Bo,140"]);
    let swaps = history.choose(&rows, Keep::Theirs).swaps;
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
    assert_eq!(history.reversal(&swaps, NOW).kept, 1);
    history.undo(&swaps);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 151 10 14 9".into()], vec![]));
}

#[test]
fn undoing_a_note_keeps_the_balls_bowled_since() {
    let mut history = holding(&night(&["Ann: X"]));
    let swaps = history.editing("a", &Edit { note: Some("Dry".into()), ..Edit::default() }, NOW).unwrap();
    history.store(&swaps);
    let bowled_on = with_balls(&history.stored("a"), 0, 0, "X 72");
    history.put(entry("a", &bowled_on));
    assert_eq!(history.reversal(&swaps, NOW).kept, 0);
    history.undo(&swaps);
    assert_eq!((history.listed(), history.bin()), (vec!["Ann 28".into()], vec![]));
    assert_eq!(history.stored("a").games[0].occasion.note, "");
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
    let swaps = history.editing("a", &edit, NOW).unwrap();
    history.store(&swaps);
    let expected = changed(&series, |games| {
        games[1].rows[1].total_alone = Some(199);
        for game in games {
            game.changed = NOW as u64;
            (game.occasion.date, game.occasion.tags) = ("2026-01-02".parse().ok(), vec!["League".into()]);
        }
    });
    assert_eq!(history.stored("a"), expected);
    history.undo(&swaps);
    assert_eq!(history.stored("a"), series);
    assert_eq!(history.editing("a", &Edit::default(), NOW), Ok(vec![]));

    let refusal = |id, edit| history.editing(id, &edit, NOW).unwrap_err().to_string();
    let total = |number, total| Edit { totals: vec![(game.clone(), number, total)], ..Edit::default() };
    assert!(refusal("a", total(2, 301)).contains("at most 300"));
    assert!(
        refusal("a", total(1, 100)).contains("another tab") && refusal("b", Edit::default()).contains("another tab")
    );
    assert!(refusal("a", Edit { note: Some("x".repeat(1001)), ..Edit::default() }).contains("1,000"));
}

#[test]
fn an_edit_leaves_each_game_its_own_tags_and_note_and_counts_its_bowlers_tags() {
    let series = changed(&three_games(), |games| {
        for (game, (ball, note)) in games.iter_mut().zip([("Storm", "Dry"), ("Storm", "Dry"), ("Hammer", "Sore")]) {
            (game.occasion.tags, game.occasion.note) = (vec!["Old".into(), ball.into()], note.into());
        }
        games[2].rows[0].lineup.people[0].tags = vec!["Own".into()];
    });
    let mut history = holding(&series);
    let tags = ["Storm", "Hammer", "League"].map(String::from).into();
    let edit = Edit { tags: Some(tags), note: Some("Oily".into()), ..Edit::default() };
    history.apply(history.editing("a", &edit, NOW).unwrap());
    let said =
        history.stored("a").games.into_iter().map(|it| format!("{} {}", it.occasion.tags.join("+"), it.occasion.note));
    assert_eq!(said.collect::<Vec<_>>(), ["Storm+League Oily", "Storm+League Oily", "Hammer+League Sore"]);

    let many = |count: u8| Edit { tags: Some((0..count).map(|it| it.to_string()).collect()), ..Edit::default() };
    assert!(history.editing("a", &many(19), NOW).is_ok());
    assert!(history.editing("a", &many(20), NOW).unwrap_err().to_string().contains("at most 20 tags"));
}
