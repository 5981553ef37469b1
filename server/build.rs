//! Builds the browser client, which the server embeds. It works on a copy in Cargo's own folder, so
//! that a build writes nothing into the sources.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

/// What lies in `web/` but plays no part in the build.
const UNUSED: [&str; 8] = [
    "node_modules",
    "dist",
    "checks",
    "drawings",
    "generated",
    "tests",
    "test-results",
    "playwright-report",
];

const NO_NODE: &str = "Lozenge builds its browser client with Node.js 20.19 or later, and `npm` \
    was not found. Install Node from https://nodejs.org or your package manager, and build again. \
    For a server with no browser client, set LOZENGE_SKIP_WEB=1.";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=../migrations");
    println!("cargo::rerun-if-env-changed=LOZENGE_SKIP_WEB");
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
            ExitCode::FAILURE
        }
    }
}

fn build() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("Cargo set no OUT_DIR"))?;
    let (source, copy) = (Path::new("../web"), PathBuf::from(out).join("web"));
    let lock = |folder: &Path| fs::read(folder.join("package-lock.json")).ok();
    let installed =
        copy.join("node_modules/.package-lock.json").exists() && lock(&copy) == lock(source);

    fs::create_dir_all(&copy)?;
    for entry in fs::read_dir(&copy)? {
        let path = entry?.path();
        if !(installed && path.ends_with("node_modules")) {
            if path.is_dir() { fs::remove_dir_all(path)? } else { fs::remove_file(path)? }
        }
    }
    if env::var_os("LOZENGE_SKIP_WEB").is_some_and(|skip| !skip.is_empty()) {
        fs::create_dir(copy.join("dist"))?;
        let page = r#"<!doctype html><base href="./"><title>Lozenge</title>
            <p>This server was built without its browser client."#;
        return fs::write(copy.join("dist/index.html"), page);
    }
    bring(source, &copy, |name| !UNUSED.contains(&name))?;
    let words = copy.with_file_name("words");
    if words.exists() {
        fs::remove_dir_all(&words)?;
    }
    bring(Path::new("../words/en"), &words.join("en"), |name| !name.starts_with("terminal"))?;
    bring(Path::new("../words"), &words, |name| name == "translations")?;
    if !installed {
        npm(&copy, &["ci", "--omit=dev", "--no-audit", "--no-fund", "--prefer-offline"])?;
    }
    npm(&copy, &["run", "build"])
}

/// Copies the entries of a folder that are `wanted`, and has Cargo watch those alone.
fn bring(from: &Path, to: &Path, wanted: impl Fn(&str) -> bool) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if wanted(&entry.file_name().to_string_lossy()) {
            println!("cargo::rerun-if-changed={}", entry.path().display());
            copy_all(&entry.path(), &to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

fn copy_all(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let entry = entry?;
        copy_all(&entry.path(), &to.join(entry.file_name()))
    })
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let output =
        Command::new("npm").args(arguments).current_dir(folder).output().map_err(|error| {
            if error.kind() == io::ErrorKind::NotFound { io::Error::other(NO_NODE) } else { error }
        })?;
    if output.status.success() {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "`npm {}` failed for the browser client, which needs Node.js 20.19 or later:\n{}",
        arguments.join(" "),
        String::from_utf8_lossy(&output.stderr),
    )))
}
