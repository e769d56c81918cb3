use super::shape::{PointData, RectData, RotRectData};
use super::{Shape, Span};
use crate::{Error, Result, json};
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;
use smol_str::SmolStr;
use std::fmt;

/// Named values, in file order. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(pub Vec<(SmolStr, Value)>);

impl Properties {
    /// The value of `name`. A `null` counts as absent.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.is_null()).map(|(_, value)| value)
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(indexmap::IndexMap::<SmolStr, Value>::deserialize(deserializer)?.into_iter().collect()))
    }
}

/// One object of a level. It is a reading of its own text, so a change makes a new object whose
/// text differs only where it must.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    shape: Shape,
    pub(super) category: SmolStr,
    id: SmolStr,
    properties: Properties,
    /// Last, since it is the slowest to compare.
    pub(super) text: Span,
}

/// What an object's text says.
#[derive(Default)]
pub(super) struct Fields {
    category: Option<Category>,
    id: SmolStr,
    shape: Option<Shape>,
    properties: Properties,
}

enum Category {
    Name(SmolStr),
    Index(i64),
}

impl<'de> Deserialize<'de> for Category {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::Index(0))
    }
}

impl Visitor<'_> for Category {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a kind's name or an index into `categories`")
    }

    fn visit_str<E>(self, name: &str) -> Result<Self, E> {
        Ok(Self::Name(name.into()))
    }

    fn visit_i64<E>(self, index: i64) -> Result<Self, E> {
        Ok(Self::Index(index))
    }

    fn visit_u64<E>(self, index: u64) -> Result<Self, E> {
        Ok(Self::Index(index.try_into().unwrap_or(i64::MAX)))
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object with a category and a geometry")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(json::Key(key)) = map.next_key()? {
            let is = |name: &str| key.eq_ignore_ascii_case(name);
            let mut shape: Option<Shape> = None;
            match () {
                () if is("category") => self.category = Some(map.next_value()?),
                () if is("rect") => shape = Some(map.next_value::<RectData>()?.into()),
                () if is("rotRect") => shape = Some(map.next_value::<RotRectData>()?.into()),
                () if is("multiline") => shape = Some(map.next_value::<Vec<PointData>>()?.into()),
                () if is("name") => self.properties.0.push((key.into(), Value::String(map.next_value()?))),
                () if is("id") => match map.next_value()? {
                    Value::String(id) => self.id = id.into(),
                    other => self.id = other.to_string().into(),
                },
                () => self.properties.0.push((key.into(), map.next_value()?)),
            }
            if let (Some(first), Some(second)) = (&self.shape, &shape) {
                let (first, second) = (first.key(), second.key());
                return Err(de::Error::custom(format!(
                    "it has two geometries, {first} and {second}, but needs exactly one"
                )));
            }
            self.shape = self.shape.or(shape);
        }
        self.properties.0.shrink_to_fit();
        Ok(self)
    }
}

impl Object {
    /// Keys that are no properties.
    pub const RESERVED: [&str; 5] = ["category", "id", "rect", "rotRect", "multiline"];

    /// Reads an object. `category_at` names the category with an index.
    pub(super) fn parse(text: Span, category_at: impl FnOnce(i64) -> Result<SmolStr>) -> Result<Self> {
        let fields = json::parse_part(text.as_str())?;
        Self::new(text, fields, category_at)
    }

    /// The same, where `fields` have been read from `text` already.
    pub(super) fn new(text: Span, fields: Fields, category_at: impl FnOnce(i64) -> Result<SmolStr>) -> Result<Self> {
        let Fields { category, id, shape, properties } = fields;
        let category = match category.ok_or_else(|| Error::invalid("it has no `category`"))? {
            Category::Name(name) => name,
            Category::Index(index) => category_at(index)?,
        };
        let shape =
            shape.ok_or_else(|| Error::invalid("it has no geometry: give it a rect, a rotRect or a multiline"))?;
        shape.validate()?;
        Ok(Self { text, category, id, shape, properties })
    }

    /// The name of its kind.
    pub fn category(&self) -> &SmolStr {
        &self.category
    }

    /// What saves and links know it by. Empty if it has none.
    pub fn id(&self) -> &SmolStr {
        &self.id
    }

    /// Its `name` property, or nothing.
    pub fn name(&self) -> &str {
        self.properties.get("name").and_then(Value::as_str).unwrap_or_default()
    }

    /// Its geometry.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Its other keys.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Its JSON, as it stands in the file.
    pub fn text(&self) -> &str {
        self.text.as_str().trim()
    }

    /// All of it as a value, with the category by name, as the clipboard holds it.
    pub fn to_value(&self) -> Result<Value> {
        let text = json::with_member(self.text(), "category", Some(&self.category.as_str().into()))?;
        json::parse_part(&text)
    }

    /// Whether the two differ in their spelling at most.
    pub(super) fn means_the_same_as(&self, other: &Self) -> bool {
        (&self.category, &self.id, &self.shape, &self.properties)
            == (&other.category, &other.id, &other.shape, &other.properties)
    }

    fn reread(&self, text: String) -> Result<Self> {
        Self::parse(text.into(), |_| Ok(self.category.clone()))
    }

    /// With one property, or the id, set or removed.
    pub fn with(&self, name: &str, value: Option<&Value>) -> Result<Self> {
        self.reread(json::with_member(self.text.as_str(), name, value)?)
    }

    /// With another geometry.
    pub fn with_shape(&self, shape: &Shape) -> Result<Self> {
        shape.validate()?;
        let (text, old_key) = (self.text.as_str(), self.shape.key());
        let member = json::members(text)?.into_iter().find(|member| member.key.eq_ignore_ascii_case(old_key));
        let place = member.ok_or_else(|| Error::invalid("it has no geometry"))?.value;
        let old = &text[place.clone()];
        // Dragging thousands of objects only changes numbers, which needs no second reading.
        if shape.key() == old_key && old.starts_with('{') {
            let text = [&text[..place.start], &json::with_numbers(old, &shape.numbers())?, &text[place.end..]].concat();
            return Ok(Self { text: text.into(), shape: shape.clone(), ..self.clone() });
        }
        let mut old: Value = json::parse_part(old)?;
        if let Some(fields) = old.as_object_mut().filter(|_| shape.key() != old_key) {
            fields.retain(|key, _| !["x", "y", "cx", "cy", "width", "height", "angle"].contains(&key.as_str()));
            let mut fresh = shape.to_value(&Value::Null);
            fresh.as_object_mut().into_iter().for_each(|fresh| fresh.append(fields));
            old = fresh;
        }
        let text = json::with_member(text, shape.key(), Some(&shape.to_value(&old)))?;
        self.reread(if shape.key() == old_key { text } else { json::with_member(&text, old_key, None)? })
    }

    /// With the category `name`, which the file spells as `spelling`.
    pub(super) fn with_category(&self, name: &str, spelling: &Value) -> Result<Self> {
        Self::parse(json::with_member(self.text.as_str(), "category", Some(spelling))?.into(), |_| Ok(name.into()))
    }
}
