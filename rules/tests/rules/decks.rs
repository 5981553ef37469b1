//! "Decks", in `docs/rules/common.md`.

use lozenge_rules::cards::{Card, CardSet, Colour, Deck, DeckKind, Element};

use crate::tabletop::{cards, written};

const KINDS: [DeckKind; 4] =
    [DeckKind::Standard, DeckKind::RoyalAce, DeckKind::FiveHundred, DeckKind::Zodiac];

#[test]
fn each_deck_has_its_faces_in_clubs_diamonds_hearts_and_spades_and_then_the_jokers() {
    let faces = [
        "A 2 3 4 5 6 7 8 9 10 J Q K",
        "A 2 3 4 5 6 7 8 9 10 11 12 R",
        "A 2 3 4 5 6 7 8 9 10 11 12 J Q K R",
        "A 2 3 4 5 6 7 8 9 10 J Q K",
    ];
    for (kind, faces) in KINDS.into_iter().zip(faces) {
        let suit = |suit| faces.split(' ').map(move |face| format!("{face}{suit}"));
        let expected = "CDHS".chars().flat_map(suit).collect::<Vec<_>>().join(" ");
        assert_eq!(written(Deck::new(kind, false).cards().iter()), expected);
        assert_eq!(written(Deck::new(kind, true).cards().iter()), expected + " X1 X2");
    }
}

#[test]
fn ranks_run_from_the_ace_to_the_top_rank_and_wild_cards_have_none() {
    for (kind, top) in KINDS.into_iter().zip([13, 12, 15, 13]) {
        let deck = Deck::new(kind, true);
        let ranks: Vec<_> = deck.cards().iter().filter_map(|card| deck.rank(card)).collect();
        assert_eq!(ranks, (1..=top).collect::<Vec<_>>().repeat(4));
        assert_eq!(deck.top_rank(), top);
        for rank in 0..=top + 1 {
            let of_rank = deck.cards().iter().filter(|&card| deck.rank(card) == Some(rank));
            assert_eq!(deck.cards_of_rank(rank), of_rank.collect::<CardSet>());
        }
    }
}

#[test]
fn royal_aces_and_jokers_are_wild() {
    let all = Deck::new(DeckKind::FiveHundred, true).cards();
    assert_eq!(written(all.iter().filter(|card| card.is_wild())), "RC RD RH RS X1 X2");
}

#[test]
fn diamonds_and_hearts_are_red_and_a_joker_has_no_colour() {
    let colours: Vec<_> = cards("2C 2D RH 2S X1").into_iter().map(Card::colour).collect();
    let (red, black) = (Some(Colour::Red), Some(Colour::Black));
    assert_eq!(colours, [black, red, red, black, None]);
}

#[test]
fn courts_are_the_jacks_queens_and_kings_outside_the_zodiac_deck() {
    for (kind, courts) in KINDS.into_iter().zip([12, 0, 12, 0]) {
        let deck = Deck::new(kind, true);
        assert_eq!(deck.cards().iter().filter_map(|card| deck.court(card)).count(), courts);
    }
}

#[test]
fn the_signs_take_the_courts_places_with_one_element_to_a_suit() {
    let zodiac = Deck::new(DeckKind::Zodiac, true);
    for (element, names, exact) in [
        (Element::Fire, "Aries Leo Sagittarius", "JC QC KC"),
        (Element::Earth, "Taurus Virgo Capricorn", "JD QD KD"),
        (Element::Water, "Cancer Scorpio Pisces", "JH QH KH"),
        (Element::Air, "Gemini Libra Aquarius", "JS QS KS"),
    ] {
        let signs = zodiac.cards().iter().filter(|&card| zodiac.element(card) == Some(element));
        assert_eq!(written(signs), exact);
        assert_eq!(written(cards(names)), exact);
        assert!(cards(exact).into_iter().filter_map(Card::sign_name).eq(names.split(' ')));
        assert_eq!(Deck::STANDARD.element(cards(exact)[0]), None);
    }
}

#[test]
fn a_card_is_written_face_then_suit_and_with_its_symbol_in_a_sentence() {
    let [ten, joker] = cards("10H X2")[..] else { panic!() };
    assert_eq!(serde_json::to_string(&[ten, joker]).unwrap(), r#"["10H","X2"]"#);
    assert_eq!(format!("{ten:#} {joker:#}"), "10♥ Joker 2");
    for card in Deck::new(DeckKind::FiveHundred, true).cards().iter() {
        assert_eq!(card.to_string().parse(), Ok(card));
        assert_eq!(format!("{card:#}").parse(), Ok(card));
    }
}
