//! Replays the fuzzer's starting inputs, which include each one that ever found a fault.

#[path = "../fuzz/checks.rs"]
mod checks;

#[test]
fn every_reader_takes_every_seed() {
    for folder in ["tests/fuzz/seeds", "tests/fixtures/format-1", "tests/fixtures/format-2", "tests/fixtures/format-3"]
    {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            println!("{}", path.display());
            let bytes = std::fs::read(path).unwrap();
            [checks::notation, checks::file, checks::link, checks::backup, checks::series]
                .iter()
                .for_each(|check| check(&bytes));
        }
    }
}
