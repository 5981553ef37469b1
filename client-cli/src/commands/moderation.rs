//! The commands for moderators.

use anyhow::Result;
use lozenge_client::Client;
use lozenge_protocol::{
    Act, Deed, Dossier, MatchRef, NewAct, Player, PlayerId, Report, Said, Term, Time,
};
use serde_json::json;

use super::Context;
use crate::args::{self, Moderate, values};
use crate::catalogue::t;
use crate::terminal::{Output, aside, columns, indented};
use crate::{players, words};

pub(super) async fn run(context: &Context, action: Moderate) -> Result<()> {
    let (out, client) = (context.out, &context.identity()?.known().await?.client);
    match action {
        Moderate::Queue { closed, cursor } => {
            let page = client.reports(closed, cursor.as_deref()).await?;
            out.listing(&page, || {
                blocks(out, page.reports.iter().map(report), t!("term-queue-empty"))
            })?;
            more(out, page.next);
        }
        Moderate::Act(act) => {
            let done = client.act(&request(client, act).await?).await?;
            out.listing(&done, || out.lines(self::act(&done)))?;
        }
        Moderate::Undo { id, reason } => {
            let undone = client.undo_act(id, &reason.join(" ")).await?;
            out.listing(&undone, || out.lines(act(&undone)))?;
        }
        Moderate::Log { player, cursor } => {
            let player = match player {
                Some(typed) => Some(find(client, &typed).await?),
                None => None,
            };
            let page = client.acts(player.as_deref(), cursor.as_deref()).await?;
            out.listing(&page, || blocks(out, page.acts.iter().map(act), t!("term-acts-empty")))?;
            more(out, page.next);
        }
        Moderate::Find { player } => {
            let found = search(client, &player).await?;
            let headings = [
                t!("term-column-id"),
                t!("term-column-player"),
                t!("term-column-since"),
                t!("term-column-reports"),
                t!("term-column-standing"),
            ];
            let show = || out.table(headings, found.iter().map(dossier), &t!("term-nobody-found"));
            out.listing(&json!({ "players": found }), show)?;
        }
        Moderate::Said { player, cursor } => {
            let page = client.sayings(&find(client, &player).await?, cursor.as_deref()).await?;
            let row = |said: &Said| {
                [
                    said.match_id.to_string(),
                    said.line.number.to_string(),
                    words::moment(said.line.at),
                    line(said),
                ]
            };
            let headings = [
                t!("term-column-match"),
                t!("term-column-line"),
                t!("term-column-when"),
                t!("term-column-said"),
            ];
            out.listing(&page, || {
                out.table(headings, page.lines.iter().map(row), &t!("term-chat-empty"))
            })?;
            more(out, page.next);
        }
    }
    Ok(())
}

async fn request(client: &Client, act: args::Act) -> Result<NewAct> {
    let mut new = NewAct::new(act.kind, act.reason.join(" "));
    (new.report, new.line, new.name, new.hours) = (act.report, act.line, act.to, act.hours);
    if let Some(typed) = act.player {
        new.player = Some(find(client, &typed).await?);
    }
    new.match_id = match act.invite.map(|invite| invite.at) {
        Some(MatchRef::Id(id)) => Some(id),
        Some(code) => Some(client.get_match(&code).await?.info.id),
        None => None,
    };
    Ok(new)
}

async fn search(client: &Client, typed: &str) -> Result<Vec<Dossier>> {
    Ok(match typed.parse::<PlayerId>() {
        Ok(id) => vec![client.dossier(&id.to_string()).await?],
        Err(_) => client.dossiers(words::unmarked(typed)).await?,
    })
}

/// A moderator can name any guest, and anyone who is banned.
async fn find(client: &Client, typed: &str) -> Result<String> {
    let found: Vec<_> = search(client, typed).await?.into_iter().map(|it| it.player).collect();
    players::among(&found, typed)
}

