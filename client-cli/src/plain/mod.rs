//! The line-by-line mode, for pipes and screen readers: the way to a table.

mod desk;
mod input;
mod narrator;
mod puzzle;
mod sitting;
mod sparring;
mod tour;

use std::time::Duration;

use anyhow::{Result, bail};
use lozenge_client::{Client, Connection, Notice};
use lozenge_protocol::{Command, Seek, ServerMessage};

use self::input::Input;
pub(crate) use self::puzzle::puzzle;
use self::sitting::Sitting;
pub(crate) use self::sparring::spar;
use crate::catalogue::t;
use crate::identity::Store;
use crate::strength::Strength;
use crate::terminal::Output;
use crate::{table, told, words};

/// Someone who is connected, and about to play or watch.
pub(crate) struct Seat {
    out: Output,
    store: Store,
    client: Client,
    connection: Connection,
    input: Input,
}

impl Seat {
    pub(crate) fn new(out: Output, store: Store, client: Client, connection: Connection) -> Self {
        Self { out, store, client, connection, input: Input::start() }
    }

    /// Sends a command that is answered by `watching`, and stays at that table.
    pub(crate) async fn enter(mut self, command: Command) -> Result<()> {
        let joins = matches!(command, Command::Join { .. });
        let ServerMessage::Watching(watching) = self.connection.request(command).await? else {
            bail!(t!("term-table-not-opened"));
        };
        self.out.lines(table::own_lobby_advice(&watching.snapshot).filter(|_| joins))?;
        Sitting::new(self, &watching).await.run().await
    }

    /// Asks for a quick match until there is one. After a long wait it takes `bots`, or offers some.
    pub(crate) async fn seek(mut self, mut seek: Seek, bots: Option<Strength>) -> Result<()> {
        let preset = seek.preset.as_ref().map(|id| words::preset(seek.game, id));
        let game = words::commas([told::game(seek.game)].into_iter().chain(preset));
        self.out.line(t!("term-plain-seeking", game = game, clock = words::clock(seek.clock)))?;
        if let Some(best) = table::better_preset(&seek).filter(|_| self.input.is_terminal) {
            let name = told::preset_name(best);
            self.out.line(t!("term-plain-better-preset", name = name, id = best.id.as_str()))?;
        }
        let (mut offered, mut held) = (false, false);
        let status = loop {
            let answer = self.connection.request(Command::Seek(seek.clone())).await?;
            let ServerMessage::Seek { seek: status, .. } = answer else { continue };
            if status.match_id.is_some() {
                break status;
            }
            if let Some(id) = status.playing {
                self.out.line(t!("term-seek-ended"))?;
                let at = words::invitation(self.client.address(), &id);
                return Ok(self.out.line(t!("term-plain-go-to", invite = at))?);
            }
            self.out.lines(words::held(&status).filter(|_| !std::mem::replace(&mut held, true)))?;
            if let Some(bots) = bots.filter(|_| status.offer_bots) {
                bots.settle(&mut seek);
            } else if status.offer_bots && !std::mem::replace(&mut offered, true) {
                self.out.line(t!("term-plain-nobody-yet"))?;
            }
            tokio::select! {
                () = tokio::time::sleep(Duration::from_secs(1)) => {}
                () = self.input.fill(), if self.input.lines.is_empty() || self.input.is_terminal => {}
            }
            if let Some(asked) = self.input.lines.back().and_then(|line| bots_asked_for(line)) {
                self.input.lines.pop_back();
                match asked {
                    Ok(bots) => bots.settle(&mut seek),
                    Err(reason) => self.out.line(t!("term-plain-refused", reason = reason))?,
                }
            }
        };
        loop {
            if let Notice::News(ServerMessage::Watching(watching)) = self.connection.next().await?
                && Some(watching.snapshot.info.id) == status.match_id
            {
                return Sitting::new(self, &watching).await.run().await;
            }
        }
    }
}

fn bots_asked_for(line: &str) -> Option<Result<Strength, String>> {
    match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["bot" | "bots"] => Some(Ok(Strength::default())),
        ["bot" | "bots", ref level @ ..] => Some(level.join(" ").parse()),
        _ => None,
    }
}
