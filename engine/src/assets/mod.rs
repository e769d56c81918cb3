//! A project's files, and the sprites, tilesets, font, sounds and shaders in them.

mod aseprite;
mod atlas;
mod fallback;
mod files;
mod font;
mod library;
mod pictures;
mod sheet;
mod system_fonts;
mod tileset;
mod watch;

pub use atlas::{Atlas, MAX_IMAGE_SIDE, Picture, Region, decode_image, decode_png, encode_png};
pub use files::{Files, MAX_FILE_BYTES, name_of, plain_text, read_bytes, read_file, write_file, write_file_with};
pub use font::Font;
pub use library::Library;
pub use pictures::Pictures;
pub use sheet::{Animation, Sheet, Sprite};
pub use tileset::{Quarters, Terrain, TileData, Tileset, TilesetData};
pub use watch::Watcher;

pub(crate) use files::to_text;
pub(crate) use system_fonts::font_for_panels;

use crate::audio::{Music, Sound};
use crate::level::{LayerSettings, Tile};
use crate::render::Shader;
use crate::{Direction, Error, Result};
use std::collections::{BTreeMap, BTreeSet};

/// The tilesets of one layer.
pub struct LayerTilesets<'a>(Vec<Option<&'a Tileset>>);

impl<'a> LayerTilesets<'a> {
    /// How far a tile can reach beyond its cell, in units.
    pub fn overhang(&self) -> f32 {
        let reach = |data: &TilesetData| {
            Some(
                (data.size().max_element() as f32 + data.offset.unwrap_or_default().as_vec2().length())
                    / data.grid?.min_element() as f32,
            )
        };
        self.0.iter().flatten().filter_map(|tileset| reach(&tileset.data)).fold(0.0, f32::max).min(64.0)
    }

    /// The one that `tile` is from.
    #[inline]
    pub fn of(&self, tile: Tile) -> Option<&'a Tileset> {
        *self.0.get(tile.tileset())?
    }
}

/// The sorts of asset, each with its folder and the endings of its files.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Sprite,
    Font,
    Shader,
    Sound,
    Music,
}

impl Sort {
    const ALL: [Self; 5] = [Self::Sprite, Self::Font, Self::Shader, Self::Sound, Self::Music];

    fn place(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Sprite => ("sprites", &[".png", ".tileset.json", ".json", ".aseprite", ".ase"]),
            Self::Font => ("assets/fonts", &[".png", ".json"]),
            Self::Shader => ("shaders", &[".wgsl"]),
            Self::Sound => ("assets/sounds", &[".wav", ".ogg"]),
            Self::Music => ("assets/musics", &[".wav", ".ogg"]),
        }
    }

    /// The asset that a file is part of, and which of its endings the file has.
    fn of(path: &str) -> Option<(Self, &str, usize)> {
        Self::ALL.into_iter().find_map(|sort| {
            let (folder, endings) = sort.place();
            endings.iter().enumerate().find_map(|(index, ending)| Some((sort, name_of(path, folder, ending)?, index)))
        })
    }
}

/// An asset's files, by the index of their ending.
type Parts<'a> = [Option<&'a str>; 5];

/// Everything loaded from a project. A file that is broken keeps its last good version.
#[derive(Clone)]
pub struct Assets {
    /// Where it all comes from.
    pub files: Files,
    /// All pictures, packed for the renderer.
    pub atlas: Atlas,
    /// Every PNG in `sprites/`.
    pub sheets: Library<Sheet>,
    /// Those of them that have a `.tileset.json`.
    pub tilesets: Library<Tileset>,
    /// The post effects in `shaders/`.
    pub shaders: Library<Shader>,
    /// `assets/sounds/`.
    pub sounds: Library<Sound>,
    /// `assets/musics/`.
    pub musics: Library<Music>,
    /// `assets/fonts/default.png`, or else the engine's own font.
    pub font: Font,
    /// Texels to a scene unit.
    pub texels_per_unit: f32,
    /// What is wrong with files now, by any name that is the same for the same file.
    pub errors: BTreeMap<String, Error>,
    revision: u64,
}

impl Assets {
    /// Loads all there is in `files`.
    pub fn load(files: Files) -> Self {
        let mut atlas = Atlas::default();
        let picture = decode_png(include_bytes!("../../assets/font.png")).map(|pixels| atlas.add(pixels));
        let font =
            picture.and_then(|picture| Font::new(&picture, include_str!("../../assets/font.json"))).unwrap_or_default();
        let (sheets, tilesets, shaders, sounds, musics, errors) = Default::default();
        let mut assets = Self {
            files,
            atlas,
            sheets,
            tilesets,
            shaders,
            sounds,
            musics,
            font,
            texels_per_unit: 16.0,
            errors,
            revision: 0,
        };
        assets.reload(&assets.paths());
        assets
    }

    /// With all there is in `files` too, in place of what has the same name. From now on only those are followed.
    pub fn overlaid(mut self, files: Files) -> Self {
        self.files = files;
        self.reload(&self.paths());
        self
    }

    fn paths(&self) -> Vec<String> {
        Sort::ALL.iter().flat_map(|sort| self.files.list(sort.place().0)).collect()
    }

