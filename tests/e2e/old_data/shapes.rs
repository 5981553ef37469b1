//! Whether a JSON Schema still suits a program that was written against an earlier form of it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// All that the program could send must still be taken.
    Request,
    /// All that the program read must still be there, and it must get nothing that it cannot read.
    Answer,
}

/// The forms that a value can take, by name: a JSON type, a member of an enum, or a union's tag.
type Forms = BTreeMap<String, Value>;

pub struct Comparison<'a> {
    then: &'a Value,
    now: &'a Value,
    compared: BTreeSet<(String, Way)>,
    pub breaks: Vec<String>,
}

impl<'a> Comparison<'a> {
    /// Begins on two OpenAPI documents.
    pub fn of(then: &'a Value, now: &'a Value) -> Self {
        Self { then, now, compared: BTreeSet::new(), breaks: Vec::new() }
    }

    pub fn note(&mut self, place: &str, what: &str) {
        self.breaks.push(format!("{place} {what}"));
    }

    pub fn compare(&mut self, old: &Value, new: &Value, way: Way, place: &str) {
        // A type that many use is compared once, under its own name.
        let name = old["$ref"].as_str().filter(|_| old["$ref"] == new["$ref"]);
        let name = name.and_then(|pointer| pointer.rsplit('/').next());
        if name.is_some_and(|name| !self.compared.insert((name.to_owned(), way))) {
            return;
        }
        let place = name.unwrap_or(place);
        let (old, new) = (forms(self.then, old), forms(self.now, new));
        for (form, shape) in &old {
            let is_tag = shape["type"] == "object" && form != "object";
            let inside = if is_tag { format!("{place}({form})") } else { place.to_owned() };
            match new.get(form) {
                Some(new) => self.compare_form(shape, new, way, &inside),
                None if way == Way::Answer && form == "null" => {}
                None => self.note(place, &format!("cannot be {form}")),
            }
        }
        // The released clients read a new member as `unknown` where there is one, and else fail.
        let is_open = old.keys().any(|form| form.trim_matches('"') == "unknown");
        for form in new.keys().filter(|form| way == Way::Answer && !old.contains_key(*form)) {
            if !is_open || form == "null" {
                self.note(place, &format!("can also be {form}"));
            }
        }
    }

    fn compare_form(&mut self, old: &Value, new: &Value, way: Way, place: &str) {
        let narrows = |keyword: &str| match (old[keyword].as_f64(), new[keyword].as_f64()) {
            (Some(old), Some(new)) if keyword.starts_with("min") => new > old,
            (Some(old), Some(new)) if keyword.starts_with("max") => new < old,
            _ => !new[keyword].is_null() && old[keyword] != new[keyword],
        };
        let limits =
            ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern"];
        let limits = limits.into_iter().filter(|limit| way == Way::Request && narrows(limit));
        let fixed =
            ["format", "default"].into_iter().filter(|keyword| old[keyword] != new[keyword]);
        for keyword in limits.chain(fixed) {
            self.note(place, &format!("has another {keyword}"));
        }

        for keyword in ["items", "additionalProperties"].into_iter().filter(|k| old[k].is_object())
        {
            self.compare(&old[keyword], &new[keyword], way, &format!("{place}[]"));
        }
        for (name, field) in old["properties"].as_object().into_iter().flatten() {
            let place = format!("{place}.{name}");
            match new["properties"].get(name) {
                Some(new) => self.compare(field, new, way, &place),
                None => self.note(&place, "is gone"),
            }
        }
        let (more, fewer, what) = match way {
            Way::Request => (new, old, "has become required"),
            Way::Answer => (old, new, "may be left out"),
        };
        for name in list(&more["required"]).iter().filter(|n| !list(&fewer["required"]).contains(n))
        {
            self.note(&format!("{place}.{}", name.as_str().unwrap()), what);
        }
    }
}

/// The items of an array, a single value alone, or nothing for null.
fn list(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        single => std::slice::from_ref(single),
    }
}

fn forms(document: &Value, schema: &Value) -> Forms {
    let mut forms = Forms::new();
    for shape in alternatives(document, schema) {
        let fields = shape["properties"].as_object().into_iter().flatten();
        let tags = fields.filter_map(|(_, field)| match list(&field["enum"]) {
            [only] => only.as_str(),
            _ => None,
        });
        let tag = tags.collect::<Vec<_>>().join(" ");
        let names: Vec<_> = match (list(&shape["enum"]), list(&shape["type"])) {
            _ if !tag.is_empty() => vec![tag],
            ([], []) => vec!["anything".to_owned()],
            ([], types) => types.iter().map(|name| name.as_str().unwrap().to_owned()).collect(),
            (members, _) => members.iter().map(Value::to_string).collect(),
        };
        for mut name in names {
            // Forms that only their content tells apart, such as an id and a code, go by their order.
            while forms.contains_key(&name) {
                name.push('\'');
            }
            forms.insert(name, shape.clone());
        }
    }
    forms
}

/// The schemas without `$ref`, `oneOf` or `allOf` at their top that `schema` is a choice of.
fn alternatives(document: &Value, schema: &Value) -> Vec<Value> {
    if let Some(pointer) = schema["$ref"].as_str() {
        let target = document.pointer(&pointer[1..]);
        return target.map_or_else(Vec::new, |target| alternatives(document, target));
    }
    if let Some(choices) = schema["oneOf"].as_array() {
        return choices.iter().flat_map(|choice| alternatives(document, choice)).collect();
    }
    let parts = list(&schema["allOf"]).iter().map(|part| alternatives(document, part));
    let joined = parts.reduce(|wholes, part| {
        wholes.iter().flat_map(|whole| part.iter().map(|part| merged(whole, part))).collect()
    });
    joined.unwrap_or_else(|| vec![schema.clone()])
}

fn merged(whole: &Value, part: &Value) -> Value {
    let mut whole = whole.clone();
    whole["required"] = [list(&whole["required"]), list(&part["required"])].concat().into();
    for (name, field) in part["properties"].as_object().into_iter().flatten() {
        whole["properties"][name] = field.clone();
    }
    whole
}
