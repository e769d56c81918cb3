use super::tiled_tilesets::Converted;
use super::{Contents, Map, TileLayer, names_walls, tiled_json, tiled_xml};
use action_rpg_engine::assets::read_file;
use action_rpg_engine::json::number;
use action_rpg_engine::kinds::rect_value;
use action_rpg_engine::level::{Flip, MAX_COORDINATE, Tile};
use action_rpg_engine::{Color, Error, IVec2, Rect, Result, UVec2, Vec2, cells, uvec2, vec2};
use image::RgbaImage;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tiled::LayerType;

/// What a layer has from the groups that it is in.
#[derive(Clone)]
pub(super) struct Inherited {
    /// In texels.
    pub offset: Vec2,
    pub is_visible: bool,
    pub is_wall: bool,
    opacity: f32,
    parallax: Vec2,
    tint: Color,
}

pub(super) struct Reader<'a> {
    pub contents: &'a mut Contents,
    pub map: Map,
    pub sources: BTreeMap<PathBuf, RgbaImage>,
    tilesets: BTreeMap<usize, Converted>,
    last_layer: Option<String>,
    /// The least and the most offset of any layer, in texels.
    offsets: Rect,
}

pub(super) fn color(color: tiled::Color) -> Color {
    Color([color.red, color.green, color.blue, color.alpha])
}

pub(super) fn read(path: &Path, name: &str, contents: &mut Contents) -> Result<()> {
    let open = |path: &Path| {
        let text = read_file(path)?;
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let xml = if text.starts_with('{') { tiled_json::to_xml(text)? } else { text.to_owned() };
        tiled_xml::modernised(&xml).map(std::io::Cursor::new).map_err(Error::invalid)
    };
    let source = tiled::Loader::with_reader(open).load_tmx_map(path).map_err(Error::invalid)?;
    let grid = uvec2(source.tile_width, source.tile_height);
    if source.orientation != tiled::Orientation::Orthogonal {
        return Err(Error::invalid(format!(
            "this map is {}, but only orthogonal maps can be imported",
            format!("{:?}", source.orientation).to_lowercase()
        )));
    } else if grid.min_element() == 0
        || grid.max_element() > 1024
        || source.width.max(source.height) as f32 > MAX_COORDINATE
    {
        return Err(Error::invalid(format!(
            "a tile is from 1 to 1024 pixels each way, and a map at most {MAX_COORDINATE} tiles"
        )));
    }
    let map = Map { name: name.into(), grid, background: source.background_color.map(color), ..Map::default() };
    let mut reader = Reader {
        contents,
        map,
        sources: BTreeMap::new(),
        tilesets: BTreeMap::new(),
        last_layer: None,
        offsets: Rect::default(),
    };
    let top = Inherited {
        offset: Vec2::ZERO,
        is_visible: true,
        is_wall: false,
        opacity: 1.0,
        parallax: Vec2::ONE,
        tint: Color::WHITE,
    };
    source.layers().try_for_each(|layer| reader.read_layer(layer, &top))?;
    if !source.properties.is_empty() {
        reader.leave_out("the map's own properties");
    }
    if source.render_order != tiled::RenderOrder::RightDown {
        reader.leave_out("the render order: tiles that overlap are drawn right and down");
    }
    let chunks = reader
        .map
        .layers
        .iter()
        .flat_map(|layer| &layer.tiles)
        .map(|(cell, _)| Rect::at((*cell >> 4_i32 << 4_i32).as_vec2(), Vec2::splat(16.0)));
    let own = Rect::new(0.0, 0.0, source.width as f32, source.height as f32);
    let bounds = if source.infinite() { Rect::enclosing(chunks).unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0)) } else { own };
    reader.map.bounds = Rect {
        min: bounds.min + reader.offsets.min.floor() / grid.as_vec2(),
        max: bounds.max + reader.offsets.max.ceil() / grid.as_vec2(),
    };
    let map = reader.map;
    contents.maps.push(map);
    Ok(())
}

