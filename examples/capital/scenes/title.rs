use super::{help::Help, play::Play};
use crate::rules::Difficulty;
use crate::{Capital, view};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::ui::{Entry, List, Pick};
use action_rpg_engine::{Vec2, draw::Frame, vec2};

const MENU_MIDDLE: Vec2 = vec2(0.5, 0.54);

#[derive(Clone)]
enum Choice {
    Play,
    Start(Difficulty),
    Help,
    Quit,
}

/// The title, with either its own menu or that of the difficulties.
pub struct Title(List<Choice>);

impl Default for Title {
    fn default() -> Self {
        let entries = [(Choice::Play, "Play"), (Choice::Help, "How to play"), (Choice::Quit, "Quit")];
        Self(List::new(entries.map(|(choice, label)| Entry::new(choice, label))).anchored(MENU_MIDDLE))
    }
}

impl Title {
    /// Goes to the title, in place of all scenes.
    pub fn open(cx: &mut Context) -> Transition<Capital> {
        cx.window.screen = view::PICTURE_SCREEN;
        Transition::only(Self::default())
    }

    fn difficulties(selected: Difficulty) -> Self {
        let entries = Difficulty::ALL.map(|difficulty| Entry::new(Choice::Start(difficulty), difficulty.name()));
        let mut list = List::new(entries).titled("Choose your lot").wide(128.0).anchored(MENU_MIDDLE);
        list.selected = selected.rank() as usize - 1;
        Self(list)
    }
}

fn note(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::SilverSpoon => "A stroll through plenty. The hedge is soft.",
        Difficulty::Executive => "Twice the pace and half the pickings. The hedge is soft.",
        Difficulty::Shopkeeper => "Fast, lean and crowded. The fence is barbed.",
        Difficulty::SelfMade => "Frantic, with everyone against you. The fence is barbed.",
    }
}

impl Scene<Capital> for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn step(&mut self, game: &mut Capital, cx: &mut Context) -> Transition<Capital> {
        cx.audio.set_music("market");
        match self.0.update(cx) {
            Some(Pick::Chose(Choice::Play)) => *self = Self::difficulties(game.board.difficulty),
            Some(Pick::Chose(Choice::Start(difficulty))) => return Play::start(difficulty, game, cx),
            Some(Pick::Chose(Choice::Help)) => return Transition::push(Help::open(cx)),
            Some(Pick::Chose(Choice::Quit)) => return Transition::Quit,
            Some(Pick::Back) => *self = Self::default(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, _: &Capital, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        view::title(painter);
        self.0.draw(painter);
        if let Some(&Choice::Start(difficulty)) = self.0.current() {
            self.0.draw_note(painter, note(difficulty));
        }
    }
}
