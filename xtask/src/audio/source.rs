//! The text format that every audio source shares: `[name]` blocks of lines, `key=1,2` settings and `//` comments.

use anyhow::{Context, Result, anyhow, bail};
use std::path::Path;

/// One line of a source, split into words.
pub struct Line {
    /// The words, of which there is at least one.
    pub words: Vec<String>,
    place: String,
}

impl Line {
    /// Hands `parse` the first word and the rest, and names the file and line in its errors.
    pub fn parse<T>(&self, parse: impl FnOnce(&str, &[String]) -> Result<T>) -> Result<T> {
        parse(&self.words[0], &self.words[1..]).with_context(|| self.place.clone())
    }
}

/// A `[name]` heading and the lines under it.
pub struct Block {
    /// The name between the brackets.
    pub name: String,
    /// The heading itself, whose further words are settings.
    pub heading: Line,
    /// The lines up to the next heading.
    pub lines: Vec<Line>,
}

/// Reads the blocks of a source file.
pub fn read(path: &Path) -> Result<Vec<Block>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut blocks = Vec::new();
    for (index, text) in text.lines().enumerate() {
        let code = text.split_once("//").map_or(text, |(code, _)| code);
        let words = code.split_whitespace().map(String::from).collect();
        let line = Line { words, place: format!("{}:{}", path.display(), index + 1) };
        let Some(first) = line.words.first() else { continue };
        if let Some(name) = first.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            blocks.push(Block { name: name.to_owned(), heading: line, lines: Vec::new() });
        } else if let Some(block) = blocks.last_mut() {
            block.lines.push(line);
        } else {
            bail!("{}: expected a [heading]", line.place);
        }
    }
    Ok(blocks)
}

/// Splits `key=value`.
pub fn setting(word: &str) -> Result<(&str, &str)> {
    word.split_once('=').with_context(|| format!("`{word}` is not key=value"))
}

/// Parses a number.
pub fn number(text: &str) -> Result<f32> {
    text.parse().with_context(|| format!("`{text}` is not a number"))
}

/// Parses exactly `N` numbers joined by commas.
pub fn numbers<const N: usize>(text: &str) -> Result<[f32; N]> {
    let values = text.split(',').map(number).collect::<Result<Vec<_>>>()?;
    values.try_into().map_err(|_| anyhow!("`{text}` should be {N} numbers"))
}
