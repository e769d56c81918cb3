use super::{MAX_COORDINATE, Span, Tile};
use crate::json::{self, Layout};
use crate::{Error, Quadtree, Rect, Result};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;
use serde_json::Value;
use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering};

/// The side of a chunk, in tiles.
pub const CHUNK: i32 = 16;
const SIDE: usize = CHUNK as usize;

/// The tiles of one chunk, row by row.
pub type ChunkTiles = [Tile; SIDE * SIDE];

/// A square of tiles.
#[derive(Clone, Debug)]
pub struct Chunk {
    at: IVec2,
    tiles: Box<ChunkTiles>,
    /// Its member of `chunks` in the file, if it came from there.
    source: Option<Span>,
    is_painted: bool,
    stamp: u64,
}

fn fresh_stamp() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Chunk {
    /// Its tiles.
    pub fn tiles(&self) -> &ChunkTiles {
        &self.tiles
    }

    /// A number that no other content of any chunk has, for caches.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    fn is_blank(&self) -> bool {
        self.tiles.iter().all(|tile| tile.is_empty())
    }

    fn row_text(&self, row: usize) -> Value {
        self.tiles[row * SIDE..][..SIDE].iter().map(Tile::to_string).collect::<Vec<_>>().join(" ").into()
    }

    /// Its member of `chunks`, unless it has been emptied.
    fn to_text(&self, layout: &Layout) -> Result<Option<Cow<'_, str>>> {
        let Some(source) = self.source.as_ref().map(Span::as_str) else {
            let rows = || layout.nested().print(&(0..SIDE).map(|row| self.row_text(row)).collect());
            let key = format!("{},{}", self.at.x, self.at.y);
            return Ok((!self.is_blank()).then(|| (layout.item_lead(false) + &layout.key(&key) + &rows()).into()));
        };
        if !self.is_painted {
            return Ok(Some(source.into()));
        }
        let (key, rows) = source.split_at(source.find('[').unwrap_or(0));
        let (old_tiles, old_rows) = (parse_rows(rows)?, json::parse_part::<Vec<Value>>(rows)?);
        if old_tiles == self.tiles || self.is_blank() {
            return Ok((old_tiles == self.tiles).then_some(source.into()));
        }
        let is_same = |row: usize| old_tiles[row * SIDE..][..SIDE] == self.tiles[row * SIDE..][..SIDE];
        let row = |row| old_rows.get(row).filter(|_| is_same(row)).cloned().unwrap_or_else(|| self.row_text(row));
        Ok(Some((key.to_owned() + &json::patch(rows, &(0..SIDE).map(row).collect())?).into()))
    }
}

fn parse_rows(text: &str) -> Result<Box<ChunkTiles>> {
    let mut tiles = Box::new([Tile::EMPTY; SIDE * SIDE]);
    for (y, row) in json::parse_part::<Vec<String>>(text)?.iter().enumerate() {
        for (x, token) in row.split_ascii_whitespace().enumerate() {
            if x >= SIDE || y >= SIDE {
                return Err(Error::invalid(format!("row {y}: a chunk has at most {SIDE} rows of {SIDE} tiles")));
            }
            tiles[y * SIDE + x] = token.parse().map_err(|error: Error| error.at(format_args!("row {y}")))?;
        }
    }
    Ok(tiles)
}

/// The tiles of one layer, stored only where they are painted.
#[derive(Clone, Debug, Default)]
pub struct TileMap {
    chunks: Vec<Chunk>,
    index: FxHashMap<IVec2, usize>,
    /// The chunks before this index came from the file, in its order.
    pub(super) loaded: usize,
}

/// Reads the cells of a [`TileMap`], and looks a chunk up only on entering it.
pub struct TileReader<'a> {
    map: &'a TileMap,
    at: IVec2,
    tiles: Option<&'a ChunkTiles>,
}

impl TileReader<'_> {
    /// The tile at `cell`.
    #[inline(always)]
    pub fn get(&mut self, cell: IVec2) -> Tile {
        let (at, index) = TileMap::locate(cell);
        if at != self.at {
            (self.at, self.tiles) = (at, self.map.chunk(at).map(Chunk::tiles));
        }
        self.tiles.map_or(Tile::EMPTY, |tiles| tiles[index])
    }
}

impl TileMap {
    /// The chunk that holds `cell`, and the cell's index in it.
    #[inline]
    pub fn locate(cell: IVec2) -> (IVec2, usize) {
        (cell >> 4, ((cell.y & 15) * CHUNK + (cell.x & 15)) as usize)
    }

    /// Whether the chunk `at` lies within the limit on coordinates.
    pub fn allows(at: IVec2) -> bool {
        const LIMIT: i32 = MAX_COORDINATE as i32 / CHUNK;
        at.min_element() >= -LIMIT && at.max_element() < LIMIT
    }

