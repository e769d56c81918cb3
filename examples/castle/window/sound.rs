//! Which of the demo's sounds and tunes go with the story.

use crate::rules::{Ending, Game, Passage, Place, Room, Thing};

/// The sound of the turn that led from `before` to `after`.
pub fn of_turn(before: &Game, after: &Game, reply: &[Passage]) -> &'static str {
    let has_become = |thing, place| before.place(thing) != place && after.place(thing) == place;
    match after.ending() {
        Some(Ending::Star) => "secret",
        Some(Ending::SealedIn) => "door",
        Some(Ending::DemonFreed) => "explosion",
        Some(_) => "die",
        None if after.is_here(Thing::Demon) && !before.is_here(Thing::Demon) => "explosion",
        None if has_become(Thing::Kobold, Place::Gone) => "enemy_die",
        None if reply.iter().any(|passage| matches!(passage, Passage::Danger(_))) => "hurt",
        None if Thing::ITEMS.into_iter().any(|item| has_become(item, Place::Carried)) => "item",
        None if after.is_door_open() != before.is_door_open() => "door",
        None if after.room() != before.room() => "step",
        None => "text",
    }
}

/// The tune for now.
pub fn music(game: &Game) -> &'static str {
    match (game.ending(), game.room()) {
        (Some(Ending::Star), _) => "village",
        (Some(_), _) => "",
        _ if game.is_here(Thing::Demon) => "boss",
        (_, Room::Gate | Room::Yard | Room::Roof) => "title",
        _ => "dungeon",
    }
}
