//! Secrets: change only what a viewer cannot know, and the bytes sent to that viewer stay the same.
//!
//! A game is played for a while. Its twin has another seed, other hidden moves, and a deck in which
//! the cards that the viewer never saw have changed places. For as long as the twin shows the viewer
//! the same cards, it must send the same bytes.

use fastrand::Rng;
use lozenge_rules::cards::{Card, CardSet};
use lozenge_rules::{GameId, Options, Position, Start, Viewer};
use serde_json::json;

use crate::card_games::{CardGame, cards_to_try};
use crate::random_play::{Variant, choose, variants};
use crate::tabletop::{Tabletop, deck};

/// One game, both typed and as the server holds it.
#[derive(Clone)]
struct Running<G> {
    game: G,
    position: Position,
}

impl<G: CardGame> Running<G> {
    fn new(table: &Variant, seed: &str, deck: &[Card]) -> Self {
        let setup = json!({ "deck": deck });
        let mut start = table.start();
        (start.seed, start.setup) = (seed, Some(&setup));
        Self { game: start.typed().unwrap(), position: Position::start(&start).unwrap() }
    }

    fn play(&mut self, mv: G::Move) -> bool {
        self.game.play(mv).is_ok() && self.position.play(&mv.to_string()).is_ok()
    }

    /// All that `viewer` is sent, if it tries each of `attempts`.
    fn sent(&self, viewer: Viewer, attempts: &[G::Move]) -> String {
        let position = &self.position;
        let moving = (Viewer::from(position.to_move()) == viewer).then(|| {
            let refusal = |&mv| self.game.clone().play(mv).err().map(|rule| rule.to_string());
            (position.legal(), attempts.iter().map(refusal).collect::<Vec<_>>())
        });
        let result = (position.to_move(), position.scores(), position.winners(), position.ranks());
        serde_json::to_string(&(position.view(viewer), position.event(viewer), moving, result))
            .unwrap()
    }
}

pub fn keeps_its_secrets<G: CardGame>() {
    let mut compared = 0;
    for table in variants(G::ID, 96) {
        let mut rng = table.rng.clone();
        let viewer = rng.choice(table.onlookers().collect::<Vec<_>>()).unwrap();
        compared += compare_with_a_twin::<G>(&table, viewer, &mut rng);
    }
    assert!(compared > 500, "only {compared} positions had a twin with other secrets");
}

/// Returns how many positions were compared whose secrets really differed.
fn compare_with_a_twin<G: CardGame>(table: &Variant, viewer: Viewer, rng: &mut Rng) -> usize {
    let mut cards: Vec<_> = deck(table.game, &table.options).cards().iter().collect();
    rng.shuffle(&mut cards);
    let mut real = Running::<G>::new(table, "one seed", &cards);
    let mut history = vec![(None, real.clone())];
    for _ in 0..rng.usize(..80) {
        if real.game.to_move().is_some() {
            let mv = choose(&real.game.moves(), rng);
            assert!(real.play(mv));
            history.push((Some(mv), real.clone()));
        }
    }

    let shown = history.iter().flat_map(|(_, real)| real.game.on_show(viewer));
    let seen: CardSet = shown.map(|(card, _)| card).collect();
    let mut unseen: Vec<_> = cards.iter().copied().filter(|&card| !seen.contains(card)).collect();
    rng.shuffle(&mut unseen);
    cards
        .iter_mut()
        .filter(|card| !seen.contains(**card))
        .zip(unseen)
        .for_each(|(card, other)| *card = other);

    let (mut twin, mut compared) = (Running::<G>::new(table, "another seed", &cards), 0);
    for (mv, real) in history {
        let is_secret = |mv: &G::Move| mv.to_string().starts_with("order");
        let is_own = twin.game.to_move().is_some_and(|seat| viewer.sees(seat));
        let mv = mv
            .map(|mv| if is_secret(&mv) && !is_own { choose(&twin.game.moves(), rng) } else { mv });
        if mv.is_some_and(|mv| !twin.play(mv))
            || twin.game.on_show(viewer) != real.game.on_show(viewer)
        {
            break;
        }
        let mut attempts = real.game.conceivable(&cards_to_try(&real.game, rng));
        rng.shuffle(&mut attempts);
        attempts.truncate(40);
        assert_eq!(
            twin.sent(viewer, &attempts),
            real.sent(viewer, &attempts),
            "{viewer:?} at {table}"
        );
        compared +=
            usize::from(twin.position.view(Viewer::Replay) != real.position.view(Viewer::Replay));
    }
    compared
}

#[test]
fn a_replay_shows_every_card() {
    for &game in GameId::ALL.iter().filter(|game| game.description().secrets) {
        for table in variants(game, 1) {
            let view = Position::start(&table.start()).unwrap().view(Viewer::Replay);
            let json = serde_json::to_string(&view).unwrap();
            for card in deck(game, &table.options).cards().iter() {
                assert!(json.contains(&format!("\"{card}\"")), "{table} hides {card}");
            }
        }
    }
}

#[test]
fn a_log_line_can_show_neither_the_seed_nor_a_card() {
    let options = Options::default();
    for &game in GameId::ALL {
        let logged = |seed| {
            let start = Start::new(game, game.description().usual_seats(), &options, seed);
            format!("{start:?} {:?}", Position::start(&start).unwrap())
        };
        assert_eq!(logged("one seed"), logged("another seed"));
    }
}
