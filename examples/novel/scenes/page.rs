//! The story itself, a page at a time.

use super::backpack::Backpack;
use super::curtain::Curtain;
use super::ending::EndScreen;
use super::gallery::Role;
use super::hud::{Hud, Request};
use super::{
    SCREEN, is_anything_pressed, is_pressed, saving::Saving, title::to_title, typing::Typing, wants, wants_next,
};
use crate::novel::Novel;
use crate::rules::{Choice, Target};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, Paint, Painter, TextStyle};
use action_rpg_engine::input::Key;
use action_rpg_engine::ui::{Buttons, Entry, HEADING, MenuAction, Pick, Question};
use action_rpg_engine::{Color, Rect, Timer, vec2};

const BOX: Rect = Rect::new(38.0, 123.0, 308.0, 60.0);
const BUTTON: Rect = Rect::new(0.0, 186.0, 124.0, 27.0);
const NUMBER_KEYS: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];
/// Options wait this long after the text, so that a key meant to hurry it chooses nothing.
const PAUSE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Entering,
    Reading,
    Pausing,
    Choosing,
    /// By the button with this index.
    Leaving(usize),
}

/// The background, who stands before it, the text and the options.
pub struct Page {
    phase: Phase,
    timer: Timer,
    curtain: Curtain,
    typing: Typing,
    options: Buttons<usize>,
    hud: Hud,
    quitting: Option<Question>,
}

impl Page {
    /// Opens on the page where the game's play is.
    pub fn new(game: &mut Novel, cx: &mut Context) -> Self {
        Self::entering(game, cx, Curtain::default(), Hud::new(&game.play))
    }

    fn entering(game: &mut Novel, cx: &mut Context, curtain: Curtain, hud: Hud) -> Self {
        let Novel { story, play, gallery, .. } = game;
        gallery.prepare(&mut cx.assets, story, play);
        let entry = |(index, Choice { label, target }): (usize, &Choice)| {
            let need = if let Target::Needs(item) = target { story.items.get(item) } else { None };
            let label = need.map_or_else(|| label.clone(), |item| format!("{label}\n(needs {})", item.name.trim()));
            Entry::new(index, label).enabled(matches!(target, Target::Open(_)))
        };
        let size = BUTTON.size() * vec2(play.choices.len() as f32, 1.0);
        let row = Rect::at(vec2((SCREEN.x - size.x) / 2.0, BUTTON.min.y), size);
        Self {
            phase: Phase::Entering,
            timer: Timer::after(Curtain::SECONDS),
            curtain,
            typing: Typing::new(play.text(story), &cx.assets.font, BOX),
            options: Buttons::row(row, play.choices.iter().enumerate().map(entry)),
            hud,
            quitting: None,
        }
    }

    fn begin(&mut self, phase: Phase, seconds: f32) {
        (self.phase, self.timer) = (phase, Timer::after(seconds));
    }

    fn chosen(&mut self, game: &Novel, cx: &mut Context) -> Option<usize> {
        let is_open =
            |index: &usize| matches!(game.play.choices.get(*index).map(|choice| choice.target), Some(Target::Open(_)));
        match self.options.update(cx) {
            Some(Pick::Chose(index)) => Some(index),
            _ => NUMBER_KEYS.iter().position(|&key| is_pressed(cx, key)).filter(is_open),
        }
    }

    /// The backpack, saving and quitting, which interrupt the page.
    fn interruption(&mut self, game: &mut Novel, cx: &mut Context) -> Option<Transition<Novel>> {
        if let Some(question) = &mut self.quitting {
            let answer = question.update(cx);
            self.quitting.take_if(|_| answer.is_some());
            return Some(if answer == Some(true) { to_title(game, cx) } else { Transition::Stay });
        }
        match self.hud.update(game, cx) {
            Some(Request::Backpack) => Some(Transition::push(Backpack::new())),
            Some(Request::Save) => Some(Transition::push(Saving::new(game))),
            None if wants(cx, MenuAction::Back) => {
                self.quitting = Some(Question::new("Leave the story? What is not saved is lost.", "Leave", "Stay"));
                Some(Transition::Stay)
            }
            None => None,
        }
    }
}

