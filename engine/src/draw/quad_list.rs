use crate::counting_sort::CountingSort;
use crate::{Color, Rect};
use glam::Vec2;
use std::ops::Range;

/// The most sprites, tiles and shapes in sight at once. Every adapter has room for this many. Any more are dropped.
pub const MAX_QUADS: usize = 3_000_000;

/// A textured parallelogram, in the pixels of its target. It is `Quad` in `quad.wgsl`.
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
}

/// The quads for one target. They stay in painting order: only their indexes are sorted, and the GPU follows those.
#[derive(Default)]
pub(crate) struct QuadList {
    pub quads: Vec<Quad>,
    /// Indexes into `quads`, back to front.
    pub order: Vec<u32>,
    /// Runs of `order`.
    pub batches: Vec<(Material, Range<u32>)>,
    pub clips: Vec<Rect>,
    /// The depth and the material of each of the open painter's quads.
    marks: Vec<(u32, Material)>,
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
    #[inline]
    pub(super) fn push(&mut self, quad: Quad, depth: u32, material: Material) {
        if self.quads.len() < MAX_QUADS {
            self.quads.push(quad);
            self.marks.push((depth, material));
        }
    }

    /// Sorts the open painter's quads onto the end of the list.
    pub(super) fn flush(&mut self) {
        const COUNTING_PAYS_FROM: usize = 2048;
        let Some(&(first_depth, first_material)) = self.marks.first() else { return };
        let (start, end) = (self.order.len() as u32, self.quads.len() as u32);
        let mark = |index: u32| self.marks[(index - start) as usize];
        let (layer, row) = (|index| mark(index).0 as usize >> 16, |index| mark(index).0 as usize & 0xffff);
        let (depth_bits, is_mixed) = self.marks.iter().fold((0, false), |(bits, is_mixed), &(depth, material)| {
            (bits | (depth ^ first_depth), is_mixed | (material != first_material))
        });
        self.order.extend(start..end);
        let order = &mut self.order[start as usize..];
        if order.len() < COUNTING_PAYS_FROM || depth_bits == 0 {
            order.sort_unstable_by_key(|&index| (mark(index).0, index));
        } else {
            self.sort.sort(start..end, 1 << 16, row, |place, index| order[place] = index);
            if depth_bits >> 16 != 0 {
                order.clone_into(&mut self.by_row);
                self.sort.sort(self.by_row.iter().copied(), 1 << 16, layer, |place, index| order[place] = index);
            }
        }
        let mut at = start;
        for run in order.chunk_by(|&a, &b| !is_mixed || mark(a).1 == mark(b).1) {
            let range = at..at + run.len() as u32;
            at = range.end;
            match self.batches.last_mut() {
                Some((last, before)) if *last == mark(run[0]).1 => before.end = at,
                _ => self.batches.push((mark(run[0]).1, range)),
            }
        }
        self.marks.clear();
    }
}
