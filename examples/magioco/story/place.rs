//! A story as a graph.

use super::{Event, Exit, Story};

/// Where a game can be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place<'a> {
    Event(&'a str),
    Menu(&'a str),
}

impl<'a> Place<'a> {
    /// Its event, if it is one that the story has.
    pub fn event(self, story: &'a Story) -> Option<&'a Event> {
        if let Self::Event(name) = self { story.events.get(name).map(|event| &event.value) } else { None }
    }

    /// Where it leads, whatever the bag may hold.
    pub fn next(self, story: &'a Story) -> Vec<Self> {
        match (self, self.event(story).and_then(|event| event.exit.as_deref())) {
            (Self::Menu(name), _) => {
                let choices = story.menus.get(name).into_iter().flat_map(|menu| menu.iter());
                choices.map(|choice| Self::Event(&choice.target)).collect()
            }
            (_, Some(Exit::Event(name))) => vec![Self::Event(name)],
            (_, Some(Exit::Menu(name))) => vec![Self::Menu(name)],
            _ => Vec::new(),
        }
    }
}
