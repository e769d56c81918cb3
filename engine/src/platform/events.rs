use crate::input::{Event, Key, MouseButton, PadButton};
use glam::{Vec2, vec2};
use sdl3::event::{Event as Sdl, WindowEvent};
use sdl3::gamepad::{Axis, Button};
use sdl3::keyboard::{Keycode, Scancode};

const DEAD_ZONE: f32 = 0.25;

/// Turns SDL's events into the engine's.
#[derive(Default)]
pub(super) struct Translator {
    /// Pixels to one of the window's own units, in which SDL reports the pointer.
    pub pixel_density: f32,
    stick: Vec2,
}

fn key_event(scancode: Scancode, keycode: Option<Keycode>, down: bool) -> Option<Event> {
    let place = Key::from_code(scancode as i32);
    // A key with no Latin name, as on a Cyrillic layout, stands for the letter at its place.
    let letter = match keycode {
        Some(Keycode::Plus) => Some(Key::KeypadPlus),
        _ => keycode.and_then(|keycode| keycode.name().parse().ok()),
    };
    Some(Event::Key { key: place.or(letter)?, letter: letter.or(place)?, down })
}

fn mouse_event(button: sdl3::mouse::MouseButton, down: bool) -> Option<Event> {
    use sdl3::mouse::MouseButton as Sdl;
    let buttons =
        [(Sdl::Left, MouseButton::Left), (Sdl::Middle, MouseButton::Middle), (Sdl::Right, MouseButton::Right)];
    buttons.into_iter().find(|(sdl, _)| *sdl == button).map(|(_, button)| Event::Mouse(button, down))
}

fn pad_event(button: Button, down: bool) -> Option<Event> {
    let button = match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::Start => PadButton::Start,
        Button::Back => PadButton::Back,
        Button::LeftShoulder => PadButton::LeftShoulder,
        Button::RightShoulder => PadButton::RightShoulder,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    };
    Some(Event::Pad(button, down))
}

/// What the user's layout prints on the letter keys.
pub(super) fn key_labels() -> Vec<(Key, String)> {
    let label = |&key: &Key| {
        let keycode = Keycode::from_scancode(Scancode::from_name(key.name())?, Default::default(), true)?;
        Some((key, keycode.name()))
    };
    Key::ALL.iter().filter(|key| key.name().len() == 1).filter_map(label).collect()
}

impl Translator {
    pub fn translate(&mut self, event: Sdl) -> Option<Event> {
        match event {
            Sdl::KeyDown { scancode, keycode, .. } => key_event(scancode?, keycode, true),
            Sdl::KeyUp { scancode, keycode, .. } => key_event(scancode?, keycode, false),
            Sdl::TextInput { text, .. } => Some(Event::Text(text)),
            Sdl::TextEditing { text, .. } => Some(Event::Composing(text)),
            Sdl::MouseMotion { x, y, .. } => Some(Event::Pointer(vec2(x, y) * self.pixel_density)),
            Sdl::MouseButtonDown { mouse_btn, .. } => mouse_event(mouse_btn, true),
            Sdl::MouseButtonUp { mouse_btn, .. } => mouse_event(mouse_btn, false),
            Sdl::MouseWheel { x, y, .. } => Some(Event::Wheel(vec2(x, y))),
            Sdl::GamepadButtonDown { button, .. } => pad_event(button, true),
            Sdl::GamepadButtonUp { button, .. } => pad_event(button, false),
            Sdl::GamepadAxisMotion { axis: axis @ (Axis::LeftX | Axis::LeftY), value, .. } => {
                self.stick[usize::from(axis == Axis::LeftY)] = f32::from(value) / f32::from(i16::MAX);
                let stick = if self.stick.length() < DEAD_ZONE { Vec2::ZERO } else { self.stick };
                // Hundredths keep a recording short.
                Some(Event::Stick((stick * 100.0).round() / 100.0))
            }
            Sdl::Window { win_event: WindowEvent::FocusLost, .. } => Some(Event::FocusLost),
            Sdl::Window { win_event: WindowEvent::CloseRequested, .. } => Some(Event::Close),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_azerty_key_has_both_its_place_and_its_letter() {
        assert_eq!(
            key_event(Scancode::W, Some(Keycode::Z), true),
            Some(Event::Key { key: Key::W, letter: Key::Z, down: true })
        );
        assert_eq!(key_event(Scancode::_1, Some(Keycode::Ampersand), true), Some(Event::key(Key::Num1, true)));
    }

    #[test]
    fn keys_have_the_numbers_and_names_that_sdl_gives_them() {
        for &key in Key::ALL.iter().filter(|&&key| key < Key::Ctrl && key != Key::KeypadPlus) {
            assert_eq!(Scancode::from_name(key.name()).map(|scancode| scancode as i32), Some(key as i32), "{key}");
        }
    }

    #[test]
    fn the_pointer_is_reported_in_pixels_at_any_density() {
        for pixel_density in [1.0, 1.5, 2.0] {
            let mousestate = sdl3::mouse::MouseState::from_sdl_state(0);
            let motion = Sdl::MouseMotion {
                timestamp: 0,
                window_id: 0,
                which: 0,
                mousestate,
                x: 500.0,
                y: 400.0,
                xrel: 0.0,
                yrel: 0.0,
            };
            let event = Translator { pixel_density, ..Translator::default() }.translate(motion);
            assert_eq!(event, Some(Event::Pointer(vec2(500.0, 400.0) * pixel_density)));
        }
    }
}
