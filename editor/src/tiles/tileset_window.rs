//! The window that makes a tileset of a PNG. Each change is written to its `.tileset.json` at once.

use super::panel::Sheet;
use crate::theme::{self, ACCENT, ERROR, LINK};
use crate::{Editor, Sight};
use action_rpg_engine::assets::{Quarters, TileData, Tileset, decode_png};
use action_rpg_engine::level::Tile;
use action_rpg_engine::physics::Height;
use action_rpg_engine::{Error, Rect, Result, SmolStr, UVec2, Vec2, json};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mode {
    #[default]
    Solid,
    Terrain,
    Animation,
}

#[derive(Default)]
pub struct TilesetWindow {
    name: SmolStr,
    mode: Mode,
    height: Height,
    terrain: SmolStr,
    animated: Option<Tile>,
    /// Whether the drag under way sets quarters or clears them.
    sets: bool,
    typed_terrain: String,
    typed_path: String,
    /// Each file's text before each gesture.
    undo: Vec<(String, String)>,
    is_in_gesture: bool,
    is_hovered: bool,
}

impl TilesetWindow {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    fn path(&self) -> String {
        format!("sprites/{}.tileset.json", self.name)
    }
}

fn quarter_area(tile: Tile, quarter: u8) -> Rect {
    Rect::at(tile.cell().as_vec2() + Vec2::new(f32::from(quarter & 1), f32::from(quarter >> 1)) * 0.5, Vec2::splat(0.5))
}

impl Editor {
    /// Takes back the last change to a tileset, if the pointer is over its window.
    pub(crate) fn undo_tileset(&mut self) -> bool {
        let Some(window) = self.tiles.window.as_mut().filter(|window| window.is_hovered) else { return false };
        window.undo.pop().into_iter().for_each(|(path, text)| self.write_file(path, text.into_bytes()));
        true
    }

    /// Changes the file, keeping the bytes of all else in it.
    fn change_tileset(&mut self, window: &mut TilesetWindow, sight: Sight, change: impl FnOnce(&mut Value)) {
        let changed = sight.assets.files.read_text(&window.path()).and_then(|old| {
            let mut value = json::parse(&old)?;
            change(&mut value);
            Ok((json::patch(&old, &value)?, old))
        });
        match changed {
            Ok((new, old)) if new == old => {}
            Ok((new, old)) => {
                window.undo.extend((!std::mem::replace(&mut window.is_in_gesture, true)).then(|| (window.path(), old)));
                self.write_file(window.path(), new.into_bytes());
            }
            Err(error) => self.later(|_, _| Err(error)),
        }
    }

    fn change_tile(
        &mut self,
        window: &mut TilesetWindow,
        tileset: &Tileset,
        tile: Tile,
        sight: Sight,
        change: impl FnOnce(&mut TileData),
    ) {
        let old = tileset.get(tile).cloned().unwrap_or_default();
        let mut new = old.clone();
        change(&mut new);
        let fields =
            |data| serde_json::to_value(data).ok().and_then(|value| value.as_object().cloned()).unwrap_or_default();
        self.change_tileset(window, sight, |file| {
            let mut own = file["tiles"][tile.to_string()].as_object().cloned().unwrap_or_default();
            let (old, new) = (fields(&old), fields(&new));
            own.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
            own.extend(new);
            file["tiles"][tile.to_string()] = own.into();
            file["tiles"].as_object_mut().into_iter().for_each(|tiles| tiles.retain(|_, data| *data != json!({})));
        });
    }

    pub(crate) fn show_tileset_window(&mut self, egui: &egui::Context, sight: Sight) {
        let Some(mut window) = self.tiles.window.take() else { return };
        let mut is_open = true;
        window.is_in_gesture &= egui.input(|input| input.pointer.any_down());
        let frame = egui::Window::new("Tileset")
            .open(&mut is_open)
            .default_size([640.0, 480.0])
            .default_pos([280.0, 90.0])
            .collapsible(false);
        let shown = frame.show(egui, |ui| {
            self.show_source(ui, &mut window, sight);
            ui.separator();
            match sight.assets.tilesets.get(&window.name) {
                Some(tileset) => self.show_tileset(ui, &mut window, tileset, sight),
                None if sight.assets.sheets.get(&window.name).is_some() && ui.button("Make it a tileset").clicked() => {
                    let side = sight
                        .assets
                        .sheets
                        .get(&window.name)
                        .map_or(16, |sheet| sheet.size().min_element().min(sight.assets.texels_per_unit as u32));
                    self.write_file(
                        window.path(),
                        format!("{{\n  \"tileSize\": {side},\n  \"terrains\": [],\n  \"tiles\": {{}}\n}}\n")
                            .into_bytes(),
                    );
                    let name = window.name.clone();
                    self.later(move |editor, desk| {
                        editor.tiles.choose_tileset(&name, desk.sight());
                        Ok(())
                    });
                }
                None => {}
            }
        });
        window.is_hovered =
            shown.is_some_and(|shown| egui.pointer_latest_pos().is_some_and(|at| shown.response.rect.contains(at)));
        self.tiles.window = is_open.then_some(window);
    }

