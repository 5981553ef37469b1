//! The language that a request asks for.

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use lozenge_languages::Language;

/// More wishes than any browser sends are not read.
const MOST_WISHES: usize = 32;

/// The language to answer in.
pub fn asked(headers: &HeaderMap) -> Language {
    named(headers).unwrap_or_default()
}

/// The most wanted language in `Accept-Language` that Lozenge has.
pub fn named(headers: &HeaderMap) -> Option<Language> {
    let lists = headers.get_all(ACCEPT_LANGUAGE).iter().filter_map(|list| list.to_str().ok());
    let wishes = lists.flat_map(|list| list.split(',')).take(MOST_WISHES).filter_map(|wish| {
        let (tag, weight) = match wish.split_once(';') {
            Some((tag, weight)) => (tag, weight.split_once('=')?.1.trim().parse().ok()?),
            None => (wish, 1.0_f32),
        };
        Language::of_tag(tag).filter(|_| weight > 0.0).map(|language| (language, weight))
    });
    wishes.reduce(|best, wish| if wish.1 > best.1 { wish } else { best }).map(|(best, _)| best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heaviest_known_wish_is_taken_and_the_first_of_equals() {
        for (header, tag) in [
            ("fr-CH, fr;q=0.9, RU;q=0.8, en;q=0.7", Some("ru")),
            ("en;q=0.2,zh-CN ; Q = 0.5", Some("zh")),
            ("ar, es", Some("ar")),
            ("es;q=0, ru;q=NaN, ar;q=much, *", None),
            ("", None),
        ] {
            let headers = HeaderMap::from_iter([(ACCEPT_LANGUAGE, header.parse().unwrap())]);
            assert_eq!(named(&headers).map(Language::tag), tag, "{header}");
        }
    }
}
