//! The story's pictures, loaded as they are first needed.

use super::{SCALE, SCREEN};
use crate::rules::{ItemId, Play, Story};
use action_rpg_engine::assets::{Assets, Files, Pictures, Region};
use action_rpg_engine::draw::{Frame, Painter};
use action_rpg_engine::{Vec2, vec2};
use std::collections::BTreeSet;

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
    missing: BTreeSet<String>,
    /// Whether any picture has finer detail than the game's texels.
    has_photos: bool,
}

impl Gallery {
    /// With nothing loaded yet.
    pub fn new(files: Files) -> Self {
        Self { pictures: Pictures::new(files), missing: BTreeSet::new(), has_photos: false }
    }

    /// Loads all that `play` shows now.
    pub fn prepare(&mut self, assets: &mut Assets, story: &Story, play: &Play) {
        play.background.iter().for_each(|path| self.load(assets, path, Role::Background));
        play.npc(story).iter().for_each(|(npc, _)| self.load(assets, &npc.image, Role::Standing));
        play.mood.iter().for_each(|mood| self.load(assets, &mood.portrait, Role::Portrait));
        self.prepare_icons(assets, story, &play.bag);
    }

    /// Loads the icons of `items`.
    pub fn prepare_icons(&mut self, assets: &mut Assets, story: &Story, items: &[ItemId]) {
        items.iter().filter_map(|id| story.items.get(id)).for_each(|item| self.load(assets, &item.icon, Role::Icon));
    }

    fn load(&mut self, assets: &mut Assets, path: &str, role: Role) {
        // A square leaves a background of another shape enough pixels to be cropped.
        let largest = Vec2::splat(role.size().max_element() * SCALE);
        match self.pictures.load(assets, path, largest.as_uvec2()) {
            Ok(()) if self.missing.contains(path) => {}
            Ok(()) => self.has_photos |= self.pictures.get(path).size().cmpgt(role.size()).any(),
            Err(_) => drop(self.missing.insert(path.to_owned())),
        }
    }

    /// A loaded picture, or the placeholder of its role.
    pub fn get(&self, assets: &Assets, path: Option<&str>, role: Role) -> Region {
        match path.filter(|path| !self.missing.contains(*path)) {
            Some(path) => self.pictures.get(path),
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
