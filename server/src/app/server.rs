//! A running server, as the program that holds it sees it.

use std::fmt;
use std::sync::Arc;

use axum::Router;
use tokio::net::TcpListener;
use tokio_util::sync::DropGuard;

use super::database::Database;
use super::node::Node;
use super::settings::Settings;
use super::{chores, jobs};
use crate::edge::{Gateway, Sockets, http};
use crate::runtime::metrics;
use crate::storage;
use crate::values::games::Games;

/// One node of Lozenge. Dropping it ends its work without waiting; [`stop`](Self::stop) waits.
pub struct Server {
    node: Arc<Node>,
    gateway: Arc<Gateway>,
    router: Router,
    database: Database,
    _stopping: DropGuard,
}

/// Why a server could not start. Its sources give the causes.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct StartError(anyhow::Error);

impl Server {
    /// Opens the database, brings its schema up to date, and takes up clocks and bots' turns.
    ///
    /// With no database URL in `settings` it starts a private Postgres.
    pub async fn start(settings: &Settings, games: Games) -> Result<Self, StartError> {
        games.check().map_err(StartError)?;
        let public_url = settings.outreach.site().map_err(StartError)?;
        metrics::start();
        let database = Database::for_server(settings).await.map_err(StartError)?;
        let assemble = async {
            let listens = settings.nats_url().is_none();
            let db = storage::open(database.url(), settings.database_connections, listens).await?;
            storage::tallies::prepare(&db).await.unwrap_or_else(|error| error.log());
            Node::assemble(db, settings, games).await
        };
        let node = match assemble.await {
            Ok(node) => Arc::new(node),
            Err(error) => {
                database.stop().await;
                return Err(StartError(error));
            }
        };
        let (quotas, bounds) = (settings.quotas(), settings.bounds);
        let gateway = Arc::new(Gateway {
            services: node.services.clone(),
            sockets: Sockets::new(quotas, bounds.max_connections).into(),
            requests: node.rates.requests.clone(),
            quotas,
            bounds,
            proxies: settings.trusted_proxies.clone(),
            tasks: node.tasks.clone(),
        });
        chores::start(&node, &gateway.sockets);
        jobs::start(&node);
        let router = http::router(gateway.clone(), settings.web_dir.clone(), public_url);
        let _stopping = node.tasks.stopping.clone().drop_guard();
        Ok(Self { node, gateway, router, database, _stopping })
    }

    /// The API, the socket and the browser client, to mount with [`Router::nest_service`].
    ///
    /// Rates are kept for each address, so serve it with
    /// [`Router::into_make_service_with_connect_info`] and a `SocketAddr`. The number of HTTP
    /// connections, and the time that their headers take, are then the host's to bound.
    pub fn router(&self) -> Router {
        self.router.clone()
    }

    /// Serves `listener` until `shutdown` is ready, and then stops.
    pub async fn serve(self, listener: TcpListener, shutdown: impl Future<Output = ()>) {
        tokio::select! {
            () = http::listener::serve(&self.gateway, self.router(), listener) => {}
            () = shutdown => {}
        }
        self.stop().await;
    }

    /// Answers the commands under way, closes the sockets, and stops any private Postgres.
    pub async fn stop(self) {
        tracing::info!("stopping");
        self.node.stop().await;
        self.database.stop().await;
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").finish_non_exhaustive()
    }
}
