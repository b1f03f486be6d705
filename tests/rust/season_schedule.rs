use std::collections::HashSet;

use tenpin::league::{MAX_TEAMS, schedule};

/// Teams are their numbers.
fn weeks_of(teams: usize, weeks: usize) -> Vec<Vec<Vec<usize>>> {
    let names: Vec<_> = (0..teams).map(|team| team.to_string()).collect();
    let numbered = |pair: &Vec<String>| pair.iter().map(|team| team.parse().unwrap()).collect();
    schedule(&names, weeks as u16).unwrap().iter().map(|week| week.iter().map(numbered).collect()).collect()
}

#[test]
fn every_team_meets_every_other_before_any_meet_again() {
    for teams in (1..=17).chain([MAX_TEAMS - 1, MAX_TEAMS]) {
        let round = teams - 1 + teams % 2;
        let weeks = weeks_of(teams, round + 3);
        for week in &weeks {
            let mut bowling = week.concat();
            bowling.sort();
            assert_eq!(bowling, (0..teams).collect::<Vec<_>>());
            assert!(week[..teams / 2].iter().all(|pair| pair.len() == 2));
        }
        for run in weeks.windows(round) {
            let met: HashSet<_> = run.iter().flatten().map(|pair| (pair.iter().min(), pair.iter().max())).collect();
            assert_eq!(met.len(), round * teams.div_ceil(2));
        }
    }
}

#[test]
fn teams_move_across_the_lanes() {
    for teams in 7..=24 {
        let weeks = weeks_of(teams, 36);
        for team in 0..teams {
            let lane_in = |week: &Vec<Vec<usize>>| week[..teams / 2].concat().iter().position(|&other| other == team);
            let lanes: Vec<_> = weeks.iter().filter_map(lane_in).collect();
            let visits = (0..teams / 2).map(|pair| lanes.iter().filter(|&lane| lane / 2 == pair).count());
            assert!(visits.clone().max().unwrap() - visits.min().unwrap() <= 4, "{team} of {teams}: {lanes:?}");
            let lefts = lanes.iter().filter(|&lane| lane % 2 == 0).count();
            assert!(lefts.abs_diff(lanes.len() - lefts) <= 6, "{team} of {teams}: {lanes:?}");
            let pairs: Vec<_> = weeks.iter().map(|week| lane_in(week).map(|lane| lane / 2)).collect();
            assert!(pairs.windows(2).filter(|two| two[0] == two[1]).count() <= 4, "{team} of {teams}: {lanes:?}");
        }
    }
}
