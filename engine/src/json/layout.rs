//! The white space of JSON text, for new text to copy.

use serde_json::Value;

/// The white space that `text` begins with.
pub(crate) fn lead(text: &str) -> &str {
    &text[..text.len() - text.trim_start().len()]
}

/// How a container is laid out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Layout {
    /// On one line, with this after colons and commas.
    Inline(&'static str),
    /// An item a line. `outer` is the line break and indentation before the closing bracket.
    Expanded { outer: String, unit: String },
}

impl Layout {
    /// The layout of the container in `text`.
    pub fn of(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim();
        let inside = text.get(1..text.len().saturating_sub(1)).unwrap_or_default();
        let (first, last) = (last_break(lead(inside)), last_break(&inside[inside.trim_end().len()..]));
        match first.strip_prefix(last) {
            Some(unit) if last.contains('\n') => {
                Self::Expanded { outer: last.into(), unit: if inside.trim().is_empty() { "  " } else { unit }.into() }
            }
            _ => Self::Inline(if inside.contains("\":") && !inside.contains("\": ") { "" } else { " " }),
        }
    }

    /// What goes before an item.
    pub fn item_lead(&self, is_first: bool) -> String {
        match self {
            Self::Inline(space) => if is_first { "" } else { space }.into(),
            Self::Expanded { outer, unit } => format!("{outer}{unit}"),
        }
    }

    /// The same layout, one level deeper.
    pub fn nested(&self) -> Self {
        match self {
            Self::Inline(_) => self.clone(),
            Self::Expanded { unit, .. } => Self::Expanded { outer: self.item_lead(false), unit: unit.clone() },
        }
    }

    /// What goes before the closing bracket.
    pub fn closing(&self) -> &str {
        if let Self::Expanded { outer, .. } = self { outer } else { "" }
    }

    /// A member's key, up to its value.
    pub fn key(&self, key: &str) -> String {
        format!("{}:{}", Value::from(key), if let Self::Inline(space) = self { space } else { " " })
    }

    /// `value` as text in this layout.
    pub fn print(&self, value: &Value) -> String {
        let (open, close, items): (_, _, Vec<_>) = match value {
            Value::Object(map) if !map.is_empty() => {
                ('{', '}', map.iter().map(|(key, value)| (self.key(key), value)).collect())
            }
            Value::Array(list) if !list.is_empty() => {
                ('[', ']', list.iter().map(|value| (String::new(), value)).collect())
            }
            _ => return value.to_string(),
        };
        let nested = self.nested();
        let pieces =
            items.iter().enumerate().map(|(i, (key, value))| self.item_lead(i == 0) + key + &nested.print(value));
        format!("{open}{}{}{close}", pieces.collect::<Vec<_>>().join(","), self.closing())
    }
}

/// White space from its last line break on, so that blank lines are not copied.
pub(crate) fn last_break(space: &str) -> &str {
    let at = space.rfind('\n').unwrap_or(0);
    &space[if space[..at].ends_with('\r') { at - 1 } else { at }..]
}
