//! The running world: entities made from a level's objects, and the step that moves them.

mod blockout;
mod camera;
mod combat;
mod draw;
mod entity;
mod follow;
mod lighting;
mod overlays;
mod spawn;
mod step;
mod story;

pub use camera::Lens;
pub use combat::{Hit, Side, Vulnerability};
pub use draw::Stage;
pub use entity::{Behavior, Entity, EntityId, Look, Passage, Role, Wiring};
pub use lighting::MAX_LIGHT;
pub use overlays::Overlays;
pub use spawn::Spawn;

pub(crate) use spawn::owner;

use crate::dialogue::Talk;
use crate::hero::Hero;
use crate::progress::{Progress, Spot};
use crate::project::Project;
use crate::wiring::Condition;
use action_rpg_engine::assets::Assets;
use action_rpg_engine::level::{Level, ObjectKey};
use action_rpg_engine::nav::{FlowField, Navigation};
use action_rpg_engine::physics::{Body, Crowd, Physics, TileWalls};
use action_rpg_engine::{Quadtree, Rect, SmolStr, Timer};
use rustc_hash::FxHashSet;
use slotmap::{Key, SlotMap};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::{Index, IndexMut};

/// What the world asks of the scenes round it.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Open the dialog box.
    Talk(Talk),
    /// Go to a level, arriving at the object with this name.
    Travel(SmolStr, SmolStr),
    /// Save, to go on from where the hero stands.
    Checkpoint,
    /// The hero has died.
    GameOver,
    /// The story is over.
    Ending,
}

/// The hero's surroundings: the level's settings, as the areas round him change them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ambience {
    /// The camera keeps within this.
    pub room: Option<Rect>,
    /// From 0 to 1.
    pub darkness: f32,
    /// The tune.
    pub music: SmolStr,
    /// A post effect.
    pub effect: SmolStr,
    /// The name of the place.
    pub title: SmolStr,
    /// A line of help.
    pub hint: SmolStr,
    /// Whether he wades.
    pub is_wet: bool,
    /// The floor that stairs put him on.
    pub floor: Option<i32>,
}

/// One level in play.
#[derive(Default)]
pub struct World {
    /// The level's name.
    pub name: SmolStr,
    /// Steps since it began. Poses are timed by it.
    pub time: u32,
    /// Everything in it.
    pub entities: SlotMap<EntityId, Entity>,
    /// The hero's entity, which is always there.
    pub hero_id: EntityId,
    /// What the hero is doing.
    pub hero: Hero,
    /// Walls and sensors.
    pub physics: Physics,
    /// Routes.
    pub navigation: Navigation,
    /// The only source of chance.
    pub rng: Random,
    /// Where the camera looks.
    pub lens: Lens,
    /// The hero's surroundings.
    pub ambience: Ambience,
    /// A tune that a cutscene has chosen over that of the place.
    pub music: Option<SmolStr>,
    /// The tune of an enemy that fights in this step.
    pub fight_music: SmolStr,
    /// Sounds to play.
    pub sounds: Vec<SmolStr>,
    /// What it asks of the scenes, oldest first.
    pub requests: VecDeque<Request>,
    /// Where the level's `Link` stands.
    pub start: Option<Spot>,
    /// Portals by their name.
    pub(crate) portals: BTreeMap<SmolStr, BTreeSet<EntityId>>,
    /// The ways to the hero, one for each size and gait of chaser.
    pub(crate) fields: Vec<(Body, FlowField)>,
    /// How many more routes may be planned in this step.
    pub(crate) route_budget: u32,
    pub(crate) clippers: Vec<EntityId>,
    /// Objects that only exist on a condition, and whether that held when it was last tested.
    conditions: BTreeMap<ObjectKey, (Condition, bool)>,
    tested_revision: u32,
    /// The objects whose flags of this level are set, so that spawning one anew does not count it again.
    counted: BTreeSet<ObjectKey>,
    /// Whether every object exists, whatever its condition.
    shows_all: bool,
    /// By [`ObjectKey::index`].
    placed: Vec<Option<EntityId>>,
    index: Quadtree,
    /// By the slot number that the quadtree knows them by.
    indexed: Vec<EntityId>,
    /// How far any sprite reaches beyond its entity, in units.
    sprite_reach: f32,
    /// The sprites that `sprite_reach` has taken in.
    measured: FxHashSet<SmolStr>,
    active: Vec<EntityId>,
    walkers: Vec<EntityId>,
    gone: Vec<EntityId>,
    hits: Vec<Hit>,
    hit_stop: Timer,
    has_new_walls: bool,
    tile_walls: TileWalls,
    crowd: Crowd,
    scratch: Vec<EntityId>,
}

