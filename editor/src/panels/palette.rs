use crate::canvas::Tool;
use crate::files::{Dialog, Naming};
use crate::{Editor, Sight};
use action_rpg_engine::SmolStr;
use action_rpg_engine::kinds::Kind;
use egui::{FontId, vec2};

const CELL: egui::Vec2 = vec2(58.0, 56.0);

impl Editor {
    /// Every category: the file's own list first, then the kinds, then any other that is in use.
    pub(crate) fn category_names(&self, sight: Sight) -> Vec<SmolStr> {
        let listed = sight.level.header().categories().unwrap_or_default().iter();
        let all = listed
            .chain(sight.kinds.all().iter().map(|kind| &kind.name))
            .chain(self.panels.index.categories.keys())
            .chain([&self.category]);
        let mut seen = std::collections::BTreeSet::new();
        all.filter(|name| seen.insert(name.to_lowercase())).cloned().collect()
    }

    pub(super) fn show_palette(&mut self, ui: &mut egui::Ui, sight: Sight) {
        ui.add(
            egui::TextEdit::singleline(&mut self.panels.kind_search)
                .hint_text("Search kinds")
                .desired_width(f32::INFINITY),
        );
        let search = self.panels.kind_search.trim().to_lowercase();
        let mut groups: Vec<(&str, Vec<&Kind>)> = Vec::new();
        let is_named = |kind: &&Kind| format!("{} {}", kind.name, kind.group).to_lowercase().contains(&search);
        let goes_by_help = !sight.kinds.all().iter().any(|kind| is_named(&kind));
        for kind in sight
            .kinds
            .all()
            .iter()
            .filter(|kind| is_named(kind) || (goes_by_help && kind.help.to_lowercase().contains(&search)))
        {
            match groups.iter_mut().find(|(group, _)| *group == kind.group) {
                Some((_, kinds)) => kinds.push(kind),
                None => groups.push((&kind.group, vec![kind])),
            }
        }
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if groups.is_empty() {
                ui.weak("No kind matches.");
            }
            for (group, kinds) in groups {
                ui.weak(group);
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
                    kinds.into_iter().for_each(|kind| self.show_kind(ui, kind, sight));
                });
            }
            ui.weak("Other categories");
            ui.horizontal_wrapped(|ui| {
                for name in self
                    .category_names(sight)
                    .into_iter()
                    .filter(|name| sight.kinds.get(name).is_none() && name.to_lowercase().contains(&search))
                {
                    if ui
                        .selectable_label(name == self.category, name.as_str())
                        .on_hover_text("The game has no kind of this name. F2 renames it.")
                        .clicked()
                    {
                        self.category = name;
                        self.use_tool(Tool::Rect, sight);
                    }
                }
                if ui.button("New category…").on_hover_text("A category that the game has no kind for").clicked() {
                    self.dialog = Some(Dialog::name(Naming::NewCategory, ""));
                }
            });
        });
    }

    fn show_kind(&mut self, ui: &mut egui::Ui, kind: &Kind, sight: Sight) {
        let is_chosen = kind.name.eq_ignore_ascii_case(&self.category)
            && matches!(self.canvas.tool, Tool::Place | Tool::Rect | Tool::Line);
        let response = ui.allocate_response(CELL, egui::Sense::click());
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_chosen, &kind.name));
        if ui.is_rect_visible(response.rect) {
            let visuals = ui.style().interact_selectable(&response, is_chosen);
            ui.painter().rect_filled(response.rect, 4.0, visuals.weak_bg_fill);
            self.pictures.paint_kind(
                ui,
                sight.assets,
                kind,
                egui::Rect::from_min_size(response.rect.min + vec2(3.0, 3.0), vec2(CELL.x - 6.0, 38.0)),
            );
            let mut name = egui::text::LayoutJob::simple_singleline(
                kind.name.to_string(),
                FontId::proportional(10.0),
                visuals.text_color(),
            );
            name.wrap = egui::text::TextWrapping::truncate_at_width(CELL.x - 2.0);
            let galley = ui.painter().layout_job(name);
            ui.painter().galley(
                response.rect.center_bottom() - vec2(galley.size().x / 2.0, 14.0),
                galley,
                visuals.text_color(),
            );
        }
        if response.on_hover_text(format!("{}\n{}", kind.name, kind.help)).clicked() {
            self.category = kind.name.clone();
            if !matches!(self.canvas.tool, Tool::Rect | Tool::Line)
                || kind.geometry != action_rpg_engine::kinds::Geometry::Any
            {
                self.use_tool(Tool::Place, sight);
            }
        }
    }
}
