//! The story itself, a page at a time.

use super::backpack::Backpack;
use super::curtain::Curtain;
use super::ending::EndScreen;
use super::gallery::Role;
use super::hud::{Hud, Request};
use super::leaving::Leaving;
use super::{SCREEN, options, saving::Saving, title::to_title, typing::Typing};
use crate::novel::Novel;
use crate::rules::Target;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, Paint, Painter, TextStyle};
use action_rpg_engine::input::Key;
use action_rpg_engine::ui::{Buttons, HEADING, MenuAction, Pick};
use action_rpg_engine::{Color, Rect, Timer, vec2};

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
}

impl Page {
    /// The scene's name.
    pub const NAME: &str = "page";

    /// Opens on the page where the game's play is.
    pub fn new(game: &mut Novel, cx: &mut Context) -> Self {
        Self::entering(game, cx, Curtain::default(), Hud::new(&game.play))
    }

    fn entering(game: &mut Novel, cx: &mut Context, curtain: Curtain, hud: Hud) -> Self {
        let Novel { story, play, gallery, .. } = game;
        gallery.prepare(&mut cx.assets, story, play);
        let layout = options::lay_out(story, play, &cx.assets.font);
        Self {
            phase: Phase::Entering,
            timer: Timer::after(Curtain::SECONDS),
            curtain,
            typing: Typing::new(&layout.text, &cx.assets.font, layout.dialogue),
            options: layout.buttons,
            hud,
        }
    }

    fn begin(&mut self, phase: Phase, seconds: f32) {
        (self.phase, self.timer) = (phase, Timer::after(seconds));
    }

    fn chosen(&mut self, game: &Novel, cx: &mut Context) -> Option<usize> {
        let is_open =
            |index: &usize| matches!(game.play.choices.get(*index).map(|choice| choice.target), Some(Target::Open(_)));
        // One Space too many, in hurrying the text on, must not decide anything.
        if cx.input.was_pressed(Key::Space) && game.play.choices.len() > 1 {
            return None;
        }
        match self.options.update(cx) {
            Some(Pick::Chose(index)) => Some(index),
            _ => NUMBER_KEYS.iter().position(|&key| cx.input.was_pressed(key)).filter(is_open),
        }
    }

    /// The backpack, saving and quitting, which interrupt the page.
    fn interruption(&mut self, game: &mut Novel, cx: &mut Context) -> Option<Transition<Novel>> {
        match self.hud.update(game, cx) {
            Some(Request::Backpack) => Some(Transition::push(Backpack::new())),
            Some(Request::Save) => Some(Transition::push(Saving::new(game))),
            None if cx.wants(MenuAction::Back) => {
                Some(if game.is_unsaved() { Transition::push(Leaving::to_title()) } else { to_title(game, cx) })
            }
            None => None,
        }
    }
}

impl Scene<Novel> for Page {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        cx.audio.set_music("story");
        let is_moving = matches!(self.phase, Phase::Entering | Phase::Leaving(_));
        if !is_moving && let Some(transition) = self.interruption(game, cx) {
            cx.audio.set_loop("");
            return transition;
        }
        let (is_due, hurry) = (self.timer.tick(), cx.wants_next());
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
                    if cx.input.was_anything_pressed() {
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
            draw_name(&mut painter, self.typing.area, &npc.name, &stat.unwrap_or_default());
        }
        if is_choosing {
            self.options.draw(&mut painter);
        }
        self.hud.draw(game, cx, &mut painter);
    }
}

/// A tab on the dialogue box, with a character's name and stat.
fn draw_name(painter: &mut Painter, dialogue: Rect, name: &str, stat: &str) {
    let font = &painter.assets.font;
    let room = dialogue.size().x - 32.0;
    let name = font.shortened(name, (room - font.width(stat)).max(room / 2.0));
    let stat = font.shortened(stat, room - font.width(&name));
    let area = Rect::at(dialogue.min + vec2(8.0, -16.0), vec2(font.width(&format!("{name}{stat}")) + 16.0, 20.0));
    painter.panel("ui/frame", area);
    let width = painter.text(&name, area.min + vec2(8.0, 5.0), TextStyle::left(HEADING));
    painter.text(&stat, area.min + vec2(9.0 + width, 5.0), TextStyle::left(Color::GREY));
}
