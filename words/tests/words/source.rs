//! The repository's files, as the checks on its words read them.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// A file's path from the top of the repository, and its text.
pub type File = (String, String);

/// Every file under `folder` with this extension, but for those that are built or installed.
pub fn files(folder: &str, extension: &str) -> Vec<File> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let (mut found, mut folders) = (Vec::new(), vec![top.join(folder)]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let (path, name) = (entry.path(), entry.file_name().into_string().unwrap_or_default());
            if name.starts_with('.') || name == "target" || name == "node_modules" {
                continue;
            }
            if entry.file_type().unwrap().is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|own| own == extension) {
                let within = path.strip_prefix(top).unwrap().to_str().unwrap().to_owned();
                found.push((within, fs::read_to_string(path).unwrap()));
            }
        }
    }
    found.sort();
    found
}

pub fn is_test(path: &str) -> bool {
    path.split(['/', '.']).any(|part| matches!(part, "tests" | "cases"))
}

pub fn tokens(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

pub fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// What is between the quotes of a string, with its escapes as written.
pub fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().split_once('"')?.1.rsplit_once('"')?.0.to_owned())
}
