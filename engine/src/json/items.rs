//! Where the items of an array or an object lie in its text. serde_json reads each; only the commas are read here.

use super::parse;
use crate::{Error, Result};
use serde::de::{Deserialize, IgnoredAny};
use std::{borrow::Cow, ops::Range};

/// A key, which is only copied if it has escapes in it.
#[derive(Default, serde::Deserialize)]
#[serde(transparent)]
pub(crate) struct Key<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// One element of an array or member of an object, as places in the container's text.
pub(crate) struct Item<'a> {
    /// Empty in an array.
    pub key: Cow<'a, str>,
    /// All of it between the commas, white space included.
    pub piece: Range<usize>,
    pub value: Range<usize>,
}

/// The value that begins at `start`, and where it ends.
#[inline]
pub(crate) fn value_at<'a, T: Deserialize<'a>>(text: &'a str, start: usize) -> Option<(T, usize)> {
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter();
    Some((values.next()?.ok()?, start + values.byte_offset()))
}

/// Where the value that begins at `start` ends.
pub(crate) fn end_of(text: &str, start: usize) -> Option<usize> {
    value_at::<IgnoredAny>(text, start).map(|(_, end)| end)
}

/// The first byte from `from` on that is no white space, with its place.
#[inline]
fn next_mark(text: &str, from: usize) -> Option<(usize, u8)> {
    (from..).zip(text[from..].bytes()).find(|(_, byte)| !matches!(byte, b' ' | b'\n' | b'\r' | b'\t'))
}

/// Walks the container whose bracket is at `open`, and returns where it ends, unless it is not valid.
/// `read` is given each key and the start of its value, and tells what it made of that and where it ends.
pub(crate) fn walk<'a, T>(
    text: &'a str,
    open: usize,
    mut read: impl FnMut(&str, usize) -> Option<(T, usize)>,
    mut keep: impl FnMut(Item<'a>, T),
) -> Option<usize> {
    let close = if text[open..].starts_with('{') { b'}' } else { b']' };
    let mut start = open + 1;
    if let Some((end, _)) = next_mark(text, start).filter(|(_, mark)| *mark == close) {
        return Some(end + 1);
    }
    loop {
        let (mut key, mut from) = (Key::default(), start);
        if close == b'}' {
            (key, from) = value_at(text, start)?;
            from = next_mark(text, from).filter(|(_, mark)| *mark == b':')?.0 + 1;
        }
        let from = next_mark(text, from)?.0;
        let (made, end) = read(&key.0, from)?;
        let (after, mark) = next_mark(text, end).filter(|(_, mark)| [b',', close].contains(mark))?;
        keep(Item { key: key.0, piece: start..if mark == close { end } else { after }, value: from..end }, made);
        start = after + 1;
        if mark == close {
            return Some(start);
        }
    }
}

/// The items of the container that `text` is, if that is valid and begins with `bracket`.
fn items(text: &str, bracket: u8, mut skip: impl FnMut(&str, usize) -> Option<usize>) -> Option<Vec<Item<'_>>> {
    let (open, _) =
        next_mark(text, text.len() - text.trim_start_matches('\u{feff}').len()).filter(|mark| mark.1 == bracket)?;
    let mut items = Vec::with_capacity(8);
    let end = walk(text, open, |key, start| Some(((), skip(key, start)?)), |item, ()| items.push(item))?;
    next_mark(text, end).is_none().then_some(items)
}

/// Why `text` has no items: a fault in its syntax, or else that it is not what was `expected`.
fn cause(text: &str, expected: &str) -> Error {
    parse::<IgnoredAny>(text).err().unwrap_or_else(|| Error::invalid(format!("expected {expected}")))
}

/// Like [`members`], but `skip` gets from the start of each value to its end, and may read it on the way.
pub(crate) fn members_with(text: &str, skip: impl FnMut(&str, usize) -> Option<usize>) -> Result<Vec<Item<'_>>> {
    items(text, b'{', skip).ok_or_else(|| cause(text, "a JSON object, in curly brackets"))
}

/// The members of the object in `text`.
pub(crate) fn members(text: &str) -> Result<Vec<Item<'_>>> {
    members_with(text, |_, start| end_of(text, start))
}

/// The elements of the array in `text`.
pub(crate) fn elements(text: &str) -> Result<Vec<Item<'_>>> {
    items(text, b'[', |_, start| end_of(text, start)).ok_or_else(|| cause(text, "a list, in square brackets"))
}