    fn show_source(&mut self, ui: &mut egui::Ui, window: &mut TilesetWindow, sight: Sight) {
        ui.horizontal(|ui| {
            ui.label("Picture");
            let names = || sight.assets.sheets.names().into_iter().map(String::from).collect();
            self.pick_name(ui, "picture", &window.name.clone(), sight, true, names)
                .into_iter()
                .for_each(|name| window.name = name.into());
            ui.add(
                egui::TextEdit::singleline(&mut window.typed_path)
                    .hint_text("or the path of any PNG")
                    .desired_width(200.0),
            );
            if ui.button("Import").on_hover_text("Copy that PNG into sprites/tiles/").clicked() {
                match import(window.typed_path.trim(), sight) {
                    Ok((name, bytes)) => {
                        self.write_file(format!("sprites/{name}.png"), bytes);
                        window.name = name.into();
                    }
                    Err(error) => self.later(|_, _| Err(error)),
                }
            }
        });
    }

    fn show_tileset(&mut self, ui: &mut egui::Ui, window: &mut TilesetWindow, tileset: &Tileset, sight: Sight) {
        ui.horizontal(|ui| {
            let (data, most) = (&tileset.data, tileset.picture.region.size().min_element() as u32);
            let fields = [
                ("Tile size ", "tileSize", data.tile_size, 4..=most.saturating_sub(data.margin).max(data.tile_size)),
                ("Margin ", "margin", data.margin, 0..=most.saturating_sub(data.tile_size).max(data.margin)),
                ("Spacing ", "spacing", data.spacing, 0..=most),
            ];
            for (label, key, mut value, range) in fields {
                if ui
                    .add(egui::DragValue::new(&mut value).range(range).prefix(label).update_while_editing(false))
                    .on_hover_text("In texels")
                    .changed()
                {
                    self.change_tileset(window, sight, |file| file[key] = value.into());
                }
            }
            ui.separator();
            [Mode::Solid, Mode::Terrain, Mode::Animation]
                .into_iter()
                .for_each(|mode| _ = ui.selectable_value(&mut window.mode, mode, format!("{mode:?}")));
        });
        ui.horizontal_wrapped(|ui| self.show_mode(ui, window, tileset, sight));
        ui.weak("Changes are saved at once. Ctrl+Z over this window takes them back.");
        egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let sheet = self.show_sheet(ui, "Tiles of the picture", tileset, 32.0);
            paint_marks(ui.painter(), &sheet, window, tileset);
            let Some(at) = sheet.pressed_at() else { return };
            let (tile, is_first) = (Tile::new(at.as_uvec2()), ui.input(|input| input.pointer.any_pressed()));
            let quarter = (at.fract() * 2.0).as_uvec2().dot(UVec2::new(1, 2));
            self.press_tile(
                window,
                tileset,
                tile,
                if ui.input(|input| input.modifiers.shift) { Quarters::ALL.0 } else { 1 << quarter },
                is_first,
                sight,
            );
        });
    }

    fn press_tile(
        &mut self,
        window: &mut TilesetWindow,
        tileset: &Tileset,
        tile: Tile,
        bits: u8,
        is_first: bool,
        sight: Sight,
    ) {
        let data = tileset.get(tile).cloned().unwrap_or_default();
        let old = if window.mode == Mode::Solid {
            data.solid.0
        } else {
            data.corners.0 * u8::from(data.terrain == window.terrain)
        };
        if is_first {
            window.sets = old & bits != bits;
        }
        let (new, height, terrain) =
            (Quarters(if window.sets { old | bits } else { old & !bits }), window.height, window.terrain.clone());
        match window.mode {
            Mode::Animation => window.animated = Some(tile),
            _ if new.0 == old => {}
            Mode::Solid => self.change_tile(window, tileset, tile, sight, |data| {
                (data.solid, data.height) = (new, Some(height).filter(|&height| height != Height::Full && new.0 != 0))
            }),
            Mode::Terrain if terrain.is_empty() => {}
            Mode::Terrain => self.change_tile(window, tileset, tile, sight, |data| {
                (data.corners, data.terrain) = (new, if new.0 == 0 { SmolStr::default() } else { terrain })
            }),
        }
    }

    fn show_mode(&mut self, ui: &mut egui::Ui, window: &mut TilesetWindow, tileset: &Tileset, sight: Sight) {
        match (window.mode, window.animated) {
            (Mode::Solid, _) => {
                for (height, label, help) in [
                    (Height::Full, "Wall", "Stops everything"),
                    (Height::Low, "Low", "Lets shots and flyers pass"),
                    (Height::Hazard, "Hole", "Can be fallen into"),
                ] {
                    ui.radio_value(&mut window.height, height, label).on_hover_text(help);
                }
                ui.label("Click or drag over quarters; with Shift, whole tiles.");
            }
            (Mode::Terrain, _) => {
                tileset.data.terrains.iter().for_each(|terrain| {
                    _ = ui.selectable_value(&mut window.terrain, terrain.name.clone(), terrain.name.as_str())
                });
                ui.add(
                    egui::TextEdit::singleline(&mut window.typed_terrain).hint_text("new terrain").desired_width(90.0),
                );
                let name = window.typed_terrain.trim().to_owned();
                if ui
                    .add_enabled(
                        !name.is_empty() && tileset.data.terrains.iter().all(|own| own.name != name),
                        egui::Button::new("Add terrain"),
                    )
                    .clicked()
                {
                    (window.terrain, window.typed_terrain) = (name.as_str().into(), String::new());
                    self.change_tileset(window, sight, |file| {
                        file["terrains"] = file["terrains"]
                            .as_array()
                            .into_iter()
                            .flatten()
                            .cloned()
                            .chain([json!({"name": name, "layer": name})])
                            .collect();
                    });
                }
                ui.label("Click each corner of each tile that is of that terrain.");
            }
            (Mode::Animation, None) => _ = ui.label("Click the first frame. The others are the tiles to its right."),
            (Mode::Animation, Some(tile)) => {
                let data = tileset.get(tile).cloned().unwrap_or_default();
                let (mut count, mut ms) = (data.frames.len().max(1) as u32, data.ms.unwrap_or(200));
                let most = tileset.cells.x.saturating_sub(tile.cell().x).max(count);
                if ui.add(egui::DragValue::new(&mut count).range(1..=most).prefix("Frames ")).changed() {
                    let frames = (0..count)
                        .filter(|_| count > 1)
                        .map(|index| Tile::new(tile.cell() + UVec2::X * index))
                        .collect();
                    self.change_tile(window, tileset, tile, sight, |data| data.frames = frames);
                }
                if ui.add(egui::DragValue::new(&mut ms).range(10..=10_000).suffix(" ms each")).changed() {
                    self.change_tile(window, tileset, tile, sight, |data| {
                        (data.ms, data.durations) = (Some(ms), Vec::new())
                    });
                }
            }
        }
    }
}

