//! `action_rpg export`: a folder that a player can run.

use crate::batch::Batch;
use crate::project::GAME_FILE;
use action_rpg_engine::assets::Files;
use action_rpg_engine::{Error, Result, json};
use std::path::{Path, PathBuf};

/// What the executables of Linux, Windows and macOS begin with.
const EXECUTABLES: [&[u8]; 4] = [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// Writes the project's data and the executable `runtime` into `out`, which must be new or empty.
/// Returns the executable, which is named after the game's `title`.
pub fn export(project: &Files, title: &str, out: &Path, runtime: &Path) -> Result<PathBuf> {
    let mut batch = Batch::in_empty(out)?;
    for path in Files::FOLDERS.iter().flat_map(|data| project.list(data)) {
        batch.add(&path, project.read(&path)?.into_owned(), false);
    }
    batch.add(
        GAME_FILE,
        json::with_member(&project.read_text(GAME_FILE)?, "released", Some(&true.into()))?.into_bytes(),
        false,
    );
    let (stem, is_for_windows) =
        (crate::import::file_name(title), runtime.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe")));
    let is_taken = Files::FOLDERS.iter().any(|data| data.eq_ignore_ascii_case(&stem));
    let name = stem + if is_taken { " game" } else { "" } + if is_for_windows { ".exe" } else { "" };
    let program = std::fs::read(runtime).map_err(|error| Error::file(runtime.display(), error))?;
    if !EXECUTABLES.iter().any(|start| program.starts_with(start)) {
        return Err(Error::file(runtime.display(), "this is not an executable for Linux, Windows or macOS"));
    }
    batch.add(&name, program, false);
    batch.write(false)?;
    let executable = out.join(name);
    #[cfg(unix)]
    std::fs::set_permissions(&executable, std::os::unix::fs::PermissionsExt::from_mode(0o755))
        .map_err(|error| Error::file(executable.display(), error))?;
    Ok(executable)
}
