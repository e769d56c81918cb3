use super::{Body, Collider, ColliderId, Physics, Trail};
use crate::Rect;
use glam::Vec2;
use rapier2d::parry::query::{ShapeCastOptions, cast_shapes};
use rapier2d::prelude::{Cuboid, Pose};

/// A body entered or left the sensor with this [`Collider::owner`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// It entered.
    Begin(u64),
    /// It left, or the sensor went.
    End(u64),
}

/// Remembers which sensors one body is in, to tell when that changes.
#[derive(Clone, Debug, Default)]
pub struct Contacts {
    inside: Vec<(ColliderId, u64)>,
    events: Vec<Contact>,
}

fn is_crossed(sensor: &Collider, body: &Body, from: Vec2, to: Vec2) -> bool {
    let (mover, shape) = (Cuboid::new(body.half), Cuboid::new(sensor.shape.half));
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let hit =
        cast_shapes(&Pose::from_translation(from), to - from, &mover, &sensor.pose(), Vec2::ZERO, &shape, options);
    // A hit at the very start is a sensor that the body is just leaving or grazing.
    matches!(hit, Ok(Some(hit)) if hit.time_of_impact > 1e-3 && hit.time_of_impact < 1.0 - 1e-3)
}

impl Contacts {
    /// Follows `body` along the `trail` it has just taken. A sensor crossed in one move gives both events.
    pub fn update(&mut self, physics: &Physics, body: &Body, trail: &Trail) -> &[Contact] {
        self.events.clear();
        let points = trail.points();
        let swept = points.iter().fold(body.rect(), |swept, &point| swept.union(Rect::around(point, body.half)));
        let sensors =
            || physics.near(swept).filter(|(collider, _)| collider.is_sensor() && collider.floor == body.gait.floor);
        for (sensor, id) in sensors() {
            let is_met = || {
                sensor.shape.overlaps(body.position, body.half)
                    || points.windows(2).any(|leg| is_crossed(sensor, body, leg[0], leg[1]))
            };
            if !self.inside.contains(&(*id, sensor.owner)) && is_met() {
                self.inside.push((*id, sensor.owner));
                self.events.push(Contact::Begin(sensor.owner));
            }
        }
        self.inside.retain(|&(id, owner)| {
            let stays =
                sensors().any(|(sensor, other)| *other == id && sensor.shape.overlaps(body.position, body.half));
            self.events.extend((!stays).then_some(Contact::End(owner)));
            stays
        });
        &self.events
    }
}
