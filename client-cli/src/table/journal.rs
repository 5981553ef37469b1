//! What has been done and said at a table, in the order in which it was heard.

use std::collections::{HashSet, VecDeque};

use lozenge_protocol::{ChatLine, Entry, Happening, MatchInfo, Player};
use lozenge_rules::Seat;

use crate::words;

/// The most remarks that are kept. The whole of a long match is in its replay.
const KEPT: usize = 1000;

#[derive(Debug, Default)]
pub(crate) struct Journal {
    pub(crate) remarks: VecDeque<Remark>,
    /// Everyone who has said something.
    pub(super) speakers: Vec<Player>,
    chat_heard: HashSet<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Remark {
    pub(crate) voice: Voice,
    /// The seat and the name of whoever moved or spoke.
    pub(crate) seat: Option<Seat>,
    pub(crate) name: String,
    pub(crate) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    Move,
    /// The line of chat with this number.
    Chat(u32),
    /// The server, or this program.
    Table,
}

impl Journal {
    pub(super) fn note_entry(&mut self, entry: &Entry, info: &MatchInfo) {
        match (&entry.what, &entry.text) {
            (Happening::Moved { event, .. }, _) => self.push(Remark {
                voice: Voice::Move,
                seat: Some(event.seat),
                name: words::seat(&info.players, event.seat),
                text: event.text.clone(),
            }),
            // The server's own words would leave out the mark of a guest.
            (Happening::Joined { player: Some(player), .. }, _) => {
                self.note(format!("{} takes a seat", words::player(player)));
            }
            // Nonces are given without anyone's doing, and `verify` tells of them.
            (Happening::NonceGiven { .. }, _) | (_, None) => {}
            (_, Some(text)) => self.note(text.clone()),
        }
    }

    pub(super) fn note_chat(&mut self, line: &ChatLine, info: &MatchInfo) {
        if !self.chat_heard.insert(line.number) {
            return;
        }
        if !self.speakers.contains(&line.player) {
            self.speakers.push(line.player.clone());
        }
        let speaker = Some(line.player.id);
        let seated = info.players.iter().find(|at| at.player.as_ref().map(|p| p.id) == speaker);
        let role = if seated.is_none() { ", watching," } else { "" };
        self.push(Remark {
            voice: Voice::Chat(line.number),
            seat: seated.map(|seated| seated.seat),
            name: format!("{}{role}", words::player(&line.player)),
            text: line.text.clone(),
        });
    }

    pub(crate) fn note(&mut self, text: String) {
        self.push(Remark { voice: Voice::Table, seat: None, name: String::new(), text });
    }

    pub(super) fn keep_chat(&mut self, keep: impl Fn(u32) -> bool) {
        self.remarks.retain(|remark| !matches!(remark.voice, Voice::Chat(n) if !keep(n)));
    }

    fn push(&mut self, remark: Remark) {
        if self.remarks.len() == KEPT {
            self.remarks.pop_front();
        }
        self.remarks.push_back(remark);
    }
}

impl Remark {
    /// What comes before the text. Chat is set apart, so that it cannot pass for a move.
    pub(crate) fn lead(&self) -> String {
        match self.voice {
            Voice::Move => format!("{}: ", self.name),
            Voice::Chat(_) => format!("{} says: ", self.name),
            Voice::Table => String::new(),
        }
    }
}
