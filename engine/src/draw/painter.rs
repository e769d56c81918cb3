use super::{Material, Quad, QuadList, Thumbnails};
use crate::assets::{Assets, Region, Sprite};
use crate::level::Flip;
use crate::{Color, Obb, Rect, View};
use glam::{UVec2, Vec2, uvec2, vec2};

/// What covers what. Within a layer, things sorted by their foot cover the rest; ties go by painting order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Depth {
    /// Higher layers cover lower ones.
    pub layer: i16,
    /// The scene y where it stands: lower on screen covers higher.
    pub foot: Option<f32>,
}

impl Depth {
    /// In painting order within `layer`.
    pub const fn flat(layer: i16) -> Self {
        Self { layer, foot: None }
    }

    /// Sorted within `layer` by where it stands.
    pub const fn standing(layer: i16, foot: f32) -> Self {
        Self { layer, foot: Some(foot) }
    }
}

/// How a sprite's colours are changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// Multiplies them.
    pub tint: Color,
    /// Covers them, as far as its alpha says.
    pub flash: Color,
}

impl Paint {
    /// No change.
    pub const PLAIN: Self = Self::tint(Color::WHITE);

    /// Multiplied by `tint`.
    pub const fn tint(tint: Color) -> Self {
        Self { tint, flash: Color::CLEAR }
    }
}

/// Paints through one [`View`]. Everything lands on whole pixels, and what is out of sight is dropped.
pub struct Painter<'a> {
    list: &'a mut QuadList,
    pub(super) thumbnails: &'a mut Thumbnails,
    /// Where sprites and the font come from.
    pub assets: &'a Assets,
    /// Seconds, for animations.
    pub time: f32,
    /// Whether it paints a whole map and not a camera's view, so that nothing has parallax.
    pub is_still: bool,
    view: View,
    scale: Vec2,
    shift: Vec2,
    /// Pixels to a texel.
    pub(super) texel: f32,
    depth: u32,
    clip: u16,
    visible: Rect,
}

impl Drop for Painter<'_> {
    fn drop(&mut self) {
        self.list.flush();
    }
}