    /// Grows whenever anything is loaded anew.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Loads again whatever the files at `changed` are part of. Other paths are ignored.
    pub fn reload(&mut self, changed: &[String]) {
        let wanted: BTreeSet<_> =
            changed.iter().filter_map(|path| Sort::of(path)).map(|(sort, name, _)| (sort, name)).collect();
        let present = if wanted.is_empty() { Vec::new() } else { self.paths() };
        let mut parts = BTreeMap::<_, Parts>::new();
        for (path, (sort, name, ending)) in present.iter().filter_map(|path| Some((path, Sort::of(path)?))) {
            parts.entry((sort, name)).or_default()[ending] = Some(path);
        }
        for (sort, name) in wanted {
            let loaded = self.load_one(sort, name, parts.get(&(sort, name)).copied().unwrap_or_default());
            self.report(&format!("{}/{name}", sort.place().0), loaded);
            self.revision += 1;
        }
    }

    /// Notes in [`Assets::errors`] how loading `what` went, and gives what was loaded.
    pub fn report<T>(&mut self, what: &str, loaded: Result<T>) -> Option<T> {
        self.errors.remove(what);
        loaded.map_err(|error| self.errors.insert(what.to_owned(), error)).ok()
    }

    fn load_one(&mut self, sort: Sort, name: &str, parts: Parts) -> Result<()> {
        fn decode<T>(files: &Files, parts: Parts, read: fn(Vec<u8>) -> Result<T>) -> Result<Option<T>> {
            let load = |path| read(files.read(path)?.into_owned()).map_err(|error| error.in_file(path));
            parts[0].or(parts[1]).map(load).transpose()
        }
        match (sort, parts) {
            (Sort::Sprite, _) => self.load_sprite(name, parts)?,
            (Sort::Font, [Some(png), Some(json), ..]) if name == "default" => {
                let picture = self.load_picture(png)?;
                self.font = Font::new(&picture, &self.files.read_text(json)?).map_err(|error| error.in_file(json))?;
            }
            (Sort::Font, _) => {}
            (Sort::Shader, _) => {
                drop(self.shaders.set(name, decode(&self.files, parts, |bytes| Shader::new(&to_text(bytes)?))?))
            }
            (Sort::Sound, _) => drop(self.sounds.set(name, decode(&self.files, parts, Sound::decode)?)),
            (Sort::Music, _) => drop(self.musics.set(name, decode(&self.files, parts, Music::open)?)),
        }
        Ok(())
    }

    fn load_picture(&mut self, path: &str) -> Result<Picture> {
        Ok(self.atlas.add(decode_png(&self.files.read(path)?).map_err(|error| error.in_file(path))?))
    }

    /// The picture of a sprite, and the text that cuts it into frames. An Aseprite file goes before an export of it.
    fn read_sprite(&self, [png, _, export, long, short]: Parts) -> Result<Option<(image::RgbaImage, Option<String>)>> {
        if let Some(path) = long.or(short) {
            let (pixels, text) = aseprite::export(&self.files.read(path)?).map_err(|error| error.in_file(path))?;
            return Ok(Some((pixels, Some(text))));
        }
        let text = export.map(|path| self.files.read_text(path)).transpose()?;
        // With no PNG of its own name, an export means the one beside it that it names.
        let named = || {
            let export_data: serde_json::Value = crate::json::parse(text.as_ref()?).ok()?;
            Some(format!(
                "{}/{}",
                export?.rsplit_once('/')?.0,
                export_data["meta"]["image"].as_str()?.rsplit(['/', '\\']).next()?
            ))
        };
        let Some(path) = png.map(String::from).or_else(named) else { return Ok(None) };
        Ok(Some((decode_png(&self.files.read(&path)?).map_err(|error| error.in_file(path))?, text)))
    }

    fn load_sprite(&mut self, name: &str, parts @ [_, tileset, export, ..]: Parts) -> Result<()> {
        let (pixels, text) = self.read_sprite(parts)?.unzip();
        let (picture, text) = (pixels.map(|pixels| self.atlas.add(pixels)), text.flatten());
        let cut = |picture: &Picture| -> Result<_> {
            let sheet =
                Sheet::new(picture.clone(), text.as_deref()).map_err(|error| error.in_file(export.unwrap_or(name)))?;
            let tiles =
                |path| Tileset::new(picture.clone(), &self.files.read_text(path)?).map_err(|error| error.in_file(path));
            Ok((sheet, tileset.map(tiles).transpose()?))
        };
        let cut = picture.as_ref().map(cut).transpose();
        let (sheet, tileset) =
            cut.inspect_err(|_| picture.iter().for_each(|picture| self.atlas.remove(picture)))?.unzip();
        self.tilesets.set(name, tileset.flatten());
        self.sheets.set(name, sheet).into_iter().for_each(|old| self.atlas.remove(&old.picture));
        Ok(())
    }

    /// The sheet of a reference such as `props/pot` or `ui/heart:full`.
    pub fn sheet(&self, reference: &str) -> Option<&Sheet> {
        self.sheets.get(reference.split_once(':').map_or(reference, |(sheet, _)| sheet))
    }

    /// The animation that a reference such as `props/pot` or `ui/heart:full` names.
    pub fn animation(&self, reference: &str) -> Option<Animation<'_>> {
        match reference.split_once(':') {
            Some((sheet, tag)) => self.sheets.get(sheet)?.tagged(tag),
            None => Some(self.sheets.get(reference)?.animation("idle", Direction::Down)),
        }
    }

    /// The tilesets that a layer names.
    pub fn tilesets_of(&self, layer: &LayerSettings) -> LayerTilesets<'_> {
        LayerTilesets(layer.tilesets.iter().map(|name| self.tilesets.get(name)).collect())
    }
}
