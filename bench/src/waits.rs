//! How often three innings of Baseball wait for the other player, with and without orders.
//!
//! Both players are `normal` bots. One who plans does so from their own view, just after their move.

use std::collections::VecDeque;

use anyhow::{Context, bail};
use lozenge_bots::{Budget, Level};
use lozenge_rules::baseball::{Baseball, Phase};
use lozenge_rules::cards::Card;
use lozenge_rules::{Game, GameId, Notation, Options, Position, Seat, Start, View, Viewer};
use rand::rngs::Xoshiro256PlusPlus as Luck;
use rand::{RngExt, SeedableRng};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The deals for each row
    #[arg(long, default_value_t = 500)]
    deals: u64,
}

/// The orders that a player always leaves.
#[derive(Clone, Copy, Default)]
struct Habit {
    standing: &'static str,
    planned: usize,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    println!("| standing order | moves planned | handovers | saved | wins against no orders |");
    println!("|---|--:|--:|--:|--:|");
    let (mut without, deals) = (None, arguments.deals as f64);
    for (standing, planned) in [
        ("none", 0),
        ("allow_singles", 0),
        ("allow_harmless", 2),
        ("allow_singles", 2),
        ("allow_singles", 4),
        ("allow_all", 4),
    ] {
        let (habit, mut handovers, mut wins) = (Habit { standing, planned }, 0.0, 0.0);
        for deal in 0..arguments.deals {
            handovers += f64::from(play(deal, [habit; 2])?.0) / deals;
            for seat in Seat::all(2) {
                let mut habits = [Habit::default(); 2];
                habits[seat.index()] = habit;
                let winners = play(deal, habits)?.1;
                wins += if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 };
            }
        }
        let saved = 100.0 * (1.0 - handovers / *without.get_or_insert(handovers));
        println!(
            "| {standing} | {planned} | {handovers:.1} | {saved:.0}% | {:.0}% |",
            50.0 * wins / deals
        );
    }
    Ok(())
}

/// Returns how often a move by hand followed one by the other player's hand, and the winners.
fn play(deal: u64, habits: [Habit; 2]) -> anyhow::Result<(u32, Vec<Seat>)> {
    let (options, seed) = (Options::default().with("innings", 3), format!("waits {deal}"));
    let mut position = Position::start(&Start::new(GameId::Baseball, 2, &options, &seed))?;
    let (mut luck, mut plans) = (Luck::seed_from_u64(deal), [VecDeque::new(), VecDeque::new()]);
    let (mut present, mut handovers) = (None, 0);
    while let Some(seat) = position.to_move() {
        let (habit, plan, legal) =
            (habits[seat.index()], &mut plans[seat.index()], position.legal());
        let ordered = plan.pop_front_if(|next| legal.contains(next));
        if let Some(mv) = ordered.or_else(|| position.obey(habit.standing)) {
            position.play(mv.as_str())?;
            continue;
        }
        handovers += u32::from(present.replace(seat).is_some_and(|before| before != seat));
        let mv = choose(&position.view(Viewer::Seat(seat)), &legal, &mut luck);
        position.play(mv.context("a bot found no move")?.as_str())?;
        plan.clear();
        if position.to_move().is_some_and(|next| next != seat) {
            *plan = foresee(&position.view(Viewer::Seat(seat)), seat, habit.planned, &mut luck)?;
        }
    }
    Ok((handovers, position.winners().unwrap_or_default()))
}

/// The seat's next actions in a game that it imagines, with the cards that it holds now.
fn foresee(
    view: &View,
    seat: Seat,
    count: usize,
    luck: &mut Luck,
) -> anyhow::Result<VecDeque<Notation>> {
    let View::Baseball(view) = view else { bail!("this is not Baseball") };
    let mut game = Baseball::imagine(view, luck.random());
    let held = view.sides.iter().filter_map(|side| side.hand.clone()).flatten().collect::<Vec<_>>();
    let is_known = |mv: &Notation| {
        mv.as_str()
            .split(' ')
            .filter_map(|word| word.parse::<Card>().ok())
            .all(|card| held.contains(&card))
    };
    let mut plan = VecDeque::new();
    while let Some(mover) = game.to_move().filter(|_| plan.len() < count) {
        let mut moves = Vec::new();
        game.legal(&mut moves);
        let mut legal =
            Vec::from_iter(moves.iter().map(|mv| Notation::from(mv.to_string().as_str())));
        legal.retain(|mv| mover != seat || is_known(mv));
        let mv = match game.obey("allow_all") {
            Some(allow) => allow,
            None if game.phase() != Phase::Act && mover == seat => break,
            None => {
                let view = View::Baseball(game.view(Viewer::Seat(mover)));
                let Some(mv) = choose(&view, &legal, luck).filter(|mv| legal.contains(mv)) else {
                    break;
                };
                plan.extend((mover == seat).then(|| mv.clone()));
                mv.as_str().parse()?
            }
        };
        game.play(mv)?;
    }
    Ok(plan)
}

fn choose(view: &View, legal: &[Notation], luck: &mut Luck) -> Option<Notation> {
    lozenge_bots::choose(view, legal, Level::Normal, Budget::steps(1000), luck.random())
}
