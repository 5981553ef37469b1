//! Other people: friends, a search by name, those who are blocked, and one player's page.

use anyhow::Result;
use crossterm::event::KeyCode;
use lozenge_protocol::{Friend, MatchRef, Player, PlayerId, PlayerKind, Profile, Relation};
use ratatui::text::{Line, Span};

use super::question::Question;
use super::reporting;
use super::setup::Setup;
use crate::catalogue::t;
use crate::screen::page::{Session, Step};
use crate::screen::widgets::{ACCENT, FAINT, Field, List, Row, Sheet};
use crate::terminal::fit;
use crate::{rankings, table, words};

const NAME_COLUMNS: usize = 36;

pub(super) fn friends(session: &Session) -> List {
    let fetch = |Session { me, .. }| async move {
        let friends = me.client.friends().await?;
        Ok(Sheet::new(friends.iter().map(friend), t!("term-friends-none"))
            .key('f', t!("term-does-find"), search)
            .key('b', t!("term-does-blocked"), |session| Step::open(blocked(session))))
    };
    List::new(t!("term-home-friends"), session, fetch).live()
}

fn friend(friend: &Friend) -> Row {
    let name = fit(&words::player_within(&friend.player, NAME_COLUMNS - 1), NAME_COLUMNS);
    let presence =
        Span::styled(words::presence(friend), if friend.online { ACCENT } else { FAINT });
    let row = challengeable(&friend.player, Line::from(vec![name.into(), presence]), None);
    match friend.playing {
        Some(id) => row.key(KeyCode::Char('w'), t!("term-does-watch"), move |_| {
            Step::Send(table::watch(id.into()))
        }),
        None => row,
    }
}

/// A row that opens a player's page. `at` is the match in which they were met.
fn challengeable(player: &Player, line: impl Into<Line<'static>>, at: Option<MatchRef>) -> Row {
    let (id, challenged) = (player.id, player.clone());
    Row::new(id, line)
        .key(KeyCode::Enter, t!("term-does-open"), move |session| {
            Step::open(page(session, id, at.clone()))
        })
        .key(KeyCode::Char('c'), t!("term-does-challenge"), move |session| {
            challenge(session, &challenged)
        })
}

fn challenge(session: &Session, player: &Player) -> Step {
    Step::open(Setup::challenge(session, None, vec![player.clone()]))
}

fn listed(players: &[Player], at: Option<&MatchRef>, empty: String) -> Sheet {
    Sheet::new(players.iter().map(|it| challengeable(it, words::player(it), at.cloned())), empty)
}

fn search(session: &Session) -> Step {
    let (session, name) =
        (session.clone(), Field::text(t!("term-field-name"), t!("term-find-meaning")));
    Step::open(Question::new(t!("term-find"), [name], move |[name]| {
        let name = name.value();
        Step::open(List::new(t!("term-find"), &session, move |Session { me, .. }| {
            let name = name.clone();
            async move {
                let found = match name.parse::<PlayerId>() {
                    Ok(id) => vec![me.client.profile(&id.to_string()).await?.player],
                    Err(_) => me.client.players(words::unmarked(&name)).await?,
                };
                Ok(listed(&found, None, t!("term-nobody-found")))
            }
        }))
    }))
}

fn blocked(session: &Session) -> List {
    List::new(t!("term-blocked-title"), session, |Session { me, .. }| async move {
        Ok(listed(&me.client.blocks().await?, None, t!("term-blocks-empty")))
    })
}

/// The people at a table.
pub(super) fn met(session: &Session, players: Vec<Player>, at: MatchRef) -> List {
    List::new(t!("term-people-here"), session, move |_| {
        std::future::ready(Ok(listed(&players, Some(&at), String::new())))
    })
}

pub(super) fn page(session: &Session, id: PlayerId, at: Option<MatchRef>) -> List {
    List::new(t!("term-player"), session, move |Session { me, .. }| {
        let at = at.clone();
        async move {
            let profile = me.client.profile(&id.to_string()).await?;
            let is_other = id != me.player.id && profile.player.kind != PlayerKind::Deleted;
            let rows = if is_other { actions(&profile, at) } else { Vec::new() };
            Ok(Sheet::headed(rankings::profile(&profile), rows))
        }
    })
}

#[derive(Clone, Copy)]
enum Change {
    Follow,
    Unfollow,
    Block,
    Unblock,
}

fn actions(profile: &Profile, at: Option<MatchRef>) -> Vec<Row> {
    let Relation { following, blocked, .. } = profile.relation;
    let (challenged, reported) = (profile.player.clone(), profile.player.clone());
    let changing = |name, change| {
        let player = profile.player.clone();
        Row::action(name, move |session| {
            Step::doing(relate(session.clone(), player.clone(), change), Step::Refresh)
        })
    };
    let rows = [
        (
            !blocked,
            Row::action(t!("term-challenge"), move |session| challenge(session, &challenged)),
        ),
        (!blocked && !following, changing(t!("term-follow"), Change::Follow)),
        (following, changing(t!("term-unfollow"), Change::Unfollow)),
        (!blocked, changing(t!("term-block"), Change::Block)),
        (blocked, changing(t!("term-unblock"), Change::Unblock)),
        (
            true,
            Row::action(t!("term-report"), move |session| {
                reporting::player(session, &reported, at.clone())
            }),
        ),
    ];
    rows.into_iter().filter_map(|(applies, row)| applies.then_some(row)).collect()
}

async fn relate(Session { me, .. }: Session, player: Player, change: Change) -> Result<String> {
    let (client, id, name) = (me.client, player.id.to_string(), words::player(&player));
    Ok(match change {
        Change::Follow => client.follow(&id).await.map(|()| t!("term-followed", name = name)),
        Change::Unfollow => client.unfollow(&id).await.map(|()| t!("term-unfollowed", name = name)),
        Change::Block => client.block(&id).await.map(|()| t!("term-blocked", name = name)),
        Change::Unblock => client.unblock(&id).await.map(|()| t!("term-unblocked", name = name)),
    }?)
}
