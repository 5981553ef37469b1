//! Has Cargo notice a translation that is added, which no source file names.

fn main() {
    println!("cargo::rerun-if-changed=../words/translations");
}
