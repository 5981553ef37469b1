//! The screens, driven by keys and clicks, with matches made from the rules' own cases.

mod bench;
mod coaching;
mod flows;
mod forms;
mod looks;
mod outside;
mod sentences;
mod tournaments;
mod truths;
