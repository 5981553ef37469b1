//! No English is written into the rules, or into a sentence that the server makes: it belongs in
//! the catalogue.
//!
//! The code is full of single words that are notation or selectors, so what counts is a string
//! with a word beside a space, or one that `#[error]` shows.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::source::{files, is, is_test, string, tokens};

/// A comment that begins so excuses the statement, item or arm below it.
const EXCUSE: &str = "// not-words: ";

/// Who reads the strings of some code.
#[derive(Clone, Copy, PartialEq)]
enum Reader {
    /// The operator, but for those in a sentence: a refusal's type takes nothing else.
    Operator,
    /// A player, unless they are notation.
    Player,
    /// A player, whatever they are.
    PlayerAlways,
}

#[test]
fn no_english_is_written_where_a_player_would_read_it() {
    let mut found = String::new();
    for (folder, reader) in [
        ("rules/src", Reader::Player),
        ("referee/src", Reader::Operator),
        ("server/src", Reader::Operator),
    ] {
        for (path, text) in files(folder, "rs").iter().filter(|(path, _)| !is_test(path)) {
            let place = |(line, text)| format!("\n{path}:{line}: {text}");
            found.extend(prose(text, reader).into_iter().map(place));
        }
    }
    assert!(found.is_empty(), "give it a key in the catalogue, or a `{EXCUSE}REASON`:{found}");
}

#[test]
fn the_servers_english_is_found_only_in_sentences() {
    for (source, count) in [
        (r#"Error::invalid(say!("error-name", why = format!("over {most} letters")))"#, 1),
        (r#"let why = "too long"; Error::invalid(Sentence::verbatim(why))"#, 1),
        (r#"cause.map(Sentence::verbatim)"#, 1),
        (r#"say!("verbatim", text = why)"#, 1),
        (r#"Sentence::new("error-unchecked", [])"#, 1),
        (r#"warn!("it is late"); Error::internal("it broke"); say!("log-x", level = "easy")"#, 0),
        ("// not-words: a parser's message.\nError::invalid(Sentence::verbatim(cause))", 0),
    ] {
        assert_eq!(prose(source, Reader::Operator).len(), count, "{source}");
    }
}

#[test]
fn english_is_found_wherever_it_could_be_shown() {
    for source in [
        r#"write!(f, "Lays {card:#}")"#,
        r#"format!("{name} wins")"#,
        r##"const WHY: &str = r#"not "yours""#;"##,
        r#"enum Refusal { #[error("over")] Over }"#,
        r#"say!("tomb-draw", card = "an ace")"#,
        r#"#[cfg(test)] mod tests {} fn why() { "too far" }"#,
        "match e {\n// not-words: notation.\nA => \"pick off\",\nB => \"too far\" }",
        "// not-words: notation.\nlet a = \"pick off\";\nlet b = \"too far\";",
    ] {
        assert_eq!(prose(source, Reader::Player).len(), 1, "{source}");
    }
}

#[test]
fn what_is_not_shown_or_is_not_prose_passes() {
    for source in [
        r#"say!("tomb-draw", kind = "wild"); write!(f, "{from}-{to} {rank:>2}")"#,
        "/// A card.\n#[expect(x, reason = \"it is so\")] #[error(\"{error}\")] struct A;",
        r#"tip.expect("a home has holes")"#,
        r#"#[cfg(test)] mod tests { const A: &str = "too far"; }"#,
        "// not-words: notation.\nimpl Display for Move { fn fmt() { \"revive {hole}\" } }",
    ] {
        assert_eq!(prose(source, Reader::Player), [], "{source}");
    }
}

/// Each string of English, and each way round the catalogue, with its line.
fn prose(source: &str, reader: Reader) -> Vec<(usize, String)> {
    let excuses = (1..).zip(source.lines()).filter(|(_, line)| line.trim().starts_with(EXCUSE));
    let excused: Vec<_> = excuses.map(|(number, _)| number + 1).collect();
    let mut found = Vec::new();
    search(source.parse().unwrap(), reader, &excused, &mut found);
    found
}

fn search(
    stream: TokenStream,
    reader: Reader,
    excused: &[usize],
    found: &mut Vec<(usize, String)>,
) {
    let (all, mut skips) = (tokens(stream), false);
    for (at, token) in all.iter().enumerate() {
        let line = token.span().start().line;
        skips |= excused.contains(&line);
        match (token, &all[..at]) {
            (TokenTree::Group(group), _) if skips => skips = group.delimiter() != Delimiter::Brace,
            _ if skips => skips = !is(token, ';') && !is(token, ','),
            (TokenTree::Group(group), [.., hash] | [.., hash, _])
                if is(hash, '#') && group.delimiter() == Delimiter::Bracket =>
            {
                let attribute = group.stream().to_string().replace(' ', "");
                skips = attribute == "cfg(test)";
                if attribute.starts_with("error(") && reader != Reader::Operator {
                    search(group.stream(), Reader::PlayerAlways, excused, found);
                }
            }
            (TokenTree::Group(_), [.., TokenTree::Ident(method)]) if method == "expect" => {}
            (TokenTree::Group(group), [.., TokenTree::Ident(name), _]) if name == "say" => {
                search(group.stream(), Reader::Player, excused, found);
            }
            (TokenTree::Group(group), _) => search(group.stream(), reader, excused, found),
            (TokenTree::Ident(maker), [.., TokenTree::Ident(of), colon, _])
                if of == "Sentence"
                    && is(colon, ':')
                    && (maker == "verbatim" || maker == "new") =>
            {
                found.push((line, format!("Sentence::{maker}")));
            }
            _ => found.extend(
                string(token).filter(|text| is_prose(text, reader)).map(|text| (line, text)),
            ),
        }
    }
}

fn is_prose(text: &str, reader: Reader) -> bool {
    let outside_gaps =
        text.split('{').map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    let letters: Vec<_> = Vec::from_iter(outside_gaps).join("_").chars().collect();
    let has_word = letters.windows(2).any(|pair| pair.iter().all(|c| c.is_alphabetic()));
    match reader {
        Reader::Operator => false,
        Reader::Player => has_word && letters.contains(&' ') || text == "verbatim",
        Reader::PlayerAlways => has_word,
    }
}
