//! The level on the canvas, through the game's renderer.

use super::Tool;
use crate::objects::{color_of, is_backdrop};
use crate::{Editor, Sight};
use action_rpg_engine::assets::Sprite;
use action_rpg_engine::draw::{Depth, Frame, Paint, Painter};
use action_rpg_engine::kinds::{Kind, Values};
use action_rpg_engine::level::{Object, ObjectKey, Shape};
use action_rpg_engine::{Color, Direction, Rect, Vec2, vec2};
use rustc_hash::FxHashMap;

/// With more objects than this in view, one picture of them all is shown instead.
pub const MAX_DRAWN: usize = 6000;
/// How far beyond its object a sprite is looked for, in units.
pub const SPRITE_REACH: f32 = 8.0;

const FLAT: i16 = 1;
const STANDING: i16 = 2;
const ABOVE: i16 = 3;
const MARKS: i16 = 1000;

fn band(floor: i32, band: i16) -> i16 {
    floor.clamp(-100, 100) as i16 * 4 + band
}

fn still<'a>(kind: &'a Kind, values: Values<'a>, sight: Sight) -> Option<(Sprite, &'a str)> {
    let name = kind.picture(values);
    let facing = Direction::named(values.text("facing")).unwrap_or_default();
    let animation = if name.contains(':') {
        sight.assets.animation(name)?
    } else {
        sight.assets.sheet(name)?.animation("idle", facing)
    };
    Some((animation.once(0.0).mirror(values.is("flip")), name))
}

/// An object's sprite, where that stands, and its name.
pub fn sprite_of<'a>(object: &'a Object, sight: Sight<'a>) -> Option<(Sprite, Vec2, &'a str)> {
    let (kind, values) = sight.kinds.of(object).filter(|_| object.shape().points().is_empty())?;
    still(kind, values, sight).map(|(sprite, name)| (sprite, kind.area_of(object.shape()).foot(), name))
}

/// How an object is drawn, whatever its shape.
#[derive(Clone, Copy)]
struct Figure<'a> {
    kind: &'a Kind,
    sprite: Option<Sprite>,
    floor: i32,
    is_flat: bool,
    is_stretched: bool,
    fills: bool,
}

impl<'a> Figure<'a> {
    fn new((kind, values): (&'a Kind, Values<'a>), sight: Sight) -> Self {
        let (sprite, floor) = (still(kind, values, sight).map(|(sprite, _)| sprite), values.integer("floor"));
        Self {
            kind,
            sprite,
            floor,
            is_flat: values.is("flat"),
            is_stretched: values.is("stretch"),
            fills: values.is("fill"),
        }
    }

    /// False if it has no sprite.
    fn draw(&self, painter: &mut Painter, shape: &Shape, paint: Paint) -> bool {
        let Some(sprite) = self.sprite else { return false };
        let area = self.kind.area_of(shape);
        painter.set_depth(if self.is_flat {
            Depth::flat(band(self.floor, FLAT))
        } else {
            Depth::standing(band(self.floor, STANDING), area.max.y)
        });
        match shape.obb().filter(|_| self.is_stretched) {
            Some(turned) => painter.fitted(sprite, turned, paint),
            None if self.fills => painter.filled(sprite.region, area, paint),
            None => painter.painted_sprite(sprite, area.foot(), paint),
        }
        true
    }
}

fn draw_shape(painter: &mut Painter, shape: &Shape, color: Color, fill: f32, width: f32) {
    painter.set_depth(Depth::flat(MARKS));
    shape.points().windows(2).for_each(|ends| painter.line(ends[0], ends[1], width * 2.0, color));
    if let Some(area) = shape.obb() {
        if fill > 0.0 {
            painter.obb(area, color.faded(fill));
        }
        painter.outline(area, width, color.faded(0.9));
    }
}

impl Editor {
    /// Whether too many objects are in view to draw each.
    pub(super) fn is_crowded(&self, sight: Sight) -> bool {
        sight.level.object_count() > MAX_DRAWN && sight.level.has_more_in(self.canvas.view().area(), MAX_DRAWN)
    }

