//! A Postgres with TLS, which one URL must serve from, back up and restore.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};

use lozenge_postgres::Scratch;
use lozenge_tests::Server;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use super::{ask, configure};
use crate::backup::said;
use crate::settings::bare_server;

/// A new authority, whose certificate is written to `file`.
fn authority(file: &Path) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(DnType::CommonName, file.file_name().unwrap().to_str().unwrap());
    let issuer = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    fs::write(file, issuer.pem()).unwrap();
    issuer
}

/// A Postgres whose certificate is for `localhost`, and not for its address.
async fn postgres(issuer: &CertifiedIssuer<'_, KeyPair>) -> Scratch {
    let postgres = Scratch::start().unwrap();
    let cluster = PathBuf::from(ask(postgres.url(), "SHOW data_directory").await.unwrap());
    let key = KeyPair::generate().unwrap();
    let params = CertificateParams::new(["localhost".to_owned()]).unwrap();
    let certificate = params.signed_by(&key, issuer).unwrap();
    for (name, pem) in [("server.crt", certificate.pem()), ("server.key", key.serialize_pem())] {
        let path = cluster.join(name);
        fs::write(&path, pem).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        chown(&path, Some(cluster.metadata().unwrap().uid()), None).unwrap();
    }
    configure(postgres.url(), &["ssl = on"]).await;
    postgres.restart().unwrap();
    postgres
}

#[tokio::test]
async fn a_url_is_trusted_or_refused_alike_by_the_server_and_its_backups() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let (ours, other, file) = (path("ours"), path("other"), path("backup"));
    authority(other.as_ref());
    let postgres = postgres(&authority(ours.as_ref())).await;
    let mut made = 0;
    let mut new_url = |host: &str, query: &str| {
        made += 1;
        let url = postgres.create_database(&format!("tls_{made}")).unwrap();
        format!("{}?{query}", url.replace("127.0.0.1", host))
    };

    // `SSL_CERT_FILE` holds the system's authorities.
    for (host, query, system, variable) in [
        ("localhost", "sslmode=verify-full", &ours, None),
        ("localhost", "sslrootcert=system", &ours, None),
        ("localhost", "", &ours, Some("system")),
        ("localhost", &format!("sslmode=verify-full&sslrootcert={ours}"), &other, None),
        ("127.0.0.1", &format!("sslmode=verify-ca&sslrootcert={ours}"), &other, None),
        ("127.0.0.1", &format!("sslmode=require&sslrootcert={ours}"), &other, None),
    ] {
        let setup = Server::setup().database(&new_url(host, query)).with("SSL_CERT_FILE", system);
        let setup = variable.into_iter().fold(setup, |setup, to| setup.with("PGSSLROOTCERT", to));
        let server = setup.start().await;
        server.guest("Ada").await;
        assert_eq!(server.log().contains("does not check"), query.contains("require"), "{query}");
        let plain = "SELECT pid::text FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                     WHERE application_name = 'lozenge' AND NOT ssl";
        assert_eq!(ask(postgres.url(), plain).await, None);
        said(&server.operator(&["backup", &file]).await, true, "is saved in");
        let restore = ["restore", &file, "--database-url", &new_url(host, query)];
        said(&server.operator(&restore).await, true, "is restored from");
    }

    for (host, query, system) in [
        ("localhost", "sslmode=verify-full", &other),
        ("localhost", "sslrootcert=system", &other),
        ("127.0.0.1", "sslrootcert=system", &ours),
        ("localhost", &format!("sslmode=verify-ca&sslrootcert={other}"), &other),
    ] {
        let url = new_url(host, query);
        for arguments in [["ban", "Ada"], ["backup", &file], ["restore", &file]] {
            let mut command = bare_server();
            command.args(arguments).env("DATABASE_URL", &url).env("SSL_CERT_FILE", system);
            said(&command.output().await.unwrap(), false, "certificate");
        }
    }
}
