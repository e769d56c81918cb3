//! A tileset under construction: its image, and what its `.tileset.json` says of each tile.

use super::TILE;
use super::patch::Patch;
use crate::art::canvas::{Canvas, points};
use crate::art::scenery::wash;
use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::path::Path;

/// A column and a row.
pub type Cell = (i32, i32);

/// A terrain's masks, laid out so that neighbours join. The spare place holds a second full tile.
const BLOCK: [[&str; 4]; 4] = [
    ["0010", "0101", "1011", "0011"],
    ["1001", "0111", "1111", "1110"],
    ["0100", "1100", "1101", "1010"],
    ["1111", "0001", "0110", "1000"],
];
/// How long each frame of an animated terrain shows, in milliseconds.
const TERRAIN_MS: u32 = 240;

/// What the solid quarters of a tile stop.
#[derive(Clone, Copy)]
pub enum Height {
    /// Everything.
    Full,
    /// Walkers, but not arrows or flyers.
    Low,
    /// Nothing: they are a hole to fall in.
    Hazard,
}

/// What a tileset says of a terrain.
pub struct Terrain {
    /// Its name in the editor.
    pub name: &'static str,
    /// The layer that the terrain brush paints it on.
    pub layer: &'static str,
    /// How many blocks of 4x4 tiles it has, side by side.
    pub variants: i32,
    /// What it blocks, if anything.
    pub solid: Option<Height>,
}

impl Terrain {
    /// Ground to walk on, in four variants.
    pub fn ground(name: &'static str, layer: &'static str) -> Self {
        Self { name, layer, variants: 4, solid: None }
    }

    /// The same terrain, solid where its corners are.
    pub fn blocking(self, height: Height) -> Self {
        Self { solid: Some(height), ..self }
    }

    /// The same terrain with another number of variants.
    pub fn with_variants(self, variants: i32) -> Self {
        Self { variants, ..self }
    }
}

/// Tiles at fixed cells, with the later frames of animations packed below them.
pub struct Tileset {
    columns: i32,
    /// The next free place for a frame, counted in tiles from the top left.
    next_frame: i32,
    images: Vec<(Cell, Canvas)>,
    terrains: Vec<Value>,
    /// Keyed by row, then column.
    tiles: BTreeMap<(i32, i32), Map<String, Value>>,
}

impl Tileset {
    /// A tileset with room for this many tiles above its animation frames.
    pub fn new(columns: i32, rows: i32) -> Self {
        Self { columns, next_frame: columns * rows, images: Vec::new(), terrains: Vec::new(), tiles: BTreeMap::new() }
    }

    /// Adds a still terrain. Add terrains bottom layer first.
    pub fn terrain(&mut self, at: Cell, terrain: &Terrain, draw: impl Fn(Patch) -> Canvas) {
        self.animated_terrain(at, terrain, |patch| vec![draw(patch)]);
    }

    /// Adds a terrain whose tiles have the frames that `draw` gives.
    pub fn animated_terrain(&mut self, at: Cell, terrain: &Terrain, draw: impl Fn(Patch) -> Vec<Canvas>) {
        self.terrains.push(json!({"name": terrain.name, "layer": terrain.layer}));
        for (column, row) in points(4 * terrain.variants, 4) {
            let corners = BLOCK[row as usize][column as usize % 4];
            let spare = (column % 4, row) == (0, 3);
            let variant = column / 4 + if spare { terrain.variants } else { 0 };
            let cell = (at.0 + column, at.1 + row);
            self.describe(cell, "terrain", json!(terrain.name));
            self.describe(cell, "corners", json!(corners));
            if let Some(height) = terrain.solid {
                self.solid(cell, corners);
                self.height(cell, height);
            }
            self.animation(cell, &draw(Patch { corners, variant }), TERRAIN_MS);
        }
    }

