//! "No dead ends".

use lozenge_rules::cornerstones::{Cornerstones, Role};

use super::{Conjure, DEALT, dealt};

/// A table on which only a joker reaches `1,2`: a card there runs into `column`, here the 6♦.
///
/// ```text
///      6D  ..  X1
///      5H      KS
///  9S  2C  4D  QS
/// ```
pub fn running_into(dealt_cards: &str, column: &str) -> Cornerstones {
    dealt("jokers=true", dealt_cards).with(&format!("{column}@0,2 QS@2,0 KS@2,1 X1@2,2"))
}

fn from_a_joker() -> Cornerstones {
    running_into(DEALT, "6D")
}

#[test]
fn the_next_card_onward_must_follow_from_the_card_laid() {
    assert_eq!(from_a_joker().laid("5S@1,2").role, Role::Sequence);
    assert_eq!(
        from_a_joker().why_not("7S@1,2"),
        "7♠ would make a dead end: the next card, 6♦, must follow from it or be a cornerstone"
    );
}

#[test]
fn the_next_card_must_follow_in_colour_as_well_as_in_rank() {
    assert!(from_a_joker().why_not("5D@1,2").contains("dead end"));
}

#[test]
fn cards_beside_the_way_onward_make_no_dead_end() {
    let game = dealt("", DEALT).with("6D@0,2 7D@0,3 8D@0,4 JS@1,4");
    assert!(game.takes("10C@1,3"));
}

#[test]
fn a_cell_before_a_cornerstone_or_a_junction_is_reached_by_it_so_a_card_there_is_a_junction() {
    // The 5♥ and the 3♦ make a junction of the 4♠, which is then open upward.
    let game = dealt("jokers=true", "2C 5H 8C 9S 3D").with("4S@1,1 6D@0,2 7D@0,3 X1@1,3");
    assert_eq!(game.laid("5C@1,2").role, Role::Junction);
    assert_eq!(game.why_not("9C@1,2"), "9♣ cannot go above 4♠: it must be one higher, of rank 5");
    let game = dealt("jokers=true", DEALT).with("JS@1,1 6D@0,2 7D@0,3 X1@1,3");
    assert_eq!(game.why_not("9C@1,2"), "9♣ cannot go above J♠: it must be one higher, of rank 12");
}

#[test]
fn a_junction_may_run_into_any_card() {
    let game = from_a_joker().with("X2@1,1");
    assert_eq!(game.laid("9H@1,2").role, Role::Junction);
}

#[test]
fn courts_wild_cards_and_signs_make_no_dead_end() {
    assert!(from_a_joker().takes("KH@1,2") && from_a_joker().takes("X2@1,2"));
    let zodiac = dealt("deck=zodiac jokers=true", DEALT).with("6D@0,2 QS@2,0 KS@2,1 X1@2,2");
    assert!(zodiac.takes("KH@1,2"));
}
