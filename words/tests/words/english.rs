//! Finding English in Rust source.
//!
//! A comment that begins `// not-words:` excuses the statement, item or arm below it, and
//! `//! not-words:` a whole file.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::source::{is, string, tokens};

pub const EXCUSE: &str = "// not-words: ";
const EXCUSE_FILE: &str = "//! not-words: ";

/// The macros and methods whose strings are for a program or its programmer.
const UNSHOWN: [&str; 5] = ["env", "expect", "include_str", "json", "matches"];

/// Which strings of some code count as English.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counts {
    /// The phrases within a sentence. The rest is for the operator.
    InSentences,
    /// A word beside a space. Single words are notation or selectors.
    Phrases,
    /// Any two letters in a row.
    Words,
}

/// A line's number, and what is wrong there.
pub type Fault = (usize, String);

/// Each string of English, each way round the catalogue, and each excuse that excuses nothing.
pub fn faults(source: &str, counts: Counts) -> Vec<Fault> {
    if source.lines().any(|line| line.starts_with(EXCUSE_FILE)) {
        return Vec::new();
    }
    let excuses = (1..).zip(source.lines()).filter(|(_, line)| line.trim().starts_with(EXCUSE));
    let mut excuses = excuses.map(|(number, _)| number).collect();
    search(source.parse().unwrap(), counts, &mut excuses)
}

/// Each of `excuses`, by its line, is taken by the first token below it.
fn search(stream: TokenStream, counts: Counts, excuses: &mut Vec<usize>) -> Vec<Fault> {
    let (all, mut found) = (tokens(stream), Vec::new());
    // Where in `found` the present arm of a `match` begins, and whether its `=>` has been passed.
    let (mut arm, mut in_arm) = (0, false);
    // Where in `found` the excused code begins, and the line of its excuse unless it is a test.
    let mut excused = None;
    for (at, token) in all.iter().enumerate() {
        let line = token.span().start().line;
        if excuses.first().is_some_and(|&excuse| excuse < line) {
            excused = Some((found.len(), Some(excuses.remove(0))));
        }
        match (token, &all[..at]) {
            (TokenTree::Group(group), before) => {
                let inside = group.stream();
                match callee(before).as_str() {
                    "#" => match inside.to_string().replace(' ', "").as_str() {
                        "cfg(test)" => excused = Some((found.len(), None)),
                        error if error.starts_with("error(") && counts > Counts::InSentences => {
                            found.extend(search(inside, Counts::Words, excuses));
                        }
                        _ => {}
                    },
                    "t" | "say" => {
                        let mut parts = inside.into_iter();
                        let key = parts.next().as_ref().and_then(string);
                        found.extend(key.filter(|key| key == "verbatim").map(|key| (line, key)));
                        found.extend(search(parts.collect(), counts.max(Counts::Phrases), excuses));
                    }
                    name if UNSHOWN.contains(&name) && group.delimiter() != Delimiter::Brace => {}
                    _ => found.extend(search(inside, counts, excuses)),
                }
            }
            (TokenTree::Ident(maker), [.., TokenTree::Ident(of), colon, _])
                if of == "Sentence"
                    && is(colon, ':')
                    && (maker == "verbatim" || maker == "new") =>
            {
                found.push((line, format!("Sentence::{maker}")));
            }
            // A pattern is read, not shown.
            (_, [.., before]) if is(before, '=') && is(token, '>') => {
                found.truncate(arm);
                in_arm = true;
            }
            _ => {
                let text = string(token).filter(|text| is_english(text, counts));
                found.extend(text.map(|text| (line, text)));
            }
        }
        let is_block =
            matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
        let ends = is_block || is(token, ';') || at + 1 == all.len();
        if (ends || in_arm && is(token, ','))
            && let Some((start, excuse)) = excused.take()
        {
            let is_idle = found.drain(start..).count() == 0;
            found.extend(excuse.filter(|_| is_idle).map(|line| (line, "an idle excuse".into())));
        }
        if ends || is(token, ',') {
            (arm, in_arm) = (found.len(), false);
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

fn is_english(text: &str, counts: Counts) -> bool {
    let is_variable =
        text.contains('_') && text.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    // Escapes and gaps are neither letters nor spaces.
    let (mut chars, mut shown) = (text.chars(), Vec::new());
    while let Some(c) = chars.next() {
        match c {
            '\\' => _ = chars.next(),
            '{' => _ = chars.find(|&c| c == '}'),
            _ => {}
        }
        shown.push(c);
    }
    let has_word = shown.windows(2).any(|pair| pair.iter().all(|c| c.is_alphabetic()));
    match counts {
        Counts::InSentences => false,
        Counts::Phrases => has_word && shown.contains(&' '),
        Counts::Words => has_word && !is_variable,
    }
}
