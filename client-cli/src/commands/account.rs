//! The commands for one's own account.

use std::io::{IsTerminal, stdin};

use anyhow::{Result, bail, ensure};
use lozenge_protocol::{Player, PlayerKind, Secret};
use serde::Serialize;

use super::{Context, devices, export, password, recovery, settings};
use crate::args::{self, Account, Tokens};
use crate::catalogue::t;
use crate::exit::Usage;
use crate::identity::Identity;
use crate::link::{Link, Purpose};
use crate::terminal::{Output, aside};
use crate::words;

pub(super) async fn run(context: &Context, command: args::Identity) -> Result<()> {
    let (out, identity) = (context.out, &context.identity()?);
    match command {
        args::Identity::Whoami => introduce(out, identity, &identity.player().await?.player),
        args::Identity::Register { account } => {
            let me = identity.player().await?;
            let (me, code) = identity.register(me, account.as_deref(), password::choose()?).await?;
            introduce_with(out, identity, &me.player, code)
        }
        args::Identity::Login { account, yes } => log_in(out, identity, &account, yes).await,
        args::Identity::Recover { email: Some(address), .. } => {
            recovery::ask_for_link(out, identity, &address).await
        }
        args::Identity::Recover { account, .. } => {
            recovery::recover(out, identity, &account.unwrap_or_default()).await
        }
        args::Identity::Logout { yes } => log_out(out, identity, yes).await,
        args::Identity::Account(action) => change(out, identity, action).await,
        args::Identity::Tokens { action } => {
            devices::run(out, identity, action.unwrap_or(Tokens::List)).await
        }
    }
}

fn introduce(out: Output, identity: &Identity, player: &Player) -> Result<()> {
    introduce_with(out, identity, player, None)
}

/// Says who `player` is, with the recovery code that they have just been given.
pub(super) fn introduce_with(
    out: Output,
    identity: &Identity,
    player: &Player,
    recovery_code: Option<Secret>,
) -> Result<()> {
    #[derive(Serialize)]
    struct Introduced<'a> {
        #[serde(flatten)]
        player: &'a Player,
        #[serde(skip_serializing_if = "Option::is_none")]
        recovery_code: &'a Option<Secret>,
    }
    let (name, server) = (words::player(player), identity.server().to_string());
    Ok(out.listing(&Introduced { player, recovery_code: &recovery_code }, || {
        out.line(t!("term-whoami", name = name, server = server, id = player.id.to_string()))?;
        out.lines(recovery_code.iter().flat_map(crate::settings::recovery_code))
    })?)
}

async fn log_in(out: Output, identity: &Identity, account: &str, yes: bool) -> Result<()> {
    let link = Link::read(account).map(|link| link.only_for(&[Purpose::LogIn])).transpose()?;
    let identity =
        &identity.on(link.as_ref().map_or(identity.server(), |link| &link.server).clone())?;
    warn_a_guest(identity, yes).await?;
    let session = match link {
        Some(link) => identity.stranger.log_in_by_link(link.code).await?,
        None => identity.stranger.log_in(account, password::ask()?).await?,
    };
    introduce(out, identity, &identity.adopt(session)?.player)
}

/// A person is asked before a guest's matches are set aside, and a script is only told.
pub(super) async fn warn_a_guest(identity: &Identity, yes: bool) -> Result<()> {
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
    if let Account::Email { address: Some(typed), .. } = &action
        && let Some(link) = Link::read(typed)
    {
        return Ok(out.line(link.follow_from_mail(identity).await?)?);
    }
    // A new profile can be marked as a bot before it has played.
    let me = match action {
        Account::Bot { yes: true } => identity.player().await?,
        _ => identity.known().await?,
    };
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
        Account::RecoveryCode => recovery::new_code(out, &me).await,
        Account::Email { address, remove } => settings::email(out, &me, address, remove).await,
        Account::Preferences(changes) => settings::preferences(out, &me, changes).await,
        Account::Holiday { back_on, end } => settings::holiday(out, &me, back_on, end).await,
        Account::Bot { yes: false } => {
            bail!(Usage(t!("term-bot-confirm", name = words::player(&me.player))))
        }
        Account::Bot { yes: true } => introduce(out, identity, &me.client.mark_as_bot().await?),
        Account::Export { output } => {
            let download = me.client.export_account().await?;
            let held_back = |matches| t!("term-export-account-held-back", matches = matches);
            export::save(download, output.as_deref(), held_back).await
        }
        Account::Delete { yes: false } => {
            bail!(Usage(t!("term-delete-confirm", name = words::player(&me.player))))
        }
        Account::Delete { yes: true } => {
            me.client.delete_account(password::of(&me.player)?).await?;
            identity.forget(&me.client)?;
            Ok(out.line(t!("term-deleted"))?)
        }
    }
}
