//! An address for mail, as a person types it.

use lozenge_words::say;
use unicode_normalization::UnicodeNormalization;
use url::Host;

use crate::values::error::{Error, Result};

const LONGEST: usize = 254;

/// The address without what surrounds it, and with its domain in lower case and ASCII.
pub fn parse(typed: &str) -> Result<String> {
    let typed: String = typed.nfkc().take(4 * LONGEST).collect();
    let bare =
        typed.trim_matches(|c: char| c.is_whitespace() || matches!(c, '<' | '>' | '\u{feff}'));
    let read = || {
        let (user, domain) = bare.rsplit_once('@')?;
        let Host::Domain(domain) = Host::parse(domain).ok()? else { return None };
        // Quotes would let an address hold spaces, commas and brackets.
        let is_plain = domain.contains('.') && !user.contains('"');
        let address = lettre::Address::new(user, domain).ok()?.to_string();
        (is_plain && address.len() <= LONGEST).then_some(address)
    };
    read().ok_or_else(|| Error::invalid(say!("error-email-form")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for typed in [" Ada@Example.ORG\n", "<Ada@example.org>", "Ａda＠example.org"] {
            assert_eq!(parse(typed).unwrap(), "Ada@example.org");
        }
        assert_eq!(parse("ada@bücher.example").unwrap(), "ada@xn--bcher-kva.example");
    }

    #[test]
    fn nothing_but_one_address_is() {
        let long = format!("{}@example.org", "a".repeat(300));
        for typed in [
            "",
            "ada",
            "ada@localhost",
            "ada@[127.0.0.1]",
            "ada@127.0.0.1",
            "a@example.org, b@example.org",
            "a@example.org\r\nBcc: b@example.org",
            "\"a b\"@example.org",
            &long,
        ] {
            assert!(parse(typed).is_err(), "{typed}");
        }
    }
}
