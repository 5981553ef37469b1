//! "End".

use lozenge_rules::baseball::{Baseball, Half};
use lozenge_rules::{Game, GameId, Seat, Viewer};

use super::{DEFENSE, Sketch, sketch};
use crate::tabletop::{Tabletop, deal};

const THIRD_OUT: &str = "hit 3C; allow";

/// Two outs in this half of a three-inning game, and a side at bat that holds a weak card.
fn late(inning: u8, half: Half, runs: [u8; 2]) -> Sketch {
    let (top, bottom) = if half == Half::Top { ("3C", "") } else { ("", "3C") };
    let position = sketch("innings=3", top, bottom).and(|view| {
        (view.inning, view.half, view.outs) = (inning, half, 2);
        view.sides.iter_mut().zip(runs).for_each(|(side, runs)| side.line = vec![runs]);
    });
    if half == Half::Top { position } else { position.fielding() }
}

fn solitaire(runs: [u8; 2]) -> Baseball {
    late(3, Half::Bottom, runs).and(|view| view.solitaire = true).game().after(THIRD_OUT)
}

#[test]
fn side_0_bats_in_the_top_of_the_next_inning() {
    let game = late(2, Half::Bottom, [4, 0]).game().after(THIRD_OUT);
    assert_eq!((game.inning(), game.half(), game.to_move()), (3, Half::Top, Some(Seat(0))));
}

#[test]
fn both_halves_of_the_last_inning_are_played_whoever_leads() {
    let game = late(3, Half::Top, [0, 4]).game().after(THIRD_OUT);
    assert_eq!((game.half(), game.to_move()), (Half::Bottom, Some(Seat(1))));
    let game = late(3, Half::Bottom, [0, 0]).bases("AC AD AH AS").runners("--0").game();
    let game = game.after("hit 3C; allow");
    assert_eq!((game.scores(), game.to_move()), (vec![0, 1], Some(Seat(0))));
}

#[test]
fn after_the_last_inning_the_side_with_more_runs_wins_and_the_scores_are_the_runs() {
    let mut game = late(3, Half::Bottom, [2, 5]).game();
    assert!(game.make(THIRD_OUT).ends_with("Three outs: the game ends 2–5"));
    assert_eq!((game.to_move(), game.scores(), game.winners()), (None, vec![2, 5], vec![Seat(1)]));
}

#[test]
fn a_tie_goes_to_extra_innings_until_one_is_won() {
    assert_eq!(late(3, Half::Bottom, [2, 2]).game().after(THIRD_OUT).inning(), 4);
    assert_eq!(late(4, Half::Bottom, [3, 2]).game().after(THIRD_OUT).winners(), [Seat(0)]);
}

#[test]
fn a_tie_after_nine_extra_innings_is_a_draw_that_both_win() {
    assert_eq!(late(11, Half::Bottom, [2, 2]).game().after(THIRD_OUT).inning(), 12);
    assert_eq!(
        late(12, Half::Bottom, [2, 2]).game().after(THIRD_OUT).winners(),
        [Seat(0), Seat(1)]
    );
}

#[test]
fn the_line_score_has_the_runs_of_each_inning_in_which_a_side_has_come_to_bat() {
    let game = late(2, Half::Top, [1, 2])
        .bases("AC AD AH AS")
        .runners("-0-")
        .game()
        .after("hit 3C; allow");
    assert_eq!(game.view(Viewer::Spectator).sides.map(|side| side.line), [vec![1, 1], vec![2]]);
}

#[test]
fn in_solitaire_one_seat_sees_both_hands_and_decides_for_both_sides() {
    let game = deal::<Baseball>(GameId::Baseball, 1, "", "").after("hit 7C");
    assert_eq!((game.side(), game.to_move()), (DEFENSE, Some(Seat(0))));
    assert!(game.view(Viewer::Seat(Seat(0))).sides.iter().all(|side| side.hand.is_some()));
    assert!(game.view(Viewer::Spectator).sides.iter().all(|side| side.hand.is_none()));
}

#[test]
fn solitaire_has_no_extra_innings_and_is_won_only_if_side_0_has_more_runs() {
    assert_eq!(solitaire([3, 2]).winners(), [Seat(0)]);
    for runs in [[2, 2], [2, 3]] {
        assert_eq!((solitaire(runs).to_move(), solitaire(runs).winners()), (None, vec![]));
    }
}
