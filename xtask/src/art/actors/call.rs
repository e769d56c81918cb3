//! The words of a recipe: `name` or `name(argument,argument)`.

use anyhow::{Context, Result};
use std::str::FromStr;

/// A name and its arguments.
pub struct Call<'a> {
    /// What stands before the parenthesis.
    pub name: &'a str,
    arguments: Vec<&'a str>,
}

impl<'a> Call<'a> {
    /// Splits a word into its name and arguments.
    pub fn parse(word: &'a str) -> Result<Self> {
        let Some((name, rest)) = word.split_once('(') else {
            return Ok(Self { name: word, arguments: Vec::new() });
        };
        let arguments = rest.strip_suffix(')').with_context(|| format!("`{word}` lacks its `)`"))?;
        Ok(Self { name, arguments: arguments.split(',').collect() })
    }

    /// Whether the word has arguments.
    pub fn has_arguments(&self) -> bool {
        !self.arguments.is_empty()
    }

    /// An argument as written. It is never empty.
    pub fn text(&self, index: usize) -> Result<&'a str> {
        let argument = self.arguments.get(index).copied().filter(|argument| !argument.is_empty());
        argument.with_context(|| format!("`{}` lacks argument {}", self.name, index + 1))
    }

    /// An argument as a run of one or more colours.
    pub fn colors(&self, index: usize) -> Result<&'a [u8]> {
        Ok(self.text(index)?.as_bytes())
    }

    /// An argument as a number.
    pub fn number<T: FromStr>(&self, index: usize) -> Result<T> {
        let text = self.text(index)?;
        text.parse().ok().with_context(|| format!("`{}` needs a number, not `{text}`", self.name))
    }
}

/// Reads `x,y`.
pub fn pair(word: &str) -> Result<(i32, i32)> {
    let numbers = word.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    numbers.with_context(|| format!("`{word}` is not two whole numbers such as `3,-1`"))
}
