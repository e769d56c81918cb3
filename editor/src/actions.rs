//! Everything that a key or a menu entry does, in one table.

use crate::canvas::Tool;
use crate::files::{Dialog, Naming};
use crate::{Editor, Outcome, Sight};
use action_rpg_engine::Vec2;
use action_rpg_engine::level::Flip;
use egui::{Event, Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    New,
    Open,
    Import,
    Save,
    SaveAs,
    RenameLevel,
    SaveAndPlay,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Duplicate,
    Delete,
    SelectAll,
    Rename,
    SaveAsKind,
    Nudge(Vec2),
    Use(Tool),
    Leave,
    NextCategory(isize),
    FlipAcross,
    FlipDown,
    Turn,
    Snap,
    Grid,
    Help,
    Zoom(f32),
    ShowAll,
    Play,
    PlayFromCursor,
    Pause,
    Step,
}

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// The first shortcut of each action is the one that menus show.
const SHORTCUTS: &[(Modifiers, Key, Action)] = &[
    (CTRL, Key::N, Action::New),
    (CTRL, Key::O, Action::Open),
    (CTRL, Key::S, Action::Save),
    (CTRL_SHIFT, Key::S, Action::SaveAs),
    (NONE, Key::Q, Action::SaveAndPlay),
    (CTRL, Key::Q, Action::Quit),
    (CTRL, Key::Z, Action::Undo),
    (CTRL_SHIFT, Key::Z, Action::Redo),
    (CTRL, Key::Y, Action::Redo),
    (CTRL, Key::X, Action::Cut),
    (CTRL, Key::C, Action::Copy),
    (CTRL, Key::D, Action::Duplicate),
    (NONE, Key::Delete, Action::Delete),
    (NONE, Key::Backspace, Action::Delete),
    (CTRL, Key::A, Action::SelectAll),
    (NONE, Key::F2, Action::Rename),
    (NONE, Key::Escape, Action::Leave),
    (NONE, Key::Escape, Action::Use(Tool::Select)),
    (NONE, Key::P, Action::Use(Tool::Place)),
    (NONE, Key::R, Action::Use(Tool::Rect)),
    (NONE, Key::L, Action::Use(Tool::Line)),
    (NONE, Key::B, Action::Use(Tool::Brush)),
    (NONE, Key::U, Action::Use(Tool::Block)),
    (NONE, Key::F, Action::Use(Tool::Fill)),
    (NONE, Key::X, Action::Use(Tool::Eraser)),
    (NONE, Key::I, Action::Use(Tool::Picker)),
    (NONE, Key::Space, Action::NextCategory(1)),
    (SHIFT, Key::Space, Action::NextCategory(-1)),
    (SHIFT, Key::H, Action::FlipAcross),
    (SHIFT, Key::V, Action::FlipDown),
    (NONE, Key::Z, Action::Turn),
    (NONE, Key::S, Action::Snap),
    (NONE, Key::G, Action::Grid),
    (NONE, Key::H, Action::Help),
    (NONE, Key::F1, Action::Help),
    (NONE, Key::Plus, Action::Zoom(1.1)),
    (NONE, Key::Equals, Action::Zoom(1.1)),
    (SHIFT, Key::Equals, Action::Zoom(1.1)),
    (NONE, Key::Minus, Action::Zoom(1.0 / 1.1)),
    (NONE, Key::Home, Action::ShowAll),
    (NONE, Key::F5, Action::PlayFromCursor),
    (NONE, Key::F6, Action::Pause),
    (NONE, Key::F7, Action::Step),
];

impl Action {
    pub fn shortcut(self, egui: &egui::Context) -> String {
        // The game's own table has E, since it works the other way too.
        let listed = SHORTCUTS
            .iter()
            .find(|(.., action)| *action == self)
            .map(|&(modifiers, key, _)| KeyboardShortcut::new(modifiers, key));
        listed.map_or_else(
            || if self == Self::Play { "E" } else { "" }.to_owned(),
            |shortcut| egui.format_shortcut(&shortcut),
        )
    }

    fn of(event: &Event, grid: f32) -> Option<Self> {
        let &Event::Key { key, pressed: true, modifiers, .. } = event else {
            return [(Event::Copy, Self::Copy), (Event::Cut, Self::Cut)]
                .into_iter()
                .find(|(known, _)| known == event)
                .map(|(_, action)| action);
        };
        let arrows = [
            (Key::ArrowLeft, Vec2::NEG_X),
            (Key::ArrowRight, Vec2::X),
            (Key::ArrowUp, Vec2::NEG_Y),
            (Key::ArrowDown, Vec2::Y),
        ];
        let nudge = arrows
            .into_iter()
            .find(|(arrow, _)| *arrow == key && !modifiers.command)
            .map(|(_, way)| Self::Nudge(way * if modifiers.shift { 1.0 / 16.0 } else { grid }));
        nudge.or(SHORTCUTS
            .iter()
            .find(|(held, known, _)| *known == key && modifiers.matches_exact(*held))
            .map(|(.., action)| *action))
    }
}

impl Editor {
    pub(crate) fn read_shortcuts(&mut self, ui: &egui::Ui, sight: Sight) {
        let (is_typing, has_popup) =
            (ui.ctx().text_edit_focused() || self.panels.was_typing, egui::Popup::is_any_open(ui.ctx()));
        for event in ui.input(|input| input.events.clone()) {
            match (Action::of(&event, self.canvas.step()), event) {
                (Some(action @ (Action::New | Action::Open | Action::Save | Action::SaveAs | Action::Quit)), _) => {
                    self.perform(action, ui.ctx(), sight)
                }
                _ if is_typing => {}
                (Some(Action::Leave), _) if has_popup => {}
                (Some(action), _) => self.perform(action, ui.ctx(), sight),
                (_, Event::Paste(text)) => self.paste_at_cursor(&text, sight),
                (_, Event::Key { key: Key::Enter, pressed: true, .. }) => self.finish_line(sight),
                _ => {}
            }
        }
    }

