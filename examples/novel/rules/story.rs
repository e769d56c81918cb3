//! What a script describes.

use std::collections::{BTreeMap, VecDeque};

/// The number of a node, from 1 up.
pub type NodeId = i32;
/// The number of an item.
pub type ItemId = i32;
/// The number of a character.
pub type NpcId = i32;

/// The most options that a node has.
pub const MAX_OPTIONS: usize = 3;

/// A whole script.
#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub window_title: String,
    pub title: String,
    pub start: NodeId,
    pub letters_per_second: f32,
    /// The player's one stat, as it begins.
    pub stat: Stat,
    pub items: BTreeMap<ItemId, Item>,
    pub npcs: BTreeMap<NpcId, Npc>,
    pub nodes: BTreeMap<NodeId, Node>,
}

/// A named number, meant to lie between 0 and 100.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stat {
    pub name: String,
    pub value: i32,
}

/// Something for the backpack.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub name: String,
    pub icon: String,
}

/// Someone to meet.
#[derive(Clone, Debug, PartialEq)]
pub struct Npc {
    pub name: String,
    pub image: String,
    pub stat: Option<Stat>,
}

/// How the player feels.
#[derive(Clone, Debug, PartialEq)]
pub struct Mood {
    pub portrait: String,
    pub happiness: i32,
}

/// One page of the story, or a fork that is never shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The label of any button that leads here.
    pub title: String,
    pub text: String,
    pub background: Option<String>,
    pub exit: Option<Exit>,
    /// The item that each option needs.
    pub needs: [Option<ItemId>; MAX_OPTIONS],
    pub stat: Option<i32>,
    pub gifts: Vec<ItemId>,
    pub npc: Option<NpcId>,
    pub npc_stats: BTreeMap<NpcId, i32>,
    pub mood: Option<Mood>,
}

/// What follows a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Options([Option<NodeId>; MAX_OPTIONS]),
    Fork { item: ItemId, held: NodeId, otherwise: NodeId },
    End(Ending),
}

/// How a play ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Win,
    Lose,
    /// No option can be taken.
    DeadEnd,
}

impl Default for Story {
    fn default() -> Self {
        let (window_title, title, stat, items, npcs, nodes) = Default::default();
        Self { window_title, title, start: 1, letters_per_second: 10.0, stat, items, npcs, nodes }
    }
}

impl Node {
    /// Whether it jumps on at once.
    pub fn is_fork(&self) -> bool {
        matches!(self.exit, Some(Exit::Fork { .. }))
    }

    /// The nodes that it names, which may not exist.
    pub fn targets(&self) -> impl Iterator<Item = NodeId> + use<> {
        let targets = match self.exit {
            Some(Exit::Options(targets)) => targets,
            Some(Exit::Fork { held, otherwise, .. }) => [Some(held), Some(otherwise), None],
            Some(Exit::End(_)) | None => [None; MAX_OPTIONS],
        };
        targets.into_iter().flatten()
    }
}

impl Story {
    /// The page that shows on going to `id`, past any forks. There is none if they dangle or loop.
    pub fn page(&self, mut id: NodeId, holds: impl Fn(ItemId) -> bool) -> Option<(NodeId, &Node)> {
        for _ in 0..self.nodes.len() {
            let node = self.nodes.get(&id)?;
            let Some(Exit::Fork { item, held, otherwise }) = node.exit else { return Some((id, node)) };
            id = if holds(item) { held } else { otherwise };
        }
        None
    }

    /// Every node that the start leads to, whatever the items, with the node before it on the shortest way.
    pub fn ways(&self) -> BTreeMap<NodeId, Option<NodeId>> {
        let (mut ways, mut queue) = (BTreeMap::new(), VecDeque::from([(self.start, None)]));
        while let Some((id, before)) = queue.pop_front() {
            if let Some(node) = self.nodes.get(&id).filter(|_| !ways.contains_key(&id)) {
                ways.insert(id, before);
                queue.extend(node.targets().map(|target| (target, Some(id))));
            }
        }
        ways
    }
}
