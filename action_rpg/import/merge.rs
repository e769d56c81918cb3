//! Puts a map into its level, in place of what the last import put there.

use super::objects::{Converter, IMPORTED};
use super::{Contents, Map, Summary, edits};
use crate::batch::Batch;
use crate::progress::{Progress, Spot};
use crate::project::Project;
use crate::world::{Play, World};
use action_rpg_engine::assets::{Assets, Files, TilesetData, encode_png};
use action_rpg_engine::kinds::rect_value;
use action_rpg_engine::level::{Edit, Level, Tile};
use action_rpg_engine::{Error, Rect, Result, Vec2, json};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// The key that marks a layer or an image as the map's.
const MARK: &str = "imported";
/// The key that names the file which a level came from.
const ORIGIN: &str = "importedFrom";

/// The folder that has each level as its last import made it, to tell what was edited since.
const RECORDS: &str = "imported";

fn apply(level: &mut Level, edits: Vec<Edit>) {
    edits.into_iter().for_each(|mut edit| level.apply(&mut edit, &mut Default::default()));
}

pub(super) fn merge(mut contents: Contents, origin: &str, project: &Project, batch: &mut Batch) -> Result<Summary> {
    let path_of = |map: &Map| format!("levels/{}.json", map.name);
    // Only the stem must be the same, so that a map can change between Tiled's two forms.
    let stem = |name: &str| name.rsplit_once('.').map(|(stem, _)| stem.to_owned());
    let earlier = |map: &Map| {
        let level = batch
            .existing(&path_of(map))
            .map(|text| Level::parse(text?).map_err(|error| error.in_file(path_of(map))))
            .transpose()?;
        Ok(level.filter(|level| level.header().get(ORIGIN).as_str().is_some_and(|own| stem(own) == stem(origin))))
    };
    let levels = contents.maps.iter().map(earlier).collect::<Result<Vec<_>>>()?;
    let (is_repeat, mut pictures) = (levels.iter().any(Option::is_some), Vec::new());
    for (name, picture) in &contents.pictures {
        pictures.push((format!("sprites/{name}.png"), encode_png(picture)?));
    }
    for (name, data) in &contents.tilesets {
        let path = format!("sprites/{name}.tileset.json");
        pictures.push((
            path.clone(),
            tileset_text(data, batch.existing(&path).filter(|_| is_repeat).transpose()?)?.into_bytes(),
        ));
    }
    let assets = Assets::load(Files::Memory(pictures.iter().cloned().collect()));
    assets.errors.values().next().cloned().map_or(Ok(()), Err)?;
    pictures.into_iter().for_each(|(path, bytes)| batch.add(path, bytes, is_repeat));

    let (mut summary, mut new_kinds) = (Summary::default(), BTreeSet::new());
    for (mut map, earlier) in contents.maps.into_iter().zip(levels) {
        let (is_update, mut level) = (earlier.is_some(), earlier.unwrap_or_default());
        let mut converter =
            Converter { project, left_out: &mut contents.left_out, new_kinds: &mut new_kinds, has_link: false };
        let mut objects: Vec<_> =
            std::mem::take(&mut map.objects).into_iter().filter_map(|thing| converter.convert(thing)).collect();

        summary.lines.push(format!(
            "{} {}: {} tile layers, {} objects",
            if is_update { "Updated" } else { "Made" },
            path_of(&map),
            map.layers.len(),
            objects.len()
        ));
        let (record, mut untouched) = (format!("{RECORDS}/{}.json", map.name), Level::default());
        put_layers(&mut untouched, &map)?;
        put_objects(&mut untouched, objects.clone())?;
        if let Some(text) = batch.existing(&record).filter(|_| is_update) {
            let imported = Level::parse(text?).map_err(|error| error.in_file(&record))?;
            edits::keep_tiles(&imported, &level, &mut map)?;
            edits::keep_objects(&imported, &level, &mut objects)?;
        }
        batch.add(record, untouched.to_text()?.into_bytes(), is_update);
        put_header(&mut level, &map, origin)?;
        put_layers(&mut level, &map)?;
        put_objects(&mut level, objects)?;
        if let Some(at) = place_link(&mut level, &map, project, &assets)? {
            summary.lines.push(format!("  It has no Link, so one was placed on free ground at ({}, {})", at.x, at.y));
        }
        batch.add(path_of(&map), level.to_text()?.into_bytes(), is_update);
        summary.levels.push(map.name);
    }
    for name in &new_kinds {
        let text = "{\"extends\": \"Decor\", \"group\": \"Imported\", \"help\": \"From a map. It does nothing until this file extends another kind.\"}\n";
        batch.add(format!("{}/{name}.json", action_rpg_engine::kinds::FOLDER), text.into(), false);
        summary.lines.push(format!("Made the kind {name}, which does nothing yet"));
    }
    summary.lines.extend(contents.left_out.iter().map(|what| format!("Not carried over: {what}")));
    Ok(summary)
}

/// A tileset's file. What was set in the editor, and is not set by the map, stays.
fn tileset_text(data: &TilesetData, old: Option<String>) -> Result<String> {
    let mut new = serde_json::to_value(data).map_err(Error::invalid)?;
    let Some(old) = old else { return Ok(format!("{new:#}\n")) };
    let kept: Value = json::parse(&old)?;
    new["terrains"] = kept.get("terrains").cloned().unwrap_or(json!([]));
    for (tile, fields) in kept["tiles"].as_object().into_iter().flatten() {
        for (key, value) in fields
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, _)| !["size", "walls", "durations"].contains(&key.as_str()))
        {
            if new["tiles"][tile].get(key).is_none() {
                new["tiles"][tile][key] = value.clone();
            }
        }
    }
    new["tiles"].as_object_mut().into_iter().for_each(|tiles| tiles.retain(|_, fields| !fields.is_null()));
    json::patch(&old, &new)
}

