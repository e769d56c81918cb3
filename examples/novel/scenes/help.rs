//! How To Play.

use super::curtain::backdrop;
use super::{SCREEN, hint, title::to_title, typing::Typing};
use crate::novel::Novel;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::MenuAction;
use action_rpg_engine::{Color, Rect, vec2};

const BOX: Rect = Rect::new(38.0, 36.0, 308.0, 158.0);

/// Types out the story's help text.
pub struct Help(Typing);

impl Help {
    /// With the text as it is on disk now, or a notice in its place.
    pub fn new(game: &Novel, cx: &Context) -> Self {
        let text = match game.folder.help() {
            Ok(text) => text.unwrap_or_else(|| "This story has no how_to_play.txt.".into()),
            Err(error) => error.to_string(),
        };
        Self(Typing::new(text.trim(), &cx.assets.font, BOX))
    }
}

impl Scene<Novel> for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        cx.audio.set_music("village");
        if cx.wants(MenuAction::Back) || self.0.text.is_done() && cx.input.was_anything_pressed() {
            cx.audio.play("menu_back");
            return to_title(game, cx);
        }
        let hurry = cx.wants_next();
        self.0.step(cx, game.story.letters_per_second, hurry);
        Transition::Stay
    }

    fn draw(&self, game: &Novel, cx: &Context, frame: &mut Frame) {
        let mut painter = backdrop(game, cx, frame);
        painter.dim(0.5);
        painter.heading("How To Play", vec2(SCREEN.x / 2.0, 8.0), TextStyle::centered(Color::GOLD), 2.0);
        self.0.draw(&mut painter, false);
        hint(&mut painter, if self.0.text.is_done() { "Press any key" } else { "Space shows the rest" });
    }
}
