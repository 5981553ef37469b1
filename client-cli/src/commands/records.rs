//! The commands that read a record: from a file, they need no server.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result, bail, ensure};
use lozenge_bots::{Budget, Level};
use lozenge_rules::{Notation, Ply, Position, Seat, Viewer};
use serde::Serialize;

use super::Context;
use crate::args::Replay;
use crate::args::values::Invite;
use crate::draw::{self, Scene};
use crate::exit::Usage;
use crate::played::Played;
use crate::terminal::Output;
use crate::{screen, words};

/// One line of `--json` or `--trace`.
#[derive(Serialize)]
struct Traced {
    ply: Ply,
    to_move: Option<Seat>,
    legal: Vec<Notation>,
    scores: Vec<i32>,
    winners: Option<Vec<Seat>>,
}

impl Traced {
    fn of(position: &Position) -> Self {
        let mut legal = position.legal();
        legal.sort_unstable();
        let (ply, to_move) = (position.ply(), position.to_move());
        Self { ply, to_move, legal, scores: position.scores(), winners: position.winners() }
    }
}

/// The record in a file, on standard input, or on the server. A file wins over a code of its name.
pub(super) async fn load(context: &Context, source: &Path) -> Result<Played> {
    match source.to_str().and_then(|text| text.parse::<Invite>().ok()) {
        Some(invite) if !source.exists() => fetch(context, &invite).await.with_context(|| {
            format!("{} is no file, and as a match it cannot be fetched", source.display())
        }),
        _ => Played::read(source),
    }
}

async fn fetch(context: &Context, invite: &Invite) -> Result<Played> {
    Ok(context.identity_for(invite)?.onlooker().await?.record(&invite.at).await?.into())
}

pub(super) async fn record(context: &Context, invite: &Invite) -> Result<()> {
    Ok(context.out.json(&fetch(context, invite).await?.export)?)
}

pub(super) async fn replay(context: &Context, args: &Replay) -> Result<()> {
    let out = context.out;
    let mut played = load(context, &args.source).await?;
    // Nothing is printed of a record that turns out to be bad.
    let mut last = played.record.replay(|_| {})?;
    let moves = played.record.moves.len();
    let ply = args.ply.unwrap_or(moves);
    ensure!(ply <= moves, Usage(format!("the record has only {}", words::count(moves, "move"))));
    if args.step {
        ensure!(context.is_full_screen(), Usage("--step needs the full screen".into()));
        return screen::replay(played, args.ply.unwrap_or(0), out.look).await;
    }
    let result = played.result(&last).filter(|_| ply == moves);
    if ply < moves {
        played.record.moves.truncate(ply);
        last = played.record.replay(|_| {})?;
    }
    if args.trace {
        each_position(&played, |position| out.json(&Traced::of(position)))
    } else if out.json {
        Ok(out.json(&Traced::of(&last))?)
    } else {
        narrate(out, &played, &last, result)
    }
}

fn narrate(out: Output, played: &Played, last: &Position, result: Option<String>) -> Result<()> {
    let (record, players) = (&played.record, played.players());
    let mut title =
        vec![record.game.description().name.clone(), words::count(record.seats, "seat")];
    title.extend(words::options(record.game, &record.options));
    out.line(title.join(", "))?;
    out.lines(played.stand_ins())?;
    each_position(played, |position| {
        let Some(event) = position.event(Viewer::Replay) else { return Ok(()) };
        let mv = event.mv.as_ref().map_or("", Notation::as_str);
        let mover = words::seat(players, event.seat);
        out.line(format!("{:>4}  {mv:<12}  {mover}: {}", position.ply().0, event.text))
    })?;
    let (view, event) = (last.view(Viewer::Replay), last.event(Viewer::Replay));
    out.line("")?;
    out.drawing(&draw::picture(&Scene::printed(&view, event.as_ref(), None, out.look)).lines())?;
    for seat in Seat::all(record.seats) {
        let (token, name) = (draw::token(&view, seat, out.look), words::seat(players, seat));
        let standing = draw::standing(&view, seat).full;
        out.drawing(&[token + format!(" {name}: {standing}").into()])?;
    }
    let next = last.to_move().map(|seat| format!("{} is to move", words::seat(players, seat)));
    let checked = words::count(record.moves.len(), "move");
    Ok(out.line(format!("{}. Checked {checked}.", result.or(next).unwrap_or_default()))?)
}

fn each_position(
    played: &Played,
    mut print: impl FnMut(&Position) -> std::io::Result<()>,
) -> Result<()> {
    let mut position = Position::start(&played.record.start())?;
    print(&position)?;
    for mv in &played.record.moves {
        position.play(mv.as_str())?;
        print(&position)?;
    }
    Ok(())
}

pub(super) async fn hint(context: &Context, source: &Path, level: Level, ms: u64) -> Result<()> {
    let position = load(context, source).await?.record.replay(|_| {})?;
    let view = position.view(position.to_move().into());
    let budget = Budget::time(Duration::from_millis(ms));
    let Some(mv) = lozenge_bots::choose(&view, &position.legal(), level, budget, rand::random())
    else {
        bail!("the game is over, so there is no move to make");
    };
    let hint = serde_json::json!({ "ply": position.ply(), "move": mv });
    Ok(context.out.listing(&hint, || context.out.line(&mv))?)
}
