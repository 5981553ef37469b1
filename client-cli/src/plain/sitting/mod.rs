//! A stay at one table: lines in, commands out, until the match or the input ends.

mod news;
mod review;

use std::time::Duration;

use anyhow::{Result, bail};
use lozenge_client::{Error, Notice};
use lozenge_protocol::{Command, MatchId, Offer, ServerMessage, Status, Watching};
use tokio::time::{Instant, sleep_until};

use super::Seat;
use super::narrator::Narrator;
use crate::catalogue::t;
use crate::inbox::{self, Arrivals};
use crate::table::{Deed, Errand, Order, Outcome, Table};
use crate::{games, told};

/// After the last line of a script, how long the others may take to move. It lets a script that
/// has made its last move see the result, without holding up one that plays a move a day.
pub(super) const LINGER: Duration = Duration::from_secs(2);

pub(super) struct Sitting {
    seat: Seat,
    table: Table,
    narrator: Narrator,
    /// The command on its way. The next line waits for its answer, which keeps a script in step.
    sent: Option<(u64, Then)>,
    arrivals: Arrivals,
    /// Whether the connection has yet to tell of the nonce that it is giving.
    nonce_unkept: bool,
    /// A rematch that was agreed before this stay began, which is not followed.
    old_rematch: Option<MatchId>,
    /// Whether a person has been told what a hint or an undo costs on the daily deal.
    warned: bool,
    /// Whether another table of a tournament follows, for which the later lines are meant.
    is_on_tour: bool,
    done: bool,
}

/// What follows when a command has been carried out.
#[derive(Clone, Copy, PartialEq)]
enum Then {
    Stay,
    Go,
}

impl Sitting {
    pub(super) async fn new(seat: Seat, watching: &Watching) -> Self {
        games::meet(&seat.client, [watching.snapshot.info.game]).await;
        let narrator = Narrator::new(seat.out, seat.client.address().clone(), seat.store.clone());
        let me = seat.connection.player().map(|me| me.id);
        let (table, old_rematch) = (Table::new(watching, me), watching.snapshot.info.rematch);
        Self {
            seat,
            table,
            narrator,
            sent: None,
            arrivals: Arrivals::default(),
            nonce_unkept: false,
            old_rematch,
            warned: false,
            is_on_tour: false,
            done: false,
        }
    }

    pub(super) async fn run(mut self) -> Result<()> {
        self.stay().await?;
        Ok(self.narrator.farewell(&self.table)?)
    }

    /// Stays at one table of a tournament, and gives the seat back if its match has ended.
    pub(super) async fn play_round(mut self) -> Result<Option<Seat>> {
        self.is_on_tour = true;
        self.stay().await?;
        if !self.table.status().is_over() {
            return Ok(None);
        }
        if self.seat.input.is_terminal {
            self.drop_held(self.seat.input.lines.len())?;
        }
        self.seat.connection.send(Command::Unwatch { at: self.table.at() })?;
        Ok(Some(self.seat))
    }

    async fn stay(&mut self) -> Result<()> {
        // A script reads only of its own table.
        if self.seat.input.is_terminal && self.table.me.is_some() {
            self.seat.connection.send(Command::WatchNotices { since: None })?;
        }
        let mut stirred = Instant::now();
        loop {
            self.nonce_unkept |= self.table.mine().is_some_and(|mine| mine.nonce_due);
            self.narrator.catch_up(&mut self.table, self.seat.input.is_terminal)?;
            self.take_orders().await?;
            let is_idle = self.sent.is_none();
            if self.done || (is_idle && self.has_ended()) {
                break;
            }
            let has_a_part =
                self.table.mine().is_some() || self.table.is_host() || self.table.is_invited();
            let is_leaving = is_idle && self.seat.input.is_spent() && has_a_part;
            if is_leaving && !self.is_worth_lingering() {
                break;
            }
            tokio::select! {
                notice = self.seat.connection.next() => self.hear(notice?).await?,
                () = self.seat.input.fill() => {}
                () = sleep_until(stirred + LINGER), if is_leaving => break,
            }
            stirred = Instant::now();
        }
        Ok(())
    }

