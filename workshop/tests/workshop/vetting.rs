//! What a rulebook refuses of a game from outside, and how it ends one that would go on for ever.

use lozenge_rules::{GameId, MoveError, Options, Position, Record, Rulebook, Seat, Start};
use lozenge_server::{Games, Server, Settings};

use crate::high_card::*;

#[track_caller]
fn is_refused(fault: Fault, words: &str) {
    FAULT.set(fault);
    let refusal = Rulebook::of::<HighCard>().unwrap_err().to_string();
    assert!(refusal.contains(words), "{refusal}");
}

#[test]
fn a_bad_description_is_refused_with_the_reason() {
    is_refused(OddId, r#"the game "High Card\n" cannot be played: its id must be"#);
    is_refused(BuiltInId, "a built-in game has that id");
    is_refused(NoName, "its name must be one line");
    is_refused(NineSeats, "within 1 to 8, not 2 to 9");
    is_refused(OddDefault, "by default, the option `size` must be a whole number from 1 to 3");
    is_refused(OddPreset, r#"it does not start for 2 with {"size":2}: unknown option"#);
    is_refused(NoTable, "implement `Game::table`");
    is_refused(NoImagine, "its bot needs `Game::imagine`");
}

#[tokio::test]
async fn and_stops_a_server_before_it_opens_its_database() {
    let settings = Settings::from_flags(["--database-url", "no database"]).unwrap();
    FAULT.set(NineSeats);
    let games = Games::default().and::<HighCard>();
    FAULT.set(Sound);
    let games = games.and::<HighCard>();
    let refusal = Server::start(&settings, games).await.unwrap_err().to_string();
    assert!(refusal.contains("not 2 to 9"), "{refusal}");
}

#[test]
fn a_game_that_never_ends_is_cut_off_and_won_by_whoever_stands_best() {
    FAULT.set(Endless);
    let (rulebook, options) = (Rulebook::of::<HighCard>().unwrap(), Options::default());
    let mut position = rulebook.start(&Start::new(rulebook.id(), 2, &options, "a")).unwrap();
    let legal = position.legal();
    while let Some(mv) = position.legal().first() {
        position.play(mv.as_str()).unwrap();
    }
    let scores = position.scores();
    assert_eq!(position.ply().0, Position::MOST_OUTSIDE_MOVES);
    assert_eq!(position.winners(), Some(vec![Seat((scores[1] > scores[0]).into())]));
    assert_eq!(position.play(legal[0].as_str()), Err(MoveError::Over));
}

#[test]
fn an_id_without_rules_starts_nothing_and_a_file_or_a_request_names_no_new_one() {
    let (gone, options) = (GameId::named(" Gone ").unwrap(), Options::default());
    let refusal = Position::start(&Start::new(gone, 2, &options, "")).unwrap_err().to_string();
    assert_eq!(refusal, "this program does not have the rules of the game gone");
    assert_eq!(("GONE".parse(), GameId::named("Tomb")), (Ok(gone), Ok(GameId::Tomb)));
    assert!(GameId::named("../gone").is_err());

    let file =
        br#"{"format": 1, "game": "unheard", "rules": 1, "seats": 2, "seed": "", "moves": []}"#;
    assert!(Record::read(file).unwrap_err().to_string().contains("unknown game"));
    assert!(serde_json::from_str::<GameId>(r#""unheard""#).is_err());
}
