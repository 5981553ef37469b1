//! What a failure of Postgres or its driver means for a request.

use crate::values::error::Error;

const DISK_FULL: &str = "53100";

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let is_full = match &error {
            sqlx::Error::Database(cause) => match cause.constraint() {
                Some("players_registered_name") => return Self::name_taken(),
                Some(_) => return Self::internal(cause.message()),
                None => cause.code().is_some_and(|code| code == DISK_FULL),
            },
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => {
                return Self::internal(error);
            }
            _ => false,
        };
        Self::Database { cause: error.into(), is_full }
    }
}
