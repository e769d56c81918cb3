//! Reads `events.txt`.

use super::{Amount, Choice, Event, Exit, Lined, Name, Report, Table, define, number};
use std::iter::{Peekable, Zip};
use std::ops::RangeFrom;

/// The most `-i` lines of one event, and the most `-e` lines.
const MAX_PER_EVENT: usize = 100;

/// What the first line of an event or a menu begins with.
const HEADINGS: [char; 2] = ['/', '+'];

type Lines<'a> = Peekable<Zip<std::str::Lines<'a>, RangeFrom<usize>>>;

/// The events and the menus of a file.
pub fn read(text: &str, report: &mut Report) -> (Table<Event>, Table<Vec<Choice>>) {
    let (mut events, mut menus) = (Table::new(), Vec::new());
    let mut is_in_menu = false;
    let mut lines = text.lines().zip(1..).peekable();
    while let Some((text, line)) = lines.next() {
        let mut choice = None;
        if let Some(name) = text.strip_prefix('+') {
            menus.push((name, Lined { line, value: Vec::new() }));
            is_in_menu = true;
        } else if text.trim_end() == "/#" {
            is_in_menu = false;
        } else if text.trim_end() == "/?" {
            choice = conditional(&mut lines).filter(|_| is_in_menu);
            if choice.is_none() {
                report.warn(line, "this option is ignored: in a menu, `/?` is followed by `ITEM.N` and then an event");
            }
        } else if let Some(name) = text.strip_prefix('/') {
            let value = event(line, &mut lines, report);
            define(&mut events, name, Lined { line, value }, report);
            choice = Some(Choice { target: Lined { line, value: name.into() }, needs: None });
        } else if Command::read(text).is_some() {
            report.warn(line, "this command is ignored: it comes after the event's exit");
        } else {
            report.comment(line, text, &HEADINGS);
        }
        if let Some((_, menu)) = menus.last_mut().filter(|_| is_in_menu) {
            menu.value.extend(choice);
        }
    }
    let mut table = Table::new();
    menus.into_iter().for_each(|(name, menu)| define(&mut table, name, menu, report));
    (events, table)
}

fn conditional(lines: &mut Lines) -> Option<Choice> {
    let mut filled = lines.filter(|(text, _)| !text.trim().is_empty());
    let (needs, line) = filled.next()?;
    let needs = Some(Lined { line, value: amount(needs)? });
    let (target, line) = filled.next()?;
    Some(Choice { target: Lined { line, value: target.into() }, needs })
}

fn amount(text: &str) -> Option<Amount> {
    let (item, count) = text.rsplit_once('.')?;
    Some(Amount { item: item.into(), count: number(count)? })
}

/// The event whose `/ID` is on line `heading`.
fn event(heading: usize, lines: &mut Lines, report: &mut Report) -> Event {
    let (text, mut after_text) = text(heading, lines, report);
    let mut event = Event { text, ..Event::default() };
    while event.exit.is_none()
        && let Some((text, line)) = after_text.take().or_else(|| lines.next_if(|(text, _)| !text.starts_with(HEADINGS)))
    {
        match Command::read(text) {
            Some(command) => command.apply(line, &mut event),
            None if text.trim_start().starts_with('-') => {
                report.warn(line, "this line is ignored: expected -i.ITEM.N, -e.ENEMY, -d.N, -s, ->, -*, -# or -?");
            }
            None => report.comment(line, text, &HEADINGS),
        }
    }
    if event.gifts.len().max(event.enemies.len()) > MAX_PER_EVENT {
        report.error(Some(heading), format!("an event has at most {MAX_PER_EVENT} `-i` and as many `-e` lines"));
    }
    event
}

/// An event's text, and the command that shares a line with its `#`, if one does.
fn text<'a>(heading: usize, lines: &mut Lines<'a>, report: &mut Report) -> (String, Option<(&'a str, usize)>) {
    let mut text = String::new();
    let ends_text = |line| Command::read(line).is_some_and(|command| !command.is_decoration());
    while let Some((words, line)) = lines.next_if(|&(words, _)| !ends_text(words)) {
        if looks_like_heading(words) {
            report.warn(line, format!("this line is shown as text: the event at line {heading} has no `#` before it"));
        }
        let Some((last, rest)) = words.split_once('#') else {
            text.extend([words, "\n"]);
            continue;
        };
        let has_command = Command::read(rest).is_some();
        if !has_command && !rest.trim().is_empty() {
            report.warn(line, "a `#` ends the text, so the rest of this line is not shown");
        }
        return ((text + last).trim_end().to_owned(), has_command.then_some((rest, line)));
    }
    report.warn(heading, "this event's text has no `#` at its end");
    let text = text.trim_end();
    (text.strip_suffix('*').unwrap_or(text).to_owned(), None)
}

/// Whether a line of text was more likely meant to begin or end something than to be read.
fn looks_like_heading(line: &str) -> bool {
    match line.trim_end().split_at_checked(1) {
        Some(("/", name)) => ["?", "#"].contains(&name) || name.trim_start().starts_with(char::is_alphanumeric),
        Some(("+", name)) => name.starts_with(char::is_alphabetic),
        _ => false,
    }
}

/// A line after an event's text.
enum Command {
    Give(Amount),
    Enemy(Name),
    Damage(i32),
    Save,
    Picture(Name),
    Music(Name),
    Exit(Exit),
}

impl Command {
    fn read(line: &str) -> Option<Self> {
        let line = line.trim_start();
        let after = |start: &str| {
            line.split_at_checked(start.len())
                .filter(|(head, _)| head.eq_ignore_ascii_case(start))
                .map(|(_, rest)| rest)
        };
        match line.trim_end() {
            "-s" | "-S" => Some(Self::Save),
            "-#" => Some(Self::Exit(Exit::GameOver)),
            "-?" => Some(Self::Exit(Exit::Title)),
            _ => (after("-i.").and_then(amount).map(Self::Give))
                .or_else(|| after("-e.").map(|name| Self::Enemy(name.into())))
                .or_else(|| after("-d.").and_then(number).map(Self::Damage))
                .or_else(|| after("->").map(|name| Self::Exit(Exit::Event(name.into()))))
                .or_else(|| after("-*").map(|name| Self::Exit(Exit::Menu(name.into()))))
                .or_else(|| after("@picture ").map(|name| Self::Picture(name.trim().into())))
                .or_else(|| after("@music ").map(|name| Self::Music(name.trim().into()))),
        }
    }

    fn is_decoration(&self) -> bool {
        matches!(self, Self::Picture(_) | Self::Music(_))
    }

    fn apply(self, line: usize, event: &mut Event) {
        match self {
            Self::Give(value) => event.gifts.push(Lined { line, value }),
            Self::Enemy(value) => event.enemies.push(Lined { line, value }),
            Self::Damage(damage) => event.damage = damage,
            Self::Save => event.saves = true,
            Self::Picture(value) => event.picture = Some(Lined { line, value }),
            Self::Music(value) => event.music = Some(Lined { line, value }),
            Self::Exit(value) => event.exit = Some(Lined { line, value }),
        }
    }
}
