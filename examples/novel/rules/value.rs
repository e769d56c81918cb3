//! The smallest parts of a script: comments, strings, numbers and `{lists}`.

use action_rpg_engine::{Error, Result};

/// The characters of `line` that are not within a string, and where they are.
fn unquoted(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_quoted = false;
    line.char_indices().filter(move |&(_, letter)| {
        is_quoted ^= letter == '"';
        !is_quoted
    })
}

/// `line` without its comment and the space round it.
pub fn statement(line: &str) -> &str {
    let comment = unquoted(line).map(|(at, _)| at).find(|&at| line[at..].starts_with("//"));
    line[..comment.unwrap_or(line.len())].trim()
}

/// An error about `value`, which is quoted only as far as is needed to recognise it.
pub fn bad(value: &str, cause: &str) -> Error {
    const SHOWN: usize = 40;
    match value.char_indices().nth(SHOWN) {
        None if value.is_empty() => Error::invalid(format!("the value is missing: it {cause}")),
        Some((cut, _)) => Error::invalid(format!("`{}...` {cause}", &value[..cut])),
        None => Error::invalid(format!("`{value}` {cause}")),
    }
}

/// All that stands between the first quote and the last.
pub fn string(value: &str) -> Result<String> {
    let inside = value.strip_prefix('"').ok_or_else(|| bad(value, "must be in straight quotes, like \"this\""))?;
    Ok(inside.strip_suffix('"').ok_or_else(|| bad(value, "must end with a quote, on the same line"))?.to_owned())
}

/// A whole number.
pub fn number(value: &str) -> Result<i32> {
    if value.trim().is_empty() {
        return Err(Error::invalid("a number is missing"));
    }
    value.trim().parse().map_err(|_| bad(value, "is not a whole number of up to 9 digits"))
}

/// The entries of `{a, b}`. A comma may follow the last entry, or the list.
pub fn list(value: &str) -> Result<Vec<&str>> {
    let inside = value.trim_end_matches(',').trim_end().strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let inside = inside.ok_or_else(|| bad(value, "must be a list in braces, like {1,2,3}"))?;
    let (mut entries, mut start) = (Vec::new(), 0);
    for (comma, _) in unquoted(inside).filter(|&(_, letter)| letter == ',') {
        entries.push(inside[start..comma].trim());
        start = comma + 1;
    }
    entries.extend(Some(inside[start..].trim()).filter(|last| !last.is_empty()));
    Ok(entries)
}

/// The entries of a list that must look like `shape`.
pub fn row<'a, const N: usize>(value: &'a str, shape: &str) -> Result<[&'a str; N]> {
    list(value)?.try_into().map_err(|_| bad(value, &format!("must look like {shape}")))
}
