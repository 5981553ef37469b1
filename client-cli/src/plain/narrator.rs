//! Tells, a line at a time, what has changed at a table since it last spoke.

use std::collections::BTreeMap;
use std::io;

use lozenge_client::Address;
use lozenge_protocol::{MatchId, PlayerId, Seq, Status};
use lozenge_rules::{Notation, Seat};
use ratatui::text::{Line, Span};

use crate::catalogue::t;
use crate::draw::{self, Scene};
use crate::identity::Store;
use crate::table::{Remark, Table, Voice, orders};
use crate::terminal::{Output, WIDTH, columns, indented, wrap};
use crate::{rules_page, told, words};

/// How much of a match's past is told to someone who comes late.
const RECAP: usize = 8;

pub(super) struct Narrator {
    out: Output,
    server: Address,
    store: Store,
    told: Option<Told>,
    /// The people who have been seen here, and whether each still is.
    present: BTreeMap<PlayerId, bool>,
    last_held: String,
    last_wait: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
struct Told {
    id: MatchId,
    seq: Seq,
    status: Status,
    last_change: Seq,
}

impl Narrator {
    pub(super) fn new(out: Output, server: Address, store: Store) -> Self {
        let (present, last_held) = Default::default();
        Self { out, server, store, told: None, present, last_held, last_wait: None }
    }

    pub(super) fn catch_up(&mut self, table: &mut Table, to_person: bool) -> io::Result<()> {
        let (id, state) = (table.current.info.id, &table.current.state);
        let now = Told { id, seq: state.seq, status: state.status, last_change: table.last_change };
        let before = self.told.replace(now).filter(|told| told.id == id);
        let mut remarks = Vec::from(std::mem::take(&mut table.journal.remarks));
        if before.is_none() {
            self.present.clear();
            self.greet(table)?;
            remarks.drain(..remarks.len().saturating_sub(RECAP));
            remarks.splice(..0, self.unread(table, &remarks));
        }
        self.out.lines(remarks.iter().map(Remark::line))?;
        let has_chat = remarks.iter().any(|said| matches!(said.voice, Voice::Chat(_)));
        if let Some((&last, _)) = table.journal.chat.last_key_value()
            && has_chat
            && table.mine().is_some()
        {
            // If this fails, the lines are only shown once more.
            let _ = self.store.mark_chat_read(id, last);
        }
        self.comings_and_goings(table)?;
        if before == Some(now) {
            return Ok(());
        }
        if self.out.json {
            return self.out.json(&table.current);
        }
        let is_new_status = before.is_none_or(|told| told.status != now.status);
        if now.status == Status::Waiting {
            self.lobby(table, is_new_status)?;
        }
        if is_new_status || before.is_some_and(|told| told.last_change != now.last_change) {
            match now.status {
                // Between a player's turns the others' moves are told, and not drawn one by one.
                Status::Playing if is_new_status || table.is_my_turn() || !table.is_playing() => {
                    self.position(table)?;
                }
                Status::Waiting | Status::Playing => {}
                Status::Finished | Status::Aborted => self.ending(table, to_person)?,
            }
        }
        match table.offer_to_me() {
            Some(open) => self.out.line(t!("term-plain-offer", offer = open.offer.as_str())),
            None => Ok(()),
        }
    }

    /// The chat that a player has not been shown, and that is not in `recap`.
    fn unread(&self, table: &Table, recap: &[Remark]) -> Vec<Remark> {
        let read = self.store.chat_read(table.current.info.id);
        let is_unread = |(number, said): &(&u32, &Remark)| {
            Some(**number) > read && recap.iter().all(|told| told.voice != said.voice)
        };
        let chat = table.journal.chat.iter().filter(|_| table.mine().is_some());
        chat.filter(is_unread).map(|(_, said)| said.clone()).collect()
    }

    fn greet(&self, table: &Table) -> io::Result<()> {
        let info = &table.current.info;
        self.out.line(words::title(info.game, info.seats, words::terms(info)))?;
        if table.status() == Status::Waiting && table.empty_seats() > 0 {
            self.out.line(t!("term-plain-invite-code", code = info.code.to_string()))?;
            let invite = words::invitation(&self.server, &info.code);
            self.out.line(indented(t!("term-plain-invite-terminal", invite = invite)))?;
            let link = self.server.invite_link(&info.code);
            self.out.line(indented(t!("term-plain-invite-browser", link = link)))?;
        } else {
            self.out.line(t!("term-plain-match-code", code = info.code.to_string()))?;
        }
        self.out.lines(words::series(info))
    }

    /// Empty seats are counted once, and those who are awaited are named whenever they change.
    fn lobby(&mut self, table: &Table, is_new: bool) -> io::Result<()> {
        let (wait, is_full) = (table.waiting_for(), table.empty_seats() == 0);
        let has_changed = std::mem::replace(&mut self.last_wait, wait.clone()) != wait;
        let wait = wait.filter(|_| is_new || (is_full && has_changed));
        self.out.lines(wait.map(|wait| match table.is_host() && table.open_seats() > 0 {
            _ if table.is_invited() => t!("term-plain-invited", challenge = wait),
            true => t!("term-plain-waiting-host", waiting = wait),
            false => t!("term-plain-waiting", waiting = wait),
        }))
    }

