//! What can be done to the selected objects.

use crate::{Editor, Sight};
use action_rpg_engine::kinds::{Geometry, Kinds, PropertyType, rect_value};
use action_rpg_engine::level::{Edit, Level, Object, ObjectKey, Properties, Shape, tidy};
use action_rpg_engine::{Color, Error, Rect, Result, SmolStr, Vec2, json};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// An area larger than this with no picture is picked by its edge, so that what lies in it can be.
const BACKDROP_AREA: f32 = 6.0;

pub fn color_of(object: &Object, kinds: &Kinds) -> Color {
    kinds.get(object.category()).map_or(Color::hex(0xd0d0d0), |kind| kind.color)
}

pub fn is_backdrop(object: &Object, kinds: &Kinds) -> bool {
    object.shape().upright().size().element_product() > BACKDROP_AREA
        && kinds
            .of(object)
            .is_some_and(|(kind, values)| kind.geometry == Geometry::Area && values.text("sprite").is_empty())
}

/// The properties of `object` that are areas, such as a patrol.
pub fn areas_of<'a>(object: &'a Object, kinds: &'a Kinds) -> impl Iterator<Item = (&'static str, Rect)> + 'a {
    let found = Some(object).filter(|object| !object.properties().0.is_empty()).and_then(|object| kinds.of(object));
    let set = found.into_iter().flat_map(|(_, values)| values.set().map(move |(property, _)| (property, values)));
    set.filter(|(property, _)| property.kind == PropertyType::Rect)
        .filter_map(|(property, values)| Some((property.name, values.rect(property.name)?)))
}

pub fn with_area(object: &Object, name: &str, area: Rect) -> Result<Object> {
    Shape::from(area).validate()?;
    object.with(name, Some(&rect_value(area, object.properties().get(name).unwrap_or(&Value::Null))))
}

/// `object` shifted by `offset`, with its areas.
pub fn moved(object: &Object, offset: Vec2, kinds: &Kinds) -> Result<Object> {
    let shifted = |object: Object, (name, area): (&str, Rect)| {
        with_area(&object, name, Rect::at((area.min + offset).map(tidy), area.size()))
    };
    areas_of(object, kinds).try_fold(object.with_shape(&object.shape().moved(offset))?, shifted)
}

/// `shape` turned by `degrees` about `pivot`. A rectangle that ends up upright is a plain one again.
pub fn rotated(shape: &Shape, degrees: f32, pivot: Vec2) -> Shape {
    let turn = |point: Vec2| {
        if point == pivot {
            point
        } else {
            action_rpg_engine::Obb::rotated(pivot, Vec2::ONE, degrees, false).point(point - pivot).map(tidy)
        }
    };
    let (center, size, angle) = match *shape {
        Shape::Multiline(ref points) => return Shape::Multiline(points.iter().map(|&point| turn(point)).collect()),
        Shape::Rect { size, .. } => (shape.upright().center(), size, 0.0),
        Shape::RotRect { center, size, angle } => (center, size, angle),
    };
    with_angle(turn(center), size, angle + degrees)
}

pub fn with_angle(center: Vec2, size: Vec2, angle: f32) -> Shape {
    match tidy(angle.rem_euclid(360.0)) {
        0.0 | 360.0 => Shape::Rect { min: (center - size * 0.5).map(tidy), size },
        angle => Shape::RotRect { center, size, angle },
    }
}

pub fn describe(count: usize) -> String {
    if count == 1 { "object".into() } else { format!("{count} objects") }
}

/// Which edge or middle to line up: 0, 0.5 or 1 along an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alignment(pub usize, pub f32);

impl Editor {
    pub(crate) fn selected<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = (ObjectKey, &'a Object)> {
        self.selection.iter().filter_map(|&key| Some((key, level.object(key)?)))
    }

    pub(crate) fn selection_bounds(&self, level: &Level) -> Option<Rect> {
        Rect::enclosing(self.selected(level).map(|(_, object)| object.shape().bounds()))
    }

    pub(crate) fn is_pickable(&self, object: &Object) -> bool {
        self.categories.is_editable(object.category()) && self.layers.is_editable(&None)
    }

    /// Replaces each selected object with what `change` makes of it.
    pub(crate) fn change_selected(
        &mut self,
        label: impl Into<String>,
        change: impl Fn(&Object) -> Result<Object> + 'static,
    ) {
        let keys = self.selection.clone();
        self.edit(label, move |level| {
            keys.into_iter()
                .filter_map(|key| Some(change(level.object(key)?).map(|object| Edit::Object(key, Some(object)))))
                .collect()
        });
    }

