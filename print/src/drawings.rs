//! The screen's drawings, as `web/drawings` traces them: flat marks, from the back.

use std::collections::HashMap;
use std::sync::LazyLock;

use lozenge_rules::cards::{Card, DeckKind};
use serde::{Deserialize, Serialize};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::space::{Point, Rect, point};

static TRACED: LazyLock<Traced> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../drawings.json")).expect("every test reads this file")
});

#[derive(Deserialize)]
struct Traced {
    drawings: Vec<Drawing>,
    outlines: HashMap<String, Outline>,
}

#[derive(Deserialize)]
pub(crate) struct Drawing {
    names: Vec<String>,
    /// The part that is shown. Its centre is the origin.
    #[serde(rename = "box")]
    pub(crate) frame: Rect,
    pub(crate) marks: Vec<Mark>,
}

#[derive(Clone, Deserialize)]
pub(crate) struct Mark {
    /// From the mark's units to the drawing's.
    pub(crate) matrix: Option<[f32; 6]>,
    pub(crate) fill: Option<Colour>,
    pub(crate) stroke: Option<Stroke>,
    #[serde(flatten)]
    pub(crate) form: Form,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub(crate) enum Form {
    Shape {
        outline: OutlineKey,
    },
    /// Bold, and centred on its origin.
    Lettering {
        text: String,
        size: f32,
        spacing: f32,
    },
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Stroke {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
    pub(crate) cap: Cap,
    pub(crate) join: Join,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cap {
    Butt,
    Round,
    Square,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Join {
    Miter,
    Round,
    Bevel,
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Colour(pub(crate) [u8; 4]);

#[derive(Clone, Deserialize)]
pub(crate) struct OutlineKey(String);

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Outline(Vec<SimplePathSegment>);

impl Drawing {
    /// The drawing that `web/drawings/plates.tsx` gives this name.
    pub(crate) fn named(name: &str) -> &'static Self {
        let found = TRACED.drawings.iter().find(|it| it.names.iter().any(|own| own == name));
        found.expect("the tests print every drawing that is asked for")
    }

    pub(crate) fn face(deck: DeckKind, card: Card) -> &'static Self {
        Self::named(&format!("{}/{card}", id_of(deck)))
    }

    pub(crate) fn back() -> &'static Self {
        Self::named("back")
    }
}

/// What a deck or a board is called in a match's options.
pub(crate) fn id_of(kind: impl Serialize) -> String {
    serde_json::json!(kind).as_str().unwrap_or_default().to_owned()
}

impl Mark {
    /// How far the corners of a shape reach, to the right of its origin and below it.
    pub(crate) fn reach(&self) -> Point {
        let Form::Shape { outline } = &self.form else { return point(0.0, 0.0) };
        outline.segments().iter().fold(point(0.0, 0.0), |far, segment| match *segment {
            SimplePathSegment::MoveTo { x, y } | SimplePathSegment::LineTo { x, y } => {
                point(far.x.max(x as f32), far.y.max(y as f32))
            }
            _ => far,
        })
    }
}

impl OutlineKey {
    pub(crate) fn segments(&self) -> &'static [SimplePathSegment] {
        &TRACED.outlines[&self.0].0
    }
}

impl TryFrom<String> for Colour {
    type Error = svgtypes::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
            .map(|svgtypes::Color { red, green, blue, alpha }| Self([red, green, blue, alpha]))
    }
}

impl TryFrom<String> for Outline {
    type Error = svgtypes::Error;

    fn try_from(data: String) -> Result<Self, Self::Error> {
        SimplifyingPathParser::from(data.as_str()).collect::<Result<_, _>>().map(Self)
    }
}
