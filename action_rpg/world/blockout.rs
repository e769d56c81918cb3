//! A level with no tiles and no images, drawn from its shapes alone.

use action_rpg_engine::draw::Painter;
use action_rpg_engine::kinds::{Geometry, Kinds};
use action_rpg_engine::level::{Level, Object, Shape};
use action_rpg_engine::{Color, IVec2, Obb, Rect, Vec2, cells, vec2};

pub(super) const GROUND: Color = Color::hex(0x4c6b4a);
const CHECKER: Color = Color::hex(0x557651);

/// The colour of a category that no kind declares.
fn improvised(category: &str) -> Color {
    let hash = category.bytes().fold(7_u32, |hash, byte| hash.wrapping_mul(0x9e37_79b1).wrapping_add(byte.into()));
    Color::hex(hash.wrapping_mul(0x85eb_ca77) >> 8 | 0x606060)
}

pub(super) fn draw(painter: &mut Painter, level: &Level, kinds: &Kinds) {
    // The squares grow as the view does, so that there are never many of them.
    let area = painter.area();
    let side = ((painter.view().size.max_element() / 160.0) as u32).next_power_of_two() as f32;
    let (min, max) = ((area.min / side).floor().as_ivec2(), (area.max / side).floor().as_ivec2());
    for IVec2 { x, y } in cells(min, max).filter(|cell| (cell.x + cell.y) & 1 == 0) {
        painter.rect(Rect::at(vec2(x as f32, y as f32) * side, Vec2::splat(side)), CHECKER);
    }
    let mut objects = Vec::new();
    level.objects_in(area.grown(0.5), |key, object| objects.push((key, object)));
    objects.sort_unstable_by_key(|(key, _)| *key);
    for (_, object) in objects {
        draw_object(painter, object, kinds);
    }
}

fn draw_object(painter: &mut Painter, object: &Object, kinds: &Kinds) {
    let found = kinds.of(object);
    let color = found.map_or_else(|| improvised(object.category()), |(kind, _)| kind.color);
    let (edge, texel) = (color.mix(Color::INK, 0.6), painter.texel_size());
    let inset = |area: Obb, by: f32| Obb { half: (area.half - by).max(Vec2::splat(texel * 0.5)), ..area };
    let width = (painter.view().scale().x * texel).round().max(1.0);
    match (object.shape(), found) {
        (Shape::Multiline(_), _) => {
            object.shape().boxes().for_each(|slab| painter.obb(inset(slab, -texel * 1.5), edge));
            object.shape().boxes().for_each(|slab| painter.obb(inset(slab, -texel * 0.5), color));
        }
        (_, Some((kind, values))) if kind.geometry == Geometry::Fixed || !values.text("sprite").is_empty() => {}
        (shape, Some((kind, _))) if kind.geometry == Geometry::Any => shape.boxes().for_each(|area| {
            painter.obb(area, edge);
            painter.obb(inset(area, texel), color.mix(Color::WHITE, 0.3));
            painter.obb(Obb { center: area.center + texel * 0.5, ..inset(area, texel * 1.5) }, color);
        }),
        (shape, _) => shape.boxes().for_each(|area| {
            let is_doorway = found.is_some_and(|(kind, _)| kind.pairs_by_name);
            painter.obb(area, color.faded(if is_doorway { 0.85 } else { 0.18 }));
            painter.outline(inset(area, texel * 0.5), width, color.mix(Color::WHITE, 0.3));
        }),
    }
}
