use action_rpg_engine::app::Context;
use action_rpg_engine::assets::Assets;
use action_rpg_engine::draw::Painter;
use action_rpg_engine::kinds::{Kinds, Problem, PropertyType};
use action_rpg_engine::{Color, OpenLevels, Result, Vec2};

/// One number of the running game that the editor can show and set.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// Its heading, such as `Flags`.
    pub group: &'static str,
    /// Its name.
    pub name: String,
    /// Its value. True is 1.
    pub value: f64,
}

/// Finds a level's problems. It runs on another thread, so it holds copies of all else that it needs.
pub type Check = Box<dyn FnOnce(&Assets) -> Vec<Problem> + Send>;

/// The game that the editor runs in. Only the levels and kinds are required.
pub trait Host {
    /// The open levels.
    fn levels(&self) -> &OpenLevels;

    /// The open levels, to edit.
    fn levels_mut(&mut self) -> &mut OpenLevels;

    /// The kinds of object.
    fn kinds(&self) -> &Kinds;

    /// Grows whenever the kinds, or anything else that problems depend on, are loaded anew.
    fn rules_revision(&self) -> u64 {
        0
    }

    /// The names that a [`PropertyType::Listed`] can have.
    fn names(&self, _list: PropertyType, _assets: &Assets) -> Vec<String> {
        Vec::new()
    }

    /// The work that finds what is wrong with the current level, as that is now.
    fn check(&self) -> Check {
        let (kinds, document) = (self.kinds().clone(), self.levels().current.snapshot());
        Box::new(move |assets| kinds.problems(document.level(), assets, &|_, _| true))
    }

    /// The objects of a new level, as JSON.
    fn first_objects(&self) -> Vec<serde_json::Value> {
        Vec::new()
    }

    /// The colour where nothing is painted.
    fn background(&self) -> Color {
        Color::INK
    }

    /// Makes the running world follow the current level's changes.
    fn follow(&mut self, _cx: &mut Context) {}

    /// Another level has become the current one. Returns where to look.
    fn level_switched(&mut self, _cx: &mut Context) -> Vec2 {
        Vec2::ZERO
    }

    /// A level has a new name. The editor has changed the levels that name it; the rest is the game's to change.
    fn level_renamed(&mut self, _cx: &mut Context, _old: &str, _new: &str) -> Result<()> {
        Ok(())
    }

    /// The editor has written these files of the project, and [`Context::assets`] has followed them.
    fn files_written(&mut self, _cx: &mut Context, _paths: &[String]) {}

    /// Imports another editor's map into the project. Returns the first level that it made, and a summary.
    fn import(&mut self, _cx: &mut Context, _map: &std::path::Path) -> Result<(String, String)> {
        Err(action_rpg_engine::Error::invalid("This game imports no maps"))
    }

    /// Puts the player at `position`.
    fn put_player(&mut self, _cx: &mut Context, _position: Vec2) {}

    /// Whether the world stands still when the editor is closed.
    fn is_paused(&self) -> bool {
        false
    }

    /// Makes it stand still, or run.
    fn set_paused(&mut self, _is_paused: bool) {}

    /// Lets one step of the world pass.
    fn single_step(&mut self, _cx: &mut Context) {}

    /// Paints those who move, where they are in the running world.
    fn draw_live(&self, _painter: &mut Painter) {}

    /// The player's flags and items.
    fn variables(&self) -> Vec<Variable> {
        Vec::new()
    }

    /// Changes one of them.
    fn set_variable(&mut self, _variable: &Variable) {}
}
