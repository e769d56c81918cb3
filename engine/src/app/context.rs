use crate::assets::Assets;
use crate::audio::Audio;
use crate::input::{Bindings, Input, Trigger};
use crate::render::DrawCounts;
use crate::ui::{MENU_KEYS, MenuAction};
use crate::{Rect, Timer, View};
use glam::{UVec2, Vec2, uvec2};
use smol_str::SmolStr;
use std::time::Duration;

/// The engine's services, lent to each scene in turn.
pub struct Context {
    /// Sprites, sounds, shaders and the files they came from.
    pub assets: Assets,
    /// Sounds and music.
    pub audio: Audio,
    /// What is held and pressed.
    pub input: Input,
    /// The window as it is, and as the game wants it.
    pub window: Window,
    /// The post effects that are on, by the names of their shaders, in the order they were turned on.
    pub effects: Vec<SmolStr>,
    /// What keys and buttons mean in menus. The first entry for a trigger counts.
    pub menu_table: Vec<(Trigger, MenuAction)>,
    /// How many steps have run.
    pub step: u64,
    /// How long things take. It is for showing only: a step that reads it is not repeatable.
    pub timings: Timings,
    /// Whether it runs in real time, so that slow work should not be waited for. Under a script it does not.
    pub is_live: bool,
    /// How many texels notices leave free at the left and the right, for a game with buttons in its top corners.
    pub notice_margin: f32,
    pub(super) notice: (String, Timer),
}

/// The window as it is, and as the game wants it.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    /// Its size, in pixels.
    pub size: UVec2,
    /// Pixels to a point.
    pub density: f32,
    /// The game's own size, in texels.
    pub screen: UVec2,
    /// Its title.
    pub title: String,
    /// Whether it fills the display.
    pub fullscreen: bool,
    /// Whether frames wait for the display.
    pub vsync: bool,
    /// Whenever this changes, the window grows to at least this many points, as far as the display allows.
    pub wanted_size: UVec2,
}

/// Recent averages.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timings {
    /// From one frame to the next.
    pub frame: Duration,
    /// The work of one step.
    pub step: Duration,
    /// What the last frame drew.
    pub counts: DrawCounts,
}

impl Context {
    /// With no sound device, and a 1024x896 window on a 256x224 game.
    pub fn new(assets: Assets) -> Self {
        let window = Window {
            size: uvec2(1024, 896),
            density: 1.0,
            screen: uvec2(256, 224),
            title: String::new(),
            fullscreen: false,
            vsync: true,
            wanted_size: UVec2::ZERO,
        };
        let (audio, input, effects, timings, notice) = Default::default();
        Self {
            assets,
            audio,
            input,
            window,
            effects,
            menu_table: MENU_KEYS.0.to_vec(),
            step: 0,
            timings,
            is_live: false,
            notice_margin: 0.0,
            notice,
        }
    }

    /// The table of the menus' keys.
    pub fn menu_keys(&self) -> Bindings<'_, MenuAction> {
        Bindings(&self.menu_table)
    }

    /// Whether a key or button for `action` was pressed since the last step.
    pub fn wants(&self, action: MenuAction) -> bool {
        self.menu_keys().was_pressed(&self.input, action)
    }

    /// Whether the player asks to go on, by a click or by [`MenuAction::Confirm`].
    pub fn wants_next(&self) -> bool {
        self.input.clicked || self.wants(MenuAction::Confirm)
    }

    /// Shows a line of text for a moment, in place of the last.
    pub fn notify(&mut self, text: impl Into<String>) {
        let text = text.into();
        let reading_time = (1.2 + text.len() as f32 * 0.04).min(8.0);
        self.notice = (text, Timer::after(reading_time));
    }

    /// The notice that shows now.
    pub fn notice(&self) -> Option<&str> {
        self.notice.1.is_running().then_some(&self.notice.0)
    }

    /// Turns a post effect on or off, and returns whether it is on.
    pub fn toggle_effect(&mut self, name: &str) -> bool {
        let was_on = self.effects.extract_if(.., |effect| effect == name).count() > 0;
        self.effects.extend((!was_on).then(|| name.into()));
        !was_on
    }

    /// Where the game shows in the window.
    pub fn viewport(&self) -> Rect {
        View::letterbox(self.window.screen.as_vec2(), self.window.size.as_vec2())
    }

    /// How the game's texels map to the window.
    pub fn screen_view(&self) -> View {
        View::new(Rect::at(Vec2::ZERO, self.window.screen.as_vec2()), self.viewport())
    }

    /// Where the pointer is, in the game's texels.
    pub fn pointer(&self) -> Vec2 {
        self.screen_view().to_scene(self.input.pointer)
    }
}
