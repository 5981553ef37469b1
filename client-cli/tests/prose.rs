//! No English is written into the terminal's source: it belongs in `words/en/terminal`.
//!
//! Any string with two letters in a row counts, unless it is plainly not shown: a pattern, a key,
//! a variable of the environment, an attribute, a test. A comment that begins `// not-words:`
//! excuses the statement or item below it, and `//! not-words:` a whole file.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const EXCUSE: &str = "// not-words: ";
const EXCUSE_FILE: &str = "//! not-words: ";

/// The macros and methods whose strings are for a program or its programmer.
const UNSHOWN: [&str; 5] = ["env", "expect", "include_str", "json", "matches"];

#[test]
fn no_english_is_written_into_the_source() {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(files.iter().any(|path| path.ends_with("screen/pages/table/mod.rs")));
    let mut found = String::new();
    for path in files {
        for (line, fault) in faults(&fs::read_to_string(&path).expect("a source is text")) {
            found += &format!("\n{}:{line}: {fault}", path.display());
        }
    }
    assert!(found.is_empty(), "use `t!`, or say why it is `{EXCUSE}…`:{found}");
}

#[test]
fn english_is_found_wherever_it_could_be_shown() {
    for source in [
        r#"out.line("away");"#,
        r#"format!("{name} wins")"#,
        r#"const HEADING: &str = "GAME";"#,
        r##"let text = r#"Not "won""#;"##,
        r#"#[error("too long")] struct Long;"#,
        r#"t!("term-moved", name = "someone", event = event)"#,
        r#"match word { "a" => "won", "lost" => lost }"#,
        r#"match word { "a" => { "won" } "lost" => lost }"#,
        r#"#[cfg(test)] mod tests; fn title() { "Lobby" }"#,
        "// not-words: a file.\nlet file = \"deals\";\nlet title = \"Lobby\";",
        "// not-words: there is nothing here to excuse.\nlet count = 1;",
    ] {
        assert_eq!(faults(source).len(), 1, "{source}");
    }
}

#[test]
fn what_is_not_shown_or_is_no_word_passes() {
    for source in [
        r#"format!("{name:>width$} · {}\u{feff}\n", t!("term-menu"))"#,
        r#"match word { "quit" | "exit" => 'q' }"#,
        r#"env::var("NO_COLOR").expect("it is set")"#,
        "/// The help.\n#[arg(default_value = \"none\")] clock: Pace",
        r#"#[cfg(test)] mod tests { const NAME: &str = "Ada"; }"#,
        "// not-words: what is typed.\n/// The verbs.\nfn verbs() { [\"lay\", \"play\"] }",
        "fn file() -> Name {\n// not-words: a file.\nName::from(\"deals\") }",
        "//! not-words: what is typed.\nconst A: &str = \"lay\"; const B: &str = \"play\";",
    ] {
        assert_eq!(faults(source), [], "{source}");
    }
}

/// Every file under `folder` but those that only tests use.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("a file").path());
    let is_for_tests =
        |path: &PathBuf| ["tests", "tests.rs", "cases.rs"].iter().any(|name| path.ends_with(name));
    let files = |path: PathBuf| if path.is_dir() { sources(&path) } else { vec![path] };
    let files = paths.filter(|path| !is_for_tests(path)).flat_map(files);
    files.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect()
}

/// A line's number, and what is wrong there.
type Fault = (usize, String);

fn faults(source: &str) -> Vec<Fault> {
    if source.lines().any(|line| line.starts_with(EXCUSE_FILE)) {
        return Vec::new();
    }
    let excuses = (1..).zip(source.lines()).filter(|(_, line)| line.trim().starts_with(EXCUSE));
    let mut excuses = excuses.map(|(number, _)| number).collect();
    search(source.parse().expect("a source is Rust"), &mut excuses)
}

/// The faults among `tokens`. Each of `excuses`, by its line, is taken by the first token below it.
fn search(tokens: TokenStream, excuses: &mut Vec<usize>) -> Vec<Fault> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut found = Vec::new();
    // Where in `found` the present arm of a `match` begins, if this is one.
    let mut arm = 0;
    // Where in `found` the excused statement begins, and the line of its excuse unless it is a test.
    let mut excused = None;
    for (at, token) in tokens.iter().enumerate() {
        let line = token.span().start().line;
        if excuses.first().is_some_and(|&excuse| excuse < line) {
            excused = Some((found.len(), Some(excuses.remove(0))));
        }
        match (token, &tokens[..at]) {
            (TokenTree::Literal(text), _) if is_prose(&text.to_string()) => {
                found.push((line, text.to_string()));
            }
            (TokenTree::Group(group), before) => {
                let inside = group.stream();
                match callee(before).as_str() {
                    "#" if inside.to_string().replace(' ', "") == "cfg(test)" => {
                        excused = Some((found.len(), None));
                    }
                    "#" if !inside.to_string().starts_with("error") => {}
                    "t" | "say" => {
                        found.extend(search(inside.into_iter().skip(1).collect(), excuses));
                    }
                    name if UNSHOWN.contains(&name) && group.delimiter() != Delimiter::Brace => {}
                    _ => found.extend(search(inside, excuses)),
                }
            }
            (_, [.., before]) if is(before, '=') && is(token, '>') => found.truncate(arm),
            _ => {}
        }
        let is_block =
            matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
        if (is_block || is(token, ';') || at + 1 == tokens.len())
            && let Some((start, excuse)) = excused.take()
        {
            let is_idle = found.drain(start..).count() == 0;
            found
                .extend(excuse.filter(|_| is_idle).map(|line| (line, "an idle excuse".to_owned())));
        }
        if is_block || is(token, ',') || is(token, ';') {
            arm = found.len();
        }
    }
    found
}

/// The macro or method that `before` ends in, or `#` for an attribute.
fn callee(before: &[TokenTree]) -> String {
    match before {
        [.., name, bang] if is(bang, '!') => name.to_string(),
        [.., dot, name] if is(dot, '.') => name.to_string(),
        [.., hash] if is(hash, '#') => hash.to_string(),
        _ => String::new(),
    }
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// Whether `literal` is a string with two letters in a row, outside its escapes and braces.
fn is_prose(literal: &str) -> bool {
    let Some((_, text)) = literal.split_once('"') else { return false };
    if text.contains('_') && text.chars().all(|c| c.is_ascii_uppercase() || "_\"".contains(c)) {
        return false;
    }
    let (mut chars, mut after_a_letter) = (text.chars(), false);
    while let Some(c) = chars.next() {
        match c {
            '\\' => _ = chars.next(),
            '{' => _ = chars.find(|&c| c == '}'),
            _ if c.is_alphabetic() && after_a_letter => return true,
            _ => {}
        }
        after_a_letter = c.is_alphabetic();
    }
    false
}