fn put_header(level: &mut Level, map: &Map, origin: &str) -> Result<()> {
    let (old, mut scene) = (level.header().get("images"), level.header().get("scene"));
    let marked = map.images.iter().cloned().map(|mut image| {
        image[MARK] = true.into();
        image
    });
    let images: Vec<_> =
        marked.chain(old.as_array().into_iter().flatten().filter(|image| image[MARK] != true).cloned()).collect();
    map.background.into_iter().for_each(|color| scene["background"] = String::from(color).into());
    let fields = [
        (ORIGIN, Some(origin.into())),
        ("grid", Some(map.grid.to_array().into())),
        ("bounds", Some(rect_value(map.bounds, &Value::Null))),
        ("scene", Some(scene).filter(Value::is_object)),
        ("images", (!images.is_empty()).then(|| images.into())),
    ];
    let header =
        fields.iter().try_fold(level.header().clone(), |header, (key, value)| header.with(key, value.as_ref()))?;
    apply(level, vec![Edit::Header(header)]);
    Ok(())
}

/// The map's layers take the places of the last import's. Those made in the editor keep theirs.
fn put_layers(level: &mut Level, map: &Map) -> Result<()> {
    let (old, mut fresh) = (level.layers().to_vec(), Vec::new());
    for source in &map.layers {
        let name = source.settings["name"].as_str().unwrap_or_default();
        let earlier = old.iter().find(|layer| layer.settings.imported && layer.settings.name == name).cloned();
        let mut layer = earlier
            .map_or_else(|| level.new_layer(name), Ok)?
            .with(MARK, Some(&true.into()))?
            .with("tilesets", Some(&source.tilesets.clone().into()))?;
        for key in ["visible", "opacity", "tint", "offset", "solid", "above"] {
            // The last two are guesses from the name, which the editor may have put right.
            if source.settings.contains_key(key) || !["solid", "above"].contains(&key) {
                layer = layer.with(key, source.settings.get(key))?;
            }
        }
        let cleared = edits::cells(level, &layer).map(|cell| (cell, Tile::EMPTY));
        let edits = level.paint(layer.key, cleared.chain(source.tiles.iter().copied()));
        apply(level, edits);
        fresh.push(layer);
    }
    for (index, own) in old.iter().enumerate().filter(|(_, layer)| !layer.settings.imported) {
        let below = old[..index].iter().rev().find_map(|below| fresh.iter().position(|layer| layer.key == below.key));
        fresh.insert(below.map_or(0, |below| below + 1), own.clone());
    }
    apply(level, vec![Edit::Layers(fresh)]);
    Ok(())
}

/// Objects that are as they were keep their lines. The map's Link replaces any other.
fn put_objects(level: &mut Level, objects: Vec<Value>) -> Result<()> {
    let has_link = objects.iter().any(|object| object["category"] == "Link");
    let wanted: BTreeMap<_, _> =
        objects.iter().map(|object| (object["id"].as_str().unwrap_or_default(), object)).collect();
    let (mut removals, mut kept) = (Vec::new(), BTreeSet::new());
    for (key, object) in level
        .objects()
        .filter(|(_, object)| object.id().starts_with(IMPORTED) || (has_link && object.category() == "Link"))
    {
        if wanted.get(object.id().as_str()) == Some(&&object.to_value()?) {
            kept.insert(object.id().to_string());
        } else {
            removals.push(Edit::Object(key, None));
        }
    }
    apply(level, removals);
    let edits = level
        .add_objects(objects.into_iter().filter(|object| !kept.contains(object["id"].as_str().unwrap_or_default())))?;
    apply(level, edits);
    Ok(())
}

/// Adds a Link if there is none: where the map has something named like a start, or else on ground near its middle.
fn place_link(level: &mut Level, map: &Map, project: &Project, assets: &Assets) -> Result<Option<Vec2>> {
    let (mut world, mut progress) = (World::new("", 1).showing_all(), Progress::new(project, ""));
    let mut play = Play { world: &mut world, progress: &mut progress, project, level, assets };
    play.populate(None);
    if play.world.start.is_some() {
        return Ok(None);
    }
    let is_start =
        |text: &str| ["player", "start", "spawn", "hero"].iter().any(|word| text.to_lowercase().contains(word));
    let named = play
        .level
        .objects()
        .find(|(_, object)| is_start(object.name()) || is_start(object.category()))
        .map(|(_, object)| object.shape().bounds().center());
    let ground = map
        .layers
        .iter()
        .filter(|layer| !layer.settings.contains_key("solid"))
        .flat_map(|layer| &layer.tiles)
        .map(|(cell, _)| cell.as_vec2() + 0.5);
    let mut spots: Vec<_> = ground.collect();
    spots.sort_by_key(|spot| spot.distance_squared(map.bounds.center()).to_bits());
    let is_free =
        |spot: &Vec2| play.world.physics.is_free(&action_rpg_engine::physics::Body::new(*spot, crate::hero::SIZE));
    play.put_hero(Spot {
        position: named.or(spots.into_iter().find(is_free)).unwrap_or(map.bounds.center()),
        floor: 0,
    });
    let center = world.hero_spot().position.map(action_rpg_engine::level::tidy);
    let edits = level.add_objects([json!({"id": "start", "category": "Link", "rect": rect_value(Rect::around(center, Vec2::new(0.5, 0.75)), &Value::Null)})])?;
    apply(level, edits);
    Ok(Some(center))
}
