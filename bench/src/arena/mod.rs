//! The arena: seeded games between bots, with seats rotated, reported as a Markdown table.

mod contest;
mod facts;
mod greedy;
pub mod player;
mod programme;
mod solver;
pub mod table;
mod tally;

use std::time::Duration;

use anyhow::Context;
use lozenge_bots::Budget;
use lozenge_rules::{GameId, Position};
use nix::time::{ClockId, clock_gettime};

use self::contest::Contest;
use self::player::Player;
use self::table::Table;

const USUAL_DEALS: u32 = 50;

/// What to play. Without --player it is the programme that docs/bots.md publishes.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The game; without it, every game
    game: Option<GameId>,
    /// Measure this player alone: random, greedy, ruthless, easy, normal, hard or a step of the ladder
    #[arg(long, requires = "game")]
    player: Option<Player>,
    /// Who sits in every other seat
    #[arg(long, default_value = "greedy", requires = "player")]
    against: Player,
    /// A preset of the game
    #[arg(long, requires = "player")]
    preset: Option<String>,
    /// The rules version [default: the preset's, or 1]
    #[arg(long, requires = "player")]
    rules: Option<u32>,
    /// The seats at the table [default: the game's usual number]
    #[arg(long, requires = "player")]
    seats: Option<u8>,
    /// An option of the game, such as branches=spine
    #[arg(short, long = "option", value_name = "NAME=VALUE", requires = "player")]
    options: Vec<String>,
    /// Measure the patience solver instead of the players
    #[arg(long, conflicts_with = "player")]
    solver: bool,
    /// How many deals to play, each from every seat [default: the programme's, or 50]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    deals: Option<u32>,
    /// The processor time that a bot has for each move, in milliseconds
    #[arg(long, default_value_t = 20)]
    think_ms: u64,
    /// Give bots this many steps for each move instead, which makes a run repeatable
    #[arg(long, conflicts_with = "think_ms")]
    steps: Option<u64>,
    /// The source of all deals and of the players' randomness
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    if arguments.solver {
        let games = GameId::ALL.iter().copied().filter(|&game| arguments.includes(game));
        solver::report(games, arguments.deals.unwrap_or(USUAL_DEALS), arguments.seed);
        return Ok(());
    }
    let time = Budget::time_on(Duration::from_millis(arguments.think_ms), processor_time);
    let budget = arguments.steps.map_or(time, Budget::steps);
    let contests = arguments.contests()?;
    println!("| game | player | against | games | won | 95% interval | mean score | the games |");
    println!("|---|---|---|--:|--:|--:|--:|--:|---|");
    for mut contest in contests {
        contest.deals = arguments.deals.unwrap_or(contest.deals);
        println!("| {contest} | {} |", contest.play(budget, arguments.seed)?);
    }
    Ok(())
}

impl Arguments {
    fn includes(&self, game: GameId) -> bool {
        self.game.is_none_or(|only| only == game)
    }

    fn contests(&self) -> anyhow::Result<Vec<Contest>> {
        let (Some(game), Some(player)) = (self.game, self.player) else {
            let mut contests = programme::contests();
            contests.retain(|contest| self.includes(contest.table.game));
            return Ok(contests);
        };
        let mut table = match &self.preset {
            Some(preset) => Table::preset(game, preset)?,
            None => Table::usual(game),
        };
        for option in &self.options {
            let pair = option.split_once('=');
            let (name, value) = pair.with_context(|| format!("{option:?} is not NAME=VALUE"))?;
            table.options = table.options.with(name, value);
        }
        table.rules = self.rules.unwrap_or(table.rules);
        table.seats = self.seats.unwrap_or(table.seats);
        Position::start(&table.start(""))?;
        Ok(vec![Contest { table, player, against: self.against, deals: USUAL_DEALS }])
    }
}

/// The time that this thread has run for. A bot then gets as much thought on a busy machine as on
/// an idle one.
pub fn processor_time() -> Duration {
    clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).expect("threads have clocks").into()
}
