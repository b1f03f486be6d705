//! Every word that the reader knows. Any other is a name, or a question for the user.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::{Error, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Word {
    Bowler, Name, Given, Family, Team, Id,
    Date, Year, Month, Day, Weekday, Occasion, Printed,
    Game, Games, Score, Scratch, Total, Series, Pins, Points,
    Frame, Ball, Marks, Notation, Fill, Leave, Split, Foul,
    Handicap, Average, Opponent, Extreme, Figure,
    Lane, Caption, Title, Filler, Rules, NoTap, Tag, Note, Status, Absent, Present, Substitute,
}

const WORDS: &[(Word, &str)] = &[
    (
        Word::Bowler,
        "bowler player spieler spielerin joueur jugador speler spelare giocatore atleta jogador zawodnik pelaaja spiller 選手 选手 игрок 선수",
    ),
    (
        Word::Name,
        "name fullname nom nombre nome naam namn navn nimi 名前 氏名 姓名 имя 이름 who member members athlete person \
         participant competitor student user username nickname bowlers players names guest",
    ),
    (Word::Given, "firstname givenname forename vorname prénom voornaam förnamn"),
    (Word::Family, "lastname surname familyname last nachname apellido apellidos cognome achternaam efternamn"),
    (Word::Team, "team teams squad side mannschaft mannschaften équipe equipo equipos"),
    (Word::Id, "id uuid"),
    (Word::Date, "date datum fecha dato data 日付 日期 дата 날짜 datetime timestamp when playedon playedat bowledon"),
    (Word::Year, "year jahr año"),
    (Word::Month, "month monat mes"),
    (Word::Day, "day día"),
    (
        Word::Weekday,
        "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun \
         today tonight yesterday heute gestern",
    ),
    (Word::Occasion, "week wk round night session match woche spieltag runde jornada semana semaine"),
    (
        Word::Printed,
        "printed exported generated created updated modified birth birthday birthdate born dob joined next season saison \
         start started starts since until due expires geburtstag geburtsdatum",
    ),
    (Word::Game, "g gm game sp spiel partie partida partita gra jogo peli juego linea línea ゲーム игра 게임"),
    (Word::Games, "games gms spiele"),
    (Word::Score, "score scores スコア 得点 分数 счет счёт 점수 ergebnis puntuación pontuação punteggio wynik tulos"),
    (Word::Scratch, "scratch scr raw"),
    (
        Word::Total,
        "total totals tot subtotal sum gesamt summe summa totaal totale totalt suma yht 合計 合计 합계 итого всего",
    ),
    (Word::Series, "series serie ser ss"),
    (Word::Pins, "pins pin pinfall pinsdown pinsknockeddown knockeddown count holz pinos palos quilles"),
    (Word::Points, "points pts result punkte puntos"),
    (Word::Frame, "f fr frm frame"),
    (Word::Ball, "b ball r roll t throw s shot try attempt d delivery bowl wurf"),
    (Word::Marks, "mark marks rolls balls throws frames line scoreline scorecard scoresheet framebyframe sequence"),
    (Word::Notation, "notation"),
    (Word::Fill, "bonus fill extra"),
    (Word::Leave, "leave left standing remaining"),
    (Word::Split, "split"),
    (Word::Foul, "foul"),
    (Word::Handicap, "handicap hdcp hcp hdc hcap handi hc handicaps hdp vorgabe"),
    (
        Word::Average,
        "average averages avg ave mean median schnitt durchschnitt moyenne promedio gemiddelde gem średnia snitt アベレージ 에버 平均 среднее",
    ),
    (Word::Opponent, "opponent opponents opp opposing vs versus against their gegner"),
    (
        Word::Extreme,
        "high highs low lows best bests won max min record records highest lowest worst maximum minimum top",
    ),
    (
        Word::Figure,
        "overall summary lost wins losses ties difference diff poa deviation dev stdev \
         under strikes spares opens splits misses fouls gutters pkt hs rank pos place percent pct cumulative ytd target goal \
         standings bestleistung bestleistungen",
    ),
    (Word::Lane, "lane lanes bahn pista piste"),
    (
        Word::Caption,
        "league liga division event tournament time page location centre center alley venue house sponsor \
         report version source sep rows weight speed oil pattern cost price paid fee fees dues age par coach weather where gender sex \
         club city hometown phone email",
    ),
    (
        Word::Title,
        "results bowling practice final finals recap log sheet winter spring summer fall autumn mixed men mens women \
         womens ladies senior seniors junior juniors youth doubles singles trios classic morning afternoon evening",
    ),
    (
        Word::Filler,
        "of no nr num number st nd rd th is with w incl plus minus per and over all grand std standard played bowled \
         before after got scored had rolled running used my your for by on weekly daily entering book current personal individual dd mm yy yyyy",
    ),
    (Word::Rules, "rules"),
    (Word::NoTap, "notap tap taps"),
    (Word::Tag, "tags"),
    (Word::Note, "note notes comment comments remark remarks notiz bemerkung notas"),
    (Word::Status, "status type"),
    (Word::Substitute, "sub subs subbed subbing substitute ersatz"),
    (Word::Absent, "blind absent absentee abs vacant vacancy dummy dnb dnp bye ciego ausente abwesend"),
    (Word::Present, "present attended anwesend presente"),
];
/// Words that are people's names too.
const ALSO_NAMES: &str = "lane page day ball price house mark sun gem gra suma max min best won summer winter autumn \
                          spring junior senior born guest coach dev per line par fee tap top";
