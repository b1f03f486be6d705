//! Seeded seasons, against a lane and against themselves in another order.

use proptest::prelude::*;
use tenpin::lane::Lane;
use tenpin::league::{Averages, Bowler, Entry, League, Meeting, Scores, Side, Standings};
use tenpin::series::{Blind, Game, Person, Points, Presence, Row, Series, Terms, Withdrawal};
use tenpin::{Delivery, Handicap, Rules};

use crate::support::seeded;

const PEOPLE: usize = 16;
const MOST_GAMES: usize = 4;

fn any_terms() -> impl Strategy<Value = Terms> {
    let handicap = (150..230u16, 0..=100u16, 20..200u16)
        .prop_map(|(basis, percent, max)| Handicap::new(basis, percent).unwrap().with_max(max));
    let parts = (prop::option::of(handicap), 0..20u16, 0..150u16, [0..4u16, 0..4, 0..4, 0..4], 1..=MOST_GAMES as u16);
    parts.prop_map(|(handicap, penalty, vacancy, [game, series, position, position_series], planned)| Terms {
        handicap,
        blind: Blind { penalty, vacancy },
        points: Points { game, series, position, position_series },
        planned,
    })
}

/// Few scores, so that there are ties.
fn any_games() -> impl Strategy<Value = Vec<Entry>> {
    let score = (14..18u16).prop_map(|tens| Entry::Score(10 * tens));
    let entry = prop_oneof![6 => score, 2 => Just(Entry::Absent), 1 => Just(Entry::Replaced)];
    prop_oneof![20 => prop::collection::vec(entry.clone(), MOST_GAMES), 1 => prop::collection::vec(entry, 0..MOST_GAMES)]
}

/// Names come in two spellings, and a few are vacancies.
fn any_meeting() -> impl Strategy<Value = Meeting<'static>> {
    let shuffled = |count: usize| Just((0..count).collect::<Vec<_>>()).prop_shuffle();
    let lineups = prop::collection::vec(prop::collection::vec((any_games(), 0..8u8), 0..5), 1..=2);
    (1..5u16, shuffled(3), shuffled(PEOPLE), lineups).prop_map(|(week, teams, mut people, lineups)| {
        let mut bowler = |(games, spelling)| {
            let name = format!("{}{}", if spelling == 1 { "p" } else { "P" }, people.pop().unwrap());
            Bowler { name: if spelling == 0 { String::new() } else { name }, games }
        };
        let side = |(lineup, team): (Vec<_>, usize)| Side {
            team: format!("{}{team}", if lineup.len() == 1 { "t" } else { "T" }),
            awarded: 0.0,
            bowlers: lineup.into_iter().map(&mut bowler).collect(),
        };
        Meeting { week, scores: Scores::Sides(lineups.into_iter().zip(teams).map(side).collect()) }
    })
}

fn any_league() -> impl Strategy<Value = League<'static>> {
    let entering = prop::collection::vec(130..190u16, 0..PEOPLE);
    let parts = (any_terms(), 0..7u16, entering, prop::collection::vec(any_meeting(), 1..14));
    parts.prop_map(|(terms, established, entering, mut matches)| {
        for meeting in &mut matches {
            let Scores::Sides(sides) = &mut meeting.scores else { unreachable!() };
            let bowlers = sides.iter_mut().flat_map(|side| &mut side.bowlers);
            bowlers.for_each(|bowler| bowler.games.truncate(terms.planned.into()));
        }
        let bowlers = entering.into_iter().enumerate().map(|(index, average)| (format!("P{index}"), average)).collect();
        League { terms, established, bowlers, matches, ..League::default() }
    })
}

/// The match as a scorer would set it up on a card, with a row for each vacancy.
fn series_of(sides: &[Side], terms: Terms, averages: &Averages, week: u16) -> Series {
    let game = |game: usize| {
        let positions = |side: &Side| -> Vec<(String, Entry)> {
            let entries = side.bowlers.iter().map(|bowler| (bowler.name.clone(), bowler.games[game]));
            entries.filter(|(_, entry)| *entry != Entry::Replaced).collect()
        };
        let size = sides.iter().map(|side| positions(side).len()).max().unwrap();
        let mut rows = Vec::new();
        for side in sides {
            let vacancies = std::iter::repeat((String::new(), Entry::Absent));
            for (name, entry) in positions(side).into_iter().chain(vacancies).take(size) {
                let person = Person { average: averages.of(&name, week), name, ..Person::default() };
                let mut row = Row::new(rows.len() as u16 + 1, person, Rules::Traditional);
                row.team.clone_from(&side.team);
                match entry {
                    Entry::Score(pins) => row.total_alone = Some(pins),
                    _ => row.presence = Presence::Absent,
                }
                rows.push(row);
            }
        }
        Game { terms, ..Game::new(Rules::Traditional, rows) }
    };
    Series { games: (0..terms.planned.into()).map(game).collect() }
}

