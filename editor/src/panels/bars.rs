//! The menus, the toolbar and the status bar.

use crate::actions::Action;
use crate::canvas::Tool;
use crate::objects::Alignment;
use crate::theme::{ACCENT, WARNING};
use crate::{Editor, Sight};
use egui::{Align, Layout, RichText};

const ALIGNMENTS: [(&str, Alignment); 6] = [
    ("Left", Alignment(0, 0.0)),
    ("Centre", Alignment(0, 0.5)),
    ("Right", Alignment(0, 1.0)),
    ("Top", Alignment(1, 0.0)),
    ("Middle", Alignment(1, 0.5)),
    ("Bottom", Alignment(1, 1.0)),
];

impl Editor {
    fn entries(&mut self, ui: &mut egui::Ui, entries: &[(&str, Action)], sight: Sight) {
        entries.iter().for_each(|&(label, action)| self.entry(ui, label, action, sight));
    }

    /// What both the Edit menu and the context menu offer.
    pub(crate) fn object_entries(&mut self, ui: &mut egui::Ui, sight: Sight) {
        self.entries(ui, &[("Cut", Action::Cut), ("Copy", Action::Copy)], sight);
        let shortcut = ui.ctx().format_shortcut(&egui::KeyboardShortcut::new(egui::Modifiers::COMMAND, egui::Key::V));
        if ui
            .add_enabled(!self.panels.clipboard.is_empty(), egui::Button::new("Paste").shortcut_text(shortcut))
            .clicked()
        {
            self.paste_at_cursor(&self.panels.clipboard.clone(), sight);
        }
        self.entries(
            ui,
            &[("Duplicate", Action::Duplicate), ("Rename…", Action::Rename), ("Save as kind…", Action::SaveAsKind)],
            sight,
        );
        ui.add_enabled_ui(self.selection.len() > 1, |ui| {
            ui.menu_button("Align", |ui| {
                for (label, alignment) in ALIGNMENTS {
                    if ui.button(label).clicked() {
                        self.align(alignment, sight.level);
                    }
                }
            });
        });
    }

    pub(super) fn show_menus(&mut self, ui: &mut egui::Ui, sight: Sight) {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.menu_button("File", |ui| {
                self.entries(
                    ui,
                    &[("New level…", Action::New), ("Open level…", Action::Open), ("Import map…", Action::Import)],
                    sight,
                );
                ui.separator();
                self.entries(
                    ui,
                    &[("Save", Action::Save), ("Save as…", Action::SaveAs), ("Rename level…", Action::RenameLevel)],
                    sight,
                );
                ui.separator();
                self.entries(ui, &[("Save and play", Action::SaveAndPlay), ("Quit", Action::Quit)], sight);
            });
            ui.menu_button("Edit", |ui| {
                self.entries(ui, &[("Undo", Action::Undo), ("Redo", Action::Redo)], sight);
                ui.separator();
                self.entries(ui, &[("Select all", Action::SelectAll), ("Delete", Action::Delete)], sight);
                self.object_entries(ui, sight);
            });
            ui.menu_button("View", |ui| {
                self.entries(
                    ui,
                    &[
                        ("Zoom in", Action::Zoom(1.1)),
                        ("Zoom out", Action::Zoom(1.0 / 1.1)),
                        ("Fit selection or level", Action::ShowAll),
                    ],
                    sight,
                );
                ui.separator();
                self.entries(
                    ui,
                    &[("Toggle grid", Action::Grid), ("Toggle snapping", Action::Snap), ("Keep help up", Action::Help)],
                    sight,
                );
            });
            ui.menu_button("Run", |ui| {
                let pause = if sight.host.is_paused() { "Unpause" } else { "Pause" };
                self.entries(
                    ui,
                    &[
                        ("Play", Action::Play),
                        ("Play from cursor", Action::PlayFromCursor),
                        (pause, Action::Pause),
                        ("Single step", Action::Step),
                    ],
                    sight,
                );
            });
        });
    }

    pub(super) fn action_button(
        &mut self,
        ui: &mut egui::Ui,
        button: egui::Button,
        help: &str,
        action: Action,
        sight: Sight,
    ) {
        let help = format!("{help} ({})", action.shortcut(ui.ctx()));
        if ui.add_enabled(self.is_enabled(action, sight), button).on_hover_text(help).clicked() {
            self.perform(action, ui.ctx(), sight);
        }
    }

    pub(super) fn show_toolbar(&mut self, ui: &mut egui::Ui, sight: Sight) {
        ui.horizontal(|ui| {
            for tool in Tool::ALL {
                if tool == Tool::Brush {
                    ui.separator();
                }
                let (name, help) = tool.help();
                self.action_button(
                    ui,
                    egui::Button::new(name).selected(self.canvas.tool == tool),
                    help,
                    Action::Use(tool),
                    sight,
                );
            }
            ui.separator();
            self.action_button(
                ui,
                egui::Button::new("Snap").selected(self.canvas.snaps),
                "Snap to the grid",
                Action::Snap,
                sight,
            );
            self.action_button(
                ui,
                egui::Button::new("Grid").selected(self.canvas.shows_grid),
                "Show the grid",
                Action::Grid,
                sight,
            );
            let describe = |grid: f32| if grid < 1.0 { format!("1/{}", 1.0 / grid) } else { grid.to_string() };
            let sizes = egui::ComboBox::from_id_salt("grid")
                .width(52.0)
                .selected_text(describe(self.canvas.grid))
                .show_ui(ui, |ui| {
                    (-4..=6)
                        .map(|power| 2.0_f32.powi(power))
                        .for_each(|grid| _ = ui.selectable_value(&mut self.canvas.grid, grid, describe(grid)));
                });
            sizes.response.on_hover_text("The grid's spacing, in units (Ctrl+wheel)");
            ui.separator();
            self.action_button(ui, egui::Button::new("Undo"), "Take back the last change", Action::Undo, sight);
            self.action_button(ui, egui::Button::new("Redo"), "Make it again", Action::Redo, sight);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let play = egui::Button::new(RichText::new("Play").color(egui::Color32::BLACK).strong())
                    .fill(ACCENT)
                    .min_size(egui::vec2(64.0, 0.0));
                self.action_button(ui, play, "Back to the game, with every edit in it", Action::Play, sight);
                self.action_button(ui, egui::Button::new("Save"), "Save this level", Action::Save, sight);
            });
        });
        ui.add_space(2.0);
    }

    pub(super) fn show_status(&mut self, ui: &mut egui::Ui, sight: Sight, notice: Option<&str>) {
        ui.horizontal(|ui| {
            ui.strong(sight.document.source().name());
            if sight.document.is_unsaved() {
                ui.colored_label(WARNING, "Unsaved")
            } else {
                ui.weak("Saved")
            };
            ui.separator();
            let position = self.canvas.cursor.map_or(String::new(), |at| format!("{:.2}, {:.2}", at.x, at.y));
            ui.add_sized([110.0, 16.0], egui::Label::new(position)).on_hover_text("The pointer's position, in units");
            ui.separator();
            ui.label(format!("Zoom {:.0}%", self.canvas.zoom / sight.assets.texels_per_unit * 100.0));
            ui.separator();
            ui.label(format!("Objects: {}, selected: {}", sight.level.object_count(), self.selection.len()));
            if matches!(self.canvas.tool, Tool::Place | Tool::Rect | Tool::Line) {
                ui.separator();
                ui.label(format!("Drawing: {}", self.category));
            }
            ui.separator();
            ui.add(egui::Label::new(RichText::new(notice.unwrap_or_default()).color(ACCENT)).truncate());
        });
    }
}
