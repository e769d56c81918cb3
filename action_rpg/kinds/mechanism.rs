use super::{SpawnFn, kind, light, sound, sprite, vulnerable, wired};
use crate::world::{Behavior, EntityId, Hit, Passage, Play, Request, Role, Spawn, Vulnerability};
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::{Body, Gait, Height};
use action_rpg_engine::{Direction, SmolStr, Timer, Vec2};

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let part = |name, color, help, picture| {
        kind(name, "Mechanisms", color, help).shaped(Geometry::Fixed, 1.0, 1.0).with(sprite(picture))
    };
    let switch = |kind: Kind, toggles: bool| {
        wired(kind, "The flags that it changes while it is on.")
            .with(Property::new("toggles", PropertyType::Bool, "A second hit turns it off.").or(toggles))
            .with(
                Property::new(
                    "seconds",
                    PropertyType::Number(0.0, 600.0),
                    "It turns itself off after this long. 0 is never.",
                )
                .or(0),
            )
    };
    let heard = "What is heard as it is turned on.";
    let crystal = switch(part("Switch", 0x60d0f0, "A crystal to hit.", "parts/switch"), true);
    let torch = switch(part("Torch", 0xff9040, "A brazier to light.", "parts/torch"), false);
    let plate = wired(
        part("Plate", 0xb0b0c8, "A floor plate, held down by the hero or a block.", "parts/plate"),
        "The flags that it changes while it is down.",
    )
    .with(Property::new("stays", PropertyType::Bool, "It stays down once pressed.").or(false));
    vec![
        (crystal.with(vulnerable("any")).with(light(1.5)).with(sound("switch", heard)), spawn_switch),
        (torch.with(vulnerable("fire")).with(light(4.5)).with(sound("lantern", heard)), spawn_switch),
        (plate, spawn_plate),
        (part("Block", 0x9090a8, "A block to push, a unit at a time.", "parts/block"), spawn_block),
        (
            part(
                "Checkpoint",
                0xfff0a0,
                "A shrine that heals the hero and saves the game as he comes near.",
                "parts/checkpoint",
            )
            .with(light(2.5)),
            spawn_checkpoint,
        ),
    ]
}

fn show(me: EntityId, play: &mut Play, is_on: bool) {
    play.world.entities[me].look.keep(if is_on { "on" } else { "off" }, play.world.time);
}

fn turn(me: EntityId, play: &mut Play, is_on: bool) {
    show(me, play, is_on);
    if is_on { play.activate(me) } else { play.deactivate(me) }
}

struct Switch {
    vulnerable: Vulnerability,
    toggles: bool,
    seconds: f32,
    light: f32,
    sound: SmolStr,
    is_on: bool,
    /// One swing must not turn it twice.
    rest: Timer,
    countdown: Timer,
}

fn spawn_switch(spawn: &mut Spawn) {
    let (values, is_on) = (spawn.values, spawn.play.recall(spawn.me));
    let (seconds, light) = (values.number("seconds"), values.number("light"));
    let countdown = if is_on && seconds > 0.0 { Timer::after(seconds) } else { Timer::default() };
    let (vulnerable, sound) = (Vulnerability(values.name("vulnerable")), values.name("sound"));
    show(spawn.me, spawn.play, is_on);
    spawn.entity().look.light = if is_on { light } else { light.min(0.9) };
    spawn.collide(Height::Full);
    spawn.behave(Switch {
        vulnerable,
        toggles: values.is("toggles"),
        seconds,
        light,
        sound,
        is_on,
        rest: Timer::default(),
        countdown,
    });
}

impl Switch {
    fn set(&mut self, me: EntityId, play: &mut Play, is_on: bool) {
        self.is_on = is_on;
        self.countdown = if is_on && self.seconds > 0.0 { Timer::after(self.seconds) } else { Timer::default() };
        play[me].look.light = if is_on { self.light } else { self.light.min(0.9) };
        play.sound(if is_on { &self.sound } else { "switch" });
        turn(me, play, is_on);
    }
}

