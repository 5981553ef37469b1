//! A PDF file: its pages, and what they share.

mod fonts;
mod page;
mod tracing;

use std::collections::BTreeSet;

use pdf_writer::{Chunk, Content, Filter, Finish, Name, Pdf, Ref, TextStr, writers};

use self::fonts::Fonts;
pub(crate) use self::page::{Page, Type};
use crate::Paper;
use crate::space::PT;

/// Which sides of the paper a reader's print dialog should suggest.
#[derive(Clone, Copy)]
pub(crate) enum Sides {
    One,
    Both,
}

pub(crate) struct Document {
    paper: Paper,
    contents: Vec<Content>,
    shared: Shared,
}

/// What the pages have used, and the file must therefore hold.
#[derive(Default)]
struct Shared {
    fonts: Fonts,
    opacities: BTreeSet<Opacity>,
}

/// How opaque a fill and its stroke are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Opacity(u8, u8);

impl Opacity {
    fn name(self) -> String {
        format!("O{:02x}{:02x}", self.0, self.1)
    }
}

impl Document {
    pub(crate) fn new(paper: Paper) -> Self {
        Self { paper, contents: Vec::new(), shared: Shared::default() }
    }

    pub(crate) fn add_page(&mut self) -> Page<'_> {
        let at = self.contents.len();
        self.contents.push(Content::new());
        Page::new(self.paper.page(), &mut self.contents[at], &mut self.shared)
    }

    pub(crate) fn finish(self, title: &str, sides: Sides) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, info, tree] = [(); 3].map(|()| next.bump());
        let duplex = match sides {
            Sides::One => Name(b"Simplex"),
            Sides::Both => Name(b"DuplexFlipLongEdge"),
        };
        pdf.catalog(catalog)
            .pages(tree)
            .viewer_preferences()
            .display_doc_title(true)
            .pair(Name(b"PrintScaling"), Name(b"None"))
            .pair(Name(b"Duplex"), duplex);
        pdf.document_info(info).title(TextStr(title)).creator(TextStr("Lozenge"));

        let fonts = self.shared.fonts.embed(&mut pdf, &mut next);
        let size = self.paper.page().size() * PT.recip();
        let mut pages = Vec::new();
        for content in self.contents {
            let (id, stream) = (next.bump(), next.bump());
            deflated(&mut pdf, stream, &content.finish(), |_| ());
            let mut page = pdf.page(id);
            page.parent(tree).contents(stream);
            page.media_box(pdf_writer::Rect::new(0.0, 0.0, size.x, size.y));
            let mut resources = page.resources();
            resources.fonts().pairs(fonts.iter().copied());
            let mut states = resources.ext_g_states();
            for &opacity in &self.shared.opacities {
                let [fill, stroke] = [opacity.0, opacity.1].map(|byte| f32::from(byte) / 255.0);
                let state = states.insert(Name(opacity.name().as_bytes()));
                state
                    .start::<writers::ExtGraphicsState<'_>>()
                    .non_stroking_alpha(fill)
                    .stroking_alpha(stroke);
            }
            states.finish();
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }
}

/// Writes a compressed stream, to whose dictionary `more` may add.
fn deflated(
    file: &mut Chunk,
    id: Ref,
    data: &[u8],
    more: impl FnOnce(&mut pdf_writer::Stream<'_>),
) {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(data, 6);
    more(file.stream(id, &packed).filter(Filter::FlateDecode));
}
