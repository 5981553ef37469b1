//! The commands that read a record: from a file, they need no server.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context as _, Result, bail, ensure};
use lozenge_rules::{Notation, Ply, Seat, Viewer};
use serde::Serialize;

use super::Context;
use crate::args::Replay;
use crate::args::values::Invite;
use crate::catalogue::t;
use crate::draw::{self, Scene};
use crate::exit::Usage;
use crate::moment::Moment;
use crate::played::Played;
use crate::strength::Strength;
use crate::terminal::Output;
use crate::{screen, told, words};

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
    fn of(position: Moment<'_>, played: &Played) -> Self {
        let mut legal = position.legal();
        legal.sort_unstable();
        let (ply, to_move) = (position.ply(), position.to_move());
        Self { ply, to_move, legal, scores: position.scores(), winners: played.winners(position) }
    }
}

/// The record in a file, on standard input, or on the server.
pub(super) async fn load(context: &Context, source: &Path) -> Result<Played> {
    match invite(source) {
        Some(invite) => fetch(context, &invite)
            .await
            .with_context(|| t!("term-no-such-source", source = source.display().to_string())),
        None => Played::read(source),
    }
}

/// The match that `source` names, if it is no file. A file wins over a code of its name.
pub(super) fn invite(source: &Path) -> Option<Invite> {
    source.to_str()?.parse().ok().filter(|_| !source.exists())
}

async fn fetch(context: &Context, invite: &Invite) -> Result<Played> {
    Played::fetch(&context.identity_for(invite)?.onlooker().await?, &invite.at).await
}

pub(super) async fn record(context: &Context, invite: &Invite) -> Result<()> {
    let client = context.identity_for(invite)?.onlooker().await?;
    Ok(context.out.json(&client.record(&invite.at).await?)?)
}

pub(super) async fn replay(context: &Context, args: &Replay) -> Result<()> {
    let out = context.out;
    let mut played = load(context, &args.source).await?;
    // Nothing is printed of a record that turns out to be bad.
    played.each(|_| {})?;
    let moves = played.record.moves.len();
    let ply = args.ply.unwrap_or(moves);
    ensure!(ply <= moves, Usage(t!("term-replay-too-short", moves = moves)));
    if args.step {
        ensure!(context.is_full_screen(), Usage(t!("term-replay-needs-screen")));
        return screen::replay(played, args.ply.unwrap_or(0), out.look).await;
    }
    let result = played.result()?.filter(|_| ply == moves);
    played.record.moves.truncate(ply);
    if args.trace {
        each_position(&played, |position| out.json(&Traced::of(position, &played)))
    } else if out.json {
        Ok(out.json(&played.at(played.last(), |last| Traced::of(last, &played))?)?)
    } else {
        played.at(played.last(), |last| narrate(out, &played, last, result))?
    }
}

fn narrate(out: Output, played: &Played, last: Moment<'_>, result: Option<String>) -> Result<()> {
    let (record, players) = (&played.record, played.players());
    out.line(played.title())?;
    out.lines(played.stand_ins())?;
    each_position(played, |position| {
        let Some(event) = position.event(Viewer::Replay) else { return Ok(()) };
        let mv = event.mv.as_ref().map_or("", Notation::as_str);
        let moved =
            t!("term-moved", name = words::seat(players, event.seat), event = told::event(&event));
        out.line(format!("{:>4}  {mv:<12}  {moved}", position.ply().0))
    })?;
    let (view, event) = (last.view(Viewer::Replay), last.event(Viewer::Replay));
    out.line("")?;
    out.drawing(&draw::picture(&Scene::printed(&view, event.as_ref(), None, out.look)).lines())?;
    for seat in Seat::all(record.seats) {
        let (token, name) = (draw::token(&view, seat, out.look), words::seat(players, seat));
        let line = match draw::standing(&view, seat).full {
            standing if standing.is_empty() => name,
            standing => t!("term-replay-seat", name = name, standing = standing),
        };
        out.drawing(&[token + format!(" {line}").into()])?;
    }
    let next =
        last.to_move().map(|seat| t!("term-replay-to-move", name = words::seat(players, seat)));
    let standing = result.or(next).unwrap_or_default();
    Ok(out.line(match played.has_rules() {
        true => t!("term-replay-checked", standing = standing, moves = record.moves.len()),
        false => t!("term-replay-unchecked", standing = standing, moves = record.moves.len()),
    })?)
}

fn each_position(
    played: &Played,
    mut print: impl FnMut(Moment<'_>) -> std::io::Result<()>,
) -> Result<()> {
    let mut printed = Ok(());
    played.each(|position| {
        if printed.is_ok() {
            printed = print(position);
        }
    })?;
    Ok(printed?)
}

pub(super) async fn hint(context: &Context, source: &Path, level: Strength, ms: u64) -> Result<()> {
    let position = load(context, source).await?.workable()?.replay(|_| {})?;
    let Some(mv) = level.choose(&position, Duration::from_millis(ms)) else {
        bail!(t!("term-hint-too-late"));
    };
    let hint = serde_json::json!({ "ply": position.ply(), "move": mv });
    Ok(context.out.listing(&hint, || context.out.line(&mv))?)
}
