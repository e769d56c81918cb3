//! What the player carries.

use crate::story::{Amount, Story};
use serde::{Deserialize, Serialize};

/// Units and stacks, in the order that they came.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bag(pub Vec<Amount>);

impl Bag {
    /// Adds a find or, with a count below 0, takes from the first entry of that item.
    /// False if there was nothing to take.
    pub fn give(&mut self, story: &Story, gift: &Amount) -> bool {
        let merges = gift.count < 0 || story.item(&gift.item).stacks;
        match self.0.iter().position(|entry| entry.item == gift.item).filter(|_| merges) {
            Some(index) => self.change(index, gift.count),
            None if gift.count >= 0 => self.0.push(gift.clone()),
            None => return false,
        }
        true
    }

    /// Changes the count of an entry, which is gone when it falls to 0.
    pub fn change(&mut self, index: usize, by: i32) {
        let count = &mut self.0[index].count;
        *count = count.saturating_add(by);
        if by < 0 && *count <= 0 {
            self.0.remove(index);
        }
    }

    /// Whether the first entry of that item has at least that count.
    pub fn holds(&self, needed: &Amount) -> bool {
        self.0.iter().find(|entry| entry.item == needed.item).is_some_and(|entry| entry.count >= needed.count)
    }
}
