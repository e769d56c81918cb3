//! What was changed in the editor since the last import, laid over what the map says now.

use super::Map;
use action_rpg_engine::level::{CHUNK, Layer, Level, Tile};
use action_rpg_engine::{IVec2, Result};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// An object has just one of these.
const SHAPES: [&str; 3] = ["rect", "rotRect", "multiline"];

/// Every cell of the chunks that a layer has.
pub(super) fn cells<'a>(level: &'a Level, layer: &Layer) -> impl Iterator<Item = IVec2> + use<'a> {
    let origins = level.tiles(layer.key).chunks().map(|(at, _)| at * CHUNK);
    origins.flat_map(|origin| action_rpg_engine::cells(origin, origin + (CHUNK - 1)))
}

/// A tile with the name of its tileset, which means the same in any layer.
fn named<'a>(level: &Level, layer: &'a Layer, cell: IVec2) -> Option<(&'a str, Tile)> {
    let tile = Some(level.tiles(layer.key).get(cell)).filter(|tile| !tile.is_empty())?;
    Some((layer.settings.tilesets.get(tile.tileset())?, tile.in_tileset(0)))
}

/// Puts into `map` each cell that differs between the level as it was `imported` and as it is `now`.
pub(super) fn keep_tiles(imported: &Level, now: &Level, map: &mut Map) -> Result<()> {
    for fresh in &mut map.layers {
        let is_same = |layer: &&Layer| layer.settings.imported && fresh.settings["name"] == *layer.settings.name;
        let Some((old, edited)) = imported.layers().iter().find(is_same).zip(now.layers().iter().find(is_same)) else {
            continue;
        };
        for cell in cells(imported, old).chain(cells(now, edited)) {
            match named(now, edited, cell) {
                same if same == named(imported, old, cell) => {}
                Some((tileset, tile)) => fresh.push(cell, tileset, tile)?,
                None => fresh.tiles.push((cell, Tile::EMPTY)),
            }
        }
    }
    Ok(())
}

/// Does to the map's `objects` what was done to them since they were `imported`: deletions and changed properties.
pub(super) fn keep_objects(imported: &Level, now: &Level, objects: &mut Vec<Value>) -> Result<()> {
    let by_id = |level: &Level| {
        level
            .objects()
            .map(|(_, object)| Ok((object.id().to_string(), object.to_value()?)))
            .collect::<Result<BTreeMap<_, _>>>()
    };
    let (imported, now) = (by_id(imported)?, by_id(now)?);
    objects.retain_mut(|fresh| {
        let id = fresh["id"].as_str().unwrap_or_default();
        let (Some(Value::Object(old)), edited) = (imported.get(id), now.get(id)) else { return true };
        let (Some(Value::Object(edited)), Value::Object(fresh)) = (edited, fresh) else { return false };
        let changed: BTreeSet<_> =
            old.keys().chain(edited.keys()).filter(|key| old.get(*key) != edited.get(*key)).collect();
        if SHAPES.iter().any(|shape| changed.iter().any(|key| key == shape)) {
            fresh.retain(|key, _| !SHAPES.contains(&key.as_str()) || edited.contains_key(key));
        }
        for key in changed {
            match edited.get(key) {
                Some(value) => fresh.insert(key.clone(), value.clone()),
                None => fresh.shift_remove(key),
            };
        }
        true
    });
    Ok(())
}
