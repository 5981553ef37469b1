//! Whole events with seeded results, and every round of the small ones held against brute force.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use fastrand::Rng;

use crate::swiss::{BLOCK, faults};
use crate::{Entrant, Round, bracket, round_robin, swiss, tables};

/// Plays `round` with results by chance, and sorts the field again.
fn play(field: &mut Vec<Entrant>, round: &Round, luck: &mut Rng) {
    let mut all = Vec::from_iter(round.tables.iter().flatten().chain(&round.byes).copied());
    all.sort_unstable();
    assert_eq!(all, Vec::from_iter(0..field.len()), "not everyone is placed once");
    for table in &round.tables {
        for (seat, &player) in (0..).zip(table) {
            field[player].seats.push(seat);
            field[player].met.extend(table.iter().filter(|&&other| other != player));
        }
        (0..2).for_each(|_| field[table[luck.usize(..table.len())]].score += 50);
    }
    for &player in &round.byes {
        field[player].byes += 1;
        field[player].score += 100;
    }
    all.sort_by_key(|&player| Reverse(field[player].score));
    let mut places = all.clone();
    all.iter().enumerate().for_each(|(place, &player)| places[player] = place);
    *field = all.iter().map(|&player| field[player].clone()).collect();
    field.iter_mut().flat_map(|entrant| &mut entrant.met).for_each(|met| *met = places[*met]);
}

fn newcomers(count: usize) -> Vec<Entrant> {
    vec![Entrant::default(); count]
}

fn faults_of(field: &[Entrant], a: usize, b: Option<usize>) -> Option<i128> {
    let fewest = field.iter().map(|entrant| entrant.byes).min()?;
    faults(&field[a], b.map(|b| (b, &field[b])), fewest)
}

/// The least faults of any way to pair `free`, trying them all.
fn least_faults(field: &[Entrant], free: &[usize]) -> Option<i128> {
    let [first, rest @ ..] = free else { return Some(0) };
    let bye = (free.len() % 2 == 1).then_some(None);
    let each = rest.iter().copied().map(Some).chain(bye).filter_map(|other| {
        let left = Vec::from_iter(rest.iter().copied().filter(|&it| Some(it) != other));
        Some(faults_of(field, *first, other)? + least_faults(field, &left)?)
    });
    each.min()
}

fn has_repeat(field: &[Entrant], table: &[usize]) -> bool {
    table.iter().any(|&player| field[player].met.iter().any(|other| table.contains(other)))
}

#[test]
fn a_swiss_round_is_the_best_that_there_is_and_is_none_only_if_there_is_none() {
    let (mut luck, mut dead_ends) = (Rng::with_seed(1), 0);
    for count in (2..=10).cycle().take(270) {
        let mut field = newcomers(count);
        for number in 0..count {
            let best = least_faults(&field, &Vec::from_iter(0..count));
            let Some(round) = swiss(&field, false) else {
                assert_eq!(best, None, "{field:?}");
                dead_ends += usize::from(number < count - 1);
                break;
            };
            assert!(!round.tables.iter().any(|table| has_repeat(&field, table)));
            assert!(round.byes.iter().all(|&player| field[player].byes == 0));
            let pairs =
                round.tables.iter().map(|table| faults_of(&field, table[0], Some(table[1])));
            let byes = round.byes.iter().map(|&player| faults_of(&field, player, None));
            assert_eq!(pairs.chain(byes).sum::<Option<i128>>(), best, "{field:?}");
            play(&mut field, &round, &mut luck);
        }
    }
    assert!(dead_ends > 0);
}

