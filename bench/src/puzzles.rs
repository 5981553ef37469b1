//! Mining puzzles from bots' games. Each game gives one at most, and a seed always gives the same.

use anyhow::bail;
use lozenge_bots::{Budget, Step};
use lozenge_coach::puzzles::{Aim, Puzzle};
use lozenge_rules::{GameId, Position, Record, View, Viewer};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde_json::json;

use crate::arena::player::Player;
use crate::arena::table::{Played, Table};

/// The most positions that proving a puzzle may take, which keeps every try at it quick.
const COMBAT_NODES: u64 = 150_000;
const PATIENCE_NODES: u64 = 30_000;

/// The most moves in the solution of a patience.
const LONGEST: usize = 24;

/// What to mine. The result is printed as a file of coach/puzzles.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The game: combat, cornerstones or tomb
    game: GameId,
    /// How many puzzles to find
    #[arg(long, default_value_t = 120)]
    count: usize,
    /// The number of the first deal, which a puzzle's id carries. To add puzzles, begin after the last
    #[arg(long, default_value_t = 1)]
    first_deal: u64,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (letter, presets): (_, &[_]) = match arguments.game {
        GameId::Combat => ('c', &["quick", "quick", "full"]),
        GameId::Cornerstones => ('s', &["gentle", "tricky", "fiendish"]),
        GameId::Tomb => ('t', &["classic"]),
        game => bail!("{game} has no puzzles: the games are combat, cornerstones and tomb"),
    };
    let mut found = 0;
    for (deal, preset) in (arguments.first_deal..).zip(presets.iter().cycle()) {
        let (id, table) = (format!("{letter}{deal}"), Table::preset(arguments.game, preset)?);
        let luck = &mut Xoshiro256PlusPlus::seed_from_u64(deal);
        let player = Player::Ladder(Step::near(lozenge_bots::Level::Normal));
        let game = table.play(&id, |_| player, Budget::steps(2000), luck)?;
        let puzzle = match arguments.game {
            GameId::Combat => combat(&id, &game, luck),
            _ => patience(&id, &game),
        };
        if let Some(puzzle) = puzzle {
            println!("{}", serde_json::to_string(&puzzle)?);
            found += 1;
        }
        if found >= arguments.count {
            break;
        }
    }
    Ok(())
}

/// A position with an aim that cannot be reached any sooner, and few ways to begin.
fn combat(id: &str, game: &Played, luck: &mut Xoshiro256PlusPlus) -> Option<Puzzle> {
    let mut aims = [Aim::Capture(2), Aim::Capture(3), Aim::Finish(2), Aim::Finish(3)];
    aims.shuffle(luck);
    aims.into_iter().find_map(|aim| {
        let (sooner, positions) = match aim {
            Aim::Capture(turns) => {
                (Aim::Capture(turns - 1), &game.positions[..game.positions.len().min(70)])
            }
            Aim::Finish(turns) => {
                (Aim::Finish(turns - 1), &game.positions[game.positions.len().saturating_sub(10)..])
            }
            Aim::Clear => return None,
        };
        positions.iter().find_map(|position| {
            let record = set_up(&game.record, position)?;
            let (puzzle, survey) = Puzzle::prove(id.into(), record.clone(), aim, COMBAT_NODES)?;
            let is_slow = || Puzzle::prove(id.into(), record, sooner, u64::MAX).is_none();
            (survey.choices.first()?.0 <= 2 && is_slow()).then_some(puzzle)
        })
    })
}

/// A record that begins at `position` of Combat.
fn set_up(game: &Record, position: &Position) -> Option<Record> {
    let View::Combat(view) = position.view(Viewer::Spectator) else { return None };
    let pegs =
        view.seats.iter().map(|seat| json!({"supers": seat.supers, "commons": seat.commons}));
    let mut record = Record::new(&game.start(), Vec::new());
    record.setup = Some(json!({"to_move": view.to_move?, "pegs": pegs.collect::<Vec<_>>()}));
    (!view.reviving).then_some(record)
}

/// The last position of a game that the bot lost at which it could still have won, if several of
/// the moves from there can go wrong.
fn patience(id: &str, game: &Played) -> Option<Puzzle> {
    if !game.positions.last()?.winners()?.is_empty() {
        return None;
    }
    let (puzzle, survey) = (0..game.record.moves.len()).rev().take(LONGEST).find_map(|ply| {
        let record = Record::new(&game.record.start(), game.record.moves[..ply].to_vec());
        Puzzle::prove(id.into(), record, Aim::Clear, PATIENCE_NODES)
    })?;
    (survey.choices.len() <= LONGEST && survey.bits() >= 2.0).then_some(puzzle)
}
