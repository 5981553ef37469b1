//! Positions from games between mixed levels, each with how its game ended.

use anyhow::Context;
use lozenge_bots::lab::{self, Curve, Outlook};
use lozenge_bots::{Budget, Level, Step};
use lozenge_rules::{GameId, Position, Seat};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::arena::player::Player;
use crate::arena::table::Table;

pub const CURVES: [Curve; 8] = [
    Curve::Diamond,
    Curve::Classic,
    Curve::Race,
    Curve::Fantan,
    Curve::Baseball,
    Curve::SolitaireBaseball,
    Curve::Cornerstones,
    Curve::Tomb,
];

/// One position in this many is taken, so a game counts for as much as it has moves.
const ONE_IN: u32 = 8;

/// A position, and how its game ended.
#[derive(Debug)]
pub struct Sample {
    pub outlook: Outlook,
    /// Each seat's standing, of which the lowest is the best.
    standing: Vec<f64>,
    /// Each seat's share of the win.
    pub result: Vec<f64>,
}

impl Sample {
    /// The signs of a model that knows only by how much each seat leads or trails the best of the others.
    pub fn by_score(&self) -> Vec<Option<[f64; 2]>> {
        let lead = |(seat, own): (usize, &f64)| {
            let others = self.standing.iter().enumerate().filter(|&(other, _)| other != seat);
            Some([(others.map(|(_, &it)| it).reduce(f64::min).unwrap_or(0.0) - own) / 10.0, 1.0])
        };
        self.standing.iter().enumerate().map(lead).collect()
    }
}

/// The tables that a curve serves, and the steps that a bot has for a move there.
fn tables(curve: Curve) -> anyhow::Result<(Vec<Table>, u64)> {
    let (game, presets, steps): (_, &[_], _) = match curve {
        Curve::Diamond => (GameId::Combat, &["full", "original"], 1500),
        Curve::Classic => (GameId::Combat, &["classic"], 1500),
        Curve::Race => (GameId::Combat, &["quick"], 1500),
        Curve::Fantan => {
            (GameId::Fantan, &["spine", "round", "round", "round", "original", "original"], 1500)
        }
        Curve::Baseball => (GameId::Baseball, &["short", "short", "league", "original"], 1500),
        Curve::SolitaireBaseball => (GameId::Baseball, &["short"], 500),
        Curve::Cornerstones => {
            (GameId::Cornerstones, &["gentle", "gentle", "tricky", "fiendish"], 5000)
        }
        Curve::Tomb => (GameId::Tomb, &["classic", "classic", "classic", "relaxed"], 50_000),
    };
    let mut tables: Vec<_> =
        presets.iter().map(|id| Table::preset(game, id)).collect::<Result<_, _>>()?;
    if curve == Curve::SolitaireBaseball {
        tables.iter_mut().for_each(|table| table.seats = 1);
    }
    Ok((tables, steps))
}

/// Half the games are between the three named levels, and half between steps of the ladder. Each
/// seat's is drawn at random. Fitting and measuring never share a deal.
pub fn play(curve: Curve, is_for_fitting: bool, games: u32) -> anyhow::Result<Vec<Sample>> {
    let ((tables, steps), mut samples) = (tables(curve)?, Vec::new());
    let luck = &mut Xoshiro256PlusPlus::seed_from_u64(is_for_fitting.into());
    for (deal, table) in (0..games).zip(tables.iter().cycle()) {
        let is_named = luck.random();
        let mut draw = |_| match is_named {
            true => Level::ALL.choose(luck).copied().map(Player::Bot),
            false => Step::all().choose(luck).map(Player::Ladder),
        };
        let players: Vec<_> = (0..table.seats).filter_map(&mut draw).collect();
        let deal = format!("{} {deal}", if is_for_fitting { "fit" } else { "measure" });
        let game = table.play(&deal, |seat| players[seat.index()], Budget::steps(steps), luck)?;
        let (end, positions) = game.positions.split_last().context("a game has a position")?;
        let winners = end.winners().unwrap_or_default();
        let share = |seat| f64::from(winners.contains(&seat)) / winners.len().max(1) as f64;
        let result: Vec<_> = Seat::all(table.seats).map(share).collect();
        let sample = |position: &Position| {
            let standing = position.standing().into_iter().map(f64::from).collect();
            Some(Sample { outlook: lab::outlook(position)?, standing, result: result.clone() })
        };
        samples
            .extend(positions.iter().filter(|_| luck.random_ratio(1, ONE_IN)).filter_map(sample));
    }
    Ok(samples)
}
