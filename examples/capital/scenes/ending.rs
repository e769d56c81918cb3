use super::{Title, play::Play};
use crate::rules::Ending;
use crate::{Capital, view};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::ui::{Buttons, Entry, Linger, Pick};
use action_rpg_engine::{Rect, draw::Frame};

#[derive(Clone)]
enum Choice {
    Again,
    Title,
}

/// The screen of either ending.
pub struct Finale {
    ending: Ending,
    buttons: Buttons<Choice>,
    /// The buttons come late, so that keys still hammered for the board do not skip the ending.
    linger: Linger,
}

impl Finale {
    /// The screen, with its sound started.
    pub fn new(ending: Ending, cx: &mut Context) -> Self {
        let (jingle, music) = if ending == Ending::Victory { ("secret", "village") } else { ("die", "dungeon") };
        cx.audio.play(jingle);
        cx.audio.set_music(music);
        cx.window.screen = view::PICTURE_SCREEN;
        let entries = [Entry::new(Choice::Again, "Play again"), Entry::new(Choice::Title, "Title")];
        Self { ending, buttons: Buttons::row(Rect::new(112.0, 232.0, 160.0, 18.0), entries), linger: Linger::default() }
    }
}

impl Scene<Capital> for Finale {
    fn name(&self) -> &'static str {
        if self.ending == Ending::Victory { "victory" } else { "game_over" }
    }

    fn step(&mut self, game: &mut Capital, cx: &mut Context) -> Transition<Capital> {
        if self.linger.holds(&cx.input) {
            return Transition::Stay;
        }
        match self.buttons.update(cx) {
            Some(Pick::Chose(Choice::Again)) => Play::start(game.board.difficulty, game, cx),
            Some(Pick::Chose(Choice::Title) | Pick::Back) => Title::open(cx),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, game: &Capital, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        view::ending(painter, self.ending, &game.board);
        if self.linger.is_over() {
            self.buttons.draw(painter);
        }
    }
}
