//! Keeping the entities in step with the document, and with their conditions.

use super::{EntityId, Play, World};
use crate::progress::Spot;
use crate::wiring::Condition;
use action_rpg_engine::level::{Changes, ObjectKey};

impl Play<'_> {
    /// Spawns the whole level, with the hero at `spot` or else at its `Link`.
    pub fn populate(&mut self, spot: Option<Spot>) {
        self.world.entities.reserve(self.level.object_count());
        self.follow(&Changes {
            objects: self.level.objects().map(|(key, _)| key).collect(),
            layers: true,
            ..Changes::default()
        });
        self.world.lens = Default::default();
        self.put_hero(spot.or(self.world.start).unwrap_or_default());
    }

    /// Follows edits: only what they touched is spawned anew, and the hero stays where he is.
    pub fn follow(&mut self, changes: &Changes) {
        let hero = self.world.hero_id;
        self[hero].look.sprite = self.project.config.hero.sprite.clone();
        self.fit_hitbox(hero);
        if changes.layers {
            self.world.measured.clear();
            (0..self.world.indexed.len()).for_each(|slot| self.measure_sprite(self.world.indexed[slot]));
        }
        changes.objects.iter().for_each(|&key| self.respawn(key));
        let World { tile_walls, physics, .. } = &mut *self.world;
        if changes.layers {
            tile_walls.update_all(self.level, self.assets, physics);
        } else {
            changes.chunks.iter().for_each(|&chunk| tile_walls.update(chunk, self.level, self.assets, physics));
        }
        self.world.has_new_walls = true;
        self.tidy_up();
        self.update_ambience();
    }

    fn respawn(&mut self, key: ObjectKey) {
        self.world.entity_of(key).into_iter().for_each(|old| self.remove(old));
        self.world.conditions.remove(&key);
        let Some(object) = self.level.object(key) else { return };
        let text = self.project.kinds.declared.of(object).map(|(_, values)| values.text("if"));
        let condition = text.and_then(|text| text.parse::<Condition>().ok());
        if let Some(condition) = condition.filter(|condition| !condition.is_empty()) {
            let holds = self.world.shows_all || condition.holds(self.progress);
            self.world.conditions.insert(key, (condition, holds));
            if !holds {
                return;
            }
        }
        self.spawn_object(key);
    }

    fn spawn_object(&mut self, key: ObjectKey) -> Option<EntityId> {
        let object = self.level.object(key)?;
        let id = self.spawn_shape(object.category(), object.properties(), object.shape(), Some(key), None);
        self.world.placed.resize(self.world.placed.len().max(key.index() + 1), None);
        self.world.placed[key.index()] = id;
        id
    }

    /// Makes objects appear and vanish as their conditions change.
    pub(super) fn test_conditions(&mut self) {
        if std::mem::replace(&mut self.world.tested_revision, self.progress.revision()) == self.progress.revision() {
            return;
        }
        let flip = |(&key, (condition, held)): (&ObjectKey, &mut (Condition, bool))| {
            let holds = condition.holds(self.progress);
            (std::mem::replace(held, holds) != holds).then_some((key, holds))
        };
        for (key, holds) in self.world.conditions.iter_mut().filter_map(flip).collect::<Vec<_>>() {
            let id =
                if holds { self.spawn_object(key) } else { self.world.entity_of(key).inspect(|&id| self.remove(id)) };
            if let Some(id) = id.filter(|&id| !self[id].look.sprite.is_empty() && self[id].is_gone != holds) {
                self.effect("fx/poof", id);
            }
        }
    }
}
