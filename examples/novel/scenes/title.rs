//! The title screen.

use super::curtain::backdrop;
use super::{SCALE, SCREEN, help::Help, load::Load, page::Page};
use crate::novel::Novel;
use crate::rules::Play;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::{Answer, Buttons, Entry, Pick, Prompt};
use action_rpg_engine::{Color, Rect, vec2};

const MENU: Rect = Rect::new(142.0, 128.0, 100.0, 72.0);
const BOB: f32 = 20.0 / SCALE;
const MAX_NAME_LETTERS: usize = 16;

#[derive(Clone, Copy)]
enum Wish {
    Start,
    Help,
    Load,
}

/// The story's title over its first background, and the menu.
pub struct Title {
    menu: Buttons<Wish>,
    naming: Option<Prompt>,
}

impl Title {
    /// Ends any play that is under way.
    pub fn new(game: &mut Novel, assets: &mut Assets) -> Self {
        game.play = Play::new(&game.story, &game.play.name);
        game.saved = None;
        game.gallery.prepare(assets, &game.story, &game.play);
        let entries = [(Wish::Start, "Start Game"), (Wish::Help, "How To Play"), (Wish::Load, "Load")];
        Self { menu: Buttons::column(MENU, entries.map(|(wish, label)| Entry::new(wish, label))), naming: None }
    }
}

impl Scene<Novel> for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        cx.audio.set_music("title");
        if let Some(prompt) = &mut self.naming {
            match prompt.update(cx) {
                Some(Answer::Given(name)) if name.is_empty() => prompt.note = "Type a name first.".into(),
                Some(Answer::Given(name)) => {
                    game.play = Play::new(&game.story, &name);
                    return Transition::only(Page::new(game, cx));
                }
                Some(Answer::Cancelled) => self.naming = None,
                None => {}
            }
            return Transition::Stay;
        }
        match self.menu.update(cx) {
            Some(Pick::Chose(Wish::Start)) => {
                self.naming.insert(Prompt::new("What is your name?", MAX_NAME_LETTERS)).field.set_text(&game.play.name);
                Transition::Stay
            }
            Some(Pick::Chose(Wish::Help)) => Transition::only(Help::new(game, cx)),
            Some(Pick::Chose(Wish::Load)) => Transition::only(Load::new(game, cx)),
            Some(Pick::Back) => Transition::Quit,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, game: &Novel, cx: &Context, frame: &mut Frame) {
        let mut painter = backdrop(game, cx, frame);
        let title = cx.assets.font.shortened(game.title(), SCREEN.x - 8.0);
        let place = vec2(SCREEN.x / 2.0, 24.0 + (painter.time * 1.6).sin() * BOB);
        painter.heading(&title, place, TextStyle::centered(Color::GOLD), 3.0);
        match &self.naming {
            Some(prompt) => prompt.draw(&mut painter),
            None => self.menu.draw(&mut painter),
        }
    }
}

/// Goes back to the title screen.
pub fn to_title(game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
    cx.audio.set_loop("");
    Transition::only(Title::new(game, &mut cx.assets))
}
