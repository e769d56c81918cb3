//! These need a graphics adapter; Mesa's software one will do.

use crate::{no_assets, png, project};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::draw::{Depth, Frame, Paint, Painter};
use action_rpg_engine::level::{Flip, Level, Tile};
use action_rpg_engine::render::{Offscreen, Shader};
use action_rpg_engine::{Color, Direction, Rect, UVec2, Vec2, View, ivec2, uvec2, vec2};
use image::{Rgba, RgbaImage};
use serde_json::json;

const GREEN: Rgba<u8> = Rgba([0, 255, 0, 255]);
const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);

fn with_tileset(picture: &RgbaImage, data: serde_json::Value) -> Assets {
    let (_folder, files) = project();
    files.write("sprites/set.png", &png(picture)).unwrap();
    files.write("sprites/set.tileset.json", data.to_string().as_bytes()).unwrap();
    Assets::load(files)
}

fn picture(assets: &Assets, area: Rect, paint: impl Fn(&mut Painter)) -> RgbaImage {
    Offscreen::new().unwrap().capture_scene(assets, area, Vec2::splat(16.0), Color::CLEAR, paint).unwrap()
}

#[test]
fn tiles_show_no_seams_at_any_offset_or_zoom() {
    let set = RgbaImage::from_fn(48, 48, |x, y| if x / 16 == 1 && y / 16 == 1 { GREEN } else { MAGENTA });
    let (assets, rows) = (with_tileset(&set, json!({"tileSize": 16})), vec![["1.1"; 16].join(" "); 16]);
    let chunks = json!({"0,0": rows, "-1,0": rows, "0,-1": rows, "-1,-1": rows});
    let level =
        Level::parse(json!({"layers": [{"tilesets": ["set"], "chunks": chunks}], "objects": []}).to_string()).unwrap();
    let (mut renderer, mut frame) = (Offscreen::new().unwrap(), Frame::default());
    for (zoom, is_fine) in [(1.0, false), (1.0, true), (1.5, true), (2.37, true), (0.2, false)] {
        for offset in 0..16 {
            frame.begin(uvec2(151, 151), uvec2(64, 64));
            if is_fine {
                frame.use_fine_canvas();
            }
            let view = View::new(
                Rect::around(vec2(1.0, 0.7) * offset as f32 / 256.0, Vec2::splat(2.0 / zoom)),
                frame.canvas(),
            );
            frame.scene(&assets, view).tile_layer(&level, &level.layers()[0], 1.0);
            assert!(
                renderer.capture(&mut frame, &assets).unwrap().pixels().all(|&pixel| pixel == GREEN),
                "zoom {zoom}, offset {offset}"
            );
        }
    }
}

#[test]
fn a_tile_is_drawn_in_all_eight_flips() {
    let set = RgbaImage::from_fn(16, 16, |x, y| Rgba([x as u8 * 16, y as u8 * 16, 7, 255]));
    let assets = with_tileset(&set, json!({"tileSize": 16}));
    let flip = |bits: u32| Flip { horizontal: bits & 1 != 0, vertical: bits & 2 != 0, diagonal: bits & 4 != 0 };
    let tiles: Vec<_> = (0..8).map(|bits| Tile::new(UVec2::ZERO).flipped(flip(bits))).collect();
    let drawn = picture(&assets, Rect::new(0.0, 0.0, 8.0, 1.0), |painter| {
        painter.tiled(assets.tilesets.get("set").unwrap(), &tiles, 8, ivec2(0, 0), Paint::PLAIN)
    });
    for (column, y, pixel) in drawn.enumerate_pixels() {
        let (flip, x) = (flip(column / 16), column % 16);
        let (x, y) = (if flip.horizontal { 15 - x } else { x }, if flip.vertical { 15 - y } else { y });
        assert_eq!(pixel, if flip.diagonal { &set[(y, x)] } else { &set[(x, y)] }, "{flip:?}");
    }
}

#[test]
fn a_tileset_that_is_too_tall_is_named_and_one_of_3000_tiles_draws() {
    let tall = with_tileset(&RgbaImage::new(256, 17_024), json!({"tileSize": 16}));
    assert_eq!(
        tall.errors.values().next().unwrap().to_string(),
        "sprites/set.png: it is 256x17024 pixels, but the limit is 8192 each way"
    );
    let set = RgbaImage::from_fn(16 * 15, 16 * 200, |x, y| Rgba([(x / 16) as u8, (y / 16) as u8, 9, 255]));
    let assets = with_tileset(&set, json!({"tileSize": 16}));
    let tiles: Vec<_> = (0..3000).map(|index| Tile::new(uvec2(index % 15, index / 15))).collect();
    let drawn = picture(&assets, Rect::new(0.0, 0.0, 15.0, 200.0), |painter| {
        painter.tiled(assets.tilesets.get("set").unwrap(), &tiles, 15, ivec2(0, 0), Paint::PLAIN)
    });
    assert!(drawn == set);
}

#[test]
fn depth_goes_by_layer_then_by_foot_and_a_clip_holds() {
    let area = Rect::new(0.0, 0.0, 2.0, 1.0);
    let drawn = picture(&no_assets(), area, |painter| {
        for (depth, color) in
            [(Depth::standing(1, 0.9), GREEN), (Depth::standing(1, 0.2), MAGENTA), (Depth::standing(0, 5.0), MAGENTA)]
        {
            painter.set_depth(depth);
            painter.rect(area, Color(color.0));
        }
        painter.set_depth(Depth::flat(2));
        painter.set_clip(Some(Rect::new(1.0, 0.0, 1.0, 1.0)));
        painter.rect(area, Color::WHITE.faded(0.5));
    });
    assert_eq!((drawn[(15, 8)], drawn[(16, 8)]), (GREEN, Rgba([128, 255, 128, 255])));
}

