//! The tile tools, and what they paint with.

mod ink;
mod panel;
mod stamp;
mod tileset_window;

use crate::canvas::{Phase, Stroke, Tool};
use crate::{Desk, Editor, Sight};
use action_rpg_engine::draw::{Paint, Painter};
use action_rpg_engine::level::{Edit, Layer, LayerKey, Level, Tile};
use action_rpg_engine::{Color, Error, IVec2, Rect, Result, SmolStr, Vec2};
use ink::{CellSet, Ink, swept};
use stamp::Stamp;

/// What the tile tools paint with, and on.
#[derive(Default)]
pub struct TileKit {
    pub layer: Option<LayerKey>,
    pub stamp: Stamp,
    tileset: SmolStr,
    /// Painted in place of the stamp.
    terrain: Option<SmolStr>,
    is_random: bool,
    /// How many cells the brush has beyond the first, each way.
    extra_size: i32,
    /// Where a drag over the tileset began.
    first_picked: IVec2,
    /// How often the tileset in the panel is doubled in size.
    sheet_zoom: f32,
    window: Option<tileset_window::TilesetWindow>,
}

fn cell_at(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

impl TileKit {
    /// Keeps to a layer, a tileset and a terrain that exist.
    pub fn follow(&mut self, sight: Sight) {
        let layers = sight.level.layers();
        self.layer =
            self.layer.filter(|&key| sight.level.layer(key).is_some()).or(layers.last().map(|layer| layer.key));
        if sight.assets.tilesets.get(&self.tileset).is_none() {
            let busiest = layers.iter().max_by_key(|layer| sight.level.tiles(layer.key).chunks().len());
            let used = busiest.iter().flat_map(|layer| &layer.settings.tilesets).map(SmolStr::as_str);
            let first = used
                .chain(sight.assets.tilesets.names().into_iter().rev())
                .find(|name| sight.assets.tilesets.get(name).is_some());
            self.choose_tileset(first.unwrap_or_default(), sight);
        }
    }

    fn choose_tileset(&mut self, name: &str, sight: Sight) {
        self.terrain = sight
            .assets
            .tilesets
            .get(name)
            .and_then(|tileset| tileset.data.terrains.first())
            .map(|terrain| terrain.name.clone());
        (self.tileset, self.stamp) = (name.into(), Stamp::default());
    }

    /// Erasing means what shows at `cell`: if that is another terrain than the chosen one, it takes that one's place.
    fn take_terrain_at(&mut self, cell: IVec2, sight: Sight) {
        let terrain = |layer: &Layer| {
            let tile = sight.level.tiles(layer.key).get(cell);
            let tileset =
                layer.settings.tilesets.get(tile.tileset()).filter(|name| name.eq_ignore_ascii_case(&self.tileset))?;
            Some(sight.assets.tilesets.get(tileset)?.get(tile)?.terrain.clone()).filter(|name| !name.is_empty())
        };
        if let Some(topmost) = sight.level.layers().iter().rev().find_map(terrain).filter(|_| self.terrain.is_some()) {
            self.terrain = Some(topmost);
        }
    }

    fn footprint(&self, tool: Tool) -> IVec2 {
        let is_stamp = tool == Tool::Brush && self.terrain.is_none() && !self.is_random && self.stamp.tiles.len() > 1;
        if is_stamp {
            self.stamp.size
        } else {
            IVec2::splat(1 + self.extra_size * i32::from(matches!(tool, Tool::Brush | Tool::Eraser)))
        }
    }

    fn ink(&self, erases: bool, anchor: IVec2) -> Ink {
        match &self.terrain {
            Some(name) => Ink::Terrain(name.clone(), !erases),
            None if erases => Ink::Nothing,
            None if self.is_random => Ink::Random(self.stamp.clone()),
            None => Ink::Stamp(self.stamp.clone(), anchor),
        }
    }

    /// The layer that the ink goes on, if it exists yet, and its name.
    fn target<'a>(&self, sight: Sight<'a>) -> (Option<&'a Layer>, SmolStr) {
        let terrains = sight.assets.tilesets.get(&self.tileset).into_iter().flat_map(|tileset| &tileset.data.terrains);
        match terrains
            .filter(|terrain| Some(&terrain.name) == self.terrain.as_ref())
            .map(|terrain| &terrain.layer)
            .find(|name| !name.is_empty())
        {
            Some(name) => (sight.level.layers().iter().find(|layer| layer.settings.name == *name), name.clone()),
            None => (self.layer.and_then(|key| sight.level.layer(key)), "tiles".into()),
        }
    }
}

