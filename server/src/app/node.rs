//! The one place where the parts are made, and each is handed what it uses.

use lozenge_protocol::Shelf;
use std::sync::Arc;
use std::time::Duration;

use super::rates::Rates;
use super::settings::Settings;
use crate::live::attendance::Attendance;
use crate::live::channels::Channels;
use crate::live::cluster::Cluster;
use crate::live::door::Door;
use crate::live::lobby_bell::LobbyBell;
use crate::live::readers::Readers;
use crate::live::states::States;
use crate::live::table::{Parts, Tables};
use crate::live::thinkers::Thinkers;
use crate::runtime::backroom::Backroom;
use crate::runtime::tasks::Tasks;
use crate::runtime::warden::Warden;
use crate::service::Services;
use crate::service::accounts::{
    Accounts, Emails, Leaving, Names, Passwords, Recoveries, Sessions, Subscriptions,
};
use crate::service::clubs::{Clubhouses, ManagedAccounts, Membership};
use crate::service::coach::{Climbing, Practising, Puzzles, Reviews};
use crate::service::history::{Exports, History, LobbyList};
use crate::service::matches::{Hosting, Play, QuickMatch, Talking};
use crate::service::moderation::{Acts, Desk, Reporting};
use crate::service::notifications::{Couriers, Inbox};
use crate::service::operating::{Health, Powers, Rebuilding};
use crate::service::people::{Choices, Holidays, Profiles, Relations};
use crate::service::previews::Previews;
use crate::service::printing::Printing;
use crate::service::tournaments::{Directing, Entering, Fixtures, Offices, Organising, Standings};
use crate::storage::Db;
use crate::storage::remains;
use crate::values::games::Games;

/// All of a server below its edge. Nothing below this floor can name it.
#[derive(Debug)]
pub struct Node {
    pub services: Services,
    pub powers: Powers,
    pub rebuilding: Rebuilding,
    pub(super) leaving: Arc<Leaving>,
    pub(super) offices: Arc<Offices>,
    pub(super) directing: Arc<Directing>,
    pub(super) couriers: Couriers,
    pub(super) db: Db,
    pub(super) cluster: Arc<Cluster>,
    pub(super) tables: Arc<Tables>,
    pub(super) channels: Arc<Channels>,
    pub(super) attendance: Arc<Attendance>,
    pub(super) lobby_bell: LobbyBell,
    pub(super) rates: Rates,
    pub(super) tasks: Tasks,
}

