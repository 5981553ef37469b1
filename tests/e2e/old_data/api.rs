//! The routes, fields and socket messages of the OpenAPI document, held against each release's.

use serde_json::{Map, Value, json};

use super::fixture::{Fixture, read_json};
use super::shapes::{Comparison, Way};

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// What would break a program that was written against `then`.
fn breaks(then: &Value, now: &Value) -> Vec<String> {
    let mut found = Comparison::of(then, now);
    for (path, methods) in entries(&then["paths"]) {
        for (method, old) in entries(methods) {
            let place = format!("{} {path}", method.to_uppercase());
            match now["paths"][path].get(method) {
                Some(new) => compare_operation(&mut found, old, new, &place),
                None => found.note(&place, "is gone"),
            }
        }
    }
    // No route refers to the socket's messages.
    for (name, way) in [("ClientMessage", Way::Request), ("ServerMessage", Way::Answer)] {
        let message = json!({ "$ref": format!("#/components/schemas/{name}") });
        found.compare(&message, &message, way, name);
    }
    // Generated clients name their types after these.
    for (name, _) in entries(&then["components"]["schemas"]) {
        if now["components"]["schemas"].get(name).is_none() {
            found.note(name, "is gone");
        }
    }
    found.breaks
}

fn compare_operation(found: &mut Comparison, old: &Value, new: &Value, place: &str) {
    if old["operationId"] != new["operationId"] {
        found.note(place, "has another operationId");
    }
    let ways_in =
        |operation: &Value| operation["security"].as_array().cloned().unwrap_or(vec![json!({})]);
    if !ways_in(old).iter().all(|way| ways_in(new).contains(way)) {
        found.note(place, "asks for other credentials");
    }
    found.compare(&parameters(old), &parameters(new), Way::Request, place);

    let (old_body, new_body) = (&old["requestBody"], &new["requestBody"]);
    if new_body["required"] == true && old_body["required"] != true {
        found.note(place, "needs a body");
    }
    compare_parts(found, &old_body["content"], &new_body["content"], Way::Request, place);
    for (status, old) in entries(&old["responses"]) {
        let place = format!("{place} {status}");
        let Some(new) = new["responses"].get(status) else {
            found.note(&place, "is gone");
            continue;
        };
        for parts in ["content", "headers"] {
            compare_parts(found, &old[parts], &new[parts], Way::Answer, &place);
        }
    }
}

/// Compares media types or headers, each of which has a schema.
fn compare_parts(found: &mut Comparison, old: &Value, new: &Value, way: Way, place: &str) {
    for (name, old) in entries(old) {
        let place = format!("{place} {name}");
        match new.get(name) {
            Some(new) => found.compare(&old["schema"], &new["schema"], way, &place),
            None => found.note(&place, "is gone"),
        }
    }
}

/// An operation's parameters, as the fields of one object.
fn parameters(operation: &Value) -> Value {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for parameter in operation["parameters"].as_array().into_iter().flatten() {
        let name = ["in", "name"].map(|field| parameter[field].as_str().unwrap()).join(".");
        required.extend((parameter["required"] == true).then(|| name.clone()));
        properties.insert(name, parameter["schema"].clone());
    }
    json!({ "type": "object", "properties": properties, "required": required })
}

#[tokio::test]
async fn every_released_route_field_and_message_is_as_it_was() {
    let printed = lozenge_tests::Server::setup().run(&["openapi"]).await.stdout;
    let now = serde_json::from_slice(&printed).unwrap();
    for fixture in Fixture::releases() {
        let mut found = breaks(&read_json(&fixture.folder.join("openapi.json")), &now);
        // Only a game from outside has such views and events, and no list has one unasked.
        found.retain(|place| !place.ends_with("can also be outside"));
        assert!(found.is_empty(), "since {}:\n{}", fixture.name(), found.join("\n"));
    }
}

