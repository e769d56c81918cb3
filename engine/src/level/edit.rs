use super::text::list_layout;
use super::{CHUNK, ChunkTiles, Header, Layer, LayerKey, Level, MAX_OBJECTS, Object, ObjectKey, Tile, TileMap};
use crate::json::{self, Layout};
use crate::{Error, Result, cells};
use glam::{IVec2, Vec2};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

/// An object this many units away is in the same part of the level.
const NEAR: f32 = 6.0;

/// A new value for one part of a level. Applying it gives the edit that undoes it.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Changes, deletes or brings back an object.
    Object(ObjectKey, Option<Object>),
    /// Repaints one chunk of a layer.
    Chunk(LayerKey, IVec2, Box<ChunkTiles>),
    /// Adds, removes, reorders or sets up layers.
    Layers(Vec<Layer>),
    /// Changes the scene's settings, the images or the categories.
    Header(Header),
    /// Replaces everything. [`Level::replacement`] makes one.
    Whole(Box<Level>),
}

/// What edits have touched, for a running world to follow.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    /// Objects that were added, changed or deleted.
    pub objects: Vec<ObjectKey>,
    /// Chunks that were painted, on any layer.
    pub chunks: Vec<IVec2>,
    /// Whether the layers themselves changed.
    pub layers: bool,
    /// Whether the header changed.
    pub header: bool,
}

impl Changes {
    /// Whether nothing was touched.
    pub fn is_empty(&self) -> bool {
        self.objects.is_empty() && self.chunks.is_empty() && !self.layers && !self.header
    }
}

impl Level {
    /// Makes the change, notes it in `changes`, and turns `edit` into its own undoing.
    pub fn apply(&mut self, edit: &mut Edit, changes: &mut Changes) {
        match edit {
            Edit::Object(key, object) => {
                *object = self.put(*key, object.take());
                changes.objects.push(*key);
            }
            Edit::Chunk(layer, at, tiles) => {
                Arc::make_mut(&mut self.tiles[layer.0 as usize]).swap(*at, tiles);
                changes.chunks.push(*at);
            }
            Edit::Layers(layers) => {
                std::mem::swap(&mut self.layers, layers);
                changes.layers = true;
            }
            Edit::Header(header) => {
                std::mem::swap(&mut self.header, header);
                changes.header = true;
            }
            Edit::Whole(other) => {
                std::mem::swap(self, other);
                let keys = (0..self.slots.len().max(other.slots.len()) as u32).map(ObjectKey);
                let is_same = |key| match (self.object(key), other.object(key)) {
                    (Some(new), Some(old)) => new.means_the_same_as(old),
                    (new, old) => new.is_none() && old.is_none(),
                };
                changes.objects.extend(keys.filter(|&key| !is_same(key)));
                (changes.layers, changes.header) = (true, true);
            }
        }
    }

