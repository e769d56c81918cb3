//! Kinds of object, each declared once. The loader, the editor, the checks and the docs all read these.

mod problem;
mod property;

pub use problem::{Problem, Severity};
pub use property::{Property, PropertyType, Values, rect_value};

use crate::assets::{Assets, Library, name_of};
use crate::level::{Object, Properties, Shape};
use crate::{Color, Error, Result, json};
use glam::Vec2;
use serde::Deserialize;
use smol_str::SmolStr;

/// The folder of a project's own kinds.
pub const FOLDER: &str = "assets/kinds";

/// The geometry that a kind's objects have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// A rectangle of the kind's own size. Only its corner counts.
    Fixed,
    /// A rectangle of any size and angle.
    Area,
    /// A rectangle or a multiline.
    Any,
}

/// A sort of object.
#[derive(Clone, Debug, PartialEq)]
pub struct Kind {
    /// The `category` of its objects.
    pub name: SmolStr,
    /// The built-in kind that it extends, or its own name.
    pub base: SmolStr,
    /// Its heading in the editor's palette.
    pub group: SmolStr,
    /// One sentence for tooltips and docs.
    pub help: String,
    /// The geometry that it is meant for.
    pub geometry: Geometry,
    /// The size of a new one.
    pub size: Vec2,
    /// Its colour in blockouts and in the editor.
    pub color: Color,
    /// The sprite that the editor shows for an object that has no `sprite` of its own.
    pub icon: SmolStr,
    /// Its settings.
    pub properties: Vec<Property>,
    /// Whether two of it with the same `name` belong together.
    pub pairs_by_name: bool,
    /// Whether an object of it that is a multiline is a wall.
    pub lines_are_walls: bool,
}

impl Kind {
    /// A kind whose objects are areas, 1 by 1 when new.
    pub fn new(name: &str, group: &str, color: Color, help: &str) -> Self {
        let (geometry, size, properties) = (Geometry::Area, Vec2::ONE, Vec::new());
        Self {
            name: name.into(),
            base: name.into(),
            group: group.into(),
            help: help.into(),
            geometry,
            size,
            color,
            icon: SmolStr::default(),
            properties,
            pairs_by_name: false,
            lines_are_walls: true,
        }
    }

    /// With this geometry, and this size when new.
    pub fn shaped(self, geometry: Geometry, width: f32, height: f32) -> Self {
        Self { geometry, size: Vec2::new(width, height), ..self }
    }

    /// With one more property, or another in place of the one with its name.
    pub fn with(mut self, property: Property) -> Self {
        match self.properties.iter_mut().find(|known| known.name == property.name) {
            Some(known) => *known = property,
            None => self.properties.push(property),
        }
        self
    }

    /// The property with that name, in any letter case.
    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name.eq_ignore_ascii_case(name))
    }

    /// `own` with this kind's defaults behind it.
    pub fn values<'a>(&'a self, own: &'a Properties) -> Values<'a> {
        Values { declared: &self.properties, own }
    }

    /// The values of an object that sets nothing.
    pub fn defaults(&self) -> Values<'_> {
        static NONE: Properties = Properties(Vec::new());
        self.values(&NONE)
    }

    /// The sprite that stands for an object with these values.
    pub fn picture<'a>(&'a self, values: Values<'a>) -> &'a str {
        Some(values.text("sprite")).filter(|sprite| !sprite.is_empty()).unwrap_or(&self.icon)
    }

    /// The area that an object of this kind takes up.
    pub fn area_of(&self, shape: &Shape) -> crate::Rect {
        let upright = shape.upright();
        if self.geometry == Geometry::Fixed { crate::Rect::at(upright.min, self.size) } else { upright }
    }

    /// The same with other defaults.
    pub fn with_defaults(mut self, defaults: &Properties) -> Result<Self> {
        for (name, value) in &defaults.0 {
            let property = self.properties.iter_mut().find(|property| property.name.eq_ignore_ascii_case(name));
            let property = property.ok_or_else(|| Error::invalid(format!("{} has no property `{name}`", self.base)))?;
            if !value.is_null() {
                property.validate(value)?;
            }
            property.default = value.clone();
        }
        Ok(self)
    }

    fn extended(&self, name: &str, file: &KindFile) -> Result<Self> {
        let size = file.size.unwrap_or(self.size);
        Shape::Rect { min: Vec2::ZERO, size }.validate().map_err(|error| error.at("size"))?;
        let group = file.group.clone().unwrap_or_else(|| self.group.clone());
        let help = file.help.clone().unwrap_or_else(|| format!("A kind of {}.", self.name));
        Self { name: name.into(), group, help, size, ..self.clone() }.with_defaults(&file.properties)
    }
}

