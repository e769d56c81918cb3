//! `cargo xtask [actors|scenery|audio|examples [NAME]]` rebuilds the checked-in art and audio from their sources.

mod art;
mod audio;
mod examples;

use anyhow::{Result, bail};
use std::path::Path;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match std::env::args().nth(1).as_deref() {
        Some("actors") => art::actors::build(&root),
        Some("scenery") => art::scenery::build(&root),
        Some("audio") => audio::build(&root),
        Some("examples") => examples::build(&root, std::env::args().nth(2).as_deref()),
        Some(other) => bail!("unknown task `{other}`: use actors, scenery, audio, examples, or nothing for all"),
        None => {
            art::actors::build(&root)?;
            art::scenery::build(&root)?;
            audio::build(&root)?;
            examples::build(&root, None)
        }
    }
}
