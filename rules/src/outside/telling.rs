//! What clients are sent of a game whose types they do not have.

use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::running::Telling;
use crate::table::Table;
use crate::{Detail, Game, GameId, View, Viewer};

/// A position of a game from outside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct OutsideView {
    /// The game's id.
    pub id: String,
    /// The position, for any client to draw.
    pub table: Table,
    /// The game's own view, for a bot or a drawing that knows the game.
    pub view: Value,
}

/// A move of a game from outside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct OutsideEvent {
    /// The game's id.
    pub id: String,
    /// The keys that it touched on the table; none if the move is a secret.
    pub touches: Vec<String>,
    /// The game's own event.
    pub event: Value,
}

/// Tells a game as a table, and in its own English.
#[derive(Clone, Copy)]
pub(crate) struct AsTable {
    pub(crate) id: GameId,
    pub(crate) has_secrets: bool,
}

impl<G: Game<View: Serialize, Event: Serialize>> Telling<G> for AsTable {
    const IS_TRUSTED: bool = false;

    fn view(self, game: &G, viewer: Viewer, legal: impl FnOnce() -> Vec<G::Move>) -> View {
        let view = game.view(viewer);
        let may_know = !self.has_secrets || game.to_move().is_some_and(|seat| viewer.sees(seat));
        let table = G::table(&view).offering::<G>(if may_know { legal() } else { Vec::new() });
        View::Outside(OutsideView { id: self.id.to_string(), table, view: json(&view) })
    }

    fn event(self, event: G::Event, mv: Option<G::Move>) -> (Sentence, Detail) {
        let (id, touches) = (self.id.to_string(), mv.map(G::touches).unwrap_or_default());
        // not-words: the catalogue does not have this game.
        let sentence = Sentence::verbatim(event.to_string());
        (sentence, Detail::Outside(OutsideEvent { id, touches, event: json(&event) }))
    }

    // not-words: the catalogue does not have this game.
    fn refusal(self, rule: &G::Refusal) -> Sentence {
        Sentence::verbatim(rule.to_string())
    }
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a view or an event can be written as JSON")
}