impl Node {
    pub async fn assemble(pool: Db, settings: &Settings, games: Games) -> anyhow::Result<Self> {
        let games = games.watched(|game| {
            let warden = Warden::start(game)?;
            anyhow::Ok(Arc::new(move |call, job| warden.run(call, job)) as _)
        })?;
        // From here on a request can name a game that is gone, and be told so.
        for gone in
            remains::games(&pool).await?.into_iter().filter(|&it| games.rulebook(it).is_err())
        {
            tracing::warn!(game = %gone, "matches are stored of a game that this server does not have");
        }
        let (db, games) = (|| pool.clone(), || games.clone());
        let (tasks, timing) = (Tasks::default(), settings.pace.timing());
        let rates = Rates::new(&settings.rates, games().on(Shelf::All));
        let Rates {
            requests,
            guests,
            passwords,
            logins,
            chat,
            hints,
            reviews,
            practice,
            puzzles,
            exports,
            challenges,
            reports,
            mails,
            allowance,
        } = rates.clone();
        let mailer = settings.outreach.mailer()?.map(Arc::new);
        let pusher = Arc::new(settings.outreach.pusher(&pool).await?);

        let cluster = Arc::new(Cluster::join(&pool, settings.nats_url()).await?);
        let clock = || cluster.heartbeat.clone();
        let door = Door::new(games(), settings.room(), hints.clone(), challenges);
        let lobby_bell = LobbyBell::new(cluster.clone());
        let channels = Arc::new(Channels::new(db(), cluster.clone()));
        let attendance = Arc::new(Attendance::new(db(), clock()));
        let readers = Arc::new(Readers::start()?);
        let states = States::start(db(), &tasks);
        let thinkers = Arc::new(Thinkers::start(games(), settings.pace.bot_threads)?);
        let tables = Arc::new(Tables::new(Parts {
            db: db(),
            games: games(),
            timing,
            cluster: cluster.clone(),
            door: door.clone(),
            lobby_bell: lobby_bell.clone(),
            channels: channels.clone(),
            readers: readers.clone(),
            states: states.clone(),
            thinkers: thinkers.clone(),
            ushers: Backroom::start("usher", None)?.into(),
            tasks: tasks.clone(),
        }));
        let tables = || tables.clone();

        let passwords = Arc::new(Passwords::new(passwords, logins));
        let passwords = || passwords.clone();
        let inbox = Arc::new(Inbox::new(db(), games(), channels.clone(), attendance.clone()));
        let quick_match = Arc::new(QuickMatch::new(db(), games(), clock(), door.clone(), tables()));
        let hosting =
            Hosting::new(db(), games(), clock(), door.clone(), tables(), thinkers.clone());
        let play = Arc::new(Play::new(
            db(),
            clock(),
            tables(),
            thinkers.clone(),
            hints,
            inbox.clone(),
            tasks.clone(),
        ));
        let talking = Arc::new(Talking::new(tables(), chat));
        let leaving = Arc::new(Leaving::new(db(), tables(), quick_match.clone()));
        let names = Arc::new(Names::new(db(), tables(), tasks.clone()));
        let history =
            Arc::new(History::new(db(), games(), clock(), timing, readers.clone(), states));
        let profiles = Arc::new(Profiles::new(db(), games(), clock()));
        let offices = Arc::new(Offices::new(db(), games()));
        let fixtures = Fixtures::new(db(), clock(), tables(), history.clone());
        let directing = Arc::new(Directing::start(db(), clock(), offices.clone(), fixtures)?);
        let standings = Arc::new(Standings::new(
            db(),
            clock(),
            offices.clone(),
            readers,
            exports.clone(),
            tasks.clone(),
        ));
        let entering = Arc::new(Entering::new(db(), clock(), standings.clone(), allowance.clone()));
        let organising = Organising::new(
            db(),
            games(),
            clock(),
            allowance.clone(),
            standings.clone(),
            entering.clone(),
            directing.clone(),
        );
        let printing = Printing::start(games(), exports.clone())?;
        let exports =
            Exports::new(db(), clock(), history.clone(), profiles.clone(), inbox.clone(), exports);
        let acts = Arc::new(Acts::new(
            db(),
            cluster.clone(),
            tables(),
            channels.clone(),
            names.clone(),
            leaving.clone(),
        ));
        let services = Services {
            sessions: Sessions::new(db(), passwords(), requests.player, guests.clone()).into(),
            accounts: Accounts::new(db(), passwords(), names.clone(), leaving.clone()).into(),
            recoveries: Recoveries::new(db(), passwords(), names.clone()).into(),
            emails: Emails::new(db(), passwords(), mailer.clone(), mails.clone()).into(),
            subscriptions: Subscriptions::new(db(), pusher.clone(), mailer.is_some()).into(),
            lobby_list: LobbyList::new(history.clone(), lobby_bell.clone()).into(),
            climbing: Climbing::new(db(), games()).into(),
            reviews: Reviews::new(db(), games(), history.clone(), thinkers.clone(), reviews).into(),
            practising: Practising::new(db(), door, tables(), history.clone(), practice).into(),
            puzzles: Puzzles::new(db(), games(), clock(), thinkers, puzzles).into(),
            relations: Relations::new(db(), tables()).into(),
            choices: Choices::new(db()).into(),
            holidays: Holidays::new(db(), clock(), tables()).into(),
            reporting: Reporting::new(db(), play.clone(), talking.clone(), reports).into(),
            desk: Desk::new(db()).into(),
            health: Health::new(cluster.clone(), tables(), tasks.clone()).into(),
            clubs: Clubhouses::new(db(), allowance.clone()).into(),
            membership: Membership::new(db(), allowance).into(),
            managed_accounts: ManagedAccounts::new(
                db(),
                passwords(),
                names.clone(),
                leaving.clone(),
                guests,
            )
            .into(),
            organising: organising.into(),
            hosting: hosting.into(),
            exports: exports.into(),
            previews: Previews::new(db(), games(), tasks.clone()).into(),
            printing: printing.into(),
            acts: acts.clone(),
            names,
            inbox,
            play,
            talking,
            quick_match,
            history,
            profiles,
            standings,
            entering,
        };
        Ok(Self {
            services,
            powers: Powers::new(db(), cluster.clone(), tables(), acts, passwords()),
            rebuilding: Rebuilding::new(db(), games(), timing, tables()),
            couriers: Couriers::new(db(), games(), clock(), pusher, mailer, mails.each),
            db: db(),
            tables: tables(),
            leaving,
            offices,
            directing,
            cluster,
            channels,
            attendance,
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
