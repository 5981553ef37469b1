//! The baseline: a player that takes the move with the best immediate result.
//!
//! It sees what a bot sees and knows what each game is about, but looks no further than its own
//! move. It shares no code with the bots, so that tuning them cannot move the mark.

mod baseball;
mod combat;
mod fantan;
mod patience;

use lozenge_rules::{Notation, View};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

/// The best-looking of `legal`, with ties broken at random.
pub fn choose(view: &View, legal: &[Notation], seed: u64) -> Option<Notation> {
    let mut legal = legal.to_vec();
    legal.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    match view {
        View::Combat(view) => best(legal, combat::judge(view)?),
        View::Fantan(view) => best(legal, fantan::judge(view)?),
        View::Cornerstones(view) => best(legal, patience::judge_cornerstones(view)),
        View::Baseball(view) => best(legal, baseball::judge(view)),
        View::Tomb(_) => best(legal, patience::judge_tomb),
        _ => None,
    }
}

fn best<M: std::str::FromStr>(legal: Vec<Notation>, worth: impl Fn(M) -> i32) -> Option<Notation> {
    legal.into_iter().max_by_key(|mv| mv.as_str().parse().ok().map(&worth))
}
