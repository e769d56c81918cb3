use crate::Rect;
use glam::{Vec2, vec2};

const NODE_CAPACITY: usize = 32;
/// Nodes this small are not split, so that a pile on one spot ends the descent.
const MIN_HALF: f32 = 0.5;

/// Finds items by area, point or ray. It has no fixed bounds: the root grows to fit.
///
/// Items are small integers chosen by the caller, such as indexes into a list. The tree is loose:
/// an item sits in a node that holds its centre and may hang over the edge, so most moves change
/// nothing but its rectangle.
#[derive(Clone, Debug)]
pub struct Quadtree {
    nodes: Vec<Node>,
    spare_children: Vec<u32>,
    places: Vec<Option<Place>>,
}

#[derive(Clone, Debug, Default)]
struct Node {
    center: Vec2,
    half: f32,
    /// No item in or below it is wider or higher than this.
    largest: f32,
    parent: u32,
    /// The first of four nodes in a row, or 0 in a leaf.
    children: u32,
    items: Vec<(Rect, u32)>,
}

#[derive(Clone, Copy, Debug)]
struct Place {
    node: u32,
    slot: u32,
}

impl Node {
    fn holds(&self, rect: Rect) -> bool {
        (rect.center() - self.center).abs().max_element() <= self.half && rect.size().max_element() <= self.half
    }

    fn reach(&self) -> Rect {
        // A little more than an item can hang over, for rounding.
        Rect::around(self.center, Vec2::splat(self.half * 1.01 + self.largest * 0.5))
    }

    /// The child for an item with that centre and longer side, unless it stays here.
    #[inline]
    fn child_for(&self, center: Vec2, size: f32) -> Option<usize> {
        let quadrant = usize::from(center.x >= self.center.x) + 2 * usize::from(center.y >= self.center.y);
        (self.children != 0 && size <= self.half * 0.5).then_some(self.children as usize + quadrant)
    }
}

impl Default for Quadtree {
    fn default() -> Self {
        Self { nodes: vec![Node { half: 256.0, ..Node::default() }], spare_children: Vec::new(), places: Vec::new() }
    }
}

impl Quadtree {
    /// Inserts `item`, or moves it if it is there. A rectangle that is not finite removes it.
    pub fn set(&mut self, item: u32, rect: Rect) {
        if let Some(place) = self.place(item) {
            let node = &mut self.nodes[place.node as usize];
            // The slack is for rounding, which makes a moving item a little larger or smaller.
            if node.holds(rect) && rect.size().max_element() <= node.largest + MIN_HALF * 0.01 {
                node.items[place.slot as usize].0 = rect;
                return;
            }
            self.remove(item);
        }
        if !(rect.size() + rect.center()).is_finite() {
            return;
        }
        if self.places.len() <= item as usize {
            self.places.resize(item as usize + 1, None);
        }
        if !self.nodes[0].holds(rect) {
            self.grow_to(rect);
        }
        self.insert_below(0, item, rect);
    }

    /// Takes `item` out, if it is there.
    pub fn remove(&mut self, item: u32) {
        let Some(place) = self.places.get_mut(item as usize).and_then(Option::take) else { return };
        let items = &mut self.nodes[place.node as usize].items;
        items.swap_remove(place.slot as usize);
        if let Some(&(_, moved)) = items.get(place.slot as usize) {
            self.places[moved as usize] = Some(place);
        }
        self.prune(place.node as usize);
    }

    /// The rectangle that `item` was given.
    pub fn get(&self, item: u32) -> Option<Rect> {
        self.place(item).map(|place| self.nodes[place.node as usize].items[place.slot as usize].0)
    }

    /// Calls `found` with each item that touches `area`.
    pub fn in_rect(&self, area: Rect, mut found: impl FnMut(u32)) {
        self.visit(0, &|rect| rect.touches(area), &mut |item, _| found(item));
    }

    /// Whether more than `count` items touch `area`. It looks at little more than that many.
    pub fn has_more_in(&self, area: Rect, count: usize) -> bool {
        let seen = std::cell::Cell::new(0);
        self.visit(0, &|rect| seen.get() <= count && rect.touches(area), &mut |_, _| seen.set(seen.get() + 1));
        seen.get() > count
    }

    /// Calls `found` with each item that contains `point`.
    pub fn at_point(&self, point: Vec2, found: impl FnMut(u32)) {
        self.in_rect(Rect::between(point, point), found);
    }

