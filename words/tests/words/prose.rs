//! No English is written where a player would read it: it belongs in the catalogue.

use crate::english::Counts::{InSentences, Phrases, Words};
use crate::english::{EXCUSE, faults};
use crate::source::{files, is_test};

#[test]
fn no_english_is_written_where_a_player_would_read_it() {
    let mut found = String::new();
    for (folder, counts) in [
        ("client-cli/src", Words),
        ("rules/src", Phrases),
        ("print/src", Phrases),
        ("referee/src", InSentences),
        ("server/src", InSentences),
    ] {
        for (path, text) in files(folder, "rs").iter().filter(|(path, _)| !is_test(path)) {
            let place = |(line, text)| format!("\n{path}:{line}: {text}");
            found.extend(faults(text, counts).into_iter().map(place));
        }
    }
    assert!(found.is_empty(), "give it a key in the catalogue, or a `{EXCUSE}REASON`:{found}");
}

#[test]
fn english_is_found_wherever_it_could_be_shown() {
    for (counts, source) in [
        (InSentences, r#"invalid(say!("error-name", why = format!("over {most} letters")))"#),
        (InSentences, r#"let why = "too long"; Error::invalid(Sentence::verbatim(why))"#),
        (InSentences, r#"cause.map(Sentence::verbatim)"#),
        (InSentences, r#"say!("verbatim", text = why)"#),
        (InSentences, r#"Sentence::new("error-unchecked", [])"#),
        (Phrases, r#"write!(f, "Lays {card:#}")"#),
        (Phrases, r##"const WHY: &str = r#"not "yours""#;"##),
        (Phrases, r#"enum Refusal { #[error("over")] Over }"#),
        (Phrases, r#"#[cfg(test)] mod tests {} fn why() { "too far" }"#),
        (Phrases, "match e {\n// not-words: notation.\nA => \"pick off\",\nB => \"too far\" }"),
        (Phrases, "// not-words: notation.\nlet a = \"pick off\";\nlet b = \"too far\";"),
        (Words, r#"out.line("away");"#),
        (Words, r#"const HEADING: &str = "GAME";"#),
        (Words, r#"t!("term-moved", name = "someone", event = event)"#),
        (Words, r#"match word { "a" => "won", "lost" => lost }"#),
        (Words, r#"match word { "a" => { "won" } "lost" => lost }"#),
        (Words, r#"#[cfg(test)] mod tests; fn title() { "Lobby" }"#),
        (Words, "// not-words: there is nothing here to excuse.\nlet count = 1;"),
    ] {
        assert_eq!(faults(source, counts).len(), 1, "{source}");
    }
}

#[test]
fn what_is_not_shown_or_is_not_english_passes() {
    for (counts, source) in [
        (InSentences, r#"warn!("it is late"); say!("log-x", level = "easy")"#),
        (InSentences, "// not-words: a parser's message.\ninvalid(Sentence::verbatim(cause))"),
        (Phrases, r#"say!("tomb-draw", kind = "wild"); write!(f, "{from}-{to} {rank:>2}")"#),
        (Phrases, "/// A card.\n#[expect(x, reason = \"it is so\")] #[error(\"{e}\")] struct A;"),
        (Phrases, "// not-words: notation.\nimpl Display for M { fn fmt() { \"revive {x}\" } }"),
        (Words, r#"format!("{name:>width$} · {}\u{feff}\n", t!("term-menu"))"#),
        (Words, r#"match word { "quit" | "exit" => 'q' }"#),
        (Words, r#"env::var("NO_COLOR").expect("it is set")"#),
        (Words, r#"#[cfg(test)] mod tests { const NAME: &str = "Ada"; }"#),
        (Words, "// not-words: what is typed.\n/// The verbs.\nfn verbs() { [\"lay\", \"play\"] }"),
        (Words, "fn file() -> Name {\n// not-words: a file.\nName::from(\"deals\") }"),
        (Words, "//! not-words: what is typed.\nconst A: &str = \"lay\"; const B: &str = \"go\";"),
    ] {
        assert_eq!(faults(source, counts), [], "{source}");
    }
}
