//! Another night for the regulars.

use super::{Game, MAX_BOWLERS, Person, Presence, Row, Series};

impl Series {
    /// The first game of another night. Whoever withdrew, was absent or had a substitute is back, and takes turns.
    pub fn rematch(&self) -> Game {
        let mut game = self.games[self.games.len() - 1].afresh(1);
        (game.occasion.date, game.occasion.note) = (None, String::new());
        let rows = self.latest_rows();
        for &row in &rows {
            let mut regulars = self.regulars(row);
            regulars.retain(|person| !rows.iter().any(|&own| own.number != row.number && self.gave_up(own, person)));
            if !regulars.is_empty() {
                let side = self.first_of(row).side.clone();
                game.rows.push(Row { side, presence: Presence::Bowling, ..row.afresh(regulars) });
            }
        }
        game
    }

    /// The last game's rows, and those that withdrew before it.
    fn latest_rows(&self) -> Vec<&Row> {
        let mut rows: Vec<&Row> = self.games[self.games.len() - 1].rows.iter().collect();
        for earlier in self.games.iter().rev() {
            for (seat, row) in earlier.rows.iter().enumerate().filter(|(_, row)| row.withdrawal.is_some()) {
                if rows.len() < MAX_BOWLERS && rows.iter().all(|other| other.number != row.number) {
                    rows.insert(seat.min(rows.len()), row);
                }
            }
        }
        rows
    }

    /// The row as it was in its first game.
    fn first_of<'a>(&'a self, row: &'a Row) -> &'a Row {
        self.all_rows().find(|other| other.number == row.number).unwrap_or(row)
    }

    /// Those who were to start the row, with their latest averages and tags.
    fn regulars(&self, row: &Row) -> Vec<Person> {
        let regulars = self.first_of(row).lineup.starters().iter().map(Person::regular_or_self);
        regulars.map(|it| Person { regular: None, ..self.person(&it.name).unwrap_or(it).clone() }).collect()
    }

    /// Whether the row was this person's before any other was, and somebody else has their place in it now.
    fn gave_up(&self, row: &Row, person: &Person) -> bool {
        let is_regular = |it: &Person| it.regular_or_self().is_called(&person.name);
        let first = self.all_rows().find(|other| other.lineup.starters().iter().any(is_regular));
        first.is_some_and(|first| first.number == row.number)
            && !row.lineup.current().any(|it| it.is_called(&person.name))
    }
}
