//! What a connection does about breaks and refusals, with the server's part scripted.

use std::time::Duration;

use lozenge_protocol::{ClientMessage, Command, MatchId, NewMatch, Offer, Seq};
use lozenge_rules::{GameId, Ply};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::Notice;
use super::memory::Memory;
use crate::Error;

const ID: &str = "00000000-0000-7000-8000-000000000001";

fn hear(memory: &mut Memory, message: Value) {
    memory.hear(serde_json::from_value(message).unwrap(), Instant::now());
}

fn sent(memory: &mut Memory) -> (Vec<u64>, Vec<Command>) {
    memory.take_outgoing(Instant::now()).into_iter().map(|sent| (sent.id, sent.command)).unzip()
}

/// The last message that is sent once any pause is over.
fn later(memory: &mut Memory) -> Option<ClientMessage> {
    memory.take_outgoing(Instant::now() + Duration::from_secs(1)).pop()
}

/// The answer to `watch`: a private lobby, seen from its one seat.
fn watching(id: u64, seq: u32, nonce_due: bool) -> Value {
    let seen = json!({
        "id": ID, "code": "K70Q1ZAB", "game": "combat", "rules": 1, "seats": 2, "options": {},
        "private": true, "spectators": "anyone", "seating": "random", "rated": false,
        "deal": "random", "seat": 0, "players": [{"seat": 0, "nonce_due": nonce_due}], "offers": [],
        "assisted": false, "commitment": "c0", "created_at": "2026-03-01T12:00:00Z",
        "seq": seq, "status": "waiting", "ply": 0, "legal": [], "scores": [],
    });
    let presence = json!({"online": [], "spectators": 0});
    json!({"type": "watching", "id": id, "match": seen, "entries": [], "chat": [], "presence": presence})
}

fn refusal(id: u64, code: &str) -> Value {
    let problem = json!({"title": "", "status": 400, "code": code, "detail": "unknown field"});
    json!({"type": "error", "id": id, "problem": problem})
}

fn a_move() -> Command {
    let at = ID.parse::<MatchId>().unwrap().into();
    Command::Move { at, ply: Ply(0), mv: "n4-m5".into(), seq: Some(Seq(3)) }
}

fn break_and_resume(memory: &mut Memory) {
    memory.broke(&Error::Lost(String::new()));
    memory.resume();
}

#[test]
fn after_a_break_the_match_is_resumed_by_its_code_and_then_the_move_is_sent_again() {
    let mut memory = Memory::default();
    hear(&mut memory, watching(0, 3, false));
    memory.ask(1, a_move());
    sent(&mut memory);
    break_and_resume(&mut memory);

    let (ids, commands) = sent(&mut memory);
    let resume = Command::Watch { at: "K70Q1ZAB".parse().unwrap(), since: Some(Seq(3)) };
    assert_eq!(commands, [resume, a_move()]);
    assert!(matches!(memory.take_notices()[..], [Notice::Reconnecting]));
    hear(&mut memory, watching(ids[0], 4, false));
    assert!(matches!(memory.take_notices()[..], [Notice::News(_), Notice::Reconnected]));
}

#[test]
fn a_command_that_is_not_safe_to_repeat_is_answered_as_lost() {
    let mut memory = Memory::default();
    memory.ask(7, Command::Say { at: ID.parse().unwrap(), text: "hi".into() });
    sent(&mut memory);
    break_and_resume(&mut memory);
    assert_eq!(sent(&mut memory).1, []);
    let notices = memory.take_notices();
    assert!(matches!(notices[1], Notice::Answer { ticket: 7, result: Err(Error::Lost(_)) }));
}

#[test]
fn a_move_is_repeated_after_a_503_and_not_after_any_other_refusal() {
    let mut memory = Memory::default();
    memory.ask(1, a_move());
    let id = sent(&mut memory).0[0];
    hear(&mut memory, refusal(id, "unavailable"));
    assert!(memory.take_notices().is_empty());
    assert_eq!(later(&mut memory), Some(ClientMessage::new(id, a_move())));

    hear(&mut memory, refusal(id, "stale"));
    assert!(matches!(memory.take_notices()[..], [Notice::Answer { ticket: 1, result: Err(_) }]));
    assert_eq!(memory.next_retry(), None);
}

#[test]
fn a_creation_is_repeated_under_one_key_after_a_break_and_a_few_times_after_a_503() {
    let mut memory = Memory::default();
    memory.ask(1, Command::Create(NewMatch::new(GameId::Combat)));
    let key = later(&mut memory).unwrap().idempotency_key.unwrap();
    break_and_resume(&mut memory);
    for _ in 0..4 {
        let again = later(&mut memory).unwrap();
        assert_eq!(again.idempotency_key.as_ref(), Some(&key));
        hear(&mut memory, refusal(again.id, "unavailable"));
    }
    assert!(matches!(memory.take_notices()[..], [.., Notice::Answer { result: Err(_), .. }]));
}

