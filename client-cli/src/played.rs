//! A game that has been played: its record, and what an export says beside it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use lozenge_client::Client;
use lozenge_protocol::{Export, Forfeit, MatchRef, ReplayPosition, Seated, Status};
use lozenge_rules::{Ply, Position, Record, Seat};
use serde::Deserialize;

use crate::catalogue::t;
use crate::exit::Usage;
use crate::moment::Moment;
use crate::{games, words};

#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub(crate) record: Record,
    /// The same record with its players and outcome, if it came from a server.
    pub(crate) export: Option<Export>,
    /// Every position, if the server sent them because this program lacks the rules.
    sent: Option<Arc<[ReplayPosition]>>,
}

impl Played {
    /// The match `at`, which has ended.
    pub(crate) async fn fetch(client: &Client, at: &MatchRef) -> Result<Self> {
        let mut played = Self::from(client.record(at).await?);
        if !played.has_rules() {
            games::meet(client, [played.record.game]).await;
            let mut sent = Vec::new();
            while sent.len() <= played.record.moves.len() {
                let more = client.positions(at, Ply(sent.len().try_into()?)).await?.positions;
                ensure!(!more.is_empty(), t!("term-replay-too-short", moves = sent.len()));
                sent.extend(more);
            }
            played.sent = Some(sent.into());
        }
        Ok(played)
    }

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
        let record = Record::read(bytes).or_else(|error| from_outside(bytes).ok_or(error))?;
        Ok(Self { export: serde_json::from_str(&Record::trim(bytes)?).ok(), ..record.into() })
    }

    /// Whether this program can work the game out, and so check it.
    pub(crate) fn has_rules(&self) -> bool {
        self.record.game.is_built_in()
    }

    /// The record, for what needs the game's rules.
    pub(crate) fn workable(&self) -> Result<&Record> {
        let reason = t!("term-no-rules", game = self.record.game.text());
        match &self.export {
            _ if self.has_rules() => Ok(&self.record),
            Some(export) => {
                bail!(t!("term-no-rules-try-match", reason = reason, id = export.id.to_string()))
            }
            None => bail!(reason),
        }
    }

    /// The position after `ply` moves, if the server sent it.
    pub(crate) fn sent(&self, ply: usize) -> Option<Moment<'_>> {
        self.sent.as_ref()?.get(ply).map(Moment::Sent)
    }

    /// Shows `visit` each position from the first. A move that cannot be made is an error.
    pub(crate) fn each(&self, mut visit: impl FnMut(Moment<'_>)) -> Result<()> {
        match &self.sent {
            Some(sent) => sent[..=self.record.moves.len()].iter().map(Moment::Sent).for_each(visit),
            None => drop(self.workable()?.replay(|position| visit(Moment::Here(position)))?),
        }
        Ok(())
    }

    /// What `look` makes of the position after the first `ply` moves.
    pub(crate) fn at<T>(&self, ply: Ply, look: impl FnOnce(Moment<'_>) -> T) -> Result<T> {
        Ok(match self.sent(ply.index()) {
            Some(moment) => look(moment),
            None => look(Moment::Here(&self.position(ply)?)),
        })
    }

    /// The number of its moves.
    pub(crate) fn last(&self) -> Ply {
        Ply(self.record.moves.len().try_into().unwrap_or(u32::MAX))
    }

    /// The seats that won, if `moment` is the end of the game.
    pub(crate) fn winners(&self, moment: Moment<'_>) -> Option<Vec<Seat>> {
        match moment {
            Moment::Here(position) => position.winners(),
            Moment::Sent(sent) if sent.to_move.is_some() => None,
            Moment::Sent(_) => self.export.as_ref()?.outcome.winners.clone(),
        }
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

    /// The seat to move after `ply` moves, if the game can be played on from there.
    pub(crate) fn mover(&self, ply: Ply) -> Result<Seat> {
        let moves = self.record.moves.len();
        ensure!(ply.index() <= moves, Usage(t!("term-replay-too-short", moves = moves)));
        let mover = self.at(ply, |moment| moment.to_move())?;
        Ok(mover.ok_or_else(|| Usage(t!("term-practice-over")))?)
    }

    /// The position after the first `ply` moves.
    pub(crate) fn position(&self, ply: Ply) -> Result<Position> {
        let mut position = Position::start(&self.workable()?.start())?;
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

    /// How it ended; `None` if it has not.
    pub(crate) fn result(&self) -> Result<Option<String>> {
        let by_the_rules = self.at(self.last(), |last| self.winners(last))?;
        let (winners, ending) = match (by_the_rules, &self.export) {
            // A seat that forfeited cannot win, whatever the bot that took it over did.
            (_, Some(export)) => (export.outcome.winners.clone(), Some(export.outcome.ending)),
            (Some(winners), None) => (Some(winners), None),
            (None, None) => return Ok(None),
        };
        Ok(Some(words::result(self.players(), self.record.seats, winners.as_deref(), ending)))
    }
}

impl From<Export> for Played {
    fn from(export: Export) -> Self {
        Self { record: export.record.clone(), export: Some(export), sent: None }
    }
}

impl From<Record> for Played {
    fn from(record: Record) -> Self {
        Self { record, export: None, sent: None }
    }
}

/// The record in `bytes`, if a server dealt it for a game from outside. Without a proof, an unknown
/// game is more likely a slip of the pen.
fn from_outside(bytes: &[u8]) -> Option<Record> {
    let record: Record = serde_json::from_str(&Record::trim(bytes).ok()?).ok()?;
    let is_dealt = record.format == Record::FORMAT && record.proof.is_some();
    (is_dealt && !record.game.is_built_in()).then_some(record)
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
