//! How it all looks. Painting never changes the game.

mod effects;
mod hud;
mod land;
mod manual;
mod pictures;
mod pig;

pub use effects::Effects;
pub use hud::{hud, steering_hint};
pub use manual::manual;
pub use pictures::{ending, title};

use crate::rules::{Board, Kind, Role, SIZE, Thing};
use action_rpg_engine::draw::{Paint, Painter};
use action_rpg_engine::{Color, IVec2, Rect, UVec2, Vec2, uvec2, vec2};

/// The screen of the board, in texels.
pub const BOARD_SCREEN: UVec2 = uvec2(576, 384);
/// The screen of the title and the endings: the same shape, with larger texels.
pub const PICTURE_SCREEN: UVec2 = uvec2(384, 256);
/// The strip above the board.
pub const HUD: Rect = Rect::new(0.0, 0.0, BOARD_SCREEN.x as f32, 30.0);

const CELL: f32 = 14.0;
const FIELD: Rect = Rect::new(8.0, 40.0, SIZE.x as f32 * CELL, SIZE.y as f32 * CELL);

const GAIN: Color = Color::hex(0xc8e070);
const LOSS: Color = Color::hex(0xf8925a);
const PINK: Color = Color::hex(0xf0a8cc);

/// The middle of a cell, on the screen.
pub fn center(cell: IVec2) -> Vec2 {
    FIELD.min + (cell.as_vec2() + 0.5) * CELL
}

/// The land and everything on it.
pub fn board(painter: &mut Painter, board: &Board, effects: &Effects) {
    land::draw(painter, board);
    for bacon in &board.bacon {
        let fading = Color::WHITE.faded((bacon.life as f32 / 4.0).min(1.0));
        tinted(painter, "capital/thing:bacon", center(bacon.cell), fading);
    }
    let mut things: Vec<&Thing> = board.things.iter().collect();
    things.sort_by_key(|thing| thing.cell.y);
    for thing in things {
        let is_dim = thing.is_blinking() && (painter.time * 4.0).fract() < 0.5;
        role(painter, thing.role, center(thing.cell), if is_dim { 0.35 } else { 1.0 });
    }
    pig::draw(painter, &board.pig, effects);
    effects.draw(painter);
}

fn role(painter: &mut Painter, role: Role, position: Vec2, opacity: f32) {
    let tint = Color::WHITE.faded(opacity);
    tinted(painter, "capital/body:shadow", position + vec2(1.0, 6.0), Color::WHITE.faded(0.25 * opacity));
    tinted(painter, icon(role), position, tint);
    if let Role::Stake(_, level) = role {
        tinted(painter, &format!("capital/thing:level_{level}"), position, tint);
    }
}

fn icon(role: Role) -> &'static str {
    match role {
        Role::Stake(Kind::Forest, _) => "capital/thing:forest",
        Role::Stake(Kind::Ore, _) => "capital/thing:ore",
        Role::Stake(Kind::Oil, _) => "capital/thing:oil",
        Role::Stake(Kind::Protest, _) => "capital/thing:protest",
        Role::Stake(Kind::PublicBuilding, _) => "capital/thing:building",
        Role::Stake(Kind::NatureReserve, _) => "capital/thing:reserve",
        Role::Stake(Kind::TradeUnion, _) => "capital/thing:union",
        Role::Politician => "capital/thing:politician",
        Role::Citizen => "capital/thing:citizen",
    }
}

/// A sprite by name, with its pivot at `position`.
fn put(painter: &mut Painter, reference: &str, position: Vec2) {
    tinted(painter, reference, position, Color::WHITE);
}

fn tinted(painter: &mut Painter, reference: &str, position: Vec2, tint: Color) {
    if let Some(sprite) = painter.frame_of(reference) {
        painter.painted_sprite(sprite, position, Paint::tint(tint));
    }
}

/// With commas between the thousands.
pub fn grouped(amount: i64) -> String {
    match (amount / 1000, (amount % 1000).abs()) {
        (0, _) => amount.to_string(),
        (thousands, rest) => format!("{},{rest:03}", grouped(thousands)),
    }
}

/// A change of capital with its sign, and its colour.
fn change(amount: i64) -> (String, Color) {
    if amount < 0 { (grouped(amount), LOSS) } else { (format!("+{}", grouped(amount)), GAIN) }
}
