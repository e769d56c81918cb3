use super::{Contents, Map, Thing, TileLayer, file_name, names_walls, objects::IMPORTED, read_picture};
use action_rpg_engine::assets::{Quarters, TileData, TilesetData, read_file};
use action_rpg_engine::json::{self, number};
use action_rpg_engine::kinds::rect_value;
use action_rpg_engine::level::{Flip, Shape, Tile, tidy};
use action_rpg_engine::{Color, Error, IVec2, Rect, Result, UVec2, Vec2, ivec2, uvec2, vec2};
use image::{RgbaImage, imageops};
use ldtk2::{EntityInstance, LayerInstance, Ldtk, TilesetDefinition};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::Path;

struct Reader<'a> {
    project: &'a Ldtk,
    folder: &'a Path,
    contents: &'a mut Contents,
    map: Map,
}

fn pair(values: &[i64]) -> IVec2 {
    IVec2::from_array([0, 1].map(|index| values.get(index).map_or(0, |&value| value.clamp(-(1 << 24), 1 << 24) as i32)))
}

fn parse<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    json::parse(&read_file(path)?).map_err(|error| {
        Error::file(path.display(), format!("{error} (files from before LDtk 1.5 must be saved again in it)"))
    })
}

pub(super) fn read(path: &Path, contents: &mut Contents) -> Result<()> {
    let (project, folder) = (&parse::<Ldtk>(path)?, path.parent().unwrap_or(Path::new("")));
    for level in project.levels.iter().chain(project.worlds.iter().flat_map(|world| &world.levels)) {
        let external = level
            .external_rel_path
            .as_ref()
            .filter(|_| level.layer_instances.is_none())
            .map(|file| parse(&folder.join(file)))
            .transpose()?;
        let level: &ldtk2::Level = external.as_ref().unwrap_or(level);
        let grid = UVec2::splat(project.default_grid_size.clamp(1, 1024) as u32);
        let bounds = Rect::at(Vec2::ZERO, pair(&[level.px_wid, level.px_hei]).as_vec2() / grid.as_vec2());
        let map = Map {
            name: file_name(&level.identifier),
            grid,
            bounds,
            background: level.bg_color.clone().try_into().ok(),
            ..Map::default()
        };
        let mut reader = Reader { project, folder, contents, map };
        reader.read_level(level).map_err(|error| error.at(format_args!("level {}", level.identifier)))?;
        let map = reader.map;
        contents.maps.push(map);
    }
    if contents.maps.len() > 1 {
        contents.left_out.insert("how the levels lie beside each other: join them with portals".into());
    }
    Ok(())
}

