//! Points Postgres's client programs at a database URL, keeping its password off the command line.

use std::path::Path;
use std::process::Stdio;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio::process::Command;
use url::Url;

use crate::Error;

/// A database URL as libpq reads it, and its password apart.
pub(crate) struct Connection {
    url: Url,
    password: Option<String>,
}

impl Connection {
    /// Reads `url` as sqlx does, so that a backup is of the database that the server uses.
    pub(crate) fn parse(url: &str) -> Result<Self, Error> {
        let mut url =
            Url::parse(url).map_err(|error| Error::BadUrl { cause: error.to_string() })?;
        if !matches!(url.scheme(), "postgres" | "postgresql") || !url.has_authority() {
            return Err(Error::BadUrl { cause: "it must begin with postgres://".into() });
        }
        let mut password = url.password().map(|p| percent_decode_str(p).decode_utf8_lossy().into());
        let mut query = Vec::new();
        for (key, value) in url.query_pairs() {
            if key == "password" {
                password = Some(value.into_owned());
            } else if let Some(key) = libpq_name(&key) {
                query.push(format!("{key}={}", utf8_percent_encode(&value, NON_ALPHANUMERIC)));
            }
        }
        // This fails only for a URL with no host, which has no password either.
        url.set_password(None).ok();
        url.set_query((!query.is_empty()).then(|| query.join("&")).as_deref());
        url.set_fragment(None);
        Ok(Self { url, password })
    }

    /// A client program that connects to this database, and never prompts.
    pub(crate) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.args(["--no-password", "--dbname", self.url.as_str()]);
        command.envs(self.password.iter().map(|password| ("PGPASSWORD", password)));
        command.env("PGCONNECT_TIMEOUT", "10").stdin(Stdio::null()).stdout(Stdio::piped());
        command
    }

    /// Runs one statement with the `psql` in `bin`, and returns its bare answer.
    pub(crate) async fn query(&self, bin: &Path, statement: &str) -> Result<String, Error> {
        let mut psql = self.command(&bin.join("psql"));
        psql.args(["--no-psqlrc", "--tuples-only", "--no-align", "--command", statement]);
        run("psql", &mut psql).await
    }
}

/// Runs `command` to its end, and returns what it printed if its output is piped.
pub(crate) async fn run(program: &'static str, command: &mut Command) -> Result<String, Error> {
    let child = command.stderr(Stdio::piped()).kill_on_drop(true).spawn();
    let output = child.map_err(Error::io("run", program))?.wait_with_output().await;
    let output = output.map_err(Error::io("run", program))?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    if output.status.success() {
        return Ok(text(&output.stdout));
    }
    let said = text(&output.stderr);
    let output = if said.is_empty() { output.status.to_string() } else { said };
    Err(Error::Failed { program, output })
}

/// libpq's name for one of sqlx's parameters. It refuses those it does not know, so others are dropped.
fn libpq_name(key: &str) -> Option<&str> {
    match key {
        "ssl-mode" => Some("sslmode"),
        "ssl-root-cert" | "ssl-ca" => Some("sslrootcert"),
        "ssl-cert" => Some("sslcert"),
        "ssl-key" => Some("sslkey"),
        "host" | "hostaddr" | "port" | "dbname" | "user" | "options" | "application_name"
        | "sslmode" | "sslrootcert" | "sslcert" | "sslkey" => Some(key),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(url: &str) -> (String, Option<String>) {
        let connection = Connection::parse(url).unwrap();
        let command = connection.command("psql".as_ref());
        let command = command.as_std();
        let password = command.get_envs().find(|(name, _)| *name == "PGPASSWORD");
        (
            command.get_args().last().unwrap().to_str().unwrap().into(),
            password.map(|(_, value)| value.unwrap().to_str().unwrap().into()),
        )
    }

    #[test]
    fn a_password_goes_in_the_environment_not_on_the_command_line() {
        let apart = ("postgres://ann@db/games".into(), Some("p@ss é".into()));
        assert_eq!(split("postgres://ann:p%40ss%20%C3%A9@db/games"), apart);
        assert_eq!(split("postgres://ann@db/games?password=p%40ss+%C3%A9"), apart);
    }

    #[test]
    fn parameters_that_only_sqlx_knows_are_renamed_or_dropped() {
        let (url, _) = split("postgres:///games?ssl-ca=a+b&statement-cache-capacity=0&port=1");
        assert_eq!(url, "postgres:///games?sslrootcert=a%20b&port=1");
    }

    #[test]
    fn a_bad_url_is_refused_without_being_quoted() {
        for url in ["mysql://ann:hunter2@db/games", "postgres://ann:hunter2@db:x", "hunter2"] {
            let error = Connection::parse(url).err().unwrap();
            assert!(matches!(error, Error::BadUrl { .. }));
            assert!(!error.to_string().contains("hunter2"), "{error}");
        }
    }
}
