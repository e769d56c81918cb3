//! The main menu, and what it asks.

use super::{BAD, MARGIN, Next, PAGE, present, stage};
use crate::game::{Magioco, briefly, reported};
use crate::saves::{MAX_NAME, TEXT_WIDTHS};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, Painter, TextStyle};
use action_rpg_engine::saves::SaveName;
use action_rpg_engine::ui::{Answer, Entry, List, Pick, Prompt, Question};
use action_rpg_engine::{Color, Rect, Vec2, vec2};

const MENU: Rect = Rect { min: vec2(256.0, PAGE.min.y), max: PAGE.max };
const PLAQUE: Rect = Rect { min: PAGE.min, max: vec2(MENU.min.x, PAGE.max.y) };
const WIDTH_STEP: i32 = 10;

#[derive(Clone)]
enum Row {
    Continue,
    New,
    TextWidth,
    Delete,
    Quit,
}

/// A saved game, and why it cannot be loaded, if it cannot.
#[derive(Clone)]
struct Slot {
    player: SaveName,
    fault: Option<String>,
}

fn slots(game: &Magioco, players: Vec<SaveName>) -> Dialog {
    let entry = |player: SaveName| {
        let fault = game.saves.read(&player, &game.story).err().map(|error| briefly(&error));
        let (label, mark) = (player.to_string(), if fault.is_some() { "unusable" } else { "" });
        Entry::new(Some(Slot { player, fault }), label).value(mark)
    };
    let entries = players.into_iter().map(entry).chain([Entry::new(None, "← Back")]);
    Dialog::Slots(List::new(entries).titled("Whose game?").within(MENU))
}

/// What the menu is asking.
enum Dialog {
    /// In place of the menu. With no slot, the row leads back.
    Slots(List<Option<Slot>>),
    Name(Prompt),
    Delete(Question),
}

/// The first screen.
pub struct Title {
    menu: List<Row>,
    dialog: Option<Dialog>,
}

impl Title {
    /// With Continue selected if there is something to continue.
    pub fn new(game: &Magioco) -> Self {
        // If the saves cannot be listed, Continue says why.
        let has_saves = !game.saves.players().is_ok_and(|players| players.is_empty());
        let entries = [
            Entry::new(Row::Continue, "Continue").enabled(has_saves),
            Entry::new(Row::New, "New game"),
            Entry::new(Row::TextWidth, "Text width").value(game.text_width.to_string()),
            Entry::new(Row::Delete, "Delete all saves").enabled(has_saves),
            Entry::new(Row::Quit, "Quit"),
        ];
        let mut menu = List::new(entries).titled("Menu").within(MENU);
        menu.selected = usize::from(!has_saves);
        Self { menu, dialog: None }
    }

    /// Leaves the game that is being played.
    pub fn go_to(game: &mut Magioco) -> Next {
        game.close();
        Transition::only(Self::new(game))
    }

    /// Goes one step up or down, and round at the ends.
    fn change_width(&mut self, game: &mut Magioco, way: i32, cx: &mut Context) {
        let (least, span) = (*TEXT_WIDTHS.start(), TEXT_WIDTHS.end() - TEXT_WIDTHS.start() + WIDTH_STEP);
        game.text_width =
            least + (game.text_width / WIDTH_STEP * WIDTH_STEP + way * WIDTH_STEP - least).rem_euclid(span);
        self.menu.entries[self.menu.selected].value = game.text_width.to_string();
        reported(game.saves.set_text_width(game.text_width), cx);
    }

