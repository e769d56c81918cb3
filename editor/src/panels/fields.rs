//! One field for each type of property.

use crate::{Editor, Sight};
use action_rpg_engine::kinds::{Property, PropertyType, rect_value};
use action_rpg_engine::level::{MAX_COORDINATE, RectData};
use action_rpg_engine::{Color, LevelSource, Rect, Vec2, json};
use egui::vec2;
use serde::Deserialize;
use serde_json::Value;

const LABEL_WIDTH: f32 = 78.0;

/// A new value for a property, or `None` to go back to its default.
pub type Change = Option<Value>;

/// A row with `label` on the left.
pub fn row<R>(
    ui: &mut egui::Ui,
    label: impl Into<egui::WidgetText>,
    help: &str,
    add: impl FnOnce(&mut egui::Ui) -> R,
) -> R {
    let row = ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 20.0), egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_width(LABEL_WIDTH);
            ui.add(egui::Label::new(label).truncate()).on_hover_text(help);
        });
        add(ui)
    });
    row.inner
}

/// Names a field for screen readers and scripts.
pub fn named(response: egui::Response, name: &str) -> egui::Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// A number to drag or type. What is not finite or not in `range` is refused.
pub fn number(
    ui: &mut egui::Ui,
    name: &str,
    mut value: f32,
    range: std::ops::RangeInclusive<f32>,
    speed: f32,
) -> Option<f32> {
    let (allowed, before) = (range.clone(), value);
    let parse = move |text: &str| {
        text.trim().replace(',', ".").parse::<f32>().ok().filter(|number| allowed.contains(number)).map(f64::from)
    };
    let field =
        egui::DragValue::new(&mut value).range(range).clamp_existing_to_range(false).speed(speed).custom_parser(parse);
    let field = field
        .custom_formatter(|number, _| action_rpg_engine::level::tidy(number as f32).to_string())
        .update_while_editing(false);
    named(ui.add(field), name).changed().then_some(value).filter(|&value| value != before)
}

/// Two numbers side by side.
pub fn pair(ui: &mut egui::Ui, names: [&str; 2], value: Vec2, least: f32) -> Option<(usize, f32)> {
    (0..2).fold(None, |changed, axis| {
        ui.weak(&names[axis].rsplit(' ').next().unwrap_or_default()[..1]);
        number(ui, names[axis], value[axis], least..=MAX_COORDINATE, 0.0625).map(|new| (axis, new)).or(changed)
    })
}

/// Text that only counts once the field is left.
pub fn deferred_text(ui: &mut egui::Ui, name: &str, text: String, width: f32) -> Option<String> {
    let id = ui.make_persistent_id(name);
    let mut typed = ui.data_mut(|data| data.remove_temp::<String>(id)).unwrap_or_else(|| text.clone());
    let response =
        named(ui.add(egui::TextEdit::singleline(&mut typed).id(id.with("field")).desired_width(width)), name);
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    }
    (response.lost_focus() && typed != text).then_some(typed)
}

fn area_field(ui: &mut egui::Ui, name: &str, value: &Value, near: Vec2) -> Option<Value> {
    let Ok(area) = RectData::deserialize(value).map(RectData::rect) else {
        return ui
            .button(format!("Add {name}"))
            .clicked()
            .then(|| rect_value(Rect::at(near.round() - 2.0, Vec2::splat(4.0)), &Value::Null));
    };
    let (mut min, mut size) = (area.min, area.size());
    ui.vertical(|ui| {
        ui.horizontal(|ui| pair(ui, ["area x", "area y"], min, -MAX_COORDINATE).map(|(axis, new)| min[axis] = new));
        ui.horizontal(|ui| pair(ui, ["area width", "area height"], size, 0.01).map(|(axis, new)| size[axis] = new));
    });
    ((min, size) != (area.min, area.size())).then(|| rect_value(Rect::at(min, size), value))
}

impl Editor {
    /// A button that opens a searchable list. `names` is only called while that is open.
    pub(crate) fn pick_name(
        &mut self,
        ui: &mut egui::Ui,
        id: &str,
        current: &str,
        sight: Sight,
        are_sprites: bool,
        names: impl FnOnce() -> Vec<String>,
    ) -> Option<String> {
        let shown = if current.is_empty() { "(none)" } else { current };
        let button = named(
            ui.add_sized(
                [(ui.available_width() - 30.0).clamp(60.0, 220.0), 20.0],
                egui::Button::new(shown).right_text("…").truncate(),
            ),
            id,
        );
        if button.clicked() {
            self.panels.list_search.clear();
        }
        let popup = egui::Popup::menu(&button).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        let list = popup.show(|ui| {
            ui.set_width(220.0);
            ui.add(egui::TextEdit::singleline(&mut self.panels.list_search).hint_text("Search")).request_focus();
            let search = self.panels.list_search.to_lowercase();
            let names: Vec<_> = names().into_iter().filter(|name| name.to_lowercase().contains(&search)).collect();
            let mut picked = names.first().filter(|_| ui.input(|input| input.key_pressed(egui::Key::Enter))).cloned();
            egui::ScrollArea::vertical()
                .max_height(320.0)
                .min_scrolled_height(320.0)
                .auto_shrink([false, true])
                .show_rows(ui, 24.0, names.len(), |ui, rows| {
                    for name in &names[rows] {
                        let entry = ui.add(
                            egui::Button::selectable(name == current, name.as_str())
                                .min_size(vec2(ui.available_width(), 24.0)),
                        );
                        if are_sprites {
                            self.pictures.paint_sprite(
                                ui,
                                sight.assets,
                                name,
                                entry.rect.with_min_x(entry.rect.max.x - 32.0),
                            );
                        }
                        picked = entry.clicked().then(|| name.clone()).or(picked.take());
                    }
                });
            picked.inspect(|_| ui.close())
        });
        list?.inner
    }

