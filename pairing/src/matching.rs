//! The one call to the matching library.

use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

/// More than any cost.
const DEAREST: i128 = 1 << 104;

/// The cheapest way to put all of `count` things into pairs, each with its lesser first. `cost` is
/// asked of the lesser and the greater, and is none for two that may not pair.
pub fn cheapest(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<i128>,
) -> Option<Vec<(usize, usize)>> {
    let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
    let edges = pairs.filter_map(|(a, b)| Some((a, b, DEAREST - cost(a, b)?)));
    let graph = UnGraph::<(), i128, usize>::from_edges(edges);
    let Ok(found) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    let mut pairs = Vec::from_iter(found.into_iter().map(|(a, b)| (a.min(b), a.max(b))));
    pairs.sort_unstable();
    (2 * pairs.len() == count).then_some(pairs)
}