    /// Makes a tile count as part of a terrain, so that the brush joins up with it but never picks it.
    pub fn adopt(&mut self, cell: Cell, terrain: &str, corners: &str) {
        self.describe(cell, "terrain", json!(terrain));
        self.describe(cell, "corners", json!(corners));
        self.describe(cell, "weight", json!(0));
    }

    /// Cuts a picture into tiles.
    pub fn picture(&mut self, at: Cell, image: &Canvas) {
        self.animation(at, std::slice::from_ref(image), 0);
    }

    /// Cuts the frames of a picture into tiles, which are animated where the frames differ.
    pub fn animation(&mut self, at: Cell, frames: &[Canvas], ms: u32) {
        let Some(first) = frames.first() else { return };
        for (column, row) in points((first.w + TILE - 1) / TILE, (first.h + TILE - 1) / TILE) {
            let cell = (at.0 + column, at.1 + row);
            let mut placed: Vec<(Cell, Canvas)> = Vec::new();
            let mut names = Vec::new();
            for frame in frames {
                let tile = frame.crop(column * TILE, row * TILE, TILE, TILE);
                let known = placed.iter().find(|(_, other)| *other == tile).map(|&(place, _)| place);
                let place = known.unwrap_or_else(|| if placed.is_empty() { cell } else { self.take_frame_cell() });
                if known.is_none() {
                    placed.push((place, tile));
                }
                names.push(format!("{}.{}", place.0, place.1));
            }
            if placed.len() > 1 {
                self.describe(cell, "frames", json!(names));
                self.describe(cell, "ms", json!(ms));
            }
            self.images.extend(placed);
        }
    }

    /// Marks quarters of tiles as solid. `masks` has a mask a tile, split by spaces, and rows split by `/`.
    pub fn solid(&mut self, at: Cell, masks: &str) {
        for (line, row) in masks.split('/').zip(at.1..) {
            for (mask, column) in line.split_whitespace().zip(at.0..).filter(|(mask, _)| *mask != "0000") {
                self.describe((column, row), "solid", json!(mask));
            }
        }
    }

    /// Says what a tile's solid quarters stop.
    pub fn height(&mut self, cell: Cell, height: Height) {
        match height {
            Height::Full => {}
            Height::Low => self.describe(cell, "height", json!("low")),
            Height::Hazard => self.describe(cell, "height", json!("hazard")),
        }
    }

    /// Writes `path` with the extensions `png` and `tileset.json`.
    pub fn save(&self, path: &Path) -> Result<()> {
        let rows = (self.next_frame + self.columns - 1) / self.columns;
        let mut image = Canvas::new(self.columns * TILE, rows * TILE);
        for ((column, row), tile) in &self.images {
            image.blit(tile, column * TILE, row * TILE);
        }
        let png = path.with_extension("png");
        wash::save(&[image], &png, |images| images.iter().try_for_each(|image| image.save(&png)))?;

        let terrains: Vec<String> = self.terrains.iter().map(|terrain| format!("    {terrain}")).collect();
        let tiles: Vec<String> =
            self.tiles.iter().map(|((row, column), keys)| format!("    \"{column}.{row}\": {}", json!(keys))).collect();
        let text = format!(
            "{{\n  \"tileSize\": {TILE},\n  \"terrains\": [\n{}\n  ],\n  \"tiles\": {{\n{}\n  }}\n}}\n",
            terrains.join(",\n"),
            tiles.join(",\n")
        );
        let path = path.with_extension("tileset.json");
        std::fs::write(&path, text).with_context(|| format!("writing {}", path.display()))
    }

    fn describe(&mut self, (column, row): Cell, key: &str, value: Value) {
        self.tiles.entry((row, column)).or_default().insert(key.to_owned(), value);
    }

    fn take_frame_cell(&mut self) -> Cell {
        let cell = (self.next_frame % self.columns, self.next_frame / self.columns);
        self.next_frame += 1;
        cell
    }
}
