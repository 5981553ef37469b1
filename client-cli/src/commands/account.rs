//! The commands for one's own account.

use std::io::{IsTerminal, stdin};

use anyhow::{Result, bail, ensure};
use lozenge_protocol::{Player, PlayerKind, TokenInfo, TokenKind};
use serde_json::json;

use super::{Context, export, password, players};
use crate::args::{self, Account, Tokens};
use crate::exit::Usage;
use crate::identity::{GUEST_STAYS, Identity};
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
            let session = identity.stranger.log_in(&account, password::ask("Password")?).await?;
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
    let (name, server) = (words::player(player), identity.server());
    Ok(out.listing(player, || out.line(format!("You are {name} on {server}, id {}.", player.id)))?)
}

/// A person is asked before a guest's matches are set aside, and a script is only told.
async fn warn_a_guest(identity: &Identity, yes: bool) -> Result<()> {
    let Ok(me) = identity.known().await else { return Ok(()) };
    if !me.is_guest_with_matches().await.unwrap_or(true) {
        return Ok(());
    }
    aside(format!("You are {}. {GUEST_STAYS}", words::player(&me.player)));
    if !yes && stdin().is_terminal() {
        aside("Log in all the same? [y/N]");
        let mut answer = String::new();
        stdin().read_line(&mut answer)?;
        let agrees = matches!(answer.trim().to_lowercase().as_str(), "y" | "yes");
        ensure!(agrees, "you are still a guest; `lozenge register` gives this one a password");
    }
    Ok(())
}

async fn log_out(out: Output, identity: &Identity, yes: bool) -> Result<()> {
    let Some((client, registered)) = identity.stored()? else {
        return Ok(out.line("You are not logged in.")?);
    };
    if !registered && !yes {
        bail!(Usage(
            "a guest cannot log in again: use `lozenge register` first, or add --yes".into()
        ));
    }
    identity.log_out(&client).await?;
    Ok(out.line("You are logged out.")?)
}

async fn change(out: Output, identity: &Identity, action: Account) -> Result<()> {
    let me = identity.known().await?;
    let is_guest = me.player.kind == PlayerKind::Guest;
    match action {
        Account::Rename { to } => {
            let player = me.client.rename(&to).await?;
            if !is_guest {
                aside(format!("From here on, log in as {}.", player.name));
            }
            introduce(out, identity, &identity.update(me, player)?.player)
        }
        Account::Password if is_guest => bail!("a guest has no password: use `lozenge register`"),
        Account::Password => {
            me.change_password(password::ask("Present password")?, password::choose()?).await?;
            out.line("Your password is changed, and your other devices are logged out.")?;
            Ok(out.line("API tokens still work: `lozenge tokens` lists them.")?)
        }
        Account::Export { output } => {
            let download = me.client.export_account().await?;
            export::save(download, output.as_deref(), "The first line has them as you see them.")
                .await
        }
        Account::Delete { yes: false } => {
            bail!(Usage(format!("this deletes {} for good: add --yes", words::player(&me.player))))
        }
        Account::Delete { yes: true } => {
            let password = if is_guest { None } else { Some(password::ask("Password")?) };
            me.client.delete_account(password).await?;
            identity.forget(&me.client)?;
            Ok(out.line("Your account is deleted. Its matches stay, without your name.")?)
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
                    (TokenKind::Api, Some(label)) => format!("API: {label}"),
                    _ if token.current => "this device".into(),
                    _ => "another device".into(),
                };
                let used = token.used_at.map(words::moment).unwrap_or_default();
                [token.id.to_string(), words::moment(token.created_at), purpose, used]
            };
            let show = || out.table(["ID", "MADE", "FOR", "USED"], tokens.iter().map(row), "None.");
            Ok(out.listing(&json!({ "tokens": tokens }), show)?)
        }
        Tokens::Create { label } => {
            let created = client.create_token(&label).await?;
            aside("This token is shown only once.");
            Ok(out.listing(&created, || out.line(created.token.expose()))?)
        }
        Tokens::Revoke { id } => {
            client.revoke_token(id).await?;
            Ok(out.line("The token is revoked.")?)
        }
    }
}

pub(super) async fn mute(context: &Context, player: Option<String>) -> Result<()> {
    let (out, client) = (context.out, context.identity()?.player().await?.client);
    if let Some(player) = player {
        client.mute(&players::find(&client, &player).await?).await?;
        return Ok(out.line(format!("You will not see what {player} says."))?);
    }
    let muted = client.mutes().await?;
    let rows = muted.iter().map(|player| [player.id.to_string(), words::player(player)]);
    let show = || out.table(["ID", "PLAYER"], rows, "You have muted nobody.");
    Ok(out.listing(&json!({ "players": muted }), show)?)
}

pub(super) async fn unmute(context: &Context, player: &str) -> Result<()> {
    let client = context.identity()?.known().await?.client;
    // A muted spectator is not among those whom one has met.
    let muted = client.mutes().await?;
    let found = muted.iter().find(|muted| words::is_named(muted, player));
    client.unmute(&found.map_or(player.to_owned(), |muted| muted.id.to_string())).await?;
    Ok(context.out.line(format!("You will see what {player} says."))?)
}
