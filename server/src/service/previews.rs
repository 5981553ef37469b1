//! What a link shows where it is pasted.
//!
//! A private match's code is its key, but whoever fetches a preview is a chat service, which keeps
//! what it reads and shows it to others. So a code opens nothing here: only what is public is told.

use std::sync::Arc;
use std::time::Duration;

use lozenge_protocol::{Format, MatchRef, Status};
use lozenge_words::{Arg, Sentence, say};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use crate::runtime::tasks::Tasks;
use crate::storage::previews::{self, PublicMatch, PublicTournament};
use crate::storage::{Db, LOCK_TIMEOUT};
use crate::values::error::Result;
use crate::values::games::Games;

/// The longest that a page waits for its preview.
const PATIENCE: Duration = Duration::from_millis(400);
/// How many of the database's connections previews may hold, however many are asked for.
const AT_ONCE: usize = 2;

/// What an address leads to.
#[derive(Debug)]
pub enum Link {
    /// The browser takes a tournament's code here too.
    Invite(MatchRef),
    Match(MatchRef),
    Tournament(MatchRef),
}

#[derive(Debug)]
pub struct Preview {
    pub title: Sentence,
    pub description: Sentence,
}

/// That of the site itself, and of everything that is private, unknown or not to be had in time.
impl Default for Preview {
    fn default() -> Self {
        Self { title: say!("preview-name"), description: say!("preview-site") }
    }
}

#[derive(Debug)]
pub struct Previews {
    db: Db,
    games: Games,
    turns: Arc<Semaphore>,
    tasks: Tasks,
}

impl Previews {
    pub fn new(db: Db, games: Games, tasks: Tasks) -> Self {
        Self { db, games, turns: Semaphore::new(AT_ONCE).into(), tasks }
    }

    pub async fn of(self: Arc<Self>, link: Link) -> Preview {
        timeout(PATIENCE, self.in_turn(link)).await.ok().flatten().unwrap_or_default()
    }

    /// A query that nobody waits for any more still has its connection, so it keeps its turn too.
    async fn in_turn(self: Arc<Self>, link: Link) -> Option<Preview> {
        let turn = self.turns.clone().acquire_owned().await.ok()?;
        let (tell, told) = oneshot::channel();
        self.tasks.clone().spawn(async move {
            let _turn = turn;
            match timeout(2 * LOCK_TIMEOUT, self.find(&link)).await {
                Ok(Ok(found)) => drop(tell.send(found)),
                failed => tracing::debug!(?failed, "a preview failed"),
            }
        });
        told.await.ok()?
    }

    async fn find(&self, link: &Link) -> Result<Option<Preview>> {
        if let Link::Invite(at) | Link::Match(at) = link
            && let Some(found) = previews::of_match(&self.db, at).await?
        {
            return Ok(Some(self.of_match(found)));
        }
        let (Link::Invite(at) | Link::Tournament(at)) = link else { return Ok(None) };
        Ok(previews::of_tournament(&self.db, at).await?.map(|found| self.of_tournament(found)))
    }

    fn of_match(&self, PublicMatch { game, status, seats, mut names }: PublicMatch) -> Preview {
        // Only once all seats are filled does the row tell how many have bots.
        let bots = seats.saturating_sub(names.len());
        if bots > 0 && matches!(status, Status::Playing | Status::Finished) {
            names.push(Arg::from(say!("preview-bots", count = bots)));
        }
        let game = self.games.name(game);
        Preview {
            title: if names.is_empty() {
                game
            } else {
                say!("preview-match", game = game, players = names)
            },
            description: say!("preview-match-state", status = status.as_str(), seats = seats),
        }
    }

    fn of_tournament(&self, found: PublicTournament) -> Preview {
        let PublicTournament { name, settings, status, entrants } = found;
        let format = match settings.format {
            Format::Swiss if settings.seats == 1 => "race",
            Format::Swiss => "swiss",
            Format::RoundRobin => "round_robin",
            Format::Knockout => "knockout",
            Format::Arena => "arena",
            _ => "other",
        };
        Preview {
            // not-words: its organiser's own.
            title: Sentence::verbatim(name),
            description: say!(
                "preview-tournament",
                game = self.games.name(settings.game),
                format = say!("preview-format", format = format),
                count = entrants,
                state = say!("preview-tournament-state", status = status.as_str()),
            ),
        }
    }
}