    fn follow_menu(&mut self, game: &mut Magioco, cx: &mut Context) -> Next {
        match self.menu.update(cx) {
            Some(Pick::Chose(Row::Continue)) => {
                self.dialog = reported(game.saves.players(), cx).map(|players| slots(game, players));
            }
            Some(Pick::Chose(Row::New)) => {
                self.dialog = Some(Dialog::Name(Prompt::new("What is your name?", MAX_NAME)))
            }
            Some(Pick::Chose(Row::TextWidth)) => self.change_width(game, 1, cx),
            Some(Pick::Nudged(Row::TextWidth, way)) => self.change_width(game, way, cx),
            Some(Pick::Chose(Row::Delete)) => {
                let question = Question::new("Delete every saved game of this story?", "Delete", "Keep");
                self.dialog = Some(Dialog::Delete(question));
            }
            Some(Pick::Chose(Row::Quit)) => return Transition::Quit,
            _ => {}
        }
        Transition::Stay
    }
}

impl Scene<Magioco> for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn step(&mut self, game: &mut Magioco, cx: &mut Context) -> Next {
        cx.audio.set_music("title");
        match &mut self.dialog {
            None => return self.follow_menu(game, cx),
            Some(Dialog::Slots(slots)) => match slots.update(cx) {
                Some(Pick::Chose(Some(Slot { fault: Some(_), .. }))) => cx.audio.play("locked"),
                Some(Pick::Chose(Some(Slot { player, .. }))) => {
                    return reported(game.resume(player), cx).map_or(Transition::Stay, |()| present(game, cx));
                }
                Some(Pick::Chose(None) | Pick::Back) => self.dialog = None,
                _ => {}
            },
            Some(Dialog::Name(prompt)) => match prompt.update(cx) {
                Some(Answer::Given(typed)) => match game.saves.free_slot(&typed) {
                    Ok(player) => {
                        game.begin(player, cx);
                        return present(game, cx);
                    }
                    Err(error) => prompt.note = error.to_string(),
                },
                Some(Answer::Cancelled) => self.dialog = None,
                None => {}
            },
            Some(Dialog::Delete(question)) => match question.update(cx) {
                Some(true) => {
                    reported(game.saves.delete_all(), cx);
                    *self = Self::new(game);
                }
                Some(false) => self.dialog = None,
                None => {}
            },
        }
        Transition::Stay
    }

    fn draw(&self, game: &Magioco, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        stage::backdrop(painter, &game.progress);
        painter.panel("ui/frame", PLAQUE);
        match &self.dialog {
            None => {
                draw_logo(painter, &game.title);
                self.menu.draw(painter);
            }
            Some(Dialog::Slots(slots)) => {
                match slots.current() {
                    Some(Some(Slot { fault: Some(fault), .. })) => draw_fault(painter, fault),
                    _ => draw_logo(painter, &game.title),
                }
                slots.draw(painter);
            }
            // These boxes would cut through the logo.
            Some(Dialog::Name(prompt)) => {
                self.menu.draw_inactive(painter);
                prompt.draw(painter);
            }
            Some(Dialog::Delete(question)) => {
                self.menu.draw_inactive(painter);
                question.draw(painter);
            }
        }
    }
}

fn on_plaque(down: f32) -> Vec2 {
    vec2(PLAQUE.center().x, PLAQUE.min.y + down)
}

fn draw_logo(painter: &mut Painter, title: &str) {
    let title = painter.assets.font.shortened(title, PLAQUE.size().x / 2.0 - 10.0);
    painter.heading("Magioco", on_plaque(18.0), TextStyle::centered(Color::GOLD), 4.0);
    painter.heading(&title, on_plaque(66.0), TextStyle::centered(Color::CREAM), 2.0);
    let keys = "↑↓ choose    A or Enter confirm    Q or Esc back";
    painter.text(keys, on_plaque(114.0), TextStyle::centered(Color::GREY));
}

fn draw_fault(painter: &mut Painter, fault: &str) {
    painter.heading("It cannot be loaded", on_plaque(14.0), TextStyle::centered(BAD), 2.0);
    let area = Rect { min: PLAQUE.min + vec2(2.0 * MARGIN, 48.0), max: PLAQUE.max - vec2(2.0 * MARGIN, 26.0) };
    painter.paragraph(fault, area, TextStyle::centered(Color::CREAM));
    painter.text("The file is left as it is.", on_plaque(114.0), TextStyle::centered(Color::GREY));
}