impl Scene<Novel> for Page {
    fn name(&self) -> &'static str {
        "page"
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        cx.audio.set_music("story");
        let is_moving = matches!(self.phase, Phase::Entering | Phase::Leaving(_));
        if !is_moving && let Some(transition) = self.interruption(game, cx) {
            cx.audio.set_loop("");
            return transition;
        }
        let (is_due, hurry) = (self.timer.tick(), wants_next(cx));
        match self.phase {
            Phase::Entering if is_due || hurry => self.phase = Phase::Reading,
            Phase::Reading => {
                self.typing.step(cx, game.story.letters_per_second, hurry);
                if self.typing.text.is_done() {
                    self.begin(Phase::Pausing, PAUSE);
                }
            }
            Phase::Pausing if is_due => self.phase = Phase::Choosing,
            Phase::Choosing => {
                if let Some(ending) = game.play.ending(&game.story) {
                    if is_anything_pressed(cx) {
                        return Transition::only(EndScreen::new(ending));
                    }
                } else if let Some(index) = self.chosen(game, cx) {
                    cx.audio.play("option");
                    self.begin(Phase::Leaving(index), Curtain::SECONDS);
                }
            }
            Phase::Leaving(index) if is_due || hurry => {
                let hud = Hud::new(&game.play);
                game.play.choose(&game.story, index);
                *self = Self::entering(game, cx, self.curtain.next(), hud);
            }
            Phase::Entering | Phase::Pausing | Phase::Leaving(_) => {}
        }
        Transition::Stay
    }

    fn draw(&self, game: &Novel, cx: &Context, frame: &mut Frame) {
        let mut painter = game.gallery.begin(frame, &cx.assets);
        match self.phase {
            Phase::Entering => return self.curtain.draw(&mut painter, game, self.timer.progress() - 1.0),
            Phase::Leaving(_) => return self.curtain.draw(&mut painter, game, self.timer.progress()),
            _ => self.curtain.draw(&mut painter, game, 0.0),
        }
        let npc = game.play.npc(&game.story);
        if let Some((npc, _)) = npc {
            let area = Rect::at((SCREEN / vec2(1.8, 8.0)).floor(), Role::Standing.size());
            painter.contained(game.gallery.get(&cx.assets, Some(&npc.image), Role::Standing), area, Paint::PLAIN);
        }
        let is_choosing = self.phase == Phase::Choosing;
        self.typing.draw(&mut painter, is_choosing && game.play.ending(&game.story).is_some());
        if let Some((npc, value)) = npc {
            let stat = npc.stat.as_ref().zip(value).map(|(stat, value)| format!("  {} {value}", stat.name));
            draw_name(&mut painter, &npc.name, &stat.unwrap_or_default());
        }
        if is_choosing {
            self.options.draw(&mut painter);
        }
        self.hud.draw(game, cx, &mut painter);
        self.quitting.iter().for_each(|question| question.draw(&mut painter));
    }
}

/// A tab on the dialogue box, with a character's name and stat.
fn draw_name(painter: &mut Painter, name: &str, stat: &str) {
    let font = &painter.assets.font;
    let [name, stat] = [name, stat].map(|text| font.shortened(text, BOX.size().x / 3.0));
    let area = Rect::at(BOX.min + vec2(8.0, -16.0), vec2(font.width(&format!("{name}{stat}")) + 16.0, 20.0));
    painter.panel("ui/frame", area);
    let width = painter.text(&name, area.min + vec2(8.0, 5.0), TextStyle::left(HEADING));
    painter.text(&stat, area.min + vec2(9.0 + width, 5.0), TextStyle::left(Color::GREY));
}
