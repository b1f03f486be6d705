//! Telling a bowler's name from the other things that stand where one would.

use super::dates::{is_weekday, month_named, runs};
use crate::{Error, Rules};

const SUMS: &str = "total totals subtotal average averages avg sum gesamt summe schnitt durchschnitt moyenne promedio gemiddelde \
                    totaal totale 合計 合计 平均 합계 Итого итого Всего всего Среднее среднее";
const SUMMARIES: &str = "mean median handicap hdcp hcp hdc series high highest low lowest best worst maximum minimum overall summary \
    count pinfall pins points pts won lost wins losses difference diff deviation stdev std under opponent opponents \
    blind vacant strikes spares opens splits misses fouls gutters";
/// Alone, each is as likely a name, so only its figure can show it to be a summary.
const NAMES_TOO: &str = "high low best won";
const QUALIFIERS: &str = "team grand scratch game games score scores pins league season week with w incl plus of all per and \
                          over dev standard";
/// What a title or a note starts with, as in `Week 12` or `Lanes: 7-8`.
const CAPTIONS: &str = "week lane lanes season league date time day page round frame session night year name bowler player bowlers players team \
                        location centre center alley venue note notes exported generated printed created updated report version source sep games rows \
                        ball weight speed oil pattern cost price paid";
/// Words whose number is part of a name, as in `Player 1`.
const NUMBERED: &str = "player bowler team guest game";

/// Whether `word` is in a list of words parted by spaces.
pub fn is_among(list: &str, word: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|listed| listed.eq_ignore_ascii_case(word.as_bytes()))
}

fn words(label: &str) -> impl Iterator<Item = &str> {
    runs(label).filter(|run| !run.starts_with(|character: char| character.is_ascii_digit()))
}

/// Whether it heads a row of sums, such as `Team average`, `High game` or `Ann Total`.
pub fn is_summary(label: &str) -> bool {
    let is_key = |word| is_among(SUMS, word) || is_among(SUMMARIES, word);
    let Some(last) = words(label).last() else { return false };
    let plain_label =
        || words(label).all(|word| is_key(word) || is_among(QUALIFIERS, word)) && words(label).any(is_key);
    let ends_in_a_sum = is_among(SUMS, last) && (last.len() > 3 || words(label).count() == 1);
    let team_alone = is_among("team scratch", last) && runs(label).all(|run| is_among("team scratch", run));
    (ends_in_a_sum || team_alone || plain_label()) && !may_be_summary(label)
}

pub fn may_be_summary(label: &str) -> bool {
    is_among(NAMES_TOO, label)
}

/// Whether it heads a list, as `Results`, `Tuesday` or `October` do.
pub fn is_title(label: &str) -> bool {
    words(label).any(|word| {
        is_among("scores results games bowling practice today tonight yesterday", word)
            || is_weekday(word)
            || (word.len() > 5 && month_named(word).is_some())
    })
}

pub fn is_caption(label: &str) -> bool {
    let mut runs = runs(label);
    let Some(first) = runs.next() else { return false };
    let numbered_name = takes_number(first) && runs.next().is_some();
    !numbered_name
        && (is_among(CAPTIONS, first)
            || words(label).last().is_some_and(|last| is_among("league week season lane lanes", last)))
}

pub fn takes_number(word: &str) -> bool {
    is_among(NUMBERED, word)
}

/// Whether it says only that a game follows, such as `Game 2` or `Score`.
pub fn is_game_label(label: &str) -> bool {
    let mut words = words(label);
    words.next().is_some_and(|word| is_among("game score", word)) && words.next().is_none()
}

pub fn rules_named(name: &str) -> Result<Rules, Error> {
    name.parse().or_else(|error| match runs(name).collect::<String>().to_lowercase().as_str() {
        "traditional" | "standard" | "regular" | "normal" => Ok(Rules::Traditional),
        "notap" | "9pinnotap" => Ok(Rules::NoTap),
        "currentframe" | "worldbowling" => Ok(Rules::CurrentFrame),
        _ => Err(error),
    })
}
