//! Tests of the rules, and of the screens without a window.

mod corpus;
mod playing;
mod saves;
mod screens;
mod scripts;

use crate::rules::{Ending, Play, Script, Story};
use std::collections::BTreeMap;

/// A story and its problems, as if every picture were there.
fn read(text: &str) -> (Story, Vec<String>) {
    let script = Script::parse(text);
    let problems = script.problems("script.toml", |_| Ok(()));
    (script.story, problems.iter().map(ToString::to_string).collect())
}

/// Presses `buttons`, counted from 1, and gives the nodes that showed.
fn walk(story: &Story, buttons: &[usize]) -> (Play, Vec<i32>) {
    let mut play = Play::new(story, "Ada");
    let mut shown = vec![play.node];
    for button in buttons {
        assert!(play.choose(story, button - 1), "button {button} at node {}", play.node);
        shown.push(play.node);
    }
    (play, shown)
}

/// How many choice sequences end at each node, in a story without cycles.
fn endings(story: &Story) -> BTreeMap<(Ending, i32), usize> {
    let (mut counts, mut plays) = (BTreeMap::new(), vec![Play::new(story, "Ada")]);
    while let Some(play) = plays.pop() {
        if let Some(ending) = play.ending(story) {
            *counts.entry((ending, play.node)).or_default() += 1;
        }
        plays.extend((0..play.choices.len()).filter_map(|index| {
            let mut next = play.clone();
            next.choose(story, index).then_some(next)
        }));
    }
    counts
}
