//! Which of their nights are like which of mine, and how much the scores prove. `docs/history.md` has the table.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::bowlers::Names;
use super::incoming::Origin;
use super::nights::{Meeting, Night, Nights, Pair};
use super::pairing::{MOST_TRIES, grouped};
use super::runs::{self, MOST_SKIPPED};
use super::saved::Located;
use super::singles;
use super::twin::{Day, Entry, Twin};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Proof {
    /// A question, with nothing ticked.
    Possible,
    /// A question, with "the same night" ticked.
    Likely,
    /// No question.
    Sure,
}

/// Games of theirs that are, or may be, games of mine. They stand or fall together.
pub(super) struct Likeness<'a> {
    pub proof: Proof,
    /// One at least.
    pub twins: Vec<Twin<'a>>,
    /// The games of their night that have no twin, and those of mine.
    pub further: Vec<Entry<'a>>,
    pub only_mine: Vec<Entry<'a>>,
}

/// Their rows are given by game and seat.
pub(super) fn find<'a>(mine: &[Located<'a>], theirs: &[(Located<'a>, usize)], origin: &Origin) -> Vec<Likeness<'a>> {
    if theirs.is_empty() {
        return Vec::new();
    }
    let mut names = Names::default();
    let mine = Nights::of(mine.iter().flat_map(|&at| at.bowled_seats().map(move |seat| (at, seat))), &mut names);
    let meeting = Meeting { mine, theirs: Nights::of(theirs.iter().copied(), &mut names) };
    let mut search = Search { meeting, origin, found: Vec::new() };
    if !origin.is_deliberate() {
        search.step(Search::same_nights);
    }
    if *origin == Origin::File {
        search.step(Search::unchanged_nights);
    }
    search.step(Search::similar_nights);
    if *origin != Origin::Typed {
        search.step(Search::split_nights);
        search.step(Search::single_games);
    }
    search.finish()
}

struct Search<'a, 'b> {
    meeting: Meeting<'a>,
    origin: &'b Origin,
    found: Vec<Likeness<'a>>,
}

/// A reason to compare two nights.
#[derive(Clone, Copy)]
enum Lead {
    /// A run of scores may go through these games.
    Run(Pair),
    /// I have games under the name and date of this game of theirs.
    SameDay(usize),
}

/// What comes of following a lead.
struct Fit {
    /// The equal scores.
    pairs: Vec<Pair>,
    proof: Proof,
    /// The strongest fit is taken first, so that a coincidence cannot take a night from its own copy.
    strength: (usize, bool, Proof, usize),
}

/// What the same name and date add to a fit's strength, in which an equal score counts two.
const SAME_DAY: usize = 3;

impl<'a> Search<'a, '_> {
    fn step(&mut self, step: fn(&mut Self)) {
        step(self);
        self.meeting.drop_paired();
    }

    fn add(&mut self, pairs: &[Pair], proof: Proof) {
        let twins = self.meeting.pair(pairs);
        self.found.push(Likeness { proof, twins, further: Vec::new(), only_mine: Vec::new() });
    }

    /// The same name, date and scores. One side may have the day's sessions as one night, or have games that follow.
    fn same_nights(&mut self) {
        let (mut my_days, theirs) = (days_of(&self.meeting.mine), &self.meeting.theirs);
        for their_nights in grouped(theirs.all().map(|night| (theirs.entries[night.start].day(), night))) {
            let day = self.meeting.theirs.entries[their_nights[0].start].day();
            let Some(mut my_nights) = my_days.remove(&day) else { continue };
            let (mine, theirs) = (indexes_in(&my_nights), indexes_in(&their_nights));
            if let Some(pairs) = self.same_start(&mine, &theirs).filter(|_| mine.len() == theirs.len()) {
                self.add_same(&pairs);
                continue;
            }
            for mut night in their_nights {
                while let Some((index, pairs)) = self.longest_same_start(&my_nights, &night) {
                    self.add_same(&pairs);
                    night.start += pairs.len();
                    my_nights[index].start += pairs.len();
                    if my_nights[index].is_empty() {
                        my_nights.remove(index);
                    }
                }
            }
        }
    }

    /// Other rules are asked about, since a file may be read again to put them right.
    fn add_same(&mut self, pairs: &[Pair]) {
        let has_clash = pairs.iter().any(|&pair| !self.meeting.twin(pair).clashes().is_empty());
        self.add(pairs, if has_clash && *self.origin == Origin::File { Proof::Likely } else { Proof::Sure });
    }

    fn longest_same_start(&self, mine: &[Night], theirs: &Night) -> Option<(usize, Vec<Pair>)> {
        let start = |(index, night): (usize, &Night)| {
            // One game more than the shorter has is enough to tell which that is.
            let first = |of: &Night| of.clone().take(night.len().min(theirs.len()) + 1).collect::<Vec<_>>();
            Some((index, self.same_start(&first(night), &first(theirs))?))
        };
        let starts = mine.iter().enumerate().take(MOST_TRIES).filter_map(start);
        starts.min_by_key(|(_, pairs)| Reverse(pairs.len()))
    }

    /// The pairs, if the longer of these begins with the scores of the shorter, and that leaves no doubt.
    fn same_start(&self, mine: &[usize], theirs: &[usize]) -> Option<Vec<Pair>> {
        let (count, first) = (mine.len().min(theirs.len()), self.meeting.twin((*mine.first()?, *theirs.first()?)));
        let is_telling = count > 1 || singles::have_same_balls(&first);
        let leaves_no_doubt = match first.mine.date {
            Some(_) => is_telling || mine.len() <= theirs.len(),
            None => mine.len() == theirs.len() && (is_telling || *self.origin == Origin::File),
        };
        let pairs = leaves_no_doubt.then(|| self.meeting.equal_pairs(&mine[..count], &theirs[..count]))?;
        (pairs.len() == count).then_some(pairs)
    }

    /// A file gives its games the same ids each time, so they are known even if they have been corrected since.
    fn unchanged_nights(&mut self) {
        let Meeting { mine, theirs } = &self.meeting;
        let ids: HashMap<_, _> = mine.entries.iter().enumerate().map(|(my, entry)| (entry.at.game.id, my)).collect();
        for night in theirs.all().collect::<Vec<_>>() {
            let entries = &self.meeting.theirs.entries;
            let by_id = |their: usize| Some((*ids.get(&entries[their].at.game.id)?, their));
            let pairs: Vec<_> = night.clone().filter_map(by_id).collect();
            let is_corrected = |&pair: &Pair| {
                let Twin { mine, theirs } = self.meeting.twin(pair);
                mine.day() != theirs.day() || !mine.agrees_with(&theirs)
            };
            // An undated game's id comes from its whole list. A dated one's fits an equal score of another session.
            let is_unchanged = match entries[night.start].date {
                None => !pairs.is_empty(),
                Some(_) => pairs.len() == night.len() && pairs.iter().any(is_corrected),
            };
            if is_unchanged {
                self.add(&pairs, Proof::Sure);
            }
        }
    }

    /// Nights that share a run of scores, or their name and date.
    fn similar_nights(&mut self) {
        let days = days_of(&self.meeting.mine);
        let mut leads: Vec<_> = self.meeting.theirs.all().map(|night| Lead::SameDay(night.start)).collect();
        if *self.origin != Origin::Typed {
            leads.extend(runs::starts(&self.meeting).into_iter().map(Lead::Run));
        }
        // Which likeness two nights have, by their numbers. A list that is found in pieces is one question.
        let mut met = HashMap::new();
        let weighed = |lead| Some((Reverse(self.follow(lead, &days, &met)?.strength), lead));
        let mut leads: Vec<_> = leads.into_iter().filter_map(weighed).collect();
        leads.sort_by_key(|(strength, _)| *strength);
        let mut in_lists = Vec::new();
        for (_, lead) in leads {
            let Some(Fit { pairs, proof, .. }) = self.follow(lead, &days, &met) else { continue };
            let Twin { mine, theirs } = self.meeting.twin(pairs[0]);
            let index = *met.entry((mine.night, theirs.night)).or_insert(self.found.len());
            if index == self.found.len() {
                self.add(&[], proof);
            }
            self.found[index].twins.extend(self.meeting.pair(&pairs));
            match lead {
                _ if self.origin.is_deliberate() => {}
                Lead::SameDay(_) => self.add_mended(index, &pairs, usize::MAX),
                // What stands beside a run in a list may yet prove to be part of another.
                Lead::Run(_) if mine.has_blank() || theirs.has_blank() => in_lists.push((index, pairs)),
                Lead::Run(_) => self.add_mended(index, &pairs, MOST_SKIPPED),
            }
        }
        for (index, pairs) in in_lists {
            self.add_mended(index, &pairs, MOST_SKIPPED);
        }
    }

    fn add_mended(&mut self, likeness: usize, pairs: &[Pair], most: usize) {
        self.found[likeness].twins.extend(runs::pair_mended(&mut self.meeting, pairs, most));
    }

    fn follow(&self, lead: Lead, days: &HashMap<Day, Vec<Night>>, met: &HashMap<Pair, usize>) -> Option<Fit> {
        match lead {
            Lead::Run(start) => self.follow_run(start),
            Lead::SameDay(their) => {
                let entry = &self.meeting.theirs.entries[their];
                let is_unmet =
                    |night: &&Night| !met.contains_key(&(self.meeting.mine.entries[night.start].night, entry.night));
                let nights = days.get(&entry.day()).filter(|_| entry.date.is_some())?;
                self.follow_day(nights.iter().take(MOST_TRIES).filter(is_unmet).cloned().collect(), their)
            }
        }
    }

    fn follow_run(&self, start @ (my, their): Pair) -> Option<Fit> {
        let run = runs::through(&self.meeting, start)?;
        let twin = self.meeting.twin(start);
        let is_one_name = twin.mine.name.is_some() && twin.mine.name == twin.theirs.name;
        let is_one_date = twin.mine.date.is_some() && twin.mine.date == twin.theirs.date;
        let has_clash = twin.names_clash() || twin.dates_clash();
        // What is left of a night that was recognised belongs to that night.
        let is_whole = self.meeting.mine.is_whole(my) && self.meeting.theirs.is_whole(their);
        // Over the years, a bowler has the same two scores again by chance.
        let is_near = twin.mine.date.zip(twin.theirs.date).is_none_or(|(my, their)| my.may_be_mistaken_for(their));
        let is_enough = run.pairs.len() >= if is_one_name && is_near { 2 } else { 3 };
        let is_likely = run.is_unbroken && is_enough && (is_whole || !has_clash);
        if self.origin.is_deliberate() && !is_likely {
            return None;
        }
        let proof = if is_likely { Proof::Likely } else { Proof::Possible };
        let is_same_day = is_one_date && twin.mine.name == twin.theirs.name;
        let nearness = [is_one_name, is_one_date, !has_clash].into_iter().filter(|&holds| holds).count();
        let strength = (run.weight + if is_same_day { SAME_DAY } else { 0 }, true, proof, nearness);
        Some(Fit { pairs: run.pairs, proof, strength })
    }

    fn follow_day(&self, nights: Vec<Night>, their: usize) -> Option<Fit> {
        let theirs: Vec<_> =
            self.meeting.theirs.night_of(their).filter(|&it| self.meeting.theirs.is_free(it)).collect();
        let mine = nights.into_iter().flatten().filter(|&my| self.meeting.mine.is_free(my));
        let mine: Vec<_> = mine.take(theirs.len() + MOST_TRIES).collect();
        let mut pairs = self.meeting.alike_pairs(&mine, &theirs);
        let strength = (2 * pairs.len() + SAME_DAY, false, Proof::Possible, 0);
        // Whoever types or restores a game with another score means to add it.
        if pairs.is_empty() && !self.origin.is_deliberate() {
            pairs.extend(runs::nearest_start(&self.meeting, &mine, &theirs));
        }
        (!pairs.is_empty()).then_some(Fit { pairs, proof: Proof::Possible, strength })
    }

    /// Where a night was found under another name or date, its further games may be in another series of that day.
    fn split_nights(&mut self) {
        let (mine, theirs) = (days_of(&self.meeting.mine), days_of(&self.meeting.theirs));
        let days = self.found.iter().map(|likeness| (likeness.twins[0].mine.day(), likeness.twins[0].theirs.day()));
        for (my_day, their_day) in days.filter(|(mine, theirs)| mine.1.and(theirs.1).is_some()).collect::<BTreeSet<_>>()
        {
            let Some((mine, theirs)) = mine.get(&my_day).zip(theirs.get(&their_day)) else { continue };
            let first = |nights: &[Night]| nights.iter().cloned().flatten().take(MOST_TRIES).collect::<Vec<_>>();
            let pairs = self.meeting.equal_pairs(&first(mine), &first(theirs));
            if !pairs.is_empty() {
                self.add(&pairs, Proof::Possible);
            }
        }
    }

    fn single_games(&mut self) {
        for twins in singles::pair(&mut self.meeting) {
            self.found.push(Likeness { proof: Proof::Possible, twins, further: Vec::new(), only_mine: Vec::new() });
        }
    }

    /// Gives each question the rest of its two nights, unless that is so long that it must be other nights of a list.
    fn finish(mut self) -> Vec<Likeness<'a>> {
        for likeness in self.found.iter_mut().filter(|it| it.proof != Proof::Sure) {
            let (Twin { mine, theirs }, most) = (likeness.twins[0], likeness.twins.len().max(MOST_SKIPPED));
            let if_few = |rest: &[Entry<'a>]| if rest.len() <= most { rest.to_vec() } else { Vec::new() };
            likeness.further = if_few(self.meeting.theirs.rest_of(theirs.night));
            if !self.origin.is_deliberate() {
                likeness.only_mine = if_few(self.meeting.mine.rest_of(mine.night));
            }
        }
        self.found
    }
}

fn days_of(nights: &Nights) -> HashMap<Day, Vec<Night>> {
    let mut days: HashMap<_, Vec<_>> = HashMap::new();
    for night in nights.all() {
        days.entry(nights.entries[night.start].day()).or_default().push(night);
    }
    days
}

fn indexes_in(nights: &[Night]) -> Vec<usize> {
    nights.iter().cloned().flatten().collect()
}
