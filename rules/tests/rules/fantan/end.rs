//! "End of a round".

use lozenge_rules::fantan::Fantan;
use lozenge_rules::{Game, Seat, Viewer};
use serde_json::json;

use super::{round, sketch};
use crate::tabletop::Tabletop;

/// A tournament in which earlier rounds scored `earlier`, and `8D@0,1` scores 25, −2 and −1.
fn tournament(target: u16, earlier: &[[i32; 3]]) -> Fantan {
    let mut view = sketch(&format!("target={target}"), "7D@0,0", "8D / AH / AS");
    let rounds = earlier.iter().map(|scores| json!({"went_out": null, "scores": scores}));
    view.rounds = serde_json::from_value(rounds.collect()).unwrap();
    Fantan::imagine(&view, 0)
}

#[test]
fn the_seat_that_goes_out_scores_25_and_the_others_1_for_a_card_played_and_minus_2_for_one_held() {
    let mut game = round("", "7D@0,0", "8D 10D / 9D 2C 3C / 6D AS");
    game.make("8D@0,1; 9D@0,2; 6D@0,-1");
    assert_eq!(game.scores(), [0, 0, 0]);
    assert_eq!(game.make("10D@0,3"), "Lays 10♦ above 9♦, and goes out");
    assert_eq!(
        (game.to_move(), game.scores(), game.winners()),
        (None, vec![25, -3, 0], vec![Seat(0)])
    );
}

#[test]
fn a_round_is_blocked_when_every_seat_has_passed_in_a_row_and_the_best_scores_win() {
    let mut game = round("", "7D@0,0", "2C 3C / 8D AH / AS").after("pass; 8D@0,1; pass; pass");
    assert_eq!(game.make("pass"), "Passes: everyone has passed, so the round is blocked");
    assert_eq!((game.scores(), game.winners()), (vec![-4, -1, -1], vec![Seat(1), Seat(2)]));
}

#[test]
fn a_seat_scores_10_more_for_each_element_whose_three_signs_it_played_starters_included() {
    let starters = "JD@0,0 QD@1:0,0 KD@2:0,0";
    let game = round("deck=zodiac", starters, "10D / AH / AS").after("10D@0,-1");
    assert_eq!(game.scores(), [25, -2, 3 - 2 + 10]);
    let game =
        round("deck=zodiac", "JC@0,0 QC@0,1 7D@1:0,0", "AC / AH / KC").after("pass; pass; KC@0,2");
    assert_eq!(game.scores(), [-2, -2, 25 + 10]);
}

#[test]
fn an_element_scores_once_and_only_with_three_different_signs_from_one_seat() {
    let score = |options, table| round(options, table, "AC / AH / AS").round_score(Seat(2));
    assert_eq!(score("deck=zodiac", "JC@0,0 QC@0,1 QC@1,0"), 3 - 2);
    assert_eq!(score("deck=zodiac", "JC@0,0 QC@0,1 KC@0,2 JC@1,0 QC@1,1 KC@1,2"), 6 - 2 + 10);
    assert_eq!(score("deck=standard", "JC@0,0 QC@0,1 KC@0,2"), 3 - 2);
    assert_eq!(
        round("deck=zodiac", "JC@0,0 QC@0,1", "KC / AH / AS").after("KC@0,2").scores(),
        [25, -2, 0]
    );
}

#[test]
fn a_single_round_is_won_by_the_seat_that_went_out_even_against_a_better_score() {
    let signs = "JD@0,0 QD@0,1 KD@0,2 JC@1:0,0 QC@1:0,1 KC@1:0,2 JS@2:0,0 QS@2:0,1 KS@2:0,2";
    let game = round("deck=zodiac", signs, "10D / AH / AS").after("10D@0,-1");
    assert_eq!((game.scores(), game.winners()), (vec![25, -2, 37], vec![Seat(0)]));
}

#[test]
fn with_a_target_totals_carry_over_negative_ones_too_and_the_next_round_is_dealt_at_once() {
    let mut game = tournament(100, &[[10, -20, 5]]);
    assert_eq!(game.make("8D@0,1"), "Lays 8♦ above 7♦, and goes out. Round 3 is dealt");
    let view = game.view(Viewer::Spectator);
    assert_eq!((game.scores(), view.round, view.table.len()), (vec![35, -22, 4], 3, 1));
}

#[test]
fn a_tournament_ends_when_one_seat_leads_alone_with_at_least_the_target() {
    assert_eq!(tournament(100, &[[75, 0, 0]]).after("8D@0,1").winners(), [Seat(0)]);
    assert_eq!(tournament(100, &[[0, 110, 110]]).after("8D@0,1").winners(), [Seat(2)]);
    assert!(tournament(100, &[[74, 0, 0]]).after("8D@0,1").to_move().is_some());
    assert!(tournament(100, &[[75, 102, 0]]).after("8D@0,1").to_move().is_some());
}

#[test]
fn after_50_rounds_the_best_totals_win() {
    let mut earlier = vec![[0; 3]; 48];
    earlier[0] = [0, 27, 0];
    assert!(tournament(1000, &earlier).after("8D@0,1").to_move().is_some());
    earlier.push([0; 3]);
    assert_eq!(tournament(1000, &earlier).after("8D@0,1").winners(), [Seat(0), Seat(1)]);
}

#[test]
fn seats_rank_by_their_totals() {
    let standing = tournament(100, &[[80, 0, 40]]).after("8D@0,1").standing();
    assert!(standing[0] < standing[2] && standing[2] < standing[1]);
}