/// Rounds to whole pixels. Adding a large number drops the fraction, with no call into the maths library.
#[inline]
fn round(pixels: Vec2) -> Vec2 {
    const DROPS_FRACTION: f32 = 12_582_912.0;
    // The nudge sends halves the same way, so that a row of tiles keeps one rhythm.
    (pixels + 0.002 + DROPS_FRACTION) - DROPS_FRACTION
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        list: &'a mut QuadList,
        thumbnails: &'a mut Thumbnails,
        assets: &'a Assets,
        view: View,
        texels_per_unit: f32,
        time: f32,
    ) -> Self {
        let scale = view.scale();
        let shift = round(view.viewport.center() - view.center * scale);
        let (texel, visible) = (scale.x / texels_per_unit, view.viewport);
        let mut painter = Self {
            list,
            thumbnails,
            assets,
            time,
            is_still: false,
            view,
            scale,
            shift,
            texel,
            depth: 0,
            clip: 0,
            visible,
        };
        painter.set_clip(None);
        painter.set_depth(Depth::default());
        painter
    }

    /// The view that it paints through.
    pub fn view(&self) -> View {
        self.view
    }

    /// The part of the scene that can still be painted on.
    pub fn area(&self) -> Rect {
        Rect::between((self.visible.min - self.shift) / self.scale, (self.visible.max - self.shift) / self.scale)
    }

    /// The size of one texel, in scene units.
    pub fn texel_size(&self) -> f32 {
        self.texel / self.scale.x
    }

    /// Sets the depth of what is painted next.
    #[inline]
    pub fn set_depth(&mut self, depth: Depth) {
        let row = depth.foot.map_or(0, |foot| (self.pixel(vec2(0.0, foot)).y + 16_384.0).max(1.0) as u16);
        self.depth = u32::from(depth.layer.cast_unsigned() ^ 0x8000) << 16 | u32::from(row);
    }

    /// Limits what is painted next to `area`, or lifts the limit.
    pub fn set_clip(&mut self, area: Option<Rect>) {
        let viewport = self.view.viewport;
        self.visible = area.map_or(Some(viewport), |area| self.pixels(area).intersection(viewport)).unwrap_or_default();
        self.clip = self.list.clips.len().min(u16::MAX.into()) as u16;
        self.list.clips.push(self.visible);
    }

    #[inline]
    pub(super) fn pixel(&self, point: Vec2) -> Vec2 {
        round(point * self.scale) + self.shift
    }

    #[inline]
    pub(super) fn pixels(&self, area: Rect) -> Rect {
        Rect::between(self.pixel(area.min), self.pixel(area.max))
    }

    #[inline(always)]
    fn push(&mut self, region: Region, [origin, across, down]: [Vec2; 3], paint: Paint) {
        let bounds = Rect::around(origin + (across + down) * 0.5, (across.abs() + down.abs()) * 0.5);
        if bounds.touches(self.visible) && region.texels[2] > 0 && region.texels[3] > 0 {
            let is_plain = paint.tint == Color::WHITE && paint.flash.0[3] == 0;
            let quad = Quad { origin, across, down, texels: region.texels, tint: paint.tint, flash: paint.flash };
            self.list.push(quad, self.depth, Material { page: region.page, clip: self.clip, is_plain });
        }
    }

    #[inline]
    pub(super) fn push_upright(&mut self, region: Region, pixels: Rect, flip: Flip, paint: Paint) {
        let pick =
            |flipped, plain: f32, other: f32| if flipped { (other, plain - other) } else { (plain, other - plain) };
        let (x, width) = pick(flip.horizontal, pixels.min.x, pixels.max.x);
        let (y, height) = pick(flip.vertical, pixels.min.y, pixels.max.y);
        let (across, down) = (vec2(width, 0.0), vec2(0.0, height));
        self.push(region, if flip.diagonal { [vec2(x, y), down, across] } else { [vec2(x, y), across, down] }, paint);
    }

    /// A sprite at its own size, with its pivot at `position`.
    #[inline(always)]
    pub fn sprite(&mut self, sprite: Sprite, position: Vec2) {
        self.painted_sprite(sprite, position, Paint::PLAIN);
    }

    /// Like [`Painter::sprite`], with its colours changed.
    #[inline(always)]
    pub fn painted_sprite(&mut self, sprite: Sprite, position: Vec2, paint: Paint) {
        let side = vec2(if sprite.mirrored { -self.texel } else { self.texel }, self.texel);
        let (origin, size) = (self.pixel(position) - round(sprite.pivot * side), round(sprite.region.size() * side));
        self.push(sprite.region, [origin, vec2(size.x, 0.0), vec2(0.0, size.y)], paint);
    }

    /// The present frame of a sprite by name, such as `ui/heart:full`, if there is one.
    pub fn frame_of(&self, reference: &str) -> Option<Sprite> {
        Some(self.assets.animation(reference)?.looped(self.time))
    }

    /// A sprite by name at its own size, with its middle at `center`.
    pub fn icon(&mut self, reference: &str, center: Vec2) {
        if let Some(sprite) = self.frame_of(reference) {
            self.sprite(Sprite { pivot: (sprite.region.size() * 0.5).floor(), ..sprite }, center);
        }
    }

    /// Texels stretched over `area`.
    pub fn stretched(&mut self, region: Region, area: Rect, paint: Paint) {
        self.push_upright(region, self.pixels(area), Flip::default(), paint);
    }

    /// Texels stretched over a rectangle at any angle.
    pub fn rotated(&mut self, region: Region, area: Obb, paint: Paint) {
        let [origin, right, _, below] = area.corners().map(|corner| corner * self.scale + self.shift);
        self.push(region, [origin, right - origin, below - origin], paint);
    }

    /// A sprite stretched over a rectangle at any angle, mirrored if it is.
    pub fn fitted(&mut self, sprite: Sprite, area: Obb, paint: Paint) {
        let side = vec2(if sprite.mirrored { -1.0 } else { 1.0 }, 1.0);
        self.rotated(sprite.region, Obb { half: area.half * side, ..area }, paint);
    }

    /// `area` filled with texels repeated at their own size, cut off at the far edges.
    pub fn filled(&mut self, region: Region, area: Rect, paint: Paint) {
        let Some(seen) = area.intersection(self.area()).filter(|_| region.size().min_element() > 0.0) else { return };
        let size = region.size() * self.texel_size();
        if region.size().min_element() * self.texel < 2.0 {
            return self.stretched(region, area, paint);
        }
        let (first, last) = (((seen.min - area.min) / size).as_uvec2(), ((seen.max - area.min) / size).as_uvec2());
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| uvec2(x, y))) {
            let min = area.min + cell.as_vec2() * size;
            let max = (area.min + (cell + 1).as_vec2() * size).min(area.max);
            let texels = ((max - min) / self.texel_size()).round().as_uvec2();
            self.stretched(region.part(UVec2::ZERO, texels), Rect { min, max }, paint);
        }
    }

    /// A frame round `area` from a sprite cut in thirds: corners as they are, edges and middle repeated.
    pub fn panel(&mut self, reference: &str, area: Rect) {
        let Some(Sprite { region, .. }) = self.frame_of(reference) else { return self.rect(area, Color::INK) };
        let third = region.size().as_uvec2() / 3;
        let corner = (third.as_vec2() * self.texel_size()).min((area.size() * 0.5).floor());
        let edges = [area.min, area.min + corner, area.max - corner, area.max];
        for (x, y) in (0..3).flat_map(|y| (0..3).map(move |x| (x, y))) {
            let cell = Rect { min: vec2(edges[x].x, edges[y].y), max: vec2(edges[x + 1].x, edges[y + 1].y) };
            // A far corner that is cut short keeps its outer side.
            let cut = (third - (corner / self.texel_size()).as_uvec2().min(third)) * uvec2(x as u32 / 2, y as u32 / 2);
            self.filled(region.part(third * uvec2(x as u32, y as u32) + cut, third - cut), cell, Paint::PLAIN);
        }
    }

    /// A filled rectangle.
    pub fn rect(&mut self, area: Rect, color: Color) {
        self.stretched(self.assets.atlas.white(), area, Paint::tint(color));
    }

    /// A filled rectangle at any angle.
    pub fn obb(&mut self, area: Obb, color: Color) {
        self.rotated(self.assets.atlas.white(), area, Paint::tint(color));
    }

    /// A line, `width` pixels wide.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (from, to) = (self.pixel(from), self.pixel(to));
        let along = (to - from).normalize_or(Vec2::X) * width;
        let origin = from - (along + along.perp()) * 0.5 + (width % 2.0) * 0.5;
        self.push(self.assets.atlas.white(), [origin, to - from + along, along.perp()], Paint::tint(color));
    }

    /// The edges of a rectangle at any angle, `width` pixels wide.
    pub fn outline(&mut self, area: impl Into<Obb>, width: f32, color: Color) {
        let corners = area.into().corners();
        (0..4).for_each(|side| self.line(corners[side], corners[(side + 1) % 4], width, color));
    }
}
