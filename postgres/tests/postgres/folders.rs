//! Data folders as people really name and leave them, and those that must be refused.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use lozenge_postgres::{Error, PrivatePostgres, backup, running_url};
use nix::unistd::Uid;
use tempfile::{TempDir, tempdir};

use crate::sql::{has_the_move, store_a_move, text};

fn folder_of_mode(mode: u32) -> TempDir {
    let folder = tempdir().unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(mode)).unwrap();
    folder
}

#[tokio::test]
async fn any_path_serves_sqlx_and_libpq_from_a_private_socket() {
    let parent = folder_of_mode(0o755);
    let mut data_dir = parent.path().join("new/plain");
    PrivatePostgres::start(&data_dir).await.unwrap().stop().await;

    for name in ["plain", &"long".repeat(40), "Zoë's \"games\", 遊戲 & 100% $HOME "] {
        let renamed = data_dir.with_file_name(name);
        fs::rename(&data_dir, &renamed).unwrap();
        data_dir = renamed;

        let postgres = PrivatePostgres::start(&data_dir).await.unwrap();
        assert_eq!(running_url(&data_dir).as_deref(), Some(postgres.url()), "{name}");
        backup(postgres.url(), &data_dir.join("backup")).await.unwrap();
        let sockets = text(postgres.url(), "SHOW unix_socket_directories").await;
        let sockets = fs::metadata(sockets).unwrap();
        assert_eq!(sockets.mode() & 0o777, 0o700, "{name}");
        assert_ne!(sockets.uid(), 0, "{name}");
        postgres.stop().await;
    }
}

#[tokio::test]
async fn a_second_server_is_refused_and_disturbs_nothing() {
    let folder = folder_of_mode(0o700);
    let first = PrivatePostgres::start(folder.path()).await.unwrap();
    store_a_move(first.url()).await;

    let error = PrivatePostgres::start(&folder.path().join("postgres/..")).await.unwrap_err();
    assert!(matches!(error, Error::InUse { .. }), "{error}");
    assert!(has_the_move(first.url()).await);
    first.stop().await;
}

async fn refusal_of_a_cluster_with(file: &str, content: &str) -> Error {
    let folder = tempdir().unwrap();
    let file = folder.path().join("postgres").join(file);
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, content).unwrap();
    let error = PrivatePostgres::start(folder.path()).await.unwrap_err();
    assert_eq!(fs::read_to_string(file).unwrap(), content);
    error
}

#[tokio::test]
async fn a_folder_of_another_major_version_is_refused_with_the_way_forward() {
    let error = refusal_of_a_cluster_with("PG_VERSION", "99\n").await.to_string();
    assert!(error.contains("install Postgres 99") && error.contains("restore FILE"), "{error}");
}

#[tokio::test]
async fn a_damaged_cluster_is_refused_and_left_alone() {
    for (file, content) in [("PG_VERSION", "?"), ("precious", "data")] {
        let error = refusal_of_a_cluster_with(file, content).await;
        assert!(matches!(error, Error::Damaged { .. }), "{error}");
    }
}

#[tokio::test]
async fn a_postgres_that_will_not_start_is_quoted() {
    let folder = tempdir().unwrap();
    PrivatePostgres::start(folder.path()).await.unwrap().stop().await;
    fs::write(folder.path().join("postgres/postgresql.auto.conf"), "nonsense = 1\n").unwrap();
    let error = PrivatePostgres::start(folder.path()).await.unwrap_err().to_string();
    assert!(error.contains(r#"unrecognized configuration parameter "nonsense""#), "{error}");
}

#[tokio::test]
async fn a_parent_that_postgres_cannot_enter_is_named_and_stays_closed() {
    let parent = folder_of_mode(0o000);
    let error = PrivatePostgres::start(&parent.path().join("data")).await.unwrap_err();
    assert_eq!(matches!(error, Error::Unreachable { .. }), Uid::effective().is_root(), "{error}");
    assert!(error.to_string().contains(parent.path().to_str().unwrap()), "{error}");
    assert_eq!(fs::metadata(&parent).unwrap().mode() & 0o777, 0);
    fs::set_permissions(&parent, Permissions::from_mode(0o700)).unwrap();
}

#[tokio::test]
async fn a_plain_copy_starts_unless_root_made_it_who_is_told_to_hand_it_over() {
    let (folder, copy) = (tempdir().unwrap(), tempdir().unwrap());
    PrivatePostgres::start(folder.path()).await.unwrap().stop().await;
    let mut cp = std::process::Command::new("cp");
    cp.arg("-R").arg(folder.path().join("postgres")).arg(copy.path());
    assert!(cp.status().unwrap().success());

    if Uid::effective().is_root() {
        let error = PrivatePostgres::start(copy.path()).await.unwrap_err().to_string();
        let advice = error.split('`').nth(1).unwrap();
        assert!(std::process::Command::new("sh").args(["-c", advice]).status().unwrap().success());
    }
    PrivatePostgres::start(copy.path()).await.unwrap().stop().await;
}

#[tokio::test]
async fn a_file_is_not_a_data_folder() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let error = PrivatePostgres::start(file.path()).await.unwrap_err().to_string();
    assert!(error.contains(&format!("create the folder {}", file.path().display())), "{error}");
}
