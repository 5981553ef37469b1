//! Setting a table's areas side by side, in as many rows as the width calls for.

use crate::draw::Canvas;

/// The columns between two areas.
const GAP: u16 = 2;

/// An area that has been drawn.
pub(super) enum Block {
    /// A board or a grid.
    Wide(Canvas),
    Pile(Canvas),
}

/// Lays `blocks` out in reading order. If it `stacks`, piles go one above another beside a wide block.
pub(super) fn arrange(blocks: Vec<Block>, width: u16, stacks: bool) -> Canvas {
    let height = |(Block::Wide(canvas) | Block::Pile(canvas)): &Block| canvas.height();
    let tallest = blocks.iter().map(height).max().unwrap_or(0);
    let mut columns: Vec<Block> = Vec::new();
    for block in blocks {
        match (columns.last_mut(), block) {
            (Some(Block::Pile(column)), Block::Pile(pile))
                if stacks && column.height() + pile.height() <= tallest =>
            {
                *column = centred(vec![std::mem::take(column), pile], 0);
            }
            (_, block) => columns.push(block),
        }
    }

    let mut rows: Vec<Vec<Canvas>> = Vec::new();
    let mut filled = 0u16;
    for Block::Wide(canvas) | Block::Pile(canvas) in columns {
        filled = filled.saturating_add(GAP + canvas.width());
        match rows.last_mut() {
            Some(row) if filled <= width => row.push(canvas),
            _ => {
                filled = canvas.width();
                rows.push(vec![canvas]);
            }
        }
    }
    centred(rows.into_iter().map(abreast).collect(), 1)
}

fn abreast(canvases: Vec<Canvas>) -> Canvas {
    let height = canvases.iter().map(Canvas::height).max().unwrap_or(0);
    canvases.into_iter().fold(Canvas::default(), |mut row, canvas| {
        let x = if row.width() == 0 { 0 } else { row.width() + GAP };
        row.paste(x, (height - canvas.height()) / 2, canvas);
        row
    })
}

/// One above another, with `gap` rows between.
fn centred(canvases: Vec<Canvas>, gap: u16) -> Canvas {
    let width = canvases.iter().map(Canvas::width).max().unwrap_or(0);
    canvases.into_iter().fold(Canvas::default(), |mut column, canvas| {
        let y = if column.height() == 0 { 0 } else { column.height().saturating_add(gap) };
        column.paste((width - canvas.width()) / 2, y, canvas);
        column
    })
}
