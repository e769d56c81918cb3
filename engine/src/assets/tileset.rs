use super::{Picture, Region};
use crate::level::{Flip, Tile};
use crate::physics::Height;
use crate::{Color, Error, Result, json};
use glam::{IVec2, UVec2, Vec2, uvec2};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// Some of a tile's four quarters or corners: top left in the lowest bit, then top right, bottom
/// left and bottom right. Files spell it as four digits in that order, such as `1100` for the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Quarters(pub u8);

impl Quarters {
    /// All four.
    pub const ALL: Self = Self(0b1111);

    /// Where they lie on a flipped tile.
    pub fn flipped(self, flip: Flip) -> Self {
        let moved = |quarter: u8| {
            let quarter = if flip.diagonal { quarter >> 1 | (quarter & 1) << 1 } else { quarter };
            quarter ^ u8::from(flip.horizontal) ^ u8::from(flip.vertical) << 1
        };
        Self((0..4).map(|quarter| (self.0 >> quarter & 1) << moved(quarter)).sum())
    }

    fn is_none(&self) -> bool {
        self.0 == 0
    }
}

impl TryFrom<String> for Quarters {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bits = u8::from_str_radix(&text, 2).ok().filter(|_| text.len() == 4);
        bits.map(|bits| Self(bits.reverse_bits() >> 4))
            .ok_or_else(|| format!("`{text}` is not four digits such as 1100"))
    }
}

impl From<Quarters> for String {
    fn from(quarters: Quarters) -> Self {
        format!("{:04b}", quarters.0.reverse_bits() >> 4)
    }
}

/// What a `.tileset.json` file says about the PNG of the same name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TilesetData {
    /// The side of a tile, in texels. One tile is one scene unit.
    pub tile_size: u32,
    /// Its height, if that is not its width.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile_height: Option<u32>,
    /// Texels to a unit, for tiles that are larger or smaller than a cell. Each then stands on its cell's bottom left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<UVec2>,
    /// How far such tiles are shifted, in texels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<IVec2>,
    /// Texels before the first tile.
    #[serde(default)]
    pub margin: u32,
    /// Texels between tiles.
    #[serde(default)]
    pub spacing: u32,
    /// The grounds that a terrain brush can paint, bottom first.
    #[serde(default)]
    pub terrains: Vec<Terrain>,
    /// The tiles that are more than a picture.
    #[serde(default)]
    pub tiles: IndexMap<Tile, TileData>,
}

/// A ground whose edge and corner tiles a brush chooses by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    /// What its tiles and the editor call it.
    pub name: SmolStr,
    /// The layer that it is painted on. If empty, that is the chosen one.
    #[serde(default)]
    pub layer: SmolStr,
}

/// What one tile does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TileData {
    /// The terrain that it belongs to.
    #[serde(skip_serializing_if = "SmolStr::is_empty")]
    pub terrain: SmolStr,
    /// Which of its corners are of that terrain.
    #[serde(skip_serializing_if = "Quarters::is_none")]
    pub corners: Quarters,
    /// How often a brush picks it among its like. The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<f32>,
    /// Which of its quarters are walls.
    #[serde(skip_serializing_if = "Quarters::is_none")]
    pub solid: Quarters,
    /// What those walls stop. The default is everything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<Height>,
    /// The tiles that show in its place, in turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<Tile>,
    /// How long each frame shows. The default is 200.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<u32>,
    /// How long each frame shows, where they differ.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub durations: Vec<u32>,
    /// Its size in texels, if it is smaller than the tileset's tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<UVec2>,
    /// Finer walls than quarters, in units from its cell's top left: two points are a box's corners, and more are a line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<Vec<Vec2>>,
}

impl TilesetData {
    /// A tile's width and height, in texels.
    #[inline]
    pub fn size(&self) -> UVec2 {
        uvec2(self.tile_size, self.tile_height.unwrap_or(self.tile_size))
    }

    /// How many columns and rows a picture of that size has.
    pub fn cells(&self, picture: UVec2) -> Result<UVec2> {
        let fits = self.size().saturating_add(UVec2::splat(self.margin)).cmple(picture).all()
            && self.spacing <= picture.max_element();
        if !fits || self.size().min_element() < 4 || self.grid.is_some_and(|grid| grid.min_element() == 0) {
            return Err(Error::invalid(format!(
                "a tile must be at least 4 pixels each way, and fit the {}x{} picture",
                picture.x, picture.y
            )));
        }
        Ok((picture - self.margin + self.spacing) / (self.size() + self.spacing))
    }
}

