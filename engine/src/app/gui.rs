//! The bridge from the engine's events to egui, and from egui's output to the draw list.

use super::Window;
use crate::draw::Panels;
use crate::input::{Event, Input, Key, MouseButton};
use glam::{Vec2, vec2};

/// egui, with what it has yet to be told.
#[derive(Default)]
pub struct Gui {
    /// egui's own state.
    pub context: egui::Context,
    /// Sees every event, also those that a text field keeps from the game.
    input: Input,
    events: Vec<egui::Event>,
    shapes: Option<Vec<egui::epaint::ClippedShape>>,
    widgets: Option<egui::accesskit::TreeUpdate>,
    /// The time at which egui wants to run again with no input.
    wake_at: f64,
    pub(crate) copied: Option<String>,
    pub(crate) cursor: egui::CursorIcon,
    /// Where text is being typed, in points.
    pub(crate) text_cursor: Option<egui::Rect>,
    /// The same for a text field of the game's own, which leaves the keys to the game.
    pub(crate) field_cursor: Option<egui::Rect>,
}

fn egui_key(key: Key) -> Option<egui::Key> {
    match key {
        Key::KeypadPlus => Some(egui::Key::Plus),
        _ => egui::Key::from_name(key.name().trim_start_matches("Keypad ")),
    }
}

impl Gui {
    /// Whether a text field has the keyboard.
    pub fn is_typing(&self) -> bool {
        self.text_cursor.is_some()
    }

    fn modifiers(&self) -> egui::Modifiers {
        let held = self.input.modifiers();
        let is_mac = cfg!(target_os = "macos");
        egui::Modifiers {
            alt: held.alt,
            shift: held.shift,
            ctrl: held.ctrl && !is_mac,
            mac_cmd: held.ctrl && is_mac,
            command: held.ctrl,
        }
    }

    /// Takes note of an event. Unless `is_shown`, it only keeps track of what is held.
    pub(super) fn handle(&mut self, event: &Event, density: f32, is_shown: bool) {
        if *event == Event::FocusLost {
            for button in self.input.mouse_buttons().to_vec() {
                self.handle(&Event::Mouse(button, false), density, is_shown);
            }
        }
        self.input.handle(event);
        self.input.end_step();
        if is_shown {
            let translated = self.translate(event, density);
            self.events.push(egui::Event::ModifiersChanged(self.modifiers()));
            self.events.extend(translated);
        }
    }

    fn translate(&self, event: &Event, density: f32) -> Option<egui::Event> {
        let (modifiers, pos) = (self.modifiers(), (self.input.pointer / density).to_array().into());
        Some(match *event {
            Event::Key { letter: Key::C, down: true, .. } if modifiers.command_only() => egui::Event::Copy,
            Event::Key { letter: Key::X, down: true, .. } if modifiers.command_only() => egui::Event::Cut,
            Event::Key { letter: Key::V, down: true, .. } if modifiers.command_only() => {
                egui::Event::Paste(self.input.clipboard.clone())
            }
            Event::Key { key, letter, down } => egui::Event::Key {
                key: egui_key(letter)?,
                physical_key: egui_key(key),
                pressed: down,
                repeat: false,
                modifiers,
            },
            Event::Pointer(_) => egui::Event::PointerMoved(pos),
            Event::Mouse(button, pressed) => {
                let button = match button {
                    MouseButton::Left => egui::PointerButton::Primary,
                    MouseButton::Middle => egui::PointerButton::Middle,
                    MouseButton::Right => egui::PointerButton::Secondary,
                };
                egui::Event::PointerButton { pos, button, pressed, modifiers }
            }
            Event::Wheel(notches) => egui::Event::MouseWheel {
                unit: egui::MouseWheelUnit::Line,
                delta: egui::vec2(-notches.x, notches.y),
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers,
            },
            Event::Text(ref text) => egui::Event::Text(text.clone()),
            Event::Composing(ref text) => {
                egui::Event::Ime(egui::ImeEvent::Preedit { text: text.clone(), active_range_chars: None })
            }
            Event::FocusLost => egui::Event::WindowFocused(false),
            _ => return None,
        })
    }

    /// Makes egui run again soon. The keys that it thinks are held may have been released unseen.
    pub(super) fn restart(&mut self, density: f32) {
        self.context.input_mut(|input| input.keys_down.clear());
        self.text_cursor = None;
        self.handle(&Event::Pointer(self.input.pointer), density, true);
    }

    pub(super) fn wake(&mut self) {
        self.wake_at = 0.0;
    }

    pub(super) fn is_due(&self, time: f64) -> bool {
        !self.events.is_empty() || time >= self.wake_at
    }

    pub(super) fn run(&mut self, window: &Window, time: f64, panels: &mut Panels, add: impl FnMut(&mut egui::Ui)) {
        let size = window.size.max(glam::UVec2::ONE).as_vec2() / window.density;
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size.to_array().into())),
            max_texture_side: Some(crate::assets::MAX_IMAGE_SIDE as usize),
            time: Some(time),
            events: std::mem::take(&mut self.events),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(window.density);
        self.context.options_mut(|options| options.zoom_with_keyboard = false);
        let mut output = self.context.run_ui(input, add);
        let textures = output.textures_delta.set.drain();
        panels.textures.extend(textures.flat_map(|(id, deltas)| deltas.into_iter().map(move |delta| (id, delta))));
        panels.freed.extend(output.textures_delta.free.drain());
        let delay = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        self.wake_at = time + delay.unwrap_or_default().as_secs_f64();
        let platform = output.platform_output;
        (self.shapes, self.widgets) = (Some(output.shapes), platform.accesskit_update);
        (self.cursor, self.text_cursor) = (platform.cursor_icon, platform.ime.map(|ime| ime.cursor_rect));
        for command in platform.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.input.clipboard.clone_from(&text);
                self.copied = Some(text);
            }
        }
    }

    /// Turns the last run's shapes into triangles, if that is still to do.
    pub(super) fn paint(&mut self, panels: &mut Panels, density: f32) {
        if let Some(shapes) = self.shapes.take() {
            panels.shapes = self.context.tessellate(shapes, density);
        }
    }

    /// The middle of the topmost widget with that label, in points. Needs `context.enable_accesskit()`.
    pub fn find_widget(&self, label: &str) -> Option<Vec2> {
        let nodes = self.widgets.iter().flat_map(|widgets| &widgets.nodes);
        let rank = |(id, node): &(egui::accesskit::NodeId, egui::accesskit::Node)| {
            let text = node.label().or(node.value())?;
            // A menu entry's label ends in its shortcut.
            let is_exact = text.eq_ignore_ascii_case(label);
            let is_match = is_exact || text.strip_prefix(label).is_some_and(|rest| rest.starts_with(' '));
            let bounds = node.bounds().filter(|_| is_match)?;
            let center = egui::pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0);
            let order = self.context.layer_id_at(center).map(|layer| layer.order);
            Some(((order, is_exact, node.label().is_some(), id.0), vec2(center.x, center.y)))
        };
        nodes.filter_map(rank).max_by_key(|(rank, _)| *rank).map(|(_, center)| center)
    }
}
