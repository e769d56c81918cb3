//! The menus of a fight: an item, then a verb, then a target.

use super::{PAGE, bag};
use crate::game::Magioco;
use crate::rules::{Move, Verb};
use crate::story::Amount;
use action_rpg_engine::Rect;
use action_rpg_engine::app::Context;
use action_rpg_engine::ui::{Entry, List, Pick};

/// Where the menus show.
pub const AREA: Rect = Rect::new(0.0, PAGE.min.y, 164.0, PAGE.max.y - PAGE.min.y);

/// What a row leads to. A number is an item's index.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Verbs(usize),
    UseTargets(usize),
    ThrowTargets(usize),
    Back,
    /// With no move, the player passes.
    Play(Option<Move>),
}

/// The menus that are open, the bag first.
pub struct Orders {
    bag: List<Row>,
    deeper: Vec<List<Row>>,
}

impl Orders {
    /// At the bag, on the first entry of the item `last`, if it is still there.
    pub fn new(game: &Magioco, last: Option<&str>) -> Self {
        let entry = |(index, entry): (usize, &Amount)| {
            let raised = if index == game.progress.bag.0.len() { "up " } else { "" };
            Entry::new(Row::Verbs(index), entry.item.as_str())
                .value(format!("{raised}{}", bag::count(&game.story, entry)))
        };
        let mut entries: Vec<_> = game.progress.at_hand().enumerate().map(entry).collect();
        if entries.is_empty() {
            entries.push(Entry::new(Row::Play(None), "Nothing left: wait"));
        }
        let mut bag = List::new(entries).titled("Bag").within(AREA);
        bag.selected = game.progress.at_hand().position(|entry| Some(entry.item.as_str()) == last).unwrap_or(0);
        Self { bag, deeper: Vec::new() }
    }

    /// The menu of items.
    pub fn bag(&self) -> &List<Row> {
        &self.bag
    }

    /// The menu that shows.
    pub fn top(&self) -> &List<Row> {
        self.deeper.last().unwrap_or(&self.bag)
    }

    /// Whether there is no menu to go back to.
    pub fn is_at_bag(&self) -> bool {
        self.deeper.is_empty()
    }

    /// The index of the item that is selected or picked.
    pub fn item(&self) -> Option<usize> {
        if let Some(Row::Verbs(item)) = self.bag.current() { Some(*item) } else { None }
    }

    /// The enemy that the selected row aims at.
    pub fn target(&self) -> Option<usize> {
        if let Some(Row::Play(Some(chosen))) = self.top().current() { chosen.verb.target() } else { None }
    }

    /// The row that aims at an enemy, if this is a menu of targets.
    pub fn row_for(&self, foe: usize) -> Option<Row> {
        let aims = |row: &Row| matches!(row, Row::Play(Some(chosen)) if chosen.verb.target() == Some(foe));
        self.deeper.get(1)?.entries.iter().map(|entry| entry.id).find(aims)
    }

    /// Follows this step's input, and gives the row that was chosen.
    pub fn update(&mut self, cx: &mut Context) -> Option<Row> {
        match self.deeper.last_mut().unwrap_or(&mut self.bag).update(cx)? {
            Pick::Chose(row) => Some(row),
            Pick::Back | Pick::Nudged(_, ..0) => Some(Row::Back),
            Pick::Moved | Pick::Nudged(..) => None,
        }
    }

    /// Opens the menu that `row` leads to, or closes one.
    pub fn follow(&mut self, game: &Magioco, row: Row) {
        let play = |item, verb| Row::Play(Some(Move { item, verb }));
        let foes = game.progress.fight().map_or(&[][..], |fight| &fight.foes);
        let targets = |item, verb: fn(usize) -> Verb| {
            foes.iter().enumerate().map(move |(index, foe)| Entry::new(play(item, verb(index)), foe.name.as_str()))
        };
        let Some(name) = self.item().and_then(|item| game.progress.at_hand().nth(item)).map(|entry| &entry.item) else {
            return;
        };
        let values = game.story.item(name);
        let (title, mut entries): (_, Vec<_>) = match row {
            Row::Verbs(item) => {
                let throw = if foes.len() == 1 { play(item, Verb::Throw(0)) } else { Row::ThrowTargets(item) };
                let verbs = [("Use", Row::UseTargets(item)), ("Throw", throw), ("Block", play(item, Verb::Block))];
                (name.as_str(), verbs.map(|(label, row)| Entry::new(row, label)).into())
            }
            Row::UseTargets(item) => {
                let mut entries: Vec<_> = targets(item, Verb::Use).collect();
                // What heals is most likely meant for the player.
                let place = if values.used < 0 { 0 } else { entries.len() };
                entries.insert(place, Entry::new(play(item, Verb::UseOnSelf), "Yourself"));
                ("Use it on", entries)
            }
            Row::ThrowTargets(item) => ("Throw it at", targets(item, Verb::Throw).collect()),
            Row::Back | Row::Play(_) => return drop(self.deeper.pop()),
        };
        entries.push(Entry::new(Row::Back, "Back"));
        self.deeper.push(List::new(entries).titled(title).within(AREA));
    }
}
