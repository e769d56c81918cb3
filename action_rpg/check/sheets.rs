//! The tags that a character's sheet should have.

use crate::project::Project;
use action_rpg_engine::assets::{Assets, Files, Sheet, read_bytes, read_file};
use action_rpg_engine::level::Level;
use action_rpg_engine::{Error, Result};
use std::collections::BTreeMap;
use std::path::Path;

const HERO: &[&str] = &["idle", "walk", "attack", "hurt", "die"];
const ENEMY: &[&str] = &["idle", "walk", "windup", "attack", "hurt"];
const PERSON: &[&str] = &["idle"];

fn complaint(sheet: &Sheet, who: &str, prefix: &str, states: &[&str]) -> Option<String> {
    let lacking: Vec<_> = states.iter().flat_map(|state| sheet.lacking(&format!("{prefix}{state}"))).collect();
    (!lacking.is_empty())
        .then(|| format!("as {who}, it lacks the tags {}; others show in their place", lacking.join(", ")))
}

/// A warning for each character of the project whose sheet lacks tags. A person may be one plain picture.
pub(super) fn problems(levels: &[&Level], project: &Project, assets: &Assets) -> Vec<Error> {
    let kinds = &project.kinds.declared;
    let placed = levels.iter().flat_map(|level| level.objects()).filter_map(|(_, object)| kinds.of(object));
    let mut uses = BTreeMap::from([((project.config.hero.sprite.as_str(), "the hero", ""), HERO)]);
    for (kind, values) in placed.chain(kinds.all().iter().map(|kind| (kind, kind.defaults()))) {
        let role = [("Soldier", "an enemy", ENEMY), ("NPC", "a person", PERSON)]
            .into_iter()
            .find(|(base, ..)| kind.base == *base);
        uses.extend(role.map(|(_, who, states)| ((values.text("sprite"), who, values.text("poses")), states)));
    }
    let warning = |((name, who, prefix), states): ((&str, &str, &str), &[&str])| {
        let sheet = assets.sheets.get(name).filter(|sheet| states != PERSON || sheet.tags().next().is_some())?;
        Some(Error::file(format!("sprites/{name}"), complaint(sheet, who, prefix, states)?))
    };
    uses.into_iter().filter_map(warning).collect()
}

/// Whether the file at `path` is a picture or a part of a sheet, and not a level.
pub fn is_sheet(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    if ending != "json" {
        return ["png", "aseprite", "ase"].iter().any(|own| ending == *own);
    }
    let text = read_file(path).unwrap_or_default();
    let has_picture = ["png", "PNG"].iter().any(|picture| path.with_extension(picture).is_file());
    let has_frames = text.trim_start_matches(['\u{feff}', '{', ' ', '\t', '\r', '\n']).starts_with("\"frames\"");
    has_frames || (has_picture && !text.contains("\"objects\""))
}

/// Loads the sheet that the file at `path` is part of. Returns the warning about its tags, if there is one.
pub fn check_sheet(path: &Path) -> Result<Option<Error>> {
    let named = |error: Error| {
        Error::file(
            path.display(),
            if let Error::File { cause, .. } = &error { cause.clone() } else { error.to_string() },
        )
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut files = BTreeMap::from([(
        format!("sprites/{}", path.file_name().unwrap_or_default().to_string_lossy()),
        read_bytes(path).map_err(named)?,
    )]);
    // An export may name any picture beside it.
    let beside =
        std::path::absolute(path).ok().and_then(|path| path.parent()?.read_dir().ok()).into_iter().flatten().flatten();
    let export = String::from_utf8_lossy(files.values().next().map_or(&[][..], Vec::as_slice)).into_owned();
    for (name, entry) in beside.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry)) {
        if name.rsplit_once('.').is_some_and(|(own, _)| own == stem)
            || (export.starts_with(['{', '\u{feff}']) && export.contains(&name))
        {
            files.extend(read_bytes(&entry.path()).map(|bytes| (format!("sprites/{name}"), bytes)));
        }
    }
    let assets = Assets::load(Files::Memory(files));
    assets.errors.into_values().next().map_or(Ok(()), |error| Err(named(error)))?;
    let sheet = assets
        .sheets
        .get(&stem)
        .ok_or_else(|| Error::file(path.display(), "there is no PNG of the same name beside it"))?;
    Ok(complaint(sheet, "a character", "", HERO)
        .filter(|_| sheet.tags().any(|tag| HERO.iter().any(|state| tag.starts_with(state))))
        .map(|cause| Error::file(path.display(), cause)))
}
