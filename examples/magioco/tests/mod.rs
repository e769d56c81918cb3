//! The tests, and a short notation for the states and moves of a fight.

mod combat;
mod corpus;
mod flow;
mod own_story;
mod reading;
mod screens;

use crate::rules::{Move, Phase, Progress, Verb};
use crate::story::Story;
use std::path::Path;

/// A story, and its problems as they are printed.
fn parse(events: &str, enemies: &str, items: &str) -> (Story, Vec<String>) {
    let (story, problems) = Story::parse(Path::new(""), events, enemies, items);
    (story, problems.iter().map(ToString::to_string).collect())
}

/// A game, with its story at hand.
struct Player {
    story: Story,
    progress: Progress,
}

impl Player {
    fn new(story: Story) -> Self {
        Self { progress: Progress::new(&story), story }
    }

    /// Confirms every text, as far as a menu, a fight or the end.
    fn read_on(&mut self) -> &mut Self {
        while self.progress.phase == Phase::Reading {
            self.progress.confirm(&self.story);
        }
        self
    }

    fn labels(&self) -> Vec<&str> {
        self.progress.choices(&self.story).into_iter().map(|label| label.trim()).collect()
    }

    fn choose(&mut self, label: &str) -> &mut Self {
        let index = self.labels().iter().position(|&shown| shown == label);
        let index = index.unwrap_or_else(|| panic!("no `{label}` among {:?} in {:?}", self.labels(), self.progress));
        self.progress.choose(&self.story, index);
        self.read_on()
    }

    /// Plays `use ITEM N`, `use ITEM self`, `throw ITEM N`, `block ITEM` or `pass`. Enemies count from 1.
    fn play(&mut self, order: &str) -> &mut Self {
        let chosen = order.split_once(' ').map(|(verb, rest)| {
            let (name, target) = if verb == "block" { (rest, "") } else { rest.rsplit_once(' ').unwrap() };
            let foe = || target.parse::<usize>().unwrap() - 1;
            let verb = match (verb, target) {
                ("block", _) => Verb::Block,
                ("use", "self") => Verb::UseOnSelf,
                ("use", _) => Verb::Use(foe()),
                _ => Verb::Throw(foe()),
            };
            let item = self.progress.at_hand().position(|entry| entry.item == name);
            Move { item: item.unwrap_or_else(|| panic!("cannot {order} in {}", self.state())), verb }
        });
        assert!(!self.progress.play(&self.story, chosen).is_empty(), "cannot {order} in {}", self.state());
        self
    }

    /// Such as `hp 5 guard 1; axe:3 lid:2(guard); Rat 4/0`.
    fn state(&self) -> String {
        let fight = self.progress.fight().cloned().unwrap_or_default();
        let mut items: Vec<_> =
            self.progress.bag.0.iter().map(|entry| format!("{}:{}", entry.item, entry.count)).collect();
        items.extend(fight.guard.iter().map(|guard| format!("{}:{}(guard)", guard.held.item, guard.held.count)));
        let items = if items.is_empty() { "-".to_owned() } else { items.join(" ") };
        let foes: Vec<_> =
            fight.foes.iter().map(|foe| format!("{} {}/{}", foe.name, foe.health, foe.defence)).collect();
        format!("hp {} guard {}; {items}; {}", self.progress.health, fight.guard_points(), foes.join(", "))
    }
}
