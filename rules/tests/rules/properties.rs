//! What holds for every game in the list, checked on seeded random play.

use lozenge_rules::{GameId, Options, Position, Start};

#[test]
fn the_seat_to_move_has_a_move_until_the_game_ends() {
    for &game in GameId::ALL {
        let options = Options::default();
        let start = Start::new(game, game.description().usual_seats(), &options, "example");
        let mut position = Position::start(&start).unwrap();
        while position.to_move().is_some() {
            let legal = position.legal();
            assert!(!legal.is_empty(), "{game} at ply {}", position.ply());
            let mv = &legal[position.ply().index() * 7919 % legal.len()];
            assert_eq!(&position.play(mv.as_str()).unwrap(), mv);
        }
        assert!(position.legal().is_empty());
    }
}
