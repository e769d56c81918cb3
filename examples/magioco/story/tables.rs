//! Reads `items.txt` and `enemies.txt`. Fields are cut off from the right, so a name may hold dots.

use super::{Action, Enemy, Item, Lined, Report, Table, Tactic, define, number};

/// The items of a file.
pub fn items(text: &str, report: &mut Report) -> Table<Item> {
    let mut items = Table::new();
    for (text, line) in text.lines().zip(1..) {
        match text.strip_prefix('/').map(item) {
            Some(Some((name, value))) => define(&mut items, name, Lined { line, value }, report),
            Some(None) => {
                report.warn(line, "this item is ignored: expected `/NAME.T.use.throw.def`, with T `u` or `p`")
            }
            None => report.comment(line, text, &['/']),
        }
    }
    items
}

fn item(text: &str) -> Option<(&str, Item)> {
    let [defence, thrown, used, sort, name] = fields(text.rsplitn(5, '.'))?;
    let stacks = match sort.trim() {
        "p" | "P" => true,
        "u" | "U" => false,
        _ => return None,
    };
    Some((name, Item { stacks, used: number(used)?, thrown: number(thrown)?, defence: number(defence)? }))
}

/// The enemies of a file.
pub fn enemies(text: &str, report: &mut Report) -> Table<Enemy> {
    let mut enemies = Table::new();
    let mut lines = text.lines().zip(1..).peekable();
    while let Some((text, line)) = lines.next() {
        let Some(heading) = text.strip_prefix('/') else {
            report.comment(line, text, &['/']);
            continue;
        };
        let Some((name, mut value)) = enemy(heading) else {
            report.warn(line, "this enemy is ignored: expected `/NAME.health.defence`, with health above 0");
            continue;
        };
        while let Some((text, line)) = lines.next_if(|(text, _)| !text.starts_with('/') && text.trim() != "-#") {
            match text.trim_start().strip_prefix('-').map(action) {
                Some(Some(action)) => value.actions.push(action),
                Some(None) => {
                    report.warn(line, "this action is ignored: expected `-K.value.text`, with K `m`, `r` or `d`")
                }
                None => report.comment(line, text, &['/']),
            }
        }
        if value.actions.is_empty() {
            report.warn(line, format!("`{name}` has no actions, so it only stands there"));
        }
        define(&mut enemies, name, Lined { line, value }, report);
    }
    enemies
}

fn enemy(text: &str) -> Option<(&str, Enemy)> {
    let [defence, health, name] = fields(text.rsplitn(3, '.'))?;
    let (health, defence) = (number(health).filter(|&health| health > 0)?, number(defence)?.max(0));
    Some((name, Enemy { health, defence, actions: Vec::new() }))
}

fn action(text: &str) -> Option<Action> {
    let (tactic, rest) = text.split_once('.')?;
    let (value, text) = rest.split_once('.').unwrap_or((rest, ""));
    let tactic = match tactic {
        "m" | "M" => Tactic::Melee,
        "r" | "R" => Tactic::Ranged,
        "d" | "D" => Tactic::Defend,
        _ => return None,
    };
    Some(Action { tactic, value: number(value)?, text: text.into() })
}

fn fields<'a, const N: usize>(parts: impl Iterator<Item = &'a str>) -> Option<[&'a str; N]> {
    parts.collect::<Vec<_>>().try_into().ok()
}
