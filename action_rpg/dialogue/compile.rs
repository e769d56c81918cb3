//! Feeding Yarn's compiler, and telling where its mistakes are.

use super::{Script, conversation};
use action_rpg_engine::assets::Files;
use action_rpg_engine::{Error, Result, catch_panic};
use std::collections::HashMap;
use yarnspinner::compiler::{Compilation, CompilerError};
use yarnspinner::prelude::{YarnCompiler, YarnFile};

/// Yarn's compiler takes time by the square of a file's length, so it gets parts of about this many lines.
const PART_LINES: usize = 100;

/// Some whole nodes of a file.
struct Part {
    file: String,
    /// How many lines come before it there.
    offset: usize,
    text: String,
}

impl Part {
    /// What the compiler calls it.
    fn name(&self) -> String {
        format!("{}:{}", self.file, self.offset)
    }

    /// Cuts it after each node that ends at least `length` lines on.
    fn split(&self, length: usize) -> Vec<Self> {
        let lines: Vec<_> = self.text.lines().map(str::trim_end).collect();
        let mut ends: Vec<_> = (1..=lines.len()).filter(|&end| lines[end - 1] == "===").collect();
        // What follows the last node stays with it.
        ends.pop();
        let (mut parts, mut start) = (Vec::new(), 0);
        for end in ends.into_iter().chain([lines.len()]) {
            if end - start >= length || end == lines.len() {
                // Yarn refuses blank lines at the top.
                let first =
                    (start..end).find(|&line| !lines[line].is_empty() && !lines[line].trim_start().starts_with("//"));
                parts.extend(first.map(|first| Self {
                    file: self.file.clone(),
                    offset: self.offset + first,
                    text: lines[first..end].join("\n") + "\n",
                }));
                start = end;
            }
        }
        parts
    }
}

/// The outer error means that the compiler gave up, as it does on some unfinished commands.
fn run(parts: &[Part]) -> Result<Result<Compilation, CompilerError>> {
    let mut compiler = YarnCompiler::new();
    compiler.add_files(parts.iter().map(|part| YarnFile { source: part.text.clone(), file_name: part.name() }));
    compiler.extend_library(conversation::functions(&Default::default()));
    catch_panic(|| Ok(compiler.compile()))
}

/// The first node that the compiler gives up on.
fn culprit(parts: &[Part]) -> Option<Error> {
    let gives_up = |part: &Part| run(std::slice::from_ref(part)).is_err();
    let node = parts.iter().find(|part| gives_up(part))?.split(1).into_iter().find(gives_up)?;
    let cause = "this node cannot be read: look for an unfinished command or expression";
    Some(Error::file(node.file, format!("line {}: {cause}", node.offset + 1)))
}

/// Compiles every `.yarn` file, if there is anything in them.
pub(super) fn compile(files: &Files) -> Result<Option<Compilation>> {
    let mut parts = Vec::new();
    for (_, file) in files.named(Script::FOLDER, ".yarn") {
        parts.extend(Part { text: files.read_text(&file)?, file, offset: 0 }.split(PART_LINES));
    }
    if parts.is_empty() {
        return Ok(None);
    }
    let by_name: HashMap<_, _> = parts.iter().map(|part| (part.name(), part)).collect();
    let first_mistake = |all: CompilerError| {
        let Some(mistake) = all.0.first() else { return Error::invalid(&all) };
        let part = mistake.file_name.as_ref().and_then(|name| by_name.get(name));
        let (file, offset) = part.map_or((Script::FOLDER, 0), |part| (&part.file, part.offset));
        let line = mistake.range.as_ref().map(|range| format!("line {}: ", offset + range.start.line + 1));
        Error::file(file, line.unwrap_or_default() + &mistake.message)
    };
    let compiled = run(&parts).map_err(|error| culprit(&parts).unwrap_or(error.in_file(Script::FOLDER)))?;
    let mut compiled = compiled.map_err(first_mistake)?;
    for line in compiled.string_table.values_mut() {
        by_name.get(&line.file_name).into_iter().for_each(|part| line.file_name.clone_from(&part.file));
    }
    Ok(Some(compiled))
}
