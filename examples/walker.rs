//! A hero who walks on a level, on the engine alone: `cargo run --example walker`.

use action_rpg_engine::app::{App, Context, Scene, Transition};
use action_rpg_engine::assets::{Assets, Files};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::input::{Bindings, Key, Trigger};
use action_rpg_engine::physics::{Body, Physics, TileWalls};
use action_rpg_engine::{Camera, Direction, Document, LevelSource, Result, STEP, Vec2, platform, vec2};

const SPEED: f32 = 4.0;
const KEYS: Bindings<Direction> = Bindings(&[
    (Trigger::key(Key::Up), Direction::Up),
    (Trigger::key(Key::Down), Direction::Down),
    (Trigger::key(Key::Left), Direction::Left),
    (Trigger::key(Key::Right), Direction::Right),
]);

struct Walk {
    document: Document,
    physics: Physics,
    hero: Body,
    /// Where he was a step ago. Drawing blends from there.
    previous: Vec2,
    facing: Direction,
}

impl Scene<()> for Walk {
    fn step(&mut self, _: &mut (), cx: &mut Context) -> Transition<()> {
        let axis = |negative, positive| KEYS.axis(&cx.input, negative, positive);
        let way = vec2(axis(Direction::Left, Direction::Right), axis(Direction::Up, Direction::Down));
        self.previous = self.hero.position;
        self.facing = Direction::of(way).unwrap_or(self.facing);
        self.physics.walk(&mut self.hero, way.normalize_or_zero() * SPEED * STEP);
        Transition::Stay
    }

    fn draw(&self, _: &(), cx: &Context, frame: &mut Frame) {
        let position = self.previous.lerp(self.hero.position, frame.blend);
        let view = Camera::new(vec2(16.0, 14.0)).view(position, frame.blend, frame.canvas());
        let (mut painter, level) = (frame.scene(&cx.assets, view), self.document.level());
        level.layers().iter().for_each(|layer| painter.tile_layer(level, layer, 1.0));
        if let Some(sheet) = cx.assets.sheet("hero") {
            let state = if self.previous == self.hero.position { "idle" } else { "walk" };
            let sprite = sheet.animation(state, self.facing).looped(painter.time);
            painter.sprite(sprite, view.snap(position) + vec2(0.0, 0.75));
        }
    }
}

fn main() -> Result<()> {
    let assets = Assets::load(Files::ReadOnly(env!("CARGO_MANIFEST_DIR").into()));
    let document = Document::open(LevelSource::Project("overworld".into()), &assets.files)?;
    let mut physics = Physics::default();
    TileWalls::default().update_all(document.level(), &assets, &mut physics);
    physics.commit();
    let hero = Body::new(vec2(140.5, 179.75), vec2(0.8, 0.9));
    let walk = Walk { document, physics, previous: hero.position, hero, facing: Direction::Down };
    platform::run(&mut App::new((), Context::new(assets), vec![Box::new(walk)]), None)
}
