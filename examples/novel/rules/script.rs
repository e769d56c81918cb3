//! Reads `script.toml`, which is not TOML. A line that makes no sense is skipped, with a warning.

use super::story::{Ending, Exit, Item, ItemId, MAX_OPTIONS, Mood, Node, NodeId, Npc, NpcId, Stat, Story};
use super::value::{self, bad, list, number, row, string};
use action_rpg_engine::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};

/// A name that a line uses. It can be checked only once all lines are read.
pub enum Mention {
    Button(NodeId),
    Jump(NodeId),
    Item(ItemId),
    Npc(NpcId),
    NpcStat(NpcId),
    Picture(String),
}

/// A story, and where in its text things are. Lines count from 1.
#[derive(Default)]
pub struct Script {
    pub story: Story,
    pub start_line: Option<usize>,
    pub node_lines: BTreeMap<NodeId, usize>,
    pub mentions: Vec<(usize, Mention)>,
    /// The lines that were not understood, and why.
    pub skipped: Vec<(usize, Error)>,
    line: usize,
    section: Section,
    /// The keys that this section has set.
    keys: BTreeSet<String>,
}

#[derive(Clone, Copy, Default)]
enum Section {
    #[default]
    Header,
    Items,
    Player,
    Npcs,
    Node(NodeId),
    Skipped,
}

const REPEATABLE_KEY: &str = "player.inventory.add";

