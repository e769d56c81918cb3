//! A field of blocks with the hero in the middle, and a spiral of soldiers who all chase him.

use action_rpg::Session;
use action_rpg::engine::{Quadtree, Rect, Vec2, vec2};
use serde_json::json;

pub const HERO: Vec2 = vec2(128.5, 130.5);

pub fn blocks() -> Vec<Rect> {
    let width_at = |(x, y)| {
        [(x % 8 == 4 && y % 8 == 4, 1.0), (x % 16 == 8 && y % 16 == 0, 3.0)].into_iter().find(|(is_there, _)| *is_there)
    };
    let cells = (0..256).flat_map(|y| (0..256).map(move |x| (x, y)));
    cells.filter_map(|(x, y)| Some(Rect::new(x as f32, y as f32, width_at((x, y))?.1, 1.0))).collect()
}

/// Where `count` soldiers stand, up to `radius` beyond the innermost.
pub fn soldiers(count: u32, radius: f32) -> impl Iterator<Item = Vec2> {
    let blocks = blocks();
    (0..count).map(move |index| {
        let mut center = HERO
            + Vec2::from_angle(2.39996 * index as f32) * (4.0 + radius * ((index as f32 + 0.5) / count as f32).sqrt());
        while blocks.iter().any(|block| block.grown(0.41).contains(center)) {
            center.x += 0.25;
        }
        center
    })
}

/// The level with those soldiers.
pub fn level(count: u32, radius: f32) -> String {
    let object = |category, area: Rect| json!({"category": category, "rect": {"x": area.min.x, "y": area.min.y, "width": area.size().x, "height": area.size().y}});
    let soldier = |center| {
        let mut soldier = object("Soldier", Rect::around(center, vec2(0.8125, 1.0)));
        (soldier["sight"], soldier["damage"]) = (100.into(), 0.into());
        soldier
    };
    let still = blocks().into_iter().map(|block| object("Static", block));
    let objects =
        still.chain([object("Link", Rect::around(HERO, vec2(0.5, 0.75)))]).chain(soldiers(count, radius).map(soldier));
    format!("{{\"objects\": [{}]}}", objects.map(|object| object.to_string()).collect::<Vec<_>>().join(","))
}

/// How a crowd stands.
#[derive(Debug)]
pub struct Standing {
    pub in_walls: usize,
    /// To each soldier's nearest neighbour.
    pub median_spacing: f32,
    /// To the hero.
    pub mean_distance: f32,
}

pub fn measure(session: &Session) -> Standing {
    let world = &session.world;
    let bodies: Vec<_> = world.actors(session.levels.current.level()).map(|soldier| &soldier.body).collect();
    let mut tree = Quadtree::default();
    (0..).zip(&bodies).for_each(|(index, body)| tree.set(index, body.rect()));
    let spacing = |own: usize| {
        let mut nearest = f32::INFINITY;
        tree.in_rect(bodies[own].rect().grown(2.0), |other| {
            nearest = if other as usize == own {
                nearest
            } else {
                nearest.min(bodies[own].position.distance(bodies[other as usize].position))
            };
        });
        nearest
    };
    let mut spacings: Vec<_> = (0..bodies.len()).map(spacing).collect();
    spacings.sort_by(f32::total_cmp);
    Standing {
        in_walls: bodies.iter().filter(|body| !world.physics.is_free(body)).count(),
        median_spacing: spacings[spacings.len() / 2],
        mean_distance: bodies.iter().map(|body| body.position.distance(world.hero_spot().position)).sum::<f32>()
            / bodies.len() as f32,
    }
}