impl Editor {
    pub(crate) fn use_tile_tool(&mut self, phase: Phase, stroke: Stroke, sight: Sight) {
        let (tool, size) = (self.canvas.tool, self.tiles.footprint(self.canvas.tool));
        let corner = |point: Vec2| cell_at(point - (size - 1).as_vec2() * 0.5);
        let (min, max) = (cell_at(stroke.area().min), cell_at(stroke.area().max));
        let (touched, anchor) = match (tool, phase) {
            (_, Phase::Release) if stroke.is_secondary || tool == Tool::Picker => {
                return self.pick_tiles(min, max, sight);
            }
            _ if stroke.is_secondary => return,
            (Tool::Brush | Tool::Eraser, Phase::Press | Phase::Drag) => {
                (swept(corner(stroke.previous), corner(stroke.now), size), corner(stroke.start))
            }
            (Tool::Block, Phase::Release) => (CellSet::new(min, max, true), min),
            (Tool::Fill, Phase::Press) => (self.flooded(cell_at(stroke.start), sight), cell_at(stroke.start)),
            _ => return,
        };
        let erases = tool == Tool::Eraser || stroke.shift;
        if erases && (phase == Phase::Press || tool == Tool::Block) {
            self.tiles.take_terrain_at(cell_at(stroke.start), sight);
        }
        let ink = self.tiles.ink(erases, anchor);
        let label =
            format!("{} {}", if erases { "Erase" } else { "Paint" }, self.tiles.terrain.as_deref().unwrap_or("tiles"));
        self.later(move |editor, desk| editor.paint(&label, &touched?, &ink, desk));
    }

    /// The cells like the one at `start`, as far as the level's tiles or the view reach. Variants of one terrain are alike.
    fn flooded(&self, start: IVec2, sight: Sight) -> Result<CellSet> {
        let painted = sight.level.picture_bounds().filter(|bounds| bounds.grown(-0.01).contains(start.as_vec2() + 0.5));
        let area = painted.unwrap_or(self.canvas.view().area());
        let (min, max) = (cell_at(area.min), area.max.ceil().as_ivec2() - 1);
        let Some(layer) = self.tiles.target(sight).0 else { return CellSet::new(min, max, true) };
        let (map, tilesets) = (sight.level.tiles(layer.key), sight.assets.tilesets_of(&layer.settings));
        let terrain = |tile: Tile| {
            tilesets
                .of(tile)?
                .get(tile)
                .filter(|data| !data.terrain.is_empty())
                .map(|data| (&data.terrain, data.corners))
        };
        let (first, first_terrain) = (map.get(start), terrain(map.get(start)));
        let is_alike = |tile| tile == first || (first_terrain.is_some() && terrain(tile) == first_terrain);
        Ok(CellSet::of_tiles(min, max, map, is_alike)?.joined_to(start))
    }

    fn paint(&mut self, label: &str, touched: &CellSet, ink: &Ink, desk: &mut Desk) -> Result<()> {
        let sight = desk.sight();
        let (layer, name) = self.tiles.target(sight);
        if let Some(layer) = layer.filter(|layer| !self.layers.is_editable(&Some(layer.key))) {
            return Err(Error::invalid(format!("The layer {} is locked or hidden", layer.settings.name)));
        }
        let tileset = sight.assets.tilesets.get(&self.tiles.tileset);
        let is_erasing = matches!(ink, Ink::Nothing | Ink::Terrain(_, false));
        match (layer, tileset) {
            (None, _) if is_erasing => return Ok(()),
            (_, None) if !is_erasing => {
                return Err(Error::invalid("There is no tileset yet: make one with Edit tileset"));
            }
            _ => {}
        }
        let later_layers: Vec<_> = tileset
            .iter()
            .flat_map(|tileset| &tileset.data.terrains)
            .map(|terrain| terrain.layer.clone())
            .skip_while(|own| *own != name)
            .collect();
        let (existing, tileset_name) = (layer.map(|layer| layer.key), self.tiles.tileset.clone());
        let mut key = existing;
        if !is_erasing {
            desk.document().edit(label, |level| with_tileset(level, &mut key, &name, &later_layers, &tileset_name))?;
        }
        let sight = desk.sight();
        let Some(layer) = key.and_then(|key| sight.level.layer(key)) else { return Ok(()) };
        let slot = layer
            .settings
            .tilesets
            .iter()
            .position(|own| own.eq_ignore_ascii_case(&tileset_name))
            .unwrap_or(usize::MAX);
        let edits = ink.edits(touched, sight.level, layer.key, sight.assets.tilesets.get(&tileset_name), slot);
        self.tiles.layer = key;
        desk.document().edit(label, |_| Ok(edits))
    }

