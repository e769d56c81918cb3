use crate::counting_sort::CountingSort;
use glam::Vec2;

/// The part of an overlap that each of two members gives way by, in one step.
const GIVE: f32 = 0.25;
/// A member is at a standstill once it is this deep into the one ahead, as a part of their spacing.
const BRAKE_DEPTH: f32 = 0.08;
/// Bounds the work when everyone stands on one spot.
const MAX_NEIGHBOURS: usize = 16;

/// One walker in a [`Crowd`], for one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Member {
    /// Its centre.
    pub position: Vec2,
    /// Others keep their own radius plus this away.
    pub radius: f32,
    /// How far it wants to go in this step. [`Crowd::resolve`] changes this.
    pub motion: Vec2,
    /// It only meets members of this floor.
    pub floor: i32,
}

#[derive(Clone, Copy, Default)]
struct Sorted {
    member: Member,
    index: u32,
    heading: Vec2,
    push: Vec2,
    brake: f32,
}

/// Keeps walkers apart: they queue behind one another, and overlaps are eased out.
#[derive(Default)]
pub struct Crowd {
    /// Fill this each step, resolve, then move each walker by its `motion`.
    pub members: Vec<Member>,
    sorted: Vec<Sorted>,
    cells: CountingSort,
}

impl Crowd {
    /// Changes each member's motion so that it keeps its distance from the others.
    pub fn resolve(&mut self) {
        let spacing = self.members.iter().fold(0.01_f32, |widest, member| widest.max(member.radius * 2.0));
        // The grid wraps round, so its size follows the count and not the extent.
        let side = (self.members.len() * 4).isqrt().next_power_of_two().max(4);
        let cell_of = |member: &Member| (member.position * spacing.recip() + 65_536.0).as_uvec2();
        let index_of = |x: u32, y: u32| (x as usize & (side - 1)) + (y as usize & (side - 1)) * side;
        self.sorted.resize(self.members.len(), Sorted::default());
        self.cells.sort(
            self.members.iter().enumerate(),
            side * side,
            |(_, member)| index_of(cell_of(member).x, cell_of(member).y),
            |place, (index, &member)| {
                let heading = member.motion.normalize_or_zero();
                self.sorted[place] = Sorted { member, index: index as u32, heading, ..Sorted::default() };
            },
        );

        for first in 0..self.sorted.len() {
            let (x, y) = cell_of(&self.sorted[first].member).into();
            // Half of the neighbourhood is enough, since each meeting moves both: the rest of this cell and the next,
            // and the three below. Cells in a row follow each other, but for where the grid wraps.
            for (left, count, row) in [(x, 2, y), (x.wrapping_sub(1), 3, y + 1)] {
                let (cell, row_start) = (index_of(left, row), index_of(0, row));
                let wrapped = (cell + count).saturating_sub(row_start + side);
                let places = self.cells.places(cell..cell + count - wrapped);
                self.meet_all(first, if row == y { first + 1..places.end } else { places });
                if wrapped > 0 {
                    self.meet_all(first, self.cells.places(row_start..row_start + wrapped));
                }
            }
        }
        for sorted in &self.sorted {
            let push = sorted.push.clamp_length_max(sorted.member.radius * 0.2);
            self.members[sorted.index as usize].motion = sorted.member.motion * (1.0 - sorted.brake.min(1.0)) + push;
        }
    }

    #[inline]
    fn meet_all(&mut self, first: usize, others: std::ops::Range<usize>) {
        for second in others.start..others.end.min(others.start + MAX_NEIGHBOURS) {
            self.meet(first, second);
        }
    }

    #[inline]
    fn meet(&mut self, first: usize, second: usize) {
        let (a, b) = (&self.sorted[first].member, &self.sorted[second].member);
        let (offset, spacing) = (b.position - a.position, a.radius + b.radius);
        if offset.length_squared() >= spacing * spacing || a.floor != b.floor {
            return;
        }
        let distance = offset.length();
        let apart = if distance > 1e-4 { offset / distance } else { scatter(first + second * 7) };
        let overlap = spacing - distance;
        let is_head_on = self.sorted[first].heading.dot(self.sorted[second].heading) < -0.9;
        for (index, toward) in [(first, apart), (second, -apart)] {
            let sorted = &mut self.sorted[index];
            sorted.push -= toward * (overlap * GIVE);
            sorted.brake = sorted.brake.max(sorted.heading.dot(toward) * overlap / (spacing * BRAKE_DEPTH));
            if is_head_on {
                sorted.push += sorted.member.motion.perp() * 0.5;
            }
        }
    }
}

/// A direction for two members on the very same spot to part in.
fn scatter(seed: usize) -> Vec2 {
    Vec2::new((seed % 7) as f32 - 3.5, (seed % 11) as f32 - 5.5).normalize()
}