fn paint_marks(painter: &egui::Painter, sheet: &Sheet, window: &TilesetWindow, tileset: &Tileset) {
    let cell = |tile: Tile| sheet.area(Rect::at(tile.cell().as_vec2(), Vec2::ONE));
    let all = action_rpg_engine::cells(Default::default(), tileset.cells.min(UVec2::splat(128)).as_ivec2() - 1)
        .map(|at| cell(Tile::new(at.as_uvec2())));
    all.filter(|area| painter.clip_rect().intersects(*area))
        .for_each(|area| theme::outline(painter, area, 1.0, egui::Color32::from_black_alpha(60)));
    for (&tile, data) in &tileset.data.tiles {
        let (quarters, color) = match window.mode {
            Mode::Solid => {
                (data.solid.0, if data.height.is_some_and(|height| height != Height::Full) { ACCENT } else { ERROR })
            }
            Mode::Terrain => (data.corners.0 * u8::from(data.terrain == window.terrain), LINK),
            Mode::Animation => (Quarters::ALL.0 * u8::from(!data.frames.is_empty()), LINK),
        };
        (0..4).filter(|quarter| quarters >> quarter & 1 == 1).for_each(|quarter| {
            _ = painter.rect_filled(
                sheet.area(quarter_area(tile, quarter)).shrink(1.0),
                2.0,
                color.gamma_multiply(0.55),
            )
        });
    }
    if let Some(tile) = window.animated.filter(|_| window.mode == Mode::Animation) {
        tileset
            .get(tile)
            .into_iter()
            .flat_map(|data| &data.frames)
            .chain([&tile])
            .for_each(|&frame| theme::outline(painter, cell(frame), 2.0, ACCENT));
    }
}

/// The name that the PNG at `path` would have in the project, and its content.
fn import(path: &str, sight: Sight) -> Result<(String, Vec<u8>)> {
    let file = std::path::Path::new(path);
    let bytes = action_rpg_engine::assets::read_bytes(file)
        .and_then(|bytes| decode_png(&bytes).map(|_| bytes))
        .map_err(|error| error.in_file(path))?;
    let name = format!("tiles/{}", file.file_stem().unwrap_or_default().to_string_lossy());
    if sight.assets.sheets.get(&name).is_some() {
        Err(Error::invalid(format!("There is already a sprites/{name}.png")))
    } else {
        Ok((name, bytes))
    }
}
