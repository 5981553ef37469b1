//! The forms for one's preferences, address for mail, holiday, and the mark of a bot.

use lozenge_protocol::{
    EmailState, NewEmail, NewPreferences, NotificationKind, PlayerKind, Preferences, Secret,
};

use super::{ask, carry_on, use_link};
use crate::args::values;
use crate::catalogue::{self, t};
use crate::screen::page::{Session, Step};
use crate::screen::pages::question::Question;
use crate::screen::widgets::{Field, List, Row, Sheet};
use crate::settings::{self, CHALLENGERS, KINDS};
use crate::words;

/// The inbox, pushes and mail. A kind's field goes through their subsets, with a bit for each.
const CHANNELS: usize = 3;

pub(in crate::screen::pages) fn preferences(session: &Session) -> Step {
    let client = session.me.client.clone();
    Step::work(async move {
        let fields = fields(&client.preferences().await?);
        Ok(Step::open(
            Question::new(t!("term-preferences"), fields, move |fields| {
                let (client, new) = (client.clone(), chosen(fields));
                let save = async move {
                    Ok(client.set_preferences(&new).await.map(|_| t!("term-saved"))?)
                };
                Step::doing(save, Step::Back)
            })
            .with_button(t!("term-save")),
        ))
    })
}

fn fields(now: &Preferences) -> [Field; 2 + KINDS.len()] {
    let names: [_; CHANNELS] =
        [t!("term-channel-inbox"), t!("term-channel-push"), t!("term-channel-email")];
    let subset = |bits: usize| match bits {
        0 => t!("term-channel-none"),
        _ => words::commas(
            (0..CHANNELS).filter(|at| bits >> at & 1 == 1).map(|at| names[at].clone()),
        ),
    };
    let of_kind = |kind: NotificationKind| {
        let channels = [&now.inbox, &now.push, &now.email].into_iter().enumerate();
        let bits = channels.map(|(at, kinds)| usize::from(kinds.contains(&kind)) << at).sum();
        let kind = values::name_of(&kind);
        Field::choice(
            t!("term-kind", kind = &kind),
            t!("term-kind-meaning", kind = &kind),
            (0..1 << CHANNELS).map(subset),
            bits,
        )
    };
    std::array::from_fn(|at| match at {
        0 => Field::choice(
            t!("term-field-challengers"),
            t!("term-challengers-meaning"),
            CHALLENGERS.map(settings::challengers),
            CHALLENGERS.iter().position(|&who| who == now.challengers).unwrap_or(0),
        ),
        1 => Field::switch(
            t!("term-field-show-online"),
            t!("term-show-online-meaning"),
            now.show_online,
        ),
        _ => of_kind(KINDS[at - 2]),
    })
}

fn chosen([challengers, show_online, kinds @ ..]: &[Field; 2 + KINDS.len()]) -> NewPreferences {
    let mut new = NewPreferences::default();
    new.challengers = Some(CHALLENGERS[challengers.chosen()]);
    new.show_online = Some(show_online.is_on());
    [new.inbox, new.push, new.email] = std::array::from_fn(|at| {
        let wanted =
            KINDS.into_iter().zip(kinds).filter(|(_, field)| field.chosen() >> at & 1 == 1);
        Some(wanted.map(|(kind, _)| kind).collect())
    });
    new
}

pub(super) fn email(session: &Session) -> Step {
    let fetch = |Session { me, .. }| async move {
        let (delivery, email) = tokio::try_join!(me.client.delivery(), me.client.email())?;
        let is_pending = email.state.is_some_and(|state| state != EmailState::Confirmed);
        let rows = [
            is_pending
                .then(|| Row::action(t!("term-email-paste"), |session| use_link(session, ""))),
            delivery.email.then(|| Row::action(t!("term-email-set"), set_email)),
            email.address.is_some().then(|| Row::action(t!("term-email-remove"), remove_email)),
        ];
        let heading = [settings::email(&email)]
            .into_iter()
            .chain((!delivery.email).then(|| t!("term-no-mail")));
        Ok(Sheet::headed(heading, rows.into_iter().flatten()))
    };
    Step::open(List::new(t!("term-email-title"), session, fetch).live())
}

fn set_email(session: &Session) -> Step {
    let set = |Session { me, .. }, address: String, password: Option<Secret>| async move {
        let client = me.client.with_language(catalogue::language().tag());
        client.set_email(&NewEmail::new(address, password)).await?;
        Ok(Step::Back)
    };
    let (title, address) =
        (t!("term-mail-link"), Field::text(t!("term-field-address"), t!("term-address-meaning")));
    if session.me.player.kind == PlayerKind::Guest {
        return ask(title, [address], session, move |session, [address]| {
            set(session, address, None)
        });
    }
    let fields = [address, Field::secret(t!("term-field-password"), String::new())];
    ask(title, fields, session, move |session, [address, it]| {
        set(session, address, Some(it.into()))
    })
}

fn remove_email(session: &Session) -> Step {
    let client = session.me.client.clone();
    Step::work(async move { Ok(client.remove_email().await.map(|()| Step::Refresh)?) })
}

pub(super) fn holiday(session: &Session) -> Step {
    Step::open(List::new(t!("term-holiday-title"), session, |Session { me, .. }| async move {
        let holiday = me.client.holiday().await?;
        let rows = match holiday.back_on {
            Some(_) => vec![
                Row::action(t!("term-holiday-end"), end_holiday),
                Row::action(t!("term-holiday-change"), take_holiday),
            ],
            None => vec![Row::action(t!("term-holiday-take"), take_holiday)],
        };
        Ok(Sheet::headed([settings::holiday(&holiday), t!("term-holiday-meaning")], rows))
    }))
}

fn take_holiday(session: &Session) -> Step {
    let day = Field::text(t!("term-field-back-on"), t!("term-back-on-meaning"));
    ask(t!("term-holiday-take"), [day], session, |Session { me, .. }, [day]| async move {
        me.client.take_holiday(values::day_of_return(&day).map_err(anyhow::Error::msg)?).await?;
        Ok(Step::Back)
    })
}

fn end_holiday(session: &Session) -> Step {
    let client = session.me.client.clone();
    Step::work(async move { Ok(client.end_holiday().await.map(|_| Step::Refresh)?) })
}

pub(super) fn mark_as_bot(session: &Session) -> Step {
    let (session, consent) =
        (session.clone(), Field::switch(t!("term-go-ahead"), t!("term-bot-meaning"), false));
    Step::open(Question::new(t!("term-mark-as-bot"), [consent], move |[consent]| {
        if !consent.is_on() {
            return Step::Back;
        }
        let Session { identity, mut me } = session.clone();
        Step::work(async move {
            me.player = me.client.mark_as_bot().await?;
            carry_on(identity, me).await
        })
    }))
}