    /// Whether `edit` would leave everything as it is.
    pub fn is_unchanged_by(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Object(key, object) => self.object(*key) == object.as_ref(),
            Edit::Chunk(layer, at, tiles) => match self.tiles(*layer).chunk(*at) {
                Some(chunk) => chunk.tiles() == &**tiles,
                None => tiles.iter().all(|tile| tile.is_empty()),
            },
            Edit::Layers(layers) => self.layers == *layers,
            Edit::Header(header) => self.header == *header,
            Edit::Whole(_) => false,
        }
    }

    /// How this file spells the category `name`. A name that its list lacks is added to `header`.
    fn spell_category(header: &mut Header, name: &str) -> Result<Value> {
        let Some(names) = header.categories() else { return Ok(name.into()) };
        let index = names.iter().position(|known| known.eq_ignore_ascii_case(name)).unwrap_or(names.len());
        if index == names.len() {
            let names = names.iter().map(|known| known.as_str()).chain([name]).collect();
            *header = header.with("categories", Some(&names))?;
        }
        Ok(index.into())
    }

    /// The edits that give the objects `keys` the category `name`.
    pub fn recategorize(&self, keys: impl IntoIterator<Item = ObjectKey>, name: &str) -> Result<Vec<Edit>> {
        let mut header = self.header.clone();
        let spelling = Self::spell_category(&mut header, name)?;
        let edit =
            |key| Some(self.object(key)?.with_category(name, &spelling).map(|object| Edit::Object(key, Some(object))));
        std::iter::once(Ok(Edit::Header(header))).chain(keys.into_iter().filter_map(edit)).collect()
    }

    /// The edits that rename a category, in the file's list and in all its objects.
    pub fn rename_category(&self, old: &str, new: &str) -> Result<Vec<Edit>> {
        let mut header = self.header.clone();
        if let Some(names) = self.header.categories() {
            let names = names.iter().map(|name| if name.eq_ignore_ascii_case(old) { new } else { name }).collect();
            header = header.with("categories", Some(&names))?;
        }
        let renamed = |(key, object): (ObjectKey, &Object)| {
            let by_index = Object::parse(object.text.clone(), |index| header.category_at(index))?;
            let object = if by_index.category() == new { by_index } else { object.with_category(new, &new.into())? };
            Ok(Edit::Object(key, Some(object)))
        };
        let objects = self.objects().filter(|(_, object)| object.category().eq_ignore_ascii_case(old));
        objects.map(renamed).chain([Ok(Edit::Header(header.clone()))]).collect()
    }

    /// The edits that add objects, each given as JSON with its category by name.
    ///
    /// They go into the file beside the nearest object and in its layout, so that two people who
    /// add objects in different places change different lines.
    pub fn add_objects(&mut self, values: impl IntoIterator<Item = Value>) -> Result<Vec<Edit>> {
        let (mut header, mut edits, mut place) = (self.header.clone(), Vec::new(), None);
        for mut value in values {
            let name =
                value["category"].as_str().ok_or_else(|| Error::invalid("an object needs a category"))?.to_owned();
            value["category"] = Self::spell_category(&mut header, &name)?;
            let read = |text: String| Object::parse(text.into(), |_| Ok(name.as_str().into()));
            let (previous, lead, layout) = match place.take() {
                Some(place) => place,
                None => self.place_near(read(value.to_string())?.shape().bounds().center()),
            };
            let object = read(format!("{lead}{}", layout.print(&value)))?;
            if self.count + edits.len() >= MAX_OBJECTS {
                return Err(Error::invalid(format!("a level has at most {MAX_OBJECTS} objects")));
            }
            let key = self.reserve_after(previous);
            place = Some((Some(key), lead, layout));
            edits.push(Edit::Object(key, Some(object)));
        }
        edits.push(Edit::Header(header));
        Ok(edits)
    }

    /// The slot to go after, and the white space and layout to copy.
    fn place_near(&self, point: Vec2) -> (Option<ObjectKey>, String, Layout) {
        let nearest = self.index().nearest(point).map(ObjectKey);
        let Some((key, object)) = nearest.and_then(|key| Some((key, self.object(key)?))) else {
            return (self.last, list_layout(&self.header.text).item_lead(false), Layout::Inline(" "));
        };
        // Going before it leaves its own lines alone. In an emptier level, its two sides must serve two places.
        let (offset, slot) = (point - object.shape().bounds().center(), &self.slots[key.index()]);
        let is_beyond = offset.length() > NEAR && offset.x + offset.y > 0.0 && self.count > 1;
        let previous = if is_beyond { slot.next.map(|_| key) } else { slot.previous };
        (previous, json::last_break(json::lead(object.text.as_str())).into(), Layout::of(object.text()))
    }

    /// A new, empty layer, to put into an [`Edit::Layers`].
    pub fn new_layer(&mut self, name: &str) -> Result<Layer> {
        let list = list_layout(&self.header.text);
        let text = list.item_lead(false) + &list.nested().print(&json!({"name": name, "tilesets": [], "chunks": {}}));
        let layer = Layer::parse(LayerKey(self.tiles.len() as u32), text)?;
        self.tiles.push(Arc::default());
        Ok(layer)
    }

    /// The edits that put each tile at its cell of `layer`. Cells beyond the limit are left out.
    pub fn paint(&self, layer: LayerKey, cells: impl IntoIterator<Item = (IVec2, Tile)>) -> Vec<Edit> {
        let (mut chunks, mut cells) = (BTreeMap::new(), cells.into_iter().peekable());
        while let Some(&(cell, _)) = cells.peek() {
            let (at, _) = TileMap::locate(cell);
            let tiles = chunks.entry(at.to_array()).or_insert_with(|| self.tiles(layer).copy_of(at));
            while let Some((cell, tile)) = cells.next_if(|&(cell, _)| TileMap::locate(cell).0 == at) {
                tiles[TileMap::locate(cell).1] = tile;
            }
        }
        let allowed = chunks.into_iter().filter(|(at, _)| TileMap::allows((*at).into()));
        allowed.map(|(at, tiles)| Edit::Chunk(layer, at.into(), tiles)).collect()
    }

    /// The edits that give each cell from `min` to `max` what `repaint` makes of it and its tile.
    pub fn paint_area(
        &self,
        layer: LayerKey,
        [min, max]: [IVec2; 2],
        mut repaint: impl FnMut(IVec2, Tile) -> Tile,
    ) -> Vec<Edit> {
        let edit = |at: IVec2| {
            let (mut tiles, first) = (self.tiles(layer).copy_of(at), at * CHUNK);
            for y in min.y.max(first.y)..=max.y.min(first.y + CHUNK - 1) {
                for x in min.x.max(first.x)..(max.x + 1).min(first.x + CHUNK) {
                    let tile = &mut tiles[TileMap::locate(IVec2::new(x, y)).1];
                    *tile = repaint(IVec2::new(x, y), *tile);
                }
            }
            Edit::Chunk(layer, at, tiles)
        };
        let chunks = cells(TileMap::locate(min).0, TileMap::locate(max).0).filter(|&at| TileMap::allows(at));
        chunks.map(edit).filter(|edit| !self.is_unchanged_by(edit)).collect()
    }
}
