//! The snapshot of the OpenAPI document, from which the browser client's types are generated.

use std::process::Command;

#[test]
fn the_published_document_is_the_one_that_the_types_generate() {
    let output =
        Command::new(env!("CARGO_BIN_EXE_lozenge-server")).arg("openapi").output().unwrap();
    assert!(
        output.stdout == include_bytes!("../../docs/openapi.json"),
        "The API has changed. If it has only grown, run: cargo run -- openapi > docs/openapi.json"
    );
}
