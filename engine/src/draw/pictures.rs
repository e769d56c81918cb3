//! Painting that fills an area.

use super::{Paint, Painter};
use crate::assets::Region;
use crate::{Color, Rect};
use glam::Vec2;

impl Painter<'_> {
    /// A picture in the middle of `area`, as large as fits without changing its shape.
    pub fn contained(&mut self, region: Region, area: Rect, paint: Paint) {
        let scale = (area.size() / region.size().max(Vec2::ONE)).min_element();
        self.stretched(region, Rect::around(area.center(), region.size() * scale * 0.5), paint);
    }

    /// The middle of a picture over all of `area`, without changing its shape.
    pub fn covering(&mut self, region: Region, area: Rect, paint: Paint) {
        let scale = (region.size() / area.size()).min_element();
        let size = (area.size() * scale).round().max(Vec2::ONE).min(region.size());
        self.stretched(region.part(((region.size() - size) * 0.5).as_uvec2(), size.as_uvec2()), area, paint);
    }

    /// Darkens all that is below, so that it shows through but does not compete.
    pub fn dim(&mut self, amount: f32) {
        self.rect(self.area(), Color::INK.faded(amount));
    }
}
