//! Reading JSON with errors that name the field, and changing it without disturbing the rest of the text.

mod items;
mod layout;
mod patch;

pub use patch::{patch, with_member};

pub(crate) use items::{Item, Key, elements, end_of, members, members_with, value_at, walk};
pub(crate) use layout::{Layout, last_break, lead};
pub(crate) use patch::with_numbers;

use crate::{Error, Result};
use serde::Deserialize;
use serde_json::Value;

/// Reads `text`, which may begin with a byte-order mark.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|plain| {
        // Tracking the path is slow, so only a second reading does it.
        match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)) {
            _ if text.trim().is_empty() => Error::invalid("the file is empty"),
            _ if plain.is_eof() => {
                Error::invalid(format!("the file is truncated: it ends early, at line {}", plain.line()))
            }
            Err(error) if plain.is_data() => Error::invalid(in_plain_words(error.to_string())),
            _ => Error::invalid(format!("this is not valid JSON: {plain}")),
        }
    })
}

/// serde names types as Rust does.
fn in_plain_words(message: String) -> String {
    let words = [
        ("f32", "a number"),
        ("f64", "a number"),
        ("i32", "a whole number"),
        ("u32", "a whole number from 0 up"),
        ("u8", "a whole number from 0 to 255"),
        ("usize", "a whole number from 0 up"),
        ("a sequence", "a list"),
        ("a map", "an object"),
        ("struct ", "an object: "),
    ];
    words.iter().fold(message, |message, (rust, plain)| {
        message.replace(&format!("expected {rust}"), &format!("expected {plain}"))
    })
}

/// Like [`parse`] for a part of a file, whose own line numbers would mislead.
pub(crate) fn parse_part<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    parse(text).map_err(|error| {
        let message = error.to_string();
        Error::invalid(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
}

/// `value` with the fewest digits that read back the same, and no fraction if it is whole.
pub fn number(value: f32) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e9 {
        return Value::from(value as i64);
    }
    value.to_string().parse::<f64>().map_or(Value::Null, Value::from)
}
