//! Prints the public items in the files of rustdoc JSON that it is given, one to a line.
//!
//! Each line is one that a compatible change leaves as it is, so a release's must all still be there.

use std::collections::BTreeSet;
use std::error::Error;
use std::{env, fs};

use public_api::tokens::Token;
use public_api::{Builder, PublicItem};
use serde_json::Value;

/// Traits that the compiler implements by itself, and that no caller depends on.
const INCIDENTAL: [&str; 5] =
    ["Freeze", "RefUnwindSafe", "StructuralPartialEq", "UnsafeUnpin", "UnwindSafe"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = BTreeSet::new();
    for file in env::args().skip(1) {
        let docs: Value = serde_json::from_slice(&fs::read(&file)?)?;
        let find = |id: &Value| &docs["index"][id.to_string()];
        let own = find(&docs["root"])["name"].as_str().ok_or("the crate has no name")?;
        for item in Builder::from_rustdoc_json(&file).omit_blanket_impls(true).build()?.items() {
            let described = find(&item.id().0.into());
            let parent = find(&item.parent_id().map(|id| id.0).into());
            if is_implied(described, parent) {
                continue;
            }
            let mut line = written(item, own);
            // A variant's number is listed with its enum, whether or not the source spells it out.
            if described["inner"]["variant"]["discriminant"].is_object() {
                line.truncate(line.find(" = ").ok_or("a variant's number is not shown")?);
            }
            for (variant, number) in numbers(described, find).unwrap_or_default() {
                lines.insert(format!("{line} casts {variant} to {number}"));
            }
            if let Some(members) = closed_members(described, find) {
                lines.insert(format!("{line} {{{}}}", members.join(", ")));
            }
            lines.insert(line.replacen("pub const fn", "pub fn", 1));
            lines.insert(line);
        }
    }
    lines.iter().for_each(|line| println!("{line}"));
    Ok(())
}

/// A method of a trait's `impl` says nothing that the `impl` does not.
fn is_implied(item: &Value, parent: &Value) -> bool {
    let implemented =
        |item: &Value| Some(item["inner"]["impl"]["trait"]["path"].as_str()?.to_owned());
    implemented(item).is_some_and(|name| INCIDENTAL.contains(&name.as_str()))
        || (implemented(parent).is_some() && item["inner"]["function"].is_object())
}

/// Without the modules of other crates' types, which are mostly private and may be moved.
fn written(item: &PublicItem, own: &str) -> String {
    let (mut line, mut is_foreign) = (String::new(), false);
    let mut tokens = item.tokens().map(Token::text).peekable();
    while let Some(text) = tokens.next() {
        let is_module = text.starts_with(char::is_lowercase) && tokens.peek() == Some(&"::");
        if is_module && !line.ends_with("::") {
            is_foreign = text != own;
        } else if is_module && is_foreign {
            tokens.next();
            continue;
        }
        line += text;
    }
    line
}

/// What `as` makes of each variant, if this is an enum without fields.
fn numbers<'a>(
    item: &'a Value,
    find: impl Fn(&Value) -> &'a Value,
) -> Option<Vec<(&'a str, i128)>> {
    let mut number = -1;
    let numbered = item["inner"]["enum"]["variants"].as_array()?.iter().map(find).map(|variant| {
        let inner = Some(&variant["inner"]["variant"]).filter(|inner| inner["kind"] == "plain")?;
        let given = inner["discriminant"]["value"].as_str().and_then(|given| given.parse().ok());
        number = given.unwrap_or(number + 1);
        Some((variant["name"].as_str()?, number))
    });
    numbered.collect()
}

/// The members of an item that cannot gain one without breaking a `match`, a literal or an `impl`.
fn closed_members<'a>(item: &'a Value, find: impl Fn(&Value) -> &'a Value) -> Option<Vec<&'a str>> {
    if item["attrs"].as_array()?.contains(&"non_exhaustive".into()) {
        return None;
    }
    let (kind, inner) = item["inner"].as_object()?.iter().next()?;
    let fields = |form: &'a Value| match form.as_object() {
        None => Some(&[][..]),
        Some(form) => {
            let named =
                form.values().next().filter(|named| named["has_stripped_fields"] == false)?;
            named["fields"].as_array().map(Vec::as_slice)
        }
    };
    let ids = match kind.as_str() {
        "enum" => inner["variants"].as_array()?,
        "trait" => inner["items"].as_array()?,
        "struct" | "variant" => fields(&inner["kind"])?,
        _ => return None,
    };
    let is_provided = |member: &Value| {
        let inner = &member["inner"];
        inner["function"]["has_body"] == true
            || !inner["assoc_const"]["value"].is_null()
            || !inner["assoc_type"]["type"].is_null()
    };
    let members = ids.iter().map(find).filter(|member| !is_provided(member));
    let mut names: Vec<_> = members.filter_map(|member| member["name"].as_str()).collect();
    names.sort_unstable();
    Some(names)
}
