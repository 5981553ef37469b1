//! Multinomial logistic regression, by Newton's method.

use lozenge_bots::lab::shares;

use super::samples::Sample;

const ROUNDS: usize = 25;

/// How hard each weight is pulled toward 0, for each sample. It settles those that nothing else does.
const RIDGE: f64 = 2e-4;

/// The weights under which the samples' results are likeliest.
pub fn weights<const N: usize>(
    samples: &[Sample],
    signs: impl Fn(&Sample) -> Vec<Option<[f64; N]>>,
) -> [f64; N] {
    let signs: Vec<_> = samples.iter().map(signs).collect();
    let ridge = RIDGE * samples.len() as f64;
    let mut weights = [0.0; N];
    for _ in 0..ROUNDS {
        let mut slope = weights.map(|weight| -ridge * weight);
        let mut bend: [[f64; N]; N] =
            std::array::from_fn(|i| std::array::from_fn(|j| ridge * f64::from(i == j)));
        for (signs, sample) in signs.iter().zip(samples) {
            let mut mean = [0.0; N];
            for ((seat, chance), result) in
                signs.iter().zip(shares(signs, &weights)).zip(&sample.result)
            {
                let Some(seat) = seat else { continue };
                for i in 0..N {
                    slope[i] += (result - chance) * seat[i];
                    mean[i] += chance * seat[i];
                    (0..N).for_each(|j| bend[i][j] += chance * seat[i] * seat[j]);
                }
            }
            (0..N).for_each(|i| (0..N).for_each(|j| bend[i][j] -= mean[i] * mean[j]));
        }
        weights.iter_mut().zip(solve(bend, slope)).for_each(|(weight, step)| *weight += step);
    }
    weights
}

/// The x for which `matrix`, which is positive definite, times x is `vector`.
fn solve<const N: usize>(mut matrix: [[f64; N]; N], mut vector: [f64; N]) -> [f64; N] {
    for pivot in 0..N {
        let (line, value) = (matrix[pivot], vector[pivot]);
        for row in (0..N).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / line[pivot];
            matrix[row].iter_mut().zip(line).for_each(|(cell, above)| *cell -= factor * above);
            vector[row] -= factor * value;
        }
    }
    std::array::from_fn(|row| vector[row] / matrix[row][row])
}
