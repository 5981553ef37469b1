//! The speed of the rules: `cargo bench -p lozenge-rules`.

use divan::Bencher;
use divan::counter::ItemsCount;
use lozenge_rules::combat::Combat;
use lozenge_rules::{Game, GameId, Notation, Options, Position, Seat, Start, Viewer};

fn main() {
    divan::main();
}

/// Combat's bitboards alone, with no text, held to the rules page's counts of sequences three plies
/// long. The items are those sequences.
#[divan::bench(args = [("diamond", 2, 32_312), ("diamond", 6, 22_400), ("classic", 2, 4_760)])]
fn combat_move_counts(bencher: Bencher<'_, '_>, (board, seats, count): (&str, u8, usize)) {
    let options = Options::default().with("board", board);
    let start = |seed: u32| {
        Start::new(GameId::Combat, seats, &options, &seed.to_string()).typed::<Combat>().ok()
    };
    let game = (0..).map_while(start).find(|game| game.to_move() == Some(Seat(0)));
    let game = game.expect("seat 0 wins some opening roll");
    bencher.counter(ItemsCount::new(count)).bench(|| assert_eq!(sequences(&game, 3), count));
}

/// The legal moves as JSON, as a server sends them. The items are the positions of a random game.
#[divan::bench(args = GameId::ALL)]
fn list_moves(bencher: Bencher<'_, '_>, game: GameId) {
    let mut positions = Vec::new();
    random_game(game, |position| positions.push(position.clone()));
    let mut json = Vec::new();
    bencher.counter(ItemsCount::new(positions.len())).bench_local(|| {
        for position in &positions {
            json.clear();
            position.write_legal(divan::black_box(&mut json));
        }
    });
}

/// Each move's event, with its sentence and its English. The items are the moves of a random game.
#[divan::bench(args = GameId::ALL)]
fn tell_moves(bencher: Bencher<'_, '_>, game: GameId) {
    let mut positions = Vec::new();
    random_game(game, |position| positions.push(position.clone()));
    bencher.counter(ItemsCount::new(positions.len())).bench_local(|| {
        for position in &positions {
            divan::black_box(position.event(Viewer::Spectator));
        }
    });
}

/// A whole game with all that a server asks of the rules: each move read and played, then the next
/// moves, a view and an event. The items are its plies.
#[divan::bench(args = GameId::ALL)]
fn serve_a_game(bencher: Bencher<'_, '_>, game: GameId) {
    let plies = random_game(game, |_| {}).ply().index();
    bencher.counter(ItemsCount::new(plies)).bench(|| {
        random_game(game, |position| {
            let viewer = Viewer::from(position.to_move());
            divan::black_box((position.view(viewer), position.event(viewer), position.scores()));
        })
    });
}

fn sequences(game: &Combat, plies: u32) -> usize {
    let mut moves = Vec::with_capacity(128);
    game.legal(&mut moves);
    if plies == 1 {
        return moves.len();
    }
    let after = |mv| {
        let mut next = game.clone();
        next.play(mv).map_or(0, |_| sequences(&next, plies - 1))
    };
    moves.into_iter().map(after).sum()
}

/// Plays the same scattered moves every time, and stops a patience only when it must.
fn random_game(game: GameId, mut visit: impl FnMut(&Position)) -> Position {
    let options = Options::default();
    let start = Start::new(game, game.description().usual_seats(), &options, "example");
    let mut position = Position::start(&start).expect("the usual table is valid");
    while position.to_move().is_some() {
        visit(&position);
        let mut legal = position.legal();
        legal.retain(|mv| *mv != "stop");
        let pick = position.ply().index() * 7919 % legal.len().max(1);
        let mv = legal.get(pick).map_or("stop", Notation::as_str);
        position.play(mv).expect("a listed move is legal");
    }
    position
}
