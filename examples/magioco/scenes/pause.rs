//! The pause menu, and the question that keeps an unsaved game from being lost.

use super::{Next, Title};
use crate::game::Magioco;
use action_rpg_engine::Rect;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, Painter};
use action_rpg_engine::ui::{Button, Entry, List, MenuAction, Pick};

/// Where a click opens the pause menu.
pub const BUTTON: Rect = Rect::new(3.0, 3.0, 38.0, 17.0);

/// Whether the player asks for the pause menu.
pub fn is_wanted(cx: &mut Context) -> bool {
    cx.wants(MenuAction::Back) || button().is_clicked(cx)
}

fn button() -> Button {
    Button::new(BUTTON, "Pause")
}

/// What a mouse opens the pause menu with.
pub fn draw_button(painter: &mut Painter, cx: &Context) {
    let button = button();
    button.draw(painter, button.is_hovered(cx));
}

/// Opens the pause menu.
pub fn open(game: &Magioco, cx: &mut Context) -> Next {
    cx.audio.play("menu_open");
    let entries = [(Row::Resume, "Resume"), (Row::Save, "Save"), (Row::Menu, "Menu"), (Row::Quit, "Quit")];
    let list = List::new(entries.map(|(row, label)| Entry::new(row, label))).wide(110.0);
    Transition::push(Pause(list.titled(game.player().map_or("", |player| player.as_str()))))
}

#[derive(Clone)]
enum Row {
    Resume,
    Save,
    Menu,
    Quit,
}

struct Pause(List<Row>);

impl Scene<Magioco> for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn step(&mut self, game: &mut Magioco, cx: &mut Context) -> Next {
        match self.0.update(cx) {
            Some(Pick::Chose(Row::Resume) | Pick::Back) => Transition::Pop,
            Some(Pick::Chose(Row::Save)) if game.save(cx) => Transition::Pop,
            Some(Pick::Chose(Row::Menu)) if game.is_unsaved() => Transition::replace(Leaving::new(false)),
            Some(Pick::Chose(Row::Menu)) => Title::go_to(game),
            Some(Pick::Chose(Row::Quit)) if game.is_unsaved() => Transition::replace(Leaving::to_quit()),
            Some(Pick::Chose(Row::Quit)) => Transition::Quit,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, _: &Magioco, cx: &Context, frame: &mut Frame) {
        draw_over(&self.0, &mut frame.ui(&cx.assets));
    }
}

/// A menu over a dimmed screen.
fn draw_over<T: Clone>(list: &List<T>, painter: &mut Painter) {
    painter.dim(0.6);
    list.draw(painter);
}

#[derive(Clone, PartialEq)]
enum Answer {
    Save,
    Discard,
    Stay,
}

/// Asks whether to save before leaving.
pub struct Leaving {
    answers: List<Answer>,
    quits: bool,
}

impl Leaving {
    /// The scene's name.
    pub const NAME: &str = "leaving";

    fn new(quits: bool) -> Self {
        let answers =
            [(Answer::Save, "Save and leave"), (Answer::Discard, "Leave without saving"), (Answer::Stay, "Stay")];
        let entries = answers.map(|(answer, label)| Entry::new(answer, label));
        Self { answers: List::new(entries).titled("The game is not saved"), quits }
    }

    /// Before the program ends.
    pub fn to_quit() -> Self {
        Self::new(true)
    }
}

impl Scene<Magioco> for Leaving {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn step(&mut self, game: &mut Magioco, cx: &mut Context) -> Next {
        match self.answers.update(cx) {
            Some(Pick::Chose(Answer::Stay) | Pick::Back) => Transition::Pop,
            Some(Pick::Chose(answer)) if answer == Answer::Discard || game.save(cx) => {
                if self.quits {
                    Transition::Quit
                } else {
                    Title::go_to(game)
                }
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&self, _: &Magioco, cx: &Context, frame: &mut Frame) {
        draw_over(&self.answers, &mut frame.ui(&cx.assets));
    }
}
