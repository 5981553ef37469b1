//! Every file of `words/translations`, held against the English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;

use crate::needs::Needs;
use crate::source::{File, files};

/// The languages that we keep whole. Any other may lack messages, which are then shown in English.
const WHOLE: [&str; 4] = ["ar", "es", "ru", "zh"];

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[test]
fn every_translation_fits_the_english() {
    let (english, translations) = (files("words/en", "ftl"), files("words/translations", "ftl"));
    let faults = Vec::from_iter(translations.iter().flat_map(|file| faults(&english, file)));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_languages_that_we_keep_whole_lack_nothing() {
    let english = read(&files("words/en", "ftl"), &mut Vec::new());
    for tag in WHOLE {
        let mut file = files("words/translations", "ftl");
        file.retain(|(path, _)| path.ends_with(&format!("/{tag}.ftl")));
        let has_terminal = !file[0].1.contains("language-direction = rtl");
        let translated = read(&file, &mut Vec::new());
        // Of what is printed, only the terminal shows any in translation, and its tests see to that.
        let is_shown = |key: &&String| {
            !key.starts_with("print-") && (has_terminal || !key.starts_with("term-"))
        };
        let keys = english.keys().filter(is_shown);
        let missing = Vec::from_iter(keys.filter(|&key| !translated.contains_key(key)));
        assert!(missing.is_empty(), "{tag} lacks {missing:#?}");
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    const ENGLISH: &str = "language-name = English
won = { BOLD($name) } won { $count } { prize }
    .link = here
prize = { $kind ->
    [cup] cups
   *[pin] pins
}";
    let check = |translation: &str| {
        let file = ("xx.ftl".into(), format!("language-name = X\n{translation}"));
        faults(&[("en.ftl".into(), ENGLISH.into())], &file).join("\n")
    };
    let plural =
        "won = { $name } { $count ->\n [1] a\n *[few] { $count }\n } { prize }\n .link = x";
    assert_eq!(check(plural), "");
    for (translation, fault) in [
        ("lost = x", "`lost` is not in the English"),
        ("language-name = Y", "`language-name` comes twice"),
        ("won = { $name } { $count } { prize }", "`won` lacks `.link`"),
        ("won = { $name } { prize }\n .link = x", "`won` does not show $count"),
        ("won = { $name } { $count } { prize } { $n }\n .link = x", "`won` is not given $n"),
        ("won = { $name } { $count } { prize } { cup }\n .link = x", "`won` cannot use `cup`"),
        ("prize = { $kind ->\n *[pin] x\n }", "`prize` selects by $kind among other words"),
        ("prize = x", "`prize` selects by $kind among other words"),
    ] {
        assert_eq!(check(translation), format!("xx.ftl: {fault}"));
    }
    assert!(check("prize = {").starts_with("xx.ftl: line 2 is not Fluent"));
    assert_eq!(faults(&[], &("xx.ftl".into(), String::new())), ["xx.ftl: no `language-name`"]);
}

/// The needs of each message, and of each attribute as `key.attribute`.
type Messages = BTreeMap<String, Needs>;

fn read(files: &[File], faults: &mut Vec<String>) -> Messages {
    let mut messages = Messages::new();
    for (_, text) in files {
        let read = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(read, errors)| {
            faults.extend(errors.iter().map(|error| {
                let start = error.slice.as_ref().unwrap_or(&error.pos).start;
                let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
                format!("line {line} is not Fluent: {error}")
            }));
            read
        });
        for entry in read.body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let attributes = message.attributes.into_iter();
            let attributes = attributes.map(|it| (format!("{key}.{}", it.id.name), it.value));
            for (key, pattern) in
                message.value.map(|it| (key.into(), it)).into_iter().chain(attributes)
            {
                if messages.insert(key.clone(), Needs::of(&pattern)).is_some() {
                    faults.push(format!("`{key}` comes twice"));
                }
            }
        }
    }
    messages
}

fn faults(english: &[File], translation: &File) -> Vec<String> {
    let mut faults = Vec::new();
    let english = read(english, &mut faults);
    let translated = read(std::slice::from_ref(translation), &mut faults);
    if !translated.contains_key("language-name") {
        faults.push("no `language-name`".into());
    }
    for (key, needs) in &translated {
        let Some(theirs) = english.get(key) else {
            faults.push(format!("`{key}` is not in the English"));
            continue;
        };
        let theirs = theirs.clone().through(|key| english.get(key));
        let ours = needs.clone().through(|key| translated.get(key).or(english.get(key)));
        let attributes = english.range(format!("{key}.")..format!("{key}/"));
        let lacking = attributes.filter(|(attribute, _)| !translated.contains_key(*attribute));
        let lacking = lacking.map(|(attribute, _)| format!("lacks `{}`", &attribute[key.len()..]));
        let unknown = needs.references.difference(&theirs.references);
        let unknown = unknown.filter(|other| !english.contains_key(*other));
        let unknown = unknown.map(|other| format!("cannot use `{other}`"));
        let all = lacking.chain(unknown).chain(misfits(&theirs, &ours));
        faults.extend(all.map(|fault| format!("`{key}` {fault}")));
    }
    faults.into_iter().map(|fault| format!("{}: {fault}", translation.0)).collect()
}

fn misfits(english: &Needs, translated: &Needs) -> Vec<String> {
    let words = |needs: &Needs, name: &str| -> BTreeSet<String> {
        let variants = needs.arguments.get(name).into_iter().flatten();
        let is_word = |it: &&String| !PLURALS.contains(&it.as_str()) && it.parse::<i64>().is_err();
        variants.filter(is_word).cloned().collect()
    };
    let unshown = english.shown.difference(&translated.shown);
    let ungiven = translated.arguments.keys().filter(|&name| !english.arguments.contains_key(name));
    let other = english.arguments.keys().filter(|it| words(english, it) != words(translated, it));
    (unshown.map(|name| format!("does not show ${name}")))
        .chain(ungiven.map(|name| format!("is not given ${name}")))
        .chain(other.map(|name| format!("selects by ${name} among other words")))
        .collect()
}
