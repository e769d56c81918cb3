//! The end of a game, won or lost.

use super::{BAD, MARGIN, Next, PAGE, STAGE, Title, present, stage};
use crate::game::{Magioco, reported};
use crate::rules::Ending;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::{Buttons, Entry, Linger, Pick};
use action_rpg_engine::{Color, Rect, vec2};

const NOTE: Rect = Rect::new(2.0 * MARGIN, 172.0, PAGE.max.x - 4.0 * MARGIN, 44.0);
const BUTTONS: Rect = Rect::new(88.0, 218.0, 240.0, 24.0);

#[derive(Clone)]
enum Row {
    Retry,
    Menu,
}

/// Says how the game ended.
pub struct End {
    ending: Ending,
    buttons: Buttons<Row>,
    linger: Linger,
}

impl End {
    /// For that ending.
    pub fn new(ending: &Ending, cx: &mut Context) -> Self {
        let mut buttons =
            Buttons::row(BUTTONS, [Entry::new(Row::Retry, "Back to the last save"), Entry::new(Row::Menu, "Menu")]);
        if *ending == Ending::Finished {
            buttons.selected = 1;
            cx.audio.play("item");
        } else {
            cx.audio.set_music("");
            cx.audio.play("die");
        }
        Self { ending: ending.clone(), buttons, linger: Linger::default() }
    }
}

impl Scene<Magioco> for End {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn step(&mut self, game: &mut Magioco, cx: &mut Context) -> Next {
        if self.linger.holds(&cx.input) {
            return Transition::Stay;
        }
        match (self.buttons.update(cx), game.player().cloned()) {
            (Some(Pick::Chose(Row::Retry)), Some(player)) => {
                reported(game.resume(player), cx).map_or(Transition::Stay, |()| present(game, cx))
            }
            (Some(Pick::Chose(_) | Pick::Back), _) => Title::go_to(game),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, game: &Magioco, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        let (heading, color, note) = match &self.ending {
            Ending::Finished => ("The end", Color::GOLD, game.title.as_str()),
            Ending::GameOver if game.progress.health <= 0 => ("Game over", BAD, "You have no health left."),
            Ending::GameOver => ("Game over", BAD, "The story ends here."),
            Ending::BrokenOff(reason) => ("The story breaks off", BAD, reason.as_str()),
        };
        stage::backdrop(painter, &game.progress);
        if self.ending != Ending::Finished {
            painter.rect(STAGE, Color::INK.faded(0.65));
        }
        painter.panel("ui/frame", PAGE);
        painter.heading(heading, vec2(PAGE.center().x, 138.0), TextStyle::centered(color), 3.0);
        painter.paragraph(note, NOTE, TextStyle::centered(Color::CREAM));
        if self.linger.is_over() {
            self.buttons.draw(painter);
        }
    }
}
