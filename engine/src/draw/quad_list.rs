use crate::counting_sort::CountingSort;
use crate::{Color, Rect};
use glam::Vec2;
use std::ops::Range;

const COUNTING_PAYS_FROM: usize = 2048;
const LONG_RUN: u32 = 64;

/// A textured parallelogram, in the pixels of its target.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Quad {
    /// Where the first texel's outer corner goes.
    pub origin: Vec2,
    pub across: Vec2,
    pub down: Vec2,
    pub texels: [u16; 4],
    pub tint: Color,
    pub flash: Color,
}

/// What quads must share to be one draw call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Material {
    pub page: u16,
    /// An index into [`QuadList::clips`].
    pub clip: u16,
    /// Whether they have no tint and no flash.
    pub is_plain: bool,
}

/// The quads for one target. Only their indexes are sorted, so that each is copied once: on its way to the GPU.
#[derive(Default)]
pub(crate) struct QuadList {
    pub quads: Vec<Quad>,
    /// Indexes into `quads`, back to front.
    pub order: Vec<u32>,
    /// Runs of `order`.
    pub batches: Vec<(Material, Range<u32>)>,
    pub clips: Vec<Rect>,
    /// The depth of each of the open painter's quads.
    depths: Vec<u32>,
    /// Each of those quads whose material differs from the one before, with that material.
    changes: Vec<(usize, Material)>,
    materials: Vec<Material>,
    sort: CountingSort,
    by_row: Vec<u32>,
}

impl QuadList {
    pub(super) fn clear(&mut self) {
        self.quads.clear();
        self.order.clear();
        self.batches.clear();
        self.clips.clear();
    }

    /// `depth` has the layer in its upper half, and the row in its lower.
    #[inline(always)]
    pub(super) fn push(&mut self, quad: Quad, depth: u32, material: Material) {
        if self.changes.last().is_none_or(|(_, last)| *last != material) {
            self.changes.push((self.depths.len(), material));
        }
        self.quads.push(quad);
        self.depths.push(depth);
    }

    /// Sorts the open painter's quads onto the end of the list.
    pub(super) fn flush(&mut self) {
        let (start, end) = (self.order.len() as u32, self.quads.len() as u32);
        self.order.extend(start..end);
        self.sort_from(start);
        match self.changes[..] {
            [] => {}
            [(_, material)] => add_batch(&mut self.batches, material, end - start),
            _ => {
                let ends = self.changes[1..].iter().map(|(first, _)| *first).chain([self.depths.len()]);
                self.materials.clear();
                self.changes.iter().zip(ends).for_each(|(&(_, material), end)| self.materials.resize(end, material));
                let material = |index: u32| self.materials[(index - start) as usize];
                for run in self.order[start as usize..].chunk_by(|&a, &b| material(a) == material(b)) {
                    add_batch(&mut self.batches, material(run[0]), run.len() as u32);
                }
            }
        }
        self.depths.clear();
        self.changes.clear();
    }

    fn sort_from(&mut self, start: u32) {
        let (order, depths) = (&mut self.order[start as usize..], self.depths.as_slice());
        let depth = |index: u32| depths[(index - start) as usize] as usize;
        let differing = depths.iter().fold(0, |bits, depth| bits | (depth ^ depths[0]));
        if order.len() < COUNTING_PAYS_FROM || differing == 0 {
            return order.sort_unstable_by_key(|&index| (depth(index), index));
        }
        let painted = (start..start + order.len() as u32).zip(depths);
        self.sort.sort(
            painted,
            1 << 16,
            |(_, depth)| *depth as usize & 0xffff,
            |place, (index, _)| order[place] = index,
        );
        if differing >> 16 != 0 {
            order.clone_into(&mut self.by_row);
            self.sort.sort(
                self.by_row.iter().copied(),
                1 << 16,
                |index| depth(index) >> 16,
                |place, index| order[place] = index,
            );
        }
    }
}

fn add_batch(batches: &mut Vec<(Material, Range<u32>)>, material: Material, count: u32) {
    // A short run of plain quads is not worth a draw call of its own.
    let material = Material { is_plain: material.is_plain && count >= LONG_RUN, ..material };
    let start = batches.last().map_or(0, |(_, range)| range.end);
    match batches.last_mut() {
        Some((last, range)) if *last == material => range.end += count,
        _ => batches.push((material, start..start + count)),
    }
}
