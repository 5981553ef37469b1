//! Writing CSV that a spreadsheet opens as it was meant.

use crate::values::error::{Error, Result};

/// The first line, from names with spaces between. It begins with a byte-order mark, without which
/// Excel misreads names that are not ASCII.
pub fn head(names: &str) -> Vec<u8> {
    format!("\u{feff}{}\r\n", names.replace(' ', ",")).into_bytes()
}

pub fn rows(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    // Every cell is quoted, because in some locales a spreadsheet also splits at a semicolon.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row)).map_err(Error::internal)?;
    writer.into_inner().map_err(Error::internal)
}

/// An enum as the protocol writes it.
pub fn word(value: impl serde::Serialize) -> String {
    serde_json::to_value(value).unwrap_or_default().as_str().unwrap_or_default().to_owned()
}

/// Someone's text as a cell that no spreadsheet will run as a formula, even one that splits the
/// line at semicolons and so finds cells of its own inside ours.
pub fn inert(text: &str) -> String {
    let mut inert = String::new();
    let mut begins_cell = true;
    for c in text.chars() {
        if begins_cell && matches!(c, '=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') {
            inert.push('\'');
        }
        begins_cell = c == ';' || (begins_cell && matches!(c, ' ' | '"'));
        inert.push(c);
    }
    inert
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn a_name_cannot_become_a_formula() {
        assert_eq!(inert("=1+1"), "'=1+1");
        assert_eq!(inert("@SUM(A1)"), "'@SUM(A1)");
        assert_eq!(inert("a; -1"), "a; '-1");
        assert_eq!(inert("Jean-Luc"), "Jean-Luc");
    }
}
