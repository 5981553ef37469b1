//! An observation that is being written: one flat array, in named parts.

use std::ops::RangeInclusive;

use lozenge_rules::cards::Card;

use super::CARDS;

/// A part's name, its shape, and its least and greatest value.
pub(crate) type Part = (&'static str, Vec<usize>, i16, i16);

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) values: Vec<f32>,
    pub(crate) parts: Vec<Part>,
}

impl Sheet {
    /// Adds a part of zeros, to be filled in.
    pub(super) fn part(
        &mut self,
        name: &'static str,
        shape: &[usize],
        range: RangeInclusive<i16>,
    ) -> &mut [f32] {
        let start = self.values.len();
        self.parts.push((name, shape.to_vec(), *range.start(), *range.end()));
        self.values.resize(start + shape.iter().product::<usize>(), 0.0);
        &mut self.values[start..]
    }

    pub(super) fn number(&mut self, name: &'static str, most: i16, value: impl Into<f32>) {
        self.part(name, &[], 0..=most)[0] = value.into();
    }

    pub(super) fn list(
        &mut self,
        name: &'static str,
        range: RangeInclusive<i16>,
        values: impl IntoIterator<Item: Into<f32>>,
    ) {
        let values: Vec<_> = values.into_iter().map(Into::into).collect();
        self.part(name, &[values.len()], range).copy_from_slice(&values);
    }

    /// `size` flags, of which only the one at `which` is set.
    pub(super) fn one_of(&mut self, name: &'static str, size: usize, which: Option<usize>) {
        self.list(name, 0..=1, (0..size).map(|place| Some(place) == which));
    }

    /// For each card, how many times it is among `cards`.
    pub(super) fn counts<'a>(
        &mut self,
        name: &'static str,
        most: i16,
        cards: impl IntoIterator<Item = &'a Card>,
    ) {
        let counts = self.part(name, &[CARDS], 0..=most);
        cards.into_iter().for_each(|card| counts[card.index()] += 1.0);
    }

    /// For each card, its place among `cards`, from 1.
    pub(super) fn places<'a>(
        &mut self,
        name: &'static str,
        most: i16,
        cards: impl IntoIterator<Item = &'a Card>,
    ) {
        let places = self.part(name, &[CARDS], 0..=most);
        (1u8..).zip(cards).for_each(|(place, card)| places[card.index()] = place.into());
    }
}