#[test]
fn by_looking_ahead_up_to_eight_players_all_meet() {
    let mut luck = Rng::with_seed(2);
    for count in (3..=8).cycle().take(300) {
        let (mut field, rounds) = (newcomers(count), (count - 1) | 1);
        for number in 1..=rounds {
            let round = swiss(&field, number < rounds).unwrap_or_else(|| panic!("{field:?}"));
            play(&mut field, &round, &mut luck);
        }
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_in_seats_that_alternate() {
    let round = swiss(&newcomers(7), true).unwrap();
    assert_eq!((round.tables, round.byes), (vec![vec![0, 3], vec![4, 1], vec![2, 5]], vec![6]));
}

#[test]
fn nobody_in_a_usual_event_meets_twice_or_has_one_seat_three_times_running_or_over() {
    let mut luck = Rng::with_seed(3);
    for (count, rounds) in [(15, 5), (30, 7), (31, 7), (101, 9), (500, 9)] {
        let mut field = newcomers(count);
        for _ in 0..rounds {
            let round = swiss(&field, true).unwrap();
            assert!(!round.tables.iter().any(|table| has_repeat(&field, table)));
            play(&mut field, &round, &mut luck);
            for Entrant { seats, byes, .. } in &field {
                let firsts = seats.iter().filter(|&&seat| seat == 0).count();
                assert!((2 * firsts).abs_diff(seats.len()) <= 2 && *byes <= 1, "{seats:?}");
                assert!(!seats.ends_with(&[0; 3]) && !seats.ends_with(&[1; 3]), "{seats:?}");
            }
        }
    }
}

#[test]
fn a_large_field_is_paired_even_if_its_last_may_meet_only_its_first() {
    for alone in [0, BLOCK + 1, 3 * BLOCK - 1] {
        let (mut field, partner) =
            (newcomers(3 * BLOCK), if alone == 0 { 3 * BLOCK - 1 } else { 0 });
        for other in (0..3 * BLOCK).filter(|other| ![alone, partner].contains(other)) {
            field[alone].met.push(other);
            field[other].met.push(alone);
        }
        let round = swiss(&field, false).unwrap();
        assert!(round.tables[0].contains(&alone) && round.tables[0].contains(&partner));
        play(&mut field, &round, &mut Rng::with_seed(4));
    }
}

/// Whether `free` can join `so_far` without a repeat, at tables of these `sizes`.
fn can_avoid(field: &[Entrant], free: usize, so_far: &mut [Vec<usize>], sizes: &[usize]) -> bool {
    free == field.len()
        || (0..sizes.len()).any(|table| {
            so_far[table].push(free);
            let fits = so_far[table].len() <= sizes[table] && !has_repeat(field, &so_far[table]);
            let found = fits && can_avoid(field, free + 1, so_far, sizes);
            so_far[table].pop();
            found
        })
}

#[test]
fn larger_tables_are_even_and_have_a_repeat_only_if_every_round_would() {
    let (mut luck, mut seen) = (Rng::with_seed(5), BTreeSet::new());
    for (count, most) in (4..=13).flat_map(|count| [(count, 3), (count, 4)]) {
        let mut field = newcomers(count);
        for _ in 0..4 {
            let round = tables(&field, 2, most);
            let sizes = Vec::from_iter(round.tables.iter().map(Vec::len));
            let least = *sizes.iter().min().unwrap();
            assert!(round.byes.is_empty() && sizes.iter().all(|&size| size <= most.min(least + 1)));
            let repeats = round.tables.iter().any(|table| has_repeat(&field, table));
            assert_eq!(repeats, !can_avoid(&field, 0, &mut vec![Vec::new(); sizes.len()], &sizes));
            seen.insert(repeats);
            play(&mut field, &round, &mut luck);
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn one_table_gives_everyone_every_seat_and_a_large_field_has_no_repeat() {
    let mut luck = Rng::with_seed(6);
    for (count, most) in [(3, 3), (4, 4), (6, 6), (30, 3), (400, 6)] {
        let mut field = newcomers(count);
        for _ in 0..most {
            let round = tables(&field, 2, most);
            assert!(count == most || !round.tables.iter().any(|table| has_repeat(&field, table)));
            play(&mut field, &round, &mut luck);
        }
        let different = |entrant: &Entrant| BTreeSet::from_iter(&entrant.seats).len();
        assert!(count > most || field.iter().all(|entrant| different(entrant) == most));
    }
}

#[test]
fn a_game_that_needs_full_tables_gives_its_byes_in_turn() {
    let (mut field, mut luck) = (newcomers(6), Rng::with_seed(7));
    for _ in 0..3 {
        let round = tables(&field, 4, 4);
        play(&mut field, &round, &mut luck);
    }
    assert!(field.iter().all(|entrant| entrant.byes == 1));
}

#[test]
fn in_a_round_robin_all_meet_once_with_their_seats_as_even_as_can_be() {
    for count in 2..=21 {
        let (mut met, mut balance, mut byes) =
            (BTreeSet::new(), vec![0_i32; count], BTreeSet::new());
        for round in (0..(count - 1) | 1).map(|number| round_robin(count, number)) {
            assert_eq!(
                BTreeSet::from_iter(round.tables.iter().flatten().chain(&round.byes)).len(),
                count
            );
            assert!(round.byes.into_iter().all(|player| byes.insert(player)));
            for table in round.tables {
                balance[table[0]] += 1;
                balance[table[1]] -= 1;
                assert!(met.insert(BTreeSet::from_iter(table)));
            }
        }
        assert_eq!(met.len(), count * (count - 1) / 2);
        assert!(balance.iter().all(|balance| balance.abs() <= 1), "{balance:?}");
    }
}

#[test]
fn a_bracket_keeps_the_best_seeds_apart_and_gives_them_the_byes() {
    let lines = [Some(0), None, Some(3), Some(4), Some(1), None, Some(2), Some(5)];
    assert_eq!(bracket(6), lines);
}
