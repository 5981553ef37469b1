//! What holds for every game in the list, checked on seeded random play with every option.

use std::collections::BTreeSet;

use lozenge_rules::{Event, GameId, MoveError, Notation, Record, View, Viewer};

use crate::random_play::{Variant, variants};

fn every_table() -> impl Iterator<Item = Variant> {
    GameId::ALL.iter().flat_map(|&game| variants(game, 8))
}

#[test]
fn the_seat_to_move_has_a_move_until_the_game_ends_and_then_nobody_has() {
    for table in every_table() {
        table.play_out(|position, _| match position.to_move() {
            Some(seat) => {
                assert!(seat.0 < table.seats && !position.legal().is_empty(), "{table}");
                assert_eq!(position.winners(), None, "{table}");
            }
            None => {
                assert!(position.legal().is_empty(), "{table}");
                assert_eq!(position.clone().play("pass"), Err(MoveError::Over), "{table}");
                let (ranks, winners) = (position.ranks(), position.winners().unwrap());
                assert_eq!(ranks.len(), usize::from(table.seats), "{table}");
                assert!(table.seats == 1 || !winners.is_empty(), "{table}");
                assert!(winners.iter().all(|seat| ranks[seat.index()] == 1), "{table}");
            }
        });
    }
}

#[test]
fn the_legal_moves_are_written_as_serde_would_write_them() {
    for table in every_table() {
        table.play_out(|position, _| {
            let mut json = Vec::new();
            position.write_legal(&mut json);
            assert_eq!(json, serde_json::to_vec(&position.legal()).unwrap(), "{table}");
        });
    }
}

#[test]
fn each_legal_move_is_listed_once_and_reads_back_as_itself() {
    for table in every_table() {
        let mut all = BTreeSet::new();
        table.play_out(|position, _| {
            let legal = position.legal();
            assert_eq!(legal.iter().collect::<BTreeSet<_>>().len(), legal.len(), "{table}");
            all.extend(legal);
        });
        for mv in all {
            assert_eq!(table.game.notation(mv.as_str()).as_ref(), Ok(&mv));
            let shouted =
                format!(" {}\r\n", mv.as_str().to_uppercase().replace(['@', ' '], "\u{a0} "));
            assert_eq!(table.game.notation(&shouted), Ok(mv));
        }
    }
}

#[test]
fn a_move_from_earlier_in_the_game_is_accepted_only_if_listed_and_a_refusal_changes_nothing() {
    for table in every_table() {
        let mut earlier: Vec<Notation> = Vec::new();
        table.play_out(|position, rng| {
            let legal = position.legal();
            if let Some(mv) = rng.choice(&earlier) {
                let mut tried = position.clone();
                let accepted = tried.play(mv.as_str()).is_ok();
                assert_eq!(accepted, legal.contains(mv), "{mv} at {position:?} of {table}");
                if !accepted {
                    assert_eq!(tried.ply(), position.ply());
                    assert_eq!(tried.view(Viewer::Replay), position.view(Viewer::Replay));
                    assert_eq!(tried.event(Viewer::Replay), position.event(Viewer::Replay));
                }
            }
            earlier.extend(legal);
        });
    }
}

#[test]
fn views_and_events_come_through_json_unchanged() {
    for table in every_table() {
        table.play_out(|position, rng| {
            let viewer =
                rng.choice(table.onlookers().chain([Viewer::Replay]).collect::<Vec<_>>()).unwrap();
            if position.to_move().is_none() || rng.u8(..16) == 0 {
                let sent = (position.view(viewer), position.event(viewer));
                let json = serde_json::to_string(&sent).unwrap();
                assert_eq!(serde_json::from_str::<(View, Option<Event>)>(&json).unwrap(), sent);
            }
        });
    }
}

#[test]
fn every_move_is_told_in_a_capitalised_sentence_without_a_final_stop() {
    for table in every_table() {
        table.play_out(|position, _| {
            let Some(Event { text, .. }) = position.event(Viewer::Replay) else { return };
            assert!(text.starts_with(char::is_uppercase) && !text.ends_with(['.', ' ']), "{text}");
        });
    }
}

#[test]
fn a_record_of_a_game_replays_to_the_same_end() {
    for table in GameId::ALL.iter().flat_map(|&game| variants(game, 1).into_iter().step_by(7)) {
        let (mut moves, mut end) = (Vec::new(), None);
        table.play_out(|position, _| {
            moves.extend(position.event(Viewer::Replay).map(|event| event.mv.unwrap()));
            end = Some(position.clone());
        });
        let file = serde_json::to_vec(&Record::new(&table.start(), moves)).unwrap();
        let replayed = Record::read(&file).unwrap().replay(|_| {}).unwrap();
        assert_eq!(replayed.view(Viewer::Replay), end.unwrap().view(Viewer::Replay), "{table}");
    }
}
