use super::plain_name;
use crate::{Desk, Editor, Outcome, Sight};
use action_rpg_engine::{Error, LevelSource, Result};

/// What a name is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    NewLevel,
    SaveAs,
    RenameLevel,
    Object,
    Category,
    NewCategory,
    Kind,
    Project,
    Import,
}

impl Naming {
    /// The title, the explanation and the button.
    fn texts(self) -> [&'static str; 3] {
        match self {
            Self::NewLevel => ["New level", "Its name in levels/.", "Create"],
            Self::Import => {
                ["Import map", "The whole path of a map from Tiled (.tmx, .tmj, .json) or LDtk (.ldtk).", "Import"]
            }
            Self::SaveAs => ["Save as", "A name in levels/, or a whole path.", "Save"],
            Self::RenameLevel => ["Rename level", "Portals and scripts that lead to it follow.", "Rename"],
            Self::Object => ["Rename", "The name of the selected objects.", "Rename"],
            Self::Category => ["Rename category", "Every object of it in this level follows.", "Rename"],
            Self::NewCategory => ["New category", "Its objects are kept in the level, and its lines are walls.", "Add"],
            Self::Kind => ["Save as kind", "Its settings become the defaults of a new kind in assets/kinds/.", "Save"],
            Self::Project => [
                "Make it your own",
                "This copy of the demo is read-only. Copy it, with your edits, to a new project in this folder.",
                "Copy and save",
            ],
        }
    }
}

/// A question that must be answered before anything else.
pub enum Dialog {
    /// With what is typed so far, whether it has only just opened, and why the last answer was refused.
    Name(Naming, String, bool, Option<Error>),
    Open(String),
    Close,
    Conflict,
    Recover(LevelSource),
    Failed(Error),
    Imported(String),
}

impl Dialog {
    pub fn name(naming: Naming, text: &str) -> Self {
        Self::Name(naming, text.into(), true, None)
    }

    pub fn copy_project() -> Self {
        Self::name(Naming::Project, &std::env::home_dir().unwrap_or_default().join("My game").to_string_lossy())
    }

    /// A question that the state of the files raises.
    pub fn due(sight: Sight) -> Option<Self> {
        sight.document.has_conflict().then_some(Self::Conflict)
    }

    /// The offer to bring back what an earlier run left unsaved, in any level.
    pub fn recovery(sight: Sight) -> Option<Self> {
        sight.host.levels().any_left_behind(&sight.assets.files).map(Self::Recover)
    }
}

/// A row of buttons. Returns the index of the one that was clicked.
fn buttons(ui: &mut egui::Ui, labels: &[&str]) -> Option<usize> {
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        labels
            .iter()
            .enumerate()
            .fold(None, |clicked, (index, label)| ui.button(*label).clicked().then_some(index).or(clicked))
    })
    .inner
}

fn heading(ui: &mut egui::Ui, title: &str, text: &str) {
    ui.heading(title);
    ui.label(text);
    ui.add_space(4.0);
}

