//! Finds what is wrong with a script as a whole.

use super::script::{Mention, Script};
use super::story::{Exit, NodeId, Story};
use action_rpg_engine::Result;
use action_rpg_engine::kinds::{Problem, Severity};
use std::collections::{BTreeMap, BTreeSet};

impl Script {
    /// All its problems, by line. `file` is its name, and `try_picture` is asked once about each path.
    pub fn problems(&self, file: &str, mut try_picture: impl FnMut(&str) -> Result<()>) -> Vec<Problem> {
        let (story, ways) = (&self.story, self.story.ways());
        let mut found = Vec::new();
        let mut warn = |line, cause| found.push((line, Severity::Warning, cause));
        self.skipped.iter().for_each(|(line, error)| warn(*line, error.to_string()));

        let mut tried = BTreeSet::new();
        for (line, mention) in &self.mentions {
            let cause = match mention {
                Mention::Picture(path) if tried.insert(path) => {
                    try_picture(path).err().map(|error| format!("{error}; a placeholder shows instead"))
                }
                _ => unknown_name(story, mention),
            };
            cause.into_iter().for_each(|cause| warn(*line, cause));
        }

        for ((id, node), &line) in story.nodes.iter().zip(self.node_lines.values()) {
            if node.exit.is_none() {
                warn(line, format!("node {id} has no `option` or `to`, so the story stops there"));
            }
            // With no start, nothing can be reached, and one message says it all.
            if !ways.contains_key(id) && !ways.is_empty() {
                warn(line, format!("node {id} cannot be reached from the start"));
            }
        }

        for id in fork_loops(story) {
            let severity = if ways.contains_key(&id) { Severity::Error } else { Severity::Warning };
            let line = self.node_lines.get(&id).copied().unwrap_or(1);
            found.push((line, severity, format!("the `to` of node {id} leads round in a loop")));
        }
        if story.page(story.start, |_| false).is_none() {
            let state = if ways.is_empty() { "does not exist" } else { "leads to no page" };
            let cause = format!("the story starts at node {}, which {state}", story.start);
            found.push((self.start_line.unwrap_or(1), Severity::Error, cause));
        } else if !ways.keys().any(|id| matches!(story.nodes[id].exit, Some(Exit::End(_)))) {
            let line = self.node_lines.get(&story.start).copied().unwrap_or(1);
            let cause = "no ending can be reached: no path from the start leads to {0,0,0} or {-1,-1,-1}";
            found.push((line, Severity::Warning, cause.to_owned()));
        }
        found.sort();
        found.dedup();
        found.into_iter().map(|(line, severity, cause)| Problem::at_line(severity, file, line, cause)).collect()
    }
}

fn unknown_name(story: &Story, mention: &Mention) -> Option<String> {
    Some(match mention {
        Mention::Button(id) | Mention::Jump(id) if !story.nodes.contains_key(id) => {
            format!("node {id} does not exist, so an option that leads there is disabled")
        }
        Mention::Button(id) if story.nodes.get(id)?.title.trim().is_empty() => {
            format!("node {id} has no `title` for its button")
        }
        Mention::Item(id) if !story.items.contains_key(id) => format!("item {id} is not listed under [item]"),
        Mention::Npc(id) | Mention::NpcStat(id) if !story.npcs.contains_key(id) => {
            format!("character {id} is not listed under [npc]")
        }
        Mention::NpcStat(id) if story.npcs.get(id)?.stat.is_none() => format!("character {id} has no stat to set"),
        _ => return None,
    })
}

/// The forks that close a ring of forks. The search keeps its own stack, since a chain may be very long.
fn fork_loops(story: &Story) -> Vec<NodeId> {
    let fork = |id| story.nodes.get(&id).filter(|node| node.is_fork());
    let (mut is_on_path, mut closers) = (BTreeMap::new(), Vec::new());
    for &root in story.nodes.keys() {
        let Some(node) = fork(root).filter(|_| !is_on_path.contains_key(&root)) else { continue };
        let mut path = vec![(root, node.targets())];
        is_on_path.insert(root, true);
        while let Some((id, targets)) = path.last_mut() {
            let Some(target) = targets.next() else {
                is_on_path.insert(*id, false);
                path.pop();
                continue;
            };
            match (fork(target), is_on_path.get(&target)) {
                (_, Some(true)) => closers.push(*id),
                (Some(next), None) => {
                    is_on_path.insert(target, true);
                    path.push((target, next.targets()));
                }
                _ => {}
            }
        }
    }
    closers
}