#[test]
fn each_kind_of_break_is_named_and_no_addition_is_one() {
    let released = read_json(&Fixture::root().join("0.1.0-00eccf0/openapi.json"));
    // Sets what is at `pointer` in the document or its schemas. Null removes, and `-` appends.
    let after = |pointer: &str, value: Value| {
        let mut changed = released.clone();
        let pointer = match pointer.strip_prefix("/api/v1/") {
            Some(route) => format!("/paths/~1api~1v1~1{route}"),
            None => format!("/components/schemas/{pointer}"),
        };
        let (parent, last) = pointer.rsplit_once('/').unwrap();
        match (changed.pointer_mut(parent).unwrap(), value) {
            (Value::Array(items), Value::Null) => drop(items.remove(last.parse().unwrap())),
            (Value::Array(items), value) => items.insert(0, value),
            (Value::Object(fields), Value::Null) => drop(fields.remove(last).unwrap()),
            (parent, value) => parent[last] = value,
        }
        breaks(&released, &changed).join("; ")
    };
    let tagged = |tag: &str| {
        let properties = json!({ "type": { "type": "string", "enum": [tag] } });
        json!({ "type": "object", "required": ["type"], "properties": properties })
    };
    let (gone, text) = (Value::Null, json!({ "type": "string" }));
    let filter =
        |required| json!({ "in": "query", "name": "x", "required": required, "schema": text });

    let changes = [
        ("/api/v1/lobbies/get", gone.clone(), "GET /api/v1/lobbies is gone"),
        ("/api/v1/guests/post/responses/201", gone.clone(), "POST /api/v1/guests 201 is gone"),
        ("/api/v1/games/get/security", json!([{ "token": [] }]), "other credentials"),
        ("/api/v1/matches/get/parameters/0", gone.clone(), "query.player is gone"),
        ("/api/v1/matches/get/parameters/-", filter(true), "query.x has become required"),
        ("NewMatch/properties/rated", gone.clone(), "NewMatch.rated is gone"),
        ("NewMatch/required/-", json!("rated"), "NewMatch.rated has become required"),
        ("NewMatch/properties/seats/maximum", json!(4), "NewMatch.seats has another maximum"),
        ("NewMatch/properties/seats/type", json!("integer"), "NewMatch.seats cannot be null"),
        ("Seating/enum/0", gone.clone(), r#"Seating cannot be "random""#),
        ("Seated/properties/rank", gone.clone(), "Seated.rank is gone"),
        ("Player/required/1", gone.clone(), "Player.name may be left out"),
        ("Player/properties/name/type", json!("integer"), "Player.name cannot be string"),
        ("Player/properties/name/type", json!(["string", "null"]), "Player.name can also be null"),
        ("Ply/format", json!("int32"), "Ply has another format"),
        ("Status/enum/-", json!("paused"), r#"Status can also be "paused""#),
        ("Clock/oneOf/-", tagged("sand"), "Match.clock can also be sand"),
        ("Command/oneOf/1", gone.clone(), "ClientMessage cannot be ping"),
        ("ServerMessage/oneOf/0", gone.clone(), "ServerMessage cannot be welcome"),
        ("Happening/oneOf/1/properties/removed", gone.clone(), "(left).removed is gone"),
        ("TombView/properties/stock", gone, "(tomb).stock is gone"),
    ];
    let found = changes.map(|(pointer, value, named)| (named, after(pointer, value)));
    let missed: Vec<_> = found.iter().filter(|(named, found)| !found.contains(named)).collect();
    assert!(missed.is_empty(), "{missed:#?}");

    let additions = [
        ("/api/v1/lobbies/put", json!({})),
        ("/api/v1/matches/get/parameters/-", filter(false)),
        ("NewMatch/properties/title", text.clone()),
        ("NewMatch/properties/seats/maximum", json!(10)),
        ("Seated/properties/title", text.clone()),
        ("Ending/enum/-", json!("flood")),
        ("Command/oneOf/-", tagged("wave")),
        ("ServerMessage/oneOf/-", tagged("wave")),
        ("Happening/oneOf/-", tagged("waved")),
        ("Player/description", json!("Reworded.")),
    ];
    for (pointer, value) in additions {
        assert_eq!(after(pointer, value), "", "{pointer}");
    }
}
