use super::{Kinds, PropertyType, Values};
use crate::assets::Assets;
use crate::level::{Level, Object, ObjectKey};
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt::{self, Display};
use std::io::Write;
use std::process::ExitCode;

/// How bad a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// What was checked cannot be played.
    Error,
    /// It can, but probably not as its author meant.
    Warning,
}

/// Something wrong with a level, or with a line of a text file. It shows as `warning: MESSAGE` or `error: MESSAGE`.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// How bad it is.
    pub severity: Severity,
    /// The object at fault, and its index in the file.
    pub object: Option<(ObjectKey, usize)>,
    /// What is wrong, beginning with the object's index and category, or with the file and line.
    pub message: String,
}

impl Problem {
    /// A problem of the level as a whole.
    pub fn general(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, object: None, message: message.into() }
    }

    /// A problem at a line of a text file, counted from 1.
    pub fn at_line(severity: Severity, file: impl Display, line: usize, cause: impl Display) -> Self {
        Self::general(severity, format!("{file}:{line}: {cause}"))
    }

    /// Answers a check on the command line: lists `problems` on stderr, and fails only if one is an error.
    pub fn report(problems: &[Self]) -> ExitCode {
        // A reader that has closed the pipe has seen enough, and the exit code still tells.
        let lines: String = problems.iter().map(|problem| format!("{problem}\n")).collect();
        std::io::stderr().write_all(lines.as_bytes()).ok();
        if problems.is_empty() {
            writeln!(std::io::stdout(), "No problems found.").ok();
        }
        let has_error = problems.iter().any(|problem| problem.severity == Severity::Error);
        if has_error { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    /// A problem of the object at `index` in the file.
    pub fn of(severity: Severity, (index, (key, object)): (usize, (ObjectKey, &Object)), cause: impl Display) -> Self {
        Self {
            severity,
            object: Some((key, index)),
            message: format!("object {index} ({}): {cause}", object.category()),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        write!(formatter, "{severity}: {}", self.message)
    }
}

impl Kinds {
    /// What the declarations alone show to be wrong with `level`.
    /// `is_listed` says whether a [`PropertyType::Level`] or [`PropertyType::Listed`] has that name.
    pub fn problems(
        &self,
        level: &Level,
        assets: &Assets,
        is_listed: &dyn Fn(PropertyType, &str) -> bool,
    ) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut holders = FxHashMap::with_capacity_and_hasher(level.object_count(), Default::default());
        for (index, (key, object)) in level.objects().enumerate().filter(|(_, (_, object))| !object.id().is_empty()) {
            let first = *holders.entry(object.id().as_str()).or_insert(index);
            if first != index {
                let cause = format!("it has the id `{}`, and so has object {first}", object.id());
                problems.push(Problem::of(Severity::Warning, (index, (key, object)), cause));
            }
        }
        let check = |values: Values, report: &mut dyn FnMut(Severity, String)| {
            for (key, _) in values
                .own
                .0
                .iter()
                .filter(|(key, _)| values.declared.iter().all(|property| !property.name.eq_ignore_ascii_case(key)))
            {
                let is_near = |name: &&str| {
                    name.len() > 4 && strsim::damerau_levenshtein(&key.to_lowercase(), &name.to_lowercase()) == 1
                };
                if let Some(meant) = values.declared.iter().map(|property| property.name).find(is_near) {
                    report(Severity::Warning, format!("`{key}` is kept but does nothing: was `{meant}` meant?"));
                }
            }
            for (property, value) in values.set() {
                let (name, text) = (property.name, value.as_str().unwrap_or_default());
                let is_dangling = match property.kind {
                    PropertyType::Link => !holders.contains_key(text),
                    PropertyType::Level | PropertyType::Listed(_) => !is_listed(property.kind, text),
                    _ => false,
                };
                match (property.validate(value), property.missing_asset(text, assets)) {
                    (Err(error), _) => report(Severity::Error, error.to_string()),
                    (_, Some(folder)) => report(Severity::Warning, format!("its {name} `{text}` is not in {folder}")),
                    _ if is_dangling && !text.is_empty() => {
                        report(Severity::Warning, format!("its {name} `{text}` does not exist"))
                    }
                    _ => {}
                }
            }
        };
        let mut unknown = FxHashSet::default();
        for entry @ (_, (_, object)) in level.objects().enumerate() {
            let mut report = |severity, cause| problems.push(Problem::of(severity, entry, cause));
            match self.of(object) {
                Some((_, values)) if values.own.0.is_empty() => {}
                Some((_, values)) => check(values, &mut report),
                None if unknown.insert(object.category()) => {
                    report(
                        Severity::Warning,
                        format!(
                            "the category `{}` is unknown: its objects are kept, and only multilines act, as walls",
                            object.category()
                        ),
                    );
                }
                None => {}
            }
        }
        let scene = Values { declared: &self.scene, own: level.scene() };
        check(scene, &mut |severity, cause| problems.push(Problem::general(severity, format!("scene: {cause}"))));
        problems.extend(
            missing_pictures(level, assets).into_iter().map(|message| Problem::general(Severity::Warning, message)),
        );
        problems
    }
}

fn missing_pictures(level: &Level, assets: &Assets) -> Vec<String> {
    let images = level.images().iter().enumerate().filter(|(_, image)| assets.animation(&image.sprite).is_none());
    let mut messages: Vec<_> = images
        .map(|(index, image)| format!("image {index}: its sprite `{}` is not in sprites/", image.sprite))
        .collect();
    for (index, layer) in level.layers().iter().enumerate() {
        let place = format!("layer {index} ({})", layer.settings.name);
        let tilesets = assets.tilesets_of(&layer.settings);
        let mut tiles =
            level.tiles(layer.key).chunks().flat_map(|(_, chunk)| chunk.tiles()).filter(|tile| !tile.is_empty());
        if let Some(name) = layer.settings.tilesets.iter().find(|name| assets.tilesets.get(name).is_none()) {
            messages.push(format!("{place}: its tileset `{name}` is not in sprites/"));
        } else if let Some(tile) = tiles.find(|&&tile| tilesets.of(tile).is_none_or(|tileset| !tileset.has(tile))) {
            messages.push(format!("{place}: the tile {tile} is not in its tileset"));
        }
    }
    messages
}