/// Counts that teams are named after.
const TEAM_NAMES: &str = "strikes spares splits gutters";
const MONEY: &str =
    "dues fees paid payment payments owed owes owing balance ledger prize beitrag beiträge kasse cuotas";
/// The occasions that cannot share a day, as rounds and matches can.
const WEEKS: &str = "week wk woche spieltag jornada semana semaine";
pub const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth \
                            one two three four five six seven eight nine ten";
pub const YES: &str = "1 1.0 true t yes y x ✓ ✔ ja j sí si oui wahr vrai verdadero s split foul";
pub const NO: &str = "0 0.0 false f no n - nein non falsch faux falso";
/// What programs write for a missing value.
pub const MISSING: &str = "null nan na n/a #n/a none nil \\n";

/// In English, German, French and Spanish. Three letters or more of one will do.
const MONTHS: &str = "january januar janvier enero, february februar février febrero, march märz mrz mars marzo, \
    april avril abril, may mai mayo, june juni juin junio, july juli juillet julio, august août agosto, \
    september septembre septiembre, october oktober octobre octubre, november novembre noviembre, \
    december dezember décembre diciembre";

pub fn meaning(word: &str) -> Option<Word> {
    static MEANINGS: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
        WORDS.iter().flat_map(|&(meaning, words)| words.split(' ').map(move |word| (word, meaning))).collect()
    });
    match word {
        _ if word.len() > 24 || !word.starts_with(char::is_alphabetic) => None,
        _ if word.bytes().all(|byte| byte.is_ascii_lowercase()) => MEANINGS.get(word).copied(),
        _ => MEANINGS.get(word.to_lowercase().as_str()).copied(),
    }
}

/// Whether `word` is in a list of words parted by spaces.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

pub fn month_named(word: &str) -> Option<u8> {
    let word = Some(word).filter(|word| word.len() >= 3 && word.starts_with(char::is_alphabetic))?.to_lowercase();
    let mut months =
        (1..).zip(MONTHS.split(',')).filter(|(_, names)| names.split(' ').any(|name| name.starts_with(&word)));
    months.next().filter(|_| months.next().is_none()).map(|(month, _)| month)
}

pub fn rules_named(name: &str) -> Result<Rules, Error> {
    name.parse().or_else(|error| match runs(name).collect::<String>().to_lowercase().as_str() {
        "traditional" | "standard" | "regular" | "normal" => Ok(Rules::Traditional),
        "notap" | "9pinnotap" => Ok(Rules::NoTap),
        "currentframe" | "worldbowling" => Ok(Rules::CurrentFrame),
        _ => Err(error),
    })
}

/// Whether it has `no-tap`, `NoTap` or `9 pin tap` among its words.
pub fn mentions_no_tap(text: &str) -> bool {
    let is_tap =
        |(last, word)| is_among("notap", word) || (is_among("tap taps", word) && is_among("no 9 nine pin", last));
    // Every cell is asked, and hardly any has these letters.
    text.as_bytes().windows(3).any(|it| it.eq_ignore_ascii_case(b"tap"))
        && [""].into_iter().chain(runs(text)).zip(runs(text)).any(is_tap)
}

/// Whether it says so as a title does, with no word that could mean "not", "next week" or "only Ann".
pub fn states_no_tap(text: &str) -> bool {
    mentions_no_tap(text) && is_plain_title(text)
}

