//! A level from its text, and back.
//!
//! The text is kept as nested shells: the file with its lists hollowed out, and the pieces that
//! were in them. Saving only puts the pieces back.

use super::{Header, Layer, LayerKey, Level, MAX_OBJECTS, Object, ObjectKey, Paged, Slot, TileMap};
use crate::json::{self, Item, Layout};
use crate::{Error, Result};
use std::{borrow::Borrow, ops::Range, sync::Arc};

/// A part of a shared text.
#[derive(Clone)]
pub(super) struct Span {
    source: Arc<String>,
    range: Range<u32>,
}

impl Span {
    pub fn as_str(&self) -> &str {
        &self.source[self.range.start as usize..self.range.end as usize]
    }

    fn part(&self, range: &Range<usize>) -> Self {
        Self {
            source: self.source.clone(),
            range: self.range.start + range.start as u32..self.range.start + range.end as u32,
        }
    }
}

impl From<String> for Span {
    fn from(text: String) -> Self {
        Self { range: 0..text.len() as u32, source: Arc::new(text) }
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl std::fmt::Debug for Span {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.as_str().fmt(f)
    }
}

/// A list inside a larger text.
struct List {
    text: Span,
    items: Vec<Item>,
}

/// Finds the list that is the member `key` of `owner`.
fn list(owner: &Span, members: &[Item], key: &str, read: fn(&str) -> Result<Vec<Item>>) -> Result<Option<List>> {
    let mut found = members.iter().filter(|member| member.key.eq_ignore_ascii_case(key));
    let Some(member) = found.next() else { return Ok(None) };
    if found.next().is_some() {
        return Err(Error::invalid(format!("`{key}` is there twice")));
    }
    let text = owner.part(&member.value);
    Ok(Some(List { items: read(text.as_str()).map_err(|error| error.at(key))?, text }))
}

/// `owner` without the items of `lists`.
fn hollow<'a>(owner: &Span, lists: impl IntoIterator<Item = &'a List>) -> String {
    let cut = |list: &List| {
        let start = (list.text.range.start - owner.range.start) as usize;
        Some(start + 1..start + list.items.last()?.piece.end)
    };
    let mut cuts: Vec<_> = lists.into_iter().filter_map(cut).collect();
    cuts.sort_by_key(|cut| cut.start);
    let (mut shell, mut from) = (String::new(), 0);
    for cut in cuts {
        shell.push_str(&owner.as_str()[from..cut.start]);
        from = cut.end;
    }
    shell + &owner.as_str()[from..]
}

/// The layout for new items of a list in `shell`.
pub(super) fn list_layout(shell: &str) -> Layout {
    Layout::of(shell).nested()
}

/// `shell` with `pieces` in its hollow member `key`, which is added as `empty` if it is missing.
/// A list that `was_empty` in the file has no line for its closing bracket yet.
fn fill(shell: &str, key: &str, empty: &str, was_empty: bool, pieces: &[impl Borrow<str>]) -> Result<String> {
    if pieces.is_empty() {
        return Ok(shell.to_owned());
    }
    let Some(member) = json::members(shell)?.into_iter().find(|member| member.key.eq_ignore_ascii_case(key)) else {
        return fill(&json::with_member(shell, key, Some(&json::parse(empty)?))?, key, empty, was_empty, pieces);
    };
    let (before, after) = shell.split_at(member.value.start + 1);
    let mut text =
        String::with_capacity(shell.len() + pieces.iter().map(|piece| piece.borrow().len() + 1).sum::<usize>() + 64);
    text.push_str(before);
    for piece in pieces {
        text.push_str(piece.borrow());
        text.push(',');
    }
    text.pop();
    if was_empty && member.value.len() == 2 {
        text.push_str(list_layout(shell).closing());
    }
    Ok(text + after)
}

fn parse_layer(key: LayerKey, text: &Span) -> Result<(Layer, TileMap)> {
    let members = json::members(text.as_str())?;
    let chunks = list(text, &members, "chunks", json::members)?;
    let mut tiles = TileMap::default();
    for (chunks, item) in chunks.iter().flat_map(|chunks| chunks.items.iter().map(move |item| (&chunks.text, item))) {
        let added = tiles.add_parsed(&item.key, chunks.part(&item.piece), chunks.part(&item.value).as_str());
        added.map_err(|error| error.at(format_args!("chunk \"{}\"", item.key)))?;
    }
    Ok((Layer::parse(key, hollow(text, &chunks))?, tiles))
}

impl Level {
    /// Reads a level. The error names the object or layer, and the field.
    pub fn parse(text: String) -> Result<Self> {
        let file = Span::from(text);
        let members = json::members(file.as_str())?;
        let objects = list(&file, &members, "objects", json::elements)?;
        let layers = list(&file, &members, "layers", json::elements)?;
        let mut level = Self::with_header(Header::parse(hollow(&file, objects.iter().chain(&layers)))?);
        let objects = objects.ok_or_else(|| Error::invalid("this is not a level: it has no `objects` list"))?;
        if objects.items.len() > MAX_OBJECTS {
            return Err(Error::invalid(format!(
                "it has {} objects, but the limit is {MAX_OBJECTS}",
                objects.items.len()
            )));
        }
        let count = objects.items.len();
        let key_at = |index: usize| (index < count).then_some(ObjectKey(index as u32));
        level.slots = Paged::try_from_fn(count, |index| {
            let text = objects.text.part(&objects.items[index].piece);
            let object = Object::parse(text, |category| level.header.category_at(category));
            let object = object.map_err(|error| error.at(format_args!("object {index}")))?;
            level.index.set(index as u32, object.shape().bounds());
            Ok(Slot { object: Some(object), previous: key_at(index.wrapping_sub(1)), next: key_at(index + 1) })
        })?;
        (level.count, level.first, level.last) = (count, key_at(0), key_at(count.wrapping_sub(1)));
        for (index, text) in
            layers.iter().flat_map(|list| list.items.iter().map(|item| list.text.part(&item.piece))).enumerate()
        {
            let (layer, tiles) =
                parse_layer(LayerKey(index as u32), &text).map_err(|error| error.at(format_args!("layer {index}")))?;
            level.layers.push(layer);
            level.tiles.push(tiles.into());
        }
        (level.came_with_objects, level.came_with_layers) = (level.count > 0, !level.layers.is_empty());
        Ok(level)
    }

    /// The text to save. All that was not edited has the bytes it was read with.
    pub fn to_text(&self) -> Result<String> {
        let layer = |layer: &Layer| {
            let tiles = self.tiles(layer.key);
            fill(&layer.text, "chunks", "{}", tiles.loaded == 0, &tiles.to_pieces(&list_layout(&layer.text))?)
        };
        let layers = self.layers.iter().map(layer).collect::<Result<Vec<_>>>()?;
        let objects: Vec<_> = self.objects().map(|(_, object)| object.text.as_str()).collect();
        let shell = fill(&self.header.text, "layers", "[]", !self.came_with_layers, &layers)?;
        fill(&shell, "objects", "[]", !self.came_with_objects, &objects)
    }
}
