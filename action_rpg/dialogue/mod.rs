//! Dialogue and cutscenes, written in Yarn.

mod compile;
mod conversation;
mod cue;
mod director;

pub use conversation::{Beat, Conversation};
pub use cue::{Cue, Place};
pub use director::Director;

use action_rpg_engine::assets::Files;
use action_rpg_engine::{Error, Result, SmolStr};
use std::collections::HashMap;
use std::sync::Arc;
use yarnspinner::core::Instruction;
use yarnspinner::prelude::{LineId, StringInfo, YarnProgram};
use yarnspinner::runtime::{Dialogue, MemoryVariableStorage, StringTableTextProvider};

// Yarn's operation codes, which its crate does not export.
const RUN_COMMAND: i32 = 3;
const PUSH_STRING: i32 = 6;
const CALL_FUNCTION: i32 = 12;
const PUSH_VARIABLE: i32 = 13;
const STORE_VARIABLE: i32 = 14;
/// A command put at the start of every node, so that a loop of jumps hands control back and can be stopped.
const ENTER_NODE: &str = "__enter";

/// What the dialog box is asked to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Talk {
    /// A Yarn node.
    Node(SmolStr),
    /// Plain text, a page a line.
    Text {
        /// Who says it, if anyone.
        speaker: SmolStr,
        /// What they say.
        text: String,
    },
}

/// All of a project's Yarn files, compiled.
#[derive(Clone, Debug, Default)]
pub struct Script {
    program: Arc<YarnProgram>,
    lines: Arc<HashMap<LineId, StringInfo>>,
}

impl Script {
    /// Where the files are.
    pub const FOLDER: &str = "assets/dialogue";

    /// Compiles every `.yarn` file. The error names the file and line of the first mistakes.
    pub fn compile(files: &Files) -> Result<Self> {
        let Some(compiled) = compile::compile(files)? else { return Ok(Self::default()) };
        let mut program = compiled.program.unwrap_or_default();
        let mut known = Dialogue::new(Box::new(MemoryVariableStorage::new()), Box::new(StringTableTextProvider::new()));
        known.library_mut().import(conversation::functions(&Default::default()));
        for node in program.nodes.values_mut() {
            node.instructions.insert(
                0,
                Instruction { opcode: RUN_COMMAND, operands: vec![ENTER_NODE.to_owned().into(), 0.0_f32.into()] },
            );
            node.labels.values_mut().for_each(|label| *label += 1);
        }
        let script = Self { program: program.into(), lines: compiled.string_table.into() };
        if let Some((node, name)) =
            script.operands(CALL_FUNCTION).find(|(_, name)| !known.library().contains_function(name))
        {
            return Err(Error::file(script.file_of(node), format!("node {node}: there is no function `{name}`")));
        }
        Ok(script)
    }

    /// The names of all nodes, sorted.
    pub fn nodes(&self) -> impl Iterator<Item = &str> {
        self.program.nodes.keys().map(String::as_str)
    }

    /// The node with that name, in any letter case, as the script spells it.
    pub fn node(&self, name: &str) -> Option<&str> {
        self.program
            .nodes
            .get_key_value(name)
            .map(|(node, _)| node.as_str())
            .or_else(|| self.nodes().find(|node| node.eq_ignore_ascii_case(name)))
    }

    /// The file that a node is in, as far as its lines tell.
    pub fn file_of(&self, node: &str) -> &str {
        self.lines.values().find(|line| line.node_name == node).map_or(Self::FOLDER, |line| &line.file_name)
    }

    fn operands(&self, opcode: i32) -> impl Iterator<Item = (&str, String)> {
        self.program.nodes.iter().flat_map(move |(name, node)| {
            let instructions = node.instructions.iter().filter(move |instruction| instruction.opcode == opcode);
            instructions.filter_map(move |instruction| {
                Some((name.as_str(), instruction.operands.first()?.clone().try_into().ok()?))
            })
        })
    }

    /// Each command, with the node that it is in.
    pub fn commands(&self) -> impl Iterator<Item = (&str, String)> {
        self.operands(RUN_COMMAND).filter(|(_, command)| command != ENTER_NODE)
    }

    /// Each node that is jumped to, with the node that jumps.
    pub fn jumps(&self) -> impl Iterator<Item = (&str, String)> {
        const RUN_NODE: i32 = 16;
        self.program.nodes.iter().flat_map(|(name, node)| {
            let pairs =
                node.instructions.windows(2).filter(|pair| (pair[0].opcode, pair[1].opcode) == (PUSH_STRING, RUN_NODE));
            pairs.filter_map(move |pair| Some((name.as_str(), pair[0].operands.first()?.clone().try_into().ok()?)))
        })
    }

    /// Each item that `has` or `count` is asked about by name, with the node that asks.
    pub fn items_counted(&self) -> impl Iterator<Item = (&str, String)> {
        let text = |instruction: &Instruction, opcode| {
            String::try_from(instruction.operands.first().filter(|_| instruction.opcode == opcode)?.clone()).ok()
        };
        self.program.nodes.iter().flat_map(move |(name, node)| {
            // The number of arguments lies between the last of them and the call.
            let calls = node
                .instructions
                .windows(3)
                .filter(move |call| text(&call[2], CALL_FUNCTION).is_some_and(|name| name == "has" || name == "count"));
            calls.filter_map(move |call| Some((name.as_str(), text(&call[0], PUSH_STRING)?)))
        })
    }

    /// Each flag that is read, with the node that reads it.
    pub fn flags_read(&self) -> impl Iterator<Item = (&str, String)> {
        self.operands(PUSH_VARIABLE).map(|(node, name)| (node, name.trim_start_matches('$').to_owned()))
    }

    /// Each flag that is set, or declared with a value other than 0 or false.
    pub fn flags_set(&self) -> impl Iterator<Item = String> {
        let is_something = |value: yarnspinner::prelude::YarnValue| conversation::flag_of(value).number() != 0.0;
        let declared =
            self.program.initial_values.iter().filter(move |(_, value)| is_something((*value).clone().into()));
        let names = self.operands(STORE_VARIABLE).map(|(_, name)| name).chain(declared.map(|(name, _)| name.clone()));
        names.map(|name| name.trim_start_matches('$').to_owned())
    }
}
