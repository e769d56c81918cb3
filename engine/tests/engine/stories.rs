//! Files from a folder that is not the project.

use crate::{no_assets, png, project};
use action_rpg_engine::assets::{Assets, Files, Pictures};
use action_rpg_engine::{uvec2, vec2};
use image::RgbaImage;

#[test]
fn a_file_is_found_as_people_write_it_but_never_outside() {
    let (folder, files) = project();
    files.write("story/Text/Intro.txt", "\u{feff}one\r\ntwo\rthree\n".as_bytes()).unwrap();
    files.write("secret.txt", b"no").unwrap();
    let story = Files::ReadOnly(folder.path().join("story"));
    assert_eq!(story.read_plain_text(r".\text\INTRO.txt").unwrap(), "one\ntwo\nthree\n");
    for written in ["../secret.txt", r"..\secret.txt", "Text", "", "gone.txt"] {
        assert_eq!(story.find(written), None);
        assert!(story.read_plain_text(written).is_err());
    }
    assert_eq!(Files::Embedded(&[("a/B.txt", b"")]).find("A/b.TXT").as_deref(), Some("a/B.txt"));
}

#[test]
fn a_picture_is_shrunk_to_fit_and_a_bad_one_gets_a_placeholder() {
    let ((_folder, files), mut assets) = (project(), no_assets());
    let mut jpeg = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(400, 200).write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    files.write("img/wide.png", jpeg.get_ref()).unwrap();
    files.write("img/broken.png", b"no picture").unwrap();
    let mut pictures = Pictures::new(files);
    pictures.load(&mut assets, "IMG/wide.png", uvec2(100, 100)).unwrap();
    assert_eq!(pictures.get("IMG/wide.png").size(), vec2(100.0, 50.0));
    for path in ["img/broken.png", "img/gone.png"] {
        assert!(pictures.load(&mut assets, path, uvec2(100, 100)).unwrap_err().to_string().starts_with(path));
        assert!(pictures.load(&mut assets, path, uvec2(100, 100)).is_ok());
        assert_eq!(pictures.get(path).size(), vec2(64.0, 64.0));
    }
}

#[test]
fn overlaid_assets_replace_those_of_the_same_name() {
    let sprites = |names: [&str; 2], side| {
        Files::Memory(names.map(|name| (format!("sprites/{name}.png"), png(&RgbaImage::new(side, side)))).into())
    };
    let assets = Assets::load(sprites(["a", "b"], 1)).overlaid(sprites(["b", "c"], 2));
    assert_eq!(["a", "b", "c"].map(|name| assets.sheet(name).unwrap().picture.pixels.width()), [1, 2, 2]);
}
