//! The commands that get an account back.

use anyhow::Result;
use lozenge_protocol::{Recovery, Reset};

use super::{account, password};
use crate::catalogue::t;
use crate::identity::{Identity, Me};
use crate::link::{Link, Purpose};
use crate::settings;
use crate::terminal::Output;

pub(super) async fn new_code(out: Output, me: &Me) -> Result<()> {
    let made = me.client.create_recovery_code(password::of(&me.player)?).await?;
    Ok(out.listing(&made, || out.lines(settings::recovery_code(&made.recovery_code)))?)
}

pub(super) async fn ask_for_link(out: Output, identity: &Identity, address: &str) -> Result<()> {
    identity.stranger.ask_for_reset(address).await?;
    out.line(t!("term-reset-asked", address = address.trim()))?;
    Ok(out.line(t!("term-reset-next"))?)
}

/// `typed` is a name, whose recovery code is then asked for, or a mailed link.
pub(super) async fn recover(out: Output, identity: &Identity, typed: &str) -> Result<()> {
    let link = Link::read(typed).map(|link| link.only_for(&[Purpose::Reset])).transpose()?;
    let identity =
        &identity.on(link.as_ref().map_or(identity.server(), |link| &link.server).clone())?;
    account::warn_a_guest(identity, false).await?;
    let recovered = match link {
        Some(link) => identity.stranger.reset(&Reset::new(link.code, password::choose()?)).await?,
        None => {
            let recovery = Recovery::new(typed, password::recovery_code()?, password::choose()?);
            identity.stranger.recover(&recovery).await?
        }
    };
    let (me, code) = identity.regain(recovered)?;
    account::introduce_with(out, identity, &me.player, Some(code))?;
    Ok(out.line(t!("term-password-changed"))?)
}
