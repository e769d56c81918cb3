use super::Thing;
use super::from_tiled::{Inherited, Reader, color};
use action_rpg_engine::json::number;
use action_rpg_engine::level::{Shape, tidy};
use action_rpg_engine::{Result, Vec2, vec2};
use image::imageops;
use serde_json::Value;
use tiled::{ObjectAlignment, ObjectData, ObjectShape, PropertyValue};

/// From an object's own texels to its parent's.
fn placed(object: &ObjectData, point: Vec2) -> Vec2 {
    vec2(object.x, object.y)
        + if object.rotation == 0.0 { point } else { Vec2::from_angle(object.rotation.to_radians()).rotate(point) }
}

fn size_of(shape: &ObjectShape) -> Vec2 {
    match *shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => vec2(width, height),
        _ => Vec2::ZERO,
    }
}

/// A shape's points, moved by `shift`: two opposite corners for an upright box, and else a line round or along it.
pub(super) fn outline(object: &ObjectData, shift: Vec2) -> Vec<Vec2> {
    let size = size_of(&object.shape);
    let points: Vec<_> = match &object.shape {
        // With only two points it would be taken for a box.
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => {
            let closing = if matches!(object.shape, ObjectShape::Polygon { .. }) {
                points.first()
            } else {
                points.last().filter(|_| points.len() == 2)
            };
            points.iter().chain(closing).map(|&point| point.into()).collect()
        }
        _ if size.min_element() <= 0.0 => Vec::new(),
        ObjectShape::Rect { .. } if object.rotation == 0.0 => vec![Vec2::ZERO, size],
        ObjectShape::Rect { .. } => {
            [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|corner| corner * size).into()
        }
        _ => (0..=12)
            .map(|step| (Vec2::from_angle(step as f32 * std::f32::consts::TAU / 12.0) + 1.0) * size * 0.5)
            .collect(),
    };
    points.into_iter().map(|point| placed(object, point) + shift).collect()
}

fn value_of(property: &PropertyValue) -> Value {
    match property {
        PropertyValue::BoolValue(is_set) => (*is_set).into(),
        PropertyValue::FloatValue(value) => number(*value),
        PropertyValue::IntValue(value) => (*value).into(),
        PropertyValue::ColorValue(value) => String::from(color(*value)).into(),
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => text.as_str().into(),
        PropertyValue::ObjectValue(0) => Value::Null,
        PropertyValue::ObjectValue(id) => format!("{}{id}", super::objects::IMPORTED).into(),
        PropertyValue::ListValue(list) => list.iter().map(value_of).collect(),
        PropertyValue::ClassValue { properties, .. } => values_of(properties).into(),
    }
}

fn values_of(properties: &tiled::Properties) -> serde_json::Map<String, Value> {
    let mut values: serde_json::Map<_, _> =
        properties.iter().map(|(name, value)| (name.clone(), value_of(value))).collect();
    values.sort_keys();
    values
}

/// Which point of a tile object its position is, from 0 to 1 each way.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    use ObjectAlignment::*;
    let index = [TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight]
        .iter()
        .position(|known| *known == alignment)
        .unwrap_or(6);
    vec2((index % 3) as f32, (index / 3) as f32) * 0.5
}

impl Reader<'_> {
    pub(super) fn read_object(&mut self, object: tiled::Object, layer: &Inherited) -> Result<()> {
        let (grid, mut size, mut corner) = (self.map.grid.as_vec2(), size_of(&object.shape), Vec2::ZERO);
        let (mut class, mut properties) = (object.user_type.clone(), serde_json::Map::new());
        properties.extend((!object.name.is_empty()).then(|| ("name".to_owned(), object.name.as_str().into())));
        if let Some(tile) = object.get_tile() {
            let mut picture = self.tile_picture(tile.get_tileset(), tile.id())?;
            size = if size.min_element() > 0.0 { size } else { vec2(picture.width() as f32, picture.height() as f32) };
            corner = -size * anchor(tile.get_tileset().object_alignment);
            if let Some(own) = tile.get_tile() {
                properties.extend(values_of(&own.properties));
                class = if class.is_empty() { own.user_type.clone() } else { class };
            }
            if tile.flip_v {
                imageops::flip_vertical_in_place(&mut picture);
            }
            if object.visible && layer.is_visible && picture.width().min(picture.height()) > 0 {
                let sprite = self.add_picture(&format!("{}_{}", tile.get_tileset().name, tile.id()), picture);
                properties.extend([("sprite".to_owned(), sprite.into()), ("stretch".to_owned(), true.into())]);
                properties.extend(tile.flip_h.then(|| ("flip".to_owned(), true.into())));
            }
        }
        properties.extend(values_of(&object.properties));
        match &object.shape {
            ObjectShape::Ellipse { .. } | ObjectShape::Capsule { .. } => {
                self.leave_out("the roundness of ellipses and capsules, which become rectangles")
            }
            ObjectShape::Text { text, .. } => {
                properties.entry("text").or_insert(text.as_str().into());
                self.leave_out("the drawing of text objects, whose words are in their `text`");
            }
            _ => {}
        }
        let in_units = |point: Vec2| ((point + layer.offset) / grid).map(tidy);
        let mut points: Vec<_> = outline(&object, Vec2::ZERO).into_iter().map(in_units).collect();
        points.dedup();
        let shape = match object.shape {
            ObjectShape::Polyline { .. } | ObjectShape::Polygon { .. } if points.len() > 1 => {
                Shape::Multiline(points.into())
            }
            _ if size.min_element() <= 0.0 => {
                Shape::Rect { min: in_units(placed(&object, Vec2::ZERO)) - 0.5, size: Vec2::ONE }
            }
            _ if object.rotation == 0.0 => {
                Shape::Rect { min: in_units(placed(&object, corner)), size: (size / grid).map(tidy) }
            }
            _ => Shape::RotRect {
                center: in_units(placed(&object, corner + size * 0.5)),
                size: (size / grid).map(tidy),
                angle: -object.rotation,
            },
        };
        // A point has no area to be a wall with.
        let is_wall = layer.is_wall && (size.min_element() > 0.0 || !shape.points().is_empty());
        let id = if object.id() == 0 { format!("n{}", self.map.objects.len()) } else { object.id().to_string() };
        self.map.objects.push(Thing { id, class, is_wall, shape, properties });
        Ok(())
    }
}
