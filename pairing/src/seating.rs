//! Sharing seats evenly.

use crate::matching::cheapest;

/// For each seat of a table, which of the players with these `pasts` takes it. Each gets a seat that
/// they have had least, and if possible not their last. `turn` rotates those whom nothing else parts.
pub fn seat(pasts: &[&[u8]], turn: usize) -> Vec<usize> {
    let size = pasts.len();
    let cost = |seat: usize, player: usize| {
        let past = pasts[player];
        let times = past.iter().filter(|&&had| usize::from(had) == seat).count() as i128;
        let is_again = past.last() == Some(&(seat as u8));
        let is_astray = (seat + turn) % size != player;
        let firsts = if seat == 0 && size > 2 { times } else { 0 };
        let is_third = size == 2 && owed(past) == [-2, 2][seat];
        i128::from(is_third) << 48
            | times << 32
            | firsts << 16
            | i128::from(is_again) << 8
            | i128::from(is_astray)
    };
    let pairs = cheapest(2 * size, |a, b| (a < size && size <= b).then(|| cost(a, b - size)));
    pairs.into_iter().flatten().map(|(_, player)| player - size).collect()
}

/// How much a player of a game for two is owed the first seat; below zero, the second. At 2 either
/// way, the other seat would be their third in a row or put them three out of balance.
pub(crate) fn owed(past: &[u8]) -> i32 {
    let balance: i32 = past.iter().map(|&seat| if seat == 0 { -1 } else { 1 }).sum();
    let pull = |seat: u8| if seat == 0 { -1 } else { 1 };
    match *past {
        _ if balance.abs() >= 2 => 2 * balance.signum(),
        [.., before, last] if before == last => 2 * pull(last),
        [.., last] if balance == 0 => pull(last),
        _ => balance,
    }
}
