use super::{controls, ending::Finale, pause::Pause};
use crate::Capital;
use crate::rules::{Board, Clock, Difficulty, Event, Role};
use crate::view::{self, Effects};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::{Rect, STEP, Timer, draw::Frame, ui::Button};

const TICK_MILLIS: u32 = (STEP * 1000.0).round() as u32;
/// How long the last position stays before the ending's screen, in seconds.
const LAST_LOOK: f32 = 1.2;

/// The board.
pub struct Play {
    clock: Clock,
    /// At the start and after a pause, time stands still until the player steers.
    is_waiting: bool,
    is_paused: bool,
    effects: Effects,
    pause: Button,
    last_look: Timer,
}

impl Play {
    /// Starts a new game, in place of all scenes.
    pub fn start(difficulty: Difficulty, game: &mut Capital, cx: &mut Context) -> Transition<Capital> {
        game.start(difficulty);
        cx.window.screen = view::BOARD_SCREEN;
        cx.audio.set_music("market");
        Transition::only(Self {
            clock: Clock::new(difficulty),
            is_waiting: true,
            is_paused: false,
            effects: Effects::default(),
            pause: Button::new(Rect::new(526.0, 6.0, 44.0, 18.0), "Pause"),
            last_look: Timer::after(LAST_LOOK),
        })
    }

    fn run(&mut self, board: &mut Board, cx: &mut Context) {
        let was_privileged = board.is_privileged();
        board.wants_privilege = controls::wants_privilege(cx);
        if board.is_privileged() && !was_privileged {
            cx.audio.play("privilege");
        }
        let steps = board.steps;
        for direction in controls::directions(cx, &board.pig) {
            if board.ending.is_none() && board.turn(direction) {
                self.is_waiting = false;
                self.clock.restart();
                self.advance(board, cx);
            }
        }
        if board.steps == steps && !self.is_waiting && self.clock.tick(TICK_MILLIS, board.is_privileged()) {
            self.advance(board, cx);
        }
    }

    fn advance(&mut self, board: &mut Board, cx: &mut Context) {
        let events = board.step();
        self.effects.follow(board, &events);
        events.into_iter().filter_map(sound).for_each(|name| cx.audio.play(name));
    }
}

fn sound(event: Event) -> Option<&'static str> {
    Some(match event {
        Event::Touched(Role::Politician, _) => "till",
        Event::Touched(Role::Citizen, _) => return None,
        Event::Touched(_, 1..) => "coin",
        Event::Touched(..) | Event::Crashed(1..) => "squeal",
        Event::Crashed(_) => "step",
        Event::Removed(_) => "enemy_die",
        Event::Grew => "oink",
        Event::Shed => "sizzle",
    })
}

impl Scene<Capital> for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn step(&mut self, game: &mut Capital, cx: &mut Context) -> Transition<Capital> {
        self.is_paused = false;
        self.effects.tick();
        match game.board.ending {
            Some(ending) if self.last_look.tick() => return Transition::only(Finale::new(ending, cx)),
            Some(_) => cx.audio.set_music(""),
            None if controls::wants_pause(cx) || self.pause.is_clicked(cx) => {
                (self.is_waiting, self.is_paused) = (true, true);
                return Transition::push(Pause::default());
            }
            None => self.run(&mut game.board, cx),
        }
        Transition::Stay
    }

    fn draw(&self, game: &Capital, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        view::board(painter, &game.board, &self.effects);
        view::hud(painter, &game.board, self.clock);
        self.pause.draw(painter, self.pause.is_hovered(cx));
        if self.is_waiting && !self.is_paused {
            view::steering_hint(painter, &game.board);
        }
    }
}
