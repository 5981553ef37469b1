//! A Swiss round for tables of two.

use crate::matching::cheapest;
use crate::seating::owed;
use crate::{Entrant, Round};

/// The most players who are matched at once, unless more must be for all to get an opponent. So a
/// larger field costs in proportion, where one matching would cost its cube.
pub(crate) const BLOCK: usize = 40;

/// A round in which nobody meets an opponent again, and a bye goes to one who has had the fewest.
/// None if there is no such round. If `more` rounds follow, it prefers one that leaves a next.
pub fn swiss(field: &[Entrant], more: bool) -> Option<Round> {
    let first = pair(field, None)?;
    // Whoever may still meet half the field is sure of an opponent.
    let is_safe = field.iter().all(|entrant| 2 * (entrant.met.len() + 3) <= field.len());
    let chosen = if more && !is_safe && field.len() <= BLOCK {
        let others = first.iter().rev().filter_map(|&barred| pair(field, Some(barred)));
        let mut all = [first.clone()].into_iter().chain(others);
        all.find(|pairs| pair(&after(field, pairs), None).is_some()).unwrap_or(first)
    } else {
        first
    };
    let (byes, tables): (Vec<_>, Vec<_>) = chosen.into_iter().partition(|&(_, b)| b == field.len());
    let tables = tables.into_iter().map(|(a, b)| vec![a, b]).collect();
    Some(Round::seated(field, tables, byes.into_iter().map(|(player, _)| player).collect()))
}

/// Two players, the better first. The number after the field's last stands for the bye.
type Pair = (usize, usize);

fn after(field: &[Entrant], pairs: &[Pair]) -> Vec<Entrant> {
    let mut field = field.to_vec();
    for &(a, b) in pairs {
        if b == field.len() {
            field[a].byes += 1;
        } else {
            field[a].met.push(b);
            field[b].met.push(a);
        }
    }
    field
}

fn pair(field: &[Entrant], barred: Option<Pair>) -> Option<Vec<Pair>> {
    let order = natural_order(field);
    let mut places = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, &player)| places[player] = place);
    let fewest_byes = field.iter().map(|entrant| entrant.byes).min()?;
    let solve = |block: &[usize]| {
        let sorted = |(a, b): Pair| (block[a].min(block[b]), block[a].max(block[b]));
        let pairs = cheapest(block.len(), |a, b| {
            let (a, b) = Some(sorted((a, b))).filter(|&pair| Some(pair) != barred)?;
            let faults = faults(&field[a], field.get(b).map(|other| (b, other)), fewest_byes)?;
            Some(faults + distance(places[a], places[b]))
        });
        Some(Vec::from_iter(pairs?.into_iter().map(sorted)))
    };

    let (count, blocks) = (order.len() / 2, order.len().div_ceil(BLOCK));
    let mut pairs = Vec::new();
    for block in 1..=blocks {
        let end = 2 * (count * block / blocks);
        // A block that cannot be paired joins the next, and the last takes in ever more before it.
        let mut start = 2 * pairs.len();
        let mut found = solve(&order[start..end]);
        while found.is_none() && block == blocks && start > 0 {
            let wanted = start.saturating_sub(end - start);
            start = (0..block).map(|it| 2 * (count * it / blocks)).rfind(|&it| it <= wanted)?;
            // Only a place at which all before it are paired among themselves will do.
            if pairs[..start / 2].iter().all(|&(a, b): &Pair| places[a].max(places[b]) < start) {
                pairs.truncate(start / 2);
                found = solve(&order[start..end]);
            }
        }
        pairs.extend(found.into_iter().flatten());
    }
    (pairs.len() == count).then_some(pairs)
}

/// What is wrong with `one` meeting `other`, or with none getting the bye. Each kind of fault
/// outweighs any number of those after it.
pub(crate) fn faults(
    one: &Entrant,
    other: Option<(usize, &Entrant)>,
    fewest_byes: u32,
) -> Option<i128> {
    let Some((number, other)) = other else {
        return (one.byes == fewest_byes).then_some(i128::from(one.score) << 88);
    };
    let owed = owed(&one.seats) * owed(&other.seats);
    let gap = i128::from(one.score.abs_diff(other.score));
    let faults = i128::from(owed == 4) << 78 | (gap * gap) << 38 | i128::from(owed > 0) << 28;
    (!one.met.contains(&number)).then_some(faults)
}

/// How far two places in the natural order are from being one table.
fn distance(a: usize, b: usize) -> i128 {
    let tables = (a / 2).abs_diff(b / 2).min(200) as i128;
    tables * tables + if a % 2 == b % 2 { 1000 } else { 0 }
}

/// The field in twos, as it would pair if nobody had met: among those with one score the top half
/// plays the bottom half, and one who is left over plays the best of the next, or has the bye.
fn natural_order(field: &[Entrant]) -> Vec<usize> {
    let (mut order, players) = (Vec::new(), Vec::from_iter(0..field.len()));
    for group in players.chunk_by(|&a, &b| field[a].score == field[b].score) {
        let (taken, rest) = group.split_at(order.len() % 2);
        let (top, bottom) = rest.split_at(rest.len() / 2);
        order.extend(taken);
        order.extend(top.iter().zip(bottom).flat_map(|(&a, &b)| [a, b]));
        order.extend(&bottom[top.len()..]);
    }
    order.extend((field.len() % 2 == 1).then_some(field.len()));
    order
}
