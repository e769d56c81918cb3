//! One player's way through a story.

use super::save::Save;
use super::story::{Ending, Exit, ItemId, Mood, Node, NodeId, Npc, NpcId, Story};
use std::collections::{BTreeMap, BTreeSet};

/// Where a player is, and what they have.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    pub name: String,
    pub node: NodeId,
    pub stat: i32,
    /// In the order they were picked up.
    pub bag: Vec<ItemId>,
    pub npc_stats: BTreeMap<NpcId, i32>,
    pub mood: Option<Mood>,
    pub background: Option<String>,
    pub choices: Vec<Choice>,
    /// The same items as the bag, to look up.
    held: BTreeSet<ItemId>,
}

/// One button.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub target: Target,
}

/// Where a button leads, or why it is disabled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Open(NodeId),
    Needs(ItemId),
    Nowhere,
}

impl Play {
    /// At the start of `story`.
    pub fn new(story: &Story, name: &str) -> Self {
        let mut play = Self::before_start(story, name);
        play.enter(story, story.start);
        play
    }

    /// Where a save was made, which [`Save::parse`] has checked against this story.
    pub fn resume(story: &Story, save: &Save) -> Self {
        let mut play = Self { stat: save.stat, ..Self::before_start(story, &save.name) };
        play.npc_stats.extend(&save.npc_stats);
        play.pick_up(story, &save.bag);
        // A save holds no pictures. If its node names none, those on the shortest way there stand in.
        let ways = story.ways();
        let way_back = std::iter::successors(Some(save.node), |id| *ways.get(id)?);
        for node in way_back.filter_map(|id| story.nodes.get(&id)).filter(|node| !node.is_fork()) {
            play.background = play.background.or_else(|| node.background.clone());
            play.mood = play.mood.or_else(|| node.mood.clone());
        }
        play.enter(story, save.node);
        play
    }

    fn before_start(story: &Story, name: &str) -> Self {
        let npc_stats = story.npcs.iter().filter_map(|(&id, npc)| Some((id, npc.stat.as_ref()?.value))).collect();
        Self { name: name.to_owned(), stat: story.stat.value, npc_stats, ..Self::default() }
    }

    /// All that is needed to go on from here.
    pub fn save(&self) -> Save {
        let Self { name, node, stat, bag, npc_stats, .. } = self.clone();
        Save { name, node, stat, bag, npc_stats }
    }

    /// Presses the button at `index`. False if there is none, or it is disabled.
    pub fn choose(&mut self, story: &Story, index: usize) -> bool {
        let Some(&Choice { target: Target::Open(id), .. }) = self.choices.get(index) else { return false };
        self.enter(story, id);
        true
    }

    /// The words of this page.
    pub fn text<'a>(&self, story: &'a Story) -> &'a str {
        story.nodes.get(&self.node).map_or("", |node| &node.text)
    }

    /// Who stands on this page, and the value of their stat.
    pub fn npc<'a>(&self, story: &'a Story) -> Option<(&'a Npc, Option<i32>)> {
        let id = story.nodes.get(&self.node)?.npc?;
        Some((story.npcs.get(&id)?, self.npc_stats.get(&id).copied()))
    }

    /// How it has ended, if it has.
    pub fn ending(&self, story: &Story) -> Option<Ending> {
        match story.nodes.get(&self.node).and_then(|node| node.exit) {
            Some(Exit::End(ending)) => Some(ending),
            _ if self.choices.iter().any(|choice| matches!(choice.target, Target::Open(_))) => None,
            _ => Some(Ending::DeadEnd),
        }
    }

    fn enter(&mut self, story: &Story, id: NodeId) {
        let Some((id, node)) = story.page(id, |item| self.held.contains(&item)) else { return };
        self.node = id;
        self.stat = node.stat.unwrap_or(self.stat);
        self.background = node.background.clone().or(self.background.take());
        self.mood = node.mood.clone().or(self.mood.take());
        self.pick_up(story, &node.gifts);
        for (&npc, &value) in &node.npc_stats {
            self.npc_stats.entry(npc).and_modify(|stat| *stat = value);
        }
        self.choices = self.choices_at(story, node);
    }

    fn pick_up(&mut self, story: &Story, items: &[ItemId]) {
        self.bag.extend(items.iter().filter(|&item| story.items.contains_key(item) && self.held.insert(*item)));
    }

    fn choices_at(&self, story: &Story, node: &Node) -> Vec<Choice> {
        let Some(Exit::Options(targets)) = node.exit else { return Vec::new() };
        let choice = |id: NodeId, need: Option<ItemId>| {
            let title = story.nodes.get(&id).map(|node| node.title.trim()).filter(|title| !title.is_empty());
            let target = match (story.page(id, |item| self.held.contains(&item)), need) {
                (_, Some(item)) if !self.held.contains(&item) => Target::Needs(item),
                (Some((page, _)), _) => Target::Open(page),
                (None, _) => Target::Nowhere,
            };
            Choice { label: title.unwrap_or("...").to_owned(), target }
        };
        targets.into_iter().zip(node.needs).filter_map(|(id, need)| Some(choice(id?, need))).collect()
    }
}
