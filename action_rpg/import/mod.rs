//! Maps from Tiled and LDtk. Each reader gives the same plain [`Map`], which is then merged into a level.

mod edits;
mod from_ldtk;
mod from_tiled;
mod merge;
mod objects;
mod tiled_json;
mod tiled_objects;
mod tiled_tilesets;
mod tiled_xml;

use crate::batch::Batch;
use crate::kinds::Registry;
use crate::project::{Project, is_project};
use action_rpg_engine::assets::{Files, TilesetData, decode_png, read_bytes};
use action_rpg_engine::level::{Shape, Tile};
use action_rpg_engine::{Color, Error, IVec2, Rect, Result, UVec2, catch_panic};
use image::RgbaImage;
use rustc_hash::FxHashSet;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// One level's worth of a file, in units of one tile.
#[derive(Default)]
struct Map {
    name: String,
    /// Texels to a tile.
    grid: UVec2,
    bounds: Rect,
    background: Option<Color>,
    layers: Vec<TileLayer>,
    /// As the level's `images` holds them.
    images: Vec<Value>,
    objects: Vec<Thing>,
}

#[derive(Default)]
struct TileLayer {
    /// As the level holds them, without the tilesets.
    settings: serde_json::Map<String, Value>,
    tilesets: Vec<String>,
    tiles: Vec<(IVec2, Tile)>,
}

struct Thing {
    /// The same whenever the file is imported.
    id: String,
    class: String,
    /// Whether it lies in a layer of walls.
    is_wall: bool,
    shape: Shape,
    properties: serde_json::Map<String, Value>,
}

/// All that a file holds.
#[derive(Default)]
struct Contents {
    /// The folder in `sprites/` for its pictures.
    folder: String,
    maps: Vec<Map>,
    pictures: BTreeMap<String, RgbaImage>,
    tilesets: BTreeMap<String, TilesetData>,
    /// What is not carried over.
    left_out: BTreeSet<String>,
}

impl TileLayer {
    /// Adds a tile of the tileset with that name.
    fn push(&mut self, cell: IVec2, tileset: &str, tile: Tile) -> Result<()> {
        let slot = self.tilesets.iter().position(|own| own == tileset).unwrap_or(self.tilesets.len());
        if slot == Tile::MAX_TILESETS {
            return Err(Error::invalid(format!("a layer uses more than {slot} tilesets")));
        } else if !action_rpg_engine::level::TileMap::allows(cell >> 4) {
            return Err(Error::invalid(format!(
                "the tile at {cell} lies beyond the limit of ±{}",
                action_rpg_engine::level::MAX_COORDINATE
            )));
        }
        self.tilesets.extend((slot == self.tilesets.len()).then(|| tileset.to_owned()));
        self.tiles.push((cell, tile.in_tileset(slot)));
        Ok(())
    }
}

impl Map {
    /// Adds a layer, under a name that no other has. Returns that name.
    fn add_layer(&mut self, name: &str, mut layer: TileLayer) -> String {
        let names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        let taken: FxHashSet<_> = self.layers.iter().filter_map(|other| other.settings["name"].as_str()).collect();
        let name = names.into_iter().find(|name| !taken.contains(name.as_str())).unwrap_or_default();
        layer.settings.insert("name".into(), name.as_str().into());
        self.layers.push(layer);
        name
    }
}

/// `name` with all that a file's name should not hold replaced.
pub(crate) fn file_name(name: &str) -> String {
    let plain: String = name
        .trim()
        .chars()
        .filter(|letter| !"'’".contains(*letter))
        .take(100)
        .map(|letter| if letter.is_alphanumeric() || " _-".contains(letter) { letter } else { '_' })
        .collect();
    if plain.is_empty() { "_".into() } else { plain }
}

/// Whether a layer's name says that it is the walls. Pictures of them, such as `wall tops`, are not.
fn names_walls(name: &str) -> bool {
    let begins_word = |(before, letter): (char, char)| before.is_lowercase() && letter.is_uppercase();
    let pairs = " ".chars().chain(name.chars()).zip(name.chars());
    let name: String =
        pairs.flat_map(|pair| begins_word(pair).then_some(' ').into_iter().chain(pair.1.to_lowercase())).collect();
    let has = |known: &[&str]| name.split(|letter: char| !letter.is_alphabetic()).any(|word| known.contains(&word));
    let is_picture = has(&["top", "tops", "shadow", "shadows", "decor", "decoration", "decorations", "no", "non"]);
    !is_picture
        && (name.contains("collision")
            || name.contains("collider")
            || has(&["wall", "walls", "solid", "solids", "obstacles", "blocked"]))
}

fn read_picture(path: &Path) -> Result<RgbaImage> {
    read_bytes(path).and_then(|bytes| decode_png(&bytes)).map_err(|error| error.in_file(path.display()))
}

/// What an import did.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The levels that it made or updated.
    pub levels: Vec<String>,
    /// The files that it wrote, by their paths in the project.
    pub written: Vec<String>,
    /// What the user should know, a line each.
    pub lines: Vec<String>,
}

/// Imports the Tiled or LDtk file `source` into the project at `folder`, which is made if it is new or empty.
///
/// Nothing is written unless all of it can be. A file that no earlier import of `source` wrote is only
/// replaced with `force`.
pub fn import(source: &Path, folder: &Path, force: bool, kinds: Registry) -> Result<Summary> {
    let text = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    let (stem, origin) = (file_name(&text(source.file_stem())), text(source.file_name()));
    let mut contents = Contents { folder: format!("imported/{stem}"), ..Contents::default() };
    let read = catch_panic(|| match text(source.extension()).to_lowercase().as_str() {
        "ldtk" => from_ldtk::read(source, &mut contents),
        "tmx" | "xml" | "tmj" | "json" => from_tiled::read(source, &stem, &mut contents),
        _ => Err(Error::invalid("this is not a map: import takes Tiled's .tmx, .tmj and .json, and LDtk's .ldtk")),
    });
    read.map_err(|error| error.in_file(source.display()))?;
    let first = contents.maps.first().ok_or_else(|| Error::file(source.display(), "it has no levels"))?;

    let whole = std::path::absolute(folder).map_err(|error| Error::file(folder.display(), error))?;
    let around = whole.ancestors().take(2).find(|own| is_project(own) && (*own == whole || whole.ends_with("levels")));
    let (folder, is_new) = (around.unwrap_or(folder), around.is_none());
    let mut batch = if is_new && !force { Batch::in_empty(folder)? } else { Batch::new(folder) };
    if is_new {
        crate::new_project::add_starter(&mut batch, folder, Some(&first.name))?;
    }
    let (project, _) =
        Project::load(if is_new { crate::project::built_in_files() } else { Files::Folder(folder.to_owned()) }, kinds)?;
    let mut summary =
        merge::merge(contents, &origin, &project, &mut batch).map_err(|error| error.in_file(source.display()))?;
    summary.lines.splice(..0, is_new.then(|| format!("Made a new project in {}", folder.display())));
    summary.written = batch.write(force)?;
    Ok(summary)
}
