//! How a table's moves are made by pointing.

use std::collections::{BTreeMap, HashMap};

use lozenge_rules::Notation;
use lozenge_rules::table::{Choice, Table};

use super::hands;
use crate::catalogue::t;
use crate::draw::{Button, Spot};
use crate::told;

/// The spots to pick for each of `moves`. Keys that do not settle which move is meant are followed
/// by a button, and one that is nowhere on the table is a button itself.
pub(in crate::draw) fn routes<'a>(
    table: &Table,
    moves: &'a [Notation],
) -> Vec<(&'a Notation, Vec<Spot>)> {
    let mut spots: HashMap<_, _> = table.keys().map(|key| (key.clone(), Spot::Key(key))).collect();
    let cards = hands(table).flat_map(|hand| &hand.cards);
    spots.extend(cards.map(|&card| (card.to_string(), Spot::Card(card))));
    let button = |label: &str| Spot::Button(Button::Game(label.to_owned()));

    let touches: HashMap<_, _> = table.choices.iter().map(|it| (&it.mv, &it.touches[..])).collect();
    let mut sharers = BTreeMap::<&[String], usize>::new();
    touches.values().for_each(|keys| *sharers.entry(keys).or_default() += 1);
    // Whatever begins with some keys comes right after them in order.
    let is_settled = |keys: &[String]| {
        let onward = sharers.range::<&[String], _>(keys..).take(2);
        let alike = onward.filter(|(other, _)| other.starts_with(keys));
        !keys.is_empty() && alike.map(|(_, count)| count).sum::<usize>() == 1
    };
    let route = |mv: &'a Notation| {
        let keys = touches.get(mv).copied().unwrap_or_default();
        let steps = keys.iter().map(|key| spots.get(key).cloned().unwrap_or_else(|| button(key)));
        (mv, steps.chain((!is_settled(keys)).then(|| button(mv.as_str()))).collect())
    };
    moves.iter().map(route).collect()
}

pub(in crate::draw) fn prompt(table: &Table, picked: &[Spot]) -> String {
    let key = |spot: &Spot| match spot {
        Spot::Card(card) => card.to_string(),
        Spot::Key(key) | Spot::Button(Button::Game(key)) => key.clone(),
        _ => String::new(),
    };
    let keys: Vec<_> = picked.iter().map(key).collect();
    let onward = || table.choices.iter().filter(|choice| choice.touches.starts_with(&keys));
    let ends_here = onward().any(|choice| choice.touches.len() == keys.len());
    let goes_on = onward().any(|choice| choice.touches.len() > keys.len());
    let is_to_a_place = |choice: &Choice| match &choice.touches[..] {
        [_, to] => hands(table).flat_map(|hand| &hand.cards).all(|card| card.to_string() != *to),
        _ => false,
    };
    match (&table.prompt, picked) {
        (Some(prompt), []) => told::label(prompt),
        _ if !goes_on => t!("term-shared-pick-move"),
        (_, []) => t!("term-shared-pick-first"),
        _ if ends_here => t!("term-shared-pick-either"),
        (_, [_]) if onward().all(is_to_a_place) => t!("term-pick-place"),
        _ => t!("term-shared-pick-next"),
    }
}