/// Seeded chance, the same on every machine.
#[derive(Clone, Debug)]
pub struct Random(pub fastrand::Rng);

impl Default for Random {
    fn default() -> Self {
        Self(fastrand::Rng::with_seed(1))
    }
}

impl Random {
    /// A number from `min` to `max`.
    pub fn between(&mut self, min: f32, max: f32) -> f32 {
        min + self.0.f32() * (max - min)
    }
}

fn slot_of(id: EntityId) -> u32 {
    id.data().as_ffi() as u32
}

impl World {
    /// The hero's entity.
    #[inline]
    pub fn player(&self) -> &Entity {
        &self.entities[self.hero_id]
    }

    /// Where the hero stands.
    pub fn hero_spot(&self) -> Spot {
        Spot { position: self.player().body.position, floor: self.player().body.gait.floor }
    }

    /// The entity that an object has become, while it exists.
    pub fn entity_of(&self, key: ObjectKey) -> Option<EntityId> {
        self.placed.get(key.index()).copied().flatten().filter(|&id| self.is_there(id))
    }

    /// Whether `id` still exists.
    pub fn is_there(&self, id: EntityId) -> bool {
        self.entities.get(id).is_some_and(|entity| !entity.is_gone)
    }

    /// The entity with that name. `hero` is the hero.
    pub fn named(&self, name: &str) -> Option<EntityId> {
        let is_it = |(_, entity): &(EntityId, &Entity)| !entity.is_gone && entity.name.eq_ignore_ascii_case(name);
        self.entities.iter().find(is_it).map(|(id, _)| id).filter(|_| !name.is_empty())
    }

    /// Calls `found` with each entity that touches `area`, on any floor.
    pub fn near(&self, area: Rect, mut found: impl FnMut(EntityId, &Entity)) {
        self.index.in_rect(area, |slot| {
            let id = self.indexed[slot as usize];
            found(id, &self.entities[id]);
        });
    }

    /// Whether more than `count` entities touch `area`. It looks at little more than that many.
    pub fn has_more_in(&self, area: Rect, count: usize) -> bool {
        self.index.has_more_in(area, count)
    }

    /// Call this after changing an entity's position.
    #[inline]
    pub fn moved(&mut self, id: EntityId) {
        if let Some(entity) = self.entities.get(id).filter(|entity| !entity.is_gone) {
            self.index.set(slot_of(id), entity.body.rect());
        }
    }

    /// The living people and enemies: those of the level in its order, then those made in play.
    pub fn actors<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = &'a Entity> {
        let placed = level.objects().filter_map(|(key, _)| self.entities.get(self.entity_of(key)?));
        let made = self.entities.values().filter(|entity| entity.source.is_none() && !entity.is_gone);
        placed.chain(made).filter(|entity| matches!(entity.role, Role::Person | Role::Enemy))
    }

    /// The flags that its objects wait for.
    pub fn wired_flags(&self) -> impl Iterator<Item = &str> {
        let set = self
            .active
            .iter()
            .filter_map(|&id| self.entities[id].wiring.as_ref())
            .flat_map(|wiring| wiring.sets.flags());
        self.conditions.values().flat_map(|(condition, _)| condition.flags()).chain(set)
    }

    /// The tune that should play.
    pub fn tune(&self) -> &str {
        if self.fight_music.is_empty() {
            self.music.as_ref().unwrap_or(&self.ambience.music)
        } else {
            &self.fight_music
        }
    }

    /// Makes `id` the entity of the object that it names as its source.
    pub fn replace_placed(&mut self, id: EntityId) {
        if let Some(key) = self.entities[id].source {
            self.placed[key.index()] = Some(id);
        }
    }

    /// The part of its health that a fighting boss has left.
    pub fn boss_health(&self) -> Option<f32> {
        self.walkers.iter().find_map(|&id| self.entities.get(id)?.behavior.as_ref()?.boss_health())
    }
}

/// A world with all that it needs to move. Indexing it by an [`EntityId`] gives that entity.
pub struct Play<'a> {
    /// The world.
    pub world: &'a mut World,
    /// The player's progress.
    pub progress: &'a mut Progress,
    /// The game's rules.
    pub project: &'a Project,
    /// The level that the world follows.
    pub level: &'a Level,
    /// Sprites and tilesets.
    pub assets: &'a Assets,
}

impl Index<EntityId> for Play<'_> {
    type Output = Entity;

    #[inline]
    fn index(&self, id: EntityId) -> &Entity {
        &self.world.entities[id]
    }
}

impl IndexMut<EntityId> for Play<'_> {
    #[inline]
    fn index_mut(&mut self, id: EntityId) -> &mut Entity {
        &mut self.world.entities[id]
    }
}
