//! Mining puzzles from bots' games. Each game gives one at most, and a seed always gives the same.

use anyhow::bail;
use lozenge_bots::{Budget, Level};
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
const PATIENCE_NODES: u64 = 10_000;

/// The most cards that are left to play in a patience, and the most moves that its solution has.
const TOMB_CARDS: i32 = 16;
const CORNERSTONES_CARDS: i32 = 6;
const LONGEST: usize = 26;

const DECK: i32 = 52;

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
        GameId::Cornerstones => ('s', &["gentle"]),
        GameId::Tomb => ('t', &["classic"]),
        game => bail!("{game} has no puzzles: the games are combat, cornerstones and tomb"),
    };
    let mut found = 0;
    for (deal, preset) in (arguments.first_deal..).zip(presets.iter().cycle()) {
        let (id, table) = (format!("{letter}{deal}"), Table::preset(arguments.game, preset)?);
        let luck = &mut Xoshiro256PlusPlus::seed_from_u64(deal);
        let player =
            Player::Bot(if arguments.game == GameId::Tomb { Level::Easy } else { Level::Normal });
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

/// The hardest endgame in which the bot could have done better: won Tomb, or laid one more card of
/// Cornerstones.
fn patience(id: &str, game: &Played) -> Option<Puzzle> {
    let (mut record, score) = (game.record.clone(), game.positions.last()?.scores()[0]);
    if score >= DECK {
        return None;
    }
    let first_score = if record.game == GameId::Tomb {
        DECK - TOMB_CARDS
    } else {
        record.options = record.options.with("goal", i64::from(score + 1));
        score + 1 - CORNERSTONES_CARDS
    };
    let endgames =
        game.positions.iter().rev().take(LONGEST).filter(|it| it.scores()[0] >= first_score);
    let proved = endgames.filter_map(|position| {
        let moves = record.moves[..position.ply().index()].to_vec();
        Puzzle::prove(id.into(), Record::new(&record.start(), moves), Aim::Clear, PATIENCE_NODES)
    });
    let fitting =
        proved.filter(|(_, survey)| survey.choices.len() <= LONGEST && survey.bits() >= 3.0);
    fitting.max_by_key(|(puzzle, _)| puzzle.rating()).map(|(puzzle, _)| puzzle)
}
