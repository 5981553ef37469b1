//! A server for the tests, with games from outside that the example does not cover.

mod faulty;
#[path = "../../examples/own-game/src/keystone.rs"]
mod keystone;
mod mill;
mod tomb_table;

use lozenge_server::Games;

fn main() -> std::process::ExitCode {
    let games = Games::standard()
        .and::<keystone::Keystone>()
        .and::<mill::Mill>()
        .and::<tomb_table::TombTable>()
        .and::<faulty::Faulty>();
    lozenge_server::main(match std::env::var_os("KEYSTONE_TWICE") {
        Some(_) => games.and::<keystone::Keystone>(),
        None => games,
    })
}
