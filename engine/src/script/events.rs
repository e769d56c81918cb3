//! The lines that stand for one event each and take no time, read and written.

use super::{numbers, split, text};
use crate::assets::MAX_IMAGE_SIDE;
use crate::input::{Event, MouseButton};
use crate::{Error, Result};
use glam::{Vec2, vec2};
use serde_json::Value;

const MOUSE: [(&str, MouseButton); 3] =
    [("MouseLeft", MouseButton::Left), ("MouseMiddle", MouseButton::Middle), ("MouseRight", MouseButton::Right)];

/// Presses or releases keys, gamepad buttons (`PadSouth`) and mouse buttons (`MouseLeft`), joined by `+`.
pub(super) fn buttons(names: &str, down: bool) -> Result<Vec<Event>> {
    let button = |name: &str| {
        let name = name.trim();
        let mouse = MOUSE.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        match (mouse, name.split_at_checked(3), name.split_once(':')) {
            (Some(&(_, button)), ..) => Ok(Event::Mouse(button, down)),
            (_, Some((prefix, button)), _) if prefix.eq_ignore_ascii_case("pad") => {
                Ok(Event::Pad(button.parse()?, down))
            }
            (.., Some((key, letter))) => Ok(Event::Key { key: key.parse()?, letter: letter.parse()?, down }),
            _ => Ok(Event::key(name.parse()?, down)),
        }
    };
    names.split('+').map(button).collect()
}

/// The events of a line, if its command is one of these.
pub(super) fn parse(name: &str, arguments: &str) -> Option<Result<Vec<Event>>> {
    let pair = || numbers(arguments).map(Vec2::from);
    let event = match name {
        "down" | "up" => return Some(buttons(arguments, name == "down")),
        "pointer" => pair().map(Event::Pointer),
        "wheel" if split(arguments).1.is_empty() => {
            numbers(arguments).map(|[notches]| Event::Wheel(vec2(0.0, notches)))
        }
        "wheel" => pair().map(Event::Wheel),
        "stick" => pair().map(|stick| Event::Stick(stick.clamp(Vec2::NEG_ONE, Vec2::ONE))),
        "text" => Ok(Event::Text(text(arguments))),
        "compose" => Ok(Event::Composing(text(arguments))),
        "clipboard" => Ok(Event::Clipboard(text(arguments))),
        "blur" => Ok(Event::FocusLost),
        "close" => Ok(Event::Close),
        "resize" => numbers(arguments).or_else(|_| pair().map(|size| [size.x, size.y, 1.0])).and_then(
            |[width, height, density]| {
                let is_sane = width.max(height) <= MAX_IMAGE_SIDE as f32 && (0.5..=8.0).contains(&density);
                let refusal = || {
                    Error::invalid(format!(
                        "a window is at most {MAX_IMAGE_SIDE} pixels each way, at a density from 0.5 to 8"
                    ))
                };
                is_sane.then(|| Event::Resized(vec2(width, height).as_uvec2(), density)).ok_or_else(refusal)
            },
        ),
        _ => return None,
    };
    Some(event.map(|event| vec![event]))
}

/// The line that gives `event` back.
pub(super) fn line(event: &Event) -> String {
    let verb = |down| if down { "down" } else { "up" };
    match *event {
        Event::Key { key, letter, down } if key == letter => format!("{} {key}", verb(down)),
        Event::Key { key, letter, down } => format!("{} {key}:{letter}", verb(down)),
        Event::Pad(button, down) => format!("{} Pad{button:?}", verb(down)),
        Event::Mouse(button, down) => format!("{} Mouse{button:?}", verb(down)),
        Event::Stick(stick) => format!("stick {} {}", stick.x, stick.y),
        Event::Pointer(at) => format!("pointer {} {}", at.x, at.y),
        Event::Wheel(notches) => format!("wheel {} {}", notches.x, notches.y),
        Event::Text(ref text) => format!("text {}", Value::from(text.as_str())),
        Event::Clipboard(ref text) => format!("clipboard {}", Value::from(text.as_str())),
        Event::Resized(size, density) => format!("resize {} {} {density}", size.x, size.y),
        Event::FocusLost => "blur".into(),
        Event::Close => "close".into(),
        Event::Composing(ref text) => format!("compose {}", Value::from(text.as_str())),
    }
}
