//! The landscapes of the title and the two endings.

use super::{PICTURE_SCREEN, grouped, put, tinted};
use crate::rules::{Board, Ending};
use action_rpg_engine::draw::{Painter, TextStyle};
use action_rpg_engine::{Color, Rect, vec2};
use fastrand::Rng;

const WIDTH: f32 = PICTURE_SCREEN.x as f32;
const MIDDLE: f32 = WIDTH / 2.0;
const HORIZON: f32 = 140.0;
const SKY_BANDS: u8 = 10;

/// Sky, ground and what stands on it.
struct Landscape {
    /// At the top and at the horizon.
    sky: [Color; 2],
    clouds: Color,
    ground: Color,
    /// What is strewn over the ground.
    litter: &'static str,
    /// Each with where its foot is, from the back.
    props: &'static [(&'static str, f32, f32)],
}

#[rustfmt::skip]
const VALLEY: Landscape = Landscape {
    sky: [Color::hex(0x2b70b0), Color::hex(0xc8f3ea)],
    clouds: Color::WHITE,
    ground: Color::hex(0x60a54e),
    litter: "capital/land:tuft",
    props: &[
        ("capital/factory", 28.0, 148.0), ("scenery/pine", 282.0, 152.0), ("scenery/oak", 326.0, 156.0),
        ("scenery/pine", 372.0, 160.0), ("props/stump", 128.0, 166.0), ("props/stump", 14.0, 184.0),
        ("scenery/apple_tree", 296.0, 192.0), ("props/stump", 160.0, 240.0), ("props/flowering_bush", 262.0, 226.0),
        ("scenery/broad_oak", 358.0, 226.0), ("capital/tycoon", 68.0, 238.0), ("props/log", 214.0, 246.0),
        ("props/bush", 312.0, 248.0),
    ],
};

#[rustfmt::skip]
const WASTELAND: Landscape = Landscape {
    sky: [Color::hex(0x241f38), Color::hex(0xe85c42)],
    clouds: Color::hex(0x4d3a48),
    ground: Color::hex(0x4d3a48),
    litter: "capital/land:crack",
    props: &[
        ("capital/factory", 96.0, 144.0), ("capital/factory", 290.0, 144.0), ("capital/factory", 32.0, 152.0),
        ("capital/factory", 352.0, 154.0), ("props/stump", 84.0, 170.0), ("props/stump", 310.0, 174.0),
        ("props/stump", 22.0, 182.0), ("dungeon/skull", 54.0, 180.0), ("props/stump", 364.0, 184.0),
        ("capital/hoard", 192.0, 190.0), ("capital/tycoon", 190.0, 168.0),
    ],
};

#[rustfmt::skip]
const COMMONS: Landscape = Landscape {
    props: &[
        ("scenery/cherry", 134.0, 146.0), ("scenery/oak", 262.0, 144.0), ("scenery/cottage", 60.0, 152.0),
        ("scenery/slate_cottage", 334.0, 152.0), ("props/bush", 162.0, 148.0), ("scenery/apple_tree", 8.0, 176.0),
        ("folk/elder", 146.0, 168.0), ("folk/smith", 240.0, 168.0), ("folk/fisher", 120.0, 174.0),
        ("folk/merchant", 268.0, 176.0), ("props/flowering_bush", 84.0, 180.0), ("props/flowering_bush", 330.0, 178.0),
        ("capital/piglet", 186.0, 180.0), ("folk/child", 224.0, 182.0), ("capital/flowerpot", 298.0, 182.0),
    ],
    ..VALLEY
};

impl Landscape {
    fn draw(&self, painter: &mut Painter) {
        for band in 0..SKY_BANDS {
            let share = f32::from(band) / f32::from(SKY_BANDS);
            let area = Rect::new(0.0, HORIZON * share, WIDTH, HORIZON / f32::from(SKY_BANDS));
            painter.rect(area, self.sky[0].mix(self.sky[1], share));
        }
        for (start, y, speed) in [(70.0, 106.0, 2.0), (230.0, 92.0, 3.0), (370.0, 59.0, 2.5)] {
            let x = (start + painter.time * speed) % (WIDTH + 60.0) - 30.0;
            tinted(painter, "capital/cloud", vec2(x, y), self.clouds);
        }
        tinted(painter, "capital/hills", vec2(MIDDLE, HORIZON), self.ground.mix(self.sky[0], 0.45));
        painter.rect(Rect::new(0.0, HORIZON, WIDTH, HORIZON), self.ground);
        let mut rng = Rng::with_seed(3);
        for shade in [Color::CREAM, Color::INK].repeat(45) {
            let position = vec2(rng.f32() * WIDTH, HORIZON + 5.0 + rng.f32() * 112.0);
            tinted(painter, self.litter, position, self.ground.mix(shade, 0.22));
        }
        self.props.iter().for_each(|&(sprite, x, y)| put(painter, sprite, vec2(x, y)));
    }
}

/// Everything of the title but its menu.
pub fn title(painter: &mut Painter) {
    VALLEY.draw(painter);
    painter.icon("capital/logo", vec2(MIDDLE, 40.0));
    painter.text("Growth is the only option", vec2(MIDDLE, 60.0), TextStyle::centered(Color::WHITE));
}

/// Everything of an ending but its buttons.
pub fn ending(painter: &mut Painter, ending: Ending, board: &Board) {
    let (landscape, heading, color, story) = match ending {
        Ending::GameOver => (
            WASTELAND,
            "GAME OVER",
            Color::hex(0xe85c42),
            "Capitalism has won. The last tree, the last ore and the last drop of oil are money now, and there is \
             nothing left to buy.",
        ),
        Ending::Victory => (
            COMMONS,
            "VICTORY",
            Color::GOLD,
            "The pig is broke, and another system takes over: a better one, let us hope. The hat makes a fine \
             flowerpot.",
        ),
    };
    landscape.draw(painter);
    painter.heading(heading, vec2(MIDDLE, 4.0), TextStyle::centered(color), 3.0);
    painter.panel("ui/plate", Rect::new(32.0, 188.0, 320.0, 41.0));
    painter.paragraph(story, Rect::new(40.0, 191.0, 304.0, 24.0), TextStyle::centered(Color::CREAM));
    let (steps, peak) = (grouped(board.steps.into()), grouped(board.peak));
    let figures = format!("{}  ·  {steps} steps  ·  peak capital {peak}", board.difficulty.name());
    painter.text(&figures, vec2(MIDDLE, 215.0), TextStyle::centered(Color::GREY));
}
