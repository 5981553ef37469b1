//! The ladder's steps.

use lozenge_bots::{Bot, Budget, Level, Step, Stock, Turn};
use lozenge_rules::{GameId, Position, Seat, Start};

/// Plays a preset to its end. The moves come with decoys, as in `table::own_move`.
fn finish(game: GameId, preset: &str, seed: u64, steps: &[Step]) -> Position {
    let (description, deal) = (game.description(), seed.to_string());
    let preset = description.preset(preset).unwrap();
    let mut start = Start::new(game, description.usual_seats(), &preset.options, &deal);
    start.rules = preset.rules;
    let mut position = Position::start(&start).unwrap();
    while let Some(seat) = position.to_move() {
        let (view, mut moves) = (position.view(Some(seat).into()), position.legal());
        if moves.len() > 1 {
            moves.resize(10 * moves.len(), "decoy".into());
        }
        let (turn, step) =
            (Turn::new(preset.rules, &view, &moves), steps[seat.index() % steps.len()]);
        let luck = 1000 * seed + u64::from(position.ply().0);
        position
            .play(Stock.choose_at(&turn, step, Budget::steps(400), luck).unwrap().as_str())
            .unwrap();
    }
    position
}

#[test]
fn the_lowest_and_the_highest_step_play_every_preset_to_its_end() {
    for &game in GameId::ALL {
        for preset in &game.description().presets {
            let end = finish(game, &preset.id, 1, &[Step::TOP, Step::BOTTOM]);
            assert!(end.winners().is_some());
        }
    }
}

#[test]
fn a_step_mostly_beats_the_one_that_is_three_below_it() {
    for low in [1, 4] {
        let steps = [low + 3, low].map(|number| Step::new(number).unwrap());
        let wins = |&seed: &u64| {
            finish(GameId::Combat, "quick", seed, &steps).winners() == Some(vec![Seat(0)])
        };
        let won = (0..20).filter(wins).count();
        assert!(won >= 15, "step {} won {won} of 20", steps[0]);
    }
}

#[test]
fn the_three_names_have_their_places_on_the_ladder() {
    assert_eq!(Level::ALL.map(|level| Step::near(level).level()), Level::ALL);
    assert!(Step::all().map(Step::level).is_sorted());
    assert_eq!([0, Step::TOP.number() + 1].map(Step::new), [None, None]);
}
