//! From a rough guess at each seat's chance to one that has been fitted to how games turn out.

use super::fitted;

/// How many numbers stand for a seat, and so how many weights a curve has.
pub const SIGNS: usize = 10;

/// No guess counts as surer than this.
const DOUBT: f64 = 0.004;

/// The games that have a curve of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "each is a game's name")]
pub enum Curve {
    Diamond,
    Classic,
    Race,
    Fantan,
    Baseball,
    SolitaireBaseball,
    Cornerstones,
    Tomb,
}

/// How a game stands, before any fitting.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// The curve that applies.
    pub curve: Curve,
    /// How much of the game has been played, from 0 to 1.
    pub(crate) progress: f64,
    /// Each seat's chance among players of ordinary care; none for a seat that is out.
    pub(crate) guesses: Vec<Option<f64>>,
    /// Two more figures for each seat, which show such things as how well it has played so far.
    pub(crate) clues: Vec<[f64; 2]>,
}

impl Outlook {
    /// The numbers that a curve weighs, for each seat that is still in.
    pub fn signs(&self) -> Vec<Option<[f64; SIGNS]>> {
        let (t, is_alone) = (self.progress.clamp(0.0, 1.0), self.guesses.len() == 1);
        let signs = |(guess, &[a, b]): (&Option<f64>, &[f64; 2])| {
            let p = (*guess)?.clamp(DOUBT, 1.0 - DOUBT);
            let z = if is_alone { (p / (1.0 - p)).ln() } else { p.ln() };
            Some([z, z * t, z * t * t, p, p * t, 1.0, t, a, a * t, b])
        };
        self.guesses.iter().zip(&self.clues).map(signs).collect()
    }

    /// Each seat's chance of winning.
    pub fn chances(&self) -> Vec<f64> {
        shares(&self.signs(), &fitted::CURVES[self.curve as usize])
    }
}

/// The softmax of each seat's weighted signs. A seat that plays alone does so against a score of 0.
pub fn shares<const N: usize>(signs: &[Option<[f64; N]>], weights: &[f64; N]) -> Vec<f64> {
    let score =
        |signs: [f64; N]| signs.iter().zip(weights).map(|(sign, weight)| sign * weight).sum();
    let mut scores: Vec<_> = signs.iter().map(|seat| seat.map_or(f64::MIN, score)).collect();
    scores.extend((signs.len() == 1).then_some(0.0));
    let mut shares = softmax(&scores);
    shares.truncate(signs.len());
    shares
}

pub(crate) fn softmax(scores: &[f64]) -> Vec<f64> {
    let highest = scores.iter().copied().fold(f64::MIN, f64::max);
    let powers = scores.iter().map(|score| (score - highest).exp());
    let total: f64 = powers.clone().sum();
    powers.map(|power| power / total).collect()
}
