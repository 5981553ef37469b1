//! The formats whose tables are fixed by the size of the field.

use crate::Round;

/// The round `number`, from 0, in which `count` players each meet every other once. They take
/// `count` rounds if that is odd, and one fewer if it is even.
pub fn round_robin(count: usize, number: usize) -> Round {
    // All but the last of an even field stand in a circle, and meet across it.
    let circle = (count - 1) | 1;
    let facing = |a, b, is_turned| if is_turned { vec![b, a] } else { vec![a, b] };
    let across = (1..=circle / 2).map(|step| {
        facing((number + step) % circle, (number + circle - step) % circle, step % 2 == 0)
    });
    let last = (circle < count).then(|| facing(number, circle, number % 2 == 1));
    let byes = Vec::from_iter(last.is_none().then_some(number));
    Round { tables: last.into_iter().chain(across).collect(), byes }
}

/// The lines of a knockout for `count` seeds, on which neighbours meet. The best seeds meet last,
/// and have the empty lines beside them.
pub fn bracket(count: usize) -> Vec<Option<usize>> {
    let mut lines = vec![0];
    while lines.len() < count {
        let last = 2 * lines.len() - 1;
        lines = lines.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    lines.into_iter().map(|seed| (seed < count).then_some(seed)).collect()
}
