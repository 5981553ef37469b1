//! One connection to Postgres, on which every statement runs under our settings.
//!
//! On a session of our own they are set once. A pooler in transaction mode lends a session for one
//! transaction, and then to any other program. There each transaction sets them for itself, and no
//! statement is given a name. A lone statement gets a transaction too, since sqlx ends an exchange
//! between parsing and running it, where the pooler could change sessions.

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, TryFutureExt, TryStreamExt};
use sqlx::postgres::{PgConnectOptions, PgQueryResult, PgRow, PgStatement, PgTypeInfo};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, Either, Execute, Executor, PgConnection, Postgres,
    Result, SqlStr,
};

/// Whose the sessions at the other end are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sessions {
    Ours,
    /// A pooler's, in transaction mode.
    Shared,
}

/// As an executor, it commits each statement before it answers. Rows are gathered, not streamed.
#[derive(Debug)]
pub struct Link {
    pub(super) connection: PgConnection,
    /// What each transaction begins with, if the sessions are shared.
    local_settings: Option<String>,
    /// True from before `BEGIN` is sent until the transaction's end is confirmed.
    in_transaction: bool,
}

impl Link {
    pub(super) async fn open(
        options: &PgConnectOptions,
        sessions: Sessions,
        lock_timeout: Duration,
    ) -> Result<Self> {
        let settings = settings(sessions, lock_timeout);
        let (connection, local_settings) = match sessions {
            Sessions::Ours => {
                let mut connection = options.connect().await?;
                connection.execute(AssertSqlSafe(settings)).await?;
                (connection, None)
            }
            Sessions::Shared => {
                (options.clone().statement_cache_capacity(0).connect().await?, Some(settings))
            }
        };
        Ok(Self { connection, local_settings, in_transaction: false })
    }

    /// Begins a transaction, and runs `first` in the same round trip.
    pub(super) async fn begin(&mut self, first: Option<&'static str>) -> Result<()> {
        self.roll_back().await?;
        let statements = [Some("BEGIN"), self.local_settings.as_deref(), first];
        let statements = statements.into_iter().flatten().collect::<Vec<_>>().join("; ");
        self.in_transaction = true;
        self.connection.execute(AssertSqlSafe(statements)).await.map(drop)
    }

    /// Begins one only if statements cannot do without.
    pub(super) async fn begin_if_shared(&mut self, first: Option<&'static str>) -> Result<()> {
        if self.local_settings.is_some() { self.begin(first).await } else { Ok(()) }
    }

    pub(super) async fn commit(&mut self) -> Result<()> {
        self.end("COMMIT").await
    }

    async fn roll_back(&mut self) -> Result<()> {
        self.end("ROLLBACK").await
    }

    async fn end(&mut self, statement: &'static str) -> Result<()> {
        if self.in_transaction {
            self.connection.execute(statement).await?;
            self.in_transaction = false;
        }
        Ok(())
    }

    /// Ends the transaction, if there is one, of a lone statement that has had this outcome.
    async fn conclude<T>(&mut self, outcome: Result<T>) -> Result<T> {
        if outcome.is_ok() {
            self.commit().await?;
        } else {
            let _ = self.roll_back().await;
        }
        outcome
    }

    /// Whether it is out of any transaction and has had every answer in full, which takes no round
    /// trip to tell: sqlx's `flush` waits for just the answers that are owed.
    pub(super) fn is_settled(&mut self) -> Result<bool> {
        Ok(!self.in_transaction && self.connection.flush().now_or_never().transpose()?.is_some())
    }

    /// Waits out a statement that was given up on, ends any transaction, and has Postgres answer.
    pub(super) async fn settle(&mut self) -> Result<()> {
        if self.in_transaction { self.roll_back().await } else { self.connection.ping().await }
    }
}

/// Makes commits wait for the disk, and for any synchronous standby's, whatever the default is or
/// becomes. Frees the locks of a node that freezes in mid-transaction, and ends a wait for a lock
/// that we have given up on.
///
/// Every query here follows indexes, so each is planned once, and for that. Left to itself,
/// Postgres plans anew for each array that it is given, and scans whole tables that were small
/// when it last counted them.
fn settings(sessions: Sessions, lock_timeout: Duration) -> String {
    let (local, lock_timeout) = (sessions == Sessions::Shared, lock_timeout.as_millis());
    format!(
        "SELECT set_config('idle_in_transaction_session_timeout', '3s', {local}),
                set_config('lock_timeout', '{lock_timeout}ms', {local}),
                set_config('plan_cache_mode', 'force_generic_plan', {local}),
                set_config('enable_seqscan', 'off', {local}),
                set_config('enable_hashjoin', 'off', {local}),
                set_config('enable_mergejoin', 'off', {local}),
                set_config('jit', 'off', {local}),
                set_config('synchronous_commit', CASE current_setting('synchronous_commit')
                    WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, {local})"
    )
}

impl<'c> Executor<'c> for &'c mut Link {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(
        self,
        query: E,
    ) -> BoxStream<'e, Result<Either<PgQueryResult, PgRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        let all = async move {
            self.begin_if_shared(None).await?;
            let all: Result<Vec<_>> = self.connection.fetch_many(query).try_collect().await;
            Ok(stream::iter(self.conclude(all).await?.into_iter().map(Ok)))
        };
        Box::pin(all.try_flatten_stream())
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<PgRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        Box::pin(async move {
            self.begin_if_shared(None).await?;
            let row = self.connection.fetch_optional(query).await;
            self.conclude(row).await
        })
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, Result<PgStatement>>
    where
        'c: 'e,
    {
        self.connection.prepare_with(sql, parameters)
    }
}
