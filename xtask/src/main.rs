//! `cargo xtask [actors|scenery|audio]` rebuilds the checked-in art and audio from their sources.

mod art;
mod audio;

use anyhow::{Result, bail};
use std::path::Path;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match std::env::args().nth(1).as_deref() {
        Some("actors") => art::actors::build(&root),
        Some("scenery") => art::scenery::build(&root),
        Some("audio") => audio::build(&root),
        Some(other) => bail!("unknown task `{other}`: use actors, scenery, audio, or nothing for all"),
        None => {
            art::actors::build(&root)?;
            art::scenery::build(&root)?;
            audio::build(&root)
        }
    }
}