impl Behavior for Switch {
    fn is_active(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        self.rest.tick();
        if self.countdown.tick() {
            self.set(me, play, false);
        }
    }

    fn hit(&mut self, me: EntityId, play: &mut Play, hit: &Hit) {
        if self.vulnerable.to(hit) && !self.rest.is_running() && (self.toggles || !self.is_on) {
            self.rest = Timer::after(0.45);
            self.set(me, play, !self.is_on);
        }
    }
}

struct Plate {
    stays: bool,
    is_down: bool,
}

fn spawn_plate(spawn: &mut Spawn) {
    let is_down = spawn.play.recall(spawn.me);
    show(spawn.me, spawn.play, is_down);
    spawn.entity().look.is_flat = true;
    spawn.behave(Plate { stays: spawn.values.is("stays"), is_down });
}

impl Behavior for Plate {
    fn is_active(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        let (area, floor) = (play[me].body.rect(), play[me].body.gait.floor);
        let mut is_down = self.is_down && self.stays;
        play.world.near(area, |_, other| {
            is_down |= other.is_heavy && other.body.gait.floor == floor && area.contains(other.body.position)
        });
        if std::mem::replace(&mut self.is_down, is_down) != is_down {
            play.sound("switch");
            turn(me, play, is_down);
        }
    }
}

#[derive(Default)]
struct Block {
    /// From where, and to where.
    slide: (Vec2, Vec2),
    timer: Timer,
}

fn spawn_block(spawn: &mut Spawn) {
    spawn.entity().is_heavy = true;
    spawn.collide(Height::Full);
    spawn.behave(Block::default());
}

impl Behavior for Block {
    fn is_active(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        if self.timer.is_running() {
            let has_arrived = self.timer.tick();
            play[me].body.position = self.slide.0.lerp(self.slide.1, self.timer.progress());
            play.world.moved(me);
            if has_arrived {
                play.clear_colliders(me);
                play.add_collider(me, play[me].body.rect().into(), Height::Full);
            }
        }
    }

    fn push(&mut self, me: EntityId, play: &mut Play, way: Direction) {
        let (from, gait) = (play[me].body.position, Gait { stopped_by: Height::Hazard, ..play[me].body.gait });
        let room = Body::new(from + way.vector(), play[me].body.half * 2.0 - 0.05).with_gait(gait);
        let mut is_free = !self.timer.is_running() && play.world.physics.is_free(&room);
        play.world.near(room.rect(), |_, other| is_free &= other.role != Role::Enemy);
        if is_free {
            (self.slide, self.timer) = ((from, room.position), Timer::after(0.3));
            // It holds both places until it has arrived.
            play.add_collider(me, play[me].body.rect().moved(way.vector()).into(), Height::Full);
            play.sound("push");
        }
    }

    fn passage(&self, _: EntityId, _: &Play) -> Passage {
        Passage { opens_with: Some(SmolStr::default()), ..Passage::default() }
    }
}

struct Checkpoint;

fn spawn_checkpoint(spawn: &mut Spawn) {
    let (is_lit, reach) = (spawn.play.recall(spawn.me), spawn.entity().body.rect().grown(0.7));
    show(spawn.me, spawn.play, is_lit);
    spawn.collide(Height::Full);
    spawn.play.add_collider(spawn.me, reach.into(), Height::Sensor);
    spawn.behave(Checkpoint);
}

impl Behavior for Checkpoint {
    fn touch(&mut self, me: EntityId, play: &mut Play, has_entered: bool) {
        if has_entered {
            show(me, play, true);
            play.remember(me, true);
            play.progress.heal(i32::MAX);
            play.effect("fx/sparkle", me);
            play.sound("save");
            play.world.requests.push_back(Request::Checkpoint);
        }
    }
}
