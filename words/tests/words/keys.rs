//! Every `say!` and `t!` in the repository, held against the catalogue.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use proc_macro2::{TokenStream, TokenTree};

use crate::needs::Needs;
use crate::source::{File, files, is, is_test, string, tokens};

#[test]
fn the_source_and_the_catalogue_agree() {
    let mut catalogue = files("words/en", "ftl");
    catalogue.retain(|(path, _)| !path.starts_with("words/en/browser/"));
    assert!(catalogue.iter().any(|(path, _)| path == "words/en/combat.ftl"));
    let faults = faults(&catalogue, &files("", "rs"));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    const FTL: &str = "won = { $name } won { prize }\nprize = { $kind ->\n [cup] a cup\n *[pin] a { -pin }\n }\n-pin = pin\n";
    const USE: &str = r#"say!("won", name = pick::<A, B>(|a, b| a == b), kind = "cup");"#;
    let check = |more_ftl: &str, path: &str, source: &str| {
        let catalogue = [
            ("words/en/a.ftl".into(), format!("{FTL}{more_ftl}")),
            ("words/en/terminal/b.ftl".into(), "term-b = b".into()),
        ];
        let embeds =
            r#"include_str!("../en/a.ftl"); include_str!("../../words/en/terminal/b.ftl");"#;
        let usual = ("client-cli/src/a.rs".into(), format!(r#"{embeds} {USE} t!("term-b")"#));
        faults(&catalogue, &[usual, (path.into(), source.into())]).join("\n")
    };
    assert_eq!(check("", "a/src/b.rs", "macro_rules! t { ($($a:tt)+) => { say!($($a)+) } }"), "");
    for (more_ftl, source, fault) in [
        ("", r#"f(vec![say!("lost")])"#, "a/src/b.rs:1: no message `lost`"),
        ("", r#"say!("prize", kind = t!("lost"))"#, "a/src/b.rs:1: no message `lost`"),
        ("", r#"say!("won", name = n)"#, "a/src/b.rs:1: `won` takes (kind, name), not (name)"),
        (
            "",
            r#"say!("prize", kind = k, x = 1)"#,
            "a/src/b.rs:1: `prize` takes (kind), not (kind, x)",
        ),
        ("", r#"say!("prize", kind = "hat")"#, "a/src/b.rs:1: `prize` has no variant `hat`"),
        ("", r#"say!("term-b")"#, "a/src/b.rs:1: `term-b` is the terminal's own"),
        ("idle = x", "", "words/en/a.ftl: `idle` is not used"),
        ("won = x", "", "words/en/a.ftl: `won` is also in words/en/a.ftl"),
        ("x = { y }", r#"say!("x")"#, "words/en/a.ftl: `x` refers to `y`, which it cannot reach"),
    ] {
        assert_eq!(check(more_ftl, "a/src/b.rs", source), fault);
    }
    assert_eq!(check("x = x", "a/tests/b.rs", r#"say!("x")"#), "words/en/a.ftl: `x` is not used");
    assert!(check("x = {", "a/src/b.rs", "").starts_with("words/en/a.ftl: not Fluent"));
    assert_eq!(
        faults(&[("words/en/a.ftl".into(), String::new())], &[]),
        ["words/en/a.ftl: no program embeds it"]
    );
}

/// A macro's name and line, and the tokens that it is given.
struct Call {
    name: String,
    line: usize,
    given: Vec<TokenTree>,
}

fn calls(stream: TokenStream, found: &mut Vec<Call>) {
    let all = tokens(stream);
    for (at, token) in all.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), bang] = &all[..at]
            && is(bang, '!')
        {
            let line = name.span().start().line;
            found.push(Call { name: name.to_string(), line, given: tokens(group.stream()) });
        }
        calls(group.stream(), found);
    }
}

impl Call {
    /// Each argument's name, and its value if that is just a string.
    fn arguments(&self) -> Vec<(String, Option<String>)> {
        let named = |at| match &self.given[at..] {
            [comma, TokenTree::Ident(name), equals, value, rest @ ..]
                if is(comma, ',') && is(equals, '=') && !is(value, '=') =>
            {
                let is_whole = rest.first().is_none_or(|next| is(next, ','));
                Some((name.to_string(), string(value).filter(|_| is_whole)))
            }
            _ => None,
        };
        let mut arguments: Vec<_> = (0..self.given.len()).filter_map(named).collect();
        arguments.sort();
        arguments
    }

    fn misfit(&self, needs: &Needs) -> Option<String> {
        let arguments = self.arguments();
        let given = Vec::from_iter(arguments.iter().map(|(name, _)| name.as_str())).join(", ");
        let taken = Vec::from_iter(needs.arguments.keys().map(String::as_str)).join(", ");
        if given != taken {
            return Some(format!("takes ({taken}), not ({given})"));
        }
        arguments.into_iter().find_map(|(name, word)| {
            let (variants, word) = (&needs.arguments[&name], word?);
            let fits =
                variants.is_empty() || variants.contains("other") || variants.contains(&word);
            (!fits).then(|| format!("has no variant `{word}`"))
        })
    }
}

/// Each key, with its file and its own needs.
type Entries<'a> = BTreeMap<String, (&'a str, Needs)>;

fn entries<'a>(catalogue: &'a [File], faults: &mut Vec<String>) -> Entries<'a> {
    let mut entries = Entries::new();
    for (path, text) in catalogue {
        let read = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(read, errors)| {
            faults.push(format!("{path}: not Fluent: {errors:?}"));
            read
        });
        for entry in read.body {
            let (key, pattern) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
                _ => continue,
            };
            if let Some((first, _)) = entries.get(&key) {
                faults.push(format!("{path}: `{key}` is also in {first}"));
            } else if let Some(pattern) = pattern {
                entries.insert(key, (path, Needs::of(&pattern)));
            }
        }
    }
    entries
}

fn faults(catalogue: &[File], sources: &[File]) -> Vec<String> {
    let is_terminals = |file: &str| file.starts_with("words/en/terminal/");
    let mut faults = Vec::new();
    let entries = entries(catalogue, &mut faults);
    let (mut used, mut embedded) = (BTreeSet::new(), Vec::new());
    for (path, text) in sources {
        let is_test = is_test(path);
        let mut found = Vec::new();
        calls(text.parse().unwrap_or_else(|error| panic!("{path}: {error}")), &mut found);
        for call in found {
            let Some(key) = call.given.first().and_then(string) else { continue };
            let mut fault = |fault| faults.push(format!("{path}:{}: {fault}", call.line));
            match (call.name.as_str(), entries.get(&key)) {
                ("include_str", _) => embedded.push(key.trim_start_matches("../").to_owned()),
                ("say" | "t", None) => fault(format!("no message `{key}`")),
                ("say" | "t", Some((file, needs))) => {
                    let needs = needs.clone().through(|key| entries.get(key).map(|entry| &entry.1));
                    if is_terminals(file) && !path.starts_with("client-cli/") {
                        fault(format!("`{key}` is the terminal's own"));
                    } else if let Some(misfit) = call.misfit(&needs) {
                        fault(format!("`{key}` {misfit}"));
                    }
                    used.extend(needs.references.into_iter().chain([key]).filter(|_| !is_test));
                }
                _ => {}
            }
        }
    }
    for (key, (file, needs)) in &entries {
        if !used.contains(key) {
            faults.push(format!("{file}: `{key}` is not used"));
        }
        for other in &needs.references {
            if !entries.get(other).is_some_and(|(its, _)| is_terminals(file) || !is_terminals(its))
            {
                faults.push(format!("{file}: `{key}` refers to `{other}`, which it cannot reach"));
            }
        }
    }
    for (file, _) in catalogue {
        if !embedded.iter().any(|end| file == end || *file == format!("words/{end}")) {
            faults.push(format!("{file}: no program embeds it"));
        }
    }
    faults
}
