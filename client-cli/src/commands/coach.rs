//! The commands that teach: a review, playing on from a position, and puzzles.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use lozenge_client::Error;
use lozenge_protocol::{ErrorCode, NewPractice};
use lozenge_rules::Seat;

use super::{Context, records, seats};
use crate::args::{Analyse, Practise};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::played::Played;
use crate::puzzle::{Solving, Which};
use crate::review::{Report, Reviewing};
use crate::screen::{self, Opening};
use crate::sparring::Sparring;
use crate::{plain, table, told, words};

pub(super) async fn analyse(context: &Context, args: &Analyse) -> Result<()> {
    let out = context.out;
    ensure!(!args.step || context.is_full_screen(), Usage(t!("term-replay-needs-screen")));
    let (played, reviewing, source) = match records::invite(&args.source) {
        Some(invite) => {
            let client = context.identity_for(&invite)?.player().await?.client;
            // This is asked first, as its refusal says why there is no review.
            client
                .ask_review(&invite.at)
                .await
                .map_err(|error| unknown(error.into(), &args.source))?;
            let played = Played::fetch(&client, &invite.at).await?;
            let source = words::invitation(client.address(), &invite.at);
            (played, Reviewing::on_server(client, invite.at), Some(source))
        }
        None => {
            let played = Played::read_finished(&args.source)?;
            played.each(|_| {})?;
            let reviewing = Reviewing::here(played.record.clone())?;
            let source = args.source.is_file().then(|| quoted(&args.source.display().to_string()));
            (played, reviewing, source)
        }
    };
    args.ply.map(|ply| played.check_move(ply)).transpose()?;
    if args.step {
        return screen::review(played, reviewing, args.ply, out.look).await;
    }
    let review = reviewing.finish().await?;
    let report = Report { played: &played, review: &review, look: out.look };
    report.print(out, args.ply)?;
    if let Some((source, number)) = source.zip(report.example(args.ply)).filter(|_| !out.json) {
        out.line("")?;
        if args.ply.is_none() {
            out.line(t!("term-review-to-see", source = source.as_str(), number = number))?;
        }
        out.line(t!("term-review-to-practise", source = source, number = number))?;
    }
    Ok(())
}

pub(super) async fn practise(context: &Context, args: &Practise) -> Result<()> {
    let seat = args.seat.map(Seat);
    if let Some(invite) = records::invite(&args.source) {
        let (identity, mut new) = (context.identity_for(&invite)?, NewPractice::new(args.ply));
        (new.seat, new.step) = (seat, args.level.map(|level| level.step().number()));
        let opened = table::practise(&identity.player().await?.client, &invite.at, &new).await;
        let command = opened.map_err(|error| unknown(error, &args.source))?;
        return seats::sit(context, identity, command).await;
    }
    ensure!(args.source.as_os_str() != "-", Usage(t!("term-practice-needs-input")));
    let played = Played::read_finished(&args.source)?;
    played.each(|_| {})?;
    let sparring = Sparring::new(&played, args.ply, seat, args.level.unwrap_or_default())?;
    if context.is_full_screen() {
        return screen::spar(sparring, context.out.look).await;
    }
    plain::spar(context.out, sparring).await
}

pub(super) async fn puzzle(context: &Context, which: Which) -> Result<()> {
    let identity = context.identity()?;
    let client = identity.player().await?.client;
    let solving = match (Solving::fetch(client, which.clone()).await, which) {
        (Err(error), Which::Id(id)) if error.code() == Some(ErrorCode::NotFound) => {
            if let Ok(game) = context.game(&id, None).await {
                bail!(Usage(t!("term-no-puzzles-of", game = told::game(game))));
            }
            return Err(anyhow::Error::new(error).context(t!("term-no-such-puzzle", name = id)));
        }
        (fetched, _) => fetched?,
    };
    if context.is_full_screen() {
        return screen::run(identity, context.out, Opening::Puzzle(Box::new(solving))).await;
    }
    plain::puzzle(context.out, solving).await
}

/// A name that no match has may be a slip in a file's.
fn unknown(error: anyhow::Error, source: &Path) -> anyhow::Error {
    let is_unknown = |error: &Error| error.code().is_none_or(|code| code == ErrorCode::NotFound);
    if error.downcast_ref().is_some_and(is_unknown) {
        error.context(t!("term-no-such-source", source = source.display().to_string()))
    } else {
        error
    }
}

/// A file's name as a shell takes it.
fn quoted(name: &str) -> String {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain { name.to_owned() } else { format!("'{}'", name.replace('\'', r"'\''")) }
}
