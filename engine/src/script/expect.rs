use super::split;
use crate::{Error, Result};
use serde_json::Value;

/// The value at a path such as `player.x`, `actors[0].kind` or `scenes.length`.
fn look_up(state: &Value, counters: &[&str], path: &str) -> Option<Value> {
    if let Some((store, name)) = path.split_once('.').filter(|(store, _)| counters.contains(store)) {
        return Some(state[store].get(name).cloned().unwrap_or(0.into()));
    }
    let mut value = state;
    for part in path.split(['.', '[', ']']).filter(|part| !part.is_empty()) {
        value = match (value, part.parse::<isize>()) {
            (Value::Array(list), _) if part == "length" => return Some(list.len().into()),
            (Value::Array(list), Ok(index)) => {
                list.get(usize::try_from(index).ok().or(list.len().checked_add_signed(index))?)?
            }
            _ => value.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(part))?.1,
        };
    }
    Some(value.clone())
}

fn as_number(value: &Value) -> Option<f64> {
    value.as_f64().or(value.as_bool().map(f64::from))
}

fn is_equal(a: &Value, b: &Value) -> bool {
    as_number(a).zip(as_number(b)).map_or(a == b, |(a, b)| a == b)
}

/// Tests `PATH OP VALUE` against `state`.
pub(super) fn check(state: &Value, counters: &[&str], arguments: &str) -> Result<()> {
    let (path, rest) = split(arguments);
    let (operator, expected) = split(rest);
    if expected.is_empty() {
        return Err(Error::invalid("expected a path, an operator and a value, such as `player.x > 140`"));
    }
    let expected = serde_json::from_str(expected).unwrap_or_else(|_| Value::from(expected));
    let found = look_up(state, counters, path).ok_or_else(|| Error::invalid(format!("the state has no `{path}`")))?;
    let unfit = || Error::invalid(format!("`{operator}` cannot compare {found} with {expected}"));
    let difference =
        || as_number(&found).zip(as_number(&expected)).map(|(found, expected)| found - expected).ok_or_else(unfit);
    let contains = || match (&found, &expected) {
        (Value::Array(list), _) => Ok(list.iter().any(|item| is_equal(item, &expected))),
        (Value::String(whole), Value::String(part)) => Ok(whole.contains(part)),
        _ => Err(unfit()),
    };
    let holds = match operator.to_ascii_lowercase().as_str() {
        "==" | "=" => is_equal(&found, &expected),
        "!=" => !is_equal(&found, &expected),
        "<" => difference()? < 0.0,
        "<=" => difference()? <= 0.0,
        ">" => difference()? > 0.0,
        ">=" => difference()? >= 0.0,
        "~" => difference()?.abs() <= 0.2,
        "contains" => contains()?,
        "lacks" => !contains()?,
        _ => return Err(Error::invalid(format!("`{operator}` is none of == != < <= > >= ~ contains lacks"))),
    };
    if holds { Ok(()) } else { Err(Error::invalid(format!("failed: {path} is {found}"))) }
}
