//! The names that properties may refer to.

use crate::kinds::{ITEM, KIND, NODE};
use crate::project::Project;
use action_rpg_engine::LevelSource;
use action_rpg_engine::assets::{Assets, Library};
use action_rpg_engine::kinds::PropertyType;

/// The names that a property of type `kind` may have, if they are the game's own.
pub fn names_of(kind: PropertyType, project: &Project, assets: &Assets) -> Vec<String> {
    match kind {
        PropertyType::Level => LevelSource::names(&assets.files),
        NODE => project.script.nodes().map(String::from).collect(),
        ITEM => project.items.0.iter().map(|item| item.id.to_string()).collect(),
        KIND => project.kinds.declared.all().iter().map(|kind| kind.name.to_string()).collect(),
        _ => Vec::new(),
    }
}

/// Names to look up in any letter case.
pub(super) fn name_set(names: impl IntoIterator<Item = impl AsRef<str>>) -> Library<()> {
    let mut set = Library::default();
    names.into_iter().for_each(|name| _ = set.set(name.as_ref(), Some(())));
    set
}

/// All of [`names_of`], made once.
pub(super) struct Lists(Vec<(PropertyType, Library<()>)>);

impl Lists {
    pub fn new(project: &Project, assets: &Assets) -> Self {
        // A file that cannot be read has its own error, and all that it names need not be missed too.
        let is_read = |kind: &PropertyType| match *kind {
            NODE => !assets.errors.contains_key(crate::dialogue::Script::FOLDER),
            ITEM => !assets.errors.contains_key(crate::Items::FILE),
            _ => true,
        };
        let kinds = [PropertyType::Level, NODE, ITEM, KIND].into_iter().filter(is_read);
        Self(kinds.map(|kind| (kind, name_set(names_of(kind, project, assets)))).collect())
    }

    /// False if there is a list for `kind`, and `name` is not on it.
    pub fn allow(&self, kind: PropertyType, name: &str) -> bool {
        self.0.iter().all(|(own, names)| *own != kind || names.get(name).is_some())
    }
}
