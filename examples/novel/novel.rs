//! What all scenes share.

use crate::rules::{Folder, Play, Save, Story};
use crate::scenes::{Gallery, SCREEN, Title};
use action_rpg_engine::Result;
use action_rpg_engine::app::{App, Game};
use action_rpg_engine::assets::{Assets, Files};
use action_rpg_engine::saves::{SaveFolder, SaveName};
use action_rpg_engine::script::Scripted;
use std::path::Path;

/// A story, and the play that is under way.
pub struct Novel {
    pub story: Story,
    pub folder: Folder,
    pub saves: SaveFolder,
    pub gallery: Gallery,
    pub play: Play,
}

impl Game for Novel {}
impl Scripted for Novel {}

impl Novel {
    /// Before any play.
    pub fn new(story: Story, folder: Folder, saves: SaveFolder) -> Self {
        Self { gallery: Gallery::new(folder.files()), play: Play::default(), story, folder, saves }
    }

    /// The game at its title screen.
    pub fn into_app(mut self) -> App<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let own = Files::ReadOnly(root.join("examples/novel"));
        let mut assets = Assets::load(Files::ReadOnly(root.into())).overlaid(own);
        let title = Title::new(&mut self, &mut assets);
        let window_title = first_given(&self.story.window_title, &self.story.title).to_owned();
        App::start(&window_title, SCREEN.as_uvec2(), assets, self, title)
    }

    /// What the title screen says.
    pub fn title(&self) -> &str {
        first_given(&self.story.title, &self.story.window_title)
    }

    /// The save of that name, or `None` if the file is something else.
    pub fn read_save(&self, name: &SaveName) -> Result<Option<Save>> {
        Save::parse(&self.saves.read(name)?, &self.story)
    }
}

fn first_given<'a>(first: &'a str, second: &'a str) -> &'a str {
    [first, second].into_iter().find(|title| !title.trim().is_empty()).unwrap_or("Untitled")
}
