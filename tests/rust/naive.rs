//! A second scorer, for the first to be checked against. It shares no code or structure with it:
//! it keeps one flat list of balls, and walks it with an index.

use tenpin::Rules;

/// The balls as they count, cut into frames.
fn cut(balls: &[u8], rules: Rules) -> Vec<Vec<u8>> {
    let mut frames: Vec<Vec<u8>> = vec![vec![]];
    for &ball in balls {
        if is_full(&frames, rules) {
            frames.push(vec![]);
        }
        let frame = frames.last_mut().unwrap();
        let could_strike =
            matches!(frame[..], [] | [10] | [10, 10]) || matches!(frame[..], [a, b] if a < 10 && a + b == 10);
        frame.push(if rules == Rules::NoTap && could_strike && ball == 9 { 10 } else { ball });
    }
    frames
}

fn is_full(frames: &[Vec<u8>], rules: Rules) -> bool {
    let has_fill_balls = frames.len() == 10 && rules != Rules::CurrentFrame;
    match frames[frames.len() - 1][..] {
        [] => false,
        [first] => first == 10 && !has_fill_balls,
        [first, second] => first + second < 10 || !has_fill_balls,
        _ => true,
    }
}

/// How many pins the next ball faces; `None` once the game is over.
pub fn standing(balls: &[u8], rules: Rules) -> Option<u8> {
    let frames = cut(balls, rules);
    if is_full(&frames, rules) {
        return (frames.len() < 10).then_some(10);
    }
    Some(match frames[frames.len() - 1][..] {
        [last] | [10, last] if last < 10 => 10 - last,
        _ => 10,
    })
}

/// What each frame that has a ball has earned so far.
pub fn frame_scores(balls: &[u8], rules: Rules) -> Vec<u16> {
    let flat: Vec<u16> = cut(balls, rules).concat().into_iter().map(u16::from).collect();
    let at = |index: usize| flat.get(index).copied().unwrap_or(0);
    let (mut scores, mut index) = (vec![], 0);
    while scores.len() < 10 && index < flat.len() {
        let (strike, spare) = (at(index) == 10, at(index) + at(index + 1) == 10);
        scores.push(match rules {
            Rules::CurrentFrame if strike => 30,
            Rules::CurrentFrame if spare => 10 + at(index),
            _ if strike || spare => at(index) + at(index + 1) + at(index + 2),
            _ => at(index) + at(index + 1),
        });
        index += if strike { 1 } else { 2 };
    }
    scores
}

pub fn score(balls: &[u8], rules: Rules) -> u16 {
    frame_scores(balls, rules).iter().sum()
}

/// Every way to finish the game, smallest balls first.
pub fn finishes(balls: &[u8], rules: Rules) -> Vec<Vec<u8>> {
    match standing(balls, rules) {
        None => vec![balls.to_vec()],
        Some(pins) => (0..=pins).flat_map(|ball| finishes(&[balls, &[ball]].concat(), rules)).collect(),
    }
}
