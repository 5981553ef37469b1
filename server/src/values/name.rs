//! Players' names: which can be taken, and when one could pass for another.

use std::sync::LazyLock;

use caseless::Caseless;
use lozenge_languages::Language;
use lozenge_protocol::PlayerId;
use lozenge_words::say;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, MixedScript, skeleton};

use crate::values::error::{Error, Result};
use crate::values::text;

const LONGEST: usize = 32;

/// What the server and its clients call those who have no name, with `#` for a number.
const RESERVED: [&str; 10] = [
    "You",
    "Seat #",
    "LEVEL bot",
    "LEVEL bot #",
    "A bot",
    "A bot (LEVEL)",
    "Bot (LEVEL)",
    "Bot # (LEVEL)",
    "A bot # (LEVEL)",
    "Empty seat",
];

/// What a reader of any language is shown in place of a name.
static STAND_INS: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let bots = ["easy", "normal", "hard"].map(|level| say!("log-bot", level = level));
    let people = [say!("log-banned"), say!("log-deleted"), say!("log-someone")];
    let all = |language: Language| bots.iter().chain(&people).map(move |it| language.render(it));
    Language::all().flat_map(all).map(Name).collect()
});

/// How the mark of a guest begins in each language, as a key.
static GUEST_MARKS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let marks = Language::all().map(|it| Name(it.render(&say!("log-guest", name = ""))).key());
    let marks = marks.map(|mark| mark.trim().trim_end_matches(')').to_owned());
    marks.filter(|mark| !mark.is_empty()).collect()
});

/// A player's name.
#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    /// A name that someone asks to take.
    pub fn parse(text: &str) -> Result<Self> {
        let name = Self(text::line("name", text, LONGEST)?);
        let visible: String = name.visible().collect();
        let refusal = if visible.parse::<uuid::Uuid>().is_ok() {
            say!("error-name-id")
        } else if matches!(visible.as_str(), "." | "..") {
            say!("error-name-dots")
        } else if name.has_guest_mark() {
            say!("error-name-guest")
        } else if name.is_reserved() {
            say!("error-name-reserved")
        } else {
            return Ok(name);
        };
        Err(Error::invalid(refusal))
    }

    /// A name that someone may have already, under the rules of an earlier release.
    pub fn existing(text: &str) -> Option<Self> {
        text::tidy("name", text, LONGEST).ok().map(Self)
    }

    /// A name for `player` that says nothing.
    pub fn neutral(player: PlayerId) -> Self {
        Self(format!("Player {:08x}", player.0.as_u128() as u32))
    }

    /// The name with a number after it, cut short if need be.
    pub fn numbered(&self, number: u16) -> Result<Self> {
        let room = LONGEST - 1 - number.to_string().len();
        Self::parse(&format!("{:.room$} {number}", self.0))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name without letter case, Unicode form or invisible characters.
    pub fn key(&self) -> String {
        self.visible().nfd().default_case_fold().nfkc().default_case_fold().nfkc().collect()
    }

    /// The name with look-alike letters made one (Unicode's skeleton), such as Latin and Cyrillic `B`.
    pub fn look(&self) -> String {
        let folded: String = skeleton(&self.plain()).default_case_fold().collect();
        skeleton(&folded).collect()
    }

    /// Whether this name is `other`, or imitates it. Ian and Lan share a look, as do Arnie and
    /// Amie, but people tell ordinary names in one script apart.
    pub fn passes_for(&self, other: &Self) -> bool {
        let (a, b) = (self.plain(), other.plain());
        let rest = |name: &str| name.chars().filter(|c| !c.is_alphabetic()).collect::<String>();
        let both_ordinary = || {
            is_ordinary(&a)
                && is_ordinary(&b)
                && rest(&a) == rest(&b)
                && format!("{a}{b}").as_str().is_single_script()
        };
        self.key() == other.key() || (self.look() == other.look() && !both_ordinary())
    }

    fn has_guest_mark(&self) -> bool {
        let key = self.key();
        GUEST_MARKS.iter().any(|mark| key.contains(mark))
    }

    fn is_reserved(&self) -> bool {
        if STAND_INS.iter().any(|stand_in| self.passes_for(stand_in)) {
            return true;
        }
        let number: String = self.plain().chars().filter(char::is_ascii_digit).collect();
        let mut forms = RESERVED.iter().filter(|form| !form.contains('#') || !number.is_empty());
        forms.any(|form| {
            let filled = |level| Self(form.replace("LEVEL", level).replace('#', &number));
            ["Easy", "Normal", "Hard"].into_iter().any(|level| self.passes_for(&filled(level)))
        })
    }

    fn plain(&self) -> String {
        self.visible().nfkc().collect()
    }

    /// Something invisible may stand between two spaces, or beside one at an end.
    fn visible(&self) -> impl Iterator<Item = char> {
        let visible: String = self.0.chars().filter(|&c| !text::is_invisible(c)).collect();
        let words: Vec<_> = visible.split_whitespace().collect();
        words.join(" ").chars().collect::<Vec<_>>().into_iter()
    }
}

