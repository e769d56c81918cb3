//! Reading JSON with errors that name the field, and changing it without disturbing the rest of the text.

use crate::{Error, Result};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::{Value, value::RawValue};
use smol_str::SmolStr;
use std::{fmt, ops::Range};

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

/// One element of an array or member of an object, as places in the container's text.
pub(crate) struct Item {
    /// Empty in an array.
    pub key: SmolStr,
    /// All of it between the commas, white space included.
    pub piece: Range<usize>,
    pub value: Range<usize>,
}

struct Members<'a>(Vec<(SmolStr, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn locate<'a>(text: &'a str, values: impl Iterator<Item = (SmolStr, &'a RawValue)>) -> Vec<Item> {
    let mut start = text.find(['{', '[']).map_or(0, |open| open + 1);
    let item = |(key, raw): (SmolStr, &RawValue)| {
        let from = raw.get().as_ptr().addr() - text.as_ptr().addr();
        let value = from..from + raw.get().len();
        let after = text[value.end..].trim_start();
        let piece = start..if after.starts_with(',') { text.len() - after.len() } else { value.end };
        start = piece.end + 1;
        Item { key, piece, value }
    };
    values.map(item).collect()
}

/// The members of the object in `text`.
pub(crate) fn members(text: &str) -> Result<Vec<Item>> {
    Ok(locate(text, parse::<Members>(text)?.0.into_iter()))
}

/// The elements of the array in `text`.
pub(crate) fn elements(text: &str) -> Result<Vec<Item>> {
    Ok(locate(text, parse_part::<Vec<&RawValue>>(text)?.into_iter().map(|raw| (SmolStr::default(), raw))))
}

/// The white space that `text` begins with.
pub(crate) fn lead(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

/// How a container is laid out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Layout {
    /// On one line, with this after colons and commas.
    Inline(&'static str),
    /// An item a line. `outer` is the line break and indentation before the closing bracket.
    Expanded { outer: String, unit: String },
}

impl Layout {
    /// The layout of the container in `text`.
    pub fn of(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim();
        let inside = text.get(1..text.len().saturating_sub(1)).unwrap_or_default();
        let (first, last) = (last_break(lead(inside)), last_break(&inside[inside.trim_end().len()..]));
        match first.strip_prefix(last) {
            Some(unit) if last.contains('\n') => {
                Self::Expanded { outer: last.into(), unit: if inside.trim().is_empty() { "  " } else { unit }.into() }
            }
            _ => Self::Inline(if inside.contains("\":") && !inside.contains("\": ") { "" } else { " " }),
        }
    }

    /// What goes before an item.
    pub fn item_lead(&self, is_first: bool) -> String {
        match self {
            Self::Inline(space) => if is_first { "" } else { space }.into(),
            Self::Expanded { outer, unit } => format!("{outer}{unit}"),
        }
    }

    /// The same layout, one level deeper.
    pub fn nested(&self) -> Self {
        match self {
            Self::Inline(_) => self.clone(),
            Self::Expanded { unit, .. } => Self::Expanded { outer: self.item_lead(false), unit: unit.clone() },
        }
    }

    /// What goes before the closing bracket.
    pub fn closing(&self) -> &str {
        if let Self::Expanded { outer, .. } = self { outer } else { "" }
    }

    /// A member's key, up to its value.
    pub fn key(&self, key: &str) -> String {
        format!("{}:{}", Value::from(key), if let Self::Inline(space) = self { space } else { " " })
    }

    /// `value` as text in this layout.
    pub fn print(&self, value: &Value) -> String {
        let (open, close, items): (_, _, Vec<_>) = match value {
            Value::Object(map) if !map.is_empty() => {
                ('{', '}', map.iter().map(|(key, value)| (self.key(key), value)).collect())
            }
            Value::Array(list) if !list.is_empty() => {
                ('[', ']', list.iter().map(|value| (String::new(), value)).collect())
            }
            _ => return value.to_string(),
        };
        let nested = self.nested();
        let pieces =
            items.iter().enumerate().map(|(i, (key, value))| self.item_lead(i == 0) + key + &nested.print(value));
        format!("{open}{}{}{close}", pieces.collect::<Vec<_>>().join(","), self.closing())
    }
}

/// White space from its last line break on, so that blank lines are not copied.
pub(crate) fn last_break(space: &str) -> &str {
    let at = space.rfind('\n').unwrap_or(0);
    &space[if space[..at].ends_with('\r') { at - 1 } else { at }..]
}

fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            a.as_f64().map(|a| a as f32) == b.as_f64().map(|b| b as f32)
        }
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b)),
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| is_same(a, b)))
        }
        _ => a == b,
    }
}

/// A container's text, taken apart to be put together again with some items changed.
struct Container<'a> {
    text: &'a str,
    items: Vec<Item>,
    layout: Layout,
}