    /// The items that the segment touches, nearest first, each with how far along it is, from 0 to 1.
    pub fn along_ray(&self, from: Vec2, to: Vec2) -> Vec<(u32, f32)> {
        let mut hits = Vec::new();
        let mut found = |item, rect: Rect| hits.extend(rect.ray_hit(from, to).map(|along| (item, along)));
        self.visit(0, &|rect| rect.ray_hit(from, to).is_some(), &mut found);
        hits.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
        hits
    }

    /// The item whose centre is nearest to `point`. The lowest wins a tie.
    pub fn nearest(&self, point: Vec2) -> Option<u32> {
        let mut best = (f32::INFINITY, None);
        self.nearest_below(0, point, &mut best);
        best.1
    }

    fn nearest_below(&self, index: usize, point: Vec2, best: &mut (f32, Option<u32>)) {
        let node = &self.nodes[index];
        for &(rect, item) in &node.items {
            let found = (rect.center().distance_squared(point), Some(item));
            *best = if found < *best { found } else { *best };
        }
        let gap = |child: usize| {
            let child = &self.nodes[child];
            ((point - child.center).abs() - child.half).max(Vec2::ZERO).length_squared()
        };
        if node.children != 0 {
            let mut children = [0, 1, 2, 3].map(|quadrant| node.children as usize + quadrant);
            children.sort_by_key(|&child| gap(child).to_bits());
            for child in children {
                if gap(child) <= best.0 {
                    self.nearest_below(child, point, best);
                }
            }
        }
    }

    fn place(&self, item: u32) -> Option<Place> {
        *self.places.get(item as usize)?
    }

    fn visit(&self, index: usize, wanted: &impl Fn(Rect) -> bool, found: &mut impl FnMut(u32, Rect)) {
        let node = &self.nodes[index];
        for &(rect, item) in &node.items {
            if wanted(rect) {
                found(item, rect);
            }
        }
        if node.children != 0 {
            for child in node.children as usize..node.children as usize + 4 {
                if wanted(self.nodes[child].reach()) {
                    self.visit(child, wanted, found);
                }
            }
        }
    }

    fn insert_below(&mut self, mut index: usize, item: u32, rect: Rect) {
        let (center, size) = (rect.center(), rect.size().max_element());
        loop {
            let node = &mut self.nodes[index];
            node.largest = if size > node.largest { size } else { node.largest };
            let Some(child) = node.child_for(center, size) else { break };
            index = child;
        }
        let node = &mut self.nodes[index];
        self.places[item as usize] = Some(Place { node: index as u32, slot: node.items.len() as u32 });
        if node.items.capacity() == 0 {
            node.items.reserve_exact(NODE_CAPACITY / 2);
        }
        node.items.push((rect, item));
        if node.children == 0 && node.items.len() > NODE_CAPACITY && node.half > MIN_HALF {
            self.split(index);
        }
    }

    fn split(&mut self, index: usize) {
        let first = self.spare_children.pop().unwrap_or_else(|| {
            self.nodes.resize(self.nodes.len() + 4, Node::default());
            self.nodes.len() as u32 - 4
        });
        let (center, half) = (self.nodes[index].center, self.nodes[index].half * 0.5);
        for (quadrant, side) in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE].into_iter().enumerate()
        {
            let child = &mut self.nodes[first as usize + quadrant];
            (child.center, child.half, child.largest, child.parent) = (center + side * half, half, 0.0, index as u32);
        }
        self.nodes[index].children = first;
        for (rect, item) in std::mem::take(&mut self.nodes[index].items) {
            self.insert_below(index, item, rect);
        }
    }

    /// Gives back groups of empty leaves, so that memory follows the items as they travel.
    fn prune(&mut self, mut index: usize) {
        let is_bare = |node: &Node| node.children == 0 && node.items.is_empty();
        while index != 0 && is_bare(&self.nodes[index]) {
            index = self.nodes[index].parent as usize;
            let first = self.nodes[index].children;
            if !self.nodes[first as usize..first as usize + 4].iter().all(is_bare) {
                return;
            }
            self.nodes[index].children = 0;
            self.spare_children.push(first);
        }
    }

    /// Rebuilds under a larger root. The root at least quadruples, so this is rare.
    fn grow_to(&mut self, rect: Rect) {
        let mut root = Node { half: self.nodes[0].half, ..Node::default() };
        while !root.holds(rect) {
            root.half *= 4.0;
        }
        self.spare_children.clear();
        for node in std::mem::replace(&mut self.nodes, vec![root]) {
            for (rect, item) in node.items {
                self.insert_below(0, item, rect);
            }
        }
    }
}
