//! A Lozenge server with a sixth game.

mod keystone;

use lozenge_server::Games;

fn main() -> std::process::ExitCode {
    lozenge_server::main(Games::standard().and::<keystone::Keystone>())
}
