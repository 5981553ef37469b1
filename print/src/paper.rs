//! The sizes of paper.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::catalogue::t;
use crate::space::Rect;

/// A size of paper. Cards and boards come out the same size on both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(try_from = "String", rename_all = "lowercase")]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// Text that names no [`Paper`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("print-no-paper", paper = .0.as_str()))]
pub struct UnknownPaper(String);

impl Paper {
    /// The whole page, upright.
    pub(crate) fn page(self) -> Rect {
        let (width, height) = match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        };
        Rect { left: 0.0, top: 0.0, width, height }
    }

    fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads `a4` or `letter`, in any letter case.
impl FromStr for Paper {
    type Err = UnknownPaper;

    fn from_str(text: &str) -> Result<Self, UnknownPaper> {
        let is_named = |paper: &Self| text.trim().eq_ignore_ascii_case(paper.name());
        [Self::A4, Self::Letter].into_iter().find(is_named).ok_or_else(|| UnknownPaper(text.into()))
    }
}

impl TryFrom<String> for Paper {
    type Error = UnknownPaper;

    fn try_from(text: String) -> Result<Self, UnknownPaper> {
        text.parse()
    }
}
