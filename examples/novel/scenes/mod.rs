//! The screens.

mod backpack;
mod curtain;
mod ending;
mod gallery;
mod help;
mod hud;
mod load;
mod page;
mod saving;
mod title;
mod typing;

pub use gallery::Gallery;
pub use title::Title;

use action_rpg_engine::app::Context;
use action_rpg_engine::draw::{Painter, TextStyle};
use action_rpg_engine::input::{Key, Trigger};
use action_rpg_engine::ui::MenuAction;
use action_rpg_engine::{Color, Rect, Vec2, vec2};

/// The game's size, in texels.
pub const SCREEN: Vec2 = vec2(384.0, 216.0);
const WHOLE: Rect = Rect { min: Vec2::ZERO, max: SCREEN };
/// The window's pixels to a texel, as it opens.
const SCALE: f32 = 3.0;
const ORANGE: Color = Color::hex(0xeea030);

fn is_pressed(cx: &Context, key: Key) -> bool {
    cx.input.pressed().contains(&Trigger::key(key))
}

fn wants(cx: &Context, action: MenuAction) -> bool {
    cx.menu_keys().pressed(&cx.input).any(|pressed| pressed == action)
}

/// Space, Enter or a click.
fn wants_next(cx: &Context) -> bool {
    cx.input.clicked || wants(cx, MenuAction::Confirm)
}

fn is_anything_pressed(cx: &Context) -> bool {
    cx.input.clicked || !cx.input.pressed().is_empty()
}

/// One line at the foot of the screen.
fn hint(painter: &mut Painter, text: &str) {
    painter.text(text, vec2(SCREEN.x / 2.0, SCREEN.y - 16.0), TextStyle::centered(Color::GREY));
}

/// A bar from 0 to 100, which fills upwards if it is tall, and else to the right.
fn gauge(painter: &mut Painter, area: Rect, value: f32, color: Color) {
    painter.rect(area.grown(1.0), Color::INK);
    painter.rect(area, Color::hex(0x383452));
    let (length, mut filled) = ((area.size() * (value / 100.0).clamp(0.0, 1.0)).round(), area);
    let shine = if area.size().y > area.size().x {
        filled.min.y = area.max.y - length.y;
        vec2(1.0, length.y)
    } else {
        filled.max.x = area.min.x + length.x;
        vec2(length.x, 1.0)
    };
    painter.rect(filled, color);
    painter.rect(Rect::at(filled.min, shine), color.mix(Color::WHITE, 0.5));
}
