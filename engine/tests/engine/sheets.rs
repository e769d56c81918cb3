use crate::{corpus, project};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::vec2;
use serde_json::Value;

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// `body`, after the length of both.
fn sized(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 4).to_le_bytes(), body].concat()
}

#[test]
fn an_aseprite_file_is_a_sheet_with_its_tags_and_durations() {
    let layer = sized(&[words(&[0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 1]), b"a".to_vec()].concat());
    let tag = sized(&[words(&[0x2018, 1, 0, 0, 0, 0, 0, 1]), vec![0; 13], words(&[4]), b"idle".to_vec()].concat());
    let cel = sized(
        &[words(&[0x2005, 0, 0, 0]), vec![255], words(&[0, 0]), vec![0; 5], words(&[2, 2]), vec![255; 16]].concat(),
    );
    let frame = |duration, chunks: &[&[u8]]| {
        sized(&[words(&[0xf1fa, chunks.len() as u16, duration, 0, chunks.len() as u16, 0]), chunks.concat()].concat())
    };
    let mut header = words(&[0xa5e0, 2, 2, 2, 32, 1]);
    header.resize(124, 0);
    let (_folder, files) = project();
    files
        .write(
            "sprites/imp.aseprite",
            &sized(&[header, frame(100, &[&layer, &tag, &cel]), frame(150, &[&cel])].concat()),
        )
        .unwrap();
    let assets = Assets::load(files);
    assert!(assets.errors.is_empty(), "{:?}", assets.errors);
    let idle = assets.sheet("imp").unwrap().tagged("idle").unwrap();
    assert_eq!((idle.duration(), idle.once(0.0).region.size()), (0.25, vec2(2.0, 2.0)));
    assert_ne!(idle.once(0.05).region, idle.once(0.15).region);
}

#[test]
#[ignore = "needs ACTION_RPG_CORPUS"]
fn other_peoples_sheets_play_their_frames_in_order() {
    for path in corpus("aseprite", ".json") {
        let (_folder, files) = project();
        let text = std::fs::read_to_string(&path).unwrap();
        files.write("sprites/a.json", text.as_bytes()).unwrap();
        files.write("sprites/a.png", &std::fs::read(path.with_extension("png")).unwrap()).unwrap();
        let (assets, export) = (Assets::load(files), text.parse::<Value>().unwrap());
        let sheet = assets.sheet("a").unwrap_or_else(|| panic!("{path:?}: {:?}", assets.errors));
        let frames: Vec<_> = export["frames"]
            .as_array()
            .cloned()
            .unwrap_or_else(|| export["frames"].as_object().unwrap().values().cloned().collect());
        let number = |value: &Value| value.as_f64().unwrap() as f32;
        for tag in export["meta"]["frameTags"].as_array().into_iter().flatten() {
            let (animation, mut time) = (sheet.tagged(tag["name"].as_str().unwrap()).unwrap(), 0.0);
            let mut own = frames[number(&tag["from"]) as usize..=number(&tag["to"]) as usize].to_vec();
            tag["direction"].as_str().unwrap().contains("reverse").then(|| own.reverse());
            for frame in own {
                let (area, duration) = (&frame["frame"], number(&frame["duration"]) / 1000.0);
                let corner = vec2(number(&area["x"]), number(&area["y"]));
                let size = vec2(number(&area["w"]), number(&area["h"]));
                let wanted = sheet.picture.region.part(corner.as_uvec2(), size.as_uvec2());
                assert_eq!(animation.looped(time + duration / 2.0).region, wanted, "{path:?} {tag}");
                time += duration;
            }
        }
    }
}