    /// The row of one property, whose `value` is the default unless `is_set`. New areas go `near` that point.
    pub(super) fn field(
        &mut self,
        ui: &mut egui::Ui,
        property: &Property,
        value: &Value,
        is_set: bool,
        near: Vec2,
        sight: Sight,
    ) -> Option<Change> {
        let label = egui::RichText::new(property.name);
        row(ui, if is_set { label.color(crate::theme::ACCENT) } else { label }, property.help, |ui| {
            let new = self.value_field(ui, property, value, near, sight);
            let is_reset = is_set
                && named(ui.small_button("×"), &format!("Reset {}", property.name))
                    .on_hover_text("Back to the default")
                    .clicked();
            // An object stores only what it overrides.
            let is_default = |new: &Value| *new == property.default || (new == "" && property.default.is_null());
            new.map(|new| Some(new).filter(|new| !is_default(new))).or(is_reset.then_some(None))
        })
    }

    fn value_field(
        &mut self,
        ui: &mut egui::Ui,
        property: &Property,
        value: &Value,
        near: Vec2,
        sight: Sight,
    ) -> Option<Value> {
        let (name, mut text, amount) =
            (property.name, value.as_str().unwrap_or_default().to_owned(), value.as_f64().unwrap_or_default() as f32);
        let width = ui.available_width() - 38.0;
        match property.kind {
            PropertyType::Bool => {
                let mut is_on = value.as_bool().unwrap_or_default();
                named(ui.checkbox(&mut is_on, ""), name).changed().then(|| is_on.into())
            }
            PropertyType::Integer(min, max) => number(ui, name, amount, min as f32..=max as f32, 0.05)
                .map(f32::round)
                .filter(|&new| new != amount)
                .map(json::number),
            PropertyType::Number(min, max) => number(ui, name, amount, min..=max, ((max - min) / 200.0).min(0.05))
                .map(action_rpg_engine::level::tidy)
                .map(json::number),
            PropertyType::Text => named(ui.add(egui::TextEdit::singleline(&mut text).desired_width(width)), name)
                .changed()
                .then(|| text.into()),
            PropertyType::Paragraphs => {
                named(ui.add(egui::TextEdit::multiline(&mut text).desired_width(width).desired_rows(2)), name)
                    .changed()
                    .then(|| text.into())
            }
            PropertyType::Color => {
                let [r, g, b, _] = Color::deserialize(value).unwrap_or_default().0;
                let mut rgb = [r, g, b];
                named(ui.color_edit_button_srgb(&mut rgb), name)
                    .changed()
                    .then(|| String::from(Color([rgb[0], rgb[1], rgb[2], 255])).into())
            }
            PropertyType::Rect => area_field(ui, name, value, near),
            PropertyType::Link => {
                self.link_field(ui, name, &text, sight);
                None
            }
            kind => self
                .pick_name(ui, name, &text, sight, kind == PropertyType::Sprite, || choices(kind, sight))
                .map(|picked| if picked == NOTHING { "".into() } else { picked.into() }),
        }
    }

    fn link_field(&mut self, ui: &mut egui::Ui, property: &'static str, id: &str, sight: Sight) {
        let target = self.panels.index.by_id.get(id).first().and_then(|&key| sight.level.object(key));
        let current = target
            .map_or_else(|| if id.is_empty() { String::new() } else { format!("missing: {id}") }, super::lists::title);
        // Named objects come first, since they are what is usually meant.
        let candidates = || {
            let (named, others): (Vec<_>, Vec<_>) =
                sight.level.objects().partition(|(_, object)| !object.name().is_empty());
            named.into_iter().chain(others).take(5000)
        };
        let picked = self.pick_name(ui, property, &current, sight, false, || {
            candidates().map(|(_, object)| super::lists::title(object)).collect()
        });
        if let Some((key, _)) =
            picked.and_then(|picked| candidates().find(|(_, object)| super::lists::title(object) == picked))
        {
            self.link(property, key, sight.level);
        }
    }
}

const NOTHING: &str = "(none)";

fn choices(kind: PropertyType, sight: Sight) -> Vec<String> {
    let assets = sight.assets;
    let owned = |names: Vec<&str>| names.into_iter().map(String::from).collect::<Vec<_>>();
    let names = match kind {
        PropertyType::Choice(words) => return owned(words.to_vec()),
        PropertyType::Sprite => owned(assets.sheets.names()),
        PropertyType::Sound => owned(assets.sounds.names()),
        PropertyType::Music => owned(assets.musics.names()),
        PropertyType::Shader => owned(assets.shaders.names()),
        PropertyType::Level => LevelSource::names(&assets.files),
        list => sight.host.names(list, assets),
    };
    [NOTHING.to_owned()].into_iter().chain(names).collect()
}
