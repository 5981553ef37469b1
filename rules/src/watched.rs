//! A game whose own code is run by a server's warden, which can give up on a call that hangs.

use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, mpsc};

use crate::running::AnyGame;
use crate::{Event, Notation, ParseMoveError, Ply, Refused, Seat, Start, StartError, View, Viewer};

/// Runs a call into a game to its end, or panics.
pub type Warden = Arc<dyn Fn(Call, Box<dyn FnOnce() + Send>) + Send + Sync>;

/// A call into a game. It is equal whenever the same thing is asked of the same position, so one
/// that has hung need not be tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// Stands for the game's start, and so for its match.
    pub table: u64,
    /// Whether a bot or the coach makes it.
    pub is_search: bool,
    subject: u64,
}

/// What `call` returns when `warden` runs it.
pub(crate) fn ask<T: Send + 'static>(
    warden: &Warden,
    table: u64,
    subject: impl Hash,
    call: impl FnOnce() -> T + Send + 'static,
) -> T {
    outcome(
        |job| warden(Call { table, is_search: false, subject: fingerprint(subject) }, job),
        call,
    )
}

/// What `call` returns when it is handed to `run`.
pub(crate) fn outcome<T: Send + 'static>(
    run: impl FnOnce(Box<dyn FnOnce() + Send>),
    call: impl FnOnce() -> T + Send + 'static,
) -> T {
    let (tell, told) = mpsc::sync_channel(1);
    run(Box::new(move || drop(tell.send(call()))));
    told.try_recv().expect("the game has panicked")
}

pub(crate) fn fingerprint(subject: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    subject.hash(&mut hasher);
    hasher.finish()
}

#[derive(Clone)]
pub(crate) struct Watched {
    warden: Warden,
    /// Stand for the start, and for the start with the moves since.
    start: u64,
    line: u64,
    now: Arc<Settled>,
}

/// A game with the answers that are wanted too often to ask the warden for each.
struct Settled {
    game: Box<dyn AnyGame>,
    to_move: Option<Seat>,
    scores: Vec<i32>,
    winners: Vec<Seat>,
    standing: Vec<i32>,
    out: Vec<bool>,
}

impl Settled {
    /// A position that a server could not score is refused here, before its move is stored.
    // not-words: faults in a game, for its maker.
    fn new(game: Box<dyn AnyGame>, seats: u8) -> Arc<Self> {
        let (to_move, winners) = (game.to_move(), game.winners());
        let (scores, standing) = (game.scores(), game.standing());
        assert!(to_move.iter().chain(&winners).all(|seat| seat.0 < seats), "there is no such seat");
        let count = usize::from(seats);
        assert!(scores.len() >= count && standing.len() == count, "each seat needs one score");
        let out = Seat::all(seats).map(|seat| game.is_out(seat)).collect();
        Arc::new(Self { game, to_move, scores, winners, standing, out })
    }
}

impl Watched {
    pub(crate) fn start(
        warden: &Warden,
        start: &Start<'_>,
        begin: impl FnOnce(&Start<'_>) -> Result<Box<dyn AnyGame>, StartError> + Send + 'static,
    ) -> Result<Self, StartError> {
        let record = crate::Record::new(start, Vec::new());
        let line = fingerprint(serde_json::json!(record).to_string());
        let now = ask(warden, line, (), move || {
            begin(&record.start()).map(|it| Settled::new(it, record.seats))
        })?;
        Ok(Self { warden: warden.clone(), start: line, line, now })
    }

    /// `call` is told from other calls by its type and by `argument`.
    fn ask<T: Send + 'static, F: FnOnce(&dyn AnyGame) -> T + Send + 'static>(
        &self,
        argument: impl Hash,
        call: F,
    ) -> T {
        let now = self.now.clone();
        ask(&self.warden, self.start, (self.line, call.type_id(), argument), move || {
            call(&*now.game)
        })
    }
}

impl AnyGame for Watched {
    fn boxed(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn typed(&self) -> &dyn Any {
        self.now.game.typed()
    }

    fn to_move(&self) -> Option<Seat> {
        self.now.to_move
    }

    fn legal(&self) -> Vec<Notation> {
        self.ask((), |game| game.legal())
    }

    fn write_legal(&self, json: &mut Vec<u8>) {
        json.extend(serde_json::json!(self.legal()).to_string().bytes());
    }

    /// The move is made on a copy, so a refusal or a panic halfway through it changes nothing.
    fn play(&mut self, text: &str) -> Result<Notation, Refused> {
        let (typed, seats) = (text.to_owned(), self.now.out.len() as u8);
        let (mv, now) = self.ask(text, move |game| {
            let mut game = game.boxed();
            game.play(&typed).map(|mv| (mv, Settled::new(game, seats)))
        })?;
        (self.line, self.now) = (fingerprint((self.line, &mv)), now);
        Ok(mv)
    }

    fn notation(&self, text: &str) -> Result<Notation, ParseMoveError> {
        let typed = text.to_owned();
        self.ask(text, move |game| game.notation(&typed))
    }

    fn rehearse(&self) {
        self.ask((), |game| game.rehearse());
    }

    fn view(&self, viewer: Viewer) -> View {
        self.ask(viewer, move |game| game.view(viewer))
    }

    fn event(&self, ply: Ply, viewer: Viewer) -> Option<Event> {
        self.ask(viewer, move |game| game.event(ply, viewer))
    }

    fn scores(&self) -> Vec<i32> {
        self.now.scores.clone()
    }

    fn winners(&self) -> Vec<Seat> {
        self.now.winners.clone()
    }

    fn standing(&self) -> Vec<i32> {
        self.now.standing.clone()
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.now.out.get(seat.index()) == Some(&true)
    }

    fn obey(&self, id: &str) -> Option<Notation> {
        let order = id.to_owned();
        self.ask(id, move |game| game.obey(&order))
    }

    fn save(&self) -> Option<Vec<u8>> {
        self.ask((), |game| game.save())
    }

    fn restored(&self, ply: Ply, saved: &[u8]) -> Option<Box<dyn AnyGame>> {
        let (bytes, seats) = (saved.to_vec(), self.now.out.len() as u8);
        let now =
            self.ask(saved, move |game| Some(Settled::new(game.restored(ply, &bytes)?, seats)))?;
        let line = fingerprint((self.start, ply, saved));
        Some(Box::new(Self { line, now, ..self.clone() }))
    }

    /// All searches of a match count as one call, since each would find the same hang.
    fn host(&self, search: Box<dyn FnOnce() + Send>) {
        (self.warden)(Call { table: self.start, is_search: true, subject: 0 }, search);
    }
}
