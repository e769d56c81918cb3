//! The editor in the game: the scene that shows it, and what it may know of the running world.

use super::Session;
use crate::check;
use crate::dialogue::Script;
use crate::hero::Intent;
use crate::progress::{Flag, Spot};
use crate::project::GAME_FILE;
use crate::saves::{Saves, Slot};
use crate::world::Role;
use action_rpg_editor::{Check, Host, Outcome, Variable};
use action_rpg_engine::app::{Context, Game, Scene, Transition};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::draw::{Frame, Paint, Painter};
use action_rpg_engine::kinds::{Kinds, PropertyType};
use action_rpg_engine::{Color, Document, OpenLevels, Result, Vec2, View, egui, json, vec2};
use serde_json::{Value, json};

const HERO: &str = "Hero";
const ITEMS: &str = "Items";
const FLAGS: &str = "Flags";

struct EditorScene;

impl Scene<Session> for EditorScene {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn has_panels(&self) -> bool {
        true
    }

    fn panels(&mut self, ui: &mut egui::Ui, session: &mut Session, cx: &mut Context) -> Transition<Session> {
        let mut editor = std::mem::take(&mut session.editor);
        let outcome = editor.show(ui, session, cx);
        session.editor = editor;
        match outcome {
            Outcome::Stay => Transition::Stay,
            Outcome::Play => session.close_editor(cx),
            Outcome::Quit => Transition::Quit,
        }
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        session.editor.draw(session, cx, frame);
    }

    fn view(&self, session: &Session, cx: &Context) -> Option<View> {
        Some(session.editor.view(cx.window.density))
    }
}

impl Session {
    /// Brings the editor up, looking where the game's camera does.
    pub fn open_editor(&mut self, cx: &mut Context) -> Transition<Self> {
        let mut editor = std::mem::take(&mut self.editor);
        editor.open(self.view(1.0, cx.viewport()).center, self, cx);
        self.editor = editor;
        Transition::push(EditorScene)
    }

    pub(super) fn close_editor(&mut self, cx: &mut Context) -> Transition<Self> {
        self.levels.current.end_gesture();
        self.levels.back_up(&cx.assets.files).unwrap_or_else(|error| self.warn(cx, &error));
        // A menu or a dialogue that was open belongs to the world as it was, and not to where he was put.
        if std::mem::take(&mut self.starts_afresh) {
            Transition::Reset(crate::scenes::playing())
        } else {
            Transition::Pop
        }
    }

    fn rename_in_saves(&mut self, old: &str, new: &str) -> Result<()> {
        self.progress.rename_level(old, new);
        for slot in 0..Saves::SLOTS {
            if let Slot::Saved(mut progress) = self.saves.read(slot) {
                progress.rename_level(old, new).then(|| self.saves.write(slot, &progress)).transpose()?;
            }
        }
        Ok(())
    }
}

impl Host for Session {
    fn levels(&self) -> &OpenLevels {
        &self.levels
    }

    fn levels_mut(&mut self) -> &mut OpenLevels {
        &mut self.levels
    }

    fn kinds(&self) -> &Kinds {
        &self.project.kinds.declared
    }

    fn rules_revision(&self) -> u64 {
        self.reloads
    }

    fn names(&self, list: PropertyType, assets: &Assets) -> Vec<String> {
        check::names_of(list, &self.project, assets)
    }

    fn check(&self) -> Check {
        let (project, mut levels) =
            (self.project.clone(), self.levels.all().map(Document::snapshot).collect::<Vec<_>>());
        Box::new(move |assets| {
            let is_open = |name: &str| levels.iter().any(|open| open.source().name().eq_ignore_ascii_case(name));
            let closed: Vec<_> = check::open_levels(assets, is_open).flatten().collect();
            levels.extend(closed);
            check::thorough(levels[0].level(), &levels.iter().collect::<Vec<_>>(), &project, assets)
        })
    }

    fn first_objects(&self) -> Vec<Value> {
        vec![json!({"id": "start", "category": "Link", "rect": {"x": 8, "y": 7, "width": 1, "height": 1.5}})]
    }

    fn background(&self) -> Color {
        self.project.scene(self.levels.current.level().scene()).parsed("background").unwrap_or(Color::INK)
    }

    fn follow(&mut self, cx: &mut Context) {
        self.world.name = self.levels.current.source().name().into();
        self.follow_document(cx);
    }

    fn level_switched(&mut self, cx: &mut Context) -> Vec2 {
        self.build_world(cx, None);
        (self.progress.level, self.progress.spot, self.slot, self.starts_afresh) =
            (self.world.name.clone(), None, None, true);
        self.progress.health = self.progress.max_health;
        self.world.hero_spot().position
    }

