//! The rules: how a game moves through a story. Nothing here is random, and nothing knows of a window.

mod bag;
mod fight;
mod round;

pub use bag::Bag;
pub use fight::{Fight, Foe, Move, Verb};
pub use round::{Beat, Happening};

use crate::story::{Amount, Exit, FIRST_HEALTH, Name, START, Story};
use serde::{Deserialize, Serialize};

/// How many texts and rounds without a choice are played ahead, to see whether they end the game.
const FORESIGHT: usize = 200;

/// How a game ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// The story leads back to the title.
    Finished,
    /// The player has no health left, or the story says that the game is over.
    GameOver,
    /// The story has a hole, for this reason.
    BrokenOff(String),
}

/// What the game waits for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// The event's text shows. Its items have been given; its damage and its fight are still to come.
    Reading,
    Fighting(Fight),
    /// The menu of this name shows.
    Choosing(Name),
    Over(Ending),
}

/// One game. It is all that a save holds, so loading neither repeats nor skips anything.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The event that was entered last.
    pub event: Name,
    /// What that event gave and took.
    pub gifts: Vec<Amount>,
    pub phase: Phase,
    pub health: i32,
    pub bag: Bag,
    /// The last `@picture` that the story named.
    pub picture: Option<Name>,
    /// The last `@music` that it named.
    pub music: Option<Name>,
}

impl Progress {
    /// A new game.
    pub fn new(story: &Story) -> Self {
        let (event, gifts, bag, picture, music) = Default::default();
        let mut progress = Self { event, gifts, phase: Phase::Reading, health: FIRST_HEALTH, bag, picture, music };
        progress.enter(story, START);
        progress
    }

    fn enter(&mut self, story: &Story, name: &str) {
        let Some(event) = story.events.get(name) else { return self.break_off(format!("There is no event `{name}`.")) };
        (self.event, self.phase) = (name.into(), Phase::Reading);
        let known = event.gifts.iter().map(|gift| &gift.value).filter(|gift| story.items.contains_key(&gift.item));
        self.gifts = known.filter(|gift| self.bag.give(story, gift)).cloned().collect();
        self.picture = event.picture.as_deref().cloned().or(self.picture.take());
        self.music = event.music.as_deref().cloned().or(self.music.take());
    }

    fn break_off(&mut self, reason: String) {
        self.phase = Phase::Over(Ending::BrokenOff(reason));
    }

    /// The enemies that the event brings on.
    pub fn awaiting(&self, story: &Story) -> Vec<Foe> {
        let names = story.events.get(&self.event).into_iter().flat_map(|event| &event.enemies);
        names.filter_map(|name| Foe::new(story, name)).collect()
    }

    /// Goes on from the event's text: to its damage, its fight and its exit.
    pub fn confirm(&mut self, story: &Story) {
        let Some(event) = story.events.get(&self.event).filter(|_| self.phase == Phase::Reading) else { return };
        self.health = self.health.saturating_sub(event.damage).max(0);
        let foes = self.awaiting(story);
        if self.health > 0 && !foes.is_empty() {
            self.phase = Phase::Fighting(Fight { foes, ..Fight::default() });
        } else {
            self.leave(story);
        }
    }

    fn leave(&mut self, story: &Story) {
        match story.events.get(&self.event).and_then(|event| event.exit.as_deref()) {
            _ if self.health <= 0 => self.phase = Phase::Over(Ending::GameOver),
            Some(Exit::Event(name)) => self.enter(story, name),
            Some(Exit::Menu(name)) => {
                self.phase = Phase::Choosing(name.clone());
                if self.choices(story).is_empty() {
                    self.break_off(format!("The menu `{name}` is missing, or has no option to show."));
                }
            }
            Some(Exit::GameOver) => self.phase = Phase::Over(Ending::GameOver),
            Some(Exit::Title) => self.phase = Phase::Over(Ending::Finished),
            None => self.break_off(format!("The event `{}` has no exit.", self.event)),
        }
    }

    /// The options that show now.
    pub fn choices<'a>(&self, story: &'a Story) -> Vec<&'a Name> {
        let Phase::Choosing(menu) = &self.phase else { return Vec::new() };
        let choices = story.menus.get(menu).into_iter().flat_map(|menu| menu.iter());
        let shown = choices.filter(|choice| choice.needs.as_ref().is_none_or(|needs| self.bag.holds(needs)));
        shown.map(|choice| &choice.target.value).collect()
    }

    /// Takes one of [`Progress::choices`].
    pub fn choose(&mut self, story: &Story, index: usize) {
        if let Some(target) = self.choices(story).get(index) {
            self.enter(story, target);
        }
    }

    /// The fight that is on.
    pub fn fight(&self) -> Option<&Fight> {
        if let Phase::Fighting(fight) = &self.phase { Some(fight) } else { None }
    }

    /// What a [`Move`] can pick from: the bag, and then the guard.
    pub fn at_hand(&self) -> impl Iterator<Item = &Amount> {
        self.bag.0.iter().chain(self.fight().and_then(|fight| Some(&fight.guard.as_ref()?.held)))
    }

    /// Fights one round, and tells what happened. With no move the player passes, which takes empty hands.
    /// A move that is not possible does nothing.
    pub fn play(&mut self, story: &Story, chosen: Option<Move>) -> Vec<Beat> {
        let items = self.at_hand().count();
        let Phase::Fighting(fight) = &mut self.phase else { return Vec::new() };
        if !chosen.map_or(items == 0, |chosen| chosen.is_possible(items, fight.foes.len())) {
            return Vec::new();
        }
        let beats = round::play(story, &mut self.health, &mut self.bag, fight, chosen);
        if self.health <= 0 || fight.foes.is_empty() {
            self.leave(story);
        }
        beats
    }

    /// Whether the event that shows asks for a save.
    pub fn wants_saving(&self, story: &Story) -> bool {
        self.phase == Phase::Reading && story.events.get(&self.event).is_some_and(|event| event.saves)
    }

    /// Whether the game is certain to be lost from here.
    pub fn is_doomed(&self, story: &Story) -> bool {
        let mut ahead = self.clone();
        for _ in 0..FORESIGHT {
            match &ahead.phase {
                Phase::Reading if story.events.get(&ahead.event).is_some_and(|at| ahead.health <= at.doomed_health) => {
                    return true;
                }
                Phase::Reading => ahead.confirm(story),
                Phase::Choosing(_) if ahead.choices(story).len() == 1 => ahead.choose(story, 0),
                Phase::Fighting(_) if ahead.at_hand().next().is_none() => drop(ahead.play(story, None)),
                phase => return *phase == Phase::Over(Ending::GameOver),
            }
        }
        false
    }

    /// Why a saved game cannot go on in `story`, which may have been edited since.
    pub fn misfit(&self, story: &Story) -> Option<String> {
        let lacks = |noun, name| Some(format!("the story no longer has the {noun} `{name}`"));
        let foes = self.fight().map_or(&[][..], |fight| &fight.foes);
        if !story.events.contains_key(&self.event) {
            lacks("event", &self.event)
        } else if let Some(foe) = foes.iter().find(|foe| !story.enemies.contains_key(&foe.name)) {
            lacks("enemy", &foe.name)
        } else if let Some(entry) = self.at_hand().find(|entry| !story.items.contains_key(&entry.item)) {
            lacks("item", &entry.item)
        } else {
            match &self.phase {
                Phase::Choosing(menu) if self.choices(story).is_empty() => lacks("menu", menu),
                Phase::Fighting(_) if foes.is_empty() => Some("its fight has no enemies".to_owned()),
                _ => None,
            }
        }
    }
}
