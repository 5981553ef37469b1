//! Property checks on seeded random games, at every table that a game offers.

mod moves;
mod saving;
mod secrets;
mod tables;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use lozenge_rules::{BadGame, Game, Position, Rulebook, Seat, Start, Viewer};
use serde::Serialize;
use serde_json::Value;

use self::secrets::Secrets;

/// So many first positions of a game get the costly checks, and then ever fewer.
const PROBES: u32 = 16;

/// A fault in a game, with the table and the moves that show it.
pub struct Flaw(String);

impl Flaw {
    pub(crate) fn new(fault: impl ToString) -> Self {
        Self(fault.to_string())
    }
}

impl From<BadGame> for Flaw {
    fn from(bad: BadGame) -> Self {
        Self::new(bad)
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same as `Display`, since this is what a failing test prints.
impl fmt::Debug for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Flaw {}

/// Plays random games of `G`, and returns the first fault that they show. It checks that:
///
/// - the game ends, never panics, and is the same whenever its seed and moves are;
/// - `play` accepts exactly what `legal` lists, a refusal changes nothing, and moves read back;
/// - whatever a move touches is on the table;
/// - a state that is saved is restored, and plays on as it would have;
/// - what a viewer cannot see changes nothing that the viewer is told.
pub fn check<G: Game<View: Serialize, Event: Serialize>>() -> Result<(), Flaw> {
    let rulebook = Rulebook::of::<G>()?;
    let mut checker = Checker::<G>::new(rulebook.description().secrets);
    for (number, (rules, seats, options)) in
        tables::of(rulebook.description()).into_iter().enumerate()
    {
        let seed = format!("check {number}");
        let mut start = Start::new(rulebook.id(), seats, &options, &seed);
        start.rules = rules;
        // A game may refuse options that do not go together. Its own tables have been started already.
        if catch_unwind(|| start.typed::<G>().is_err()).unwrap_or(false) {
            continue;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| checker.play(&start)));
        if let Err(fault) = outcome.unwrap_or_else(|_| Err("it panics".into())) {
            return Err(checker.flaw(&fault, &start));
        }
    }
    checker.secrets.verdict().map_err(Flaw)
}

/// What is wrong, in words.
type Checked<T = ()> = Result<T, String>;

fn need(holds: bool, fault: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(fault()) }
}

fn json(value: &impl Serialize) -> Checked<Value> {
    serde_json::to_value(value).map_err(|error| format!("it cannot be sent as JSON: {error}"))
}

/// Every seat, and a spectator.
fn onlookers(seats: u8) -> impl Iterator<Item = Viewer> {
    Seat::all(seats).map(Viewer::Seat).chain([Viewer::Spectator])
}

fn legal<G: Game>(game: &G) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.legal(&mut moves);
    moves
}

struct Checker<G: Game> {
    rng: Rng,
    /// The moves of the game in hand, the one being tried included.
    line: Vec<G::Move>,
    /// Moves that have been legal somewhere, to try where they may not be.
    met: Vec<G::Move>,
    secrets: Secrets,
}

impl<G: Game<View: Serialize, Event: Serialize>> Checker<G> {
    fn new(has_secrets: bool) -> Self {
        let secrets = Secrets::new(has_secrets);
        Self { rng: Rng::with_seed(0), line: Vec::new(), met: Vec::new(), secrets }
    }

    fn play(&mut self, start: &Start<'_>) -> Checked {
        self.line.clear();
        let begin = |start: &Start<'_>| {
            start.typed::<G>().map_err(|why| format!("it does not start: {why}"))
        };
        let (mut game, seats) = (begin(start)?, start.seats);
        while game.to_move().is_some() {
            let (ply, most) = (self.line.len() as u32, Position::MOST_OUTSIDE_MOVES);
            need(ply < most, || format!("it has not ended after {most} moves"))?;
            let legal = moves::listed(&game, seats)?;
            let mv = self.choose(&game, &legal);
            let is_probed = self.rng.u32(..=ply) < PROBES;
            if is_probed {
                moves::probe(&game, &legal, &self.met, &mut self.rng)?;
                self.secrets.probe(&game, mv, seats, &self.met, &mut self.rng)?;
                self.met.extend(self.rng.choice(&legal));
                saving::probe(&game, seats)?;
            }
            self.line.push(mv);
            let played =
                game.play(mv).map_err(|rule| format!("{mv} is listed, but is refused: {rule}"))?;
            if is_probed || game.to_move().is_none() {
                for viewer in onlookers(seats).chain([Viewer::Replay]) {
                    let (view, event) = (game.view(viewer), game.event(&played, viewer));
                    json(&(G::table(&view), view, event.to_string(), event))?;
                }
            }
        }
        moves::ended(&game, seats)?;

        let (first, mut other) = (begin(start)?, *start);
        let end = json(&game.view(Viewer::Replay))?;
        need(self.replayed(first.clone()).as_ref() == Some(&end), || {
            "the same seed and moves give another game: take all chance from the seed".into()
        })?;
        other.seed = "another seed";
        let other = begin(&other)?;
        let looks_alike = json(&other.view(Viewer::Replay))? == json(&first.view(Viewer::Replay))?;
        need(self.secrets.exist || !looks_alike || self.replayed(other) == Some(end), || {
            "chance that is still to come is a secret: describe it `with_secrets`".into()
        })
    }

    /// A random move; but not one that ends the game, such as giving up, on the first draw.
    fn choose(&mut self, game: &G, legal: &[G::Move]) -> G::Move {
        let mut draw = || legal[self.rng.usize(..legal.len())];
        let (draws, tried) = ([draw(), draw(), draw(), draw()], self.line.len());
        let goes_on = |&mv: &G::Move| {
            let mut game = game.clone();
            self.line.push(mv);
            let goes_on = game.play(mv).is_err() || game.to_move().is_some();
            self.line.truncate(tried);
            goes_on
        };
        // Late in a game it is taken, since it may be the only way to end.
        let is_early = tried < 200;
        draws.into_iter().filter(|_| is_early).find(goes_on).unwrap_or(draws[0])
    }

    /// The last view of `game` after the moves of `line`.
    fn replayed(&self, mut game: G) -> Option<Value> {
        self.line.iter().try_for_each(|&mv| game.play(mv).ok().map(drop))?;
        json(&game.view(Viewer::Replay)).ok()
    }

    fn flaw(&self, fault: &str, Start { rules, seats, options, seed, .. }: &Start<'_>) -> Flaw {
        const SHOWN: usize = 60;
        let (options, count) = (serde_json::json!(options), self.line.len());
        let last = self.line[count.saturating_sub(SHOWN)..].iter().map(ToString::to_string);
        let moves = Vec::from_iter((count > SHOWN).then(|| "…".into()).into_iter().chain(last));
        Flaw(format!(
            "{fault}\n  seats {seats}, options {options}, rules {rules}, seed {seed:?}\n  after {count} moves: {}",
            moves.join(", ")
        ))
    }
}
