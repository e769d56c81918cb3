use crate::assets::Assets;
use crate::level::{Properties, RectData, Shape};
use crate::{Color, Error, Rect, Result};
use serde::Deserialize;
use serde_json::Value;
use smol_str::SmolStr;

/// What a property holds. The editor picks its field by this, and checks go by it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PropertyType {
    /// True or false.
    Bool,
    /// A whole number from the first to the second.
    Integer(i32, i32),
    /// A number from the first to the second.
    Number(f32, f32),
    /// One line of text.
    Text,
    /// Any number of lines.
    Paragraphs,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A colour such as `#40a0ff`.
    Color,
    /// A sprite in `sprites/`, with or without `:tag`.
    Sprite,
    /// A sound in `assets/sounds/`.
    Sound,
    /// A tune in `assets/musics/`.
    Music,
    /// A post effect in `shaders/`.
    Shader,
    /// A level in `levels/`.
    Level,
    /// A name from the game's own list with this title, such as its items.
    Listed(&'static str),
    /// An area of the level.
    Rect,
    /// The id of another object in the level.
    Link,
}

/// One setting of a kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    /// Its key in files.
    pub name: &'static str,
    /// What it holds.
    pub kind: PropertyType,
    /// Its value where an object has none. `null` means that there is none at all.
    pub default: Value,
    /// One sentence for tooltips and docs.
    pub help: &'static str,
}

impl Property {
    /// A property with no default.
    pub fn new(name: &'static str, kind: PropertyType, help: &'static str) -> Self {
        Self { name, kind, default: Value::Null, help }
    }

    /// The same with a default.
    pub fn or(self, default: impl Into<Value>) -> Self {
        Self { default: default.into(), ..self }
    }

    /// Checks that `value` has this property's type and range.
    pub fn validate(&self, value: &Value) -> Result<()> {
        let within = |min: f64, max: f64| value.as_f64().filter(|number| (min..=max).contains(number));
        let expected = match self.kind {
            PropertyType::Bool => (!value.is_boolean()).then(|| "true or false".to_owned()),
            PropertyType::Integer(min, max) => {
                let is_wrong = within(min.into(), max.into()).is_none_or(|number| number.fract() != 0.0);
                is_wrong.then(|| format!("a whole number from {min} to {max}"))
            }
            PropertyType::Number(min, max) => {
                let is_wrong = value.as_f64().is_none_or(|number| !(min..=max).contains(&(number as f32)));
                is_wrong.then(|| format!("a number from {min} to {max}"))
            }
            PropertyType::Choice(words) => {
                let is_known =
                    value.as_str().is_some_and(|found| words.iter().any(|word| word.eq_ignore_ascii_case(found)));
                (!is_known).then(|| format!("one of {}", words.join(", ")))
            }
            PropertyType::Color => Color::deserialize(value).is_err().then(|| "a colour such as #40a0ff".to_owned()),
            PropertyType::Rect => {
                let rect = RectData::deserialize(value).map_err(Error::invalid);
                return rect.and_then(|rect| Shape::from(rect).validate()).map_err(|error| error.at(self.name));
            }
            _ => (!value.is_string()).then(|| "text in quotes".to_owned()),
        };
        expected
            .map_or(Ok(()), |expected| Err(Error::invalid(format!("{} must be {expected}, but is {value}", self.name))))
    }

    /// The folder where `name` should be, if this property names an asset and there is no such one.
    pub fn missing_asset(&self, name: &str, assets: &Assets) -> Option<&'static str> {
        let (is_there, folder) = match self.kind {
            PropertyType::Sprite => (assets.animation(name).is_some(), "sprites/"),
            PropertyType::Sound => (assets.sounds.get(name).is_some(), "assets/sounds/"),
            PropertyType::Music => (assets.musics.get(name).is_some(), "assets/musics/"),
            PropertyType::Shader => (assets.shaders.get(name).is_some(), "shaders/"),
            _ => return None,
        };
        (!is_there && !name.is_empty()).then_some(folder)
    }
}

/// An object's properties, with its kind's defaults behind them.
#[derive(Clone, Copy, Debug)]
pub struct Values<'a> {
    /// What the kind declares.
    pub declared: &'a [Property],
    /// What the object sets.
    pub own: &'a Properties,
}

impl<'a> Values<'a> {
    /// The object's value, or else the default, or else `null`.
    // Inlined, the name is a constant, and comparing it takes no call.
    #[inline(always)]
    pub fn get(self, name: &str) -> &'a Value {
        let default = || self.declared.iter().find(|property| property.name == name).map(|property| &property.default);
        self.own.get(name).or_else(default).unwrap_or(&Value::Null)
    }

    /// As text, or empty.
    #[inline]
    pub fn text(self, name: &str) -> &'a str {
        self.get(name).as_str().unwrap_or_default()
    }

    /// As text to keep, or empty.
    #[inline]
    pub fn name(self, name: &str) -> SmolStr {
        self.get(name).as_str().map(SmolStr::new).unwrap_or_default()
    }

    /// As a number, or 0.
    #[inline]
    pub fn number(self, name: &str) -> f32 {
        self.get(name).as_f64().unwrap_or_default() as f32
    }

    /// As a whole number, or 0.
    #[inline]
    pub fn integer(self, name: &str) -> i32 {
        self.get(name).as_f64().unwrap_or_default() as i32
    }

    /// Whether it is true.
    #[inline]
    pub fn is(self, name: &str) -> bool {
        self.get(name).as_bool().unwrap_or_default()
    }

    /// As an area, if it is one.
    pub fn rect(self, name: &str) -> Option<Rect> {
        self.get(name).is_object().then(|| self.parsed(name).map(RectData::rect))?
    }

    /// As any type that can be read from JSON. Words are read in lower case.
    pub fn parsed<T: serde::de::DeserializeOwned>(self, name: &str) -> Option<T> {
        match self.get(name) {
            Value::String(word) => T::deserialize(Value::from(word.to_lowercase())).ok(),
            other => T::deserialize(other).ok(),
        }
    }

    /// Each declared property that the object sets, with its value.
    pub fn set(self) -> impl Iterator<Item = (&'a Property, &'a Value)> {
        let declaration =
            move |key: &str| self.declared.iter().find(|property| property.name.eq_ignore_ascii_case(key));
        self.own
            .0
            .iter()
            .filter(|(_, value)| !value.is_null())
            .filter_map(move |(key, value)| Some((declaration(key)?, value)))
    }
}

/// An area as a property holds it, keeping the other keys of `old`.
pub fn rect_value(rect: Rect, old: &Value) -> Value {
    Shape::Rect { min: rect.min, size: rect.size().map(crate::level::tidy) }.to_value(old)
}
