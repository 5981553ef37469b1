//! A game that has been played: its record, and what an export says beside it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use lozenge_protocol::{Export, Forfeit, Seated, Status};
use lozenge_rules::{Ply, Position, Record, Seat};
use serde::Deserialize;

use crate::catalogue::t;
use crate::exit::Usage;
use crate::words;

#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub(crate) record: Record,
    /// The same record with its players and outcome, if it came from a server.
    pub(crate) export: Option<Export>,
}

impl Played {
    /// Reads a file, or standard input for `-`.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (name, bytes) = contents(path)?;
        Self::parse(&bytes).context(name)
    }

    /// The same, but a file that tells of a match which was not played to a result is refused.
    pub(crate) fn read_finished(path: &Path) -> Result<Self> {
        let (name, bytes) = contents(path)?;
        status(&bytes).map_or(Ok(()), finished).and_then(|()| Self::parse(&bytes)).context(name)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let record = Record::read(bytes)?;
        Ok(Self { record, export: serde_json::from_str(&Record::trim(bytes)?).ok() })
    }

    pub(crate) fn title(&self) -> String {
        words::title(self.record.game, self.record.seats, words::variant_of(&self.record))
    }

    /// Whether the match was played to a result, as far as the record says.
    pub(crate) fn check_finished(&self) -> Result<()> {
        self.export.as_ref().map_or(Ok(()), |export| finished(export.outcome.status))
    }

    /// Whether the record has a move at `ply`, which someone has asked for by its number.
    pub(crate) fn check_move(&self, ply: Ply) -> Result<()> {
        let moves = self.record.moves.len();
        ensure!(ply.index() < moves, Usage(t!("term-replay-too-short", moves = moves)));
        Ok(())
    }

    /// The position after `ply` moves and the seat to move, if the game can be played on from there.
    pub(crate) fn open_position(&self, ply: Ply) -> Result<(Position, Seat)> {
        let moves = self.record.moves.len();
        ensure!(ply.index() <= moves, Usage(t!("term-replay-too-short", moves = moves)));
        let position = self.position(ply)?;
        let mover = position.to_move().ok_or_else(|| Usage(t!("term-practice-over")))?;
        Ok((position, mover))
    }

    /// The position after the first `ply` moves.
    pub(crate) fn position(&self, ply: Ply) -> Result<Position> {
        let mut position = Position::start(&self.record.start())?;
        for mv in self.record.moves.iter().take(ply.index()) {
            position.play(mv.as_str())?;
        }
        Ok(position)
    }

    pub(crate) fn players(&self) -> &[Seated] {
        self.export.as_ref().map_or(&[], |export| &export.players)
    }

    /// A note for each seat that a bot may have played on. A record does not say from which move.
    pub(crate) fn stand_ins(&self) -> impl Iterator<Item = String> {
        let players = self.players().iter().filter(|_| self.record.seats > 2);
        players.filter_map(|seated| {
            let name = words::seat(self.players(), seated.seat);
            Some(match seated.forfeit? {
                Forfeit::Resigned => t!("term-record-resigned", name = name),
                _ => t!("term-record-timed-out", name = name),
            })
        })
    }

    /// How it ended, given its last position; `None` if it has not.
    pub(crate) fn result(&self, last: &Position) -> Option<String> {
        let (winners, ending) = match (last.winners(), &self.export) {
            // A seat that forfeited cannot win, whatever the bot that took it over did.
            (_, Some(export)) => (export.outcome.winners.clone(), Some(export.outcome.ending)),
            (Some(winners), None) => (Some(winners), None),
            (None, None) => return None,
        };
        Some(words::result(self.players(), self.record.seats, winners.as_deref(), ending))
    }
}

impl From<Export> for Played {
    fn from(export: Export) -> Self {
        Self { record: export.record.clone(), export: Some(export) }
    }
}

/// The name and the bytes of a file, or of standard input for `-`.
fn contents(path: &Path) -> Result<(String, Vec<u8>)> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { t!("term-standard-input") } else { path.display().to_string() };
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the record to be refused.
    let mut fill = |from: &mut dyn Read| {
        from.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(drop)
    };
    let read = if is_stdin {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    };
    read.with_context(|| t!("term-cannot-read", file = name.as_str()))?;
    Ok((name, bytes))
}

fn finished(status: Status) -> Result<()> {
    ensure!(status == Status::Finished, t!("term-not-finished", status = status.as_str()));
    Ok(())
}

/// How a file says that its match stood: a saved match has that at its top, and an export in its
/// outcome.
fn status(bytes: &[u8]) -> Option<Status> {
    #[derive(Deserialize)]
    struct Saved {
        status: Option<Status>,
        outcome: Option<Box<Saved>>,
    }

    let saved: Saved = serde_json::from_str(&Record::trim(bytes).ok()?).ok()?;
    saved.outcome.and_then(|outcome| outcome.status).or(saved.status)
}
