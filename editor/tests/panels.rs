//! The panels, driven through their accessibility tree, in a game that has nothing but two kinds.
#![expect(clippy::unwrap_used, reason = "a test stops at the first surprise")]

use action_rpg_editor::{Editor, Host};
use action_rpg_engine::app::Context;
use action_rpg_engine::assets::{Assets, Files};
use action_rpg_engine::kinds::{Kind, Kinds, Property, PropertyType};
use action_rpg_engine::level::Level;
use action_rpg_engine::{Color, Document, LevelSource, OpenLevels, Vec2};
use egui::{Key, Modifiers};
use egui_kittest::{Harness, kittest::Queryable};

const LEVEL: &str = r#"{"objects": [
  {"id": "lever", "category": "Lever", "rect": {"x": 0, "y": 0, "width": 1, "height": 1}, "lore": [1]},
  {"category": "Gate", "name": "north", "rect": {"x": 40, "y": 0, "width": 2, "height": 1}}
]}"#;
const LEVER: &str = "Lever   (0.0, 0.0)";
const GATE: &str = "Gate north  (40.0, 0.0)";

struct Game(OpenLevels, Kinds);

impl Host for Game {
    fn levels(&self) -> &OpenLevels {
        &self.0
    }

    fn levels_mut(&mut self) -> &mut OpenLevels {
        &mut self.0
    }

    fn kinds(&self) -> &Kinds {
        &self.1
    }
}

struct State {
    editor: Editor,
    game: Game,
    cx: Context,
    folder: tempfile::TempDir,
}