    pub(crate) fn paste_at_cursor(&mut self, text: &str, sight: Sight) {
        let (goal, grid) = (self.canvas.cursor_or_center(), self.canvas.snapping());
        let pasted = self.paste(text, sight, |bounds| grid.snap(goal - bounds.center()));
        self.later(|_, _| pasted);
    }

    pub(crate) fn is_enabled(&self, action: Action, sight: Sight) -> bool {
        let history = sight.document.history();
        match action {
            Action::Undo => history.done() > 0,
            Action::Redo => history.done() < history.labels().len(),
            Action::Cut | Action::Copy | Action::Duplicate | Action::Delete | Action::Nudge(_) => {
                !self.selection.is_empty()
            }
            Action::SaveAsKind => self.selection.len() == 1,
            Action::Rename => !self.selection.is_empty() || matches!(self.canvas.tool, Tool::Rect | Tool::Line),
            _ => true,
        }
    }

    pub(crate) fn perform(&mut self, action: Action, egui: &egui::Context, sight: Sight) {
        let done = sight.document.history().done();
        match action {
            Action::Undo if self.undo_tileset() => {}
            _ if !self.is_enabled(action, sight) => {}
            Action::New => self.dialog = Some(Dialog::name(Naming::NewLevel, "")),
            Action::Open => self.dialog = Some(Dialog::Open(String::new())),
            Action::Import => self.dialog = Some(Dialog::name(Naming::Import, "")),
            Action::Save => self.save(Outcome::Stay),
            Action::SaveAs => self.dialog = Some(Dialog::name(Naming::SaveAs, sight.document.source().name())),
            Action::RenameLevel => {
                self.dialog = Some(Dialog::name(Naming::RenameLevel, sight.document.source().name()))
            }
            Action::SaveAndPlay => self.save(Outcome::Play),
            Action::Quit if sight.host.levels().all().any(|document| document.is_unsaved()) => self.ask_to_close(),
            Action::Quit => self.outcome = Outcome::Quit,
            Action::Undo | Action::Redo if self.canvas.is_dragging() => {}
            Action::Undo => self.go_to(done - 1),
            Action::Redo => self.go_to(done + 1),
            Action::Cut | Action::Copy => {
                let text = self.copy(sight.level).inspect(|text| egui.copy_text(text.clone()));
                self.later(|editor, _| text.map(|text| editor.panels.clipboard = text));
                if action == Action::Cut {
                    self.delete();
                }
            }
            Action::Duplicate => {
                let offset = Vec2::splat(self.canvas.step().max(0.5));
                let pasted = self.copy(sight.level).and_then(|text| self.paste(&text, sight, |_| offset));
                self.later(|_, _| pasted);
            }
            Action::Delete => self.delete(),
            Action::SelectAll => {
                self.selection =
                    sight.level.objects().filter(|(_, object)| self.is_pickable(object)).map(|(key, _)| key).collect()
            }
            Action::Rename => match self
                .selection
                .first()
                .and_then(|&key| sight.level.object(key))
                .filter(|_| !matches!(self.canvas.tool, Tool::Rect | Tool::Line))
            {
                Some(object) => self.dialog = Some(Dialog::name(Naming::Object, object.name())),
                None => self.dialog = Some(Dialog::name(Naming::Category, &self.category)),
            },
            Action::SaveAsKind => self.dialog = Some(Dialog::name(Naming::Kind, "")),
            Action::Nudge(offset) => self.nudge(offset, sight),
            Action::Use(tool) => self.use_tool(tool, sight),
            Action::Leave => self.leave_tool(sight),
            Action::NextCategory(step) => {
                let names = self.category_names(sight);
                let index = names.iter().position(|name| *name == self.category).unwrap_or(0) as isize + step;
                self.category =
                    names.get(index.rem_euclid(names.len().max(1) as isize) as usize).cloned().unwrap_or_default();
            }
            Action::FlipAcross => self.tiles.stamp.flip(Flip { horizontal: true, ..Flip::default() }),
            Action::FlipDown => self.tiles.stamp.flip(Flip { vertical: true, ..Flip::default() }),
            Action::Turn => self.tiles.stamp.turn(),
            Action::Snap => self.canvas.snaps ^= true,
            Action::Grid => self.canvas.shows_grid ^= true,
            Action::Help => self.canvas.pins_help ^= true,
            Action::Zoom(factor) => self.canvas.zoom_by(factor),
            Action::ShowAll => {
                self.canvas.fit(self.selection_bounds(sight.level).or(sight.level.bounds()).unwrap_or_default())
            }
            Action::Play => self.outcome = Outcome::Play,
            Action::PlayFromCursor => {
                let position = self.canvas.cursor_or_center();
                self.then(move |desk| desk.host.put_player(desk.cx, position));
                self.outcome = Outcome::Play;
            }
            Action::Pause => self.then(|desk| desk.host.set_paused(!desk.host.is_paused())),
            Action::Step => self.then(|desk| desk.host.single_step(desk.cx)),
        }
    }

    pub(crate) fn go_to(&mut self, done: usize) {
        self.then(move |desk| desk.document().go_to(done));
    }

    /// A menu entry for `action`, with its shortcut.
    pub(crate) fn entry(&mut self, ui: &mut egui::Ui, label: &str, action: Action, sight: Sight) {
        let button = egui::Button::new(label).shortcut_text(action.shortcut(ui.ctx()));
        if ui.add_enabled(self.is_enabled(action, sight), button).clicked() {
            self.perform(action, ui.ctx(), sight);
        }
    }
}
