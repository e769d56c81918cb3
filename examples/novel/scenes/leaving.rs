//! The question that keeps unsaved play from being lost.

use super::title::to_title;
use crate::novel::Novel;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::ui::Question;

/// Asks whether to leave all the same.
pub struct Leaving {
    question: Question,
    quits: bool,
}

impl Leaving {
    /// The scene's name while it asks about the whole program.
    pub const QUITTING: &str = "quitting";

    /// Before going back to the title.
    pub fn to_title() -> Self {
        Self { question: Question::new("Leave the story? What is not saved is lost.", "Leave", "Stay"), quits: false }
    }

    /// Before the window closes.
    pub fn to_quit() -> Self {
        Self { question: Question::new("Quit the game? What is not saved is lost.", "Quit", "Stay"), quits: true }
    }
}

impl Scene<Novel> for Leaving {
    fn name(&self) -> &'static str {
        if self.quits { Self::QUITTING } else { "leaving" }
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        cx.audio.set_loop("");
        match self.question.update(cx) {
            Some(true) if self.quits => Transition::Quit,
            Some(true) => to_title(game, cx),
            Some(false) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, _: &Novel, cx: &Context, frame: &mut Frame) {
        self.question.draw(&mut frame.ui(&cx.assets));
    }
}