struct Rig(Harness<'static, State>);

impl Rig {
    fn new(level: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let files = Files::Folder(folder.path().to_owned());
        files.write("levels/one.json", level.as_bytes()).unwrap();
        let lever = Kind::new("Lever", "Parts", Color::GOLD, "Opens a gate.")
            .with(Property::new("force", PropertyType::Number(0.0, 10.0), "").or(1))
            .with(Property::new("note", PropertyType::Text, ""))
            .with(Property::new("gate", PropertyType::Link, ""));
        let kinds = Kinds::new(
            vec![lever, Kind::new("Gate", "Parts", Color::GREY, "")],
            vec![Property::new("rain", PropertyType::Bool, "").or(false)],
        );
        let document = Document::open(LevelSource::Project("one".into()), &files).unwrap();
        let (game, cx) =
            (Game(OpenLevels::new(document, folder.path().join("recovery")), kinds), Context::new(Assets::load(files)));
        let mut state = State { editor: Editor::default(), game, cx, folder };
        state.editor.open(Vec2::ZERO, &state.game, &mut state.cx);
        let show = |ui: &mut egui::Ui, state: &mut State| _ = state.editor.show(ui, &mut state.game, &mut state.cx);
        let mut rig = Self(Harness::builder().with_size([1280.0, 720.0]).build_ui_state(show, state));
        rig.0.run_steps(4);
        rig
    }

    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            self.0.get_all_by_label(label).last().unwrap().click();
            self.0.run_steps(4);
        }
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run_steps(4);
    }

    fn enter(&mut self, field: &str, text: &str) {
        self.click(&[field]);
        self.press(Modifiers::COMMAND, Key::A);
        self.0.event(egui::Event::Text(text.into()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    fn level(&self) -> &Level {
        self.0.state().game.0.current.level()
    }

    fn value(&self, index: usize, name: &str) -> Option<String> {
        Some(self.level().objects().nth(index)?.1.properties().get(name)?.to_string())
    }

    fn saved(&mut self) -> String {
        self.press(Modifiers::COMMAND, Key::S);
        self.0.state().cx.assets.files.read_text("levels/one.json").unwrap()
    }
}

#[test]
fn the_inspector_stores_only_what_differs_from_the_default() {
    let mut rig = Rig::new(LEVEL);
    rig.click(&["Objects", LEVER, "Inspector"]);
    rig.enter("force", "2.5");
    rig.enter("lore", "{\"a\": true}");
    assert_eq!((rig.value(0, "force").unwrap(), rig.value(0, "lore").unwrap()), ("2.5".into(), "{\"a\":true}".into()));
    rig.0.get_by_label("Unsaved");
    rig.click(&["Reset force"]);
    assert_eq!(rig.value(0, "force"), None);
    rig.click(&["History", "As opened"]);
    assert_eq!(rig.saved(), LEVEL);
}

#[test]
fn nothing_typed_into_a_field_makes_a_file_that_cannot_be_opened() {
    let mut rig = Rig::new(LEVEL);
    rig.click(&["Objects", LEVER, "Inspector"]);
    for (field, text) in ["force", "x", "width", "angle"]
        .into_iter()
        .flat_map(|field| ["NaN", "1e39", "-inf", "\"", "\\"].map(|text| (field, text)))
    {
        rig.enter(field, text);
    }
    assert_eq!(rig.saved(), LEVEL);
    rig.enter("note", "a \"b\" \\");
    rig.enter("lore", "1e999 \"");
    let reopened = Level::parse(rig.saved()).unwrap();
    let properties = reopened.objects().next().unwrap().1.properties();
    assert_eq!(
        (properties.get("note").unwrap(), properties.get("lore").unwrap()),
        (&"a \"b\" \\".into(), &"1e999 \"".into())
    );
}

#[test]
fn a_link_survives_undo_warns_when_it_dangles_and_follows_copies() {
    let mut rig = Rig::new(LEVEL);
    rig.click(&["Objects", LEVER, "Inspector", "gate", GATE]);
    let id = |rig: &Rig, index| format!("\"{}\"", rig.level().objects().nth(index).unwrap().1.id());
    assert_eq!(rig.value(0, "gate"), Some(id(&rig, 1)));
    rig.click(&["Objects", GATE]);
    rig.press(Modifiers::NONE, Key::Delete);
    rig.0.get_by_label_contains("Lever: its gate");
    rig.press(Modifiers::COMMAND, Key::Z);
    rig.0.get_by_label("No problems");
    rig.press(Modifiers::COMMAND, Key::A);
    rig.press(Modifiers::COMMAND, Key::D);
    let level = rig.level();
    let copies: Vec<_> = rig.0.state().editor.selection().iter().map(|&key| level.object(key).unwrap()).collect();
    assert_eq!(copies[0].properties().get("gate").unwrap(), copies[1].id().as_str());
    assert_eq!(
        (level.object_count(), level.objects().filter(|(_, object)| object.id() == copies[1].id()).count()),
        (4, 1)
    );
}

#[test]
fn a_repeated_id_is_a_problem_that_names_both_holders_and_leads_there() {
    let mut rig = Rig::new(&LEVEL.replace("\"name\": \"north\"", "\"id\": \"lever\""));
    rig.click(&["Gate: it has the id `lever`, and so has object 0"]);
    assert_eq!(rig.0.state().editor.view(1.0).center, Vec2::new(41.0, 0.5));
    assert_eq!(rig.0.state().editor.selection().len(), 1);
}

#[test]
fn layers_and_scene_settings_are_edited_and_locked_objects_are_not() {
    let mut rig = Rig::new(LEVEL);
    rig.click(&["rain", "Add", "Add", "Down", "Lock All objects"]);
    assert_eq!(
        rig.level().layers().iter().map(|layer| layer.settings.name.as_str()).collect::<Vec<_>>(),
        ["layer 2", "layer 1"]
    );
    rig.press(Modifiers::COMMAND, Key::A);
    rig.press(Modifiers::NONE, Key::Delete);
    let reopened = Level::parse(rig.saved()).unwrap();
    assert_eq!(
        (reopened.object_count(), reopened.layers().len(), reopened.scene().get("rain")),
        (2, 2, Some(&true.into()))
    );
}

#[test]
fn the_object_list_is_searched_by_name() {
    let mut rig = Rig::new(LEVEL);
    rig.click(&["Objects"]);
    rig.enter("Search objects", "NORTH");
    assert!(rig.0.query_by_label(GATE).is_some() && rig.0.query_by_label(LEVER).is_none());
}

#[test]
fn in_real_time_problems_and_the_backup_follow_an_edit_from_other_threads() {
    let mut rig = Rig::new(&LEVEL.replace("\"lore\": [1]", "\"gate\": \"nowhere\""));
    rig.0.state_mut().cx.is_live = true;
    rig.0.get_by_label("Problems (1)");
    let document = &mut rig.0.state_mut().game.0.current;
    let (before, lever) = (document.snapshot(), document.level().objects().next().unwrap().0);
    document.edit("Delete", |_| Ok(vec![action_rpg_engine::level::Edit::Object(lever, None)])).unwrap();
    let recovery = rig.0.state().folder.path().join("recovery");
    let copy_once_mended = |_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        rig.0.step();
        rig.0.query_by_label("No problems").filter(|_| !rig.0.state().game.0.is_backing_up())?;
        Some(recovery.read_dir().ok()?.next()?.ok()?.path())
    };
    let copy = (0..10_000).find_map(copy_once_mended).unwrap();
    let copy = Level::parse(std::fs::read_to_string(copy).unwrap()).unwrap();
    assert_eq!((before.level().object_count(), copy.object_count()), (2, 1));
}
