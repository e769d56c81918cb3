//! What entities do to the player's progress: flags, dialogue, items, and being remembered.

use super::{Behavior, EntityId, Look, Play, Request};
use crate::dialogue::Talk;
use crate::progress::Spot;
use action_rpg_engine::level::Properties;
use action_rpg_engine::{Rect, SmolStr, Timer};

/// A sprite that plays once and is gone.
struct Effect(Timer);

impl Behavior for Effect {
    fn runs_in_cutscenes(&self) -> bool {
        true
    }

    fn step(&mut self, me: EntityId, play: &mut Play) {
        if self.0.tick() {
            play.remove(me);
        }
    }
}

impl Play<'_> {
    /// Plays a sound.
    pub fn sound(&mut self, name: &str) {
        if !name.is_empty() && !self.world.sounds.iter().any(|queued| queued == name) {
            self.world.sounds.push(name.into());
        }
    }

    /// Plays a sprite once, over an entity.
    pub fn effect(&mut self, sprite: &str, over: EntityId) {
        self.effect_at(sprite, self[over].spot());
    }

    /// Plays a sprite once, at `spot`.
    pub fn effect_at(&mut self, sprite: &str, spot: Spot) -> Option<EntityId> {
        // It stands a little in front, and is raised as much, so that it covers what it comes from.
        const IN_FRONT: f32 = 1.0;
        let length = Timer::after(self.assets.animation(sprite)?.duration());
        let look = Look {
            sprite: sprite.into(),
            since: self.world.time,
            plays_once: true,
            foot: IN_FRONT,
            height: IN_FRONT,
            ..Look::default()
        };
        Some(self.spawn_plain(spot, look, Effect(length)))
    }

    /// What the save knows an entity by: its object's id, or else its kind and position.
    fn memory(&self, id: EntityId) -> Option<SmolStr> {
        let (object, level) = (self.level.object(self[id].source?)?, &self.world.name);
        let corner = object.shape().upright().min;
        let key = match object.id().as_str() {
            "" => {
                // Several on one spot are told apart by their order.
                let (own, mut marks) = (self[id].source, String::new());
                self.level.objects_in(Rect::between(corner, corner), |key, other| {
                    let is_twin = other.category() == object.category() && other.shape().upright().min == corner;
                    marks.extend((is_twin && Some(key) < own).then_some('+'));
                });
                format!("{level}/{}@{},{}{marks}", object.category(), corner.x, corner.y)
            }
            id => format!("{level}/{id}"),
        };
        Some(key.into())
    }

    /// Notes in the save that an entity is opened, taken or spent, or takes that back.
    pub fn remember(&mut self, id: EntityId, is_done: bool) {
        match self.memory(id) {
            Some(memory) if is_done => self.progress.done.insert(memory),
            Some(memory) => self.progress.done.remove(&memory),
            None => false,
        };
    }

    /// Whether the save has an entity as opened, taken or spent. If so, it sets the level's own flags again.
    pub fn recall(&mut self, id: EntityId) -> bool {
        let is_done = !self.progress.done.is_empty()
            && self.memory(id).is_some_and(|memory| self.progress.done.contains(&memory));
        let is_first_time = is_done && self[id].source.is_some_and(|key| self.world.counted.insert(key));
        if let Some(wiring) = self.world.entities[id].wiring.as_ref().filter(|_| is_first_time) {
            wiring.sets.fleeting().apply(self.progress, true);
        }
        is_done
    }

    /// An entity was used, opened, beaten or taken: it sets its flags and runs its node.
    ///
    /// One that sets a flag which the save keeps is remembered too, so that it does not count twice.
    pub fn activate(&mut self, id: EntityId) {
        let Some(wiring) = self[id].wiring.clone() else { return };
        wiring.sets.apply(self.progress, true);
        self.world.counted.extend(self[id].source);
        if wiring.sets.is_lasting() {
            self.remember(id, true);
        }
        if !wiring.dialogue.is_empty() {
            self.world.requests.push_back(Request::Talk(Talk::Node(wiring.dialogue)));
        }
    }

    /// Takes back the flags that [`Play::activate`] set.
    pub fn deactivate(&mut self, id: EntityId) {
        self.world.entities[id].wiring.iter().for_each(|wiring| wiring.sets.apply(self.progress, false));
        self.remember(id, false);
    }

    /// Shows `text` in the dialog box.
    pub fn say(&mut self, speaker: &str, text: &str) {
        self.world.requests.push_back(Request::Talk(Talk::Text { speaker: speaker.into(), text: text.into() }));
    }

    /// Gives the hero an item. One with no sound of its own, or any that is `special`, is held up and named.
    pub fn receive(&mut self, id: &str, count: i32, special: bool) {
        let Some(item) = self.project.items.get(id) else { return };
        self.progress.give(self.project, item, count);
        match item.sound.as_ref().filter(|_| !special) {
            Some(sound) => self.sound(sound),
            None => {
                self.show_off(&item.icon);
                self.say("", &item.announcement(count));
            }
        }
    }

    /// Drops one of `drops` at `spot`: a list such as `coin 40, heart 20`, with chances in percent. A lone item is certain.
    pub fn drop_loot(&mut self, drops: &str, spot: Spot) {
        let mut roll = self.world.rng.0.i32(0..100);
        let mut choices = crate::kinds::parse_drops(drops).flatten();
        let chosen = choices.find(|(_, chance)| {
            roll -= chance;
            roll < 0
        });
        if let Some((item, _)) = chosen {
            self.spawn("Pickup", spot, Properties(vec![("item".into(), item.into())]), None);
        }
    }
}