/// Whether it mentions no-tap, or is a title such as `9-pin league`, which may mean the same.
pub fn hints_at_no_tap(text: &str) -> bool {
    let is_nine_pin = |(last, word)| is_among("9 nine", last) && is_among("pin", word);
    mentions_no_tap(text) || (runs(text).zip(runs(text).skip(1)).any(is_nine_pin) && is_plain_title(text))
}

fn is_plain_title(text: &str) -> bool {
    use Word::*;
    let is_plain = |word: &str| match meaning(word) {
        // "No taps" is said of a game with no bad luck.
        _ if is_among("taps", word) => false,
        Some(NoTap | Title | Caption | Pins | Rules | Score | Games | Occasion | Weekday) => true,
        _ => is_among("no nine", word) || (word != "8" && word.starts_with(|first: char| first.is_ascii_digit())),
    };
    runs(text).all(is_plain) && runs(text).filter(|word| is_among("no", word)).count() < 2
}

pub fn mentions_money(text: &str) -> bool {
    runs(text).any(|run| is_among(MONEY, run))
}

/// Runs of digits and runs of letters.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|character: char| !character.is_alphanumeric());
        let numeric = rest.chars().next()?.is_ascii_digit();
        let end = rest.find(|character: char| !character.is_alphanumeric() || character.is_ascii_digit() != numeric);
        let run;
        (run, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(run)
    })
}

/// The meaning of each run of letters. A letter or two are initials, unless the text has a number or they only fill.
pub fn meanings(text: &str) -> impl Iterator<Item = Option<Word>> {
    let shortest = if text.contains(|character: char| character.is_ascii_digit() || character == '/') { 1 } else { 3 };
    let words = runs(text).filter(|run| !run.starts_with(|first: char| first.is_ascii_digit()));
    words.map(move |word| meaning(word).filter(|&it| word.len() >= shortest || (it == Word::Filler && word.len() > 1)))
}

pub fn says(text: &str, wanted: &[Word]) -> bool {
    meanings(text).flatten().any(|word| wanted.contains(&word))
}

pub fn names_a_week(text: &str) -> bool {
    runs(text).any(|run| is_among(WEEKS, run))
}

/// Whether it speaks of a day, as `Tues 15th` and `last night` do.
pub fn names_a_day(text: &str) -> bool {
    let looks_back = runs(text).any(|run| is_among("last ago letzte letzten", run));
    says(text, &[Word::Weekday]) || (looks_back && !says(text, &[Word::Game, Word::Frame]))
}

/// Whether it says total or average, with no word that would make a name of it, as in `Max Ave`.
pub fn is_plain_total(text: &str) -> bool {
    use Word::*;
    let may_be_name =
        says(text, &[Extreme]) || runs(text).any(|run| is_among(ALSO_NAMES, run) && !is_among("per", run));
    says(text, &[Total, Average, Series]) && !may_be_name && label(text) == Label::Summary
}

/// What stands in a name's place.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Name,
    /// `Team total`, `High game`.
    Summary,
    /// `Blind`, `Vacant 2`.
    Absent,
    /// Only says that games follow: `Game 2`, `Week 3`, `Score`.
    Occasion,
    /// `Monday`, which is a day or a name.
    Weekday,
    /// `League`, `Ball weight`.
    Caption,
}

/// A word counts only if all the words are known, so `Jo Ave` is a name.
pub fn label(text: &str) -> Label {
    use Word::*;
    let Some(words) = meanings(text).collect::<Option<Vec<_>>>() else { return Label::Name };
    let any = |wanted: &[Word]| words.iter().any(|word| wanted.contains(word));
    let all = |wanted: &[Word]| words.iter().all(|word| wanted.contains(word));
    let is_numbered_bowler = all(&[Bowler, Name, Team]) && text.contains(|it: char| it.is_ascii_digit());
    let is_of_team = all(&[Team, Scratch]) || (any(&[Team]) && any(&[Score, Game]));
    if all(&[Filler]) || is_numbered_bowler || runs(text).all(|run| is_among(ALSO_NAMES, run)) {
        Label::Name
    } else if any(&[Absent]) {
        Label::Absent
    } else if is_among(TEAM_NAMES, text) || (any(&[Caption, Weekday]) && !any(&[Total, Average, Extreme, Figure])) {
        if all(&[Weekday]) { Label::Weekday } else { Label::Caption }
    } else if is_of_team || any(&[Total, Series, Average, Handicap, Opponent, Extreme, Figure, Pins, Points, Fill]) {
        Label::Summary
    } else if any(&[Game, Games, Score, Occasion, Lane]) && !any(&[Printed]) {
        Label::Occasion
    } else {
        Label::Caption
    }
}
