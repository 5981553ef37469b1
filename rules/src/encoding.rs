//! Text from a file, in the encodings that editors and shells save.

use std::borrow::Cow;

/// The error for bytes that are not text.
#[derive(Debug, thiserror::Error)]
#[error("it is not text in UTF-8 or UTF-16")]
pub(crate) struct NotText;

/// Decodes UTF-8 or UTF-16 of either byte order, and drops a byte-order mark.
///
/// JSON begins with an ASCII character, so UTF-16 without a mark has a zero in its first two bytes.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map(Cow::Borrowed).map_err(|_| NotText)
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, NotText> {
    let (pairs, []) = bytes.as_chunks() else { return Err(NotText) };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| NotText)
}
