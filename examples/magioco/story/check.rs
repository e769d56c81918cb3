//! Finds names that nothing defines, and definitions that nothing leads to.

use super::place::Place;
use super::{Exit, Name, Report, START, Story, Table};
use std::collections::{HashMap, HashSet};

/// Checks what the events and menus refer to.
pub fn links(story: &Story, report: &mut Report) {
    let (events, menus) = (Names::of("event", &story.events), Names::of("menu", &story.menus));
    let (enemies, items) = (Names::of("enemy", &story.enemies), Names::of("item", &story.items));
    for (name, event) in &story.events {
        event.gifts.iter().for_each(|gift| items.expect("unknown name", &gift.item, gift.line, report));
        event.enemies.iter().for_each(|enemy| enemies.expect("unknown name", enemy, enemy.line, report));
        match event.exit.as_ref().map(|exit| (&exit.value, exit.line)) {
            Some((Exit::Event(target), line)) => events.expect("dangling target", target, line, report),
            Some((Exit::Menu(target), line)) => menus.expect("dangling target", target, line, report),
            Some(_) => {}
            None => report.warn(event.line, format!("`{name}` has no exit: end it with ->, -*, -# or -?")),
        }
    }
    for (name, menu) in &story.menus {
        if menu.is_empty() {
            report.warn(menu.line, format!("the menu `{name}` has no options"));
        }
        for choice in menu.iter() {
            events.expect("dangling target", &choice.target, choice.target.line, report);
            choice.needs.iter().for_each(|needs| items.expect("unknown name", &needs.item, needs.line, report));
        }
    }
    match events.lack(START) {
        Some(lack) => report.error(None, format!("the story cannot begin: {lack}")),
        None => paths(story, report),
    }
}

/// Follows every exit and option from the start, whatever the bag may hold.
fn paths(story: &Story, report: &mut Report) {
    let (mut reached, mut open) = (HashSet::new(), vec![Place::Event(START)]);
    while let Some(place) = open.pop() {
        if reached.insert(place) {
            open.extend(place.next(story));
        }
    }
    for (name, event) in story.events.iter().filter(|(name, _)| !reached.contains(&Place::Event(name))) {
        report.warn(event.line, format!("unreachable: no path from `{START}` leads to the event `{name}`"));
    }
    for (name, menu) in story.menus.iter().filter(|(name, _)| !reached.contains(&Place::Menu(name))) {
        report.warn(menu.line, format!("unreachable: no path from `{START}` leads to the menu `{name}`"));
    }
    let mut exits = reached.iter().filter_map(|place| place.event(story)?.exit.as_deref());
    let has_ending = exits.any(|exit| matches!(exit, Exit::GameOver | Exit::Title));
    if !has_ending && let Some(start) = story.events.get(START) {
        report.warn(start.line, format!("no ending can be reached: no path from `{START}` leads to a `-?` or a `-#`"));
    }
}

/// The names of one table, and what a mistyped one may have meant.
struct Names<'a, T> {
    noun: &'static str,
    table: &'a Table<T>,
    loosely: HashMap<String, &'a Name>,
}

impl<'a, T> Names<'a, T> {
    fn of(noun: &'static str, table: &'a Table<T>) -> Self {
        Self { noun, table, loosely: table.keys().map(|name| (loose(name), name)).collect() }
    }

    /// Says so if `name` is not defined.
    fn lack(&self, name: &str) -> Option<String> {
        (!self.table.contains_key(name)).then(|| {
            let near = self.loosely.get(&loose(name));
            let hint = near.map(|near| format!(", only `{near}`: spaces and letter case count")).unwrap_or_default();
            format!("there is no {} `{name}`{hint}", self.noun)
        })
    }

    fn expect(&self, fault: &str, name: &str, line: usize, report: &mut Report) {
        if let Some(lack) = self.lack(name) {
            report.warn(line, format!("{fault}: {lack}"));
        }
    }
}

fn loose(name: &str) -> String {
    name.trim().to_lowercase()
}
