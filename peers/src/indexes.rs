//! The quadtree's work, by `rstar` and by parry's BVH.

use crate::quadtree::{Index, run};
use crate::support::Outcome;
use action_rpg::engine::{Quadtree, Rect};
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use rapier2d::prelude::Aabb;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

type Entry = GeomWithData<Rectangle<[f32; 2]>, u32>;

fn entry(index: u32, area: Rect) -> Entry {
    Entry::new(Rectangle::from_corners(area.min.into(), area.max.into()), index)
}

impl Index for RTree<Entry> {
    fn build(boxes: &[Rect]) -> Self {
        Self::bulk_load((0..).zip(boxes).map(|(index, &area)| entry(index, area)).collect())
    }

    fn shift(&mut self, moves: &[(u32, Rect, Rect)]) {
        for &(index, old, new) in moves {
            self.remove(&entry(index, old));
            self.insert(entry(index, new));
        }
    }

    fn find(&self, area: Rect, mut found: impl FnMut(u32)) {
        self.locate_in_envelope_intersecting(AABB::from_corners(area.min.into(), area.max.into()))
            .for_each(|entry| found(entry.data));
    }
}

fn aabb(area: Rect) -> Aabb {
    Aabb::new(area.min, area.max)
}

/// Kept as rapier's broad phase keeps it: leaves are updated in place, and then the tree is refitted once.
struct Parry(Bvh, BvhWorkspace);

impl Index for Parry {
    fn build(boxes: &[Rect]) -> Self {
        Self(Bvh::from_iter(BvhBuildStrategy::Binned, boxes.iter().copied().map(aabb).enumerate()), Default::default())
    }

    fn shift(&mut self, moves: &[(u32, Rect, Rect)]) {
        moves.iter().for_each(|&(index, _, area)| _ = self.0.insert_or_update_partially(aabb(area), index, 0.0));
        // Rebalancing is left out, which only favours it over so few steps.
        self.0.refit(&mut self.1);
    }

    fn find(&self, area: Rect, found: impl FnMut(u32)) {
        self.0.intersect_aabb(&aabb(area)).for_each(found);
    }
}

pub fn compare() -> Outcome {
    let (ours, sum) = run::<Quadtree>("quadtree");
    let peers = [run::<RTree<Entry>>("rstar"), run::<Parry>("parry")];
    peers.iter().all(|peer| peer.1 == sum).then_some(()).ok_or("they found different boxes")?;
    println!("{:.1}x the faster peer", peers[0].0.min(peers[1].0).div_duration_f32(ours));
    Ok(())
}
