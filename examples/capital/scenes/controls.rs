//! What keys, gamepad and mouse mean on the board.

use crate::rules::Pig;
use crate::view;
use action_rpg_engine::app::Context;
use action_rpg_engine::input::{Bindings, Key, MouseButton, PadButton, Trigger};
use action_rpg_engine::{Direction, Vec2};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Steer(Direction),
    Privilege,
    Pause,
}

const KEYS: Bindings<Action> = Bindings(&[
    (Trigger::key(Key::Up), Action::Steer(Direction::Up)),
    (Trigger::key(Key::Down), Action::Steer(Direction::Down)),
    (Trigger::key(Key::Left), Action::Steer(Direction::Left)),
    (Trigger::key(Key::Right), Action::Steer(Direction::Right)),
    (Trigger::key(Key::W), Action::Steer(Direction::Up)),
    (Trigger::key(Key::S), Action::Steer(Direction::Down)),
    (Trigger::key(Key::A), Action::Steer(Direction::Left)),
    (Trigger::key(Key::D), Action::Steer(Direction::Right)),
    (Trigger::Pad(PadButton::Up), Action::Steer(Direction::Up)),
    (Trigger::Pad(PadButton::Down), Action::Steer(Direction::Down)),
    (Trigger::Pad(PadButton::Left), Action::Steer(Direction::Left)),
    (Trigger::Pad(PadButton::Right), Action::Steer(Direction::Right)),
    (Trigger::key(Key::Space), Action::Privilege),
    (Trigger::Pad(PadButton::South), Action::Privilege),
    (Trigger::key(Key::Escape), Action::Pause),
    (Trigger::key(Key::P), Action::Pause),
    (Trigger::Pad(PadButton::Start), Action::Pause),
]);

/// The directions that were freshly pressed, in order. A click on the board counts as one.
pub fn directions(cx: &Context, pig: &Pig) -> Vec<Direction> {
    let keys = KEYS.pressed(&cx.input).filter_map(|action| match action {
        Action::Steer(direction) => Some(direction),
        Action::Privilege | Action::Pause => None,
    });
    let click = (cx.input.clicked && cx.pointer().y > view::HUD.max.y).then(|| toward(cx.pointer(), pig));
    keys.chain(click.flatten()).collect()
}

/// The direction that leads most nearly to `point` without reversing.
fn toward(point: Vec2, pig: &Pig) -> Option<Direction> {
    let offset = point - view::center(pig.head());
    let ways = [offset, offset * Vec2::X, offset * Vec2::Y];
    ways.into_iter().filter_map(Direction::of).find(|&direction| !pig.is_reverse(direction))
}

/// Whether privilege time is held.
pub fn wants_privilege(cx: &Context) -> bool {
    KEYS.is_held(&cx.input, Action::Privilege) || cx.input.mouse_buttons().contains(&MouseButton::Right)
}

/// Whether a pause key was pressed.
pub fn wants_pause(cx: &Context) -> bool {
    KEYS.was_pressed(&cx.input, Action::Pause)
}
