//! One table, saved in every way that people save tables.

use crate::support::*;

const TABLE: &str = "Date,Bowler,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,Total
2026-11-03,Zoë,X,7/,9-,X,-8,8/,-6,X,X,X81,167
2026-11-17,Ann,81,F7,X,,,,,,,,26
";

#[test]
fn every_saving_gives_the_same_games() {
    let expected = read(TABLE);
    assert_eq!(
        (expected.games.iter().map(|game| game.score()).collect::<Vec<_>>(), expected.problems.len()),
        (vec![167, 26], 0)
    );

    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let dressings: [fn(String) -> String; 5] = [
        |text| text,
        |text| format!("Winter league 2026\nLanes 7-8\n\n{text}\n,,,\nAverage,,,,,,,,,,,,96\n"),
        |text| text.replace(',', " , "),
        |text| text.lines().map(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).collect(),
        |text| text.replace('X', "x").replace("Bowler", "BOWLER").replace('F', "f"),
    ];
    for dress in dressings {
        for delimiter in [",", ";", "\t"] {
            for ending in ["\n", "\r\n", "\r"] {
                let text = dress(TABLE.into()).replace(',', delimiter).replace('\n', ending);
                let marked = format!("\u{feff}{text}");
                let windows_1252 = text.chars().map(|character| character as u8).collect();
                let encodings = [
                    text.clone().into_bytes(),
                    marked.clone().into_bytes(),
                    utf16(&marked, u16::to_le_bytes),
                    utf16(&marked, u16::to_be_bytes),
                    windows_1252,
                ];
                for (encoding, bytes) in encodings.into_iter().enumerate() {
                    assert_eq!(read(bytes), expected, "encoding {encoding} of {text}");
                }
            }
        }
    }
}
