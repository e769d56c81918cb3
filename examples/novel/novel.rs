//! What all scenes share.

use crate::rules::{Folder, Play, Save, Story};
use crate::scenes::{CORNER, Gallery, Leaving, Page, SCREEN, Title};
use action_rpg_engine::app::{App, Context, Game, Transition};
use action_rpg_engine::assets::{Assets, Files, read_bytes};
use action_rpg_engine::saves::{SaveFolder, SaveName};
use action_rpg_engine::script::Scripted;
use action_rpg_engine::{Error, Result};
use std::path::Path;

/// A story, and the play that is under way.
pub struct Novel {
    pub story: Story,
    pub folder: Folder,
    pub saves: SaveFolder,
    pub gallery: Gallery,
    pub play: Play,
    /// The play as it was last saved or loaded.
    pub saved: Option<Save>,
    is_playing: bool,
    is_asking_to_quit: bool,
}

impl Game for Novel {
    fn scenes_changed(&mut self, scenes: &[&'static str]) {
        (self.is_playing, self.is_asking_to_quit) = (scenes.contains(&Page::NAME), scenes.contains(&Leaving::QUITTING));
    }

    fn close_requested(&mut self, _: &mut Context) -> Transition<Self> {
        if self.is_unsaved() && !self.is_asking_to_quit {
            Transition::push(Leaving::to_quit())
        } else {
            Transition::Quit
        }
    }
}

impl Scripted for Novel {}

impl Novel {
    /// Before any play.
    pub fn new(story: Story, folder: Folder, saves: SaveFolder) -> Self {
        let (gallery, play) = (Gallery::new(folder.files()), Play::default());
        Self { story, folder, saves, gallery, play, saved: None, is_playing: false, is_asking_to_quit: false }
    }

    /// The game at its title screen.
    pub fn into_app(mut self) -> App<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let own = Files::ReadOnly(root.join("examples/novel"));
        let mut assets = Assets::load(Files::ReadOnly(root.into())).overlaid(own);
        let title = Title::new(&mut self, &mut assets);
        let window_title = first_given(&self.story.window_title, &self.story.title).to_owned();
        let mut app = App::start(&window_title, SCREEN.as_uvec2(), assets, self, title).with_fullscreen_key();
        app.cx.notice_margin = CORNER;
        app
    }

    /// Whether leaving now would lose something.
    pub fn is_unsaved(&self) -> bool {
        self.is_playing && self.saved != Some(self.play.save())
    }

    /// What the title screen says.
    pub fn title(&self) -> &str {
        first_given(&self.story.title, &self.story.window_title)
    }

    /// The save of that name, or `None` if the file is something else.
    pub fn read_save(&self, name: &SaveName) -> Result<Option<Save>> {
        match self.saves.read(name) {
            Ok(text) => Save::parse(&text, &self.story),
            Err(_) if read_bytes(&self.saves.path(name)).is_ok_and(|bytes| !Save::is_marked(&bytes)) => Ok(None),
            Err(Error::File { cause, .. }) => Err(Error::Invalid(cause)),
            Err(error) => Err(error),
        }
    }
}

fn first_given<'a>(first: &'a str, second: &'a str) -> &'a str {
    [first, second].into_iter().find(|title| !title.trim().is_empty()).unwrap_or("Untitled")
}
