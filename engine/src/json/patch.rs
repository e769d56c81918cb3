//! Changing JSON text without disturbing the rest of it.

use super::{Item, Layout, elements, members, number, parse_part};
use crate::Result;
use serde_json::Value;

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
    items: Vec<Item<'a>>,
    layout: Layout,
}

impl<'a> Container<'a> {
    fn new(text: &'a str, items: Vec<Item<'a>>) -> Self {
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
            let kept = container.items.iter().filter_map(|item| Some(container.changed(item, new.get(&*item.key)?)));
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