    fn level_renamed(&mut self, cx: &mut Context, old: &str, new: &str) -> Result<()> {
        let (files, mut written) = (&cx.assets.files, Vec::new());
        if self.first_level.eq_ignore_ascii_case(old) {
            self.first_level = new.into();
        }
        if matches!(self.levels.current.source(), action_rpg_engine::LevelSource::File(_)) {
            self.progress.rename_level(old, new);
            return Ok(());
        }
        if self.project.config.start.eq_ignore_ascii_case(old) {
            files.write(
                GAME_FILE,
                json::with_member(&files.read_text(GAME_FILE)?, "start", Some(&new.into()))?.as_bytes(),
            )?;
            written.push(GAME_FILE.to_owned());
        }
        for (_, path) in files.named(Script::FOLDER, ".yarn") {
            let text = files.read_text(&path)?;
            let spellings =
                |name: &str| [format!("<<goto {name}>>"), format!("<<goto {name} "), format!("<<goto \"{name}\"")];
            let quoted = if new.contains(' ') { format!("\"{new}\"") } else { new.to_owned() };
            let replacements = [format!("<<goto {quoted}>>"), format!("<<goto {quoted} "), format!("<<goto {quoted}")];
            let changed =
                spellings(old).iter().zip(replacements).fold(text.clone(), |text, (old, new)| text.replace(old, &new));
            if changed != text {
                files.write(&path, changed.as_bytes())?;
                written.push(path);
            }
        }
        self.world.name = new.into();
        self.rename_in_saves(old, new)?;
        self.files_written(cx, &written);
        Ok(())
    }

    fn files_written(&mut self, cx: &mut Context, paths: &[String]) {
        self.follow_project(cx, paths);
    }

    fn import(&mut self, cx: &mut Context, map: &std::path::Path) -> Result<(String, String)> {
        let root = cx.assets.files.root().map(std::path::PathBuf::from).unwrap_or_default();
        let summary = crate::import(map, &root, false, self.project.kinds.built_in())?;
        cx.assets.reload(&summary.written);
        self.files_changed(cx, &summary.written.iter().map(|path| root.join(path)).collect::<Vec<_>>());
        Ok((summary.levels.first().cloned().unwrap_or_default(), summary.lines.join("\n")))
    }

    fn put_player(&mut self, cx: &mut Context, position: Vec2) {
        if self.world.hero.is_dead() {
            self.progress.health = self.progress.max_health;
        }
        (self.world.hero, self.starts_afresh) = (Default::default(), true);
        let spot = Spot { position, ..self.world.hero_spot() };
        let mut play = self.play(&cx.assets);
        crate::dialogue::Director::finish(&mut play);
        play.put_hero(spot);
    }

    fn is_paused(&self) -> bool {
        self.clock.paused
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.clock.paused = is_paused;
    }

    fn single_step(&mut self, cx: &mut Context) {
        self.play(&cx.assets).step(&mut Intent::default());
        cx.notify(format!("Step {}", self.world.time));
    }

    fn draw_live(&self, painter: &mut Painter) {
        const MAX_NEAR: usize = 8000;
        let (level, area, mut movers) = (self.levels.current.level(), painter.area().grown(2.0), Vec::new());
        if self.world.has_more_in(area, MAX_NEAR) {
            movers.push(self.world.hero_id);
        } else {
            self.world.near(area, |id, entity| movers.extend((entity.role != Role::Thing).then_some(id)));
        }
        for entity in movers.into_iter().map(|id| &self.world.entities[id]) {
            let placed = entity.source.and_then(|key| level.object(key)).map(|object| object.shape().bounds());
            let sheet = painter
                .assets
                .sheet(&entity.look.sprite)
                .filter(|_| placed.is_none_or(|area| !area.grown(-0.3).contains(entity.body.position)));
            if let Some(sprite) = sheet.map(|sheet| sheet.animation(&entity.look.pose, entity.look.facing).once(0.0)) {
                let paint = Paint::tint(Color::WHITE.faded(if entity.role == Role::Hero { 0.7 } else { 0.5 }));
                painter.painted_sprite(sprite, entity.body.position + vec2(0.0, entity.look.foot), paint);
            }
        }
    }

    fn variables(&self) -> Vec<Variable> {
        let progress = &self.progress;
        let variable = |group, name: &str, value: f64| Variable { group, name: name.into(), value };
        let mut flags = check::set_flags(std::iter::empty(), &self.project);
        flags.extend(
            self.world.wired_flags().chain(progress.flags().keys().map(|name| name.as_str())).map(String::from),
        );
        let items = self
            .project
            .items
            .0
            .iter()
            .filter(|item| item.max > 0)
            .map(|item| variable(ITEMS, &item.id, progress.count(&item.id).into()));
        let flags = flags
            .iter()
            .filter(|name| !name.starts_with("Yarn."))
            .map(|name| variable(FLAGS, name, progress.flag(name)));
        [variable(HERO, "health", progress.health.into())].into_iter().chain(items).chain(flags).collect()
    }

    fn set_variable(&mut self, variable: &Variable) {
        let (progress, count) = (&mut self.progress, variable.value as i32);
        match (variable.group, self.project.items.get(&variable.name)) {
            (HERO, _) => progress.health = count.clamp(1, progress.max_health),
            (ITEMS, Some(item)) => progress.give(&self.project, item, count - progress.count(&item.id)),
            _ => progress.set_flag(&variable.name, Flag::of_number(variable.value)),
        }
    }
}
