//! The router's state, from which each handler takes the one use case that it calls.

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::{FromRef, State};
use utoipa_axum::router::OpenApiRouter;

use crate::edge::gateway::Gateway;
use crate::service::{
    accounts, clubs, coach, history, matches, moderation, notifications, operating, people,
    printing, tournaments,
};

pub type Routes = OpenApiRouter<Api>;
pub type Use<T> = State<Arc<T>>;

#[derive(Clone, Debug)]
pub struct Api(pub Arc<Gateway>);

impl Deref for Api {
    type Target = Gateway;

    fn deref(&self) -> &Gateway {
        &self.0
    }
}

macro_rules! hand_out {
    ($($($field:ident).+: $part:ty,)*) => {$(
        impl FromRef<Api> for Arc<$part> {
            fn from_ref(api: &Api) -> Self {
                api.$($field).+.clone()
            }
        }
    )*};
}

hand_out! {
    services.sessions: accounts::Sessions,
    services.accounts: accounts::Accounts,
    services.names: accounts::Names,
    services.recoveries: accounts::Recoveries,
    services.emails: accounts::Emails,
    services.subscriptions: accounts::Subscriptions,
    services.inbox: notifications::Inbox,
    services.hosting: matches::Hosting,
    services.play: matches::Play,
    services.talking: matches::Talking,
    services.quick_match: matches::QuickMatch,
    services.history: history::History,
    services.exports: history::Exports,
    services.climbing: coach::Climbing,
    services.reviews: coach::Reviews,
    services.practising: coach::Practising,
    services.puzzles: coach::Puzzles,
    services.profiles: people::Profiles,
    services.relations: people::Relations,
    services.choices: people::Choices,
    services.holidays: people::Holidays,
    services.reporting: moderation::Reporting,
    services.desk: moderation::Desk,
    services.acts: moderation::Acts,
    services.clubs: clubs::Clubhouses,
    services.membership: clubs::Membership,
    services.managed_accounts: clubs::ManagedAccounts,
    services.standings: tournaments::Standings,
    services.entering: tournaments::Entering,
    services.organising: tournaments::Organising,
    services.printing: printing::Printing,
    services.health: operating::Health,
    sockets: crate::edge::registry::Sockets,
}
