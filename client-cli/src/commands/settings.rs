//! The commands for one's address for mail, preferences and holiday.

use anyhow::Result;
use chrono::NaiveDate;
use lozenge_protocol::{Email, EmailState, NewEmail, NewPreferences};

use super::password;
use crate::args::{Preferences, values};
use crate::catalogue::{self, t};
use crate::identity::Me;
use crate::settings::{self, KINDS, yes_or_no};
use crate::terminal::{Output, aside};

pub(super) async fn email(
    out: Output,
    me: &Me,
    address: Option<String>,
    remove: bool,
) -> Result<()> {
    let email = match address {
        Some(address) => {
            let client = me.client.with_language(catalogue::language().tag());
            client.set_email(&NewEmail::new(address, password::of(&me.player)?)).await?
        }
        None if remove => me.client.remove_email().await.map(|()| Email::default())?,
        None => me.client.email().await?,
    };
    out.listing(&email, || out.line(settings::email(&email)))?;
    if matches!(email.state, Some(EmailState::Queued | EmailState::Delayed | EmailState::Sent)) {
        aside(t!("term-email-next"));
    }
    Ok(())
}

pub(super) async fn preferences(out: Output, me: &Me, changes: Preferences) -> Result<()> {
    let mut new = NewPreferences::default();
    (new.challengers, new.show_online) = (changes.challengers, changes.show_online);
    [new.inbox, new.push, new.email] =
        [changes.inbox, changes.push, changes.email].map(|kinds| kinds.map(|kinds| kinds.0));
    let chosen = match new == NewPreferences::default() {
        true => me.client.preferences().await?,
        false => me.client.set_preferences(&new).await?,
    };
    let rows = KINDS.map(|kind| {
        let [inbox, push, email] = [&chosen.inbox, &chosen.push, &chosen.email]
            .map(|kinds| yes_or_no(kinds.contains(&kind)));
        [values::name_of(&kind), inbox, push, email]
    });
    let headings = [
        t!("term-column-kind"),
        t!("term-column-inbox"),
        t!("term-column-push"),
        t!("term-column-email"),
    ];
    Ok(out.listing(&chosen, || {
        out.line(t!("term-who-may-challenge", who = settings::challengers(chosen.challengers)))?;
        out.line(t!("term-shown-online", shown = chosen.show_online))?;
        out.table(headings, rows, "")
    })?)
}

pub(super) async fn holiday(
    out: Output,
    me: &Me,
    back_on: Option<NaiveDate>,
    end: bool,
) -> Result<()> {
    let holiday = match back_on {
        Some(day) => me.client.take_holiday(day).await?,
        None if end => me.client.end_holiday().await?,
        None => me.client.holiday().await?,
    };
    Ok(out.listing(&holiday, || out.line(settings::holiday(&holiday)))?)
}
