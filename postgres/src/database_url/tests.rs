//! URLs as hosting services and libpq's manual write them.

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::*;

fn read(text: &str) -> DatabaseUrl {
    DatabaseUrl::parse_with(text, |_| None).unwrap()
}

fn options(text: &str) -> PgConnectOptions {
    read(text).for_sqlx().parse().unwrap()
}

#[test]
fn the_tls_mode_is_the_one_that_libpq_infers() {
    for (query, mode) in [
        ("", "prefer"),
        ("ssl-mode=REQUIRE", "require"),
        ("sslmode=require&sslrootcert=", "require"),
        ("sslrootcert=system", "verify-full"),
        ("sslrootcert=system&sslmode=require", "verify-full"),
        ("sslrootcert=system&sslmode=disable", "disable"),
        ("sslmode=verify-full&host=/run/postgresql", "disable"),
    ] {
        let found = options(&format!("postgres://db/games?{query}")).get_ssl_mode();
        assert_eq!(format!("{found:?}"), format!("{:?}", mode.parse::<PgSslMode>().unwrap()));
    }
}

#[test]
fn a_user_needs_no_host_and_options_add_up() {
    let found = options("postgres://a%40b@/my%20games?host=/run/pg&options=-ca=1&options[b]=2+3");
    assert_eq!((found.get_username(), found.get_database()), ("a@b", Some("my games")));
    assert_eq!(found.get_socket(), Some(&"/run/pg".into()));
    assert!(found.get_options().unwrap().ends_with(r"-ca=1 -c b=2\ 3"));
    assert_eq!(options("postgres://ann@:7/games?host=/run/pg").get_port(), 7);
}

#[test]
fn the_name_is_of_the_database_that_is_reached_and_has_no_password() {
    let variable = |name: &str| ["PGHOST", "PGDATABASE"].contains(&name).then(|| "set".to_owned());
    for (text, name) in [
        ("postgres://ann:hunter2@db/games", "the database at db:5432/games"),
        ("postgres://[::1]:1/a?dbname=b&password=hunter2", "the database at [::1]:1/b"),
        ("postgres://", "the database at set:5432/set"),
    ] {
        let url = DatabaseUrl::parse_with(text, variable).unwrap();
        assert_eq!([url.to_string(), format!("{url:?}")], [name; 2]);
    }
}

#[test]
fn a_parameter_that_has_no_effect_is_named_and_not_passed_on() {
    let url = read("postgres://db/games?sslpassword=hunter2");
    assert_eq!(url.warnings(), [r#"the database URL's parameter "sslpassword" has no effect"#]);
    assert!(!url.for_sqlx().contains("hunter2"));
}

#[test]
fn a_bad_url_is_refused_with_the_cause_and_without_being_quoted() {
    for (text, cause) in [
        ("mysql://ann:hunter2@db/games", "begin with postgres://"),
        ("hunter2", "must look like"),
        ("postgres://ann:hunter2#x@db/games", "%23"),
        ("postgres://ann:12/hunter2@db/games", "%2F"),
        ("postgres://ann:12?hunter2@db/games", "%3F"),
        ("postgres://ann:hunter2@a:5432,b:5432/games", "only one host"),
        ("postgres://ann:hunter2@a,b/games", "only one host"),
        ("postgres://ann:hunter2@db/games?sslmode=verify_full", "verify-full"),
        ("postgres://ann:hunter2@db/a?sslmode=verify-ca&sslrootcert=no.crt", "file no.crt"),
    ] {
        let error = DatabaseUrl::parse(text).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
}
