//! The lists: objects, history, problems, and the running game's numbers.

use super::fields::{named, number, row};
use crate::actions::Action;
use crate::theme::{ERROR, WARNING};
use crate::{Editor, Sight, Variable};
use action_rpg_engine::kinds::{Problem, Severity};
use action_rpg_engine::level::{Object, ObjectKey};
use egui::RichText;

const ROW: f32 = 20.0;

/// What lists call an object.
pub fn title(object: &Object) -> String {
    let at = object.shape().upright().min;
    format!("{} {}  ({:.1}, {:.1})", object.category(), object.name(), at.x, at.y)
}

/// A problem without its object's index in the file, since a click leads there.
fn in_short(problem: &Problem) -> String {
    let message = problem.message.split_once(" (").filter(|_| problem.object.is_some());
    message.map_or_else(|| problem.message.clone(), |(_, rest)| rest.replacen("):", ":", 1))
}

/// A scrolling list that lays out only the rows in view. Returns the index of the one that was clicked.
fn list(ui: &mut egui::Ui, id: &str, count: usize, mut entry: impl FnMut(usize) -> (RichText, bool)) -> Option<usize> {
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    egui::ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(ROW).show_rows(
        ui,
        ROW,
        count,
        |ui, rows| {
            ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
                for index in rows {
                    let (text, is_selected) = entry(index);
                    let button = egui::Button::selectable(is_selected, text).truncate().min_size(egui::vec2(0.0, ROW));
                    clicked = ui.add(button).clicked().then_some(index).or(clicked);
                }
            });
        },
    );
    clicked
}

impl Editor {
    /// Selects an object and looks at it.
    fn jump_to(&mut self, key: ObjectKey, is_added: bool, sight: Sight) {
        let Some(object) = sight.level.object(key) else { return };
        if !is_added {
            self.selection.clear();
        }
        self.selection.insert(key);
        self.canvas.center = object.shape().bounds().center();
        self.use_tool(crate::canvas::Tool::Select, sight);
    }

    pub(super) fn show_object_list(&mut self, ui: &mut egui::Ui, sight: Sight) {
        let field =
            egui::TextEdit::singleline(&mut self.panels.object_search).hint_text("Search by kind, name or any value");
        named(ui.add(field.desired_width(f32::INFINITY)), "Search objects");
        let query = Some((sight.document.revision(), self.panels.object_search.trim().to_lowercase()));
        if let Some((_, search)) = query.as_ref().filter(|_| self.panels.found.0 != query && !self.canvas.is_dragging())
        {
            let has = |text: &str| search.is_empty() || text.to_lowercase().contains(search);
            let matches = |object: &Object| {
                has(object.category())
                    || has(object.id())
                    || object.properties().0.iter().filter_map(|(_, value)| value.as_str()).any(has)
            };
            let mut found: Vec<_> = sight.level.objects().filter(|(_, object)| matches(object)).collect();
            found.sort_by_cached_key(|(_, object)| (object.category().as_str(), object.name()));
            self.panels.found = (query.clone(), found.into_iter().map(|(key, _)| key).collect());
        }
        let found = &self.panels.found.1;
        let entry = |index: usize| {
            (
                sight.level.object(found[index]).map(title).unwrap_or_default().into(),
                self.selection.contains(&found[index]),
            )
        };
        if let Some(index) = list(ui, "objects", found.len(), entry) {
            self.jump_to(found[index], ui.input(|input| input.modifiers.shift || input.modifiers.command), sight);
        }
    }

    pub(super) fn show_history(&mut self, ui: &mut egui::Ui, sight: Sight) {
        let history = sight.document.history();
        let labels: Vec<_> = ["As opened"].into_iter().chain(history.labels()).collect();
        // The newest is on top, where it can be seen.
        let done_at = |row: usize| labels.len() - 1 - row;
        let entry = |row| {
            let text = RichText::new(labels[done_at(row)]);
            (if done_at(row) > history.done() { text.weak().italics() } else { text }, done_at(row) == history.done())
        };
        list(ui, "history", labels.len(), entry).into_iter().for_each(|row| self.go_to(done_at(row)));
    }

    pub(super) fn show_problems(&mut self, ui: &mut egui::Ui, sight: Sight) {
        let broken: Vec<_> = sight.assets.errors.values().collect();
        let count = broken.len() + self.problems.len();
        ui.add_space(3.0);
        let heading = match count {
            0 if self.survey.has_result => "No problems".into(),
            0 => "Checking…".into(),
            _ => format!("Problems ({count})"),
        };
        ui.strong(heading).on_hover_text("The same as `action_rpg check`. Click one to go there.");
        let problem = |index: usize| self.problems.get(index.checked_sub(broken.len())?);
        let entry = |index: usize| match problem(index) {
            Some(problem) => (
                RichText::new(in_short(problem)).color(if problem.severity == Severity::Error {
                    ERROR
                } else {
                    WARNING
                }),
                false,
            ),
            None => (RichText::new(broken[index].to_string()).color(ERROR), false),
        };
        if let Some((key, _)) = list(ui, "problems", count, entry).and_then(|index| problem(index)?.object) {
            self.jump_to(key, false, sight);
            self.panels.tab = super::Tab::Inspector;
        }
    }

    pub(super) fn show_game(&mut self, ui: &mut egui::Ui, sight: Sight) {
        ui.horizontal(|ui| {
            self.action_button(
                ui,
                egui::Button::new("Pause").selected(sight.host.is_paused()),
                "Keep the world still in the game too",
                Action::Pause,
                sight,
            );
            self.action_button(ui, egui::Button::new("Single step"), "Let 1/100 s pass", Action::Step, sight);
        });
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let variables = sight.host.variables();
            let mut changed = None;
            for group in variables.chunk_by(|a, b| a.group == b.group) {
                ui.strong(group[0].group);
                for variable in group {
                    let field = |ui: &mut egui::Ui| {
                        number(ui, &variable.name, variable.value as f32, -1e6..=1e6, 0.05).map(f32::round)
                    };
                    let value = ui.horizontal(|ui| (field(ui), ui.label(&variable.name)).0).inner;
                    changed = value.map(|value| Variable { value: value.into(), ..variable.clone() }).or(changed);
                }
            }
            row(ui, "new flag", "Sets a flag that is not listed.", |ui| {
                named(ui.add(egui::TextEdit::singleline(&mut self.panels.new_flag).desired_width(110.0)), "New flag");
                if ui.add_enabled(!self.panels.new_flag.trim().is_empty(), egui::Button::new("Set")).clicked() {
                    changed = Some(Variable {
                        group: "Flags",
                        name: std::mem::take(&mut self.panels.new_flag).trim().to_owned(),
                        value: 1.0,
                    });
                }
            });
            changed.into_iter().for_each(|variable| self.then(move |desk| desk.host.set_variable(&variable)));
        });
    }
}
