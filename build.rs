//! Mirrors the data folders next to the binary, and embeds them for installed copies.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 4] = ["assets", "levels", "shaders", "sprites"];

/// The files in the data folders of `root`, relative to it.
fn data_files(root: &Path) -> BTreeSet<PathBuf> {
    let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries =
        FOLDERS.iter().flat_map(|folder| walkdir::WalkDir::new(root.join(folder)).into_iter().filter_entry(is_shown));
    let files = entries.flatten().filter(|entry| entry.path().is_file());
    files.filter_map(|entry| Some(entry.path().strip_prefix(root).ok()?.to_owned())).collect()
}

fn mirror(source: &Path, files: &BTreeSet<PathBuf>, target: &Path) -> io::Result<()> {
    for stale in data_files(target).difference(files) {
        fs::remove_file(target.join(stale))?;
    }
    for file in files {
        let (bytes, copy) = (fs::read(source.join(file))?, target.join(file));
        // An unchanged file is left alone, so that a running game does not reload it.
        if fs::read(&copy).ok().as_ref() != Some(&bytes) {
            copy.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(copy, bytes)?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let folder =
        |name| env::var_os(name).map(PathBuf::from).ok_or_else(|| io::Error::other(format!("{name} is not set")));
    let (source, out) = (folder("CARGO_MANIFEST_DIR")?, folder("OUT_DIR")?);
    FOLDERS.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    let files = data_files(&source);
    // OUT_DIR lies below <profile>/build, and the binary in <profile>.
    if let Some(beside_binary) = out.ancestors().find(|folder| folder.ends_with("build")).and_then(Path::parent) {
        mirror(&source, &files, beside_binary)?;
        fs::write(beside_binary.join("assets/.mirror"), "Every build overwrites these folders.\n")?;
    }
    let entry = |file: &PathBuf| {
        let path = file.to_string_lossy().replace('\\', "/");
        format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?}))),\n")
    };
    fs::write(out.join("embedded.rs"), format!("&[\n{}]", files.iter().map(entry).collect::<String>()))
}