    pub(crate) fn nudge(&mut self, offset: Vec2, sight: Sight) {
        let edit = |(key, object)| Ok(Edit::Object(key, Some(moved(object, offset, sight.kinds)?)));
        let edits = self.selected(sight.level).map(edit).collect();
        self.edit(format!("Move {}", describe(self.selection.len())), |_| edits);
    }

    pub(crate) fn rotate(&mut self, degrees: f32, level: &Level) {
        let shared = self.selection_bounds(level).filter(|_| self.selection.len() > 1).map(Rect::center);
        self.change_selected(format!("Rotate {}", describe(self.selection.len())), move |object| {
            // A multiline's mean point, unlike the middle of its bounds, stays put as it turns.
            let points = object.shape().points();
            let own = if points.is_empty() {
                object.shape().upright().center()
            } else {
                points.iter().sum::<Vec2>() / points.len() as f32
            };
            let own = if let Shape::RotRect { center, .. } = *object.shape() { center } else { own };
            object.with_shape(&rotated(object.shape(), degrees, shared.unwrap_or(own)))
        });
    }

    pub(crate) fn align(&mut self, Alignment(axis, part): Alignment, level: &Level) {
        let line = move |area: Rect| area.min[axis] + area.size()[axis] * part;
        let Some(goal) = self.selection_bounds(level).map(line) else { return };
        self.change_selected("Align", move |object| {
            object.with_shape(&object.shape().moved(Vec2::AXES[axis] * (goal - line(object.shape().bounds()))))
        });
    }

    pub(crate) fn delete(&mut self) {
        let keys = std::mem::take(&mut self.selection);
        self.edit(format!("Delete {}", describe(keys.len())), |_| {
            Ok(keys.into_iter().map(|key| Edit::Object(key, None)).collect())
        });
    }

    fn new_id(&mut self) -> String {
        std::iter::repeat_with(|| self.rng.0.digit(36)).take(6).collect()
    }

    /// Adds objects and selects them.
    fn add(&mut self, label: String, values: Vec<Value>) {
        self.later(move |editor, desk| {
            let mut added = BTreeSet::new();
            desk.document().edit(&label, |level| {
                let edits = level.add_objects(values)?;
                added.extend(
                    edits.iter().filter_map(|edit| if let Edit::Object(key, _) = edit { Some(*key) } else { None }),
                );
                Ok(edits)
            })?;
            editor.selection = added;
            Ok(())
        });
    }

    /// Adds an object of the chosen category. One of a kind that pairs up joins the one that still lacks a twin.
    pub(crate) fn place(&mut self, shape: &Shape, sight: Sight) {
        let mut value = json!({"id": self.new_id(), "category": self.category});
        if sight.kinds.get(&self.category).is_some_and(|kind| kind.pairs_by_name) && shape.points().is_empty() {
            let counts = pair_names(sight, |_| true);
            let mut lonely = pair_names(sight, |object| {
                object.properties().0.iter().all(|(name, _)| !is_link(object, name, sight.kinds))
            });
            lonely.retain(|name, _| counts[name] == 1);
            value["name"] = lonely.into_keys().next_back().or_else(|| free_names(&counts).next()).into();
        }
        // The original's files say which way y points in every rectangle.
        let like_others = if sight.level.header().categories().is_some() && shape.points().is_empty() {
            json!({"yUp": false})
        } else {
            json!({})
        };
        value[shape.key()] = shape.to_value(&Value::Null);
        value[shape.key()]
            .as_object_mut()
            .into_iter()
            .for_each(|fields| fields.extend(like_others.as_object().cloned().unwrap_or_default()));
        self.categories.hidden.remove(&self.category);
        self.add(format!("Add {}", self.category), vec![value]);
    }

    /// The selection, as the clipboard holds it.
    pub(crate) fn copy(&self, level: &Level) -> Result<String> {
        let values = self.selected(level).map(|(_, object)| object.to_value()).collect::<Result<Vec<_>>>()?;
        Ok(Value::from(values).to_string())
    }

