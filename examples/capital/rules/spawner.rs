//! Where new things come from.

use super::{Board, Role, SIZE, Side, Thing};
use action_rpg_engine::{IVec2, cells};

const SPAWN_PERCENT: u32 = 25;
const PERSON_PERCENT: u32 = 2;
const PERSON_LIFETIME: u32 = 40;
/// Nothing appears this near the head.
const CLEARANCE: u32 = 2;

impl Board {
    /// How many things of `side` there are.
    pub fn count(&self, side: Side) -> usize {
        self.things.iter().filter(|thing| thing.side() == Some(side)).count()
    }

    /// One step's chances.
    pub(super) fn spawn(&mut self) {
        if self.rng.u32(..100) < SPAWN_PERCENT
            && let Some(side) = self.roll_side()
        {
            self.add_stakes(side, 1);
        }
        for (role, is_wanted) in [(Role::Politician, true), (Role::Citizen, self.count(Side::Obstacle) > 0)] {
            if is_wanted && self.things.iter().all(|thing| thing.role != role) && self.rng.u32(..100) < PERSON_PERCENT {
                self.add(role, PERSON_LIFETIME);
            }
        }
    }

    fn roll_side(&mut self) -> Option<Side> {
        let has_room = |side| self.count(side) < self.difficulty.cap(side);
        match (has_room(Side::Resource), has_room(Side::Obstacle)) {
            (true, true) if self.rng.u32(..=self.difficulty.obstacle_odds()) == 0 => Some(Side::Resource),
            (_, true) => Some(Side::Obstacle),
            (true, false) => Some(Side::Resource),
            (false, false) => None,
        }
    }

    /// Adds resources or obstacles, whatever the cap.
    pub(super) fn add_stakes(&mut self, side: Side, count: u32) {
        for _ in 0..count {
            let kind = side.kinds()[self.rng.usize(..side.kinds().len())];
            let level = self.rng.u8(1..=3);
            self.add(Role::Stake(kind, level), self.difficulty.lifetime(side));
        }
    }

    fn add(&mut self, role: Role, life: u32) {
        let free: Vec<_> = cells(IVec2::ZERO, SIZE - 1).filter(|&cell| self.is_free(cell)).collect();
        self.things.extend(self.rng.choice(free).map(|cell| Thing { role, cell, life }));
    }

    /// The vacated cell is kept free for a new segment.
    fn is_free(&self, cell: IVec2) -> bool {
        cell.manhattan_distance(self.pig.head()) > CLEARANCE
            && self.pig.vacated != Some(cell)
            && !self.pig.cells.contains(&cell)
            && self.things.iter().all(|thing| thing.cell != cell)
    }
}
