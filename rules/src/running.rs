//! A game behind moves written as text, with its own types hidden.

use std::any::Any;

use lozenge_words::{Catalogue, Say, Sentence};

use crate::tomb::Tomb;
use crate::{
    Detail, Event, Game, Notation, ParseMoveError, Ply, Position, Refused, Seat, View, Viewer,
};

/// The most JSON in which a game from outside may show a position, its last move and its legal ones.
const MOST_SHOWN_BYTES: usize = 256 << 10;

/// [`Game`] without its associated types.
pub(crate) trait AnyGame: Send + Sync {
    fn boxed(&self) -> Box<dyn AnyGame>;
    /// The `Game` itself.
    fn typed(&self) -> &dyn Any;
    fn to_move(&self) -> Option<Seat>;
    fn legal(&self) -> Vec<Notation>;
    fn write_legal(&self, json: &mut Vec<u8>);
    fn play(&mut self, text: &str) -> Result<Notation, Refused>;
    fn notation(&self, text: &str) -> Result<Notation, ParseMoveError>;
    fn rehearse(&self);
    fn view(&self, viewer: Viewer) -> View;
    fn event(&self, ply: Ply, viewer: Viewer) -> Option<Event>;
    fn scores(&self) -> Vec<i32>;
    fn winners(&self) -> Vec<Seat>;
    fn standing(&self) -> Vec<i32>;
    fn is_out(&self, seat: Seat) -> bool;
    fn obey(&self, id: &str) -> Option<Notation>;
    fn save(&self) -> Option<Vec<u8>>;
    /// The game of this type that was saved at `ply`.
    fn restored(&self, ply: Ply, saved: &[u8]) -> Option<Box<dyn AnyGame>>;

    /// Does a search of this game where its own code is run.
    fn host(&self, search: Box<dyn FnOnce() + Send>) {
        search();
    }
}

/// How a game's views, events and refusals are told to clients.
pub(crate) trait Telling<G: Game>: Copy + Send + Sync + 'static {
    /// Whether the game is known to end, and to write moves that it can read and JSON can hold.
    const IS_TRUSTED: bool;

    fn view(self, game: &G, viewer: Viewer, legal: impl FnOnce() -> Vec<G::Move>) -> View;
    /// `mv` is absent if the viewer may not know it.
    fn event(self, event: G::Event, mv: Option<G::Move>) -> (Sentence, Detail);
    fn refusal(self, rule: &G::Refusal) -> Sentence;
}

/// Tells a game through its variants of [`View`] and [`Detail`], in the catalogue's sentences.
#[derive(Clone, Copy)]
pub(crate) struct AsVariant;

impl<G: Game<View: Into<View>, Event: Into<Detail> + Say, Refusal: Say>> Telling<G> for AsVariant {
    const IS_TRUSTED: bool = true;

    fn view(self, game: &G, viewer: Viewer, legal: impl FnOnce() -> Vec<G::Move>) -> View {
        let mut view = game.view(viewer).into();
        // The one built-in game that is drawn from its table. Its legal moves are no secret.
        if let View::Tomb(view) = &mut view {
            let legal = legal().into_iter().filter_map(|mv| mv.to_string().parse().ok());
            view.table = Some(Tomb::table(view).offering::<Tomb>(legal.collect()));
        }
        view
    }

    fn event(self, event: G::Event, _: Option<G::Move>) -> (Sentence, Detail) {
        (event.sentence(), event.into())
    }

    fn refusal(self, rule: &G::Refusal) -> Sentence {
        rule.sentence()
    }
}

/// A game with its last move.
#[derive(Clone)]
pub(crate) struct Running<G: Game, T> {
    game: G,
    telling: T,
    made: u32,
    last: Option<(Seat, G::Move, G::Played)>,
}

impl<G: Game, T: Telling<G>> Running<G, T> {
    pub(crate) fn new(game: G, telling: T) -> Self {
        Self { game, telling, made: 0, last: None }
    }

    /// Whether it has been stopped, though its rules would go on.
    fn is_cut_off(&self) -> bool {
        !T::IS_TRUSTED && self.made >= Position::MOST_OUTSIDE_MOVES && self.game.to_move().is_some()
    }

    fn moves(&self) -> Vec<G::Move> {
        let mut moves = Vec::with_capacity(160);
        if T::IS_TRUSTED || self.to_move().is_some() {
            self.game.legal(&mut moves);
        }
        moves
    }
}

