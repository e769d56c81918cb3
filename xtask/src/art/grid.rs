//! Named text grids, read from `.txt` files.
//!
//! A line `= name` starts a grid, and the rows follow: a palette character a pixel, `.` for clear. With several
//! names on the line, the grids stand side by side, split by spaces. Lines that start with `#` are comments.
//!
//! ```text
//! = bud bloom
//! .d.  .L.
//! .c.  LCL
//! ```

use super::canvas::Canvas;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::Path;

/// The grids of one file.
pub struct Grids {
    origin: String,
    grids: BTreeMap<String, Canvas>,
}

impl Grids {
    /// Reads a file of grids. A PNG is one grid, named as the file is.
    pub fn load(path: &Path) -> Result<Self> {
        if let Some(name) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".png")) {
            let grids = BTreeMap::from([(name.to_owned(), Canvas::load(path)?)]);
            return Ok(Self { origin: path.display().to_string(), grids });
        }
        let text = std::fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
        Self::parse(&path.display().to_string(), &text)
    }

    /// Reads grids from text. Errors name `origin` as its source.
    pub fn parse(origin: &str, text: &str) -> Result<Self> {
        let mut blocks: Vec<Vec<(&str, String)>> = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            if let Some(names) = line.strip_prefix("= ") {
                blocks.push(names.split_whitespace().map(|name| (name, String::new())).collect());
            } else if !line.trim().is_empty() && !line.starts_with('#') {
                let block = blocks.last_mut().with_context(|| format!("{origin}:{number}: a row before any name"))?;
                let rows: Vec<&str> = line.split_whitespace().collect();
                ensure!(rows.len() == block.len(), "{origin}:{number}: {} rows for {} names", rows.len(), block.len());
                for ((_, grid), row) in block.iter_mut().zip(rows) {
                    grid.extend([row, "\n"]);
                }
            }
        }
        let mut grids = BTreeMap::new();
        for (name, grid) in blocks.into_iter().flatten() {
            ensure!(
                grids.insert(name.to_owned(), Canvas::parse(&grid)).is_none(),
                "{origin}: two grids named `{name}`"
            );
        }
        Ok(Self { origin: origin.to_owned(), grids })
    }

    /// The grid of that name.
    pub fn get(&self, name: &str) -> Result<&Canvas> {
        self.grids.get(name).with_context(|| format!("{}: no grid named `{name}`", self.origin))
    }

    /// Every grid, in name order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Canvas)> {
        self.grids.iter().map(|(name, grid)| (name.as_str(), grid))
    }
}
