//! The two small languages that wire objects together: conditions, and assignments to flags.

use crate::progress::{Flag, Progress};
use action_rpg_engine::{Error, Result, SmolStr};
use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::str::FromStr;

/// Marks a name in a condition as an item's.
const ITEM: &str = "item:";
const COMPARISONS: [(&str, &[Ordering]); 7] = [
    (">=", &[Greater, Equal]),
    ("<=", &[Less, Equal]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    (">", &[Greater]),
    ("<", &[Less]),
    ("=", &[Equal]),
];

fn name(text: &str) -> Result<SmolStr> {
    let name = text.trim().trim_start_matches('$');
    let word = name.strip_prefix(ITEM).unwrap_or(name);
    let is_word = word.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && word.starts_with(|first: char| !first.is_numeric());
    is_word
        .then(|| name.into())
        .ok_or_else(|| Error::invalid(format!("expected the name of a flag, but found `{}`", text.trim())))
}

fn number(text: &str) -> Result<i32> {
    let text = text.trim().to_ascii_lowercase();
    let number = text.parse().ok().or(text.parse::<bool>().ok().map(i32::from));
    number.ok_or_else(|| Error::invalid(format!("expected a whole number, true or false, but found `{text}`")))
}

#[derive(Clone, Debug, PartialEq)]
struct Test {
    name: SmolStr,
    passes_if: &'static [Ordering],
    value: i32,
    is_negated: bool,
}

impl Test {
    fn parse(words: &[&str]) -> Result<Self> {
        let has_not = words.first().is_some_and(|word| word.eq_ignore_ascii_case("not"));
        let text = words[usize::from(has_not)..].join(" ");
        let (text, is_negated) = text.strip_prefix('!').map_or((&*text, has_not), |rest| (rest, !has_not));
        let comparison = COMPARISONS.iter().find_map(|&(sign, passes_if)| Some((text.split_once(sign)?, passes_if)));
        let ((left, right), passes_if) = comparison.unwrap_or(((text, "0"), &[Less, Greater]));
        Ok(Self { name: name(left)?, passes_if, value: number(right)?, is_negated })
    }

    fn holds(&self, progress: &Progress) -> bool {
        let found =
            self.name.strip_prefix(ITEM).map_or_else(|| progress.flag(&self.name), |item| progress.count(item).into());
        found.partial_cmp(&self.value.into()).is_some_and(|order| self.passes_if.contains(&order)) != self.is_negated
    }
}

/// A test of flags and items, such as `_torches >= 2 and not item:lens or cheat`. `and` binds tighter than `or`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition(Vec<Vec<Test>>);

impl FromStr for Condition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let text = text.replace("&&", " && ").replace("||", " || ");
        let words: Vec<_> = text.split_whitespace().collect();
        let is = |spellings: [&'static str; 2]| {
            move |word: &&str| spellings.iter().any(|known| known.eq_ignore_ascii_case(word))
        };
        let all = |words: &[&str]| words.split(is(["and", "&&"])).map(Test::parse).collect();
        words.split(is(["or", "||"])).map(all).collect::<Result<_>>().map(Self)
    }
}

impl Condition {
    /// Whether nothing was written.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it is true now. An empty one is not.
    pub fn holds(&self, progress: &Progress) -> bool {
        self.0.iter().any(|all| all.iter().all(|test| test.holds(progress)))
    }

    /// The flags that it reads.
    pub fn flags(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flatten().map(|test| test.name.as_str()).filter(|name| !name.starts_with(ITEM))
    }

    /// The items that it counts.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flatten().filter_map(|test| test.name.strip_prefix(ITEM))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Raise,
    Set(i32),
    Add(i32),
}

/// Changes to flags, such as `gate_open, _torches += 1, stage = 3`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignments(Vec<(SmolStr, Change)>);

impl FromStr for Assignments {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let one = |text: &str| {
            let (flag, change) = match (text.split_once("+="), text.split_once("-="), text.split_once('=')) {
                (Some((flag, value)), ..) => (flag, Change::Add(number(value)?)),
                (_, Some((flag, value)), _) => (flag, Change::Add(number(value)?.saturating_neg())),
                (.., Some((flag, value))) => (flag, Change::Set(number(value)?)),
                _ => (text, Change::Raise),
            };
            match name(flag)? {
                name if name.starts_with(ITEM) => {
                    Err(Error::invalid("items are given by pickups, chests and dialogue, and cannot be set"))
                }
                name => Ok((name, change)),
            }
        };
        text.split(',').filter(|part| !part.trim().is_empty()).map(one).collect::<Result<_>>().map(Self)
    }
}

impl Assignments {
    /// Makes the changes or, if not `forward`, takes them back: what was set is cleared.
    pub fn apply(&self, progress: &mut Progress, forward: bool) {
        for (name, change) in &self.0 {
            let sign = if forward { 1.0 } else { -1.0 };
            let value = match *change {
                Change::Raise => Flag::Bool(forward),
                Change::Set(value) => Flag::Count(if forward { value.into() } else { 0 }),
                Change::Add(amount) => Flag::of_number(progress.flag(name) + f64::from(amount) * sign),
            };
            progress.set_flag(name, value);
        }
    }

    /// The flags that it changes.
    pub fn flags(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// Whether it changes a flag that is kept in the save.
    pub fn is_lasting(&self) -> bool {
        self.flags().any(|name| !name.starts_with('_'))
    }

    /// Only the changes to flags that belong to the level.
    pub fn fleeting(&self) -> Self {
        Self(self.0.iter().filter(|(name, _)| name.starts_with('_')).cloned().collect())
    }
}