/// Whether a name has only letters in everyday use, and no capital `I` that stands for an `l`.
fn is_ordinary(name: &str) -> bool {
    let mut words = name.split(|c: char| !c.is_alphabetic());
    let is_cased_as_usual = |word: &str| {
        !word.chars().any(char::is_lowercase) || !word.chars().skip(1).any(char::is_uppercase)
    };
    name.chars().filter(|c| c.is_alphabetic()).all(|c| c.identifier_allowed())
        && words.all(is_cased_as_usual)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        Name::parse(text).unwrap()
    }

    #[test]
    fn names_work_in_any_script() {
        for text in ["Ada", "李雷", "محمد", "Ζωή", "प्रिया", "می\u{200c}نا", "👩\u{200d}🚀"]
        {
            assert_eq!(name(text).as_str(), text);
        }
    }

    #[test]
    fn stray_spaces_and_line_ends_round_a_name_are_dropped() {
        assert_eq!(name("\u{feff} Ada \u{a0} Lovelace\r\n").as_str(), "Ada Lovelace");
    }

    #[test]
    fn letter_case_and_unicode_form_make_no_new_name() {
        for (a, b) in [
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("Ａｄａ", "ada"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("Ada", "A\u{200b}da"),
        ] {
            assert_eq!(name(a).key(), name(b).key(), "{a} and {b}");
        }
        assert_ne!(name("Zoë").key(), name("Zoe").key());
    }

    #[test]
    fn an_imitation_passes_for_a_name_and_an_ordinary_name_does_not() {
        for (a, b, passes) in [
            ("Bob", "Воb", true),
            ("Bob", "B0b", true),
            ("Bill", "Bil1", true),
            ("Alice", "AIice", true),
            ("cop", "сор", true),
            ("ada", "ɑda", true),
            ("Ian", "Ιan", true),
            ("Ada", "A\u{1d173}da", true),
            ("Ada", "Ada \u{200b}", true),
            ("Bob", "Rob", false),
            ("Ian", "Lan", false),
            ("Ian 2", "Lan 2", false),
            ("Arnie", "Amie", false),
            ("Ivo", "LVO", false),
        ] {
            assert_eq!(name(a).passes_for(&name(b)), passes, "{a} and {b}");
            assert_eq!(name(b).passes_for(&name(a)), passes, "{b} and {a}");
        }
    }

    #[test]
    fn the_products_own_names_are_refused_but_can_still_be_looked_up() {
        for text in [
            "Deleted player",
            "DELETED  PLAYER",
            "De1eted player",
            "Hard bot",
            "easy bot 2",
            "Nоrmal bot",
            "Bot 1 (hard)",
            "A bot (easy)",
            "Seat 3",
            "Sam (guest bc3c)",
            "Sam (Guest)",
            "Sam (Гость)",
            "Sam（游客）",
            "Sam (ضيف)",
            "Cuenta eliminada",
            "Someone",
            "..",
        ] {
            assert!(Name::parse(text).is_err() && Name::existing(text).is_some(), "{text}");
        }
        for text in ["Abbot", "Hard Times", "Ada's bot", "Bot", "Seat", "Guest", "..."] {
            assert_eq!(name(text).as_str(), text);
        }
    }

    #[test]
    fn control_and_direction_characters_are_refused_by_number() {
        for (text, point) in
            [("a\u{1b}[2J", "001B"), ("a\u{202e}b", "202E"), ("a\0", "0000"), ("a\nb", "000A")]
        {
            let error = Name::parse(text).unwrap_err().to_string();
            assert!(error.ends_with(point), "{error}");
        }
    }

    #[test]
    fn a_name_that_cannot_be_seen_is_empty() {
        for text in ["", "  ", "\u{200b}", "\u{3164} \u{301}", "\u{1d173}", "\u{1bca0}", "\u{fff9}"]
        {
            assert_eq!(Name::parse(text).unwrap_err().to_string(), "a name cannot be empty");
        }
    }
}
