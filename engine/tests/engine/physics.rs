use crate::{between, point};
use action_rpg_engine::physics::{Body, Collider, Contact, Contacts, Gait, Height, Physics};
use action_rpg_engine::{Obb, Rect, Vec2, vec2};
use rapier2d::parry::query::intersection_test;
use rapier2d::prelude::{Cuboid, Pose, Rotation};

const SIZE: Vec2 = vec2(0.8, 0.9);

pub fn world(walls: impl IntoIterator<Item = impl Into<Obb>>) -> Physics {
    let mut physics = Physics::default();
    walls.into_iter().for_each(|wall| _ = physics.add(Collider::wall(wall)));
    physics.commit();
    physics
}

/// By rapier's general test, which shares no code with the mover.
fn overlaps_any(walls: &[Obb], position: Vec2, half: Vec2) -> bool {
    walls.iter().filter(|wall| wall.bounds().grown(1.0).contains(position)).any(|wall| {
        let pose = Pose::from_parts(wall.center - position, Rotation::from_cos_sin_unchecked(wall.axis.x, wall.axis.y));
        intersection_test(&Pose::IDENTITY, &Cuboid::new(half), &pose, &Cuboid::new(wall.half)).unwrap().intersecting
    })
}

#[test]
fn no_move_passes_through_a_wall_or_ends_in_one() {
    for (seed, origin) in
        [(1, Vec2::ZERO), (2, vec2(140.0, 180.0)), (3, vec2(-3000.0, 900.0)), (4, Vec2::splat(16_000.0))]
    {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut walls: Vec<_> = (0..30)
            .map(|_| {
                Obb::rotated(origin + point(rng, 10.0), point(rng, 3.0).abs() + 0.1, rng.u8(0..8) as f32 * 22.5, false)
            })
            .collect();
        walls.extend((0..12).filter_map(|_| Obb::slab(origin + point(rng, 10.0), origin + point(rng, 10.0), 0.1)));
        let physics = world(walls.clone());
        let (mut body, mut motion) = (Body::new(origin, SIZE), Vec2::ZERO);
        for step in 0..8000 {
            if step % 200 == 0 {
                body.position = origin + point(rng, 10.0);
                assert!(physics.free(&mut body));
            }
            if step % 25 == 0 {
                motion = point(rng, 1.0).normalize() * if rng.u8(0..5) == 0 { between(rng, 0.1, 12.0) } else { 0.04 };
            }
            let trail = if rng.bool() { physics.walk(&mut body, motion) } else { physics.slide(&mut body, motion) };
            for leg in trail.points().windows(2) {
                let samples = (leg[0].distance(leg[1]) * 4.0).ceil().max(1.0);
                let mut along = (1..=samples as u32).map(|sample| leg[0].lerp(leg[1], sample as f32 / samples));
                assert!(
                    along.all(|at| !overlaps_any(&walls, at, body.half - 0.003)),
                    "seed {seed}, step {step}: {leg:?}"
                );
            }
        }
    }
}

#[test]
fn a_slide_along_a_wall_of_tiles_never_snags() {
    for (along, into) in [(Vec2::X, Vec2::Y), (Vec2::X, Vec2::NEG_Y), (Vec2::Y, Vec2::X), (Vec2::Y, Vec2::NEG_X)] {
        for sign in [1.0, -1.0] {
            let physics =
                world((0..100).map(|tile| Rect::around(along * sign * tile as f32 + 100.0, Vec2::splat(0.5))));
            let (mut body, motion) = (Body::new(100.0 - into, SIZE), (along * sign + into).normalize() * 0.04);
            for _ in 0..3400 {
                let before = body.position;
                physics.walk(&mut body, motion);
                assert!((body.position - before).dot(along * sign) >= motion.dot(along * sign) * 0.95, "at {before}");
            }
        }
    }
}

#[test]
fn a_slanted_wall_is_slid_along_across_its_joints() {
    let joint = |index: i32| vec2(1.0, 0.6) * index as f32 + 150.0;
    let physics = world((0..40).filter_map(|index| Obb::slab(joint(index), joint(index + 1), 0.1)));
    let (mut body, along) = (Body::new(joint(1) - vec2(0.0, 1.0), SIZE), vec2(1.0, 0.6).normalize());
    for _ in 0..1500 {
        let before = body.position;
        physics.slide(&mut body, Vec2::Y * 0.04);
        assert!((body.position - before).dot(along) >= along.y * 0.04 * 0.95, "at {before}");
    }
}

