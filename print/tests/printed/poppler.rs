//! Reading a PDF with Poppler's tools. Places are in millimetres from the middle of the page.

use std::io::Write;
use std::process::Command;

use lozenge_print::{Paper, Printable};
use tempfile::NamedTempFile;

const MM_IN_A_POINT: f32 = 25.4 / 72.0;
const PIXELS_IN_A_MM: f32 = 5.0;

pub struct Read {
    file: NamedTempFile,
    /// Of a page, in points.
    size: (f32, f32),
}

pub struct Word {
    pub text: String,
    pub centre: (f32, f32),
    pub height: f32,
}

pub struct Picture {
    width: usize,
    /// Of the page, in pixels.
    middle: (f32, f32),
    /// Red, green and blue, row by row.
    bytes: Vec<u8>,
}

impl Read {
    /// Checks what holds of every file: its pages' size, no raster image, and its fonts embedded.
    pub fn of(item: Printable<'_>, paper: Paper) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(&item.pdf(paper)).unwrap();
        let (size, name) = match paper {
            Paper::A4 => ((595.276, 841.89), "(A4)"),
            Paper::Letter => ((612.0, 792.0), "(letter)"),
        };
        let read = Self { file, size };
        let sizes = read.ask("pdfinfo -l 99 FILE");
        assert_eq!(sizes.matches(name).count(), read.pages(), "{sizes}");
        // Both lists have two lines of headings.
        assert_eq!(read.ask("pdfimages -list FILE").lines().count(), 2);
        let fonts = read.ask("pdffonts FILE");
        assert_eq!(
            (fonts.lines().count(), fonts.matches("yes yes yes").count()),
            (4, 2),
            "{fonts}"
        );
        read
    }

    /// Any complaint about the file fails the test.
    fn run(&self, line: &str) -> Vec<u8> {
        let path = self.file.path().to_str().unwrap();
        let mut words = line.split(' ').map(|word| if word == "FILE" { path } else { word });
        let ran = Command::new(words.next().unwrap()).args(words).output();
        let ran = ran.expect("poppler-utils is installed, as by scripts/packages");
        let complaint = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.success() && complaint.is_empty(), "{line}: {complaint}");
        ran.stdout
    }

    fn ask(&self, line: &str) -> String {
        String::from_utf8(self.run(line)).unwrap()
    }

    pub fn pages(&self) -> usize {
        let about = self.ask("pdfinfo FILE");
        about.lines().find_map(|line| line.strip_prefix("Pages:")).unwrap().trim().parse().unwrap()
    }

    /// In the order written, with single spaces.
    pub fn text(&self) -> String {
        Vec::from_iter(self.ask("pdftotext -raw -enc UTF-8 FILE -").split_whitespace()).join(" ")
    }

    /// Each page's.
    pub fn words(&self) -> Vec<Vec<Word>> {
        let word = |line: &str| {
            let parts = Vec::from_iter(line.trim().strip_prefix("<word ")?.split('"'));
            let [left, top, right, bottom] = [1, 3, 5, 7].map(|n| parts[n].parse::<f32>().unwrap());
            let middle = |ends: f32, page: f32| (ends - page) / 2.0 * MM_IN_A_POINT;
            Some(Word {
                text: parts[8].strip_prefix('>')?.strip_suffix("</word>")?.to_owned(),
                centre: (middle(left + right, self.size.0), middle(top + bottom, self.size.1)),
                height: (bottom - top) * MM_IN_A_POINT,
            })
        };
        let listed = self.ask("pdftotext -bbox -enc UTF-8 FILE -");
        listed.split("<page ").skip(1).map(|page| page.lines().filter_map(word).collect()).collect()
    }

    /// Pages count from 1.
    pub fn picture(&self, page: usize) -> Picture {
        let file = self.run(&format!("pdftoppm -r 127 -f {page} -l {page} FILE"));
        let parts = Vec::from_iter(file.splitn(5, u8::is_ascii_whitespace));
        let middle = |points: f32| points / 2.0 * MM_IN_A_POINT * PIXELS_IN_A_MM;
        Picture {
            width: str::from_utf8(parts[1]).unwrap().parse().unwrap(),
            middle: (middle(self.size.0), middle(self.size.1)),
            bytes: parts[4].to_vec(),
        }
    }
}

impl Picture {
    pub fn colour(&self, (x, y): (f32, f32)) -> [u8; 3] {
        let column = (self.middle.0 + x * PIXELS_IN_A_MM) as usize;
        let row = (self.middle.1 + y * PIXELS_IN_A_MM) as usize;
        self.bytes.as_chunks().0[row * self.width + column]
    }

    pub fn is_dark(&self, at: (f32, f32)) -> bool {
        self.colour(at)[1] < 180
    }

    /// Within 0.3 mm or so.
    pub fn has_ink_near(&self, (x, y): (f32, f32)) -> bool {
        [-0.2, 0.0, 0.2]
            .iter()
            .any(|dx| [-0.2, 0.0, 0.2].iter().any(|dy| self.is_dark((x + dx, y + dy))))
    }

    /// How near to an edge of the paper anything is printed.
    pub fn margin(&self) -> f32 {
        let white = vec![u8::MAX; 3 * self.width];
        let rows = self.bytes.chunks(white.len());
        let height = rows.len();
        let inked = rows.enumerate().filter(|&(_, row)| row != white).flat_map(|(y, row)| {
            let is_ink = |&byte: &u8| byte != u8::MAX;
            let ends = [row.iter().position(is_ink), row.iter().rev().position(is_ink)];
            ends.into_iter().flatten().map(|bytes| bytes / 3).chain([y, height - 1 - y])
        });
        inked.min().unwrap() as f32 / PIXELS_IN_A_MM
    }
}
