//! What lingers on the screen after a step.

use super::{FIELD, center, change, role};
use crate::rules::{Board, Event, Role};
use action_rpg_engine::draw::{Painter, TextStyle};
use action_rpg_engine::{Color, Rect, STEP, Timer, Vec2, vec2};

/// How long the pig takes to slide into a cell, in seconds. It is less than the shortest step.
const SLIDE: f32 = 0.08;
const FLINCH: f32 = 0.3;
const LINGER: f32 = 0.9;

enum Look {
    /// A change of capital, floating up.
    Amount(i64),
    /// An icon, fading.
    Ghost(Role),
    /// An animation that plays once.
    Burst(&'static str),
}

struct Effect {
    look: Look,
    position: Vec2,
    age: f32,
}

/// The pig's slide and flinch, and the numbers and puffs round it.
#[derive(Default)]
pub struct Effects {
    slide: Timer,
    flinch: Timer,
    lingering: Vec<Effect>,
}

impl Effects {
    /// Shows a step that has just run.
    pub fn follow(&mut self, board: &Board, events: &[Event]) {
        let head = center(board.pig.head());
        self.slide = Timer::after(SLIDE);
        for &event in events {
            match event {
                Event::Touched(_, amount) => self.count(amount, head),
                Event::Crashed(cost) => {
                    self.slide = Timer::default();
                    self.count(-cost, head);
                }
                Event::Removed(thing) => {
                    self.add(Look::Ghost(thing.role), center(thing.cell));
                    self.add(Look::Burst("fx/poof:play"), center(thing.cell));
                }
                Event::Grew => {
                    self.add(Look::Burst("fx/sparkle:play"), center(board.pig.cells[board.pig.length() - 1]))
                }
                Event::Shed => {}
            }
        }
    }

    fn count(&mut self, amount: i64, head: Vec2) {
        if amount < 0 {
            self.flinch = Timer::after(FLINCH);
        }
        if amount != 0 {
            self.add(Look::Amount(amount), head);
        }
    }

    fn add(&mut self, look: Look, position: Vec2) {
        self.lingering.push(Effect { look, position, age: 0.0 });
    }

    /// Lets 1/100 s pass.
    pub fn tick(&mut self) {
        self.slide.tick();
        self.flinch.tick();
        self.lingering.iter_mut().for_each(|effect| effect.age += STEP);
        self.lingering.retain(|effect| effect.age < LINGER);
    }

    /// How far the pig is drawn behind where it is, in cells.
    pub(super) fn lag(&self) -> f32 {
        if self.slide.is_running() { 1.0 - self.slide.progress() } else { 0.0 }
    }

    pub(super) fn is_hurt(&self) -> bool {
        self.flinch.is_running()
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        for &Effect { ref look, position, age } in &self.lingering {
            let left = 1.0 - age / LINGER;
            match *look {
                Look::Amount(amount) => {
                    let ((text, color), opacity) = (change(amount), (left * 4.0).min(1.0));
                    let half = vec2(painter.assets.font.width(&text) / 2.0 + 3.0, 6.0).ceil();
                    let middle = (position - vec2(0.0, 20.0 + age * 16.0)).clamp(FIELD.min + half, FIELD.max - half);
                    painter.rect(Rect::around(middle.round(), half), Color::INK.faded(0.7 * opacity));
                    painter.text(&text, middle.round() - vec2(0.0, 6.0), TextStyle::centered(color.faded(opacity)));
                }
                Look::Ghost(ghost) => role(painter, ghost, position, left),
                Look::Burst(name) => {
                    if let Some(burst) = painter.assets.animation(name).filter(|burst| age < burst.duration()) {
                        let sprite = burst.once(age);
                        painter.sprite(sprite, position + sprite.pivot - (sprite.region.size() / 2.0).floor());
                    }
                }
            }
        }
    }
}
