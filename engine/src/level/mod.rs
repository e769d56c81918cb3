//! The level document: objects, tile layers and images, saved with every untouched byte kept.

mod edit;
mod header;
mod history;
mod object;
mod paged;
mod rekey;
mod shape;
mod text;
mod tile;
mod tile_map;

pub use edit::{Changes, Edit};
pub use header::{Header, Image, Layer, LayerKey, LayerSettings};
pub use history::History;
pub use object::{Object, Properties};
pub use shape::{LINE_THICKNESS, RectData, Shape, tidy};
pub use tile::{Flip, Tile};
pub use tile_map::{CHUNK, Chunk, ChunkTiles, TileMap, TileReader};

use crate::{Quadtree, Rect};
use paged::Paged;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use std::sync::{Arc, OnceLock};
use text::Span;

/// The newest level format that this version reads and writes.
pub const FORMAT: u32 = 1;
/// The most objects in a level.
pub const MAX_OBJECTS: usize = 1_000_000;
/// No coordinate lies farther from zero.
pub const MAX_COORDINATE: f32 = 16_384.0;

/// Names an object for as long as its level is open, through edits, undo and reloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectKey(u32);

impl ObjectKey {
    /// A small number, to keep things about objects in a list.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place in the file's order. A deleted object leaves its slot, so that undo puts it back there.
#[derive(Clone, Debug, Default)]
struct Slot {
    object: Option<Object>,
    previous: Option<ObjectKey>,
    next: Option<ObjectKey>,
}

/// A level. Read one with [`Level::parse`], and change it with [`Level::apply`].
#[derive(Clone, Debug)]
pub struct Level {
    header: Header,
    slots: Paged<Slot>,
    first: Option<ObjectKey>,
    last: Option<ObjectKey>,
    count: usize,
    /// Made when it is first asked, which most play never does.
    index: OnceLock<Quadtree>,
    /// The first object with each id. It is made when asked, and dropped by an edit.
    ids: OnceLock<Arc<FxHashMap<SmolStr, ObjectKey>>>,
    layers: Vec<Layer>,
    /// By [`LayerKey`]. A deleted layer keeps its tiles, for undo.
    tiles: Vec<Arc<TileMap>>,
    came_with_objects: bool,
    came_with_layers: bool,
}

impl Default for Level {
    /// A level with nothing in it.
    fn default() -> Self {
        let text =
            format!("{{\n  \"format\": {FORMAT},\n  \"scene\": {{}},\n  \"layers\": [],\n  \"objects\": []\n}}\n");
        Self {
            header: Header { text, settings: header::Settings::default() },
            slots: Paged::default(),
            first: None,
            last: None,
            count: 0,
            index: OnceLock::new(),
            ids: OnceLock::new(),
            layers: Vec::new(),
            tiles: Vec::new(),
            came_with_objects: false,
            came_with_layers: false,
        }
    }
}

impl Level {
    /// All but the objects and tile layers.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The settings of the whole scene, which the game gives meaning to.
    pub fn scene(&self) -> &Properties {
        &self.header.settings.scene
    }

    /// The background images and overlays, back to front.
    pub fn images(&self) -> &[Image] {
        &self.header.settings.images
    }

    /// Whether `image` is behind or in front of all layers, and not between two.
    pub fn is_loose(&self, image: &Image) -> bool {
        self.layers.iter().all(|layer| image.over.as_ref() != Some(&layer.settings.name))
    }

    /// The images that lie right over `layer`.
    pub fn images_over<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = &'a Image> {
        self.images().iter().filter(|image| image.over.as_ref() == Some(&layer.settings.name))
    }

    /// Texels to a unit in its tiles and images, if it says so.
    pub fn grid(&self) -> Option<glam::Vec2> {
        self.header.settings.grid.map(|grid| grid.as_vec2())
    }