impl TileData {
    /// Animates it with these tiles, each for its milliseconds.
    pub fn set_frames(&mut self, frames: &[(Tile, u32)]) {
        (self.frames, self.durations) = frames.iter().copied().unzip();
        if self.durations.windows(2).all(|pair| pair[0] == pair[1]) {
            self.ms = std::mem::take(&mut self.durations).pop();
        }
    }

    fn frame_at(&self, seconds: f32) -> Option<Tile> {
        let length = |index: usize| u64::from(self.durations.get(index).copied().or(self.ms).unwrap_or(200).max(1));
        let mut left = ((seconds * 1000.0) as u64).checked_rem((0..self.frames.len()).map(length).sum())?;
        let index =
            (0..self.frames.len()).find(|&index| left.checked_sub(length(index)).map(|rest| left = rest).is_none())?;
        Some(self.frames[index])
    }
}

/// A picture cut into tiles.
#[derive(Clone, Debug)]
pub struct Tileset {
    /// What its file says.
    pub data: TilesetData,
    /// The whole picture.
    pub picture: Picture,
    /// Its columns and rows.
    pub cells: UVec2,
    lookup: Vec<Cell>,
}

/// What is most often asked of a tile.
#[derive(Clone, Copy, Debug)]
struct Cell {
    /// Its index in `data.tiles`.
    data: Option<u32>,
    average: Color,
    has_walls: bool,
}

impl Tileset {
    /// Cuts `picture` as the `.tileset.json` in `text` says.
    pub fn new(picture: Picture, text: &str) -> Result<Self> {
        let data: TilesetData = json::parse(text)?;
        let cells = data.cells(picture.region.size().as_uvec2())?;
        let mut tileset = Self { data, picture, cells, lookup: Vec::new() };
        let entry = |index: u32| {
            let tile = Tile::new(uvec2(index % cells.x, index / cells.x));
            let found = tileset.data.tiles.get_full(&tile);
            let has_walls = found.is_some_and(|(.., data)| !data.solid.is_none() || !data.walls.is_empty());
            Cell { data: found.map(|(index, ..)| index as u32), average: tileset.average(tile), has_walls }
        };
        tileset.lookup = (0..cells.element_product()).map(entry).collect();
        Ok(tileset)
    }

    fn average(&self, tile: Tile) -> Color {
        let [left, top, width, height] = self.picture.locate(self.still(tile));
        let mut sum = [0_u64; 4];
        for (x, y) in (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y))) {
            let [r, g, b, a] = self.picture.pixels.get_pixel(x, y).0.map(u64::from);
            sum = [sum[0] + r * a, sum[1] + g * a, sum[2] + b * a, sum[3] + a];
        }
        let [r, g, b] = [0, 1, 2].map(|channel| (sum[channel] / sum[3].max(1)) as u8);
        Color([r, g, b, (sum[3] / u64::from(width * height).max(1)) as u8])
    }

    #[inline]
    fn entry(&self, tile: Tile) -> Option<&Cell> {
        let cell = tile.cell();
        self.lookup.get((cell.y * self.cells.x + cell.x) as usize).filter(|_| cell.x < self.cells.x && !tile.is_empty())
    }

    #[inline]
    fn still(&self, tile: Tile) -> Region {
        let (size, TilesetData { margin, spacing, .. }) = (self.data.size(), &self.data);
        let own = self.get(tile).and_then(|data| data.size).map_or(size, |own| own.min(size));
        self.picture.region.part(tile.cell() * (size + *spacing) + *margin, own)
    }

    /// Whether the picture has that tile.
    pub fn has(&self, tile: Tile) -> bool {
        self.entry(tile).is_some()
    }

    /// What `tile` does, if anything.
    #[inline]
    pub fn get(&self, tile: Tile) -> Option<&TileData> {
        Some(&self.data.tiles[self.entry(tile)?.data? as usize])
    }

    /// Whether any of `tile` is a wall.
    #[inline]
    pub fn has_walls(&self, tile: Tile) -> bool {
        self.entry(tile).is_some_and(|entry| entry.has_walls)
    }

    /// The quarters of `tile` that are walls, flipped with it.
    pub fn solid(&self, tile: Tile) -> Quarters {
        self.get(tile)
            .filter(|data| !data.solid.is_none())
            .map(|data| data.solid.flipped(tile.flip()))
            .unwrap_or_default()
    }

    /// The one colour that stands for `tile` from far away.
    #[inline]
    pub fn color(&self, tile: Tile) -> Color {
        self.entry(tile).map_or(Color::CLEAR, |entry| entry.average)
    }

    /// The texels of `tile` at `time`, in seconds.
    #[inline]
    pub fn region(&self, tile: Tile, time: f32) -> Option<Region> {
        let shown = self.get(tile).and_then(|data| data.frame_at(time)).unwrap_or(tile);
        self.entry(shown).map(|_| self.still(shown))
    }
}
