//! What has been done and said at a table, in the order in which it was heard.

use std::collections::{BTreeMap, VecDeque};

use lozenge_protocol::{ChatLine, Entry, Happening, MatchInfo, Player};
use lozenge_rules::Seat;

use crate::catalogue::t;
use crate::{told, words};

/// The most remarks that are kept. The whole of a long match is in its replay.
const KEPT: usize = 1000;

#[derive(Debug, Default)]
pub(crate) struct Journal {
    pub(crate) remarks: VecDeque<Remark>,
    /// Everyone who has said something.
    pub(crate) speakers: Vec<Player>,
    /// The lines of `chat` as they came, which a report names.
    pub(crate) lines: BTreeMap<u32, ChatLine>,
    /// The whole chat, by number, however many moves have been told since.
    pub(crate) chat: BTreeMap<u32, Remark>,
    /// The seats that a bot has taken over, as far as the log has been read.
    forfeited: Vec<Seat>,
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
    /// Notes the seats that were given up before `entries`, which may be only the end of a long log.
    pub(super) fn recall_forfeits(&mut self, entries: &[Entry], info: &MatchInfo) {
        let is_told = |gone| {
            entries
                .iter()
                .any(|it| matches!(it.what, Happening::Forfeited { seat, .. } if seat == gone))
        };
        let gone = info.players.iter().filter(|seated| seated.forfeit.is_some());
        self.forfeited.extend(gone.map(|seated| seated.seat).filter(|&seat| !is_told(seat)));
    }

    pub(super) fn note_entry(&mut self, entry: &Entry, info: &MatchInfo) {
        if let Happening::Forfeited { seat, .. } = entry.what {
            self.forfeited.push(seat);
        }
        match &entry.what {
            Happening::Moved { event, .. } => self.push(Remark {
                voice: Voice::Move,
                seat: Some(event.seat),
                name: match self.forfeited.contains(&event.seat) {
                    true => words::stand_in(&info.players, event.seat),
                    false => words::seat(&info.players, event.seat),
                },
                text: told::event(event),
            }),
            // The server's own words would leave out the mark of a guest.
            Happening::Joined { player: Some(player), .. } => {
                self.note(t!("term-takes-a-seat", name = words::player(player)));
            }
            // Nonces are given without anyone's doing, and `verify` tells of them.
            Happening::NonceGiven { .. } => {}
            _ => told::entry(entry).into_iter().for_each(|text| self.note(text)),
        }
    }

    pub(super) fn note_chat(&mut self, line: &ChatLine, info: &MatchInfo) {
        if self.chat.contains_key(&line.number) {
            return;
        }
        if !self.speakers.contains(&line.player) {
            self.speakers.push(line.player.clone());
        }
        let speaker = Some(line.player.id);
        let seated = info.players.iter().find(|at| at.player.as_ref().map(|p| p.id) == speaker);
        let remark = Remark {
            voice: Voice::Chat(line.number),
            seat: seated.map(|seated| seated.seat),
            name: words::player(&line.player),
            text: line.text.clone(),
        };
        self.lines.insert(line.number, line.clone());
        self.chat.insert(line.number, remark.clone());
        self.push(remark);
    }

    /// The whole chat as lines of text.
    pub(crate) fn chat_lines(&self) -> Vec<String> {
        let lines: Vec<_> = self.chat.values().map(Remark::line).collect();
        if lines.is_empty() { vec![t!("term-chat-empty")] } else { lines }
    }

    pub(crate) fn note(&mut self, text: String) {
        self.push(Remark { voice: Voice::Table, seat: None, name: String::new(), text });
    }

    pub(super) fn keep_chat(&mut self, keep: impl Fn(u32) -> bool) {
        self.lines.retain(|&number, _| keep(number));
        self.chat.retain(|&number, _| keep(number));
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
    /// The remark with its speaker. Chat is set apart, so that it cannot pass for a move.
    pub(crate) fn line(&self) -> String {
        let (name, text) = (self.name.as_str(), self.text.as_str());
        match (self.voice, self.seat) {
            (Voice::Move, _) => t!("term-moved", name = name, event = text),
            (Voice::Chat(_), Some(_)) => t!("term-says", name = name, text = text),
            (Voice::Chat(_), None) => t!("term-spectator-says", name = name, text = text),
            (Voice::Table, _) => text.to_owned(),
        }
    }
}