    /// Adds copies of the objects in `text`, moved by what `offset` makes of their bounds.
    /// They get new ids, and those that were linked or paired with each other are so among the copies.
    pub(crate) fn paste(&mut self, text: &str, sight: Sight, offset: impl FnOnce(Rect) -> Vec2) -> Result<()> {
        let copied = Level::parse(format!("{{\"objects\":{text}}}"))
            .map_err(|_| Error::invalid("The clipboard holds no objects"))?;
        let Some(offset) = copied.bounds().map(offset) else { return Ok(()) };
        let ids: BTreeMap<_, _> = copied.objects().map(|(key, _)| (key, self.new_id())).collect();
        let renewed: BTreeMap<_, _> =
            copied.objects().map(|(key, object)| (object.id().as_str(), &ids[&key])).collect();
        let taken = pair_names(sight, |_| true);
        let (mut free, mut names) = (free_names(&taken), BTreeMap::new());
        let mut values = Vec::new();
        for (key, object) in copied.objects() {
            let mut copy = moved(object, offset, sight.kinds)?.with("id", Some(&ids[&key].as_str().into()))?;
            for (name, target) in object.properties().0.iter().filter(|(name, _)| is_link(object, name, sight.kinds)) {
                if let Some(id) = target.as_str().filter(|id| !id.is_empty()).and_then(|id| renewed.get(id)) {
                    copy = copy.with(name, Some(&id.as_str().into()))?;
                }
            }
            let is_pair = sight.kinds.get(object.category()).is_some_and(|kind| kind.pairs_by_name);
            if is_pair && taken.get(object.name()).is_some_and(|&count| count > 1) {
                let name = names.entry(object.name()).or_insert_with(|| free.next().unwrap_or_default());
                copy = copy.with("name", Some(&name.as_str().into()))?;
            }
            values.push(copy.to_value()?);
        }
        self.add(format!("Paste {}", describe(values.len())), values);
        Ok(())
    }

    /// Points the selected objects' `property` at `target`, which gets an id if it has none.
    pub(crate) fn link(&mut self, property: &'static str, target: ObjectKey, level: &Level) {
        let Some(object) = level.object(target) else { return };
        let (label, id) = (
            format!("Set {property}"),
            Value::from(if object.id().is_empty() { self.new_id() } else { object.id().to_string() }),
        );
        if object.id().is_empty() {
            let named = object.with("id", Some(&id));
            self.edit(&label, move |_| Ok(vec![Edit::Object(target, Some(named?))]));
        }
        self.change_selected(label, move |object| object.with(property, Some(&id)));
    }

    /// Writes the selected object as a kind of its own, and makes it one of that kind.
    pub(crate) fn save_as_kind(&mut self, name: SmolStr, sight: Sight) -> Result<()> {
        let found = self
            .selected(sight.level)
            .find_map(|(key, object)| Some((key, object.clone(), sight.kinds.get(object.category())?)));
        let (key, mut object, kind) = found.ok_or_else(|| Error::invalid("Select an object of a known kind first"))?;
        if sight.kinds.get(&name).is_some() {
            return Err(Error::invalid(format!("There is already a kind named {name}")));
        }
        // What ties it to its place stays with the object.
        let is_general = |name: &str| {
            kind.property(name).is_some_and(|property| {
                !matches!(property.kind, PropertyType::Rect | PropertyType::Link)
                    && !["name", "floor"].contains(&property.name)
            })
        };
        let own = Properties(object.properties().0.iter().filter(|(name, _)| is_general(name)).cloned().collect());
        kind.clone().with_defaults(&own)?;
        let size = kind.area_of(object.shape()).size().to_array().map(|side| json::number(tidy(side)));
        let properties: serde_json::Map<_, _> =
            own.0.iter().map(|(name, value)| (name.to_string(), value.clone())).collect();
        let text = format!("{:#}\n", json!({"extends": kind.name, "size": size, "properties": properties}));
        for (name, _) in &own.0 {
            object = object.with(name, None)?;
        }
        self.write_file(format!("{}/{name}.json", action_rpg_engine::kinds::FOLDER), text.into_bytes());
        self.edit("Save as kind", move |_| Ok(vec![Edit::Object(key, Some(object))]));
        self.category = name.clone();
        self.edit("Save as kind", move |level| level.recategorize([key], &name));
        Ok(())
    }
}

/// Whether the property `name` points at an object or a level.
fn is_link(object: &Object, name: &str, kinds: &Kinds) -> bool {
    let property = kinds.get(object.category()).and_then(|kind| kind.property(name));
    property.is_some_and(|property| matches!(property.kind, PropertyType::Link | PropertyType::Level))
}

/// How many objects that pair by name, of those that are `wanted`, have each name.
fn pair_names(sight: Sight, wanted: impl Fn(&Object) -> bool) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    let named = sight.level.objects().map(|(_, object)| object).filter(|object| !object.name().is_empty());
    for object in named
        .filter(|object| sight.kinds.get(object.category()).is_some_and(|kind| kind.pairs_by_name) && wanted(object))
    {
        *counts.entry(object.name().to_owned()).or_default() += 1;
    }
    counts
}

fn free_names(taken: &BTreeMap<String, usize>) -> impl Iterator<Item = String> {
    let names = ('A'..='Z').map(String::from).chain((27..).map(|number| format!("P{number}")));
    names.filter(|name| !taken.contains_key(name))
}