    pub(super) fn add_parsed(&mut self, key: &str, piece: Span, rows: &str) -> Result<()> {
        let at =
            key.split_once(',').and_then(|(x, y)| Some(IVec2::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        let at = at.ok_or_else(|| Error::invalid("a chunk is named by its column and row, such as \"3,-1\""))?;
        if !Self::allows(at) {
            return Err(Error::invalid(format!(
                "it lies beyond the limit: coordinates must be within ±{MAX_COORDINATE}"
            )));
        } else if self.index.insert(at, self.chunks.len()).is_some() {
            return Err(Error::invalid("it is there twice"));
        }
        self.chunks.push(Chunk {
            at,
            tiles: parse_rows(rows)?,
            source: Some(piece),
            is_painted: false,
            stamp: fresh_stamp(),
        });
        self.loaded += 1;
        Ok(())
    }

    /// The chunk `at`, if anything was ever painted there.
    #[inline]
    pub fn chunk(&self, at: IVec2) -> Option<&Chunk> {
        self.index.get(&at).map(|&index| &self.chunks[index])
    }

    pub(super) fn copy_of(&self, at: IVec2) -> Box<ChunkTiles> {
        Box::new(self.chunk(at).map_or([Tile::EMPTY; _], |chunk| *chunk.tiles))
    }

    /// Every chunk, with its place.
    pub fn chunks(&self) -> impl ExactSizeIterator<Item = (IVec2, &Chunk)> {
        self.chunks.iter().map(|chunk| (chunk.at, chunk))
    }

    /// The tile at `cell`.
    #[inline]
    pub fn get(&self, cell: IVec2) -> Tile {
        self.reader().get(cell)
    }

    /// For reading many cells that lie next to each other.
    #[inline]
    pub fn reader(&self) -> TileReader<'_> {
        TileReader { map: self, at: IVec2::MAX, tiles: None }
    }

    /// Whether no cell has a tile.
    pub fn is_blank(&self) -> bool {
        self.chunks.iter().all(Chunk::is_blank)
    }

    /// The smallest rectangle round the painted cells.
    pub fn bounds(&self) -> Option<Rect> {
        self.chunks.iter().fold(None, |bounds: Option<Rect>, chunk| {
            let origin = (chunk.at * CHUNK).as_vec2();
            if bounds.is_some_and(|bounds| bounds.encloses(Rect::at(origin, Vec2::splat(CHUNK as f32)))) {
                return bounds;
            }
            let painted = (0..SIDE * SIDE).filter(|&index| !chunk.tiles[index].is_empty());
            let cells =
                painted.map(|index| Rect::new((index % SIDE) as f32, (index / SIDE) as f32, 1.0, 1.0).moved(origin));
            Rect::enclosing(cells.chain(bounds))
        })
    }

    /// Puts `tiles` at the chunk `at`, and leaves what was there in their place.
    pub(super) fn swap(&mut self, at: IVec2, tiles: &mut Box<ChunkTiles>) {
        let index = *self.index.entry(at).or_insert(self.chunks.len());
        if index == self.chunks.len() {
            self.chunks.push(Chunk {
                at,
                tiles: Box::new([Tile::EMPTY; SIDE * SIDE]),
                source: None,
                is_painted: true,
                stamp: 0,
            });
        }
        let chunk = &mut self.chunks[index];
        std::mem::swap(&mut chunk.tiles, tiles);
        (chunk.is_painted, chunk.stamp) = (true, fresh_stamp());
    }

    /// The members of `chunks`. A new chunk stands beside the nearest old one, so that two people
    /// who paint in different places change different lines.
    pub(super) fn to_pieces(&self, layout: &Layout) -> Result<Vec<Cow<'_, str>>> {
        let mut old = Quadtree::default();
        let cell = |at: IVec2| Rect::between(at.as_vec2(), at.as_vec2());
        if self.loaded < self.chunks.len() {
            (0..).zip(&self.chunks[..self.loaded]).for_each(|(index, chunk)| old.set(index, cell(chunk.at)));
        }
        let place = |(index, chunk): (usize, &Chunk)| {
            let nearest = (index >= self.loaded).then(|| old.nearest(chunk.at.as_vec2())).flatten();
            let (beside, offset) = nearest.map_or((index.min(self.loaded), IVec2::ZERO), |old| {
                (old as usize, chunk.at - self.chunks[old as usize].at)
            });
            (beside, offset.y, offset.x, chunk.at.y, chunk.at.x, index)
        };
        let mut order: Vec<_> = self.chunks.iter().enumerate().map(place).collect();
        order.sort_unstable();
        order.into_iter().filter_map(|(.., index)| self.chunks[index].to_text(layout).transpose()).collect()
    }
}
