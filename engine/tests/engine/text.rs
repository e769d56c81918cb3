//! These need a Chinese font, which `scripts/install-packages` installs.

use crate::no_assets;
use action_rpg_engine::app::{App, Context, Scene};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::script::Replay;
use action_rpg_engine::ui::Typewriter;
use action_rpg_engine::{Color, uvec2, vec2};

struct Line(&'static str);

impl Scene<()> for Line {
    fn draw(&self, _: &(), cx: &Context, frame: &mut Frame) {
        frame.ui(&cx.assets).text(self.0, vec2(4.0, 4.0), TextStyle::left(Color::WHITE));
    }
}

fn showing(text: &'static str) -> Replay<()> {
    Replay::new(App::start("", uvec2(320, 200), no_assets(), (), Line(text)))
}

#[test]
fn chinese_wraps_between_characters_but_not_before_punctuation() {
    let font = no_assets().font;
    assert_eq!(
        font.lines("今天天氣好，我們去「山上」走走。", font.width("一二三四五")),
        ["今天天氣", "好，我們去", "「山上」走", "走。"]
    );
    assert_eq!(font.lines("你好world", font.width("你好wor")), ["你好", "world"]);
}

#[test]
fn a_letter_from_the_system_is_drawn_finer_than_a_texel_from_the_first_frame_on() {
    let mut replay = showing("一十");
    let picture = replay.capture().unwrap();
    let is_lit = |x, y| picture.get_pixel(x, y)[0] > 160;
    // At four pixels a texel, the first character is one stroke across, and the second has one down too.
    let height = |x| (0..80).filter(|&y| is_lit(x, y)).count();
    assert!((24..48).all(|x| (2..=6).contains(&height(x))));
    assert!((60..104).any(|x| height(x) > 30));
    assert!((0..80).any(|y| (0..104).any(|x| is_lit(x, y) != is_lit(x / 4 * 4, y / 4 * 4))));
    assert_eq!((replay.capture().unwrap() == picture, replay.app.cx.notice()), (true, None));
}

#[test]
fn a_letter_that_no_font_has_says_once_what_to_install() {
    let mut replay = showing("\u{40000}");
    replay.app.draw(1.0, false);
    assert!(replay.app.cx.notice().unwrap().contains("fonts-wqy-microhei"));
    replay.wait(1000);
    replay.app.draw(1.0, false);
    assert_eq!(replay.app.cx.notice(), None);
}

#[test]
fn panels_get_the_systems_letters_too() {
    let egui = showing("").app.gui.context;
    let mut width = 0.0;
    let font = action_rpg_engine::egui::FontId::proportional(20.0);
    let mut output = egui.run_ui(Default::default(), |ui| width = ui.fonts_mut(|fonts| fonts.glyph_width(&font, '山')));
    output.textures_delta.clear();
    assert!((width - 20.0).abs() < 0.5, "{width}");
}

#[test]
fn literal_text_keeps_its_stars_and_long_text_is_shortened() {
    let font = no_assets().font;
    let width = |typewriter: Typewriter| typewriter.size(&font).x - font.spacing;
    assert_eq!(width(Typewriter::literal("a *b*", &font, 99.0, 1)), font.width("a *b*"));
    assert_eq!(width(Typewriter::new("a *b*", &font, 99.0, 1)), font.width("a b"));
    assert_eq!(font.shortened("drawbridge", font.width("drawbridge")), "drawbridge");
    assert_eq!(font.shortened("drawbridge", font.width("draw…")), "draw…");
}
