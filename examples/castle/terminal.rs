//! The game on standard input and output.

use crate::rules::{Game, Passage};
use action_rpg_engine::{Error, Result};
use std::io::{self, BufRead, ErrorKind, Read, Write};

const COLUMNS: usize = 80;
const MAX_LINE_BYTES: u64 = 64 << 10;

/// Plays until the story ends, the player quits or the input runs out.
pub fn play(game: Game, input: impl BufRead, output: impl Write) -> Result<()> {
    match converse(game, input, output) {
        // The reader has seen enough, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.map_err(Error::invalid),
    }
}

fn converse(mut game: Game, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    print(&game.opening(), &mut output)?;
    let mut number = 0_u64;
    while game.ending().is_none() {
        write!(output, "? ")?;
        output.flush()?;
        number += 1;
        let mut line = Vec::new();
        match input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)? as u64 {
            0 => return writeln!(output),
            1..=MAX_LINE_BYTES => {}
            _ => return Err(io::Error::other(format!("stdin:{number}: the line is over {} KB", MAX_LINE_BYTES >> 10))),
        }
        match str::from_utf8(&line) {
            Ok(line) => print(&game.obey(line.trim_start_matches('\u{feff}')), &mut output)?,
            // A slip in a terminal must not end the game.
            Err(_) => eprintln!("warning: stdin:{number}: the line is skipped, because it is not UTF-8 text"),
        }
    }
    Ok(())
}

fn print(passages: &[Passage], output: &mut impl Write) -> io::Result<()> {
    passages.iter().try_for_each(|passage| match passage {
        Passage::Room { name, paragraphs } => {
            let body: String = paragraphs.iter().map(|paragraph| wrap(paragraph)).collect();
            write!(output, "\n{name}\n\n{body}\n")
        }
        Passage::Text(text) | Passage::Danger(text) => write!(output, "{}", wrap(text)),
        Passage::Ending(title) => write!(output, "\n*** {title} ***\n"),
    })
}

/// Greedy lines, each ending in a newline. A word costs its letters and the space after it, and is never split.
pub fn wrap(text: &str) -> String {
    let (mut lines, mut used) = (String::new(), 0);
    for word in text.split_whitespace() {
        let cost = word.chars().count() + 1;
        if used > 0 && used + cost > COLUMNS {
            lines.push('\n');
            used = 0;
        } else if used > 0 {
            lines.push(' ');
        }
        lines.push_str(word);
        used += cost;
    }
    lines + "\n"
}
