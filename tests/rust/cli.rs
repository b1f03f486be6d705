use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::*;

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenpin"));
    command.args(args.split_whitespace()).env_remove("NO_COLOR").env("TERM", "xterm");
    command
}

fn start(args: &str) -> Child {
    command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    // A command that takes no input may be gone already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// The exit status, standard output and standard error.
pub fn run(args: &str, input: &str) -> (i32, String, String) {
    finish(start(args), input)
}

pub fn run_json(args: &str, input: &str) -> Value {
    serde_json::from_str(&run(args, input).1).unwrap()
}

#[test]
fn score_takes_marks_that_begin_with_a_dash() {
    for (marks, score) in [("-8 X -- -/", 28), ("-- -- 9-", 9), ("- 8 - -", 8), ("-F -7", 7), ("10 7 3", 30)] {
        assert_eq!(run_json(&format!("score {marks} --json"), "")["score"], score, "{marks}");
    }
    let scored = run_json("score --json --rules current-frame X", "");
    assert_eq!((&scored["score"], &scored["complete"]), (&json!(30), &json!(false)));
    assert_eq!(
        scored["frames"][0]["rolls"],
        json!([{"pins": 10, "mark": "X", "foul": false, "split": false, "standing": []}])
    );
}

#[test]
fn the_exit_status_tells_bad_input_from_bad_usage() {
    assert_eq!(run("score X 56", ""), (1, "".into(), "tenpin: frame 2: 6 pins fell but only 5 were standing\n".into()));
    assert_eq!(run("read no-such-file", "").0, 1);
    for args in
        ["", "score", "score X --rules duckpin", "score X --jsno", "read - --json --csv", "play --seed -1", "bowl"]
    {
        let (status, out, error) = run(args, "");
        assert_eq!((status, out.is_empty(), error.is_empty()), (2, true, false), "{args}");
    }
}

#[test]
fn read_lists_what_it_can_and_reports_the_rest() {
    let (status, out, error) = run("read -", &format!("Ann: {GAME}\nBo: X 56\nCy: 145"));
    assert_eq!((status, out), (1, format!("Ann  167  {GAME}\nCy   145\n")));
    assert!(error.starts_with("tenpin: standard input, line 2: frame 2"), "{error}");
    assert!(run("read - --cards", GAME).1.contains("| 148 |   167   |"));

    let file = "Name,Date,Score\nAnn,1/2/2026,145";
    let game = json!({"bowler": "Ann", "date": "2026-02-01", "rules": "no-tap", "notation": null, "score": 145, "complete": true});
    assert_eq!(
        run_json("read - --json --date-order dmy --rules no-tap", file),
        json!({"games": [game], "problems": []})
    );
    assert_eq!(read(run("read - --csv", GAME).1).games, read(GAME).games);
}

#[test]
fn read_shows_the_columns_when_it_is_unsure() {
    let file = "Wer,Leistung\nAnn,145";
    let (status, out, error) = run("read -", file);
    assert!(
        status == 1 && out.is_empty() && error.contains("--columns") && error.contains("B   ignore    Leistung"),
        "{error}"
    );
    assert_eq!(run("read - --columns A=bowler,b=score", file), (0, "Ann  145\n".into(), "".into()));
    assert_eq!(["A=colour", "1=score", "A"].map(|roles| run(&format!("read - --columns {roles}"), file).0), [2; 3]);
    assert!(run("read -", "Date,Score\n1/2/2026,145").2.contains("--date-order dmy"));
}

#[test]
fn read_leaves_out_what_is_in_doubt_unless_it_is_asked_for() {
    let file = "Date,Ann,Bo\n2026-11-17,145,120";
    let (status, out, error) = run("read -", file);
    assert!(status == 1 && out.is_empty() && error.contains("2 games are left out") && error.contains("--keep-unsure"));
    assert_eq!(run("read - --keep-unsure", file).1, "2026-11-17  Ann  145\n2026-11-17  Bo   120\n");
}

#[test]
fn read_tells_of_each_cause_once() {
    let error = run("read -", &format!("Name,Score\n{}Ann,301", "Bo,b120\n".repeat(50))).2;
    let lines: Vec<_> = error.lines().collect();
    assert!(
        matches!(lines[..], [lost, blind] if lost.contains("line 52:") && blind.contains("line 2 and 49 more")),
        "{error}"
    );
}

#[test]
fn read_takes_the_sheet_that_is_chosen() {
    let args = "read tests/fixtures/files/season.xlsx";
    assert!(run(args, "").2.contains("--sheet chooses among: Fees, Practice, League"));
    assert_eq!(run(&format!("{args} --sheet Practice"), ""), (0, "Bo   99\n".into(), "".into()));
    assert_eq!(run(&format!("{args} --sheet Nope"), "").0, 1);
}

#[test]
fn enter_refuses_an_endless_line() {
    let (status, _, error) = run("enter", &"1".repeat(20_000));
    assert!(status == 1 && error.contains("at most 10,000 bytes"), "{error}");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let file = "Name,Date,Score\nAnn Lee\u{1b}[2J\u{9b}\u{202e},\u{1b}[1m some day or other,145";
    for args in ["read -", "read - --cards", "read - --json", "stats -", "stats - --json"] {
        let (_, out, error) = run(args, file);
        assert!(out.contains("Ann Lee") && !(out + &error).contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{args}");
    }
}

#[test]
fn stats_are_per_bowler() {
    let file = format!("Ann: {GAME}\nBo: 99\nann: {PERFECT}\nRules: no-tap\nAnn: 280");
    let figures = run_json("stats - --json", &file);
    assert_eq!((&figures[0]["average"], &figures[0]["strikes"]), (&json!(233), &json!({"made": 17, "chances": 23})));
    assert_eq!((&figures[1]["bowler"], &figures[1]["games"]), (&json!("Bo"), &json!(1)));
    let (status, out, error) = run("stats -", &file);
    assert!(status == 0 && out.contains("17 of 23 (74%)") && error.contains("leaves out 1"));
}

#[test]
fn play_rolls_the_seeds_game_to_its_end() {
    let lucky = game(include_str!("../fixtures/lucky-7.txt"));
    let (status, out, _) = run("play --seed 7", &"\n".repeat(21));
    assert!(status == 0 && out.ends_with(&format!("Congratulations! You bowled {}.\n", lucky.score())), "{out}");
    assert!(["Gutter ball.", "A pocket hit!", "A head-on hit.", "| |"].iter().all(|words| out.contains(words)));
    assert!(!run("play --seed 7 --no-art", &"\n".repeat(21)).1.contains("| |"));
}

#[test]
fn enter_asks_again_and_can_undo() {
    let (status, out, error) = run("enter", "x\n76\n7\n/\n81\nu\n9-\n10\n-8\n8/\n-6\nX\nX\nX\n81\n\n");
    assert_eq!((status, error.as_str()), (0, "Try again: frame 2: 6 pins fell but only 3 were standing\n"));
    assert!(
        out.contains("a strike") && out.contains(&format!("The game is {GAME}")) && out.contains("Total: 167"),
        "{out}"
    );
}

#[test]
fn the_end_of_input_and_a_closed_pipe_end_quietly() {
    for args in ["play", "enter"] {
        let (status, _, error) = run(args, "X\n");
        assert_eq!((status, error.as_str()), (0, ""));
    }
    let mut child = start("read - --json");
    drop(child.stdout.take());
    assert_eq!(finish(child, &format!("{GAME}\n").repeat(2000)), (0, "".into(), "".into()));
}

#[cfg(unix)]
mod at_a_terminal {
    use rexpect::session::spawn_command;

    use super::command;

    #[test]
    fn it_asks_what_to_do() {
        let mut terminal = spawn_command(command(""), Some(20_000)).unwrap();
        for (prompt, answer) in [("[1/2]", "3"), ("[1/2]", "1"), ("pictures?", "n"), ("Enter to roll", "")] {
            terminal.exp_string(prompt).unwrap();
            terminal.send_line(answer).unwrap();
        }
        assert!(!terminal.exp_string("Score so far").unwrap().contains("| |"));

        let mut terminal = spawn_command(command(""), Some(20_000)).unwrap();
        terminal.send_line("2").unwrap();
        terminal.exp_string("Frame 1: ").unwrap();
    }

    #[test]
    fn there_is_colour_unless_it_is_refused() {
        for (no_color, expected) in [("", true), ("1", false)] {
            let mut command = command("score X");
            command.env("NO_COLOR", no_color);
            assert_eq!(spawn_command(command, Some(20_000)).unwrap().exp_eof().unwrap().contains('\u{1b}'), expected);
        }
    }
}