impl<'a> Container<'a> {
    fn new(text: &'a str, items: Vec<Item>) -> Self {
        Self { text, items, layout: Layout::of(text) }
    }

    /// New values copy the last sibling that is a container with something in it.
    fn layout_of_new(&self) -> Layout {
        let siblings = self.items.iter().rev().map(|item| &self.text[item.value.clone()]);
        let mut containers = siblings.filter(|text| text.starts_with(['{', '[']) && text.len() > 2);
        containers.next().map_or_else(|| self.layout.nested(), Layout::of)
    }

    fn kept(&self, item: &Item) -> String {
        self.text[item.piece.clone()].to_owned()
    }

    fn changed(&self, item: &Item, new: &Value) -> Result<String> {
        let value = patch_value(&self.text[item.value.clone()], new, &|| self.layout_of_new())?;
        Ok([&self.text[item.piece.start..item.value.start], &value, &self.text[item.value.end..item.piece.end]]
            .concat())
    }

    fn added(&self, key: Option<&str>, new: &Value, is_first: bool) -> String {
        self.layout.item_lead(is_first)
            + &key.map(|key| self.layout.key(key)).unwrap_or_default()
            + &self.layout_of_new().print(new)
    }

    fn with_pieces(&self, pieces: &[String]) -> String {
        let open = self.text.find(['{', '[']).map_or(0, |open| open + 1);
        let end = self.items.last().map_or(open, |item| item.piece.end);
        [&self.text[..open], &pieces.join(","), &self.text[end..]].concat()
    }
}

fn patch_value(text: &str, new: &Value, layout_of_new: &dyn Fn() -> Layout) -> Result<String> {
    let old: Value = parse_part(text)?;
    match (&old, new) {
        _ if is_same(&old, new) => Ok(text.to_owned()),
        (Value::Object(old), Value::Object(new)) if !old.is_empty() && !new.is_empty() => {
            let container = Container::new(text, members(text)?);
            let kept =
                container.items.iter().filter_map(|item| Some(container.changed(item, new.get(item.key.as_str())?)));
            let mut pieces = kept.collect::<Result<Vec<_>>>()?;
            for (key, value) in new.iter().filter(|(key, _)| !old.contains_key(*key)) {
                pieces.push(container.added(Some(key), value, pieces.is_empty()));
            }
            Ok(container.with_pieces(&pieces))
        }
        (Value::Array(old), Value::Array(new)) if !old.is_empty() && !new.is_empty() => {
            let container = Container::new(text, elements(text)?);
            let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| is_same(a, b)).count();
            let (front, back) = container.items.split_at(old.len() - same_end);
            let piece = |(index, value)| match front.get(index) {
                Some(item) => container.changed(item, value),
                None => Ok(container.added(None, value, index == 0)),
            };
            let pieces = new[..new.len() - same_end].iter().enumerate().map(piece);
            Ok(container.with_pieces(
                &pieces.chain(back.iter().map(|item| Ok(container.kept(item)))).collect::<Result<Vec<_>>>()?,
            ))
        }
        (Value::Number(_), Value::Number(whole)) if text.ends_with(".0") && !whole.is_f64() => Ok(format!("{whole}.0")),
        _ => Ok(layout_of_new().print(new)),
    }
}

/// `text` changed to hold `new`. Whatever is the same keeps its bytes, and new text copies its neighbours' layout.
pub fn patch(text: &str, new: &Value) -> Result<String> {
    patch_value(text, new, &|| Layout::of(text))
}

/// The object in `text` with the member `key`, in any letter case, set or removed.
pub fn with_member(text: &str, key: &str, new: Option<&Value>) -> Result<String> {
    let container = Container::new(text, members(text)?);
    let is_target = |item: &Item| item.key.eq_ignore_ascii_case(key);
    let piece = |item| {
        if is_target(item) { new.map(|new| container.changed(item, new)) } else { Some(Ok(container.kept(item))) }
    };
    let mut pieces = container.items.iter().filter_map(piece).collect::<Result<Vec<_>>>()?;
    if let Some(new) = new.filter(|_| !container.items.iter().any(is_target)) {
        pieces.push(container.added(Some(key), new, pieces.is_empty()));
    }
    Ok(container.with_pieces(&pieces))
}

/// The object in `text` with new `numbers` in those of its members that they name.
pub(crate) fn with_numbers(text: &str, numbers: &[(&str, f32)]) -> Result<String> {
    let (mut changed, mut copied) = (String::with_capacity(text.len() + 16), 0);
    for Item { key, value, .. } in members(text)? {
        let new = numbers.iter().find(|(name, new)| *name == key && text[value.clone()].parse() != Ok(*new));
        if let Some(&(_, new)) = new {
            changed.extend([&text[copied..value.start], &patch(&text[value.clone()], &number(new))?]);
            copied = value.end;
        }
    }
    Ok(changed + &text[copied..])
}
