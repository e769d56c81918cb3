//! What is wrong with a level or a project. `action_rpg check` and the editor both show this.

mod reach;
mod sheets;
mod story;

pub use sheets::{check_sheet, is_sheet};
pub use story::{project_problems, set_flags};

use crate::kinds::{ITEM, KIND, NODE, parse_drops};
use crate::project::Project;
use crate::wiring::{Assignments, Condition};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::kinds::{Problem, PropertyType, Severity, Values};
use action_rpg_engine::level::{Level, Object, ObjectKey, Shape};
use action_rpg_engine::{Document, Error, LevelSource, Result};
use std::collections::{BTreeMap, BTreeSet};

/// An object with its index in the file.
type Entry<'a> = (usize, (ObjectKey, &'a Object));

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

/// The problems that show without building the world: every error, and the plainer warnings.
pub fn quick(level: &Level, project: &Project, assets: &Assets) -> Vec<Problem> {
    let lists = [PropertyType::Level, NODE, ITEM, KIND].map(|kind| (kind, names_of(kind, project, assets)));
    let is_listed = |kind, name: &str| {
        // A file that cannot be read has its own error, and all that it names need not be missed too.
        let is_unread =
            assets.errors.contains_key(if kind == NODE { crate::dialogue::Script::FOLDER } else { crate::Items::FILE });
        (is_unread && [NODE, ITEM].contains(&kind))
            || lists
                .iter()
                .any(|(own, names)| *own == kind && names.iter().any(|known| known.eq_ignore_ascii_case(name)))
    };
    let mut problems = project.kinds.declared.problems(level, assets, &is_listed);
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
    let mut problems = quick(level, project, assets);
    let flags = set_flags(others.iter().map(|other| other.level()).chain([level]), project);
    for entry @ (_, (_, object)) in level.objects().enumerate() {
        let Some((kind, values)) = project.kinds.declared.of(object) else { continue };
        let mut warn = |cause: String| problems.push(Problem::of(Severity::Warning, entry, cause));
        let conditions = conditions(values).unwrap_or_default();
        let unset = conditions
            .iter()
            .flat_map(Condition::flags)
            .filter(|flag| !flags.contains(*flag) && !assets.errors.contains_key(crate::dialogue::Script::FOLDER));
        unset.for_each(|flag| warn(format!("it waits for the flag `{flag}`, which nothing sets")));
        let (name, destination) = (values.text("name"), values.text("level"));
        let other = others
            .iter()
            .find(|other| kind.base == "Portal" && other.source().name().eq_ignore_ascii_case(destination));
        if other.is_some_and(|other| !other.level().objects().any(|(_, twin)| twin.name().eq_ignore_ascii_case(name))) {
            warn(format!("the portal `{name}` is unpaired: nothing in the level {destination} has that name"));
        }
    }
    problems.extend(reach::problems(level, project, assets));
    sorted(problems)
}

/// Opens the project's levels but for those that `skip` names. One that cannot be read gives its error.
pub fn open_levels(assets: &Assets, skip: impl Fn(&str) -> bool) -> impl Iterator<Item = Result<Document, Error>> {
    let names = LevelSource::names(&assets.files).into_iter().filter(move |name| !skip(name));
    names.map(|name| Document::open(LevelSource::Project(name), &assets.files))
}