/// A file in `assets/kinds/`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct KindFile {
    extends: SmolStr,
    group: Option<SmolStr>,
    help: Option<String>,
    size: Option<Vec2>,
    #[serde(default)]
    properties: Properties,
}

/// A game's built-in kinds, and those that a project adds as files.
#[derive(Clone, Default)]
pub struct Kinds {
    /// The built-in ones come first.
    all: Vec<Kind>,
    built_in: usize,
    /// Each kind's index, and the index of the built-in one that it extends.
    by_name: Library<(usize, usize)>,
    /// The last good reading of each file.
    files: Library<KindFile>,
    /// The settings of a level as a whole.
    pub scene: Vec<Property>,
}

impl Kinds {
    /// Starts with the `built_in` ones, and the settings of a `scene`.
    pub fn new(built_in: Vec<Kind>, scene: Vec<Property>) -> Self {
        let mut kinds = Self { built_in: built_in.len(), scene, ..Self::default() };
        built_in.into_iter().enumerate().for_each(|(index, kind)| kinds.add(kind, index));
        kinds
    }

    fn add(&mut self, kind: Kind, base: usize) {
        self.by_name.set(&kind.name, Some((self.all.len(), base)));
        self.all.push(kind);
    }

    /// Reads the project's kinds again, noting what is wrong in [`Assets::errors`].
    pub fn load(&mut self, assets: &mut Assets) {
        self.all.drain(self.built_in..).for_each(|kind| _ = self.by_name.set(&kind.name, None));
        assets.errors.retain(|path, _| name_of(path, FOLDER, ".json").is_none());
        let mut waiting = assets.files.named(FOLDER, ".json");
        let mut last_good = std::mem::take(&mut self.files);
        for (name, path) in &waiting {
            let read =
                assets.files.read_text(path).and_then(|text| json::parse(&text)).map_err(|error| error.in_file(path));
            self.files.set(name, assets.report(path, read).or(last_good.set(name, None)));
        }
        // A kind may extend one that comes later in the alphabet.
        let has_base =
            |kinds: &Self, name: &str| kinds.files.get(name).is_none_or(|file| kinds.get(&file.extends).is_some());
        while !waiting.is_empty() {
            let (name, path) = waiting.remove(waiting.iter().position(|(name, _)| has_base(self, name)).unwrap_or(0));
            if let Err(error) = self.add_file(&name) {
                assets.errors.insert(path.clone(), error.in_file(path));
            }
        }
    }

    fn add_file(&mut self, name: &str) -> Result<()> {
        let Some(file) = self.files.get(name) else { return Ok(()) };
        if self.get(name).is_some() {
            return Err(Error::invalid(format!("there is already a kind named {name}")));
        }
        let unknown = || Error::invalid(format!("it extends `{}`, but there is no such kind", file.extends));
        let (parent, base) = self.with_base(&file.extends).ok_or_else(unknown)?;
        let kind = parent.extended(name, file)?;
        self.add(kind, base);
        Ok(())
    }

    /// The kind with that name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&Kind> {
        self.with_base(name).map(|(kind, _)| kind)
    }

    /// The kind with that name, and the index of the built-in one that it extends.
    pub fn with_base(&self, name: &str) -> Option<(&Kind, usize)> {
        self.by_name.get(name).map(|&(index, base)| (&self.all[index], base))
    }

    /// The kind of `object`, and its values.
    pub fn of<'a>(&'a self, object: &'a Object) -> Option<(&'a Kind, Values<'a>)> {
        self.get(object.category()).map(|kind| (kind, kind.values(object.properties())))
    }

    /// All of them, the built-in ones first.
    pub fn all(&self) -> &[Kind] {
        &self.all
    }

    /// Those that the game itself declares.
    pub fn built_in(&self) -> &[Kind] {
        &self.all[..self.built_in]
    }
}
