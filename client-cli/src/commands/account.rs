//! The commands for one's own account.

use std::io::{IsTerminal, stdin};

use anyhow::{Result, bail, ensure};
use lozenge_protocol::{Player, PlayerKind, TokenInfo, TokenKind};
use serde_json::json;

use super::{Context, export, password, players};
use crate::args::{self, Account, Tokens};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::identity::Identity;
use crate::terminal::{Output, aside};
use crate::words;

pub(super) async fn run(context: &Context, command: args::Identity) -> Result<()> {
    let (out, identity) = (context.out, &context.identity()?);
    match command {
        args::Identity::Whoami => introduce(out, identity, &identity.player().await?.player),
        args::Identity::Register { account } => {
            let me = identity.player().await?;
            let me = identity.register(me, account.as_deref(), password::choose()?).await?;
            introduce(out, identity, &me.player)
        }
        args::Identity::Login { account, yes } => {
            warn_a_guest(identity, yes).await?;
            let session = identity.stranger.log_in(&account, password::ask()?).await?;
            introduce(out, identity, &identity.adopt(session)?.player)
        }
        args::Identity::Logout { yes } => log_out(out, identity, yes).await,
        args::Identity::Account(action) => change(out, identity, action).await,
        args::Identity::Tokens { action } => {
            tokens(out, identity, action.unwrap_or(Tokens::List)).await
        }
    }
}

fn introduce(out: Output, identity: &Identity, player: &Player) -> Result<()> {
    let (name, server) = (words::player(player), identity.server().to_string());
    let line = t!("term-whoami", name = name, server = server, id = player.id.to_string());
    Ok(out.listing(player, || out.line(line))?)
}

/// A person is asked before a guest's matches are set aside, and a script is only told.
async fn warn_a_guest(identity: &Identity, yes: bool) -> Result<()> {
    let Ok(me) = identity.known().await else { return Ok(()) };
    if !me.is_guest_with_matches().await.unwrap_or(true) {
        return Ok(());
    }
    aside(t!("term-login-as-guest", name = words::player(&me.player)));
    if !yes && stdin().is_terminal() {
        aside(t!("term-login-confirm"));
        let mut answer = String::new();
        stdin().read_line(&mut answer)?;
        let agrees = matches!(answer.trim().to_lowercase().as_str(), "y" | "yes");
        ensure!(agrees, t!("term-login-declined"));
    }
    Ok(())
}

async fn log_out(out: Output, identity: &Identity, yes: bool) -> Result<()> {
    let Some((client, registered)) = identity.stored()? else {
        return Ok(out.line(t!("term-not-logged-in"))?);
    };
    if !registered && !yes {
        bail!(Usage(t!("term-logout-guest")));
    }
    identity.log_out(&client).await?;
    Ok(out.line(t!("term-logged-out"))?)
}

async fn change(out: Output, identity: &Identity, action: Account) -> Result<()> {
    let me = identity.known().await?;
    let is_guest = me.player.kind == PlayerKind::Guest;
    match action {
        Account::Rename { to } => {
            let player = me.client.rename(&to).await?;
            if !is_guest {
                aside(t!("term-renamed", name = player.name.as_str()));
            }
            introduce(out, identity, &identity.update(me, player)?.player)
        }
        Account::Password if is_guest => bail!(t!("term-guest-has-no-password")),
        Account::Password => {
            me.change_password(password::present()?, password::choose()?).await?;
            out.line(t!("term-password-changed"))?;
            Ok(out.line(t!("term-tokens-still-work"))?)
        }
        Account::Export { output } => {
            let download = me.client.export_account().await?;
            let held_back = |matches| t!("term-export-account-held-back", matches = matches);
            export::save(download, output.as_deref(), held_back).await
        }
        Account::Delete { yes: false } => {
            bail!(Usage(t!("term-delete-confirm", name = words::player(&me.player))))
        }
        Account::Delete { yes: true } => {
            let password = if is_guest { None } else { Some(password::ask()?) };
            me.client.delete_account(password).await?;
            identity.forget(&me.client)?;
            Ok(out.line(t!("term-deleted"))?)
        }
    }
}

async fn tokens(out: Output, identity: &Identity, action: Tokens) -> Result<()> {
    let client = identity.player().await?.client;
    match action {
        Tokens::List => {
            let tokens = client.tokens().await?;
            let row = |token: &TokenInfo| {
                let purpose = match (token.kind, &token.label) {
                    (TokenKind::Api, Some(label)) => t!("term-token-api", label = label.as_str()),
                    _ if token.current => t!("term-token-this-device"),
                    _ => t!("term-token-other-device"),
                };
                let used = token.used_at.map(words::moment).unwrap_or_default();
                [token.id.to_string(), words::moment(token.created_at), purpose, used]
            };
            let headings = [
                t!("term-column-id"),
                t!("term-column-made"),
                t!("term-column-for"),
                t!("term-column-used"),
            ];
            let show = || out.table(headings, tokens.iter().map(row), &t!("term-tokens-empty"));
            Ok(out.listing(&json!({ "tokens": tokens }), show)?)
        }
        Tokens::Create { label } => {
            let created = client.create_token(&label).await?;
            aside(t!("term-token-shown-once"));
            Ok(out.listing(&created, || out.line(created.token.expose()))?)
        }
        Tokens::Revoke { id } => {
            client.revoke_token(id).await?;
            Ok(out.line(t!("term-token-revoked"))?)
        }
    }
}

pub(super) async fn mute(context: &Context, player: Option<String>) -> Result<()> {
    let (out, client) = (context.out, context.identity()?.player().await?.client);
    if let Some(player) = player {
        client.mute(&players::find(&client, &player).await?).await?;
        return Ok(out.line(t!("term-muted", name = player))?);
    }
    let muted = client.mutes().await?;
    let rows = muted.iter().map(|player| [player.id.to_string(), words::player(player)]);
    let headings = [t!("term-column-id"), t!("term-column-player")];
    let show = || out.table(headings, rows, &t!("term-mutes-empty"));
    Ok(out.listing(&json!({ "players": muted }), show)?)
}

pub(super) async fn unmute(context: &Context, player: &str) -> Result<()> {
    let client = context.identity()?.known().await?.client;
    // A muted spectator is not among those whom one has met.
    let muted = client.mutes().await?;
    let found = muted.iter().find(|muted| words::is_named(muted, player));
    client.unmute(&found.map_or(player.to_owned(), |muted| muted.id.to_string())).await?;
    Ok(context.out.line(t!("term-unmuted", name = player))?)
}
