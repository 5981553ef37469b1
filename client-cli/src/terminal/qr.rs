//! A QR code, drawn with two of its rows to each line of text.

use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Look;
use crate::draw::palette;

/// Nothing if the terminal has no blocks to draw with, or `text` is too long for any code.
///
/// It is the light modules that are inked, so that without colours it reads on a dark terminal.
pub(crate) fn qr_code(text: &str, look: Look) -> Vec<Line<'static>> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok().filter(|_| look.unicode);
    let Some(code) = code else { return Vec::new() };
    let mut drawing = code.render::<Dense1x2>();
    let drawing = drawing.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let ink = Style::new().fg(palette::FACE).bg(palette::BLACK_INK);
    // Half of the standard's margin is enough for a camera, and lets the code fit 24 lines.
    let lines: Vec<_> = drawing.lines().collect();
    let trimmed = |line: &&str| line.chars().skip(2).take(code.width() + 4).collect::<String>();
    lines[1..lines.len() - 1].iter().map(|line| Span::styled(trimmed(line), ink).into()).collect()
}