    fn comings_and_goings(&mut self, table: &Table) -> io::Result<()> {
        for seated in &table.current.info.players {
            let Some(player) = &seated.player else { continue };
            let is_here = !table.is_away(seated);
            if is_here || self.present.contains_key(&player.id) {
                let changed = self.present.insert(player.id, is_here) == Some(!is_here);
                self.out.lines(changed.then(|| match is_here {
                    true => t!("term-plain-back", name = words::player(player)),
                    false => t!("term-plain-away", name = words::player(player)),
                }))?;
            }
        }
        Ok(())
    }

    pub(super) fn position(&self, table: &Table) -> io::Result<()> {
        let (info, state) = (&table.current.info, &table.current.state);
        if let Some(view) = &state.view {
            let scene = Scene::printed(view, table.last_event.as_ref(), info.seat, self.out.look);
            let mut picture = draw::picture(&scene);
            picture.mark_open_cells(view, &state.legal);
            self.out.line("")?;
            self.out.drawing(&picture.lines())?;
        }
        self.seats(table)?;
        if table.status() == Status::Playing { self.moves(table) } else { Ok(()) }
    }

    /// The position, after all that is told of it only to someone who asks.
    pub(super) fn board(&self, table: &Table) -> io::Result<()> {
        let beneath = table.current.state.view.iter().flat_map(draw::beneath);
        self.out.lines(beneath.flat_map(|line| wrap(&line, WIDTH)))?;
        self.position(table)
    }

    pub(super) fn seats(&self, table: &Table) -> io::Result<()> {
        let (info, view) = (&table.current.info, table.current.state.view.as_ref());
        let row = |seat: Seat| {
            let label = t!("term-plain-seat", seat = seat.0);
            let Some(seated) = table.current.seated(seat) else {
                return [label, table.vacancy(seat), String::new()];
            };
            let name = table.name(seat);
            let name =
                if info.seat == Some(seat) { t!("term-plain-you", name = name) } else { name };
            let notes = [
                view.map(|view| draw::standing(view, seat).full),
                table.clock(seat).map(|left| t!("term-plain-clock", time = words::span(left))),
                words::rating(seated),
                words::forfeit(seated),
                words::holiday(seated),
                (table.is_away(seated) && !table.status().is_over()).then(|| t!("term-away")),
            ];
            [label, name, words::commas(notes.into_iter().flatten())]
        };
        let rows = columns(&Seat::all(info.seats).map(row).collect::<Vec<_>>());
        for (seat, row) in Seat::all(info.seats).zip(rows) {
            let token = view.map_or(Span::raw(" "), |view| draw::token(view, seat, self.out.look));
            self.out.drawing(&[Line::from(vec![token, " ".into(), row.into()])])?;
        }
        let spectators = table.presence.spectators;
        self.out.lines(
            (spectators > 0).then(|| indented(t!("term-spectators", spectators = spectators))),
        )
    }

    /// The legal moves, and then the line that says whose turn it is.
    pub(super) fn moves(&self, table: &Table) -> io::Result<()> {
        let state = &table.current.state;
        match state.to_move.filter(|_| table.status() == Status::Playing) {
            Some(_) if table.is_my_turn() => {
                self.out.lines(state.view.as_ref().and_then(draw::asked))?;
                self.out.lines(move_list(&state.legal))?;
                self.out.line(t!("term-plain-your-move", ply = state.ply.0))
            }
            Some(mover) => self.out.line(t!(
                "term-plain-to-move",
                name = table.mover(mover),
                ply = state.ply.0
            )),
            None => self.out.line(t!("term-plain-nobody-to-move")),
        }
    }

    fn ending(&self, table: &Table, to_person: bool) -> io::Result<()> {
        self.position(table)?;
        self.out.line(t!("term-plain-game-over", result = words::standing(&table.current)))?;
        self.out.lines(table.epilogue())?;
        let stays = to_person && table.can_play_again();
        self.out.lines((stays && table.can_be_studied()).then(|| t!("term-plain-review")))?;
        self.out.lines(stays.then(|| t!("term-plain-again")))
    }

    pub(super) fn held(&mut self, line: &str) -> io::Result<()> {
        if std::mem::replace(&mut self.last_held, line.to_owned()) == line {
            return Ok(());
        }
        self.out.line(t!("term-plain-held", line = line))
    }

    pub(super) fn help(&self, table: &Table) -> io::Result<()> {
        self.out.line(t!("term-plain-help-moves"))?;
        self.out.lines(told::move_help(table.game()).map(indented))?;
        self.out.line(match table.game().is_built_in() {
            true => t!("term-plain-help-words"),
            false => t!("term-help-outside"),
        })?;
        self.out.line(t!("term-plain-help-orders"))?;
        let rows = orders().into_iter().map(|(form, meaning)| [indented(form), meaning]);
        self.out.lines(columns(&rows.collect::<Vec<_>>()))
    }

    pub(super) fn rules(&self, table: &Table) -> io::Result<()> {
        self.out.lines(rules_page::lines(Some(table.game())))
    }

    pub(super) fn farewell(&self, table: &Table) -> io::Result<()> {
        self.out.lines(table.farewell(&self.server))
    }
}

/// The legal moves, in order.
pub(super) fn move_list(legal: &[Notation]) -> Vec<String> {
    let mut legal = legal.to_vec();
    legal.sort_unstable();
    // The no-break space keeps a move's words on one line.
    let list: Vec<_> = legal.iter().map(|mv| mv.as_str().replace(' ', "\u{a0}")).collect();
    let lines = wrap(&t!("term-plain-moves", moves = list.join("  ")), WIDTH);
    lines.iter().map(|line| line.replace('\u{a0}', " ")).collect()
}
