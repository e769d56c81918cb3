//! The screens.

mod backpack;
mod curtain;
mod ending;
mod gallery;
mod help;
mod hud;
mod leaving;
mod load;
mod options;
mod page;
mod saving;
mod title;
mod typing;

pub use gallery::Gallery;
pub use hud::CORNER;
pub use leaving::Leaving;
pub use page::Page;
pub use title::Title;

use action_rpg_engine::draw::{Painter, TextStyle};
use action_rpg_engine::{Color, Rect, Vec2, vec2};

/// The game's size, in texels.
pub const SCREEN: Vec2 = vec2(384.0, 216.0);
const WHOLE: Rect = Rect { min: Vec2::ZERO, max: SCREEN };
/// The window's pixels to a texel, as it opens.
const SCALE: f32 = 3.0;
const ORANGE: Color = Color::hex(0xeea030);

/// One line at the foot of the screen.
fn hint(painter: &mut Painter, text: &str) {
    painter.text(text, vec2(SCREEN.x / 2.0, SCREEN.y - 16.0), TextStyle::centered(Color::GREY));
}
