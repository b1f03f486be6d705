//! The JavaScript boundary, in a real browser.

#![cfg(target_arch = "wasm32")]

use js_sys::{Function, JSON, Reflect};
use tenpin::wasm::files::{read_games, write_csv};
use tenpin::wasm::game::{LuckyBowler, ScoringGame, quick_score, score_game};
use tenpin::wasm::lane::LaneCore;
use tenpin::wasm::page::{open_stored, same_name, save_steps};
use tenpin::wasm::stats::{handicap, statistics};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NONE: &JsValue = &JsValue::UNDEFINED;

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn get(value: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(value.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

fn thrown<T>(result: Result<T, JsValue>) -> JsValue {
    let error = result.err().expect("it should be refused");
    assert!(error.is_instance_of::<js_sys::Error>());
    error
}

/// Runs JavaScript that has the exported class, and gives what it returns as JSON.
fn run(script: &str) -> String {
    let class = get(&ScoringGame::new(NONE).unwrap().into(), "constructor");
    let refusal =
        "const refusal = (call) => { try { call(); } catch (error) { return error instanceof Error && error.code; } };";
    let result = Function::new_with_args("ScoringGame", &format!("{refusal} {script}")).call1(NONE, &class).unwrap();
    JSON::stringify(&result).unwrap().into()
}

#[wasm_bindgen_test]
fn scores_a_game_ball_by_ball() {
    let script = "const game = new ScoringGame();
        for (const pins of [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1]) game.roll(pins);
        return [game.score(), game.frames()[1].total, game.isComplete(), refusal(() => game.foul())];";
    assert_eq!(run(script), r#"[167,39,true,"game-over"]"#);
    assert_eq!((quick_score("X 7/ 9-"), quick_score("X 56")), (48, -1));
}

#[wasm_bindgen_test]
fn frames_are_plain_data_with_nulls() {
    assert_eq!(
        run("const game = new ScoringGame(); game.rollLeaving([10, 7]); return game.frames()[0];"),
        r#"{"number":1,"kind":"in-progress","rolls":[{"pins":8,"mark":"8","foul":false,"split":true,"standing":[7,10]}],"bonus":[],"score":null,"total":null}"#
    );
}

#[wasm_bindgen_test]
fn a_game_goes_through_text_and_json() {
    let script = r#"const game = ScoringGame.parse("9 9", { rules: "no-tap" });
        const copy = ScoringGame.fromJSON(JSON.parse(JSON.stringify(game)));
        game.free();
        return [`${copy}`, copy.rules, copy.undo(), copy.score()];"#;
    assert_eq!(run(script), r#"["X X","no-tap",true,10]"#);
}

#[wasm_bindgen_test]
fn no_argument_is_coerced() {
    let script = r#"const game = ScoringGame.parse("5");
        const wrong = [3.7, 266, -1, null, true, "5", "", [5], {}, NaN, undefined, 5n, Symbol()];
        return [
            ...new Set(wrong.map((pins) => refusal(() => game.roll(pins)))),
            refusal(() => game.roll(6)),
            refusal(() => game.setFrame(257, "X")),
            refusal(() => new ScoringGame({ rule: "no-tap" })),
            game.score(),
        ];"#;
    assert_eq!(run(script), r#"["invalid-pins","too-many-pins","invalid-frame","invalid-argument",5]"#);
}

#[wasm_bindgen_test]
fn an_offset_counts_as_javascript_does() {
    let error = thrown(score_game(&"✕ ✕ 56".into(), NONE));
    assert_eq!((get(&error, "frame"), get(&error, "offset")), (3.into(), 5.into()));
}

#[wasm_bindgen_test]
fn luck_is_the_same_as_on_the_host_and_needs_no_seed() {
    let (mut bowler, mut game) = (LuckyBowler::new(&7.into()).unwrap(), tenpin::ScoringGame::default());
    while !game.is_complete() {
        let ball = bowler.bowl(&game.pins_standing().into()).unwrap();
        game.roll(get(&ball, "pins").as_f64().unwrap() as u8).unwrap();
    }
    assert_eq!(game.to_string(), include_str!("fixtures/lucky-7.txt").trim());

    let balls = || {
        let mut bowler = LuckyBowler::new(NONE).unwrap();
        (0..64).map(|_| get(&bowler.bowl(&10.into()).unwrap(), "pins")).collect::<Vec<_>>()
    };
    assert_ne!(balls(), balls());
}

#[wasm_bindgen_test]
fn a_lane_takes_turns_and_reopens() {
    let mut lane = LaneCore::create(&js(r#"{"bowlers": ["Ann", "Bo"]}"#)).unwrap();
    "X7".chars().for_each(|key| lane.press(key).unwrap());
    let reopened = open_stored(&lane.save(), &save_steps(&lane), "").unwrap();
    assert_eq!(reopened.value(), "Ann: X\nBo: 7 ?");
    assert_eq!(get(&reopened.view().unwrap(), "turn.seat"), 1);
}

#[wasm_bindgen_test]
fn names_are_the_same_as_on_the_host() {
    for line in include_str!("fixtures/names.tsv").lines() {
        let [a, b, verdict] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(same_name(a, b), verdict == "same", "{line}");
    }
}

#[wasm_bindgen_test]
fn files_and_statistics() {
    let games = get(&read_games(&"Zoë: X 7/ 9-\nZoë: 145".into(), NONE).unwrap(), "games");
    let csv = js_sys::Uint8Array::from(write_csv(&games).unwrap().as_bytes());
    assert_eq!(JSON::stringify(&get(&read_games(&csv, NONE).unwrap(), "games")), JSON::stringify(&games));
    assert_eq!(get(&statistics(&games, NONE).unwrap(), "strikes.chances"), 3);
    assert_eq!(handicap(&150.into(), NONE).unwrap(), 63);
}
