//! The built-in bot under rules that are not the built-in ones.

use lozenge_bots::{Bot, Budget, Level, Stock, Turn, choose, winnable};
use lozenge_rules::tomb::Tomb;
use lozenge_rules::{Game, GameId, Rulebook, Start};

use crate::revised;
use crate::table::options;

#[test]
fn a_game_under_version_2_is_played_to_its_end_by_its_own_rules() {
    let options = options("max_turns=40");
    let mut start = Start::new(GameId::Combat, 2, &options, "example");
    let mut old = revised::rulebook().start(&start).unwrap();
    start.rules = 2;
    let mut position = revised::rulebook().start(&start).unwrap();
    let (level, budget, mut forgone) = (Level::Normal, Budget::steps(200), 0);
    while let Some(seat) = position.to_move() {
        let (view, legal) = (position.view(Some(seat).into()), position.legal());
        let wish = choose(&view, &old.legal(), level, budget, 7).unwrap();
        forgone += u32::from(!legal.contains(&wish));
        let mv =
            Stock.choose(&Turn::new(position.rules(), &view, &legal), level, budget, 7).unwrap();
        position.attempt(mv.as_str()).unwrap();
        old.attempt(mv.as_str()).unwrap();
    }
    assert!(forgone > 0, "version 2 never forbade the bot's choice");
}

#[test]
fn a_deal_is_solved_only_under_rules_that_the_solver_knows() {
    let mut description = Tomb::describe();
    description.rules = 2;
    let (game, options) = (Rulebook::new::<Tomb>(description).unwrap(), options(""));
    let starts = ["0", "1", "2", "3", "4"].map(|seed| Start::new(GameId::Tomb, 1, &options, seed));
    let mut start = starts.into_iter().find(winnable).unwrap();
    assert!(Stock.solve(&game, &start).is_some());
    assert_eq!(Stock.solve(&GameId::Cornerstones.rulebook(), &start), None);
    start.rules = 2;
    assert!(game.start(&start).is_ok());
    assert_eq!(Stock.solve(&game, &start), None);
}