#[test]
fn a_join_that_is_sent_again_asks_only_for_the_entries_that_were_missed() {
    let mut memory = Memory::default();
    hear(&mut memory, watching(0, 3, false));
    memory.ask(1, Command::Join { at: ID.parse().unwrap(), nonce_follows: true });
    assert_eq!(later(&mut memory).unwrap().since, None);
    break_and_resume(&mut memory);
    assert_eq!(later(&mut memory).unwrap().since, Some(Seq(3)));
}

#[test]
fn a_log_is_asked_for_in_brief_only_from_its_start_and_if_the_server_can() {
    let mut memory = Memory::new(true);
    memory.ask(1, Command::Watch { at: ID.parse().unwrap(), since: Some(Seq(0)) });
    let first = later(&mut memory).unwrap();
    assert!(first.brief);
    hear(&mut memory, refusal(first.id, "invalid"));
    assert!(!later(&mut memory).unwrap().brief);
    hear(&mut memory, watching(first.id, 3, false));
    break_and_resume(&mut memory);
    assert!(!later(&mut memory).unwrap().brief);
}

#[test]
fn an_older_server_is_asked_once_more_in_the_words_that_it_knows() {
    let (plain, at, offer) = (NewMatch::new(GameId::Combat), || ID.parse().unwrap(), Offer::Draw);
    let mut waiting = plain.clone();
    waiting.wait_for_all = true;
    for (asked, older) in [
        (Command::Create(waiting), Command::Create(plain)),
        (Command::Accept { at: at(), offer }, Command::Offer { at: at(), offer }),
    ] {
        let mut memory = Memory::default();
        memory.ask(1, asked);
        let id = sent(&mut memory).0[0];
        hear(&mut memory, refusal(id, "invalid"));
        assert_eq!(later(&mut memory), Some(ClientMessage::new(id, older)));
        hear(&mut memory, refusal(id, "invalid"));
        assert!(matches!(memory.take_notices()[..], [Notice::Answer { result: Err(_), .. }]));
    }
}

#[test]
fn one_nonce_is_drawn_for_a_seat_however_often_the_link_breaks() {
    let mut memory = Memory::default();
    hear(&mut memory, watching(0, 1, true));
    let first = sent(&mut memory).1;
    let [Command::Nonce { nonce: drawn, .. }] = &first[..] else { panic!("{first:?}") };
    break_and_resume(&mut memory);
    let (ids, again) = sent(&mut memory);
    assert_eq!(again[1..], first);

    hear(&mut memory, watching(ids[0], 1, true));
    hear(&mut memory, json!({"type": "ok", "id": ids[1]}));
    assert_eq!(sent(&mut memory).1, []);
    let told = memory.take_notices().pop();
    assert!(
        matches!(told, Some(Notice::NonceGiven { nonce, commitment, .. }) if nonce == *drawn && commitment == "c0")
    );
}

#[test]
fn a_match_that_was_closed_during_a_break_does_not_hold_the_connection_up() {
    let mut memory = Memory::default();
    hear(&mut memory, watching(0, 1, false));
    break_and_resume(&mut memory);
    let id = sent(&mut memory).0[0];
    hear(&mut memory, refusal(id, "not_found"));
    assert!(matches!(memory.take_notices()[1..], [Notice::Closed { .. }, Notice::Reconnected]));
}

#[test]
fn the_players_channel_is_resumed_from_its_last_notice_until_it_is_unwatched() {
    let notices = |id: Option<u64>, seq: u32| json!({"type": "notices", "id": id, "notices": [], "seq": seq, "missed": false});
    let mut memory = Memory::default();
    memory.ask(1, Command::WatchNotices { since: None });
    let id = sent(&mut memory).0[0];
    hear(&mut memory, notices(Some(id), 3));
    hear(&mut memory, notices(None, 5));
    assert!(matches!(memory.take_notices()[..], [Notice::Answer { .. }, Notice::News(_)]));

    break_and_resume(&mut memory);
    let (ids, commands) = sent(&mut memory);
    assert_eq!(commands, [Command::WatchNotices { since: Some(Seq(5)) }]);
    hear(&mut memory, notices(Some(ids[0]), 6));
    assert!(matches!(memory.take_notices()[1..], [Notice::News(_), Notice::Reconnected]));

    memory.ask(2, Command::UnwatchNotices);
    let id = sent(&mut memory).0[0];
    hear(&mut memory, notices(None, 7));
    hear(&mut memory, json!({"type": "ok", "id": id}));
    break_and_resume(&mut memory);
    assert_eq!(sent(&mut memory).1, []);
}

#[test]
fn a_match_is_resumed_once_more_if_the_old_socket_may_still_have_its_room() {
    let mut memory = Memory::new(true);
    memory.ask(1, Command::Watch { at: ID.parse().unwrap(), since: None });
    let first = later(&mut memory).unwrap();
    hear(&mut memory, watching(first.id, 3, false));
    memory.resume();
    let resumed = later(&mut memory).unwrap();
    for is_sent_again in [true, false] {
        hear(&mut memory, refusal(resumed.id, "limit_reached"));
        let again = memory.take_outgoing(Instant::now() + Duration::from_secs(3));
        assert_eq!(again.len(), usize::from(is_sent_again));
    }
}
