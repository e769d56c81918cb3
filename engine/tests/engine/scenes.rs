use action_rpg_engine::app::{App, Context, Game, Scene, Transition};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::input::{Event, Key, Modifiers, Trigger};

#[derive(Default)]
struct Log(Vec<&'static str>);

impl Game for Log {}

/// Notes its steps. The one named `world` opens a menu on Escape, which closes on Escape.
struct Probe(&'static str);

impl Scene<Log> for Probe {
    fn name(&self) -> &'static str {
        self.0
    }

    fn is_blocking(&self) -> bool {
        self.0 != "hud"
    }

    fn step(&mut self, log: &mut Log, cx: &mut Context) -> Transition<Log> {
        log.0.push(self.0);
        match (self.0, cx.input.pressed().contains(&Trigger::key(Key::Escape))) {
            ("world", true) => Transition::push(Probe("menu")),
            ("menu", true) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, _: &Log, _: &Context, _: &mut Frame) {}
}

fn app() -> App<Log> {
    App::new(Log::default(), Context::new(crate::no_assets()), vec![Box::new(Probe("world")), Box::new(Probe("hud"))])
}

#[test]
fn steps_go_down_to_the_first_blocking_scene_and_changes_wait_for_the_end() {
    let mut app = app();
    for _ in 0..2 {
        [true, false].into_iter().for_each(|down| app.handle(&Event::key(Key::Escape, down)));
        app.step();
        app.step();
    }
    assert_eq!(app.game.0, ["hud", "world", "menu", "menu", "hud", "world"]);
}

#[test]
fn modifiers_match_exactly_and_a_held_key_is_pressed_once() {
    let mut app = app();
    [Key::RightCtrl, Key::Shift, Key::Up, Key::Up].into_iter().for_each(|key| app.handle(&Event::key(key, true)));
    let (input, chord) = (&app.cx.input, Trigger::Key(Key::Up, Modifiers::CTRL_SHIFT));
    assert!(input.is_held(chord) && !input.is_held(Trigger::key(Key::Up)));
    assert_eq!(input.pressed().iter().filter(|&&pressed| pressed == chord).count(), 1);
}
