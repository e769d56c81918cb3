use super::{ITEM, SpawnFn, kind, sprite, wired};
use crate::world::{Behavior, EntityId, Passage, Play, Spawn};
use action_rpg_engine::kinds::{Geometry, Kind, Property, PropertyType};
use action_rpg_engine::physics::Height;
use action_rpg_engine::{Error, Result, SmolStr, Timer, Vec2};

/// The items of a list such as `coin 40, heart 20`, each with its chance in percent.
pub(crate) fn parse_drops(text: &str) -> impl Iterator<Item = Result<(&str, i32)>> {
    text.split(',').map(str::trim).filter(|entry| !entry.is_empty()).map(|entry| {
        let (item, chance) = entry.split_once(' ').unwrap_or((entry, "100"));
        let chance = chance.trim().trim_end_matches('%').parse().ok().filter(|chance| (0..=100).contains(chance));
        Ok((
            item,
            chance.ok_or_else(|| Error::invalid(format!("`{entry}` is not an item and a chance from 0 to 100")))?,
        ))
    })
}

pub(super) fn kinds() -> Vec<(Kind, SpawnFn)> {
    let holding = |name, help, when| {
        wired(kind(name, "Treasure", 0xffc030, help).shaped(Geometry::Fixed, 1.0, 1.0), when)
            .with(Property::new("item", ITEM, "What it gives.").or("coin"))
            .with(Property::new("count", PropertyType::Integer(1, 9999), "How many.").or(1))
    };
    let chest =
        holding("Chest", "A chest that stays open, in the save too.", "The flags that it changes when it is opened.");
    let pickup = holding("Pickup", "An item on the ground, taken once.", "The flags that it changes when it is taken.");
    vec![
        (chest.with(sprite("parts/chest")), spawn_chest),
        (Kind { icon: "pickups/coin".into(), ..pickup.with(sprite("")) }, spawn_pickup),
    ]
}

struct Contents(SmolStr, i32);

impl Contents {
    fn of(spawn: &Spawn) -> Self {
        Self(spawn.values.name("item"), spawn.values.integer("count"))
    }

    fn hand_over(&self, me: EntityId, play: &mut Play, is_special: bool) {
        play.receive(&self.0, self.1, is_special);
        play.activate(me);
        play.remember(me, true);
    }

    fn passage(&self) -> Passage {
        Passage { must_be_reached: true, gives: Some((self.0.clone(), self.1)), ..Passage::default() }
    }
}

struct Chest {
    contents: Contents,
    is_open: bool,
}

fn spawn_chest(spawn: &mut Spawn) {
    let is_open = spawn.play.recall(spawn.me);
    spawn.entity().look.keep(if is_open { "open" } else { "closed" }, 0);
    spawn.collide(Height::Full);
    spawn.behave(Chest { contents: Contents::of(spawn), is_open });
}

impl Behavior for Chest {
    fn can_interact(&self) -> bool {
        !self.is_open
    }

    fn interact(&mut self, me: EntityId, play: &mut Play) {
        self.is_open = true;
        play.world.entities[me].look.play("open", play.world.time);
        play.sound("chest");
        self.contents.hand_over(me, play, true);
    }

    fn passage(&self, _: EntityId, _: &Play) -> Passage {
        self.contents.passage()
    }
}

struct Pickup {
    contents: Contents,
    /// A drop hops before it can be taken.
    hop: Timer,
}

fn spawn_pickup(spawn: &mut Spawn) {
    if spawn.play.recall(spawn.me) {
        return spawn.play.remove(spawn.me);
    }
    let item = spawn.play.project.items.get(spawn.values.text("item"));
    let entity = spawn.entity();
    if let Some(item) = item.filter(|_| entity.look.sprite.is_empty()) {
        entity.look.sprite = item.pickup.as_ref().unwrap_or(&item.icon).clone();
    }
    (entity.body.half, entity.look.foot, entity.look.has_shadow, entity.look.light) =
        (Vec2::splat(0.35), 0.35, true, 0.8);
    let hop = if entity.source.is_some() { Timer::default() } else { Timer::after(0.3) };
    if !hop.is_running() {
        spawn.collide(Height::Sensor);
    }
    spawn.behave(Pickup { contents: Contents::of(spawn), hop });
}

impl Behavior for Pickup {
    fn is_active(&self) -> bool {
        self.hop.is_running()
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        if self.hop.tick() {
            play.add_collider(me, play[me].body.rect().into(), Height::Sensor);
        }
        play[me].look.height = 2.4 * self.hop.progress() * (1.0 - self.hop.progress());
    }

    fn touch(&mut self, me: EntityId, play: &mut Play, has_entered: bool) {
        // What is worth a message is left lying while he has no room for it.
        let item = play.project.items.get(&self.contents.0);
        if has_entered
            && !item
                .is_some_and(|item| item.sound.is_none() && item.max > 0 && play.progress.count(&item.id) >= item.max)
        {
            play.remove(me);
            play.effect("fx/sparkle", me);
            self.contents.hand_over(me, play, false);
        }
    }

    fn passage(&self, _: EntityId, _: &Play) -> Passage {
        self.contents.passage()
    }
}
