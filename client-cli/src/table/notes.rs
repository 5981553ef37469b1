//! What a player should know about a match before it, while it waits, and after it.

use lozenge_protocol::{Ending, Offer, Orders, Status};
use lozenge_rules::Notation;

use super::{Deed, Table};
use crate::catalogue::t;
use crate::{games, told, words};

impl Table {
    /// What to say on sitting down.
    pub(super) fn caution(&self) -> Option<String> {
        let settings = self.current.info.settings;
        match self.status() {
            _ if self.mine().is_none() => None,
            Status::Waiting if settings.private && settings.rated => {
                Some(t!("term-caution-ratings"))
            }
            Status::Waiting | Status::Playing if self.is_daily() => Some(t!("term-caution-daily")),
            _ => None,
        }
    }

    /// What sets this match's preset apart from the inventors' rules, before it is over.
    pub(super) fn preset_note(&self) -> Option<String> {
        let id = self.current.info.preset.as_ref().filter(|_| !self.status().is_over())?;
        let preset = games::describe(self.game()).preset(id).ok()?;
        let (name, meaning) = (told::preset_name(preset), told::preset_meaning(preset));
        let differs = preset.rules > 1 || preset.options.iter().next().is_some();
        differs.then(|| t!("term-preset-note", name = name, meaning = meaning))
    }

    /// Whether `deed` would take this try off the daily board.
    pub(crate) fn spoils_daily(&self, deed: &Deed) -> bool {
        let info = &self.current.info;
        let counts = self.is_daily() && !info.assisted && !info.settings.private;
        let assists = matches!(deed, Deed::Hint | Deed::Offer(Offer::Takeback));
        counts && assists && self.status() == Status::Playing && self.is_playing()
    }

    /// Whom a lobby waits for, if anyone.
    pub(crate) fn waiting_for(&self) -> Option<String> {
        let invited = &self.current.info.invited;
        if self.is_invited() {
            return Some(t!("term-challenges-you", name = words::host(&self.current.info)));
        }
        if self.open_seats() == 0 && !invited.is_empty() {
            let names = words::together(invited.iter().map(words::player));
            return Some(t!("term-waiting-for-answer", names = names));
        }
        if self.empty_seats() > 0 {
            return Some(t!("term-waiting-for-players", players = self.empty_seats()));
        }
        let awaited = self.current.info.players.iter().filter(|seated| seated.awaited);
        let names: Vec<_> = awaited.map(|seated| self.name(seated.seat)).collect();
        (!names.is_empty()).then(|| t!("term-waiting-for-return", names = words::together(names)))
    }

    /// The orders that this player has left, if any.
    pub(crate) fn orders_left(&self, orders: &Orders) -> Vec<String> {
        let specs = &games::describe(self.game()).orders;
        let standing = orders.standing.as_ref().map(|id| {
            let meaning = specs.iter().find(|spec| spec.id == *id).map_or(id.clone(), told::order);
            t!("term-standing-order", order = meaning)
        });
        let moves: Vec<_> = orders.moves.iter().map(Notation::as_str).collect();
        let planned = (!moves.is_empty()).then(|| t!("term-planned", moves = moves.join("; ")));
        planned.into_iter().chain(standing).collect()
    }

    /// The same, and the standing orders to choose from if none stands.
    pub(crate) fn orders_in_full(&self, orders: &Orders) -> Vec<String> {
        let mut lines = self.orders_left(orders);
        if lines.is_empty() {
            lines.push(t!("term-no-orders"));
        }
        let specs =
            games::describe(self.game()).orders.iter().filter(|_| orders.standing.is_none());
        lines.extend(specs.map(|spec| {
            t!("term-standing-choice", id = spec.id.as_str(), order = told::order(spec))
        }));
        lines
    }

    /// What there is to say after the result.
    pub(crate) fn epilogue(&self) -> Vec<String> {
        let info = &self.current.info;
        let notes = [
            (info.ending == Some(Ending::PlayedOut) && info.seats > 1)
                .then(|| t!("term-played-out")),
            info.sealed.then(|| t!("term-sealed")),
            (self.is_daily() && info.assisted).then(|| t!("term-off-daily-assisted")),
            (self.is_daily() && info.settings.private).then(|| t!("term-off-daily-private")),
        ];
        notes.into_iter().flatten().chain(words::series(info)).collect()
    }
}