/// Each block of lines, with an empty line between them.
fn blocks(
    out: Output,
    blocks: impl Iterator<Item = Vec<String>>,
    empty: String,
) -> std::io::Result<()> {
    let lines = blocks.collect::<Vec<_>>().join(&String::new());
    out.lines(if lines.is_empty() { vec![empty] } else { lines })
}

fn more(out: Output, next: Option<String>) {
    if let Some(next) = next.filter(|_| !out.json) {
        aside(t!("term-history-more", cursor = next));
    }
}

fn report(report: &Report) -> Vec<String> {
    let filed = &report.filed;
    let reporter = report.reporter.as_ref().map_or_else(|| t!("term-account-gone"), words::player);
    let reason = Some(filed.reason.as_str()).filter(|reason| !reason.is_empty());
    let facts = [
        Some(t!(
            "term-report-about",
            subject = values::name_of(&filed.subject),
            player = with_id(&report.player)
        )),
        Some(t!("term-report-by", name = reporter, moment = words::moment(filed.at))),
        reason.map(|reason| t!("term-reason", reason = reason)),
        filed.match_id.map(|id| t!("term-report-match", id = id.to_string())),
        report.closed_by.map(|id| t!("term-report-closed", id = id.to_string())),
    ];
    let evidence = report.evidence.iter().map(|said| {
        let is_reported =
            (Some(said.match_id), Some(said.line.number)) == (filed.match_id, filed.line);
        let number = format!("{} {}", if is_reported { "▶" } else { " " }, said.line.number);
        [number, words::moment(said.line.at), words::player(&said.line.player), line(said)]
    });
    let body = facts.into_iter().flatten().chain(columns(&evidence.collect::<Vec<_>>()));
    [t!("term-report-title", id = filed.id.to_string())]
        .into_iter()
        .chain(body.map(indented))
        .collect()
}

fn act(act: &Act) -> Vec<String> {
    let player = act.player.as_ref().map_or_else(|| t!("term-account-gone"), with_id);
    let kind = values::name_of(&act.kind);
    let facts = [
        Some(t!("term-act-what", kind = kind, player = player, term = term(act.until))),
        Some(t!("term-act-done", deed = deed(&act.deed))),
        act.former.as_deref().map(|text| t!("term-act-former", text = text)),
        act.match_id
            .zip(act.line)
            .map(|(id, line)| t!("term-act-line", id = id.to_string(), line = line)),
        act.report.map(|id| t!("term-act-report", id = id.to_string())),
        act.undone.as_ref().map(|undone| t!("term-act-undone", deed = deed(undone))),
    ];
    let title = t!("term-act-title", id = act.id.to_string());
    [title].into_iter().chain(facts.into_iter().flatten().map(indented)).collect()
}

fn deed(deed: &Deed) -> String {
    let name = deed.by.as_ref().map_or_else(|| t!("term-operator"), words::player);
    t!("term-deed", name = name, moment = words::moment(deed.at), reason = deed.reason.as_str())
}

fn dossier(found: &Dossier) -> [String; 5] {
    let standing = found.standing;
    let lasting = |in_force: Option<Term>| in_force.map(|in_force| term(in_force.until));
    let notes = [
        standing.moderator.then(|| t!("term-moderator")),
        lasting(standing.ban).map(|term| t!("term-banned", term = term)),
        lasting(standing.silence).map(|term| t!("term-silenced", term = term)),
        lasting(standing.name_lock).map(|term| t!("term-name-locked", term = term)),
    ];
    [
        found.player.id.to_string(),
        words::player(&found.player),
        words::moment(found.created_at),
        found.reports.to_string(),
        words::commas(notes.into_iter().flatten()),
    ]
}

fn line(said: &Said) -> String {
    t!("term-said", text = said.line.text.as_str(), removed = said.removed)
}

fn term(until: Option<Time>) -> String {
    until.map_or_else(|| t!("term-for-good"), |time| t!("term-until", moment = words::moment(time)))
}

fn with_id(player: &Player) -> String {
    t!("term-player-with-id", name = words::player(player), id = player.id.to_string())
}
