//! Learning Combat's evaluation by self-play, with SPSA.
//!
//! Each round nudges every weight up or down at random, has that bot play its mirror image from both
//! seats, and moves the weights toward whichever did better. Nothing here depends on a clock, so a
//! seed always gives the same weights.

use anyhow::Context;
use lozenge_bots::Budget;
use lozenge_bots::lab::{self, Judge, Kind, Style, Weights};
use lozenge_rules::combat::Combat;
use lozenge_rules::{Game, GameId, Seat, Viewer};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::arena::table::Table;

/// A game that goes on for longer is judged as it stands.
const MOST_TURNS: i64 = 130;

/// What to learn. The result is printed as an item of bots/src/combat/learned.rs.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The preset of Combat: full, classic or quick
    preset: String,
    /// How many pairs of games to play
    #[arg(long, default_value_t = 4000)]
    rounds: u32,
    /// Learn the top step's weights for `full`, with a search that is one move deeper
    #[arg(long)]
    deep: bool,
    /// How far the first round moves a weight, as a share of its nudge. The last moves it a fifth as far
    #[arg(long, default_value_t = 0.1)]
    rate: f64,
    /// Begin from the weights that were set by hand, instead of going on from the learned ones
    #[arg(long)]
    afresh: bool,
    /// The source of all randomness
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut table = Table::preset(GameId::Combat, &arguments.preset)?;
    table.options = table.options.with("max_turns", MOST_TURNS);
    let opening = table.start("").typed::<Combat>()?;
    let kind = Kind::of(&opening.view(Viewer::Spectator).field().context("no opening")?);
    anyhow::ensure!(!arguments.deep || kind == Kind::Diamond, "--deep is only for `full`");
    let (name, passes, learned) = match arguments.deep {
        true => ("DEEP".into(), 3, Weights::DEEP),
        false => (format!("{kind:?}").to_uppercase(), 2, kind.learned()),
    };
    let mut first = if arguments.afresh { Weights::BY_HAND } else { learned };
    let (nudges, mut weights): (Vec<f64>, Vec<f64>) = first
        .each()
        .into_iter()
        .map(|(_, nudge, &mut it)| (f64::from(nudge), f64::from(it)))
        .unzip();

    let luck = &mut Xoshiro256PlusPlus::seed_from_u64(arguments.seed);
    // A little whim makes each game a new one.
    let style = Style { whim: 4, ..Style::sound(passes) };
    for round in 0..arguments.rounds {
        let change: Vec<_> =
            nudges.iter().map(|&by| if luck.random() { by } else { -by }).collect();
        let [up, down] = [1.0, -1.0].map(|sign| {
            let nudged = weights.iter().zip(&change).map(|(weight, by)| weight + sign * by);
            Judge::new(kind, rounded(nudged))
        });
        let lead =
            play(&opening, [&up, &down], style, luck)? - play(&opening, [&down, &up], style, luck)?;
        let rate = arguments.rate * (1.0 - 0.8 * f64::from(round) / f64::from(arguments.rounds));
        weights.iter_mut().zip(&change).for_each(|(weight, by)| *weight += rate * lead / 2.0 * by);
    }

    println!("pub(super) const {name}: Weights = Weights {{");
    for (name, _, weight) in rounded(weights.into_iter()).each() {
        println!("    {name}: {weight},");
    }
    println!("}};");
    Ok(())
}

fn rounded(values: impl Iterator<Item = f64>) -> Weights {
    let mut weights = Weights::BY_HAND;
    for ((.., weight), value) in weights.each().into_iter().zip(values) {
        *weight = value.round() as i32;
    }
    weights
}

/// How the game went for seat 0, from -1 to 1. The margin counts too, since it says more than a win.
fn play(
    opening: &Combat,
    judges: [&Judge; 2],
    style: Style,
    luck: &mut Xoshiro256PlusPlus,
) -> anyhow::Result<f64> {
    let mut game = opening.clone();
    while let Some(seat) = game.to_move() {
        let (view, judge) = (game.view(Viewer::Spectator), judges[seat.index()]);
        let mv = lab::think(&view, judge, style, Budget::steps(u64::MAX), luck.random());
        game.play(mv.unwrap_or(lozenge_rules::combat::Move::Pass))?;
    }
    let won = |seat| f64::from(game.winners().contains(&Seat(seat)));
    let margin = f64::from(game.scores()[1] - game.scores()[0]);
    Ok(0.4 * (won(0) - won(1)) + 0.6 * (margin / 20.0).tanh())
}