    /// Takes up the tiles of the chosen layer or, where that has none, of the topmost that has.
    fn pick_tiles(&mut self, min: IVec2, max: IVec2, sight: Sight) {
        let max = max.min(min + 63);
        let chosen = self.tiles.layer.and_then(|key| sight.level.layer(key)).filter(|_| min != max);
        let layers = chosen
            .into_iter()
            .chain(sight.level.layers().iter().rev())
            .filter(|layer| !self.layers.hidden.contains(&Some(layer.key)));
        let mut found = layers.filter_map(|layer| {
            Some((
                layer,
                action_rpg_engine::cells(min, max)
                    .map(|cell| sight.level.tiles(layer.key).get(cell))
                    .find(|tile| !tile.is_empty())?,
            ))
        });
        let Some((layer, first)) = found.next() else { return };
        let own = |tile: Tile| if tile.tileset() == first.tileset() { tile.in_tileset(0) } else { Tile::EMPTY };
        self.tiles.stamp = Stamp::from_fn(max - min + 1, |cell| own(sight.level.tiles(layer.key).get(min + cell)));
        self.tiles.tileset = layer.settings.tilesets.get(first.tileset()).cloned().unwrap_or_default();
        (self.tiles.layer, self.tiles.terrain, self.tiles.is_random) = (Some(layer.key), None, false);
        if matches!(self.canvas.tool, Tool::Picker | Tool::Eraser) {
            self.canvas.tool = Tool::Brush;
        }
    }

    pub(crate) fn draw_tile_preview(&self, painter: &mut Painter, at: Vec2, sight: Sight, width: f32) {
        let (tool, size) = (self.canvas.tool, self.tiles.footprint(self.canvas.tool));
        let corner = cell_at(at - (size - 1).as_vec2() * 0.5);
        let dragged =
            self.canvas.stroke.filter(|stroke| stroke.is_secondary || matches!(tool, Tool::Block | Tool::Picker));
        let area = dragged.map_or(Rect::at(corner.as_vec2(), size.as_vec2()), |stroke| {
            Rect::between(stroke.area().min.floor(), stroke.area().max.floor() + 1.0)
        });
        let shows_stamp =
            tool == Tool::Brush && self.tiles.terrain.is_none() && !self.tiles.is_random && dragged.is_none();
        if let Some(tileset) = sight.assets.tilesets.get(&self.tiles.tileset).filter(|_| shows_stamp) {
            painter.tiled(
                tileset,
                &self.tiles.stamp.tiles,
                self.tiles.stamp.size.x as usize,
                corner,
                Paint::tint(Color::WHITE.faded(0.8)),
            );
        }
        // A terrain's edge falls in the middle of the cells round those that are painted.
        let area = area.grown(if self.tiles.terrain.is_some() && tool != Tool::Picker { 0.5 } else { 0.0 });
        let color = if tool == Tool::Eraser { Color::hex(0xff7060) } else { Color::GOLD };
        painter.rect(area, color.faded(0.15));
        painter.outline(area, width * 2.0, color);
    }
}

/// The edit that gives the layer `key` that tileset. If there is no such layer, one is made below the `later_layers`.
fn with_tileset(
    level: &mut Level,
    key: &mut Option<LayerKey>,
    name: &str,
    later_layers: &[SmolStr],
    tileset: &str,
) -> Result<Vec<Edit>> {
    let mut layers = level.layers().to_vec();
    if key.is_none() {
        let layer = level.new_layer(name)?;
        *key = Some(layer.key);
        layers.insert(
            layers
                .iter()
                .position(|other| later_layers.iter().any(|later| *later == other.settings.name))
                .unwrap_or(layers.len()),
            layer,
        );
    }
    for layer in layers.iter_mut().filter(|layer| {
        Some(layer.key) == *key && !layer.settings.tilesets.iter().any(|own| own.eq_ignore_ascii_case(tileset))
    }) {
        *layer = layer
            .with("tilesets", Some(&layer.settings.tilesets.iter().map(SmolStr::as_str).chain([tileset]).collect()))?;
    }
    Ok(vec![Edit::Layers(layers)])
}
