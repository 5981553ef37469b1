//! The bitboards, held against a plain reading of the rules on seeded random positions.

use std::collections::{BTreeMap, VecDeque};

use lozenge_rules::combat::{Board, Combat, CombatView, Hole, Move};
use lozenge_rules::{Game, GameId, Options, Start, Viewer};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;

const DIRECTIONS: [(i8, i8); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// Any table on either board, with the pegs crowded round some hole, at the edge as likely as not.
fn scattered() -> impl Strategy<Value = Combat> {
    let holes = |board: Board| Just(Vec::from_iter(board.holes())).prop_shuffle();
    (any::<bool>(), 2..=6_u8, 1..=4_usize)
        .prop_flat_map(move |(classic, seats, supers)| {
            let (board, supers) =
                if classic { (Board::Classic, 0) } else { (Board::Diamond, supers) };
            (Just((board, seats, supers)), holes(board))
        })
        .prop_map(|((board, seats, supers), mut holes)| {
            let (centre, pegs) = (holes[0], usize::from(seats) * (supers + 10));
            let mut near = holes.clone();
            near.sort_by_key(|hole| hole.steps_to(centre));
            near.truncate(pegs * 2);
            holes.retain(|hole| near.contains(hole));
            let seat = |h: &[Hole]| json!({"supers": h[..supers], "commons": h[supers..]});
            let pegs: Vec<_> = holes[..pegs].chunks(supers + 10).map(seat).collect();
            let setup = json!({"to_move": 0, "pegs": pegs});
            let options = Options::default().with("board", json!(board).as_str().unwrap());
            let mut start = Start::new(GameId::Combat, seats, &options, "example");
            start.setup = Some(&setup);
            start.typed().unwrap()
        })
}

fn legal(game: &Combat) -> Vec<Move> {
    let mut moves = Vec::new();
    game.legal(&mut moves);
    moves
}

/// The holes that the peg on `from` lands on in one hop from `at`, taken or not.
fn hops(view: &CombatView, from: Hole, at: Hole) -> Vec<Hole> {
    let longest = if view.seats[0].supers.contains(&from) { 3 } else { 2 };
    let line = |(q, r): (i8, i8), n| Hole::new(at.q() + q * n, at.r() + r * n);
    let is_peg = |hole: Option<Hole>| hole.is_some_and(|hole| hole != from && is_taken(view, hole));
    let hops = DIRECTIONS.into_iter().flat_map(|way| (2..=longest).map(move |n| (way, n)));
    let hops = hops.filter(|&(way, n)| (1..n).all(|over| is_peg(line(way, over))));
    hops.filter_map(|(way, n)| line(way, n)).filter(|&to| view.board.holes().contains(to)).collect()
}

fn is_taken(view: &CombatView, hole: Hole) -> bool {
    view.seats.iter().any(|seat| seat.supers.contains(&hole) || seat.commons.contains(&hole))
}

/// Where seat 0's peg on `from` can end, each with the fewest steps or hops that it takes.
fn reach(view: &CombatView, from: Hole) -> BTreeMap<Hole, usize> {
    let can_capture = |hole: Hole| {
        let mut rivals = view.seats[1..].iter().filter(|rival| rival.supers.contains(&hole));
        view.seats[0].supers.contains(&from)
            && from.steps_to(hole) > 1
            && rivals.any(|rival| !view.board.corners(rival.home.opposite()).contains(hole))
    };
    let mut ends = BTreeMap::new();
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((at, count)) = queue.pop_front() {
        for to in hops(view, from, at) {
            if !ends.contains_key(&to) && (!is_taken(view, to) || can_capture(to)) {
                ends.insert(to, count + 1);
                queue.extend((!is_taken(view, to)).then_some((to, count + 1)));
            }
        }
    }
    let beside = view.board.holes().into_iter().filter(|&hole| hole.steps_to(from) == 1);
    ends.extend(beside.filter(|&hole| !is_taken(view, hole)).map(|hole| (hole, 1)));
    ends
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_moves_and_their_routes_are_those_of_a_hole_by_hole_search(game in scattered()) {
        let view = game.view(Viewer::Spectator);
        let mut expected = 0;
        for &from in view.seats[0].supers.iter().chain(&view.seats[0].commons) {
            for (to, fewest) in reach(&view, from) {
                expected += 1;
                let mut after = game.clone();
                let played = after.play(Move::Peg { from, to })?;
                let route = after.event(&played, Viewer::Spectator).route;
                prop_assert_eq!((route[0], route.last(), route.len()), (from, Some(&to), fewest + 1));
                let is_hop = |leg: &[Hole]| hops(&view, from, leg[0]).contains(&leg[1]);
                prop_assert!(from.steps_to(to) == 1 || route.windows(2).all(is_hop));
                prop_assert!(route[1..fewest].iter().all(|&hole| !is_taken(&view, hole)));
            }
        }
        prop_assert_eq!(legal(&game).len(), expected);
    }

    #[test]
    fn play_accepts_exactly_what_legal_lists(mut game in scattered(), picks: Vec<Index>) {
        for pick in picks {
            if game.to_move().is_some() {
                game.play(*pick.get(&legal(&game)))?;
            }
        }
        let (listed, holes) = (legal(&game), Board::Diamond.holes());
        let pegs = game.view(Viewer::Spectator).field().unwrap().occupied();
        let shifts = |from| holes.into_iter().map(move |to| Move::Peg { from, to });
        let every = pegs.into_iter().flat_map(shifts).chain(holes.into_iter().map(Move::Revive));
        let accepted: Vec<_> =
            every.chain([Move::Pass]).filter(|&mv| game.clone().play(mv).is_ok()).collect();
        prop_assert_eq!(accepted.len(), listed.len());
        prop_assert!(accepted.iter().all(|mv| listed.contains(mv)));
    }

    #[test]
    fn every_game_ends_and_every_move_is_read_as_it_is_written(mut game in scattered(), step: usize) {
        let seats = game.scores().len();
        for ply in 0..2 * 200 * seats {
            let moves = legal(&game);
            let Some(&mv) = moves.get((step % 9973 + 1) * ply % moves.len().max(1)) else { break };
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            game.play(mv)?;
        }
        prop_assert_eq!(game.to_move(), None);
        prop_assert!(!game.winners().is_empty());
    }
}
