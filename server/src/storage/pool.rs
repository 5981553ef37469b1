//! The connections to Postgres: sqlx's pool, behind a queue of our own.

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{TryFutureExt, TryStreamExt};
use sqlx::pool::PoolConnection;
use sqlx::postgres::{
    PgConnectOptions, PgPoolOptions, PgQueryResult, PgRow, PgStatement, PgTypeInfo,
};
use sqlx::{
    ConnectOptions, Connection, Either, Execute, Executor, PgConnection, PgPool, PgTransaction,
    Postgres, SqlStr,
};
use tokio::time::timeout;

use super::PATIENCE;
use super::queue::Queue;

/// A connection that came back to the pool this recently is not tested again.
const JUST_TESTED: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub struct Db {
    pool: PgPool,
    /// Lets only a few wait in the pool's own queue, whose time limit also covers connecting.
    queue: Queue,
}

impl Db {
    pub(super) fn new(options: PgConnectOptions, connections: u32) -> Self {
        let pool = PgPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(PATIENCE / 2)
            .acquire_slow_level(tracing::log::LevelFilter::Off)
            .after_connect(|connection, _| Box::pin(prepare(connection)))
            .test_before_acquire(false)
            .before_acquire(|connection, state| {
                Box::pin(
                    async move { Ok(state.idle_for < JUST_TESTED || answers(connection).await?) },
                )
            })
            // sqlx's own test of a returned connection has no time limit, so each that fell silent
            // in mid-query, as in a failover, would keep its place in the pool.
            .after_release(|connection, _| Box::pin(answers(connection)))
            .connect_lazy_with(options);
        Self { pool, queue: Queue::new(connections) }
    }

    pub(super) async fn acquire(&self) -> sqlx::Result<PoolConnection<Postgres>> {
        let turn = timeout(PATIENCE / 2, self.queue.turn()).await;
        let _turn = turn.map_err(|_| sqlx::Error::PoolTimedOut)?;
        self.pool.acquire().await
    }

    pub async fn begin(&self) -> sqlx::Result<PgTransaction<'static>> {
        PgTransaction::begin(self.acquire().await?, None).await
    }

    /// For a query whose best index depends on its values: a transaction that plans for them.
    pub(super) async fn tailored(&self) -> sqlx::Result<PgTransaction<'static>> {
        let begin = SqlStr::from_static("BEGIN; SET LOCAL plan_cache_mode = force_custom_plan");
        PgTransaction::begin(self.acquire().await?, Some(begin)).await
    }

    /// A connection outside the pool, for work that must not wait for any other.
    pub async fn connect_apart(&self) -> sqlx::Result<PgConnection> {
        let connecting = async {
            let mut connection = self.options().connect().await?;
            prepare(&mut connection).await.map(|()| connection)
        };
        timeout(PATIENCE, connecting).await.map_err(std::io::Error::from)?
    }

    pub(super) fn options(&self) -> PgConnectOptions {
        PgConnectOptions::clone(&self.pool.connect_options())
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

impl lozenge_jobs::Database for Db {
    async fn begin(&self) -> sqlx::Result<PgTransaction<'static>> {
        Self::begin(self).await
    }
}

/// Makes commits wait for the disk, and for any synchronous standby's, whatever the default is or
/// becomes. Frees the locks of a node that freezes in mid-transaction, and ends a wait for a lock
/// that we have given up on.
///
/// Every query here follows indexes, so each is planned once, and for that. Left to itself,
/// Postgres plans anew for each array that it is given, and scans whole tables that were small
/// when it last counted them.
async fn prepare(db: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query(
        "SELECT set_config('idle_in_transaction_session_timeout', '3s', false),
                set_config('lock_timeout', '5s', false),
                set_config('plan_cache_mode', 'force_generic_plan', false),
                set_config('enable_seqscan', 'off', false),
                set_config('enable_hashjoin', 'off', false),
                set_config('enable_mergejoin', 'off', false),
                set_config('jit', 'off', false),
                set_config('synchronous_commit', CASE current_setting('synchronous_commit')
                    WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, false)",
    )
    .execute(db)
    .await
    .map(drop)
}

async fn answers(db: &mut PgConnection) -> sqlx::Result<bool> {
    timeout(PATIENCE, db.ping()).await.map_err(std::io::Error::from)?.map(|()| true)
}

/// Runs each query on a connection from the pool. Rows are gathered, not streamed.
impl<'p> Executor<'p> for &'p Db {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<PgQueryResult, PgRow>>>
    where
        'p: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        let all = async move {
            let all: Vec<_> = self.acquire().await?.fetch_many(query).try_collect().await?;
            Ok(stream::iter(all.into_iter().map(Ok)))
        };
        Box::pin(all.try_flatten_stream())
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, sqlx::Result<Option<PgRow>>>
    where
        'p: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        Box::pin(async move { self.acquire().await?.fetch_optional(query).await })
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<PgStatement>>
    where
        'p: 'e,
    {
        self.pool.prepare_with(sql, parameters)
    }
}