impl Editor {
    pub(crate) fn show_dialog(&mut self, egui: &egui::Context, sight: Sight) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let modal = egui::Modal::new(egui::Id::unique("question")).show(egui, |ui| {
            ui.set_width(380.0);
            self.ask(ui, &mut dialog, sight)
        });
        let is_dismissed = !matches!(dialog, Dialog::Conflict | Dialog::Recover(_)) && modal.should_close();
        if !modal.inner && !is_dismissed {
            self.dialog = Some(dialog);
        }
    }

    /// True once it is answered.
    fn ask(&mut self, ui: &mut egui::Ui, dialog: &mut Dialog, sight: Sight) -> bool {
        let (name, is_entered) =
            (sight.document.source().name(), ui.input(|input| input.key_pressed(egui::Key::Enter)));
        let answer = match dialog {
            Dialog::Name(naming, text, is_new, refusal) => {
                let [title, help, verb] = naming.texts();
                heading(ui, title, help);
                // It has the keys from its first frame on, so that none that are typed at once get lost.
                let id = egui::Id::unique("name");
                if ui.is_sizing_pass() {
                    ui.ctx().request_discard("the dialog has just opened");
                } else if !ui.ctx().text_edit_focused() && !is_entered {
                    ui.memory_mut(|memory| memory.request_focus(id));
                }
                let mut field = egui::TextEdit::singleline(text).id(id).desired_width(f32::INFINITY).show(ui);
                if std::mem::take(is_new) {
                    let all = egui::text::CCursorRange::two(
                        egui::text::CCursor::new(0),
                        egui::text::CCursor::new(text.chars().count()),
                    );
                    field.state.cursor.set_char_range(Some(all));
                    field.state.store(ui.ctx(), field.response.id);
                }
                refusal.iter().for_each(|error| _ = ui.colored_label(crate::theme::ERROR, error.to_string()));
                buttons(ui, &[verb, "Cancel"]).or(is_entered.then_some(0))
            }
            Dialog::Open(path) => self.ask_which_level(ui, path, sight).or(is_entered.then_some(0)),
            Dialog::Close => {
                let unsaved: Vec<_> = sight
                    .host
                    .levels()
                    .all()
                    .filter(|level| level.is_unsaved())
                    .map(|level| level.source().name())
                    .collect();
                heading(ui, "Save before closing?", &format!("There are unsaved changes in {}.", unsaved.join(", ")));
                buttons(ui, &["Save and close", "Discard", "Cancel"]).or(is_entered.then_some(0))
            }
            Dialog::Conflict => {
                heading(
                    ui,
                    "Changed on disk",
                    &format!(
                        "Another program changed {name} while you had unsaved edits. Loading its version can be undone."
                    ),
                );
                buttons(ui, &["Keep my edits", "Load from disk"])
            }
            Dialog::Recover(source) => {
                heading(
                    ui,
                    "Unsaved work found",
                    &format!("The last run ended with unsaved changes in {}.", source.name()),
                );
                buttons(ui, &["Recover", "Discard"]).or(is_entered.then_some(0))
            }
            Dialog::Imported(summary) => {
                egui::ScrollArea::vertical().max_height(400.0).show(ui, |ui| heading(ui, "Imported", summary));
                buttons(ui, &["OK"])
            }
            Dialog::Failed(error) => {
                heading(ui, "Not saved", &format!("{error}\n\nThe file is as it was, and your edits are still here."));
                buttons(ui, &["Save as…", "OK"]).or(is_entered.then_some(1))
            }
        };
        answer.map(|answer| self.answer(dialog, answer, name)).is_some()
    }

    fn ask_which_level(&mut self, ui: &mut egui::Ui, path: &mut String, sight: Sight) -> Option<usize> {
        heading(ui, "Open level", "Unsaved edits to this one stay, until you save or close.");
        let mut is_picked = false;
        egui::ScrollArea::vertical().max_height(260.0).show(ui, |ui| {
            for name in LevelSource::names(&sight.assets.files) {
                let mark =
                    if sight.host.levels().find(&name).is_some_and(|open| open.is_unsaved()) { " *" } else { "" };
                if ui
                    .add_sized(
                        [ui.available_width(), 20.0],
                        egui::Button::selectable(name == sight.document.source().name(), format!("{name}{mark}")),
                    )
                    .clicked()
                {
                    (*path, is_picked) = (name, true);
                }
            }
        });
        ui.add(
            egui::TextEdit::singleline(path)
                .hint_text("a name, or the whole path of any level")
                .desired_width(f32::INFINITY),
        )
        .request_focus();
        buttons(ui, &["Open", "Cancel"]).or(is_picked.then_some(0))
    }

    fn answer(&mut self, dialog: &Dialog, answer: usize, level: &str) {
        match (dialog, answer) {
            (&Dialog::Name(naming, ref text, ..), 0) => {
                let text = text.clone();
                self.later(move |editor, desk| {
                    editor
                        .take_name(naming, &text, desk)
                        .unwrap_or_else(|error| editor.dialog = Some(Dialog::Name(naming, text, true, Some(error))));
                    Ok(())
                });
            }
            (Dialog::Open(name), 0) => {
                let name = name.clone();
                self.later(move |editor, desk| editor.open_level(&name, desk));
            }
            (Dialog::Close, 0) => self.save(Outcome::Quit),
            (Dialog::Close, 1) => self.later(|editor, desk| {
                desk.host.levels_mut().discard_unsaved();
                editor.outcome = Outcome::Quit;
                Ok(())
            }),
            (Dialog::Conflict, _) => self.then(move |desk| desk.document().settle_conflict(answer == 0)),
            (Dialog::Recover(source), _) => {
                let source = source.clone();
                self.later(move |editor, desk| {
                    let is_elsewhere = *desk.document().source() != source;
                    desk.host.levels_mut().recover(source, &desk.cx.assets.files, answer == 0)?;
                    if is_elsewhere && answer == 0 {
                        editor.show_level(desk);
                    }
                    desk.cx.notify(if answer == 0 { "Recovered. It is not saved yet." } else { "Discarded" });
                    editor.dialog = Dialog::recovery(desk.sight());
                    Ok(())
                });
            }
            (Dialog::Failed(_), 0) => self.dialog = Some(Dialog::name(Naming::SaveAs, level)),
            _ => {}
        }
    }

    fn take_name(&mut self, naming: Naming, text: &str, desk: &mut Desk) -> Result<()> {
        let is_read_only = !LevelSource::Project(String::new()).is_writable(&desk.cx.assets.files);
        match naming {
            Naming::NewLevel | Naming::Kind | Naming::Import if is_read_only => {
                self.dialog = Some(Dialog::copy_project())
            }
            Naming::NewLevel => self.new_level(text, desk)?,
            Naming::Import => {
                let (level, summary) = desk.host.import(desk.cx, text.trim().as_ref())?;
                self.open_level(&level, desk)?;
                self.dialog = Some(Dialog::Imported(summary));
            }
            Naming::SaveAs => self.save_as(text, desk)?,
            Naming::RenameLevel => self.rename_level(text, desk)?,
            Naming::Project => self.copy_project(text, desk)?,
            Naming::Kind => self.save_as_kind(plain_name(text)?.into(), desk.sight())?,
            Naming::Object => {
                let name = Some(text).filter(|name| !name.is_empty()).map(serde_json::Value::from);
                self.change_selected("Rename", move |object| object.with("name", name.as_ref()));
            }
            Naming::Category => {
                let new = plain_name(text)?;
                desk.document().edit("Rename category", |level| level.rename_category(&self.category, new))?;
                self.category = new.into();
            }
            Naming::NewCategory => {
                self.category = plain_name(text)?.into();
                desk.document().edit("Add category", |level| level.recategorize([], &self.category))?;
                self.use_tool(crate::canvas::Tool::Rect, desk.sight());
            }
        }
        Ok(())
    }
}
