use super::{Title, controls, help::Help, play::Play};
use crate::Capital;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::ui::{Entry, List, Pick};

#[derive(Clone)]
enum Choice {
    Resume,
    Help,
    Restart,
    Title,
}

/// The menu over a game that stands still.
pub struct Pause(List<Choice>);

impl Default for Pause {
    fn default() -> Self {
        let entries = [
            Entry::new(Choice::Resume, "Resume"),
            Entry::new(Choice::Help, "How to play"),
            Entry::new(Choice::Restart, "Start again"),
            Entry::new(Choice::Title, "Leave for the title"),
        ];
        Self(List::new(entries).titled("Trading is suspended"))
    }
}

impl Scene<Capital> for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn step(&mut self, game: &mut Capital, cx: &mut Context) -> Transition<Capital> {
        match self.0.update(cx) {
            Some(Pick::Chose(Choice::Resume) | Pick::Back) => Transition::Pop,
            Some(Pick::Chose(Choice::Help)) => Transition::push(Help::open(cx)),
            Some(Pick::Chose(Choice::Restart)) => Play::start(game.board.difficulty, game, cx),
            Some(Pick::Chose(Choice::Title)) => Title::open(cx),
            _ if controls::wants_pause(cx) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, _: &Capital, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        painter.dim(0.5);
        self.0.draw(painter);
    }
}
