//! Replays the fuzzer's starting inputs, which include each one that ever found a fault.

#[path = "../fuzz/checks.rs"]
mod checks;

#[test]
fn every_reader_takes_every_seed() {
    let fixtures = (1..=4).map(|format| format!("tests/fixtures/format-{format}"));
    for folder in fixtures.chain(["tests/fuzz/seeds".into()]) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            println!("{}", path.display());
            let bytes = std::fs::read(path).unwrap();
            [checks::notation, checks::file, checks::link, checks::backup, checks::series, checks::league]
                .iter()
                .for_each(|check| check(&bytes));
        }
    }
}
