use super::Next;
use super::list::{chosen, is_leaving};
use crate::controls::{Action, Controls};
use crate::session::Session;
use crate::settings::{Settings, TextSpeed};
use action_rpg_engine::Timer;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::input::Trigger;
use action_rpg_engine::ui::{Entry, List, Pick};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Music,
    Sounds,
    Fullscreen,
    Vsync,
    Shake,
    Text,
    Keys,
    Gamepad,
    Back,
}

const CHOICES: [(Choice, &str); 9] = [
    (Choice::Music, "Music"),
    (Choice::Sounds, "Sounds"),
    (Choice::Fullscreen, "Fullscreen"),
    (Choice::Vsync, "Vsync"),
    (Choice::Shake, "Screen shake"),
    (Choice::Text, "Text speed"),
    (Choice::Keys, "Keys"),
    (Choice::Gamepad, "Gamepad"),
    (Choice::Back, "Back"),
];

/// The options menu. Every change is stored at once.
pub(super) struct Options {
    list: List<Choice>,
}

impl Options {
    pub fn new(settings: &Settings) -> Self {
        Self { list: List::new(entries(settings)).titled("Options").wide(152.0) }
    }
}

fn entries(settings: &Settings) -> Vec<Entry<Choice>> {
    let switch = |is_on| if is_on { "On" } else { "Off" }.to_owned();
    let value = |entry| match entry {
        Choice::Music => format!("← {} →", settings.music_volume),
        Choice::Sounds => format!("← {} →", settings.sound_volume),
        Choice::Fullscreen => switch(settings.fullscreen),
        Choice::Vsync => switch(settings.vsync),
        Choice::Shake => switch(settings.screen_shake),
        Choice::Text => format!("{:?}", settings.text_speed),
        Choice::Keys | Choice::Gamepad | Choice::Back => String::new(),
    };
    CHOICES.map(|(choice, label)| Entry::new(choice, label).value(value(choice))).into()
}

impl Scene<Session> for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        // A key may change the settings too, as the one for fullscreen does.
        self.list.entries = entries(&session.settings);
        let (pick, settings) = (self.list.update(cx), &mut session.settings);
        let (entry, step) = match pick {
            Some(Pick::Back) => return Next::Pop,
            Some(Pick::Nudged(entry, step)) => (entry, step),
            Some(Pick::Chose(entry)) => (entry, 1),
            _ => return Next::Stay,
        };
        // Choosing goes round, so that a mouse can reach every volume.
        let turn = |volume: u8| {
            if pick == Some(Pick::Chose(entry)) {
                (volume.min(10) + 1) % 11
            } else {
                volume.saturating_add_signed(step as i8).min(10)
            }
        };
        match entry {
            Choice::Music => settings.music_volume = turn(settings.music_volume),
            Choice::Sounds => settings.sound_volume = turn(settings.sound_volume),
            Choice::Fullscreen => settings.fullscreen ^= true,
            Choice::Vsync => settings.vsync ^= true,
            Choice::Shake => settings.screen_shake ^= true,
            Choice::Text => {
                settings.text_speed = TextSpeed::ALL[(settings.text_speed as i32 + step).rem_euclid(4) as usize]
            }
            Choice::Keys | Choice::Gamepad if step > 0 => {
                return Next::push(Rebinding::new(entry == Choice::Gamepad, &settings.controls, cx));
            }
            Choice::Keys | Choice::Gamepad | Choice::Back => return Next::Pop,
        }
        session.settings_changed(cx);
        Next::Stay
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        if session.top == self.name() {
            self.list.draw(&mut frame.ui(&cx.assets));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Action(Action),
    Defaults,
    Back,
}

/// The keys, or the gamepad's buttons.
struct Rebinding {
    on_pad: bool,
    list: List<Row>,
    /// Runs while it waits for the new key. Time is the way out, since any key may be the one.
    listening: Timer,
}

impl Rebinding {
    fn new(on_pad: bool, controls: &Controls, cx: &Context) -> Self {
        let actions = Action::ALL.map(|action| Entry::new(Row::Action(action), format!("{action:?}")));
        let entries = actions.into_iter().chain([Entry::new(Row::Defaults, "Defaults"), Entry::new(Row::Back, "Back")]);
        let list = List::new(entries).titled(if on_pad { "Gamepad" } else { "Keys" }).wide(168.0);
        let mut scene = Self { on_pad, list, listening: Timer::default() };
        scene.show(controls, cx);
        scene
    }

    /// The action whose new key it waits for.
    fn asked(&self) -> Option<Action> {
        match self.list.current() {
            Some(&Row::Action(action)) if self.listening.is_running() => Some(action),
            _ => None,
        }
    }

    fn show(&mut self, controls: &Controls, cx: &Context) {
        let asked = self.asked();
        for (entry, action) in self.list.entries.iter_mut().zip(Action::ALL) {
            let label = controls.trigger(action, self.on_pad).label(&cx.input);
            entry.value = if asked == Some(action) { "Press one…".into() } else { label };
        }
    }
}

impl Scene<Session> for Rebinding {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        let controls = &mut session.settings.controls;
        self.show(controls, cx);
        if let Some(action) = self.asked() {
            self.listening.tick();
            match cx.input.pressed().iter().find(|trigger| matches!(trigger, Trigger::Pad(_)) == self.on_pad) {
                Some(&trigger) if controls.rebind(action, trigger) => {
                    self.listening = Timer::default();
                    session.settings_changed(cx);
                }
                Some(trigger) => {
                    cx.notify(format!("{} has a fixed meaning: press another key", trigger.label(&cx.input)))
                }
                None => {}
            }
            return Next::Stay;
        }
        let pick = self.list.update(cx);
        match chosen(pick) {
            _ if is_leaving(pick) => return Next::Pop,
            None => {}
            Some(Row::Action(_)) => self.listening = Timer::after(5.0),
            Some(Row::Defaults) => {
                Action::ALL
                    .into_iter()
                    .for_each(|action| _ = controls.rebind(action, Controls::default().trigger(action, self.on_pad)));
                session.settings_changed(cx);
            }
            Some(Row::Back) => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, cx: &Context, frame: &mut Frame) {
        self.list.draw(&mut frame.ui(&cx.assets));
    }
}
