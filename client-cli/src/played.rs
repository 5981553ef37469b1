//! A game that has been played: its record, and what an export says beside it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use lozenge_protocol::{Export, Forfeit, Seated};
use lozenge_rules::{Position, Record};

use crate::catalogue::t;
use crate::words;

#[derive(Debug)]
pub(crate) struct Played {
    pub(crate) record: Record,
    /// The same record with its players and outcome, if it came from a server.
    pub(crate) export: Option<Export>,
}

impl Played {
    /// Reads a file, or standard input for `-`.
    pub(crate) fn read(path: &Path) -> Result<Self> {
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
        let record = Record::read(&bytes).context(name)?;
        Ok(Self { record, export: serde_json::from_str(&Record::trim(&bytes)?).ok() })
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