impl Reader<'_> {
    pub fn leave_out(&mut self, what: impl Into<String>) {
        self.contents.left_out.insert(what.into());
    }

    fn read_layer(&mut self, layer: tiled::Layer, parent: &Inherited) -> Result<()> {
        let tint = layer.tint_color.map_or(Color::WHITE, color);
        let own = Inherited {
            offset: parent.offset + vec2(layer.offset_x, layer.offset_y),
            is_visible: parent.is_visible && layer.visible,
            is_wall: parent.is_wall || names_walls(&layer.name),
            opacity: parent.opacity * layer.opacity,
            parallax: parent.parallax * vec2(layer.parallax_x, layer.parallax_y),
            tint: Color(std::array::from_fn(|channel| {
                (u32::from(parent.tint.0[channel]) * u32::from(tint.0[channel]) / 255) as u8
            })),
        };
        if !matches!(layer.layer_type(), LayerType::Group(_)) {
            self.offsets = self.offsets.union(Rect::between(own.offset, own.offset));
        }
        let lost = [
            (
                "parallax",
                own.parallax != Vec2::ONE && matches!(layer.layer_type(), LayerType::Tiles(_) | LayerType::Objects(_)),
            ),
            (
                "opacity and tint",
                (own.opacity != 1.0 || own.tint != Color::WHITE) && matches!(layer.layer_type(), LayerType::Objects(_)),
            ),
            ("properties", !layer.properties.is_empty()),
            ("blend mode", !["", "normal"].contains(&layer.blend_mode.as_str())),
        ];
        lost.into_iter()
            .filter(|(_, is_lost)| *is_lost)
            .for_each(|(what, _)| self.leave_out(format!("the {what} of the layer `{}`", layer.name)));
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().try_for_each(|layer| self.read_layer(layer, &own)),
            LayerType::Objects(objects) => objects.objects().try_for_each(|object| self.read_object(object, &own)),
            LayerType::Image(image) => self.read_image(&image, &own),
            LayerType::Tiles(tiles) => self.read_tiles(&layer.name, &tiles, &own),
        }
    }

    /// The opacity and tint, where they are not the defaults.
    fn looks(own: &Inherited) -> serde_json::Map<String, Value> {
        let opacity = (own.opacity != 1.0).then(|| ("opacity".to_owned(), number(own.opacity)));
        opacity
            .into_iter()
            .chain((own.tint != Color::WHITE).then(|| ("tint".to_owned(), String::from(own.tint).into())))
            .collect()
    }

    fn read_tiles(&mut self, name: &str, source: &tiled::TileLayer, own: &Inherited) -> Result<()> {
        let square = |origin: IVec2, size: IVec2| cells(IVec2::ZERO, size - 1).map(move |cell| origin + cell);
        let mut areas = match source {
            tiled::TileLayer::Finite(layer) => vec![(
                IVec2::ZERO,
                uvec2(layer.width(), layer.height()).min(UVec2::splat(MAX_COORDINATE as u32)).as_ivec2(),
            )],
            tiled::TileLayer::Infinite(layer) => layer
                .chunks()
                .map(|(at, _)| (IVec2::from(at).saturating_mul(IVec2::splat(16)), IVec2::splat(16)))
                .collect(),
        };
        areas.sort_by_key(|(origin, _)| (origin.y, origin.x));
        let mut layer = TileLayer { settings: Self::looks(own), ..TileLayer::default() };
        for (cell, tile) in areas
            .into_iter()
            .flat_map(|(origin, size)| square(origin, size))
            .filter_map(|cell| Some((cell, source.get_tile(cell.x, cell.y)?)))
        {
            if !self.tilesets.contains_key(&tile.tileset_index()) {
                let converted = self.convert(tile.get_tileset())?;
                self.tilesets.insert(tile.tileset_index(), converted);
            }
            let (tileset, flip) = (
                &self.tilesets[&tile.tileset_index()],
                Flip { horizontal: tile.flip_h, vertical: tile.flip_v, diagonal: tile.flip_d },
            );
            match tileset.cells.get(&tile.id()) {
                Some(&place) => layer.push(cell, &tileset.name, Tile::new(place).flipped(flip))?,
                None => self.leave_out(format!("tiles of the layer `{name}` that their tileset does not have")),
            }
        }
        let is_over = ["above", "foreground", "overhead", "over"]
            .iter()
            .any(|word| name.to_lowercase().split([' ', '_', '-']).any(|own| own == *word));
        // Once one layer covers the objects, all later ones must too, to stay in order.
        let is_above = is_over || self.map.layers.last().is_some_and(|last| last.settings.contains_key("above"));
        let offset = (own.offset != Vec2::ZERO)
            .then(|| ("offset", (own.offset / self.map.grid.as_vec2()).to_array().map(number).into()));
        let flags = [
            (!own.is_visible).then_some(("visible", false.into())),
            own.is_wall.then_some(("solid", true.into())),
            is_above.then_some(("above", true.into())),
        ];
        layer.settings.extend(
            flags.into_iter().chain([offset]).flatten().map(|(key, value): (&str, Value)| (key.to_owned(), value)),
        );
        self.last_layer = Some(self.map.add_layer(name, layer));
        Ok(())
    }

    fn read_image(&mut self, layer: &tiled::ImageLayer, own: &Inherited) -> Result<()> {
        let Some(image) = &layer.image else { return Ok(()) };
        if !own.is_visible {
            self.leave_out("hidden image layers");
            return Ok(());
        }
        let (picture, grid) = (self.picture(image)?.clone(), self.map.grid.as_vec2());
        let area = Rect::at(own.offset / grid, UVec2::from(picture.dimensions()).as_vec2() / grid);
        let name = self.add_picture(&image.source.file_stem().unwrap_or_default().to_string_lossy(), picture);
        let mut fields = Self::looks(own);
        let repeat = [[None, Some(json!("y"))], [Some(json!("x")), Some(json!(true))]][usize::from(layer.repeat_x)]
            [usize::from(layer.repeat_y)]
        .clone();
        let parallax = (own.parallax != Vec2::ONE).then(|| own.parallax.to_array().map(number).into());
        let others = [
            ("sprite", Some(name.into())),
            ("rect", Some(rect_value(area, &Value::Null))),
            ("repeat", repeat),
            ("parallax", parallax),
            ("over", self.last_layer.clone().map(Value::from)),
        ];
        fields.extend(others.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))));
        self.map.images.push(fields.into());
        Ok(())
    }
}