    /// The tile layers, bottom first.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layer `key`, unless it was deleted.
    pub fn layer(&self, key: LayerKey) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.key == key)
    }

    /// The tiles of a layer of this level.
    pub fn tiles(&self, layer: LayerKey) -> &TileMap {
        &self.tiles[layer.0 as usize]
    }

    /// How many objects there are.
    pub fn object_count(&self) -> usize {
        self.count
    }

    /// The object `key`, unless it was deleted.
    #[inline]
    pub fn object(&self, key: ObjectKey) -> Option<&Object> {
        self.slots.get(key.index())?.object.as_ref()
    }

    /// The objects, in the file's order.
    pub fn objects(&self) -> impl Iterator<Item = (ObjectKey, &Object)> {
        let keys = std::iter::successors(self.first, |key| self.slots[key.index()].next);
        keys.filter_map(|key| Some((key, self.object(key)?)))
    }

    /// The first object with that id.
    pub fn object_with_id(&self, id: &str) -> Option<(ObjectKey, &Object)> {
        let ids = self.ids.get_or_init(|| {
            let mut ids = FxHashMap::default();
            self.objects().for_each(|(key, object)| _ = ids.entry(object.id().clone()).or_insert(key));
            ids.into()
        });
        ids.get(id).filter(|_| !id.is_empty()).and_then(|&key| Some((key, self.object(key)?)))
    }

    /// Calls `found` with each object whose bounds touch `area`.
    pub fn objects_in<'a>(&'a self, area: Rect, mut found: impl FnMut(ObjectKey, &'a Object)) {
        self.index().in_rect(area, |index| {
            if let Some(object) = self.object(ObjectKey(index)) {
                found(ObjectKey(index), object);
            }
        });
    }

    /// Whether more than `count` objects touch `area`. It looks at little more than that many.
    pub fn has_more_in(&self, area: Rect, count: usize) -> bool {
        self.index().has_more_in(area, count)
    }

    /// Whether there are no tiles and no images, so that only a blockout can show it.
    pub fn is_blockout(&self) -> bool {
        self.images().is_empty() && self.layers.iter().all(|layer| self.tiles(layer.key).is_blank())
    }

    /// The edges of the map that it was imported from, or else [`Level::picture_bounds`].
    pub fn map_bounds(&self) -> Option<Rect> {
        self.header.settings.bounds.map(RectData::rect).or_else(|| self.picture_bounds())
    }

    /// The smallest rectangle round the tiles and the images that lie on the ground.
    pub fn picture_bounds(&self) -> Option<Rect> {
        let images = self.images().iter().filter(|image| !image.repeat.any()).map(|image| image.rect.rect());
        Rect::enclosing(self.layers.iter().filter_map(|layer| self.tiles(layer.key).bounds()).chain(images))
    }

    /// The smallest rectangle round everything.
    pub fn bounds(&self) -> Option<Rect> {
        Rect::enclosing(self.objects().map(|(_, object)| object.shape().bounds()).chain(self.picture_bounds()))
    }

    fn index(&self) -> &Quadtree {
        self.index.get_or_init(|| {
            let mut index = Quadtree::default();
            self.objects().for_each(|(key, object)| index.set(key.0, object.shape().bounds()));
            index
        })
    }

    /// Makes an empty slot after `previous`, or first of all.
    fn reserve_after(&mut self, previous: Option<ObjectKey>) -> ObjectKey {
        let key = ObjectKey(self.slots.len() as u32);
        self.slots.grow_to(key.index() + 1);
        self.link_after(key, previous);
        key
    }

    fn link_after(&mut self, key: ObjectKey, previous: Option<ObjectKey>) {
        let next = previous.map_or(&mut self.first, |previous| &mut self.slots[previous.index()].next).replace(key);
        *next.map_or(&mut self.last, |next| &mut self.slots[next.index()].previous) = Some(key);
        let slot = &mut self.slots[key.index()];
        (slot.previous, slot.next) = (previous, next);
    }

    /// Fills or empties a slot, and returns what was in it.
    fn put(&mut self, key: ObjectKey, object: Option<Object>) -> Option<Object> {
        self.ids.take();
        match (self.index.get_mut(), &object) {
            (Some(index), Some(object)) => index.set(key.0, object.shape().bounds()),
            (Some(index), None) => index.remove(key.0),
            (None, _) => {}
        }
        self.count += usize::from(object.is_some());
        let old = std::mem::replace(&mut self.slots[key.index()].object, object);
        self.count -= usize::from(old.is_some());
        old
    }
}
