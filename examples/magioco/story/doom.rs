//! Finds the events from which the game is certainly lost. In doubt, as in a loop, the player is taken to survive.

use super::place::Place;
use super::{Exit, FIRST_HEALTH, Report, START, Story};
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

/// Stands for any amount of health.
const UNLIMITED: i32 = i32::MAX;
/// A place that is reached with more health this often is taken to lie on a loop that heals.
const MAX_RAISES: u8 = 8;

/// Whether the player may leave a fight with more health than they brought.
fn fights_may_heal(story: &Story) -> bool {
    let mut actions = story.enemies.values().flat_map(|enemy| &enemy.actions);
    story.items.values().any(|item| item.used < 0) || actions.any(|action| action.value < 0)
}

/// Sets each event's [`super::Event::doomed_health`].
pub fn mark(story: &mut Story) {
    let (may_heal, mut doomed) = (fights_may_heal(story), HashMap::new());
    // Each place comes up twice: to queue those that it leads to, and again once they are known.
    let mut open: Vec<_> = story.events.keys().map(|name| (Place::Event(name), false)).collect();
    while let Some((place, is_ready)) = open.pop() {
        if is_ready {
            let later = place.next(story).iter().map(|next| doomed[next]).min().unwrap_or(0);
            let health = match place.event(story) {
                None => later,
                Some(event) if later == UNLIMITED || event.exit.as_deref() == Some(&Exit::GameOver) => UNLIMITED,
                Some(event) if may_heal && !event.enemies.is_empty() => event.damage.max(0),
                Some(event) => later.saturating_add(event.damage).max(0),
            };
            doomed.insert(place, health);
        } else if let Entry::Vacant(unknown) = doomed.entry(place) {
            unknown.insert(0);
            open.push((place, true));
            open.extend(place.next(story).into_iter().map(|next| (next, false)));
        }
    }
    let healths: Vec<_> = story.events.keys().map(|name| doomed[&Place::Event(name)]).collect();
    story.events.values_mut().zip(healths).for_each(|(event, health)| event.value.doomed_health = health);
}

/// Warns of each `-s` that nobody can reach with enough health to survive what follows.
pub fn check_saves(story: &Story, report: &mut Report) {
    let (may_heal, mut best) = (fights_may_heal(story), HashMap::new());
    let mut open = VecDeque::from([(Place::Event(START), FIRST_HEALTH)]);
    while let Some((place, health)) = open.pop_front() {
        let (most, raises) = best.entry(place).or_insert((0, 0));
        if health <= *most {
            continue;
        }
        *raises += 1;
        *most = if *raises > MAX_RAISES { UNLIMITED } else { health };
        let left = match place.event(story).filter(|_| *most != UNLIMITED) {
            Some(event) if may_heal && !event.enemies.is_empty() && *most > event.damage => UNLIMITED,
            Some(event) => most.saturating_sub(event.damage),
            None => *most,
        };
        open.extend(place.next(story).into_iter().map(|next| (next, left)));
    }
    for (name, event) in story.events.iter().filter(|(_, event)| event.saves) {
        if best.get(&Place::Event(name)).is_some_and(|(most, _)| (1..=event.doomed_health).contains(most)) {
            report.warn(event.line, format!("the `-s` of `{name}` is skipped: the game is certainly lost from there"));
        }
    }
}
