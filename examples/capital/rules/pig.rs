//! The pig's body.

use super::SIZE;
use super::economy::START_LENGTH;
use action_rpg_engine::{Direction, IVec2};
use std::collections::VecDeque;

/// What can stop the pig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Border,
    Body,
}

/// A snake in a top hat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pig {
    /// From the head to the tail. There are at least three.
    pub cells: VecDeque<IVec2>,
    pub facing: Direction,
    /// The cell that the tail left in this step, if it is not part of the pig again.
    pub vacated: Option<IVec2>,
}

impl Default for Pig {
    fn default() -> Self {
        let cells = (0..START_LENGTH as i32).map(|behind| SIZE / 2 - IVec2::X * behind).collect();
        Self { cells, facing: Direction::Right, vacated: None }
    }
}

impl Pig {
    /// The head's cell.
    pub fn head(&self) -> IVec2 {
        self.cells[0]
    }

    /// How many cells it fills.
    pub fn length(&self) -> usize {
        self.cells.len()
    }

    /// The cell next to the head.
    pub fn ahead(&self, direction: Direction) -> IVec2 {
        self.head() + direction.vector().as_ivec2()
    }

    /// Whether `direction` leads back into the neck. After a crash that need not be the opposite of its facing.
    pub fn is_reverse(&self, direction: Direction) -> bool {
        self.ahead(direction) == self.cells[1]
    }

    /// What is in the way. The tail is not, because it moves on.
    pub fn barrier(&self, direction: Direction) -> Option<Barrier> {
        let cell = self.ahead(direction);
        if cell.min_element() < 0 || cell.cmpge(SIZE).any() {
            return Some(Barrier::Border);
        }
        self.cells.range(..self.length() - 1).any(|&own| own == cell).then_some(Barrier::Body)
    }

    /// Moves one cell the way it faces.
    pub(super) fn advance(&mut self) {
        self.cells.push_front(self.ahead(self.facing));
        self.vacated = self.cells.pop_back();
    }

    /// Adds a segment in the vacated cell. False if there is none, or the head has just taken it.
    pub(super) fn grow(&mut self) -> bool {
        let head = self.head();
        self.vacated.take_if(|cell| *cell != head).map(|cell| self.cells.push_back(cell)).is_some()
    }

    /// Takes the last segment off, and returns its cell.
    pub(super) fn shed(&mut self) -> Option<IVec2> {
        self.vacated = self.cells.pop_back();
        self.vacated
    }
}
