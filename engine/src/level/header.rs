use super::{FORMAT, Properties, RectData, Shape, Tile};
use crate::{Color, Error, Result, json};
use glam::Vec2;
use serde::Deserialize;
use serde_json::Value;
use smol_str::SmolStr;

/// All of a level but its objects and tile layers.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The file's text, with those two lists hollowed out.
    pub(super) text: String,
    pub(super) settings: Settings,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    format: u32,
    pub categories: Option<Vec<SmolStr>>,
    pub scene: Properties,
    pub images: Vec<Image>,
    pub grid: Option<glam::UVec2>,
    pub bounds: Option<RectData>,
}

/// A picture behind the tiles, or in front of everything.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Image {
    /// The sprite's name.
    pub sprite: SmolStr,
    /// Where it lies. It is stretched to fit.
    pub rect: RectData,
    /// How it moves with the camera on each axis: 1 is with the ground, 0 is fixed on screen.
    #[serde(default = "with_the_ground")]
    pub parallax: Vec2,
    /// Whether it covers the objects.
    #[serde(default)]
    pub front: bool,
    /// The tile layer that it lies right over, by name.
    pub over: Option<String>,
    /// Whether it repeats without end, on each axis. Files say `true`, `"x"` or `"y"`.
    #[serde(default, deserialize_with = "axes")]
    pub repeat: glam::BVec2,
    /// What its colours are multiplied by.
    pub tint: Option<Color>,
    /// From 0 to 1.
    #[serde(default = "opaque")]
    pub opacity: f32,
}

fn with_the_ground() -> Vec2 {
    Vec2::ONE
}

fn axes<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<glam::BVec2, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Bool(both) => Ok(glam::BVec2::splat(both)),
        axis if axis == "x" || axis == "y" => Ok(glam::BVec2::new(axis == "x", axis == "y")),
        other => Err(serde::de::Error::custom(format!("expected true, false, \"x\" or \"y\", but found {other}"))),
    }
}

fn opaque() -> f32 {
    1.0
}

impl Header {
    pub(super) fn parse(text: String) -> Result<Self> {
        // Only reading into values meets the limit on nesting.
        let value: Value = json::parse_part(&text)?;
        let format = value["format"].as_u64().unwrap_or(0);
        if format > FORMAT.into() {
            return Err(Error::invalid(format!(
                "it has format {format}, but this version reads up to {FORMAT}: update the engine"
            )));
        }
        let settings: Settings = json::parse_part(&text)?;
        for (index, image) in settings.images.iter().enumerate() {
            Shape::from(image.rect).validate().map_err(|error| error.at(format_args!("image {index}")))?;
        }
        settings.bounds.map_or(Ok(()), |bounds| Shape::from(bounds).validate()).map_err(|error| error.at("bounds"))?;
        if settings.grid.is_some_and(|grid| grid.min_element() == 0 || grid.max_element() > 1024) {
            return Err(Error::invalid("grid must be from 1 to 1024 each way"));
        }
        Ok(Self { text, settings })
    }

    /// The names that objects pick by index, in a file that works that way.
    pub fn categories(&self) -> Option<&[SmolStr]> {
        self.settings.categories.as_deref()
    }

    /// The value of a top-level key, or `null`.
    pub fn get(&self, key: &str) -> Value {
        json::parse::<Value>(&self.text).map(|mut all| all[key].take()).unwrap_or_default()
    }

    /// With a top-level key set or removed.
    pub fn with(&self, key: &str, value: Option<&Value>) -> Result<Self> {
        Self::parse(json::with_member(&self.text, key, value)?)
    }

    pub(super) fn category_at(&self, index: i64) -> Result<SmolStr> {
        let names = self.categories().unwrap_or_default();
        let name = usize::try_from(index).ok().and_then(|index| names.get(index)).cloned();
        name.ok_or_else(|| match names.len() {
            0 => Error::invalid(format!("category is the index {index}, but the level lists no `categories`")),
            count => Error::invalid(format!(
                "category index {index} is out of range: the last in `categories` is {}",
                count - 1
            )),
        })
    }
}

/// Names a tile layer for as long as its level is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LayerKey(pub(super) u32);

/// A tile layer, without its tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// What [`super::Level::tiles`] knows it by.
    pub key: LayerKey,
    /// What its text says.
    pub settings: LayerSettings,
    /// Its element of `layers`, with `chunks` hollowed out.
    pub(super) text: String,
}

/// How a tile layer looks and acts.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default)]
pub struct LayerSettings {
    /// What the editor calls it.
    pub name: String,
    /// The tilesets that its tiles are from.
    pub tilesets: Vec<SmolStr>,
    /// Whether it covers the objects of its floor.
    pub above: bool,
    /// The floor that it belongs to.
    pub floor: i32,
    /// A layer that is not visible is still solid.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f32,
    /// Makes every tile solid, or none. Otherwise the tileset decides.
    pub solid: Option<bool>,
    /// How far it is shifted from the grid, in units.
    pub offset: Vec2,
    /// What its colours are multiplied by.
    pub tint: Option<Color>,
    /// Whether it came from another editor's map, so that the next import replaces it.
    pub imported: bool,
}

impl Default for LayerSettings {
    fn default() -> Self {
        Self {
            name: String::new(),
            tilesets: Vec::new(),
            above: false,
            floor: 0,
            visible: true,
            opacity: 1.0,
            solid: None,
            offset: Vec2::ZERO,
            tint: None,
            imported: false,
        }
    }
}

impl Layer {
    pub(super) fn parse(key: LayerKey, text: String) -> Result<Self> {
        json::parse_part::<Value>(&text)?;
        let settings: LayerSettings = json::parse_part(&text)?;
        if settings.offset.abs().max_element() > super::MAX_COORDINATE {
            return Err(Error::invalid("its offset lies beyond the limit on coordinates"));
        } else if settings.tilesets.len() > Tile::MAX_TILESETS {
            return Err(Error::invalid(format!("a layer has at most {} tilesets", Tile::MAX_TILESETS)));
        }
        Ok(Self { key, settings, text })
    }

    /// With one setting set or removed.
    pub fn with(&self, key: &str, value: Option<&Value>) -> Result<Self> {
        Self::parse(self.key, json::with_member(&self.text, key, value)?)
    }
}