impl<G: Game, T: Telling<G>> AnyGame for Running<G, T> {
    fn boxed(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn typed(&self) -> &dyn Any {
        &self.game
    }

    fn to_move(&self) -> Option<Seat> {
        self.game.to_move().filter(|_| !self.is_cut_off())
    }

    fn legal(&self) -> Vec<Notation> {
        self.moves().iter().map(Notation::of).collect()
    }

    fn write_legal(&self, json: &mut Vec<u8>) {
        if !T::IS_TRUSTED {
            return json.extend(serde_json::json!(self.legal()).to_string().bytes());
        }
        json.push(b'[');
        let moves = self.moves();
        for &mv in &moves {
            json.push(b'"');
            G::spell(mv, json);
            json.extend_from_slice(b"\",");
        }
        if !moves.is_empty() {
            json.pop();
        }
        json.push(b']');
    }

    fn play(&mut self, text: &str) -> Result<Notation, Refused> {
        let seat = self.to_move().ok_or(Refused::OVER)?;
        let mv = text.parse().map_err(Refused::unreadable)?;
        let written = Notation::of(&mv);
        // not-words: a fault in a game, for its maker. Once stored, the move could not be replayed.
        assert!(T::IS_TRUSTED || written.stands_for(mv), "a move is not read as it is written");
        let illegal = |rule| Refused::illegal(&rule, self.telling.refusal(&rule));
        self.last = Some((seat, mv, self.game.play(mv).map_err(illegal)?));
        self.made += 1;
        Ok(written)
    }

    fn notation(&self, text: &str) -> Result<Notation, ParseMoveError> {
        Ok(Notation::of(&text.parse::<G::Move>()?))
    }

    // not-words: faults in a game, for its maker.
    fn rehearse(&self) {
        if T::IS_TRUSTED {
            return;
        }
        let legal = self.legal();
        assert!(self.to_move().is_none() || !legal.is_empty(), "the seat to move has no move");
        let seats = Seat::all(self.standing().len() as u8).map(Viewer::Seat);
        for viewer in seats.chain([Viewer::Spectator, Viewer::Replay]) {
            let shown =
                serde_json::to_vec(&(self.view(viewer), self.event(Ply(0), viewer), &legal));
            let fits = shown.is_ok_and(|shown| shown.len() <= MOST_SHOWN_BYTES);
            assert!(fits, "a position takes over {MOST_SHOWN_BYTES} bytes to show");
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        self.telling.view(&self.game, viewer, || self.moves())
    }

    fn event(&self, ply: Ply, viewer: Viewer) -> Option<Event> {
        let (seat, mv, played) = self.last.as_ref()?;
        let shown = (!self.game.hides(played, viewer)).then_some(*mv);
        let (sentence, detail) = self.telling.event(self.game.event(played, viewer), shown);
        // A game from another crate may have keys that the shared catalogue lacks.
        let own_words = || self.game.event(played, viewer).to_string();
        let text = Catalogue::english().render(&sentence).unwrap_or_else(own_words);
        let mv = shown.as_ref().map(Notation::of);
        Some(Event { ply, seat: *seat, mv, text, sentence: Some(sentence), detail })
    }

    fn scores(&self) -> Vec<i32> {
        self.game.scores()
    }

    /// A game that is cut off is won by those who stand best, unless it is played alone.
    fn winners(&self) -> Vec<Seat> {
        if !self.is_cut_off() {
            return self.game.winners();
        }
        let standing = self.game.standing();
        let best = standing.iter().min().filter(|_| standing.len() > 1);
        (0..)
            .zip(&standing)
            .filter(|&(_, it)| Some(it) == best)
            .map(|(seat, _)| Seat(seat))
            .collect()
    }

    fn standing(&self) -> Vec<i32> {
        self.game.standing()
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.game.is_out(seat)
    }

    fn obey(&self, id: &str) -> Option<Notation> {
        self.game.obey(id).as_ref().map(Notation::of)
    }

    fn save(&self) -> Option<Vec<u8>> {
        self.game.save()
    }

    fn restored(&self, ply: Ply, saved: &[u8]) -> Option<Box<dyn AnyGame>> {
        Some(Box::new(Self { made: ply.0, ..Self::new(G::restore(saved)?, self.telling) }))
    }
}