    async fn hear(&mut self, notice: Notice) -> Result<()> {
        self.table.hear(&notice);
        if let Err(error) = self.seat.store.witness(&notice) {
            self.seat.out.line(told::error(&*error))?;
        }
        let out = self.seat.out;
        match notice {
            Notice::News(ServerMessage::Notices { .. }) => self.tell_news().await?,
            Notice::Answer { result: Ok(ServerMessage::Notices { channel, .. }), .. } => {
                self.arrivals = Arrivals::after(channel.seq);
                self.recall_orders().await?;
            }
            Notice::Answer { ticket, result, .. } => {
                let Some((_, then)) = self.sent.take_if(|(sent, _)| *sent == ticket) else {
                    return Ok(());
                };
                match result {
                    Ok(ServerMessage::Hint { hint, .. }) => {
                        out.line(t!("term-hint", notation = hint.mv.as_str()))?;
                    }
                    Ok(ServerMessage::Watching(watching)) => self.sit_at(watching)?,
                    Ok(_) => self.done = then == Then::Go,
                    Err(Error::Refused(problem)) => self.refuse(&told::problem(&problem))?,
                    Err(_) => out.line(t!("term-in-doubt"))?,
                }
            }
            Notice::NonceGiven { .. } => self.nonce_unkept = false,
            Notice::Reconnecting => {
                out.line(t!("term-plain-reconnecting"))?;
                out.lines(self.table.is_on_the_clock().then(|| t!("term-plain-clock-running")))?;
            }
            Notice::Reconnected => {
                self.narrator.catch_up(&mut self.table, self.seat.input.is_terminal)?;
                out.line(t!("term-plain-reconnected"))?;
            }
            Notice::Closed { match_id, problem, .. } if match_id == self.table.current.info.id => {
                let is_leaving = matches!(self.sent, Some((_, Then::Go)));
                if !is_leaving {
                    bail!(Error::Refused(problem));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Goes on at the table that an accepted challenge or a new one has opened.
    fn sit_at(&mut self, watching: Box<Watching>) -> Result<()> {
        if watching.snapshot.info.id == self.table.current.info.id {
            self.table.hear(&Notice::News(ServerMessage::Watching(watching)));
        } else {
            self.seat.connection.send(Command::Unwatch { at: self.table.at() })?;
            self.table = Table::new(&watching, self.table.me);
        }
        Ok(())
    }

    /// Carries out lines until one must wait. A person's later lines may pass one that waits.
    async fn take_orders(&mut self) -> Result<()> {
        let mut next = 0;
        let is_past = self.is_on_tour && self.table.status().is_over();
        while self.sent.is_none() && !self.done && !is_past {
            let input = &mut self.seat.input;
            if next == input.lines.len() && !input.top_up() {
                break;
            }
            let (line, is_terminal) = (input.lines[next].clone(), input.is_terminal);
            let order = self.table.read(&line);
            if order.as_ref().is_ok_and(|order| self.must_wait(order)) {
                if !is_terminal {
                    break;
                }
                self.narrator.held(&line)?;
                next += 1;
                continue;
            }
            self.seat.input.lines.remove(next);
            match order {
                _ if line.is_empty() => self.drop_held(std::mem::take(&mut next))?,
                Ok(order) => self.obey(order).await?,
                Err(reason) => self.refuse(&reason)?,
            }
        }
        Ok(())
    }

    fn drop_held(&mut self, held: usize) -> Result<()> {
        for line in self.seat.input.lines.drain(..held) {
            self.seat.out.line(t!("term-plain-dropped", line = line))?;
        }
        Ok(())
    }

    fn must_wait(&self, order: &Order) -> bool {
        let (table, is_script) = (&self.table, !self.seat.input.is_terminal);
        let is_over = table.status().is_over();
        if !table.is_playing() || (is_over && !is_script) {
            return false;
        }
        if is_over {
            return self.awaits_rematch() && !matches!(order, Order::Deed(Deed::Decline));
        }
        let in_lobby = table.status() == Status::Waiting;
        match order {
            Order::Deed(Deed::Move(_) | Deed::Phrase(_)) => !table.is_my_turn(),
            _ if !is_script => false,
            Order::Deed(Deed::Hint) | Order::Moves => !table.is_my_turn(),
            Order::Review(_) | Order::Errand(Errand::Practise(_)) => !table.is_my_turn(),
            Order::Deed(Deed::Offer(Offer::Rematch)) => true,
            Order::Deed(Deed::Accept(_)) => table.offer_to_me().is_none(),
            Order::Errand(Errand::Invite(_)) => !in_lobby,
            Order::Deed(Deed::Offer(_) | Deed::Resign)
            | Order::Board
            | Order::Errand(Errand::ShowOrders | Errand::Standing(_) | Errand::Plan(_)) => in_lobby,
            Order::Deed(Deed::Start) => {
                table.current.info.players.len() < games::describe(table.game()).min_seats.into()
            }
            Order::Quit => in_lobby && self.nonce_unkept,
            _ => false,
        }
    }

    async fn obey(&mut self, order: Order) -> Result<()> {
        let table = &self.table;
        if matches!(&order, Order::Deed(deed) if table.spoils_daily(deed))
            && !std::mem::replace(&mut self.warned, true)
        {
            self.seat.out.line(t!("term-plain-spoils-daily"))?;
            if self.seat.input.is_terminal {
                return Ok(self.seat.out.line(t!("term-plain-type-again"))?);
            }
        }
        match order {
            // What is left of a script has no match to be played in, and may have no end.
            Order::Deed(Deed::Move(_) | Deed::Phrase(_) | Deed::Hint)
                if table.status().is_over() && !self.seat.input.is_terminal =>
            {
                self.done = true;
            }
            Order::Deed(deed) => match table.command(deed) {
                Ok(command) => self.send(command)?,
                Err(reason) => self.refuse(&reason)?,
            },
            Order::Errand(errand) => match table.run(errand, &self.seat.client).await {
                // The answer comes after the update, so the next line finds the table changed.
                Ok(Outcome::Logged) => self.send(Command::Ping)?,
                Ok(Outcome::Said(text)) => self.seat.out.line(text)?,
                Ok(Outcome::Orders(orders)) => {
                    self.seat.out.lines(table.orders_in_full(&orders))?;
                    self.send(Command::Ping)?;
                }
                Ok(Outcome::Opens(command)) => self.send(*command)?,
                Err(error) => self.refuse(&told::error(&*error))?,
            },
            Order::Review(ply) => {
                if let Err(error) = self.review(ply).await {
                    self.refuse(&told::error(&*error))?;
                }
            }
            Order::Inbox => match self.seat.client.notifications().await {
                Ok(all) => self.seat.out.lines(inbox::lines(&all))?,
                Err(error) => self.refuse(&told::error(&error))?,
            },
            Order::Chat => self.seat.out.lines(table.journal.chat_lines())?,
            Order::Moves => self.narrator.moves(table)?,
            Order::Board => self.narrator.board(table)?,
            Order::Who => self.narrator.seats(table)?,
            Order::Rules => self.narrator.rules(table)?,
            Order::Help => self.narrator.help(table)?,
            Order::Quit => self.done = true,
        }
        Ok(())
    }

    fn send(&mut self, command: Command) -> Result<()> {
        let goes = matches!(command, Command::Leave { .. } | Command::DeclineChallenge { .. });
        self.sent =
            Some((self.seat.connection.send(command)?, if goes { Then::Go } else { Then::Stay }));
        Ok(())
    }

    fn refuse(&self, reason: &str) -> std::io::Result<()> {
        self.seat.out.line(t!("term-plain-refused", reason = reason))
    }

    /// A person stays after the end, to talk and to play again.
    fn has_ended(&self) -> bool {
        let table = &self.table;
        let stays =
            table.can_play_again() && (self.seat.input.is_terminal || self.awaits_rematch());
        table.status().is_over() && !stays
    }

    /// Whether this seat has asked for a rematch that has yet to be opened here.
    fn awaits_rematch(&self) -> bool {
        let info = &self.table.current.info;
        let mut rematches = info.offers.iter().filter(|open| open.offer == Offer::Rematch);
        info.rematch.is_some_and(|id| Some(id) != self.old_rematch)
            || rematches.any(|open| info.seat.is_some_and(|seat| open.seats.contains(&seat)))
    }

    /// With no line left: whether something that needs no line is about to happen.
    fn is_worth_lingering(&self) -> bool {
        match self.table.status() {
            Status::Waiting => self.nonce_unkept || self.table.empty_seats() == 0,
            _ if self.seat.input.is_terminal => false,
            _ => self.nonce_unkept || !self.table.is_my_turn(),
        }
    }
}
