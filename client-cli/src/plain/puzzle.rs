//! Puzzles, line by line.

use std::io;

use anyhow::Result;
use lozenge_client::Error;
use lozenge_rules::Notation;

use super::desk::{Asked, Desk};
use crate::catalogue::t;
use crate::puzzle::{Progress, Solving};
use crate::terminal::Output;
use crate::{draw, told};

#[derive(Clone, Copy)]
enum Word {
    Solution,
    Again,
    Next,
}

pub(crate) async fn puzzle(out: Output, mut solving: Solving) -> Result<()> {
    let mut desk = Desk::new(out);
    // not-words: what is typed.
    let words = [
        ("solution", Word::Solution, t!("term-puzzle-order-solution")),
        ("again", Word::Again, t!("term-puzzle-order-again")),
        ("next", Word::Next, t!("term-puzzle-order-next")),
    ];
    open(&mut desk, &solving)?;
    loop {
        let done = match desk.ask(&solving.spread(solving.last()), &words).await? {
            Asked::Move(mv) => attempt(&mut desk, &mut solving, Some(mv)).await,
            Asked::Word(Word::Solution) if solving.is_over() => {
                Ok(desk.refuse(&t!("term-desk-over"))?)
            }
            Asked::Word(Word::Solution) => attempt(&mut desk, &mut solving, None).await,
            Asked::Word(Word::Again) => {
                solving.restart();
                Ok(show(&mut desk, &solving)?)
            }
            Asked::Word(Word::Next) => next(&mut desk, &mut solving).await,
            Asked::Quit => return Ok(()),
        };
        match done {
            Err(error) if matches!(error.downcast_ref(), Some(Error::Refused(_))) => {
                desk.refuse(&told::error(&*error))?;
            }
            done => done?,
        }
    }
}

fn show(desk: &mut Desk, solving: &Solving) -> io::Result<()> {
    let spread = solving.spread(solving.last());
    desk.notes = draw::cards_to_come(&spread.view).into_iter().chain([solving.aim()]).collect();
    if desk.out.json { Ok(()) } else { desk.show(&spread) }
}

fn open(desk: &mut Desk, solving: &Solving) -> io::Result<()> {
    let opening = [solving.title(), solving.record()].into_iter().chain(solving.caution());
    desk.out.listing(&solving.puzzle, || desk.out.lines(opening))?;
    show(desk, solving)
}

async fn next(desk: &mut Desk, solving: &mut Solving) -> Result<()> {
    *solving = solving.next().await?;
    Ok(open(desk, solving)?)
}

async fn attempt(desk: &mut Desk, solving: &mut Solving, mv: Option<Notation>) -> Result<()> {
    let (out, known) = (desk.out, solving.last());
    let judged = solving.attempt(mv).await?;
    if out.json {
        out.json(judged.attempt())?;
    }
    solving.take(judged);
    let moves = (known + 1..=solving.last()).filter_map(|number| solving.moved(number));
    let (verdict, record) = (solving.verdict(), Some(solving.record()));
    match solving.progress {
        Progress::Open => {
            out.lines(moves.chain(verdict))?;
            return Ok(show(desk, solving)?);
        }
        Progress::Missed(_) => {
            out.lines(verdict.into_iter().chain(record))?;
            return Ok(out.line(t!("term-puzzle-try-again"))?);
        }
        Progress::Solved => out.lines(moves.chain(verdict).chain(record))?,
        Progress::Shown { .. } => out.lines(verdict.into_iter().chain(moves).chain(record))?,
    }
    Ok(out.lines(desk.input.is_terminal.then(|| t!("term-puzzle-what-next")))?)
}
