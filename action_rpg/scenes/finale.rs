//! The two ways that play ends.

use super::list::chosen;
use super::{Next, slots::play_time};
use crate::session::Session;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::{Entry, HEADING, List};
use action_rpg_engine::{Color, STEP, vec2};

fn leave(session: &mut Session, cx: &mut Context) -> Next {
    session.save_gains(cx);
    session.reset(cx)
}

#[derive(Clone, Copy)]
enum Choice {
    TryAgain,
    Title,
}

/// The hero has died.
pub(super) struct GameOver {
    list: List<Choice>,
    seconds: f32,
}

impl Default for GameOver {
    fn default() -> Self {
        let list = List::new([Entry::new(Choice::TryAgain, "Try again"), Entry::new(Choice::Title, "Title")]);
        Self { list: list.titled("Game over").wide(104.0).anchored(vec2(0.5, 0.76)), seconds: 0.0 }
    }
}

impl Scene<Session> for GameOver {
    fn name(&self) -> &'static str {
        "gameover"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        self.seconds += STEP;
        match chosen(self.list.update(cx)) {
            None => Next::Stay,
            Some(Choice::TryAgain) => session.try_again(cx),
            Some(Choice::Title) => leave(session, cx),
        }
    }

    fn draw(&self, _: &Session, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        painter.rect(painter.area(), Color::hex(0x300818).faded(self.seconds.min(0.6)));
        self.list.draw(painter);
    }
}

/// The story is over.
#[derive(Default)]
pub(super) struct Ending {
    seconds: f32,
}

/// Seconds before a key closes it, so that skipping the last line does not skip this too.
const LINGER: f32 = 2.0;

impl Scene<Session> for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        self.seconds += STEP;
        if self.seconds > LINGER && cx.wants_next() { leave(session, cx) } else { Next::Stay }
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        let (screen, shown) = (painter.view().size, (self.seconds / LINGER).min(1.0));
        painter.dim(session.world.lens.fade.max(0.6 * shown));
        painter.icon("ui/logo", (screen * vec2(0.5, 0.3) - vec2(0.0, (1.0 - shown).powi(2) * screen.y * 0.5)).floor());
        let facts = format!("{}  –  {} hearts", play_time(session.progress.steps), session.progress.max_health / 2);
        for (text, height, color) in
            [("The End", 0.6, HEADING), (&facts, 0.69, Color::CREAM), ("Thank you for playing.", 0.76, Color::CREAM)]
        {
            painter.text(text, (screen * vec2(0.5, height)).floor(), TextStyle::centered(color.faded(shown)));
        }
        if shown == 1.0 {
            painter.icon("ui/more", (screen * vec2(0.5, 0.9)).floor());
        }
    }
}
