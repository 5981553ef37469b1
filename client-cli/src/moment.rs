//! One position of a game that has been played.

use lozenge_protocol::ReplayPosition;
use lozenge_rules::{Event, Notation, Ply, Position, Seat, View, Viewer};

#[derive(Clone, Copy)]
pub(crate) enum Moment<'a> {
    /// Worked out by this program's own rules.
    Here(&'a Position),
    /// As the server sent it, for a game from outside. It hides nothing from any viewer.
    Sent(&'a ReplayPosition),
}

impl Moment<'_> {
    pub(crate) fn ply(self) -> Ply {
        match self {
            Self::Here(position) => position.ply(),
            Self::Sent(sent) => sent.ply,
        }
    }

    pub(crate) fn to_move(self) -> Option<Seat> {
        match self {
            Self::Here(position) => position.to_move(),
            Self::Sent(sent) => sent.to_move,
        }
    }

    pub(crate) fn view(self, viewer: Viewer) -> View {
        match self {
            Self::Here(position) => position.view(viewer),
            Self::Sent(sent) => sent.view.clone(),
        }
    }

    /// The move that led here.
    pub(crate) fn event(self, viewer: Viewer) -> Option<Event> {
        match self {
            Self::Here(position) => position.event(viewer),
            Self::Sent(sent) => sent.event.clone(),
        }
    }

    pub(crate) fn legal(self) -> Vec<Notation> {
        match self {
            Self::Here(position) => position.legal(),
            Self::Sent(ReplayPosition { view: View::Outside(view), .. }) => {
                view.table.choices.iter().map(|choice| choice.mv.clone()).collect()
            }
            Self::Sent(_) => Vec::new(),
        }
    }

    pub(crate) fn scores(self) -> Vec<i32> {
        match self {
            Self::Here(position) => position.scores(),
            Self::Sent(sent) => sent.scores.clone(),
        }
    }
}
