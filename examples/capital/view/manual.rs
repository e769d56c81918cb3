//! The page that says how to play.

use super::{put, role};
use crate::rules::{Kind, Role, Side};
use action_rpg_engine::draw::{Painter, TextStyle};
use action_rpg_engine::{Color, Rect, Vec2, vec2};

const INTRODUCTION: &str = "You are a pig, and you grow with your capital. The pig's goal is a length of 50; it is \
                            ruined when its capital is gone. Which of the two is a victory, you will find out.";

/// A sprite, a heading and its text.
const TOPICS: [(&str, &str, &str); 6] = [
    (
        "capital/head:idle_down",
        "Steering",
        "Arrow keys, WASD or a click. Every press is a step at once, so tap to hurry. Biting yourself costs a \
         tenth of your capital, and so does barbed wire.",
    ),
    (
        "capital/thing:savings",
        "Interest",
        "Every step pays a third of your length, for doing nothing. A longer pig also gains and loses far more by \
         what it touches.",
    ),
    (
        "capital/thing:politician",
        "The politician",
        "He takes a tenth of your capital, and finds six new resources for you. Nothing is written down.",
    ),
    (
        "capital/thing:citizen",
        "The upstanding citizen",
        "He gets rid of the obstacle nearest to him. He does it for free, and expects to be rich himself one day.",
    ),
    (
        "capital/thing:watch",
        "Privilege time",
        "Hold Space or the right mouse button, and the world waits four times as long for you. It has a price, \
         which the rich do not notice.",
    ),
    ("capital/thing:bacon", "Bacon", "What falls off a pig that can no longer afford its length."),
];

/// Fills the board's screen.
pub fn manual(painter: &mut Painter) {
    painter.rect(painter.area(), Color::INK);
    painter.panel("ui/frame", painter.area().grown(-2.0));
    painter.heading("How to play", vec2(288.0, 10.0), TextStyle::centered(Color::GOLD), 2.0);
    painter.paragraph(INTRODUCTION, Rect::new(70.0, 38.0, 436.0, 24.0), TextStyle::centered(Color::CREAM));
    legend(painter, Side::Resource, "Resources add to your capital", vec2(152.0, 72.0));
    legend(painter, Side::Obstacle, "Obstacles take from it", vec2(424.0, 72.0));
    let dots = "More dots, more money. What blinks is about to go.";
    painter.text(dots, vec2(288.0, 132.0), TextStyle::centered(Color::GREY));
    for (index, (sprite, heading, text)) in TOPICS.into_iter().enumerate() {
        let corner = vec2(20.0 + (index % 2) as f32 * 272.0, 154.0 + (index / 2) as f32 * 60.0);
        painter.rect(Rect::at(corner, vec2(28.0, 32.0)), Color::hex(0x4f9a4c));
        put(painter, sprite, corner + vec2(14.0, 18.0));
        painter.text(heading, corner + vec2(36.0, -2.0), TextStyle::left(Color::GOLD));
        painter.paragraph(text, Rect::at(corner + vec2(36.0, 10.0), vec2(226.0, 46.0)), TextStyle::left(Color::CREAM));
    }
    painter.text("Esc pauses.  M mutes.  F11 fills the screen.", vec2(288.0, 332.0), TextStyle::centered(Color::GREY));
}

fn legend(painter: &mut Painter, side: Side, heading: &str, top: Vec2) {
    painter.text(heading, top, TextStyle::centered(Color::GOLD));
    let middle = (side.kinds().len() - 1) as f32 / 2.0;
    for (index, &kind) in side.kinds().iter().enumerate() {
        let position = top + vec2((index as f32 - middle) * 68.0, 27.0);
        role(painter, Role::Stake(kind, index as u8 % 3 + 1), position, 1.0);
        painter.text(name(kind), position + vec2(0.0, 13.0), TextStyle::centered(Color::CREAM));
    }
}

fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Forest => "Forest",
        Kind::Ore => "Ore",
        Kind::Oil => "Oil",
        Kind::Protest => "Protest",
        Kind::PublicBuilding => "Town hall",
        Kind::NatureReserve => "Nature reserve",
        Kind::TradeUnion => "Trade union",
    }
}
