//! A review as lines: the graphs, the moves that mattered, and each seat's counts.

use std::iter::repeat;

use anyhow::Result;
use lozenge_protocol::{Review, ReviewedMove, ReviewedSeat};
use lozenge_rules::{Notation, Ply, Seat, Viewer};
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{Graph, chance, number, percent, reason, verdict};
use crate::catalogue::t;
use crate::draw::{self, Scene, palette};
use crate::moment::Moment;
use crate::played::Played;
use crate::terminal::{Look, Output, WIDTH, columns, fit, indented, wrap};
use crate::{told, words};

/// The columns to the left of a graph, for its scale.
const SCALE: usize = 6;

pub(crate) struct Report<'a> {
    pub(crate) played: &'a Played,
    pub(crate) review: &'a Review,
    pub(crate) look: Look,
}

impl Report<'_> {
    /// Prints all of it, or the move at `ply` on its board.
    pub(crate) fn print(&self, out: Output, ply: Option<Ply>) -> Result<()> {
        let Some(ply) = ply else {
            return if out.json {
                Ok(out.json(self.review)?)
            } else {
                Ok(out.drawing(&self.lines(WIDTH)?)?)
            };
        };
        self.played.check_move(ply)?;
        let Some(moved) = self.review.moves.get(ply.index()) else { return Ok(()) };
        if out.json {
            return Ok(out.json(moved)?);
        }
        let viewer = Viewer::Seat(moved.seat);
        let (view, event) = self.played.at(ply, |it| (it.view(viewer), it.event(viewer)))?;
        let mut picture =
            draw::picture(&Scene::printed(&view, event.as_ref(), Some(moved.seat), self.look));
        picture.mark_move(&view, &moved.best);
        out.drawing(&picture.lines())?;
        Ok(out.drawing(&self.key_move(moved, WIDTH)?)?)
    }

    /// The number of the move to point to: the one asked about, or else the costliest.
    pub(crate) fn example(&self, asked: Option<Ply>) -> Option<u32> {
        let costliest = || self.key_moves().max_by(|a, b| a.loss.total_cmp(&b.loss));
        asked.or_else(|| Some(costliest()?.ply)).map(number)
    }

    pub(crate) fn lines(&self, width: usize) -> Result<Vec<Line<'static>>> {
        let played = self.played;
        let moves = t!("term-review-moves", moves = played.record.moves.len());
        let ending = words::commas(played.result()?.into_iter().chain([moves]));
        let opening = [played.title(), ending].into_iter().chain(played.stand_ins());
        let mut lines: Vec<_> = opening.flat_map(|text| paragraph(&text, 0, width)).collect();

        lines.push(Line::default());
        for (seat, counts) in Seat::all(played.record.seats).zip(&self.review.seats) {
            lines.extend(self.seat(seat, counts, width));
        }
        if self.review.seats.iter().any(|seat| seat.luck.is_some()) {
            lines.extend(paragraph(&t!("term-review-luck-meaning"), 0, width));
            lines.push(Line::default());
        }
        let heading = t!("term-review-key-moves", moves = self.key_moves().count());
        lines.push(heading.bold().into());
        for moved in self.key_moves() {
            lines.push(Line::default());
            lines.extend(self.key_move(moved, width)?);
        }
        Ok(lines)
    }

    fn key_moves(&self) -> impl Iterator<Item = &ReviewedMove> {
        self.review.key_plies.iter().filter_map(|ply| self.review.moves.get(ply.index()))
    }

    fn seat(&self, seat: Seat, counts: &ReviewedSeat, width: usize) -> Vec<Line<'static>> {
        let [from, to] = [0, self.review.moves.len()].map(|ply| chance(self.review, seat, ply));
        let name = words::seat(self.played.players(), seat);
        let heading =
            t!("term-review-chances", name = name, from = percent(from), to = percent(to));
        let tally = t!(
            "term-review-counts",
            blunders = counts.blunders,
            mistakes = counts.mistakes,
            inaccuracies = counts.inaccuracies
        );
        let luck = |luck| t!("term-review-luck", luck = format!("{:+}", percent(luck)));
        let tally = words::commas([tally].into_iter().chain(counts.luck.map(luck)));
        let mut lines = vec![Line::from(heading.bold())];
        lines.extend(paragraph(&tally, 0, width));

        let graph = Graph::new(self.review, width.saturating_sub(SCALE));
        let height = if self.review.seats.len() > 2 { 2 } else { 4 };
        for (row, bars) in graph.rows(seat, height, self.look).into_iter().enumerate() {
            let scale = [(0, 100), (height - 1, 0)].into_iter().find(|&(at, _)| at == row);
            let scale = scale.map(|(_, percent)| t!("term-percent", percent = percent));
            let scale = format!("{:>1$} │", scale.unwrap_or_default(), SCALE - 2);
            lines.push(Line::from(vec![scale.fg(palette::FAINT), bars.fg(palette::seat(seat))]));
        }
        let marks = Some(graph.marks(seat)).filter(|marks| !marks.trim().is_empty());
        lines.extend(marks.map(|marks| Line::from(" ".repeat(SCALE) + &marks)));
        lines.push(Line::default());
        lines
    }

    fn key_move(&self, moved: &ReviewedMove, width: usize) -> Result<Vec<Line<'static>>> {
        let heading = wrap(&verdict(self.played.players(), moved), width);
        let mut lines: Vec<_> = heading.into_iter().map(|line| line.bold().into()).collect();
        lines.extend(reason(moved).into_iter().flat_map(|reason| paragraph(&reason, 2, width)));
        let other = match moved.judgement {
            Some(_) => t!("term-review-better"),
            None => t!("term-review-coachs"),
        };
        let mut moves = vec![(t!("term-review-played"), &moved.mv)];
        moves.extend((moved.best != moved.mv).then_some((other, &moved.best)));
        let leads = moves.iter().map(|(label, mv)| [indented(label), mv.to_string()]);
        let leads = columns(&leads.collect::<Vec<_>>());
        let indent = leads.iter().map(|lead| lead.width() + 2).max().unwrap_or(0);
        for (lead, (_, mv)) in leads.iter().zip(moves) {
            let leads = [lead.as_str()].into_iter().chain(repeat(""));
            let told = leads.zip(wrap(&self.in_words(moved, mv)?, width.saturating_sub(indent)));
            lines.extend(told.map(|(lead, words)| Line::from(fit(lead, indent) + &words)));
        }
        Ok(lines)
    }

    /// What the log would say of `mv` in the place of `moved`. Without the rules, only the move
    /// that was made can be told.
    fn in_words(&self, moved: &ReviewedMove, mv: &Notation) -> Result<String> {
        let viewer = Viewer::Seat(moved.seat);
        let event = self.played.at(moved.ply, |before| match before {
            Moment::Here(before) => {
                let mut after = before.clone();
                after.play(mv.as_str()).ok().and_then(|_| after.event(viewer))
            }
            Moment::Sent(_) if *mv != moved.mv => None,
            Moment::Sent(_) => self.played.sent(moved.ply.index() + 1)?.event(viewer),
        })?;
        Ok(event.as_ref().map(told::event).unwrap_or_default())
    }
}

fn paragraph(text: &str, indent: usize, width: usize) -> Vec<Line<'static>> {
    let lines = wrap(text, width.saturating_sub(indent)).into_iter();
    lines.map(|line| Line::from(" ".repeat(indent) + &line)).collect()
}
