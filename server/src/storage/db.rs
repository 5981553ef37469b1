//! The ways to reach the database: a lone statement, a transaction, or a connection apart.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{TryFutureExt, TryStreamExt};
use sqlx::postgres::{PgConnectOptions, PgQueryResult, PgRow, PgStatement, PgTypeInfo};
use sqlx::{Either, Execute, Executor, PgConnection, Postgres, Result, SqlStr};
use tokio::time::timeout;

use super::PATIENCE;
use super::link::{Link, Sessions};
use super::pool::{Lent, Pool};

#[derive(Clone, Debug)]
pub struct Db(Arc<Pool>);

impl Db {
    pub(super) fn new(options: PgConnectOptions, sessions: Sessions, connections: u32) -> Self {
        Self(Arc::new(Pool::new(options, sessions, connections)))
    }

    /// A connection for several reads in a row. Behind a pooler it refuses to write.
    pub(super) async fn acquire(&self) -> Result<Lent> {
        let mut lent = self.0.lend().await?;
        lent.link().begin_if_shared(Some("SET TRANSACTION READ ONLY")).await?;
        Ok(lent)
    }

    /// `BEGIN` takes a round trip, since sqlx sends no statement while an answer is owed.
    pub async fn begin(&self) -> Result<Transaction> {
        self.begin_with(None).await
    }

    /// For a query whose best index depends on its values: a transaction that plans for them.
    pub(super) async fn tailored(&self) -> Result<Transaction> {
        self.begin_with(Some("SET LOCAL plan_cache_mode = force_custom_plan")).await
    }

    async fn begin_with(&self, first: Option<&'static str>) -> Result<Transaction> {
        let mut lent = self.0.lend().await?;
        lent.link().begin(first).await?;
        Ok(Transaction(lent))
    }

    /// A connection outside the pool, for work that must not wait for any other.
    pub async fn link(&self, lock_timeout: Duration) -> Result<Link> {
        let opening = Link::open(&self.0.options, self.0.sessions, lock_timeout);
        timeout(PATIENCE, opening).await.map_err(std::io::Error::from)?
    }

    pub(super) fn options(&self) -> PgConnectOptions {
        self.0.options.clone()
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

/// It is rolled back if it is dropped.
#[derive(Debug)]
pub struct Transaction(Lent);

impl Transaction {
    pub async fn commit(mut self) -> Result<()> {
        self.0.link().commit().await
    }
}

impl Deref for Transaction {
    type Target = PgConnection;

    fn deref(&self) -> &PgConnection {
        &self.0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut PgConnection {
        &mut self.0
    }
}

impl lozenge_jobs::Database for Db {
    type Transaction = Transaction;

    async fn begin(&self) -> Result<Transaction> {
        Self::begin(self).await
    }

    async fn commit(tx: Transaction) -> Result<()> {
        tx.commit().await
    }
}

/// Runs each query on a connection from the pool. Rows are gathered, not streamed.
impl<'p> Executor<'p> for &'p Db {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(
        self,
        query: E,
    ) -> BoxStream<'e, Result<Either<PgQueryResult, PgRow>>>
    where
        'p: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        let all = async move {
            let all: Vec<_> = self.0.lend().await?.link().fetch_many(query).try_collect().await?;
            Ok(stream::iter(all.into_iter().map(Ok)))
        };
        Box::pin(all.try_flatten_stream())
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<PgRow>>>
    where
        'p: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        Box::pin(async move { self.0.lend().await?.link().fetch_optional(query).await })
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, Result<PgStatement>>
    where
        'p: 'e,
    {
        Box::pin(async move { self.0.lend().await?.link().prepare_with(sql, parameters).await })
    }
}
