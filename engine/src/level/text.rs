//! A level from its text, and back.
//!
//! The text is kept as nested shells: the file with its lists hollowed out, and the pieces that
//! were in them. Saving only puts the pieces back.

use super::object::Fields;
use super::{Header, Layer, LayerKey, Level, MAX_OBJECTS, Object, TileMap};
use crate::json::{self, Item, Layout};
use crate::{Error, Result};
use std::{borrow::Borrow, cell::Cell, ops::Range, sync::Arc};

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

/// The list that is the member `key` of `owner`.
fn list(owner: &Span, members: &[Item], key: &str) -> Result<Option<Span>> {
    let mut found = members.iter().filter(|member| member.key.eq_ignore_ascii_case(key));
    match (found.next(), found.next()) {
        (_, Some(_)) => Err(Error::invalid(format!("`{key}` is there twice"))),
        (member, None) => Ok(member.map(|member| owner.part(&member.value))),
    }
}

/// Each item of `list`, with that list.
fn items_of<'a>(
    list: &'a Option<Span>,
    key: &str,
    read: fn(&str) -> Result<Vec<Item>>,
) -> Result<impl Iterator<Item = (&'a Span, Item<'a>)> + use<'a>> {
    let items = list.as_ref().map_or(Ok(Vec::new()), |list| read(list.as_str())).map_err(|error| error.at(key))?;
    Ok(list.iter().cycle().zip(items))
}

/// `owner` without the items of `lists`.
fn hollow<'a>(owner: &Span, lists: impl IntoIterator<Item = &'a Span>) -> String {
    let cut = |list: &Span| {
        let start = (list.range.start - owner.range.start) as usize;
        start + 1..start + list.as_str().strip_suffix([']', '}']).unwrap_or("[").trim_end().len()
    };
    let mut cuts: Vec<_> = lists.into_iter().map(cut).collect();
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
    let chunks = list(text, &members, "chunks")?;
    let mut tiles = TileMap::default();
    for (chunks, item) in items_of(&chunks, "chunks", json::members)? {
        let added = tiles.add_parsed(&item.key, chunks.part(&item.piece), chunks.part(&item.value).as_str());
        added.map_err(|error| error.at(format_args!("chunk \"{}\"", item.key)))?;
    }
    Ok((Layer::parse(key, hollow(text, &chunks))?, tiles))
}

/// What reading the objects leaves for later, since the header may come after them, and its faults go first.
#[derive(Default)]
struct Unsettled {
    /// The objects that give their category as an index.
    numbered: Vec<(usize, i64)>,
    first_fault: Option<Error>,
    /// How many there are in the file, read or not.
    count: usize,
}

fn in_object(index: usize) -> impl FnOnce(Error) -> Error {
    move |error| error.at(format_args!("object {index}"))
}

impl Level {
    /// Reads the list of objects whose bracket is at `open`, and returns where it ends.
    fn read_objects(&mut self, file: &Span, open: usize, unsettled: &mut Unsettled) -> Option<usize> {
        let (text, is_over) = (file.as_str(), Cell::new(false));
        let read = |_: &str, start| {
            let fields = (!is_over.get()).then(|| json::value_at::<Fields>(text, start)).flatten();
            fields.map(|(fields, end)| (Some(fields), end)).or_else(|| Some((None, json::end_of(text, start)?)))
        };
        json::walk(text, open, read, |item, fields| {
            if !is_over.get() {
                unsettled.first_fault = self.append(file.part(&item.piece), fields, &mut unsettled.numbered).err();
                is_over.set(unsettled.first_fault.is_some() || self.count == MAX_OBJECTS);
            }
            unsettled.count += 1;
        })
    }

    /// Adds the next object of the file. Without `fields`, a second reading of its `text` tells what is wrong with it.
    fn append(&mut self, text: Span, fields: Option<Fields>, numbered: &mut Vec<(usize, i64)>) -> Result<()> {
        let index = self.count;
        let fields = fields.map_or_else(|| json::parse_part(text.as_str()), Ok).map_err(in_object(index))?;
        let mut category = None;
        let later = |number| {
            category = Some((index, number));
            Ok(Default::default())
        };
        let object = Object::new(text, fields, later).map_err(in_object(index))?;
        numbered.extend(category);
        let key = self.reserve_after(self.last);
        self.put(key, Some(object));
        Ok(())
    }

    /// Reads a level. The error names the object or layer, and the field.
    pub fn parse(text: String) -> Result<Self> {
        let (file, mut level, mut unsettled) = (Span::from(text), Self::default(), Unsettled::default());
        // The objects are most of a large file, so they are read on the one pass over it.
        let members = json::members_with(file.as_str(), |key, start| {
            match key.eq_ignore_ascii_case("objects") && file.as_str()[start..].starts_with('[') {
                true => level.read_objects(&file, start, &mut unsettled),
                false => json::end_of(file.as_str(), start),
            }
        })?;
        let (objects, layers) = (list(&file, &members, "objects")?, list(&file, &members, "layers")?);
        if unsettled.count == 0 {
            items_of(&objects, "objects", json::elements).map(drop)?;
        }
        let layer_items = items_of(&layers, "layers", json::elements)?;
        level.header = Header::parse(hollow(&file, objects.iter().chain(&layers)))?;
        objects.ok_or_else(|| Error::invalid("this is not a level: it has no `objects` list"))?;
        if unsettled.count > MAX_OBJECTS {
            return Err(Error::invalid(format!("it has {} objects, but the limit is {MAX_OBJECTS}", unsettled.count)));
        }
        for (index, number) in unsettled.numbered {
            if let Some(object) = &mut level.slots[index].object {
                object.category = level.header.category_at(number).map_err(in_object(index))?;
            }
        }
        unsettled.first_fault.map_or(Ok(()), Err)?;
        for (index, (list, item)) in layer_items.enumerate() {
            let layer = parse_layer(LayerKey(index as u32), &list.part(&item.piece));
            let (layer, tiles) = layer.map_err(|error| error.at(format_args!("layer {index}")))?;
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
