//! The JSON of a saved game.

use super::story::{ItemId, NodeId, NpcId, Story};
use action_rpg_engine::{Error, Result, json};
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeMap;

/// The key and value that tell a save from any other JSON file.
const MARKER: (&str, i32) = ("NTNUFINAL", i32::MAX);

/// What a save file holds.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Save {
    #[serde(rename = "PlayerName")]
    pub name: String,
    #[serde(rename = "KeyValue")]
    pub node: NodeId,
    #[serde(rename = "LuckyValue")]
    pub stat: i32,
    #[serde(rename = "Inventory")]
    pub bag: Vec<ItemId>,
    #[serde(rename = "NpcStats", default)]
    pub npc_stats: BTreeMap<NpcId, i32>,
}

impl Save {
    /// Reads a save of `story`. Text that is no save at all gives `None`, and a damaged save an error.
    pub fn parse(text: &str, story: &Story) -> Result<Option<Self>> {
        match json::parse::<serde_json::Value>(text) {
            Ok(fields) if fields[MARKER.0] == MARKER.1 => {}
            Err(error) if Self::is_marked(text.as_bytes()) => return Err(error),
            _ => return Ok(None),
        }
        let save: Self = json::parse(text)?;
        let unknown = |noun, id: i32| Err(Error::invalid(format!("this story has no {noun} {id}")));
        if let Some(&item) = save.bag.iter().find(|item| !story.items.contains_key(item)) {
            return unknown("item", item);
        }
        if let Some(&npc) = save.npc_stats.keys().find(|npc| story.npcs.get(npc).is_none_or(|npc| npc.stat.is_none())) {
            return unknown("stat for character", npc);
        }
        match story.page(save.node, |item| save.bag.contains(&item)) {
            Some(_) => Ok(Some(save)),
            None => unknown("page at node", save.node),
        }
    }

    /// Whether a file in any encoding, UTF-16 too, has the marker's key in it.
    pub fn is_marked(bytes: &[u8]) -> bool {
        String::from_utf8_lossy(bytes).replace('\0', "").contains(MARKER.0)
    }

    /// A field a line, in the order and spacing that the format's first reader depends on.
    pub fn to_json(&self) -> String {
        let mut fields = vec![
            (MARKER.0, json!(MARKER.1)),
            ("PlayerName", json!(self.name)),
            ("KeyValue", json!(self.node)),
            ("LuckyValue", json!(self.stat)),
            ("Inventory", json!(self.bag)),
        ];
        fields.extend((!self.npc_stats.is_empty()).then(|| ("NpcStats", json!(self.npc_stats))));
        let lines: Vec<_> = fields.iter().map(|(key, value)| format!("\t\"{key}\":{value}")).collect();
        format!("{{\n{}\n}}", lines.join(",\n"))
    }
}