impl Script {
    /// Reads all of `text`.
    pub fn parse(text: &str) -> Self {
        let mut script = Self::default();
        for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
            script.line = number;
            if let Err(error) = script.read(value::statement(line)) {
                script.skipped.push((number, error));
            }
        }
        script
    }

    fn read(&mut self, statement: &str) -> Result<()> {
        match self.section {
            _ if statement.is_empty() => Ok(()),
            _ if statement.starts_with('[') => self.open(statement),
            Section::Skipped => Ok(()),
            Section::Items => self.add_item(statement),
            Section::Npcs => self.add_npc(statement),
            _ => self.set(statement),
        }
    }

    fn open(&mut self, heading: &str) -> Result<()> {
        self.section = Section::Skipped;
        self.keys.clear();
        let name = heading.trim_matches(['[', ']']).trim().to_lowercase();
        self.section = match (name.as_str(), number(&name)) {
            ("item", _) => Section::Items,
            ("player", _) => Section::Player,
            ("npc", _) => Section::Npcs,
            (_, Ok(id @ 1..)) => {
                let first = *self.node_lines.entry(id).or_insert(self.line);
                if first != self.line {
                    return Err(Error::invalid(format!("node {id} is already at line {first}, and that one counts")));
                }
                self.story.nodes.insert(id, Node::default());
                Section::Node(id)
            }
            _ => return Err(bad(heading, "is not [item], [player], [npc] or a node from [1] up, and is skipped")),
        };
        Ok(())
    }

    fn add_item(&mut self, statement: &str) -> Result<()> {
        let [id, name, icon] = row(statement, r#"{1,"name","icon"}"#)?;
        let item = Item { name: string(name)?, icon: self.picture(icon)? };
        add(&mut self.story.items, "item", number(id)?, item)
    }

    fn add_npc(&mut self, statement: &str) -> Result<()> {
        let [id, name, image, stat, value] = row(statement, r#"{1,"name","image","stat name",50}"#)?;
        let has_stat = !stat.trim_matches('"').eq_ignore_ascii_case("null");
        let stat = if has_stat { Some(Stat { name: string(stat)?, value: number(value)? }) } else { None };
        let npc = Npc { name: string(name)?, image: self.picture(image)?, stat };
        add(&mut self.story.npcs, "character", number(id)?, npc)
    }

    fn set(&mut self, statement: &str) -> Result<()> {
        let (key, value) = statement.split_once('=').ok_or_else(|| bad(statement, "must look like key=value"))?;
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        if self.keys.contains(&key) && key != REPEATABLE_KEY {
            return Err(bad(&key, "is already set here, and the first counts"));
        }
        match (self.section, key.as_str()) {
            (Section::Header, "game.script" | "game.name" | "script" | "name") => {
                self.story.window_title = string(value)?;
            }
            (Section::Header, "game.title") => self.story.title = string(value)?,
            (Section::Header, "game.speed") => self.story.letters_per_second = number(value)?.max(1) as f32,
            (Section::Header, "start") => (self.story.start, self.start_line) = (number(value)?, Some(self.line)),
            (Section::Player, "stat.name") => self.story.stat.name = string(value)?,
            (Section::Player, "stat") => self.story.stat.value = number(value)?,
            (Section::Node(id), _) => {
                let mut node = self.story.nodes.remove(&id).unwrap_or_default();
                let outcome = self.set_in(&mut node, &key, value);
                self.story.nodes.insert(id, node);
                outcome?;
            }
            _ => return Err(bad(&key, "is not a known key here")),
        }
        self.keys.insert(key);
        Ok(())
    }

    fn set_in(&mut self, node: &mut Node, key: &str, value: &str) -> Result<()> {
        match key {
            "title" => node.title = string(value)?,
            "text" => node.text = string(value)?,
            "background" => node.background = Some(self.picture(value)?),
            "option" | "to" if node.exit.is_some() => {
                return Err(Error::invalid("the node has both `option` and `to`, and the earlier counts"));
            }
            "option" => node.exit = Some(self.options(value)?),
            "to" => node.exit = Some(self.fork(value)?),
            "item" => {
                node.needs = per_option(value)?.map(|item| item.filter(|&item| item != -1));
                node.needs.into_iter().flatten().for_each(|item| self.mention(Mention::Item(item)));
            }
            "player.stat" => node.stat = Some(number(value)?),
            REPEATABLE_KEY => node.gifts.push(self.named(value, Mention::Item)?),
            "npc" => node.npc = Some(self.named(value, Mention::Npc)?),
            "mood" => {
                let [portrait, happiness] = row(value, r#"{"image",50}"#)?;
                node.mood = Some(Mood { happiness: number(happiness)?, portrait: self.picture(portrait)? });
            }
            _ => {
                let npc = key.strip_prefix("npc.").and_then(|rest| rest.strip_suffix(".stat"));
                let npc = npc.ok_or_else(|| bad(key, "is not a known key of a node"))?;
                node.npc_stats.insert(self.named(npc, Mention::NpcStat)?, number(value)?);
            }
        }
        Ok(())
    }

    fn options(&mut self, value: &str) -> Result<Exit> {
        let written = per_option(value)?;
        let targets = written.map(|target| target.filter(|target| !matches!(target, -1 | 0)));
        targets.into_iter().flatten().for_each(|target| self.mention(Mention::Button(target)));
        Ok(match targets {
            [None, None, None] if written.contains(&Some(-1)) => Exit::End(Ending::Lose),
            [None, None, None] => Exit::End(Ending::Win),
            _ => Exit::Options(targets),
        })
    }

    fn fork(&mut self, value: &str) -> Result<Exit> {
        const SHAPE: &str = "{item:node,-1:node}";
        let ways = row::<2>(value, SHAPE)?.map(|way| way.split_once(':').map(|(item, node)| (item.trim(), node)));
        let ([Some((item, held)), Some(("-1", otherwise))] | [Some(("-1", otherwise)), Some((item, held))]) = ways
        else {
            return Err(bad(value, &format!("must look like {SHAPE}")));
        };
        let item = self.named(item, Mention::Item)?;
        Ok(Exit::Fork {
            item,
            held: self.named(held, Mention::Jump)?,
            otherwise: self.named(otherwise, Mention::Jump)?,
        })
    }

    fn named(&mut self, value: &str, mention: fn(i32) -> Mention) -> Result<i32> {
        number(value).inspect(|&id| self.mention(mention(id)))
    }

    fn picture(&mut self, value: &str) -> Result<String> {
        string(value).inspect(|path| self.mention(Mention::Picture(path.clone())))
    }

    fn mention(&mut self, mention: Mention) {
        self.mentions.push((self.line, mention));
    }
}

/// Up to one number for each option.
fn per_option(value: &str) -> Result<[Option<i32>; MAX_OPTIONS]> {
    let entries = list(value)?;
    if entries.contains(&"") {
        return Err(bad(value, "has an empty entry: each comma must follow a number"));
    }
    let numbers = entries.into_iter().map(number).collect::<Result<Vec<_>>>()?;
    if numbers.len() > MAX_OPTIONS {
        return Err(bad(value, &format!("has more than {MAX_OPTIONS} entries")));
    }
    Ok(std::array::from_fn(|index| numbers.get(index).copied()))
}

fn add<T>(table: &mut BTreeMap<i32, T>, noun: &str, id: i32, entry: T) -> Result<()> {
    if table.contains_key(&id) {
        return Err(Error::invalid(format!("{noun} {id} is already listed, and the first counts")));
    }
    table.insert(id, entry);
    Ok(())
}
