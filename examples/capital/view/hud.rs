//! The figures above the board.

use super::{FIELD, HUD, LOSS, PINK, center, change, grouped, put};
use crate::rules::economy::{GOAL_LENGTH, PRIVILEGE_FROM, privilege_cost, threshold};
use crate::rules::{Board, Clock};
use action_rpg_engine::draw::{Painter, TextStyle};
use action_rpg_engine::{Color, Rect, vec2};

const SKY: Color = Color::hex(0x76cfdc);
const LABEL_TOP: f32 = 3.0;
const VALUE_TOP: f32 = 15.0;

/// Capital, net gain, length, the timer, privilege time and difficulty.
pub fn hud(painter: &mut Painter, board: &Board, clock: Clock) {
    painter.panel("ui/plate", HUD);
    put(painter, "capital/thing:savings", vec2(15.0, 16.0));
    let color = if board.capital < PRIVILEGE_FROM { LOSS } else { Color::GOLD };
    painter.heading(&grouped(board.capital), vec2(28.0, 3.0), TextStyle::left(color), 2.0);

    let (gain, color) = change(board.net_gain());
    figure(painter, 126.0, "Net gain", &format!("{gain} a step"), color);

    let length = board.pig.length();
    let (reached, next) = (threshold(length), threshold(length + 1));
    let toward_next = (board.capital - reached) as f32 / (next - reached) as f32;
    let toward_goal = (length as f32 + toward_next.clamp(0.0, 1.0)) / GOAL_LENGTH as f32;
    meter(painter, 188.0, &format!("Length {length} of {GOAL_LENGTH}"), toward_goal, PINK);

    let millis = clock.millis_left(board.is_privileged());
    meter(painter, 276.0, &format!("Step in {}.{:02} s", millis / 1000, millis % 1000 / 10), clock.share_left(), SKY);

    let (state, color) = match board.capital {
        ..PRIVILEGE_FROM => (format!("needs {PRIVILEGE_FROM}"), LOSS),
        capital if board.is_privileged() => (format!("on, costs {}", privilege_cost(capital)), PINK),
        _ => ("hold Space".to_owned(), Color::CREAM),
    };
    figure(painter, 364.0, "Privilege time", &state, color);
    figure(painter, 448.0, "Difficulty", board.difficulty.name(), Color::CREAM);
}

fn figure(painter: &mut Painter, left: f32, label: &str, value: &str, color: Color) {
    painter.text(label, vec2(left, LABEL_TOP), TextStyle::left(Color::GREY));
    painter.text(value, vec2(left, VALUE_TOP), TextStyle::left(color));
}

fn meter(painter: &mut Painter, left: f32, label: &str, share: f32, color: Color) {
    painter.text(label, vec2(left, LABEL_TOP), TextStyle::left(Color::CREAM));
    painter.gauge(Rect::new(left, VALUE_TOP + 3.0, 74.0, 6.0), share, color);
}

/// Says how to set the pig going, in the half of the field where it is not.
pub fn steering_hint(painter: &mut Painter, board: &Board) {
    let text = "Steer to get going: arrow keys, WASD or a click";
    let is_pig_high = center(board.pig.head()).y < FIELD.center().y;
    let middle = vec2(FIELD.center().x, if is_pig_high { FIELD.max.y - 24.0 } else { FIELD.min.y + 24.0 });
    painter.panel("ui/plate", Rect::around(middle, vec2((painter.assets.font.width(text) / 2.0).ceil() + 10.0, 11.0)));
    painter.text(text, middle - vec2(0.0, 6.0), TextStyle::centered(Color::GOLD));
}
