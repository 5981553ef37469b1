//! The rules page's table of distinct move sequences from the start.

use lozenge_rules::combat::Combat;
use lozenge_rules::{Game, GameId, Options, Seat, Start};

fn sequences(game: &Combat, plies: u32) -> usize {
    let mut moves = Vec::new();
    game.legal(&mut moves);
    if plies == 1 {
        return moves.len();
    }
    let after = |mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        sequences(&next, plies - 1)
    };
    moves.into_iter().map(after).sum()
}

#[test]
fn the_move_counts_are_those_of_the_rules_page() {
    let table = [
        ("diamond", 2, [28, 784, 32_312, 1_331_716]),
        ("diamond", 6, [28, 792, 22_400, 633_536]),
        ("classic", 2, [14, 196, 4_760, 115_600]),
    ];
    for (board, seats, counts) in table {
        let options = Options::default().with("board", board);
        let start = |seed: u32| {
            Start::new(GameId::Combat, seats, &options, &seed.to_string())
                .typed::<Combat>()
                .unwrap()
        };
        let game = (0..).map(start).find(|game| game.to_move() == Some(Seat(0))).unwrap();
        assert_eq!([1, 2, 3, 4].map(|plies| sequences(&game, plies)), counts, "{board}, {seats}");
    }
}
