//! What the mouse can do in place of typing.

use super::picture::icon;
use crate::prose::{Phrase, scenery};
use crate::rules::{Game, Thing, Way};
use action_rpg_engine::app::Context;
use action_rpg_engine::draw::Painter;
use action_rpg_engine::ui::Button;
use action_rpg_engine::{Rect, Vec2, vec2};

const BAG: Rect = Rect::new(4.0, 151.0, 144.0, 32.0);
const SLOT: f32 = 22.0;
const FIRST_BUTTON: Rect = Rect::new(4.0, 186.0, 46.0, 26.0);
const PITCH: Vec2 = vec2(49.0, 28.0);

/// In three rows. Each label is a command too.
const COMMANDS: [(Phrase, Option<Way>); 9] = [
    (Phrase("Oben", "Up"), Some(Way::Up)),
    (Phrase("Norden", "North"), Some(Way::North)),
    (Phrase("Unten", "Down"), Some(Way::Down)),
    (Phrase("Westen", "West"), Some(Way::West)),
    (Phrase("Süden", "South"), Some(Way::South)),
    (Phrase("Osten", "East"), Some(Way::East)),
    (Phrase("Schau", "Look"), None),
    (Phrase("Warte", "Wait"), None),
    (Phrase("Hilfe", "Help"), None),
];

fn buttons(game: &Game) -> impl Iterator<Item = Button> {
    COMMANDS.into_iter().enumerate().map(|(index, (label, way))| {
        let area = FIRST_BUTTON.moved(PITCH * vec2((index % 3) as f32, (index / 3) as f32));
        let is_possible = game.ending().is_none() && way.is_none_or(|way| game.has_exit(way));
        Button::new(area, label.text(game.language())).enabled(is_possible)
    })
}

fn slot(index: usize) -> Rect {
    Rect::at(BAG.min + vec2(6.0 + SLOT * index as f32, 5.0), Vec2::splat(SLOT))
}

fn carried(game: &Game) -> impl Iterator<Item = (Thing, Rect)> {
    Thing::ITEMS.into_iter().filter(|&item| game.carries(item)).zip((0..).map(slot))
}

/// The command whose button was clicked in this step.
pub fn clicked_command(game: &Game, cx: &mut Context) -> Option<String> {
    buttons(game).find(|button| button.is_clicked(cx)).map(|button| button.label.to_lowercase())
}

/// The name of the item that was clicked in this step.
pub fn clicked_item(game: &Game, cx: &Context) -> Option<&'static str> {
    let (item, _) = carried(game).find(|(_, slot)| cx.input.clicked && slot.contains(cx.pointer()))?;
    Some(scenery::thing(item).0.text(game.language()))
}

/// Paints the bag and the buttons.
pub fn draw(painter: &mut Painter, game: &Game, cx: &Context) {
    painter.panel("ui/frame", BAG);
    (0..Thing::ITEMS.len()).for_each(|index| painter.icon("ui/slot", slot(index).center()));
    for (item, slot) in carried(game) {
        painter.icon(&icon(item), slot.center());
        if slot.contains(cx.pointer()) {
            painter.icon("ui/select", slot.center());
        }
    }
    buttons(game).for_each(|button| button.draw(painter, button.is_hovered(cx)));
}
