//! The story's pictures, loaded as they are first needed.

use super::{SCALE, SCREEN};
use crate::rules::{ItemId, Play, Story};
use action_rpg_engine::assets::{Assets, Files, Pictures, Region};
use action_rpg_engine::draw::{Frame, Painter};
use action_rpg_engine::{Vec2, vec2};
use std::collections::BTreeMap;

/// What a picture is for.
#[derive(Clone, Copy)]
pub enum Role {
    Background,
    Standing,
    Portrait,
    Icon,
}

impl Role {
    /// How large it shows, in texels.
    pub const fn size(self) -> Vec2 {
        match self {
            Self::Background => SCREEN,
            Self::Standing => vec2(75.0, 120.0),
            Self::Portrait => vec2(56.0, 56.0),
            Self::Icon => vec2(16.0, 16.0),
        }
    }

    fn placeholder(self) -> &'static str {
        match self {
            Self::Background => "missing/background",
            Self::Standing => "missing/standing",
            Self::Portrait => "missing/portrait",
            Self::Icon => "missing/icon",
        }
    }
}

/// Pictures by the paths that the script gives.
pub struct Gallery {
    pictures: Pictures,
    files: Files,
    /// The file that each path that was tried stands for, if it could be loaded.
    found: BTreeMap<String, Option<String>>,
    /// Whether any picture has finer detail than the game's texels.
    has_photos: bool,
}

impl Gallery {
    /// With nothing loaded yet.
    pub fn new(files: Files) -> Self {
        Self { pictures: Pictures::new(files.clone()), files, found: BTreeMap::new(), has_photos: false }
    }

    /// Loads all that `play` shows now.
    pub fn prepare(&mut self, assets: &mut Assets, story: &Story, play: &Play) {
        self.load(assets, &play.background, Role::Background);
        self.load(assets, play.npc(story).map(|(npc, _)| &npc.image), Role::Standing);
        self.load(assets, play.mood.iter().map(|mood| &mood.portrait), Role::Portrait);
        self.prepare_icons(assets, story, &play.bag);
    }

    /// Loads the icons of `items`.
    pub fn prepare_icons(&mut self, assets: &mut Assets, story: &Story, items: &[ItemId]) {
        self.load(assets, items.iter().filter_map(|id| Some(&story.items.get(id)?.icon)), Role::Icon);
    }

    fn load<'a>(&mut self, assets: &mut Assets, paths: impl IntoIterator<Item = &'a String>, role: Role) {
        // A square leaves a background of another shape enough pixels to be cropped.
        let (largest, mut find) = (Vec2::splat(role.size().max_element() * SCALE).as_uvec2(), self.files.finder());
        for path in paths {
            let found = self.found.entry(path.clone()).or_insert_with(|| {
                // Only the first try of a damaged file fails, so its other spellings get the engine's placeholder.
                find(path).filter(|file| self.pictures.load(assets, file, largest).is_ok())
            });
            self.has_photos |=
                found.as_ref().is_some_and(|file| self.pictures.get(file).size().cmpgt(role.size()).any());
        }
    }

    /// A loaded picture, or the placeholder of its role.
    pub fn get(&self, assets: &Assets, path: Option<&str>, role: Role) -> Region {
        match path.and_then(|path| self.found.get(path)?.as_ref()) {
            Some(file) => self.pictures.get(file),
            None => assets.animation(role.placeholder()).map(|still| still.looped(0.0).region).unwrap_or_default(),
        }
    }

    /// The painter of a bottom scene, on a canvas that is fine enough for the pictures.
    pub fn begin<'a>(&self, frame: &'a mut Frame, assets: &'a Assets) -> Painter<'a> {
        if self.has_photos {
            frame.use_fine_canvas();
        }
        frame.ui(assets)
    }
}
