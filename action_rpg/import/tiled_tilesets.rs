use super::from_tiled::Reader;
use super::{file_name, read_picture};
use action_rpg_engine::assets::{MAX_IMAGE_SIDE, Quarters, TileData, TilesetData};
use action_rpg_engine::level::Tile;
use action_rpg_engine::{Error, IVec2, Result, UVec2, Vec2, ivec2, uvec2, vec2};
use image::{RgbaImage, imageops};
use std::collections::BTreeMap;
use tiled::Tileset;

/// A tileset as it is in the project: its name, and the cell of each of its tiles.
pub(super) struct Converted {
    pub name: String,
    pub cells: BTreeMap<u32, UVec2>,
}

impl Reader<'_> {
    /// A picture, with its colour key made transparent.
    pub fn picture(&mut self, image: &tiled::Image) -> Result<&RgbaImage> {
        if !self.sources.contains_key(&image.source) {
            let mut picture = read_picture(&image.source)?;
            let key = image.transparent_colour.map(|key| [key.red, key.green, key.blue]);
            picture
                .pixels_mut()
                .filter(|pixel| key.is_some_and(|key| pixel.0[..3] == key))
                .for_each(|pixel| pixel.0 = [0; 4]);
            self.sources.insert(image.source.clone(), picture);
        }
        Ok(&self.sources[&image.source])
    }

    /// Gives `picture` a name in the project. The same picture under the same name is there once.
    pub fn add_picture(&mut self, name: &str, picture: RgbaImage) -> String {
        let base = format!("{}/{}", self.contents.folder, file_name(name).to_lowercase());
        let mut names = [base.clone()].into_iter().chain((2..).map(|number| format!("{base}_{number}")));
        let is_free = |name: &String| {
            self.contents
                .pictures
                .get(name)
                .is_none_or(|other| *other == picture && !self.contents.tilesets.contains_key(name))
        };
        let name = names.find(is_free).unwrap_or_default();
        self.contents.pictures.insert(name.clone(), picture);
        name
    }

    /// The picture of one tile.
    pub fn tile_picture(&mut self, tileset: &Tileset, id: u32) -> Result<RgbaImage> {
        let tile = tileset.get_tile(id);
        let (image, area) = match (&tileset.image, tile.as_ref().and_then(|tile| tile.image.as_ref())) {
            (Some(image), _) => {
                let (size, width) = (uvec2(tileset.tile_width, tileset.tile_height), self.picture(image)?.width());
                let columns = ((width + tileset.spacing).saturating_sub(tileset.margin)
                    / (size.x + tileset.spacing).max(1))
                .max(1);
                let min = uvec2(id % columns, id / columns) * (size + tileset.spacing) + tileset.margin;
                (image, [min.x, min.y, size.x, size.y])
            }
            (_, Some(image)) => {
                let part = tile
                    .as_ref()
                    .and_then(|tile| tile.image_rect.as_ref())
                    .filter(|part| part.width > 0 && part.height > 0);
                (
                    image,
                    part.map_or([0, 0, u32::MAX, u32::MAX], |part| {
                        [part.x, part.y, part.width, part.height].map(|texels| texels.max(0) as u32)
                    }),
                )
            }
            _ => return Ok(RgbaImage::new(0, 0)),
        };
        Ok(imageops::crop_imm(self.picture(image)?, area[0], area[1], area[2], area[3]).to_image())
    }

    /// Packs a collection of pictures into a grid, each at the top left of its cell.
    fn pack(&mut self, tileset: &Tileset, data: &mut TilesetData) -> Result<(RgbaImage, BTreeMap<u32, UVec2>)> {
        let pictures = tileset
            .tiles()
            .map(|(id, _)| Ok((id, self.tile_picture(tileset, id)?)))
            .collect::<Result<BTreeMap<_, _>>>()?;
        let size = pictures.values().fold(UVec2::splat(4), |size, picture| size.max(picture.dimensions().into()));
        let columns = (pictures.len() as u32).clamp(1, (MAX_IMAGE_SIDE / size.x).min(16));
        let whole = uvec2(columns, (pictures.len() as u32).div_ceil(columns).max(1)) * size;
        if whole.max_element() > MAX_IMAGE_SIDE {
            return Err(Error::invalid(format!(
                "the pictures of the tileset `{}` do not fit in {MAX_IMAGE_SIDE} pixels each way",
                tileset.name
            )));
        }
        let (mut packed, mut cells) = (RgbaImage::new(whole.x, whole.y), BTreeMap::new());
        for (index, (id, picture)) in (0..).zip(pictures) {
            let (cell, own) = (uvec2(index % columns, index / columns), UVec2::from(picture.dimensions()));
            imageops::replace(&mut packed, &picture, (cell.x * size.x).into(), (cell.y * size.y).into());
            data.tiles.insert(Tile::new(cell), TileData { size: (own != size).then_some(own), ..TileData::default() });
            cells.insert(id, cell);
        }
        (data.tile_size, data.tile_height, data.margin, data.spacing) = (size.x, Some(size.y), 0, 0);
        Ok((packed, cells))
    }

    pub fn convert(&mut self, tileset: &Tileset) -> Result<Converted> {
        let (size, offset) =
            (uvec2(tileset.tile_width, tileset.tile_height), ivec2(tileset.offset_x, tileset.offset_y));
        let fits_cell = tileset.tile_render_size == tiled::TileRenderSize::Grid
            || (size == self.map.grid && tileset.image.is_some());
        let mut data = TilesetData {
            tile_size: size.x,
            tile_height: (size.y != size.x).then_some(size.y),
            margin: tileset.margin,
            spacing: tileset.spacing,
            grid: (!fits_cell || offset != IVec2::ZERO).then_some(if fits_cell { size } else { self.map.grid }),
            offset: (offset != IVec2::ZERO).then_some(offset),
            ..TilesetData::default()
        };
        let (picture, cells) = match &tileset.image {
            Some(image) => {
                let picture = self.picture(image)?.clone();
                let count = data
                    .cells(picture.dimensions().into())
                    .map_err(|error| error.at(format_args!("tileset `{}`", tileset.name)))?;
                (picture, (0..count.element_product()).map(|id| (id, uvec2(id % count.x, id / count.x))).collect())
            }
            None => self.pack(tileset, &mut data)?,
        };
        for (id, tile) in tileset.tiles().filter(|(id, _)| cells.contains_key(id)) {
            let own = data.tiles.entry(Tile::new(cells[&id])).or_default();
            let frames: Vec<_> = tile
                .animation
                .iter()
                .flatten()
                .filter_map(|frame| Some((Tile::new(*cells.get(&frame.tile_id)?), frame.duration)))
                .collect();
            own.set_frames(&frames);
            // A tile's own texels begin at its top left, which is above its cell if it is taller.
            let lift = vec2(
                0.0,
                self.map.grid.y as f32 - own.size.unwrap_or(uvec2(size.x, data.tile_height.unwrap_or(size.x))).y as f32,
            ) + offset.as_vec2();
            let shapes = tile
                .collision
                .iter()
                .flat_map(|group| group.object_data())
                .map(|shape| super::tiled_objects::outline(shape, lift));
            own.walls = shapes
                .filter(|points| points.len() > 1)
                .map(|points| points.into_iter().map(|point| point / self.map.grid.as_vec2()).collect())
                .collect();
            let collides = ["collides", "solid", "collision"]
                .iter()
                .any(|name| tile.properties.get(*name) == Some(&tiled::PropertyValue::BoolValue(true)));
            if collides || own.walls == [[Vec2::ZERO, Vec2::ONE]] {
                (own.solid, own.walls) = (Quarters::ALL, Vec::new());
            } else if !tile.properties.is_empty() {
                self.leave_out(format!("the properties of tiles in `{}`, but for `collides`", tileset.name));
            }
        }
        data.tiles.retain(|_, own| *own != TileData::default());
        data.tiles.sort_keys();
        if !tileset.wang_sets.is_empty() {
            self.leave_out(format!("the terrain sets of `{}`", tileset.name));
        }
        let name = self.add_picture(&tileset.name, picture);
        self.contents.tilesets.insert(name.clone(), data);
        Ok(Converted { name, cells })
    }
}
