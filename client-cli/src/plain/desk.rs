//! A game with no match behind it, line by line: a puzzle, or practice on this machine.

use std::io;

use lozenge_rules::{GameId, Notation};

use super::input::Input;
use super::narrator::move_list;
use crate::catalogue::t;
use crate::draw;
use crate::spread::Spread;
use crate::table::read_move;
use crate::terminal::{Output, WIDTH, columns, indented, wrap};
use crate::{rules_page, told};

/// What the player has asked for.
pub(super) enum Asked<Word> {
    Move(Notation),
    Word(Word),
    Quit,
}

pub(super) struct Desk {
    pub(super) out: Output,
    pub(super) input: Input,
    /// What is said under the table.
    pub(super) notes: Vec<String>,
}

impl Desk {
    pub(super) fn new(out: Output) -> Self {
        Self { out, input: Input::start(), notes: Vec::new() }
    }

    pub(super) fn show(&self, spread: &Spread) -> io::Result<()> {
        let (out, view) = (self.out, &spread.view);
        let mut picture = draw::picture(&spread.scene(out.look));
        picture.mark_open_cells(view, &spread.legal);
        out.line("")?;
        out.drawing(&picture.lines())?;
        for (seat, name) in spread.seats() {
            let standing = draw::standing(view, seat).full;
            let line = t!("term-replay-seat", name = name.as_str(), standing = standing);
            out.drawing(&[draw::token(view, seat, out.look) + format!(" {line}").into()])?;
        }
        out.lines(self.notes.iter().flat_map(|note| wrap(note, WIDTH)))?;
        if spread.legal.is_empty() { Ok(()) } else { self.prompt(spread) }
    }

    fn prompt(&self, spread: &Spread) -> io::Result<()> {
        self.out.lines(move_list(&spread.legal))?;
        self.out.line(t!("term-desk-your-move"))
    }

    pub(super) fn refuse(&self, reason: &str) -> io::Result<()> {
        self.out.line(t!("term-plain-refused", reason = reason))
    }

    /// Answers lines until one is a move or one of `words`, each of which has its meaning beside it.
    pub(super) async fn ask<Word: Copy>(
        &mut self,
        spread: &Spread,
        words: &[(&str, Word, String)],
    ) -> io::Result<Asked<Word>> {
        while let Some(line) = self.input.next().await {
            let line = line.trim_start_matches('\u{feff}');
            let word = line.trim_start_matches('/').to_lowercase();
            if let Some(&(_, word, _)) = words.iter().find(|(form, ..)| *form == word) {
                return Ok(Asked::Word(word));
            }
            match word.as_str() {
                "" => {}
                "quit" | "exit" | "q" => break,
                "board" | "table" => self.show(spread)?,
                "rules" => self.out.lines(rules_page::lines(Some(spread.game)))?,
                "help" | "?" => self.help(spread.game, words)?,
                _ if spread.legal.is_empty() => self.refuse(&t!("term-desk-over"))?,
                "moves" | "legal" => self.prompt(spread)?,
                _ => match read_move(line, spread) {
                    Ok(mv) => return Ok(Asked::Move(mv)),
                    Err(reason) => self.refuse(&t!("term-not-understood", reason = reason))?,
                },
            }
        }
        Ok(Asked::Quit)
    }

    fn help<Word>(&self, game: GameId, words: &[(&str, Word, String)]) -> io::Result<()> {
        // not-words: orders are typed alike in every language.
        let always = [
            ("moves", t!("term-order-moves")),
            ("board", t!("term-order-board")),
            ("rules", t!("term-order-rules")),
            ("quit", t!("term-desk-quit")),
        ];
        let orders = words.iter().map(|(form, _, meaning)| (*form, meaning.clone())).chain(always);
        self.out.line(t!("term-plain-help-moves"))?;
        self.out.lines(told::move_help(game).map(indented))?;
        self.out.line(t!("term-plain-help-orders"))?;
        let rows = orders.map(|(form, meaning)| [indented(form), meaning]);
        self.out.lines(columns(&rows.collect::<Vec<_>>()))
    }
}
