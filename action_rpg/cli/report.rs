//! `action_rpg check`.

use crate::check;
use crate::kinds::Registry;
use crate::launch::Launch;
use action_rpg_engine::kinds::{Problem, Severity};
use action_rpg_engine::{Document, Error, LevelSource, Result};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(Serialize)]
struct Finding {
    severity: Severity,
    file: String,
    object: Option<usize>,
    message: String,
}

impl Finding {
    fn of(severity: Severity, error: Error) -> Self {
        match error {
            Error::File { path, cause } => Self { severity, file: path, object: None, message: cause },
            other => Self { severity, file: String::new(), object: None, message: other.to_string() },
        }
    }
}

fn findings(path: Option<&Path>, kinds: Registry) -> Result<Vec<Finding>> {
    if let Some(sheet) = path.filter(|path| check::is_sheet(path)) {
        return Ok(check::check_sheet(sheet)?
            .map(|warning| Finding::of(Severity::Warning, warning))
            .into_iter()
            .collect());
    }
    let launch = Launch::new(path, kinds)?;
    let first = launch.level();
    let Launch { project, assets, source, is_one_level, .. } = launch;
    let mut found: Vec<_> = assets.errors.values().map(|error| Finding::of(Severity::Error, error.clone())).collect();
    let mut documents = Vec::new();
    let is_first = |name: &str| matches!(&source, LevelSource::Project(own) if own.eq_ignore_ascii_case(name));
    let first = if is_one_level { Ok(first?) } else { first };
    for document in [first].into_iter().chain(check::open_levels(&assets, is_first)) {
        match document {
            Ok(document) => documents.push(document),
            Err(error) => found.extend((!is_one_level).then(|| Finding::of(Severity::Error, error))),
        }
    }
    let flags = check::set_flags(documents.iter().map(Document::level), &project);
    let checker = check::Checker::new(&documents.iter().collect::<Vec<_>>(), flags, &project, &assets);
    for document in &documents[..if is_one_level { 1 } else { documents.len() }] {
        let file = path
            .filter(|_| is_one_level)
            .map_or_else(|| document.source().label(&assets.files), |path| path.display().to_string());
        found.extend(checker.problems(document.level()).into_iter().map(|problem| Finding {
            severity: problem.severity,
            file: file.clone(),
            object: problem.object.map(|(_, index)| index),
            message: problem.message,
        }));
    }
    if !is_one_level {
        let levels: Vec<_> = documents.iter().map(Document::level).collect();
        found.extend(
            check::project_problems(&levels, &project, &assets)
                .into_iter()
                .map(|error| Finding::of(Severity::Warning, error)),
        );
    }
    Ok(found)
}

pub(super) fn check(paths: &[PathBuf], as_json: bool, kinds: &Registry) -> ExitCode {
    let targets = paths.iter().map(|path| Some(path.as_path())).chain(paths.is_empty().then_some(None));
    let of_one =
        |path| findings(path, kinds.built_in()).unwrap_or_else(|error| vec![Finding::of(Severity::Error, error)]);
    let found: Vec<_> = targets.flat_map(of_one).collect();
    if !as_json {
        let problem =
            |Finding { severity, file, message, .. }| Problem::general(severity, format!("{file}: {message}"));
        return Problem::report(&found.into_iter().map(problem).collect::<Vec<_>>());
    }
    let errors = found.iter().filter(|finding| finding.severity == Severity::Error).count();
    super::say(&serde_json::json!({"errors": errors, "warnings": found.len() - errors, "problems": found}).to_string());
    if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
