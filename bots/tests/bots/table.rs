//! Starting games, and asking bots for their moves.

use lozenge_bots::{Budget, Level, choose};
use lozenge_rules::{GameId, Notation, Options, Position, Start};
use serde_json::Value;

/// Options written as `name=value`, with spaces between.
pub fn options(text: &str) -> Options {
    let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(Options::default(), |options, (name, value)| options.with(name, value))
}

pub fn deal(game: GameId, seats: u8, with: &str, seed: &str) -> Position {
    Position::start(&Start::new(game, seats, &options(with), seed)).unwrap()
}

pub fn set_up(game: GameId, seats: u8, with: &str, setup: &Value) -> Position {
    let options = options(with);
    let mut start = Start::new(game, seats, &options, "example");
    start.setup = Some(setup);
    Position::start(&start).unwrap()
}

/// The standard deck, with the cards of `top` first and the rest in deck order.
pub fn stacked(top: &str) -> Vec<String> {
    let faces = "A 2 3 4 5 6 7 8 9 10 J Q K".split(' ');
    let deck =
        "CDHS".chars().flat_map(|suit| faces.clone().map(move |face| format!("{face}{suit}")));
    let top: Vec<_> = top.split_whitespace().map(String::from).collect();
    top.iter().cloned().chain(deck.filter(|card| !top.contains(card))).collect()
}

/// A bot's move, with a seed that differs from ply to ply.
pub fn ask(position: &Position, level: Level, steps: u64) -> Notation {
    own_move(position, level, Budget::steps(steps), position.ply().0.into())
}

/// The move that a bot itself has thought of, which must be legal.
///
/// `choose` hides an illegal one behind a random pick from the list that it is given, so here that
/// list is nearly all decoys.
pub fn own_move(position: &Position, level: Level, budget: Budget, seed: u64) -> Notation {
    let (view, mut moves) = (position.view(position.to_move().into()), position.legal());
    if moves.len() > 1 {
        moves.resize(100 * moves.len(), "decoy".into());
    }
    let mv = choose(&view, &moves, level, budget, seed).unwrap();
    assert_ne!(mv, "decoy", "the {level} bot has no legal move of its own in {position:?}");
    mv
}

/// Plays to the end, with a bot of the given level in each seat.
pub fn finish(mut position: Position, levels: &[Level], steps: u64) -> Position {
    while let Some(seat) = position.to_move() {
        let mv = ask(&position, levels[seat.index() % levels.len()], steps);
        position.play(mv.as_str()).unwrap();
    }
    position
}
