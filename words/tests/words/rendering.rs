//! Sentences in words.

use lozenge_words::{Arg, Catalogue, Sentence};

const OWN: &str = "
own-holds = { $name } holds { $count ->
    [one] one peg
   *[other] { $count } pegs
}
";

fn told(arg: impl Into<Arg>) -> String {
    Sentence::new("verbatim", [("text", arg.into())]).to_string()
}

fn holds(name: &str, count: u8) -> Sentence {
    Sentence::new("own-holds", [("name", name.into()), ("count", count.into())])
}

#[test]
fn a_program_adds_its_own_files_to_the_shared_ones() {
    let catalogue = Catalogue::english_with(&[OWN]).unwrap();
    assert_eq!(catalogue.render(&holds("Ann", 1)).unwrap(), "Ann holds one peg");
    assert_eq!(catalogue.render(&holds("Bo", 3)).unwrap(), "Bo holds 3 pegs");
    assert_eq!(catalogue.render(&Sentence::verbatim("shared")).unwrap(), "shared");
}

#[test]
fn a_file_that_is_not_fluent_or_repeats_a_key_is_refused() {
    assert!(Catalogue::english_with(&["own-broken = { $name"]).is_err());
    assert!(Catalogue::english_with(&[OWN, OWN]).is_err());
}

#[test]
fn a_sentence_with_an_unknown_key_anywhere_or_a_missing_argument_is_not_rendered() {
    let english = Catalogue::english();
    let listed =
        Sentence::new("verbatim", [("text", vec![holds("Ann", 1), holds("Bo", 2)].into())]);
    assert_eq!(english.render(&holds("Ann", 1)), None);
    assert_eq!(english.render(&listed), None);
    assert_eq!(english.render(&Sentence::new("verbatim", [])), None);
    assert_eq!(holds("Ann", 1).to_string(), "own-holds");
}

#[test]
fn text_stays_text() {
    let text = " { $text } <b>\n\u{202e}שלום 007 ";
    assert_eq!(told(text), text);
}

#[test]
fn numbers_keep_every_digit_and_are_not_grouped() {
    assert_eq!(told(1_234_567), "1234567");
    assert_eq!(told(-5), "-5");
    assert_eq!(told((1_u64 << 53) + 1), "9007199254740993");
    assert_eq!(told(u64::MAX), u64::MAX.to_string());
    assert_eq!(told(i64::MIN), i64::MIN.to_string());
}

#[test]
fn lists_of_any_length_are_joined() {
    let lists = [0, 1, 2, 3, 5].map(|length| Vec::from_iter(1..=length));
    assert_eq!(lists.clone().map(told), ["", "1", "1 and 2", "1, 2 and 3", "1, 2, 3, 4 and 5"]);
    assert_eq!(lists.map(Arg::commas).map(told), ["", "1", "1, 2", "1, 2, 3", "1, 2, 3, 4, 5"]);
}

#[test]
fn a_translation_has_its_own_plurals_and_lists() {
    let file = "list-and = { $first } и { $second }
own-holds = { $name }: { $count } { $count ->
    [one] фишка
    [few] фишки
   *[many] фишек
}";
    let russian = Catalogue::english_with(&[OWN]).unwrap().translated("ru", file);
    let said = [21, 3, 11].map(|count| russian.render(&holds("Аня", count)).unwrap());
    assert_eq!(said, ["Аня: 21 фишка", "Аня: 3 фишки", "Аня: 11 фишек"]);
    let list = Sentence::new("verbatim", [("text", vec!["a", "b", "c"].into())]);
    assert_eq!(russian.render(&list).unwrap(), "a, b и c");
}

#[test]
fn what_a_translation_lacks_or_has_wrong_is_english_with_english_plurals() {
    for file in ["", "own-holds = { $nombre }", "own-holds = { own-gone }", "own-holds = { $name"] {
        let russian = Catalogue::english_with(&[OWN]).unwrap().translated("ru", file);
        assert_eq!(russian.render(&holds("Ann", 21)).unwrap(), "Ann holds 21 pegs", "{file}");
    }
}

#[test]
fn only_a_language_that_runs_from_right_to_left_isolates_its_arguments() {
    let said = |direction| {
        let file = format!("language-direction = {direction}\nown-holds = لدى {{ $name }}");
        Catalogue::english_with(&[OWN]).unwrap().translated("ar", &file).render(&holds("Ann", 1))
    };
    assert_eq!(said("rtl").unwrap(), "لدى \u{2068}Ann\u{2069}");
    assert_eq!(said("ltr").unwrap(), "لدى Ann");
}
