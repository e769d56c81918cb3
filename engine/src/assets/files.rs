use crate::{Error, Result};
use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{Read, Write};
use std::path::{Component, Path, PathBuf};

/// No larger file is read.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// Where a project's files are. Paths within it are relative, with `/` between their parts.
#[derive(Clone, Debug)]
pub enum Files {
    /// In a folder that may be saved to.
    Folder(PathBuf),
    /// In a folder that a build or an update would overwrite.
    ReadOnly(PathBuf),
    /// Inside the executable, by path.
    Embedded(&'static [(&'static str, &'static [u8])]),
    /// Not written anywhere yet, by path.
    Memory(std::collections::BTreeMap<String, Vec<u8>>),
}

impl Files {
    /// The four folders that hold a project's data.
    pub const FOLDERS: [&str; 4] = ["assets", "levels", "shaders", "sprites"];

    /// The project's folder, if it is on disk.
    pub fn root(&self) -> Option<&Path> {
        match self {
            Self::Folder(root) | Self::ReadOnly(root) => Some(root),
            Self::Embedded(_) | Self::Memory(_) => None,
        }
    }

    /// Where `path` is on disk. A path that leads out of the project is refused.
    pub fn locate(&self, path: &str) -> Result<PathBuf> {
        let root = self.root().ok_or_else(|| Error::file(path, "the built-in data has no folder"))?;
        let is_plain = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        let full = root.join(path);
        let nearest_real = full.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
        match (nearest_real, root.canonicalize()) {
            (Some(real), Ok(root)) if !real.starts_with(&root) => Err(Error::file(path, "it leads out of the project")),
            _ if !is_plain => Err(Error::file(path, "it leads out of the project")),
            _ => Ok(full),
        }
    }

    /// The content of a file.
    pub fn read(&self, path: &str) -> Result<Cow<'static, [u8]>> {
        match self {
            Self::Embedded(files) => match files.iter().find(|(name, _)| *name == path) {
                Some((_, bytes)) => Ok(Cow::Borrowed(bytes)),
                None => Err(Error::file(path, "there is no such file")),
            },
            Self::Memory(files) => {
                files.get(path).cloned().map(Cow::Owned).ok_or_else(|| Error::file(path, "there is no such file"))
            }
            _ => read_bytes(&self.locate(path)?).map(Cow::Owned).map_err(|error| error.in_file(path)),
        }
    }

    /// The content of a text file, without its byte-order mark.
    pub fn read_text(&self, path: &str) -> Result<String> {
        let text = to_text(self.read(path)?.into_owned()).map_err(|error| error.in_file(path))?;
        Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
    }

    /// The path of the file that a person means by `written`: in any letter case, with `/` or `\`.
    /// For many paths, use [`Files::finder`].
    pub fn find(&self, written: &str) -> Option<String> {
        let is_plain = written.split('/').all(|part| !["", "."].contains(&part) && !part.contains('\\'));
        let is_exact = is_plain && self.locate(written).is_ok_and(|file| file.is_file());
        if is_exact { Some(written.to_owned()) } else { self.finder()(written) }
    }

    /// Does what [`Files::find`] does, but lists each folder only once, so it misses files that are added later.
    pub fn finder(&self) -> impl FnMut(&str) -> Option<String> {
        let mut listings = HashMap::<String, Listing>::new();
        move |written| {
            let parts: Vec<_> = written.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
            let Some(root) = self.root() else {
                let all = listings.entry(String::new()).or_insert_with(|| Listing::of(self.list("")));
                return all.best(&parts.join("/"));
            };
            let mut found = Vec::new();
            for part in parts {
                let listing = listings.entry(found.join("/")).or_insert_with_key(|folder| {
                    let entries = root.join(folder).read_dir().into_iter().flatten().flatten();
                    Listing::of(entries.filter_map(|entry| entry.file_name().into_string().ok()))
                });
                found.push(listing.best(part)?);
            }
            Some(found.join("/")).filter(|path| self.locate(path).is_ok_and(|file| file.is_file()))
        }
    }

    /// Like [`Files::read_plain_text`] for a file that may be absent, and may have at most that many megabytes.
    /// An error names the file with its folder.
    pub fn read_optional_text(&self, written: &str, max_megabytes: u64) -> Result<Option<String>> {
        let Some(found) = self.find(written) else { return Ok(None) };
        let Some(file) = self.root().map(|root| root.join(&found)) else {
            return self.read_plain_text(&found).map(Some);
        };
        let text = read_up_to(&file, max_megabytes.saturating_mul(1 << 20).min(MAX_FILE_BYTES)).and_then(to_text);
        text.map(|text| Some(plain_text(&text))).map_err(|error| error.in_file(file.display()))
    }

    /// The folder that a person means by `path`: the path itself or, if it is a file with one of `names`, its folder.
    pub fn folder_meant(path: &Path, names: &[&str]) -> PathBuf {
        let is_named = path.file_name().is_some_and(|own| names.iter().any(|name| own.eq_ignore_ascii_case(name)));
        let folder = path.parent().filter(|_| is_named && path.is_file()).unwrap_or(path);
        if folder.as_os_str().is_empty() { ".".into() } else { folder.into() }
    }

