//! The game in a window: the story on the right, and the room, the bag and some buttons on the left.

mod picture;
mod shortcuts;
mod sound;
#[cfg(test)]
mod tests;

use crate::prose::{Language, Phrase};
use crate::rules::{Ending, Game, Passage};
use action_rpg_engine::app::{self, App, Context, Scene, Transition};
use action_rpg_engine::assets::{Assets, Files, Font};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::input::Key;
use action_rpg_engine::ui::{Buttons, Entry, HEADING, Linger, Pick, Question, TextField, TextPane};
use action_rpg_engine::{Color, Rect, Timer, UVec2, Vec2};
use std::path::Path;

const SCREEN: UVec2 = UVec2::new(384, 272);
const PAGE: Rect = Rect::new(152.0, 4.0, 228.0, 244.0);
const PANE: Rect = Rect::new(160.0, 9.0, 214.0, 232.0);
const LINE: Rect = Rect::new(152.0, 251.0, 228.0, 17.0);
const MAX_LETTERS: usize = 120;
const DANGER: Color = Color::hex(0xff7868);

const TITLE: Phrase = Phrase("Die Burg", "The Castle");
const HINT: Phrase = Phrase("Was tust du?", "What do you do?");
const AGAIN: Phrase = Phrase("Noch einmal", "Play again");
const QUIT: Phrase = Phrase("Beenden", "Quit");
const STAY: Phrase = Phrase("Weiterspielen", "Keep playing");
const REALLY_QUIT: Phrase = Phrase("Willst du das Abenteuer aufgeben?", "Do you want to give up the adventure?");

/// The game, and all that it has said.
pub struct Story {
    game: Game,
    /// The game as it began.
    fresh: Game,
    pane: TextPane,
}

impl app::Game for Story {}

impl Story {
    fn new(game: Game, font: &Font) -> Self {
        let mut story = Self { fresh: game.clone(), game, pane: TextPane::new(PANE) };
        story.tell(&story.game.opening(), font);
        story
    }

    fn obey(&mut self, line: &str, cx: &mut Context) {
        let (font, start, before) = (&cx.assets.font, self.pane.line_count() + 1, self.game.clone());
        let reply = self.game.obey(line);
        if !reply.is_empty() {
            self.pane.push(font, "", Color::CLEAR);
            self.pane.push_spans(font, [("? ", Color::GOLD), (line.trim(), Color::GREY)]);
            self.tell(&reply, font);
            // A reply that is longer than the pane is read from its start.
            self.pane.scroll_to(start);
            cx.audio.play(sound::of_turn(&before, &self.game, &reply));
        }
    }

    fn tell(&mut self, passages: &[Passage], font: &Font) {
        for (index, passage) in passages.iter().enumerate() {
            if index > 0 {
                self.pane.push(font, "", Color::CLEAR);
            }
            match passage {
                Passage::Room { name, paragraphs } => {
                    self.pane.push(font, name, HEADING);
                    paragraphs.iter().for_each(|paragraph| self.pane.push(font, paragraph, Color::CREAM));
                }
                Passage::Text(text) => self.pane.push(font, text, Color::CREAM),
                Passage::Danger(text) => self.pane.push(font, text, DANGER),
                Passage::Ending(title) => self.pane.push(font, format!("*** {title} ***"), Color::GOLD),
            }
        }
    }
}

/// The app that plays `game`.
pub fn app(game: Game) -> App<Story> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let assets = Assets::load(Files::ReadOnly(root.into())).overlaid(Files::ReadOnly(root.join("examples/castle")));
    let (language, story) = (game.language(), Story::new(game, &assets.font));
    App::start(TITLE.text(language), SCREEN, assets, story, Play::new(language)).with_fullscreen_key()
}

#[derive(Clone, Copy)]
enum Afterwards {
    Again,
    Quit,
}

struct Play {
    field: TextField,
    /// In place of the field, after an ending.
    afterwards: Buttons<Afterwards>,
    linger: Linger,
    /// Runs while a new room fades in.
    arrival: Timer,
}

impl Play {
    fn new(language: Language) -> Self {
        let mut field = TextField::new(LINE, MAX_LETTERS).with_history().prefixed("? ");
        field.hint = HINT.text(language).into();
        let entries = [(Afterwards::Again, AGAIN), (Afterwards::Quit, QUIT)];
        let afterwards = Buttons::row(LINE, entries.map(|(id, label)| Entry::new(id, label.text(language))));
        Self { field, afterwards, linger: Linger::default(), arrival: Timer::after(picture::FADE) }
    }
}

impl Scene<Story> for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn step(&mut self, story: &mut Story, cx: &mut Context) -> Transition<Story> {
        let (language, room) = (story.game.language(), story.game.room());
        self.arrival.tick();
        story.pane.update(cx);
        cx.audio.set_music(sound::music(&story.game));
        if story.game.ending().is_some() {
            if self.linger.holds(&cx.input) {
                return Transition::Stay;
            }
            return match self.afterwards.update(cx) {
                Some(Pick::Chose(Afterwards::Again)) => {
                    *story = Story::new(story.fresh.clone(), &cx.assets.font);
                    Transition::replace(Self::new(language))
                }
                Some(Pick::Chose(Afterwards::Quit) | Pick::Back) => Transition::Quit,
                _ => Transition::Stay,
            };
        }
        if cx.input.was_pressed(Key::Escape) {
            let [text, yes, no] = [REALLY_QUIT, QUIT, STAY].map(|phrase| phrase.text(language));
            return Transition::push(Leaving(Question::new(text, yes, no)));
        }
        if let Some(name) = shortcuts::clicked_item(&story.game, cx) {
            self.field.set_text(format!("{} {name}", self.field.text().trim_end()).trim_start());
        }
        if let Some(line) = self.field.update(cx).or_else(|| shortcuts::clicked_command(&story.game, cx)) {
            story.obey(&line, cx);
        }
        if story.game.room() != room {
            self.arrival = Timer::after(picture::FADE);
        }
        if story.game.ending() == Some(Ending::Quit) { Transition::Quit } else { Transition::Stay }
    }

    fn draw(&self, story: &Story, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        picture::draw(painter, &story.game, self.arrival.progress());
        shortcuts::draw(painter, &story.game, cx);
        painter.panel("ui/frame", PAGE);
        story.pane.draw(painter);
        if !story.pane.is_at_end() {
            painter.icon("ui/more", PAGE.foot() - Vec2::Y * 2.0);
        }
        match story.game.ending() {
            Some(_) if self.linger.is_over() => self.afterwards.draw(painter),
            Some(_) => {}
            None => self.field.draw(painter),
        }
    }
}

/// There are no saves, so Escape asks first.
struct Leaving(Question);

impl Scene<Story> for Leaving {
    fn name(&self) -> &'static str {
        "leaving"
    }

    fn step(&mut self, _: &mut Story, cx: &mut Context) -> Transition<Story> {
        match self.0.update(cx) {
            Some(true) => Transition::Quit,
            Some(false) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, _: &Story, cx: &Context, frame: &mut Frame) {
        self.0.draw(&mut frame.ui(&cx.assets));
    }
}
