//! "You Win" and "You Lose".

use super::curtain::backdrop;
use super::{SCALE, SCREEN, hint, title::to_title};
use crate::novel::Novel;
use crate::rules::Ending;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::Linger;
use action_rpg_engine::{Color, Rect, STEP, vec2};

const SIZE: f32 = 4.0;
const WAVE: f32 = 10.0 / SCALE;
const BLINK_SECONDS: f32 = 0.5;

/// The last screen of a play.
pub struct EndScreen {
    ending: Ending,
    seconds: f32,
    linger: Linger,
}

impl EndScreen {
    /// For a play that has just ended so.
    pub fn new(ending: Ending) -> Self {
        Self { ending, seconds: 0.0, linger: Linger::default() }
    }
}

impl Scene<Novel> for EndScreen {
    fn name(&self) -> &'static str {
        match self.ending {
            Ending::Win => "win",
            Ending::Lose => "lose",
            Ending::DeadEnd => "dead_end",
        }
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        cx.audio.set_music(if self.ending == Ending::Win { "win" } else { "lose" });
        self.seconds += STEP;
        if !self.linger.holds(&cx.input) && cx.input.was_anything_pressed() {
            to_title(game, cx)
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, game: &Novel, cx: &Context, frame: &mut Frame) {
        let (mut painter, font) = (backdrop(game, cx, frame), &cx.assets.font);
        let is_lit = ((self.seconds / BLINK_SECONDS) as u32).is_multiple_of(2);
        let (words, color, wave, gloom) = match self.ending {
            Ending::Win => ("You Win", if is_lit { Color::GOLD } else { Color::WHITE }, 0.0, 0.0),
            Ending::Lose => ("You Lose", Color::hex(0xe85c42), WAVE, 0.6),
            Ending::DeadEnd => ("No Way On", Color::CREAM, 0.0, 0.6),
        };
        painter.dim(gloom);
        painter.rect(Rect::new(0.0, 126.0, SCREEN.x, 90.0), Color::INK.faded(0.75));
        let mut pen = (SCREEN.x - font.width(words) * SIZE) / 2.0;
        for letter in words.chars() {
            let top = 140.0 + (self.seconds * 4.0 - pen / 24.0).sin() * wave;
            painter.heading(&letter.to_string(), vec2(pen, top), TextStyle::left(color), SIZE);
            pen += font.advance(letter) * SIZE;
        }
        if self.linger.is_over() {
            hint(&mut painter, "Press any key");
        }
    }
}