    /// The [`plain_text`] of the file that [`Files::find`] finds.
    pub fn read_plain_text(&self, written: &str) -> Result<String> {
        Ok(plain_text(&self.read_text(self.find(written).as_deref().unwrap_or(written))?))
    }

    /// Replaces a file in one step, so that a failure leaves the old one whole.
    pub fn write(&self, path: &str, bytes: &[u8]) -> Result<()> {
        match self {
            Self::Folder(_) => write_file(&self.locate(path)?, bytes),
            _ => Err(Error::file(path, "this copy of the data is read-only: copy it to a project of your own first")),
        }
    }

    /// The paths of all files in and below `folder`, sorted. Hidden files are left out.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut paths: Vec<_> = match self {
            Self::Embedded(files) => files
                .iter()
                .map(|(path, _)| path)
                .filter(|path| Path::new(path).starts_with(folder))
                .map(|&path| path.to_owned())
                .collect(),
            Self::Memory(files) => files.keys().filter(|path| Path::new(path).starts_with(folder)).cloned().collect(),
            Self::Folder(root) | Self::ReadOnly(root) => {
                let entries = walkdir::WalkDir::new(root.join(folder)).into_iter();
                let shown = entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
                shown
                    .flatten()
                    .filter(|entry| !entry.file_type().is_dir())
                    .filter_map(|entry| self.path_of(entry.path()))
                    .collect()
            }
        };
        paths.sort();
        paths
    }

    /// The names of the files below `folder` that have this ending, each with its path.
    pub fn named(&self, folder: &str, ending: &str) -> Vec<(String, String)> {
        self.list(folder)
            .into_iter()
            .filter_map(|path| Some((name_of(&path, folder, ending)?.to_owned(), path)))
            .collect()
    }

    /// The path within the project of a file on disk.
    pub fn path_of(&self, file: &Path) -> Option<String> {
        let parts = file.strip_prefix(self.root()?).ok()?.iter().map(|part| part.to_str());
        Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
    }

    /// Copies all the data into `folder`, which must be new or empty.
    pub fn copy_to(&self, folder: &Path) -> Result<Self> {
        if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Error::file(folder.display(), "the folder is not empty"));
        }
        for path in Self::FOLDERS.iter().flat_map(|data| self.list(data)) {
            write_file(&folder.join(&path), &self.read(&path)?)?;
        }
        Ok(Self::Folder(folder.canonicalize().map_err(|error| Error::file(folder.display(), error))?))
    }
}

/// The names in a folder, by their lower case.
struct Listing(HashMap<String, Vec<String>>);

impl Listing {
    fn of(names: impl IntoIterator<Item = String>) -> Self {
        let mut listing = HashMap::<_, Vec<_>>::new();
        names.into_iter().for_each(|name| listing.entry(name.to_lowercase()).or_default().push(name));
        Self(listing)
    }

    /// `wanted` itself, or else the first name that differs from it only in letter case.
    fn best(&self, wanted: &str) -> Option<String> {
        self.0.get(&wanted.to_lowercase())?.iter().min_by_key(|&name| (name != wanted, name)).cloned()
    }
}

/// `trees/oak` for `sprites/trees/oak.png`, given `sprites` and `.png`. The ending may be in any letter case.
pub fn name_of<'a>(path: &'a str, folder: &str, ending: &str) -> Option<&'a str> {
    let inside = path.strip_prefix(folder)?.strip_prefix('/')?;
    let (name, found) = inside.split_at_checked(inside.len().checked_sub(ending.len())?)?;
    found.eq_ignore_ascii_case(ending).then_some(name)
}

/// The content of any file on disk, up to [`MAX_FILE_BYTES`]. The error does not name it.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read_up_to(path, MAX_FILE_BYTES)
}

fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let too_large = || Error::invalid(format!("it is larger than the limit of {} MB", limit >> 20));
    let file = std::fs::File::open(path).map_err(Error::invalid)?;
    let size = file.metadata().map_err(Error::invalid)?.len();
    if size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(Error::invalid)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

pub(crate) fn to_text(bytes: Vec<u8>) -> Result<String> {
    String::from_utf8(bytes).map_err(|_| Error::invalid("it is not UTF-8 text: save it as UTF-8"))
}

/// `text` without a byte-order mark, and with `\n` for every kind of line ending.
pub fn plain_text(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The exact text of any file on disk, up to [`MAX_FILE_BYTES`].
pub fn read_file(path: &Path) -> Result<String> {
    read_bytes(path).and_then(to_text).map_err(|error| error.in_file(path.display()))
}

/// Replaces any file on disk in one step, making its folder if need be.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    write_file_with(path, |file| file.write_all(bytes))
}

/// Like [`write_file`], with `fill` writing the content. If it fails, the old file stays whole.
pub fn write_file_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>) -> Result<()> {
    let write = || {
        // Saving through a link changes the file it points to, and keeps the link.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        fill(&mut file)?;
        file.commit()
    };
    write().map_err(|error| Error::file(path.display(), format!("could not be saved: {error}")))
}