impl Reader<'_> {
    fn leave_out(&mut self, what: impl Into<String>) {
        self.contents.left_out.insert(what.into());
    }

    fn read_level(&mut self, level: &ldtk2::Level) -> Result<()> {
        if let Some((file, place)) = level.bg_rel_path.as_ref().zip(level.bg_pos.as_ref()) {
            let (source, [x, y, width, height]) = (
                read_picture(&self.folder.join(file))?,
                [0, 1, 2, 3].map(|index| place.crop_rect.get(index).map_or(0, |&texels| texels as u32)),
            );
            let (picture, name) = (
                imageops::crop_imm(&source, x, y, width.max(1), height.max(1)).to_image(),
                format!("{}/{}_background", self.contents.folder, self.map.name.to_lowercase()),
            );
            let scale = Vec2::from_array([0, 1].map(|index| place.scale.get(index).map_or(1.0, |&scale| scale as f32)));
            let area = Rect::at(
                pair(&place.top_left_px).as_vec2() / self.map.grid.as_vec2(),
                UVec2::from(picture.dimensions()).as_vec2() * scale / self.map.grid.as_vec2(),
            );
            self.map.images.push(json!({"sprite": name, "rect": rect_value(area, &Value::Null)}));
            self.contents.pictures.insert(name, picture);
        }
        if !level.field_instances.is_empty() {
            self.leave_out("the levels' own fields");
        }
        for layer in level.layer_instances.iter().flatten().rev() {
            self.read_values(layer)?;
            self.read_tiles(layer)?;
            layer.entity_instances.iter().try_for_each(|entity| self.read_entity(entity, layer))?;
        }
        Ok(())
    }

    fn settings(&self, layer: &LayerInstance, shift: IVec2) -> serde_json::Map<String, Value> {
        let offset =
            (pair(&[layer.px_total_offset_x, layer.px_total_offset_y]) + shift).as_vec2() / self.map.grid.as_vec2();
        let fields = [
            ("visible", (!layer.visible).then_some(false.into())),
            ("opacity", (layer.opacity != 1.0).then(|| number(layer.opacity as f32))),
            ("offset", (offset != Vec2::ZERO).then(|| offset.to_array().map(number).into())),
        ];
        fields.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
    }

    /// The tileset with that id, and its name in the project. `None` if its picture is one of LDtk's own.
    fn tileset(&mut self, id: i64) -> Result<Option<(TilesetDefinition, String)>> {
        let Some((source, file)) = self
            .project
            .defs
            .tilesets
            .iter()
            .find(|tileset| tileset.uid == id)
            .and_then(|tileset| Some((tileset, tileset.rel_path.as_ref()?)))
        else {
            self.leave_out("pictures from LDtk's built-in icons");
            return Ok(None);
        };
        let name = format!("{}/{}", self.contents.folder, file_name(&source.identifier).to_lowercase());
        if !self.contents.pictures.contains_key(&name) {
            let [tile_size, margin, spacing] =
                [source.tile_grid_size, source.padding, source.spacing].map(|texels| texels.clamp(0, 8192) as u32);
            let data = TilesetData {
                tile_size,
                margin,
                spacing,
                grid: (tile_size != self.map.grid.x).then_some(self.map.grid),
                ..TilesetData::default()
            };
            let picture = read_picture(&self.folder.join(file))?;
            data.cells(picture.dimensions().into())?;
            self.contents.tilesets.insert(name.clone(), data);
            self.contents.pictures.insert(name.clone(), picture);
        }
        Ok(Some((source.clone(), name)))
    }

    /// Tiles that lie on one another, or off the grid, go on layers of their own.
    fn read_tiles(&mut self, source: &LayerInstance) -> Result<()> {
        let all: Vec<_> = source.auto_layer_tiles.iter().chain(&source.grid_tiles).collect();
        let Some((tileset, name)) =
            source.tileset_def_uid.filter(|_| !all.is_empty()).map(|id| self.tileset(id)).transpose()?.flatten()
        else {
            return Ok(());
        };
        let (grid, side) = (self.map.grid.as_ivec2(), tileset.tile_grid_size as i32);
        let (mut depths, mut layers) = (BTreeMap::<[i32; 2], usize>::new(), BTreeMap::<_, TileLayer>::new());
        for tile in all {
            // The engine stands a tile on its cell's bottom left.
            let corner = pair(&tile.px) + ivec2(0, side - grid.y);
            let (cell, shift) = (corner.div_euclid(grid), corner.rem_euclid(grid));
            let depth = depths.entry(cell.to_array()).and_modify(|depth| *depth += 1).or_default();
            let layer = layers
                .entry((*depth, shift.to_array()))
                .or_insert_with(|| TileLayer { settings: self.settings(source, shift), ..TileLayer::default() });
            let place = (pair(&tile.src) - tileset.padding as i32) / (side + tileset.spacing as i32).max(1);
            layer.push(
                cell,
                &name,
                Tile::new(place.max(IVec2::ZERO).as_uvec2()).flipped(Flip {
                    horizontal: tile.f & 1 != 0,
                    vertical: tile.f & 2 != 0,
                    diagonal: false,
                }),
            )?;
            if tile.a != 1.0 {
                self.leave_out("the opacity of single tiles");
            }
        }
        for mut layer in layers.into_values() {
            // An IntGrid's values say what is solid, and its tiles are only their picture.
            layer.settings.extend(
                (source.int_grid_csv.is_empty() && names_walls(&source.identifier))
                    .then(|| ("solid".to_owned(), true.into())),
            );
            self.map.add_layer(&source.identifier, layer);
        }
        Ok(())
    }

    /// An IntGrid becomes a layer with a tile of one colour for each value. It shows only if no rule draws it.
    fn read_values(&mut self, source: &LayerInstance) -> Result<()> {
        let Some(definition) = self
            .project
            .defs
            .layers
            .iter()
            .find(|layer| layer.uid == source.layer_def_uid)
            .filter(|_| source.int_grid_csv.iter().any(|&value| value != 0))
        else {
            return Ok(());
        };
        let (values, grid, side) =
            (&definition.int_grid_values, self.map.grid.x as i32, source.grid_size.clamp(1, 1024) as i32);
        let name = format!("{}/{}_values", self.contents.folder, file_name(&source.identifier).to_lowercase());
        let colors: Vec<Color> =
            values.iter().map(|value| value.color.clone().try_into().unwrap_or(Color::GREY)).collect();
        let picture = RgbaImage::from_fn(colors.len().clamp(1, 256) as u32 * 4, 4, |x, _| {
            colors.get(x as usize / 4).copied().unwrap_or_default().0.into()
        });
        let scale = UVec2::splat((4 * grid / side).max(1) as u32);
        let mut data = TilesetData { tile_size: 4, grid: (side != grid).then_some(scale), ..TilesetData::default() };
        let part = side as f32 / grid as f32;
        for (column, _) in (0..).zip(values).filter(|(_, value)| {
            names_walls(&source.identifier) || value.identifier.as_deref().is_some_and(names_walls)
        }) {
            let (solid, walls) = if side == grid {
                (Quarters::ALL, Vec::new())
            } else {
                (Quarters(0), vec![vec![vec2(0.0, 1.0 - part), vec2(part, 1.0)]])
            };
            data.tiles.insert(Tile::new(uvec2(column, 0)), TileData { solid, walls, ..TileData::default() });
        }
        let is_drawn = !source.auto_layer_tiles.is_empty()
            || self
                .project
                .defs
                .layers
                .iter()
                .any(|other| other.auto_source_layer_def_uid == Some(source.layer_def_uid));
        let (mut layers, width) = (BTreeMap::<_, TileLayer>::new(), source.c_wid.clamp(1, 1 << 16) as i32);
        for (index, column) in (0..)
            .zip(&source.int_grid_csv)
            .filter_map(|(index, value)| Some((index, values.iter().position(|known| known.value == *value)?)))
        {
            let corner = ivec2(index % width, index / width) * side + ivec2(0, side - grid);
            let shift = corner.rem_euclid(IVec2::splat(grid));
            let layer = layers
                .entry(shift.to_array())
                .or_insert_with(|| TileLayer { settings: self.settings(source, shift), ..TileLayer::default() });
            layer.settings.extend(is_drawn.then(|| ("visible".to_owned(), false.into())));
            layer.push(corner.div_euclid(IVec2::splat(grid)), &name, Tile::new(uvec2(column as u32, 0)))?;
        }
        layers.into_values().for_each(|layer| _ = self.map.add_layer(&format!("{} values", source.identifier), layer));
        self.contents.tilesets.insert(name.clone(), data);
        self.contents.pictures.insert(name, picture);
        Ok(())
    }

    fn read_entity(&mut self, entity: &EntityInstance, layer: &LayerInstance) -> Result<()> {
        let (grid, size) = (self.map.grid.as_vec2(), pair(&[entity.width, entity.height]).max(IVec2::ONE).as_vec2());
        let pivot = Vec2::from_array([0, 1].map(|index| entity.pivot.get(index).map_or(0.0, |&part| part as f32)));
        let min =
            (pair(&entity.px) + pair(&[layer.px_total_offset_x, layer.px_total_offset_y])).as_vec2() - size * pivot;
        let fields =
            entity.field_instances.iter().filter_map(|field| Some((field.identifier.clone(), field.value.clone()?)));
        let link =
            |value: Value| value["entityIid"].as_str().map(|id| format!("{IMPORTED}{id}").into()).unwrap_or(value);
        let mut properties: serde_json::Map<_, _> = fields.map(|(name, value)| (name, link(value))).collect();
        if let Some((tile, (_, sheet))) = entity
            .tile
            .as_ref()
            .zip(entity.tile.as_ref().map(|tile| self.tileset(tile.tileset_uid)).transpose()?.flatten())
        {
            let [x, y, width, height] = [tile.x, tile.y, tile.w, tile.h].map(|texels| texels.clamp(0, 8192) as u32);
            let (picture, name) = (
                imageops::crop_imm(&self.contents.pictures[&sheet], x, y, width, height).to_image(),
                format!("{sheet}_{x}_{y}_{width}_{height}"),
            );
            if picture.width().min(picture.height()) > 0 {
                properties.extend([("sprite".to_owned(), name.as_str().into()), ("stretch".to_owned(), true.into())]);
                self.contents.pictures.insert(name, picture);
            }
        }
        let shape = Shape::Rect { min: (min / grid).map(tidy), size: (size / grid).map(tidy) };
        self.map.objects.push(Thing {
            id: entity.iid.clone(),
            class: entity.identifier.clone(),
            is_wall: names_walls(&layer.identifier),
            shape,
            properties,
        });
        Ok(())
    }
}
