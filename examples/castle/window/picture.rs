//! The room as it is now.

use crate::rules::{Game, Place, Room, Thing};
use action_rpg_engine::draw::Painter;
use action_rpg_engine::{Color, Rect, vec2};

/// Seconds that a new room takes to appear.
pub const FADE: f32 = 0.3;
const AREA: Rect = Rect::new(8.0, 8.0, 136.0, 136.0);

/// The icon of something that can be carried.
pub fn icon(item: Thing) -> String {
    format!("items/{item:?}")
}

/// What the story has added to the room's own picture.
fn additions(game: &Game) -> impl Iterator<Item = &'static str> {
    let is_on = |thing, holder| game.is_here(thing) && game.place(thing) == Place::With(holder);
    let all = [
        ("rope", game.is_rope_tied_here()),
        ("coins", is_on(Thing::Coins, Thing::Chest)),
        ("star", is_on(Thing::Star, Thing::Altar)),
        ("open", game.is_door_open()),
    ];
    all.into_iter().filter_map(|(name, is_so)| is_so.then_some(name))
}

/// Paints the room in its frame. `shown` rises to 1 as it fades in.
pub fn draw(painter: &mut Painter, game: &Game, shown: f32) {
    let room = game.room();
    painter.panel("ui/frame", AREA.grown(4.0));
    painter.set_clip(Some(AREA));
    painter.icon(&format!("rooms/{room:?}"), AREA.center());
    // A room has pictures only of the additions that can be seen in it.
    additions(game).for_each(|name| painter.icon(&format!("rooms/{room:?}_{name}"), AREA.center()));
    let is_armed = game.place(Thing::Sword) == Place::With(Thing::Hugo);
    let figures = [
        (room == Room::Cellar, "dungeon/wall_torch", vec2(62.0, 64.0)),
        (
            game.is_here(Thing::Hugo),
            if is_armed { "creatures/hugo:armed" } else { "creatures/hugo:paid" },
            vec2(80.0, 120.0),
        ),
        (game.is_here(Thing::Kobold), "creatures/kobold", vec2(78.0, 126.0)),
        (game.is_here(Thing::Rats), "creatures/rats", vec2(68.0, 132.0)),
        (game.is_here(Thing::Demon), "creatures/demon", vec2(68.0, 132.0)),
    ];
    for (_, name, foot) in figures.into_iter().filter(|&(is_here, ..)| is_here) {
        painter.frame_of(name).into_iter().for_each(|sprite| painter.sprite(sprite, AREA.min + foot));
    }
    for (index, item) in Thing::ITEMS.into_iter().filter(|&item| game.place(item) == Place::In(room)).enumerate() {
        painter.icon(&icon(item), AREA.min + vec2(104.0 - 18.0 * index as f32, 126.0));
    }
    painter.rect(AREA, Color::INK.faded(1.0 - shown));
    painter.set_clip(None);
}
