//! One build's folder, and its database opened on a later day.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use lozenge_tests::{Server, Setup, User, new_database};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::answers::Answer;

/// That of every registered player.
pub const PASSWORD: &str = "correct horse";

/// Moves every time in the database back by `DAYS`, as if it had lain in a drawer.
const DAYS_PASS: &str = "DO $$ DECLARE c record; BEGIN
    FOR c IN SELECT table_name, column_name FROM information_schema.columns
             WHERE table_schema = 'public' AND data_type IN ('timestamp with time zone', 'date') LOOP
        EXECUTE format('UPDATE public.%I SET %2$I = %2$I - DAYS * interval ''24 hours''', c.table_name, c.column_name);
    END LOOP;
END $$";

pub struct Fixture {
    pub folder: PathBuf,
}

/// The two forms in which a fixture holds its database.
#[derive(Clone, Copy)]
pub enum Source {
    /// `backup.dump`, which `lozenge-server backup` wrote.
    Backup,
    /// `database.sql`, which depends on none of our programs.
    Statements,
}

/// A token that the build gave out.
#[derive(Serialize, Deserialize)]
pub struct Key {
    pub player: String,
    /// None if it was not kept: the player logs in instead, under this key's name.
    pub token: Option<String>,
}

/// A server on a copy of a fixture's database.
pub struct Opened {
    pub server: Server,
    /// The last moment at which the build ran, by the fixture's own calendar.
    pub stored_at: DateTime<Utc>,
    /// How many days the copy's times have been moved back.
    pub moved_back: i64,
    keys: BTreeMap<String, Key>,
}

impl Fixture {
    pub fn root() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/stored")
    }

    pub fn all() -> Vec<Self> {
        let root = Self { folder: Self::root() };
        root.files_in("").into_iter().map(|folder| Self { folder }).collect()
    }

    /// The folders named `VERSION-COMMIT`. Any other has only a database, its answers and records.
    pub fn releases() -> Vec<Self> {
        let releases: Vec<_> = Self::all().into_iter().filter(|f| f.name().contains('-')).collect();
        assert!(!releases.is_empty());
        releases
    }

    pub fn name(&self) -> &str {
        self.folder.file_name().unwrap().to_str().unwrap()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.join(file)).unwrap()
    }

    pub fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let files = fs::read_dir(self.folder.join(folder)).unwrap();
        let files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        assert!(!files.is_empty(), "{folder} is empty");
        files
    }

    pub fn answers(&self) -> Vec<Answer> {
        let lines = self.read("answers.ndjson");
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The URL of a copy of the database, as the build left it.
    pub async fn copy(&self, setup: &Setup, source: Source) -> String {
        let url = new_database();
        match source {
            Source::Backup => {
                let file = self.folder.join("backup.dump");
                let restore = ["restore", file.to_str().unwrap()];
                let restored = setup.clone().database(&url).run(&restore).await;
                assert!(restored.status.success(), "{restored:?}");
            }
            Source::Statements => {
                let mut db = PgConnection::connect(&url).await.unwrap();
                let statements = AssertSqlSafe(self.read("database.sql"));
                sqlx::raw_sql(statements).execute(&mut db).await.unwrap();
            }
        }
        url
    }

    /// Starts a server on a copy that is `days_later` days old, whatever today's date is.
    pub async fn open(&self, setup: Setup, source: Source, days_later: i64) -> Opened {
        let url = self.copy(&setup, source).await;
        let mut db = PgConnection::connect(&url).await.unwrap();
        let last_beat = sqlx::query_scalar("SELECT max(seen_at) + interval '1 minute' FROM nodes");
        let stored_at: DateTime<Utc> = last_beat.fetch_one(&mut db).await.unwrap();
        let moved_back = days_later - (Utc::now().date_naive() - stored_at.date_naive()).num_days();
        let ageing = DAYS_PASS.replace("DAYS", &format!("({moved_back})"));
        sqlx::raw_sql(AssertSqlSafe(ageing)).execute(&mut db).await.unwrap();

        // Time away is given back to a clock but not to a lobby, and no test may race a first move.
        let patient = setup.with("LOZENGE_LOBBY_SECS", u32::MAX);
        let patient = patient.with("LOZENGE_FIRST_MOVE_SECS", 3600);
        let server = patient.database(&url).start().await;
        let mut keys: BTreeMap<_, Key> = serde_json::from_str(&self.read("tokens.json")).unwrap();
        for (name, key) in keys.iter_mut().filter(|(_, key)| key.token.is_none()) {
            let log_in = json!({ "name": name, "password": PASSWORD });
            let session = server.anyone().post("/sessions", log_in).await.expect(201);
            key.token = session["token"].as_str().map(str::to_owned);
        }
        Opened { server, stored_at, moved_back, keys }
    }
}

impl Opened {
    /// Whoever holds the token that has this name in `tokens.json`.
    pub fn holder(&self, name: &str) -> User {
        self.server.anyone().with_token(self.keys[name].token.as_ref().unwrap())
    }

    /// The player with this id.
    pub fn player(&self, id: &str) -> User {
        let (name, _) = self.keys.iter().find(|(_, key)| key.player == id).expect(id);
        self.holder(name)
    }
}

pub fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}
