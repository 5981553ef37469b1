//! How long a game is, whom its seats favour, and how much skill counts in it.

use std::fmt;

use lozenge_bots::{Bot, Budget, Search, Step, Turn};
use lozenge_rules::{Game, Options, Position, Rulebook, Seat, Start, Viewer};
use serde::Serialize;

use crate::Flaw;

/// The most that a bot tries for one move.
const THOUGHT: Budget = Budget::steps(20_000);

/// Steps of the ladder, each of which searches about five times as long as the last.
const RANDOM: u8 = 1;
const NORMAL: u8 = 6;
const STRONG: u8 = 8;

/// How a game plays between searching bots, at its usual table with its default options.
/// `Display` prints it as a report.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Balance {
    /// The games behind each figure.
    pub games: u32,
    /// The number of moves in a game between `normal` bots: the least, the median and the most.
    pub moves: [u32; 3],
    /// Each seat's share of the wins in those games. Winners who tie divide a win.
    pub wins_by_seat: Vec<f64>,
    /// The share of the wins that a seat has when it moves at random, and any others are `normal`.
    pub random_wins: f64,
    /// The same when it searches four times as long as `normal` does.
    pub stronger_wins: f64,
}

/// Plays `games` games of `G` for each figure of its balance, and prints it.
pub fn balance<G: Game<View: Serialize, Event: Serialize>>(games: u32) -> Result<Balance, Flaw> {
    let (rulebook, games) = (Rulebook::of::<G>()?, games.max(1));
    let seats = rulebook.description().usual_seats();
    let odd_seat = |number: u32| Seat((number % u32::from(seats)) as u8);
    let ends = |step: u8| -> Result<Vec<Position>, Flaw> {
        (0..games).map(|number| play::<G>(&rulebook, number, odd_seat(number), step)).collect()
    };
    let wins = |ends: &[Position], seat: &dyn Fn(u32) -> Seat| {
        (0..).zip(ends).map(|(number, end)| share(end, seat(number))).sum::<f64>()
            / f64::from(games)
    };
    let even = ends(NORMAL)?;
    let mut lengths: Vec<_> = even.iter().map(|end| end.ply().0).collect();
    lengths.sort_unstable();
    let balance = Balance {
        games,
        moves: [0, lengths.len() / 2, lengths.len() - 1].map(|at| lengths[at]),
        wins_by_seat: Seat::all(seats).map(|seat| wins(&even, &|_| seat)).collect(),
        random_wins: wins(&ends(RANDOM)?, &odd_seat),
        stronger_wins: wins(&ends(STRONG)?, &odd_seat),
    };
    println!("{}\n{balance}", rulebook.description().name);
    Ok(balance)
}

fn share(end: &Position, seat: Seat) -> f64 {
    let winners = end.winners().unwrap_or_default();
    f64::from(winners.contains(&seat)) / winners.len().max(1) as f64
}

/// The end of the game `number`, in which `odd` plays at `step` and the others as `normal`.
fn play<G: Game>(rulebook: &Rulebook, number: u32, odd: Seat, step: u8) -> Result<Position, Flaw> {
    let (description, options, seed) =
        (rulebook.description(), Options::default(), number.to_string());
    let mut start = Start::new(rulebook.id(), description.usual_seats(), &options, &seed);
    start.rules = description.rules;
    let mut position = rulebook.start(&start).map_err(Flaw::new)?;
    while let Some(seat) = position.to_move() {
        let viewer = Viewer::Seat(seat);
        let (view, legal, sight) =
            (position.view(viewer), position.legal(), position.sight(viewer));
        let turn = Turn::new(start.rules, &view, &legal).seeing(&sight);
        let step = Step::new(if seat == odd { step } else { NORMAL }).unwrap_or(Step::TOP);
        let luck = u64::from(number) << 32 | u64::from(position.ply().0);
        let mv = Search::<G>::default().choose_at(&turn, step, THOUGHT, luck);
        let mv = mv.ok_or_else(|| Flaw::new("the seat to move has no legal move"))?;
        position.play(mv.as_str()).map_err(Flaw::new)?;
    }
    Ok(position)
}

impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |share: &f64| format!("{:.0}%", 100.0 * share);
        let ([least, median, most], games) = (self.moves, self.games);
        let by_seat: Vec<_> = self.wins_by_seat.iter().map(percent).collect();
        let even = self.wins_by_seat.iter().sum::<f64>() / self.wins_by_seat.len() as f64;
        let [random, even, stronger] =
            [self.random_wins, even, self.stronger_wins].each_ref().map(percent);
        writeln!(f, "  length        {median} moves, from {least} to {most}")?;
        writeln!(f, "  wins by seat  {}", by_seat.join(", "))?;
        writeln!(
            f,
            "  skill         a seat wins {random} at random, {even} as `normal`, and {stronger} with more thought"
        )?;
        // Two standard errors of a share of one half.
        let doubt = 100.0 / f64::from(games).sqrt();
        write!(f, "  of {games} games each, so to within {doubt:.0} points")
    }
}
