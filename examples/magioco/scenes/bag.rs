//! Shows what the player carries.

use super::{MARGIN, stage};
use crate::art;
use crate::story::{Amount, Story};
use action_rpg_engine::draw::{Paint, Painter, TextStyle};
use action_rpg_engine::ui::HEADING;
use action_rpg_engine::{Color, Rect, Vec2, vec2};

const ICON: f32 = 16.0;
/// How many entries show at once.
const ROWS: usize = 6;

/// `×3` for a stack, and `(3)` for a unit's durability.
pub fn count(story: &Story, entry: &Amount) -> String {
    let count = entry.count.unsigned_abs();
    if story.item(&entry.item).stacks { format!("×{count}") } else { format!("({count})") }
}

fn icon(painter: &mut Painter, story: &Story, name: &str, corner: Vec2) {
    if let Some(sprite) = art::item(painter, story, name) {
        stage::picture(painter, sprite, Rect::at(corner, Vec2::splat(ICON)), Paint::PLAIN);
    }
}

/// One page of the bag, in a frame. Pages count round and round.
pub fn draw(painter: &mut Painter, story: &Story, entries: &[Amount], area: Rect, page: i32) {
    painter.panel("ui/frame", area);
    let inside = area.grown(-MARGIN);
    let pages = entries.len().div_ceil(ROWS).max(1);
    let page = page.rem_euclid(pages as i32) as usize;
    let heading = if pages > 1 { format!("← Bag {}/{pages} →", page + 1) } else { "Bag".to_owned() };
    painter.text(&heading, vec2(inside.center().x, inside.min.y - 1.0), TextStyle::centered(HEADING));
    if entries.is_empty() {
        painter.text("empty", inside.center(), TextStyle::centered(Color::GREY));
    }
    for (row, entry) in entries.iter().skip(page * ROWS).take(ROWS).enumerate() {
        let corner = inside.min + vec2(0.0, 14.0 + row as f32 * (ICON + 2.0));
        icon(painter, story, &entry.item, corner);
        let used =
            painter.text(&count(story, entry), vec2(inside.max.x, corner.y + 2.0), TextStyle::right(Color::GOLD));
        let name = painter.assets.font.shortened(&entry.item, inside.size().x - used - ICON - 6.0);
        painter.text(&name, corner + vec2(ICON + 3.0, 2.0), TextStyle::left(Color::CREAM));
    }
}

/// An item's icon and its three values, in one row.
pub fn card(painter: &mut Painter, story: &Story, name: &str, area: Rect) {
    let (item, middle) = (story.item(name), area.center().y);
    icon(painter, story, name, vec2(area.min.x + MARGIN, middle - ICON / 2.0));
    let used = if item.used < 0 { ("ui/heart:full", "Heals") } else { ("marks/use", "Use") };
    let values = [
        (used, item.used.saturating_abs()),
        (("marks/throw", "Throw"), item.thrown),
        (("marks/ward", "Block"), item.defence),
    ];
    for (column, ((mark, label), value)) in values.into_iter().enumerate() {
        let at = vec2(area.min.x + 40.0 + column as f32 * 68.0, middle);
        let color = if value == 0 { Color::GREY } else { Color::CREAM };
        painter.icon(mark, at);
        let text = painter.assets.font.shortened(&format!("{label} {value}"), 54.0);
        painter.text(&text, at + vec2(8.0, -6.0), TextStyle::left(color));
    }
}
