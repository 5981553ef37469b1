//! Saved states: one that is restored after any entry goes on as the whole replay does.

use std::cell::Cell;
use std::collections::BTreeSet;

use lozenge_protocol::{Player, Talk};
use lozenge_rules::pack::mix;

use super::*;

/// Chance that is the same on every run, whichever tests run beside it.
struct Seeded(Cell<u64>);

impl Chance for Seeded {
    fn below(&self, bound: usize) -> usize {
        self.0.update(|it| it.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        (self.0.get() >> 33) as usize % bound
    }

    fn match_id(&self, _: Time) -> MatchId {
        MatchId(Uuid::from_u128(self.below(1 << 30) as u128))
    }

    fn code(&self, _: bool) -> Code {
        format!("{:06}", self.below(1_000_000)).parse().unwrap()
    }

    fn secret(&self) -> Secret {
        format!("{:064}", self.below(1 << 30)).into()
    }
}

/// How many things are tried before people resign.
const LONGEST: usize = 150;

/// A match of `game` under any of its presets, in which people do whatever they may, at random.
#[expect(clippy::disallowed_methods, reason = "the tests play the built-in games")]
fn random_match(game: GameId, seed: u64) -> (Terms, Vec<Logged>) {
    let (chance, mut book) = (Seeded(Cell::new(seed)), game.rulebook());
    if seed == 5 {
        // As a game from outside is.
        book = book.watched_by(std::sync::Arc::new(|_, call| call()));
    }
    let (described, mut request) = (book.description(), NewMatch::new(game));
    let seats = (described.min_seats + seed as u8 % 2).min(described.max_seats);
    (request.seats, request.clock) = (Some(seats), FIVE_THREE.filter(|_| seed % 3 < 2));
    request.seating = Seating::InOrder;
    request.preset = described.presets.get(seed as usize % 3).map(|preset| preset.id.clone());
    let terms = Terms::new(&book, &request, at(0), &chance).unwrap();
    let people = Seat::all(seats)
        .map(|seat| Entrant { occupant: Occupant::Person(player(seat)), nonce_follows: true });
    let Founding { mut referee, mut log } = Founding::new(terms.clone(), people, &chance).unwrap();
    for tried in 0..LONGEST + 30 {
        let now = referee.last_at + TimeDelta::microseconds(chance.below(3_000_000) as i64);
        let mut seat = Seat(chance.below(seats.into()) as u8);
        let offer = [Offer::Takeback, Offer::Takeback, Offer::Draw][chance.below(3)];
        let action = match (referee.turn(), chance.below(16)) {
            (None, _) if tried == 0 => Action::Nonce("lucky".into()),
            (None, _) if referee.status() == Status::Waiting => {
                seat = referee.seat_of(referee.host().unwrap()).unwrap();
                Action::Start
            }
            (None, _) => Action::Offer(Offer::Rematch),
            _ if tried >= LONGEST => Action::Resign,
            (_, 0) if !referee.has_offers() => Action::Offer(offer),
            (_, 0..8) if referee.has_offers() => Action::Accept(Offer::Takeback),
            (_, 8) => Action::Decline(offer),
            (_, 9) => {
                [Action::Assist, Action::SetChat(Talk::Seats), Action::Rename][tried % 3].clone()
            }
            (Some(Turn { ply, mut legal, .. }), _) => {
                legal.retain(|mv| mv.as_str() != "stop" || tried > LONGEST / 2);
                legal.sort_by(|a, b| a.as_str().cmp(b.as_str()));
                let Some(mv) = legal.get(chance.below(legal.len().max(1))) else { continue };
                seat = referee.to_move().unwrap();
                Action::Move(PlayMove::new(ply, mv.clone(), Some(referee.seq)))
            }
        };
        if let Ok(Some(entry)) = referee.decide(Some(player(seat)).into(), &action, now, &chance) {
            log.push(referee.stamp(entry, now));
            referee.apply(log.last().unwrap()).unwrap();
        }
    }
    (terms, log)
}

fn matches() -> impl Iterator<Item = (Terms, Vec<Logged>)> {
    GameId::ALL.iter().flat_map(|&game| (0..6).map(move |seed| random_match(game, seed)))
}

/// The referee after each entry of `log`.
fn replayed(terms: &Terms, log: &[Logged]) -> Vec<Referee> {
    let mut all = Vec::new();
    Referee::new(terms.clone()).replay_all(log, &[], |it, _| all.push(it.clone())).unwrap();
    all
}

fn viewers(referee: &Referee) -> impl Iterator<Item = Option<Seat>> {
    Seat::all(referee.seat_count()).map(Some).chain([None])
}

fn shown(referee: &Referee) -> Vec<lozenge_protocol::Match> {
    let now = referee.last_at + TimeDelta::seconds(1);
    viewers(referee).map(|seat| referee.show(seat, &TIMING, now)).collect()
}

#[test]
fn a_match_that_is_restored_after_any_entry_goes_on_as_its_replay_does() {
    let mut rewound = BTreeSet::new();
    for (terms, log) in matches() {
        let all = replayed(&terms, &log);
        let updates = |referee: &Referee, logged| {
            Vec::from_iter(viewers(referee).map(|seat| referee.update(logged, seat, &TIMING, true)))
        };
        let end = all.last().unwrap();
        for (index, (whole, last)) in all.iter().zip(&log).enumerate() {
            let place = format!("{} {} at {}", terms.game.id(), terms.id, last.seq);
            let restore = |with_moves| {
                Referee::restore(terms.clone(), &whole.save(with_moves).unwrap(), last).unwrap()
            };
            let (mut restored, expected) = (restore(true), shown(whole));
            assert_eq!(shown(&restored), expected, "{place}");
            assert_eq!(shown(&restore(false)), expected, "{place}");
            assert_eq!(format!("{restored:?}"), format!("{whole:?}"), "{place}");
            assert_eq!(restored.warning(&TIMING), whole.warning(&TIMING), "{place}");
            if let Some((next, after)) = log.get(index + 1).zip(all.get(index + 1)) {
                restored.replay(next).unwrap();
                assert_eq!(updates(&restored, next), updates(after, next), "{place}");
                restored.replay_all(&log[index + 2..], &[], |_, _| ()).unwrap();
            }
            assert_eq!(shown(&restored), shown(end), "{place}");
            let record = |referee: &Referee| referee.export(at(0)).unwrap().record;
            assert_eq!(record(&restored), record(end), "{place}");
            if matches!(last.entry, Entry::Rewound { .. }) {
                rewound.insert((terms.game.id(), terms.settings.clock.is_some()));
            }
        }
    }
    assert!(rewound.contains(&(GameId::Combat, true)) && rewound.contains(&(GameId::Tomb, false)));
}

#[test]
fn a_state_that_is_spoilt_or_of_another_log_is_not_restored() {
    let (terms, log) = random_match(GameId::Baseball, 1);
    let (referee, last) = (replayed(&terms, &log).pop().unwrap(), log.last().unwrap());
    let restores = |spoil: &dyn Fn(&mut Saved), last: &Logged| {
        let mut saved = referee.save(true).unwrap();
        spoil(&mut saved);
        Referee::restore(terms.clone(), &saved, last).is_some()
    };
    assert!(restores(&|_| (), last));
    for index in 0..referee.save(false).unwrap().state.len() {
        assert!(!restores(&|saved| saved.state[index] ^= 1, last));
        assert!(!restores(&|saved| saved.state.truncate(index), last));
    }
    assert!(!restores(&|saved| saved.moves.as_mut().unwrap().truncate(20), last));
    assert!(!restores(&|_| (), &Logged { seq: last.seq.next(), ..last.clone() }));
    assert!(!restores(&|_| (), &Logged { at: at(0), ..last.clone() }));
}

#[test]
fn a_match_without_its_moves_takes_none_back_and_has_no_record() {
    let mut referee = combat(2, FIVE_THREE);
    referee.step(1);
    referee.step(2);
    let last = Logged { seq: referee.seq, at: referee.last_at, entry: Entry::Illegible };
    let saved = referee.save(false).unwrap();
    let mut abridged = Referee::restore(referee.terms, &saved, &last).unwrap();
    for entry in [Entry::Rewound { ply: Ply(0) }, Entry::TookBack { ply: Ply(1) }] {
        assert!(abridged.apply(&abridged.stamp(entry, at(3))).is_err());
    }
    abridged.log(Entry::Drawn, 3);
    assert!(abridged.export(at(3)).is_err() && abridged.save(true).is_none());
}

#[test]
fn a_state_has_no_name_or_rating() {
    let mut referee = combat(2, None);
    let nameless = referee.save(true).unwrap().state;
    let ada = Player {
        id: player(Seat(0)),
        name: "Ada".into(),
        kind: lozenge_protocol::PlayerKind::Guest,
        bot: false,
    };
    let (rating, rating_change) = (Some(1500), Some(8));
    referee.introduce(Person {
        player: ada,
        rating,
        rating_change,
        absence: None,
        has_orders: true,
    });
    assert_eq!((referee.introduced().len(), referee.save(true).unwrap().state), (1, nameless));
}

/// If only the bytes have changed, then some field has a new meaning, and `MEANING` must be raised.
#[test]
fn what_is_saved_changes_only_with_its_format() {
    let saved = matches().flat_map(|(terms, log)| replayed(&terms, &log)).map(|it| it.save(true));
    let hash = saved.flatten().fold(0, |hash, it| mix(mix(hash, &it.state), &it.moves.unwrap()));
    assert_eq!((Saved::FORMAT, hash), (1_557_580_365, 1_922_830_403));
}
