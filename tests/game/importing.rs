use crate::command_line::{Output, action_rpg};
use crate::{Run, corpus, object};
use image::{Rgba, RgbaImage, imageops};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

const TILESET: &str = r#"<tileset firstgid="1" name="set" tilewidth="4" tileheight="4"><image source="set.png" width="200" height="200"/></tileset>"#;

/// A folder with a picture of 2,500 tiles, in which no two texels are alike, and the project that maps go to.
struct Desk(tempfile::TempDir);

fn tiles() -> RgbaImage {
    RgbaImage::from_fn(200, 200, |x, y| Rgba([x as u8, y as u8, 9, 255]))
}

fn map(width: usize, body: &str) -> String {
    format!(
        r#"<map version="1.0" orientation="orthogonal" width="{width}" height="1" tilewidth="4" tileheight="4">{TILESET}{body}</map>"#
    )
}

fn layer(name: &str, gids: &[u32]) -> String {
    let gids: Vec<_> = gids.iter().map(u32::to_string).collect();
    format!(
        r#"<layer name="{name}" width="{}" height="1"><data encoding="csv">{}</data></layer>"#,
        gids.len(),
        gids.join(",")
    )
}

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        tiles().save(desk.path("set.png")).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn import_file(&self, map: &Path) -> Output {
        action_rpg(&["import", map.to_str().unwrap(), self.path("game").to_str().unwrap()], "")
    }

    fn import(&self, name: &str, text: &str) -> Output {
        std::fs::write(self.path(name), text).unwrap();
        self.import_file(&self.path(name))
    }

    fn picture(&self, level: &str) -> RgbaImage {
        let (level, out) = (self.path(&format!("game/levels/{level}.json")), self.path("out.png"));
        let output = action_rpg(&["render", level.to_str().unwrap(), out.to_str().unwrap(), "--tiles-only"], "");
        assert_eq!(output.code, 0, "{}", output.stderr);
        image::open(out).unwrap().into_rgba8()
    }

    fn level(&self, name: &str) -> Value {
        std::fs::read_to_string(self.path(&format!("game/levels/{name}.json"))).unwrap().parse().unwrap()
    }

    fn play(&self, level: &str) -> Run {
        Run::new(Some(&self.path(&format!("game/levels/{level}.json"))), self.path("saves"))
    }
}

#[test]
fn flags_in_a_tile_number_flip_it_in_all_eight_ways() {
    let (desk, gids) = (Desk::new(), [0, 1, 2, 3, 4, 5, 6, 7].map(|flags: u32| flags << 29 | 2398));
    assert_eq!(gids[4], 2_147_486_046);
    assert_eq!(desk.import("flips.tmx", &map(8, &layer("ground", &gids))).stderr, "");
    let (drawn, plain) = (desk.picture("flips"), imageops::crop_imm(&tiles(), 47 * 4, 47 * 4, 4, 4).to_image());
    for flags in 0..8 {
        let mut wanted = if flags & 1 == 0 { plain.clone() } else { RgbaImage::from_fn(4, 4, |x, y| plain[(y, x)]) };
        (flags & 2 != 0).then(|| imageops::flip_vertical_in_place(&mut wanted));
        (flags & 4 != 0).then(|| imageops::flip_horizontal_in_place(&mut wanted));
        assert_eq!(imageops::crop_imm(&drawn, flags * 4, 0, 4, 4).to_image(), wanted, "flags {flags:03b}");
    }
}

#[test]
fn every_way_to_write_a_map_gives_the_same_picture() {
    let desk = Desk::new();
    let elements =
        r#"<layer name="a" width="3" height="1"><data> <tile gid="1"/> <tile/> <tile gid="52"/> </data></layer>"#;
    let base64 = r#"<layer name="a" width="3" height="1"><data encoding="base64">AQAAAAAAAAA0AAAA</data></layer>"#;
    std::fs::write(
        desk.path("set.tsj"),
        json!({"name": "set", "tilewidth": 4, "tileheight": 4, "image": "set.png"}).to_string(),
    )
    .unwrap();
    let layers = json!([{"type": "tilelayer", "name": "a", "width": 3, "height": 1, "data": [1, 0, 52]}]);
    let as_json = json!({"version": "1.10", "orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 4, "tileheight": 4,
        "tilesets": [{"firstgid": 1, "source": "set.tsj"}], "layers": layers});
    let texts = [
        map(3, &layer("a", &[1, 0, 52])),
        map(3, elements),
        format!("\u{feff}\r\n{}", map(3, base64)),
        as_json.to_string(),
    ];
    let tiles = tiles();
    let wanted =
        RgbaImage::from_fn(12, 4, |x, y| [tiles[(x, y)], Rgba([0; 4]), tiles[(x % 4 + 4, y + 4)]][x as usize / 4]);
    for (text, (stem, ending)) in texts.iter().zip([("a", "tmx"), ("b", "tmx"), ("c", "TMX"), ("d", "tmj")]) {
        assert_eq!(desk.import(&format!("{stem}.{ending}"), text).stderr, "");
        assert_eq!(desk.picture(stem), wanted, "{text}");
    }
}