    /// The wanted objects in view, unless all in view are too many to draw.
    pub(super) fn visible_objects<'a>(
        &self,
        sight: Sight<'a>,
        is_wanted: impl Fn(ObjectKey, &Object) -> bool,
    ) -> Option<Vec<(ObjectKey, &'a Object)>> {
        let area = self.canvas.view().area().grown(SPRITE_REACH);
        let mut found = Vec::new();
        let is_too_many = self.is_crowded(sight);
        if !is_too_many && !self.layers.hidden.contains(&None) {
            sight.level.objects_in(area, |key, object| {
                if is_wanted(key, object) && !self.categories.hidden.contains(object.category()) {
                    found.push((key, object));
                }
            });
            found.sort_unstable_by_key(|(key, _)| *key);
        }
        (!is_too_many).then_some(found)
    }

    pub(crate) fn draw_level(&self, sight: Sight, frame: &mut Frame) {
        frame.border = sight.host.background();
        let width = frame.density.round().max(1.0);
        let painter = &mut frame.overlay_scene(sight.assets, self.view(frame.density));
        painter.time = 0.0;
        // Overlays that drift with the camera would only be in the way.
        for image in sight
            .level
            .images()
            .iter()
            .filter(|image| sight.level.is_loose(image) && (!image.front || image.parallax == Vec2::ONE))
        {
            painter.set_depth(Depth::flat(if image.front { MARKS - 1 } else { -MARKS }));
            painter.image(image);
        }
        for layer in sight.level.layers().iter().filter(|layer| !self.layers.hidden.contains(&Some(layer.key))) {
            painter.set_depth(Depth::flat(band(layer.settings.floor, if layer.settings.above { ABOVE } else { 0 })));
            painter.tile_layer(sight.level, layer, if layer.settings.visible { 1.0 } else { 0.35 });
            sight.level.images_over(layer).for_each(|image| painter.image(image));
        }
        painter.set_depth(Depth::flat(MARKS));
        self.draw_grid(painter, width);
        // While tiles are painted, objects fade so that the ground shows.
        let paint = Paint::tint(Color::WHITE.faded(if self.canvas.tool.is_for_tiles() { 0.55 } else { 1.0 }));
        // Those that set nothing look like the rest of their category.
        let mut plain = FxHashMap::default();
        for (_, object) in self.visible_objects(sight, |_, _| true).unwrap_or_default() {
            let own = || sight.kinds.of(object).map(|found| Figure::new(found, sight));
            let figure = if object.properties().0.is_empty() {
                *plain.entry(object.category()).or_insert_with(own)
            } else {
                own()
            };
            let solid = figure.filter(|_| object.shape().points().is_empty());
            if !solid.is_some_and(|figure| figure.draw(painter, object.shape(), paint)) {
                let fill = match solid {
                    _ if is_backdrop(object, sight.kinds) => 0.0,
                    Some(figure) if figure.kind.pairs_by_name => 0.6,
                    _ => 0.22,
                };
                let color = figure.map_or_else(|| color_of(object, sight.kinds), |figure| figure.kind.color);
                draw_shape(painter, object.shape(), color, fill, width);
            }
        }
        painter.set_depth(Depth::flat(MARKS));
        sight.host.draw_live(painter);
        self.draw_preview(painter, sight, width);
    }

    fn draw_grid(&self, painter: &mut Painter, width: f32) {
        const CLOSEST: f32 = 12.0;
        let spacing = self.canvas.grid
            * ((CLOSEST / (self.canvas.grid * self.canvas.zoom)).ceil() as u32).next_power_of_two() as f32;
        let area = painter.area();
        for axis in (0..2).filter(|_| self.canvas.shows_grid) {
            for line in (area.min[axis] / spacing).ceil() as i32..=(area.max[axis] / spacing).floor() as i32 {
                let (mut from, mut to, at) = (area.min, area.max, line as f32 * spacing);
                (from[axis], to[axis]) = (at, at);
                painter.line(
                    from,
                    to,
                    width,
                    if at % 16.0 == 0.0 { Color::WHITE.faded(0.2) } else { Color::hex(0x8080a0).faded(0.22) },
                );
            }
        }
    }

    fn draw_preview(&self, painter: &mut Painter, sight: Sight, width: f32) {
        let Some(at) = self.canvas.cursor.filter(|_| self.dialog.is_none()) else { return };
        if let Some(shape) = self.sketch(at, sight) {
            let kind = sight.kinds.get(&self.category);
            let ghost = Paint::tint(Color::WHITE.faded(0.7));
            kind.filter(|_| self.canvas.tool != Tool::Line)
                .map(|kind| Figure::new((kind, kind.defaults()), sight).draw(painter, &shape, ghost));
            draw_shape(painter, &shape, kind.map_or(Color::WHITE, |kind| kind.color), 0.2, width);
        } else if self.canvas.tool == Tool::Rect {
            painter.rect(Rect::around(self.canvas.snapping().snap(at), vec2(3.0, 3.0) / self.canvas.zoom), Color::GOLD);
        } else if self.canvas.tool.is_for_tiles() {
            self.draw_tile_preview(painter, at, sight, width);
        }
    }
}
