//! Holding a move against a better one and an ordinary one, deal for deal.

use lozenge_rules::Notation;
use lozenge_words::Sentence;

use crate::Advice;

/// A difference between two moves counts once it is this many standard errors.
const SURELY: f64 = 2.0;

/// The mover's chance on each deal after the move played, and what the other two add to it.
#[derive(Default)]
pub(crate) struct Trial {
    played: Vec<f64>,
    best: Vec<f64>,
    usual: Vec<f64>,
}

impl Trial {
    pub(crate) fn add(&mut self, played: f64, best: f64, usual: f64) {
        self.played.push(played);
        self.best.push(best - played);
        self.usual.push(usual - played);
    }

    /// Advises `best`, for `reason`, only if it is surely the better move.
    pub(crate) fn advice(
        &self,
        played: Notation,
        best: Notation,
        reason: impl FnOnce() -> Sentence,
    ) -> Advice {
        let mut advice = Advice::approving(played, mean(&self.played));
        advice.usual += sure_mean(&self.usual);
        let loss = sure_mean(&self.best);
        if loss > 0.0 {
            advice.best = best;
            advice.ideal += loss;
            advice.reason = Some(reason());
        }
        advice
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The mean of `differences`, or 0 if chance could have made it.
fn sure_mean(differences: &[f64]) -> f64 {
    let (mean, count) = (mean(differences), differences.len() as f64);
    let variance = differences.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    if mean.abs() > SURELY * (variance / count).sqrt() { mean } else { 0.0 }
}
