use crate::{Capital, view};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::ui::{Buttons, Entry, Pick};
use action_rpg_engine::{Rect, UVec2, draw::Frame};

/// How to play.
pub struct Help {
    back: Buttons<()>,
    /// The screen's size to go back to.
    screen_below: UVec2,
}

impl Help {
    /// The page, with the screen made large enough for it.
    pub fn open(cx: &mut Context) -> Self {
        let back = Buttons::row(Rect::new(248.0, 352.0, 80.0, 20.0), [Entry::new((), "Back")]);
        Self { back, screen_below: std::mem::replace(&mut cx.window.screen, view::BOARD_SCREEN) }
    }
}

impl Scene<Capital> for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn step(&mut self, _: &mut Capital, cx: &mut Context) -> Transition<Capital> {
        let Some(Pick::Chose(()) | Pick::Back) = self.back.update(cx) else { return Transition::Stay };
        cx.window.screen = self.screen_below;
        Transition::Pop
    }

    fn draw(&self, _: &Capital, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        view::manual(painter);
        self.back.draw(painter);
    }
}
