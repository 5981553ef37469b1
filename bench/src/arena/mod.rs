//! The arena: seeded games between bots, with seats rotated, reported as a Markdown table.

mod contest;
mod greedy;
mod player;
mod programme;
mod solver;
mod tally;

use std::time::Duration;

use anyhow::Context;
use lozenge_bots::Budget;
use lozenge_rules::{GameId, Options};
use nix::time::{ClockId, clock_gettime};

use self::contest::Contest;
use self::player::Player;

const USUAL_DEALS: u32 = 50;

/// What to play. Without --player it is the programme that docs/bots.md publishes.
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The game; without it, every game
    game: Option<GameId>,
    /// Measure this player alone: greedy, easy, normal or hard
    #[arg(long, requires = "game")]
    player: Option<Player>,
    /// Who sits in every other seat
    #[arg(long, default_value = "greedy", requires = "player")]
    against: Player,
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
    println!("| game | player | against | games | won | 95% interval | mean score | turn limit |");
    println!("|---|---|---|--:|--:|--:|--:|--:|");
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
            contests.retain(|contest| self.includes(contest.game));
            return Ok(contests);
        };
        let mut options = Options::default();
        for option in &self.options {
            let pair = option.split_once('=');
            let (name, value) = pair.with_context(|| format!("{option:?} is not NAME=VALUE"))?;
            options = options.with(name, value);
        }
        let seats = self.seats.unwrap_or(game.description().usual_seats());
        game.description().check_seats(seats)?;
        game.description().check_options(&options)?;
        Ok(vec![Contest {
            game,
            seats,
            options,
            player,
            against: self.against,
            deals: USUAL_DEALS,
        }])
    }
}

/// The time that this thread has run for. A bot then gets as much thought on a busy machine as on
/// an idle one.
fn processor_time() -> Duration {
    clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).expect("threads have clocks").into()
}
