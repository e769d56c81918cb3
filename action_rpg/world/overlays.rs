use super::{Role, Stage, World};
use action_rpg_engine::draw::Painter;
use action_rpg_engine::nav::{Walkable, point_at, position_of};
use action_rpg_engine::physics::Height;
use action_rpg_engine::{Color, Rect, Vec2, cells};

/// A wider view shows only this much of the navigation grid, each way from its middle.
const GRID_REACH: f32 = 24.0;

/// Which debug drawings are on.
#[derive(Clone, Debug, Default)]
pub struct Overlays {
    /// Walls, sensors and bodies.
    pub colliders: bool,
    /// The objects' rectangles.
    pub rects: bool,
    /// The navigation grid, and routes.
    pub navigation: bool,
    /// The grid's points in view, and whether each is free.
    grid: Vec<(Vec2, bool)>,
}

impl Overlays {
    /// Reads the grid round `center`. Drawing cannot, since the grid is built as it is asked for.
    pub fn sample_grid(&mut self, world: &mut World, area: Rect) {
        self.grid.clear();
        let Some(area) = area
            .grown(1.0)
            .intersection(Rect::around(area.center(), Vec2::splat(GRID_REACH)))
            .filter(|_| self.navigation)
        else {
            return;
        };
        let walker = &world.entities[world.hero_id].body;
        let mut grid = world.navigation.grid(&world.physics, walker, area);
        let (min, max) = (point_at(area.min), point_at(area.max));
        let points = cells(min, max);
        self.grid.extend(points.map(|point| (position_of(point), grid.is_free(point))));
    }

    /// Paints those that are on.
    pub fn draw(&self, painter: &mut Painter, stage: &Stage) {
        let (world, area) = (stage.world, painter.area());
        if self.navigation {
            self.draw_navigation(painter, stage);
        }
        if self.rects {
            stage
                .level
                .objects_in(area, |_, object| painter.outline(object.shape().bounds(), 1.0, Color::hex(0x60c0ff)));
            world.near(area, |_, entity| {
                let size = stage
                    .project
                    .kinds
                    .declared
                    .get(&entity.kind)
                    .filter(|_| entity.role != Role::Thing)
                    .map(|kind| kind.size);
                size.into_iter().for_each(|size| {
                    painter.outline(Rect::around(stage.position(entity), size * 0.5), 2.0, Color::WHITE)
                });
            });
        }
        if self.colliders {
            for (collider, _) in world.physics.near(area) {
                let color = Color::hex([0x40e0ff, 0xc070ff, 0xffb030, 0xff4040][collider.height as usize]);
                let color = color.faded(if collider.floor == world.hero_spot().floor { 1.0 } else { 0.35 });
                painter.obb(collider.shape, color.faded(if collider.height == Height::Sensor { 0.1 } else { 0.25 }));
                painter.outline(collider.shape, 2.0, color);
            }
            world.near(area, |_, entity| {
                if matches!(entity.role, Role::Hero | Role::Enemy) {
                    painter.outline(Rect::around(stage.position(entity), entity.body.half), 2.0, Color::hex(0x50ff70));
                }
            });
        }
    }

    fn draw_navigation(&self, painter: &mut Painter, stage: &Stage) {
        for &(point, is_free) in &self.grid {
            let (half, color) = if is_free { (0.035, Color::WHITE.faded(0.8)) } else { (0.07, Color::hex(0xff3050)) };
            painter.rect(Rect::around(point, Vec2::splat(half)), color);
        }
        stage.world.near(painter.area().grown(8.0), |_, entity| {
            let Some(behavior) = entity.behavior.as_ref().filter(|_| entity.role == Role::Enemy) else { return };
            let field = stage
                .world
                .fields
                .iter()
                .find(|(walker, _)| (walker.half, walker.gait) == (entity.body.half, entity.body.gait));
            let flow = std::iter::successors(Some(point_at(entity.body.position)), |&point| field?.1.next_point(point));
            let (points, color): (Vec<_>, _) = match behavior.route() {
                Some(route) => (route.iter().rev().copied().collect(), Color::GOLD),
                None => (flow.skip(1).take(200).map(position_of).collect(), Color::hex(0xff7030)),
            };
            points.iter().fold(stage.position(entity), |from, &to| {
                painter.line(from, to, 3.0, color);
                to
            });
        });
    }
}
