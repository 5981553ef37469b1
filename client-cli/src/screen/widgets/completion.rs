//! Completing a move or an order that is being typed.

use lozenge_rules::Notation;

/// The legal moves and the orders that begin as `typed` does.
pub(in crate::screen) fn candidates<'a>(
    typed: &str,
    legal: &[Notation],
    orders: impl IntoIterator<Item = &'a str>,
) -> Vec<String> {
    let typed = fold(typed);
    let mut found: Vec<_> = legal.iter().map(Notation::to_string).collect();
    found.sort_unstable();
    // An order's form ends in capitals where it takes more words.
    found.extend(orders.into_iter().map(|form| form.trim_end_matches(char::is_uppercase).into()));
    found.retain(|candidate| !typed.is_empty() && fold(candidate).starts_with(&typed));
    found
}

/// What Tab makes of `typed`: all that the candidates have in common, or else the next of them.
pub(in crate::screen) fn complete<'a>(typed: &str, candidates: &'a [String]) -> Option<&'a str> {
    let common = common_start(candidates);
    if common.chars().count() > typed.chars().count() {
        return Some(common);
    }
    let next = candidates.iter().position(|candidate| candidate == typed).map_or(0, |at| at + 1);
    candidates.get(next).or(candidates.first()).map(String::as_str)
}

/// All that the candidates have in common.
fn common_start(candidates: &[String]) -> &str {
    let Some((first, rest)) = candidates.split_first() else { return "" };
    let mut ends = (0..=first.len()).rev().filter_map(|end| first.get(..end));
    ends.find(|start| rest.iter().all(|other| other.starts_with(start))).unwrap_or("")
}

/// Letter case and what parts a move's halves make no difference.
fn fold(text: &str) -> String {
    let letters = text.trim_start().chars().map(|c| match c {
        '♣' => 'c',
        '♦' => 'd',
        '♥' => 'h',
        '♠' => 's',
        _ => c.to_ascii_lowercase(),
    });
    let mut folded = String::new();
    for c in letters {
        // A minus sign after `@`, `:` or `,` is part of a number, and is kept.
        let is_sign = c == '-' && folded.ends_with([' ', ',', ':']);
        match c {
            ' ' | '@' | '-' if !is_sign => folded.extend((!folded.ends_with(' ')).then_some(' ')),
            _ => folded.push(c),
        }
    }
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_completed_however_it_is_typed() {
        let legal = ["8D@0,1", "8D@-1,0", "8D@1,0", "n4-m5"].map(Notation::from);
        assert_eq!(candidates("8♦ -", &legal, []), ["8D@-1,0"]);
        assert_eq!(candidates("8d@1", &legal, []), ["8D@1,0"]);
        assert_eq!(candidates("N4 M", &legal, []), ["n4-m5"]);
        assert_eq!(common_start(&candidates("8", &legal, [])), "8D@");
    }

    #[test]
    fn an_order_is_completed_up_to_its_argument() {
        assert_eq!(candidates("sa", &[], ["say TEXT"]), ["say "]);
    }
}
