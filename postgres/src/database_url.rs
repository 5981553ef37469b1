//! The one reading of a database URL, since sqlx, which serves, and libpq, which backs up, differ.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::path::PathBuf;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::{ParseError, Url};

use crate::Error;

/// The parameters that say which database is meant and how it is trusted, with the variables that
/// stand in for them.
pub(crate) const VARIABLES: [(&str, &str); 7] = [
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
];
/// The other parameters that both libraries know.
const SHARED: [&str; 5] = ["password", "options", "application_name", "sslcert", "sslkey"];
pub(crate) const ONLY_SQLX: &str = "statement-cache-capacity";

const SSL_MODES: [&str; 6] = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const ESCAPES: &str = "write / ? # in a password as %2F %3F %23";
const ONE_HOST: &str = "it can name only one host, so give an address that leads to the primary";
const UNCHECKED: &str = "with sslmode=require the server does not check the database's certificate \
    against sslrootcert; give sslmode=verify-full or verify-ca";

pub(crate) type Parameters = BTreeMap<String, String>;

/// Where a database is and how to reach it. It is displayed without its password.
#[derive(Clone)]
pub struct DatabaseUrl {
    /// By libpq's names.
    pub(crate) parameters: Parameters,
    warnings: Vec<String>,
}

impl DatabaseUrl {
    /// Reads `text`, and libpq's environment variables for what it leaves out.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let url = Self::parse_with(text, |variable| std::env::var(variable).ok());
        let url = url.map_err(|cause| Error::BadUrl { cause })?;
        // sqlx would not say which file it lacks.
        let files = [url.authorities_file(), url.get("sslcert"), url.get("sslkey")];
        for file in files.into_iter().flatten().filter(|_| url.verifies()) {
            File::open(file).map_err(Error::io("read the database URL's file", file))?;
        }
        Ok(url)
    }

    fn parse_with(text: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let mut url = Self { parameters: Parameters::new(), warnings: Vec::new() };
        let variables =
            VARIABLES.iter().filter_map(|&(key, name)| Some((key.into(), variable(name)?)));
        for (key, value) in variables.chain(pairs(text)?).filter(|(_, value)| !value.is_empty()) {
            url.add(&key, value);
        }
        if url.get("host").is_some_and(|host| host.contains(',')) {
            return Err(ONE_HOST.into());
        }
        url.settle_tls()?;
        Ok(url)
    }

    /// The same database, in words that sqlx reads as they were meant. It holds the password.
    pub fn for_sqlx(&self) -> String {
        let mut parameters = self.parameters.clone();
        // sqlx trusts the system's authorities, and those in the file as well.
        let file = match self.get("sslrootcert") {
            Some("system") => Some("/dev/null".into()),
            Some(pem) if is_pem(pem) => None,
            Some(file) => Some(file.into()),
            None => default_authorities().map(|file| file.display().to_string()),
        };
        parameters.remove("sslrootcert");
        parameters.extend(file.map(|file| ("sslrootcert".into(), file)));
        spell(&parameters)
    }

    /// What the URL asks for that a server will not do.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.parameters.get(key).map(String::as_str)
    }

    pub(crate) fn verifies(&self) -> bool {
        self.get("sslmode").is_some_and(|mode| mode.starts_with("verify"))
    }

    pub(crate) fn authorities_file(&self) -> Option<&str> {
        self.get("sslrootcert").filter(|&named| named != "system" && !is_pem(named))
    }

    fn add(&mut self, key: &str, mut value: String) {
        if let Some(setting) = key.strip_prefix("options[").and_then(|key| key.strip_suffix(']')) {
            let value = value.replace('\\', r"\\").replace(' ', r"\ ");
            return self.add("options", format!("-c {setting}={value}"));
        }
        let key = match key {
            "ssl-mode" => "sslmode",
            "ssl-root-cert" | "ssl-ca" => "sslrootcert",
            "ssl-cert" => "sslcert",
            "ssl-key" => "sslkey",
            key => key,
        };
        if let ("options", Some(earlier)) = (key, self.get(key)) {
            value = format!("{earlier} {value}");
        }
        let mut known = VARIABLES.iter().map(|&(key, _)| key).chain(SHARED).chain([ONLY_SQLX]);
        if known.any(|known| known == key) {
            self.parameters.insert(key.into(), value);
        } else {
            self.warnings.push(format!("the database URL's parameter {key:?} has no effect"));
        }
    }

    /// Spells out the mode that libpq infers, and that sqlx would not.
    fn settle_tls(&mut self) -> Result<(), String> {
        let asked = self.get("sslmode").unwrap_or("prefer").to_ascii_lowercase();
        if !SSL_MODES.contains(&asked.as_str()) {
            return Err(format!("sslmode must be one of {}", SSL_MODES.join(", ")));
        }
        let on_socket = self.get("host").is_some_and(|host| host.starts_with('/'));
        let mode = match (asked.as_str(), self.get("sslrootcert")) {
            (mode, _) if on_socket || mode == "disable" => "disable",
            (_, Some("system")) => "verify-full",
            // libpq would check, but sqlx's check refuses the self-signed kind that libpq takes.
            ("require", Some(_)) => {
                self.warnings.push(UNCHECKED.into());
                "require"
            }
            (mode, _) => mode,
        };
        self.parameters.insert("sslmode".into(), mode.into());
        if on_socket {
            // libpq would go there instead.
            self.parameters.remove("hostaddr");
        }
        Ok(())
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let host = self.get("hostaddr").or(self.get("host")).unwrap_or("localhost");
        let host = if host.contains(':') { format!("[{host}]") } else { host.to_owned() };
        let port = self.get("port").unwrap_or("5432");
        let name = self.get("dbname").or(self.get("user")).unwrap_or_default();
        write!(f, "the database at {host}:{port}/{}", name.escape_debug())
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Every part of the URL as a parameter, with those last that outrank the others.
fn pairs(text: &str) -> Result<Vec<(String, String)>, String> {
    // libpq takes a user with no host, as in `postgres://ann@/games?host=/run/postgresql`.
    let (url, has_host) = match Url::parse(text) {
        Err(ParseError::EmptyHost) => {
            let gap = text.find("@/").or(text.rfind("@:")).map_or(0, |at| at + 1);
            (Url::parse(&[&text[..gap], &text[gap..]].join("none")), false)
        }
        url => (url, true),
    };
    let url = url.map_err(|error| match error {
        ParseError::InvalidPort if text.contains(',') => format!("{ONE_HOST}; and {ESCAPES}"),
        ParseError::InvalidPort => format!("{error}; {ESCAPES}"),
        error => error.to_string(),
    })?;
    if !matches!(url.scheme(), "postgres" | "postgresql") || !url.has_authority() {
        return Err("it must begin with postgres://".into());
    }
    // Part of a password would be taken for the database's name, and shown.
    let mut keys = url.query_pairs().map(|(key, _)| key);
    let rest = [url.path(), url.fragment().unwrap_or_default()];
    if rest.iter().any(|part| part.contains('@')) || keys.any(|key| key.contains('@')) {
        return Err(format!("{ESCAPES}, and @ in a database's name as %40"));
    }

    let host = url.host_str().filter(|_| has_host).unwrap_or_default();
    let port = url.port().map(|port| port.to_string()).unwrap_or_default();
    let parts = [
        ("host", host.trim_matches(['[', ']'])),
        ("port", &port),
        ("user", url.username()),
        ("password", url.password().unwrap_or_default()),
        ("dbname", url.path().trim_start_matches('/')),
    ];
    let parts = parts.map(|(key, part)| (key.into(), percent_decode_str(part).decode_utf8_lossy()));
    Ok(parts.into_iter().chain(url.query_pairs()).map(|(k, v)| (k.into(), v.into())).collect())
}

/// A URL that is all parameters, and so leaves nothing to a library's own reading.
pub(crate) fn spell(parameters: &Parameters) -> String {
    let pairs = parameters
        .iter()
        .map(|(key, value)| format!("{key}={}", utf8_percent_encode(value, NON_ALPHANUMERIC)));
    format!("postgres:///?{}", pairs.collect::<Vec<_>>().join("&"))
}

/// The file where libpq looks for authorities when it is given none, if it exists.
pub(crate) fn default_authorities() -> Option<PathBuf> {
    Some(dirs::home_dir()?.join(".postgresql/root.crt")).filter(|file| file.is_file())
}

/// sqlx lets `PGSSLROOTCERT` hold the certificates themselves.
pub(crate) fn is_pem(value: &str) -> bool {
    value.trim_start().starts_with("-----BEGIN")
}

#[cfg(test)]
mod tests;
