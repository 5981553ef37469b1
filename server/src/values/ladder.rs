//! The ladder of bots: reading a step from a request, and which step suits a player.

use lozenge_bots::{Level, Step};
use lozenge_protocol::{BotLevel, MatchResult};
use lozenge_referee::Strength;
use lozenge_words::say;

use super::error::{Error, Result};

/// After so many wins in a row, the next is worth two steps.
const RUN: u32 = 2;

/// The step that a request names, if it names one.
pub fn step(number: Option<u8>) -> Result<Option<Step>> {
    let (bottom, top) = (Step::BOTTOM.number(), Step::TOP.number());
    let unknown =
        |step| Error::invalid(say!("error-step", bottom = bottom, top = top, step = step));
    number.map(|number| Step::new(number).ok_or_else(|| unknown(number))).transpose()
}

/// A bot at `step` if there is one, and otherwise at `level`.
pub fn strength(level: BotLevel, step: Option<Step>) -> Strength {
    step.map_or(level.into(), at)
}

pub fn at(step: Step) -> Strength {
    let level = match step.level() {
        Level::Easy => BotLevel::Easy,
        Level::Hard => BotLevel::Hard,
        _ => BotLevel::Normal,
    };
    Strength { level, step: Some(step.number()) }
}

pub fn level(level: BotLevel) -> Level {
    match level {
        BotLevel::Easy => Level::Easy,
        BotLevel::Normal => Level::Normal,
        BotLevel::Hard => Level::Hard,
    }
}

/// The step that a bot has, or else the one that is near its level.
pub fn step_of(bot: Strength) -> Step {
    bot.step.and_then(Step::new).unwrap_or(Step::near(level(bot.level)))
}

/// How a player did against bots alone.
#[derive(Clone, Copy, Debug)]
pub struct Bout {
    /// That of the strongest bot at the table.
    pub step: Step,
    pub result: MatchResult,
    pub rank: u8,
    pub seats: u8,
}

/// The step to try after `bouts`, oldest first: above each that was won, and below each that was
/// lost. A win far below it, or a loss far above, says nothing new and leaves it where it is.
pub fn suggest(bouts: &[Bout]) -> Step {
    let (mut next, mut run) = (Step::near(Level::Easy).number(), 0);
    for &Bout { step, result, rank, seats } in bouts {
        let step = step.number();
        run = if result == MatchResult::Win { run + 1 } else { 0 };
        next = match result {
            MatchResult::Win => next.max(step + if run > RUN { 2 } else { 1 }),
            MatchResult::Loss if rank > seats.div_ceil(2) => next.min(step - 1),
            // A draw, or a place in the upper half of a table, is an even game.
            _ => step,
        }
        .clamp(Step::BOTTOM.number(), Step::TOP.number());
    }
    Step::new(next).unwrap_or(Step::BOTTOM)
}

#[cfg(test)]
mod tests {
    use MatchResult::{Draw, Loss, Win};

    use super::*;

    fn after(results: &[(u8, MatchResult)]) -> u8 {
        let bout = |&(step, result)| {
            let rank = if result == Loss { 2 } else { 1 };
            Bout { step: Step::new(step).unwrap(), result, rank, seats: 2 }
        };
        suggest(&Vec::from_iter(results.iter().map(bout))).number()
    }

    #[test]
    fn a_win_leads_up_a_loss_down_and_a_run_of_wins_up_faster() {
        assert_eq!(after(&[(4, Win)]), 5);
        assert_eq!(after(&[(4, Win), (5, Loss)]), 4);
        assert_eq!(after(&[(4, Win), (5, Draw)]), 5);
        assert_eq!(after(&[(4, Win), (5, Win), (6, Win)]), 8);
    }

    #[test]
    fn a_result_that_was_to_be_expected_changes_nothing() {
        let top = Step::TOP.number();
        assert_eq!(after(&[(top, Loss)]), after(&[]));
        assert_eq!(after(&[(6, Win), (1, Win)]), 7);
    }

    #[test]
    fn the_ladder_has_two_ends() {
        let top = Step::TOP.number();
        assert_eq!((after(&[(1, Loss); 3]), after(&[(top, Win); 3])), (1, top));
    }

    #[test]
    fn second_of_four_is_an_even_game_and_third_is_a_loss() {
        let step = Step::new(5).unwrap();
        let won = Bout { step, result: Win, rank: 1, seats: 4 };
        let placed = |rank| suggest(&[won, Bout { result: Loss, rank, ..won }]).number();
        assert_eq!([2, 3].map(placed), [5, 4]);
    }
}
