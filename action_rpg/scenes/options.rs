use super::Next;
use super::list::{List, is_choice, is_leaving};
use crate::controls::{Action, Controls};
use crate::session::Session;
use crate::settings::{Settings, TextSpeed};
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::input::Trigger;
use action_rpg_engine::ui::{Menu, MenuEvent};
use action_rpg_engine::{Timer, vec2};

#[derive(Clone, Copy, PartialEq)]
enum Entry {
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

const ENTRIES: [(Entry, &str); 9] = [
    (Entry::Music, "Music"),
    (Entry::Sounds, "Sounds"),
    (Entry::Fullscreen, "Fullscreen"),
    (Entry::Vsync, "Vsync"),
    (Entry::Shake, "Screen shake"),
    (Entry::Text, "Text speed"),
    (Entry::Keys, "Keys"),
    (Entry::Gamepad, "Gamepad"),
    (Entry::Back, "Back"),
];

/// The options menu. Every change is stored at once.
#[derive(Default)]
pub(super) struct Options {
    menu: Menu,
}

fn list(settings: &Settings) -> List {
    let switch = |is_on| if is_on { "On" } else { "Off" }.to_owned();
    let value = |entry| match entry {
        Entry::Music => format!("← {} →", settings.music_volume),
        Entry::Sounds => format!("← {} →", settings.sound_volume),
        Entry::Fullscreen => switch(settings.fullscreen),
        Entry::Vsync => switch(settings.vsync),
        Entry::Shake => switch(settings.screen_shake),
        Entry::Text => format!("{:?}", settings.text_speed),
        Entry::Keys | Entry::Gamepad | Entry::Back => String::new(),
    };
    List {
        title: "Options".into(),
        rows: ENTRIES.map(|(entry, label)| (label.into(), value(entry))).into(),
        width: 152.0,
        anchor: vec2(0.5, 0.5),
    }
}

impl Scene<Session> for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        let event = list(&session.settings).update(&mut self.menu, cx);
        let (settings, entry) = (&mut session.settings, ENTRIES[self.menu.selected].0);
        let step = match event {
            Some(MenuEvent::Back) => return Next::Pop,
            Some(MenuEvent::Nudged(step)) => step,
            Some(MenuEvent::Chose) => 1,
            _ => return Next::Stay,
        };
        // Choosing goes round, so that a mouse can reach every volume.
        let turn = |volume: u8| {
            if event == Some(MenuEvent::Chose) {
                (volume.min(10) + 1) % 11
            } else {
                volume.saturating_add_signed(step as i8).min(10)
            }
        };
        match entry {
            Entry::Music => settings.music_volume = turn(settings.music_volume),
            Entry::Sounds => settings.sound_volume = turn(settings.sound_volume),
            Entry::Fullscreen => settings.fullscreen ^= true,
            Entry::Vsync => settings.vsync ^= true,
            Entry::Shake => settings.screen_shake ^= true,
            Entry::Text => {
                settings.text_speed = TextSpeed::ALL[(settings.text_speed as i32 + step).rem_euclid(4) as usize]
            }
            Entry::Keys | Entry::Gamepad if step > 0 => {
                return Next::push(Rebinding { on_pad: entry == Entry::Gamepad, ..Rebinding::default() });
            }
            Entry::Keys | Entry::Gamepad | Entry::Back => return Next::Pop,
        }
        session.settings_changed(cx);
        Next::Stay
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        if session.top == self.name() {
            list(&session.settings).draw(&mut frame.ui(&cx.assets), self.menu);
        }
    }
}

/// The keys, or the gamepad's buttons.
#[derive(Default)]
struct Rebinding {
    on_pad: bool,
    menu: Menu,
    /// Runs while it waits for the new key. Time is the way out, since any key may be the one.
    listening: Timer,
}

impl Rebinding {
    fn list(&self, controls: &Controls, cx: &Context) -> List {
        let row = |(index, action)| {
            let is_asked = self.listening.is_running() && index == self.menu.selected;
            (
                format!("{action:?}"),
                if is_asked { "Press one…".into() } else { controls.trigger(action, self.on_pad).label(&cx.input) },
            )
        };
        let rows = Action::ALL
            .into_iter()
            .enumerate()
            .map(row)
            .chain(["Defaults", "Back"].map(|label| (label.into(), String::new())));
        List {
            title: if self.on_pad { "Gamepad" } else { "Keys" }.into(),
            rows: rows.collect(),
            width: 168.0,
            anchor: vec2(0.5, 0.5),
        }
    }
}

impl Scene<Session> for Rebinding {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        let controls = &mut session.settings.controls;
        if let Some(&action) = Action::ALL.get(self.menu.selected).filter(|_| self.listening.is_running()) {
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
        let event = self.list(controls, cx).update(&mut self.menu, cx);
        match self.menu.selected.checked_sub(Action::ALL.len()) {
            _ if is_leaving(event) => return Next::Pop,
            _ if !is_choice(event) => {}
            None => self.listening = Timer::after(5.0),
            Some(0) => {
                Action::ALL
                    .into_iter()
                    .for_each(|action| _ = controls.rebind(action, Controls::default().trigger(action, self.on_pad)));
                session.settings_changed(cx);
            }
            Some(_) => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        self.list(&session.settings.controls, cx).draw(&mut frame.ui(&cx.assets), self.menu);
    }
}
