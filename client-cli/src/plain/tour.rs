//! A stay in a tournament: at each of one's tables in turn, and waiting between them.

use std::pin::pin;

use anyhow::{Result, bail};
use lozenge_client::Notice;
use lozenge_protocol::{EntrantState, MatchId, ServerMessage, Tournament};
use tokio::time::{Instant, sleep_until};

use super::Seat;
use super::sitting::{LINGER, Sitting};
use crate::catalogue::t;
use crate::{games, table, tournament, words};

impl Seat {
    /// Stays until the tournament ends, the player is no longer paired, or the input ends.
    pub(crate) async fn tour(mut self, mut now: Tournament) -> Result<()> {
        let (out, me) = (self.out, self.connection.player().map(|me| me.id));
        let invite = words::invitation(self.client.address(), &now.info.code);
        games::meet(&self.client, [now.info.settings.game]).await;
        out.listing(&now, || out.lines(tournament::introduction(&now, me)))?;
        out.lines(self.input.is_terminal.then(|| t!("term-tour-help")))?;
        let mut sat = None;
        while !tournament::is_over(&now) {
            let due = me.and_then(|me| tournament::table_of(&now, me));
            if let Some(id) = due.filter(|_| due != sat) {
                let Some(seat) = self.sit(id).await? else {
                    return Ok(out.line(t!("term-tour-seat-kept", invite = invite))?);
                };
                (self, sat) = (seat, due);
            }
            match me.and_then(|me| tournament::state_of(&now, me)) {
                Some(EntrantState::In | EntrantState::Out) => {}
                Some(EntrantState::Removed) => return Ok(()),
                None => return Ok(out.line(t!("term-tournament-left", invite = invite))?),
                _ => return Ok(out.line(t!("term-tour-gone", invite = invite))?),
            }
            let Some(new) = self.wait(&now, sat.is_some()).await? else {
                return Ok(out.line(t!("term-tour-place-kept", invite = invite))?);
            };
            out.listing(&new, || out.lines(tournament::news(&now, &new, me)))?;
            now = new;
        }
        Ok(())
    }

    /// Gives the seat back if the match was played to its end.
    async fn sit(mut self, id: MatchId) -> Result<Option<Self>> {
        let answer = self.connection.request(table::watch(id.into())).await?;
        let ServerMessage::Watching(watching) = answer else { bail!(t!("term-table-not-opened")) };
        Sitting::new(self, &watching).await.play_round().await
    }

    /// The next change, or nothing if the player goes. One who has played `lingers` for their result.
    async fn wait(&mut self, now: &Tournament, lingers: bool) -> Result<Option<Tournament>> {
        let (out, client) = (self.out, self.client.clone());
        // It is the socket that tells of a break.
        let mut changed = pin!(tournament::changed(&client, now.info.id, now.seq, || {}));
        let leaves_at = Instant::now() + LINGER * u32::from(lingers);
        loop {
            while let Some(line) = self.input.lines.pop_front() {
                match line.trim_start_matches(['\u{feff}', '/']).to_lowercase().as_str() {
                    "" => {}
                    "quit" | "exit" => return Ok(None),
                    "leave" => {
                        return Ok(Some(client.leave_tournament(&now.info.id.to_string()).await?));
                    }
                    "standings" => out.lines(tournament::standings(now, usize::MAX))?,
                    "pairings" => out.lines(tournament::pairings(now, &now.pairings, None))?,
                    _ if self.input.is_terminal => out.line(t!("term-tour-help"))?,
                    // The rest of a script is for the next table.
                    _ => {
                        self.input.lines.push_front(line);
                        break;
                    }
                }
            }
            tokio::select! {
                new = &mut changed => return Ok(Some(new?)),
                notice = self.connection.next() => match notice? {
                    Notice::Reconnecting => out.line(t!("term-plain-reconnecting"))?,
                    Notice::Reconnected => out.line(t!("term-plain-reconnected"))?,
                    _ => {}
                },
                () = self.input.fill() => {}
                () = sleep_until(leaves_at), if self.input.is_spent() => return Ok(None),
            }
        }
    }
}
