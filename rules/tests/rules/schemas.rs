//! The schemas, from which clients' types are generated, say exactly what is serialised.

use lozenge_rules::{Event, GameId, View, Viewer};
use serde_json::{Map, Value, json};
use utoipa::{PartialSchema, ToSchema};

use crate::random_play::variants;

struct Schemas(Map<String, Value>);

impl Schemas {
    fn of_views_and_events() -> Self {
        let mut listed = vec![("View".into(), View::schema()), ("Event".into(), Event::schema())];
        View::schemas(&mut listed);
        Event::schemas(&mut listed);
        let mut named = Map::new();
        for (name, schema) in listed {
            let other = named.insert(name.clone(), json!(schema));
            assert!(
                other.is_none_or(|other| other == named[&name]),
                "two schemas are named {name}"
            );
        }
        Self(named)
    }

    /// The fields that `schema` declares, if `value` fits it. Only those present are counted.
    fn declared(&self, schema: &Value, value: &Value) -> Option<usize> {
        if let Some(path) = schema["$ref"].as_str() {
            return self.declared(&self.0[path.rsplit('/').next().unwrap()], value);
        }
        if let Some(parts) = schema["allOf"].as_array() {
            return parts.iter().map(|part| self.declared(part, value)).sum();
        }
        if let Some(choices) = schema["oneOf"].as_array() {
            return choices.iter().find_map(|choice| self.declared(choice, value));
        }
        let kind = match value {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(_) => "integer",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            Value::Object(_) => "object",
        };
        let lists =
            |key: &str, item: &Value| schema[key].as_array().is_some_and(|all| all.contains(item));
        let is_typed = schema["type"] == kind || lists("type", &json!(kind));
        if !is_typed || schema["enum"].is_array() && !lists("enum", value) {
            return None;
        }
        let each_fits = |key: &str, items: Vec<&Value>| {
            items.iter().all(|item| self.fits(&schema[key], item)).then_some(items.len())
        };
        match (value, schema["properties"].as_object()) {
            (Value::Array(items), _) => each_fits("items", items.iter().collect()).map(|_| 0),
            (Value::Object(map), None) => each_fits("additionalProperties", map.values().collect()),
            (Value::Object(map), Some(fields)) => {
                let is_required = |name: &String| lists("required", &json!(name));
                // Only a field that is left out when empty may be optional, so none is ever null.
                let fits = |(name, field)| match map.get(name) {
                    Some(value) => {
                        self.fits(field, value) && (is_required(name) || !value.is_null())
                    }
                    None => !is_required(name),
                };
                let present = fields.keys().filter(|&name| map.contains_key(name)).count();
                fields.iter().all(fits).then_some(present)
            }
            _ => Some(0),
        }
    }

    fn fits(&self, schema: &Value, value: &Value) -> bool {
        self.declared(schema, value) == Some(value.as_object().map_or(0, Map::len))
    }
}

#[test]
fn views_and_events_have_just_the_fields_and_types_of_their_schemas() {
    let schemas = Schemas::of_views_and_events();
    for table in GameId::ALL.iter().flat_map(|&game| variants(game, 1).into_iter().step_by(5)) {
        table.play_out(|position, rng| {
            let viewer =
                rng.choice([position.to_move().into(), Viewer::Spectator, Viewer::Replay]).unwrap();
            if let Some(event) = position.event(viewer).map(|event| json!(event)) {
                assert!(schemas.fits(&schemas.0["Event"], &event), "{event}");
            }
            if position.ply().0 % 25 == 0 || position.to_move().is_none() {
                let view = json!(position.view(viewer));
                assert!(schemas.fits(&schemas.0["View"], &view), "{view}");
            }
        });
    }
}