#[test]
fn a_parallax_image_moves_by_its_share_of_the_camera() {
    let assets =
        with_tileset(&RgbaImage::from_fn(16, 16, |x, _| if x == 0 { GREEN } else { MAGENTA }), json!({"tileSize": 16}));
    let image = json!({"sprite": "set", "rect": {"x": 0, "y": 0, "width": 1, "height": 1}, "parallax": [0.5, 1], "repeat": true});
    let level = Level::parse(json!({"images": [image], "objects": []}).to_string()).unwrap();
    for (camera, stripe) in [(0.0, 0), (0.5, 12), (1.0, 8)] {
        let drawn = picture(&assets, Rect::new(camera, 0.0, 1.0, 1.0), |painter| {
            painter.is_still = false;
            painter.image(&level.images()[0]);
        });
        assert_eq!((0..16).filter(|&x| drawn[(x, 3)] == GREEN).collect::<Vec<_>>(), [stripe]);
    }
}

#[test]
fn the_font_has_latin_accents_and_wraps_at_spaces() {
    let font = no_assets().font;
    assert!("ÀÉÎÕÜàéîõüçñßŒäöèìòù„“‚‘«»‹›’€".chars().all(|letter| font.glyph(letter) != font.glyph('\u{fffd}')));
    let letters: Vec<_> = "one two three\nfour".chars().collect();
    assert_eq!(font.wrap(&letters, font.width("one two")), [0..7, 8..13, 14..18]);
}

#[test]
fn a_broken_shader_is_refused_with_its_line() {
    let message =
        Shader::new("// first\nfn effect(uv: vec2f) -> vec3f {\n    return nonsense;\n}").unwrap_err().to_string();
    assert!(message.starts_with("line 3:"), "{message}");
    assert!(Shader::new("").unwrap_err().to_string().contains("must define `fn effect"));
}

#[test]
fn tags_play_in_their_direction_and_fall_back_to_the_other_side() {
    let (_folder, files) = project();
    let frames: serde_json::Map<_, _> = (0..3)
        .map(|x| (format!("{}", 9 - x), json!({"frame": {"x": 0, "y": 0, "w": x + 1, "h": 1}, "duration": 100})))
        .collect();
    let tags = json!([{"name": "walk_right", "from": 0, "to": 2, "direction": "pingpong"}, {"name": "Walk_Up", "from": 0, "to": 2, "direction": "reverse"}]);
    files.write("sprites/Hero.PNG", &png(&RgbaImage::new(4, 1))).unwrap();
    files
        .write("sprites/Hero.json", json!({"frames": frames, "meta": {"frameTags": tags}}).to_string().as_bytes())
        .unwrap();
    let assets = Assets::load(files);
    let animation = |facing| assets.sheet("hero").unwrap().animation("walk", facing);
    let widths =
        |facing| [0, 1, 2, 3, 4].map(|frame| animation(facing).looped(frame as f32 * 0.1 + 0.05).region.size().x);
    assert_eq!(
        (widths(Direction::Left), widths(Direction::Up)),
        ([1.0, 2.0, 3.0, 2.0, 1.0], [3.0, 2.0, 1.0, 3.0, 2.0])
    );
    assert!(animation(Direction::Left).once(0.0).mirrored && !animation(Direction::Right).once(0.0).mirrored);
}

#[test]
fn thousands_of_shapes_cover_each_other_by_layer_then_foot_then_order() {
    let rng = &mut fastrand::Rng::with_seed(9);
    let shape = |_| {
        let color = if rng.u8(..100) == 0 { Color([rng.u8(..), rng.u8(..), 0, 255]) } else { Color::WHITE };
        (rng.u32(0..1024), (rng.i16(-2..2), rng.u8(0..3)), color)
    };
    let shapes: Vec<_> = (0..6000).map(shape).collect();
    let drawn = picture(&no_assets(), Rect::new(0.0, 0.0, 64.0, 1.0 / 16.0), |painter| {
        for &(x, (layer, foot), color) in &shapes {
            painter.set_depth(Depth::standing(layer, foot.into()));
            painter.rect(Rect::new(x as f32 / 16.0, 0.0, 1.0 / 16.0, 1.0), color);
        }
    });
    for x in 0..1024 {
        let top = shapes.iter().filter(|shape| shape.0 == x).max_by_key(|shape| shape.1);
        assert_eq!(drawn.get_pixel(x, 0).0, top.map_or([0; 4], |shape| shape.2.0), "column {x}");
    }
}

#[test]
fn no_neighbour_in_the_atlas_shows_at_any_size_or_angle() {
    let mut assets = no_assets();
    let set = RgbaImage::from_fn(1500, 48, |x, y| if x / 16 == 90 && y / 16 == 1 { GREEN } else { MAGENTA });
    let region = assets.atlas.add(set).region.part(uvec2(1440, 16), UVec2::splat(16));
    let drawn = picture(&assets, Rect::new(0.0, 0.0, 100.0, 60.0), |painter| {
        let rng = &mut fastrand::Rng::with_seed(10);
        for index in 0..3000 {
            let (center, size) =
                (vec2(rng.f32() * 100.0, rng.f32() * 60.0), vec2(rng.f32(), rng.f32()).powf(3.0) * 3.0);
            let angle = if index % 2 == 0 { 0.0 } else { rng.f32() * 360.0 };
            painter.rotated(region, action_rpg_engine::Obb::rotated(center, size, angle, false), Paint::PLAIN);
        }
    });
    assert!(
        drawn.pixels().any(|&pixel| pixel == GREEN) && drawn.pixels().all(|&pixel| pixel == GREEN || pixel[3] == 0)
    );
}
