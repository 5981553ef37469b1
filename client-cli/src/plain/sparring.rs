//! Practice on this machine, line by line.

use anyhow::Result;

use super::desk::{Asked, Desk};
use crate::catalogue::t;
use crate::sparring::Sparring;
use crate::terminal::Output;

pub(crate) async fn spar(out: Output, mut sparring: Sparring) -> Result<()> {
    let mut desk = Desk::new(out);
    // not-words: what is typed.
    let words = [("undo", (), t!("term-practice-undo"))];
    out.line(&sparring.title)?;
    let mut is_new = true;
    loop {
        while let Some(mv) = sparring.reply().and_then(|think| think()) {
            sparring.play(&mv).map_err(anyhow::Error::msg)?;
            out.lines(sparring.log.last())?;
        }
        let spread = sparring.spread();
        desk.notes =
            Vec::from_iter(sparring.result().map(|it| t!("term-plain-game-over", result = it)));
        if is_new {
            desk.show(&spread)?;
        }
        if spread.legal.is_empty() {
            if !desk.input.is_terminal {
                return Ok(());
            }
            out.line(t!("term-practice-again"))?;
        }
        let done = match desk.ask(&spread, &words).await? {
            Asked::Move(mv) => sparring.play(&mv).map(|()| sparring.log.last()),
            Asked::Word(()) => sparring.undo().map(|()| None),
            Asked::Quit => return Ok(()),
        };
        is_new = done.is_ok();
        match done {
            Ok(moved) => out.lines(moved)?,
            Err(reason) => desk.refuse(&reason)?,
        }
    }
}
