use crate::{Error, Result};
use glam::UVec2;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// One cell of a tile layer: a place in one of the layer's tilesets, and how it is flipped.
///
/// Files spell it `column.row`, so that it survives widening the tileset's picture. `2/` in front
/// means the layer's third tileset, and `h`, `v` and `d` behind flip it. An empty cell is `-`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tile(u32);

/// How a tile is mirrored. The diagonal flip, which swaps x and y, comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flip {
    /// Left and right are swapped.
    pub horizontal: bool,
    /// Top and bottom are swapped.
    pub vertical: bool,
    /// Top right and bottom left are swapped.
    pub diagonal: bool,
}

impl Flip {
    /// Where a point of the tile ends up, from 0 to 1 each way.
    pub fn apply(self, point: glam::Vec2) -> glam::Vec2 {
        let point = if self.diagonal { glam::vec2(point.y, point.x) } else { point };
        glam::Vec2::select(glam::BVec2::new(self.horizontal, self.vertical), 1.0 - point, point)
    }

    /// This flip followed by a quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self { horizontal: !self.vertical, vertical: self.horizontal, diagonal: !self.diagonal }
    }
}

impl Tile {
    /// No tile.
    pub const EMPTY: Self = Self(0);
    /// Columns and rows are below this.
    pub const MAX_SIDE: u32 = 1 << 11;
    /// A layer has at most this many tilesets.
    pub const MAX_TILESETS: usize = 1 << 6;
    const PRESENT: u32 = 1 << 31;

    /// The unflipped tile at `cell` of a layer's first tileset.
    pub fn new(cell: UVec2) -> Self {
        let cell = cell % Self::MAX_SIDE;
        Self(Self::PRESENT | cell.y << 11 | cell.x)
    }

    /// Whether this is no tile.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Its column and row.
    #[inline]
    pub fn cell(self) -> UVec2 {
        UVec2::new(self.0, self.0 >> 11) % Self::MAX_SIDE
    }

    /// Which of its layer's tilesets it is from.
    #[inline]
    pub fn tileset(self) -> usize {
        (self.0 >> 22) as usize % Self::MAX_TILESETS
    }

    /// How it is mirrored.
    #[inline]
    pub fn flip(self) -> Flip {
        Flip { horizontal: self.0 >> 28 & 1 == 1, vertical: self.0 >> 29 & 1 == 1, diagonal: self.0 >> 30 & 1 == 1 }
    }

    /// The same place in another of its layer's tilesets.
    pub fn in_tileset(self, index: usize) -> Self {
        if self.is_empty() { self } else { Self(self.0 & !(0x3f << 22) | ((index % Self::MAX_TILESETS) as u32) << 22) }
    }

    /// The same tile, mirrored this way instead.
    pub fn flipped(self, flip: Flip) -> Self {
        let bits = u32::from(flip.horizontal) | u32::from(flip.vertical) << 1 | u32::from(flip.diagonal) << 2;
        if self.is_empty() { self } else { Self(self.0 & !(7 << 28) | bits << 28) }
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(token: &str) -> Result<Self> {
        let read = || {
            let (mut tileset, mut column, mut number, mut flip) = (0, None, None::<u32>, Flip::default());
            for byte in token.bytes() {
                match byte.to_ascii_lowercase() {
                    b'0'..=b'9' => {
                        number = Some(number.unwrap_or(0) * 10 + u32::from(byte - b'0'))
                            .filter(|&n| n < Self::MAX_SIDE)
                            .map(Some)?
                    }
                    b'/' if column.is_none() => {
                        tileset = number.take().filter(|&n| (n as usize) < Self::MAX_TILESETS)?
                    }
                    b'.' if column.is_none() => column = Some(number.take()?),
                    b'h' => flip.horizontal = true,
                    b'v' => flip.vertical = true,
                    b'd' => flip.diagonal = true,
                    _ => return None,
                }
            }
            Some(Self::new(UVec2::new(column?, number?)).in_tileset(tileset as usize).flipped(flip))
        };
        let tile = if token == "-" { Some(Self::EMPTY) } else { read() };
        tile.ok_or_else(|| Error::invalid(format!("`{token}` is not a tile such as 3.2, 1/3.2h or -")))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("-");
        }
        if self.tileset() != 0 {
            write!(f, "{}/", self.tileset())?;
        }
        write!(f, "{}.{}", self.cell().x, self.cell().y)?;
        let Flip { horizontal, vertical, diagonal } = self.flip();
        [(horizontal, "h"), (vertical, "v"), (diagonal, "d")]
            .iter()
            .filter(|(is_on, _)| *is_on)
            .try_for_each(|(_, letter)| f.write_str(letter))
    }
}

impl TryFrom<String> for Tile {
    type Error = Error;

    fn try_from(token: String) -> Result<Self> {
        token.parse()
    }
}

impl From<Tile> for String {
    fn from(tile: Tile) -> Self {
        tile.to_string()
    }
}
