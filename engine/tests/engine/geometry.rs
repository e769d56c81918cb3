use crate::{between, point};
use action_rpg_engine::{Obb, Quadtree, Rect, Timer, Vec2, View, WorldClock, vec2};

#[test]
fn the_quadtree_finds_what_brute_force_finds() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let (mut tree, mut rects) = (Quadtree::default(), vec![None; 600]);
    for round in 0..6000 {
        let reach = [0.5, 20.0, 300.0, 16_000.0][rng.usize(0..4)];
        let (item, center) = (rng.usize(0..rects.len()), point(rng, reach));
        let size = if rng.u8(0..10) == 0 { reach } else { 1.0 };
        rects[item] = match (rng.u8(0..5), rects[item]) {
            (0, _) => None,
            (1, Some(rect)) => Some(Rect::moved(rect, point(rng, 2.0))),
            _ => Some(Rect::around(center, point(rng, size).abs())),
        };
        match rects[item] {
            Some(rect) => tree.set(item as u32, rect),
            None => tree.remove(item as u32),
        }
        let brute = |test: &dyn Fn(Rect) -> bool| {
            (0..600).filter(|&item| rects[item as usize].is_some_and(test)).collect::<Vec<u32>>()
        };
        let sorted = |mut items: Vec<u32>| (items.sort_unstable(), items).1;
        let (area, to) = (Rect::between(point(rng, reach), point(rng, reach)), point(rng, reach));
        let (mut in_area, mut at_point) = (Vec::new(), Vec::new());
        tree.in_rect(area, |item| in_area.push(item));
        tree.at_point(center, |item| at_point.push(item));
        assert_eq!(tree.has_more_in(area, 5), in_area.len() > 5);
        assert_eq!(sorted(in_area), brute(&|rect| rect.touches(area)), "round {round}");
        assert_eq!(sorted(at_point), brute(&|rect| rect.contains(center)), "round {round}");
        let hits = tree.along_ray(center, to);
        assert!(hits.is_sorted_by(|a, b| a.1 <= b.1));
        assert_eq!(
            sorted(hits.iter().map(|hit| hit.0).collect()),
            brute(&|rect| rect.ray_hit(center, to).is_some()),
            "round {round}"
        );
    }
}

#[test]
fn a_view_maps_both_ways_as_the_plain_formula_does() {
    let rng = &mut fastrand::Rng::with_seed(2);
    for _ in 0..2000 {
        let (size, window) = (point(rng, 40.0).abs() + 4.0, (point(rng, 2000.0).abs() + 200.0).round());
        let viewport = View::letterbox(size, window);
        assert!(Rect::at(Vec2::ZERO, window).encloses(viewport) && (window - viewport.size()).min_element() == 0.0);
        assert!((viewport.center() - window * 0.5).abs().max_element() <= 0.5);
        let mut view = View { center: point(rng, 300.0), size, viewport, y_up: rng.bool() };
        let scene = view.center + point(rng, 20.0);
        let mut part = (scene.as_dvec2() - view.area().min.as_dvec2()) / size.as_dvec2();
        part.y = if view.y_up { 1.0 - part.y } else { part.y };
        let pixel = viewport.min + (part * viewport.size().as_dvec2()).as_vec2();
        assert!(view.to_pixels(scene).distance(pixel) < 0.05 && view.to_scene(pixel).distance(scene) < 0.001);
        view.zoom_at(pixel, between(rng, 0.5, 2.0));
        assert!(view.to_scene(pixel).distance(scene) < 0.001);
    }
}

#[test]
fn angles_turn_counter_clockwise_on_screen_whichever_way_y_points() {
    let down = [vec2(7.768, 20.134), vec2(11.232, 18.134), vec2(12.232, 19.866), vec2(8.768, 21.866)];
    let up = [vec2(8.768, 18.134), vec2(12.232, 20.134), vec2(11.232, 21.866), vec2(7.768, 19.866)];
    for (y_up, expected) in [(false, down), (true, up)] {
        let corners = Obb::rotated(vec2(10.0, 20.0), vec2(4.0, 2.0), 30.0, y_up).corners();
        assert!(
            corners.iter().zip(expected).all(|(corner, expected)| corner.distance(expected) < 0.001),
            "{corners:?}"
        );
    }
}

#[test]
fn a_segment_is_thick_on_one_side_only() {
    let bounds = |from, to| Obb::slab(from, to, 0.1).unwrap().bounds();
    assert_eq!(bounds(Vec2::ZERO, vec2(4.0, 0.0)), Rect::new(0.0, 0.0, 4.0, 0.1));
    assert_eq!(bounds(vec2(4.0, 0.0), Vec2::ZERO), Rect::new(0.0, -0.1, 4.0, 0.1));
    assert_eq!(Obb::slab(Vec2::ONE, Vec2::ONE, 0.1), None);
}

#[test]
fn timers_and_game_speed_count_whole_steps() {
    let firings = |mut timer: Timer| (1..=30).filter(|_| timer.tick()).collect::<Vec<_>>();
    assert_eq!(
        (firings(Timer::after(0.1)), firings(Timer::every(0.1)), firings(Timer::after(0.0))),
        (vec![10], vec![10, 20, 30], vec![1])
    );
    for (gears, expected) in [(-9, 5), (-1, 50), (0, 100), (9, 2000)] {
        let mut clock = WorldClock::default();
        clock.shift(gears);
        assert_eq!((0..100).map(|_| clock.advance()).sum::<u32>(), expected);
    }
}

#[test]
fn the_quadtree_finds_the_nearest_centre_and_the_lowest_of_equals() {
    let (rng, mut tree) = (&mut fastrand::Rng::with_seed(8), Quadtree::default());
    assert_eq!(tree.nearest(Vec2::ZERO), None);
    let centers: Vec<_> = (0..3000).map(|index| point(rng, if index < 2900 { 30.0 } else { 9000.0 }).round()).collect();
    (0..)
        .zip(&centers)
        .for_each(|(item, &center)| tree.set(item, Rect::around(center, Vec2::splat((item % 9) as f32))));
    for at in (0..300).map(|index| point(rng, index as f32).round()) {
        let expected = (0..).zip(&centers).min_by_key(|(_, center)| center.distance_squared(at).to_bits());
        assert_eq!(tree.nearest(at), expected.map(|(item, _)| item));
    }
}