/// Each team's points and total on a lane.
fn on_lane(series: &Series) -> Vec<(f64, u32)> {
    let lane = Lane::open(&series.to_string(), "", "").unwrap();
    lane.series().standings(lane.shown()).teams.iter().map(|team| (team.points, team.standing.series)).collect()
}

fn in_league(standings: &Standings, index: usize) -> Vec<(f64, u32)> {
    let result = standings.matches.iter().find(|result| result.index == index).unwrap();
    result.sides.iter().map(|side| (side.points, side.total)).collect()
}

fn public(league: &League, week: Option<u16>) -> String {
    serde_json::to_string(&league.standings(week, None).unwrap()).unwrap()
}

/// Bowls the planned games ball by ball, with substitutes, absences and leavers as the wishes fall.
fn bowled(terms: Terms, is_baker: bool, wishes: &[u8]) -> Series {
    let person = |index: usize| Person::named(&format!("P{index}")).unwrap();
    let row = |index: usize| Row {
        team: format!("T{}", index % 2),
        ..Row::new(index as u16 + 1, person(index), Rules::Traditional)
    };
    let mut lane = Lane::new((0..4).map(row).collect(), Rules::Traditional, terms).unwrap();
    if is_baker {
        lane.set_lineup(0, &[person(0), person(4)]).unwrap();
    }
    let (mut wishes, mut reserves) = (wishes.iter().cycle(), 5..PEOPLE);
    for (step, &wish) in (0..).zip(&mut wishes) {
        let Some(seat) = lane.game().up() else {
            if lane.series().games.len() == usize::from(terms.planned) {
                break;
            }
            lane.next_game().unwrap();
            continue;
        };
        // A wish that the lane refuses is no matter.
        let _ = match wish {
            0 | 1 if step < 200 => {
                reserves.next().map_or(Ok(()), |reserve| lane.substitute(seat, None, person(reserve)))
            }
            2 => lane.withdraw(seat, Withdrawal::Blind),
            3 => lane.withdraw(seat, Withdrawal::Nothing),
            4 => lane.join_late(seat),
            5..20 => lane.set_presence(seat, Presence::Absent),
            20..24 => lane.set_total(seat, Some(150)),
            _ => lane.bowl(Delivery::Pins(wish % 11)).or_else(|_| lane.bowl(Delivery::Pins(0))),
        };
    }
    lane.series().clone()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_complete_match_of_two_teams_is_scored_as_on_a_lane(league in any_league()) {
        let (standings, averages) = (league.standings(None, None).unwrap(), league.averages());
        for result in standings.matches.iter().filter(|result| result.complete) {
            let Scores::Sides(sides) = &league.matches[result.index].scores else { unreachable!() };
            if sides.len() == 2 && sides.iter().all(|side| !side.bowlers.is_empty()) {
                let series = series_of(sides, league.terms, &averages, result.week);
                prop_assert_eq!(in_league(&standings, result.index), on_lane(&series));

                let mut from_card = league.clone();
                from_card.matches[result.index].scores = Scores::Card { series: &series, awarded: vec![], forfeited: None };
                prop_assert_eq!(&from_card.standings(None, None).unwrap().teams, &standings.teams);
            }
        }
    }

    #[test]
    fn the_order_of_the_matches_makes_no_difference(
        (league, matches) in any_league().prop_flat_map(|league| (Just(league.clone()), Just(league.matches).prop_shuffle())),
    ) {
        prop_assert_eq!(public(&league, None), public(&League { matches, ..league }, None));
    }

    #[test]
    fn a_later_week_changes_nothing_in_an_earlier_one(league in any_league(), week in 1..4u16) {
        let mut earlier = league.clone();
        earlier.matches.retain(|meeting| meeting.week <= week);
        prop_assert_eq!(public(&league, Some(week)), public(&earlier, Some(week)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_card_bowled_ball_by_ball_agrees_with_the_league(
        league in any_league(),
        is_baker: bool,
        wishes in prop::collection::vec(any::<u8>(), 150),
    ) {
        let mut series = bowled(Terms { planned: league.terms.planned, ..Terms::default() }, is_baker, &wishes);
        let (as_saved, mut league) = (series.clone(), league.clone());
        league.matches.insert(0, Meeting { week: 3, scores: Scores::Card { series: &as_saved, awarded: vec![], forfeited: None } });
        let averages = league.averages();
        series.games.iter_mut().for_each(|game| game.terms = league.terms);
        for person in series.all_rows_mut().flat_map(|row| &mut row.lineup.people) {
            person.average = averages.of(&person.name, 3);
        }
        prop_assert_eq!(in_league(&league.standings(None, None).unwrap(), 0), on_lane(&series));
    }
}