#[test]
fn only_a_layer_named_like_walls_is_solid() {
    let start = r#"<objectgroup name="things"><object id="1" type="Link" x="2" y="2"><point/></object><object id="2" x="8" y="0" width="4" height="4"/></objectgroup>"#;
    let desk = Desk::new();
    for (name, outcome) in [("SolidWalls", "< 5"), ("Collision", "< 5"), ("wall tops", "> 6"), ("flowers", "> 6")] {
        let body = layer("ground", &[1; 9]) + &layer(name, &[0, 0, 0, 0, 0, 2, 0, 0, 0]) + start;
        assert_eq!(desk.import(&format!("{name}.tmx"), &map(9, &body)).stderr, "");
        desk.play(name).run(&format!("hold Right 160; expect player.x > 3.5; expect player.x {outcome}"));
    }
}

#[test]
fn importing_again_updates_the_maps_things_and_keeps_the_editors() {
    let with_sign = |x: u32| {
        map(
            2,
            &format!(
                r#"{}<objectgroup><object id="1" type="Bush" x="{x}" y="0" width="4" height="4"/></objectgroup>"#,
                layer("ground", &[1, 2])
            ),
        )
    };
    let desk = Desk::new();
    assert!(desk.import("yard.tmx", &with_sign(20)).stdout.contains("no Link"));
    let (mut level, own) = (desk.level("yard"), object("Pot", [9.0, 9.0, 1.0, 1.0], json!({"id": "mine"})));
    level["objects"].as_array_mut().unwrap().iter_mut().find(|object| object["category"] == "Bush").unwrap()["drop"] =
        "heart".into();
    level["layers"][0]["chunks"]["0,0"][0] = "- 1.0 3.0".into();
    level["objects"].as_array_mut().unwrap().push(own.clone());
    std::fs::write(desk.path("game/levels/yard.json"), format!("{level:#}")).unwrap();

    assert_eq!(desk.import("yard.tmx", &with_sign(40)).stderr, "");
    let objects = desk.level("yard")["objects"].as_array().unwrap().clone();
    let bushes: Vec<_> =
        objects.iter().filter(|object| object["category"] == "Bush").map(|bush| bush["rect"]["x"].as_f64()).collect();
    assert_eq!((objects.len(), bushes, objects.contains(&own)), (3, vec![Some(10.0)], true));
    assert!(objects.iter().any(|object| object["category"] == "Bush" && object["drop"] == "heart"));
    assert_eq!(desk.level("yard")["layers"][0]["chunks"]["0,0"][0], "- 1.0 3.0");
}

#[test]
fn a_refused_import_writes_nothing() {
    let (desk, good) = (Desk::new(), map(1, &layer("ground", &[1])));
    let cases = [
        ("orthogonal", "hexagonal", "hexagonal"),
        ("orthogonal", "isometric", "isometric"),
        ("set.png", "gone.png", "gone.png"),
        ("</map>", "", "bad.tmx"),
    ];
    for (old, new, cause) in cases {
        let output = desk.import("bad.tmx", &good.replace(old, new));
        assert!(output.code == 1 && output.stderr.contains(cause) && !desk.path("game").exists(), "{}", output.stderr);
    }
    action_rpg::new_project(&desk.path("game")).unwrap();
    let before = desk.level("start");

    assert_eq!(desk.import("start.tmx", &good).code, 1);
    assert!(desk.level("start") == before && !desk.path("game/sprites/imported").exists());
    let into_used =
        action_rpg(&["import", desk.path("start.tmx").to_str().unwrap(), desk.0.path().to_str().unwrap()], "");
    assert!(into_used.stderr.contains("holds other things") && !desk.path("assets").exists());
}

#[test]
#[ignore = "needs ACTION_RPG_CORPUS"]
fn other_peoples_maps_import_and_play() {
    let maps = [
        ("tiled/sewers/sewers.tmx", "sewers"),
        ("tiled/island/island.tmx", "island"),
        ("tiled/outside/orthogonal-outside.tmx", "orthogonal-outside"),
        ("tiled/tuxemon-town-json/tilemaps/tuxemon-town.json", "tuxemon-town"),
        ("tiled/rs-tiled/tiled_base64_zlib_infinite.tmx", "tiled_base64_zlib_infinite"),
        ("ldtk/topdown/Typical_TopDown_example.ldtk", "World_Level_0"),
        ("ldtk/separate-levels/SeparateLevelFiles.ldtk", "World_Level_1"),
    ];
    for (path, level) in maps {
        let desk = Desk::new();
        assert_eq!(desk.import_file(&corpus(path)).stderr, "");
        let mut run = desk.play(level);
        let start = run.state()["player"]["x"].clone();
        run.run("hold Right 20; hold Left 10");
        assert_ne!(run.state()["player"]["x"], start, "{path}");
    }
}
