//! What is wrong with a level or a project. `action_rpg check` and the editor both show this.

mod names;
mod reach;
mod sheets;
mod story;

pub use names::names_of;
pub use sheets::{check_sheet, is_sheet};
pub use story::{project_problems, set_flags};

use crate::kinds::parse_drops;
use crate::project::Project;
use crate::wiring::{Assignments, Condition};
use action_rpg_engine::assets::{Assets, Library};
use action_rpg_engine::kinds::{Problem, Severity, Values};
use action_rpg_engine::level::{Level, Object, ObjectKey, Shape};
use action_rpg_engine::{Document, Error, LevelSource, Result};
use names::{Lists, name_set};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

/// An object with its index in the file.
type Entry<'a> = (usize, (ObjectKey, &'a Object));

/// The problems that show without building the world: every error, and the plainer warnings.
pub fn quick(level: &Level, project: &Project, assets: &Assets) -> Vec<Problem> {
    plain_problems(level, project, assets, &Lists::new(project, assets))
}

fn plain_problems(level: &Level, project: &Project, assets: &Assets, lists: &Lists) -> Vec<Problem> {
    let mut problems = project.kinds.declared.problems(level, assets, &|kind, name| lists.allow(kind, name));
    let mut sound_kinds = Vec::new();
    let (mut links, mut portals) = (Vec::new(), BTreeMap::<&str, Vec<Entry>>::new());
    for entry @ (_, (_, object)) in level.objects().enumerate() {
        let Some((kind, values)) = project.kinds.declared.of(object) else { continue };
        let mut report = |severity, cause: &dyn std::fmt::Display| problems.push(Problem::of(severity, entry, cause));
        match (kind.base.as_str(), matches!(object.shape(), Shape::Multiline(_))) {
            ("Link", true) => report(Severity::Error, &"a Link must be a rect or a rotRect, not a multiline"),
            ("Link", false) => links.push(entry),
            ("Portal", false) if values.text("name").trim().is_empty() => {
                report(Severity::Error, &"a portal needs a name, which it shares with its twin")
            }
            ("Portal", false) if values.text("level").is_empty() && values.text("target").is_empty() => {
                portals.entry(values.text("name")).or_default().push(entry);
            }
            _ => {}
        }
        // What holds for one object that sets nothing holds for all of its kind.
        let is_plain = values.own.0.is_empty();
        if is_plain && sound_kinds.contains(&&kind.name) {
            continue;
        }
        match unknown_items(values, project) {
            Err(error) => report(Severity::Error, &error),
            Ok(items) if items.is_empty() => sound_kinds.extend(is_plain.then_some(&kind.name)),
            Ok(items) => items.iter().for_each(|item| {
                report(Severity::Warning, &format!("it names the item `{item}`, which does not exist"))
            }),
        }
    }
    match links.split_first() {
        None => problems.push(Problem::general(Severity::Error, "the level has no Link, but needs exactly one")),
        Some(((first, _), others)) => {
            let cause = format!("this is a second Link, after object {first}, but a level needs exactly one");
            problems.extend(others.iter().map(|&entry| Problem::of(Severity::Error, entry, &cause)));
        }
    }
    let targets: BTreeSet<_> =
        level.objects().filter_map(|(_, object)| object.properties().get("target")?.as_str()).collect();
    for (name, group) in portals.iter().filter(|(_, group)| group.len() != 2) {
        let cause = format!(
            "the portal `{name}` is unpaired, so it does nothing: exactly 2 portals must have that name, not {}",
            group.len()
        );
        let unused = group.iter().filter(|(_, (_, object))| !targets.contains(object.id().as_str()));
        problems.extend(unused.map(|&entry| Problem::of(Severity::Warning, entry, &cause)));
    }
    sorted(problems)
}

fn conditions(values: Values) -> Result<[Condition; 2]> {
    let parse = |name| values.text(name).parse::<Condition>().map_err(|error| error.at(name));
    Ok([parse("if")?, parse("opens")?])
}

