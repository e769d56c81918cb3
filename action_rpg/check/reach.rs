//! Builds the world, and works out what the hero can get to.

use crate::progress::{Progress, Spot};
use crate::project::Project;
use crate::world::{EntityId, Passage, Play, Role, World};
use action_rpg_engine::assets::Assets;
use action_rpg_engine::kinds::{Problem, Severity};
use action_rpg_engine::level::Level;
use action_rpg_engine::nav::{Region, SPACING};
use action_rpg_engine::physics::{Body, Gait, Height};
use action_rpg_engine::{Rect, SmolStr, Vec2};
use std::collections::{BTreeMap, BTreeSet};

pub(super) fn problems(level: &Level, project: &Project, assets: &Assets) -> Vec<Problem> {
    let (mut world, mut progress) = (World::new("", 1).showing_all(), Progress::new(project, ""));
    let play = &mut Play { world: &mut world, progress: &mut progress, project, level, assets };
    play.populate(None);
    let mut search = Search::new(play);
    let mut causes = in_walls(play);
    if play.world.start.is_some() {
        search.run(play);
        causes.extend(search.unreached());
    }
    let cause_of = |key| causes.get(&play.world.entity_of(key)?);
    level
        .objects()
        .enumerate()
        .filter_map(|entry| Some(Problem::of(Severity::Warning, entry, cause_of(entry.1.0)?)))
        .collect()
}

/// The people, enemies and the start that were placed inside a wall that is always there.
fn in_walls(play: &Play) -> BTreeMap<EntityId, String> {
    let placed = |(key, object): (_, &action_rpg_engine::level::Object)| {
        let (id, (kind, _)) = (play.world.entity_of(key)?, play.project.kinds.declared.of(object)?);
        let size = match play[id].role {
            _ if kind.base == "Link" => crate::hero::SIZE,
            Role::Enemy => play[id].body.half * 2.0,
            // People may stand with their back to a wall.
            Role::Person => play[id].body.half,
            _ => return None,
        };
        let body = Body::new(kind.area_of(object.shape()).center(), size - 0.01).with_gait(play[id].body.gait);
        let mut walls =
            play.world.physics.walls_near(body.rect(), body.gait).filter(|wall| crate::world::owner(wall.owner) != id);
        walls
            .any(|wall| wall.shape.overlaps(body.position, body.half))
            .then(|| (id, "it spawns inside a wall".to_owned()))
    };
    play.level.objects().filter_map(placed).collect()
}

/// How near the hero must get to someone to talk, which is farther than for anything else.
const TALKING_DISTANCE: f32 = 1.5;

fn hero_at(spot: Spot) -> Body {
    Body::new(spot.position, crate::hero::SIZE).with_gait(Gait { floor: spot.floor, stopped_by: Height::Hazard })
}

struct Search {
    /// What has not been reached yet.
    waiting: BTreeMap<EntityId, Passage>,
    /// Doors that have been reached, with the key that each still lacks.
    locked: Vec<(EntityId, SmolStr)>,
    /// The items found so far. One that lies nowhere in the level is taken to come from elsewhere.
    items: BTreeMap<SmolStr, i32>,
    placed_items: BTreeSet<SmolStr>,
    seeds: Vec<Spot>,
    /// By floor.
    regions: BTreeMap<i32, Region>,
    /// Where they have grown since that was last looked at.
    grown: Vec<Rect>,
    cover: Rect,
}

impl Search {
    /// Takes away the walls that need no key: whether he can get to a bush only matters if he can get past it.
    fn new(play: &mut Play) -> Self {
        let passage =
            |(id, entity): (EntityId, &crate::world::Entity)| Some((id, entity.behavior.as_ref()?.passage(id, play)));
        let mut waiting: BTreeMap<_, _> = play.world.entities.iter().filter_map(passage).collect();
        let is_fleeting = |id: &EntityId| {
            play.world.is_conditional(&play[*id])
                || waiting.get(id).is_some_and(|passage| passage.opens_with.as_deref() == Some(""))
        };
        let fleeting: Vec<_> = play.world.entities.keys().filter(is_fleeting).collect();
        fleeting.into_iter().for_each(|id| play.clear_colliders(id));
        play.tidy_up();
        waiting.retain(|_, passage| {
            passage.must_be_reached
                || !passage.leads_to.is_empty()
                || passage.opens_with.as_ref().is_some_and(|key| !key.is_empty())
        });
        let placed_items =
            waiting.values().filter_map(|passage| Some(passage.gives.as_ref()?.0.to_lowercase().into())).collect();
        let entrances = waiting.iter().filter(|(_, passage)| passage.is_entrance).map(|(&id, _)| play[id].spot());
        let seeds = play.world.start.into_iter().chain(entrances).collect();
        let cover = Rect::enclosing(waiting.keys().map(|&id| play[id].body.rect())).unwrap_or_default();
        Self {
            waiting,
            locked: Vec::new(),
            items: BTreeMap::new(),
            placed_items,
            seeds,
            regions: BTreeMap::new(),
            grown: Vec::new(),
            cover,
        }
    }

