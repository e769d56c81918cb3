//! The keys that work everywhere, and the debug tools.

use super::Session;
use crate::controls::{GLOBAL_KEYS, Global, TOOL_KEYS, Tool};
use crate::world::Overlays;
use action_rpg_engine::app::{Context, Transition};
use action_rpg_engine::{Camera, Vec2};

/// The state of the debug tools.
#[derive(Clone, Debug)]
pub struct Tools {
    /// Follows the hero, or is free.
    pub camera: Camera,
    /// The debug drawings.
    pub overlays: Overlays,
    /// Whether the list of keys shows.
    pub shows_help: bool,
    /// Whether timings and counts show.
    pub shows_stats: bool,
}

impl Default for Tools {
    fn default() -> Self {
        Self { camera: Camera::new(Vec2::ONE), overlays: Overlays::default(), shows_help: false, shows_stats: false }
    }
}

fn announce(cx: &mut Context, what: &str, is_on: bool) {
    cx.notify(format!("{what} {}", if is_on { "on" } else { "off" }));
}

fn toggle(cx: &mut Context, what: &str, is_on: &mut bool) {
    *is_on ^= true;
    announce(cx, what, *is_on);
}

impl Session {
    pub(super) fn use_global_keys(&mut self, cx: &mut Context) -> Transition<Self> {
        let mut next = Transition::Stay;
        // While a key is being rebound, every key is only a candidate.
        for action in GLOBAL_KEYS.pressed(&cx.input).filter(|_| self.top != "controls").collect::<Vec<_>>() {
            match action {
                Global::Effect(_) | Global::ClearEffects | Global::Editor | Global::Stats
                    if self.project.config.released => {}
                Global::Effect(name) if cx.assets.shaders.get(name).is_none() => {
                    cx.notify(format!("There is no shaders/{name}.wgsl"))
                }
                Global::Effect(name) => {
                    let is_on = cx.toggle_effect(name);
                    announce(cx, &format!("Effect: {name}"), is_on);
                }
                // In the editor, Backspace deletes.
                Global::ClearEffects if self.top == "editor" => {}
                Global::ClearEffects => {
                    cx.effects.clear();
                    cx.notify("All effects off");
                }
                Global::Mute => {
                    cx.audio.mix.muted ^= true;
                    announce(cx, "Sound", !cx.audio.mix.muted);
                }
                Global::Editor if self.top != "editor" => next = self.open_editor(cx),
                Global::Editor if self.editor.is_asking() => {}
                Global::Editor => next = self.close_editor(cx),
                Global::Help => self.tools.shows_help ^= self.top != "editor",
                Global::Stats => self.tools.shows_stats ^= true,
                Global::Fullscreen => {
                    toggle(cx, "Fullscreen", &mut self.settings.fullscreen);
                    self.settings_changed(cx);
                }
            }
        }
        next
    }

    /// Follows the tools' keys, and returns how many single steps were asked for.
    pub(crate) fn use_tools(&mut self, cx: &mut Context) -> u32 {
        let mut single_steps = 0;
        for tool in TOOL_KEYS.pressed(&cx.input).filter(|_| !self.project.config.released).collect::<Vec<_>>() {
            match tool {
                Tool::Light => {}
                Tool::Colliders => toggle(cx, "Colliders", &mut self.tools.overlays.colliders),
                Tool::Rects => toggle(cx, "Rectangles", &mut self.tools.overlays.rects),
                Tool::Navigation => toggle(cx, "Navigation", &mut self.tools.overlays.navigation),
                Tool::FreeCamera => {
                    self.tools.camera.toggle_manual(self.view(1.0, cx.viewport()).center);
                    announce(cx, "Free camera", self.tools.camera.is_manual());
                }
                Tool::Faster | Tool::Slower => {
                    self.clock.shift(if tool == Tool::Faster { 1 } else { -1 });
                    cx.notify(format!("Speed × {}", self.clock.speed()));
                }
                Tool::Freeze => toggle(cx, "Freeze", &mut self.clock.paused),
                Tool::SingleStep => {
                    (self.clock.paused, single_steps) = (true, single_steps + 1);
                    cx.notify(format!(
                        "Step {} ({} to run on)",
                        self.world.time + 1,
                        TOOL_KEYS.label(&cx.input, Tool::Freeze)
                    ));
                }
            }
        }
        let area = self.view(1.0, cx.viewport()).area();
        self.tools.overlays.sample_grid(&mut self.world, area);
        single_steps
    }
}
