use tenpin::name::same;

#[test]
fn one_name_in_any_case_form_or_spacing() {
    for line in include_str!("../fixtures/names.tsv").lines() {
        let [a, b, verdict] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(same(a, b), verdict == "same", "{line}");
    }
}
