//! Points Postgres's client programs at a database URL, keeping its password off the command line.

use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;

use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::NamedTempFile;
use tokio::process::Command;

use crate::database_url::{ONLY_SQLX, VARIABLES, default_authorities, is_pem, spell};
use crate::{DatabaseUrl, Error};

/// A database URL as libpq reads it, and its password apart.
pub(crate) struct Connection {
    url: String,
    password: Option<String>,
    _authorities: Option<NamedTempFile>,
}

impl Connection {
    pub(crate) fn parse(url: &str) -> Result<Self, Error> {
        let url = DatabaseUrl::parse(url)?;
        let has_file = url.authorities_file().is_some();
        let authorities =
            (url.verifies() && !has_file).then(|| authorities(url.get("sslrootcert"))).transpose();
        let authorities =
            authorities.map_err(Error::io("write certificates in", std::env::temp_dir()))?;

        let mut parameters = url.parameters;
        parameters.remove(ONLY_SQLX);
        if !has_file {
            parameters.remove("sslrootcert");
        }
        if let Some(file) = &authorities {
            parameters.insert("sslrootcert".into(), file.path().display().to_string());
        }
        let password = parameters.remove("password");
        Ok(Self { url: spell(&parameters), password, _authorities: authorities })
    }

    /// A client program that connects to this database, and never prompts.
    pub(crate) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.args(["--no-password", "--dbname", &self.url]);
        // The URL has taken these in. A service, which sqlx does not know, could lead elsewhere.
        for variable in VARIABLES.map(|(_, variable)| variable).into_iter().chain(["PGSERVICE"]) {
            command.env_remove(variable);
        }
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

/// A file of the authorities that the server trusts when `sslrootcert` names no file.
///
/// libpq knows the system's only from version 16, and then only those of its own OpenSSL.
fn authorities(named: Option<&str>) -> io::Result<NamedTempFile> {
    let mut pem = match (named, default_authorities()) {
        (Some(pem), _) if is_pem(pem) => pem.trim().to_owned(),
        (None, Some(file)) => std::fs::read_to_string(file)?,
        _ => String::new(),
    };
    for certificate in rustls_native_certs::load_native_certs().certs {
        pem += "\n-----BEGIN CERTIFICATE-----\n";
        for line in certificate.chunks(48) {
            pem += &(BASE64_STANDARD.encode(line) + "\n");
        }
        pem += "-----END CERTIFICATE-----\n";
    }
    let mut file = NamedTempFile::new()?;
    file.write_all(pem.as_bytes()).map(|()| file)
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
        for url in ["ann:p%40ss%20%C3%A9@db/games", "ann@db/games?password=p%40ss+%C3%A9"] {
            let (url, password) = split(&format!("postgres://{url}"));
            assert!(url.contains("user=ann") && !url.contains("password"), "{url}");
            assert_eq!(password.as_deref(), Some("p@ss é"));
        }
    }

    #[test]
    fn parameters_that_only_sqlx_knows_are_renamed_or_dropped() {
        let (url, _) = split("postgres:///games?ssl-ca=a+b&statement-cache-capacity=0");
        assert!(url.contains("sslrootcert=a%20b") && !url.contains("capacity"), "{url}");
    }
}
