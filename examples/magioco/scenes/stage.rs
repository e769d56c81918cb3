//! The upper half of the screen: the backdrop, the player's health, and the enemies.

use super::{BAD, GOOD, GUARD, STAGE, pause};
use crate::art;
use crate::rules::{Foe, Progress};
use action_rpg_engine::assets::Sprite;
use action_rpg_engine::draw::{Paint, Painter, TextStyle};
use action_rpg_engine::{Color, Rect, Vec2, vec2};

/// The most enemies that show at once.
const MAX_SHOWN: usize = 4;
const MARK: f32 = 9.0;
const GROUND: f32 = 98.0;
const LARGEST_FOE: Vec2 = vec2(100.0, 96.0);

/// The picture that the story named last.
pub fn backdrop(painter: &mut Painter, progress: &Progress) {
    if let Some(sprite) = art::scene(painter, progress.picture.as_deref()) {
        painter.covering(sprite.region, STAGE, Paint::PLAIN);
    }
}

/// A sprite at its own size, shrunk if `area` is too small for that.
pub fn picture(painter: &mut Painter, sprite: Sprite, area: Rect, paint: Paint) {
    let size = sprite.region.size().min(area.size());
    painter.contained(sprite.region, Rect::at((area.foot() - size * vec2(0.5, 1.0)).floor(), size), paint);
}

/// Hearts for health and shields for defence, in a row. Too many of either show as a number.
struct Marks([(&'static str, i32); 2], i32);

impl Marks {
    fn new(health: i32, defence: i32, most: i32) -> Self {
        Self([("ui/heart:full", health), ("marks/ward", defence)], most)
    }

    /// How many icons stand for a count, and the number that follows them.
    fn shown(&self, count: i32) -> (i32, String) {
        if count > self.1 { (1, format!(" {count} ")) } else { (count.max(0), String::new()) }
    }

    fn width(&self, painter: &Painter) -> f32 {
        let width = |(icons, number): (i32, String)| icons as f32 * MARK + painter.assets.font.width(&number);
        self.0.iter().map(|&(_, count)| width(self.shown(count))).sum()
    }

    fn draw(&self, painter: &mut Painter, mut pen: Vec2) {
        for (icon, count) in self.0 {
            let (icons, number) = self.shown(count);
            for _ in 0..icons {
                painter.icon(icon, pen + 4.0);
                pen.x += MARK;
            }
            pen.x += painter.text(&number, pen - vec2(0.0, 2.0), TextStyle::left(Color::CREAM));
        }
    }
}

/// The player's health and guard points. Returns where they end.
pub fn health(painter: &mut Painter, health: i32, guard_points: i32) -> Vec2 {
    let marks = Marks::new(health, guard_points, 12);
    let plate = Rect::new(pause::BUTTON.max.x + 2.0, 3.0, marks.width(painter).max(MARK) + 10.0, 17.0);
    painter.panel("ui/plate", plate);
    if health <= 0 {
        painter.icon("ui/heart:empty", plate.min + vec2(9.0, 8.0));
    }
    marks.draw(painter, plate.min + vec2(5.0, 4.0));
    plate.max
}

/// The enemies that show, each with its part of the stage. `focus` is among them.
pub fn places(count: usize, focus: usize) -> impl Iterator<Item = (usize, Rect)> {
    let first = focus / MAX_SHOWN * MAX_SHOWN;
    let shown = count.saturating_sub(first).min(MAX_SHOWN);
    let width = STAGE.size().x / MAX_SHOWN as f32;
    let left = STAGE.center().x - width * shown as f32 / 2.0;
    (0..shown).map(move |at| (first + at, Rect::new(left + width * at as f32, 0.0, width, STAGE.size().y)))
}

/// Says how many enemies are out of sight, if any are.
pub fn crowd_note(painter: &mut Painter, count: usize, focus: usize) {
    let hidden = count - places(count, focus).count();
    if hidden > 0 {
        painter.text(&format!("and {hidden} more"), vec2(STAGE.max.x - 6.0, 6.0), TextStyle::right(Color::CREAM));
    }
}

/// How an enemy looks for a moment.
#[derive(Clone, Copy)]
pub struct Pose {
    pub shift: Vec2,
    pub paint: Paint,
    pub is_aimed_at: bool,
}

impl Pose {
    /// As it usually stands.
    pub const STILL: Self = Self { shift: Vec2::ZERO, paint: Paint::PLAIN, is_aimed_at: false };
}

/// An enemy in its place.
pub fn figure(painter: &mut Painter, name: &str, place: Rect, pose: Pose) {
    let foot = vec2(place.center().x, GROUND);
    if let Some(sprite) = art::enemy(painter, name) {
        let area = Rect::at(foot + pose.shift - LARGEST_FOE * vec2(0.5, 1.0), LARGEST_FOE);
        picture(painter, sprite, area, pose.paint);
        if pose.is_aimed_at {
            painter.icon("ui/more", vec2(foot.x, (GROUND - sprite.region.size().y - 2.0).max(5.0)));
        }
    }
}

/// An enemy in its place, over its name, health and defence.
pub fn foe(painter: &mut Painter, foe: &Foe, place: Rect, pose: Pose) {
    figure(painter, &foe.name, place, pose);
    let foot = vec2(place.center().x, GROUND);
    let name = painter.assets.font.shortened(&foe.name, place.size().x - 10.0);
    let marks = Marks::new(foe.health, foe.defence, 5);
    let marks_width = marks.width(painter);
    let width = painter.assets.font.width(&name).max(marks_width) + 8.0;
    painter.panel("ui/plate", Rect::new((foot.x - width / 2.0).floor(), GROUND - 3.0, width, 24.0));
    painter.text(
        &name,
        foot - vec2(0.0, 2.0),
        TextStyle::centered(if pose.is_aimed_at { Color::GOLD } else { Color::CREAM }),
    );
    marks.draw(painter, foot + vec2(-marks_width / 2.0, 10.0).floor());
}

/// A loss of health, or else of defence, as a number that rises while `age` goes from 0 to 1.
pub fn loss(painter: &mut Painter, position: Vec2, (health, defence): (i32, i32), age: f32) {
    let (amount, color) = match health {
        0 => (defence, GUARD),
        ..0 => (health, GOOD),
        _ => (health, BAD),
    };
    let (text, position) = (format!("{:+}", -i64::from(amount)), position - vec2(0.0, (age * 3.0).min(1.0) * 8.0));
    let size = vec2(painter.assets.font.width(&text) * 2.0 + 10.0, 23.0);
    painter.panel("ui/plate", Rect::at((position - vec2(size.x / 2.0, 0.0)).floor(), size));
    painter.heading(&text, position, TextStyle::centered(color), 2.0);
}