/// Reads an object's conditions, assignments and drops, and returns the items in them that do not exist.
fn unknown_items(values: Values, project: &Project) -> Result<Vec<String>> {
    values.text("sets").parse::<Assignments>().map_err(|error| error.at("sets"))?;
    let drops = parse_drops(values.text("drop")).collect::<Result<Vec<_>>>().map_err(|error| error.at("drop"))?;
    let conditions = conditions(values)?;
    let own_drops = drops.into_iter().map(|(item, _)| item).filter(|_| values.own.get("drop").is_some());
    let items = conditions.iter().flat_map(Condition::items).chain(own_drops);
    Ok(items.filter(|item| project.items.get(item).is_none()).map(String::from).collect())
}

fn sorted(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| (problem.severity, problem.object.map(|(_, index)| index)));
    problems
}

/// Every problem of `level`. `others` are the project's other levels.
pub fn thorough(level: &Level, others: &[&Document], project: &Project, assets: &Assets) -> Vec<Problem> {
    Checker::new(others, set_flags(others.iter().map(|other| other.level()).chain([level]), project), project, assets)
        .problems(level)
}

/// What the checks of a project's levels share.
pub(crate) struct Checker<'a> {
    project: &'a Project,
    assets: &'a Assets,
    lists: Lists,
    flags: BTreeSet<String>,
    /// Each level, with the names in it once a portal has asked for them.
    levels: Library<(&'a Level, OnceCell<Library<()>>)>,
}

impl<'a> Checker<'a> {
    /// `flags` are all that anything can set.
    pub fn new(documents: &[&'a Document], flags: BTreeSet<String>, project: &'a Project, assets: &'a Assets) -> Self {
        let mut levels = Library::default();
        for document in documents.iter().rev() {
            levels.set(document.source().name(), Some((document.level(), OnceCell::new())));
        }
        Self { project, assets, lists: Lists::new(project, assets), flags, levels }
    }

    fn lacks(&self, level: &str, name: &str) -> bool {
        self.levels.get(level).is_some_and(|(level, names)| {
            names.get_or_init(|| name_set(level.objects().map(|(_, object)| object.name()))).get(name).is_none()
        })
    }

    /// Every problem of `level`.
    pub fn problems(&self, level: &Level) -> Vec<Problem> {
        let Self { project, assets, .. } = *self;
        let mut problems = plain_problems(level, project, assets, &self.lists);
        let knows_all_flags = !assets.errors.contains_key(crate::dialogue::Script::FOLDER);
        for entry @ (_, (_, object)) in level.objects().enumerate() {
            let Some((kind, values)) = project.kinds.declared.of(object) else { continue };
            let mut warn = |cause: String| problems.push(Problem::of(Severity::Warning, entry, cause));
            let conditions = conditions(values).unwrap_or_default();
            let unset = conditions
                .iter()
                .flat_map(Condition::flags)
                .filter(|flag| knows_all_flags && !self.flags.contains(*flag));
            unset.for_each(|flag| warn(format!("it waits for the flag `{flag}`, which nothing sets")));
            let (name, destination) = (values.text("name"), values.text("level"));
            if kind.base == "Portal" && self.lacks(destination, name) {
                warn(format!("the portal `{name}` is unpaired: nothing in the level {destination} has that name"));
            }
        }
        problems.extend(reach::problems(level, project, assets));
        sorted(problems)
    }
}

/// Opens the project's levels but for those that `skip` names. One that cannot be read gives its error.
pub fn open_levels(assets: &Assets, skip: impl Fn(&str) -> bool) -> impl Iterator<Item = Result<Document, Error>> {
    let names = LevelSource::names(&assets.files).into_iter().filter(move |name| !skip(name));
    names.map(|name| Document::open(LevelSource::Project(name), &assets.files))
}