    fn touches(&self, area: Rect, floor: i32) -> bool {
        self.regions.get(&floor).is_some_and(|region| !region.is_complete || region.touches(area))
    }

    fn flood(&mut self, play: &mut Play, seed: Spot) {
        let (mut body, World { navigation, physics, .. }) = (hero_at(seed), &mut *play.world);
        if physics.free(&mut body) && !self.touches(body.rect(), seed.floor) {
            let region = self.regions.entry(seed.floor).or_default();
            self.grown.extend(navigation.extend(region, physics, &body, self.cover).unwrap_or_default());
        }
    }

    fn run(&mut self, play: &mut Play) {
        let mut flooded = 0;
        loop {
            while let Some(&seed) = self.seeds.get(flooded) {
                self.flood(play, seed);
                flooded += 1;
            }
            if self.collect(play) {
                continue;
            }
            let has_key = |(_, key): &(EntityId, SmolStr)| {
                !self.placed_items.contains(key) || self.items.get(key).is_some_and(|&count| count > 0)
            };
            let Some((door, key)) = self.locked.iter().position(has_key).map(|index| self.locked.remove(index)) else {
                return;
            };
            *self.items.entry(key).or_default() -= 1;
            play.clear_colliders(door);
            play.tidy_up();
            let World { navigation, physics, entities, .. } = &mut *play.world;
            if let Some(region) = self.regions.get_mut(&entities[door].body.gait.floor) {
                // A door may be turned any way.
                let (spot, reach) = (entities[door].spot(), Vec2::splat(entities[door].body.half.length()));
                self.grown.extend(navigation.reopen(
                    region,
                    physics,
                    &hero_at(spot),
                    self.cover,
                    Rect::around(spot.position, reach),
                ));
            }
        }
    }

    /// Takes in all that the regions touch. True if there was any.
    fn collect(&mut self, play: &Play) -> bool {
        let mut near = BTreeSet::new();
        self.grown
            .drain(..)
            .for_each(|area| play.world.near(area.grown(TALKING_DISTANCE), |id, _| _ = near.insert(id)));
        if self.regions.values().any(|region| !region.is_complete) {
            near.extend(self.waiting.keys());
        }
        let is_reached = |id: EntityId, passage: &Passage| {
            let entity = &play[id];
            let margin = if entity.role == Role::Person { TALKING_DISTANCE } else { 0.45 + SPACING };
            let mut floors = passage
                .leads_to
                .iter()
                .filter(|spot| entity.body.rect().contains(spot.position))
                .map(|spot| spot.floor)
                .chain([entity.body.gait.floor]);
            floors.any(|floor| self.touches(entity.body.rect().grown(margin), floor))
        };
        let reached: Vec<_> = near
            .into_iter()
            .filter(|&id| self.waiting.get(&id).is_some_and(|passage| is_reached(id, passage)))
            .collect();
        for (id, passage) in reached.iter().filter_map(|id| self.waiting.remove_entry(id)) {
            self.seeds.extend(passage.leads_to);
            self.locked.extend(passage.opens_with.map(|key| (id, key.to_lowercase().into())));
            passage
                .gives
                .into_iter()
                .for_each(|(item, count)| *self.items.entry(item.to_lowercase().into()).or_default() += count);
        }
        !reached.is_empty()
    }

    fn unreached(&self) -> Vec<(EntityId, String)> {
        let cause = |passage: &Passage| match &passage.gives {
            Some((item, _)) if self.locked.iter().any(|(_, key)| key.eq_ignore_ascii_case(item)) => {
                format!("the player cannot reach it: this `{item}` is locked behind a door that needs it")
            }
            _ => "the player cannot reach it".to_owned(),
        };
        self.waiting
            .iter()
            .filter(|(_, passage)| passage.must_be_reached)
            .map(|(&id, passage)| (id, cause(passage)))
            .collect()
    }
}