#[test]
fn a_walker_is_eased_into_a_door_from_at_most_four_tenths_away() {
    let physics = world([Rect::new(-5.0, 0.0, 4.5, 3.0), Rect::new(0.5, 0.0, 4.5, 3.0)]);
    for (x, gets_in) in [(0.0, true), (0.3, true), (-0.48, true), (0.6, false)] {
        let mut body = Body::new(vec2(x, 4.0), SIZE);
        (0..100).for_each(|_| _ = physics.walk(&mut body, Vec2::NEG_Y * 0.04));
        assert_eq!(body.position.y < 2.0, gets_in, "from {x}");
    }
}

#[test]
fn a_fast_move_fires_a_thin_trigger_once_and_the_wall_holds() {
    let mut physics = world(Obb::slab(vec2(8.0, 5.0), vec2(8.0, -5.0), 0.1));
    physics.add(Collider {
        height: Height::Sensor,
        owner: 7,
        ..Collider::wall(Rect::new(4.0, -5.0, 1.0 / 16.0, 10.0))
    });
    physics.commit();
    let (mut body, mut contacts) = (Body::new(Vec2::ZERO, SIZE), Contacts::default());
    let mut events = Vec::new();
    for _ in 0..3 {
        let trail = physics.slide(&mut body, vec2(200.0 / 16.0, 0.0));
        events.extend_from_slice(contacts.update(&physics, &body, &trail));
    }
    assert_eq!(events, [Contact::Begin(7), Contact::End(7)]);
    assert!((7.59..7.6).contains(&body.position.x));
}

#[test]
fn rays_meet_the_walls_of_their_floor_and_height() {
    let mut physics = world([Rect::new(8.0, -1.0, 1.0, 2.0)]);
    let low = physics.add(Collider { height: Height::Low, ..Collider::wall(Rect::new(4.0, -1.0, 1.0, 2.0)) });
    physics.add(Collider { floor: 1, ..Collider::wall(Rect::new(2.0, -1.0, 1.0, 2.0)) });
    physics.commit();
    let along = |physics: &Physics, floor, stopped_by| {
        physics.cast_ray(Vec2::ZERO, vec2(16.0, 0.0), Gait { floor, stopped_by }).map(|hit| hit.along * 16.0)
    };
    let found = [(0, Height::Low), (0, Height::Full), (1, Height::Low), (2, Height::Low)]
        .map(|(floor, height)| along(&physics, floor, height));
    assert_eq!(found, [Some(4.0), Some(8.0), Some(2.0), None]);
    physics.remove(low);
    assert_eq!(along(&physics, 0, Height::Low), Some(8.0));
}

#[test]
fn a_body_in_a_wall_goes_to_the_nearest_free_spot() {
    let physics =
        world([Rect::new(-3.0, -4.0, 2.5, 6.0), Rect::new(0.5, -4.0, 2.5, 6.0), Rect::new(-0.5, -4.0, 1.0, 4.0)]);
    let mut body = Body::new(vec2(0.0, 0.25), SIZE);
    assert!(physics.free(&mut body) && body.position.distance(vec2(0.0, 0.45)) < 0.01);
}

#[test]
fn queries_follow_any_run_of_additions_and_removals() {
    let (rng, mut physics, mut walls) = (&mut fastrand::Rng::with_seed(12), Physics::default(), Vec::new());
    for _ in 0..600 {
        rng.shuffle(&mut walls);
        let kept = if rng.bool() { rng.usize(0..4) } else { rng.usize(0..=walls.len()) };
        walls.drain(kept.min(walls.len())..).for_each(|(id, _)| physics.remove(id));
        for _ in 0..[0, 1, 30][rng.usize(..3)] {
            let area = Rect::around(crate::point(rng, 8.0).round(), Vec2::splat(0.5));
            walls.push((physics.add(Collider::wall(area)), area));
        }
        physics.commit();
        let area = Rect::around(crate::point(rng, 8.0), Vec2::splat(4.0));
        let expected: Vec<_> = walls.iter().filter(|(_, wall)| wall.touches(area)).map(|(id, _)| id).collect();
        assert!(
            physics.near(area).count() == expected.len() && physics.near(area).all(|(_, id)| expected.contains(&id))
        );
    }
}
