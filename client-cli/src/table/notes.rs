//! What a player should know about a match before it, while it waits, and after it.

use lozenge_protocol::{Ending, Offer, Status};

use super::{Deed, Table};
use crate::words;

/// What the host of a private rated match must be told.
const RATINGS_SHOW: &str = "Ratings are public, so the players' ratings will show that they played, even in a private match.";

impl Table {
    /// What to say on sitting down.
    pub(super) fn caution(&self) -> Option<&'static str> {
        let settings = self.current.info.settings;
        match self.status() {
            _ if self.mine().is_none() => None,
            Status::Waiting if settings.private && settings.rated => Some(RATINGS_SHOW),
            Status::Waiting | Status::Playing if self.is_daily() => Some(
                "The daily board counts only your first try, if it is public and has no hint or undo.",
            ),
            _ => None,
        }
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
        if self.empty_seats() > 0 {
            return Some(format!(
                "Waiting for {}",
                words::count(self.empty_seats(), "more player")
            ));
        }
        let awaited = self.current.info.players.iter().filter(|seated| seated.awaited);
        let names: Vec<_> = awaited.map(|seated| self.name(seated.seat)).collect();
        (!names.is_empty()).then(|| format!("Waiting for {} to come back", names.join(" and ")))
    }

    /// What there is to say after the result.
    pub(crate) fn epilogue(&self) -> Vec<String> {
        let info = &self.current.info;
        let notes = [
            (info.ending == Some(Ending::PlayedOut) && info.seats > 1)
                .then_some("The game was played to its end."),
            (self.is_daily() && info.assisted)
                .then_some("This try is off the daily board, because it had a hint or an undo."),
            (self.is_daily() && info.settings.private)
                .then_some("This try is off the daily board, because it is private."),
        ];
        notes.into_iter().flatten().map(str::to_owned).chain(words::series(info)).collect()
    }
}
