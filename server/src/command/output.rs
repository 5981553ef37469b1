//! What the program prints.

use std::io::Write;

/// Prints a line. Unlike `println!`, it does not panic when nobody reads any more.
pub fn print(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

/// The same on standard error, which is for people and not for scripts.
pub fn remark(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}
