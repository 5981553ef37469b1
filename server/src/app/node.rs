//! The one place where the parts are made, and each is handed what it uses.

use std::sync::Arc;
use std::time::Duration;

use super::rates::Rates;
use super::settings::Settings;
use crate::live::channels::Channels;
use crate::live::cluster::Cluster;
use crate::live::door::Door;
use crate::live::lobby_bell::LobbyBell;
use crate::live::readers::Readers;
use crate::live::table::{Parts, Tables};
use crate::live::thinkers::Thinkers;
use crate::runtime::tasks::Tasks;
use crate::service::Services;
use crate::service::accounts::{Accounts, Inbox, Leaving, Names, Passwords, Sessions};
use crate::service::history::{Exports, History, LobbyList};
use crate::service::matches::{Hosting, Play, QuickMatch};
use crate::service::operating::{Health, Moderation};
use crate::service::people::{Mutes, Profiles};
use crate::storage::Db;
use crate::values::games::Games;

/// All of a server below its edge. Nothing below this floor can name it.
#[derive(Debug)]
pub struct Node {
    pub services: Services,
    pub moderation: Moderation,
    pub(super) leaving: Arc<Leaving>,
    pub(super) db: Db,
    pub(super) cluster: Arc<Cluster>,
    pub(super) tables: Arc<Tables>,
    pub(super) channels: Arc<Channels>,
    pub(super) lobby_bell: LobbyBell,
    pub(super) rates: Rates,
    pub(super) tasks: Tasks,
}

impl Node {
    pub async fn assemble(db: Db, settings: &Settings, games: Games) -> anyhow::Result<Self> {
        let (tasks, timing) = (Tasks::default(), settings.pace.timing());
        let rates = Rates::new(&settings.per_minute);
        let Rates { requests, guests, passwords, logins, chat, hints, exports } = rates.clone();

        let cluster = Arc::new(Cluster::join(&db, settings.nats_url()).await?);
        let clock = || cluster.heartbeat.clone();
        let door = Door::new(settings.room(), hints.clone());
        let lobby_bell = LobbyBell::new(cluster.clone());
        let channels = Arc::new(Channels::new(db.clone(), cluster.clone()));
        let readers = Arc::new(Readers::start()?);
        let thinkers = Arc::new(Thinkers::start(games.clone(), settings.pace.bot_threads)?);
        let tables = Arc::new(Tables::new(Parts {
            db: db.clone(),
            games: games.clone(),
            timing,
            cluster: cluster.clone(),
            door: door.clone(),
            lobby_bell: lobby_bell.clone(),
            channels: channels.clone(),
            readers: readers.clone(),
            thinkers: thinkers.clone(),
            tasks: tasks.clone(),
        }));

        let passwords = Arc::new(Passwords::new(passwords, logins));
        let quick_match = Arc::new(QuickMatch::new(
            db.clone(),
            games.clone(),
            clock(),
            door.clone(),
            tables.clone(),
        ));
        let leaving = Arc::new(Leaving::new(db.clone(), tables.clone(), quick_match.clone()));
        let names = Arc::new(Names::new(db.clone(), tables.clone(), tasks.clone()));
        let history = Arc::new(History::new(db.clone(), games.clone(), clock(), timing, readers));
        let profiles = Arc::new(Profiles::new(db.clone(), games.clone(), clock()));
        let services = Services {
            sessions: Sessions::new(db.clone(), passwords.clone(), requests.player, guests).into(),
            accounts: Accounts::new(db.clone(), passwords.clone(), names.clone(), leaving.clone())
                .into(),
            inbox: Inbox::new(db.clone(), channels.clone()).into(),
            hosting: Hosting::new(
                db.clone(),
                games.clone(),
                clock(),
                door,
                tables.clone(),
                thinkers.clone(),
                lobby_bell.clone(),
            )
            .into(),
            play: Play::new(
                db.clone(),
                clock(),
                tables.clone(),
                thinkers,
                hints,
                chat,
                tasks.clone(),
            )
            .into(),
            exports: Exports::new(db.clone(), clock(), history.clone(), profiles.clone(), exports)
                .into(),
            lobby_list: LobbyList::new(history.clone(), lobby_bell.clone()).into(),
            mutes: Mutes::new(db.clone()).into(),
            health: Health::new(cluster.clone(), tables.clone(), tasks.clone()).into(),
            names,
            quick_match,
            history,
            profiles,
        };
        let moderation = Moderation::new(
            db.clone(),
            games.clone(),
            cluster.clone(),
            tables.clone(),
            leaving.clone(),
            passwords,
        );
        Ok(Self {
            services,
            moderation,
            leaving,
            db,
            cluster,
            tables,
            channels,
            lobby_bell,
            rates,
            tasks,
        })
    }

    /// Lets the commands under way finish and be answered, then closes the database's connections.
    pub async fn stop(&self) {
        self.tasks.stop().await;
        self.cluster.bus.close().await;
        let _ = tokio::time::timeout(Duration::from_secs(1), self.db.close()).await;
    }
}
