//! The screens. Each shows one phase of the rules, under the same stage.

mod bag;
mod choosing;
mod ending;
mod fighting;
mod narration;
mod orders;
mod pause;
mod reading;
mod stage;
mod title;

pub use pause::Leaving;
pub use title::Title;

use crate::game::Magioco;
use crate::rules::Phase;
use action_rpg_engine::app::{Context, Transition};
use action_rpg_engine::{Color, Rect, UVec2, uvec2};

/// The game's size, in texels.
pub const SCREEN: UVec2 = uvec2(416, 256);
/// Where the picture shows.
const STAGE: Rect = Rect::new(0.0, 0.0, 416.0, 120.0);
/// Where the words show.
const PAGE: Rect = Rect::new(0.0, 120.0, 416.0, 136.0);
/// From a frame's edge to its text.
const MARGIN: f32 = 8.0;
const GOOD: Color = Color::hex(0x8dc257);
const BAD: Color = Color::hex(0xf8925a);
const GUARD: Color = Color::hex(0x76cfdc);

type Next = Transition<Magioco>;

/// The scene for what the game now waits for.
fn present(game: &Magioco, cx: &mut Context) -> Next {
    let usual = if game.progress.fight().is_some() { "boss" } else { "valley" };
    cx.audio.set_music(game.progress.music.as_deref().unwrap_or(usual));
    match &game.progress.phase {
        Phase::Reading => Transition::only(reading::Reading::new(game, cx)),
        Phase::Choosing(menu) => Transition::only(choosing::Choosing::new(game, menu, cx)),
        Phase::Fighting(fight) => Transition::only(fighting::Fighting::new(game, fight, cx)),
        Phase::Over(ending) => Transition::only(ending::End::new(ending, cx)),
    }
}

/// Follows a step forward in the story, which may ask for a save.
fn advanced(game: &mut Magioco, cx: &mut Context) -> Next {
    // There is one slot, and a game that is as good as lost must not take it.
    if game.progress.wants_saving(&game.story) && !game.progress.is_doomed(&game.story) {
        game.save(cx);
    }
    present(game, cx)
}
