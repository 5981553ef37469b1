//! A game with its rules version, seats and options, and playing one deal of it.

use std::fmt;

use anyhow::Context;
use lozenge_bots::Budget;
use lozenge_rules::{GameId, Options, Position, Record, Seat, Start};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::player::Player;

/// What is played.
#[derive(Clone, Debug)]
pub struct Table {
    pub game: GameId,
    pub rules: u32,
    pub seats: u8,
    pub options: Options,
}

/// A finished game.
#[derive(Debug)]
pub struct Played {
    pub record: Record,
    /// From ply 0.
    pub positions: Vec<Position>,
}

impl Table {
    /// The inventors' game at its usual table.
    pub fn usual(game: GameId) -> Self {
        let seats = game.description().usual_seats();
        Self { game, rules: 1, seats, options: Options::default() }
    }

    /// The usual table under a preset.
    pub fn preset(game: GameId, id: &str) -> anyhow::Result<Self> {
        let preset = game.description().preset(id)?;
        Ok(Self { rules: preset.rules, options: preset.options.clone(), ..Self::usual(game) })
    }

    pub fn start<'a>(&'a self, deal: &'a str) -> Start<'a> {
        let mut start = Start::new(self.game, self.seats, &self.options, deal);
        start.rules = self.rules;
        start
    }

    /// Plays `deal` to its end, with each seat taken by whom `seating` says.
    pub fn play(
        &self,
        deal: &str,
        seating: impl Fn(Seat) -> Player,
        budget: Budget,
        luck: &mut Xoshiro256PlusPlus,
    ) -> anyhow::Result<Played> {
        let mut record = Record::new(&self.start(deal), Vec::new());
        let mut position = Position::start(&record.start())?;
        let mut positions = vec![position.clone()];
        while let Some(player) = position.to_move().map(&seating) {
            let mv = player.choose(&position, budget, luck.random());
            let mv = mv.with_context(|| format!("{player} found no move in {deal:?}"))?;
            position.play(mv.as_str()).with_context(|| format!("{player} played {mv}"))?;
            record.moves.push(mv);
            positions.push(position.clone());
        }
        Ok(Played { record, positions })
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(f)?;
        if self.rules > 1 {
            write!(f, ", rules {}", self.rules)?;
        }
        if self.seats > 2 {
            write!(f, ", {} seats", self.seats)?;
        }
        self.options.iter().try_for_each(|(name, value)| write!(f, ", {name}={value}"))
    }
}
