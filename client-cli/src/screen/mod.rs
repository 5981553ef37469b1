//! The full-screen client: the loop that feeds the app with keys, news and finished work.

mod app;
mod channel;
mod console;
mod page;
mod pages;
#[cfg(test)]
mod tests;
mod widgets;

use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::StreamExt;
use lozenge_client::{Connection, Notice};
use lozenge_protocol::{Command, Seek, ServerMessage, TournamentId};
use lozenge_rules::Ply;
use tokio::time::{MissedTickBehavior, interval};

use self::app::App;
use self::console::Console;
use self::page::{Page, Session};
use self::pages::{Home, PuzzlePage, Replay, Seeking, SparringPage, TournamentPage};
use crate::catalogue::t;
use crate::identity::Identity;
use crate::played::Played;
use crate::puzzle::Solving;
use crate::review::Reviewing;
use crate::sparring::Sparring;
use crate::strength::Strength;
use crate::terminal::{Look, Output};
use crate::{games, table};

/// How often clocks are drawn anew, and pages are asked whether they have something to do.
const TICK: Duration = Duration::from_millis(200);

/// The page that is shown first.
pub(crate) enum Opening {
    Home,
    /// The table that this command's answer opens.
    Table(Command),
    Seek(Seek, Option<Strength>),
    Puzzle(Box<Solving>),
    Tournament(TournamentId),
}

/// Runs until the player quits. Whatever fails before the first page is an ordinary error.
pub(crate) async fn run(identity: Identity, out: Output, opening: Opening) -> Result<()> {
    let me = identity.player().await?;
    let mut connection = me.connect().await?;
    games::learn(&me.client).await;
    let session = Session { identity: Identity { name: None, ..identity }, me };
    let mut app = App::new(Box::new(Home::new(&session)), Some(session.clone()), out.look);
    match opening {
        Opening::Home => {}
        Opening::Seek(seek, bots) => app.open(Box::new(Seeking::new(&session, seek, bots))),
        Opening::Puzzle(solving) => app.open(Box::new(PuzzlePage::new(*solving))),
        Opening::Tournament(id) => app.open(Box::new(TournamentPage::new(&session, id, None))),
        Opening::Table(command) => {
            let joins = matches!(command, Command::Join { .. });
            let ServerMessage::Watching(watching) = connection.request(command).await? else {
                bail!(t!("term-table-not-opened"));
            };
            app.sit(&watching);
            app.toast = table::own_lobby_advice(&watching.snapshot).filter(|_| joins);
        }
    }
    drive(&mut app, Some(connection)).await?;
    Ok(out.lines(app.farewell())?)
}

/// Steps through a record, with no server.
pub(crate) async fn replay(played: Played, ply: usize, look: Look) -> Result<()> {
    alone(Replay::new(played, ply, None)?, look).await
}

/// Steps through a review, from the move at `ply` or else from its first key move.
pub(crate) async fn review(
    played: Played,
    reviewing: Reviewing,
    ply: Option<Ply>,
    look: Look,
) -> Result<()> {
    alone(Replay::reviewed(played, reviewing, ply, None)?, look).await
}

pub(crate) async fn spar(sparring: Sparring, look: Look) -> Result<()> {
    alone(SparringPage::new(sparring), look).await
}

async fn alone(page: impl Page + 'static, look: Look) -> Result<()> {
    drive(&mut App::new(Box::new(page), None, look), None).await
}

async fn drive(app: &mut App, mut connection: Option<Connection>) -> Result<()> {
    let mut console = Console::open()?;
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !app.is_done() {
        if let Some(new) = app.take_connection() {
            connection = Some(new);
            console.clear()?;
        }
        if let Some(connection) = &mut connection {
            app.send_through(connection);
        }
        console.draw(|frame| app.draw(frame))?;
        tokio::select! {
            input = console.next() => match input? {
                Some(input) => app.input(&input),
                None => break,
            },
            notice = hear(&mut connection) => app.hear(&notice?),
            Some((page, outcome)) = app.work.next() => app.finish(page, outcome),
            _ = ticks.tick() => app.tick(),
        }
    }
    Ok(())
}

async fn hear(connection: &mut Option<Connection>) -> Result<Notice> {
    match connection {
        Some(connection) => Ok(connection.next().await?),
        None => std::future::pending().await,
    }
}
