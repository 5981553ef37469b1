//! A profile's private file, which holds its tokens for each server.

use std::collections::BTreeMap;
use std::fs::{DirBuilder, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use lozenge_client::Address;
use lozenge_protocol::{Player, PlayerKind, Secret};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::catalogue::t;

const FORMAT: u32 = 1;
// not-words: a file's extension.
const FILE: &str = "json";
// not-words: a file's extension.
const LOCK_FILE: &str = "lock";
// not-words: a file's extension.
const GUEST_LOCK_FILE: &str = "guest-lock";
// not-words: a folder's name.
const FOLDER: &str = "lozenge";
/// Room for thousands of logins.
const MAX_BYTES: u64 = 1 << 20;

/// The files of one profile.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
    profile: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    #[serde(default)]
    servers: BTreeMap<String, Vec<Login>>,
    /// What a later version has added, which must still be there when that version next looks.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// One identity on one server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Login {
    pub(super) token: Secret,
    pub(super) name: String,
    pub(super) registered: bool,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Login {
    pub(super) fn new(token: Secret, player: &Player) -> Self {
        let registered = player.kind == PlayerKind::Registered;
        Self { token, name: player.name.clone(), registered, rest: Map::new() }
    }

    pub(super) fn describes(&self, player: &Player) -> bool {
        self.name == player.name && self.registered == (player.kind == PlayerKind::Registered)
    }
}

/// Where settings are kept: `LOZENGE_CONFIG_DIR`, or else under the platform's folder for them.
pub(crate) fn folder() -> Result<PathBuf> {
    Ok(match std::env::var_os("LOZENGE_CONFIG_DIR").filter(|dir| !dir.is_empty()) {
        Some(folder) => folder.into(),
        None => dirs::config_dir().with_context(|| t!("term-no-settings-folder"))?.join(FOLDER),
    })
}

/// Makes that folder, so that only its owner can look into it.
pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

impl Store {
    pub(crate) fn locate(profile: &str) -> Result<Self> {
        Ok(Self { folder: folder()?, profile: profile.to_owned() })
    }

    /// The identities for `server`, the one in use first.
    pub(super) fn logins(&self, server: &Address) -> Result<Vec<Login>> {
        Ok(self.read()?.servers.remove(&key(server)).unwrap_or_default())
    }

    /// Changes the identities for `server`. A crash leaves the old file or the new, and two
    /// terminals take turns.
    pub(super) fn change(
        &self,
        server: &Address,
        edit: impl FnOnce(&mut Vec<Login>),
    ) -> Result<()> {
        let cannot = || t!("term-cannot-write", file = self.shown(FILE));
        let lock = self.open_private(LOCK_FILE).with_context(cannot)?;
        lock.lock().with_context(cannot)?;
        let mut stored = self.read()?;
        edit(stored.servers.entry(key(server)).or_default());
        stored.servers.retain(|_, logins| !logins.is_empty());
        self.replace(FILE, &stored).with_context(cannot)
    }

    /// Waits until no other terminal is making this profile a guest. The turn ends with the file.
    pub(super) async fn turn_to_make_a_guest(&self) -> Result<File> {
        let cannot = || t!("term-cannot-write", file = self.shown(FILE));
        let lock = self.open_private(GUEST_LOCK_FILE).with_context(cannot)?;
        let waiting = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock));
        waiting.await?.with_context(cannot)
    }

    pub(super) fn path(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.profile))
    }

    /// The path of one of the profile's files, for a sentence.
    pub(super) fn shown(&self, extension: &str) -> String {
        self.path(extension).display().to_string()
    }

    /// Opens one of the profile's files to add to it, making it so that only its owner can read it.
    pub(super) fn open_private(&self, extension: &str) -> io::Result<File> {
        make_folder(&self.folder)?;
        let mut file = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
        file.create(true).read(true).append(true).open(self.path(extension))
    }

    /// One of the profile's files; one that is missing is empty.
    pub(super) fn text(&self, extension: &str) -> io::Result<String> {
        let mut file = match File::open(self.path(extension)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(String::new()),
            opened => opened?.take(MAX_BYTES + 1),
        };
        let mut text = String::new();
        if file.read_to_string(&mut text)? as u64 > MAX_BYTES {
            return Err(io::Error::other(t!("term-profile-too-large")));
        }
        Ok(text)
    }

    pub(super) fn replace(&self, extension: &str, with: &impl Serialize) -> io::Result<()> {
        // Only its owner can read a temporary file, and the rename keeps that.
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        writeln!(file, "{}", serde_json::to_string_pretty(with)?)?;
        file.as_file().sync_all()?;
        file.persist(self.path(extension))?;
        Ok(())
    }

    fn read(&self) -> Result<Stored> {
        let text =
            self.text(FILE).with_context(|| t!("term-cannot-read", file = self.shown(FILE)))?;
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Ok(Stored { format: FORMAT, servers: BTreeMap::new(), rest: Map::new() });
        }
        let damaged = || t!("term-profile-damaged", file = self.shown(FILE));
        let value: Value = serde_json::from_str(text).with_context(damaged)?;
        // not-words: a field's name.
        if value["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            bail!(t!("term-profile-too-new", file = self.shown(FILE)));
        }
        serde_json::from_value(value).with_context(damaged)
    }
}

/// `localhost` and `127.0.0.1` are one server to a person, so they share an identity.
fn key(server: &Address) -> String {
    // not-words: an address.
    server.to_string().replacen("://localhost:", "://127.0.0.1:", 1)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const FORMAT_1: &str = r#"{"format": 1, "theme": "later", "servers": {"http://127.0.0.1:8080":
        [{"token": "t", "name": "Ada", "registered": true, "colour": "later"}]}}"#;

    fn store_holding(text: &str) -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store { folder: folder.path().into(), profile: "default".into() };
        fs::write(store.path("json"), text).unwrap();
        (folder, store)
    }

    #[test]
    fn a_file_of_format_1_opens_and_keeps_the_fields_of_later_versions() {
        let (_folder, store) = store_holding(FORMAT_1);
        store.change(&Address::default(), |logins| logins[0].name = "Eve".into()).unwrap();
        let logins = store.logins(&"localhost".parse().unwrap()).unwrap();
        assert_eq!((logins[0].token.expose(), &*logins[0].name), ("t", "Eve"));
        assert_eq!(fs::read_to_string(store.path("json")).unwrap().matches("later").count(), 2);
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_and_left_alone() {
        for (text, cause) in
            [("{\"format\": 1, ", "is damaged"), ("{\"format\": 2}", "newer version")]
        {
            let (_folder, store) = store_holding(text);
            let error = store.change(&Address::default(), Vec::clear).unwrap_err().to_string();
            assert!(error.contains(cause) && error.contains("default.json"), "{error}");
            assert_eq!(fs::read_to_string(store.path("json")).unwrap(), text);
        }
    }

    #[cfg(unix)]
    #[test]
    fn only_its_owner_can_read_the_file() {
        use std::os::unix::fs::PermissionsExt;
        let (_folder, store) = store_holding(FORMAT_1);
        store.change(&Address::default(), |_| {}).unwrap();
        assert_eq!(fs::metadata(store.path("json")).unwrap().permissions().mode() & 0o777, 0o600);
    }
}
